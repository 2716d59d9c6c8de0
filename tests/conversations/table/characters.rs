//! Characters of any game, and their files.

use super::*;

#[test]
fn any_part_of_a_name_finds_the_only_character_that_has_it() {
    let discord = Discord::with_bot();
    let ana = player(&discord, "Ana", "Darunia");
    create(&ana, "Ruto");
    assert!(!ana.slash("character switch", json!({"name": "runi"})).assert_has("Darunia").is_private());
}

#[test]
fn a_player_lists_switches_renames_and_deletes() {
    let discord = Discord::with_bot();
    let ana = discord.user("Ana").french();
    ana.slash("character list", json!({}));
    create(&ana, "Zélie d’Ordon");
    create(&ana, "**Ruto**");
    let list = ana.slash("character list", json!({}));
    ana.select(&list, 0, &["Zélie d’Ordon"]);
    ana.slash("character switch", json!({"name": "ZELIE D'ORDON"}));
    ana.slash("character switch", json!({"name": "ruto"}));
    ana.slash("character switch", json!({"name": "Link"}));
    ana.slash("character rename", json!({"to": "zélie d'ordon"}));
    ana.slash("character rename", json!({"to": "Ruto"}));
    ana.click(&ana.slash("character delete", json!({})), "Ne rien faire");
    ana.click(&ana.slash("character delete", json!({})), "Supprimer");
    assert_eq!(sheet(&ana)["name"], "Zélie d’Ordon");
    ana.slash("undo", json!({}));
    assert_eq!(sheet(&ana)["name"], "Ruto");
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn only_a_gm_acts_for_someone_else() {
    let discord = Discord::with_bot();
    let (max, ana, bob) = (discord.gm("Max"), player(&discord, "Ana", "Aria"), player(&discord, "Bob", "Darunia"));
    let file = discord.file("aria.json", export(&ana, "character").to_string());
    for (command, mut options) in [
        ("list", json!({})),
        ("switch", json!({"name": "Aria"})),
        ("rename", json!({"to": "Ruto"})),
        ("delete", json!({})),
        ("export", json!({})),
        ("import", json!({"file": file})),
    ] {
        options["player"] = json!(ana);
        bob.slash(&format!("character {command}"), options.clone()).assert_has("Only a GM");
        max.slash(&format!("character {command}"), options).assert_lacks("Only a GM");
    }
    let suggested =
        |user: &User| user.completing("character switch", "name", "", json!({"player": ana})).run().suggestions();
    assert_eq!((suggested(&max).len(), suggested(&bob)[0].0.as_str()), (2, "Darunia"));

    let anas = ana.slash("character delete", json!({})).button("Delete");
    bob.press(&bob.slash("character delete", json!({})), &anas).assert_has("belongs to");
    assert_eq!(sheet(&ana)["name"], "Aria");
}

#[test]
fn a_deletion_asks_again_if_the_sheet_changed_and_acts_once() {
    let discord = Discord::with_bot();
    let ana = player(&discord, "Ana", "Aria");
    let question = ana.slash("character delete", json!({}));
    ana.slash("character rename", json!({"to": "Ruto"}));
    ana.click(&question, "Delete").assert_has("has changed");
    let click = ana.clicking(&question, "Delete");
    let told: usize = discord.at_once([click.clone(), click]).iter().map(|reply| reply.follow_ups().len()).sum();
    assert_eq!(told, 1);
}

#[test]
fn an_open_roll_survives_its_character_being_replaced_or_deleted() {
    let discord = Discord::with_dice("1,2,4,4,5");
    let ana = player(&discord, "Ana", "Aria");
    let card = ana.slash("roll", json!({"attributes": "power"}));
    let mut file = export(&ana, "character");
    file["data"]["rupees"] = 5.into();
    import(&discord, &ana, "character", &file);
    assert!(ana.click(&card, "1").is_update());
    ana.click(&ana.slash("character delete", json!({})), "Delete");
    assert!(ana.click(&card, "Accept").is_update());
    card.assert_has("Aria");
}

#[test]
fn replacing_a_sheet_is_announced_and_the_gm_can_undo_it() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria"));
    let mut file = export(&ana, "character");
    let before = file["data"].clone();
    import(&discord, &ana, "character", &file).assert_has("nothing has changed");
    file["data"]["rupees"] = 999.into();
    assert!(!import(&discord, &ana, "character", &file).assert_has("Fields changed: rupees.").is_private());
    assert_eq!(sheet(&ana), file["data"]);
    max.click(&max.slash("undo", json!({})), "Undo 1");
    assert_eq!(sheet(&ana), before);
}

