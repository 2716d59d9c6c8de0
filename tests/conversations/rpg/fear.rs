use serde_json::json;

use super::combat::skirmish;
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
    assert!(ana.click(&zombie, "Nommer").is_private());
    let named = max.fill(&zombie, "Nommer", json!({"name": "les croix"}));
    assert!(!named.assert_has("les croix").labels().concat().contains("Nommer"));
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
    ana.slash("rpg test", json!({"ability": "courage"})).assert_has("Hazards and fear");
}

#[test]
fn one_turn_of_fear_skips_one_turn_whenever_it_strikes() {
    for has_played in [false, true] {
        let (_discord, max, ana, fight) = skirmish("99");
        if has_played {
            fight.click(&ana, "End turn");
        }
        max.slash("rpg fear", json!({"level": "1 · high stress"}));
        max.slash("rpg-combat show", json!({}));
        if has_played {
            fight.click(&max, "End turn").assert_has("**Troll** to act");
        }
        fight.click(&max, "End turn").assert_has("**Nell** to act");
    }
}

#[test]
fn the_unconscious_feel_no_fear() {
    let discord = Discord::with_dice("1");
    let (max, ana, bob) = (discord.gm("Max"), discord.user("Ana"), discord.user("Bob"));
    ana.slash("rpg create", json!({"name": "Emilie", "courage": 10}));
    bob.slash("rpg create", json!({"name": "Marc", "courage": 10}));
    bob.slash("rpg condition", json!({"name": "unconscious"}));
    assert!(bob.slash("rpg fear", json!({"level": "3 · fear"})).assert_has("feels no fear").is_private());
    max.slash("rpg fear", json!({"level": "3 · fear"})).assert_has("**Emilie**").assert_has("or down: Marc");
}

#[test]
fn a_typed_figure_counts_or_is_refused_though_there_is_a_sheet() {
    let discord = Discord::with_dice("99,15");
    let ana = discord.user("Ana");
    ana.slash("rpg create", json!({"name": "Emilie", "mind": 5, "courage": 10, "sanity": 20}));
    ana.slash("rpg fear", json!({"level": "4 · great fear", "mind": 8})).assert_has("against 16");
    ana.slash("sheet", json!({})).assert_has("Mind **5**");
    for (command, options, why) in [
        ("rpg odds", json!({"fd": 2}), "Say what to test"),
        ("rpg odds", json!({"rival_skill": 9}), "Say what to test"),
        ("rpg odds", json!({"skill": 9, "rival_fd": 2}), "Add `rival_skill`"),
        ("rpg condition", json!({"name": "prone", "loss": "2"}), "drains no HP"),
        ("rpg condition", json!({"name": "prone", "rounds": 2, "remove": true}), "removed whole"),
    ] {
        ana.slash(command, options).assert_has(why);
    }
}
