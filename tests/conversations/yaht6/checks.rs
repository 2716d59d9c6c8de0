//! The GM's checks and opposed rolls.

use serde_json::json;

use super::player;
use crate::discord::*;

#[test]
fn a_check_shows_who_answered_and_the_verdicts() {
    let discord = Discord::with_dice("6,6,6,6,6, 2,2,3,3,4, 1,2,3,4,6");
    let gm = discord.user("Max").french().gm();
    let (ana, bob) =
        (player(&discord, "Ana", "Aria", "Hylien").french(), player(&discord, "Bob", "Octave", "Zora").french());
    let left_open = ana.slash("roll", json!({}));
    discord.clear_transcript();

    let check = gm.slash(
        "gm check",
        json!({"attributes": "tal dex", "difficulty": "22/26/30 16", "action": "Fouiller sous les tirs"}),
    );
    let card = ana.click(&check, "Lancer");
    card.assert_has("abandonné");
    assert!(ana.click(&check, "Lancer").assert_has("Aria").is_private());
    ana.click(&card, "Accepter");
    check.wait_for("1/3 paliers");

    let card = bob.click(&check, "Lancer");
    bob.select(&card, 1, &["Puissance"]);
    bob.click(&card, "Accepter");
    check.wait_for("action changée");
    insta::assert_snapshot!(discord.transcript());
    ana.click(&left_open, "Accepter").assert_has("Jet abandonné");
}

