//! One card follows a danger to its end, and the fight's own stays within reach.

use serde_json::json;

use super::table::{Fight, Table};
use crate::discord::*;

fn party(dice: &str) -> Table {
    let table = Table::with_dice(dice);
    table.hero(&table.ana, json!({"name": "Lou", "skills": "Soins 15", "root": 9, "max_hp": 20, "vr": 9}));
    table.hero(&table.bob, json!({"name": "Igor", "root": 9, "max_hp": 20, "vr": 5}));
    table
}

fn perils(table: &Table, victim: &str) -> Reply {
    table.max.select(&table.gm("Périls"), 0, &[victim])
}

fn cards_with(table: &Table, label: &str) -> Vec<Message> {
    table.discord.settle();
    let has_it = |card: &Message| card.labels().iter().any(|it| it.contains(label));
    table.discord.messages_in(&table.discord.general()).into_iter().filter(has_it).collect()
}

#[test]
fn a_danger_keeps_its_story_and_a_second_one_takes_its_controls_over() {
    let table = party("3,6,2,1,6,4");
    table.max.select(&perils(&table, "Lou"), "Feu", &["Torche"]);
    let first = table.last();
    table.max.click(&first, "Tour suivant").assert_has("17/20").assert_has("15/20");
    table.max.select(&perils(&table, "Igor"), "Feu", &["Torche"]);
    let [second] = &cards_with(&table, "Secourir")[..] else { panic!("one live card") };
    table.bob.click(second, "Secourir\u{a0}: Lou").assert_has("19/20").assert_has("s'en sort");
    table.bob.click(second, "Tour suivant").assert_has("15/20");
    table.max.slash("undo", json!({}));
    second.wait_until_it_lacks("15/20");
    table.max.select(&table.max.tap(&table.gm("Horloge"), &["Effets"]), "Mettre fin", &["Igor"]);
    second.wait_until_it_lacks("-# **Igor**");
}

#[test]
fn the_fights_card_comes_back_below_a_danger_and_any_lower_card_leads_to_it() {
    let table = party("3,6,9");
    table.foe(json!({"name": "Goule", "hp": 5, "skill": 9}));
    let fight = table.fight();
    table.max.select(&perils(&table, "Igor"), "Feu", &["Torche"]);
    table.discord.settle();
    assert_eq!(fight.card().id, table.last().id);
    table.bob.select(&table.bob.click(&table.board, "Fiche"), "Faire un test", &["Esprit"]);
    table.bob.click(&table.last(), "Retour au combat");
    table.discord.settle();
    assert_eq!(fight.card().id, table.last().id);
}

#[test]
fn a_hazard_meant_for_a_foe_who_is_gone_spares_the_party() {
    let table = party("");
    table.foe(json!({"name": "Goule", "hp": 5, "skill": 9}));
    let page = perils(&table, "Goule");
    table.max.slash("rpg-combat dismiss", json!({"name": "Goule"}));
    table.max.click(&page, "Blessure").assert_has("Lou").assert_has("20/20").assert_lacks("Goule");
}

#[test]
fn deleting_or_unseating_a_fighter_passes_their_turn() {
    let table = party("");
    table.foe(json!({"name": "Goule", "hp": 5, "skill": 9}));
    table.fight();
    table.ana.click(&table.ana.slash("character delete", json!({})), 0);
    table.discord.settle();
    assert_eq!(Fight::of(&table.discord).card().assert_has("**Igor** joue").pings(), ["@Bob"]);
    table.max.slash("table unseat", json!({"player": "Bob"}));
    table.discord.settle();
    Fight::of(&table.discord).card().assert_has("Un camp est à terre").assert_lacks("**Igor** joue");
}

#[test]
fn a_closed_sheet_that_is_edited_to_nothing_passes_the_turn() {
    let table = party("");
    table.foe(json!({"name": "Goule", "hp": 5, "skill": 9}));
    table.gm("Fiches fermées");
    let fight = table.fight();
    table.ana.fill(&table.ana.tap(&table.board, &["Fiche", "Modifier"]), "PV", json!({"hp": 0}));
    table.discord.settle();
    assert_eq!(fight.card().pings(), ["@Bob"]);
    assert!(!table.discord.seen_by(&table.bob).contains("→ **0**"));
}

