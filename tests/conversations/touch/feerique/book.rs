//! The book's worked examples, with its own figures.

use serde_json::json;

use super::{create, fairy, open, table};
use crate::discord::*;

/// Deftness 12, Size +2.
fn troll(user: &User, board: &Message) -> Reply {
    create(user, board, "Troll", json!({"size": 2, "affinities": "Montagne 8"}))
}

/// Obstruction 15 and difficulty 20, with all the terms of the example.
fn cliff(gm: &User, board: &Message) -> Message {
    let cliff = json!({"name": "Falaise", "obstruction": 15, "difficulty": 20, "failure": "Obstruction +"});
    let (page, card) = open(gm, board, "Nouvelle tâche", cliff);
    gm.click(&gm.fill(&page, "Seuils", json!({"harder": 8, "ruin": 12, "streak": 3})), "Chute");
    card.assert_has("Échec de plus de 8").assert_has("Une chute").clone()
}

#[test]
fn the_troll_strolls_to_the_apple_tree_in_two_actions() {
    let discord = Discord::with_bot();
    let (_, ana, _, board) = table(&discord, "Féerique");
    let sheet = troll(&ana, &board);
    let stroll = |from: &str| ana.fill(&sheet, "S'approcher", json!({"distance": from})).follow_up(0);
    stroll("Modérément loin")
        .assert_has("**4** = 14 / 4")
        .assert_has("(16) → **À quelques pas** (12)")
        .assert_has("**2** Actions");
    stroll("À quelques pas").assert_has("**À bout de bras** (8)");
}

#[test]
fn the_hungry_troll_runs_and_misses_the_burrow() {
    let discord = Discord::with_dice("5,5, 5,5");
    let (_, ana, _, board) = table(&discord, "Féerique");
    let sheet = troll(&ana, &board);
    let run = ana.fill(&sheet, "S'approcher", json!({"pace": "Course", "distance": "Modérément loin"})).follow_up(0);
    run.assert_has("**7** = 14 / 2").assert_has("À bout de bras** (9)").assert_has("**-8**");
    board.wait_for("-8 au prochain test");
    let composer = ana.select(&ana.select(&sheet, 0, &["Perception"]), "Difficulté", &["À bout de bras"]);
    let look = ana.click(composer.assert_has("**6** = 14 (Vigilance) - 8 (Course)"), "Lancer").follow_up(0);
    look.assert_has("Échec de justesse (-2)");
    ana.click(&composer, "Lancer").follow_up(0).assert_has("(+6)").assert_lacks("Course");
}

#[test]
fn size_minus_two_falls_four_times_its_height_for_fourteen_and_a_throw() {
    let discord = Discord::with_dice("5,5, 10,3,4");
    let (_, ana, _, board) = table(&discord, "Féerique");
    let sheet = create(&ana, &board, "Pix", json!({"size": -2, "essence": 30}));
    let fall = || ana.fill(&sheet, "Chute", json!({"height": 4})).follow_up(0);
    fall().assert_has("**14 de Dommages**").assert_has("encaisse 6 : Essence 30 → **22**");
    fall().assert_has("**23 de Dommages**").assert_has("Essence 22 → **5**");
}

#[test]
fn the_cliff_is_climbed_by_half_margins_past_a_wrong_way_and_crumbling_holds() {
    let discord = Discord::with_dice("9,1, 1,9, 1,10,3, 10,10,10,10,9,1");
    let (max, ana, _, board) = table(&discord, "Féerique");
    troll(&ana, &board);
    let card = cliff(&max, &board);
    ana.fill(&card, "Tenter avec", json!({"affinities": ["Montagne"]})).assert_has("**11**/15");
    ana.click(&card, "Tenter").assert_has("**15**/15").assert_has("Difficulté : **20**");
    // Failing by 12 is no fall yet, and 4 more than 8.
    ana.click(&card, "Tenter").assert_has("**21**/15").assert_has("Difficulté : **24**");
    assert_eq!(ana.click(&card, "Tenter").assert_has("accomplie en 4 jets").labels(), ["Menu"]);
}

#[test]
fn three_failures_in_a_row_bring_the_griffin_and_a_bad_one_a_fall_of_four_a_roll() {
    let discord = Discord::with_dice("1,2, 1,2, 1,2, 1,10,4");
    let (max, ana, _, board) = table(&discord, "Féerique");
    troll(&ana, &board);
    let card = cliff(&max, &board);
    ana.fill(&card, "Tenter avec", json!({"affinities": ["Montagne"]}));
    ana.click(&card, "Tenter").assert_lacks("⚠️");
    let griffin = ana.click(&card, "Tenter").follow_up(0);
    card.assert_has("⚠️ une complication");
    assert_eq!(griffin.pings(), ["@Max"]);
    let card = ana.click(&griffin, "Tâche en cours");
    ana.click(&card, "Tenter").assert_has("**18 de Dommages** (hauteur 16, Taille +2)").assert_has("20 → **12**");
}

#[test]
fn a_fall_counts_only_the_rolls_of_whoever_falls() {
    let discord = Discord::with_dice("9,1, 9,1, 1,9");
    let (max, ana, bob, board) = table(&discord, "Féerique");
    fairy(&ana, &board, "Grom", "");
    create(&bob, &board, "Pix", json!({"size": -2}));
    let card = cliff(&max, &board);
    ana.tap(&card, &["Tenter", "Tenter"]);
    bob.click(&card, "Tenter").assert_has("**Pix** chute : **2 de Dommages** (hauteur 4, Taille -2)");
}

#[test]
fn a_jump_is_eight_harder_standing_twelve_backward_and_eight_easier_downward() {
    let discord = Discord::with_bot();
    let (_, ana, _, board) = table(&discord, "Féerique");
    let composer = ana.select(&troll(&ana, &board), 0, &["Saut"]);
    composer.assert_has("**12** = 10 (Puissance) + 2 (Taille)").assert_has("Difficulté : **8**");
    ana.select(&composer, "Comment", &["En arrière"]).assert_has("Difficulté : **20**");
    ana.select(&composer, "Comment", &["Sans élan"]).assert_has("Difficulté : **16**");
    ana.select(&composer, "Difficulté", &["Hauteur ×2"]).assert_has("Difficulté : **40**");
    ana.click(&composer, "Vers le bas").assert_has("Difficulté : **32**");
}
