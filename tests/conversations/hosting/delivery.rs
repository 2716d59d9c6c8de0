//! Each message arrives, once, however its first attempt fares.

use std::time::Duration;

use serde_json::json;

use super::{looter, looting, watching::get};
use crate::discord::*;

const CALLBACK: &str = "/callback";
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
    assert!(!discord.user("Ana").click(card.assert_lacks("23"), "Roll").is_private());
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
        discord.fail_next_applied("POST /channels", Fault::Status(502));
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
