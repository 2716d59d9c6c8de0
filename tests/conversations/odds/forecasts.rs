//! `/odds`, and the GM's questions.

use serde_json::json;

use super::ana;
use crate::discord::*;

#[test]
fn odds_need_no_set_up() {
    let discord = Discord::with_bot();
    let bob = discord.user("Bob");
    bob.slash("odds", json!({"attributes": "dex", "difficulty": "99"})).assert_has("**4.6%**");
    bob.slash("odds", json!({"attributes": "talent", "difficulty": "22/26/99", "base": "20"})).assert_has("**26.1%**");
    let chart = bob.slash("odds", json!({"attributes": "pow", "share": true}));
    assert!(!chart.is_private() && chart.files().len() == 1);
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn ranks_and_strategies_are_compared() {
    let discord = Discord::with_bot();
    let ana = ana(&discord).french();
    ana.slash("odds", json!({"attributes": "pui dex", "compare": "ranks", "profile": "soul", "difficulty": "22 18"}));
    ana.slash("odds", json!({"attributes": "dex", "compare": "strategies", "rank": 0, "difficulty": "20"}));
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn odds_follow_the_players_vice_and_waiting_pair() {
    let discord = Discord::with_bot();
    let (gm, bob) = (discord.gm("Max"), discord.user("Bob"));
    let five_alike = || bob.slash("odds", json!({"attributes": "dex", "difficulty": "99"}));
    gm.slash("gm vice", json!({"rank": 1}));
    five_alike().assert_has("one die is dead").assert_has("99: **0%**");
    // Only five sixes will do, and each die has three tries: (91/216)^5.
    gm.slash("gm curse", json!({"cursed": 1, "mandatory": 6}));
    five_alike().assert_has("99: **1.3%**");
    // The same, except for the 6 pairs in 36 whose mandatory value is cursed.
    gm.slash("gm vice", json!({"rank": 2}));
    five_alike().assert_has("36 pairs").assert_has("99: **1.1%**");
}

#[test]
fn the_gm_reads_each_chance_and_asks_the_reverse_question() {
    let discord = Discord::with_dice("1,2,3,4,5");
    let gm = discord.user("Max").french().gm();
    gm.slash("gm odds", json!({"attributes": "pui", "chance": 60})).assert_has("Personne");
    let (ana, bob) = (ana(&discord), discord.user("Bob"));
    bob.slashing("roll", json!({})).off_the_record().run();

    let check = gm.slash("gm check", json!({"attributes": "dex", "difficulty": "20/24"}));
    assert!(check.follow_up(0).is_private());
    gm.slash("gm odds", json!({"attributes": "pui", "chance": 60}));
    gm.slash("gm odds", json!({"attributes": "tal", "chance": 5, "player": ana})).assert_has("au pire");
    gm.slash("gm odds", json!({"attributes": "pui mag", "chance": 100, "player": bob})).assert_has("au mieux, à cause");
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn a_question_that_has_no_answer_is_refused_in_private() {
    let discord = Discord::with_bot();
    let bob = discord.user("Bob");
    for (command, options, cause) in [
        ("odds", json!({"attributes": "luck", "share": true}), "not an attribute"),
        ("odds", json!({"attributes": "pow", "difficulty": "hard"}), "hard"),
        ("odds", json!({"attributes": "pow", "item": "Sword"}), "Sword"),
        ("odds", json!({"attributes": "pow", "compare": "ranks", "share": true}), "`profile`"),
        ("odds", json!({"attributes": "pow dex", "compare": "strategies"}), "one attribute"),
        ("gm odds", json!({"attributes": "pow", "chance": 50}), "GM"),
        ("gm hints", json!({"allowed": true}), "GM"),
    ] {
        assert!(bob.slash(command, options).assert_has(cause).is_private());
    }
}
