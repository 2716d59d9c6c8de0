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
    card.assert_has("· :die_4_held: :die_4_held: :die_6: :die_5: :die_dead:\n").assert_has("1 reroll left");
    assert_eq!(ana.select(&card, 0, &["die 1"]).rest_calls(), 1);
    card.assert_has("· :die_3: :die_4_held: :die_6_held: :die_5_held: :die_dead:\n");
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
    ana.click(card.assert_has("Ruto").assert_has("rolled by the GM"), "Accept").assert_accepted();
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
    let card = ana.click(&check, "Roll");
    let id: String = card.button("Accept").split(',').next().unwrap().chars().filter(char::is_ascii_digit).collect();
    let failed = ana.click(&card, "Accept");
    failed.assert_has("🔴 💥 **Critical failure** · Power I\n-# 16 = 20 - 8 + 4 · difficulty 20");
    assert_eq!(failed.text().matches("ailure").count(), 1);

    // Only a card from an earlier release offers it.
    assert!(!failed.labels().contains(&"Again".to_owned()));
    let free = ana.press(&check, &format!(r#"roll:{{"again":{id}}}"#));
    free.assert_has("does not count").assert_has("🔴 **32** · Power VI").assert_lacks("gate").assert_lacks("✅");
    ana.click(&free, "Accept");
    check.wait_for("critical failure").assert_lacks("**32**");
}

fn composer(user: &User) -> Reply {
    user.click(&user.slash("play", json!({})), "Roll")
}

#[test]
fn a_free_roll_with_two_rerolls_takes_six_taps_and_one_message() {
    let discord = Discord::with_dice("5,1,2,3,6, 5,5,3, 3,3");
    let ana = player(&discord, "Ana", "Aria", "Hylien");
    let board = ana.slash("play", json!({}));
    let (card, cost) = discord.cost_of(|| {
        let panel = ana.select(&ana.click(&board, "Roll"), 0, &["Power 20", "Dexterity 16"]);
        let card = ana.click(&panel, "Throw");
        assert!(panel.is_private() && !card.is_private() && card.rest_calls() == 2);
        ana.select(&card, 0, &["die 2", "die 3", "die 4"]);
        ana.select(&card, 0, &["die 4", "die 5"]);
        ana.click(&card, "Accept")
    });
    cost.assert_within(0, 6, 1);
    card.assert_has("🔴 **22** · Power IV\n🟡 **20** · Dexterity V\n-# 22 = 20 + 2 + 0 · 20 = 16 + 4 + 0");
}

#[test]
fn the_composer_remembers_and_a_double_tap_throws_once() {
    let discord = Discord::with_bot();
    let ana = player(&discord, "Ana", "Ruto", "Zora");
    ana.slash("item add", json!({"name": "none", "kind": "weapon", "power": 30}));
    let panel = composer(&ana);
    ana.select(&panel, 0, &["Power"]);
    ana.select(&panel, 1, &["none · Power 30"]);
    ana.select(&panel, 2, &["Boost: +1"]);
    ana.click(&panel, "Make private");
    discord.restart_with_dice("3,3,4,4,5, 3,3,4,4,5");

    let panel = composer(&ana);
    let card = ana.click(panel.assert_has("Power 30").assert_has("Private").assert_lacks("Magic"), "Throw");
    assert!(card.assert_has("36 = 30 + 2 + 4").is_private());
    ana.click(&card, "Accept");

    ana.select(&ana.click(&panel, "Make public"), 1, &["No item"]);
    let throw = ana.clicking(&panel, "Throw");
    let (replies, cost) = discord.cost_of(|| discord.at_once([throw.clone(), throw]));
    assert_eq!(cost.public_messages, 1);
    replies.iter().find(|reply| !reply.is_private()).unwrap().assert_has("24 = 18 + 2 + 4");
}

#[test]
fn an_outdated_composer_throws_nothing() {
    let discord = Discord::with_bot();
    let ana = player(&discord, "Ana", "Aria", "Hylien");
    let (old, new) = (ana.click(&composer(&ana), "Make private"), composer(&ana));
    ana.click(&new, "Make public");
    assert!(ana.click(&old, "Throw").is_update());
    old.assert_has("nothing was done").assert_lacks("Private");
    ana.slash("character create", json!({"name": "Daru", "race": "Goron", "virtue": "courage"}));
    ana.click(&old, "Throw").assert_has("nothing was done").assert_has("Daru");
    assert_eq!(discord.count("SELECT count(*) FROM records WHERE kind = 'roll'"), 0);
}

#[test]
fn with_no_character_the_composer_offers_one_or_a_plain_roll() {
    let discord = Discord::with_dice("1,2,3,4,5");
    let ana = discord.user("Ana");
    let panel = composer(&ana);
    assert_eq!(panel.assert_has("no character").button("Create a character"), r#"door:"Sheet"~"#);
    ana.click(&panel, "Throw").assert_has("+16 = +12 + 4").assert_has("2 rerolls left");
}

#[test]
fn a_long_list_of_items_pages_and_the_chosen_one_comes_first() {
    let discord = Discord::new().launch().env("YAHT6_BURST", "1000").start();
    let ana = player(&discord, "Ana", "Aria", "Hylien");
    for n in 10..37 {
        ana.slash("item add", json!({"name": format!("{n}{}", "*".repeat(62)), "kind": "weapon", "power": n}));
    }
    let panel = composer(&ana);
    assert_eq!(panel.options(1).len(), 25);
    ana.select(&ana.click(&panel, "Page 2/2"), 1, &["36*"]);
    assert!(panel.options(1)[1].starts_with("36*"));
    ana.click(&panel, "Throw").assert_has("= 36 ");
}
