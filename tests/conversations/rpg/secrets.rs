//! Anyone can read the options of a command that is answered in public.

use serde_json::json;

use super::combat::skirmish;
use crate::discord::*;

#[test]
fn a_gm_is_answered_in_private_and_the_table_gets_its_own_card() {
    let (_discord, max, _, _) = skirmish("5,5,5,5,2,1");
    for (command, options) in [
        ("rpg-hazard damage", json!({"character": "Troll", "loss": "111"})),
        ("rpg oppose", json!({"character": "Nell", "skill": 9, "rival": "Troll", "rival_skill": 33})),
        ("rpg heal", json!({"character": "Troll", "patient": "Troll"})),
        ("rpg fear", json!({"character": "Troll", "level": "3 · fear", "courage": 19})),
    ] {
        let reply = max.slash(command, options);
        assert!(reply.is_private() && !reply.follow_up(0).is_private(), "{command}");
        reply.follow_up(0).assert_has("Troll").assert_lacks("/777").assert_lacks("against 33");
    }
    assert!(max.slash("rpg edit", json!({"character": "Troll", "hp": 444})).is_private());
    assert!(!max.slash("rpg-hazard damage", json!({"character": "Nell", "loss": "1"})).is_private());
}

#[test]
fn a_player_learns_nothing_of_a_gms_hidden_roll_nor_of_the_reserve() {
    let (discord, max, ana, _) = skirmish("5,5,20,5,5");
    for (command, options) in [
        ("rpg test", json!({"character": "Nell", "skill": 9, "ability": "Sniff", "visibility": "private"})),
        ("rpg test", json!({"character": "Nell", "skill": 9, "ability": "Sniff", "visibility": "secret (gm only)"})),
        ("rpg heal", json!({"patient": "Wolf 1", "skill": 2})),
        ("rpg oppose", json!({"skill": 9, "rival": "Wolf 1", "rival_skill": 9})),
        ("rpg rest", json!({"character": "Wolf 1"})),
        ("rpg condition", json!({"character": "Wolf 1", "name": "prone"})),
        ("rpg-hazard damage", json!({"character": "Wolf 1", "loss": "3"})),
        ("rpg-hazard follow", json!({"character": "Wolf 1"})),
    ] {
        assert!(max.slash(command, options).is_private(), "{command}");
    }
    max.slash("log", json!({})).assert_has("Wolf 1");
    ana.slash("log", json!({}));
    let seen = discord.seen_by(&ana);
    assert!(!seen.contains("Wolf") && !seen.contains("Sniff"), "{seen}");
}

#[test]
fn a_gm_keeps_the_typed_score_of_either_side() {
    let discord = Discord::with_dice("4,9, 9,4");
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    ana.slash("rpg create", json!({"name": "Nell", "skills": "Search 12"}));
    ana.slash("rpg oppose", json!({"skill": 9, "rival_skill": 9, "secret": true})).assert_has("Only a GM");
    for options in [
        json!({"character": "Nell", "ability": "Search", "rival_skill": 17, "rival_fd": 3, "secret": true}),
        json!({"skill": 17, "fd": 3, "rival": "Nell", "rival_ability": "Search", "secret": true}),
    ] {
        let reply = max.slash("rpg oppose", options);
        assert!(reply.assert_has("**9** +3 = 12 against 17").is_private() && !reply.follow_up(0).is_private());
        reply.follow_up(0).assert_has("**4** against 12").assert_has("**Nell** wins").assert_lacks("**9**");
    }
    ana.slash("log", json!({})).assert_has("against 12").assert_lacks("against 17").assert_lacks("+3");
    max.slash("log", json!({})).assert_has("against 17");
}

#[test]
fn a_gms_fd_for_a_foe_stays_out_of_the_header() {
    let (discord, max, ana, _) = skirmish("20");
    let reply = max.slash("rpg-combat attack", json!({"character": "Troll", "target": "Nell", "fd": 19}));
    assert!(reply.assert_has("+19").is_private() && !reply.follow_up(0).is_private());
    reply.follow_up(0).assert_has("**Troll** attacks **Nell**");
    ana.slash("log", json!({}));
    assert!(!discord.seen_by(&ana).contains("+19"));
}

