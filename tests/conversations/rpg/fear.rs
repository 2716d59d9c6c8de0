use serde_json::json;

use crate::discord::*;

#[test]
fn a_night_in_the_graveyard_leaves_a_phobia_and_a_madman() {
    let discord = Discord::with_dice("3,50,11,12,99,21,13");
    let (max, ana, bob) =
        (discord.user("Max").french().gm(), discord.user("Ana").french(), discord.user("Bob").french());
    ana.slash("rpg create", json!({"name": "Hank", "mind": 6, "courage": 10, "sanity": 20, "skills": "Fouille 12"}));
    ana.slash("rpg test", json!({"ability": "fouille", "fd": 2}));
    ana.slash("rpg fear", json!({"level": "1 · high stress"})).assert_lacks("Santé Mentale");
    let zombie = max.slash("rpg fear", json!({"level": "5 · absolute horror", "character": "Hank"}));
    assert!(ana.click(&zombie, 0).is_private());
    max.submit(&max.click(&zombie, 0), json!({"name": "les croix"}));
    assert!(max.click(&zombie, 0).is_private());
    bob.slash("rpg create", json!({"name": "Henry", "courage": 10, "sanity": 4}));
    max.slash("rpg fear", json!({"level": "4 · great fear", "character": "Hank", "loss": 1}));
    bob.slash("rpg fear", json!({"level": "4 · great fear"})).assert_has("folie");
    ana.slash("sheet", json!({})).assert_has("Santé Mentale **14**").assert_has("les croix");
    max.slash("undo", json!({}));
    bob.slash("sheet", json!({})).assert_has("Santé Mentale **4**");
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn a_typed_courage_touches_no_sheet_and_a_gm_frightens_everyone() {
    let discord = Discord::with_dice("21,30,31");
    let (max, ana, bob) = (discord.gm("Max"), discord.user("Ana"), discord.user("Bob"));
    ana.slash("rpg create", json!({"name": "Emilie", "courage": 10, "sanity": 20}));
    bob.slash("rpg create", json!({"name": "Marc", "courage": 10, "sanity": 20}));
    let typed = ana.slash("rpg fear", json!({"level": "4 · great fear", "courage": 10}));
    typed.assert_has("4 turns").assert_has("**4** Sanity").assert_has("test of Mind");
    max.slash("rpg fear", json!({"level": "3 · fear"})).assert_has("**Marc** loses **3** Sanity, and has 17 left");
    ana.slash("sheet", json!({})).assert_has("Sanity **20**");
}

#[test]
fn those_with_no_courage_are_named_and_a_d20_is_not_for_courage() {
    let discord = Discord::with_dice("1");
    let (max, ana, bob) = (discord.gm("Max"), discord.user("Ana"), discord.user("Bob"));
    ana.slash("rpg create", json!({"name": "Emilie", "courage": 10}));
    bob.slash("rpg create", json!({"name": "Marc"}));
    max.slash("rpg fear", json!({"level": "3 · fear"})).assert_has("**Emilie**").assert_has("want of a Courage: Marc");
    ana.slash("rpg edit", json!({"root": 8}));
    ana.slash("rpg test", json!({"ability": "courage"})).assert_has("/rpg fear");
}
