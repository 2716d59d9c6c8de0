//! Taking actions back.

use super::*;

fn rename(user: &User, to: &str) {
    user.slash("character rename", json!({"to": to}));
}

#[test]
fn players_undo_their_edits_and_the_gm_undoes_loot() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria"));
    discord.restart_with_dice("2,3,4");
    rename(&ana, "Ruto");
    ana.slashing("loot", json!({"dice": 3})).off_the_record().run();
    assert_ne!(sheet(&ana)["rupees"], 0);
    assert!(ana.slash("undo", json!({})).is_private());
    discord.user("Bob").slash("undo", json!({}));
    max.slash("undo", json!({}));
    ana.slash("undo", json!({}));
    assert_eq!((&sheet(&ana)["name"], &sheet(&ana)["rupees"]), (&json!("Aria"), &json!(0)));
    ana.slash("stats", json!({})).assert_has("3 dice").assert_lacks("rupee");
    ana.slash("log", json!({"player": ana}));
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn an_edit_cannot_be_undone_over_what_the_gm_did_since() {
    let discord = Discord::with_dice("2,3,4");
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria"));
    rename(&ana, "Ruto");
    let list = ana.slash("undo", json!({"choose": true}));
    max.slash("loot", json!({"dice": 3, "player": ana}));
    let before = sheet(&ana);
    ana.slash("undo", json!({})).assert_has("A GM must undo this first");
    ana.slash("undo", json!({"choose": true}))
        .assert_has("⛔")
        .assert_has("Ruto")
        .assert_has("A GM must undo this first");
    max.slash("undo", json!({"choose": true})).assert_has("Ruto").assert_has("Undo this first");
    ana.click(&list, "Undo 1").assert_has("has changed since");
    assert_eq!(sheet(&ana), before);
}

#[test]
fn the_card_of_an_undone_action_says_so_and_loses_its_buttons_even_after_a_restart() {
    let discord = Discord::with_dice("6,6");
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria"));
    let check = |hidden| max.slash("gm check", json!({"attributes": "power", "difficulty": "23", "hidden": hidden}));
    let cards = [
        Message::clone(&ana.slash("loot", json!({"dice": 2}))),
        Message::clone(&check(false)),
        check(true).follow_up(0),
    ];
    discord.restart();
    for card in cards.iter().rev() {
        assert!(!card.labels().is_empty());
        max.slash("undo", json!({}));
        assert!(card.wait_for("undid this").labels().is_empty());
    }
    cards[2].assert_lacks("23");
}

#[test]
fn a_double_click_undoes_one_action_and_the_revision_rises() {
    let discord = Discord::with_bot();
    let ana = player(&discord, "Ana", "Aria");
    rename(&ana, "Ruto");
    rename(&ana, "Saria");
    let revision = || discord.execute_sql("SELECT revision FROM records WHERE kind = 'character'")[0][0].clone();
    let before: u32 = revision().parse().unwrap();
    let list = ana.slash("undo", json!({"choose": true}));
    let click = ana.clicking(&list, "Undo 1");
    discord.at_once([click.clone(), click]);
    assert_eq!((sheet(&ana)["name"].clone(), revision()), (json!("Ruto"), (before + 1).to_string()));
}

#[test]
fn it_asks_first_after_a_roll_after_an_hour_and_for_anothers_edit() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria"));
    rename(&ana, "Ruto");
    max.slash("undo", json!({})).assert_has("someone else's");
    discord.execute_sql("UPDATE journal SET at = at - 4000");
    ana.slash("undo", json!({})).assert_has("over an hour");
    rename(&ana, "Saria");
    ana.click(&ana.slash("roll", json!({})), "Accept");
    let list = ana.slash("undo", json!({}));
    list.assert_has("A roll cannot be undone");
    assert_eq!(sheet(&ana)["name"], "Saria");

    let bob = player(&discord, "Bob", "Darunia");
    let own = bob.slash("undo", json!({"choose": true}));
    bob.press(&own, &list.button("Undo 1")).assert_has("Only a GM");
    assert!(!ana.click(&list, "Undo 1").follow_up(0).is_private());
    assert_eq!(sheet(&ana)["name"], "Ruto");
}

#[test]
fn undoing_a_secret_tells_no_player() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    max.slash("npc set", json!({"name": "Odolwa", "power": 37}));
    ana.slash("undo", json!({"choose": true}));
    assert!(max.slash("undo", json!({})).assert_has("Odolwa").is_private());
    ana.slash("log", json!({}));
    assert!(!discord.seen_by(&ana).contains("Odolwa"));
    assert_eq!(export(&max, "table")["records"], json!([]));
}

#[test]
fn a_deleted_character_comes_back_unless_its_name_or_its_room_is_taken() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria"));
    let mut file = export(&ana, "character");
    max.click(&max.slash("character delete", json!({"player": ana})), "Delete");
    let list = max.slash("undo", json!({"choose": true}));
    import(&discord, &ana, "character", &file);
    max.click(&list, "Undo 1").assert_has("taken its name");
    rename(&ana, "Clone");
    for number in 2..=26 {
        file["data"]["name"] = format!("Clone {number}").into();
        assert_eq!(import(&discord, &ana, "character", &file).is_private(), number == 26);
    }
    max.click(&list, "Undo 1").assert_has("limit of 25");
    ana.slash("undo", json!({}));
    max.click(&list, "Undo 1");
    let characters = ana.slash("character list", json!({}));
    ana.click(&characters, "Page 2/2").assert_has("Aria");
}
