//! How the sheet that the table knows follows the real one.

use super::{
    character::{Character, Figure, MAX_GEAR, MAX_PHOBIAS, MAX_SKILLS},
    condition::{Condition, State},
    event::Event,
};
use crate::{
    rules::secrets::{Secretive, replay_fields, replay_list},
    text::{Name, fold},
};

/// Whether each of these conditions is one of those, however far it has counted down.
fn among(these: &[Condition], those: &[Condition]) -> Vec<bool> {
    let mut left: Vec<_> = those.iter().map(|it| (it.state, it.loss)).collect();
    let take = |it: &Condition| {
        let place = left.iter().position(|other| !it.is_secret && *other == (it.state, it.loss));
        place.map(|place| left.remove(place)).is_some()
    };
    these.iter().map(take).collect()
}

impl Character {
    /// Marks the conditions that the table does not know of.
    pub fn mark_untold(&mut self) {
        let Some(known) = self.public().map(|seen| among(&self.conditions, &seen.conditions)) else { return };
        for (condition, is_known) in self.conditions.iter_mut().zip(known) {
            condition.is_untold = !is_known && !condition.is_secret;
        }
    }

    /// What an untold condition does is untold too.
    pub(super) fn through(&mut self, is_untold: bool, act: impl FnOnce(&mut Self) -> Vec<Event>) -> Vec<Event> {
        let (before, events) = (self.hp, act(self));
        if !is_untold {
            return events;
        }
        self.untold_loss += before - self.hp;
        events.into_iter().map(|event| Event::Untold(Box::new(event))).collect()
    }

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
        self.hp = self.hp_after(before, (after.hp + after.untold_loss).min(after.max_hp)).min(self.max_hp);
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
        let gained = after.conditions.iter().zip(among(&after.conditions, &before.conditions));
        self.conditions.extend(gained.filter(|(_, was_there)| !was_there).map(|(condition, _)| condition));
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
        self.forget_discarded();
    }

    fn betray(&self, before: &Self, seen: &mut Self) {
        // What the table knows of counts down and ends in its sight, or its cards would offer to end what is over.
        let known = self.conditions.iter().zip(among(&self.conditions, &seen.conditions));
        seen.conditions =
            known.filter(|(_, is_known)| *is_known).map(|(it, _)| Condition { is_untold: false, ..*it }).collect();
        if self.is(State::Dead) || before.is(State::Dead) {
            (seen.hp, seen.conditions) = (self.hp.min(seen.max_hp), self.conditions.clone());
        }
        seen.burns = self.burns.min(seen.max_hp - seen.hp);
    }
}
