//! The gateway drops the bot, or sends it something odd.

use serde_json::{Value, json};

use super::{looter, looting, loots, watching::get};
use crate::discord::*;

#[test]
fn a_cursed_check_is_rolled_straight_after_a_network_cut() {
    let discord = Discord::new().launch().dice("2,5,5,5,6").env("YAHT6_METRICS", "0").start();
    let (max, ana) = (discord.user("Max").french().gm(), looter(&discord, "Ana").french());
    max.slash("gm curse", json!({"player": ana, "cursed": 2, "mandatory": 5}));
    discord.cut_network(|| {
        discord.wait_for_refusals(3);
        assert!(get(&discord, "/health").contains("not connected"));
    });
    discord.wait_for_log("connected again", 1);
    let check = max.slash("gm check", json!({"attributes": "puissance", "difficulty": "16", "player": ana}));
    let card = ana.click(&check, 0);
    card.assert_has(":die_2_cursed:");
    ana.click(&card, "Accepter").assert_accepted();
    assert!(get(&discord, "/health").contains("200 OK"));
    assert_eq!((discord.identifies(), discord.resumes()), (1, 1));
}

#[test]
fn each_cause_of_an_outage_is_logged_once_with_the_gateways_address() {
    let discord = Discord::with_bot();
    for outage in 1..=2 {
        discord.cut_network(|| discord.wait_for_refusals(outage * 2));
        discord.wait_for_log("connected again", outage);
        let log = discord.bot_log();
        let told = log.lines().filter(|line| line.contains("answered 503") && line.contains("ws://127.0.0.1"));
        assert_eq!(told.count(), outage, "{log}");
    }
}

#[test]
fn a_quiet_connection_is_pinged_and_its_heartbeats_keep_discords_pace() {
    let discord = Discord::with_bot();
    // The first heartbeat may come at any time, and the second 41 s later.
    assert!(discord.heartbeats_after_pings(3) <= 1);
    assert_eq!((discord.identifies(), discord.resumes()), (1, 0));
}

#[test]
fn the_bot_stops_cleanly_during_an_outage() {
    let discord = Discord::with_bot();
    discord.cut_network(|| {
        discord.wait_for_refusals(1);
        assert!(discord.terminate().success());
    });
}

#[test]
fn a_connection_that_dies_in_silence_is_replaced_and_its_clicks_count_but_not_its_overdue_commands() {
    let discord = Discord::with_dice("4,4,4,1,2");
    let ana = looter(&discord, "Ana");
    let card = ana.slash("roll", json!({}));
    discord.mute_gateway();
    let overdue = looting(&ana).send();
    ana.click(&card, 0).assert_has(":die_4_held:");
    discord.wait_for_log("came too late", 1);
    assert_eq!((discord.identifies(), discord.resumes(), loots(&discord), overdue.is_answered()), (1, 1, 0, false));
}

#[test]
fn a_session_that_discord_keeps_is_resumed_with_no_login() {
    let discord = Discord::with_bot();
    let ana = discord.user("Ana");
    let card = ana.slash("roll", json!({}));
    for code in [1000, 1001, 4000, 4001, 4002, 4005, 4008, 4999] {
        discord.close_gateway(code);
        assert!(ana.click(&card, 0).is_update());
    }
    for frame in [json!({"op": 7, "d": null}), json!({"op": 9, "d": true})] {
        discord.tell_shards(frame);
        assert!(ana.click(&card, 0).is_update());
    }
    assert_eq!((discord.identifies(), discord.resumes()), (1, 10));
}

#[test]
fn a_session_that_discord_ends_is_replaced_with_one_login_and_old_buttons_work() {
    let endings = [Some(4003), Some(4007), Some(4009), None].map(|code| {
        let discord = Discord::with_dice("4,4,4,1,2");
        let ana = discord.user("Ana");
        let card = ana.slash("roll", json!({}));
        match code {
            Some(code) => discord.close_gateway(code),
            None => discord.tell_shards(json!({"op": 9, "d": false})),
        }
        (discord, ana, card)
    });
    for (discord, ana, card) in endings {
        ana.click(&card, 0).assert_has(":die_4_held:");
        assert_eq!((discord.identifies(), discord.resumes()), (2, 0));
    }
}

#[test]
fn a_code_that_forbids_reconnecting_stops_the_bot_with_its_remedy() {
    for (code, remedy) in [
        (4004, "Reset Token"),
        (4010, "shards"),
        (4011, "shards"),
        (4012, "code 4012"),
        (4013, "code 4013"),
        (4014, "code 4014"),
    ] {
        let discord = Discord::with_bot();
        discord.close_gateway(code);
        assert!(!discord.stops().assert_has(remedy).status.success());
        assert_eq!((discord.identifies(), discord.resumes()), (1, 0));
    }
}

#[test]
fn a_profile_with_null_decorations_is_served_wherever_it_appears() {
    fn decorate(value: &mut Value) {
        let Value::Object(fields) = value else { return };
        fields.values_mut().for_each(decorate);
        if fields.contains_key("username") || fields.contains_key("joined_at") {
            value["avatar_decoration_data"] = json!({"asset": "a_fed43ab12698df65902ba06727e20c0e", "sku_id": null});
            value["collectibles"] = json!({"nameplate": {"sku_id": null, "asset": "a", "label": "", "palette": "sky"}});
        }
    }
    let discord = Discord::with_dice("4,4,4,1,2");
    let (ana, bob) = (discord.user("Ana"), looter(&discord, "Bob"));
    discord.alter_next(decorate);
    assert!(!ana.autocomplete("roll", "attributes", "de").is_empty());
    discord.alter_next(decorate);
    let card = ana.slash("roll", json!({}));
    discord.alter_next(decorate);
    ana.click(&card, 0).assert_has(":die_4_held:");
    discord.alter_next(decorate);
    ana.slash("sheet", json!({"player": bob})).assert_has("Bob");
}

#[test]
fn an_unreadable_interaction_gets_an_apology_and_its_cause_is_logged_without_its_token() {
    let discord = Discord::with_bot();
    let ana = discord.user("Ana").french();
    let spoilers: [fn(&mut Value); 3] = [
        |event| event["entitlements"] = event["token"].clone(),
        |event| event["member"] = event["token"].clone(),
        |event| event["member"] = Value::Null,
    ];
    for spoil in spoilers {
        discord.alter_next(spoil);
        assert!(ana.slash("roll", json!({})).assert_has("pas pu lire").is_private());
    }
    discord.wait_for_log("unreadable interaction", 3);
    let log = discord.bot_log();
    assert!(log.contains("invalid type: string") && !log.contains("token-"), "{log}");
}

#[test]
fn each_shard_serves_its_servers_and_commands_are_registered_once() {
    let discord = Discord::new();
    let guilds = [discord.shards(2).home(), discord.guild("Hyrule")];
    assert_eq!(guilds.each_ref().map(Guild::shard), [0, 1]);
    discord.launch().env("YAHT6_RETENTION_DAYS", "0").env("RUST_LOG", "yaht6=debug").start();
    for guild in &guilds {
        assert!(!discord.user("Ana").at(&guild.general()).slash("roll", json!({})).is_private());
    }
    // The first shard's list alone would make the other server look abandoned.
    discord.wait_for_log("upkeep done", 1);
    assert_eq!(discord.count("SELECT count(*) FROM servers WHERE left_at IS NULL"), 2);
    assert_eq!(discord.requests().iter().filter(|request| request.route.starts_with("PUT")).count(), 1);
    assert_eq!(discord.identifies(), 2);
}
