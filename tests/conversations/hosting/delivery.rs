//! Each message arrives, once, however its first attempt fares.

use std::{sync::OnceLock, time::Duration};

use serde_json::json;

use super::{looter, looting, watching::get};
use crate::discord::*;

const CALLBACK: &str = "/callback";
const POST: &str = "POST /channels";
const FOLLOW_UP: &str = "POST /webhooks";

fn hidden_check(gm: &User) -> Action {
    gm.slashing("gm check", json!({"attributes": "power", "difficulty": "23", "hidden": true, "action": "Leap"}))
}

/// Once the bot has served that many interactions.
fn public_cards(discord: &Discord, served: usize, text: &str) -> usize {
    discord.wait_for_log("served", served);
    discord.messages_in(&discord.general()).iter().filter(|message| message.text().contains(text)).count()
}

fn talkative_bot() -> Discord {
    Discord::new().launch().env("RUST_LOG", "yaht6=debug").env("YAHT6_METRICS", "0").start()
}

#[test]
fn a_file_on_a_slow_uplink_is_deferred_then_sent() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), looter(&discord, "Ana"));
    let log = max.slash("log", json!({}));
    discord.slow_uploads(Duration::from_secs(4));
    let replies = discord.at_once([
        max.slashing("table export", json!({})),
        max.clicking(&log, "Download"),
        ana.slashing("sheet", json!({"share": true})),
    ]);
    for (reply, is_private) in replies.iter().zip([true, true, false]) {
        assert!(reply.was_deferred() && reply.is_private() == is_private && reply.files().len() == 1);
        assert!(reply.follow_ups().is_empty());
    }
}

#[test]
fn a_large_file_is_never_a_first_response() {
    let discord = Discord::with_bot();
    let max = discord.gm("Max");
    for _ in 0..11 {
        discord.execute_sql(
            "INSERT INTO journal (table_id, action, at, actor, audience, phrase)
             SELECT table_id, 0, at, actor, audience, phrase FROM journal",
        );
    }
    let export = max.slash("table export", json!({}));
    assert!(export.was_deferred() && export.files()[0].bytes.len() > 128 << 10);
    assert_eq!(export.rest_calls(), 2);
}

#[test]
fn a_hidden_check_is_posted_though_its_private_answer_is_lost_and_the_loss_is_counted() {
    let discord = talkative_bot();
    let max = discord.gm("Max");
    discord.fail_next(CALLBACK, Fault::Status(404));
    drop(hidden_check(&max).send());
    assert_eq!(public_cards(&discord, 2, "Leap"), 1);
    let card = &discord.messages_in(&discord.general())[0];
    assert!(discord.user("Ana").click(card.assert_lacks("23"), "Roll").labels().contains(&"Accept".to_owned()));
    assert!(get(&discord, "/metrics").contains("{kind=\"command\",outcome=\"lost\"} 1\n"));
}

#[test]
fn a_public_follow_up_shows_once_whether_or_not_its_failed_attempt_went_through() {
    for went_through in [true, false] {
        let discord = talkative_bot();
        let max = discord.gm("Max");
        match went_through {
            true => discord.fail_next_applied(FOLLOW_UP, Fault::Status(502)),
            false => discord.fail_next(FOLLOW_UP, Fault::Status(502)),
        };
        discord.fail_next_applied(POST, Fault::Status(502));
        hidden_check(&max).run();
        assert_eq!(public_cards(&discord, 2, "Leap"), 1);
        assert!(!discord.bot_log().contains("was lost"));
    }
}

#[test]
fn a_public_answer_shows_once_when_every_attempt_seems_to_fail() {
    for went_through in [true, false] {
        let discord = talkative_bot();
        let ana = discord.user("Ana");
        for attempt in 0..4 {
            match went_through && attempt == 0 {
                true => discord.fail_next_applied(CALLBACK, Fault::Status(500)),
                false => discord.fail_next(CALLBACK, Fault::Status(500)),
            };
        }
        drop(ana.slashing("roll", json!({"action": "Leap"})).send());
        assert_eq!(public_cards(&discord, 1, "Leap"), 1);
    }
}

#[test]
fn where_the_bot_cannot_look_a_follow_up_is_not_risked_twice() {
    let discord = talkative_bot();
    let channel = discord.guild_without_bot("Ikana").general();
    let max = discord.user("Max").at(&channel).gm();
    discord.fail_next_applied(FOLLOW_UP, Fault::Status(502));
    hidden_check(&max).run();
    discord.wait_for_log("served", 2);
    assert_eq!(discord.messages_in(&channel).iter().filter(|message| message.text().contains("Leap")).count(), 1);
}

