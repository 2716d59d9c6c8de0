//! Féerique, from a sheet to its consequences.

mod closed;
mod options;
mod screen;

use serde_json::{Value, json};

use crate::discord::*;

fn troll(user: &User) -> Reply {
    let figures = json!({"name": "Grom", "might": 20, "resistance": 8, "deftness": 12, "vigilance": 7, "essence": 20,
        "charm": -3, "size": 2, "affinities": "Montagne 6, Forêt 2", "powers": "Peau de pierre 4"});
    user.slash("feerique create", figures)
}

fn pixie(user: &User) -> Reply {
    let figures = json!({"name": "Lili", "might": 6, "resistance": 9, "deftness": 16, "vigilance": 14, "essence": 12,
        "size": -2, "affinities": "Ruse 3"});
    user.slash("feerique create", figures)
}

fn cliff() -> Value {
    json!({"name": "La falaise", "obstruction": 15, "difficulty": 20, "aspect": "deftness",
        "failure": "half the margin adds to the obstruction", "harder_beyond": 8, "ruin_beyond": 12, "falls": true, "streak": 3})
}

#[test]
fn a_troll_bullies_a_pixie_climbs_the_cliff_and_falls() {
    let discord = Discord::with_dice("3,8, 10,4,2, 9,1, 1,8, 2,9");
    let (ana, max) = (discord.user("Ana").french(), discord.user("Max").french());
    troll(&ana);
    pixie(&max);
    let gm = discord.user("Zoé").french().gm();
    ana.slash("feerique perceive", json!({"distance": "some way off", "opponent": max, "affinities": "foret"}));
    ana.slash("feerique move", json!({"pace": "run", "distance": "some way off"}));
    ana.slash("feerique social", json!({"approach": "frighten", "opponent": max, "their_affinities": "ruse"}));

    let card = gm.slash("feerique task", cliff());
    ana.submit(&ana.click(&card, "Tenter avec"), json!({"affinities": ["Montagne"]}));
    assert_eq!(ana.click(&card, "Tenter").rest_calls(), 1);
    let form = ana.click(&card, "Tenter avec");
    ana.submit(&form, json!({"modifier": "−4"})).assert_has("Essence 20 → **16**");
    assert_eq!(card.labels(), ["Menu"]);

    ana.slash("sheet", json!({})).assert_has("**16**");
    gm.slash("log", json!({}));
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn a_test_needs_no_sheet_and_says_what_it_lacks() {
    let discord = Discord::with_dice("10,10,2,5, 4,4, 1,10,9, 6,2");
    let ana = discord.user("Ana");
    for options in [
        json!({"skill": 12, "difficulty": 12, "action": "Charm the *moon*"}),
        json!({"skill": 12, "opposition": 12, "level": "easy"}),
        json!({"skill": 12, "modifier": -2, "level": "arduous", "visibility": "private"}),
        json!({"skill": 12}),
        json!({"skill": 12, "level": "typical", "no_roll": true}),
        json!({"skill": 12, "opposition": 8, "no_roll": true}),
        json!({"skill": 12, "difficulty": 8, "level": "easy"}),
        json!({"aspect": "might"}),
        json!({}),
    ] {
        ana.slash("feerique test", options);
    }
    ana.slash("feerique odds", json!({"skill": 12, "difficulty": 12})).assert_has("54.5%");
    ana.slash("feerique odds", json!({"skill": 12}));
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn each_use_of_an_aspect_reads_the_sheet() {
    let discord = Discord::with_dice("5,5, 1,9, 5,5, 2,6, 5,5, 5,5, 7,2, 5,5");
    let (ana, max, gm) = (discord.user("Ana"), discord.user("Max"), discord.gm("Gil"));
    troll(&ana);
    pixie(&max);
    discord.clear_transcript();
    ana.slash("feerique jump", json!({"leap": "length ×1", "start": "backward"}));
    let climb = max.slash("feerique climb", json!({"surface": "steep cliff", "pace": "trot", "height": 4}));
    climb.assert_has("14 damage").assert_has("Essence 12 → **5**");
    max.slash("feerique jump", json!({"leap": "height ×2", "downward": true}));
    gm.slash("feerique swim", json!({"kind": "a current", "difficulty": 16, "player": ana}));
    max.slash("feerique sneak", json!({"opponent": ana}));
    ana.slash("feerique lift", json!({"load": "own weight ×1", "no_roll": true, "affinities": "peau"}));
    ana.slash("feerique test", json!({"aspect": "might", "opponent": max, "their_aspect": "deftness"}));
    gm.slash("feerique fall", json!({"height": 2.5, "size": 1}));
    ana.slash("feerique move", json!({"pace": "stroll", "distance": "some way off"}));
    assert!(max.slash("feerique fall", json!({"height": 9, "player": ana})).is_private());
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn a_sheet_is_edited_and_suggests_its_affinities() {
    let discord = Discord::with_bot();
    let ana = discord.user("Ana");
    troll(&ana);
    let edit = |options| ana.slash("feerique edit", options);
    edit(json!({"might": 21, "affinities": "FORET 0, Nuit -1, montagne 7"}))
        .assert_has("Might 20 → 21, Montagne 6 → 7, Nuit 0 → -1, Forêt 2 → 0");
    edit(json!({"might": 21})).assert_has("changes nothing");
    edit(json!({"might": 5, "powers": "Vol"})).assert_has("cannot read **Vol**");
    ana.slash("sheet", json!({})).assert_has("Might: **21**").assert_lacks("Forêt");
    let suggest = |typed| ana.autocomplete("feerique test", "affinities", typed);
    assert_eq!(suggest("nuit, MON"), ["nuit, Montagne"]);
    assert_eq!(suggest("Nuit"), ["Nuit", "Nuit, Montagne", "Nuit, Peau de pierre"]);
}

#[test]
fn a_task_counts_each_player_once_a_drawing_and_obeys_only_the_gm() {
    let discord = Discord::with_dice("6,2, 6,2, 1,7");
    let (ana, max, gm) = (discord.user("Ana"), discord.user("Max"), discord.gm("Gil"));
    let door = json!({"name": "Door", "obstruction": 10, "difficulty": 12, "skill": 12});
    assert!(ana.slash("feerique task", door.clone()).is_private());
    let card = gm.slash("feerique task", door.clone());
    gm.slash("feerique task", door.clone()).assert_has("already under way");
    discord.at_once([ana.clicking(&card, "Try"), ana.clicking(&card, "Try"), max.clicking(&card, "Try")]);
    card.assert_has("**6**/10").assert_has("2 rolls");

    assert!(ana.click(&card, "Adjust").assert_lacks("Door").is_private());
    gm.select(&gm.click(&card, "Adjust"), "What a failure", &["Half the margin adds to the difficulty"]);
    ana.click(&card, "Try").assert_has("Difficulty: **15**");

    let stale = card.button("Try");
    discord.restart_with_dice("9,1");
    assert_eq!(max.autocomplete("feerique resume", "name", "d"), ["Door"]);
    let again = max.slash("feerique resume", json!({"name": "door"}));
    max.submit(&max.click(&again, "Try with"), json!({"skill": "lots"})).assert_has("“lots” is not");
    max.submit(&max.click(&again, "Try with"), json!({"skill": "19"})).assert_has("done in 4 rolls");
    assert!(card.assert_has("continued below").labels().is_empty());
    ana.press(&card, &stale).assert_has("continued below");
    again.assert_has("Done").assert_has("4 rolls");

    let next = gm.slash("feerique task", json!({"name": "Door", "obstruction": 5, "difficulty": 8, "aspect": "might"}));
    assert!(ana.click(&next, "Try").is_modal());
    gm.tap(&next, &["Adjust", "Stop"]);
    assert_eq!(next.assert_has("Stopped").labels(), ["Menu"]);
}

#[test]
fn a_player_undoes_an_edit_and_only_the_gm_a_fall() {
    let discord = Discord::with_dice("1,9");
    let (ana, gm) = (discord.user("Ana"), discord.gm("Gil"));
    pixie(&ana);
    ana.slash("feerique edit", json!({"might": 7}));
    ana.slash("undo", json!({}));
    let mut task = cliff();
    (task["difficulty"], task["obstruction"]) = (json!(40), json!(9));
    let card = gm.slash("feerique task", task);
    ana.slash("feerique edit", json!({"resistance": 2}));
    ana.click(&card, "Try").assert_has("Essence 12 → **10**");
    assert!(ana.slash("undo", json!({})).is_private());
    gm.click(&gm.slash("undo", json!({"choose": true})), "Undo 1");
    ana.slash("sheet", json!({})).assert_has("Might: **6**").assert_has("Essence: **12**");
    ana.slash("feerique resume", json!({"name": "la falaise"})).assert_has("**9**/9").assert_has("0 rolls");
}

#[test]
fn a_sheet_and_an_open_task_move_to_another_table() {
    let discord = Discord::with_dice("9,1");
    let (ana, gm) = (discord.user("Ana"), discord.gm("Gil"));
    let sheet = troll(&ana).text();
    ana.click(&gm.slash("feerique task", cliff()), "Try");
    let export = |user: &User, what| discord.file("saved.json", user.slash(what, json!({})).files()[0].text());

    let alone = ana.at(&discord.dm(&ana));
    alone.slash("character import", json!({"file": export(&ana, "character export")}));
    assert!(sheet.ends_with(alone.slash("sheet", json!({})).text().trim_start()));

    let alone = gm.at(&discord.dm(&gm));
    alone.click(&alone.slash("table import", json!({"file": export(&gm, "table export")})), 0);
    alone
        .slash("feerique resume", json!({"name": "la falaise"}))
        .assert_has("1 roll")
        .assert_has("3 failures in a row");
}

#[test]
fn a_sheet_and_a_task_of_an_earlier_release_still_play() {
    let discord = Discord::with_dice("1,9");
    let (ana, gm) = (discord.user("Ana"), discord.gm("Gil"));
    let file = discord.file("fifrelin.json", include_str!("../../fixtures/v2/feerique.json"));
    ana.slash("character import", json!({"file": file}));
    let card = gm.slash("feerique task", cliff());
    let recent = json!([{"who": "Fifrelin", "skill": 17, "dice": 5, "margin": 2, "effects": [{"advance": 1}]}]);
    let method = json!({"aspect": "might", "effort": {"skill": null, "affinities": "for", "modifier": 12}});
    let workers = json!([{"user": ana, "method": method, "rolled_at": 0}]);
    discord.execute_sql(&format!(
        "UPDATE records SET state = json_set(state, '$.recent', json('{recent}'), '$.workers', json('{workers}'))
         WHERE kind = 'task'"
    ));
    gm.select(&gm.click(&card, "Adjust"), "What a failure", &["A complication"]);
    ana.click(&card, "Try").assert_has("skill 11 (including Forêt +3)").assert_has("**4 damage**");
}

#[test]
fn a_hosts_figures_reach_the_tests_and_the_rules() {
    let discord = Discord::new();
    let folder = discord.folder().join("config");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("feerique.toml"), "[levels]\narduous = 17").unwrap();
    let ana = discord.launch().env("YAHT6_CONFIG", folder).start().user("Ana");
    ana.slash("feerique test", json!({"skill": 16, "level": "arduous", "no_roll": true}))
        .assert_has("Narrow failure (-1)");
    let topics = ana.autocomplete("rules", "topic", "feerique difficulties");
    ana.slash("rules", json!({"topic": topics[0]})).assert_has("Arduous: **17** (+5)");
}
