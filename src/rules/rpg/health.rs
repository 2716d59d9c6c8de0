//! Losing and regaining PV, gaining and shedding conditions, and what the end of a round does to both.

use super::{
    character::{Attribute, Character},
    check::Check,
    condition::{Cause, Condition, Lasts, MAX_CONDITIONS, State},
    event::{Event, Trial},
    formula::Rolled,
};
use crate::dice::Roller;

impl Character {
    /// A loss that first aid may treat apart from the others.
    pub(super) fn wound(&mut self, damage: i32) -> Option<Event> {
        if damage > 0 && !self.bandaged && (1..self.max_hp).contains(&self.hp) {
            self.earlier_wounds = self.earlier_wounds.saturating_add(1);
        }
        self.lose_hp(damage)
    }

    /// Returns [`Event::Down`] if that took the last PV.
    pub(super) fn lose_hp(&mut self, damage: i32) -> Option<Event> {
        let before = self.hp;
        self.hp = (before - damage).max(0);
        self.bandaged &= damage <= 0;
        (before > 0 && self.hp == 0).then_some(Event::Down)
    }

    pub fn heal(&mut self, points: i32, rolled: Option<Rolled>) -> Event {
        let gain = points.min(self.max_hp - self.hp);
        self.hp += gain;
        self.burns = self.burns.min(self.max_hp - self.hp);
        if self.hp == self.max_hp {
            self.earlier_wounds = 0;
        }
        Event::Healed { rolled, gain, left: self.hp }
    }

    /// Gains a condition, or returns None if that changes nothing. Death ends every other condition.
    pub fn suffer(&mut self, condition: Condition) -> Option<Event> {
        let fallen = self.in_hand().filter(|_| condition.state == State::Disarmed).map(str::to_owned);
        let is_repeated = fallen.is_none() && !condition.state.stacks() && self.conditions.contains(&condition);
        if condition.state == State::Dead && !self.is(State::Dead) {
            self.conditions.clear();
            (self.hp, self.bandaged, self.earlier_wounds) = (0, false, 0);
        } else if is_repeated || self.is(State::Dead) || self.conditions.len() >= MAX_CONDITIONS {
            return None;
        }
        self.dropped.extend(fallen);
        self.conditions.push(condition);
        Some(Event::Gained(condition))
    }

    pub fn shed(&mut self, is_over: impl Fn(&Condition) -> bool) -> Vec<Event> {
        let ended: Vec<_> = self.conditions.extract_if(.., |condition| is_over(condition)).collect();
        if !self.is(State::Disarmed) {
            self.dropped.clear();
        }
        let mut events = Vec::new();
        for condition in ended {
            let is_news = !self.shows(condition.state) && !events.contains(&Event::Ended(condition.state));
            events.extend(self.through(condition.is_untold, |sheet| {
                let refund = (condition.refund > 0).then(|| sheet.heal(condition.refund.into(), None));
                is_news.then_some(Event::Ended(condition.state)).into_iter().chain(refund).collect()
            }));
        }
        events
    }

    /// A test of the attribute itself on a d20, which is how wounds and hazards ask for it.
    pub(super) fn resist(&self, attribute: Attribute, fd: i32, dice: &mut impl Roller) -> (bool, Event) {
        let outcome = Check { score: self.attribute(attribute), fd }.roll(dice);
        let trial = if attribute == Attribute::Dexterity { Trial::Dexterity } else { Trial::Body };
        (outcome.is_success(), Event::Tested(trial, outcome))
    }

    /// Takes the round's losses, counts every condition down, and makes the tests that recur.
    pub fn end_round(&mut self, dice: &mut impl Roller) -> Vec<Event> {
        let mut events = self.drain(dice);
        let is_untold = self.conditions.iter().any(|it| it.state == State::Breathless && it.is_untold);
        events.extend(self.through(is_untold, |sheet| sheet.hold_breath(dice)));
        let is_over = |condition: &Condition| condition.lasts == Lasts::Rounds(0);
        if self.conditions.iter().any(|condition| condition.state == State::Dying && is_over(condition)) {
            events.extend(self.suffer(Condition::of(State::Dead)));
        }
        events.extend(self.shed(is_over));
        for condition in &mut self.conditions {
            if let Lasts::Rounds(left) = &mut condition.lasts {
                *left -= 1;
            }
        }
        if !self.is_inert() && self.is_any(&[State::Grounded, State::Unsteady]) {
            let (is_up, test) = self.resist(Attribute::Dexterity, 0, dice);
            events.push(test);
            if is_up {
                events.extend(self.shed(|condition| condition.state == State::Grounded));
            } else if !self.is(State::Grounded) {
                events.extend(self.suffer(Condition::lasting(State::Prone, Lasts::Rounds(0))));
            }
        }
        events
    }

    /// A disease takes its toll by the day instead.
    fn drain(&mut self, dice: &mut impl Roller) -> Vec<Event> {
        let (mut events, wounds) = (Vec::new(), self.earlier_wounds);
        // What the table hears of comes first, so that its figures add up.
        let mut conditions = self.conditions.clone();
        conditions.sort_by_key(|condition| condition.is_untold);
        for Condition { state, loss, is_secret, is_untold, .. } in conditions {
            if let (Some(cause), Some(loss), true) = (state.drain(), loss, state != State::Sick && self.hp > 0) {
                let cause = if is_secret { Cause::Unknown } else { cause };
                events.extend(self.through(is_untold, |sheet| sheet.hurt(cause, loss, dice)));
            }
        }
        // Each round of it is the same wound.
        self.earlier_wounds = wounds;
        events
    }
}
