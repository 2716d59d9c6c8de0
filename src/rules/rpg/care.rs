//! Getting PV back: first aid, surgery and rest.

use super::{
    arsenal::{Arsenal, Craft},
    character::Character,
    condition::{Condition, Lasts, State},
    event::{Cause, Event},
    formula::Formula,
};
use crate::{dice::Roller, text::words};

pub const DAY_HOURS: u16 = 24;
pub const HOUR_MINUTES: u32 = 60;

words! {
    #[derive(Default)]
    pub enum Care as "rpg-care" {
        #[default]
        FirstAid = "first-aid",
        Surgery = "surgery",
    }
}

impl Care {
    /// The book only says that surgery is harder.
    pub fn usual_fd(self) -> i32 {
        match self {
            Self::FirstAid => 0,
            Self::Surgery => 2,
        }
    }

    /// With no skill in surgery, one operates on Soins.
    pub fn score(self, healer: &Character, arsenal: &Arsenal) -> Option<i32> {
        let surgery = healer.craft(Craft::Surgery, arsenal).filter(|_| self == Self::Surgery);
        healer.score(surgery.or_else(|| healer.craft(Craft::FirstAid, arsenal)))
    }
}

impl Condition {
    fn ends_by_care(&self) -> bool {
        let is_curable = matches!(self.lasts, Lasts::UntilTreated | Lasts::Hours(_)) || self.state == State::Dying;
        is_curable && self.state != State::Convalescent
    }
}

impl Character {
    /// Whether first aid has done all that it can.
    pub fn is_past_first_aid(&self) -> bool {
        self.bandaged && !self.conditions.iter().any(Condition::ends_by_care)
    }

    /// Whether care has anything to mend.
    pub fn is_wounded(&self) -> bool {
        self.hp < self.max_hp || self.conditions.iter().any(Condition::ends_by_care)
    }

    /// First aid whose test succeeded. It also ends whatever lasts until treated.
    pub fn bandage(&mut self, dice: &mut impl Roller) -> Vec<Event> {
        let mut events = self.shed(Condition::ends_by_care);
        if !std::mem::replace(&mut self.bandaged, true) {
            let rolled = Formula::new(1, 4, 0).roll(dice);
            events.push(self.heal(rolled.total, Some(rolled)));
        }
        events
    }

    /// The same for surgery. The PV lost so far come back after those hours, or else on the GM's word.
    pub fn operate(&mut self, hours: Option<u16>) -> Vec<Event> {
        let mut events = self.shed(Condition::ends_by_care);
        let (lost, usual) = (self.max_hp - self.hp, Condition::of(State::Convalescent));
        let (lasts, refund) = (hours.map_or(usual.lasts, Lasts::Hours), u16::try_from(lost).unwrap_or(0));
        events.extend(match hours {
            _ if lost == 0 => None,
            Some(0) => Some(self.heal(lost, None)),
            _ => self.suffer(Condition { lasts, refund, ..usual }),
        });
        events
    }

    /// Whether hours cannot go by before someone acts, as far as the table knows.
    pub fn is_in_danger(&self) -> bool {
        use State::{Bleeding, Breathless, Burning, Choking, Dying, Poisoned};
        [Dying, Bleeding, Burning, Breathless, Choking, Poisoned].into_iter().any(|state| self.shows(state))
    }

    /// Counts down what lasts some hours, and takes each disease's daily toll. What lasts some rounds ends, unless it
    /// must be played out.
    pub fn elapse(&mut self, minutes: u32, dice: &mut impl Roller) -> Vec<Event> {
        let mut tolls = Vec::new();
        for Condition { state, lasts, loss, elapsed, is_secret, .. } in &mut self.conditions {
            let mut count = |period: u32| {
                let total = u32::from(*elapsed) + minutes;
                *elapsed = (total % period) as u16;
                total / period
            };
            if let (State::Sick, Some(loss)) = (*state, *loss) {
                let cause = if *is_secret { Cause::Unknown } else { Cause::Disease };
                tolls.push((count(u32::from(DAY_HOURS) * HOUR_MINUTES), cause, loss));
            } else if let Lasts::Hours(left) = lasts {
                *left = left.saturating_sub(count(HOUR_MINUTES).try_into().unwrap_or(u16::MAX));
            }
        }
        let is_safe = !self.is_in_danger();
        let mut events = self.shed(|condition| match condition.lasts {
            Lasts::Rounds(_) | Lasts::Fight => is_safe,
            lasts => lasts == Lasts::Hours(0),
        });
        for (days, cause, loss) in tolls {
            for _ in 0..days {
                events.extend(if self.hp > 0 { self.hurt(cause, loss, dice) } else { break });
            }
        }
        events
    }

    /// Each whole day of rest gives a PV back, unless there is a disease.
    pub fn recover(&mut self, hours: u16) -> Option<Event> {
        let days = i32::from(hours / DAY_HOURS);
        if days == 0 || self.is(State::Sick) || self.is(State::Dead) {
            return None;
        }
        self.regrowth_days = (self.regrowth_days - days).max(0);
        (self.hp < self.max_hp).then(|| self.heal(days, None))
    }

    pub fn rest(&mut self, hours: u16, dice: &mut impl Roller) -> Vec<Event> {
        let mut events = self.elapse(u32::from(hours) * HOUR_MINUTES, dice);
        events.extend(self.recover(hours));
        events
    }
}
