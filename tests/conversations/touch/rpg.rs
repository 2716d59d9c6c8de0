use serde_json::json;

use super::{by_touch, table};
use crate::discord::*;

fn hero(user: &User, board: &Message, name: &str, vr: u8) -> Reply {
    let editor = user.fill(&user.click(board, "Fiche"), "Créer", json!({"name": name, "body": 6}));
    user.fill(&editor, "Compétences", json!({"skills": "Armes blanches 12, Armes à feu 14, Soins 13"}));
    user.fill(&editor, "PV", json!({"max_hp": 20, "vr": vr}))
}

fn define(gm: &User, board: &Message, make: &str, name: &str, dice: &str) {
    gm.fill(&gm.tap(board, &["MJ", "Armurerie"]), "Ajouter", json!({"name": name, "make": make, "dice": dice}));
}

#[test]
fn a_character_is_made_tested_and_armed() {
    let discord = Discord::with_dice("9,15, 8");
    let (max, ana, bob, board) = table(&discord, "RPG");
    let creation_and_tests = by_touch(&discord, || {
        hero(&ana, &board, "Lou", 9);
        hero(&bob, &board, "Sam", 5);
        let (test, cost) = discord.cost_of(|| ana.select(&ana.click(&board, "Fiche"), 0, &["Soins"]).follow_up(0));
        cost.assert_within(0, 2, 1);
        ana.click(test.assert_has("**9** contre 13"), "Encore").assert_has("**15** contre 13");
        let asking =
            max.select(&max.select(&max.tap(&board, &["MJ", "Demander"]), 0, &["Sam"]), "Difficulté", &["FD 5"]);
        let request = max.tap(asking.assert_has("35,0"), &["Secret", "Envoyer"]).follow_up(0);
        bob.click(&request, "Lancer").assert_has("Échec").assert_lacks("+5");
    });
    insta::assert_snapshot!("creation_and_tests", creation_and_tests);
    discord.clear_transcript();
    let arming = by_touch(&discord, || {
        define(&max, &board, "Arme à feu", "Pistolet", "1d8");
        define(&max, &board, "Arme contondante", "Batte de baseball", "1d6");
        for (user, weapon) in [(&ana, "Pistolet"), (&bob, "Batte")] {
            user.select(&user.tap(&board, &["Fiche", "Équipement"]), "Prendre", &[weapon]);
        }
    });
    insta::assert_snapshot!("arming", arming);
}

#[test]
fn a_player_takes_lessons_drops_gear_and_tends_a_condition() {
    let discord = Discord::with_dice("1, 7");
    let (max, ana, _, board) = table(&discord, "RPG");
    let editor = hero(&ana, &board, "Lou", 9);
    ana.fill(&editor, "Attributs", json!({"mind": 31})).assert_has("Esprit").assert_has("de 0 à 30");
    ana.fill(&editor, "Corriger", json!({"mind": 9})).assert_has("Esprit **9**");
    let growth = ana.tap(&board, &["Fiche", "Expérience"]);
    ana.fill(&growth, "Suivre", json!({"skill": "Soins", "master": 20, "mastery": 5})).assert_has("Soins **14**");
    let gear = ana.select(&ana.tap(&board, &["Fiche", "Équipement"]), "Prendre", &["Arc court"]);
    ana.select(gear.assert_has("Arc court (1d6"), "Laisser", &["Arc court"]);
    assert!(discord.seen_by(&max).contains("− Arc court"));
    let composer = ana.select(&ana.select(&ana.click(&board, "Jet"), "Difficulté", &["FD +2"]), 2, &["Secret"]);
    let secret = ana.click(&composer, "Lancer").follow_up(0);
    max.click(secret.assert_lacks("**7**"), "Coup d'œil").assert_has("**7** +2");

    let care = ana.tap(&board, &["Fiche", "Soins"]);
    ana.select(&ana.click(&care, "États"), "Ajouter", &["Dans un filet"]);
    let danger = ana.tap(&care, &["Retour", "Danger"]).follow_up(0);
    assert!(!danger.assert_has("Dans un filet").is_private());
    ana.select(&ana.click(&care, "États"), "Retirer", &["Dans un filet"])
        .assert_lacks("**Lou** : ❤️ 20/20, Dans un filet");
    ana.fill(&ana.click(&care, "Retour"), "Repos", json!({"days": 0, "hours": 3})).follow_up(0).assert_has("3 heures");
}

