//! `yaht6 play` and `yaht6 grade`, which need no token.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

/// What it printed, or what it complained of.
fn run(arguments: &[&str], dice: &str, input: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_yaht6"))
        .args(arguments)
        .current_dir(&folder)
        .env_clear()
        .envs([("DISCORD_API_URL", "http://127.0.0.1:9"), ("YAHT6_SCRIPTED_DICE", dice)])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn grade(arguments: &str) -> Result<String, String> {
    run(&[&["grade"], &arguments.split(' ').collect::<Vec<_>>()[..]].concat(), "", "")
}

#[test]
fn a_roll_is_played_in_the_terminal() {
    let arguments = ["play", "--lang", "fr", "--profile", "Physique", "--attributes", "dex", "--base", "20"];
    insta::assert_snapshot!(run(&arguments, "1,2,4,4,5, 4,1,6, 4, 3", "quoi\n3 3\n4,4\r\npui+dex\nb\n4444\n").unwrap());
}

#[test]
fn the_end_of_the_input_accepts_the_dice() {
    assert!(run(&["play"], "2,3,4,5,6", "").unwrap().contains("Final result"));
}

#[test]
fn grade_prints_the_documented_json() {
    let graded: Value = serde_json::from_str(&run(&["grade", "1 2 2 4 5", "--json"], "", "").unwrap()).unwrap();
    assert_eq!(graded["power"], json!({"degree": 1, "bonus": -4, "critical": "failure", "modifier": -8, "premium": 4}));
    assert_eq!(graded["talent"], json!({"degree": 4, "bonus": 6, "critical": null, "modifier": 2, "premium": 4}));
}

#[test]
fn grade_reads_the_set_up_however_it_is_typed() {
    assert!(grade("6666X").unwrap().contains("Dexterity VI · +10 = +8 + 2"));
    assert!(grade("2,2,2,4,5 --profile ÂME --throw 3 --boost 1").unwrap().contains("Dexterity V · +14 = +4 + 10"));
    assert!(grade("2-4-4-4-6 --cursed 3 --mandatory 5 --no-criticals").unwrap().contains("mandatory value is missing"));
}

#[test]
fn grade_names_what_is_wrong() {
    for (arguments, cause) in [
        ("1234", "five dice, not 4"),
        ("12347", "\"7\" is not a face"),
        ("123xx", "one dead die"),
        ("1234x --saved 0", "--saved must be from 1 to 5"),
        ("12345 --throw 4", "--throw must be from 1 to 3"),
        ("12345 --cursed 3", "go together"),
        ("1234x --cursed 3 --mandatory 2", "never both"),
        ("12345 --profile mage", "not a profile"),
    ] {
        assert!(grade(arguments).unwrap_err().contains(cause), "{arguments}");
    }
}
