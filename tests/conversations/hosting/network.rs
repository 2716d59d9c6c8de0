//! Discord's REST API misbehaves.

use std::time::Duration;

use serde_json::json;

use super::{looter, looting, loots};
use crate::discord::*;

const CALLBACK: &str = "/callback";

#[test]
fn an_interaction_delivered_twice_is_applied_and_answered_once_even_across_a_restart() {
    let discord = Discord::with_bot();
    let ana = looter(&discord, "Ana");
    discord.duplicate_next();
    let action = looting(&ana).send();
    action.wait_at_most(Duration::from_secs(30)).unwrap();
    discord.settle();
    discord.restart();
    action.deliver_again();
    looting(&ana).run();
    assert!(action.wait().follow_ups().is_empty());
    assert_eq!(loots(&discord), 2);
}

#[test]
fn a_rate_limit_is_waited_out_and_a_server_error_retried() {
    let discord = Discord::with_bot();
    let ana = looter(&discord, "Ana");
    discord.fail_next(CALLBACK, Fault::RateLimit(0.3));
    assert!(looting(&ana).run().latency() >= Duration::from_millis(300));
    discord.fail_next(CALLBACK, Fault::Status(500)).fail_next(CALLBACK, Fault::Status(503));
    assert!(looting(&ana).run().rest_calls() >= 3);
    assert_eq!(loots(&discord), 2);
}

#[test]
fn an_answer_that_arrived_despite_an_error_is_not_repeated() {
    let discord = Discord::new().launch().env("RUST_LOG", "yaht6=debug").start();
    let ana = looter(&discord, "Ana");
    discord.fail_next_applied(CALLBACK, Fault::Status(502));
    let reply = looting(&ana).run();
    discord.wait_for_log("served", 2);
    assert!(reply.follow_ups().is_empty() && !discord.bot_log().contains("lost"));
    assert_eq!(loots(&discord), 1);
}

#[test]
fn retries_end_and_the_dice_of_a_lost_private_answer_stand() {
    for (faults, attempts) in [(vec![Fault::Status(500); 4], 4), (vec![Fault::RateLimit(10.0)], 1)] {
        let discord = Discord::with_dice("1,2,3,4,6");
        let ana = discord.user("Ana");
        for fault in faults {
            discord.fail_next(CALLBACK, fault);
        }
        drop(ana.slashing("roll", json!({"visibility": "private"})).send());
        discord.wait_for_log("a reply was lost", 1);
        assert_eq!(discord.requests().iter().filter(|call| call.route.ends_with(CALLBACK)).count(), attempts);
        assert_eq!(ana.slash("roll", json!({})).labels()[..5], ["1", "2", "3", "4", "6"]);
    }
}

#[test]
fn a_click_that_cannot_be_answered_still_redraws_its_card() {
    let discord = Discord::with_dice("1,2,3,4,6");
    let ana = discord.user("Ana");
    let card = ana.slash("roll", json!({}));
    discord.fail_next(CALLBACK, Fault::RateLimit(10.0));
    drop(ana.clicking(&card, "Accept").send());
    card.wait_until_it_lacks("reroll").assert_accepted();
}

#[test]
fn a_hung_answer_is_sent_again_and_holds_nobody_up() {
    let discord = Discord::with_bot();
    let (ana, bob) = (looter(&discord, "Ana"), looter(&discord, "Bob"));
    discord.fail_next(CALLBACK, Fault::Hang);
    for reply in discord.at_once([looting(&ana), looting(&bob)]) {
        assert!(!reply.is_private());
    }
    assert_eq!(loots(&discord), 2);
}

#[test]
fn a_slow_answer_cannot_overwrite_a_later_one() {
    let discord = Discord::with_dice("4,4,4,1,2");
    let ana = discord.user("Ana");
    let card = ana.slash("roll", json!({}));
    discord.fail_next(CALLBACK, Fault::Delay(Duration::from_secs(2)));
    discord.at_once([ana.clicking(&card, 0), ana.clicking(&card, 1)]);
    discord.settle();
    card.assert_has(":die_4_held: :die_4_held: :die_4:");
}

#[test]
fn a_deferral_that_arrived_despite_errors_is_still_followed_by_the_answer() {
    let discord = Discord::with_bot();
    let ana = looter(&discord, "Ana");
    for _ in 0..4 {
        discord.fail_next_applied(CALLBACK, Fault::Status(502));
    }
    discord.fail_next("PATCH", Fault::RateLimit(0.1));
    let action = discord.with_database_locked(|| looting(&ana).send().acknowledged());
    assert!(!action.wait().is_private());
}
