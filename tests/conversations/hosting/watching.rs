//! The log, health and metrics.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use serde_json::{Value, json};

use super::{looter, looting};
use crate::discord::*;

#[test]
fn the_most_talkative_log_is_json_with_a_span_per_interaction_and_no_token() {
    let discord = Discord::new().launch().env("RUST_LOG", "trace").env("YAHT6_LOG_FORMAT", "JSON").start();
    let ana = discord.user("Ana");
    ana.autocomplete("roll", "attributes", "de");
    let card = ana.slash("roll", json!({}));
    discord.fail_next("/callback", Fault::Status(404));
    let click = ana.clicking(&card, 0).send();
    discord.wait_for_log("served", 3);

    let log = discord.bot_log();
    assert!(!log.contains(discord.token()) && !log.contains("token-"), "{log}");
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).expect(line)).collect();
    let served: Vec<_> = lines.iter().filter(|line| line["fields"]["message"] == "served").collect();
    assert_eq!(
        served.iter().map(|line| &line["span"]["kind"]).collect::<Vec<_>>(),
        ["autocomplete", "command", "click"]
    );
    let warning = lines.iter().find(|line| line["level"] == "WARN").unwrap();
    assert_eq!(
        (&warning["span"]["id"], &warning["span"]["guild"]),
        (&json!(click.id.to_string()), &json!(discord.home().id.to_string()))
    );
}

#[test]
fn a_quiet_or_misspelt_log_filter_still_gives_warnings_with_their_interaction() {
    for filter in ["warn", "warning", "serenity=error"] {
        let discord = Discord::new().launch().env("RUST_LOG", filter).start();
        let ana = discord.user("Ana");
        let card = ana.slash("roll", json!({}));
        discord.fail_next("/callback", Fault::Status(404));
        let click = ana.clicking(&card, 0).send();
        discord.wait_for_log(&format!("id={}", click.id), 1);
    }
}

/// Asks the bot's own endpoint, at the address in its log.
pub fn get(discord: &Discord, path: &str) -> String {
    let log = discord.bot_log();
    let address = log.split("metrics: http://").nth(1).unwrap().split('/').next().unwrap();
    assert!(address.starts_with("127.0.0.1:"));
    let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), String::new());
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn health_and_metrics_are_off_by_default_and_a_port_alone_stays_on_loopback() {
    assert!(!Discord::with_bot().bot_log().contains("metrics"));

    let discord = Discord::new().launch().env("YAHT6_METRICS", "0").env("RUST_LOG", "yaht6=debug").start();
    let ana = looter(&discord, "Ana");
    ana.slash("gm vice", json!({"rank": 1}));
    assert!(get(&discord, "/health").contains("200 OK"));
    discord.execute_sql("ALTER TABLE journal RENAME TO lost");
    assert!(looting(&ana).run().is_private());
    discord.wait_for_log("served", 3);
    assert!(get(&discord, "/health").contains("503"));

    let metrics = get(&discord, "/metrics");
    let counted = |outcome| format!("yaht6_interactions_total{{kind=\"command\",outcome=\"{outcome}\"}} 1\n");
    let others = ["yaht6_interaction_seconds_count 3\n", "yaht6_shards_connected 1\n", "yaht6_servers 1\n"];
    for line in ["done", "refused", "failed"].map(counted).into_iter().chain(others.map(String::from)) {
        assert!(metrics.contains(&line), "{line} is not in {metrics}");
    }
}

#[test]
fn a_bot_that_is_not_connected_is_not_healthy() {
    let discord = Discord::new().fail_next("PUT", Fault::Hang).launch().env("YAHT6_METRICS", "0").start_unattended();
    discord.wait_for_log("/health", 1);
    assert!(get(&discord, "/health").contains("not connected"));
}

#[test]
fn a_port_that_is_taken_stops_the_start() {
    let discord = Discord::new();
    let taken = discord.url().replace("http://", "");
    discord.launch().env("YAHT6_METRICS", taken).fails().assert_has("Choose another port");
}
