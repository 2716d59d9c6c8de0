//! First contact: a character from a form, free dice, odds and help.

use serde_json::json;

use crate::{discord::*, yaht6::player};

fn board(user: &User) -> Reply {
    user.slash("play", json!({}))
}

/// The panel, once a race is picked.
fn virtues(user: &User, board: &Message, race: &str) -> Reply {
    user.select(&user.click(board, 1), 0, &[race])
}

fn characters(discord: &Discord) -> usize {
    discord.execute_sql("SELECT slot FROM records WHERE kind = 'character'").len()
}

#[test]
fn a_character_is_playable_in_four_taps_and_its_guide_ends_on_the_sheet() {
    let discord = Discord::with_bot();
    let ana = discord.user("Ana").french();
    let board = board(&ana);
    let (card, cost) = discord.cost_of(|| {
        let panel = virtues(&ana, &board, "Zora");
        assert!(panel.assert_has("Dextérité **20**").assert_has("musique forte").assert_has("réfléchis").is_private());
        assert_eq!(panel.options(0).len(), 13);
        ana.submit(&ana.click(&panel, "Sagesse"), json!({"name": " Ruto "}))
    });
    cost.assert_within(0, 4, 1);
    assert!(card.assert_has("Étape 3").is_private());
    assert_eq!(card.follow_up(0).assert_has("**Ruto** (Zora, Sagesse)").labels(), ["Menu"]);
    assert!(card.json().to_string().contains("Tu grimpes"));
    ana.slash("roll", json!({"attributes": "dex"})).assert_has("Ruto");
    assert_eq!(ana.click(&card, "Passer à la fin").labels(), ["Fiche", "Menu"]);
}

#[test]
fn one_panel_makes_one_character_even_across_a_restart() {
    let discord = Discord::with_bot();
    let ana = discord.user("Ana");
    let board = board(&ana);
    let panel = virtues(&ana, &board, "Goron");
    let form = ana.click(&panel, "Courage");
    discord.restart();
    let form = ana.click(ana.submit(&form, json!({"name": "  "})).assert_has("blank"), "Correct");
    let submits = [0, 1].map(|_| ana.submitting(&form, json!({"name": "Darunia"})));
    let (_, cost) = discord.cost_of(|| discord.at_once(submits));
    assert_eq!((cost.public_messages, characters(&discord)), (1, 1));
}

#[test]
fn a_perk_or_a_flaw_asks_its_holder_for_its_detail_once() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    let card = ana.slash("character resume", json!({}));
    ana.select(card.assert_lacks("Which melee weapon?"), 0, &["Maître d"]).assert_has("Which melee weapon?");
    let form = ana.click(&card, "Specify");
    ana.submit(&form, json!({"detail": "Rapier"})).assert_has("(Rapier)").assert_lacks("Which melee weapon?");
    ana.submit(&form, json!({"detail": "Axe"})).assert_has("nothing was done").assert_has("(Rapier)");

    ana.click(&card, "Next step");
    ana.click(&card, "Next step");
    let asked = ana.select(&card, 0, &["Acrobate"]).follow_up(0);
    assert_eq!(asked.pings(), ["@Max"]);
    let answered = max.select(&max.click(&asked, "Answer"), 0, &["Phobie"]).follow_up(0);
    assert_eq!(answered.assert_has("Phobie").pings(), ["@Ana"]);
    let card = ana.click(&answered, "Resume creation");
    ana.click(&card, "Skip to the end").assert_has("What makes you panic?");
    let form = ana.click(&card, "Specify");
    assert_eq!(
        ana.submit(&form, json!({"detail": "Cuccos"})).assert_has("Phobie (Cuccos)").labels(),
        ["Sheet", "Menu"]
    );
    ana.slash("undo", json!({})).assert_has("Cuccos");
}

#[test]
fn the_odds_panel_gives_the_card_of_the_command() {
    let discord = Discord::with_bot();
    let ana = player(&discord, "Ana", "Ruto", "Zora");
    let panel = ana.click(&ana.click(&board(&ana), "More"), "Odds");
    for (picks, typed) in [(&["Dexterity · 20"][..], "dexterity"), (&["Talent", "Power"], "power talent")] {
        ana.select(&panel, 0, picks);
        assert_eq!(panel.text(), ana.slash("odds", json!({"attributes": typed})).text());
        assert!(panel.is_private() && panel.files().len() == 1);
    }
    assert!(ana.click(&panel, "Back").assert_has("What else?").files().is_empty());
}

#[test]
fn help_and_a_missing_sheet_both_lead_to_creation() {
    let discord = Discord::with_bot();
    let ana = discord.user("Ana").french();
    let help = ana.slash("help", json!({}));
    ana.click(help.assert_has("Tape `/jouer`"), "Fiche").assert_has("Nouveau personnage");
    let refusal = ana.slash("character resume", json!({}));
    ana.click(refusal.assert_has("Touche **Fiche**"), "Fiche").assert_has("Nouveau personnage");
}
