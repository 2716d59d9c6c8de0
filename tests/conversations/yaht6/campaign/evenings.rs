//! Evenings in French, prepared in a spreadsheet, with a party that splits up.

use serde_json::json;

use super::{secrets::snoop, send, spreadsheets::books::xlsx};
use crate::{discord::*, secrecy::has_word, yaht6::player};

const PREPARATION: &str = "Carnaval, soirées 1 et 2;;;\r
\r
Type;Nom;PUI;Cœurs;Feu;Butin;Laisse;Rencontre;PV;Prix;Boutique;Nombre;Note\r
PNJ;Stalfos;25;2,5;200 %;;;Le temple;;;;3;\r
PNJ;Odolwa;20;1;;;Clé du temple;Le temple;;;;;Craint les fleurs\r
PNJ;Sakon;26;3;;;;L'embuscade;;;;;\r
Arme;Épée Kokiri;30;;;;;;;60;Le bazar;1;\r
Potion;Lait Romani;;;;;;;8;20;Le bazar;;\r
Autre;Larme de lune;;;;;;;;;;;\r
";

#[test]
fn two_evenings_are_played_from_a_spreadsheet_and_a_crawl_finds_no_secret() {
    let discord = Discord::with_dice(&["3,3,4,4,5"; 3].join(","));
    let max = discord.user("Max").french().gm();
    let (ana, bob) =
        (player(&discord, "Ana", "Aria", "Hylien").french(), player(&discord, "Bob", "Ruto", "Zora").french());
    let preview = send(&discord, &max, "campagne.csv", encoding_rs::WINDOWS_1252.encode(PREPARATION).0);
    max.click(preview.assert_has("Épée Kokiri").assert_has("windows-1252"), "Confirmer");

    let board = max.slash("play", json!({}));
    let page = |name: &str| max.tap(&board, &["MJ", name]);
    page("Commencer");
    max.fill(&max.select(&page("Donner"), 0, &["Ruto"]), "Rubis", json!({"amount": 100}));
    let shop = max.select(&page("Prépa"), "Ouvrir une boutique", &["Le bazar"]).follow_up(0);
    bob.click(&bob.select(&shop, 0, &["Épée Kokiri"]), "Acheter");
    bob.fill(&bob.tap(&board, &["Plus", "Carnet"]), "Écrire", json!({"text": "Retrouver Kafei"}));
    max.fill(&page("Histoire"), "Écrire", json!({"title": "Le maire ment"}));

    insta::assert_snapshot!("spreadsheet_1_a_shop", discord.scene());

    // Aria slips away.
    let thread = discord.private_thread(&discord.general(), &[&max, &ana]);
    let aside = max.at(&thread).slash("play", json!({}));
    max.select(&max.tap(&aside, &["MJ", "Adversaires"]), "Lancer une rencontre", &["L'embuscade"]);
    let blow = max.click(&discord.messages_in(&thread)[0], "Frapper");
    max.click(&max.select(&blow, "Sur qui", &["Aria"]), "Envoyer");
    ana.tap(&discord.messages_in(&thread)[0], &["Parer", "Accepter"]).assert_has("10/12");
    let gifts = max.select(&max.tap(&aside, &["MJ", "Donner"]), 0, &["Aria"]);
    max.select(&gifts, "catalogue", &["Larme de lune"]);
    max.fill(&gifts, "Rubis", json!({"amount": 777}));
    ana.fill(&ana.tap(&aside, &["Fiche", "Notes"]), "Écrire", json!({"text": "Je sers Majora"}));
    max.submit(&page("Terminer"), json!({"story": "Devant la porte du temple."}));

    insta::assert_snapshot!("spreadsheet_2_a_thread", discord.scene());

    discord.restart_with_dice("3,3,4,4,5");
    let opening = page("Commencer").follow_up(0);
    opening.assert_has("Devant la porte").assert_has("Retrouver Kafei").assert_has("💎 40").assert_lacks("10/12");
    max.select(&page("Adversaires"), "Lancer une rencontre", &["Le temple"])
        .follow_up(0)
        .assert_has("Stalfos 3, Odolwa");
    let attack =
        bob.click(&bob.select(&bob.tap(&board, &["Fiche", "Puissance"]), "objet", &["Épée Kokiri"]), "Accepter");
    let blow = max.select(&max.click(&attack, "Dégâts"), 0, &["Odolwa"]).follow_up(0);
    bob.click(&blow, "Ramasser").assert_has("Clé du temple");
    ana.tap(&board, &["Fiche", "Secrets"]).assert_has("Larme de lune").assert_has("777").assert_has("10/12");
    max.submit(&page("Terminer"), json!({"story": "Odolwa est tombé."}));
    insta::assert_snapshot!("spreadsheet_3_the_temple", discord.scene());

    let seen = snoop(&discord, &bob, &ana);
    assert!(seen.contains("Devant la porte") && seen.contains("Peuple sacré"));
    for secret in ["Larme", "Majora", "777", "Sakon", "embuscade", "maire", "fleurs"] {
        assert!(!has_word(&seen, secret), "{secret} is in:\n{seen}");
    }
    // Bob's own sheet offers him every figure of HP.
    assert!(seen.lines().filter(|line| line.contains("Aria")).all(|line| !line.contains("10/12")));
}

