//! A whole evening of each game, in French, with `/jouer` as its only command.

use serde_json::json;

use super::table::Table;

fn scene(it: &Table, name: &str, public_messages: usize, play: impl FnOnce()) {
    it.discord.cost_of(play).1.assert_within(0, 60, public_messages);
    insta::assert_snapshot!(name, it.discord.scene());
}

fn reward_and_close(it: &Table, heroes: [&str; 2]) {
    let awards = it.max.select(&it.gm("Expérience"), "objectifs", &["8/10"]);
    it.max.fill(&awards, heroes[0], json!({"play": 7, "acting": 9}));
    it.max.fill(&awards, heroes[1], json!({"play": 6, "acting": 5}));
    it.max.click(&awards, "Donner").follow_up(0).assert_has("**24 PE**").assert_has("**19 PE**");
    let growth = it.bob.tap(&it.board, &["Fiche", "Expérience"]);
    it.bob.fill(&growth, "Dépenser", json!({"skill": "Soins", "cost": 10})).follow_up(0).assert_has("Soins **14**");
    it.max.fill(&awards, "Terminer", json!({"story": "À l'aube"}));
    it.last().assert_has(heroes[0]).assert_has(heroes[1]).assert_has("jets");
}

#[test]
fn an_evening_of_rpg() {
    let it = Table::with_dice("9,15, 5,19,8,3, 18, 6,19,8,5, 19, 4,7,5, 4,2, 5");
    let Table { max, ana, bob, board, .. } = &it;
    it.hero(ana, json!({"name": "Carotte", "body": 8, "skills": "Armes blanches 14", "max_hp": 16, "vr": 9, "bdeg": 1, "gear": "Épée longue"}));
    it.hero(
        bob,
        json!({"name": "Igor", "skills": "Armes blanches 9, Soins 13", "max_hp": 12, "vr": 2, "gear": "Dague"}),
    );
    it.discord.clear_transcript();
    scene(&it, "rpg_request", 2, || {
        it.gm("Commencer");
        let request = max.click(&it.gm("Demander"), "Envoyer").follow_up(0);
        assert_eq!(request.pings(), ["@Ana", "@Bob"]);
        ana.click(&request, "Lancer");
        bob.click(&request, "Lancer").assert_has("**9** contre 16").assert_has("**15** contre 10");
        assert_eq!(request.labels(), ["Menu"]);
    });
    scene(&it, "rpg_fight", 9, || {
        it.foe(json!({"name": "Bandit", "hp": 9, "skill": 11, "bonuses": "5 1 1", "gear": "hache"}));
        let fight = it.fight();
        assert_eq!(fight.card().pings(), ["@Ana"]);
        assert_eq!(fight.select(ana, "Attaquer", &["Bandit"]).pings(), ["@Max"]);
        assert_eq!(fight.click(max, "Parer").assert_has("blessure").pings(), ["@Ana"]);
        fight.select(ana, "Attaquer", &["Bandit"]).assert_has("Échec");
        assert_eq!(fight.select(max, "Attaquer", &["Igor"]).pings(), ["@Bob"]);
        fight.click(bob, "Parer").assert_has("6/12");
        fight.select(bob, "Attaquer", &["Bandit"]).assert_has("Tour 2");
        fight.select(ana, "Attaquer", &["Bandit"]);
        assert_eq!(fight.click(max, "Encaisser").assert_has("s'effondre").pings(), ["@Ana"]);
        fight.click(max, "Finir le combat").assert_has("prend fin au tour 2");
        assert!(fight.live_cards().is_empty());
    });
    scene(&it, "rpg_healing", 3, || {
        let care = bob.tap(board, &["Fiche", "Soins"]);
        bob.select(&care, "Premiers soins", &["Igor"]).follow_up(0).assert_has("8/12");
        let offer = bob.select(&care, "Chirurgie", &["Igor"]).follow_up(0);
        assert_eq!(offer.pings(), ["@Max"]);
        max.fill(&offer, "Opérer", json!({"fd": 5, "hours": 12}))
            .assert_has("**5** +5 = 10")
            .assert_has("Convalescence");
        max.fill(&max.click(board, "MJ"), "Repos", json!({"days": 0, "hours": 12})).follow_up(0).assert_has("12/12");
    });
    scene(&it, "rpg_reward", 3, || reward_and_close(&it, ["Carotte", "Igor"]));
}

#[test]
fn an_evening_of_teen_horror() {
    let it = Table::with_dice("12, 99,3,15, 90,5, 5,8,4, 4,7,3, 4,7,5, 5,3");
    let Table { max, ana, bob, board, .. } = &it;
    max.fill(&it.gm("Armurerie"), "Ajouter", json!({"name": "Batte", "make": "Arme contondante", "dice": "1d6"}));
    it.hero(ana, json!({"name": "Émilie", "skills": "Fouille 12", "vr": 9, "courage": 10, "sanity": 12}));
    it.hero(
        bob,
        json!({"name": "Hank", "skills": "Batte 13, Soins 13", "vr": 2, "courage": 12, "sanity": 15, "gear": "Batte"}),
    );
    it.discord.clear_transcript();
    scene(&it, "teen_horror_fright", 5, || {
        it.gm("Commencer");
        max.tap(&max.select(&it.gm("Demander"), "Quel test", &["Fouille"]), &["ecret", "Envoyer"]);
        ana.click(&it.last(), "Lancer").assert_has("Réussite");
        let fear = max.select(&it.gm("Périls"), "Peur", &["Grosse peur"]).follow_up(0);
        max.fill(fear.assert_has("il en reste 8"), "Nommer la phobie", json!({"name": "Les caves"}));
        ana.select(&ana.click(board, "Fiche"), 0, &["Fouille"]).assert_has("La peur tétanise **Émilie**");
        max.click(&fear, "Tour suivant").assert_has("Paralysie de peur");
        max.click(&fear, "Libérer").assert_has("fini");
    });
    scene(&it, "teen_horror_fight", 7, || {
        it.foe(json!({"name": "Zombie", "hp": 8, "skill": 10, "bonuses": "4", "gear": "1d6"}));
        let fight = it.fight();
        max.select(&it.gm("Périls"), "Peur", &["Petite peur"]);
        fight.card().assert_has("Paralysie de peur").assert_has("**Zombie** joue");
        fight.select(max, "Attaquer", &["Émilie"]).assert_has("6/10");
        assert_eq!(fight.click(max, "Finir le tour").pings(), ["@Bob"]);
        fight.select(bob, "Attaquer", &["Zombie"]);
        assert_eq!(fight.select(bob, "Attaquer", &["Zombie"]).assert_has("s'effondre").pings().len(), 1);
        fight.click(max, "Finir le combat").assert_has("Paralysie de peur");
    });
    scene(&it, "teen_horror_dawn", 5, || {
        bob.select(&bob.tap(board, &["Fiche", "Soins"]), "Premiers soins", &["Émilie"]).follow_up(0).assert_has("9/10");
        max.fill(&max.click(board, "MJ"), "Repos", json!({}))
            .follow_up(0)
            .assert_has("Paralysie de peur")
            .assert_has("10/10");
        reward_and_close(&it, ["Émilie", "Hank"]);
    });
}
