//! Feerique in Discord.

use super::Game;

pub struct Feerique;

impl Game for Feerique {
    fn id(&self) -> &'static str {
        "feerique"
    }
}
