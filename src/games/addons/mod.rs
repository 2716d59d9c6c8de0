//! Addons in Discord.

use super::Game;

pub struct Addons;

impl Game for Addons {
    fn id(&self) -> &'static str {
        "addons"
    }
}
