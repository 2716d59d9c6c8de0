use serde_json::json;

use super::{by_touch, table};
use crate::discord::*;

/// Her best skill is 14, and she has 3 Pouvoir.
fn elf(user: &User, board: &Message, name: &str) -> Reply {
    let editor = user.fill(&user.click(board, "Fiche"), "Créer", json!({"name": name, "people": "Elfe", "value": 7}));
    user.fill(&editor, "Attaque", json!({"physical": "Elfe 7, Arc 7"}));
    user.fill(&editor, "Pouvoir", json!({"points": 3}))
}

fn best_skill(user: &User, board: &Message) -> Message {
    let sheet = user.click(board, "Fiche");
    user.select(&sheet, 0, &[&sheet.options(0)[0]]).follow_up(0)
}

#[test]
fn a_scene_is_played_from_creation_to_a_wound_and_its_healing() {
    let discord = Discord::with_dice("2,8, 10, 3, 1, 6");
    let (max, ana, _, board) = table(&discord, "Addons");
    let creation = by_touch(&discord, || {
        ana.fill(&elf(&ana, &board, "Zélie"), "Truc", json!({"name": "Potion", "value": 2}));
        max.fill(&max.click(&board, "MJ"), "Pot", json!({"players": 2}));
        let (roll, cost) = discord.cost_of(|| best_skill(&ana, &board));
        cost.assert_within(0, 2, 1);
        ana.click(roll.assert_has("3 réussites"), "Encore").assert_has("2 réussites").assert_has("total : 5");
    });
    insta::assert_snapshot!("creation", creation);
    discord.clear_transcript();

    let wound = by_touch(&discord, || {
        // 14 + 2 - 10 makes two successes, one short of the secret threshold.
        let asking = max.tap(&board, &["MJ", "Demander"]);
        max.select(&asking, "Quel test", &[&asking.options("Quel test")[1]]);
        max.fill(&asking, "Autre", json!({"difficulty": 3, "stake": "Paralysie"}));
        let request = max.tap(&asking, &["Secret", "Envoyer"]).follow_up(0);
        assert_eq!(request.pings(), ["@Ana"]);
        ana.click(&ana.select(&ana.click(&request, "Lancer"), 0, &["Potion"]), "Lancer");
        ana.click(request.wait_for("seuil secret"), "Garder");
        max.click(&max.click(&request, "Trancher"), 0);
        request.wait_for("Paralysie 1");
        ana.select(&ana.tap(&board, &["Fiche", "Dépenser"]), 0, &["Paralysie"]).follow_up(0).assert_has("disparaît");
    });
    insta::assert_snapshot!("wound", wound);
    discord.clear_transcript();

    let foes = by_touch(&discord, || {
        let npcs = max.tap(&board, &["MJ", "PNJ"]);
        max.fill(&npcs, "Nouveau", json!({"name": "Ogre", "level": 2, "endurance": 3}));
        max.fill(&npcs, "Nouveau", json!({"name": "Chaman", "pouvoir": 7}));
        let composer = ana.select(&ana.click(&board, "Jet"), "Pour quoi", &["⚔️ Contre Ogre"]);
        let curse = ana.click(&ana.fill(&composer, "Plutôt", json!({"name": "Sommeil"})), "Lancer").follow_up(0);
        max.click(&max.click(&ana.click(&curse, "Garder"), "Trancher"), "1 en trop");
        ana.click(curse.wait_for("atteint"), "Faire durer").assert_has("Sommeil (3 utilisations)");
        ana.click(&ana.click(&composer, "Lancer").follow_up(0), "Ajouter aux dommages").assert_has("s'effondre");
        let lifting = max.select(&max.select(&npcs, 0, &["Ogre"]), "Lever", &["☠️ Sommeil"]);
        max.select(lifting.assert_has("**6** Pouvoir"), "Qui paie", &["Chaman"]);
        max.click(&lifting, "Retour").assert_has("⚡ 1");

        max.fill(&max.tap(&board, &["MJ", "Jauges"]), "Nouvelle", json!({"name": "Porte", "objective": 5}));
        ana.click(&ana.select(&ana.click(&board, "Jet"), "Pour quoi", &["📊 Porte"]), "Lancer");
    });
    insta::assert_snapshot!("foes", foes);
    board.wait_for("Porte 2/5").assert_has("Chaman").assert_lacks("Ogre");
}

#[test]
fn a_private_roll_stays_private_to_its_end() {
    let discord = Discord::with_dice("3,4,5");
    let (_, ana, bob, board) = table(&discord, "Addons");
    elf(&ana, &board, "Zélie");
    let roll = ana.tap(&board, &["Jet", "En privé", "Lancer"]).follow_up(0);
    assert!(roll.is_private() && ana.click(&roll, "Encore").is_private());
    assert!(ana.slash("addons roll", json!({})).is_private());
    best_skill(&ana, &board).assert_lacks("gagne");
    bob.slash("log", json!({}))
        .assert_has("14 − 5")
        .assert_lacks("14 − 3")
        .assert_lacks("14 − 4")
        .assert_lacks("gagne");
}

#[test]
fn a_new_gauge_does_not_replace_its_namesake() {
    let discord = Discord::with_bot();
    let (max, _, _, board) = table(&discord, "Addons");
    let gauges = || max.tap(&board, &["MJ", "Jauges"]);
    max.fill(&gauges(), "Nouvelle", json!({"name": "Porte", "objective": 9, "secret": true}));
    max.fill(&gauges(), "Nouvelle", json!({"name": "porte", "objective": 5})).assert_has("déjà pris");
    max.select(&gauges(), 0, &["Porte"]).assert_has("0/9");
}
