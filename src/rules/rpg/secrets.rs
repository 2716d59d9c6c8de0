//! How the sheet that the table knows follows the real one.

use super::{
    character::{Character, Figure, MAX_GEAR, MAX_PHOBIAS, MAX_SKILLS},
    condition::{MAX_CONDITIONS, State},
};
use crate::{
    rules::secrets::{Secretive, replay_fields, replay_list},
    text::{Name, fold},
};

impl Character {
    /// The PV that this second sheet has once the real one, as it was `before`, has `left` in the table's sight.
    pub fn hp_after(&self, before: &Self, left: i32) -> i32 {
        match left {
            _ if left == before.hp => self.hp,
            0 => 0,
            _ if left == before.max_hp => self.max_hp,
            _ => (self.hp + left - before.hp).clamp(1, self.max_hp),
        }
    }
}

impl Secretive for Character {
    fn public(&self) -> Option<&Self> {
        self.public.as_deref()
    }

    fn name_and_public(&mut self) -> (&mut Name, &mut Option<Box<Self>>) {
        (&mut self.name, &mut self.public)
    }

    fn replay(&mut self, before: &Self, after: &Self) {
        replay_fields!(self, before, after: body, mind, dexterity, charisma, max_hp, vr, bdef, bdeg, root, shield);
        replay_fields!(self, before, after: natural_damage, courage, unnamed_phobias, regrowth_days, burns);
        replay_fields!(self, before, after: regrowth_minutes, bandaged, earlier_wounds);
        self.hp = self.hp_after(before, after.hp).min(self.max_hp);
        for figure in [Figure::Xp, Figure::Sanity] {
            let most = *self.range(figure).end();
            match [&*self, before, after].map(|sheet| sheet.figure(figure)) {
                [Some(seen), Some(from), Some(to)] => self.set(figure, (seen + to - from).clamp(0, most)),
                [_, None, Some(first)] => self.set(figure, first),
                _ => {}
            }
        }
        replay_list(&mut self.skills, &before.skills, &after.skills, |skill| fold(&skill.name));
        replay_list(&mut self.weapons, &before.weapons, &after.weapons, String::clone);
        replay_list(&mut self.dropped, &before.dropped, &after.dropped, String::clone);
        replay_list(&mut self.armour, &before.armour, &after.armour, String::clone);
        replay_list(&mut self.phobias, &before.phobias, &after.phobias, |name| fold(name));
        replay_list(&mut self.conditions, &before.conditions, &after.conditions, |condition| condition.state);
        if before.weapons.first() != after.weapons.first() {
            // The table has seen it drawn.
            self.weapons.retain(|key| Some(key) != after.weapons.first());
            self.weapons.splice(0..0, after.weapons.first().cloned());
        }
        for piece in &after.house_gear {
            self.house_gear.retain(|old| !old.name.is(&piece.name));
            self.house_gear.push(piece.clone());
        }
        self.skills.truncate(MAX_SKILLS);
        [&mut self.weapons, &mut self.dropped, &mut self.armour].into_iter().for_each(|list| list.truncate(MAX_GEAR));
        self.phobias.truncate(MAX_PHOBIAS.saturating_sub(self.unnamed_phobias.into()));
        self.conditions.truncate(MAX_CONDITIONS);
        self.forget_discarded();
    }

    fn betray(&self, before: &Self, seen: &mut Self) {
        if self.is(State::Dead) || before.is(State::Dead) {
            (seen.hp, seen.conditions) = (self.hp.min(seen.max_hp), self.conditions.clone());
        }
        seen.burns = self.burns.min(seen.max_hp - seen.hp);
    }
}
