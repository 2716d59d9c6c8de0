//! The Hint and Review buttons.

use serde_json::json;

use super::ana;
use crate::discord::*;

fn allow_hints(discord: &Discord) -> User {
    let gm = discord.gm("Max");
    gm.slash("gm hints", json!({"allowed": true}));
    gm
}

#[test]
fn hints_are_off_until_the_gm_allows_them_and_are_the_rollers_own() {
    let discord = Discord::with_dice("1,2,3,4,5, 6,6,6,6,1");
    let (ana, bob) = (discord.user("Ana"), discord.user("Bob"));
    assert!(!bob.slash("roll", json!({})).labels().iter().any(|label| label.contains("Hint")));

    let gm = allow_hints(&discord);
    let card = ana.slash("roll", json!({"attributes": "pow"}));
    assert!(ana.click(&card, "💡 Hint").assert_has("🥇 Keep 6 6 6 6, reroll 1").is_private());
    bob.click(&card, "💡 Hint").assert_has("belongs to **Ana**");
    gm.slash("gm hints", json!({"allowed": false}));
    ana.click(&card, "💡 Hint").assert_has("Hints are off");
}

#[test]
fn a_check_is_played_with_hints_then_reviewed() {
    let discord = Discord::with_dice("2,2,5,5,6, 1,3,5");
    let gm = discord.user("Max").french().gm();
    gm.slash("gm hints", json!({"allowed": true}));
    let ana = ana(&discord).french();
    let check = gm.slash("gm check", json!({"attributes": "dex", "difficulty": "20"}));
    let card = ana.click(&check, "Lancer");
    ana.click(&card, "💡 Conseil");
    for press in [2, 3] {
        ana.clicking(&card, press).off_the_record().run();
    }
    ana.click(&card, "Relancer");
    ana.click(&card, "💡 Conseil");
    ana.click(&card, "Abandonner");
    ana.click(&card, "🔍 Analyse").assert_has("Mieux");
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn a_hint_never_depends_on_a_hidden_difficulty() {
    let discord = Discord::with_dice("3,3,4,5,6, 3,3,4,5,6");
    let (gm, ana) = (allow_hints(&discord), ana(&discord));
    let advice = ["13", "29"].map(|difficulty| {
        let check =
            gm.slash("gm check", json!({"attributes": "pow", "difficulty": difficulty, "hidden": true, "player": ana}));
        let card = ana.click(&check.follow_up(0), "Roll");
        let hint = ana.click(&card, "💡 Hint").text();
        gm.click(&card, "💡 Hint").assert_has(&format!("Goal: {difficulty} in Power"));
        ana.click(&card, "Accept");
        [hint, ana.click(&card, "🔍 Review").text()]
    });
    assert_eq!(advice[0], advice[1]);
}

#[test]
fn a_hint_speaks_of_each_aid() {
    for (profile, rank, attribute, dice, best) in [
        ("balance", 2, "tal", "1,2,3,4,5,5", "Drop 5, then accept"),
        ("physical", 1, "pow", "6,6,6,6,1", "Free reroll: 1"),
        ("physical", 2, "pow", "6,6,6,6,2", "Turn 2 into 6"),
        ("mental", 1, "tal", "2,3,4,5,5", "Finish by turning 5 into 6"),
        ("mental", 2, "mag", "6,6,6,6,6", "Finish by turning 6 6 6 6 6 into 1 1 1 1 1"),
    ] {
        let discord = Discord::with_dice(dice);
        let gm = allow_hints(&discord);
        let card = gm.slash("roll", json!({"profile": profile, "rank": rank, "attributes": attribute}));
        gm.click(&card, "💡 Hint").assert_has(&format!("🥇 {best}"));
    }
}
