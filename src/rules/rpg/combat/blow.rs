//! One attack, from its d20 to its wound.

use super::{Attack, Blow, Combat, Damage, FighterId, Guard, Manner, Report, report::befell};
use crate::{
    dice::Roller,
    rules::rpg::{
        arsenal::{Class, Craft, Location},
        character::{Attribute, Character},
        check::{Check, Verdict},
        condition::{Condition, Lasts, State},
        event::{Event, Trial},
        formula::Rolled,
        hazard::Fire,
        skill::{EXPERT, Skill},
    },
};

const AIMING_FD: i32 = 1;

impl Combat<'_> {
    pub(super) fn attack(&mut self, id: FighterId, attack: &Attack, dice: &mut impl Roller) -> Vec<Report> {
        let weapon = &self.weapon(id, attack.weapon.as_deref());
        let (sheet, target) = (&self.sheets[&id], &self.sheets[&attack.target]);
        let score = sheet.score(sheet.weapon_skill(weapon, self.book.arsenal)).unwrap_or(0);
        let check = Check {
            score: score - sheet.count(State::Blurred) - sheet.count(State::Winded),
            fd: attack.fd
                + if target.is_inert() { 0 } else { target.bdef }
                + attack.manner.aim().map_or(0, |_| AIMING_FD),
        };
        let blows: Vec<_> = (0..if attack.manner == Manner::Disarm { 2 } else { 1 })
            .map(|_| check.roll(dice))
            .map(|outcome| Blow {
                attacker: id,
                target: attack.target,
                weapon: attack.weapon.clone(),
                manner: attack.manner,
                outcome,
            })
            .collect();
        let fighter = self.fighter_mut(id);
        fighter.actions -= blows.len() as u8;
        fighter.has_attacked = true;
        let spent = attack.weapon.clone().filter(|key| !fighter.spent.contains(key));
        fighter.spent.extend(spent.filter(|_| weapon.class.is_spent_by_use()));

        let mut reports: Vec<_> = blows.iter().cloned().map(Report::Attacked).collect();
        if !blows.iter().all(|blow| blow.outcome.is_success()) {
            return reports;
        } else if attack.manner == Manner::Disarm {
            reports.extend(befell(attack.target, self.sheet_mut(attack.target).suffer(Condition::of(State::Disarmed))));
            return reports;
        }
        self.tracker.pending = blows.into_iter().next();
        if Guard::ALL.iter().all(|guard| self.parry(*guard).is_none()) {
            reports.extend(self.answer(None, dice));
        }
        reports
    }

    /// A bow parries nothing: its bearer has only bare hands for that.
    pub fn parrying_weapon(&self, id: FighterId) -> Option<&str> {
        self.sheets[&id].in_hand().filter(|_| self.in_hand(id).class.is_melee())
    }

    /// The test that would stop the pending blow that way, if its target may try.
    pub fn parry(&self, guard: Guard) -> Option<Check> {
        let blow = self.tracker.pending.as_ref()?;
        let sheet = &self.sheets[&blow.target];
        if !sheet.can_parry() || self.fighter(blow.target).actions == 0 {
            return None;
        }
        let fd = blow.outcome.margin().max(0);
        let score = |skill: Option<&Skill>| Some(sheet.score(skill)? - sheet.count(State::Blurred));
        if guard == Guard::Shield {
            let score = score(sheet.craft(Craft::Shield, self.book.arsenal))?;
            return sheet.holds_a_shield().then_some(Check { score, fd: fd / 2 });
        }
        let own = &self.weapon(blow.target, self.parrying_weapon(blow.target));
        let skill = sheet.weapon_skill(own, self.book.arsenal);
        let (score, is_expert) = (score(skill)?, skill.is_some_and(|skill| skill.mastery >= EXPERT));
        let (incoming, is_armed) =
            (self.weapon(blow.attacker, blow.weapon.as_deref()).class, own.class != Class::Unarmed);
        if sheet.is(State::ShieldOnly) || incoming == Class::Firearm {
            None
        } else if incoming.is_melee() {
            (is_armed || is_expert || incoming == Class::Unarmed).then_some(Check { score, fd })
        } else {
            // Half the chances in twenty that the same parry would have against a sword.
            (is_armed && is_expert).then_some(Check { score: (score - fd).max(0) / 2, fd: 0 })
        }
    }

    /// Settles the pending blow, after a parry or none.
    pub(super) fn answer(&mut self, guard: Option<Guard>, dice: &mut impl Roller) -> Vec<Report> {
        let parry = guard.and_then(|guard| Some((guard, self.parry(guard)?.roll(dice))));
        let Some(blow) = self.tracker.pending.take() else { return Vec::new() };
        let mut reports = Vec::new();
        if let Some((guard, outcome)) = parry {
            self.fighter_mut(blow.target).actions -= 1;
            reports.push(Report::Parried { who: blow.target, attacker: blow.attacker, guard, outcome });
            if outcome.is_success() {
                return reports;
            }
        }
        if self.tracker.options.duel {
            reports.push(Report::Deferred(blow.target));
            self.tracker.landed.push(blow);
        } else {
            reports.extend(self.land(&blow, dice));
        }
        reports
    }

    pub(super) fn land(&mut self, blow: &Blow, dice: &mut impl Roller) -> Vec<Report> {
        let class = self.weapon(blow.attacker, blow.weapon.as_deref()).class;
        if class == Class::Net {
            return befell(blow.target, self.sheet_mut(blow.target).ensnare(State::Netted)).collect();
        }
        let location = blow.manner.aim().unwrap_or_else(|| Location::roll(dice));
        if class == Class::Bola {
            return befell(blow.target, self.sheet_mut(blow.target).entangle(location, dice)).collect();
        }
        let damage = self.damage(blow, location, dice);
        let is_critical = self.tracker.options.critical_hits && damage.rolls.first().is_some_and(Rolled::is_top);
        let criticals = self.book.criticals;
        let victim = self.sheet_mut(blow.target);
        let lost = victim.hp - damage.left;
        let mut events: Vec<_> = victim.wound(damage.dealt).into_iter().collect();
        if is_critical && !victim.is(State::Dead) {
            events.extend(criticals.inflict(victim, location, dice));
        }
        if blow.manner == Manner::KnockOut && lost > 0 && !victim.is(State::Dead) {
            events.extend(victim.reel(lost, dice));
        }
        if class == Class::Torch {
            events.extend(victim.scar(lost, dice));
            events.extend(victim.ignite(Fire::Torch, dice));
        }
        [Report::Damaged(damage)].into_iter().chain(befell(blow.target, events)).collect()
    }

    fn damage(&self, blow: &Blow, location: Location, dice: &mut impl Roller) -> Damage {
        let weapon = self.weapon(blow.attacker, blow.weapon.as_deref());
        let (attacker, victim) = (&self.sheets[&blow.attacker], &self.sheets[&blow.target]);
        let is_critical = blow.outcome.verdict() == Verdict::CriticalSuccess;
        let formula = attacker.natural_damage.filter(|_| weapon.class == Class::Unarmed).or(weapon.damage);
        let rolls: Vec<_> =
            (0..=u8::from(is_critical)).filter_map(|_| formula.map(|formula| formula.roll(dice))).collect();
        let bdeg = if weapon.class.is_melee() { attacker.bdeg } else { 0 };
        let sum = (rolls.iter().map(|rolled| rolled.total).sum::<i32>() + bdeg).max(0);
        let raw = if location == Location::Head { sum * 2 } else { sum };
        let has_pierced = is_critical && weapon.class.can_pierce();
        let piece = victim.protection(location, self.book.arsenal).filter(|_| !has_pierced);
        let armour = piece.map(|piece| piece.protection.roll(dice));
        let dealt = (raw - armour.as_ref().map_or(0, |rolled| rolled.total)).max(0);
        let (attacker, target, left) = (blow.attacker, blow.target, (victim.hp - dealt).max(0));
        Damage { attacker, target, location, rolls, bdeg, raw, armour, has_pierced, dealt, left }
    }
}

