//! RPG and Teen Horror RPG.

mod closed_sheets;
mod combat;
mod evenings;
mod examples;
mod fear;
mod live_card;
mod ordeals;
mod panels;
mod rights;
mod secrets;
mod sheet;
pub mod table;

use serde_json::json;

use crate::discord::*;

#[test]
fn the_test_needs_no_sheet() {
    let discord = Discord::with_dice("10,1,20,5,9,10");
    let john = discord.user("John");
    john.slash("rpg test", json!({"skill": 11, "fd": 2})).assert_has("Failure");
    john.slash("rpg test", json!({"skill": 11, "fd": -5})).assert_has("Critical success");
    john.slash("rpg test", json!({"skill": 19})).assert_lacks("Critical");
    john.slash("rpg oppose", json!({"skill": 12, "fd": -2, "rival_skill": 15, "rival_fd": 2}));
    john.slash("rpg million", json!({}));
    john.slash("rpg odds", json!({"skill": 12, "rival_skill": 10, "courage": 13}));
    assert!(john.slash("rpg test", json!({})).is_private());
    assert!(john.slash("rpg test", json!({"ability": "Body"})).is_private());
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn a_secret_test_is_read_by_the_gm_alone() {
    let discord = Discord::with_dice("20");
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    let card = ana.slash("rpg test", json!({"skill": 9, "visibility": "secret (gm only)"}));
    ana.click(&card, "👁 Peek");
    ana.slash("log", json!({}));
    ana.slash("stats", json!({}));
    assert!(!discord.seen_by(&ana).to_lowercase().contains("critical failure"));
    max.click(&card, "👁 Peek").assert_has("Critical failure");
}

#[test]
fn hazards_hurt_and_care_mends() {
    let discord = Discord::with_dice("4,5,3,2,70,63,57,3,4,6,3,6,3,2,2");
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    let skills = "Acrobatics 10, First aid 9, Customs 7/1";
    ana.slash("rpg create", json!({"name": "Nell", "body": 7, "mind": 6, "hp": 20, "skills": skills}));
    ana.slash("rpg-hazard fall", json!({"metres": 6})).assert_has("14/20");
    let grave = max.slash("rpg-hazard asphyxia", json!({"character": "nell"}));
    let first = grave.button("Next round");
    for _ in 0..4 {
        max.click(&grave, "Next round");
    }
    max.press(&grave, &first).assert_has("7/20");
    assert!(ana.slash("rpg rest", json!({})).is_private());
    max.click(&grave, "Rescue");
    ana.slash("rpg heal", json!({"patient": "Nell"})).assert_has("10/20");
    max.slash(
        "rpg-hazard poison",
        json!({"character": "Nell", "loss": "1d4", "disease": true, "fd": 2, "charisma": 3}),
    );
    max.slash("rpg rest", json!({"days": 2})).assert_has("5/20");
    max.slash("rpg condition", json!({"character": "Nell", "name": "maladie", "remove": true}));
    ana.slash("rpg rest", json!({"days": 7})).assert_has("12/20");
    ana.slash("rpg learn", json!({"ability": "customs", "master": 14, "mastery": 5}));
    assert!(ana.slash("rpg award", json!({"mission": 10, "play": 10, "acting": 10})).is_private());
    max.slash("rpg award", json!({"mission": 9, "play": 7, "acting": 7}));
    assert!(ana.slash("rpg improve", json!({"ability": "Soins", "cost": 24})).is_private());
    ana.slash("rpg improve", json!({"ability": "Soins", "cost": 10}));
    ana.slash("sheet", json!({}));
    insta::assert_snapshot!(discord.transcript());
}