#[test]
fn a_file_resaved_on_windows_gives_the_same_character() {
    let discord = Discord::with_bot();
    let file = export(&player(&discord, "Ana", "Zélie d’Ordon"), "character");
    let text = serde_json::to_string_pretty(&file).unwrap().replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes(), &utf16, &encoding_rs::WINDOWS_1252.encode(&text).0] {
        let bob = discord.user("Bob");
        bob.slash("character import", json!({"file": discord.file("zelie.txt", bytes)}));
        assert_eq!(export(&bob, "character"), file);
    }
}

#[test]
fn a_file_that_is_not_unicode_is_imported_with_a_word_on_how_it_was_read() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Éloïse"));
    ana.slash("note add", json!({"text": "caf~"}));
    for (what, field) in [("character", "rupees"), ("table", "language")] {
        let text = export(if what == "table" { &max } else { &ana }, what).to_string();
        let send = |text: &str, stray: u8| {
            let bytes: Vec<u8> = text.bytes().map(|byte| if byte == b'~' { stray } else { byte }).collect();
            max.slash(&format!("{what} import"), json!({"file": discord.file("file.json", bytes)}))
        };
        send(&text, b'e').assert_lacks("Unicode");
        send(&text, 0xe9).assert_has("I read it as windows-1252").assert_lacks("Nothing was imported");
        send(&text.replace(field, "x"), 0xe9)
            .assert_has("I read it as windows-1252")
            .assert_has("Nothing was imported");
    }
}

#[test]
fn a_bad_file_changes_nothing_and_is_explained_in_french() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria").french());
    let file = export(&ana, "character");
    for (pointer, value) in [
        ("/data/rupees", json!("douze")),
        ("/data/virtue", json!("force")),
        ("/data/hearts", json!({"hp": 3})),
        ("/data/name", json!("x".repeat(65))),
        ("/version", json!(7)),
    ] {
        let mut edited = file.clone();
        *edited.pointer_mut(pointer).unwrap() = value;
        import(&discord, &ana, "character", &edited);
    }
    import(&discord, &ana, "character", &export(&max, "table"));
    for bytes in [b"{\n\"game\": \"yaht6\"\n\"data\": 1}".to_vec(), b"\x89PNG".to_vec(), vec![b' '; (1 << 20) + 1]] {
        ana.slash("character import", json!({"file": discord.file("aria.json", bytes)}));
    }
    assert_eq!(export(&ana, "character"), file);
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn only_a_gm_imports_a_file_that_grants_life() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria"));
    let alive = export(&ana, "character");
    let attach = |file: &serde_json::Value| discord.file("aria.json", file.to_string());
    let refused = |user: &User, field: &str, value| {
        let mut file = alive.clone();
        file["data"][field] = value;
        user.slash("character import", json!({"file": attach(&file)})).assert_has("that is for a GM");
    };
    refused(&ana, "lives", json!(99));
    refused(&discord.user("Bob"), "life", json!("ghost"));
    max.slash("gm damage", json!({"player": ana, "hp": 80}));
    refused(&ana, "life", json!("alive"));
    max.slash("character import", json!({"file": attach(&alive), "player": ana}));
    assert_eq!(export(&ana, "character"), alive);
}

#[test]
fn characters_of_two_games_share_one_list_and_one_set_of_names() {
    let discord = Discord::with_bot();
    let ana = player(&discord, "Ana", "Aria");
    ana.slash("addons create", json!({"name": "Bill"}));
    ana.slash("character rename", json!({"to": "Billie"}));
    ana.slash("character list", json!({})).assert_has("**Billie** · Addons").assert_has("Aria · Yaht-6");
    let mut file = export(&ana, "character");
    let bob = discord.user("Bob");
    import(&discord, &bob, "character", &file);
    bob.slash("sheet", json!({})).assert_has("Billie");
    assert_eq!(export(&bob, "character"), file);
    file["data"]["name"] = "ARIA".into();
    import(&discord, &ana, "character", &file).assert_has("another game");
}

#[test]
fn an_old_file_does_not_heal_behind_the_gms_back() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria"));
    let unhurt = export(&ana, "character");
    max.slash("gm damage", json!({"player": ana, "hp": 3}));
    ana.slash("undo", json!({}));
    assert_eq!(sheet(&ana)["hearts"]["hp"], 9);
    assert!(!import(&discord, &ana, "character", &unhurt).assert_has("Fields changed: hearts.").is_private());
    max.click(&max.slash("undo", json!({})), "Undo 1");
    assert_eq!(sheet(&ana)["hearts"]["hp"], 9);
    max.slash("undo", json!({}));
    assert_eq!(sheet(&ana)["hearts"]["hp"], 12);
}

#[test]
fn the_manuals_example_is_a_valid_file() {
    let example = include_str!("../../../docs/files.md").split("```json").nth(1).unwrap().split("```").next().unwrap();
    let discord = Discord::with_bot();
    let ana = discord.user("Ana");
    import(&discord, &ana, "character", &serde_json::from_str(example).unwrap());
    ana.slash("sheet", json!({})).assert_has("Aria").assert_has("9/12");
}
