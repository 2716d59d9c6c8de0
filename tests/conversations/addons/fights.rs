//! NPCs: harm, calamities, and the ways into the next blow.

use super::{touch::Table, *};

#[test]
fn powas_spread_a_rolls_harm_and_what_is_added_to_it_on_its_own_card() {
    let table = Table::with_dice("1");
    let ana = table.hero("Zélie", "Elfe 9, Arc 8", 0);
    table.npc(json!({"name": "Loup"}));
    let npcs = table.npc(json!({"name": "Ogre"}));
    let (_, cost) = table.discord.cost_of(|| {
        let card = table.roll_for(&ana, "⚔️ Contre Ogre");
        ana.fill(&card, "Powas", json!({"targets": ["Loup"]})).assert_has("2 cibles").assert_has("**Loup** subit 1");
        ana.click(card.assert_has("Ogre, Loup"), "Ajouter aux dommages (+2)");
        card.assert_has("**Ogre** subit 3").assert_has("**Loup** subit 3").assert_lacks("subit 1");
    });
    assert_eq!(cost.public_messages, 1);
    let figures = "**Loup** · niveau 2 · ⚡ 0 · 🩸 3\n**Ogre** · niveau 2 · ⚡ 0 · 🩸 3";
    table.max.tap(&npcs, &["Retour", "PNJ"]).assert_has(figures);
    ana.fill(&table.spending(&ana), "Prouesse", json!({"successes": 1, "targets": ["Loup"]})).assert_has("coûte 1");
}

#[test]
fn a_calamity_on_several_npcs_takes_the_highest_level_and_the_powa_of_targets() {
    let table = Table::with_dice("1");
    let (max, ana) = (&table.max, table.hero("Zélie", "Elfe 9, Arc 8", 1));
    for (name, level) in [("Loup", 1), ("Ogre", 3), ("Rat", 9)] {
        table.npc(json!({"name": name, "level": level}));
    }
    let composer = ana.select(&ana.click(&table.board, "Jet"), "Pour quoi", &["⚔️ Contre Loup"]);
    ana.fill(&composer, "Plutôt", json!({"name": "Sommeil", "targets": ["Loup", "Ogre"]}));
    composer.assert_has("sur **Loup, Ogre** : seuil secret").assert_has("y ajoute 1").assert_lacks("%");
    let card = ana.click(&ana.click(&composer, "Lancer").follow_up(0), "Garder ce résultat");
    max.click(max.click(&card, "Trancher").assert_has("seuil de **4**"), "Réussi");
    card.wait_for("**Loup** subit une grosse").assert_has("**Ogre** subit une grosse").assert_lacks("Rat");
    ana.click(&card, "Faire durer").assert_has("Sommeil (3 utilisations) pour **Loup, Ogre**");
    for (name, price) in [("Loup", "**3** Pouvoir"), ("Ogre", "**9** Pouvoir")] {
        let npc = max.select(&max.tap(&table.board, &["MJ", "PNJ"]), "Ouvrir", &[name]);
        max.select(&npc, "Lever", &["☠️ Sommeil"]).assert_has(price);
    }
}

#[test]
fn the_lowest_card_leads_to_the_next_blow_until_the_last_npc_falls() {
    let table = Table::with_dice("16, 1, 1");
    let (max, ana) = (&table.max, table.hero("Zélie", "Elfe 9, Arc 8", 0));
    ana.fill(&table.editor(&ana), "Défense", json!({"physical": "Armure 9, Esquive 9"}));
    table.npc(json!({"name": "Ogre", "endurance": 2}));
    let attack = |card: &Message| {
        let (roll, cost) = table.discord.cost_of(|| ana.tap(card, &["Attaquer", "Lancer"]).follow_up(0));
        cost.assert_within(0, 2, 1);
        roll.assert_has("Attaque · physique 17").assert_has("**Ogre** subit 1").clone()
    };
    let first = attack(table.board.wait_for("Ogre"));
    assert_refused(ana.click(&first, "Frapper"), "MJ");
    max.click(&first, "Attaquer").assert_has("**Ogre** · niveau 2");
    max.fill(&first, "Frapper", json!({}));
    let blow = ana.click(&table.last(), "Lancer");
    let last = attack(blow.assert_has("pare l'attaque"));
    let labels = last.assert_has("s'effondre").labels().concat();
    assert!(!labels.contains("dommages") && !labels.contains("Attaquer"), "{labels}");
    assert_refused(ana.click(&last, "Encore"), "déjà à terre");
    assert_eq!(first.labels(), ["Encore", "Menu"]);
}
