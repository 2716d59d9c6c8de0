//! The commands that span systems.

mod board;
mod channels;
mod characters;
mod erasure;
mod journal;
mod left_behind;
mod places;
mod random_play;
mod reference;
mod round_trip;
mod seats;
mod transfer;
mod undo;

use serde_json::{Value, json};

use crate::discord::*;

fn create(user: &User, character: &str) {
    let options = json!({"name": character, "race": "Hylien", "virtue": "courage"});
    user.slashing("character create", options).off_the_record().run();
}

fn player(discord: &Discord, name: &str, character: &str) -> User {
    let user = discord.user(name);
    create(&user, character);
    user
}

/// What `/character export` or `/table export` gives.
fn export(user: &User, what: &str) -> Value {
    let reply = user.slashing(&format!("{what} export"), json!({})).off_the_record().run();
    assert!(reply.is_private());
    serde_json::from_str(&reply.files().first().unwrap_or_else(|| panic!("{}", reply.text())).text()).unwrap()
}

fn import(discord: &Discord, user: &User, what: &str, file: &Value) -> Reply {
    user.slash(&format!("{what} import"), json!({"file": discord.file("edited.json", file.to_string())}))
}

/// The user's active character.
fn sheet(user: &User) -> Value {
    export(user, "character")["data"].take()
}

#[test]
fn a_server_manager_appoints_a_gm_who_sets_the_language() {
    let discord = Discord::with_bot();
    let (owner, max, ana) = (discord.user("Owner").manages_server(), discord.user("Max"), discord.user("Ana").french());
    assert!(ana.slash("table appoint", json!({"user": ana})).is_private());
    owner.slash("table appoint", json!({"user": max}));
    max.slash("table language", json!({"language": "french"}));
    max.slash("table dismiss", json!({"user": ana}));
    owner.slash("table dismiss", json!({"user": max}));
    max.slash("table language", json!({"language": "english"}));
    insta::assert_snapshot!(discord.transcript());
}
