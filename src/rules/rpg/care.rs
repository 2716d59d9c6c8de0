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
        matches!(self.lasts, Lasts::UntilTreated | Lasts::Hours(_)) || self.state == State::Dying
    }
}

impl Character {
    /// Whether first aid has done all that it can.
    pub fn is_past_first_aid(&self) -> bool {
        self.bandaged && !self.conditions.iter().any(Condition::ends_by_care)
    }

    /// Applies care whose test succeeded. It also ends whatever lasts until treated.
    pub fn treat(&mut self, care: Care, dice: &mut impl Roller) -> Vec<Event> {
        let mut events = self.shed(Condition::ends_by_care);
        events.push(match care {
            Care::FirstAid if self.bandaged => return events,
            Care::FirstAid => {
                self.bandaged = true;
                let rolled = Formula::new(1, 4, 0).roll(dice);
                self.heal(rolled.total, Some(rolled))
            }
            Care::Surgery => self.heal(self.max_hp, None),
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
