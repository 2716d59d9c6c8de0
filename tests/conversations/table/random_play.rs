//! People who type and press at random. They know no label and no control's id, only what Discord shows them.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::*;

const WORDS: [&str; 12] =
    ["Aria", "Lobo", "Épée", "Œil d’Ordon", "*a*, \"b\"", "Feu 3", "2d6", "4dF", "dex+pui", "power", "20", "3"];
const SUBCOMMAND: u64 = 1;

pub struct RandomPlay {
    chance: ChaCha8Rng,
    /// The GM first.
    people: Vec<User>,
    /// Each one's path and options.
    commands: Vec<(String, Vec<Value>)>,
    /// Oldest first, each with the only person who sees it, if it is private.
    cards: Vec<(Message, Option<User>)>,
}

impl RandomPlay {
    /// They type only the commands whose path `is_theirs`.
    pub fn new(discord: &Discord, seed: u64, people: Vec<User>, is_theirs: impl Fn(&str) -> bool) -> Self {
        let mut commands = Vec::new();
        for command in discord.commands() {
            let (name, options) = (text(&command["name"]), items(&command["options"]));
            let path = |sub: &Value| (format!("{name} {}", text(&sub["name"])), items(&sub["options"]));
            match options.first() {
                Some(first) if first["type"] == SUBCOMMAND => commands.extend(options.iter().map(path)),
                _ => commands.push((name, options)),
            }
        }
        let needs_a_file = |option: &Value| option["type"] == 11;
        commands.retain(|(path, options)| is_theirs(path) && !options.iter().any(needs_a_file));
        Self { chance: ChaCha8Rng::seed_from_u64(seed), people, commands, cards: Vec::new() }
    }

    pub fn play(&mut self, turns: usize) {
        for _ in 0..turns {
            let user = if self.chance.random_bool(0.4) { self.people[0].clone() } else { self.anyone() };
            if self.chance.random_bool(0.35) || !self.press_something(&user) {
                self.type_something(&user);
            }
        }
    }

    fn anyone(&mut self) -> User {
        self.people.choose(&mut self.chance).unwrap().clone()
    }

    fn type_something(&mut self, user: &User) {
        let (path, options) = match self.commands.choose(&mut self.chance).unwrap().clone() {
            _ if self.chance.random_bool(0.1) => ("play".to_owned(), Vec::new()),
            command => command,
        };
        let mut given = json!({});
        for option in &options {
            if option["required"] == true || self.chance.random_bool(0.25) {
                given[text(&option["name"])] = self.option(user, &path, option);
            }
        }
        self.follow(user, user.slash(&path, given));
    }

    fn option(&mut self, user: &User, path: &str, option: &Value) -> Value {
        if let Some(choice) = items(&option["choices"]).choose(&mut self.chance) {
            return choice["name"].clone();
        }
        let bound = |key: &str, or: i64| option[key].as_f64().map_or(or, |bound| bound.ceil() as i64);
        match option["type"].as_u64() {
            Some(4 | 10) => {
                let (least, most) = (bound("min_value", -99), bound("max_value", 99));
                let usual = self.chance.random_range(1..20).clamp(least, most);
                json!([least, most, usual, usual, usual, usual].choose(&mut self.chance))
            }
            Some(5) => json!(self.chance.random_bool(0.5)),
            Some(6) => json!(self.anyone()),
            _ => {
                let is_suggested = option["autocomplete"] == true && self.chance.random_bool(0.8);
                let completing = || user.completing(path, &text(&option["name"]), "", json!({})).run().suggestions();
                let suggestions = is_suggested.then(completing).unwrap_or_default();
                let picked = suggestions.choose(&mut self.chance).map(|(_, value)| value.clone());
                json!(fit(&picked.unwrap_or_else(|| self.word()), option))
            }
        }
    }

    fn word(&mut self) -> String {
        WORDS.choose(&mut self.chance).unwrap().to_string()
    }

    /// Mostly on the latest card, so as to get deep into a panel. False if it has no control.
    fn press_something(&mut self, user: &User) -> bool {
        let back = if self.chance.random_bool(0.7) { 0 } else { self.chance.random_range(0..8) };
        let Some((card, reader)) = self.cards.iter().rev().nth(back).filter(|(card, _)| !card.is_deleted()).cloned()
        else {
            return false;
        };
        let user = reader.as_ref().unwrap_or(user);
        let mut controls = parts(&card.json(), &[2, 3]);
        controls.retain(|control| control["disabled"] != true && control["custom_id"].is_string());
        let Some(control) = controls.choose(&mut self.chance) else { return false };
        let id = text(&control["custom_id"]);
        let action = match items(&control["options"]).choose(&mut self.chance) {
            Some(option) => user.choosing(&card, &id, &text(&option["value"])),
            None => user.pressing(&card, &id),
        };
        self.follow(user, action.run());
        true
    }

    /// None if the form needs a file.
    fn answers(&mut self, form: &Value) -> Option<Value> {
        let mut answers = json!({});
        for field in parts(form, &[SELECT, TEXT, FILE, CHECKBOX]) {
            let is_needed = field["required"] == true && text(&field["value"]).is_empty();
            if !is_needed && self.chance.random_bool(0.7) {
                continue;
            }
            answers[text(&field["custom_id"])] = match field["type"].as_u64() {
                Some(FILE) if is_needed => return None,
                Some(FILE) => continue,
                Some(CHECKBOX) => self.chance.random_bool(0.5).into(),
                Some(SELECT) => self.chance.random_range(0..items(&field["options"]).len()).into(),
                // A figure also does as a name.
                _ if self.chance.random_bool(0.8) => fit(&self.chance.random_range(0..16).to_string(), &field).into(),
                _ => fit(&self.word(), &field).into(),
            };
        }
        Some(answers)
    }

    fn follow(&mut self, user: &User, mut reply: Reply) {
        if reply.is_modal() {
            let Some(fields) = self.answers(reply.modal()) else { return };
            reply = user.submit(&reply, fields);
        }
        for card in [Message::clone(&reply)].into_iter().chain(reply.follow_ups()) {
            self.cards.retain(|(known, _)| known.id != card.id);
            // A refusal leads nowhere.
            if parts(&card.json(), &[2, 3]).len() > 1 {
                let reader = card.is_private().then(|| user.clone());
                self.cards.push((card, reader));
            }
        }
    }
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn items(value: &Value) -> Vec<Value> {
    value.as_array().cloned().unwrap_or_default()
}

/// As much of it as Discord lets someone type in that field.
fn fit(typed: &str, field: &Value) -> String {
    let bound = |key: &str, or: u64| field[key].as_u64().unwrap_or(or) as usize;
    let length = typed.chars().count().clamp(bound("min_length", 1), bound("max_length", 4000));
    typed.chars().cycle().take(length).collect()
}

/// The components of these types, at any depth.
fn parts(part: &Value, types: &[u64]) -> Vec<Value> {
    let inner = items(&part["components"]).into_iter().chain(["accessory", "component"].map(|key| part[key].clone()));
    let mut found: Vec<Value> = inner.filter(Value::is_object).flat_map(|inner| parts(&inner, types)).collect();
    found.extend(types.iter().any(|kind| part["type"] == *kind).then(|| part.clone()));
    found
}
