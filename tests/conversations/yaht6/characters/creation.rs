//! The guided creation.

use serde_json::json;

use crate::discord::*;

/// The guide.
fn create(user: &User) -> Message {
    user.slash("character create", json!({"name": "Aria", "race": "Hylien", "virtue": "courage"})).follow_up(0)
}

#[test]
fn a_player_and_the_gm_go_through_every_step() {
    // 6 is thrown again, 1-1 is of the wrong order, and 4-2 is number 20: Hybride. Then the purse.
    let discord = Discord::with_dice(&format!("6, 1,1, 4,2{}", ",3".repeat(50)));
    let (gm, ana, bob) = (discord.gm("Max"), discord.user("Ana"), discord.user("Bob"));
    let card = create(&ana);
    bob.slash("character resume", json!({"player": ana})).assert_has("Only a GM");
    ana.select(&card, "Perks ★★", &["Viva la vida"]).assert_has("2 ★");
    ana.select(&card, "Perks ★", &["Armoire à glace", "Tingle Tingle Kololin Pah"]).assert_has("Step 4");
    ana.select(&card, "Rule out flaws ◆◆", &["Hallucinations", "Kleptomane"]).assert_has("Step 5");
    let asked = ana.select(&card, "Perks ★★", &["It's over 9000"]).follow_up(0);
    assert_eq!(card.labels(), ["Refresh", "Change my choice", "Skip to the end", "Menu"]);
    assert!(bob.click(&asked, "Answer").assert_has("belongs to").is_private());
    let guide = gm.click(&asked, "Answer");
    assert_eq!(guide.options(0).len(), 10);
    let answered = gm.select(&guide, 0, &["Point faible"]).follow_up(0);
    let card = ana.click(&answered, "Resume creation");
    let asked = ana.select(card.assert_has("Step 7"), "Flaws ◆◆", &["Lovey Dovey"]).follow_up(0);
    gm.tap(&asked, &["Answer", "draw"]);
    ana.click(&card, "Refresh").assert_has("second racial perk");
    let ended = ana.select(&card, 0, &["Sound waves"]).follow_up(0);
    card.assert_has("24/24").assert_has("2500 rupees");
    ana.click(&ended, "confirm").assert_has("Only this table's GM");
    gm.click(&ended, "confirm");
    ana.slash("log", json!({}));
    insta::assert_snapshot!(discord.transcript());
    ana.click(ana.slash("sheet", json!({})).assert_has("Power **24**"), "Perks").assert_lacks("awaits");
    assert!(ana.slash("character resume", json!({})).is_private());
}

#[test]
fn with_no_gm_the_dice_answer_and_each_button_acts_once() {
    // 2-2 is number 8: From scratch, so no purse is thrown.
    let discord = Discord::with_dice("2,2");
    let ana = discord.user("Ana").french();
    let first = create(&ana);
    ana.select(&first, "Bonus ★★", &["Viva la vida"]);
    ana.click(&first, "Recommencer").assert_lacks("Viva la vida");
    let next = first.button("Étape suivante");
    ana.press(&first, &next).assert_has("Étape 4");
    ana.press(&first, &next).assert_has("Étape 4");
    let card = ana.slash("character resume", json!({}));
    ana.click(&card, "Étape suivante");
    ana.select(&card, "Bonus ★★★", &["Prescience"]);
    ana.click(&card, "Changer mon choix");
    ana.select(&card, "Bonus ★", &["Acrobate"]);
    let draw = card.button("Tirer au sort");
    ana.press(&card, &draw).assert_has("From scratch");
    ana.press(&card, &draw).assert_has("Étape 7");
    ana.click(&card, "Non merci").assert_has("12/12").assert_has(" 0 rubis").assert_lacks("Prescience");
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn in_a_dm_the_player_answers_for_the_gm_and_the_purse_is_thrown_once() {
    let discord = Discord::with_dice(&["2"; 100].join(","));
    let ana = discord.user("Ana");
    let ana = ana.at(&discord.dm(&ana));
    create(&ana);
    let card = ana.click(&ana.slash("sheet", json!({})), "Resume creation");
    ana.click(&card, "Next step");
    ana.click(&card, "Next step");
    ana.select(&card, "Perks ★★★", &["Lie Eater"]);
    ana.select(&card, 0, &["Némésis"]);
    let finish = card.button("Skip to the end");
    ana.press(&card, &finish).assert_has("250 rupees");
    ana.press(&card, &finish).assert_has("250 rupees").assert_has("Némésis");
}
