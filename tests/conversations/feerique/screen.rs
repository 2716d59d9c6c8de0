//! The figures that are the GM's: to hide, or to set beyond the book's table.

use serde_json::json;

use super::troll;
use crate::discord::*;

#[test]
fn a_secret_opposition_leaves_the_table_the_dice_and_the_outcome() {
    let discord = Discord::with_dice("3,8, 3,8, 3,8, 3,8, 3,8");
    let (ana, gm) = (discord.user("Ana"), discord.gm("Gil"));
    troll(&ana);
    ana.slash("feerique sneak", json!({"opposition": 9, "secret": true})).assert_has("Only a GM");
    for (command, mut options) in [
        ("social", json!({"approach": "frighten"})),
        ("test", json!({"aspect": "might"})),
        ("perceive", json!({"distance": "a few steps away"})),
        ("sneak", json!({})),
    ] {
        (options["opposition"], options["player"], options["secret"]) = (json!(77), json!(ana), json!(true));
        let reply = gm.slash(&format!("feerique {command}"), options);
        assert!(reply.assert_has("**77**").is_private() && !reply.follow_up(0).is_private());
        reply.follow_up(0).assert_has("❌ Failure").assert_has("[3] - [8]");
    }
    let alone = gm.slash("feerique test", json!({"skill": 77, "secret": true}));
    assert!(alone.is_private() && alone.follow_ups().is_empty());
    ana.slash("log", json!({})).assert_has("**Failure**");
    let seen = discord.seen_by(&ana);
    for secret in ["Opposition", "Apocalyptic", "Chance", "Total"] {
        assert!(!seen.contains(secret), "{secret} in {seen}");
    }
    gm.slash("log", json!({})).assert_has("Opposition 77");
}

#[test]
fn a_secret_fight_shows_no_essence_defence_or_margin() {
    let discord = Discord::with_dice("9,1, 1,9");
    let (ana, gm) = (discord.user("Ana").french(), discord.user("Gil").french().gm());
    let ogre = json!({"name": "Ogre", "obstruction": 777, "difficulty": 17, "skill": 15, "streak": 1, "secret": true});
    let reply = gm.slash("feerique task", ogre);
    assert!(reply.assert_has("777").is_private());
    let card = reply.follow_up(0);
    ana.click(&card, "Tenter").assert_has("dés +8 → Réussite");
    ana.click(&card, "Tenter").assert_has("dés -8 → Échec, ⚠️ une complication");
    assert!(ana.click(&card, "👁 Voir (MJ)").is_private());
    gm.click(&card, "👁 Voir (MJ)").assert_has("**774**/777").assert_has("**17**");
    ana.slash("feerique resume", json!({"name": "ogre"}));
    ana.slash("log", json!({})).assert_has("Réussite");
    let seen = discord.seen_by(&ana);
    for secret in ["/777", "**17**", "difficulté 17", "marge **", "obstruction -", "obstruction 777", "▱"] {
        assert!(!seen.contains(secret), "{secret} in {seen}");
    }
    gm.slash("log", json!({})).assert_has("obstruction 777").assert_has("marge **+6**");
}

#[test]
fn a_players_figures_stay_within_the_table_and_are_shown() {
    let discord = Discord::with_dice("5,5, 5,5, 5,5");
    let (ana, gm) = (discord.user("Ana"), discord.gm("Gil"));
    for (command, options, bounds) in [
        ("test", json!({"skill": 9, "modifier": 13}), "from -28 to 12"),
        ("climb", json!({"surface": "rope", "skill": 9, "modifier": 99}), "from -28 to 12"),
        ("test", json!({"skill": 9, "difficulty": -1}), "from 0 to 40"),
        ("test", json!({"skill": 9, "opposition": -50}), "from 0 to 40"),
        ("swim", json!({"skill": 9, "difficulty": 41}), "from 0 to 40"),
    ] {
        assert!(ana.slash(&format!("feerique {command}"), options).assert_has(bounds).is_private());
    }
    gm.slash("feerique test", json!({"skill": 9, "modifier": 50, "difficulty": 60})).assert_has("(-1)");
    ana.slash("feerique test", json!({"skill": 9, "modifier": 12, "difficulty": 0}));

    let card = gm.slash("feerique task", json!({"name": "Door", "obstruction": 30, "difficulty": 9, "skill": 9}));
    ana.submit(&ana.click(&card, "Try with"), json!({"modifier": "99"})).assert_has("from -28 to 12");
    ana.submit(&ana.click(&card, "Try with"), json!({"modifier": "4"})).assert_has("13 (including Circumstances +4)");
    ana.slash("log", json!({}))
        .assert_has("Skill 21 (including Circumstances +12), Dice 0, Difficulty 0")
        .assert_has("Circumstances +4");
}
