//! The worked examples of both books, played by touch with their own figures.

use serde_json::json;

use super::table::Table;

/// Teen Horror has the same, with a dog.
#[test]
fn john_fails_to_calm_the_beast() {
    let it = Table::with_dice("10");
    it.hero(&it.ana, json!({"name": "John", "skills": "Contrôle Animal 11"}));
    let asking = it.max.select(&it.gm("Demander"), "Quel test", &["Contrôle Animal"]);
    it.max.click(&it.max.select(&asking, "Difficulté", &["FD 2"]), "Envoyer");
    it.ana.click(&it.last(), "Lancer").assert_has("**10** +2 = 12 contre 11 → ❌ **Échec**");
}

#[test]
fn lifting_a_lorry_takes_a_natural_one_which_is_then_not_critical() {
    let it = Table::with_dice("1");
    it.hero(&it.ana, json!({"name": "John", "body": 7}));
    let asking = it.max.select(&it.gm("Demander"), "Quel test", &["Corps ×1"]);
    it.max.click(&it.max.fill(&asking, 1, json!({"difficulty": 50})), "Envoyer");
    it.ana.click(&it.last(), "Lancer").assert_has("**1** +50 = 51 contre 7 → ✅ **Réussite**");
}

/// In both books.
#[test]
fn the_hider_wins_at_hide_and_seek() {
    let it = Table::with_dice("5,9");
    it.hero(&it.ana, json!({"name": "Lou", "skills": "Se Cacher 12"}));
    it.hero(&it.bob, json!({"name": "Sam", "skills": "Fouille 15"}));
    let composer = it.ana.click(&it.board, "Jet");
    for (menu, pick) in [("Difficulté", "FD −2"), ("Contre", "Sam"), ("Compétence de", "Fouille"), ("FD de", "FD +2")]
    {
        it.ana.select(&composer, menu, &[pick]);
    }
    it.ana.click(composer.assert_has("Contre 15, FD +2"), "Lancer");
    let card = it.last();
    card.assert_has("**5** −2 = 3 contre 12")
        .assert_has("(MR 9)")
        .assert_has("**9** +2 = 11 contre 15")
        .assert_has("(MR 4)");
    card.assert_has("**Lou** l'emporte");
}

/// In both books.
#[test]
fn a_walker_lost_in_the_forest_fails_and_succeeds_critically() {
    let it = Table::with_dice("20,1");
    it.hero(&it.ana, json!({"name": "Lou", "skills": "Orientation 10"}));
    it.ana.select(&it.ana.click(&it.board, "Fiche"), 0, &["Orientation"]);
    it.ana.click(it.last().assert_has("Échec critique"), "Encore").assert_has("Réussite critique");
}

#[test]
fn the_archer_has_nine_chances_in_twenty_at_the_dragon_or_one_in_a_million() {
    let it = Table::with_dice("10, 5, 9,7,2, 9, 10");
    it.hero(&it.ana, json!({"name": "Colon", "skills": "Archerie 12", "gear": "Arc court"}));
    it.foe(json!({"name": "Dragon", "hp": 200, "skill": 15, "bonuses": "1 3"}));
    let fight = it.fight();
    fight.select(&it.ana, "Attaquer", &["Dragon"]).assert_has("**10** → ❌");
    fight.click(&it.ana, "Encoche rapide");
    fight.select(&it.ana, "Attaquer", &["Dragon"]).assert_has("**9** → ✅");
    let composer = it.ana.click(&it.board, "Jet");
    for verdict in ["**9** contre 9 → ✅", "**10** contre 9 → ❌"] {
        it.ana.click(&composer, "1 sur un million").follow_up(0).assert_has(verdict);
    }
}

#[test]
fn the_sword_finds_the_monster() {
    let it = Table::with_dice("8,7,3");
    it.hero(&it.ana, json!({"name": "Lou", "skills": "Armes Blanches 14", "vr": 5, "gear": "Épée longue"}));
    it.foe(json!({"name": "Monstre", "hp": 20, "skill": 10, "bonuses": "0 2"}));
    let fight = it.fight();
    fight.select(&it.ana, "Attaquer", &["Monstre"]);
    fight.click(&it.max, "Coup d'œil").assert_has("**8** +2 = 10 contre 14 → ✅");
}

