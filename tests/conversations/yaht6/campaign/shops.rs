//! The catalogue, handing it out, and selling it.

use serde_json::json;

use super::{items, prepare, send, table};
use crate::discord::*;

const WARES: &str = "type,name,power,hp,price,shop,count
weapon,Hookshot,16,,60,Bazaar,1
potion,Milk,,4,10,Bazaar,
other,Map,,,,Bazaar,
other,Moon tear,,,,,
";

#[test]
fn six_items_are_handed_out_in_four_taps_and_one_message() {
    let discord = Discord::with_bot();
    let (max, ana, bob, board) = table(&discord);
    prepare(&discord, &max, WARES);
    let kit = ["Hookshot", "Milk", "Iron sword", "Leather armour", "Fairy", "Goron mask"];
    let (news, cost) = discord.cost_of(|| {
        let panel = max.select(&max.tap(&board, &["GM", "Give"]), 0, &["Aria"]);
        max.select(&panel, "catalogue", &kit).follow_up(0)
    });
    cost.assert_within(0, 4, 1);
    assert!(kit.iter().all(|item| news.text().contains(item) && items(&ana).text().contains(item)));
    items(&ana).assert_has("**Leather armour** (Power 30)");
    max.slash("undo", json!({}));
    items(&ana).assert_has("Nothing here yet");
    max.slash("prep give", json!({"items": "3 milk et hook", "player": bob}))
        .assert_has("Milk ×3")
        .assert_has("Hookshot");
    max.slash("prep give", json!({"items": "Milk, Bomb", "player": bob})).assert_has("no item “Bomb”");
}

#[test]
fn the_catalogue_is_suggested_as_far_as_each_may_know_it_and_so_are_the_scales() {
    let discord = Discord::with_bot();
    let (max, ana, bob, _) = table(&discord);
    prepare(&discord, &max, WARES);
    assert_eq!(max.autocomplete("item add", "name", "hook"), ["Hookshot"]);
    assert_eq!(
        (ana.autocomplete("item add", "name", "hook").len(), ana.autocomplete("item add", "name", "iron").len()),
        (0, 1)
    );
    max.slash("item add", json!({"name": "hookshot", "player": bob})).assert_has("**Hookshot** (Power 16)");
    assert_eq!(ana.autocomplete("item add", "name", "hook"), ["Hookshot"]);
    ana.slash("item add", json!({"name": "Hookshot"})).assert_has("Power 16");

    assert_eq!(ana.autocomplete("item add", "power", "3"), ["3", "30 · boiled leather, an iron blade"]);
    let steps = max.completing("gm check", "difficulty", "20", json!({"attributes": "pow"})).run().suggestions();
    assert_eq!(steps, [("20 · shoulder a door open".to_owned(), "20".to_owned())]);
    max.slash("gm check", json!({"attributes": "pow", "difficulty": steps[0].0})).assert_has("difficulty **20**");
}

#[test]
fn a_purchase_takes_two_taps_and_the_last_one_has_one_buyer() {
    let discord = Discord::with_bot();
    let (max, ana, bob, board) = table(&discord);
    prepare(&discord, &max, WARES);
    let shop = max.select(&max.tap(&board, &["GM", "Prep"]), "Open a shop", &["Bazaar"]).follow_up(0);
    let (counter, cost) = discord.cost_of(|| ana.click(&ana.select(&shop, 0, &["Milk"]), "Buy for 10"));
    cost.assert_within(0, 2, 1);
    let more = ana.clicking(&counter, "Buy");
    assert_eq!(discord.cost_of(|| discord.at_once([more.clone(), more])).1.public_messages, 0);
    items(&ana).assert_has("Milk ×2");

    let counters = [&ana, &bob].map(|user| user.select(&shop, 0, &["Hookshot"]));
    discord.restart();
    let replies = discord.at_once([ana.clicking(&counters[0], "Buy"), bob.clicking(&counters[1], "Buy")]);
    replies[1].assert_has("sold out");
    shop.wait_for("sold out");
    max.click(&board, "Refresh").assert_has("💎 20").assert_has("💎 100").assert_has("Bazaar");
    ana.slash("undo", json!({}));
    bob.slash("shop buy", json!({"item": "hook"})).assert_has("Purse: **40**");
    bob.slash("shop buy", json!({"item": "milk", "quantity": 5})).assert_has("40 rupees");
}