#[test]
fn a_failure_after_the_commit_says_that_the_action_stands() {
    let discord = Discord::with_bot();
    let max = discord.gm("Max");
    looter(&discord, "Ana");
    // Only the GM's odds, worked out last, read the table's ranks.
    discord.execute_sql(
        "INSERT INTO records (table_id, game, kind, owner, slot, revision, version, state, touched_at)
         VALUES (1, 'yaht6', 'standing', 0, '', 0, 1, '[', 0)",
    );
    let reply = max.slash("gm check", json!({"attributes": "power", "difficulty": "23", "criticals": true}));
    assert!(!reply.is_private());
    reply.follow_up(0).assert_has("done and saved").assert_lacks("Try again");
}

#[test]
fn a_retry_after_header_alone_is_honoured() {
    let discord = Discord::with_bot();
    let ana = looter(&discord, "Ana");
    discord.fail_next(CALLBACK, Fault::RetryAfter(2));
    assert!(looting(&ana).run().latency() >= Duration::from_secs(2));
}

#[test]
fn a_deferral_that_cannot_be_filled_lends_its_visibility_to_no_other_message() {
    for hidden in [true, false] {
        let discord = talkative_bot();
        let max = discord.gm("Max");
        looter(&discord, "Ana");
        discord.fail_next("PATCH /webhooks", Fault::Status(403));
        let check = json!({"attributes": "power", "difficulty": "23", "hidden": hidden, "action": "Leap"});
        drop(discord.with_database_locked(|| max.slashing("gm check", check).send().acknowledged()));
        assert_eq!((public_cards(&discord, 3, "Leap"), public_cards(&discord, 3, "%")), (1, 0));
        assert!(discord.seen_by(&max).contains('%'));
    }
}

#[test]
fn a_public_follow_up_outlasts_a_few_seconds_of_errors() {
    let discord = talkative_bot();
    let max = discord.gm("Max");
    discord.fail_next(FOLLOW_UP, Fault::Status(503));
    for _ in 0..5 {
        discord.fail_next("/channels", Fault::Status(503));
    }
    hidden_check(&max).run();
    assert_eq!(public_cards(&discord, 2, "Leap"), 1);
}

/// A private panel whose Throw posts a roll.
fn composer(user: &User) -> Reply {
    user.select(&user.click(&user.slash("play", json!({})), "Roll"), 0, &["Power"])
}

fn is_reply(message: &Message) -> bool {
    message.json()["interaction_metadata"].is_object()
}

#[test]
fn what_a_private_panel_says_in_public_is_posted_in_the_channel_once() {
    for (fault, went_through) in [(Fault::Status(502), true), (Fault::Status(502), false), (Fault::Hang, true)] {
        let discord = talkative_bot();
        let ana = looter(&discord, "Ana");
        let panel = composer(&ana);
        match went_through {
            true => discord.fail_next_applied(POST, fault),
            false => discord.fail_next(POST, fault),
        };
        assert!(!is_reply(&ana.click(&panel, "Throw")));
        assert_eq!(public_cards(&discord, 5, "reroll"), 1);
        assert!(!discord.bot_log().contains("was lost"));
    }
}

#[test]
fn where_the_bot_may_not_post_a_private_panel_replies_in_public() {
    let discord = Discord::with_bot();
    let ana = looter(&discord, "Ana");
    let panel = composer(&ana);
    discord.fail_next(POST, Fault::Code(50013));
    assert!(is_reply(&ana.click(&panel, "Throw")));

    let bob = looter(&discord, "Bob");
    let panel = composer(&bob);
    discord.alter_next(|interaction| interaction["app_permissions"] = json!("1024"));
    assert!(is_reply(&bob.click(&panel, "Throw")));
    assert_eq!(discord.requests().iter().filter(|call| call.route.starts_with(POST)).count(), 1);
}

#[test]
fn a_panel_whose_post_is_rate_limited_takes_its_next_click() {
    let discord = Discord::with_bot();
    let ana = looter(&discord, "Ana");
    let panel = composer(&ana);
    discord.fail_next(POST, Fault::RateLimit(12.0));
    let throw = ana.clicking(&panel, "Throw").send();
    discord.wait_for_log("rate limited", 1);
    assert!(ana.select(&panel, 0, &["Dexterity"]).is_update() && !throw.is_answered());
    assert!(!is_reply(&throw.wait()));
}

