//! What the panels reach besides the books' examples.

use serde_json::json;

use super::table::Table;

#[test]
fn a_foe_is_made_with_its_bonuses_its_claws_and_its_number() {
    let it = Table::with_dice("1");
    let foes =
        it.foe(json!({"name": "Loup x2", "hp": 6, "skill": 9, "bonuses": "7, −1, 2", "gear": "1d6+1, bouclier"}));
    foes.assert_has("**Loup 2**")
        .assert_has("VR **7**, Bdef **-1**, Bdeg **2**")
        .assert_has("Armes naturelles (1d6+1)");
    it.foe(json!({"name": "Lynx 2", "hp": 6, "skill": 9})).assert_has("**Lynx 2**").assert_lacks("Lyn 1");
    it.foe(json!({"name": "Rat x21", "hp": 6, "skill": 9})).assert_has("de 1 à 20");
    it.foe(json!({"name": "Rat", "hp": 6, "skill": 9, "bonuses": "vif"})).assert_has("trois nombres");
}

#[test]
fn a_typed_score_needs_no_sheet_on_either_side() {
    let it = Table::with_dice("5,9, 7,8");
    let fields = json!({"skill": 12, "fd": -2, "rival_skill": 15, "rival_fd": 2});
    it.max.fill(&it.max.click(&it.board, "Jet"), "Jet libre", fields).follow_up(0).assert_has("**Max** l'emporte");
    it.hero(&it.ana, json!({"name": "Lou"}));
    let composer = it.ana.fill(&it.ana.click(&it.board, "Jet"), "Chiffres", json!({"fd": 1, "rival_skill": 17}));
    it.ana.click(&composer, "Lancer").follow_up(0).assert_has("**7** +1 = 8 contre 10").assert_has("**8** contre 17");
    composer.assert_lacks("Contre 17");
}

#[test]
fn surgery_is_the_gms_to_rule_on_and_waits_for_its_convalescence() {
    let it = Table::with_dice("5");
    it.hero(&it.ana, json!({"name": "Lou", "skills": "Chirurgie 14"}));
    let wound = |points: &str| it.max.fill(&it.gm("Périls"), "Blessure", json!({"dice": points}));
    wound("6");
    it.ana.slash("rpg heal", json!({"patient": "Lou", "care": "surgery", "fd": -5})).assert_has("Seul un MJ");
    let care = it.ana.tap(&it.board, &["Fiche", "Soins"]);
    let offer = it.ana.select(&care, "Chirurgie", &["Lou"]).follow_up(0);
    assert!(it.ana.click(&offer, "Opérer").is_private());
    it.max.fill(&offer, "Opérer", json!({"hours": ""})).assert_has("**5** +2").assert_has("jusqu'à l'avis du MJ");
    it.ana.select(&care, "Chirurgie", &["Lou"]).assert_has("sort d'une opération").assert_has("4/10");
    it.ana.select(&it.ana.click(&care, "États"), "Retirer", &["Convalescence"]).assert_has("Seul un MJ");
    wound("1");
    assert!(it.ana.click(&offer, "Rétablir").is_private());
    it.max.click(&offer, "Rétablir").assert_has("9/10");
}

#[test]
fn a_foe_in_reserve_hides_nothing_of_a_hero_beside_it() {
    let it = Table::with_dice("99,99");
    it.hero(&it.ana, json!({"name": "Lou", "courage": 5, "sanity": 9}));
    it.max.fill(&it.gm("Adversaires"), "Nouveau, en réserve", json!({"name": "Spectre", "hp": 9, "skill": 11}));
    let hazards = it.max.select(&it.gm("Périls"), 0, &["Lou", "Spectre"]);
    it.max.fill(&hazards, "Blessure", json!({"dice": "3"}));
    it.max.click(it.last().assert_has("7/10"), "Coup d'œil").assert_has("Spectre");
    it.max.click(&hazards, "Asphyxie");
    it.max.select(&hazards, "Peur", &["1"]);
    it.max.fill(&hazards, "Peur sur mesure", json!({"level": "2", "courage": 3}));
    it.last().assert_has("il en reste 6");
    it.ana.slash("log", json!({}));
    assert!(!it.discord.seen_by(&it.ana).contains("Spectre"));
}

#[test]
fn a_player_faces_a_fear_of_their_own_accord_and_the_gm_is_called() {
    let it = Table::with_dice("99");
    it.hero(&it.ana, json!({"name": "Lou", "courage": 5}));
    it.hero(&it.bob, json!({"name": "Sam", "courage": 5}));
    let fear = it.ana.select(&it.ana.tap(&it.board, &["Fiche", "Soins", "Périls"]), "Peur", &["2"]).follow_up(0);
    assert_eq!(fear.assert_lacks("Sam").pings(), ["@Max"]);
    it.max.click(&fear, "Tour suivant").assert_lacks("fini");
    it.max.click(&fear, "Tour suivant").assert_has("**Lou** · Paralysie de peur : c'est fini");
}

#[test]
fn a_request_is_only_for_the_character_that_it_was_asked_of() {
    let it = Table::with_dice("1");
    let editor = it.hero(&it.ana, json!({"name": "Lou"}));
    let request = it.max.click(&it.gm("Demander"), "Envoyer").follow_up(0);
    it.ana.fill(&editor, "Nouveau", json!({"name": "Zoé"}));
    assert!(it.ana.click(&request, "Lancer").assert_has("demandé à **Lou**").is_private());
    it.max.slash("play", json!({})).assert_lacks("Lou");
}

#[test]
fn a_root_of_zero_is_shown_and_named_when_a_skill_is_missing() {
    let it = Table::with_dice("1");
    it.hero(&it.ana, json!({"name": "Lou"})).assert_has("Racine **0**");
    it.ana.slash("rpg test", json!({"ability": "Fouille"})).assert_has("une Racine de 0");
}

#[test]
fn a_closed_sheet_does_not_give_away_the_skills_that_it_lacks() {
    let it = Table::with_dice("5,9");
    it.max.click(&it.max.click(&it.board, "MJ"), "Fiches fermées");
    it.hero(&it.ana, json!({"name": "Lou", "vr": 9}));
    it.hero(&it.bob, json!({"name": "Sam", "skills": "Fouille 12"}));
    it.bob.slash("rpg oppose", json!({"ability": "Fouille", "rival": "Lou"}));
    it.ana
        .click(it.last().assert_has("**Sam** l'emporte"), "Coup d'œil")
        .assert_has("Fouille (Racine) : 🎲 **9** contre 0");
    assert!(it.fight().select(&it.ana, "Attaquer", &["Sam"]).assert_has("a besoin de la compétence").is_private());
    let seen = it.discord.seen_by(&it.bob);
    assert!(!seen.contains("(Racine)") && !seen.contains("a besoin"), "{seen}");
}
