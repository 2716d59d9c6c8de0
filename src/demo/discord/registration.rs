//! Discord's limits on the commands and emojis that an application registers.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use super::limits::{self, Refusal, Verdict, count, length, require, unique};
use super::world::{list, string};

const LOCALES: &str = "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl \
    no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW";

pub fn commands(commands: &[Value]) -> Verdict {
    let is_slash = |command: &&Value| command["type"].as_u64().unwrap_or(1) == 1;
    let slash: Vec<_> = commands.iter().filter(is_slash).collect();
    count("commands", slash.len(), 0..=100)?;
    unique("command", slash.iter().map(|command| string(&command["name"])))?;
    for command in slash {
        let what = format!("characters in /{}", string(&command["name"]));
        count(&what, node(command)?, 0..=8000)?;
        for child in list(&command["options"]) {
            nesting(child)?;
        }
    }
    Ok(())
}

pub fn is_subcommand(option: &Value) -> bool {
    option["type"] == 1 || option["type"] == 2
}

/// Checks a command or an option, and returns what it counts towards the command's size.
fn node(node: &Value) -> Verdict<usize> {
    let name = string(&node["name"]);
    for variant in variants(node, "name") {
        let legal = variant.chars().all(|c| c.is_alphanumeric() || "-_'".contains(c));
        require(legal && variant == variant.to_lowercase(), format_args!("{variant:?} is not a legal name"))?;
    }
    let mut size = longest(node, "name", 32)? + longest(node, "description", 100)?;

    let choices = list(&node["choices"]);
    limits::choices(choices)?;
    require(
        choices.is_empty() || node["autocomplete"] != true,
        format_args!("{name} has both choices and autocomplete"),
    )?;
    for choice in choices {
        size += longest(choice, "name", 100)? + choice["value"].to_string().trim_matches('"').chars().count();
    }
    let lengths = limits::bounds(node, "length", 0..=6000);
    count("max_length", *lengths.end(), 1.max(*lengths.start())..=6000)?;
    if let (Some(min), Some(max)) = (node["min_value"].as_f64(), node["max_value"].as_f64()) {
        require(min <= max, format_args!("{name}: min_value is above max_value"))?;
    }

    let options = list(&node["options"]);
    siblings(name, options)?;
    Ok(size + options.iter().map(self::node).sum::<Verdict<usize>>()?)
}

fn siblings(parent: &str, options: &[Value]) -> Verdict {
    count(&format!("options of {parent}"), options.len(), 0..=25)?;
    require(
        options.is_sorted_by_key(|option| option["required"] != true),
        format_args!("{parent}: a required option follows an optional one"),
    )?;
    require(
        options.iter().all(is_subcommand) || !options.iter().any(is_subcommand),
        format_args!("{parent} mixes subcommands and options"),
    )?;
    // A translation may repeat its own default name, but no name of a sibling's.
    let names = options.iter().flat_map(|option| variants(option, "name").collect::<BTreeSet<_>>());
    unique(&format!("in {parent}, the name"), names)
}

/// A group holds subcommands, which hold plain options.
fn nesting(option: &Value) -> Verdict {
    list(&option["options"]).iter().try_for_each(|child| {
        let fits = match option["type"].as_u64() {
            Some(2) => child["type"] == 1,
            Some(1) => !is_subcommand(child),
            _ => false,
        };
        require(fits, format_args!("{} cannot hold {}", option["name"], child["name"]))?;
        nesting(child)
    })
}

/// A field's default text, then its translations.
pub fn variants<'a>(node: &'a Value, field: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    std::iter::once(string(&node[field])).chain(translations(node, field).map(|(_, text)| string(text)))
}

fn translations<'a>(node: &'a Value, field: &str) -> impl Iterator<Item = (&'a String, &'a Value)> + use<'a> {
    node[format!("{field}_localizations")].as_object().into_iter().flatten()
}

fn longest(node: &Value, field: &str, limit: usize) -> Verdict<usize> {
    for (locale, _) in translations(node, field) {
        require(LOCALES.split(' ').any(|known| known == locale), format_args!("{locale} is not a locale"))?;
    }
    let what = format!("the {field} of {}", node["name"]);
    variants(node, field).try_fold(0, |most, text| Ok(length(&what, text, 1..=limit)?.max(most)))
}

/// Checks an emoji, and returns its picture.
pub fn emoji(upload: &Value) -> Verdict<Vec<u8>> {
    let name = string(&upload["name"]);
    length("emoji name", name, 2..=32)?;
    require(
        name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'),
        format_args!("{name:?} is not a legal emoji name"),
    )?;
    let image = string(&upload["image"]).strip_prefix("data:image/").and_then(|uri| uri.split_once(";base64,"));
    let picture = image.and_then(|(_, data)| BASE64_STANDARD.decode(data).ok());
    let picture = picture.ok_or_else(|| Refusal::invalid("an emoji's image is a data URI"))?;
    count("bytes in an emoji", picture.len(), 1..=256 << 10).map(|()| picture)
}
