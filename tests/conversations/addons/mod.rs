//! Addons, from the sheet to the consequences.

mod book;
mod closed;
mod evening;
mod fights;
mod gauges;
mod keeping;
mod pot;
mod requests;
mod secret_thresholds;
mod spending;
mod touch;

use serde_json::json;

use crate::discord::*;

/// Gives the player a character whose physical attack is 17, out of the transcript.
fn archer(player: &User, name: &str, pouvoir: i32) {
    let steps = [
        ("addons create", json!({"name": name, "people": "Elf", "value": 9})),
        ("addons edit", json!({"trait": "Bow", "value": 8, "skill": "attack physical"})),
        ("addons pouvoir", json!({"points": pouvoir})),
    ];
    for (command, options) in steps {
        assert!(!player.slashing(command, options).off_the_record().run().is_private());
    }
}

#[track_caller]
fn assert_refused(reply: Reply, why: &str) {
    assert!(reply.assert_has(why).is_private());
}

#[test]
fn an_evening_in_french_from_the_sheet_to_a_calamity() {
    let discord = Discord::with_dice("1, 18,6,5,4,1, 20, 6");
    let (max, ana, ben) =
        (discord.user("Max").french().gm(), discord.user("Ana").french(), discord.user("Ben").french());
    max.slash("addons pot", json!({"players": 2}));
    let editor = ana.slash("addons create", json!({"name": "Zélie", "people": "Elfe", "value": 7})).follow_up(0);
    ben.slash("addons create", json!({"name": "Bill"}));
    ana.fill(&editor, "Attaque", json!({"physical": "Elfe 7, Arc long 4, Agilité 6"}));
    ana.fill(&editor, "Défense", json!({"physical": "Armure 7", "spiritual": "Prêtre 8, Doute −1"}));
    let sheet = ana.click(&editor, "Retour");

    let shot = ana.select(&sheet, "Tester", &["Attaque · physique"]).follow_up(0);
    ana.select(&shot, "Augmenter", &["Arc long"]);
    ana.click(&shot, "Garder en Pouvoir");

    let parry = ana.slash("addons roll", json!({"skill": "déf phys", "action": "Parer le troll"}));
    ana.click(&parry, "Refuser\u{a0}: 4 d6");

    let fall = ana.slash("addons roll", json!({"skill": "déf phys"}));
    ana.click(&fall, "Accepter");
    ana.submit(&ana.click(&fall, "Nouveau désagrément"), json!({"name": "Entorse"}));
    ana.select(&fall, "Donner la parole", &["Bill"]);

    let ray = json!({"skill": "déf spi", "threshold": 3, "calamity": "Paralysie", "player": ana});
    ana.click(&max.slash("addons roll", ray), "Subir");
    ana.slash("sheet", json!({})).assert_has("Paralysie 2").assert_has("Entorse -1").assert_has("Arc long 5");
    ana.slash("addons odds", json!({"skill": "attaque physique"}));
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn a_sheet_is_edited_within_the_rules_and_by_its_owner() {
    let discord = Discord::with_bot();
    let (ana, ben) = (discord.user("Ana"), discord.user("Ben"));
    assert_refused(ana.slash("addons edit", json!({"trait": "Bow"})), "/addons create");
    archer(&ana, "Zelie", 0);
    let edit = |options| ana.slash("addons edit", options);
    edit(json!({"trait": "Sprain", "value": -2, "skill": "attack physical"})).assert_has("Sprain -2");
    edit(json!({"trait": "SPRAIN", "value": 3})).assert_has("Sprain -3");
    edit(json!({"trait": "bow", "rename": "Broken bow", "value": 0})).assert_has("Broken bow 0");
    edit(json!({"trait": "Rope", "uses": 0})).assert_has("permanent");
    assert_refused(edit(json!({"trait": "Hat"})), "Say where");
    assert_refused(edit(json!({"trait": "Rope", "value": 0})), "from 1 to 9");
    assert_refused(edit(json!({"trait": "Rope", "rename": "elf"})), "already on the sheet");
    assert_refused(edit(json!({"trait": "Hat", "skill": "attack"})), "dimension");
    assert_eq!(ana.autocomplete("addons roll", "skill", "")[0], "Attack · physical (6)");

    let sheet = ana.slash("sheet", json!({"share": true}));
    let (own, others) = (ana.click(&sheet, "Sheet"), ben.click(&sheet, "Sheet"));
    assert_eq!(others.assert_has("Elf 9").labels(), ["Menu"]);
    assert_refused(ben.press(&others, &own.button("Edit")), "Ana");
    let editor = ana.click(&own, "Edit");
    assert_refused(ben.press(&sheet, &editor.button("Attack")), "Ana");
    let form = ana.click(&editor, "Attack");
    assert!(form.modal().to_string().contains("Elf 9, Broken bow 0, Sprain -3"));
    assert_refused(ana.submit(&form, json!({"physical": "Elf 9, Longbow"})), "Longbow");
    assert!(ana.click(&editor, "Correct").modal().to_string().contains("Elf 9, Longbow"));
    ana.slash("sheet", json!({})).assert_has("Broken bow 0");
}

#[test]
fn a_table_names_its_own_categories() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    archer(&ana, "Zelie", 0);
    assert_refused(ana.slash("addons table", json!({"fumbles": false})), "GM");
    assert_refused(max.slash("addons table", json!({"categories": "Brawl, Talk"})), "eight");
    max.slash("addons table", json!({"categories": "Brawl, Brawl afar, C, D, E, F, G, H"}));
    ana.slash("addons odds", json!({"skill": "brawl physical", "threshold": 3})).assert_has("17").assert_has("35.0%");
    max.slash("addons table", json!({"categories": "0"})).assert_has("Attack");
}
