//! `yaht6 check --online`.

use std::time::Duration;

use serde_json::{Value, json};

use crate::discord::*;

fn check(discord: &Discord) -> Launch {
    discord.launch().args(&["check", "--online"])
}

fn only_reads(requests: &[Request]) -> bool {
    !requests.is_empty() && requests.iter().all(|request| request.route.starts_with("GET "))
}

#[test]
fn a_sound_bot_passes_and_nothing_is_changed() {
    let discord = Discord::with_bot();
    discord.guild("Hyrule");
    discord.guild_without_bot("Lorule");
    let before = discord.requests().len();
    check(&discord)
        .succeeds()
        .assert_has("Discord accepts it, for the application yaht6")
        .assert_has(&format!("Commands: all {} are up to date", discord.commands().len()))
        .assert_has("Emojis: all")
        .assert_has("Servers (2): Termina, Hyrule")
        .assert_has("/socket answers")
        .assert_has("Logins left today: 999 of 1000")
        .assert_has("scope=bot+applications.commands&permissions=343597485056")
        .assert_has("integration_type=1");
    check(&discord).args(&["--lang", "fr"]).succeeds().assert_has("Serveurs (2)");
    discord.deny_private_threads();
    check(&discord).succeeds().assert_has("Create Private Threads, which the bot's role lacks in: Termina, Hyrule");
    assert!(only_reads(&discord.requests()[before..]));
    assert_eq!(discord.identifies(), 1);
}

#[test]
fn a_gateway_that_cannot_be_reached_is_named_with_the_cause() {
    let discord = Discord::with_bot();
    discord.kill();
    discord.cut_network(|| {
        let exit = check(&discord).fails();
        exit.assert_has("/socket cannot be reached (it answered 503").assert_has("HTTPS_PROXY is not used");
        exit.assert_has("up to date").assert_has("Logins left today");
        check(&discord).args(&["--lang", "fr"]).fails().assert_has("/socket est injoignable");
    });
}

#[test]
fn an_entry_point_command_is_kept_and_is_no_fault() {
    let discord = Discord::new();
    check(discord.add_entry_point("launch")).fails().assert_has("No command is registered");
    discord.launch().start();
    discord.restart();
    let kept: Vec<Value> = discord.commands().into_iter().filter(|command| command["type"] == 4).collect();
    let [kept] = &kept[..] else { panic!("{kept:?}") };
    assert_eq!(
        json!([kept["name"], kept["name_localizations"]["fr"], kept["handler"]]),
        json!(["launch", "lancer", 2])
    );
    check(&discord).succeeds().assert_has(&format!("all {} are up to date", discord.commands().len() - 1));
}

#[test]
fn before_the_first_start_it_says_what_is_left_to_do() {
    let discord = Discord::new();
    discord.forget_emojis().no_user_install().remove_bot(false);
    let exit = check(&discord).fails();
    exit.assert_has("No command is registered").assert_has("emojis are missing").assert_has("Servers: none yet");
    assert!(!exit.assert_has("Invite link: https://discord.com/").output.contains("integration_type"));
    assert!(only_reads(&discord.requests()) && !discord.database_path().exists());
}

#[test]
fn what_was_copied_in_the_tokens_place_is_named_and_not_shown() {
    let discord = Discord::new();
    for (typed, named) in [
        ("s3cr3t-s3cr3t_s3cr3t-s3cr3t_s3cr", "the Client Secret"),
        ("900000000000000001", "the Application ID"),
        (&"0f".repeat(32), "the Public Key"),
        ("not.the.token", "does not accept"),
    ] {
        for launch in [check(&discord), discord.launch()] {
            let exit = launch.env("DISCORD_TOKEN", typed).fails();
            assert!(!exit.assert_has(named).assert_has("Reset Token").output.contains(typed));
        }
    }
    let calls = discord.requests().len();
    let exit = check(&discord).without("DISCORD_TOKEN").fails();
    assert_eq!((exit.output.matches("is not set").count(), discord.requests().len()), (1, calls));
}

#[test]
fn quotes_and_a_bot_prefix_do_no_harm() {
    let discord = Discord::with_bot();
    for form in ["Bot TOKEN", "\"TOKEN\"", "'Bot TOKEN'", "bot \"TOKEN\"", "“TOKEN”"] {
        let typed = form.replace("TOKEN", discord.token());
        check(&discord).env("DISCORD_TOKEN", typed).succeeds().assert_has("Discord accepts it");
    }
}

#[test]
fn every_problem_is_named_at_once_with_its_remedy() {
    let discord = Discord::with_bot();
    discord.set_in_portal("interactions_endpoint_url", json!("https://example.org/interactions"));
    discord.set_in_portal("bot_require_code_grant", json!(true)).logins_left(201, Duration::from_secs(5 * 3600));
    let exit = check(discord.forget_emojis()).fails();
    exit.assert_has("Clear that field").assert_has("Requires OAuth2 Code Grant").assert_has("emojis are missing");
    exit.assert_has("200 of 1000").assert_has("in 5 h").assert_has("up to date");
    assert_eq!(exit.output.matches("yaht6: ").count(), 4, "{}", exit.output);
}

#[test]
fn commands_of_another_version_are_named_and_a_restart_mends_them() {
    fn named<'a>(commands: &'a mut [Value], name: &str) -> &'a mut Value {
        commands.iter_mut().find(|command| command["name"] == name).unwrap()
    }
    let discord = Discord::with_bot();
    discord.alter_commands(|commands| {
        named(commands, "help")["name"] = json!("assist");
        named(commands, "play")["name_localizations"]["fr"] = json!("plateau");
        named(commands, "roll")["options"][0]["required"] = json!(true);
        named(commands, "table")["options"].as_array_mut().unwrap().pop();
    });
    check(&discord).fails().assert_has(": /assist, /help, /play, /roll, /table. ").assert_has("Start");
    discord.restart();
    check(&discord).succeeds();
}

#[test]
fn only_the_hosted_games_commands_are_expected() {
    let discord = Discord::new();
    discord.launch().env("YAHT6_GAMES", "dice").start();
    check(&discord).env("YAHT6_GAMES", "dice").succeeds();
    check(&discord).fails().assert_has("/roll");
}

#[test]
fn a_question_that_discord_refuses_does_not_hide_the_other_answers() {
    let discord = Discord::with_bot();
    (1..=20).for_each(|number| drop(discord.guild(&format!("Ranch {number}"))));
    discord.fail_next("/emojis", Fault::Status(403));
    check(&discord).fails().assert_has("403").assert_has("up to date").assert_has("Servers (21), among them: Termina");
}
