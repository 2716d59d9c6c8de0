//! The book's worked examples, by touch and with its own figures.

use super::{touch::Table, *};

#[test]
fn a_skill_of_7_and_one_of_17_against_five_faces_each() {
    let table = Table::with_dice("11,12,13,18,6, 13,12,11,6,18");
    for (hero, results) in [
        (
            table.hero("Sept", "Elfe 7", 0),
            [(-4, "1 échec"), (-5, "1 échec"), (-6, "2 échecs"), (-11, "3 échecs"), (1, "1 réussite")],
        ),
        (
            table.hero("Dix-sept", "Voleur 9, Ares Executor 8", 0),
            [(4, "1 réussite"), (5, "1 réussite"), (6, "2 réussites"), (11, "3 réussites"), (-1, "1 échec")],
        ),
    ] {
        for (difference, result) in results {
            let mark = if difference > 0 { "✅" } else { "❌" };
            table.roll(&hero).assert_has(&format!("= **{difference}**\n### {mark} {result}"));
        }
    }
}

#[test]
fn a_sheet_holds_the_books_addons() {
    let table = Table::with_dice("1");
    let ana = table.hero("Zélie", "Guerrier 1, Ares Executor 8, Colt Pitch Pitch 1", 0);
    let editor = table.editor(&ana);
    let mut skills = json!({"emotional": "Humain 2, Elfe 7, Cyborg 1", "physical": "Changelin 1, Prêtre 5, Voleur 9"});
    skills["spiritual"] = "Magie du feu 4, Nain Portekwa 9, Mutant polymorphe 5".into();
    ana.fill(&editor, "Savoir", skills);
    for score in [
        "Attaque · physique 10** (2 d6)",
        "émotionnelle 10** (2 d6)",
        "physique 15** (3 d6)",
        "spirituelle 18** (3 d6)",
    ] {
        editor.assert_has(score);
    }
}

#[test]
fn scores_run_from_minus_9_to_36_and_a_combination_to_18() {
    let table = Table::with_dice("1, 1, 1, 1");
    let (weak, strong) = (table.hero("Ver", "Fièvre -9", 0), table.hero("Brute", "Voleur 9, Nain 9, Agilité 9", 0));
    table.sheet(&weak).assert_has("physique -9** (1 d6)");
    table.sheet(&strong).assert_has("physique 27** (4 d6)");
    for (hero, bonus, sum) in [(&weak, 1, "-8 − d20"), (&strong, 9, "36 − d20")] {
        hero.fill(&table.editor(hero), "Truc", json!({"name": "Potion", "value": bonus}));
        let composer = hero.select(&hero.click(&table.board, "Jet"), "Tester", &["Attaque · physique"]);
        hero.click(&hero.select(&composer, "Trucs", &["Potion"]), "Lancer").follow_up(0).assert_has(sum);
    }
    let composer = strong.tap(&table.board, &["Jet", "Combiner"]);
    strong.select(&strong.select(&composer, 0, &["Voleur"]), 1, &["Nain"]);
    strong.click(&composer, "Lancer").follow_up(0).assert_has("18 − d20");
}

#[test]
fn the_templars_ring_follows_its_player_from_2070_to_1121() {
    let table = Table::with_dice("1");
    let (max, ana, bob) = (&table.max, table.hero("Zélie", "", 0), table.hero("Bill", "", 0));
    let artefacts = |name| max.click(&max.select(&max.click(&table.board, "MJ"), "Ouvrir", &[name]), "Artefacts");
    max.fill(&artefacts("Zélie"), "Donner", json!({"name": "Anneau des Templiers", "value": 5}));
    ana.fill(&table.editor(&ana), "Nouveau personnage", json!({"name": "Aliénor"}))
        .assert_has("Anneau des Templiers 5");
    let composer = ana.select(&ana.click(&table.board, "Jet"), "Trucs", &["Anneau"]);
    ana.click(&composer, "Lancer").follow_up(0).assert_has("5 − d20");
    ana.fill(&ana.tap(&table.board, &["Fiche", "Artefacts"]), "Transmettre", json!({"to": "Bill"}));
    table.sheet(&ana).assert_lacks("Anneau");
    table.sheet(&bob).assert_has("Anneau des Templiers 5");
    max.select(&artefacts("Bill"), "Retirer", &["Anneau"]).follow_up(0).assert_has("quitte le jeu");
}

