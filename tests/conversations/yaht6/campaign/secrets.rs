//! What one player and the GMs know, and closed sheets.

use serde_json::{Value, json};

use super::{items, table};
use crate::{discord::*, secrecy::has_word};

/// All that this player can get at, about that one: by every command that reads, and by every control that follows.
pub fn snoop(discord: &Discord, nosy: &User, other: &User) -> String {
    let mut messages = discord.messages_in(&discord.general());
    let about = |more: Value| {
        let mut options = json!({"player": other});
        options.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        options
    };
    for (command, options) in [
        ("sheet", about(json!({}))),
        ("log", about(json!({}))),
        ("log", json!({})),
        ("stats", about(json!({}))),
        ("odds", about(json!({"attributes": "pow"}))),
        ("bag show", about(json!({}))),
        ("character list", about(json!({}))),
        ("character export", about(json!({}))),
        ("character export", json!({})),
        ("table export", json!({})),
        ("prep export", json!({})),
        ("note show", json!({"notebook": "gm's notebook"})),
        ("chronicle", json!({"download": true})),
        ("play", json!({})),
    ] {
        messages.push(Message::clone(&nosy.slash(command, options)));
    }
    for (command, option) in [
        ("item add", "name"),
        ("item use", "item"),
        ("item equip", "item"),
        ("note remove", "note"),
        ("song forget", "song"),
        ("trait remove", "name"),
        ("character reveal", "secret"),
        ("bag take", "item"),
        ("prep give", "items"),
    ] {
        nosy.completing(command, option, "", about(json!({}))).run();
    }
    assert!(nosy.crawl(other).from(messages).run() > 80);
    discord.seen_by(nosy)
}

fn picture(reader: &User, player: &User) -> Vec<u8> {
    reader.slash("sheet", json!({"player": player})).files()[0].bytes.to_vec()
}

#[test]
fn an_item_a_note_a_gift_and_damage_are_secret_by_command_and_by_touch() {
    let discord = Discord::with_dice("3,3,4,4,5");
    let (max, ana, bob, board) = table(&discord);
    let before = picture(&bob, &ana);
    let ((), cost) = discord.cost_of(|| {
        ana.slash("item add", json!({"name": "Dagger", "power": 16, "equip": true, "secret": true}))
            .assert_has("not told");
        ana.slash("note add", json!({"text": "I work for Majora", "secret": true}));
        max.slash("gm damage", json!({"player": ana, "hp": 1, "secret": true})).assert_has("11/12");
        let gifts = max.click(&max.select(&max.tap(&board, &["GM", "Give"]), 0, &["Aria"]), "In secret");
        max.fill(&gifts, "Rupees", json!({"amount": 677})).assert_has("777");
        max.select(&gifts, "catalogue", &["Fairy"]);
        max.tap(&max.select(&max.tap(&board, &["GM", "Health"]), 0, &["Aria"]), &["In secret", "-2"]);
        ana.fill(&ana.tap(&board, &["Sheet", "Notes", "In secret"]), "Write", json!({"text": "Traitor"}))
            .assert_has("Traitor 🤫");
        // What touches a secret is one.
        ana.select(&ana.tap(&board, &["Sheet", "Items"]), 0, &["Dagger"]);
        ana.slash("item equip", json!({"item": "Dagger"}));
        ana.slash("note remove", json!({"note": "Traitor"}));
        ana.slash("character edit", json!({"hp": 8}));
    });
    assert_eq!((cost.public_messages, picture(&bob, &ana) == before), (0, true));
    ana.slash("log", json!({})).assert_has("777");
    max.click(&board, "GM").assert_has("🤫 5");
    max.click(&max.slash("sheet", json!({"player": ana})), "Secrets").assert_has("Majora");

    // The table follows what it sees, from the figures that it knows.
    ana.slash("rupees spend", json!({"amount": 30})).assert_has("Purse: **70**");
    max.slash("gm damage", json!({"player": ana, "hp": 2})).assert_has("10/12");
    ana.slash("sheet", json!({"share": true})).assert_has("10/12");
    ana.slash("sheet", json!({})).assert_has("6/12").assert_has("747");
    ana.click(&max.slash("gm check", json!({"attributes": "pow", "difficulty": "20", "player": ana})), "Roll");
    let seen = discord.seen_by(&bob);
    assert!(
        ["Dagger", "Majora", "Traitor", "777", "747", "Fairy", "6/12", "11/12"]
            .iter()
            .all(|secret| !seen.contains(secret)),
        "{seen}"
    );

    let secrets = ana.tap(&board, &["Sheet", "Secrets"]);
    ana.select(&secrets, 0, &["Dagger"]).follow_up(0).assert_has("Dagger");
    bob.click(&bob.slash("sheet", json!({"player": ana})), "Items").assert_has("Dagger").assert_lacks("Fairy");
    ana.slash("character reveal", json!({})).assert_has("747").assert_has("Majora");
    assert_eq!(picture(&bob, &ana), picture(&ana, &ana));
    ana.slash("undo", json!({}));
    bob.slash("sheet", json!({"player": ana})).assert_has("10/12");
}

