//! Closed sheets: no figure of one reaches another player, and the GM hears of what the table does not.

use serde_json::json;

use super::pixie;
use crate::{discord::*, touch::choose_game};

/// Ana's sheet has figures that nothing else at the table has.
fn closed_table(discord: &Discord) -> (User, User, User) {
    let (ana, max, gm) = (discord.user("Ana"), discord.user("Max"), discord.gm("Gil"));
    choose_game(&gm, &gm.slash("play", json!({})), "Game", "Féerique");
    gm.slash("table sheets", json!({"closed": true}));
    let figures = json!({"name": "Grom", "might": 71, "resistance": 3, "deftness": 73, "vigilance": 74, "essence": 7575,
        "affinities": "Granite 76"});
    assert!(ana.slash("feerique create", figures).assert_has("7575").is_private());
    pixie(&max);
    (ana, max, gm)
}

#[track_caller]
fn assert_unseen(discord: &Discord, reader: &User, secrets: &[&str]) {
    for command in ["log", "stats", "play"] {
        reader.slash(command, json!({}));
    }
    let seen = discord.seen_by(reader);
    for secret in secrets {
        assert!(!seen.contains(secret), "{secret} in {seen}");
    }
}

#[test]
fn a_roll_a_move_and_a_fall_tell_the_table_no_figure_of_the_sheet() {
    let discord = Discord::with_dice("6,2, 6,2, 5,5");
    let (ana, max, gm) = closed_table(&discord);
    let roll = ana.slash("feerique test", json!({"aspect": "might", "affinities": "granite", "difficulty": 12}));
    roll.assert_has("✅ Success").assert_has("[6] - [2]");
    ana.click(&roll, "Peek").assert_has("(+139)");
    assert!(max.click(&roll, "Peek").is_private());
    ana.slash("feerique test", json!({"aspect": "vigilance"})).assert_has("Total behind the screen");
    ana.slash("feerique move", json!({"pace": "sprint", "distance": "far"})).assert_has("-12");
    let fall = ana.slash("feerique fall", json!({"height": 20}));
    gm.click(fall.assert_has("falls"), "Peek").assert_has("Essence 7575 → **7498**");
    max.slash("sheet", json!({"player": ana})).assert_has("closed");
    let secrets = ["(Might)", "Granite", "+139", "Total: 78", "**73**", "speed 73", "soaks", "77 Essence", "Essence 7"];
    assert_unseen(&discord, &max, &secrets);
}

#[test]
fn an_opposed_roll_gives_the_opponents_figure_only_to_the_gm() {
    let discord = Discord::with_dice("6,2");
    let (ana, max, gm) = closed_table(&discord);
    let roll = max.slash("feerique sneak", json!({"opponent": ana}));
    max.click(roll.assert_has("❌ Failure"), "Peek");
    gm.click(&roll, "Peek").assert_has("Opposition 74");
    for guess in ["granite", "marble"] {
        max.slash("feerique sneak", json!({"opponent": ana, "their_affinities": guess})).assert_has("closed");
    }
    assert!(max.completing("feerique test", "affinities", "", json!({"player": ana})).run().suggestions().is_empty());
    let composer = max.select(&max.click(&max.slash("play", json!({})), "Roll"), "Against", &["Grom"]);
    composer.assert_lacks("Opposition").assert_lacks("%");
    assert_unseen(&discord, &max, &["Opposition", "(-54)", "Granite"]);
}

#[test]
fn a_task_hides_the_skill_and_the_progress_that_would_betray_it() {
    let discord = Discord::with_dice("6,2");
    let (ana, max, gm) = closed_table(&discord);
    let card =
        gm.slash("feerique task", json!({"name": "Door", "obstruction": 500, "difficulty": 9, "aspect": "might"}));
    ana.click(&card, "Try").assert_has("Grom: dice +4 → Success");
    gm.click(&card, "👁 Peek (GM)").assert_has("skill 71").assert_has("**467**/500");
    assert_unseen(&discord, &max, &["skill 71", "+66", "**467**", "obstruction -33"]);
}

#[test]
fn a_request_and_a_blow_show_each_player_only_their_own_figures() {
    let discord = Discord::with_dice("6,2, 1,9");
    let (ana, max, gm) = closed_table(&discord);
    let board = gm.slash("play", json!({}));
    let request = gm.tap(&board, &["GM", "Check", "Send"]).follow_up(0);
    ana.fill(&request, "Roll", json!({})).assert_has("**Success**");
    ana.click(&request, "Peek").assert_has("Skill 71");
    max.click(&request, "Peek");
    let ogre = json!({"name": "Ogre", "obstruction": 9, "difficulty": 9, "attack": 99});
    let card = gm.fill(&gm.tap(&board, &["GM", "Foes", "Secret"]), "New foe", ogre).follow_up(0);
    let blow = gm.fill(&card, "Strike", json!({"targets": ["Grom"]})).follow_up(0);
    ana.fill(&blow, "Defend", json!({})).assert_has("fails to avoid");
    ana.slash("log", json!({})).assert_has("Essence 7575 → **7561**");
    assert_unseen(&discord, &max, &["Skill 71", "Skill 73", "(+63)", "(-34)", "soak 3", "**7561**", "14 Essence"]);
}

#[test]
fn the_gm_is_told_of_a_player_who_heals_unseen() {
    let discord = Discord::with_bot();
    let (ana, max, gm) = closed_table(&discord);
    ana.click(&ana.slash("sheet", json!({})), "+4").assert_has("7579");
    assert!(discord.seen_by(&gm).contains("closed sheet"));
    gm.click(&gm.slash("play", json!({})), "GM").assert_has("7575 → **7579**");
    assert_unseen(&discord, &max, &["7575 →", "**7579**", "Essence 7"]);
}
