//! What Discord's client does: turns what a user types into an interaction's data, or blocks it.

use serde_json::{Value, json};

use super::limits::bounds;
use super::registration::{is_subcommand, variants};
use super::world::{Id, World, id_of, list, string};

/// The largest integer that an option can carry.
const SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;

/// Why Discord's client would not have let a user do this.
pub type Typed<T> = Result<T, String>;

pub fn ensure(holds: bool, otherwise: impl FnOnce() -> String) -> Typed<()> {
    if holds { Ok(()) } else { Err(otherwise()) }
}

/// The item with exactly this name, else the only one that starts with it, else that contains it.
pub fn find<'a, T>(wanted: &str, items: &'a [T], name: impl Fn(&T) -> String) -> Typed<&'a T> {
    let names: Vec<String> = items.iter().map(name).collect();
    let tests: [fn(&str, &str) -> bool; 3] =
        [|name, wanted| name == wanted, |name, wanted| name.starts_with(wanted), |name, wanted| name.contains(wanted)];
    for test in tests {
        let mut matches = names.iter().zip(items).filter(|(name, _)| test(name, wanted));
        match (matches.next(), matches.next()) {
            (Some((_, item)), None) => return Ok(item),
            (Some(_), Some(_)) => return Err(format!("{wanted:?} is ambiguous among {names:?}")),
            _ => {}
        }
    }
    Err(format!("there is no {wanted:?} among {names:?}"))
}

fn named<'a>(nodes: &'a [Value], name: &str) -> Typed<&'a Value> {
    nodes.iter().find(|node| node["name"] == name).ok_or_else(|| {
        let names: Vec<_> = nodes.iter().map(|node| string(&node["name"])).collect();
        format!("there is no {name:?} among {names:?}")
    })
}

/// The entries of a JSON object, without those set to null.
pub fn entries(given: &Value) -> impl Iterator<Item = (&String, &Value)> {
    given.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null())
}

/// A value as one would type it.
pub fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

impl World {
    /// `focus` is the option being completed, and the text typed in it so far.
    pub fn command_data(&self, room: Id, path: &str, given: &Value, focus: Option<(&str, &str)>) -> Typed<Value> {
        let mut words = path.trim_start_matches('/').split_whitespace();
        let command = named(&self.commands, words.next().unwrap_or_default())?;
        self.check_offered(command, room)?;
        let mut declared = list(&command["options"]);
        let mut subcommands = Vec::new();
        for word in words {
            let subcommand = named(declared, word)?;
            declared = list(&subcommand["options"]);
            subcommands.push(subcommand);
        }
        ensure(!declared.iter().any(is_subcommand), || "it needs a subcommand".into())?;

        let mut options = Vec::new();
        for (name, value) in entries(given) {
            let option = named(declared, name)?;
            options.push(json!({"name": name, "type": option["type"], "value": self.value(option, value)?}));
        }
        let resolved = self.resolved_json(room, options.iter().map(|option| &option["value"]));
        if let Some((name, typed)) = focus {
            let option = named(declared, name)?;
            ensure(option["autocomplete"] == true, || format!("{name} has no autocomplete"))?;
            options.push(json!({"name": name, "type": option["type"], "value": typed, "focused": true}));
        } else {
            for option in declared.iter().filter(|option| option["required"] == true) {
                named(&options, string(&option["name"])).map_err(|_| format!("{} is required", option["name"]))?;
            }
        }
        for subcommand in subcommands.into_iter().rev() {
            options = vec![json!({"name": subcommand["name"], "type": subcommand["type"], "options": options})];
        }
        let mut data = json!({"id": command["id"], "name": command["name"], "type": 1, "options": options});
        // While a user is still typing, the other options are bare ids.
        if focus.is_none() {
            data["resolved"] = resolved;
        }
        Ok(data)
    }

    /// `default_member_permissions` is left unchecked, since a server can override it.
    fn check_offered(&self, command: &Value, room: Id) -> Typed<()> {
        let context = self.context(room);
        let in_context = match command["contexts"].as_array() {
            Some(contexts) => contexts.contains(&json!(context)),
            None => context == 0 || command["dm_permission"] != false,
        };
        ensure(in_context, || format!("it is not offered in context {context}"))?;
        let installed = self.has_bot(room) || list(&command["integration_types"]).contains(&json!(1));
        ensure(installed, || "it is not offered to user installs".into())
    }

    fn value(&self, option: &Value, value: &Value) -> Typed<Value> {
        let choices = list(&option["choices"]);
        if !choices.is_empty() {
            let typed = plain(value).to_lowercase();
            let in_any_language =
                choices.iter().find(|choice| variants(choice, "name").any(|name| name.to_lowercase() == typed));
            let choice = match in_any_language {
                Some(choice) => choice,
                None => find(&typed, choices, |choice| string(&choice["name"]).to_lowercase())?,
            };
            return Ok(choice["value"].clone());
        }
        let id = id_of(value).unwrap_or(0);
        let limit = |key: &str, default| option[key].as_f64().unwrap_or(default);
        let range = limit("min_value", -SAFE_INTEGER)..=limit("max_value", SAFE_INTEGER);
        let in_range = value.as_f64().is_some_and(|number| range.contains(&number));
        let fits = match option["type"].as_u64() {
            Some(3) => {
                value.as_str().is_some_and(|text| bounds(option, "length", 1..=6000).contains(&text.chars().count()))
            }
            Some(4) => value.is_i64() && in_range,
            Some(5) => value.is_boolean(),
            Some(6 | 9) => self.people.contains_key(&id),
            Some(7) => self.rooms.get(&id).is_some_and(|room| {
                let kinds = list(&option["channel_types"]);
                kinds.is_empty() || kinds.contains(&json!(room.kind as u8))
            }),
            Some(10) => in_range,
            Some(11) => self.files.contains_key(&id),
            _ => false,
        };
        ensure(fits, || format!("{value} does not fit {option}"))?;
        Ok(value.clone())
    }

    /// `picks` are labels, or the names of users or channels.
    pub fn select_data(&self, room: Id, select: &Value, picks: &[&str]) -> Typed<Value> {
        let entry = |id: &Id, name: &str| json!({"label": name, "value": id.to_string()});
        let offered: Vec<Value> = match select["type"].as_u64() {
            Some(3) => list(&select["options"]).to_vec(),
            Some(8) => self
                .rooms
                .iter()
                .filter(|(_, other)| other.guild == self.rooms[&room].guild)
                .map(|(id, other)| entry(id, &other.name))
                .collect(),
            _ => self.people.iter().map(|(id, person)| entry(id, &person.name)).collect(),
        };
        let values = picks
            .iter()
            .map(|pick| Ok(find(pick, &offered, |option| plain(&option["label"]))?["value"].clone()))
            .collect::<Typed<Vec<_>>>()?;
        self.picked_data(room, select, values)
    }

    /// `values` are those of options, or the ids of users or channels.
    pub fn picked_data(&self, room: Id, select: &Value, values: Vec<Value>) -> Typed<Value> {
        let allowed = bounds(select, "values", 1..=1);
        ensure(allowed.contains(&values.len()), || format!("the select takes {allowed:?} values"))?;
        Ok(json!({
            "custom_id": select["custom_id"], "component_type": select["type"], "values": values,
            "resolved": self.resolved_json(room, values.iter()),
        }))
    }
}