#[test]
fn a_new_desagrement_takes_three_failures() {
    let table = Table::with_dice("13, 18");
    let [two, three] = ["Deux", "Trois"].map(|name| table.hero(name, "Elfe 7", 0));
    assert!(!two.click(&table.roll(&two), "Accepter").labels().concat().contains("désagrément"));
    let card = three.click(&table.roll(&three), "Accepter");
    three.fill(&card, "Nouveau désagrément", json!({"name": "Entaille"})).assert_has("Entaille 0 → -1 (3 échecs)");
}

#[test]
fn a_point_costs_what_the_four_tables_say() {
    let table = Table::with_dice("1");
    let ana = table.hero("Zélie", "Petit 3, Moyen 4, Grand 7", 30);
    ana.fill(
        &table.editor(&ana),
        "Savoir",
        json!({"emotional": "Bobo -3", "physical": "Plaie -4", "spiritual": "Peste -7"}),
    );
    let (spending, mut left) = (table.spending(&ana), 30);
    let better = [("Petit", 1), ("Moyen", 2), ("Grand", 3), ("Bobo", 3), ("Plaie", 2), ("Peste", 1)];
    // They now stand at 4, 5, 8, -2, -3 and -6.
    let worse = [("Petit", 2), ("Petit", 3), ("Grand", 1), ("Bobo", 3), ("Peste", 2), ("Peste", 1)];
    for (menu, prices) in [("Augmenter", better), ("Abîmer", worse)] {
        for (name, price) in prices {
            left -= price;
            ana.select(&spending, menu, &[name]).assert_has(&format!("Pouvoir : **{left}**"));
        }
    }
}

#[test]
fn one_success_against_a_paralysing_ray_of_3_leaves_a_calamity_of_2() {
    let table = Table::with_dice("6");
    let ana = table.hero("Zélie", "Elfe 7", 0);
    let ray = table.ask("Attaque · physique", json!({"difficulty": 3, "stake": "Rayon paralysant"}), false);
    ana.tap(&ray, &["Lancer", "Subir"]).assert_has("☠️ Rayon paralysant 2");
}

#[test]
fn zzzabur_gives_way_at_5_10_and_15() {
    let table = Table::with_dice("1, 18, 1, 1");
    let (max, ana) = (&table.max, table.hero("Zélie", "Voleur 9, Elfe 8", 4));
    let terms =
        json!({"name": "Zzzabur", "tiers": "5 la porte de derrière, 10 le palais, 15 le trésor", "delay": "2 j"});
    let gauge = max.fill(&max.tap(&table.board, &["MJ", "Jauges"]), "Nouvelle", terms).follow_up(0);
    let roll = || ana.select(&gauge, "Tester", &["Attaque · physique"]).follow_up(0);
    ana.click(&roll(), "Remplir");
    ana.click(&gauge, "+1").assert_has("5/15").assert_has("✅ 5");
    ana.click(&roll(), "Accepter");
    gauge.wait_for("4/15").assert_has("✅ 5");
    ana.click(&gauge, "Délai").assert_has("⏳ 1 j");
    ana.click(&roll(), "Remplir");
    ana.click(&gauge, "+1").assert_has("⬜ 10");
    ana.click(&gauge, "+1").assert_has("✅ 10");
    ana.click(&roll(), "Remplir");
    gauge.wait_for("14/15");
    ana.fill(&table.editor(&ana), "Pouvoir", json!({"points": 1}));
    ana.click(&gauge, "+1").assert_has("✅ 15").assert_has("pleine");
}

