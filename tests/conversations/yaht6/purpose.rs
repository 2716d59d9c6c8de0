//! What items and songs do, buying several and selling, and what an evening brought.

use serde_json::json;

use super::player;
use crate::discord::*;

const CATALOGUE: &str = "type;nom;puissance;pv;effet;durée;cadence;note;prix;boutique;nombre;rachat
potion;Élixir bleu;;;On respire sous l'eau;30 min;+1 / 10 min;Volé au temple;10;Bazar;5;50 %
masque;Masque de vérité;;;On entend les pierres;;;;80;Bazar;;
arme;Dague;16;;;;;;21;Bazar;1;
autre;Chant du temps;;;Le temps ralentit;1h;;;;;;
";

/// Max has imported the catalogue, and Ana has 200 rupees.
fn table(discord: &Discord) -> (User, User, Message) {
    let (max, ana) = (discord.user("Max").french().gm(), player(discord, "Ana", "Aria", "Hylien").french());
    max.click(&max.slash("prep import", json!({"file": discord.file("prepa.csv", CATALOGUE)})), "Confirmer");
    max.slash("rupees earn", json!({"amount": 200, "player": ana}));
    let board = Message::clone(&max.slash("play", json!({})));
    (max, ana, board)
}

fn lowest(discord: &Discord) -> Message {
    discord.messages_in(&discord.general()).remove(0)
}

#[test]
fn an_evening_of_buying_using_and_selling() {
    let discord = Discord::with_bot();
    let (max, ana, board) = table(&discord);
    max.slash("gm damage", json!({"player": ana, "hp": 6}));
    max.slash("item add", json!({"name": "Corde", "player": ana}));
    max.slash("gm start", json!({}));
    let shop = max.slash("shop open", json!({"name": "Bazar"}));

    let counter = ana.select(&shop, 0, &["Élixir"]);
    ana.fill(counter.assert_has("On respire sous l'eau"), "Plusieurs", json!({"quantity": 6})).assert_has("5");
    ana.fill(&counter, "Plusieurs", json!({"quantity": 3})).assert_has("170 rubis");
    for item in ["Dague", "Masque"] {
        ana.click(&ana.select(&shop, 0, &[item]), "Acheter pour");
    }
    let selling = ana.click(&shop, "Vendre");
    assert_eq!(selling.options(0).len(), 3, "a rope has no price");
    ana.select(&selling, 0, &["Dague"]).assert_has("79 rubis");
    ana.click(&ana.select(&shop, 0, &["Dague"]), "Menu");

    let items = ana.tap(&board, &["Fiche", "Objets"]);
    ana.select(items.assert_has("On entend les pierres"), 0, &["Équiper Masque"]);
    ana.click(&board, "Fiche").assert_has("Masque de vérité").assert_has("Puissance **20**").assert_lacks("corps");
    ana.select(&ana.tap(&board, &["Fiche", "Objets"]), 0, &["Utiliser Élixir"]);
    lowest(&discord).assert_has("On respire sous l'eau").assert_has("30");
    board.wait_for("Élixir bleu");
    max.slash("clock", json!({"advance": "1h"})).assert_has("9/12");

    max.slash("song learn", json!({"name": "Chant du temps", "player": ana})).assert_has("Le temps ralentit");
    ana.select(&ana.tap(&board, &["Fiche", "Notes"]), "Jouer", &["Chant du temps"]);
    board.wait_for("Chant du temps");
    ana.slash("undo", json!({}));
    board.wait_until_it_lacks("Chant du temps");

    ana.slash("item remove", json!({"item": "Corde"}));
    let recap = max.slash("gm end", json!({}));
    recap.assert_has("Gains : Masque de vérité · Élixir bleu ×2 · 🎵 Chant du temps");
    recap.assert_has("dépenses : Corde · 💎 ×121");
    assert!(!discord.seen_by(&ana).contains("Volé"));
}

