//! Rolling by touch: the composer, the menu of dice, and Again.

use serde_json::json;

use crate::{discord::*, yaht6::player};

#[test]
fn the_menu_throws_exactly_the_dice_picked_and_once() {
    let discord = Discord::with_dice("4,4,1,2, 6,5, 3");
    let (gm, ana) = (discord.gm("Max"), discord.user("Ana"));
    gm.slash("gm vice", json!({"rank": 1}));
    let card = ana.slash("roll", json!({}));
    ana.click(&card, 2);
    assert_eq!(card.options(0), ["4 (die 1)", "4 (die 2)", "1 (die 3) 🔒", "2 (die 4)"]);
    let throw = ana.selecting(&card, 0, &["die 4", "die 3"]);
    discord.at_once([throw.clone(), throw]);
    card.assert_has("# :die_4_held: :die_4_held: :die_6: :die_5: :die_dead:\n").assert_has("1 reroll left");
    assert_eq!(ana.select(&card, 0, &["die 1"]).rest_calls(), 1);
    card.assert_has("# :die_3: :die_4_held: :die_6_held: :die_5_held: :die_dead:\n");
    assert_eq!(card.labels(), ["Again", "Menu"]);
}

#[test]
fn again_is_one_tap_keeps_the_choices_and_a_double_tap_rolls_once() {
    let discord = Discord::with_dice("3,3,4,4,5, 6,6,6,6,5, 1,2,3,4,6");
    let (gm, ana, bob) = (discord.gm("Max"), player(&discord, "Ana", "Ruto", "Zora"), discord.user("Bob"));
    ana.slash("item add", json!({"name": "Dagger", "power": 30}));
    let asked = json!({"attributes": "pow", "action": "Stab", "item": "Dagger", "boost": 1, "profile": "soul"});
    let first = ana.click(&ana.slash("roll", asked), "Accept");
    assert_eq!(first.labels()[1..], ["Again", "Menu"]);
    assert!(bob.click(&first, "Again").is_private());
    discord.restart_with_dice("6,6,6,6,5, 1,2,3,4,6");

    let tap = ana.clicking(&first, "Again");
    let (replies, cost) = discord.cost_of(|| discord.at_once([tap.clone(), tap]));
    assert_eq!(cost.public_messages, 1);
    let (notices, cards): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.is_private());
    cards[0].assert_has("Stab").assert_has("46 = 30 + 12 + 4").assert_has("Soul 1");
    let reposted = ana.click(notices[0].assert_has("already open"), "Post its card");
    assert!(!reposted.assert_has("46 = 30").is_private());
    ana.click(&reposted, "Accept");

    let (card, cost) = discord.cost_of(|| gm.click(&reposted, "Again"));
    cost.assert_within(0, 1, 1);
    ana.click(card.assert_has("Ruto").assert_has("rolled by the GM"), "Accept").assert_has("Final result");
}

#[test]
fn again_keeps_a_secret_roll_secret() {
    let discord = Discord::with_bot();
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    gm.slash("npc set", json!({"name": "Ogre"}));
    for mut roll in [json!({"npc": "Ogre"}), json!({"player": ana, "visibility": "private"})] {
        roll["action"] = json!("Lurk");
        let closed = gm.click(&gm.slash("gm roll", roll), "Accept");
        assert!(gm.click(&closed, "Again").assert_has("Lurk").is_private());
    }
    let own = ana.click(&ana.slash("roll", json!({"visibility": "private"})), "Accept");
    assert!(ana.click(&own, "Again").assert_has("Aria").is_private());
    assert!(!discord.seen_by(&ana).contains("Lurk"));
}

#[test]
fn again_is_no_second_try_at_a_check() {
    let discord = Discord::with_dice("1,1,1,2,2, 6,6,6,6,5");
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    let check = gm.slash("gm check", json!({"attributes": "pow", "difficulty": "20", "action": "Lift the gate"}));
    let failed = ana.click(&ana.click(&check, "Roll"), "Accept");
    failed.assert_has("🔴 💥 **Critical failure** · Power I\n-# 16 = 20 - 8 + 4 · difficulty 20");
    assert_eq!(failed.text().matches("ailure").count(), 1);

    let free = ana.click(&failed, "Again");
    free.assert_has("does not count").assert_has("🔴 **32** · Power VI").assert_lacks("gate").assert_lacks("✅");
    ana.click(&free, "Accept");
    check.wait_for("critical failure").assert_lacks("**32**");
}
