//! With closed sheets, a roll or a blow shows nothing of a sheet to another player.

use serde_json::json;

use super::player;
use crate::discord::*;

/// Ana's Power is 731, and her Zweihänder's 842.
fn closed_table(discord: &Discord) -> (User, User, User) {
    let (max, ana, bob) =
        (discord.gm("Max"), player(discord, "Ana", "Aria", "Hylien"), player(discord, "Bob", "Ruto", "Zora"));
    max.tap(&max.slash("gm screen", json!({})), &["Closed sheets"]);
    ana.slash("character edit", json!({"power": 731}));
    ana.slash("item add", json!({"name": "Zweihänder", "kind": "weapon", "power": 842, "equip": true}));
    (max, ana, bob)
}

fn assert_unknown_to(discord: &Discord, bob: &User, secrets: &[&str]) {
    for command in ["log", "stats", "play"] {
        bob.slash(command, json!({}));
    }
    discord.settle();
    let seen = discord.seen_by(bob);
    let words: Vec<_> = seen.split(|letter: char| !letter.is_alphanumeric() && letter != '/').collect();
    assert!(secrets.iter().all(|secret| !words.contains(secret)), "{seen}");
}

#[test]
fn a_public_roll_shows_its_bonus_and_its_player_peeks_at_the_rest() {
    let discord = Discord::with_dice(&["3,3,4,4,5"; 2].join(","));
    let (max, ana, bob) = closed_table(&discord);
    let card = ana.slash("roll", json!({"attributes": "pow"}));
    bob.click(card.assert_has("+4 = +0 + 4"), "Peek").assert_has("a secret");
    let peek = ana.click(&card, "Peek");
    ana.select(peek.assert_has("735 = 731"), "Use an item", &["Zweihänder"]).assert_has("846 = 842");
    max.click(&ana.click(&card, "Accept"), "Peek").assert_has("846 = 842");
    ana.tap(&ana.slash("roll", json!({"attributes": "pow", "visibility": "private"})), &["Accept", "Reveal"]);
    ana.slash("log", json!({})).assert_has("846 = 842");
    assert_unknown_to(&discord, &bob, &["731", "735", "842", "846", "Zweihänder"]);
}

#[test]
fn a_check_and_an_opposed_roll_give_verdicts_but_no_total() {
    let discord = Discord::with_dice(&["3,3,4,4,5"; 3].join(","));
    let (max, ana, bob) = closed_table(&discord);
    let check = max.slash("gm check", json!({"attributes": "pow", "difficulty": "20", "player": ana}));
    ana.click(&ana.click(&check, "my weapon"), "Accept");
    max.click(check.wait_for("**+4** ✅"), "Peek").assert_has("**846**");
    let duel = max.slash("gm oppose", json!({"attributes": "pow", "challenger": bob, "defender": ana}));
    for user in [&ana, &bob] {
        user.click(&user.click(&duel, "Roll"), "Accept");
    }
    bob.click(duel.wait_for("**Aria** wins"), "Peek").assert_has("**22**");
    assert_unknown_to(&discord, &bob, &["731", "735", "842", "846", "Zweihänder"]);
}

#[test]
fn a_blow_a_healing_and_a_death_are_public_without_their_figures() {
    let discord = Discord::with_dice(&["3,3,4,4,5"; 2].join(","));
    let (max, ana, bob) = closed_table(&discord);
    ana.slash("item add", json!({"name": "Aegis", "kind": "shield", "power": 20, "hearts": 5}));
    max.slash("npc set", json!({"name": "Lobo", "power": 29}));
    let parry = max.slash("scene attack", json!({"npc": "Lobo", "player": ana}));
    ana.click(&parry, "Parry");
    assert!(!ana.click(&parry, "Accept").assert_has("A shield takes 5 HP").is_private());
    for (command, hp) in [("gm damage", 5), ("gm heal", 2), ("gm damage", 99)] {
        assert!(!max.slash(command, json!({"player": ana, "hp": hp})).is_private(), "{command}");
    }
    bob.slash("play", json!({})).assert_has("🪦 **Aria**");
    assert_unknown_to(&discord, &bob, &["Aegis", "15/20", "7/12", "9/12", "731"]);
}
