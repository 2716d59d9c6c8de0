//! A whole evening in French, with `/jouer` as the only typed command.

use serde_json::json;

use crate::discord::*;

const DICE: &str = "
    2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,
    3,5,  5,5,3,1,2, 5,5,  1,2,4,4,6,
    1,2,3,4,5,
    6,6,5,5,4,  1,2,3,
    1,1,2,2,3, 6,6,6, 6,6,  4,4,5,5,6";

#[test]
fn an_evening_is_played_by_touch() {
    let discord = Discord::with_dice(&DICE.split_whitespace().collect::<String>());
    let max = discord.user("Max").french().manages_server();
    let (ana, bob) = (discord.user("Ana").french(), discord.user("Bob").french());
    let within = |taps, job: &dyn Fn() -> Message| {
        let (outcome, cost) = discord.cost_of(job);
        cost.assert_within(0, taps, 1);
        outcome
    };
    let page = |board: &Message, name: &str| max.click(&max.click(board, "MJ"), name);

    let (_, evening) = discord.cost_of(|| {
        let (board, cost) = discord.cost_of(|| {
            let board = max.slash("play", json!({}));
            max.click(&max.click(&board, "MJ"), "Je suis le MJ");
            board
        });
        cost.assert_within(1, 3, 2);

        let create = |user: &User, name: &str, race: &str| {
            within(4, &|| {
                let panel = user.select(&user.click(&board, "Fiche"), 0, &[race]);
                Message::clone(&user.fill(&panel, "Courage", json!({"name": name})))
            })
        };
        ana.click(&create(&ana, "Aria", "Hylien"), "Passer à la fin").assert_has("250 rubis");
        create(&bob, "Ruto", "Zora");
        page(&board, "Commencer").follow_up(0);

        insta::assert_snapshot!("by_touch_1_set_up", discord.scene());

        // A cursed check.
        within(4, &|| Message::clone(&max.click(&page(&board, "Maudire"), "Maudire au hasard")));
        let check = within(5, &|| Message::clone(&max.click(&page(&board, "Demander"), "Envoyer")));
        board.wait_for("Jet attendu").assert_has("valeur maudite **3**");
        let roll = ana.click(&check, "Lancer");
        ana.click(&ana.select(&roll, 0, &["3", "1"]), "Accepter").assert_has("✅");
        bob.click(&bob.click(&check, "Lancer"), "Accepter").assert_has("Échec critique");

        // A blind one.
        let panel = page(&board, "Demander");
        max.select(&panel, "Pour qui", &["Ruto"]);
        max.select(&panel, "Attributs", &["Talent"]);
        let check = max.click(&max.click(&panel, "Aveugle"), "Envoyer");
        bob.click(&bob.click(&check, "Lancer"), "Accepter").assert_lacks("= 19");
        max.click(&check, "Coup").assert_has("succès critique");

        insta::assert_snapshot!("by_touch_2_checks", discord.scene());

        // A sword, a potion and two foes.
        let gifts = max.select(&page(&board, "Donner"), 0, &["Aria"]);
        max.fill(&gifts, "Objet", json!({"name": "Épée", "power": 30}));
        max.fill(&gifts, "Objet", json!({"name": "Potion", "hp": 8}));
        let items = || ana.click(&ana.click(&board, "Fiche"), "Objets");
        within(4, &|| Message::clone(&ana.select(&items(), 0, &["Équiper Épée"])));
        let foes = page(&board, "Adversaires");
        max.fill(&foes, "Nouveau", json!({"name": "Stalfos", "hearts": 3, "loot": 3}));
        max.fill(&foes, "Nouveau", json!({"name": "Keese", "hearts": 1, "power": 10}));
        board.wait_for("Stalfos · Keese");

        let attack = ana.click(&ana.click(&board, "Fiche"), "Puissance");
        ana.click(&ana.select(&attack, 1, &["Épée"]), "Accepter");
        let blow = max.select(&max.click(&attack, "Dégâts"), 0, &["Stalfos"]).follow_up(0);
        ana.click(&blow, "Butin").assert_has("11 rubis");

        insta::assert_snapshot!("by_touch_3_gear_and_a_foe", discord.scene());

        let attack = within(6, &|| {
            let roll = bob.click(&bob.click(&board, "Jet"), "Lancer");
            bob.select(&roll, 0, &["1 (dé 1)", "1 (dé 2)", "2 (dé 3)"]);
            Message::clone(&bob.click(&bob.select(&roll, 0, &["2", "3"]), "Accepter"))
        });
        within(2, &|| max.select(&max.click(&attack, "Dégâts"), 0, &["Keese"]).follow_up(0));
        bob.click(&within(1, &|| Message::clone(&bob.click(&attack, "Encore"))), "Accepter");

        insta::assert_snapshot!("by_touch_4_a_free_attack", discord.scene());

        // A wound, a potion, a gift of rupees, and a mistake undone.
        max.click(&max.select(&page(&board, "Santé"), 0, &["Aria"]), "-8");
        within(4, &|| Message::clone(&ana.select(&items(), 0, &["Utiliser Potion"])));
        let purse = ana.click(&ana.click(&board, "Fiche"), "Rubis");
        for amount in [20, 200] {
            ana.fill(&purse, "Donner", json!({"to": "Ruto", "amount": amount}));
        }
        within(3, &|| ana.click(&ana.click(&ana.click(&board, "Plus"), "Annuler"), 0).follow_up(0));

        max.submit(&page(&board, "Terminer"), json!({"story": "Le temple est nettoyé."}))
            .follow_up(0)
            .assert_has("12/12")
            .assert_has("241")
            .assert_has("4 jets");
        board.wait_for("241").assert_lacks("Keese");
    });
    assert_eq!(evening.commands, 1);
    insta::assert_snapshot!("by_touch_5_the_end", discord.scene());
}
