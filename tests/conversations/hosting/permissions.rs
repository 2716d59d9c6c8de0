//! A GM is told what the bot may not do in the channel.

use serde_json::{Value, json};

use super::looter;
use crate::discord::*;

const HEADING: &str = "What I cannot do here";
const VIEW: u64 = 1 << 10;
const SEND: u64 = 1 << 11;
const ATTACH: u64 = 1 << 15;
const HISTORY: u64 = 1 << 16;
const SEND_IN_THREADS: u64 = 1 << 38;
const PRIVATE_THREADS: u64 = 1 << 36;
const INVITED: u64 = VIEW | SEND | ATTACH | HISTORY | SEND_IN_THREADS | PRIVATE_THREADS;

fn without<const DENIED: u64>(interaction: &mut Value) {
    interaction["app_permissions"] = json!((INVITED & !DENIED).to_string());
}

#[test]
fn each_missing_permission_is_named_with_its_cost() {
    let discord = Discord::with_bot();
    assert!(discord.bot_log().contains(&format!("&permissions={INVITED}\n")));
    let max = discord.gm("Max");
    let in_thread = max.at(&discord.thread(&discord.general()));
    let show = |user: &User, rights: fn(&mut Value)| {
        discord.alter_next(rights);
        user.slash("table show", json!({}))
    };
    show(&max, without::<0>).assert_lacks(HEADING);
    show(&max, without::<VIEW>).assert_has("View Channel").assert_has("Refresh").assert_lacks("Attach Files");
    show(&max, without::<ATTACH>).assert_has("Attach Files").assert_has("picture").assert_has("Edit Channel");
    show(&max, without::<{ SEND | HISTORY }>).assert_has("Send Messages").assert_has("Read Message History");
    show(&max, without::<PRIVATE_THREADS>).assert_has("Create Private Threads").assert_has("aside");
    show(&max, without::<SEND_IN_THREADS>).assert_lacks(HEADING);
    show(&in_thread, without::<SEND>).assert_lacks(HEADING);
    show(&in_thread, without::<SEND_IN_THREADS>).assert_has("Send Messages in Threads");

    show(&discord.user("Ana"), without::<INVITED>).assert_lacks(HEADING);
    show(&discord.user("Zoé").french().manages_server(), without::<INVITED>).assert_has("Voir le salon");
}

#[test]
fn a_bot_that_came_on_an_account_says_so() {
    let discord = Discord::with_bot();
    let max = discord.user("Max").at(&discord.guild_without_bot("Lorule").general()).gm();
    let link = format!(
        "https://discord.com/oauth2/authorize?client_id=900000000000000001&scope=bot+applications.commands&permissions={INVITED}"
    );
    max.slash("table show", json!({})).assert_has("not a member of this server").assert_has(&link);
    max.at(&discord.group_dm(&[&max])).slash("table show", json!({})).assert_has("Refresh").assert_lacks("https");
    max.at(&discord.dm(&max)).slash("table show", json!({})).assert_lacks(HEADING);
}

#[test]
fn a_gm_is_told_once_to_let_the_bot_into_a_private_thread_and_play_goes_on_meanwhile() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max").french(), looter(&discord, "Ana"));
    let thread = discord.shut_thread(&discord.general(), &[&max, &ana]);
    let (max, ana) = (max.at(&thread), ana.at(&thread));
    let board = ana.slash("play", json!({}));
    let panel = ana.select(&ana.click(&board, "Roll"), 0, &["Power"]);
    assert!(!ana.click(&panel, "Throw").is_private());
    for name in ["Ruto", "Saria"] {
        ana.slash("character rename", json!({"to": name}));
        max.slash("log", json!({}));
    }
    let notices = |user: &User| discord.seen_by(user).matches("<@900000000000000001>").count();
    assert_eq!((notices(&max), notices(&ana)), (1, 0));
    assert!(discord.seen_by(&max).contains("un message qui me mentionne"));
    discord.wait_for_log("out of reach", 1);
    discord.mention_bot(&thread);
    board.wait_for("Saria");
}

#[test]
fn a_board_in_a_private_thread_comes_with_a_notice_only_if_the_bot_is_shut_out() {
    let discord = Discord::with_bot();
    let (max, general) = (discord.gm("Max"), discord.general());
    let play = |thread: Channel| max.at(&thread).slash("play", json!({}));
    assert!(play(discord.shut_thread(&general, &[&max])).follow_up(0).assert_has("mentions me").is_private());
    assert!(play(discord.private_thread(&general, &[&max])).follow_ups().is_empty());
}
