//! Encounters, and what a foe drops.

use serde_json::json;

use super::{items, prepare, table};
use crate::discord::*;

const FOES: &str = "type,name,power,hearts,drops,encounter,count
npc,Stalfos,25,1,,Crypt,3
npc,Odolwa,30,2,Key; 2 Fairy,Crypt,
npc,Keese,10,1,,,
";

#[test]
fn an_encounter_starts_once_in_three_taps_with_copies() {
    let discord = Discord::with_bot();
    let (max, ana, _, board) = table(&discord);
    prepare(&discord, &max, FOES);
    let (panel, cost) = discord.cost_of(|| max.select(&max.tap(&board, &["GM", "Foes"]), "Start", &["Crypt"]));
    cost.assert_within(0, 3, 1);
    board.wait_for("Stalfos 1 · Stalfos 2 · Stalfos 3 · Odolwa");
    assert_eq!(max.tap(&board, &["GM", "Health"]).options(0).len(), 6);

    let again = max.selecting(&panel, "Start", &["Crypt"]);
    discord.at_once([again.clone(), again]);
    assert_eq!(panel.options(0)[4..], ["Stalfos 4", "Stalfos 5", "Stalfos 6", "Odolwa 2"]);
    max.slash("undo", json!({}));
    max.slash("gm damage", json!({"npc": "Odolwa", "hp": 5}));
    max.slash("scene remove", json!({"npc": "Stalfos 2"})).assert_has("**Odolwa** 3/8").assert_lacks("**Stalfos 2** 4");
    max.slash("scene clear", json!({}));
    max.slash("npc show", json!({"npc": "Odolwa"})).assert_has("8/8");
    let seen = discord.seen_by(&ana);
    assert!(!seen.contains("Crypt") && !seen.contains("Keese"), "{seen}");
}

#[test]
fn each_channel_has_its_scene_until_the_party_regroups() {
    let discord = Discord::with_bot();
    let (max, _, bob, board) = table(&discord);
    prepare(&discord, &max, FOES);
    let aside = max.at(&discord.private_thread(&discord.general(), &[&max, &bob]));
    aside.slash("scene start", json!({"encounter": "2 Keeses and Stalfos"})).assert_has("Keese 2");
    aside.slash("gm damage", json!({"npc": "Keese 1", "hp": 1}));
    let here = max.slash("scene start", json!({"encounter": "2 Stalfos"}));
    max.click(&board, "Refresh").assert_has("Stalfos 1 · Stalfos 2").assert_lacks("Keese");
    aside.slash("play", json!({})).assert_has("Keese 1 · Keese 2 · Stalfos").assert_lacks("Stalfos 1");
    max.select(&here, "Bring here", &["Keese"]).assert_has("**Keese 1** 3/4").assert_has("Stalfos 3");
    aside.slash("scene show", json!({})).assert_has("Nobody is in");
}

#[test]
fn what_a_foe_drops_is_picked_up_once() {
    let discord = Discord::with_bot();
    let (max, ana, bob, _) = table(&discord);
    prepare(&discord, &max, FOES);
    max.slash("scene start", json!({"encounter": "Odolwa"}));
    let death = max.slash("gm damage", json!({"npc": "Odolwa", "hp": 8})).follow_up(0);
    let key = death.assert_has("Key").assert_has("Fairy ×2** (+12 HP)").button(0);
    discord.at_once([&ana, &bob, &ana].map(|user| user.pressing(&death, &key)));
    items(&ana).assert_has("**Key**");
    items(&bob).assert_lacks("Key");
    bob.click(&death, "Pick up").assert_has("**Ruto** picks up");
    bob.slash("undo", json!({}));
    items(&bob).assert_lacks("Fairy");
    max.slash("scene attack", json!({"npc": "Odolwa"})).assert_has("is down");
}

#[test]
fn a_drop_can_be_picked_up_again_after_an_undo() {
    let discord = Discord::with_bot();
    let (max, ana, bob, _) = table(&discord);
    max.slash("npc set", json!({"name": "Ogre", "hearts": 1, "drops": "Key"}));
    max.slash("scene start", json!({"encounter": "Ogre"}));
    let death = max.slash("gm damage", json!({"npc": "Ogre", "hp": 99})).follow_up(0);
    ana.click(&death, "Pick up").assert_has("picks up");
    ana.slash("undo", json!({}));
    bob.click(death.wait_until_it_lacks("picks up"), "Pick up");
    items(&bob).assert_has("Key");
}

#[test]
fn in_a_scene_a_name_means_its_foes() {
    let discord = Discord::with_bot();
    let (max, ana, _, _) = table(&discord);
    max.slash("npc set", json!({"name": "Lobo", "hearts": 3, "power": 25}));
    max.slash("scene start", json!({"encounter": "2 Lobo"}));
    assert_eq!(max.autocomplete("gm damage", "npc", "lo"), ["Lobo 1", "Lobo 2"]);
    for (command, options) in [
        ("gm damage", json!({"npc": "lobo", "hp": 1})),
        ("gm damage", json!({"player": ana, "source": "lobo"})),
        ("gm heal", json!({"npc": "lobo", "hp": 1})),
        ("gm roll", json!({"npc": "lobo"})),
        ("gm check", json!({"npc": "lobo", "attributes": "dex", "difficulty": "20"})),
        ("scene attack", json!({"npc": "lobo"})),
    ] {
        assert!(max.slash(command, options).assert_has("Lobo 1, Lobo 2").is_private(), "{command}");
    }
    max.slash("scene remove", json!({"npc": "Lobo 1"}));
    max.slash("gm damage", json!({"npc": "lobo", "hp": 5})).assert_has("Lobo 2").assert_has("7/12");
    max.slash("gm damage", json!({"player": ana, "source": "lobo"})).assert_has("Lobo 2");
    max.slash("npc show", json!({"npc": "Lobo"})).assert_has("12/12");
}
