//! The bot on a user's account.

use serde_json::json;

use crate::discord::*;

#[test]
fn a_server_that_lacks_the_bot_plays_through_its_members_installs() {
    let discord = Discord::with_dice("4,4,4,1,2");
    assert!(discord.bot_log().contains("scope=applications.commands&integration_type=1"));
    let channel = discord.guild_without_bot("Lorule").general();
    let (max, ana) = (discord.user("Max").at(&channel).gm(), discord.user("Ana").at(&channel));
    let check = max.slash("gm check", json!({"attributes": "dex", "difficulty": "20", "player": ana}));
    ana.click(&ana.click(&check, "Roll"), "Accept").assert_accepted();
    assert!(discord.requests().iter().all(|request| !request.route.contains("/channels/")));
}

#[test]
fn the_friends_of_a_group_dm_share_a_table_and_choose_its_gm() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.user("Max"), discord.user("Ana"));
    let (group, other) = (discord.group_dm(&[&max, &ana]), discord.group_dm(&[&max, &ana]));
    let (max, ana) = (max.at(&group), ana.at(&group));
    ana.slash("character create", json!({"name": "Aria", "race": "Zora", "virtue": "courage"}));
    max.slash("sheet", json!({"player": ana})).assert_has("Aria");
    max.slash("gm vice", json!({"rank": 1})).assert_has("Only this table's GM");
    ana.slash("table appoint", json!({"user": max}));
    assert!(!max.slash("gm vice", json!({"rank": 1})).is_private());
    max.slash("table show", json!({})).assert_has("This group's table").assert_lacks("server");
    max.slash("table open", json!({"name": "Second"})).assert_has("A group DM has a single table");
    for elsewhere in [other, discord.dm(&ana)] {
        ana.at(&elsewhere).slash("sheet", json!({})).assert_lacks("Aria");
    }
}

#[test]
fn an_application_with_no_user_install_starts_all_the_same() {
    let discord = Discord::new().no_user_install().launch().start();
    assert!(discord.commands().iter().all(|command| command["integration_types"] == json!([0])));
    assert!(!discord.bot_log().contains("integration_type=1"));
}
