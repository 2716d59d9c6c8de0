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
    ana.click(&card, "With Sword").assert_has("34 = 30 + 0 + 4");
    assert!(card.labels().iter().all(|label| !label.contains("Sword")));
}
