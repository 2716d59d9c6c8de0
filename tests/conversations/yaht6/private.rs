//! Private rolls betray nothing, and are no way round a curse.

use serde_json::json;

use super::player;
use crate::discord::*;

fn in_private(user: &User) -> Reply {
    user.click(&user.slash("roll", json!({"attributes": "pow", "visibility": "private"})), "Accept")
}

/// All that a bystander can find, beyond the characters' creation.
fn assert_unnoticed(discord: &Discord, bystander: &User, before: &str) {
    let log = bystander.slash("log", json!({})).text();
    assert_eq!(log.matches("Aria").count(), before.matches("Aria").count(), "{log}");
    let seen = discord.seen_by(bystander);
    assert!(["Ogre", "⚔️", "Peek", "💰"].iter().all(|secret| !seen.contains(secret)), "{seen}");
}

#[test]
fn a_private_attack_names_nobody() {
    let discord = Discord::with_dice("3,3,4,4,5, 2,2");
    let (gm, ana, bob) =
        (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Octave", "Zora"));
    gm.slash("npc set", json!({"name": "Ogre", "hearts": 1, "loot": 2}));
    gm.slash("npc set", json!({"name": "Wall", "power": 27}));
    let before = bob.slash("log", json!({})).text();
    ana.click(&in_private(&ana), "Show the GM");
    let card = gm.click(&gm.slash("gm screen", json!({})), "Aria");
    let strike = |target: &str| gm.select(&gm.click(&card, "Damage"), 0, &[target]);

    let felt = strike("Octave, with no roll").follow_up(0);
    felt.assert_has("A blow falls on **Octave**.\n**Octave** loses 6 HP").assert_lacks("Aria");
    assert!(!felt.is_private() && felt.labels() == ["Menu"]);

    let rebound = strike("Wall · Power 27 · 12/12");
    rebound.assert_has("**Aria** loses 3 HP");
    let kill = strike("Ogre · Power 18 · 4/4");
    assert!(rebound.follow_ups().is_empty() && kill.follow_ups().is_empty());
    bob.press(&felt, &kill.button("Loot")).assert_has("no longer exists");
    assert!(gm.click(&kill, "Loot").assert_has("10 rupees").is_private());
    assert_unnoticed(&discord, &bob, &before);
}

#[test]
fn a_heart_given_for_a_private_attack_is_not_told() {
    let discord = Discord::with_dice("3,3,4,4,5");
    let (gm, ana, bob) =
        (discord.gm("Max"), player(&discord, "Ana", "Aria", "Gerudo"), player(&discord, "Bob", "Octave", "Zora"));
    let before = bob.slash("log", json!({})).text();
    let card = gm.slash("gm roll", json!({"player": ana, "attributes": "pow", "base": "6", "visibility": "private"}));
    let blow = gm.select(&gm.click(&gm.click(&card, "Accept"), "Damage"), 0, &["Octave, with no roll"]);
    assert!(blow.follow_ups().is_empty());
    gm.click(&blow, "Give a heart").follow_up(0).assert_has("**Octave** loses 2 HP").assert_lacks("Aria");
    assert_unnoticed(&discord, &bob, &before);
}

#[test]
fn a_check_closes_a_private_roll_in_private() {
    let discord = Discord::with_bot();
    let (gm, ana) = (discord.gm("Max"), discord.user("Ana"));
    ana.slash("roll", json!({"visibility": "private"}));
    let card =
        ana.click(&gm.slash("gm check", json!({"attributes": "dex", "difficulty": "20", "player": ana})), "Roll");
    card.assert_lacks("had a roll open");
    assert!(card.follow_up(0).assert_has("had a roll open").is_private());
}

#[test]
fn a_base_typed_for_an_npcs_public_roll_is_not_in_a_public_header() {
    let discord = Discord::with_bot();
    let gm = discord.gm("Max");
    gm.slash("npc set", json!({"name": "Ogre"}));
    let reply = gm.slash("gm roll", json!({"npc": "Ogre", "base": "377", "visibility": "public"}));
    assert!(reply.is_private() && !reply.follow_up(0).assert_has("Ogre").assert_lacks("377").is_private());
}

#[test]
fn a_private_roll_is_cursed_and_leaves_the_pair_pending() {
    let discord = Discord::with_bot();
    let (gm, ana) = (discord.gm("Max"), discord.user("Ana"));
    let pair = "Cursed value **2** · mandatory value **6**";
    gm.slash("gm curse", json!({"player": ana, "cursed": 2, "mandatory": 6}));
    in_private(&ana).assert_has(pair);
    ana.click(&in_private(&ana), "Reveal").assert_has(pair);
    ana.click(&ana.slash("roll", json!({})), "Accept").assert_has(pair);
    in_private(&ana).assert_lacks("Cursed value");
}

#[test]
fn a_revealed_roll_says_how_many_private_ones_it_was_among() {
    let discord = Discord::with_bot();
    let (ana, bob) = (discord.user("Ana"), discord.user("Bob"));
    let reveal = |card: &Reply| ana.click(card, "Reveal").follow_up(0);
    let cards = [in_private(&ana), in_private(&ana), in_private(&ana)];
    in_private(&bob);
    reveal(&cards[0]).assert_has("since the last public one, this one included: **3**");
    bob.slash("log", json!({})).assert_has("this one included: **3**");

    ana.click(&ana.slash("roll", json!({})), "Accept");
    reveal(&in_private(&ana)).assert_has("since the last public one, this one included: **1**");
    reveal(&cards[1]).assert_has("between two public ones, this one included: **3**");
}

#[test]
fn a_roll_left_open_in_a_private_thread_is_not_read_elsewhere() {
    let discord = Discord::with_bot();
    let (gm, ana, bob) = (discord.gm("Max"), discord.user("Ana"), discord.user("Bob"));
    let aside = ana.at(&discord.private_thread(&discord.general(), &[&ana, &gm]));
    aside.slash("roll", json!({"action": "Poison the well"}));
    assert!(ana.slash("roll", json!({})).assert_has("Poison").is_private());

    let card = ana.click(&gm.slash("gm check", json!({"attributes": "dex", "difficulty": "20"})), "Roll");
    assert!(card.assert_has("had a roll open").is_private());
    ana.click(&card, "Accept");

    aside.slash("roll", json!({"action": "Poison the soup"}));
    discord.execute_sql("UPDATE records SET touched_at = touched_at - 12 * 3600");
    assert!(!ana.slash("roll", json!({})).is_private());

    aside.slash("log", json!({})).assert_has("the well").assert_has("the soup");
    bob.slash("log", json!({}));
    let seen = discord.seen_by(&bob);
    assert!(["Poison", "had a roll open", "lapsed"].iter().all(|secret| !seen.contains(secret)), "{seen}");
}

#[test]
fn a_private_thread_sheds_neither_a_pair_nor_the_count_of_private_rolls() {
    let discord = Discord::with_bot();
    let (gm, ana) = (discord.gm("Max"), discord.user("Ana"));
    let aside = ana.at(&discord.private_thread(&discord.general(), &[&ana]));
    gm.slash("gm curse", json!({"player": ana, "cursed": 2, "mandatory": 6}));
    in_private(&ana);
    aside.click(&aside.slash("roll", json!({})), "Accept").assert_has("Cursed value **2**");
    ana.click(&in_private(&ana), "Reveal").follow_up(0).assert_has("this one included: **2**");
    ana.slash("roll", json!({})).assert_has("Cursed value **2**");
}
