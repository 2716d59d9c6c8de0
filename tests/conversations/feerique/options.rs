//! What each option changes, and those that cannot go together.

use serde_json::json;

use super::{pixie, troll};
use crate::discord::*;

#[test]
fn a_gms_private_roll_for_a_player_stays_out_of_their_log() {
    let discord = Discord::with_dice("5,5, 5,5");
    let (ana, gm) = (discord.user("Ana"), discord.gm("Gil"));
    gm.slash("feerique test", json!({"skill": 9, "action": "Ambush", "player": ana, "visibility": "private"}));
    ana.slash("feerique test", json!({"skill": 9, "action": "Pilfer", "visibility": "private"}));
    ana.slash("log", json!({})).assert_has("Pilfer").assert_lacks("Ambush");
    gm.slash("log", json!({})).assert_has("Ambush");
}

#[test]
fn a_typed_figure_wounds_no_sheet() {
    let discord = Discord::with_dice("1,9, 5,5, 1,9, 5,5, 1,9");
    let gm = discord.gm("Gil");
    troll(&gm);
    let climb = json!({"surface": "steep cliff", "height": 9, "skill": 1, "affinities": "foret"});
    gm.slash("feerique climb", climb).assert_has("36 damage").assert_has("still to be taken off");
    let jump = json!({"leap": "length ×4", "height": 9, "size": -3});
    gm.slash("feerique jump", jump).assert_has("33 damage").assert_has("still to be taken off");
    let task = json!({"name": "Wall", "obstruction": 9, "difficulty": 30, "skill": 1, "ruin_beyond": 0, "falls": true});
    let card = gm.slash("feerique task", task);
    gm.click(&card, "Try").assert_has("4 damage").assert_has("still to be taken off");
    gm.slash("sheet", json!({})).assert_has("Essence: **20**");
}

#[test]
fn an_option_that_would_do_nothing_or_is_missing_is_named() {
    let discord = Discord::with_bot();
    let (ana, gm) = (discord.user("Ana"), discord.gm("Gil"));
    for (command, options, why) in [
        ("test", json!({"skill": 9, "aspect": "might"}), "replaces the sheet's Aspect"),
        ("odds", json!({"skill": 9, "aspect": "might"}), "replaces the sheet's Aspect"),
        ("swim", json!({"skill": 9, "kind": "a current"}), "replaces the sheet's Aspect"),
        ("task", json!({"name": "A", "obstruction": 9, "difficulty": 9, "skill": 9, "aspect": "might"}), "replaces"),
        ("task", json!({"name": "A", "obstruction": 9, "difficulty": 9, "falls": true}), "`ruin_beyond`"),
        ("test", json!({"skill": 9, "opponent": ana}), "resists with: `their_aspect`"),
        ("test", json!({"skill": 9, "their_aspect": "might"}), "Name the `opponent`"),
        ("climb", json!({"surface": "rope", "skill": 9, "size": 1}), "`height`"),
    ] {
        let reply = gm.slash(&format!("feerique {command}"), options);
        reply.assert_has(why);
        assert!(reply.is_private());
    }
}

#[test]
fn a_form_that_comes_too_late_says_so() {
    let discord = Discord::with_dice("5,5");
    let (ana, gm) = (discord.user("Ana"), discord.gm("Gil"));
    let card = gm.slash("feerique task", json!({"name": "Door", "obstruction": 9, "difficulty": 9, "skill": 9}));
    let form = ana.click(&card, "Try with");
    ana.click(&card, "Try");
    ana.submit(&form, json!({"modifier": "2"})).follow_up(0).assert_has("were not kept");
    let form = ana.click(&card, "Try with");
    gm.tap(&card, &["Adjust", "Stop"]);
    ana.submit(&form, json!({"modifier": "2"})).follow_up(0).assert_has("The task ended");
    card.assert_has("1 roll");
}

#[test]
fn whoever_hides_or_listens_adds_their_affinities() {
    let discord = Discord::with_dice("5,5, 5,5");
    let (ana, max) = (discord.user("Ana"), discord.user("Max"));
    troll(&ana);
    pixie(&max);
    ana.slash("feerique perceive", json!({"distance": "far", "opponent": max, "their_affinities": "ruse"}))
        .assert_has("+ 3 (Ruse)");
    ana.slash("feerique sneak", json!({"opponent": max, "their_affinities": "ruse"}))
        .assert_has("**17** = 14 (Vigilance) + 3 (Ruse)");
}
