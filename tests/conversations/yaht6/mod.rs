//! Carnival of Time.

mod aids;
mod campaign;
mod characters;
mod checks;
mod clicks;
mod closed;
mod damage;
mod evening;
mod longest;
mod loot;
mod namesakes;
mod panels;
mod private;
mod purpose;
mod rolls;
mod terminal;
mod threads;
mod vice;
mod weapons;

use serde_json::json;

use crate::discord::*;

/// A player with a character that is ready to play. Creating it throws no die.
pub fn player(discord: &Discord, name: &str, character: &str, race: &str) -> User {
    let user = discord.user(name);
    user.slashing("character create", json!({"name": character, "race": race, "virtue": "courage"}))
        .off_the_record()
        .run();
    user
}
