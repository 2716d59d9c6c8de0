//! A whole table, to a file and back.

use super::*;

/// A table that has been played at, and its GM.
fn played() -> (Discord, User, User) {
    let discord = Discord::with_dice("2,3,4,1,2,4,4,5");
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria"));
    create(&ana, "Ruto");
    ana.slash("character switch", json!({"name": "Aria"}));
    ana.slash("loot", json!({"dice": 3}));
    ana.click(&ana.slash("roll", json!({"attributes": "power"})), "Accept");
    max.slash("gm vice", json!({"rank": 1}));
    max.slash("npc set", json!({"name": "Odolwa"}));
    max.slash("table language", json!({"language": "french"}));
    discord.clear_transcript();
    (discord, max, ana)
}

#[test]
fn a_table_moves_to_another_server_with_its_history_but_not_its_gm() {
    let (discord, max, ana) = played();
    let file = export(&max, "table");
    let elsewhere = discord.guild("Hyrule").general();
    let (eve, max, ana) = (discord.user("Eve").at(&elsewhere).gm(), max.at(&elsewhere), ana.at(&elsewhere));
    eve.click(&import(&discord, &eve, "table", &file), "Replace");
    max.slash("table export", json!({}));
    eve.slash("undo", json!({}));
    insta::assert_snapshot!(discord.transcript());

    let mut again = export(&eve, "table");
    assert_eq!(again["journal"].as_array_mut().unwrap().pop().unwrap()["phrase"]["key"], "table-imported");
    for part in ["language", "records", "journal"] {
        assert_eq!(again[part], file[part]);
    }
    assert_eq!(sheet(&ana)["name"], "Aria");
    ana.slash("stats", json!({})).assert_has("1 roll").assert_has("8 dice");
    ana.slash("log", json!({})).assert_has("Aria").assert_lacks("Odolwa");
    eve.slash("log", json!({})).assert_has("Odolwa");
}

#[test]
fn nothing_changes_until_the_gm_confirms_and_then_only_once() {
    let (discord, max, ana) = played();
    let before = export(&max, "table");
    let empty = json!({"format": "yaht6-table", "version": 1, "language": "en", "records": []});
    ana.slash("table export", json!({})).assert_has("Only this table's GM");
    import(&discord, &ana, "table", &empty).assert_has("Only this table's GM");

    max.click(&import(&discord, &max, "table", &empty), "Cancel");
    let (earlier, later) = (import(&discord, &max, "table", &before), import(&discord, &max, "table", &empty));
    max.click(&earlier, "Replace").assert_has("no longer waiting");
    ana.press(&ana.slash("log", json!({})), &later.button("Replace")).assert_has("Only this table's GM");
    let saved = max.click(&later, "Export first").files()[0].text();
    assert_eq!(serde_json::from_str::<Value>(&saved).unwrap(), before);

    discord.restart();
    let click = max.clicking(&later, "Replace");
    discord.at_once([click.clone(), click]);
    let after = export(&max, "table");
    assert_eq!((&after["records"], after["journal"].as_array().unwrap().len()), (&json!([]), 1));
    assert_eq!(discord.execute_sql("SELECT count(*) FROM records"), [["0"]]);
}

#[test]
fn a_flaw_in_the_last_entry_stops_the_whole_import() {
    let (discord, max, _) = played();
    let before = export(&max, "table");
    let mut file = before.clone();
    let journal = file["journal"].as_array_mut().unwrap();
    let last = journal.len() - 1;
    journal[last]["changes"] = json!([{"id": 1, "before": null, "after": null}]);
    assert!(
        import(&discord, &max, "table", &file).assert_has(&format!("journal\\[{last}\\].changes")).labels() == ["Menu"]
    );
    assert_eq!(export(&max, "table"), before);
}