#[test]
fn effects_and_rates_come_back_from_every_export() {
    let discord = Discord::with_bot();
    let (max, ana, board) = table(&discord);
    let ware = max.slash("prep item", json!({"name": "Dague"}));
    max.fill(&ware, "Effet", json!({"lasts": "longtemps"})).assert_has("longtemps");
    max.fill(&ware, "Effet", json!({"effect": "Elle luit", "lasts": "3 tours"})).assert_has("Elle luit");
    max.fill(&max.slash("prep shop", json!({"name": "Bazar"})), "Rachat", json!({"rate": 25}));
    let book = max.slash("prep export", json!({})).files().remove(0);

    let other = discord.user("Zoé").french().at(&discord.guild("Hyrule").general()).gm();
    other.click(&other.slash("prep import", json!({"file": discord.file("prepa.xlsx", &book.bytes)})), "Confirmer");
    let exported = other.slash("table export", json!({})).files()[0].text().replace([' ', '\n'], "");
    for kept in [r#""buyback":25"#, r#""lasts":"3tours""#, r#""tick":"+1/10min""#, r#""mask":null"#] {
        assert!(exported.contains(kept), "{kept} in {exported}");
    }

    ana.fill(&ana.tap(&board, &["Fiche", "Notes"]), "Musique", json!({"name": "Berceuse", "effect": "On dort"}));
    let file = ana.slash("character export", json!({})).files().remove(0);
    let bob = discord.user("Bob").french();
    bob.slash("character import", json!({"file": discord.file("aria.json", &file.bytes)}));
    bob.tap(&board, &["Fiche", "Notes"]).assert_has("On dort");
}

#[test]
fn a_faulty_effect_or_half_a_body_is_named() {
    let discord = Discord::with_bot();
    let max = discord.gm("Max");
    let file = "type,name,power,duration,shop,buyback\nmask,Half,20,,,\nother,Torch,,soon,Stall,150\n";
    let refusal = max.slash("prep import", json!({"file": discord.file("prep.csv", file)}));
    refusal.assert_has("race").assert_has("soon").assert_has("150");
}

#[test]
fn a_secret_item_is_used_in_secret_and_so_is_its_effect() {
    let discord = Discord::with_bot();
    let (max, ana, board) = table(&discord);
    let bob = player(&discord, "Bob", "Ruto", "Zora");
    max.slash("gm start", json!({}));
    max.slash("prep give", json!({"items": "2 Élixir bleu", "player": ana, "secret": true}));
    assert!(ana.slash("item use", json!({"item": "Élixir"})).assert_has("On respire").is_private());
    bob.click(&board, "Actualiser");
    max.slash("gm end", json!({}));
    assert!(!discord.seen_by(&bob).contains("lixir"));
}

#[test]
fn a_gift_betrays_no_item_of_the_same_name() {
    for are_sheets_closed in [false, true] {
        let discord = Discord::with_bot();
        let max = discord.gm("Max");
        let (ana, bob) = (player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Ruto", "Zora"));
        if are_sheets_closed {
            max.click(&max.slash("gm screen", json!({})), "Closed sheets");
        }
        max.slash("item add", json!({"name": "Sword", "power": 77, "player": bob, "secret": !are_sheets_closed}));
        ana.slash("item add", json!({"name": "Sword", "power": 20}));
        let gift = ana.slash("item give", json!({"item": "Sword", "to": bob}));
        gift.assert_has("Power 20");
        if !are_sheets_closed {
            assert!(!gift.is_private());
            ana.click(&ana.slash("sheet", json!({"player": bob})), "Items").assert_has("Power 20");
        }
        ana.slash("log", json!({}));
        let seen = discord.seen_by(&ana);
        assert!(!seen.contains("(2)") && !seen.contains("Power 77"), "{seen}");
        bob.click(&bob.slash("sheet", json!({})), "Items")
            .assert_has("Power 20")
            .assert_has("Power 77")
            .assert_has("(2)");
    }
}