#[test]
fn a_gm_deals_out_hazards_and_tidies_the_foes_and_the_armoury() {
    let discord = Discord::with_dice("19,2, 3");
    let (max, ana, _, board) = table(&discord, "RPG");
    hero(&ana, &board, "Lou", 9);
    let hazards = max.tap(&board, &["MJ", "Périls"]);
    max.fill(&hazards, "Chute", json!({"metres": 3})).follow_up(0).assert_has("**Lou**").assert_has("3 m");
    max.fill(&hazards, "Explosion", json!({"metres": 0, "power": 1})).follow_up(0).assert_has("Explosion");
    let water = max.click(&hazards, "Asphyxie").follow_up(0);
    assert_eq!(water.labels().len(), 3);

    let foes = max.tap(&board, &["MJ", "Adversaires"]);
    max.fill(&foes, "Nouveau, en réserve", json!({"name": "Rat x2", "hp": 2, "skill": 5}));
    let rat = max.select(&foes, "Ouvrir", &["Rat 2"]);
    assert_eq!(max.click(&rat, "Retirer").options("Ouvrir"), ["Rat 1"]);
    max.select(&max.click(&foes, "Combat"), "Faire entrer", &["Rat 1"])
        .follow_up(0)
        .assert_has("**Rat 1** · 2 actions");

    define(&max, &board, "Arme à feu", "Pistolet", "1d8");
    max.select(&max.tap(&board, &["MJ", "Armurerie"]), "Retirer", &["Pistolet"]).assert_has("(0)");
}

#[test]
fn a_phobia_is_overcome_and_a_secret_poison_takes_the_gms_panel() {
    let discord = Discord::with_bot();
    let (max, ana, _, board) = table(&discord, "RPG");
    let editor = ana.fill(&hero(&ana, &board, "Lou", 5), "Phobie", json!({"name": "Le noir"}));
    ana.select(editor.assert_has("Le noir"), "Surmonter", &["Le noir"]).assert_lacks("Le noir");
    let dose = max.fill(&max.tap(&board, &["MJ", "Périls"]), "Poison", json!({"dice": "2", "secret": true}));
    assert!(dose.is_update() && dose.follow_ups().is_empty());
    max.click(&dose, "Tour suivant").assert_has("18/20");
    ana.tap(&board, &["Fiche", "Soins"]).assert_lacks("Poison");
}

#[test]
fn the_tables_gear_is_typed_like_any_other_and_travels_with_its_sheet() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    let gear = |user: &User, name: &str, dice: &str| {
        user.slash("rpg gear", json!({"name": name, "make": "firearm", "dice": dice}))
    };
    assert!(gear(&ana, "Pistol", "9d6").is_private());
    gear(&max, "Dagger", "1d8").assert_has("in the books");
    gear(&max, "Pistol", "1d8");
    ana.slash("rpg create", json!({"name": "Lou", "gear": "pistol, dagger"})).assert_has("Pistol (1d8)");
    discord.user("Bob").slash("rpg create", json!({"name": "Sam"}));
    max.slash("rpg-hazard damage", json!({"loss": "3", "character": "lou, Sam"})).assert_has("Lou").assert_has("Sam");
    gear(&max, "pistol", "2d6");
    let file = ana.slash("character export", json!({})).files().remove(0);
    let elsewhere = ana.at(&discord.dm(&ana));
    elsewhere.slash("character import", json!({"file": file}));
    elsewhere.slash("sheet", json!({})).assert_has("pistol (2d6)").assert_lacks("1d8");
}

#[test]
fn closed_sheets_keep_edits_and_what_is_left_from_the_table() {
    let discord = Discord::with_dice("99");
    let (max, ana, bob, board) = table(&discord, "RPG");
    max.slash("table sheets", json!({"closed": true}));
    ana.fill(&hero(&ana, &board, "Lou", 9), "Courage", json!({"courage": 10, "sanity": 12}));
    let hazards = max.tap(&board, &["MJ", "Périls"]);
    max.select(&hazards, "Peur", &["2"]).follow_up(0).assert_has("perd **2**").assert_lacks("il en reste");
    let wound = max.fill(&hazards, "Blessure", json!({"dice": "3"})).follow_up(0);
    max.click(wound.assert_has("−3 PV").assert_lacks("17/20"), "Coup d'œil").assert_has("17/20");
    max.slash("rpg-combat foe", json!({"name": "Goule", "hp": 9, "skill": 11}));
    max.tap(&board, &["MJ", "Combat", "Lancer"]).follow_up(0).assert_has("Lou").assert_lacks("17/20");
    bob.slash("log", json!({})).assert_has("−3 PV").assert_lacks("17/20").assert_lacks("Soins");
}