#[test]
fn john_parries_the_executioners_axe() {
    let it = Table::with_dice("10, 9");
    it.hero(&it.ana, json!({"name": "John", "skills": "Armes blanches 12", "gear": "Épée courte"}));
    it.foe(json!({"name": "Bourreau", "hp": 20, "skill": 12, "bonuses": "5", "gear": "hache"}));
    let fight = it.fight();
    fight.select(&it.max, "Attaquer", &["John"]);
    fight.click(&it.max, "Coup d'œil").assert_has("(MR 2)");
    fight.click(&it.ana, "Parer (Épée courte)").assert_has("10/10");
    fight.click(&it.max, "Coup d'œil").assert_has("**9** +2 = 11 contre 12 → ✅");
}

#[test]
fn the_dwarfs_club_deals_seven() {
    let it = Table::with_dice("5,8,4");
    it.hero(&it.ana, json!({"name": "Nain", "skills": "Armes blanches 12", "vr": 5, "bdeg": 3, "gear": "Massue"}));
    it.foe(json!({"name": "Guerrier", "hp": 20, "skill": 10}));
    it.fight().select(&it.ana, "Attaquer", &["Guerrier"]).assert_has("au torse (1d6 → 4, Bdeg +3) : **7**");
}

#[test]
fn a_good_landing_from_the_roof_costs_six() {
    let it = Table::with_dice("4, 5,3, 2, 20, 1,1,1");
    it.hero(&it.ana, json!({"name": "Lou", "skills": "Acrobaties 10"}));
    it.max.fill(&it.gm("Périls"), "Chute", json!({"metres": 6}));
    it.last().assert_has("→ 8, −2 pour la réception) : **−6 PV**");
    it.max.fill(&it.gm("Périls"), "Chute", json!({"metres": 6, "ground": 1}));
    it.last().assert_has("3d6").assert_has("**−3 PV**");
}

#[test]
fn the_quickest_is_first_to_dodge_the_chariot() {
    let it = Table::with_dice("");
    it.hero(&it.ana, json!({"name": "Lou", "vr": 4}));
    it.hero(&it.bob, json!({"name": "Sam", "vr": 7}));
    let fight = it.fight();
    assert_eq!(fight.card().assert_has("**Sam** joue").pings(), ["@Bob"]);
    fight.click(&it.bob, "Finir le tour").assert_has("**Lou** joue");
}

#[test]
fn the_burning_beam_sets_the_inn_alight_but_not_the_clothes() {
    let it = Table::with_dice("4,5, 1");
    it.hero(&it.ana, json!({"name": "Lou"}));
    let hazards = it.gm("Périls");
    it.max.select(&hazards, "Feu", &["Torche"]).follow_up(0).assert_has("**−4 PV**").assert_has("ne prennent pas feu");
    it.max.select(&hazards, "Feu", &["Incendie"]).follow_up(0).assert_has("En feu").assert_has("Manque d'air");
}

#[test]
fn being_buried_alive_costs_seven() {
    let it = Table::with_dice("69, 62, 57,3, 4");
    it.hero(&it.ana, json!({"name": "Lou", "body": 7}));
    let grave = it.max.click(&it.gm("Périls"), "Asphyxie").follow_up(0);
    for round in ["contre 70 → ✅", "contre 63 → ✅", "contre 56 → ❌", "**−4 PV**"] {
        it.max.click(&grave, "Tour suivant").assert_has(round);
    }
    it.max.click(&grave, "Secourir").assert_has("3/10").assert_lacks("Tour suivant");
}

#[test]
fn the_bomb_deals_thirty_nine_and_a_die_less_every_three_metres() {
    let it = Table::with_dice("4,4,4,4,4,4,4,4,4,3");
    it.hero(&it.ana, json!({"name": "Démineur", "max_hp": 400}));
    let hazards = it.gm("Périls");
    for (metres, dice) in [(0, "**−39 PV**"), (3, "(9d6"), (6, "(8d6"), (9, "(7d6"), (12, "(6d6")] {
        it.max.fill(&hazards, "Explosion", json!({"metres": metres})).follow_up(0).assert_has(dice);
    }
}

#[test]
fn the_yellow_plague_takes_charisma_that_grows_back_by_the_week() {
    let it = Table::with_dice("6, 3,2");
    it.hero(&it.ana, json!({"name": "Lou", "body": 7, "charisma": 6}));
    it.max.fill(&it.gm("Périls"), "Maladie", json!({"dice": "1d4", "fd": 2, "charisma": 3}));
    it.last().assert_has("**6** +2 = 8 contre 7 → ❌").assert_has("perd 3 en Charisme");
    let rest = |days: u8| it.max.fill(&it.max.click(&it.board, "MJ"), "Repos", json!({"days": days}));
    rest(2);
    it.ana.click(&it.board, "Fiche").assert_has("5/10").assert_has("Charisme **3**");
    it.ana.select(&it.ana.tap(&it.board, &["Fiche", "Soins", "États"]), "Retirer", &["Maladie"]);
    rest(7);
    it.ana.click(&it.board, "Fiche").assert_has("10/10").assert_has("Charisme **4**");
}

