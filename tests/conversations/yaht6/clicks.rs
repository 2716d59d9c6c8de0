//! No click is lost, and none counts twice.

use serde_json::json;

use crate::discord::*;

#[test]
fn three_quick_holds_and_a_reroll_all_count() {
    let discord = Discord::with_dice("4,4,4,1,2, 6,5");
    let ana = discord.user("Ana");
    let card = ana.slash("roll", json!({}));
    let clicks =
        [ana.clicking(&card, 0), ana.clicking(&card, 1), ana.clicking(&card, 2), ana.clicking(&card, "Reroll")];
    assert!(discord.at_once(clicks).iter().all(|reply| reply.rest_calls() == 1 || reply.was_deferred()));
    card.assert_has("· :die_4_held: :die_4_held: :die_4_held: :die_6: :die_5:");
}

#[test]
fn a_double_click_acts_once() {
    let discord = Discord::with_dice("4,4,4,1,2, 6,5,3,3, 1,1,1,1");
    let ana = discord.user("Ana");
    let card = ana.slash("roll", json!({}));
    let stale_hold = card.button(4);
    discord.at_once([ana.clicking(&card, 0), ana.clicking(&card, 0)]);
    discord.at_once([ana.clicking(&card, "Reroll"), ana.clicking(&card, "Reroll"), ana.clicking(&card, "Accept")]);
    ana.press(&card, &stale_hold);
    card.assert_has("· :die_4_held: :die_6: :die_5: :die_3: :die_3:\n");
    card.assert_has("1 reroll left");
}

#[test]
fn free_rerolls_of_two_dice_both_count_and_a_double_click_does_not() {
    let discord = Discord::with_dice("1,2,4,4,5, 1,6, 3");
    let ana = discord.user("Ana");
    let card = ana.slash("roll", json!({"profile": "physical"}));
    discord.at_once(["Free reroll: 1", "Free reroll: 1", "Free reroll: 2"].map(|label| ana.clicking(&card, label)));
    assert_eq!(card.labels()[..5], ["1", "6", "4", "4", "5"]);
}

#[test]
fn an_open_roll_survives_a_kill_and_an_hour() {
    let discord = Discord::with_dice("4,4,1,2,3");
    let ana = discord.user("Ana");
    let card = ana.slash("roll", json!({}));
    ana.click(&card, 0);
    ana.click(&card, 1);
    discord.kill();
    discord.restart_with_dice("4,4,4");
    discord.advance(3600);
    ana.slash("roll", json!({"profile": "soul"})).assert_has("· :die_4_held: :die_4_held: :die_1: :die_2: :die_3:");
    ana.click(&card, "Reroll").assert_has("Dexterity VII");
}

#[test]
fn a_roll_left_for_twelve_hours_lapses() {
    let discord = Discord::with_dice("6,6,6,6,6, 1,2,3,4,5");
    let ana = discord.user("Ana");
    let old = ana.slash("roll", json!({}));
    let age = || discord.execute_sql("UPDATE records SET touched_at = touched_at - 12 * 3600");
    let max = discord.gm("Max");
    max.slash("gm screen", json!({})).assert_has("6 6 6 6 6");
    age();
    max.slash("gm screen", json!({})).assert_lacks("6 6 6 6 6");
    let new = ana.slash("roll", json!({}));
    new.assert_has("lapsed as a failure");
    new.assert_has("Talent VII");
    ana.click(&old, "Accept").assert_has("Lapsed after 12 hours");
    age();
    ana.click(&new, "Accept").assert_has("Lapsed after 12 hours");
}

#[test]
fn two_quick_taps_lower_a_die_twice() {
    let discord = Discord::with_dice("5,5,5,1,3");
    let ana = discord.user("Ana");
    let card = ana.slash("roll", json!({"profile": "mental", "rank": 2}));
    ana.click(&card, "Lower the 5s");
    discord.at_once([ana.clicking(&card, 0), ana.clicking(&card, 0), ana.clicking(&card, 1)]);
    assert_eq!(card.labels()[..3], ["Die 1: 3 → 2", "Die 2: 4 → 3", "Die 3: 5 → 4"]);
}
