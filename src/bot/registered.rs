//! The commands that Discord holds: how ours replace them, and how they differ. It adds fields of its own to what
//! it was sent, and fills in or leaves out the defaults.

use std::collections::{BTreeMap, BTreeSet};

use reqwest::Method;
use serde_json::{Map, Value, json};
use serenity::all::ApplicationId;

use crate::ui::{
    Command,
    rest::{Request, Rest, RestError},
};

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
/// The type of the command that launches an application's Activity.
const ENTRY_POINT: u8 = 4;

pub struct Registered {
    pub commands: Vec<Value>,
    /// Made in the developer portal. Discord refuses a list of commands that leaves it out.
    entry_point: Option<Value>,
}

impl Registered {
    pub async fn fetch(rest: &Rest, application: ApplicationId) -> Result<Self, RestError> {
        let path = format!("/applications/{application}/commands?with_localizations=true");
        let mut commands: Vec<Value> = rest.fetch(Request::new(Method::GET, &path)).await?;
        let entry_point = commands.extract_if(.., |command| command["type"] == ENTRY_POINT).next();
        Ok(Self { commands, entry_point })
    }
}

/// Replaces the application's commands with these.
pub async fn register(rest: &Rest, application: ApplicationId, commands: &[Command]) -> Result<(), RestError> {
    let mut all = describe(commands);
    if let Some(Value::Object(mut fields)) = Registered::fetch(rest, application).await?.entry_point {
        fields.retain(|field, _| FIELDS.contains(&field.as_str()) || matches!(field.as_str(), "id" | "handler"));
        all.push(fields.into());
    }
    rest.send(Request::new(Method::PUT, &format!("/applications/{application}/commands")).json(all)).await?;
    Ok(())
}

/// As Discord takes them.
pub fn describe(commands: &[Command]) -> Vec<Value> {
    poise::builtins::create_application_commands(commands).iter().map(|command| json!(command)).collect()
}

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
