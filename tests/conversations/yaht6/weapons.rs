//! An equipped weapon is one tap away, and never taken for granted.

use serde_json::json;

use super::player;
use crate::discord::*;

fn swordsman(discord: &Discord) -> User {
    let ana = player(discord, "Ana", "Ruto", "Zora");
    ana.slash("item add", json!({"name": "Sword", "kind": "weapon", "power": 30, "equip": true}));
    ana
}

#[test]
fn a_check_offers_the_weapon_and_the_gm_sees_the_chance_with_it() {
    let discord = Discord::with_dice("3,3,4,4,5");
    let (gm, ana, bob) = (discord.gm("Max"), swordsman(&discord), discord.user("Bob"));
    let odds = ana.slash("odds", json!({"attributes": "pow", "difficulty": "32", "item": "Sword"})).text();
    let chance = odds.split("Difficulty 32: ").nth(1).unwrap().lines().next().unwrap().trim_matches('*');

    let check = gm.slash("gm check", json!({"attributes": "pow", "difficulty": "32"}));
    assert!(check.follow_up(0).text().split("↳ with Sword").nth(1).unwrap().contains(chance));
    bob.click(&check, "my weapon").assert_has("No equipped weapon");
    ana.click(&check, "my weapon").assert_has("34 = 30 + 0 + 4");

    let labels = |attributes: &str| {
        gm.slash("gm check", json!({"attributes": attributes, "difficulty": "20", "player": ana})).labels()
    };
    assert_eq!(labels("pow"), ["Roll", "🗡️ Roll with Sword", "Item or boost…", "Menu"]);
    assert_eq!(labels("tal"), ["Roll", "Item or boost…", "Menu"]);
}

#[test]
fn a_roll_offers_the_weapon() {
    let discord = Discord::with_dice("3,3,4,4,5");
    let ana = swordsman(&discord);
    let card = ana.slash("roll", json!({"attributes": "pow"}));
    card.assert_has("22 = 18 + 0 + 4");
    ana.select(&card, "With Sword", &["Sword"]).assert_has("34 = 30 + 0 + 4");
    ana.select(&card, "Change attributes or item", &["No item", "Talent"]).assert_has("Talent").assert_lacks("Sword");
}

#[test]
fn a_parry_follows_its_shield_whatever_becomes_of_it() {
    let discord = Discord::with_dice(&["3,3,4,4,5"; 8].join(","));
    let (max, ana, bob) =
        (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Ruto", "Zora"));
    max.slash("npc set", json!({"name": "Lobo", "power": 29}));
    ana.click(&bob.slash("bag share", json!({"with": ana})), 0);
    let items = |user: &User| user.click(&user.slash("sheet", json!({})), 1).text();
    let parry = |name: &str, meanwhile: &[(&str, serde_json::Value)]| {
        ana.slash("item add", json!({"name": name, "kind": "shield", "power": 20, "hearts": 5, "equip": true}));
        let roll = max.slash("scene attack", json!({"npc": "Lobo", "player": ana}));
        ana.select(&ana.click(&roll, "Parry"), 1, &[name]);
        for (command, options) in meanwhile {
            assert!(!ana.slash(command, options.clone()).is_private(), "{command}");
        }
        let blow = ana.click(&roll, "Accept").text();
        ana.slash("sheet", json!({})).assert_has("12/12");
        blow
    };
    let is_battered = |list: String, name: &str| list.lines().any(|line| line.contains(name) && line.contains("15/20"));

    parry("Oak", &[("item edit", json!({"item": "Oak", "name": "Elm", "power": 1}))]);
    assert!(is_battered(items(&ana), "Elm"), "{}", items(&ana));
    parry("Ash", &[("item edit", json!({"item": "Ash", "name": "Fir"})), ("undo", json!({}))]);
    assert!(is_battered(items(&ana), "Ash"));
    parry("Yew", &[("item unequip", json!({"item": "Yew"}))]);
    assert!(is_battered(items(&ana), "Yew"));
    parry("Teak", &[("item give", json!({"item": "Teak", "to": bob}))]);
    assert!(is_battered(items(&bob), "Teak"));
    parry("Pine", &[("bag put", json!({"item": "Pine"}))]);
    assert!(is_battered(ana.slash("bag show", json!({})).text(), "Pine"));
    assert!(parry("Lime", &[("item remove", json!({"item": "Lime"}))]).contains("Damage taken by Lime: 5 HP"));
    let remade = [("item edit", json!({"item": "Cork", "kind": "other"}))];
    assert!(parry("Cork", &remade).contains("Damage taken by Cork: 5 HP"));
}

#[test]
fn again_keeps_a_weapon_that_was_renamed() {
    let discord = Discord::with_bot();
    let ana = player(&discord, "Ana", "Aria", "Hylien");
    ana.slash("item add", json!({"name": "Dagger", "power": 30}));
    let roll = ana.click(&ana.slash("roll", json!({"attributes": "pow", "item": "Dagger"})), "Accept");
    ana.slash("item edit", json!({"item": "Dagger", "name": "Sting"}));
    ana.click(&roll, "Again").assert_has("Sting").assert_has("30");
}
