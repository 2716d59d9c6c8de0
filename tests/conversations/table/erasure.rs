//! Erasing a player's data, or a table's.

use super::*;

/// Every row that a table holds, as text.
fn everything(discord: &Discord) -> String {
    let rows = |table: &str| format!("{:?}", discord.execute_sql(&format!("SELECT * FROM {table}")));
    ["tables", "channels", "seats", "records", "journal"].map(rows).concat()
}

#[test]
fn a_player_erases_their_own_data_and_nobody_elses() {
    let discord = Discord::with_bot();
    let (max, ana, bob) = (discord.gm("Max"), player(&discord, "Anaïs", "Aria"), player(&discord, "Bob", "Darunia"));
    ana.slash("roll", json!({}));
    max.slash("loot", json!({"dice": 3, "player": ana}));
    max.slash("gm vice", json!({"rank": 1, "player": ana}));
    max.slash("gm vice", json!({"rank": 2}));
    let question = ana.slash("table forget", json!({}));
    let zoe = discord.user("Zoe");
    zoe.press(&zoe.slash("table forget", json!({})), &question.button("Erase"));
    assert!(everything(&discord).contains("Aria"));

    let click = ana.clicking(&question, "Erase");
    let told: usize = discord.at_once([click.clone(), click]).iter().map(|reply| reply.follow_ups().len()).sum();
    let left = everything(&discord);
    for trace in ["Anaïs", "Aria", &ana.id.to_string()] {
        assert!(!left.contains(trace), "{trace} in {left}");
    }
    assert_eq!((told, &sheet(&bob)["name"]), (1, &json!("Darunia")));
}

#[test]
fn erasing_ones_data_in_a_dm_leaves_no_trace_of_ones_id() {
    let discord = Discord::with_bot();
    let ana = discord.user("Ana");
    let alone = ana.at(&discord.dm(&ana));
    create(&alone, "Aria");
    alone.click(&alone.slash("table forget", json!({})), "Erase");
    assert!(!everything(&discord).contains(&ana.id.to_string()), "{}", everything(&discord));
}

#[test]
fn a_gm_erases_one_table_as_they_last_saw_it() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria"));
    let alone = ana.at(&discord.dm(&ana));
    create(&alone, "Ruto");
    ana.slash("table erase", json!({}));
    max.slash("table close", json!({}));
    let question = max.slash("table erase", json!({}));
    ana.press(&ana.slashing("log", json!({})).off_the_record().run(), &question.button("Erase"));
    create(&ana, "Saria");
    max.click(&question, "Erase");
    max.click(&max.slash("table erase", json!({})), "Erase");
    max.slash("table show", json!({}));
    insta::assert_snapshot!(discord.transcript());
    let left = everything(&discord);
    assert!(!left.contains("Aria") && !left.contains("Saria") && left.contains("Ruto"), "{left}");
}

#[test]
fn a_closed_table_gives_its_channels_back() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.user("Max").manages_channels(), player(&discord, "Ana", "Aria"));
    max.slash("table open", json!({"name": "Mardi"}));
    create(&ana, "Ruto");
    let click = max.clicking(&max.slash("table close", json!({})), "Erase");
    discord.at_once([click.clone(), click]);
    assert_eq!(sheet(&ana)["name"], "Aria");
    assert!(!everything(&discord).contains("Ruto"));
}

#[test]
fn the_gm_hears_what_an_erasure_or_a_deletion_sheds() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria"));
    let file = export(&ana, "character");
    max.slash("gm vice", json!({"rank": 1, "player": ana}));
    max.slash("gm curse", json!({"player": ana, "cursed": 3, "mandatory": 5}));
    max.slash("trait add", json!({"name": "Phobie", "player": ana}));
    max.slash("gm damage", json!({"player": ana, "hp": 80}));
    let told = ana.click(&ana.slash("character delete", json!({})), "Delete").follow_up(0);
    assert!(!told.assert_has("GM, this goes too: **Aria** (Dead, Phobie).").is_private());

    // Ranks belong to the seat, and outlast any character.
    import(&discord, &ana, "character", &file);
    ana.slash("undo", json!({}));
    import(&discord, &ana, "character", &file);
    ana.slash("sheet", json!({})).assert_has("Vice **1**").assert_has("cursed value **3**");

    max.slash("gm damage", json!({"player": ana, "hp": 3}));
    let rpg = json!({"name": "Hank", "body": 5, "mind": 5, "dexterity": 5, "charisma": 5, "hp": 4, "max_hp": 9,
        "conditions": [{"state": "maimed", "lasts": "forever"}], "phobias": ["Rats"]});
    let addons = json!({"name": "Mira", "pouvoir": -2, "traits": [{"name": "Poisse", "value": 1, "kind": "calamity"}]});
    for (game, data) in [("rpg", rpg), ("addons", addons)] {
        import(
            &discord,
            &ana,
            "character",
            &json!({"format": file["format"], "version": 1, "game": game, "data": data}),
        );
    }
    max.slash("addons artefact", json!({"name": "Graal", "player": ana}));
    let alone = ana.at(&discord.private_thread(&discord.general(), &[&ana]));
    alone.click(&alone.slash("table forget", json!({})), "Erase").assert_has("this private thread");
    discord.clear_transcript();
    let told = ana.click(&ana.slash("table forget", json!({})), "Erase").follow_up(0);
    for shed in
        ["Vice **1**", "cursed value **3**", "**Aria** (9/12 HP)", "4/9", "Rats", "Poisse", "-2 Pouvoir", "Graal"]
    {
        told.assert_has(shed);
    }
    insta::assert_snapshot!(discord.transcript());
    assert!(!told.is_private() && !everything(&discord).contains(&ana.id.to_string()));
}