#[test]
fn a_hidden_difficulty_is_for_the_gm_to_peek_at() {
    let discord = Discord::with_dice("1,1,2,3,4");
    let (gm, ana, bob) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"), discord.user("Bob"));
    gm.slash("npc set", json!({"name": "Old man", "talent": 20}));
    let asked = json!({"attributes": "tal", "difficulty": "25", "player": ana, "npc": "old MAN", "perks": 5, "criticals": false});
    let reply = gm.slash("gm check", asked);
    assert!(reply.is_private());
    reply.assert_has("**32** = 25 (situation) + 5 (perks) + 20 (Old man) - 18");
    let check = reply.follow_up(0);
    assert!(bob.click(&check, "Roll").is_private());
    let card = ana.click(&check, "Roll");
    ana.click(&card, "Accept");
    ana.click(check.assert_has("**26** · Talent"), "Peek").assert_has("a secret");
    gm.click(&check, "Peek").assert_has("**26** ❌ failure").assert_has("difficulty 32");
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn the_challenger_must_reach_the_defenders_total_and_edge() {
    for (edge, winner) in [(6, "Aria"), (2, "Octave")] {
        let discord = Discord::with_dice("2,2,3,3,4, 2,2,3,3,4");
        let (gm, ana, bob) =
            (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Octave", "Mojo"));
        let check =
            gm.slash("gm oppose", json!({"attributes": "dex", "challenger": bob, "defender": ana, "edge": edge}));
        bob.click(&bob.click(&check, "Roll"), "Accept").assert_has("22 = 18");
        // The GM answers for a player who is away.
        gm.click(&gm.select(&gm.click(&check, "Roll"), 0, &["Aria"]), "Accept").assert_has("20 = 16");
        check.wait_for(&format!("**{winner}** wins on Dexterity"));
        assert_eq!(check.wait_until_it_lacks("is rolling").labels(), ["👁 Peek", "Menu"]);
    }
}

#[test]
fn the_gm_rolls_for_an_absent_player_and_for_an_npc() {
    let discord = Discord::with_dice("6,6,6,6,5, 6,6,6,6,5");
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    gm.slash("npc set", json!({"name": "Moblin", "power": 377}));
    gm.slash("gm roll", json!({"player": ana, "attributes": "pow"})).assert_has("rolled by the GM");
    let card = gm.slash("gm roll", json!({"npc": "moblin", "attributes": "pow"}));
    gm.click(&card, "Accept").assert_has("389 = 377 + 8 + 4");
    gm.click(&card, "Reveal").follow_up(0).assert_has("+12 = +8 + 4");
    assert!(ana.autocomplete("gm roll", "npc", "").is_empty());
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn a_gms_secret_roll_is_hidden_from_the_player_it_is_for() {
    let discord = Discord::with_dice("6,6,6,6,5, 1,2,3,4,5");
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    let secret = gm.slash("gm roll", json!({"player": ana, "action": "Spot the traitor", "visibility": "private"}));
    ana.slash("roll", json!({})).assert_has("Talent VII");
    gm.click(&secret, "Accept").assert_has("32 = 20 + 8 + 4");
    ana.slash("log", json!({}));
    gm.slash("log", json!({})).assert_has("traitor");
    assert!(!discord.seen_by(&ana).contains("traitor"));
}

#[test]
fn a_check_is_no_way_out_of_a_roll_with_no_reroll_left() {
    let discord = Discord::with_dice(&["1"; 20].join(","));
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Daru", "Goron"));
    let check = gm.slash("gm check", json!({"attributes": "dex", "difficulty": "20"}));
    let doomed = ana.slash("roll", json!({"attributes": "pow"}));
    ana.click(&doomed, "Reroll");
    ana.click(&doomed, "Reroll");
    ana.click(&check, "Roll").assert_has("Power I · **26 = 30 - 8 + 4** 💥 critical failure");
}

#[test]
fn a_check_can_be_withdrawn_and_lapses() {
    let discord = Discord::with_bot();
    let (gm, ana) = (discord.gm("Max"), discord.user("Ana"));
    let [old, mistyped] =
        ["20", "200"].map(|difficulty| gm.slash("gm check", json!({"attributes": "dex", "difficulty": difficulty})));
    let roll = mistyped.button("Roll");
    gm.slash("undo", json!({}));
    ana.press(&mistyped, &roll).assert_has("no longer exists");
    discord.execute_sql("UPDATE records SET touched_at = touched_at - 12 * 3600");
    ana.click(&old, "Roll").assert_has("has lapsed");
}

#[test]
fn a_player_picks_an_item_and_a_boost_before_answering() {
    let discord = Discord::with_dice("3,3,4,4,5");
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Ruto", "Zora"));
    ana.slash("item add", json!({"name": "Dagger", "power": 30}));
    let check = gm.slash("gm check", json!({"attributes": "pow", "difficulty": "20"}));
    let panel = ana.click(&check, "Item or boost");
    ana.select(&panel, 0, &["Dagger · Power 30"]);
    ana.click(&panel, "Boost: +1");
    let card = ana.click(&panel, "Roll");
    assert!(panel.is_private() && card.is_private());
    card.assert_has("36 = 30 + 2 + 4");
    ana.select(&card, 1, &["No item"]).assert_has("24 = 18 + 2 + 4");
    check.wait_for("is rolling");
}

#[test]
fn a_mistyped_difficulty_is_corrected_and_the_verdicts_follow() {
    let discord = Discord::with_dice("3,3,4,4,5, 3,3,4,4,5");
    let (gm, ana, bob) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"), discord.user("Bob"));
    let check = gm.slash("gm check", json!({"attributes": "pow", "difficulty": "200"}));
    ana.click(&ana.click(&check, "Roll"), "Accept");
    let open = bob.click(&check, "Roll");
    check.wait_for("is rolling").assert_has("❌ failure (200)");
    assert!(!ana.click(&check, "Correct").is_modal());
    gm.submit(&gm.click(&check, "Correct"), json!({"difficulty": "hard"})).assert_has("cannot read");

    gm.submit(&gm.click(&check, "Correct"), json!({"difficulty": "20"})).follow_up(0).assert_has("difficulty **20**");
    check.assert_has("**24** ✅ success (20)").assert_lacks("200");
    ana.select(&ana.click(&check, "Peek"), 0, &["Aria"]).assert_has("✅ success").assert_has("difficulty 20");
    bob.click(&open, "Accept").assert_has("✅ success").assert_has("difficulty 20");
    ana.slash("log", json!({})).assert_has("**24** ✅ success (20)");
}

#[test]
fn a_hidden_difficulty_stays_hidden_when_it_is_corrected() {
    let discord = Discord::with_dice("3,3,4,4,5");
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    let check = gm.slash("gm check", json!({"attributes": "pow", "difficulty": "230", "hidden": true})).follow_up(0);
    ana.click(&ana.click(&check, "Roll"), "Accept");
    check.wait_for("**24**");
    let verdicts = gm.submit(&gm.click(&check, "Correct"), json!({"difficulty": "23"})).follow_up(0);
    assert!(verdicts.assert_has("✅ success (23)").is_private());
    gm.select(&gm.click(&check, "Peek"), 0, &["Aria"]).assert_has("✅ success").assert_has("difficulty 23");
    ana.slash("log", json!({}));
    let seen = discord.seen_by(&ana);
    assert!(
        ["**23**", "(23)", "difficulty 23", "✅", "corrects"].iter().all(|secret| !seen.contains(secret)),
        "{seen}"
    );
}

#[test]
fn only_gms_see_what_came_of_a_blind_roll() {
    let discord = Discord::with_dice("6,6,6,6,1, 6");
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    gm.slash("gm hints", json!({"allowed": true}));
    gm.slash("gm start", json!({}));
    discord.clear_transcript();
    let receipt = gm.slash("gm check", json!({"attributes": "pow", "difficulty": "29", "blind": true}));
    assert!(receipt.is_private());
    let check = receipt.follow_up(0);
    let card = ana.click(&check, "Roll");
    assert!(card.assert_has("Blind roll").labels().iter().all(|label| !label.contains("Hint")));
    for die in 0..4 {
        ana.click(&card, die);
    }
    ana.click(&card, "Reroll");
    ana.click(&card, "Accept");
    check.wait_for("rolled blind");
    for message in [&check, &*card] {
        ana.click(message, "Peek").assert_has("Blind roll");
    }
    gm.click(&check, "Peek").assert_has("**32** ✨ critical success");
    gm.slash("npc set", json!({"name": "Ogre", "hearts": 20}));
    let damage = gm.click(gm.select(&gm.click(&check, "Peek"), 0, &["Aria"]).assert_has("32 = 20 + 12 + 0"), "Damage");
    gm.select(&damage, 0, &["Ogre"]);
    gm.slash("log", json!({})).assert_has("32 = 20 + 12 + 0");

    ana.slash("log", json!({})).assert_has("? ? ? ? ?");
    ana.slash("stats", json!({})).assert_has("1 roll");
    gm.slash("gm end", json!({}));
    let seen = discord.seen_by(&ana);
    assert!(seen.contains("Ogre"), "{seen}");
    let secrets = ["32 =", "**32", "**29", "(29", "difficulty 29", "= 20", "VII", "ritical", "✅"];
    assert!(secrets.iter().all(|secret| !seen.contains(secret)), "{seen}");
}

#[test]
fn a_player_who_sees_difficulties_sees_no_blind_result() {
    let discord = Discord::with_dice("3,3,4,4,5");
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    ana.slash("trait add", json!({"name": "It's over 9000"}));
    gm.slash("trait confirm", json!({"player": ana}));
    let check = gm.slash("gm check", json!({"attributes": "pow", "difficulty": "19", "blind": true})).follow_up(0);
    let card = ana.click(&ana.click(&check, "Roll"), "Accept");
    ana.click(&check, "Peek").assert_has("**19**").assert_lacks("24").assert_lacks("✅");
    ana.click(&card, "Peek").assert_has("Blind roll").assert_lacks("24");
}
