//! A fight has one live card, which follows whatever happens to its fighters.

use serde_json::json;

use super::table::{Fight, Table};

/// Lou plays first, then the ghoul, which cannot parry a club, then Sam.
fn brawl(dice: &str) -> (Table, Fight) {
    let it = Table::with_dice(dice);
    it.hero(&it.ana, json!({"name": "Lou", "root": 12, "vr": 9, "courage": 5, "gear": "Gourdin"}));
    it.hero(&it.bob, json!({"name": "Sam", "root": 12, "vr": 2, "courage": 5}));
    it.foe(json!({"name": "Goule", "hp": 30, "skill": 11, "bonuses": "5"}));
    let fight = it.fight();
    (it, fight)
}

#[test]
fn a_card_folds_to_what_it_told_and_a_double_tap_leaves_it_so() {
    let (it, fight) = brawl("5,7,3");
    let first = fight.select(&it.ana, "Attaquer", &["Goule"]);
    let end = it.ana.clicking(&first, "Finir le tour");
    it.discord.at_once([end.clone(), end]);
    assert!(first.assert_has("**Lou** attaque").assert_lacks("actions").labels().is_empty());
    assert_eq!((fight.card().id, fight.card().pings()), (it.last().id, vec!["@Max".to_owned()]));
    it.bob.click(&fight.click(&it.bob, "Soins"), "Afficher");
    assert_eq!(fight.card().assert_has("**Lou** finit son tour").id, it.last().id);
}

#[test]
fn an_undo_brings_the_card_down_as_it_was_even_after_the_end() {
    let (it, fight) = brawl("1");
    fight.click(&it.ana, "Finir le tour");
    it.max.slash("undo", json!({}));
    assert_eq!(fight.card().assert_has("**Lou** joue").id, it.last().id);
    it.max.click(&it.gm("Combat"), "Finir");
    assert!(fight.live_cards().is_empty());
    it.max.slash("undo", json!({}));
    fight.click(&it.ana, "Finir le tour").assert_has("**Goule** joue");
}

#[test]
fn whatever_takes_a_fighter_out_passes_the_turn() {
    for (command, options) in [
        ("rpg-hazard damage", json!({"character": "Goule", "loss": "30"})),
        ("rpg edit", json!({"character": "Goule", "hp": 0})),
        ("rpg condition", json!({"character": "Goule", "name": "stunned", "rounds": 2})),
        ("rpg fear", json!({"character": "Goule", "level": "1 · high stress", "courage": 1})),
        ("rpg-combat leave", json!({"character": "Goule"})),
    ] {
        let (it, fight) = brawl("99");
        fight.click(&it.ana, "Finir le tour");
        it.max.slash(command, options);
        assert_eq!(fight.card().assert_has("**Sam** joue").pings(), ["@Bob"], "{command}");
    }
}

#[test]
fn the_last_to_play_falls_and_the_next_round_begins() {
    let (it, fight) = brawl("1");
    fight.click(&it.ana, "Finir le tour");
    fight.click(&it.max, "Finir le tour");
    it.max.fill(&it.max.select(&it.gm("Périls"), 0, &["Sam"]), "Blessure", json!({"dice": "10"}));
    assert_eq!(fight.card().assert_has("**Sam** s'effondre").assert_has("Le tour 2 commence").pings(), ["@Ana"]);
}

#[test]
fn a_blow_lands_on_someone_who_freezes_before_parrying() {
    let (it, fight) = brawl("5, 99, 7,2");
    fight.click(&it.ana, "Finir le tour");
    fight.select(&it.max, "Attaquer", &["Sam"]).assert_has("parer");
    it.max.select(&it.max.select(&it.gm("Périls"), 0, &["Sam"]), "Peur", &["1"]);
    fight.card().assert_has("**Sam** prend le coup au torse").assert_has("**Goule** joue");
}

#[test]
fn a_poison_outlives_the_fight_and_a_daze_is_said_to_end() {
    for way_out in ["rpg-combat end", "rpg-combat leave"] {
        let (it, _) = brawl("1");
        let conditions = it.ana.tap(&it.board, &["Fiche", "Soins", "États", "Avec une durée"]);
        it.ana.fill(&it.ana.select(&conditions, "Ajouter", &["Vitesse"]), 0, json!({"rounds": 3}));
        it.ana.slash("rpg condition", json!({"name": "poison", "rounds": 1, "loss": "2"}));
        let who = way_out.ends_with("leave").then_some("Lou");
        it.max.slash(way_out, json!({"character": who})).assert_has("**Lou** · Vitesse");
        let danger = it.ana.tap(&it.board, &["Fiche", "Soins", "Danger"]).follow_up(0);
        it.ana.click(&danger, "Tour suivant").assert_has("8/10");
        it.ana.click(&danger, "Tour suivant").assert_has("6/10").assert_has("**Lou** · Poison");
    }
}

#[test]
fn a_knock_out_is_announced_before_the_first_attack_and_holds_for_the_round() {
    let (it, fight) = brawl("19");
    assert!(!fight.select(&it.ana, "Attaquer", &["Goule"]).options("Viser").concat().contains("Assommer"));
    it.ana.fill(&fight.card(), "FD", json!({"manner": "Assommer"})).assert_has("avant sa première attaque");

    let (it, fight) = brawl("19, 5,7,3,19");
    fight.select(&it.ana, "Viser", &["Assommer"]);
    fight.select(&it.ana, "Attaquer", &["Goule"]);
    fight.select(&it.ana, "Attaquer", &["Goule"]).assert_has("Inconscience");
}

#[test]
fn an_attack_takes_an_fd_and_a_gm_springs_an_ambush() {
    let (it, fight) = brawl("10, 10");
    it.ana.fill(&fight.card(), "FD", json!({"fd": 9})).assert_has("Seul un MJ");
    it.ana.fill(&fight.card(), "FD", json!({"fd": 3, "weapon": "Mains nues"}));
    fight.card().assert_has("(Mains nues)").assert_has("**Échec** (FD +3)");
    let ambush = it.max.select(&it.gm("Combat"), "hors tour", &["Goule"]);
    it.max.fill(&ambush, 0, json!({"target": "Sam", "fd": 7}));
    fight.card().assert_has("**Goule** attaque **Sam**").assert_lacks("+7").assert_has("**Lou** joue");
}

#[test]
fn an_effect_that_fells_a_fighter_between_turns_passes_the_turn() {
    let (it, fight) = brawl("1");
    fight.click(&it.ana, "Finir le tour");
    let effects = it.max.click(&it.gm("Horloge"), "Effets");
    it.max.fill(&effects, 0, json!({"name": "Acide", "on": ["Goule"], "tick": "-30 par tour"}));
    it.max.click(&effects, "Un tour passe");
    assert_eq!(fight.card().assert_has("**Sam** joue").pings(), ["@Bob"]);
}
