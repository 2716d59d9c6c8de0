//! A first start with no token, in a terminal.

use std::{fs, os::unix::fs::PermissionsExt};

use crate::discord::*;

fn no_token(discord: &Discord) -> Launch {
    discord.launch().without("DISCORD_TOKEN")
}

#[test]
fn the_token_is_asked_for_unseen_checked_and_saved_for_its_owner_alone() {
    let discord = Discord::new();
    let (dotenv, example) = (discord.folder().join(".env"), include_str!("../../../.env.example"));
    fs::write(&dotenv, example).unwrap();
    let secret = "s3cr3t-s3cr3t_s3cr3t-s3cr3t_s3cr";

    let mut terminal = discord.in_terminal(no_token(&discord));
    terminal.wait_for("New Application").enter_secret(secret).wait_for("the Client Secret");
    terminal.enter_secret(&format!(" \"Bot {}\"", discord.token())).wait_for("Save the token in .env").enter("");
    terminal.wait_for("is saved").wait_for("permissions=343597485056").wait_for("invite yaht6");
    assert!(terminal.interrupt().succeeds());
    assert!(!terminal.screen().contains(secret) && !terminal.screen().contains(discord.token()));

    let filled_in = example.replace("DISCORD_TOKEN=", &format!("DISCORD_TOKEN={}", discord.token()));
    assert_eq!(fs::read_to_string(&dotenv).unwrap(), filled_in);
    assert_eq!(dotenv.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let mut terminal = discord.in_terminal(no_token(&discord));
    assert!(!terminal.wait_for("invite yaht6").screen().contains("New Application"));
}

#[test]
fn the_bot_starts_whether_the_token_is_saved_or_not() {
    let discord = Discord::new();
    for (answer, saved) in [("non", None), ("oui", Some(format!("DISCORD_TOKEN={}\n", discord.token())))] {
        let mut terminal = discord.in_terminal(no_token(&discord).env("LANG", "fr_FR.UTF-8"));
        terminal.wait_for("Bienvenue").enter_secret(discord.token()).wait_for("Enregistrer le jeton").enter(answer);
        assert!(terminal.wait_for("invite yaht6").interrupt().succeeds());
        assert_eq!(fs::read_to_string(discord.folder().join(".env")).ok(), saved);
    }
}

#[test]
fn a_token_that_cannot_be_saved_serves_this_once() {
    let discord = Discord::new();
    fs::create_dir(discord.folder().join(".env.partial")).unwrap();
    let mut terminal = discord.in_terminal(no_token(&discord));
    terminal.wait_for("Token").enter_secret(discord.token()).wait_for("Save the token").enter("y");
    assert!(terminal.wait_for("could not be written").wait_for("invite yaht6").interrupt().succeeds());
}

#[test]
fn giving_no_token_or_having_another_fault_ends_as_with_no_terminal() {
    let discord = Discord::new();
    let mut terminal = discord.in_terminal(no_token(&discord));
    assert!(!terminal.wait_for("Token").enter_secret("").wait_for("DISCORD_TOKEN is not set").succeeds());

    fs::write(discord.folder().join(".env"), "DISCORD_TOKN=x").unwrap();
    let mut terminal = discord.in_terminal(no_token(&discord));
    assert!(!terminal.wait_for("DISCORD_TOKN is not a setting").succeeds());
    assert!(discord.requests().is_empty() && !discord.database_path().exists());
}

#[test]
fn a_token_that_discord_rejects_is_asked_for_again_and_replaced() {
    let discord = Discord::new();
    let dotenv = discord.folder().join(".env");
    for rejected in ["was.since.reset", "'two words'"] {
        fs::write(&dotenv, format!("# Mine\nDISCORD_TOKEN={rejected}\n")).unwrap();
        let mut terminal = discord.in_terminal(no_token(&discord));
        assert!(!terminal.wait_for("To give another").enter_secret("").wait_for("accept DISCORD_TOKEN").succeeds());

        let mut terminal = discord.in_terminal(no_token(&discord));
        terminal.wait_for("To give another").enter_secret(discord.token()).wait_for("Save the token").enter("");
        assert!(terminal.wait_for("invite yaht6").interrupt().succeeds());
        assert_eq!(fs::read_to_string(&dotenv).unwrap(), format!("# Mine\nDISCORD_TOKEN={}\n", discord.token()));
    }
}

#[test]
fn a_rejected_token_in_the_environment_is_replaced_for_this_once() {
    let discord = Discord::new();
    let mut terminal = discord.in_terminal(discord.launch().env("DISCORD_TOKEN", "was.since.reset"));
    terminal.wait_for("To give another").enter_secret(discord.token()).wait_for("change it there");
    assert!(terminal.wait_for("invite yaht6").interrupt().succeeds());
    assert!(!discord.folder().join(".env").exists());
}
