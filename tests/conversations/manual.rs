//! The documentation tells the truth about the commands.

use std::{fmt::Write, path::Path};

use serde_json::Value;

use crate::discord::*;

/// Each command that can be run: its full name, its options, and its description.
fn runnable(node: &Value, parent: &str, french: bool, found: &mut Vec<(String, Vec<String>, String)>) {
    let text = |node: &Value, key: &str| {
        let text = if french { &node[format!("{key}_localizations")]["fr"] } else { &node[key] };
        text.as_str().unwrap_or_else(|| panic!("no {key} in {node}")).to_owned()
    };
    let name = format!("{parent}{}", text(node, "name"));
    let children = node["options"].as_array().cloned().unwrap_or_default();
    if children.iter().any(|child| child["type"].as_u64() <= Some(2)) {
        return children.iter().for_each(|child| runnable(child, &format!("{name} "), french, found));
    }
    let option = |option: &Value| {
        if option["required"] == true { text(option, "name") } else { format!("[{}]", text(option, "name")) }
    };
    found.push((name, children.iter().map(option).collect(), text(node, "description")));
}

fn commands(discord: &Discord, french: bool) -> Vec<(String, Vec<String>, String)> {
    let mut found = Vec::new();
    discord.commands().iter().for_each(|command| runnable(command, "/", french, &mut found));
    found
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// `INSTA_UPDATE=always` rewrites the lists, as it does the transcripts.
#[test]
fn the_lists_of_commands_are_those_that_the_bot_registers() {
    let discord = Discord::with_bot();
    for (file, french) in [("docs/commands.md", false), ("docs/commands.fr.md", true)] {
        let page = std::fs::read_to_string(root().join(file)).unwrap();
        let (start, end) = ("|---|---|---|\n", "\n## ");
        let (head, rest) = page.split_once(start).unwrap();
        let mut expected = format!("{head}{start}");
        for (name, options, description) in commands(&discord, french) {
            writeln!(expected, "| `{name}` | {} | {} |", options.join(" "), description.replace('*', "\\*")).unwrap();
        }
        write!(expected, "{end}{}", rest.split_once(end).unwrap().1).unwrap();
        if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
            std::fs::write(root().join(file), expected).unwrap();
        } else {
            assert_eq!(page, expected, "{file} is out of date");
        }
    }
}

#[test]
fn every_command_that_a_page_or_a_message_names_exists() {
    let discord = Discord::with_bot();
    let known: Vec<String> =
        [false, true].iter().flat_map(|french| commands(&discord, *french)).map(|(name, ..)| name).collect();
    let mut unknown = Vec::new();
    for folder in [".", "docs", "config/locales/en", "config/locales/fr"] {
        for path in root().join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if !path.extension().is_some_and(|extension| extension == "md" || extension == "ftl")
                || path.ends_with("hosting.md")
            {
                continue;
            }
            let text = std::fs::read_to_string(&path).unwrap();
            let quoted = text.split("`/").skip(1).filter(|rest| rest.starts_with(char::is_alphabetic));
            for typed in quoted
                .map(|rest| format!("/{} ", rest.split('`').next().unwrap().trim_end_matches(" …").replace('\n', " ")))
            {
                if !known.iter().any(|name| typed.starts_with(&format!("{name} ")) || name.starts_with(&typed)) {
                    unknown.push(format!("{}: {typed}", path.display()));
                }
            }
        }
    }
    assert_eq!(unknown, [""; 0]);
}
