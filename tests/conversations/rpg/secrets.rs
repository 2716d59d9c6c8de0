//! Anyone can read the options of a command that is answered in public.

use serde_json::json;

use super::combat::skirmish;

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
        reply.follow_up(0).assert_has("Troll").assert_lacks("/777").assert_lacks("against 33").assert_lacks("· Wound");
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