#[test]
fn an_evening_with_a_thread_a_workbook_and_an_undone_attack_moves_to_another_server() {
    let discord = Discord::with_dice(&["3,3,4,4,5"; 3].join(","));
    let max = discord.user("Max").french().gm();
    let (ana, bob) =
        (player(&discord, "Ana", "Aria", "Hylien").french(), player(&discord, "Bob", "Ruto", "Zora").french());
    let bestiary =
        "Monstre | PUI | PV max | Rencontre | Qté\nLobo | 27 | 3 ♥ | Forêt | x2\nSakon | 26 | 12 | Ruelle\nTotal | 53";
    let workbook = xlsx(&[("Bestiaire", bestiary), ("Objets", "Nom | Prix en rubis\nOcarina | gratuit")]);
    max.click(send(&discord, &max, "campagne.xlsx", workbook).assert_has("Puissance 27"), "Confirmer");
    let board = max.slash("play", json!({}));
    max.tap(&board, &["MJ", "Commencer"]);
    let strike = |gm: &User, board: &Message, encounter: &str, place: &Channel| {
        let foes = gm.select(&gm.tap(board, &["MJ", "Adversaires"]), "Lancer une rencontre", &[encounter]);
        gm.click(&gm.select(&gm.click(&foes, "Frapper"), "Sur qui", &["Aria"]), "Envoyer");
        discord.messages_in(place).remove(0)
    };

    let defence = strike(&max, &board, "Forêt", &discord.general());
    ana.tap(&defence, &["Parer", "Accepter"]);
    ana.slash("sheet", json!({})).assert_has("9/12");
    for news in ["annule ce coup", "a annulé ceci"] {
        max.slash("undo", json!({}));
        defence.wait_for(news);
    }
    ana.slash("sheet", json!({})).assert_has("12/12");

    let thread = discord.private_thread(&discord.general(), &[&max, &ana]);
    let aside = max.at(&thread).slash("play", json!({}));
    ana.tap(&strike(&max, &aside, "Ruelle", &thread), &["Parer", "Accepter"]).assert_has("10/12");
    assert!(!discord.seen_by(&bob).contains("Sakon"));

    let export = |gm: &User| gm.slash("table export", json!({})).files().remove(0);
    let (file, elsewhere) = (export(&max), discord.guild("Hyrule").general());
    let zoe = discord.user("Zoé").french().at(&elsewhere).gm();
    zoe.click(&zoe.slash("table import", json!({"file": discord.file(&file.name, &file.bytes)})), "Remplacer");
    let records = |file: File| serde_json::from_str::<serde_json::Value>(&file.text()).unwrap()["records"].take();
    assert_eq!(records(export(&zoe)), records(file));
    ana.at(&elsewhere).slash("sheet", json!({})).assert_has("Aria");
    bob.at(&elsewhere).slash("log", json!({})).assert_has("Ruto").assert_lacks("Sakon");
}
