use serde_json::json;

use super::table;
use crate::{discord::*, yaht6::player};

#[test]
fn the_tables_game_leads_everywhere_and_changing_it_loses_nothing() {
    let discord = Discord::with_bot();
    let (max, ana, _, board) = table(&discord, "Addons");
    let aria = player(&discord, "Cleo", "Aria", "Hylien");
    board.wait_for("Pot commun").assert_lacks("Aria");
    ana.click(&board, "Jeu").assert_has("Un MJ peut en changer");
    ana.slash("help", json!({})).assert_has("pot commun");
    ana.slash("rules", json!({})).assert_has("Addons");
    assert!(ana.autocomplete("rules", "topic", "")[0].ends_with("Addons"));
    aria.click(&board, "Fiche").assert_has("no character for **Addons**");

    let file = max.slash("table export", json!({})).files().remove(0);
    max.select(&max.click(&board, "Jeu"), 0, &["Yaht"]);
    aria.click(&board, "Fiche").assert_has("Aria");
    max.click(&max.slash("table import", json!({"file": file})), 0);
    ana.slash("play", json!({})).assert_has("Pot commun");
}

#[test]
fn free_dice_are_rolled_from_more() {
    let discord = Discord::with_dice("17,4,3,2,5");
    let ana = discord.user("Ana");
    let tray = ana.tap(&ana.slash("play", json!({})), &["More", "Free dice"]);
    ana.click(ana.click(&tray, "d20").follow_up(0).assert_has("17"), "Again").assert_has("4");
    let card = ana.fill(&tray, "Other", json!({"expression": " D6 + 10 "})).follow_up(0);
    assert_eq!(card.assert_has("Total: 13").labels(), ["Again", "Menu"]);
    ana.fill(&tray, "Other", json!({"expression": "2d6 +"})).assert_has("I expected a number");
    assert!(ana.click(&tray, "Correct").modal().to_string().contains("2d6 +"));
    ana.fill(&tray, "New macro", json!({"name": "Sword", "expression": "2d6"}));
    let roll = ana.select(&ana.click(&tray, "Private"), 0, &["Sword"]).follow_up(0);
    assert!(roll.assert_has("7").is_private());
}

#[test]
fn a_game_that_is_left_out_keeps_its_data_and_its_buttons_say_why() {
    let discord = Discord::with_bot();
    let (_, ana, _, board) = table(&discord, "RPG");
    let editor = ana.fill(&ana.click(&board, "Fiche"), "Créer", json!({"name": "Lou"}));
    discord.terminate();
    discord.launch().env("YAHT6_GAMES", "yaht6,chess").fails().assert_has("chess");

    discord.launch().env("YAHT6_GAMES", " Féerique, dice").start();
    let names: Vec<_> = discord.commands().iter().map(|command| command["name"].as_str().unwrap().to_owned()).collect();
    assert!(["feerique", "dice", "play"].iter().all(|name| names.contains(&name.to_string())), "{names:?}");
    assert!(
        !names.iter().any(|name| name.starts_with("rpg") || ["roll", "npc", "addons"].contains(&&**name)),
        "{names:?}"
    );
    ana.click(&editor, "Retour").assert_has("désactivé");
    ana.click(&board, "Fiche").assert_has("Féerique");
    assert!(!ana.slash("help", json!({})).labels().iter().any(|label| label.contains("RPG")));

    discord.terminate();
    discord.launch().env("YAHT6_GAMES", "dice").start();
    ana.click(&board, "Jet").assert_has("Quels dés");
    discord.terminate();
    discord.launch().start();
    ana.click(&board, "Fiche").assert_has("Lou");
}