#[test]
fn a_secret_gift_is_known_to_its_two_players_and_tells_neither_the_others_purse() {
    let discord = Discord::with_bot();
    let (max, ana, bob, _) = table(&discord);
    let eve = crate::yaht6::player(&discord, "Eve", "Saria", "Kokiri");
    max.slash("rupees earn", json!({"amount": 555, "player": bob, "secret": true}));
    ana.slash("rupees give", json!({"amount": 11, "to": bob, "secret": true}));
    ana.slash("item add", json!({"name": "Letter", "secret": true}));
    assert!(ana.slash("item give", json!({"item": "Letter", "to": bob})).is_private());
    bob.slash("log", json!({})).assert_has("slips 11 rupees").assert_has("Letter");
    bob.click(&ana.slash("bag share", json!({"with": bob})), "Share");
    assert!(bob.slash("bag put", json!({"item": "Letter"})).is_private());
    ana.slash("bag show", json!({})).assert_has("Letter");
    eve.slash("bag show", json!({"player": ana}));
    eve.slash("log", json!({}));
    assert!(!discord.seen_by(&eve).contains("Letter") && !discord.seen_by(&eve).contains("slips"));
    assert!(!discord.seen_by(&ana).contains("666"));
}

#[test]
fn a_private_thread_is_secret_unless_told_otherwise_and_its_secrets_travel() {
    let discord = Discord::with_bot();
    let (max, ana, bob, _) = table(&discord);
    let thread = discord.private_thread(&discord.general(), &[&max, &ana]);
    let (gm, aside) = (max.at(&thread), ana.at(&thread));
    assert!(!aside.slash("item add", json!({"name": "Letter"})).is_private());
    aside.slash("item add", json!({"name": "Rope", "secret": false}));
    aside.slash("song learn", json!({"name": "Requiem"}));
    aside.slash("trait add", json!({"name": "Prescience"}));
    aside.slash("trait use", json!({"name": "Prescience"}));
    gm.slash("gm damage", json!({"player": ana, "hp": 5})).assert_has("7/12");
    gm.slash("gm start", json!({}));

    let file = max.slash("table export", json!({})).files().remove(0);
    max.click(&max.slash("table import", json!({"file": discord.file("t.json", &file.bytes[..])})), "Replace");
    let sheet = bob.slash("sheet", json!({"player": ana}));
    bob.click(sheet.assert_has("12/12"), "Items").assert_has("Rope").assert_lacks("Letter");
    bob.click(&sheet, "Perks").assert_lacks("Prescience");
    bob.click(&sheet, "Notes").assert_lacks("Requiem");
    items(&ana).assert_has("**Letter** 🤫");
    gm.slash("gm damage", json!({"player": ana, "hp": 7}));
    bob.click(&sheet, "Summary").assert_has("Dead");
}

#[test]
fn closed_sheets_show_a_player_no_figure_but_their_own() {
    let discord = Discord::with_dice("2,2");
    let (max, ana, bob, board) = table(&discord);
    max.tap(&board, &["GM", "Closed sheets"]).follow_up(0).assert_has("closed");
    max.slash("gm start", json!({}));
    assert!(ana.slash("rupees earn", json!({"amount": 677})).assert_has("777").is_private());
    ana.slash("item add", json!({"name": "Kukri", "power": 16, "equip": true}));
    ana.slash("character edit", json!({"hearts": 7}));
    max.slash("gm damage", json!({"player": ana, "hp": 5})).assert_has("5 HP");
    max.slash("gm heal", json!({"player": ana, "hp": 2}));
    ana.slash("loot", json!({"dice": 2})).assert_has("10 rupees");
    bob.slash("rupees give", json!({"amount": 1, "to": ana}));
    max.slash("gm check", json!({"attributes": "pow", "difficulty": "20", "player": ana}));
    max.slash("gm end", json!({}));
    bob.slash("sheet", json!({})).assert_has("99 rupees");
    let seen = snoop(&discord, &bob, &ana);
    assert!(["777", "787", "788", "/28", "Kukri"].iter().all(|figure| !has_word(&seen, figure)), "{seen}");

    max.slash("table sheets", json!({"closed": false}));
    bob.slash("sheet", json!({"player": ana})).assert_has("25/28");
}

