//! FreeDice in Discord.

use super::Game;

pub struct FreeDice;

impl Game for FreeDice {
    fn id(&self) -> &'static str {
        "dice"
    }
}
