//! A request is one public message, however many answer it.

use super::{touch::Table, *};

const SKILL: &str = "Attaque · physique";

#[test]
fn a_request_to_one_player_becomes_their_roll_and_finished_cards_fold() {
    let table = Table::with_dice("1, 1");
    let ana = table.hero("Zélie", "Elfe 9, Arc 8", 0);
    let (card, cost) =
        table.discord.cost_of(|| ana.click(&table.ask(SKILL, json!({"difficulty": 2}), false), "Lancer"));
    assert!(card.assert_has("Seuil 2").assert_has("4 réussites").labels().len() > 2 && cost.public_messages == 1);
    table.roll(&ana);
    assert_eq!(card.wait_for("gagne 2 Pouvoir").labels(), ["Encore", "Menu"]);
}

#[test]
fn a_group_decides_in_private_and_the_request_tells_every_roll() {
    let table = Table::with_dice("1, 13,6,2, 1");
    let (ana, bob) = (table.hero("Zélie", "Elfe 9, Arc 8", 0), table.hero("Bill", "Nain 7", 0));
    let (request, cost) = table.discord.cost_of(|| {
        let request = table.ask(SKILL, json!({"difficulty": 1}), false);
        let (hers, his) = (ana.click(&request, "Lancer"), bob.click(&request, "Lancer"));
        assert!(hers.is_private() && his.is_private());
        request.wait_for("**Zélie**\n✅ 4 réussites").wait_for("**Bill**\n❌ 2 échecs").assert_has("en attente");
        bob.click(&his, "Refuser\u{a0}: 2 d6");
        ana.click(&hers, "Garder en Pouvoir");
        request.wait_for("gagne 3 Pouvoir").wait_for("d6 `6` + d6 `2` = **2**").assert_lacks("en attente");
        request
    });
    assert_eq!((cost.public_messages, request.labels()), (1, vec!["Menu".to_owned()]));

    // A private copy is found again from the card, from the sheet and by command, and only by those who may play it.
    ana.click(&ana.tap(&table.board, &["Plus", "Annuler"]), 0);
    request.wait_until_it_lacks("gagne 3 Pouvoir");
    assert_refused(bob.select(&request, "Reprendre", &["Zélie"]), "Zélie");
    table.max.select(&request, "Reprendre", &["Zélie"]).assert_has("dépenser : **3");
    ana.tap(&table.board, &["Fiche", "Dernier jet"]).assert_has("dépenser : **3");
    assert_eq!(table.discord.panels_of(&ana).len(), 1);
    assert!(ana.slash("addons roll", json!({})).is_private());
    table.roll(&ana);
    assert_eq!(request.wait_for("gagne 3 Pouvoir").options("Reprendre"), ["Bill"]);
}

#[test]
fn with_closed_sheets_a_request_tells_no_figure() {
    let table = Table::with_dice("3, 3");
    let (ana, bob) = (table.hero("Zélie", "Elfe 9, Arc 8", 0), table.hero("Bill", "Nain 7", 0));
    table.max.tap(&table.board, &["MJ", "Fiches fermées"]);
    let request = table.ask(SKILL, json!({"difficulty": 1}), false);
    ana.click(ana.click(&request, "Lancer").assert_has("17 − d20"), "Garder en Pouvoir");
    bob.click(&request, "Lancer");
    request
        .wait_for("**Bill**\n✅ 1 réussite")
        .wait_for("note un changement")
        .assert_lacks("d20")
        .assert_lacks("total");
}

#[test]
fn a_group_under_a_secret_threshold_calls_the_gm_once() {
    let table = Table::with_dice("1, 6");
    let (ana, bob) = (table.hero("Zélie", "Elfe 9, Arc 8", 0), table.hero("Bill", "Nain 7", 0));
    let request = table.ask(SKILL, json!({"difficulty": 2}), true);
    assert!(!request.labels().concat().contains("Sans dés"));
    let (hers, cost) = table.discord.cost_of(|| [&ana, &bob].map(|player| player.click(&request, "Lancer")));
    let (hers, summons) = (&hers[0], table.last());
    assert_eq!((cost.public_messages, summons.pings()), (1, vec!["@Max".to_owned()]));
    let ruling = table.max.click(&summons, "Trancher");
    table.max.click(ruling.assert_has("Zélie"), "2 en trop").assert_has("Bill");
    table.max.click(&table.max.click(request.wait_for("**Zélie** atteint"), "Trancher"), "Manqué");
    request.wait_for("**Bill** n'atteint pas");
    assert_eq!(summons.wait_for("a tranché").labels(), ["Menu"]);
    ana.click(hers, "Actualiser").assert_has("dépenser : **2");
}

#[test]
fn pouvoir_answers_a_request_in_place_of_the_dice() {
    let table = Table::with_dice("1");
    let (ana, bob) = (table.hero("Zélie", "", 4), table.hero("Bill", "Nain 9", 2));
    let request = table.ask(SKILL, json!({"difficulty": 3}), false);
    assert_refused(bob.click(&request, "Sans dés (3 Pouvoir)"), "coûte 3 Pouvoir");
    ana.click(&request, "Sans dés").assert_has("**Zélie** réussit sans lancer les dés (3 Pouvoir)");
    assert_refused(ana.click(&request, "Sans dés"), "déjà fait");
    table.sheet(&ana).assert_has("Pouvoir : **1**");
    bob.click(&request, "Lancer");
    request.wait_for("2 réussites sur 3").assert_has("sans lancer");
}

#[test]
fn the_target_of_a_powa_is_awaited_until_they_roll_or_it_is_undone() {
    let table = Table::with_dice("1");
    let (max, ana, bob) = (&table.max, table.hero("Zélie", "", 4), table.hero("Bill", "", 0));
    let strike = || {
        ana.fill(&table.spending(&ana), "Prouesse", json!({"successes": 2, "targets": ["Bill"]}));
        table.board.wait_for("attendu").assert_has("attendu : Bill");
        max.click(&table.board, "MJ").assert_has("attendu : Bill");
    };
    strike();
    max.click(&max.tap(&table.board, &["MJ", "Annuler"]), 0);
    table.board.wait_until_it_lacks("attendu");
    strike();
    bob.click(&table.last(), "Lancer");
    table.board.wait_until_it_lacks("attendu");
}

#[test]
fn a_crowds_rolls_all_fit_on_their_request() {
    let table = Table::with_dice(&["20"; 22].join(","));
    let crowd: Vec<_> = (10..32).map(|n| table.hero(&format!("{n} {}", "n".repeat(29)), "", 0)).collect();
    let request = table.ask(SKILL, json!({"difficulty": 1}), false);
    for player in &crowd {
        player.tap(&request, &["Lancer", "Accepter"]);
    }
    table.discord.settle();
    assert_eq!(request.wait_for("**31 n").text().matches("❌ 6 échecs").count(), 22);
}
