//! What a player may do to get out of trouble, or to get another out.

use serde_json::json;

use super::combat::skirmish;
use crate::discord::*;

#[test]
fn leaving_dodges_no_blow_and_refills_no_action() {
    let (_discord, max, ana, _) = skirmish("9,2");
    let card = max.slash("rpg-combat attack", json!({"character": "Troll", "target": "Nell"}));
    ana.slash("rpg-combat leave", json!({})).assert_has("must first parry");
    max.slash("rpg-combat leave", json!({"character": "Nell"})).assert_has("leaves the fight");
    ana.slash("rpg-combat join", json!({})).assert_has("**Nell** · 0 actions");
    max.click(&card, "Take the hit");
    max.click(&card, "End turn").assert_has("**Nell** · 2 actions");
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
    max.slash("rpg heal", json!({"patient": "Nell", "care": "surgery", "skill": 15})).assert_has("10/10");
}

#[test]
fn anyone_able_rescues_but_not_an_inert_victim() {
    let discord = Discord::with_bot();
    let (ana, bob) = (discord.user("Ana"), discord.user("Bob"));
    ana.slash("rpg create", json!({"name": "Nell"}));
    let water = ana.slash("rpg-hazard asphyxia", json!({}));
    ana.slash("rpg condition", json!({"name": "unconscious"}));
    ana.click(&water, "Rescue").assert_has("cannot act");
    bob.click(&water, "Rescue").assert_has("no RPG character");
    bob.slash("rpg create", json!({"name": "Marc"}));
    bob.click(&water, "Rescue").assert_has("gets clear");
}

#[test]
fn a_rescue_cuts_no_net_in_a_fight() {
    let (_discord, max, ana, _) = skirmish("1");
    assert!(max.slash("rpg condition", json!({"character": "Nell", "name": "in a net"})).labels().is_empty());
    let water = ana.slash("rpg-hazard asphyxia", json!({}));
    max.click(&water, "Rescue").assert_has("gets clear").assert_has("In a net");
}
