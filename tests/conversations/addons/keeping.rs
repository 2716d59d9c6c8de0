//! The log, undo, files and a host's data.

use super::*;

#[test]
fn spending_is_the_players_to_undo_and_harm_the_gms() {
    let discord = Discord::with_dice("1, 20");
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    archer(&ana, "Zelie", 0);
    let sheet = || ana.slash("sheet", json!({}));
    let card = ana.slash("addons roll", json!({"skill": "attack physical"}));
    ana.select(&card, "Raise", &["Bow"]);
    sheet().assert_has("Bow 9");
    ana.slash("undo", json!({}));
    sheet().assert_has("Bow 8");
    ana.slash("addons roll", json!({})).assert_has("Left to spend: **3");

    let card = ana.slash("addons roll", json!({"skill": "attack physical"}));
    ana.click(&card, "Accept");
    ana.select(&card, "Damage", &["Elf"]);
    assert!(ana.slash("undo", json!({})).is_private());
    sheet().assert_has("Elf 8");
    max.slash("undo", json!({}));
    sheet().assert_has("Elf 9");
    ana.slash("log", json!({})).assert_has("17 − 20").assert_has("gains 3 Pouvoir");
    ana.slash("stats", json!({})).assert_has("2 rolls").assert_has("1 critical failure");
}

#[test]
fn a_character_and_a_whole_table_come_back_from_their_files() {
    let discord = Discord::with_dice("18");
    let (max, ana, ben) = (discord.gm("Max"), discord.user("Ana"), discord.user("Ben"));
    archer(&ana, "Zelie", 9);
    ana.slash("addons craft", json!({"name": "Ward", "value": 2, "uses": 99, "zone": 10}));
    ana.slash("addons edit", json!({"trait": "Charm", "kind": "calamity"}));
    let file = ana.slash("character export", json!({})).files()[0].text();
    let import = |text: &str| ben.slash("character import", json!({"file": discord.file("zelie.json", text)}));
    assert_refused(import(&file.replace("\"value\": 8", "\"value\": 18")), "traits");
    import(&file);
    assert_eq!(ben.slash("sheet", json!({})).text(), ana.slash("sheet", json!({})).text());

    max.slash("addons table", json!({"mode": "strict"}));
    max.slash("addons artefact", json!({"name": "Grail", "player": ana}));
    max.slash("addons gauge", json!({"name": "Wall", "tiers": "2 4", "progress": 3, "delay": 2}));
    ana.click(&ana.slash("addons roll", json!({"score": 7})), "Accept");
    let state = || ["sheet", "addons pot", "addons gauge"].map(|command| ana.slash(command, json!({})).text());
    let (before, file) = (state(), max.slash("table export", json!({})).files()[0].text());
    max.slash("addons pot", json!({"players": 0}));
    max.slash("addons gauge", json!({"name": "Wall", "remove": true}));
    max.click(&max.slash("table import", json!({"file": discord.file("table.json", file)})), 0);
    assert_eq!(state(), before);
}

#[test]
fn a_host_sets_the_prices() {
    let discord = Discord::new();
    std::fs::write(discord.folder().join("addons.toml"), "[costs]\nraise = [1, 2, 7]\n").unwrap();
    let discord = discord.launch().env("YAHT6_CONFIG", discord.folder()).start();
    let ana = discord.user("Ana");
    archer(&ana, "Zelie", 9);
    ana.slash("addons improve", json!({"trait": "Bow"})).assert_has("7 Pouvoir");
    ana.slash("rules", json!({"topic": "raising, healing"})).assert_has("1 / 2 / 7");
}

#[test]
fn what_has_served_in_a_roll_is_not_refunded() {
    let discord = Discord::with_dice("17");
    let ana = discord.user("Ana");
    archer(&ana, "Zelie", 3);
    let raise = || ana.slash("addons improve", json!({"trait": "Bow"})).assert_has("8 → 9").is_private();
    assert!(!raise());
    ana.slash("undo", json!({}));
    assert!(!raise());
    ana.slash("addons roll", json!({"skill": "attack physical"})).assert_has("18 − d20");
    let offer = ana.slash("undo", json!({}));
    assert!(offer.is_private() && offer.labels() == ["Back"]);
    ana.slash("sheet", json!({})).assert_has("Bow 9");
}

#[test]
fn the_last_roll_of_a_private_thread_is_not_shown_in_its_channel() {
    let discord = Discord::with_bot();
    let ana = discord.user("Ana");
    let aside = ana.at(&discord.private_thread(&discord.general(), &[&ana]));
    aside.slash("addons roll", json!({"score": 9, "action": "poison the well"}));
    assert_refused(ana.slash("addons roll", json!({})), "another channel");
    aside.slash("addons roll", json!({})).assert_has("poison the well");
}

#[test]
fn a_roll_in_the_channel_keeps_to_the_sheet_that_the_table_knows() {
    let discord = Discord::with_dice("1");
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    archer(&ana, "Zelie", 20);
    max.slash("aside", json!({"player": ana}));
    let aside = max.at(&discord.asides()[0]);
    aside.slash("addons pouvoir", json!({"points": 400, "player": ana}));
    aside.slash("addons edit", json!({"trait": "Charm", "kind": "calamity", "player": ana}));
    let card = ana.slash("addons roll", json!({"skill": "attack physical"}));
    assert!(!card.assert_has("Pouvoir: 20").options("Raise").concat().contains("Charm"));
    ana.click(&card, "Keep as Pouvoir").assert_has("now has 23").assert_lacks("423");
    max.slash("addons pouvoir", json!({"points": 1, "player": ana})).assert_has("23 → **24**");
    ana.click(ana.slash("sheet", json!({})).assert_has("Charm"), "Last roll").assert_has("Pouvoir: 424");
}

#[test]
fn an_ally_with_a_namesake_is_asked_again() {
    let discord = Discord::with_bot();
    let [ana, bob] = ["Ana", "Bob"].map(|name| discord.user(name));
    [&ana, &bob].iter().for_each(|user| archer(user, "Sam", 0));
    assert_eq!(ana.autocomplete("addons roll", "for", "s"), ["Sam (Ana)", "Sam (Bob)"]);
    let help = |ally: &str| ana.slash("addons roll", json!({"score": 9, "improve": "Bow", "for": ally}));
    assert_refused(help("Sam"), "Sam (Ana), Sam (Bob)");
    assert!(!help("Sam (Bob)").is_private());
}