#[test]
fn john_cedric_and_laurence_earn_their_own_experience() {
    let it = Table::with_dice("1");
    let eve = it.discord.user("Eve").french();
    let party = [(&it.ana, "John", 7, 7), (&it.bob, "Cédric", 6, 7), (&eve, "Laurence", 8, 6)];
    for (player, name, ..) in party {
        it.hero(player, json!({"name": name}));
    }
    let ((), cost) = it.discord.cost_of(|| {
        let awards = it.max.select(&it.gm("Expérience"), "objectifs", &["9/10"]);
        for (_, name, play, acting) in party {
            it.max.fill(&awards, name, json!({"play": play, "acting": acting}));
        }
        it.max.click(&awards, "Donner");
    });
    cost.assert_within(0, 10, 1);
    it.last()
        .assert_has("**John** gagne **23 PE**")
        .assert_has("**Cédric** gagne **22 PE**")
        .assert_has("**Laurence** gagne **23 PE**");
    assert!(!it.gm("Expérience").enabled_labels().concat().contains("Donner"));
}

#[test]
fn ten_hours_on_the_barge_teach_a_point_of_customs() {
    let it = Table::with_dice("2");
    it.hero(&it.ana, json!({"name": "Lou", "mind": 6, "skills": "Usages 7/1"}));
    let growth = it.ana.tap(&it.board, &["Fiche", "Expérience"]);
    it.ana.fill(&growth, "Suivre", json!({"skill": "Usages", "master": 14, "mastery": 5}));
    it.last().assert_has("d10 🎲 **2** contre 6 → ✅").assert_has("Usages **8** (DM2)");
}

#[test]
fn a_zoologist_of_nine_needs_a_master_of_thirteen() {
    let it = Table::with_dice("5");
    it.hero(&it.ana, json!({"name": "Lou", "skills": "Zoologie 9"}));
    let growth = it.ana.tap(&it.board, &["Fiche", "Expérience"]);
    it.ana.fill(&growth, "Suivre", json!({"skill": "Zoologie", "master": 12, "mastery": 4})).assert_has("au moins 13");
    it.ana.fill(&growth, "Corriger", json!({"master": 13, "fd": 1})).follow_up(0).assert_has("**5** contre 4 → ❌");
}

/// The bungalow, the tracks, the swing, the pond and the spider.
#[test]
fn each_level_of_fear_has_its_multiplier() {
    let it = Table::with_dice("50,40,30,20,10");
    it.hero(&it.ana, json!({"name": "John", "courage": 10, "sanity": 20}));
    let hazards = it.gm("Périls");
    for (level, target) in [("1", 50), ("2", 40), ("3", 30), ("4", 20), ("5", 10)] {
        it.max.select(&hazards, "Peur", &[level]).follow_up(0).assert_has(&format!("contre {target} → ✅"));
    }
}

#[test]
fn henry_loses_four_to_a_great_fear() {
    let it = Table::with_dice("21,11");
    it.hero(&it.ana, json!({"name": "Henry", "courage": 10, "sanity": 20}));
    let card = it.max.select(&it.gm("Périls"), "Peur", &["Grosse peur"]).follow_up(0);
    card.assert_has("pendant **4 tours**").assert_has("perd **4** en Santé Mentale : il en reste 16");
}

#[test]
fn hank_loses_five_to_the_zombie_and_fears_crosses() {
    let it = Table::with_dice("21,12");
    it.hero(&it.ana, json!({"name": "Hank", "mind": 6, "courage": 10, "sanity": 20}));
    let card =
        it.max.fill(&it.gm("Périls"), "Peur sur mesure", json!({"level": "Grosse peur", "loss": 5})).follow_up(0);
    it.max.fill(
        card.assert_has("perd **5**").assert_has("**12** contre 12 → ✅"),
        "Nommer",
        json!({"name": "Les croix"}),
    );
    it.ana.click(&it.board, "Fiche").assert_has("Santé Mentale **15**").assert_has("Phobie : Les croix");
}
