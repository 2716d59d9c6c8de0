use serde_json::json;

use super::table::Fight;
use crate::discord::*;

const ATTACK: usize = 0;
const PREPARE: usize = 1;

#[test]
fn a_fight_goes_from_the_sheet_to_the_bandage() {
    let discord = Discord::with_dice("8,17,8,5,2,9,15,6,6,3,15,6,8,19,4,3");
    let (max, ana) = (discord.user("Max").french().gm(), discord.user("Ana").french());
    let skills = "Armes blanches 14/3, Bouclier 11, Soins 10";
    let gear = "épée longue, bouclier, chemise de mailles";
    ana.slash(
        "rpg create",
        json!({"name": "John", "hp": 14, "vr": 7, "bdef": 1, "bdeg": 1, "skills": skills, "gear": gear}),
    );
    let gear = "hache, veste de cuir";
    max.slash("rpg-combat foe", json!({"name": "Bourreau", "hp": 23, "skill": 12, "vr": 4, "bdef": 2, "gear": gear}));
    max.slash("rpg-combat start", json!({}));
    let fight = Fight::of(&discord);
    fight.select(&ana, ATTACK, &["Bourreau"]);
    assert!(fight.click(&ana, "Encaisser").is_private());
    fight.click(&max, "Parer");
    fight.click(&ana, "Finir le tour");
    fight.select(&max, ATTACK, &["John"]);
    fight.click(&ana, "Parer (Bouclier)").assert_has("Fracture ouverte").assert_has("10/14");
    fight.click(&max, "👁 Coup d'œil").assert_has("18/23");
    fight.select(&ana, PREPARE, &["Viser la tête"]);
    fight.select(&ana, ATTACK, &["Bourreau"]);
    fight.click(&max, "Encaisser").assert_has("meurt");
    fight.click(&max, "Finir le combat (MJ)");
    ana.slash("rpg heal", json!({"patient": "John"})).assert_has("13/14");
    ana.slash("log", json!({}));
    assert!(!discord.seen_by(&ana).contains("/23"));
    insta::assert_snapshot!(discord.transcript());
}

/// Nell, whose turn it is, against a troll that cannot parry.
pub fn skirmish(dice: &str) -> (Discord, User, User, Fight) {
    let discord = Discord::with_dice(dice);
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    let skills = "Melee weapons 14, Archery 12";
    ana.slash(
        "rpg create",
        json!({"name": "Nell", "vr": 7, "skills": skills, "gear": "mace, short bow", "courage": 5}),
    );
    max.slash("rpg-combat foe", json!({"name": "Troll", "hp": 777, "skill": 33, "bdef": 3, "damage": "1d6+2"}));
    max.slash("rpg-combat foe", json!({"name": "Wolf", "hp": 555, "skill": 34, "count": 2, "reserve": true}));
    max.slash("rpg-combat start", json!({}));
    let fight = Fight::of(&discord);
    (discord, max, ana, fight)
}

#[test]
fn a_double_click_strikes_once_and_only_the_gm_takes_it_back() {
    let (discord, max, ana, fight) = skirmish("5,7,3");
    let strike = ana.selecting(&fight.card(), ATTACK, &["Troll"]);
    discord.at_once([strike.clone(), strike]);
    fight.card().assert_has("**Nell** · 1 action");
    max.slash("rpg-combat foes", json!({"name": "Troll"})).assert_has("774/777");
    assert!(ana.slash("undo", json!({})).is_private());
    max.slash("undo", json!({}));
    max.slash("rpg-combat foes", json!({"name": "Troll"})).assert_has("777/777");
    ana.slash("rpg-combat show", json!({})).assert_has("**Nell** · 2 actions");
}

#[test]
fn a_foe_keeps_its_figures_and_the_reserve_its_names() {
    let (discord, max, ana, fight) = skirmish("5,7,3,9,12,7,1,9,9,4");
    ana.slash("rpg-combat attack", json!({"target": "troll"}));
    max.slash("rpg-combat attack", json!({"character": "Troll", "target": "Nell"}));
    ana.click(&ana.slash("rpg-combat show", json!({})), "Parry (Mace)");
    ana.slash("rpg oppose", json!({"ability": "Archery", "rival": "Troll"}));
    max.slash("rpg-hazard damage", json!({"character": "Troll", "loss": "111"}));
    max.slash("rpg edit", json!({"character": "Troll", "hp": 444}));
    max.slash("rpg test", json!({"character": "Troll", "ability": "Root"}));
    for (command, options) in [
        ("rpg-combat foes", json!({})),
        ("rpg test", json!({"character": "Troll", "ability": "Root"})),
        ("rpg-hazard follow", json!({"character": "Troll"})),
        ("rpg-combat end", json!({})),
    ] {
        assert!(ana.slash(command, options).is_private());
    }
    fight.click(&ana, "👁 Peek");
    ana.slash("log", json!({}));
    assert_eq!(ana.autocomplete("rpg heal", "patient", ""), ["Nell", "Troll"]);
    let seen = discord.seen_by(&ana);
    for secret in ["/777", "444/", "→ **444", "111 HP", "against 33", "+3 =", "1d6+2", "Wolf"] {
        assert!(!seen.contains(secret), "{secret} in {seen}");
    }
    max.slash("rpg-combat foe", json!({"name": "Wolf", "hp": 5, "skill": 9, "count": 14, "reserve": true}));
    let list = max.slash("rpg-combat foes", json!({}));
    max.click(&list, 0).assert_has("Wolf 9");
    max.slash("rpg-combat join", json!({"character": "wolf"})).assert_has("Wolf 2").assert_has("Wolf 16");
}

