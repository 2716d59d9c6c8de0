//! From one evening to the next: preparation, scenes, shops, secrets and memory.

mod evenings;
mod fights;
mod memory;
mod scenes;
mod secrets;
mod shops;
mod spreadsheets;

use serde_json::json;

use crate::{discord::*, yaht6::player};

/// Max runs a table for Ana's Aria and Bob's Ruto, who have 100 rupees each.
fn table(discord: &Discord) -> (User, User, User, Message) {
    let max = discord.gm("Max");
    let (ana, bob) = (player(discord, "Ana", "Aria", "Hylien"), player(discord, "Bob", "Ruto", "Zora"));
    [&ana, &bob].iter().for_each(|user| drop(user.slash("rupees earn", json!({"amount": 100}))));
    let board = Message::clone(&max.slash("play", json!({})));
    (max, ana, bob, board)
}

/// The preview.
fn send(discord: &Discord, gm: &User, name: &str, bytes: impl AsRef<[u8]>) -> Reply {
    gm.slash("prep import", json!({"file": discord.file(name, bytes)}))
}

fn prepare(discord: &Discord, gm: &User, csv: &str) {
    gm.click(&send(discord, gm, "prep.csv", csv), "Confirm");
}

fn items(user: &User) -> Reply {
    user.click(&user.slash("sheet", json!({})), 1)
}