#[test]
fn a_file_cannot_hold_what_play_would_refuse() {
    let (discord, max, ana) = played();
    let (bob, eve) = (discord.user("Bob"), discord.user("Eve"));
    ana.slash("rpg create", json!({"name": "Hank", "body": 5, "mind": 5, "dexterity": 5, "charisma": 5, "hp": 9}));
    let (file, mut hank) = (export(&max, "table"), sheet(&ana));
    hank["phobias"] = json!(["Rats", "rats"]);
    let mut npc = file["records"].as_array().unwrap().iter().find(|it| it["kind"] == "npc").unwrap()["data"].clone();
    npc["parts"] = json!([{"name": "Œil", "power": 1}, {"name": "oeil", "power": 2}]);
    let record =
        |game, kind, owner: Option<&User>, data| json!({"game": game, "kind": kind, "owner": owner, "data": data});
    let bag = |owner, with: &User, offered| record("yaht6", "bag", owner, json!({"with": with, "offered": offered}));
    let grail = |owner| record("addons", "artefact", owner, json!({"name": "Graal", "value": 1}));
    for (records, said) in [
        (vec![bag(Some(&ana), &bob, false), bag(Some(&eve), &bob, false)], "two places"),
        (vec![bag(Some(&ana), &bob, false), bag(Some(&bob), &eve, false)], "two places"),
        (vec![bag(Some(&ana), &ana, true)], "two places"),
        (vec![bag(Some(&ana), &bob, false), bag(Some(&eve), &bob, true)], "is sound"),
        (vec![bag(None, &bob, false)], "belongs to a player"),
        (vec![grail(Some(&ana)), grail(Some(&bob))], "called “graal”"),
        (vec![record("addons", "pot", Some(&ana), json!({}))], "belongs to the table"),
        (vec![record("yaht6", "npc", None, npc)], "“oeil” stands twice"),
        (vec![record("rpg", "character", Some(&ana), hank)], "“rats” stands twice"),
    ] {
        let mut file = file.clone();
        file["records"] = records.into();
        import(&discord, &max, "table", &file).assert_has(said);
    }
}

#[test]
fn a_database_with_a_player_in_two_bags_is_not_called_sound() {
    let discord = Discord::with_bot();
    let elsewhere = discord.guild("Hyrule").general();
    let (ana, bob, eve) = (discord.user("Ana"), discord.user("Bob"), discord.user("Eve"));
    for (owner, invited) in [(ana, bob.clone()), (eve.at(&elsewhere), bob.at(&elsewhere))] {
        create(&owner, "Aria");
        create(&invited, "Ruto");
        invited.click(&owner.slash("bag share", json!({"with": invited})), "Share");
    }
    discord.launch().args(&["check"]).succeeds();
    discord.execute_sql("UPDATE records SET table_id = 1 WHERE kind = 'bag'");
    discord.launch().args(&["check"]).fails().assert_has(&format!("The player {} would have two places", bob.id));
}

#[test]
fn a_crash_at_any_point_of_an_import_leaves_the_old_table_or_the_new_and_nothing_else() {
    const ENTRIES: usize = 3000;
    let (discord, max, _) = played();
    let before = export(&max, "table");
    let mut file = before.clone();
    (file["records"], file["journal"]) = (json!([]), vec![before["journal"][0].clone(); ENTRIES].into());
    let file = json!({"file": discord.file("table.json", file.to_string())});
    let tables = || discord.count("SELECT count(*) FROM tables");
    let crash_amid = |action: Action, has_begun: &dyn Fn() -> bool| {
        let pending = action.send();
        while !has_begun() && !pending.is_answered() {}
        discord.restart();
    };

    crash_amid(max.slashing("table import", file.clone()), &|| tables() > 1);
    assert_eq!(export(&max, "table"), before);

    let question = max.slash("table import", file);
    crash_amid(max.clicking(&question, "Replace"), &|| discord.count("SELECT min(id) FROM tables WHERE guild_id") > 1);
    let after = export(&max, "table");
    assert_eq!((&after["records"], after["journal"].as_array().unwrap().len()), (&json!([]), ENTRIES + 1));
    discord.settle();
    assert_eq!((tables(), discord.count("SELECT count(*) FROM journal")), (1, ENTRIES as i64 + 1));
}

#[test]
fn a_named_table_keeps_its_name_its_channel_and_its_board_through_an_import() {
    let (discord, max, ana) = played();
    let (file, annex) = (export(&max, "table"), discord.channel("annex"));
    let max = max.at(&annex).manages_channels();
    max.slash("table open", json!({"name": "Mardi"}));
    let board = max.slash("play", json!({}));
    max.click(&import(&discord, &max, "table", &file), "Replace");
    board.wait_for("Aria").assert_has("Mardi");
    max.click(&max.slash("table erase", json!({})), "Erase");
    board.wait_until_it_lacks("Aria").assert_has("Mardi");
    assert_eq!(sheet(&ana)["name"], "Aria");
}
