//! Teen Horror RPG: Courage, Santé Mentale and phobias.

use super::{
    character::{Character, MAX_PHOBIAS},
    check::{Check, Under},
    event::{Event, Trial},
};
use crate::{
    dice::Roller,
    text::{Name, words},
};

/// A loss this large may leave a phobia.
const SCARRING_LOSS: i32 = 4;

words! {
    pub enum Fear as "rpg-fear" {
        Stress = "stress",
        Fright = "fright",
        Dread = "dread",
        Terror = "terror",
        Horror = "horror",
    }
}

impl Fear {
    /// From 1 to 5: the turns spent frozen, and the usual loss of Santé Mentale.
    pub fn level(self) -> u16 {
        self as u16 + 1
    }

    /// The percentage to roll at or under, which is also the chance of standing firm.
    pub fn target(self, courage: i32) -> i32 {
        courage * (6 - i32::from(self.level()))
    }
}

/// What a test of Courage needs of a person, who may have no sheet.
#[derive(Clone, Copy, Debug)]
pub struct Nerves {
    pub courage: i32,
    pub mind: Option<i32>,
    pub sanity: Option<i32>,
}

impl Nerves {
    /// `loss` is the GM's figure, in place of the level's.
    pub fn face(self, fear: Fear, loss: Option<i32>, dice: &mut impl Roller) -> Vec<Event> {
        let test = Under::roll(100, fear.target(self.courage), dice);
        let mut events = vec![Event::RolledUnder(Trial::Courage, test)];
        if test.is_success() {
            return events;
        }
        let loss = loss.unwrap_or(fear.level().into());
        let left = self.sanity.map(|sanity| (sanity - loss).max(0));
        events.extend([Event::Frozen { turns: fear.level() }, Event::SanityLost { loss, left }]);
        events.extend((left == Some(0) && self.sanity != left).then_some(Event::Mad));
        match self.mind {
            _ if loss < SCARRING_LOSS => {}
            None => events.push(Event::PhobiaRisked),
            Some(mind) => {
                // To understand what happened is what marks you: the phobia comes on a success.
                let outcome = Check { score: mind * 2, fd: 0 }.roll(dice);
                events.push(Event::Tested(Trial::Phobia, outcome));
                events.extend(outcome.is_success().then_some(Event::Phobia));
            }
        }
        events
    }
}

impl Character {
    /// `courage` and `mind` may be other than the sheet's.
    pub fn face(
        &mut self,
        courage: i32,
        mind: i32,
        fear: Fear,
        loss: Option<i32>,
        dice: &mut impl Roller,
    ) -> Vec<Event> {
        let events = Nerves { courage, mind: Some(mind), sanity: self.sanity }.face(fear, loss, dice);
        for event in &events {
            match event {
                Event::SanityLost { left, .. } => self.sanity = *left,
                Event::Phobia if self.phobias.len() + usize::from(self.unnamed_phobias) < MAX_PHOBIAS => {
                    self.unnamed_phobias += 1;
                }
                _ => {}
            }
        }
        events
    }

    pub fn is_mad(&self) -> bool {
        self.sanity == Some(0)
    }

    /// Adds a phobia, in place of an unnamed one if there is any.
    pub fn name_phobia(&mut self, phobia: Name) {
        self.unnamed_phobias = self.unnamed_phobias.saturating_sub(1);
        if !self.phobias.iter().any(|known| known.is(&phobia)) {
            self.phobias.push(phobia);
        }
    }
}
