//! A fight: Damage and soak, one live card, and the end of either side.

use serde_json::json;

use super::{create, fairy, open, table};
use crate::discord::*;

fn ogre(gm: &User, board: &Message) -> (Reply, Message) {
    let ogre = json!({"name": "Ogre", "obstruction": 12, "difficulty": 10, "attack": 15, "damage": 6});
    let card = open(gm, board, "Nouvel adversaire", ogre).1;
    (gm.click(&card, "Ajuster"), card)
}

#[test]
fn a_blow_is_half_its_margin_plus_damage_less_soak_both_ways() {
    let discord = Discord::with_dice("9,1, 1,9, 5,5, 5,5");
    let (max, ana, _, board) = table(&discord, "Féerique");
    ana.fill(&ana.click(&fairy(&ana, &board, "Mab", ""), "Modifier"), "Aspects", json!({"damage": 2}));
    let (page, card) = ogre(&max, &board);
    max.fill(&page, "Ajuster", json!({"soak": 3}));
    card.assert_has("Encaissement : **3**");
    let (_, cost) = discord.cost_of(|| {
        ana.click(&card, "Attaquer").assert_has("**Mab** touche et ôte **3** d'Essence").assert_has("**9**/12").clone()
    });
    cost.assert_within(0, 1, 0);
    let (blow, cost) = discord.cost_of(|| ana.click(&max.click(&card, "Frapper").follow_up(0), "Se défendre"));
    cost.assert_within(0, 2, 1);
    blow.assert_has("subit 12 de Dommages (Encaissement 8) : Essence 20 → **16**");
    assert!(card.assert_has("**3**").assert_lacks("/12").labels().is_empty());
    ana.click(&blow, "Attaquer").assert_has("touche sans blesser").assert_has("**9**/12");
    ana.click(&max.click(&blow, "Frapper").follow_up(0), "Se défendre").assert_has("aucune Essence perdue");
}

#[test]
fn at_essence_zero_a_character_is_out_until_healed_and_the_gm_is_notified() {
    let discord = Discord::with_dice("1,9, 5,5");
    let (max, ana, _, board) = table(&discord, "Féerique");
    let sheet = create(&ana, &board, "Mab", json!({"essence": 3}));
    let blow = max.click(&ogre(&max, &board).1, "Frapper").follow_up(0);
    assert_eq!(ana.click(&blow, "Se défendre").follow_up(0).assert_has("hors de combat").pings(), ["@Max"]);
    board.wait_for("hors de combat");
    assert_eq!(ana.click(&blow, "Attaquer").assert_has("pas d'Essence").labels(), ["Fiche"]);
    max.click(&blow, "Frapper").assert_has("Personne ne peut");
    ana.click(&sheet, "+1");
    ana.click(&blow, "Attaquer").assert_has("touche");
    assert_eq!(ana.click(&sheet, "-1").follow_ups().last().unwrap().pings(), ["@Max"]);
}

#[test]
fn one_blow_reaches_several_players_and_each_defends_once() {
    let discord = Discord::with_dice("9,1, 9,1");
    let (max, ana, bob, board) = table(&discord, "Féerique");
    fairy(&ana, &board, "Mab", "");
    let sheet = fairy(&bob, &board, "Puck", "");
    let (_, card) = ogre(&max, &board);
    assert!(ana.click(&card, "Frapper").is_private());
    let blow = max.fill(&card, "Frapper", json!({"targets": ["Mab", "Puck"]})).follow_up(0);
    assert_eq!(blow.pings(), ["@Ana", "@Bob"]);
    board.wait_for("Jet attendu");
    discord.at_once([ana.clicking(&blow, "Se défendre"), ana.clicking(&blow, "Se défendre")]);
    blow.assert_has("Ogre attaque Puck");
    // A pace hinders all but a Defence, which leaves it for the next test.
    bob.select(&sheet, "Se déplacer", &["Sprint"]);
    bob.click(&blow, "Se défendre").assert_has("**Puck** évite le coup · Compétence 12, Dés +8, Attaque 15");
    bob.click(&blow, "Attaquer").assert_has("(dont Sprint -12)");
}

