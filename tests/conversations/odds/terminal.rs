//! `yaht6 odds`.

use std::process::Command;

use serde_json::Value;

/// What it printed, or what it complained of.
fn odds(arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_yaht6"));
    let folder = tempfile::tempdir().unwrap();
    let output = command.arg("odds").args(arguments.split(' ')).current_dir(&folder).env_clear().output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn figure(arguments: &str, pointer: &str) -> f64 {
    let json: Value = serde_json::from_str(&odds(&format!("{arguments} --json")).unwrap()).unwrap();
    json.pointer(pointer).and_then(Value::as_f64).unwrap()
}

#[test]
fn odds_prints_the_documented_json() {
    for (arguments, pointer, expected) in [
        ("--need dexterity=17", "/success", 0.046_029),
        ("--need TAL:+17", "/success", 0.261_095),
        ("--need power=-8,Dextérité=-8 --no-criticals", "/success", 1.0),
        ("--need dexterity=17 --dead", "/success", 0.0),
        ("--need power=17 --profile physical --rank 2", "/success", 0.875_f64.powi(5)),
        ("--need dex=17 --dice 44441 --saved 3 --throw 2", "/success", 1.0 / 6.0),
        ("--mean power,dexterity --dice 66666", "/mean", 32.0),
        ("--strategy keep-sixes --rerolls 2", "/degrees/6", (91.0_f64 / 216.0).powi(5)),
        ("--strategy All_Groups --rerolls 0", "/degrees/4", 300.0 / 7776.0),
    ] {
        assert!((figure(arguments, pointer) - expected).abs() < 1e-6, "{arguments}");
    }
}

#[test]
fn odds_reads_well_in_the_terminal() {
    let questions = [
        "--need power=4,dexterity=2 --profile mental",
        "--mean talent --dice 2345x --lang fr",
        "--strategy largest-group --rerolls 2",
    ];
    let session = questions.map(|each| format!("$ yaht6 odds {each}\n{}", odds(each).unwrap())).join("\n");
    insta::assert_snapshot!(session);
}

#[test]
fn odds_names_what_is_wrong() {
    for (arguments, cause) in [
        ("--json", "Ask one question"),
        ("--need power=4 --mean power", "Ask one question"),
        ("--need power=4 --rerolls 1", "Ask one question"),
        ("--need power", "cannot read the need"),
        ("--need power=4,pui=2", "each attribute once"),
        ("--need power=99999999999", "from -999 to 999"),
        ("--need luck=4", "not an attribute"),
        ("--strategy keep-all", "keep-fives-and-sixes"),
        ("--strategy keep-ones --rerolls 5", "from 0 to 4"),
        ("--mean power --throw 2", "--dice"),
        ("--mean power --dice 1234", "has 5 dice"),
        ("--mean power --dice 123xx", "one at most is dead"),
        ("--mean power --dice 12345 --saved 2", "from 0 to 0"),
        ("--mean power --dead --cursed 1 --mandatory 2", "never both"),
    ] {
        assert!(odds(arguments).unwrap_err().contains(cause), "{arguments}");
    }
}
