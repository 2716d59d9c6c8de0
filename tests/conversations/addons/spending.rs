use super::*;

#[test]
fn successes_and_pouvoir_pay_for_items_powas_and_traits() {
    let discord = Discord::with_dice("1, 4, 7, 10");
    let (ana, ben) = (discord.user("Ana"), discord.user("Ben"));
    archer(&ana, "Zelie", 30);
    archer(&ben, "Bill", 0);
    ana.slash("addons feat", json!({"successes": 3, "range": 300, "targets": 5})).assert_has("6 Pouvoir");
    ana.slash("addons feat", json!({"successes": 1, "range": 300, "targets": 5}));
    ana.slash("addons roll", json!({"skill": "attack physical"}));
    ana.slash("addons craft", json!({"name": "Potion", "value": 2, "for": "zelie, bill"})).assert_has("3 successes");
    ana.slash("addons craft", json!({"name": "Ward", "value": 2, "uses": 3, "zone": 10}));
    assert_eq!(ben.autocomplete("addons roll", "items", "Potion, "), ["Potion, Ward"]);
    ben.slash("addons roll", json!({"skill": "defence physical", "items": "Potion, ward, potion, Bow"}));
    ben.slash("addons roll", json!({"score": 1, "items": "Potion, ward, potion", "threshold": 2}));
    ana.slash("addons improve", json!({"trait": "Ward", "extend": "duration"})).assert_has("3 uses");
    ana.slash("addons improve", json!({"trait": "Bow", "for": "Bill"})).assert_has("8 → 9");
    ana.slash("addons improve", json!({"trait": "Lore", "skill": "know spirit", "points": 2}));
    ana.slash("addons move", json!({"addon": "Lore", "skill": "craft spirit"}));
    ana.slash("addons worsen", json!({"trait": "Grief", "skill": "influence emo", "pouvoir": true}));
    ana.slash("addons fail", json!({"failures": 2}));
    ana.slash("addons roll", json!({"combine": "Bow", "with": "Potion", "improve": "Grief"}));
    ana.slash("sheet", json!({}));
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn pouvoir_never_mends_a_failure_and_a_debt_is_repaid_first() {
    let discord = Discord::with_dice("18, 1, 16, 11");
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    archer(&ana, "Zelie", 1);
    let roll = |options| ana.slash("addons roll", options);
    assert!(!roll(json!({"score": 17})).labels().concat().contains("Pouvoir"));
    assert_refused(ana.slash("addons feat", json!({"successes": 1})), "awaits your decision");
    max.slash("addons pouvoir", json!({"points": -3, "player": ana}));
    roll(json!({"score": 17})).assert_has("absorbs 2 successes").assert_has("Pouvoir: 0");
    // The success left over becomes Pouvoir, which then reaches the threshold.
    let short = roll(json!({"score": 17, "threshold": 2}));
    ana.click(short.assert_has("gains 1 Pouvoir"), "+1 success").assert_has("✅ 2 successes").assert_has("Pouvoir: 0");
    ana.click(&roll(json!({"score": 17})), "Put into the action").assert_has("amateur");
}

#[test]
fn a_roll_can_aim_at_a_trait() {
    let discord = Discord::with_dice("6");
    let ana = discord.user("Ana");
    archer(&ana, "Zelie", 0);
    assert_refused(ana.slash("addons roll", json!({"score": 17, "improve": "Elf"})), "cannot go that far");
    ana.slash("addons roll", json!({"score": 17, "improve": "Bow"})).assert_has("threshold 3").assert_has("Bow 8 → 9");
}

#[test]
fn a_calamity_takes_the_place_of_the_item_that_the_player_picks() {
    let discord = Discord::with_dice("16");
    let ana = discord.user("Ana");
    archer(&ana, "Zelie", 0);
    for item in 1..=9 {
        ana.slash("addons edit", json!({"trait": format!("Vial {item}"), "uses": 1}));
    }
    assert_refused(ana.slash("addons edit", json!({"trait": "Rope", "uses": 1})), "9 slots");
    let card = ana.slash("addons roll", json!({"score": 17, "threshold": 3, "calamity": "Charm"}));
    ana.click(&card, "Suffer").assert_has("Charm 2");
    assert_refused(ana.slash("addons roll", json!({"score": 1, "items": "Vial 1"})), "give up");
    let sheet = ana.slash("sheet", json!({}));
    ana.select(&card, "Make room", &["Vial 4"]);
    assert_refused(ana.select(&sheet, "Make room", &["Vial 5"]), "already been made");
    ana.slash("sheet", json!({})).assert_has("Vial 5").assert_lacks("Vial 4");
}

#[test]
fn an_artefact_is_unique_and_follows_its_player() {
    let discord = Discord::with_dice("1");
    let (max, ana, ben) = (discord.gm("Max"), discord.user("Ana"), discord.user("Ben"));
    archer(&ana, "Zelie in 2070", 0);
    let ring = |player: &User| json!({"name": "Templars' ring", "player": player});
    assert_refused(ana.slash("addons artefact", ring(&ana)), "GM");
    max.slash("addons artefact", json!({"name": "Templars’ Ring", "value": 5, "player": ana}));
    archer(&ana, "Zelie in 1121", 0);
    ana.slash("addons roll", json!({"skill": "attack physical", "items": "templars' ring"})).assert_has("22 − d20");
    ana.slash("sheet", json!({})).assert_has("1121").assert_has("Ring 5");
    assert_refused(ana.slash("addons improve", json!({"trait": "Templars' ring"})), "not on the sheet");
    assert_refused(ben.slash("addons artefact", ring(&ben)), "Ana");
    ana.slash("addons artefact", ring(&ben)).assert_has("**Ben** bears");
    ana.slash("sheet", json!({})).assert_lacks("Ring");
}

#[test]
fn a_debt_comes_before_a_gauge_and_takes_successes_already_won() {
    let discord = Discord::with_dice("1, 1");
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    archer(&ana, "Zelie", 0);
    ana.slash("addons roll", json!({"score": 17})).assert_has("Left to spend: **3");
    assert_refused(ana.slash("addons fail", json!({"failures": 1})), "1 Pouvoir, and you have 0");
    max.slash("addons pouvoir", json!({"points": -9, "player": ana})).assert_has("absorbs 3 successes (total: -6)");
    max.slash("addons gauge", json!({"name": "Wall", "objective": 9}));
    ana.slash("addons roll", json!({"score": 17, "gauge": "Wall"})).assert_has("1/9").assert_has("Pouvoir: -3");
}

#[test]
fn healing_an_ally_costs_what_healing_oneself_does() {
    let discord = Discord::with_dice("6, 6");
    let (ana, ben) = (discord.user("Ana"), discord.user("Ben"));
    for (player, name) in [(&ana, "Zelie"), (&ben, "Bill")] {
        archer(player, name, 0);
        player.slash("addons edit", json!({"trait": "Burn", "value": -2, "skill": "defence physical"}));
    }
    assert_refused(ana.slash("addons roll", json!({"score": 17, "for": "Bill"})), "`improve`");
    let heal = |whom| ana.slash("addons roll", json!({"skill": "attack physical", "improve": "burn", "for": whom}));
    heal("bill").assert_has("threshold 3").assert_has("Burn -2 → -1 for Bill (3 successes)");
    ben.slash("sheet", json!({})).assert_has("Burn -1");
    heal("Zelie").assert_has("Burn -2 → -1 (3 successes)");
}

#[test]
fn failures_follow_a_character_until_they_are_played_out() {
    let discord = Discord::with_dice("18, 1, 11, 1, 11, 1");
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    archer(&ana, "Zelie", 0);
    max.slash("addons gauge", json!({"name": "Wall", "objective": 9, "progress": 5}));
    let roll = || ana.slash("addons roll", json!({"score": 7}));
    ana.click(&roll(), "Accept");
    let card = roll();
    card.assert_has("✅ 2 successes").assert_has("Left to play out: **3 failures");
    ana.select(&card, "Damage", &["Elf"]).assert_has("9 → 8").assert_has("earlier rolls: 2 failures");
    // A gauge takes the failures of its own roll alone.
    let card = ana.slash("addons roll", json!({"score": 7, "gauge": "Wall"}));
    ana.click(&card, "Accept").assert_has("4/9").assert_has("Left to play out: **2 failures");
    ana.click(&card, "Leave to the story").assert_has("leaves 2 failures");
    roll().assert_lacks("failure");
    roll();
    archer(&ana, "Bill", 0);
    roll().assert_has("**Zelie** leaves 1 failure to the story").assert_lacks("Left to play out");
}

#[test]
fn only_a_gm_gives_much_pouvoir() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    archer(&ana, "Zelie", 30);
    assert_refused(ana.slash("addons pouvoir", json!({"points": 31})), "30 at most");
    max.slash("addons pouvoir", json!({"points": 999, "player": ana})).assert_has("30 → **1029**");
}
