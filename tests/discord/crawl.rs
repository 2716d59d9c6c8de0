//! A nosy player, who presses everything within reach.

use std::collections::{HashSet, VecDeque};

use serde_json::Value;

use super::{
    Message, User,
    transcript::unmarked,
    world::{list, string},
};

impl User {
    /// Presses every button and picks every option of these messages, and of all that they lead to. Two controls
    /// that differ only by their numbers are pressed once. Returns how many were.
    pub fn crawl(&self, messages: Vec<Message>) -> usize {
        let (mut known, mut queue) = (HashSet::new(), VecDeque::new());
        let mut discover = |message: &Message, queue: &mut VecDeque<_>| {
            let mut found = Vec::new();
            controls(&message.json(), &mut found);
            for (id, value, label) in found {
                let key = format!("{}{:?}{label}", unmarked(&id), value.as_deref().map(unmarked));
                let key = key.replace(|letter: char| letter.is_ascii_digit(), "");
                queue.extend(known.insert(key).then(|| (message.clone(), id, value)));
            }
        };
        messages.iter().for_each(|message| discover(message, &mut queue));
        let mut pressed = 0;
        while let Some((message, id, value)) = queue.pop_front() {
            if message.is_deleted() {
                continue;
            }
            let reply = value
                .map_or_else(|| self.pressing(&message, &id), |value: String| self.choosing(&message, &id, &value))
                .run();
            if !reply.is_modal() {
                [Message::clone(&reply)].iter().chain(&reply.follow_ups()).for_each(|next| discover(next, &mut queue));
            }
            pressed += 1;
        }
        pressed
    }
}

/// Each one's id, its value if it is an option, and its label.
fn controls(part: &Value, found: &mut Vec<(String, Option<String>, String)>) {
    let (id, label) = (string(&part["custom_id"]).to_owned(), |part: &Value| string(&part["label"]).to_owned());
    if part["type"] == 2 && !id.is_empty() {
        found.push((id.clone(), None, label(part)));
    }
    found.extend(
        list(&part["options"])
            .iter()
            .map(|option| (id.clone(), Some(string(&option["value"]).to_owned()), label(option))),
    );
    list(&part["components"]).iter().chain(part.get("accessory")).for_each(|inner| controls(inner, found));
}
