//! A whole evening in French, in which `/jouer` is the only command.

use super::{touch::Table, *};

#[test]
fn two_heroes_get_past_a_troll() {
    let table = Table::with_dice("3,14, 6,  2, 12, 1, 18,2,1,1, 1, 20,  3");
    let Table { discord, max, board } = &table;
    let (ana, bob) = (discord.user("Ana").french(), discord.user("Bob").french());
    let scene = |name: &str, play: &dyn Fn()| {
        discord.clear_transcript();
        assert_eq!(discord.cost_of(play).1.commands, 0);
        insta::assert_snapshot!(name, discord.transcript());
    };
    // Each keeps one panel at a time, and carries on from the lowest card.
    let (zelie, bill, screen) = (ana.click(board, "Fiche"), bob.click(board, "Fiche"), max.click(board, "MJ"));

    scene("1_creation", &|| {
        ana.fill(&zelie, "Créer", json!({"name": "Zélie", "people": "Elfe", "value": 7}));
        ana.fill(&zelie, "Attaque", json!({"physical": "Elfe 7, Arc long 4, Agilité 3"}));
        ana.fill(&zelie, "Perception", json!({"physical": "Œil de lynx 9"}));
        ana.fill(&zelie, "Savoir", json!({"spiritual": "Herboriste 8, Prêtresse 7"}));
        ana.fill(&zelie, "Pouvoir", json!({"points": 3}));
        bob.fill(&bill, "Créer", json!({"name": "Bill", "people": "Nain", "value": 9, "skill": "Défense · physique"}));
        bob.fill(&bill, "Attaque", json!({"physical": "Hache 8, Colère 5"}));
        max.click(&screen, "Commencer").follow_up(0).assert_has("**7** d6");
    });

    scene("2_requests", &|| {
        max.select(&max.click(&screen, "Demander"), "Quel test", &["Perception · physique"]);
        let request = max.click(&screen, "Envoyer").follow_up(0);
        ana.click(&ana.click(&request, "Lancer"), "Garder en Pouvoir");
        bob.tap(&request, &["Lancer", "Accepter", "Laisser au récit"]);
        request.wait_for("gagne 1 Pouvoir").wait_for("laisse 3 échecs");

        max.select(&max.select(&screen, "Pour qui", &["Zélie"]), "Quel test", &["Savoir · spirituelle"]);
        let card = max.tap(&screen, &["Secret", "Envoyer"]).follow_up(0);
        ana.tap(&card, &["Lancer", "Garder ce résultat"]);
        max.click(&max.click(&table.last(), "Trancher"), "Réussi, 1 en trop");
        ana.click(card.wait_for("atteint le seuil"), "Garder en Pouvoir");
    });

    scene("3_fight", &|| {
        let troll = json!({"name": "Troll", "level": 3, "endurance": 6});
        max.fill(&max.tap(&table.last(), &["Menu", "PNJ"]), "Nouveau", troll);
        let shot = ana.tap(board.wait_for("Troll"), &["Attaquer", "Lancer"]).follow_up(0);
        ana.click(&shot, "Ajouter aux dommages");

        max.fill(&shot, "Frapper", json!({"targets": ["Bill"]}));
        let blow = table.last();
        bob.tap(&blow, &["Lancer", "Accepter"]).assert_has("4 échecs pour");
        bob.fill(&blow, "Nouveau désagrément", json!({"name": "Côtes fêlées"}));
        bob.click(&blow, "Laisser au récit");
    });

    scene("4_victory", &|| {
        let axe = bob.tap(&table.last(), &["Attaquer", "Lancer"]).follow_up(0);
        bob.select(&axe, "Augmenter", &["Colère"]).assert_lacks("Reste");
        let miss = bob.click(&axe, "Encore");
        bob.click(&miss, "dont 2 du pot").assert_has("1 échec");
        bob.click(&miss, "Laisser au récit");
        let shot = ana.tap(&miss, &["Attaquer", "Lancer"]).follow_up(0);
        ana.click(&shot, "Ajouter aux dommages").assert_has("s'effondre");
    });

    scene("5_healing_experience_and_recap", &|| {
        let zelie = ana.tap(&table.last(), &["Menu", "Jet avec"]);
        ana.select(&ana.select(&zelie, "Tester", &["Savoir · spirituelle"]), "Pour quoi", &["🩹 Soigner Côtes"]);
        let slip = ana.click(&ana.click(&zelie, "Lancer").follow_up(0), "Accepter");
        ana.select(&slip, "Donner la parole", &["Bill"]);
        ana.click(&slip, "Laisser au récit");
        ana.click(&slip, "Encore").assert_has("Côtes fêlées -1 → 0 pour Bill");
        ana.select(&ana.tap(&zelie, &["Retour", "Dépenser"]), "Augmenter", &["Arc long"]);
        let ending = json!({"story": "Le pont est libre."});
        max.fill(&max.click(&table.last(), "Menu"), "Terminer", ending).follow_up(0).assert_has("Bilan");
    });
}
