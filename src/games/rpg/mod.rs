//! Rpg in Discord.

use super::Game;

pub struct Rpg;

impl Game for Rpg {
    fn id(&self) -> &'static str {
        "rpg"
    }
}
