//! A nosy user, who presses and types everything within reach.

use std::collections::{HashSet, VecDeque};

use serde_json::{Value, json};

use super::{
    CHECKBOX, FILE, Message, Reply, SELECT, User,
    transcript::unmarked,
    world::{components, list, string},
};

const BUTTON: u64 = 2;
const MEMBERS: u64 = 5;
const DANGER: u64 = 4;

/// A button, or one option of a menu.
struct Control {
    message: Message,
    id: String,
    kind: u64,
    value: Option<String>,
}

pub struct Crawl {
    user: User,
    /// Whom they pick in a list of members, and name in a command.
    other: User,
    spared: Vec<String>,
    known: HashSet<String>,
    queue: VecDeque<Control>,
}

impl User {
    pub fn crawl(&self, other: &User) -> Crawl {
        let (user, other) = (self.clone(), other.clone());
        Crawl { user, other, spared: Vec::new(), known: HashSet::new(), queue: VecDeque::new() }
    }
}

impl Crawl {
    /// Leaves alone the controls and commands whose label or path starts with one of these. Red buttons, which destroy
    /// what the crawl is about, are always spared.
    pub fn sparing(mut self, labels: &[&str]) -> Self {
        self.spared.extend(labels.iter().map(|label| label.to_string()));
        self
    }

    pub fn from(mut self, messages: impl IntoIterator<Item = Message>) -> Self {
        messages.into_iter().for_each(|message| self.discover(&message));
        self
    }

    /// Types each command about the other player, asks for every suggestion, and takes the first.
    pub fn typing(mut self, commands: &[Value]) -> Self {
        for command in commands {
            let (name, options) = (string(&command["name"]), list(&command["options"]));
            if options.first().is_some_and(|first| first["type"] == 1) {
                let path = |sub: &Value| format!("{name} {}", string(&sub["name"]));
                options.iter().for_each(|sub| self.type_command(&path(sub), list(&sub["options"])));
            } else {
                self.type_command(name, options);
            }
        }
        self
    }

    /// Uses every control of those messages, and of all that they lead to, and fills in every form. Two controls that
    /// differ only by their numbers are used once. Returns how many were.
    pub fn run(mut self) -> usize {
        let mut used = 0;
        while let Some(Control { message, id, kind, value }) = self.queue.pop_front() {
            if message.is_deleted() && !message.is_private() {
                continue;
            }
            let action = match value {
                Some(value) => self.user.choosing(&message, &id, &value),
                None if kind == MEMBERS => self.user.choosing_member(&message, &id, &self.other),
                None => self.user.pressing(&message, &id),
            };
            self.follow(action.run());
            used += 1;
        }
        used
    }

    fn is_spared(&self, label: &str) -> bool {
        self.spared.iter().any(|spared| label.starts_with(spared))
    }

    fn type_command(&mut self, path: &str, options: &[Value]) {
        let is_elsewhere =
            |option: &Value| option["required"] == true && matches!(option["type"].as_u64(), Some(7 | 11));
        if self.is_spared(path) || options.iter().any(is_elsewhere) {
            return;
        }
        let (mut needed, mut about_other) = (json!({}), json!({}));
        for option in options {
            let name = string(&option["name"]);
            let suggest = || self.user.completing(path, name, "", about_other.clone()).run().suggestions();
            let value = match option["type"].as_u64() {
                Some(6) => json!(self.other),
                Some(4) if option["autocomplete"] == true => {
                    json!(suggest().pop().and_then(|(_, value)| value.parse::<i64>().ok()))
                }
                _ if option["autocomplete"] == true => json!(suggest().pop().map(|(_, value)| value)),
                _ => Value::Null,
            };
            if option["required"] == true {
                needed[name] = if value.is_null() { anything(option) } else { value.clone() };
            }
            about_other[name] = value;
        }
        // A suggestion may depend on an option that comes after it.
        for name in options.iter().filter(|it| it["autocomplete"] == true).map(|it| string(&it["name"])) {
            let mut others = about_other.clone();
            others[name] = Value::Null;
            self.user.completing(path, name, "", others).run();
        }
        self.follow(self.user.slash(path, needed.clone()));
        if let Some(player) = about_other.get("player").filter(|_| needed.get("player").is_none()) {
            needed["player"] = player.clone();
            self.follow(self.user.slash(path, needed));
        }
    }

    fn follow(&mut self, mut reply: Reply) {
        if reply.is_modal() {
            let mut answers = json!({});
            for input in list(&reply.modal()["components"]).iter().map(|field| &field["component"]) {
                answers[string(&input["custom_id"])] = match input["type"].as_u64() {
                    Some(FILE) if input["required"] == true => return,
                    Some(FILE | CHECKBOX) => continue,
                    Some(SELECT) => json!(0),
                    _ if input["required"] == true && string(&input["value"]).is_empty() => json!("1"),
                    _ => continue,
                };
            }
            reply = self.user.submit(&reply, answers);
        }
        [Message::clone(&reply)].iter().chain(&reply.follow_ups()).for_each(|next| self.discover(next));
    }

    fn discover(&mut self, message: &Message) {
        let whole = message.json();
        for part in components(list(&whole["components"])).filter(|part| part["style"] != DANGER) {
            let (id, kind) = (string(&part["custom_id"]), part["type"].as_u64().unwrap_or(BUTTON));
            let options = list(&part["options"]).iter().map(|it| (Some(string(&it["value"])), string(&it["label"])));
            let uses: Vec<_> = if kind == SELECT { options.collect() } else { vec![(None, string(&part["label"]))] };
            for (value, label) in uses {
                let key = format!("{}{:?}{label}", unmarked(id), value.map(unmarked));
                let is_new = self.known.insert(key.replace(|letter: char| letter.is_ascii_digit(), ""));
                if is_new && !id.is_empty() && !self.is_spared(label) {
                    let (message, id, value) = (message.clone(), id.to_owned(), value.map(String::from));
                    self.queue.push_back(Control { message, id, kind, value });
                }
            }
        }
    }
}

/// A value that Discord lets someone give to that option.
fn anything(option: &Value) -> Value {
    let bound = |key: &str| option[key].as_f64().map_or(1, |bound| bound.ceil() as i64);
    match (list(&option["choices"]).first(), option["type"].as_u64()) {
        (Some(choice), _) => choice["name"].clone(),
        (_, Some(4 | 10)) => json!(1.max(bound("min_value")).min(bound("max_value").max(bound("min_value")))),
        (_, Some(5)) => json!(true),
        _ => json!("1".repeat(bound("min_length").max(1) as usize)),
    }
}
