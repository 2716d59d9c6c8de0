use std::collections::HashMap;

use crate::{
    table::{Result, UserId, Visit},
    text::Language,
    ui::{limits, plain},
};

/// Discord's own limit on a display name.
const NAME_CHARACTERS: usize = 32;

/// The last known name of everyone at the table.
pub struct Names(pub HashMap<UserId, String>);

impl Names {
    pub async fn at(visit: &Visit) -> Result<Self> {
        Ok(Self(visit.known_players().await?.into_iter().map(|player| (player.id, player.name)).collect()))
    }

    pub fn of(&self, language: Language, user: UserId) -> String {
        self.0.get(&user).map_or_else(|| plain!(language, "someone"), |name| limits::clip(name, NAME_CHARACTERS))
    }
}
