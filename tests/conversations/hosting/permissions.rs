//! `/table show` tells a GM what the bot may not do in the channel.

use serde_json::{Value, json};

use crate::discord::*;

const HEADING: &str = "What I cannot do here";
const VIEW: u64 = 1 << 10;
const SEND: u64 = 1 << 11;
const ATTACH: u64 = 1 << 15;
const HISTORY: u64 = 1 << 16;
const SEND_IN_THREADS: u64 = 1 << 38;
const INVITED: u64 = VIEW | SEND | ATTACH | HISTORY | SEND_IN_THREADS;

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
