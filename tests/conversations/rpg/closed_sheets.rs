//! With closed sheets, a character's figures reach its player and the GMs, and nobody else.

use serde_json::json;

use super::table::Fight;
use crate::{discord::*, touch::choose_game};

/// Ana plays Nell, whose figures Bob must not learn, and Bob plays Marc.
fn table(dice: &str) -> (Discord, User, User, User) {
    let discord = Discord::with_dice(dice);
    let (max, ana, bob) = (discord.gm("Max"), discord.user("Ana"), discord.user("Bob"));
    choose_game(&max, &max.slash("play", json!({})), "Game", "RPG");
    max.slash("table sheets", json!({"closed": true}));
    let nell = json!({
        "name": "Nell", "hp": 777, "vr": 9, "bdef": 4, "bdeg": 6, "mind": 13, "courage": 17, "sanity": 888,
        "skills": "Melee weapons 33, Heraldry 11", "gear": "mace, longbow",
    });
    let made = ana.slash("rpg create", nell);
    assert!(made.assert_has("777/777").is_private());
    assert!(!made.follow_up(0).assert_has("**Nell** joins the table").is_private());
    bob.slash("rpg create", json!({"name": "Marc", "hp": 555, "skills": "Unarmed 19"}));
    (discord, max, ana, bob)
}

#[track_caller]
fn assert_unseen(discord: &Discord, reader: &User, secrets: &[&str]) {
    reader.slash("log", json!({}));
    let seen = discord.seen_by(reader);
    for secret in secrets {
        assert!(!seen.contains(secret), "{secret} in {seen}");
    }
}

#[test]
fn awards_and_lessons_give_no_figure_and_no_skill() {
    let (discord, max, ana, bob) = table("1");
    let award = max.slash("rpg award", json!({"mission": 9, "play": 7, "acting": 7, "character": "Nell"}));
    assert!(award.assert_has("23 XP").is_private());
    let card = award.follow_up(0);
    ana.click(card.assert_has("**Nell** earns experience"), "👁 Peek").assert_has("23 XP");
    bob.click(&card, "👁 Peek");
    let lesson = ana.slash("rpg learn", json!({"ability": "Heraldry", "master": 20, "mastery": 5}));
    assert!(lesson.assert_has("Heraldry **12**").is_private());
    lesson.follow_up(0).assert_has("Ten hours of lessons").assert_has("Success");
    assert!(ana.slash("rpg improve", json!({"ability": "Heraldry", "cost": 10})).assert_has("keeps 13").is_private());
    assert_unseen(&discord, &bob, &["Heraldry", "23 XP", "has 23", "keeps 13", "against"]);
}

#[test]
fn a_deleted_character_takes_its_sanity_along() {
    let (discord, max, ana, bob) = table("1");
    let news = ana.click(&ana.slash("character delete", json!({})), "Delete").follow_up(0);
    max.click(news.assert_has("Nell"), "👁 Peek").assert_has("Sanity **888**");
    bob.click(&news, "👁 Peek");
    assert_unseen(&discord, &bob, &["888", "Sanity"]);
}

#[test]
fn a_rivals_skills_are_suggested_to_the_gm_alone() {
    let (_discord, max, _, bob) = table("1");
    let offered = |user: &User| {
        let suggestions =
            user.completing("rpg oppose", "rival_ability", "", json!({"rival": "Nell"})).run().suggestions();
        suggestions.into_iter().map(|(label, _)| label).collect::<Vec<_>>()
    };
    assert_eq!(offered(&bob), ["Body", "Mind", "Dexterity", "Charisma"]);
    assert!(offered(&max).contains(&"Heraldry".to_owned()));
    max.slash("table sheets", json!({"closed": false}));
    assert!(offered(&bob).contains(&"Heraldry".to_owned()));
}

#[test]
fn each_side_of_an_opposed_test_reads_only_its_own_score() {
    let (discord, max, ana, bob) = table("4,5");
    let own = bob.slash("rpg oppose", json!({"ability": "Mind", "fd": 2, "rival": "Nell"}));
    assert!(own.assert_has("against 10").is_private());
    let card = own.follow_up(0);
    card.assert_has("(FD +2)").assert_has("**Nell** wins").assert_lacks("against");
    bob.click(&card, "👁 Peek").assert_has("against 10");
    ana.click(&card, "👁 Peek").assert_has("against 26").assert_lacks("against 10");
    max.click(&card, "👁 Peek").assert_has("against 26").assert_has("against 10");
    assert_unseen(&discord, &bob, &["against 26", "margin 21"]);
}

#[test]
fn a_duel_shows_neither_player_the_others_figures() {
    let (discord, max, ana, bob) = table("5,7,3, 20,20");
    max.slash("rpg-combat start", json!({}));
    let fight = Fight::of(&discord);
    assert!(fight.card().options("Aim").contains(&"Draw: weapon 2 on the sheet".to_owned()));
    fight.select(&ana, "Attack", &["Marc"]).assert_has("**Marc** is hit in the torso: **−9 HP**");
    fight.click(&ana, "End turn");
    fight.select(&bob, "Attack", &["Nell"]);
    for player in [&ana, &bob] {
        fight.click(player, "👁 Peek");
    }
    fight.click(&max, "👁 Peek").assert_has("Bdeg +6").assert_has("546/555").assert_has("+4 =");
    max.slash("rpg-combat end", json!({})).assert_has("**Marc**: 🩸 wounded");
    assert_unseen(&discord, &bob, &["777", "against 33", "Bdeg +6", "+4 =", "Longbow"]);
    assert_unseen(&discord, &ana, &["555", "against 19"]);
}

#[test]
fn the_gm_is_told_when_a_player_heals_themself() {
    let (discord, max, ana, bob) = table("1");
    max.slash("rpg-hazard damage", json!({"character": "Nell", "loss": "100"}));
    let healed = ana.slash("rpg edit", json!({"hp": 770}));
    assert!(healed.is_private());
    healed.follow_up(0).assert_has("**Ana** made a change to a closed sheet");
    ana.slash("rpg phobia", json!({"name": "Moths"}));
    max.slash("gm screen", json!({})).assert_has("HP 677 → **770**").assert_has("Moths");
    bob.slash("sheet", json!({"player": ana})).assert_has("Sheets are closed");
    assert_unseen(&discord, &bob, &["677", "770", "Moths"]);
}
