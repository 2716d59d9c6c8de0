//! Compares our commands with those that Discord holds. It adds fields of its own to what it was sent, and
//! fills in or leaves out the defaults.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};

/// Of a command, an option or a choice: what changes how it shows or what it accepts.
const FIELDS: [&str; 19] = [
    "type",
    "name",
    "name_localizations",
    "description",
    "description_localizations",
    "options",
    "choices",
    "value",
    "required",
    "autocomplete",
    "channel_types",
    "min_value",
    "max_value",
    "min_length",
    "max_length",
    "contexts",
    "integration_types",
    "default_member_permissions",
    "nsfw",
];
/// A slash command's type, which it has if it is given none.
const SLASH: f64 = 1.0;

/// The commands that one side lacks, or has in another form, as they are typed.
pub fn differing(ours: &[Value], theirs: &[Value]) -> Vec<String> {
    let (ours, theirs) = (by_name(ours), by_name(theirs));
    let names: BTreeSet<&str> = ours.keys().chain(theirs.keys()).copied().collect();
    names.into_iter().filter(|name| ours.get(name) != theirs.get(name)).map(|name| format!("/{name}")).collect()
}

fn by_name(commands: &[Value]) -> BTreeMap<&str, Map<String, Value>> {
    let mut named = BTreeMap::new();
    for command in commands {
        let mut fields = essentials(command);
        fields.entry("type").or_insert(json!(SLASH));
        named.insert(command["name"].as_str().unwrap_or_default(), fields);
    }
    named
}

fn essentials(node: &Value) -> Map<String, Value> {
    let essential = |field: &str| match &node[field] {
        Value::Null | Value::Bool(false) => None,
        Value::Array(items) if items.is_empty() => None,
        Value::Object(translations) if translations.is_empty() => None,
        Value::Array(items) if items[0].is_object() => Some(items.iter().map(essentials).collect()),
        // Lists of kinds, in no particular order.
        Value::Array(kinds) => Some(json!(kinds.iter().map(Value::as_u64).collect::<BTreeSet<_>>())),
        // 1.0 comes back as 1.
        Value::Number(number) => Some(json!(number.as_f64())),
        other => Some(other.clone()),
    };
    FIELDS.iter().filter_map(|&field| Some((field.to_owned(), essential(field)?))).collect()
}