#[test]
fn undoing_a_blow_or_an_adjustment_redraws_the_foes_card() {
    let discord = Discord::with_dice("1,9");
    let (max, ana, _, board) = table(&discord, "Féerique");
    fairy(&ana, &board, "Mab", "");
    let (page, card) = ogre(&max, &board);
    let undo = || max.click(&max.tap(&board, &["MJ", "Annuler"]), 0);
    max.fill(&page, "Ajuster", json!({"obstruction": 5}));
    card.assert_has("**5**/12");
    undo();
    let blow = max.click(card.assert_has("**12**/12"), "Frapper").follow_up(0);
    ana.click(&blow, "Se défendre").assert_has("20 → **16**");
    undo();
    blow.assert_has("Ogre attaque Mab").assert_lacks("**16**");
    ana.click(&board, "Fiche").assert_has("Essence : **20**");
    let news = undo().follow_up(0);
    ana.click(&news, "Combat").assert_has("**12**/12").assert_lacks("en garde");
    assert!(card.labels().is_empty() && blow.labels().is_empty());
}

#[test]
fn a_second_foe_of_the_same_name_is_numbered_and_a_player_brings_a_card_back_down() {
    let discord = Discord::with_bot();
    let (max, ana, _, board) = table(&discord, "Féerique");
    let ((page, first), (_, second)) = (ogre(&max, &board), ogre(&max, &board));
    second.assert_has("Ogre 2");
    let lowest = ana.select(&ana.tap(&board, &["Plus", "Adversaires"]), 0, &["Ogre"]).follow_up(0);
    assert!(first.assert_has("plus bas").labels().is_empty());
    max.click(&page, "Retirer");
    assert_eq!(lowest.assert_has("Quitte le combat").labels(), ["⚔️ Combat", "Menu"]);
}

#[test]
fn the_lowest_card_leads_back_to_the_fight_and_first_to_a_blow_that_awaits() {
    let discord = Discord::with_dice("5,5");
    let (max, ana, _, board) = table(&discord, "Féerique");
    let sheet = fairy(&ana, &board, "Mab", "");
    let (_, first) = ogre(&max, &board);
    let news = ana.click(&sheet, "-1").follow_up(0);
    let (card, cost) = discord.cost_of(|| ana.tap(&news, &["Combat", "Attaquer"]));
    cost.assert_within(0, 2, 1);
    assert!(first.assert_has("plus bas").labels().is_empty());
    let (_, second) = ogre(&max, &board);
    assert!(ana.click(board.wait_for("Ogre 2"), "Combat").assert_has("Quelle carte").is_private());
    max.click(&card, "Frapper");
    ana.click(&second, "Adversaires").assert_has("Quelle carte");
    discord.execute_sql("UPDATE records SET touched_at = touched_at - 4");
    ana.click(&board, "Combat").assert_has("Ogre attaque Mab");
}

#[test]
fn whoever_is_put_out_owes_no_other_defence() {
    let discord = Discord::with_dice("1,9");
    let (max, ana, _, board) = table(&discord, "Féerique");
    create(&ana, &board, "Mab", json!({"essence": 3}));
    let [first, second] = [(); 2].map(|()| max.click(&ogre(&max, &board).1, "Frapper").follow_up(0));
    ana.click(&first, "Se défendre");
    assert!(!second.assert_lacks("en garde").labels().concat().contains("Se défendre"));
    max.click(&max.tap(&board, &["MJ", "Annuler"]), 0);
    second.assert_has("Ogre 2 attaque Mab");
}

#[test]
fn a_potential_attacks_once_and_a_foe_that_strikes_first_has_a_target_chosen() {
    let discord = Discord::with_dice("5,5, 5,5");
    let (max, ana, bob, board) = table(&discord, "Féerique");
    fairy(&bob, &board, "Puck", "");
    let composer = ana.select(&fairy(&ana, &board, "Mab", ""), 0, &["Potentiel magique"]);
    assert_eq!(max.fill(&ogre(&max, &board).1, "Frapper", json!({})).follow_up(0).pings().len(), 1);
    ana.select(&ana.select(&composer, "Difficulté", &["Facile"]), "Contre", &["Ogre"]);
    let card = ana.fill(&composer, "Lancer", json!({"skill": 16})).follow_up(0);
    card.assert_has("**Mab** touche et ôte **3** d'Essence · Compétence 16");
    ana.click(&card, "Attaquer").assert_has("Compétence 10");
}