#[test]
fn a_haggled_price_lasts_until_the_shop_closes_and_nobody_pays_one_that_they_did_not_see() {
    let discord = Discord::with_bot();
    let (max, ana, _, _) = table(&discord);
    prepare(&discord, &max, WARES);
    let shop = max.slash("shop open", json!({"name": "baz"}));
    ana.select(&shop, 0, &["Map"]).assert_has("no price yet");
    let counter = ana.select(&shop, 0, &["Hookshot"]);
    max.fill(&max.select(&shop, 0, &["Hookshot"]), "Change the price", json!({"price": 75}))
        .follow_up(0)
        .assert_has("75");
    shop.wait_for("💎 75");
    ana.click(&counter, "Buy for 60").assert_has("nothing was done");
    ana.slash("shop price", json!({"item": "Hookshot", "price": 1})).assert_has("Only this table's GM");
    ana.click(&shop, "Close").assert_has("Only this table's GM");
    max.slash("shop close", json!({}));
    ana.click(&counter, "Buy for 75").assert_has("closed");
    shop.wait_for("closed");
    max.slash("shop open", json!({"name": "Bazaar"})).assert_has("💎 60");
}

#[test]
fn everything_is_prepared_by_touch_and_names_follow_a_rename() {
    let discord = Discord::with_bot();
    let (max, _, _, board) = table(&discord);
    let drawer = |name| max.tap(&board, &["GM", "Prep", name]);
    let item = drawer("Items");
    max.fill(&item, "Shield", json!({"name": "Lid", "power": 5, "hearts": 1, "price": 3})).assert_has("4/4");
    max.select(&item, 0, &["Power 20"]).assert_has("Power 20");
    let shop = max.fill(&drawer("Shops"), "New", json!({"name": "Stall"}));
    max.select(&shop, "Add from", &["Lid", "Fairy"]).assert_has("price to be agreed");
    max.fill(&shop, "Price or stock", json!({"item": "Fairy", "price": 50, "stock": 2})).assert_has("💎 50 · 2 left");
    max.fill(&shop, "Price or stock", json!({"item": "Fairy", "price": 40})).assert_has("💎 40 · 2 left");
    max.fill(&shop, "Price or stock", json!({"item": "Fairy", "price": 30, "reset": true}))
        .assert_has("💎 30")
        .assert_lacks("left");
    max.fill(&drawer("Items"), "Mask", json!({"name": "Stone face", "race": "Goron"})).assert_has("Power 30");
    max.fill(&item, "Edit", json!({"name": "Pot lid"})).assert_has("💎 3").assert_has("Power 20");
    max.select(&shop, "Take off", &["Lid"]).assert_has("nothing was done").assert_has("Pot lid");
    max.select(&shop, "Take off", &["Fairy"]).assert_lacks("Fairy");

    let npc = max.fill(&drawer("NPCs"), "New", json!({"name": "Keese"}));
    let encounters = drawer("Encounters");
    max.fill(&encounters, "New", json!({"name": "Cave", "foes": "2 Bats"})).assert_has("Bats");
    max.fill(&encounters, "New", json!({"name": "Cave", "foes": "2 keese"})).assert_has("Keese ×2");
    max.fill(&npc, "Edit", json!({"name": "Bat"}));
    max.slash("scene start", json!({"encounter": "cav"})).assert_has("Bat 2");
    max.slash("prep delete", json!({"among": "items", "name": "pot lid"}));
    max.slash("shop open", json!({"name": "Stall"})).assert_has("nothing to sell");
}

#[test]
fn a_shops_card_follows_a_price_an_undo_and_the_end_of_the_evening() {
    let discord = Discord::with_bot();
    let (max, ana, ..) = table(&discord);
    prepare(&discord, &max, "type,name,price,shop,count\nother,Lamp,1,Bazaar,1\nother,Rope,2,Bazaar,");
    max.slash("gm start", json!({}));
    let card = max.slash("shop open", json!({"name": "Bazaar"}));
    max.slash("shop price", json!({"item": "Lamp", "price": 50}));
    card.wait_for("50");
    ana.slash("shop buy", json!({"item": "Lamp"}));
    card.wait_for("sold out");
    let again = send(&discord, &max, "prep.csv", "type,name,shop,count\nother,Lamp,Bazaar,1");
    again.assert_has("Taken out (1):** Rope").assert_has("Stock replaced (1):** Lamp");
    send(&discord, &max, "prep.csv", "type,name,count\nnpc,Gibdo,4").assert_has("A count goes with an encounter");
    ana.slash("undo", json!({}));
    card.wait_until_it_lacks("sold out");
    max.slash("gm end", json!({}));
    card.wait_for("closed");
}
