use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, PoisonError},
};

use rand::RngExt;
use serde::{Deserialize, Serialize};

/// What the rules throw their dice with.
pub trait Roller {
    /// A face from 1 to `sides`, which is at least 1.
    fn roll(&mut self, sides: u32) -> u32;
}

/// One die as it fell: its sides, then its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thrown(pub u32, pub u32);

/// The real dice: any scripted faces first, then the system's entropy.
#[derive(Debug, Default)]
pub struct Dice {
    script: Arc<Mutex<VecDeque<u32>>>,
    thrown: Vec<Thrown>,
}

impl Dice {
    pub fn scripted(faces: Vec<u32>) -> Self {
        Self { script: Arc::new(Mutex::new(faces.into())), thrown: Vec::new() }
    }

    /// Dice that draw on the same script, and have thrown nothing yet.
    pub fn share(&self) -> Self {
        Self { script: Arc::clone(&self.script), thrown: Vec::new() }
    }

    /// Every die thrown so far, for the statistics.
    pub fn thrown(&self) -> &[Thrown] {
        &self.thrown
    }
}

impl Roller for Dice {
    fn roll(&mut self, sides: u32) -> u32 {
        let face = (self.script.lock().unwrap_or_else(PoisonError::into_inner).pop_front())
            // A scripted face that this die lacks is spent, so that the script stays in step.
            .filter(|face| (1..=sides).contains(face))
            .unwrap_or_else(|| rand::rng().random_range(1..=sides));
        self.thrown.push(Thrown(sides, face));
        face
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shared_dice_follow_one_script_then_fall_at_random() {
        let mut first = Dice::scripted(vec![4, 17, 9]);
        let mut second = first.share();
        assert_eq!((first.roll(6), second.roll(20)), (4, 17));
        assert_eq!(second.thrown(), [Thrown(20, 17)]);
        assert!((0..100).all(|_| (1..=6).contains(&first.roll(6))));
    }
}