#[test]
fn first_aid_serves_once_for_each_wound() {
    let table = party("5,1,5,2");
    for dice in ["6", "4"] {
        table.max.fill(&perils(&table, "Igor"), "Blessure", json!({"dice": dice}));
    }
    let care = table.ana.tap(&table.board, &["Fiche", "Soins"]);
    for left in ["11/20", "13/20"] {
        table.ana.select(&care, "Premiers soins", &["Igor"]);
        table.last().assert_has(left);
    }
    table.ana.select(&care, "Premiers soins", &["Igor"]).assert_has("prochaine blessure");
}

#[test]
fn a_convalescence_is_the_gms_clock_to_run_and_its_card_then_drops_its_button() {
    let table = party("5");
    table.max.fill(&perils(&table, "Igor"), "Blessure", json!({"dice": "6"}));
    table.ana.select(&table.ana.tap(&table.board, &["Fiche", "Soins"]), "Chirurgie", &["Igor"]);
    table.max.fill(&table.last(), "Opérer", json!({}));
    table.bob.fill(&table.bob.tap(&table.board, &["Fiche", "Soins"]), "Repos", json!({})).assert_has("horloge du MJ");
    assert_eq!(cards_with(&table, "Rétablir").len(), 1);
    table.max.click(&table.gm("Horloge"), "+1 jour");
    table.last().assert_has("20/20");
    assert!(cards_with(&table, "Rétablir").is_empty());
}

#[test]
fn someone_down_rolls_only_for_the_gm_who_has_every_choice_of_a_test() {
    let table = party("4");
    table.max.fill(&perils(&table, "Igor"), "Blessure", json!({"dice": "20"}));
    table.bob.tap(&table.board, &["Jet", "Lancer"]).assert_has("hors de combat");
    let sheet = table.max.select(&table.max.click(&table.board, "MJ"), 0, &["Igor"]);
    let composer = table.max.select(&table.max.click(&sheet, "Jet avec"), "Visibilité", &["Secret"]);
    table.max.select(&composer, 1, &["FD +2"]);
    table.max.click(&composer, "Lancer").assert_has("**4** +2 = 6").assert_lacks("FD +2");
    assert!(!table.discord.seen_by(&table.bob).contains("+2 = 6"));
}

#[test]
fn a_gm_makes_a_players_character_and_brings_several_foes_in_with_their_phases() {
    let table = Table::with_dice("1,1");
    table.bob.slash("dice", json!({"expression": "1"}));
    let form = table.max.select(&table.max.click(&table.board, "Fiche"), "pour un joueur", &["Bob"]);
    table.max.fill(&form, 0, json!({"name": "Igor"}));
    table.bob.click(&table.board, "Fiche").assert_has("Igor");
    table.max.fill(
        &table.gm("Adversaires"),
        "en réserve",
        json!({"name": "Loup x2", "hp": 5, "skill": 9, "bonuses": "3"}),
    );
    let page = table.max.select(&table.gm("Combat"), "Faire entrer", &["Loup 1", "Loup 2"]);
    table.max.fill(&page, "Annoncer", json!({"fighter": "Loup 2", "phase": "Magie"}));
    table.discord.settle();
    Fight::of(&table.discord).card().assert_has("Loup 1").assert_has("**Loup 2** joue");
}

#[test]
fn broken_teeth_take_one_off_every_test_and_a_broken_tailbone_leaves_the_order_alone() {
    // A hit at that location, the sword's top face, then the critical hit.
    let struck = |location: &str, critical: u8| {
        let table = Table::with_dice(&format!("2,{location},8,{critical}"));
        table.hero(&table.ana, json!({"name": "Lou", "root": 9, "vr": 9, "gear": "Épée longue"}));
        table.hero(&table.bob, json!({"name": "Igor", "root": 9, "max_hp": 40, "vr": 5}));
        table.fight().select(&table.ana, "Attaquer", &["Igor"]);
        table
    };
    let table = struck("10", 12);
    let tests = table.bob.click(&table.board, "Fiche").assert_has("Tous les tests −1").options("Faire un test");
    assert!(
        tests.contains(&"Corps ×2\u{a0}: 9".to_owned()) && tests.contains(&"Racine\u{a0}: 8".to_owned()),
        "{tests:?}"
    );
    let table = struck("7", 11);
    table.bob.click(&table.board, "Fiche").assert_has("Compétences −1").assert_lacks("VR ÷2");
}
