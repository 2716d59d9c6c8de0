//! `/play`: the board, its doors, and how it keeps up.

use std::time::Duration;

use super::*;

fn board(user: &User) -> Message {
    Message::clone(&user.slash("play", json!({})))
}

fn edits(discord: &Discord, board: &Message) -> usize {
    let route = format!("/messages/{}", board.id);
    discord.requests().iter().filter(|call| call.route.starts_with("PATCH") && call.route.ends_with(&route)).count()
}

#[test]
fn a_new_server_has_a_gm_in_one_command_and_two_taps() {
    let discord = Discord::with_bot();
    let (owner, ana) = (discord.user("Max").manages_server().french(), discord.user("Ana").french());
    let (board, cost) = discord.cost_of(|| {
        let board = board(&owner);
        assert_eq!(board.assert_has("Pas encore de MJ").labels(), ["Jet", "Fiche", "MJ", "Plus", "Actualiser", "Jeu"]);
        let me = owner.clicking(&owner.click(&board, "MJ"), "Je suis le MJ");
        me.run().assert_has("Te voilà MJ");
        board
    });
    cost.assert_within(1, 3, 2);
    assert!(ana.click(&board, "MJ").assert_has("celui du MJ").is_private());
    board.wait_until_it_lacks("Pas encore de MJ");
}

#[test]
fn a_manager_appoints_someone_else_once_and_a_player_nobody() {
    let discord = Discord::with_bot();
    let (owner, ana) = (discord.user("Max").manages_server(), discord.user("Ana"));
    let board = board(&ana);
    let refusal = ana.click(&board, "GM");
    let panel = owner.click(&board, "GM");
    assert!(ana.press(refusal.assert_has("no GM yet"), &panel.button("I am")).is_private());
    let pick = owner.selecting(&panel, 0, &["Ana"]);
    let (_, cost) = discord.cost_of(|| discord.at_once([pick.clone(), pick]));
    assert_eq!(cost.public_messages, 1);
    assert_eq!(discord.execute_sql("SELECT name FROM seats WHERE is_gm"), [["Ana"]]);
}

#[test]
fn the_board_ends_on_the_latest_state_with_few_edits_and_across_a_restart() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria"));
    let board = board(&ana);
    board.assert_has("Aria").assert_has("12/12");
    discord.restart();
    discord.at_once((0..6).map(|_| max.slashing("gm damage", json!({"player": ana, "hp": 1}))));
    board.wait_for("6/12");
    assert!(edits(&discord, &board) < 6);
}

#[test]
fn a_board_that_is_limited_delays_no_action_and_catches_up() {
    for fault in [Fault::RateLimit(4.0), Fault::Code(30046)] {
        let discord = Discord::with_bot();
        let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria"));
        let board = board(&ana);
        discord.fail_next("PATCH /channels", fault);
        assert_eq!(max.slash("gm damage", json!({"player": ana, "hp": 1})).rest_calls(), 1);
        board.wait_for("11/12");
        assert_eq!(edits(&discord, &board), 2);
    }
}

#[test]
fn a_hung_redraw_holds_up_no_door() {
    let discord = Discord::with_bot();
    let ana = player(&discord, "Ana", "Aria");
    let board = board(&ana);
    discord.fail_next("PATCH /channels", Fault::Hang);
    ana.slash("character rename", json!({"to": "Ruto"}));
    discord.wait_for_call("PATCH /channels");
    assert!(ana.clicking(&board, "More").send().wait_at_most(Duration::from_secs(10)).unwrap().is_private());
}

#[test]
fn play_goes_on_without_a_board_and_refresh_or_play_brings_it_back() {
    let discord = Discord::with_bot();
    let ana = player(&discord, "Ana", "Aria");
    let first = board(&ana);
    discord.fail_next("PATCH /channels", Fault::Status(403));
    ana.slash("character rename", json!({"to": "Ruto"}));
    discord.wait_for_log("out of reach", 1);
    ana.click(first.assert_has("Aria"), "Refresh").assert_has("Ruto");
    ana.slash("character rename", json!({"to": "Saria"}));
    first.wait_for("Saria");

    let second = board(&ana);
    assert!(first.wait_for("further down").labels().is_empty());
    second.delete();
    assert!(!ana.slash("character rename", json!({"to": "Malon"})).is_private());
    board(&ana).assert_has("Malon");
}

#[test]
fn my_last_change_is_undone_in_three_taps_and_every_page_of_more_leads_on() {
    let discord = Discord::with_bot();
    let ana = player(&discord, "Ana", "Aria");
    ana.slash("character rename", json!({"to": "Ruto"}));
    let board = board(&ana);
    let (_, cost) = discord.cost_of(|| ana.click(&ana.click(&ana.click(&board, "More"), "Undo"), "Undo 1"));
    cost.assert_within(0, 3, 1);
    assert_eq!(sheet(&ana)["name"], "Aria");
    for page in ["Log", "Statistics", "Rules", "Help"] {
        let labels = ana.click(&ana.click(&board, "More"), page).labels();
        assert!(labels.iter().any(|label| ["Menu", "Roll"].contains(&label.as_str())), "{page}: {labels:?}");
    }
}

#[test]
fn a_card_of_the_first_release_becomes_v2_when_it_is_pressed() {
    let discord = Discord::with_dice("4,4,4,1,2");
    let ana = discord.user("Ana");
    for visibility in ["public", "private"] {
        let card = ana.slash("roll", json!({"visibility": visibility}));
        card.make_classic();
        let accepted = ana.click(&card, "Accept");
        assert!(accepted.is_update());
        accepted.assert_lacks("A card");
    }
}