#[test]
fn an_archer_minds_range_reloading_and_fear() {
    let (discord, max, ana, fight) = skirmish("15,18,99");
    discord.clear_transcript();
    let shot = |metres: u32| json!({"target": "Troll", "weapon": "arc court", "metres": metres});
    assert!(ana.slash("rpg-combat attack", shot(31)).is_private());
    ana.slash("rpg-combat attack", shot(30));
    assert!(ana.slash("rpg-combat attack", shot(30)).is_private());
    fight.click(&ana, "Quick nock");
    fight.click(&ana, "End turn");
    assert!(ana.slash("rpg-combat attack", json!({"target": "Troll", "weapon": "mace"})).is_private());
    fight.click(&max, "End turn");
    fight.click(&ana, "Reload (1 round)");
    ana.slash("rpg fear", json!({"level": "1 · high stress"}));
    fight.click(&max, "End turn").assert_has("Frozen with fear (this round)").assert_has("**Troll** to act");
    fight.click(&max, "End turn").assert_has("**Nell** to act");
    max.slash("rpg-combat options", json!({"order": "total chaos: vr + 1d10", "criticals": false}));
    let (last, stale) = (fight.card(), fight.card().button("End turn"));
    max.slash("rpg-combat end", json!({}));
    ana.press(&last, &stale).assert_has("This fight is over");
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn a_doubled_pick_of_a_phase_moves_one_fighter() {
    let (discord, max, _, fight) = skirmish("1");
    let pick = max.selecting(&fight.card(), PREPARE, &["Movement"]);
    discord.at_once([pick.clone(), pick]);
    fight.card().assert_has("**Nell** will act").assert_lacks("**Troll** will act").assert_has("**Troll** to act");
}

#[test]
fn a_foe_knocked_out_at_no_hp_wakes_after_the_fight() {
    let (_discord, max, ana, _) = skirmish("5,7,3,19");
    max.slash("rpg edit", json!({"character": "Troll", "hp": 3}));
    ana.slash("rpg-combat attack", json!({"target": "Troll", "manner": "knock out"})).assert_has("Unconscious");
    max.slash("rpg-combat end", json!({}));
    max.slash("rpg rest", json!({"character": "Troll", "hours": 3})).assert_has("2/777");
}

#[test]
fn a_missing_skill_is_told_above_the_prompt() {
    let (_discord, _, ana, _) = skirmish("1");
    ana.slash("rpg edit", json!({"skills": "Melee weapons 0"}));
    ana.slash("rpg-combat show", json!({})).assert_has("needs the skill").assert_has("**Nell** to act");
}

#[test]
fn no_loss_reads_as_unhurt() {
    let (_discord, max, ana, fight) = skirmish("9,7,1");
    ana.slash("rpg-hazard fall", json!({"metres": 2})).assert_has("unhurt").assert_lacks("−0");
    max.slash("rpg edit", json!({"character": "Troll", "bdeg": -9}));
    max.slash("rpg-combat attack", json!({"character": "Troll", "target": "Nell"}));
    fight.click(&ana, "Take the hit").assert_has("torso: unhurt");
}

#[test]
fn every_hit_on_a_foe_says_how_it_ends() {
    let (_discord, max, ana, fight) = skirmish("5,7,3, 5,7,1, 5,7,1");
    max.slash("rpg edit", json!({"character": "Troll", "root": 0}));
    fight.select(&ana, ATTACK, &["Troll"]).assert_has("before any armour → **wounded**");
    ana.slash("rpg edit", json!({"bdeg": -9}));
    fight.select(&ana, ATTACK, &["Troll"]).assert_has("before any armour → unhurt");
    max.slash("rpg-combat join", json!({"character": "Wolf 1"}));
    max.slash("rpg edit", json!({"character": "Wolf 1", "damage": "1d6"}));
    max.slash("rpg-combat attack", json!({"character": "Wolf 1", "target": "Troll"})).assert_has("torso: **wounded**");
    let spell = max.slash("rpg-hazard damage", json!({"character": "Troll", "loss": "4"}));
    spell.follow_up(0).assert_has("**Troll** is wounded");
}

#[test]
fn a_suggestion_reads_the_same_as_its_value() {
    let (_discord, max, ana, _) = skirmish("1");
    for (user, command, option) in [
        (&ana, "rpg test", "ability"),
        (&ana, "rpg condition", "name"),
        (&ana, "rpg edit", "gear"),
        (&ana, "rpg edit", "discard"),
        (&ana, "rpg improve", "ability"),
        (&ana, "rpg heal", "patient"),
        (&ana, "rpg-combat attack", "target"),
        (&ana, "rpg-combat attack", "weapon"),
        (&max, "rpg-combat dismiss", "name"),
    ] {
        let suggestions = user.completing(command, option, "", json!({})).run().suggestions();
        assert!(
            !suggestions.is_empty() && suggestions.iter().all(|(label, value)| label == value),
            "{command} {option}"
        );
    }
}

#[test]
fn the_start_of_a_name_finds_a_fighter_but_deletes_no_foe() {
    let (_discord, max, ana, _) = skirmish("19");
    max.slash("rpg-combat foe", json!({"name": "Ogre", "hp": 9, "skill": 9, "reserve": true}));
    max.slash("rpg-hazard follow", json!({"character": "og"})).assert_has("Ogre");
    ana.slash("rpg-hazard follow", json!({"character": "og"})).assert_has("Nobody").assert_lacks("Ogre");
    max.slash("rpg-combat dismiss", json!({"name": "og"})).assert_has("Nobody");
    ana.slash("rpg-combat attack", json!({"target": "tro"})).assert_has("Failure");
}
