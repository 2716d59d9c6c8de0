//! Getting PV back: first aid and surgery.

use super::{
    arsenal::{Arsenal, Craft},
    character::Character,
    condition::{Condition, Lasts, State},
    event::Event,
    formula::Formula,
};
use crate::{dice::Roller, text::words};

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
        if !self.bandaged {
            (self.bandaged, self.earlier_wounds) = (self.earlier_wounds == 0, self.earlier_wounds.saturating_sub(1));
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
}
