//! Dice for tests.

use std::collections::VecDeque;

use rand::RngExt;

use super::Roller;

/// Dice that fail on a missing, impossible or unused face.
pub struct Script(VecDeque<u32>);

impl Script {
    pub fn new(faces: &[u32]) -> Self {
        Self(faces.iter().copied().collect())
    }
}

impl Roller for Script {
    fn roll(&mut self, sides: u32) -> u32 {
        let face = self.0.pop_front().expect("the script has no die left");
        assert!((1..=sides).contains(&face), "a d{sides} has no {face}");
        face
    }
}

impl Drop for Script {
    fn drop(&mut self) {
        assert!(std::thread::panicking() || self.0.is_empty(), "unused dice: {:?}", self.0);
    }
}

/// Dice that fall the same way on every machine.
pub struct Seeded(rand::rngs::ChaCha8Rng);

impl Seeded {
    pub fn new(seed: u64) -> Self {
        Self(rand::SeedableRng::seed_from_u64(seed))
    }

    pub fn pick<T: Clone>(&mut self, among: &[T]) -> T {
        among[self.0.random_range(0..among.len())].clone()
    }
}

impl Roller for Seeded {
    fn roll(&mut self, sides: u32) -> u32 {
        self.0.random_range(1..=sides)
    }
}
