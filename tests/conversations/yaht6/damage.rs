//! Damage, healing and death.

use serde_json::json;

use super::player;
use crate::discord::*;

/// Closes a roll of Power on its first throw.
fn roll_power(user: &User, base: &str) -> Reply {
    let card = user.slashing("roll", json!({"attributes": "pui", "base": base})).off_the_record().run();
    user.clicking(&card, 6).off_the_record().run()
}

#[test]
fn the_three_kinds_of_damage_and_what_heals_them() {
    let discord = Discord::with_bot();
    let gm = discord.user("Max").french().gm();
    let (ana, bob) = (player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Octave", "Zora"));
    gm.slash("gm damage", json!({"player": ana, "hp": 3})).assert_has("9/12");
    gm.slash("gm damage", json!({"player": ana, "power": 30, "defence": 22})).assert_has("1/12");
    gm.slash("gm heal", json!({"player": ana, "hp": 99})).assert_has("12/12");
    gm.slash("gm damage", json!({"player": ana, "power": 30})).assert_has("2/12");
    gm.slash("gm damage", json!({"player": ana, "power": 15})).assert_has("se retournent");
    gm.slash("gm damage", json!({"player": bob, "base": 3, "element": "lightning"}))
        .assert_has("La foudre frappe")
        .assert_has("6/12");
    gm.slash("gm damage", json!({"player": bob, "base": 3, "element": "lightning", "vulnerability": "50"}))
        .assert_has("5/12");
    gm.slash("gm container", json!({"player": ana})).assert_has("16/16");
    gm.slash("gm crystal", json!({})).assert_has("20/20");
    for options in [
        json!({"hp": 1}),
        json!({"player": ana}),
        json!({"player": ana, "hp": 1, "power": 2}),
        json!({"player": gm, "hp": 1}),
    ] {
        assert!(gm.slash("gm damage", options).is_private());
    }
    assert!(ana.slash("gm damage", json!({"player": bob, "hp": 1})).is_private());
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn an_attack_leads_to_its_damage_and_a_kill_to_its_loot() {
    let discord = Discord::with_dice("3,3,4,4,5, 2,6,6");
    let gm = discord.user("Max").french().gm();
    let (ana, bob) = (player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Octave", "Zora"));
    gm.slash("npc set", json!({"name": "Gohma", "hearts": 5, "power": 31, "loot": 3, "fire": "200"}));
    gm.slash("npc part", json!({"npc": "gohma", "part": "Œil", "power": 0}));
    gm.slash("gm damage", json!({"player": bob, "hp": 6}));
    let card = roll_power(&ana, "30");
    assert!(ana.click(&card, "Dégâts").is_private());

    let panel = gm.click(&card, "Dégâts");
    gm.select(&panel, 0, &["Gohma · Puissance 31 · 20/20"]);
    let eye = panel.button("Œil");
    let blow = gm.press(&panel, &eye).follow_up(0);
    panel.assert_has("**34** = 34");
    assert!(gm.press(&panel, &eye).follow_ups().is_empty());
    blow.assert_lacks("34");
    assert!(bob.click(&blow, "Butin").is_private());

    let plunder = blow.button("Butin");
    let loot = ana.press(&blow, &plunder);
    assert!(ana.press(&blow, &plunder).follow_ups().is_empty());
    bob.click(&loot, "Prendre").assert_has("12/12");
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn lied_strikes_and_aria_parries() {
    let discord = Discord::with_dice("3,3,4,4,5, 2,3,3,4,4");
    let (gm, ana, bob) =
        (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Lied", "Hylien"));
    gm.slash("gm container", json!({"player": ana}));
    let (attack, _) = (roll_power(&bob, "30"), roll_power(&ana, "22"));
    let blow = gm.select(&gm.click(&attack, "Damage"), 0, &["Aria, who rolled 22"]).follow_up(0);
    blow.assert_has("**12** = 34 (Lied: 30 + 4) - 22 (Aria)");
    blow.assert_has("4/16");
}

#[test]
fn a_defence_meets_the_hidden_difficulty_or_a_typed_power() {
    let discord = Discord::with_dice("3,3,4,4,5");
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    let check = gm.slash("gm check", json!({"attributes": "pow", "difficulty": "27", "hidden": true})).follow_up(0);
    ana.click(&ana.click(&check, "Roll"), "Accept");
    let card = super::answer_of(&gm, &check, "Aria");
    let blow = gm.select(&gm.click(&card, "Damage"), 1, &["The difficulty (27)"]).follow_up(0);
    blow.assert_has("9/12");
    blow.assert_lacks("27");
    gm.click(&blow, "Peek").assert_has("**3** = 27");

    let form = gm.click(&gm.click(&card, "Damage"), "another Power");
    gm.click(&gm.submit(&form, json!({"power": "26"})), "Deal it again").follow_up(0).assert_has("**2** = 26");
}

#[test]
fn a_wand_deals_its_magic_and_a_bare_fist_can_rebound() {
    let discord = Discord::with_dice("3,3,3,4,4");
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    gm.slash("npc set", json!({"name": "Twigs", "hearts": 20, "power": 25, "fire": "200"}));
    let card = ana.click(&ana.slash("roll", json!({"attributes": "mag pow"})), "Accept");
    let panel = gm.click(&card, "Damage");
    gm.select(&panel, 2, &["Twigs · Power 25 · 80/80"]);
    gm.click(&panel, "Fire").assert_has("**32** = 16 × 200%");
    gm.click(&gm.select(&gm.click(&card, "Damage"), 0, &["Twigs · Power 25 · 48/80"]), "Deal it again")
        .follow_up(0)
        .assert_has("**Aria** loses 5 HP");
}

#[test]
fn a_blow_waits_for_each_heart_that_may_double_it() {
    let discord = Discord::with_bot();
    let (gm, ana, bob) =
        (discord.gm("Max"), player(&discord, "Ana", "Nabooru", "Gerudo"), player(&discord, "Bob", "Darunia", "Goron"));
    let blow = gm.slash("gm damage", json!({"player": bob, "source": "nabooru", "power": 32})).follow_up(0);
    assert!(bob.click(&blow, "Give a heart").is_private());
    let give = blow.button("Give a heart");
    discord.at_once([ana.pressing(&blow, &give), ana.pressing(&blow, &give)]);
    blow.assert_has("Coeur de pierre");
    gm.click(&blow, "Give a heart").assert_has("**4** = 64 (Nabooru: 32 × 2) - 60 (Darunia: 30 × 2)");
    blow.assert_has("4/8 HP");
}

#[test]
fn an_outcast_is_not_healed_but_has_spare_lives() {
    let discord = Discord::with_bot();
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Skull", "Lutin"));
    gm.slash("gm lives", json!({"player": ana, "lives": 1}));
    gm.slash("gm damage", json!({"player": ana, "hp": 2}));
    assert!(gm.slash("gm heal", json!({"player": ana, "hp": 2})).is_private());
    gm.slash("gm container", json!({"player": ana})).assert_has("10/16");
    gm.slash("gm damage", json!({"player": ana, "hp": 80})).assert_has("16/16");
    gm.slash("gm damage", json!({"player": ana, "hp": 16})).assert_has("dies");
}

#[test]
fn what_follows_death_is_the_gms_to_tell() {
    let discord = Discord::with_dice("1,2,3,4,5");
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    let death = gm.slash("gm damage", json!({"player": ana, "hp": 12}));
    ana.click(&death, "For the GM");
    ana.slash("roll", json!({"attributes": "tal"})).assert_has("(dead)");
    assert!(gm.slash("gm heal", json!({"player": ana, "hp": 4})).is_private());
    let panel = gm.click(&death, "For the GM");
    assert!(!discord.seen_by(&ana).to_lowercase().contains("ghost"));
    gm.click(&panel, "Tell the table").follow_up(0).assert_has("ghost");
    gm.click(&panel, "Bring back").follow_up(0).assert_has("12/12");
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn the_screen_shows_everyone_and_a_session_ends_on_its_recap() {
    let discord = Discord::with_dice("6,6,6,6,6, 2,3, 1,2,3,4,5");
    let gm = discord.user("Max").french().gm();
    let (ana, bob) = (player(&discord, "Ana", "Aria", "Hylien"), discord.user("Bob"));
    assert!(gm.slash("gm end", json!({})).is_private());
    gm.slash("gm start", json!({}));
    roll_power(&ana, "20");
    ana.slash("loot", json!({"dice": 2}));
    gm.slash("gm damage", json!({"player": ana, "hp": 3}));
    gm.slash("gm curse", json!({"player": ana, "cursed": 1, "mandatory": 2}));
    bob.slashing("roll", json!({"attributes": "tal", "visibility": "private"})).off_the_record().run();
    assert!(gm.slash("gm screen", json!({})).is_private());
    bob.slash("gm screen", json!({})).assert_lacks("Aria");
    gm.slash("gm end", json!({})).assert_has("10 rubis de butin, 3 PV perdus");
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn armour_shields_and_fairies_do_their_part() {
    let discord = Discord::with_dice("3,3,4,4,5, 6,6,6,6,5, 3,3,4,4,5");
    let (gm, ana, bob) =
        (discord.gm("Max"), player(&discord, "Ana", "Ariette", "Kokiri"), player(&discord, "Bob", "Octave", "Zora"));
    ana.slash("item add", json!({"name": "Leather", "kind": "armour", "power": 25, "equip": true}));
    ana.slash("item add", json!({"name": "Buckler", "kind": "shield", "power": 20, "hearts": 2}));
    gm.slash("gm damage", json!({"player": ana, "power": 30})).assert_has("**5** = 30 (the source) - 25 (armour)");

    gm.slash("npc set", json!({"name": "Moblin", "power": 22}));
    let parry = ana.click(&ana.slash("roll", json!({"attributes": "pow", "item": "buckler"})), "Accept");
    let swing = gm.click(&gm.slash("gm roll", json!({"npc": "Moblin", "attributes": "pow"})), "Accept");
    gm.select(&gm.click(&parry, "Damage"), 1, &["Moblin, who rolled 34"])
        .follow_up(0)
        .assert_has("Buckler takes 8 HP: 🖤🖤 0/8 HP. It breaks.");
    gm.click(&swing, "Damage").assert_has("already led to 1 blow");
    let bare = ana.click(&ana.slash("roll", json!({"attributes": "pow"})), "Accept");
    let form = gm.click(&gm.click(&bare, "Damage"), "another Power");
    gm.submit(&form, json!({"power": "30"})).assert_has("**1** = 30 (the source) - 29 (armour: 25 + 4)");

    bob.slash("item add", json!({"name": "Navi", "kind": "fairy", "hp": 8}));
    ana.click(&bob.slash("bag share", json!({"with": ana})), 0);
    bob.slash("bag put", json!({"item": "Navi"}));
    gm.slash("gm damage", json!({"player": ana, "hp": 80})).assert_has("8/12");
    gm.slash("gm damage", json!({"player": bob, "hp": 80})).assert_has("dies");
}

#[test]
fn a_second_blow_of_one_roll_on_one_target_is_confirmed_first() {
    let discord = Discord::with_dice("3,3,4,4,5");
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    for name in ["Ogre", "Troll"] {
        gm.slash("npc set", json!({"name": name, "hearts": 10, "power": 22}));
    }
    let card = roll_power(&ana, "30");
    let strike = |foe: &str| gm.select(&gm.click(&card, "Damage"), 0, &[foe]);
    strike("Ogre · Power 22 · 40/40").follow_up(0).assert_has("**Ogre** is still standing");
    let warning = strike("Ogre · Power 22 · 28/40");
    warning.assert_has("already counted in a blow on **Ogre**");
    gm.slash("npc show", json!({"npc": "Ogre"})).assert_has("28/40");
    discord.at_once([gm.clicking(&warning, "Deal it again"), gm.clicking(&warning, "Deal it again")]);
    gm.slash("npc show", json!({"npc": "Ogre"})).assert_has("16/40");

    strike("Troll · Power 22 · 40/40").assert_has("28/40");
    gm.slash("undo", json!({}));
    strike("Troll · Power 22 · 40/40").assert_has("28/40");
}

#[test]
fn the_menu_starts_with_the_checks_opponent_and_keeps_to_the_scene() {
    let discord = Discord::with_dice(&["3,3,4,4,5"; 6].join(","));
    let (gm, ana, bob) =
        (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Lied", "Hylien"));
    gm.slash("npc set", json!({"name": "Ogre"}));
    gm.slash("npc set", json!({"name": "Troll"}));
    let answer = |user: &User, check: &Message| {
        user.click(&user.click(check, "Roll"), "Accept");
        super::answer_of(&gm, check, if user.id == ana.id { "Aria" } else { "Lied" })
    };
    let menu = |card: &Reply| gm.click(card, "Damage").options(0);
    let offers_lied = |card: &Reply| menu(card).iter().any(|option| option.starts_with("Lied, who rolled"));

    answer(&bob, &gm.slash("gm check", json!({"attributes": "pow", "difficulty": "20"})));
    let fight = gm.slash("gm check", json!({"attributes": "pow", "difficulty": "20", "npc": "Ogre"})).follow_up(0);
    let attack = answer(&ana, &fight);
    assert!(menu(&attack)[0].starts_with("Ogre") && !offers_lied(&attack));

    let duel = gm.slash("gm oppose", json!({"attributes": "pow", "challenger": ana, "defender": bob}));
    let (lunge, _) = (answer(&ana, &duel), answer(&bob, &duel));
    roll_power(&bob, "50");
    assert_eq!(menu(&lunge)[..2], ["Lied, who rolled 24", "Lied, with no roll"]);

    assert!(offers_lied(&attack));
    gm.slash("gm start", json!({}));
    assert!(!offers_lied(&attack));
    roll_power(&bob, "50");
    assert!(offers_lied(&attack));
    discord.execute_sql("UPDATE records SET touched_at = touched_at - 24 * 3600");
    assert!(!offers_lied(&attack));
}

#[test]
fn a_crystal_leaves_out_those_who_are_too_far() {
    let discord = Discord::with_bot();
    let (gm, ana, bob) =
        (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Lied", "Hylien"));
    gm.slash("gm crystal", json!({"except": bob})).assert_has("16/16").assert_has("**Lied** is too far");
    gm.slash("gm crystal", json!({"except": bob, "except2": ana})).assert_has("nobody within");
    ana.slash("gm crystal", json!({"choose": true})).assert_lacks("Who gets it");

    let panel = gm.slash("gm crystal", json!({"choose": true}));
    let replies = discord.at_once([gm.selecting(&panel, 0, &["Aria"]), gm.clicking(&panel, "Everyone")]);
    replies[0].follow_up(0).assert_has("**Aria** is too far");
    for user in [ana, bob] {
        user.slash("sheet", json!({})).assert_has("16/16");
    }
}

#[test]
fn the_log_says_whether_an_npc_was_created_or_changed() {
    let discord = Discord::with_bot();
    let gm = discord.user("Max").french().gm();
    gm.slash("npc set", json!({"name": "Ogre"}));
    gm.slash("log", json!({})).assert_has("**Ogre** est créé.").assert_lacks("modifié");
    gm.slash("npc set", json!({"name": "ogre", "power": 30}));
    gm.slash("log", json!({})).assert_has("**Ogre** est modifié.");
}

#[test]
fn an_npc_answers_to_an_abbreviation_but_is_deleted_by_its_whole_name() {
    let discord = Discord::with_dice("1");
    let gm = discord.user("Max").gm();
    for name in ["King Dodongo", "King Zora"] {
        gm.slash("npc set", json!({"name": name}));
    }
    gm.slash("npc show", json!({"npc": "dodo"})).assert_has("King Dodongo");
    gm.slash("npc show", json!({"npc": "king"})).assert_has("King Dodongo").assert_has("King Zora");
    gm.slash("npc delete", json!({"npc": "dodo"})).assert_has("no NPC called");
    gm.slash("npc delete", json!({"npc": "king dodongo"}));
    gm.slash("npc show", json!({"npc": "king"})).assert_lacks("Dodongo").assert_has("King Zora");
}
