//! A secret threshold shows in no odds and on no card. A GM says what comes of the roll.

use super::{touch::Table, *};

fn secret(table: &Table, terms: serde_json::Value) -> Message {
    table.ask("Attaque · physique", terms, true)
}

#[test]
fn a_failure_offers_no_odds_and_a_critical_names_no_threshold() {
    let table = Table::with_dice("18, 17,4");
    let ana = table.hero("Zélie", "Elfe 9, Arc 8", 0);
    let card = ana.click(&secret(&table, json!({"difficulty": 4})), "Lancer");
    assert!(card.labels().concat().contains("Refuser") && !card.labels().concat().contains('%'));
    ana.click(&card, "Accepter").assert_has("n'atteint pas");
    let card = ana.click(&secret(&table, json!({"difficulty": 7})), "Lancer");
    card.assert_has("Critique : 4 réussites en trop").assert_has("dépenser : **4").assert_lacks("seuil 1");
    ana.click(&card, "Mettre dans l'action").assert_has("ajoute 4 réussites").assert_lacks("11");
}

#[test]
fn rolls_look_alike_until_the_gm_rules_and_by_default_after() {
    let cards = [1, 2, 3].map(|threshold| {
        let table = Table::with_dice("1");
        let ana = table.hero("Zélie", "Elfe 9, Arc 8", 0);
        let card = ana.click(&secret(&table, json!({"difficulty": threshold})), "Lancer");
        let waiting = (card.text(), card.labels());
        assert_eq!(table.last().pings(), ["@Max"]);
        assert_refused(ana.click(&card, "Trancher"), "MJ");
        table.max.click(&table.max.click(&card, "Trancher"), 0);
        [waiting, (card.wait_for("atteint le seuil").text(), card.labels())]
    });
    assert!(cards.iter().all(|each| *each == cards[0]), "{cards:#?}");
}

#[test]
fn the_gm_may_give_the_exact_count_and_take_it_back() {
    let table = Table::with_dice("1, 16");
    let (max, ana) = (&table.max, table.hero("Zélie", "Elfe 9, Arc 8", 0));
    let card = ana.click(&secret(&table, json!({"difficulty": 2})), "Lancer");
    let summons = table.last();
    ana.select(&table.sheet(&ana), "Tester", &["Attaque · physique"]).assert_has("attend la décision du MJ");
    max.click(max.tap(&table.board, &["MJ", "Trancher"]).assert_has("seuil de **2**"), "Réussi, 2 en trop");
    card.wait_for("**2 réussites**");
    assert_eq!(summons.wait_for("a tranché").labels(), ["Menu"]);
    max.click(&max.tap(&table.board, &["MJ", "Annuler"]), 0);
    max.select(&max.click(card.wait_for("Le MJ va dire"), "Trancher"), 0, &["Manqué"]);
    card.wait_for("n'atteint pas").assert_lacks("Reste");

    let card = ana.click(&secret(&table, json!({"difficulty": 4, "stake": "Charme"})), "Lancer");
    max.click(&max.click(&card, "Trancher"), "Charme 3");
    card.wait_for("☠️ Charme 3");
}

#[test]
fn a_private_calamity_on_an_npc_is_ruled_without_naming_anyone() {
    let table = Table::with_dice("1");
    let (max, ana) = (&table.max, table.hero("Zélie", "Elfe 9, Arc 8", 0));
    table.npc(json!({"name": "Ogre", "level": 3}));
    let composer = ana.select(&ana.tap(&table.board, &["Jet", "En privé"]), "Pour quoi", &["⚔️ Contre Ogre"]);
    assert!(ana.click(&ana.fill(&composer, "Plutôt", json!({"name": "Sommeil"})), "Lancer").follow_up(0).is_private());
    max.click(&max.click(table.last().assert_lacks("Zélie"), "Trancher"), 0);
    let call = table.last();
    assert_eq!(call.pings(), ["@Zélie"]);
    ana.click(&call, "Détail").assert_has("**Ogre** subit une grosse merde");
    assert!(table.hero("Bill", "", 0).click(&call, "Détail").assert_lacks("Sommeil").is_private());
}