#[test]
fn healing_and_a_second_copy_tell_no_secret_figure() {
    let discord = Discord::with_bot();
    let (max, ana, bob, _) = table(&discord);
    bob.slash("item add", json!({"name": "Elixir", "hp": 40, "quantity": 3}));
    let drink = || bob.slash("item use", json!({"item": "Elixir", "on": ana}));
    max.slash("gm damage", json!({"player": ana, "hp": 5, "secret": true}));
    drink().assert_has("is healed").assert_lacks("5 HP");
    max.slash("gm damage", json!({"player": ana, "hp": 5, "secret": true}));
    max.slash("gm damage", json!({"player": ana, "hp": 2}));
    max.slash("gm heal", json!({"player": ana, "hp": 9})).assert_has("recovers 2 HP");

    ana.slash("item add", json!({"name": "Ring", "kind": "weapon", "power": 10})).assert_has("10");
    let aside = ana.at(&discord.private_thread(&discord.general(), &[&ana]));
    aside.slash("item edit", json!({"item": "Ring", "power": 77}));
    assert!(ana.slash("item add", json!({"name": "Ring"})).is_private());
    aside.slash("note add", json!({"text": "A clue", "notebook": "table"})).assert_has("The whole table can see this");

    max.slash("table sheets", json!({"closed": true}));
    max.slash("gm damage", json!({"player": ana, "hp": 7}));
    // The same words, whether or not there was anything to heal.
    for _ in 0..2 {
        drink().assert_has("is healed: 🔒").assert_lacks("7");
    }
}

#[test]
fn a_closed_sheet_is_created_filled_and_used_out_of_the_tables_sight() {
    let discord = Discord::with_dice(&["2"; 60].join(","));
    let (max, ana, bob, board) = table(&discord);
    max.slash("table sheets", json!({"closed": true}));
    let guide = ana.fill(
        &ana.select(&ana.select(&ana.click(&board, "Sheet"), "Switch", &["New"]), 0, &["Goron"]),
        "Wisdom",
        json!({"name": "Daru"}),
    );
    guide.follow_up(0).assert_has("creates **Daru**");
    ana.select(&guide, "Perks ★★", &["Viva la vida"]);
    ana.tap(&guide, &["Next step", "Next step"]);
    let asked = ana.select(&guide, "Perks ★", &["Acrobate"]).follow_up(0);
    assert_eq!(max.select(&max.click(&asked, "Answer"), 0, &["Phobie"]).follow_up(0).pings(), ["@Ana"]);
    ana.tap(&guide, &["Refresh", "Skip to the end"]).assert_has("250 rupees");

    ana.slash("item add", json!({"name": "Ocarina"}));
    ana.slash("item use", json!({"item": "Ocarina"}));
    ana.slash("item add", json!({"name": "Milk", "kind": "potion", "hp": 4, "quantity": 88}));
    bob.slash("character edit", json!({"hp": 1}));
    ana.slash("item use", json!({"item": "Milk", "on": bob}));
    bob.slash("log", json!({})).assert_has("uses **Milk** on **Ruto**");
    ana.slash("sheet", json!({"share": true}));
    max.click(&board, "GM").assert_has("Milk");
    let seen = snoop(&discord, &bob, &ana);
    assert!(seen.contains("**Ana** made a change to a closed sheet"));
    for secret in ["Daru** (Goron", "takes Viva", "takes Acrobate", "purse of", "24/24", "Ocarina", "87 left"] {
        assert!(!seen.contains(secret), "{secret}");
    }
}

#[test]
fn a_secret_item_stays_one_when_it_is_used_or_comes_out_of_a_bag() {
    let discord = Discord::with_bot();
    let (_, ana, bob, _) = table(&discord);
    let eve = crate::yaht6::player(&discord, "Eve", "Saria", "Kokiri");
    bob.click(&ana.slash("bag share", json!({"with": bob})), "Share");
    ana.slash("item add", json!({"name": "Picklock", "quantity": 3, "secret": true}));
    ana.slash("item use", json!({"item": "Picklock"}));
    ana.slash("bag put", json!({"item": "Picklock", "quantity": 2}));
    bob.slash("item use", json!({"item": "Picklock"}));
    bob.slash("bag take", json!({"item": "Picklock"}));
    ana.slash("bag leave", json!({}));
    items(&bob).assert_has("**Picklock ×2** 🤫");
    eve.click(&eve.slash("sheet", json!({"player": bob})), "Items");
    eve.slash("log", json!({}));
    assert!(!discord.seen_by(&eve).contains("Picklock"));
}
