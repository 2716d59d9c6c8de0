//! A whole evening in French, with `/jouer` as its only command.

use serde_json::json;

use super::{create, fairy, table};
use crate::{discord::*, touch::by_touch};

#[test]
fn an_evening_is_played_from_creation_to_the_recap() {
    let discord = Discord::with_dice("6,1, 2,4, 8,3, 1,9, 9,2, 7,3, 10,2,1");
    let (max, ana, bob, board) = table(&discord, "Féerique");
    let scene = |name: &str, play: &dyn Fn()| {
        discord.clear_transcript();
        insta::assert_snapshot!(name, by_touch(&discord, play));
    };
    let lowest = || discord.messages_in(&discord.general()).remove(0);
    let screen = max.click(&board, "MJ");

    scene("creation", &|| {
        fairy(&ana, &board, "Mab", "Forêt 3, Ruse 2");
        create(&bob, &board, "Puck", json!({"essence": 6, "size": -2}));
        max.click(&screen, "Commencer");
    });

    scene("a_request", &|| {
        max.select(&max.click(&screen, "Demander"), "Quel test", &["Perception"]);
        let request = max.click(&max.select(&screen, "Difficulté", &["Difficulté 16"]), "Envoyer").follow_up(0);
        ana.fill(&request, "Lancer", json!({"affinities": ["Forêt"]})).assert_has("(+6)");
        bob.click(&request, "Lancer").assert_has("(-4)");
    });

    scene("a_fight", &|| {
        let troll = json!({"name": "Troll", "obstruction": 11, "difficulty": 9, "attack": 15, "damage": 7});
        let card = max.fill(&max.tap(&screen, &["Retour", "Adversaires"]), "Nouvel adversaire", troll).follow_up(0);
        bob.click(&card, "Attaquer").assert_has("touche et blesse").assert_lacks("11");
        let blow = max.fill(&card, "Frapper", json!({})).follow_up(0);
        assert_eq!(blow.pings(), ["@Bob"]);
        assert_eq!(bob.click(&blow, "Se défendre").follow_up(0).pings(), ["@Max"]);
        blow.assert_has("6 → **0**");
        let blow = ana.click(&lowest(), "Combat");
        ana.fill(&blow, "Attaquer avec", json!({"affinities": ["Ruse"]}));
        let blow = max.click(&blow, "Frapper").follow_up(0);
        ana.fill(&blow, "Se défendre", json!({})).assert_has("**Mab** évite le coup");
        ana.click(&blow, "Attaquer").assert_has("**Mab** terrasse **Troll**");
        let cards = discord.messages_in(&discord.general());
        assert!(cards.iter().all(|card| !card.labels().contains(&"Attaquer".to_owned())));
    });

    scene("healing_and_the_recap", &|| {
        bob.tap(&lowest(), &["Menu", "Fiche", "+4"]).assert_has("Essence : **4**");
        let screen = max.click(&screen, "Retour");
        let recap = max.fill(&screen, "Terminer", json!({"story": "Le pont est libre."})).follow_up(0);
        recap.assert_has("1 adversaire vaincu").assert_has("6 d'Essence perdue");
    });
    board.wait_for("Essence 4").assert_lacks("Troll");
}
