//! The clock, effects, whispers and asides, which every game shares.

mod asides;
mod clock;
mod games;
mod sheets;
mod whispers;

use serde_json::{Value, json};

use crate::discord::*;

struct Table {
    discord: Discord,
    max: User,
    ana: User,
    bob: User,
    board: Reply,
}

/// A GM and two players who have a seat and no character.
fn table() -> Table {
    let discord = Discord::with_bot();
    let (max, ana, bob) = (discord.gm("Max"), discord.user("Ana"), discord.user("Bob"));
    for player in [&ana, &bob] {
        player.slashing("dice", json!({"expression": "d1"})).off_the_record().run();
    }
    let board = max.slashing("play", json!({})).off_the_record().run();
    Table { discord, max, ana, bob, board }
}

fn lowest(discord: &Discord, channel: &Channel) -> Message {
    discord.settle();
    discord.messages_in(channel).into_iter().find(|message| !message.is_private() && !message.is_deleted()).unwrap()
}

fn log(user: &User) -> String {
    let log = user.slash("log", json!({}));
    if log.labels().iter().any(|label| label.contains("Download")) {
        user.click(&log, "Download").files()[0].text()
    } else {
        log.text()
    }
}

fn export(gm: &User) -> String {
    gm.slash("table export", json!({})).files()[0].text()
}

fn import(discord: &Discord, gm: &User, file: &str) {
    gm.click(&gm.slash("table import", json!({"file": discord.file("table.json", file)})), 0);
}

fn add_effect(gm: &User, fields: Value) -> Reply {
    gm.fill(&gm.click(&gm.slash("clock", json!({})), "Effects"), "Add", fields)
}
