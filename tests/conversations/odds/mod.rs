//! Odds, hints and reviews.

mod forecasts;
mod hints;
mod terminal;

use serde_json::json;

use crate::discord::*;

/// Ana, who plays Aria the Hylian.
fn ana(discord: &Discord) -> User {
    let ana = discord.user("Ana");
    let aria = json!({"name": "Aria", "race": "Hylien", "virtue": "courage"});
    ana.slashing("character create", aria).off_the_record().run();
    ana
}