impl Character {
    /// The test against a knock-out. On waking, only a third of the loss remains.
    fn reel(&mut self, lost: i32, dice: &mut impl Roller) -> Vec<Event> {
        let outcome = Check { score: self.body - lost, fd: 0 }.roll(dice);
        let mut events = vec![Event::Tested(Trial::KnockOut, outcome)];
        if !outcome.is_success() {
            let lost = u16::try_from(lost).unwrap_or(u16::MAX);
            let asleep = Condition::lasting(State::Unconscious, Lasts::Hours(lost));
            events.extend(self.suffer(Condition { refund: lost - lost / 3, ..asleep }));
        }
        events
    }

    /// A second net or bola adds no condition, but still gives an event, so that the hit is reported.
    fn ensnare(&mut self, state: State) -> Option<Event> {
        self.suffer(Condition::of(state));
        self.is(state).then(|| Event::Gained(Condition::of(state)))
    }

    /// A bola binds only what it hits.
    fn entangle(&mut self, location: Location, dice: &mut impl Roller) -> Vec<Event> {
        let mut events: Vec<_> = self.ensnare(State::Entangled).into_iter().collect();
        let bound = match location {
            Location::RightArm => State::RightArm,
            Location::LeftArm => State::LeftArm,
            Location::RightLeg | Location::LeftLeg => State::Slowed,
            Location::Torso => return events,
            Location::Head => {
                let (can_breathe, test) = self.resist(Attribute::Body, 0, dice);
                events.push(test);
                events.extend((!can_breathe).then(|| self.run_out_of_air(Lasts::UntilFreed)).flatten());
                return events;
            }
        };
        events.extend(self.suffer(Condition::lasting(bound, Lasts::UntilFreed)));
        events
    }
}
