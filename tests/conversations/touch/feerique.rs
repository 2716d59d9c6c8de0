//! Féerique, from the board.

mod book;
mod evening;
mod fight;
mod reach;

use serde_json::{Value, json};

use super::table;
use crate::discord::*;

/// Might 10, Resistance 8, Deftness 12, Vigilance 14 and Essence 20. Gives the sheet.
fn fairy(user: &User, board: &Message, name: &str, affinities: &str) -> Reply {
    create(user, board, name, json!({"charm": 1, "affinities": affinities}))
}

/// The same, with the second form's `fields`.
fn create(user: &User, board: &Message, name: &str, mut fields: Value) -> Reply {
    let aspects = json!({"name": name, "might": 10, "resistance": 8, "deftness": 12, "vigilance": 14});
    fields["essence"] = fields.get("essence").cloned().unwrap_or(json!(20));
    user.fill(&user.fill(&user.click(board, "Fiche"), "Créer", aspects), "Essence", fields)
}

/// The GM's panel after a new foe or task whose figures are open, and its public card.
fn open(gm: &User, board: &Message, button: &str, fields: Value) -> (Reply, Message) {
    let page = gm.fill(&gm.tap(board, &["MJ", "Adversaires", "Secret"]), button, fields);
    let card = page.follow_up(0);
    (page, card)
}

#[test]
fn a_free_roll_takes_three_taps_and_is_its_players_to_repeat() {
    let discord = Discord::with_dice("5,3, 2,2");
    let (_, ana, bob, board) = table(&discord, "Féerique");
    fairy(&ana, &board, "Mab", "Forêt 3, Ruse 2");
    let (roll, cost) = discord
        .cost_of(|| ana.click(&ana.select(&ana.click(&board, "Fiche"), 0, &["Habileté"]), "Lancer").follow_up(0));
    cost.assert_within(0, 3, 1);
    bob.click(roll.assert_has("Total : 14"), "Encore").assert_has("Ana");
    ana.click(&roll, "Encore").assert_has("Total : 12");
}

#[test]
fn a_secret_request_and_its_answers_are_one_message_without_the_difficulty() {
    let discord = Discord::with_dice("6,1, 4,4");
    let (max, ana, bob, board) = table(&discord, "Féerique");
    fairy(&ana, &board, "Mab", "Forêt 3, Ruse 2");
    fairy(&bob, &board, "Puck", "");
    let asking = max.select(&max.tap(&board, &["MJ", "Demander"]), "Quel test", &["Habileté"]);
    max.select(&asking, "Difficulté", &["Difficulté 24"]);
    let (request, cost) = discord.cost_of(|| {
        let request = max.tap(&asking, &["Secret", "Envoyer"]).follow_up(0);
        assert_eq!(request.pings(), ["@Ana", "@Bob"]);
        // 12 + 3 + 5 fails.
        ana.fill(&request, "Lancer", json!({"affinities": ["Forêt"]})).assert_has("Mab · Habileté → **Échec**");
        ana.click(&request, "Lancer").assert_has("déjà fait");
        bob.click(&request, "Lancer")
    });
    cost.assert_within(0, 6, 1);
    assert_eq!(request.assert_has("Puck").assert_lacks("24").labels(), ["👁 Coup d'œil", "Menu"]);
    ana.click(&request, "👁 Coup d'œil").assert_lacks("24");
    max.click(&request, "👁 Coup d'œil").assert_has("24").assert_has("(-4)");
}

#[test]
fn a_double_tap_spends_essence_once() {
    let discord = Discord::with_bot();
    let (_, ana, _, board) = table(&discord, "Féerique");
    let sheet = fairy(&ana, &board, "Mab", "");
    discord.at_once([ana.clicking(&sheet, "-1"), ana.clicking(&sheet, "-1")]);
    ana.tap(&sheet, &["+4", "+4"]).assert_has("Essence : **27**");
    board.wait_for("Essence 27");
}

#[test]
fn a_refused_form_hands_back_what_was_typed_and_a_panel_is_its_owners() {
    let discord = Discord::with_bot();
    let (max, ana, bob, board) = table(&discord, "Féerique");
    let sheet = fairy(&ana, &board, "Mab", "Forêt 3, Ruse 2");
    let refused =
        ana.fill(&ana.tap(&board, &["Fiche", "Modifier"]), "Essence", json!({"affinities": "Forêt trois, Eau 1"}));
    let form = ana.click(refused.assert_has("Forêt trois"), "Corriger");
    assert!(form.modal().to_string().contains("Forêt trois, Eau 1"));
    ana.submit(&form, json!({"affinities": "Forêt 4\nEau 1"}))
        .assert_has("Forêt +4")
        .assert_has("Eau +1")
        .assert_lacks("Ruse");
    let spend = sheet.button("-4");
    discord.restart();
    bob.press(&board, &spend).assert_has("Ana");
    max.press(&board, &spend).assert_has("Essence 20 → **16**");
}

#[test]
fn again_rolls_once_for_a_double_tap_and_anew_a_moment_later() {
    let discord = Discord::with_bot();
    let ana = discord.user("Ana");
    let roll = ana.slash("feerique test", json!({"skill": 12}));
    let taps = discord.at_once([ana.clicking(&roll, "Again"), ana.clicking(&roll, "Again")]);
    assert_eq!(taps.iter().filter(|reply| reply.is_private()).count(), 1);
    discord.execute_sql("UPDATE records SET touched_at = touched_at - 4");
    assert!(!ana.click(&roll, "Again").is_private());
}

#[test]
fn a_closed_sheet_is_read_neither_by_a_private_roll_nor_in_a_fall() {
    let discord = Discord::with_bot();
    let (max, ana, bob, board) = table(&discord, "Féerique");
    let sheet = fairy(&ana, &board, "Mab", "");
    fairy(&bob, &board, "Puck", "");
    max.slash("table sheets", json!({"closed": true}));
    ana.fill(&sheet, "Chute", json!({"height": 2})).follow_up(0).assert_has("chute").assert_lacks("Essence");
    let composer = ana.select(&ana.select(&sheet, 0, &["Puissance"]), "Contre", &["Puck"]);
    ana.tap(&composer, &["En privé", "Lancer"]).assert_has("fermées").assert_lacks("Opposition");
}
