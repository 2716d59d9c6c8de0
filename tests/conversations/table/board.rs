//! `/play`: the board, its doors, and how it keeps up.

use std::time::{Duration, Instant};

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
fn a_board_that_is_limited_archived_or_hidden_delays_no_action_and_catches_up() {
    for fault in [Fault::RateLimit(4.0), Fault::Code(30046), Fault::Code(50083), Fault::Status(403)] {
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
    discord.fail_next("PATCH /channels", Fault::Status(404));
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
fn a_board_that_was_waiting_when_the_bot_stopped_is_redrawn_at_the_start() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    let side = discord.channel("side");
    max.manages_channels().at(&side).slash("table open", json!({"name": "Ikana"}));
    let mut boards = Vec::new();
    for place in [discord.general(), side, discord.dm(&ana)] {
        let ana = ana.at(&place);
        create(&ana, "Aria");
        let board = board(&ana);
        discord.fail_next(&format!("/messages/{}", board.id), Fault::RateLimit(600.0));
        ana.slash("character rename", json!({"to": "Ruto"}));
        boards.push(board);
    }
    discord.wait_for_log("a board is out of reach", 3);
    discord.restart();
    for board in boards {
        board.wait_for("Ruto");
    }
}

#[test]
fn a_global_limit_holds_every_board_back_and_no_answer() {
    let discord = Discord::with_bot();
    let ana = player(&discord, "Ana", "Aria");
    let elsewhere = ana.at(&discord.guild("Ikana").general());
    create(&elsewhere, "Aria");
    let (first, second) = (board(&ana), board(&elsewhere));
    let (start, limit) = (Instant::now(), Duration::from_secs(8));
    discord.fail_next(&format!("/messages/{}", first.id), Fault::GlobalLimit(limit.as_secs_f64()));
    ana.slash("character rename", json!({"to": "Ruto"}));
    discord.wait_for_log("rate limited", 1);
    elsewhere.slash("character rename", json!({"to": "Ruto"}));
    elsewhere.click(&second, "Refresh").assert_has("Ruto");
    elsewhere.slash("character rename", json!({"to": "Saria"}));
    assert_eq!(edits(&discord, &second), 0);
    second.wait_for("Saria");
    assert!(start.elapsed() >= limit);
    first.wait_for("Ruto");
}

#[test]
fn many_boards_share_forty_calls_a_second_and_all_end_right() {
    let discord = Discord::with_bot();
    let ana = discord.user("Ana");
    let seats: Vec<_> = (0..50).map(|n| ana.at(&discord.guild(&format!("Town {n}")).general())).collect();
    seats.iter().for_each(|seat| create(seat, "Aria"));
    let boards: Vec<_> = seats.iter().map(board).collect();
    let renames: Vec<_> = seats.iter().map(|seat| seat.slashing("character rename", json!({"to": "Ruto"}))).collect();
    let start = Instant::now();
    discord.at_once(renames);
    for board in &boards {
        board.wait_for("Ruto");
    }
    assert!(start.elapsed().as_secs_f64() * 40.0 > 50.0);
    assert!(boards.iter().all(|board| edits(&discord, board) == 1));
}
