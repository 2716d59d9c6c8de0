//! Closed sheets: the table learns how a roll went, and no figure of a sheet.

use super::*;

/// Zelie has 17 in physical attack, and 473 Pouvoir.
fn closed_table(discord: &Discord) -> (User, User, User) {
    let (max, ana, ben) = (discord.gm("Max"), discord.user("Ana"), discord.user("Ben"));
    crate::touch::choose_game(&max, &max.slash("play", json!({})), "Game", "Addons");
    archer(&ana, "Zelie", 0);
    ben.slash("addons create", json!({"name": "Bill"}));
    max.slash("table sheets", json!({"closed": true}));
    max.slash("addons pouvoir", json!({"points": 473, "player": ana}));
    (max, ana, ben)
}

/// The channel since sheets were closed, with its controls, and that player's log.
fn known_to(discord: &Discord, player: &User) -> String {
    let log = player.slash("log", json!({})).text();
    let log = log.lines().take_while(|line| !line.contains("now closed"));
    let channel =
        discord.messages_in(&discord.general()).into_iter().take_while(|it| !it.text().contains("now closed"));
    channel
        .map(|it| format!("{} {:?}", it.text(), it.labels()))
        .chain(log.map(str::to_owned))
        .collect::<Vec<_>>()
        .join("\n")
}

#[track_caller]
fn assert_unknown(known: &str, secrets: &[&str]) {
    assert!(secrets.iter().all(|secret| !known.contains(secret)), "one of {secrets:?} is in:\n{known}");
}

#[test]
fn a_roll_shows_its_outcome_and_its_player_decides_in_private() {
    let discord = Discord::with_dice("18, 6");
    let (max, ana, ben) = closed_table(&discord);
    discord.clear_transcript();
    let own = ana.slash("addons roll", json!({"skill": "attack physical"}));
    let card = own.follow_up(0);
    assert!(own.assert_has("17 − d20").is_private());
    assert_eq!(card.assert_has("1 failure").labels(), ["Details and choices"]);
    assert_refused(ben.click(&card, "Details"), "Ana");
    ana.click(&own, "Refuse: 1 d6");
    card.wait_for("1 success");
    max.click(&card, "Details").assert_has("17 − d20 `18` + d6 `6`");
    insta::assert_snapshot!(discord.transcript());
    assert_unknown(&known_to(&discord, &ben), &["17", "18", "473", "Refuse"]);
}

#[test]
fn pouvoir_and_improvements_reach_the_gm_alone() {
    let discord = Discord::with_dice("1, 1");
    let (max, ana, ben) = closed_table(&discord);
    let panel = ana.slash("sheet", json!({}));
    let card = ana.select(&panel, "Roll", &["Attack · physical"]).follow_up(0);
    ana.select(&panel, "Raise", &["Bow"]).assert_has("Bow 8 → 9");
    card.wait_for("notes a change");
    ana.click(&ana.click(&card, "Again"), "Keep as Pouvoir").assert_has("476");
    assert!(ana.slash("addons improve", json!({"trait": "Lore", "skill": "know spirit"})).is_private());
    assert!(ana.slash("addons pouvoir", json!({"points": 7})).assert_has("482").is_private());
    assert_unknown(&known_to(&discord, &ben), &["Bow", "Lore", "473", "476", "475", "482"]);
    ben.slash("play", json!({})).assert_has("Zelie").assert_lacks("482");
    max.slash("gm screen", json!({})).assert_has("Lore 0 → 1").assert_has("gains 3 Pouvoir");
}

#[test]
fn another_sheet_is_neither_suggested_nor_guessed_but_lends_its_zone() {
    let discord = Discord::with_bot();
    let (max, ana, ben) = closed_table(&discord);
    max.slash("addons artefact", json!({"name": "Grail", "player": ana}));
    ana.slash("addons craft", json!({"name": "Ward", "zone": 10}));
    let traits = ben.completing("addons improve", "trait", "", json!({"for": "Zelie"})).run();
    assert!(traits.suggestions().is_empty() && ben.autocomplete("addons artefact", "name", "").is_empty());
    assert_eq!(ben.autocomplete("addons roll", "items", ""), ["Ward"]);
    for name in ["Bow", "Axe"] {
        assert_refused(ben.slash("addons improve", json!({"trait": name, "for": "Zelie"})), "closed");
        assert_refused(ben.slash("addons roll", json!({"score": 9, "improve": name, "for": "Zelie"})), "closed");
    }
    assert_refused(ben.slash("sheet", json!({"player": ana})), "closed");
    max.slash("addons pouvoir", json!({"points": 3, "player": ben}));
    max.slash("addons improve", json!({"trait": "Bow", "for": "Zelie", "player": ben})).assert_has("helps **Zelie**");
    assert_unknown(&known_to(&discord, &ben), &["Bow", "Grail", "Ward"]);
}