#[test]
fn a_panel_acts_on_the_sheet_that_it_shows_whatever_its_namesakes() {
    let discord = Discord::with_bot();
    let (max, ana, _, board) = table(&discord, "RPG");
    hero(&ana, &board, "Sam", 9);
    let hers = max.select(&max.click(&board, "MJ"), 0, &["Sam"]);
    hero(&max, &board, "Sam", 5);
    max.fill(&max.click(&hers, "Modifier"), "PV", json!({"max_hp": 44}));
    ana.click(&board, "Fiche").assert_has("44/44");
    max.click(&board, "Fiche").assert_has("20/20");
}

#[test]
fn only_those_who_can_try_are_asked_and_a_foes_attribute_is_translated() {
    let discord = Discord::with_bot();
    let (max, ana, bob, board) = table(&discord, "RPG");
    hero(&ana, &board, "Lou", 9);
    bob.fill(&bob.click(&board, "Fiche"), "Créer", json!({"name": "Sam"}));
    let asking = max.select(&max.tap(&board, &["MJ", "Demander"]), "Quel test", &["Soins"]);
    assert_eq!(max.click(&asking, "Envoyer").follow_up(0).pings(), ["@Ana"]);
    max.click(&max.select(&asking, 0, &["Sam"]), "Envoyer").assert_has("n'a de score");

    let foes = max.tap(&board, &["MJ", "Adversaires"]);
    max.fill(&foes, "Nouveau, en réserve", json!({"name": "Spectre", "hp": 9, "skill": 11}));
    max.fill(&foes, 0, json!({"name": "Goule", "hp": 9, "skill": 11}));
    let composer = ana.select(&ana.click(&board, "Jet"), 0, &["Habileté ×2"]);
    assert!(!composer.options("Contre").concat().contains("Spectre"));
    ana.click(&ana.select(&composer, "Contre", &["Goule"]), "Lancer").follow_up(0).assert_has("**Goule** · Habileté");
}

#[test]
fn namesakes_are_told_apart_and_never_picked_in_silence() {
    let discord = Discord::with_bot();
    let (max, ana, bob, board) = table(&discord, "RPG");
    hero(&ana, &board, "Sam", 9);
    hero(&bob, &board, "Sam", 5);
    let both = ["Sam (Ana)", "Sam (Bob)"];
    assert_eq!(max.autocomplete("rpg test", "character", "sa"), both);
    assert_eq!(max.click(&board, "MJ").options(0), both);
    let test = |user: &User, name: &str| user.slash("rpg test", json!({"character": name, "ability": "Soins"}));
    assert!(test(&max, "sam").assert_has("Sam (Ana), Sam (Bob)").is_private());
    assert!(!test(&max, "Sam (Bob)").is_private() && !test(&ana, "Sam").is_private());
    assert!(test(&ana, "Sam (Bob)").is_private());
}

#[test]
fn a_private_thread_asks_and_enlists_only_those_who_play_in_it() {
    let discord = Discord::with_bot();
    let (max, ana, bob, board) = table(&discord, "RPG");
    hero(&ana, &board, "Lou", 9);
    hero(&bob, &board, "Sam", 5);
    let aside = max.at(&discord.private_thread(&discord.general(), &[&max, &ana]));
    let board = aside.slash("play", json!({}));
    let asking = max.tap(&board, &["MJ", "Demander"]);
    max.click(&asking, "Envoyer").assert_has("fil privé");
    ana.click(&board, "Fiche");
    assert_eq!(max.click(&asking, "Envoyer").follow_up(0).pings(), ["@Ana"]);
    aside.slash("rpg-combat foe", json!({"name": "Goule", "hp": 9, "skill": 11}));
    max.tap(&board, &["MJ", "Combat", "Lancer"]).follow_up(0).assert_has("Lou").assert_lacks("Sam");
}

#[test]
fn a_request_forgets_its_target_and_its_secrecy() {
    let discord = Discord::with_bot();
    let (max, ana, bob, board) = table(&discord, "RPG");
    hero(&ana, &board, "Lou", 9);
    hero(&bob, &board, "Sam", 5);
    let asking = max.select(&max.tap(&board, &["MJ", "Demander"]), 0, &["Sam"]);
    let first = max.tap(&asking, &["ecret", "Envoyer"]).follow_up(0);
    let second = max.click(&asking, "Envoyer").follow_up(0);
    assert_eq!((first.pings().len(), second.pings().len()), (1, 2));
    assert_eq!(first.labels().len(), second.labels().len() + 1);
}
