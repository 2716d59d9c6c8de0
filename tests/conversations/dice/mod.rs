//! `/dice`, `/macro` and `yaht6 dice`.

use std::process::Command;

use serde_json::{Value, json};

use crate::discord::*;

#[test]
fn players_roll_and_roll_again() {
    let discord = Discord::with_dice("4,5, 1,2, 1,6,3,5,2,2,2,6, 6,3,1,4, 1,2,3,3, 20,3, 77,8");
    let (ana, max) = (discord.user("Ana").french(), discord.user("Max"));
    let first = ana.slash("dice", json!({"expression": "2D6 − 3 dégâts *d'épée*"}));
    assert_eq!(max.click(&first, "Encore").rest_calls(), 1);
    for expression in ["2#4d6k3", "2d6r1! >= 10", "4dF", "2#d20>10", "d20 + dex", "1001d6", "d1!", "1/0"] {
        ana.slash("dice", json!({"expression": expression}));
    }
    let secret = max.slash("dice", json!({"expression": "d%", "visibility": "private"}));
    assert!(max.click(&secret, "Again").is_private());
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn a_long_expression_rolls_again_after_a_restart() {
    let discord = Discord::with_dice("3");
    let ana = discord.user("Ana");
    let card = ana.slash("dice", json!({"expression": format!("d6{} {}", "+1".repeat(90), "é".repeat(200))}));
    card.assert_has("Total: 93");
    discord.restart_with_dice("5");
    ana.click(&card, "Again").assert_has("Total: 95").assert_has(&"é".repeat(200));
    ana.slash("dice", json!({"expression": "(".repeat(6000)})).assert_has("400 characters");
}

#[test]
fn a_macro_is_saved_suggested_rolled_and_deleted() {
    let discord = Discord::with_dice("12,7");
    let (ana, max) = (discord.user("Ana"), discord.user("Max"));
    for (name, expression) in [("Épée", "d20+4"), ("épée", "d20+5 to hit"), ("d20", "2d20k"), ("bow", "2d")] {
        ana.slash("macro save", json!({"name": name, "expression": expression}));
    }
    assert_eq!(ana.autocomplete("dice", "expression", "EP"), ["épée · d20+5 to hit"]);
    assert_eq!(ana.autocomplete("dice", "expression", "2d6"), ["2d6"]);
    assert!(max.autocomplete("dice", "expression", "").is_empty());
    let card = ana.slash("dice", json!({"expression": "EPEE"}));
    ana.slash("macro list", json!({}));
    ana.slash("macro delete", json!({"name": "epee"}));
    ana.click(&card, "Again").assert_has("Total: 12");
    ana.slash("macro delete", json!({"name": "epee"}));
    ana.slash("macro list", json!({}));
    insta::assert_snapshot!(discord.transcript());
}

/// What the command line prints, or its complaint.
fn terminal(faces: &str, args: &[&str]) -> Result<String, String> {
    let discord = Discord::new();
    let mut command = Command::new(env!("CARGO_BIN_EXE_yaht6"));
    command.current_dir(discord.folder()).args(["--lang", "en", "dice"]).args(args).env_remove("YAHT6_CONFIG");
    let output = command.env("DISCORD_API_URL", discord.url()).env("YAHT6_SCRIPTED_DICE", faces).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn the_terminal_rolls_the_same_notation() {
    let total = |faces, args| serde_json::from_str::<Value>(&terminal(faces, args).unwrap()).unwrap()["total"].clone();
    assert_eq!(total("6,5", &["2d6+3", "--json"]), 14);
    assert_eq!(total("3", &["--json", "-d4+1"]), -2);
    assert_eq!(total("3,4", &["2#d6", "-1", "--json"]), 5);
    assert_eq!(
        terminal("1,6,3,5", &["4d6k3", ">=", "14", "strength"]).unwrap(),
        "4d6kh3 ≥ 14 # strength\n[(1), 6, 3, 5] → 14 ≥ 14 Success\nTotal: 14\n"
    );
    assert!(terminal("1", &["2*(d6+"]).unwrap_err().ends_with("> 2*(d6+👉\n"));
}

#[test]
fn the_terminal_reads_other_bots_habits_or_warns() {
    for (typed, faces, total, spelling) in [
        ("1d20 adv", "5,17", 17, None),
        ("2d10 t7", "7,8", 2, None),
        ("1d20 plus 5", "10", 15, None),
        ("2d6 ; 1d8", "1,2,8", 11, None),
        ("1d20 ! attaque", "20,7", 27, Some("1d20 # attaque")),
        ("2d6//2", "4,4", 8, Some("2d6 / 2")),
        ("2d20+5 d1", "5,17", 27, Some("2d20dl1 + 5")),
        ("2d10 tl6", "7,8", 15, Some("not counted")),
        ("rep5 1D6", "4", 4, Some("not counted")),
        ("2d6 // 2d4", "4,4", 8, Some("2d6 / 2d4")),
        ("d6!>4", "5", 5, Some("1d6e>4")),
        ("3x1d6", "4", 12, Some("use *.")),
    ] {
        let json: Value = serde_json::from_str(&terminal(faces, &[typed, "--json"]).unwrap()).unwrap();
        let warnings = json["warnings"].as_array().unwrap();
        assert_eq!((&json["total"], warnings.len()), (&json!(total), spelling.iter().len()), "{typed}");
        if let Some(spelling) = spelling {
            let warning = warnings[0].as_str().unwrap();
            assert!(warning.contains(spelling) && terminal(faces, &[typed]).unwrap().contains(warning), "{warning}");
        }
    }
}

#[test]
fn a_macro_warns_when_saved_and_when_rolled() {
    let discord = Discord::with_bot();
    let ana = discord.user("Ana");
    ana.slash("macro save", json!({"name": "half of 8d6", "expression": "8d6//2"})).assert_has("8d6 / 2");
    let card = ana.slash("dice", json!({"expression": "half of 8d6"}));
    ana.click(card.assert_has("nothing was divided"), "Again").assert_has("nothing was divided");
}

#[test]
fn a_suggestions_label_rolls_its_macro() {
    let discord = Discord::with_dice("10, 10, 10");
    let ana = discord.user("Ana");
    let roll = |typed: &str| ana.slash("dice", json!({"expression": typed}));
    for (name, dice, total) in [("2 swords", "d20+5".to_owned(), 15), ("axe", format!("d20{}", "+1".repeat(80)), 90)] {
        ana.slash("macro save", json!({"name": name, "expression": dice}));
        let label = &ana.autocomplete("dice", "expression", name).pop().unwrap();
        assert!(label.contains('·'));
        roll(label).assert_has(&format!("Ana · {name}")).assert_has(&format!("Total: {total}"));
    }
    roll("axe · d20+2").assert_has("Total: 12");
}

#[test]
fn a_double_click_rolls_once_and_a_later_press_again() {
    let discord = Discord::with_dice("1, 2, 3, 4, 5, 6, 7, 8");
    let (ana, max) = (discord.user("Ana"), discord.user("Max"));
    let card = ana.slash("dice", json!({"expression": "d20"}));
    let replies = discord.at_once([ana.clicking(&card, "Again"), ana.clicking(&card, "Again")]);
    assert_eq!(replies.iter().filter(|reply| reply.is_private() && reply.text().contains("counted once")).count(), 1);
    max.click(&card, "Again").assert_has("Total: 3");
    std::thread::sleep(std::time::Duration::from_secs(4));
    ana.click(&card, "Again").assert_has("Total: 4");

    let secret = ana.slash("dice", json!({"expression": "d20", "visibility": "private"}));
    ana.click(&ana.click(&secret, "Again"), "Again").assert_has("Total: 7");
}

#[test]
fn what_is_not_counted_or_not_understood_is_said() {
    let discord = Discord::with_dice("4,5, 12, 20,7, 4,4, 5,17,1,1,1,1,1, 7,8,1, 9,1,4");
    let ana = discord.user("Ana").french();
    let roll = |expression| ana.slash("dice", json!({"expression": expression}));
    roll("2d6 feu + 1d6 froid").assert_has("pas comptée");
    roll("d20 # épée +1").assert_lacks("pas comptée");
    roll("épée").assert_has("/macro liste");
    roll("dague").assert_has("/macro liste");
    roll("d6 x 1 000 po").assert_has("sans espace").assert_lacks("/macro");
    roll("d20 != 3").assert_has("différent de");
    for expression in ["1d20 ! attaque", "2d6//2", "2d20+5 d1", "3d10 t7 f1", "d20+5 >= 12 ; 2d6mi2"] {
        roll(expression);
    }
    insta::assert_snapshot!(discord.transcript());
}
