//! The life of an interaction: one first response, then edits and follow-ups through its token.

use std::time::Duration;

use serde_json::{Value, json};

use super::limits::{self, Refusal, Verdict};
use super::payloads::EPHEMERAL;
use super::rest::{Call, is_blank, unknown_message, unknown_route};
use super::world::{Answer, Event, Exchange, Id, Intent, Post, Trigger, World, list};

const FIRST_RESPONSE: Duration = Duration::from_secs(3);
/// On a busy machine the stand-in can be this slow, and the bot is right to send its answer again.
const STALL: Duration = Duration::from_millis(1500);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const USER_INSTALL_FOLLOW_UPS: usize = 5;

const MESSAGE: u64 = 4;
pub const DEFERRED_MESSAGE: u64 = 5;
pub const DEFERRED_UPDATE: u64 = 6;
const UPDATE: u64 = 7;
const SUGGESTIONS: u64 = 8;
const MODAL: u64 = 9;

impl World {
    pub fn callback(&mut self, id: &str, call: &Call) -> Verdict<Value> {
        let id = call
            .exchange()
            .filter(|known| known.to_string() == id && self.exchanges.contains_key(known))
            .ok_or_else(|| Refusal::new(404, 10062, "Unknown interaction"))?;
        let exchange = &self.exchanges[&id];
        if exchange.response.is_some() {
            return Err(Refusal::new(400, 40060, "already acknowledged")
                .excused_if(exchange.may_repeat || exchange.sent.elapsed() > STALL));
        }
        let took = exchange.sent.elapsed();
        let skipped = self.skipped - exchange.skipped_before;
        if skipped > FIRST_RESPONSE || (self.faults.strict_deadline && took > FIRST_RESPONSE) {
            let excused = exchange.may_repeat || !skipped.is_zero();
            return Err(Refusal::new(404, 10062, "answered too late").excused_if(excused));
        }

        let kind = call.body["type"].as_u64().unwrap_or(0);
        let (original, answer) = self.first_response(id, kind, call)?;
        let exchange = self.exchange(id);
        exchange.response = Some((kind, took));
        exchange.original = original;
        exchange.answer = answer;
        let message = original.filter(|_| call.wants_response).map(|post| self.message_json(post));
        Ok(message.map_or(Value::Null, |message| json!({"resource": {"type": kind, "message": message}})))
    }

    /// Returns the message that `@original` now names, and the answer unless it is deferred.
    fn first_response(&mut self, id: Id, kind: u64, call: &Call) -> Verdict<(Option<Id>, Option<Answer>)> {
        let Intent { trigger, user, room, source, .. } = self.exchanges[&id].intent;
        let data = &call.body["data"];
        let misfit = || Refusal::invalid(format!("response type {kind} cannot answer a {trigger:?}"));
        match (kind, trigger, source) {
            (SUGGESTIONS, Trigger::Autocomplete, _) => {
                let choices = list(&data["choices"]);
                limits::choices(choices)?;
                self.record(id, Event::Suggestions(choices.to_vec()));
                Ok((None, Some(Answer::Suggestions(choices.to_vec()))))
            }
            (_, Trigger::Autocomplete, _) => Err(misfit()),
            (MESSAGE, ..) => {
                let post = self.create(id, room, only_for(user, data), data, call)?;
                Ok((Some(post), Some(Answer::Message(post))))
            }
            (DEFERRED_MESSAGE, ..) => {
                limits::require(
                    data["flags"].as_u64().unwrap_or(0) & !EPHEMERAL == 0,
                    "a deferral takes no other flag",
                )?;
                let post = self.new_id();
                let (only_for, interaction) = (only_for(user, data), Some(id));
                self.check_parent(id, only_for);
                let placeholder = Post { room, only_for, interaction, loading: true, ..Post::default() };
                self.posts.insert(post, placeholder);
                Ok((Some(post), None))
            }
            (DEFERRED_UPDATE, _, Some(post)) => Ok((Some(post), None)),
            (UPDATE, _, Some(post)) => {
                self.edit(id, post, data, call)?;
                Ok((Some(post), (!is_blank(data)).then_some(Answer::Message(post))))
            }
            (MODAL, Trigger::Command | Trigger::Component, _) => {
                self.check_form(data)?;
                self.record(id, Event::Modal(data.clone()));
                Ok((None, Some(Answer::Modal(data.clone()))))
            }
            _ => Err(misfit()),
        }
    }

    pub fn webhook(&mut self, path: &[&str], call: &Call) -> Verdict<Value> {
        let id = self.live_token(call)?;
        let exchange = &self.exchanges[&id];
        let post = match (call.method.as_str(), path) {
            ("POST", []) => return self.follow_up(id, call),
            (_, ["messages", "@original"]) => exchange.original,
            (_, ["messages", post]) => post.parse().ok().filter(|post| {
                exchange.original == Some(*post)
                    || exchange.follow_ups.contains(post)
                    || matches!(exchange.answer, Some(Answer::Message(answer)) if answer == *post)
            }),
            _ => return Err(unknown_route()),
        };
        let post = post.ok_or_else(unknown_message)?;
        let message = self.on_message(id, post, call)?;
        // Reading answers nothing, nor does deleting a placeholder: a follow-up is still due.
        if call.method != "GET" && !is_blank(&call.body) && !self.posts[&post].loading {
            self.exchange(id).answer.get_or_insert(Answer::Message(post));
        }
        Ok(message)
    }

    /// Discord shows an interaction's messages as replies to the one that was pressed.
    pub fn check_parent(&mut self, id: Id, only_for: Option<Id>) {
        let Exchange { intent, may_post, .. } = &self.exchanges[&id];
        if *may_post && only_for.is_none() && intent.source.is_some_and(|post| self.posts[&post].only_for.is_some()) {
            self.violations.push(format!("orphan reply: a public answer to a private message's {}", intent.data));
        }
    }

    fn live_token(&self, call: &Call) -> Verdict<Id> {
        let invalid = || Refusal::new(401, 50027, "Invalid Webhook Token");
        let (&id, exchange) = call.exchange().and_then(|id| self.exchanges.get_key_value(&id)).ok_or_else(invalid)?;
        if exchange.sent.elapsed() + self.skipped - exchange.skipped_before > TOKEN_LIFE {
            // The bot's own clock does not see the time that a test skips.
            return Err(invalid().excused_if(call.method == "DELETE" && exchange.sent.elapsed() < TOKEN_LIFE));
        }
        if exchange.response.is_none() {
            // Reading is how the bot learns whether one has arrived.
            let excused = exchange.may_repeat || call.method == "GET";
            return Err(Refusal::new(404, 10015, "no first response yet").excused_if(excused));
        }
        Ok(id)
    }

    fn follow_up(&mut self, id: Id, call: &Call) -> Verdict<Value> {
        let exchange = &self.exchanges[&id];
        let Intent { user, room, .. } = exchange.intent;
        if !self.has_bot(room) && exchange.follow_ups.len() >= USER_INSTALL_FOLLOW_UPS {
            return Err(Refusal::new(400, 40094, "too many follow-ups"));
        }
        let placeholder = exchange.original.filter(|post| self.posts[post].loading && !self.posts[post].deleted);
        let post = match placeholder {
            // The deferral has fixed who sees it, whatever this request's flag says.
            Some(post) => self.edit(id, post, &call.body, call).map(|()| post)?,
            None => self.create(id, room, only_for(user, &call.body), &call.body, call)?,
        };
        self.exchange(id).add(post);
        Ok(self.message_json(post))
    }
}

fn only_for(user: Id, data: &Value) -> Option<Id> {
    (data["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0).then_some(user)
}
