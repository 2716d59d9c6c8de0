//! Getting PV back: first aid, surgery and rest.

use super::{
    arsenal::{Arsenal, Craft},
    character::Character,
    condition::{Condition, Lasts, State},
    event::Event,
    formula::Formula,
};
use crate::{dice::Roller, text::words};

pub const DAY_HOURS: u16 = 24;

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

    /// Each whole day gives a PV back, unless a disease takes its toll instead.
    pub fn rest(&mut self, hours: u16, dice: &mut impl Roller) -> Vec<Event> {
        for condition in &mut self.conditions {
            if let Lasts::Hours(left) = &mut condition.lasts {
                *left = left.saturating_sub(hours);
            }
        }
        let mut events =
            self.shed(|condition| matches!(condition.lasts, Lasts::Hours(0) | Lasts::Rounds(_) | Lasts::Fight));
        let days = i32::from(hours / DAY_HOURS);
        if self.is(State::Sick) {
            (0..days).for_each(|_| events.extend(self.drain(|state| state == State::Sick, dice)));
        } else if days > 0 && !self.is(State::Dead) {
            self.regrowth_days = (self.regrowth_days - days).max(0);
            events.extend((self.hp < self.max_hp).then(|| self.heal(days, None)));
        }
        events
    }
}
