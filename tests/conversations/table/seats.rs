//! Unseating a player who has left.

use super::*;

#[test]
fn an_unseated_player_leaves_checks_and_the_board_until_they_play_again() {
    let discord = Discord::with_bot();
    let (max, ana, bob) = (discord.gm("Max"), player(&discord, "Ana", "Aria"), player(&discord, "Bob", "Darunia"));
    let (before, board) = (sheet(&bob), || max.slash("play", json!({})));
    let check = || max.slash("gm check", json!({"attributes": "dex", "difficulty": "20"}));
    assert_eq!(check().pings().len(), 2);
    ana.slash("table unseat", json!({"player": "Bob"})).assert_has("Only this table's GM");
    assert!(ana.autocomplete("table unseat", "player", "").is_empty());
    assert!(!max.slash("table unseat", json!({"player": " daru"})).assert_has("unseated **Bob**").is_private());

    max.slash("character rename", json!({"to": "Darmani", "player": bob}));
    max.slash("undo", json!({}));
    board().assert_has("Aria").assert_lacks("Dar");
    assert_eq!(check().assert_lacks("Dar").pings(), ["@Ana"]);
    max.slash("table show", json!({})).assert_lacks("Bob");
    max.slash("log", json!({"player": bob})).assert_has("· Bob");
    max.slash("table unseat", json!({"player": format!("<@{}>", bob.id)})).assert_has("already");
    max.click(&import(&discord, &max, "table", &export(&max, "table")), "Replace");
    assert_eq!(sheet(&bob), before);
    board().assert_lacks("Darunia");

    bob.slash("roll", json!({"attributes": "power"}));
    board().assert_has("Darunia");
}

#[test]
fn a_gm_unseats_by_touch_in_every_smaller_game() {
    let fairy = json!({"might": 12, "resistance": 8, "deftness": 12, "vigilance": 7, "essence": 20});
    for (title, game, mut figures) in
        [("Féerique", "feerique", fairy), ("RPG", "rpg", json!({})), ("Addons", "addons", json!({}))]
    {
        let discord = Discord::with_bot();
        let (max, ana, bob) = (discord.user("Max").french().gm(), discord.user("Ana"), discord.user("Bob"));
        let board = max.slash("play", json!({}));
        max.select(&max.click(&board, "Jeu"), 0, &[title]);
        for (user, name) in [(&ana, "Lou"), (&bob, "Sam")] {
            figures["name"] = name.into();
            user.slash(&format!("{game} create"), figures.clone());
        }
        let ask = || max.tap(&board, &["MJ", "Demander", "Envoyer"]).follow_up(0).pings();
        assert_eq!(ask().len(), 2);
        assert!(!ana.click(&board, "Plus").labels().iter().any(|label| label.contains("Unseat")));
        let page = max.select(&max.tap(&board, &["Plus", "Retirer"]), 0, &["Bob · Sam"]);
        assert_eq!(page.options(0), ["Ana · Lou"]);
        page.follow_up(0).assert_has("retire **Bob**");
        max.click(&board, "Actualiser").assert_has("Lou").assert_lacks("Sam");
        assert_eq!(ask(), ["@Ana"]);
    }
}

#[test]
fn a_fight_does_not_wait_for_an_unseated_player() {
    let discord = Discord::with_bot();
    let max = discord.gm("Max");
    for (user, name) in [("Ana", "Nell"), ("Bob", "Marc")] {
        discord.user(user).slash("rpg create", json!({"name": name}));
    }
    max.slash("rpg-combat start", json!({})).assert_has("**Marc** ·");
    max.slash("table unseat", json!({"player": "Bob"}));
    max.slash("rpg-combat show", json!({})).assert_has("**Nell** ·").assert_lacks("**Marc** ·");
}

#[test]
fn namesakes_are_told_apart_and_a_gm_keeps_their_own_seat() {
    let discord = Discord::with_bot();
    let max = discord.gm("Max");
    player(&discord, "Sam", "Aria");
    player(&discord, "Sam", "Ruto").gm();
    for typed in ["Sam", "Nobody"] {
        assert!(max.slash("table unseat", json!({"player": typed})).is_private());
    }
    max.slash("table unseat", json!({"player": max})).assert_has("yourself");
    let suggested = max.completing("table unseat", "player", "ruto", json!({})).run().suggestions();
    assert_eq!(suggested[0].0, "Sam · Ruto");
    max.slash("table unseat", json!({"player": suggested[0].1})).assert_has("no longer a GM");
    assert_eq!(max.autocomplete("table unseat", "player", ""), ["Sam · Aria"]);
}

#[test]
fn the_board_gives_up_on_a_check_that_called_an_unseated_player() {
    let discord = Discord::with_bot();
    let (max, bob) = (discord.gm("Max"), player(&discord, "Bob", "Darunia"));
    let call = || max.slash("gm check", json!({"attributes": "dex", "difficulty": "20", "player": bob}));
    call();
    max.slash("table unseat", json!({"player": "Bob"}));
    max.slash("play", json!({})).assert_lacks("Bob").assert_lacks("Darunia");
    call();
    max.slash("play", json!({})).assert_has("Darunia");
}