#[test]
fn five_players_start_with_11_d6() {
    let table = Table::with_dice("1");
    for name in ["Un", "Deux", "Trois", "Quatre", "Cinq"] {
        table.hero(name, "", 0);
    }
    table.max.tap(&table.board, &["MJ", "Commencer"]).follow_up(0).assert_has("**11** d6");
}

#[test]
fn five_fireballs_at_300_m_cost_6_and_are_3_harm_or_a_threshold_of_3() {
    let table = Table::with_dice("6");
    let (ana, bob) = (table.hero("Zélie", "Magie du feu 4", 6), table.hero("Bill", "", 0));
    bob.fill(&table.editor(&bob), "Défense", json!({"physical": "Armure 7"}));
    table.npc(json!({"name": "Gobelin", "endurance": 3}));
    table.npc(json!({"name": "Ogre", "endurance": 9}));
    let fireballs =
        json!({"successes": 3, "powas": ["Portée 300 m", "5 cibles"], "targets": ["Gobelin", "Ogre", "Bill"]});
    ana.fill(&table.spending(&ana), "Prouesse", fireballs).assert_has("Pouvoir : **0**");
    let request = table.last();
    request.assert_has("Coût : 6 Pouvoir").assert_has("Portée 300 m · 5 cibles · zone 10 m · 1 utilisation");
    request.assert_has("**Gobelin** subit 3 points de dommages, et s'effondre").assert_has("**Ogre** subit 3 points");
    assert_eq!(request.assert_has("Seuil **3**").pings(), ["@Bill"]);
    bob.click(&request, "Lancer").assert_has("Zélie attaque");
    assert_eq!(request.wait_for("2 échecs pour **Bill**").labels(), ["Attaquer", "Frapper (MJ)", "Menu"]);
}

#[test]
fn a_defence_must_make_up_a_threshold_of_3() {
    let table = Table::with_dice("6, 11, 18, 15");
    let (max, ana) = (&table.max, table.hero("Zélie", "", 0));
    ana.fill(&table.editor(&ana), "Défense", json!({"physical": "Armure 9, Agilité 8"}));
    let ogre = max.select(&table.npc(json!({"name": "Ogre"})), "Ouvrir", &["Ogre"]);
    let blow = || ana.click(&max.fill(&ogre, "Attaquer", json!({"threshold": 3})).follow_up(0), "Lancer");
    blow().assert_has("pare l'attaque").assert_lacks("échec");
    ana.click(blow().assert_has("1 échec pour"), "Laisser au récit");
    // The roll's own failure adds to the three, and alone gives a d6.
    let card = ana.click(&blow(), "Accepter");
    card.assert_has("4 échecs pour").assert_has("Pot commun : 5 d6");
    ana.fill(&card, "Nouveau désagrément", json!({"name": "Plaie"})).assert_has("interpréter : **1 échec");
    // A plain request for a defence is an attack too.
    ana.click(&table.ask("Défense · physique", json!({"difficulty": 3}), false), "Lancer").assert_has("2 échecs pour");
}

#[test]
fn an_addon_worn_down_to_0_stays_under_a_new_name_and_an_item_goes() {
    let table = Table::with_dice("1");
    let ana = table.hero("Zélie", "Gros flingue 5, Magicien du feu 3, Super Athlète 7", 30);
    let editor = ana.fill(&table.editor(&ana), "Truc", json!({"name": "Potion"}));
    let spending = ana.fill(&editor, "Pouvoir", json!({"points": 11}));
    ana.tap(&spending, &["Retour", "Dépenser"]);
    for (name, value) in [("Gros flingue", 5), ("Magicien", 3), ("Super", 7), ("Potion", 1)] {
        (0..value).for_each(|_| drop(ana.select(&spending, "Abîmer", &[name])));
    }
    let editor = table.editor(&ana);
    editor.assert_has("Gros flingue 0, Magicien du feu 0, Super Athlète 0").assert_lacks("Potion").assert_has("**0**");
    let worn = "Flingue Kapout 0, Apprenti du feu 0, P'tit Sportif 0";
    ana.fill(&editor, "Attaque", json!({"physical": worn})).assert_has(worn);
}
