//! A roll from start to end, wherever it is typed.

use serde_json::json;

use super::player;
use crate::discord::*;

#[test]
fn a_first_roll_needs_no_set_up() {
    let discord = Discord::with_dice("3,3,1,5,6, 2,2,2, 5,4,2");
    let ana = discord.user("Ana").french();
    ana.slash("help", json!({}));
    let card = ana.slash("roll", json!({}));
    ana.click(&card, 0);
    ana.click(&card, 1);
    ana.click(&card, "Relancer");
    ana.click(&card, 0);
    ana.click(&card, 3);
    ana.click(&card, "Relancer").assert_accepted();
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn the_sheet_gives_the_bases_and_an_override_is_marked() {
    let discord = Discord::with_dice("5,1,2,3,6, 5,5,3,3, 1,2,4,4,5");
    let ana = player(&discord, "Ana", "Aria", "Hylien");
    let card = ana.slash("roll", json!({"attributes": "Dextérité Puissance", "action": "A kick"}));
    ana.click(&card, "5");
    ana.click(&card, "Reroll");
    ana.click(&card, "Accept");
    card.assert_has("24 = 20 + 2 + 2");
    card.assert_has("22 = 16 + 4 + 2");

    let card = ana.slash("roll", json!({"attributes": "pui", "base": "pui=30", "profile": "soul", "rank": 2}));
    card.assert_has("34 = 30 - 4 + 8");
    ana.select(&card, 1, &["Magic"]).assert_has("20 = 12 + 0 + 8");
    ana.click(&card, "Abandon");
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn threads_and_posts_share_their_channels_table_and_a_dm_is_ones_own() {
    let discord = Discord::with_dice("6,6,6,6,5, 1,2,3,4");
    let ana = player(&discord, "Ana", "Aria", "Hylien");
    ana.slash("roll", json!({"attributes": "power"}));
    for place in [discord.thread(&discord.general()), discord.forum_post(), discord.channel("other")] {
        ana.at(&place).slash("roll", json!({})).assert_has("32 = 20 + 8 + 4");
    }
    let alone = ana.at(&discord.dm(&ana));
    alone.slash("gm vice", json!({"rank": 1}));
    let card = alone.slash("roll", json!({}));
    assert_eq!(card.labels()[..5], ["1", "2", "3", "4", "X"]);
    card.assert_lacks("Aria");
}

#[test]
fn only_its_owner_or_a_gm_presses_a_roll() {
    let discord = Discord::with_dice("1,2,4,4,5");
    let (ana, admin, gm) = (discord.user("Ana"), discord.user("Zoé").french().administrator(), discord.gm("Max"));
    let card = ana.slash("roll", json!({}));
    let refusal = admin.click(&card, "Accept");
    assert!(refusal.is_private());
    refusal.assert_has("appartient à **Ana**");
    gm.click(&card, "Accept").assert_accepted();
}

#[test]
fn dice_are_uploaded_once_and_are_text_where_that_fails() {
    let discord = Discord::with_dice("1,2,4,4,5");
    discord.user("Ana").slash("roll", json!({})).assert_has(":die_1: :die_2: :die_4: :die_4: :die_5:");
    discord.restart();
    assert_eq!(discord.emojis().len(), 25);

    let discord = Discord::new();
    discord.refuse_emojis();
    let discord = discord.launch().dice("1,2,4,4,5").start();
    let ana = discord.user("Ana");
    let card = ana.slash("roll", json!({}));
    ana.click(&card, 2).assert_has("`1` `2` `4`🔒 `4` `5`");
    assert_eq!(card.labels()[..5], ["1", "2", "4 🔒", "4", "5"]);
}

#[test]
fn bad_input_is_refused_in_private_and_throws_no_die() {
    let discord = Discord::with_dice("1,2,4,4,5");
    let ana = discord.user("Ana").french();
    for options in
        [json!({"attributes": "force"}), json!({"base": "vingt"}), json!({"base": "-3"}), json!({"item": "*épée*"})]
    {
        assert!(ana.slash("roll", options).is_private());
    }
    assert_eq!(ana.autocomplete("roll", "attributes", "DEX+pui")[0], "Dextérité + Puissance");
    let card = ana.slash("roll", json!({"attributes": "mag", "action": "@everyone **[x](https://a.b)** <@1>"}));
    assert_eq!(card.labels()[..5], ["1", "2", "4", "4", "5"]);
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn a_private_roll_stays_private_until_it_is_revealed() {
    let discord = Discord::with_dice("6,6,6,6,5");
    let (ana, bob, gm) = (player(&discord, "Ana", "Aria", "Hylien"), discord.user("Bob"), discord.gm("Max"));
    let card = ana.slash("roll", json!({"attributes": "pow", "visibility": "private"}));
    assert!(card.is_private() && ana.slash("roll", json!({})).is_private());
    ana.click(&card, "Accept");
    assert!(ana.click(&card, "Show the GM").follow_ups().is_empty());
    gm.click(&gm.slash("gm screen", json!({})), "1. Aria").assert_has("32 = 20 + 8 + 4");
    bob.slash("log", json!({})).assert_lacks("32 = ").assert_lacks("private");
    assert!(!discord.seen_by(&bob).contains("🤫"));

    let reveal = card.button("Reveal");
    ana.press(&card, &reveal).follow_up(0).assert_has("32 = 20 + 8 + 4");
    assert!(ana.press(&card, &reveal).follow_ups().is_empty());
    insta::assert_snapshot!(discord.transcript());
}
