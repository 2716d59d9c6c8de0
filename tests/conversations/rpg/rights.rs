//! What a player may do to get out of trouble, or to get another out.

use serde_json::json;

use super::combat::skirmish;
use crate::discord::*;

#[test]
fn leaving_dodges_no_blow_and_refills_no_action() {
    let (_discord, max, ana, fight) = skirmish("9,2");
    max.slash("rpg-combat attack", json!({"character": "Troll", "target": "Nell"}));
    ana.slash("rpg-combat leave", json!({})).assert_has("must first parry");
    max.slash("rpg-combat leave", json!({"character": "Nell"})).assert_has("leaves the fight");
    ana.slash("rpg-combat join", json!({})).assert_has("**Nell** · 0 actions");
    fight.click(&max, "End turn").assert_has("**Nell** · 2 actions");
    ana.slash("rpg-combat leave", json!({})).assert_has("leaves the fight");
}

#[test]
fn first_aid_takes_the_turn_and_the_rest_is_for_the_gm() {
    let (_discord, max, ana, _) = skirmish("5,3,5");
    ana.slash("rpg edit", json!({"skills": "First aid 12", "hp": 2}));
    ana.slash("rpg heal", json!({"patient": "Nell", "care": "surgery"})).assert_has("no time for surgery");
    ana.slash("rpg heal", json!({"patient": "Troll", "skill": 99})).assert_has("Only a GM");
    let card = ana.slash("rpg heal", json!({"patient": "Nell"}));
    assert!(!card.assert_has("**Nell** · 0 actions · ❤️ 5/10").assert_has("**Troll** to act").is_private());
    ana.slash("rpg heal", json!({"patient": "Nell"})).assert_has("cannot act");
    max.slash("rpg heal", json!({"patient": "Nell", "care": "surgery", "skill": 15, "hours": 0})).assert_has("10/10");
}

#[test]
fn anyone_able_rescues_but_not_an_inert_victim() {
    let discord = Discord::with_bot();
    let (ana, bob) = (discord.user("Ana"), discord.user("Bob"));
    ana.slash("rpg create", json!({"name": "Nell"}));
    ana.slash("rpg-hazard asphyxia", json!({}));
    let water = ana.slash("rpg condition", json!({"name": "unconscious"}));
    ana.click(&water, "Rescue").assert_has("cannot act");
    bob.click(&water, "Rescue").assert_has("no RPG character");
    bob.slash("rpg create", json!({"name": "Marc"}));
    bob.click(&water, "Rescue").assert_has("gets clear");
}

#[test]
fn a_rescue_cuts_no_net_in_a_fight() {
    let (_discord, max, ana, _) = skirmish("1");
    let netted = max.slash("rpg condition", json!({"character": "Nell", "name": "in a net"}));
    assert!(!netted.labels().concat().contains("Rescue"));
    let water = ana.slash("rpg-hazard asphyxia", json!({}));
    max.click(&water, "Rescue").assert_has("gets clear");
    ana.slash("sheet", json!({})).assert_has("In a net");
}

#[test]
fn a_player_stays_on_the_books_scale_and_a_gm_need_not() {
    let (_discord, max, ana, _) = skirmish("9");
    for (command, options) in [
        ("rpg-combat attack", json!({"target": "Troll", "fd": -100})),
        ("rpg heal", json!({"patient": "Nell", "fd": -6})),
        ("rpg test", json!({"skill": 9, "fd": 6})),
        ("rpg oppose", json!({"skill": 9, "rival_skill": 9, "fd": -6})),
        ("rpg oppose", json!({"skill": 9, "rival": "Troll", "rival_fd": 6})),
        ("rpg learn", json!({"ability": "Archery", "master": 20, "mastery": 5, "fd": -6})),
        ("rpg-hazard fall", json!({"metres": 9, "fd": -6})),
        ("rpg-hazard fall", json!({"metres": 9, "ground": -3})),
        ("rpg-hazard poison", json!({"loss": "1", "fd": -6})),
        ("rpg oppose", json!({"skill": 9, "rival": "Troll", "rival_skill": 0})),
        ("rpg fear", json!({"level": "3 · fear", "loss": 0})),
    ] {
        assert!(ana.slash(command, options).assert_has("Only a GM").is_private(), "{command}");
    }
    max.slash("rpg test", json!({"skill": 9, "fd": 50})).assert_has("+50");
}

#[test]
fn a_players_fd_is_always_shown() {
    let (_discord, _, ana, _) = skirmish("20, 9,9, 9, 9");
    for (command, options, shown) in [
        ("rpg-combat attack", json!({"target": "Troll", "fd": -5}), "(FD −5)"),
        ("rpg oppose", json!({"ability": "Archery", "rival": "Troll", "rival_fd": 5}), "(FD +5)"),
        ("rpg test", json!({"skill": 9, "fd": -4, "visibility": "secret (gm only)"}), "(FD −4)"),
        ("rpg learn", json!({"ability": "Archery", "master": 20, "mastery": 5, "fd": -3}), "(FD −3)"),
        ("rpg-hazard fall", json!({"metres": 3, "ground": -1, "fd": 2}), "−1d6) (no test is possible, so FD +2"),
    ] {
        assert!(!ana.slash(command, options).assert_has(shown).is_private(), "{command}");
        ana.slash("log", json!({})).assert_has(shown);
    }
}

#[test]
fn first_aid_works_once_until_the_next_wound() {
    let discord = Discord::with_dice("19, 5,2, 5, 5,1");
    let ana = discord.user("Ana");
    ana.slash("rpg create", json!({"name": "Nell", "skills": "First aid 12"}));
    let heal = || ana.slash("rpg heal", json!({"patient": "Nell"}));
    ana.slash("rpg-hazard damage", json!({"loss": "8"}));
    heal().assert_has("Failure");
    heal().assert_has("4/10");
    assert!(heal().assert_has("until the next wound").is_private());
    ana.slash("rpg condition", json!({"name": "bleeding"}));
    heal().assert_has("Over for").assert_lacks("regains");
    ana.slash("rpg-hazard damage", json!({"loss": "1"}));
    heal().assert_has("4/10");
}

#[test]
fn only_a_gm_lifts_dead_or_frozen() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    ana.slash("rpg create", json!({"name": "Nell"}));
    let well = ana.slash("character export", json!({})).files()[0].text();
    for (state, shown) in [("frozen", "Frozen with fear"), ("dead", "Dead")] {
        let card = ana.slash("rpg condition", json!({"name": state}));
        let lift = json!({"character": "Nell", "name": state, "remove": true});
        ana.slash("rpg condition", lift.clone()).assert_has("Only a GM lifts");
        ana.slash("rpg rest", json!({})).assert_has("Only a GM lifts");
        ana.slash("character import", json!({"file": discord.file("nell.json", well.clone())})).assert_has("GM");
        assert!(ana.slash("undo", json!({})).is_private());
        match state {
            "frozen" => ana.click(&card, "Next round"),
            _ => ana.slash("rpg edit", json!({"hp": 10})),
        }
        .assert_has("Only a GM lifts");
        ana.slash("sheet", json!({})).assert_has(shown);
        max.slash("rpg condition", lift);
        ana.slash("sheet", json!({})).assert_lacks(shown);
    }
}