#[test]
fn a_card_whose_refresh_is_rate_limited_takes_clicks_and_keeps_the_later_drawing() {
    let discord = talkative_bot();
    let (max, ana, bob) = (discord.gm("Max"), looter(&discord, "Ana"), looter(&discord, "Bob"));
    let check = max.slash("gm check", json!({"attributes": "power", "difficulty": "23"}));
    discord.fail_next("PATCH /channels", Fault::RateLimit(12.0));
    ana.click(&ana.click(&check, "Roll"), "Accept");
    discord.wait_for_log("rate limited", 1);
    bob.click(&bob.click(&check, "Roll"), "Accept");
    assert!(discord.bot_log().matches("served").count() < 8, "the clicks waited for the limit to end");
    let drawn = check.wait_for("Ana").wait_for("Bob").text();
    discord.wait_for_log("served", 8);
    assert_eq!(check.text(), drawn);
}

#[test]
fn a_call_reads_in_a_notification_even_when_deferred_and_becomes_a_card_when_edited() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), looter(&discord, "Ana"));
    let check = json!({"attributes": "power", "difficulty": "23", "player": ana, "action": "Leap"});
    let call = discord.with_database_locked(|| max.slashing("gm check", check).send().acknowledged()).wait();
    assert!(call.was_deferred() && call.pings() == ["@Ana"]);
    assert!(call.json()["content"].as_str().unwrap().lines().next().unwrap().contains("The GM asks Ana to roll"));
    assert_eq!(discord.messages_in(&discord.general()).iter().filter(|it| it.text().is_empty()).count(), 0);
    ana.click(&ana.click(&call, "Roll"), "Accept");
    assert_eq!(call.assert_has("Leap").json()["content"], "");
}

#[test]
fn a_first_response_refused_because_its_twin_arrived_gives_one_board_that_keeps_up() {
    for code in [10062, 40060] {
        let discord = talkative_bot();
        let ana = looter(&discord, "Ana");
        discord.fail_next_applied(CALLBACK, Fault::Code(code));
        let board = ana.slash("play", json!({}));
        assert_eq!(public_cards(&discord, 2, "The table"), 1);
        ana.slash("character rename", json!({"to": "Ruto"}));
        board.wait_for("Ruto");
    }
}

#[test]
fn a_deferral_refused_because_its_twin_arrived_is_filled_in() {
    let discord = talkative_bot();
    let ana = looter(&discord, "Ana");
    discord.fail_next_applied(CALLBACK, Fault::Code(10062));
    let loot = discord.with_database_locked(|| looting(&ana).send().acknowledged()).wait();
    assert!(is_reply(&loot) && loot.follow_ups().is_empty());
}

#[test]
fn a_first_response_that_was_truly_too_late_is_posted_in_the_channel() {
    let discord = talkative_bot();
    discord.fail_next(CALLBACK, Fault::Code(10062));
    drop(discord.user("Ana").slashing("play", json!({})).send());
    assert_eq!(public_cards(&discord, 1, "The table"), 1);
}

#[test]
fn an_attachment_is_fetched_from_no_other_origin_even_by_a_redirect() {
    let discord = Discord::with_bot();
    let ana = looter(&discord, "Ana");
    let sheet = ana.slash("character export", json!({})).files()[0].text();
    let import =
        |name: &str| discord.user(name).slash("character import", json!({"file": discord.file("a.json", &sheet)}));

    // Another server of ours, which has the file and must never be asked for it.
    static ELSEWHERE: OnceLock<String> = OnceLock::new();
    let other = Discord::new();
    let elsewhere =
        ELSEWHERE.get_or_init(|| format!("{}/attachments/{}", other.url(), other.file("a.json", &sheet).id));
    discord.alter_next(|interaction| {
        let files = interaction["data"]["resolved"]["attachments"].as_object_mut().unwrap();
        files.values_mut().for_each(|file| file["url"] = json!(ELSEWHERE.get()));
    });
    import("Bob").assert_has("could not fetch");
    discord.fail_next("GET /attachments", Fault::Redirect(elsewhere));
    import("Eve").assert_has("could not fetch");

    let nearby = format!("/attachments/{}", discord.file("a.json", &sheet).id);
    discord.fail_next("GET /attachments", Fault::Redirect(nearby.leak()));
    assert!(!import("Lou").assert_has("Ana").is_private());
}
