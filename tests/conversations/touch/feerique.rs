use serde_json::json;

use super::{by_touch, table};
use crate::discord::*;

fn fairy(user: &User, board: &Message, name: &str, affinities: &str) -> Reply {
    let aspects = json!({"name": name, "might": 10, "resistance": 8, "deftness": 12, "vigilance": 14});
    let editor = user.fill(&user.click(board, "Fiche"), "Créer", aspects);
    user.fill(&editor, "Essence", json!({"essence": 20, "charm": 1, "size": 0, "affinities": affinities}))
}

#[test]
fn a_scene_is_played_from_creation_to_a_wound_and_its_healing() {
    let discord = Discord::with_dice("5,3, 2,2, 6,1, 4,4, 1,9, 9,1, 2,7, 1,9, 5,3");
    let (max, ana, bob, board) = table(&discord, "Féerique");
    discord.clear_transcript();
    let transcript = by_touch(&discord, || {
        fairy(&ana, &board, "Mab", "Forêt 3, Ruse 2");
        fairy(&bob, &board, "Puck", "");
        let (roll, cost) = discord
            .cost_of(|| ana.click(&ana.select(&ana.click(&board, "Fiche"), 0, &["Habileté"]), "Lancer").follow_up(0));
        cost.assert_within(0, 3, 1);
        roll.assert_has("Total : 14");
        bob.click(&roll, "Encore").assert_has("Ana");
        ana.click(&roll, "Encore").assert_has("Total : 12");
    });
    insta::assert_snapshot!("creation_and_a_free_roll", transcript);
    discord.clear_transcript();
    let transcript = by_touch(&discord, || {
        // A secret difficulty of 24: 12 + 3 + 5 fails.
        let asking = max.select(
            &max.select(&max.tap(&board, &["MJ", "Demander"]), "Quel test", &["Habileté"]),
            "Difficulté",
            &["Difficulté 24"],
        );
        let request = max.tap(&asking, &["Secret", "Envoyer"]).follow_up(0);
        assert_eq!(request.assert_lacks("24").pings(), ["@Ana", "@Bob"]);
        ana.fill(&request, "Lancer", json!({"affinities": ["Forêt"]})).assert_has("Échec").assert_lacks("24");
        ana.click(&request, "Lancer").assert_has("déjà fait");
        bob.click(&request, "Lancer").assert_lacks("24");
        max.click(&request, "Coup").assert_has("24").assert_has("(-4)");
    });
    insta::assert_snapshot!("a_secret_request", transcript);
    discord.clear_transcript();
    let transcript = by_touch(&discord, || {
        // Against an Attack of 15, a Defence of 12 - 8 fails by 11, and half of that is lost.
        let foe = json!({"name": "Troll", "obstruction": 33, "difficulty": 11, "attack": 15});
        let troll = max.fill(&max.tap(&board, &["MJ", "Adversaires"]), "Nouvel adversaire", foe).follow_up(0);
        let blow = max.select(&max.click(troll.assert_lacks("33"), "Riposter"), "Frapper", &["Puck"]).follow_up(0);
        assert_eq!(blow.pings(), ["@Bob"]);
        bob.click(&blow, "Lancer").assert_has("perd **6**");
        assert!(bob.click(&troll, "Riposter").assert_lacks("33").is_private());
        ana.click(&ana.select(&ana.click(&board, "Jet"), "Contre", &["⏳ Troll"]), "Lancer");
        let task = max.click(&troll, "Riposter");
        max.fill(task.assert_has("**28**/33"), "Ajuster", json!({"obstruction": 5, "difficulty": 9, "attack": 15}))
            .assert_has("**5**/33");

        let composer = bob.select(&bob.select(&bob.click(&board, "Jet"), 0, &["Effrayer"]), "Contre", &["Mab"]);
        bob.click(&composer, "Lancer").follow_up(0).assert_has("(-6)");
        bob.fill(&bob.select(&composer, 0, &["Escalade"]), "Chiffres", json!({"height": "2,5"}));
        bob.click(&composer, "Lancer").follow_up(0).assert_has("Essence 14 → **10**");
        let sheet = bob.click(&board, "Fiche");
        discord.at_once([bob.clicking(&sheet, "-1"), bob.clicking(&sheet, "-1")]);
        bob.tap(&sheet, &["+4", "+4"]).assert_has("Essence : **17**");
    });
    insta::assert_snapshot!("a_foe_a_fall_and_healing", transcript);
    board.wait_for("Essence 17").assert_has("Troll");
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