#[test]
fn a_secret_poison_works_unseen_by_any_door() {
    let discord = Discord::with_dice("19, 3");
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    ana.slash("rpg create", json!({"name": "Nell"}));
    let clean = discord.file("nell.json", ana.slash("character export", json!({})).files()[0].text());
    let dose = max.slash("rpg-hazard poison", json!({"character": "Nell", "loss": "1d4", "fd": 2, "secret": true}));
    assert!(dose.assert_has("Poisoned").is_private() && dose.follow_ups().is_empty());

    assert!(!ana.slash("character export", json!({})).files()[0].text().contains("poison"));
    ana.slash("character import", json!({"file": clean}));
    assert_eq!(ana.slash("rpg-hazard follow", json!({})).labels(), ["Menu"]);
    assert!(!ana.slash("rpg rest", json!({"hours": 1})).is_private());
    let card = max.slash("rpg-hazard follow", json!({"character": "Nell"}));
    assert!(card.is_private());
    max.click(&card, "Next round").assert_has("7/10").assert_has("in secret");
    ana.slash("sheet", json!({})).assert_has("7/10");
    ana.slash("log", json!({})).assert_lacks("round");
    let seen = discord.seen_by(&ana);
    assert!(!seen.to_lowercase().contains("poison") && !seen.contains("1d4"), "{seen}");

    let cure = json!({"character": "Nell", "name": "poisoned", "remove": true});
    ana.slash("rpg condition", cure.clone()).assert_has("does not have");
    let cured = max.slash("rpg condition", cure);
    assert!(cured.assert_has("Over for").is_private() && cured.follow_ups().is_empty());
    max.slash("rpg-hazard follow", json!({"character": "Nell"})).assert_lacks("Poisoned");
}

#[test]
fn in_a_fight_a_secret_poison_shows_its_toll_but_not_its_name() {
    let (discord, max, ana, fight) = skirmish("3");
    max.slash("rpg-hazard poison", json!({"character": "Nell", "loss": "1d4", "secret": true}));
    fight.click(&ana, "End turn");
    fight.click(&max, "End turn").assert_has("Unknown ill: **−3 HP**");
    fight.click(&max, "👁 Peek").assert_has("Poisoned");
    max.slash("rpg-combat end", json!({})).assert_lacks("danger");
    ana.slash("log", json!({}));
    let seen = discord.seen_by(&ana);
    assert!(!seen.to_lowercase().contains("poison") && !seen.contains("1d4"), "{seen}");
}

#[test]
fn a_secret_poison_outlasts_a_deletion_a_rename_and_a_tables_export() {
    let discord = Discord::with_bot();
    let (max, ana, bob) = (discord.gm("Max"), discord.user("Ana"), discord.user("Bob"));
    let follow = |name: &str| max.slash("rpg-hazard follow", json!({"character": name}));
    ana.slash("rpg create", json!({"name": "Nell"}));
    max.slash("rpg-hazard poison", json!({"character": "Nell", "loss": "1d4", "secret": true}));

    let file = discord.file("nell.json", ana.slash("character export", json!({})).files()[0].text());
    ana.click(&ana.slash("character delete", json!({})), "Delete");
    follow("Nell").assert_has("Nobody");
    ana.slash("character import", json!({"file": file}));
    follow("Nell").assert_has("Poisoned");

    ana.slash("character rename", json!({"to": "Zélie"}));
    follow("Zélie").assert_has("Poisoned");
    ana.slash("undo", json!({}));
    follow("Nell").assert_has("Poisoned");

    let table = discord.file("table.json", max.slash("table export", json!({})).files()[0].text());
    max.slash("rpg condition", json!({"character": "Nell", "name": "poisoned", "remove": true}));
    follow("Nell").assert_lacks("Poisoned");
    max.click(&max.slash("table import", json!({"file": table})), "Replace");
    follow("Nell").assert_has("Poisoned");

    bob.slash("rpg create", json!({"name": "Nell"}));
    bob.slash("character rename", json!({"to": "Tom"}));
    follow("Tom").assert_lacks("Poisoned");
    follow("Nell").assert_has("Poisoned");
    assert!(!discord.seen_by(&ana).to_lowercase().contains("poison"));
}

#[test]
fn a_foes_secret_poison_is_not_left_to_the_next_of_its_name() {
    let discord = Discord::with_bot();
    let max = discord.gm("Max");
    let troll = json!({"name": "Troll", "hp": 9, "skill": 9});
    max.slash("rpg-combat foe", troll.clone());
    max.slash("rpg-hazard poison", json!({"character": "Troll", "loss": "1d4", "secret": true}));
    max.slash("rpg-hazard follow", json!({"character": "Troll"})).assert_has("Poisoned");
    max.slash("rpg-combat dismiss", json!({"name": "Troll"}));
    max.slash("rpg-combat foe", troll);
    max.slash("rpg-hazard follow", json!({"character": "Troll"})).assert_has("Troll").assert_lacks("Poisoned");
}
