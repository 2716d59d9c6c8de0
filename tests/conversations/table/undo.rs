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
    let undo = list.button("Undo 1");
    import(&discord, &ana, "character", &file);
    max.press(&list, &undo).assert_has("taken its name");
    rename(&ana, "Clone");
    for number in 2..=26 {
        file["data"]["name"] = format!("Clone {number}").into();
        assert_eq!(import(&discord, &ana, "character", &file).is_private(), number == 26);
    }
    max.press(&list, &undo).assert_has("limit of 25");
    ana.slash("undo", json!({}));
    max.press(&list, &undo);
    let characters = ana.slash("character list", json!({}));
    ana.click(&characters, "Page 2/2").assert_has("Aria");
}

#[test]
fn an_upgrade_drops_old_undo_data_and_keeps_every_entry() {
    let discord = Discord::with_bot();
    discord.terminate();
    std::fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v2/yaht6.db"), discord.database_path()).unwrap();
    discord.execute_sql(
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 300)
         INSERT INTO journal (table_id, action, at, actor, audience, phrase, undo, undone, changes)
         SELECT table_id, n, at, 7, audience, phrase, undo, n > 290, changes
         FROM copies, (SELECT * FROM journal WHERE undo IS NOT NULL LIMIT 1) ORDER BY n",
    );
    let entries = || discord.execute_sql("SELECT id, phrase, undone, card FROM journal ORDER BY id");
    let before = entries();
    discord.launch().start();
    assert_eq!(entries(), before);
    let kept = "SELECT count(*), min(action), max(action) FROM journal WHERE actor = 7 AND changes IS NOT NULL";
    assert_eq!(discord.execute_sql(kept), [["100", "191", "290"]]);
}

#[test]
fn undoing_a_press_redraws_the_card_that_was_pressed() {
    let discord = Discord::with_dice("6");
    let (max, ana, bob) = (discord.gm("Max"), player(&discord, "Ana", "Aria"), player(&discord, "Bob", "Ruto"));
    max.slash("gm damage", json!({"player": bob, "hp": 4}));
    let loot = ana.slash("loot", json!({"dice": 1}));
    bob.click(&loot, "Take").assert_has("Ruto");
    max.slash("undo", json!({}));
    bob.click(loot.wait_until_it_lacks("Ruto"), "Take").assert_has("12/12");

    let offer = ana.slash("bag share", json!({"with": bob}));
    let text = offer.text();
    bob.click(&offer, "Share");
    bob.slash("undo", json!({}));
    bob.click(offer.wait_for(&text), "Share");
}

#[test]
fn the_list_shows_each_outcome_and_tells_like_rows_apart() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria"));
    max.slash("npc set", json!({"name": "Lobo", "hearts": 2}));
    max.slash("gm damage", json!({"npc": "Lobo", "hp": 3}));
    max.slash("gm damage", json!({"player": ana, "hp": 99}));
    for amount in 1..=5 {
        ana.slash("rupees earn", json!({"amount": amount}));
    }
    for _ in 0..2 {
        max.slash("gm check", json!({"attributes": "dex", "difficulty": "20"}));
    }
    let list = max.slash("undo", json!({"choose": true}));
    list.assert_has("**Aria** dies").assert_has("5/8").assert_has("no. 2 of 2, by Max").assert_has("no. 1 of 2");
}

#[test]
fn undo_data_is_kept_for_each_persons_latest_actions_that_stand() {
    let discord = Discord::with_bot();
    let (ana, bob) = (player(&discord, "Ana", "Aria"), player(&discord, "Bob", "Ruto"));
    rename(&bob, "Saria");
    (0..105).for_each(|_| drop(ana.slash("rupees earn", json!({"amount": 1}))));
    let kept = || discord.count("SELECT count(changes) FROM journal");
    assert_eq!((kept(), discord.count("SELECT count(*) FROM journal")), (100 + 2, 106 + 2));
    bob.slash("undo", json!({})).assert_has("Saria");
    assert_eq!(kept(), 101);
}

#[test]
fn a_card_with_no_button_says_that_it_was_undone_too() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria"));
    let blow = max.slash("gm damage", json!({"player": ana, "hp": 4}));
    max.slash("undo", json!({}));
    blow.wait_for("undid this");
}
