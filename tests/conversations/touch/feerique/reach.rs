//! Whatever a command reaches, a panel reaches.

use serde_json::json;

use super::{create, fairy, open, table};
use crate::discord::*;

#[test]
fn a_character_who_takes_their_time_throws_no_dice() {
    let discord = Discord::with_bot();
    let (_, ana, _, board) = table(&discord, "Féerique");
    let composer = ana.select(&fairy(&ana, &board, "Mab", ""), 0, &["Habileté"]);
    ana.fill(&composer, "Chiffres", json!({"difficulty": 11, "action": "Tresser un panier"}));
    ana.click(&composer, "Sans jet").assert_has("100 %");
    ana.click(&composer, "Lancer").follow_up(0).assert_has("Tresser").assert_has("(+1)").assert_has("Pas de jet");
    assert!(composer.assert_lacks("Tresser").labels().contains(&"Sans jet".to_owned()));
    ana.tap(&ana.select(&composer, 0, &["Levage"]), &["Sans jet", "Lancer"]).follow_up(0).assert_has("(-6)");
    ana.tap(&ana.select(&composer, 0, &["Perception"]), &["Sans jet", "Lancer"]).follow_up(0).assert_has("(+2)");
}

#[test]
fn a_magic_potential_takes_affinities_and_one_of_influence_does_not() {
    let discord = Discord::with_dice("5,5, 5,5");
    let (_, ana, _, board) = table(&discord, "Féerique");
    let sheet = create(&ana, &board, "Mab", json!({"affinities": "Forêt 3", "powers": "Vol 4"}));
    let composer = ana.select(&ana.select(&sheet, 0, &["Potentiel magique"]), "Affinités", &["Forêt"]);
    assert!(!composer.json().to_string().contains("Vol"));
    ana.fill(&composer, "Lancer", json!({"skill": 16})).follow_up(0).assert_has("**19** = 16 + 3 (Forêt)");
    assert!(!ana.select(&composer, 0, &["Potentiel d'Influence"]).json().to_string().contains("Forêt"));
    ana.fill(&composer, "Lancer", json!({"skill": 8})).follow_up(0).assert_has("Total : 8").assert_has("Mab ·");
}

#[test]
fn an_opponent_resists_with_another_aspect_their_affinities_and_the_conditions() {
    let discord = Discord::with_dice("5,5, 5,5");
    let (_, ana, bob, board) = table(&discord, "Féerique");
    fairy(&bob, &board, "Puck", "Ruse 2");
    let composer = ana.select(&ana.select(&fairy(&ana, &board, "Mab", ""), 0, &["Puissance"]), "Contre", &["Puck"]);
    ana.fill(&composer, "Résiste avec", json!({"aspect": "Habileté", "gifts": ["Ruse"]}));
    ana.select(&composer, "Difficulté", &["Facile · -4"]);
    ana.click(&composer, "Probas").assert_has("Réussite limite");
    ana.tap(&composer, &["Retour", "Lancer"]).follow_up(0).assert_has("**10** = 12 (Habileté) + 2 (Ruse) - 4 (Facile)");
    ana.select(&ana.select(&composer, 0, &["Effrayer"]), "Contre", &["Puck"]);
    ana.click(&composer, "Lancer").follow_up(0).assert_has("(-1)");
}

#[test]
fn a_gm_rolls_moves_and_drops_someone_who_has_no_sheet() {
    let discord = Discord::with_dice("5,5, 1,9, 5,5, 5,5");
    let (max, ana, _, board) = table(&discord, "Féerique");
    fairy(&ana, &board, "Mab", "");
    let composer = max.select(&max.tap(&board, &["MJ", "Jet sans fiche"]), 0, &["Discrétion"]);
    max.click(&max.select(&composer, "Contre", &["Mab"]), "Secret");
    let sneak = max.fill(&composer, "Lancer", json!({"skill": 77})).follow_up(0);
    max.click(sneak.assert_has("Réussite"), "👁 Coup d'œil").assert_has("Compétence 77");
    ana.tap(&board, &["Plus", "Journal"]).assert_has("Discrétion").assert_lacks("77");
    max.select(&composer, 0, &["Escalade"]);
    max.fill(&composer, "Lancer", json!({"skill": 9, "height": "2,5", "size": 3}))
        .follow_up(0)
        .assert_has("**13 de Dommages**");
    max.fill(&composer, "Chute", json!({"height": 1, "size": -1})).follow_up(0).assert_has("**3 de Dommages**");
    let swim = json!({"pace": "Sprint", "gait": "Nage", "skill": 16});
    max.fill(&composer, "S'approcher", swim).follow_up(0).assert_has("**4** = 16 / 4");
}

#[test]
fn a_swimmer_hurries_and_a_runner_slows_down() {
    let discord = Discord::with_bot();
    let (_, ana, _, board) = table(&discord, "Féerique");
    let sheet = ana.select(&fairy(&ana, &board, "Mab", ""), "Se déplacer", &["Course"]);
    let composer =
        ana.select(&ana.select(sheet.assert_has("-8 au prochain test"), 0, &["Nage"]), "Comment", &["La durée"]);
    ana.click(composer.assert_has("8 (Résistance) - 8 (Course)"), "Ralentir").assert_lacks("Course");
    ana.fill(&composer, "Chiffres", json!({"pace": "Trot"})).assert_has("8 (Résistance) - 4 (Trot)");
}

#[test]
fn a_modifier_holds_for_one_roll() {
    let discord = Discord::with_dice("5,5, 5,5, 5,5, 5,5");
    let (max, ana, _, board) = table(&discord, "Féerique");
    let composer = ana.select(&fairy(&ana, &board, "Mab", "Forêt 3"), 0, &["Puissance"]);
    ana.fill(&composer, "Chiffres", json!({"modifier": 12})).assert_has("+ 12 (Circonstances)");
    let request = max.tap(&board, &["MJ", "Demander", "Envoyer"]).follow_up(0);
    ana.fill(&request, "Lancer", json!({})).assert_has("Compétence 10,");
    ana.click(&composer, "Lancer").follow_up(0).assert_has("Total : 22");
    composer.assert_lacks("Circonstances");

    let (page, door) =
        open(&max, &board, "Nouvelle tâche", json!({"name": "Porte", "obstruction": 50, "difficulty": 12}));
    ana.fill(&door, "Tenter avec", json!({"modifier": 12})).assert_has("24 (dont Circonstances +12)");
    ana.click(&door, "Tenter").assert_has("compétence 12,");
    max.fill(&page, "Ajuster", json!({"skill": 15}));
    door.assert_has("Compétence : **15**");
}
