//! The REST routes, and what they do to messages. Those of interactions are in `webhooks`.

use std::time::Instant;

use serde_json::{Value, json};

use super::limits::{self, Refusal, Verdict, require};
use super::world::{APPLICATION, Body, Event, Id, Post, Request, Room, RoomKind, World, id_of, list, prose, string};
use super::{payloads, registration};

#[derive(Default)]
pub struct Call {
    pub method: String,
    pub path: String,
    pub wants_response: bool,
    pub wants_translations: bool,
    pub authorised: bool,
    pub body: Value,
    pub uploads: Vec<(String, Vec<u8>)>,
}

impl Call {
    pub fn route(&self) -> String {
        format!("{} {}", self.method, self.path)
    }

    /// The interaction whose token is in the path.
    pub fn exchange(&self) -> Option<Id> {
        self.path.split('/').find_map(|segment| segment.strip_prefix("token-")?.parse().ok())
    }

    /// The interaction that a post in a channel names in its nonce.
    fn posted_for(&self) -> Option<Id> {
        string(&self.body["nonce"]).split_once('-')?.0.parse().ok()
    }
}

impl World {
    /// Counts a call on arrival, and returns its place in the log.
    pub fn log(&mut self, call: &Call) -> Option<usize> {
        if call.authorised {
            self.last_paced = Some(Instant::now());
        }
        if let Some(exchange) = self.cause(call).and_then(|id| self.exchanges.get_mut(&id)) {
            exchange.rest_calls += 1;
        }
        (!self.under_load).then(|| {
            self.requests.push(Request { route: call.route(), body: call.body.clone(), status: None });
            self.requests.len() - 1
        })
    }

    /// A call that names no interaction is put down to the latest.
    fn cause(&self, call: &Call) -> Option<Id> {
        let latest = self.exchanges.keys().next_back().copied();
        (call.exchange().or(call.posted_for()).or(self.board_command(call)))
            .filter(|id| self.exchanges.contains_key(id))
            .or(latest.filter(|_| call.path.starts_with("/channels/")))
    }

    /// A board redraws itself in its own time, so that is put down to its `/play`.
    fn board_command(&self, call: &Call) -> Option<Id> {
        let post = self.posts.get(&call.path.rsplit_once("/messages/")?.1.parse().ok()?)?;
        post.interaction.filter(|id| self.exchanges[id].intent.is_play())
    }

    pub fn excuse_repeat(&mut self, call: &Call) {
        if let Some(exchange) = call.exchange().and_then(|id| self.exchanges.get_mut(&id)) {
            exchange.may_repeat = true;
        }
    }

    /// Once a post is refused, the bot may reply instead.
    pub fn excuse_reply(&mut self, call: &Call) {
        if let Some(exchange) = call.posted_for().and_then(|id| self.exchanges.get_mut(&id)) {
            exchange.may_post = false;
        }
    }

    /// `Null` stands for 204 No Content.
    pub fn answer(&mut self, call: &Call) -> Verdict<Value> {
        let verdict = self.route(call);
        self.judge(&call.route(), verdict)
    }

    pub fn judge(&mut self, route: &str, verdict: Verdict<Value>) -> Verdict<Value> {
        if let Err(refusal) = &verdict
            && refusal.violation
        {
            self.violations.push(format!("{route}: {} {}", refusal.code, refusal.reason));
        }
        verdict
    }

    fn route(&mut self, call: &Call) -> Verdict<Value> {
        let application = APPLICATION.to_string();
        let path: Vec<&str> = call.path.split('/').skip(1).collect();
        match (call.method.as_str(), path.as_slice()) {
            ("GET", ["gateway"]) => Ok(json!({"url": self.gateway_url()})),
            ("POST", ["interactions", id, _, "callback"]) => self.callback(id, call),
            (_, ["webhooks", app, _, rest @ ..]) if *app == application => self.webhook(rest, call),
            _ if !call.authorised => Err(Refusal::new(401, 0, "401: Unauthorized").excused()),
            ("GET", ["gateway", "bot"]) => Ok(json!({
                "url": self.gateway_url(), "shards": self.gateway.shards,
                "session_start_limit": {
                    "total": 1000, "remaining": self.gateway.logins.0.saturating_sub(self.gateway.identifies),
                    "reset_after": self.gateway.logins.1.as_millis(), "max_concurrency": 1,
                },
            })),
            ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => {
                let mut application = payloads::application(!self.faults.no_user_install);
                self.faults.portal.iter().for_each(|(field, value)| application[field] = value.clone());
                Ok(application)
            }
            ("GET", ["users", "@me"]) => Ok(payloads::bot_user()),
            ("GET", ["users", "@me", "guilds"]) => {
                let joined = self.guilds.iter().filter(|(_, guild)| guild.has_bot);
                Ok(joined.map(|(id, guild)| json!({"id": id.to_string(), "name": guild.name, "permissions": self.bot_permissions().to_string()})).collect())
            }
            (method, ["applications", app, what]) if *app == application => match (method, *what) {
                ("GET", "commands") => Ok(self
                    .commands
                    .iter()
                    .map(|command| payloads::command(command, call.wants_translations))
                    .collect()),
                ("PUT", "commands") => self.register(list(&call.body)),
                ("GET", "emojis") => {
                    let items: Value = self.emojis.iter().map(|(&id, name)| payloads::emoji(id, name)).collect();
                    Ok(json!({"items": items}))
                }
                ("POST", "emojis") => self.add_emoji(&call.body),
                _ => Err(unknown_route()),
            },
            (_, ["channels", room, rest @ ..]) => self.in_channel(room, rest, call),
            _ => Err(unknown_route()),
        }
    }

    fn register(&mut self, commands: &[Value]) -> Verdict<Value> {
        registration::commands(commands)?;
        let for_users = commands.iter().any(|command| list(&command["integration_types"]).contains(&json!(1)));
        require(!(for_users && self.faults.no_user_install), format_args!("the application has no user install"))?;
        self.commands.clear();
        for mut command in commands.iter().cloned() {
            command["id"] = json!(self.new_id().to_string());
            command["version"] = command["id"].clone();
            command["application_id"] = json!(APPLICATION.to_string());
            command["type"] = json!(command["type"].as_u64().unwrap_or(1));
            command["description"] = json!(string(&command["description"]));
            self.commands.push(command);
        }
        Ok(json!(self.commands))
    }

    fn add_emoji(&mut self, upload: &Value) -> Verdict<Value> {
        let picture = registration::emoji(upload)?;
        if self.faults.refuse_emojis || self.emojis.len() >= 2000 {
            return Err(Refusal::new(400, 30008, "Maximum number of emojis reached").excused());
        }
        let name = string(&upload["name"]);
        require(self.emojis.values().all(|taken| taken != name), format_args!("the emoji {name} exists"))?;
        let id = self.new_id();
        self.emojis.insert(id, name.to_owned());
        self.emoji_pictures.insert(id, picture);
        Ok(payloads::emoji(id, name))
    }

    fn in_channel(&mut self, room: &str, rest: &[&str], call: &Call) -> Verdict<Value> {
        let room = room.parse().ok().filter(|room| self.rooms.contains_key(room));
        // A database from elsewhere may remember a board there.
        let room = room.ok_or_else(|| {
            Refusal::new(404, 10003, "Unknown Channel").excused_if(call.method == "PATCH" || rest.is_empty())
        })?;
        if self.deleted_threads.contains(&room) {
            return Err(Refusal::new(404, 10003, "Unknown Channel").excused());
        }
        let changes_it = matches!(call.method.as_str(), "PUT" | "PATCH");
        if changes_it && self.archived_threads.contains(&room) {
            return Err(Refusal::new(400, 50083, "Thread is archived").excused_if(call.method == "PATCH"));
        }
        if !self.has_bot(room) || self.shut_threads.contains(&room) {
            return Err(Refusal::new(403, 50001, "Missing Access").excused());
        }
        let cause = self.cause(call).ok_or_else(|| Refusal::invalid("nobody has used the bot yet"))?;
        match (call.method.as_str(), rest) {
            ("GET", []) => Ok(self.channel_json(room)),
            ("GET", ["messages"]) => Ok(self.history(room).into_iter().map(|post| self.message_json(post)).collect()),
            ("POST", ["threads"]) => self.open_private_thread(room, &call.body),
            ("PUT", ["thread-members", user]) => self.add_to_thread(room, user),
            ("POST", ["messages"]) => {
                self.archived_threads.remove(&room);
                let is_twin =
                    |post: &Id| call.body["enforce_nonce"] == true && self.posts[post].nonce == call.body["nonce"];
                let post = match self.history(room).into_iter().find(is_twin) {
                    Some(twin) => twin,
                    None => self.post_in_channel(cause, room, call)?,
                };
                Ok(self.message_json(post))
            }
            (_, ["messages", post]) => {
                // A private message exists only for its interaction's token.
                let in_room =
                    |id: &Id| self.posts.get(id).is_some_and(|post| post.room == room && post.only_for.is_none());
                let post = post.parse().ok().filter(in_room).ok_or_else(unknown_message)?;
                self.on_message(cause, post, call)
            }
            _ => Err(unknown_route()),
        }
    }

    fn open_private_thread(&mut self, parent: Id, body: &Value) -> Verdict<Value> {
        require(body["type"] == RoomKind::PrivateThread as u8, "only private threads are simulated")?;
        limits::length("name", string(&body["name"]), 1..=100)?;
        if self.rooms[&parent].kind != RoomKind::Text {
            return Err(Refusal::new(400, 50024, "Cannot execute action on this channel type").excused());
        } else if self.bot_permissions() & payloads::PRIVATE_THREADS == 0 {
            return Err(Refusal::new(403, 50013, "Missing Permissions"));
        }
        let (id, name, guild) = (self.new_id(), string(&body["name"]).to_owned(), self.rooms[&parent].guild);
        let thread =
            Room { name, kind: RoomKind::PrivateThread, guild, parent: Some(parent), members: Some(Vec::new()) };
        self.rooms.insert(id, thread);
        Ok(self.channel_json(id))
    }

    fn add_to_thread(&mut self, thread: Id, user: &str) -> Verdict<Value> {
        require(self.rooms[&thread].kind.is_thread(), "this channel is no thread")?;
        let user = user.parse().ok().filter(|user| self.people.contains_key(user));
        let user = user.ok_or_else(|| Refusal::new(404, 10007, "Unknown Member").excused())?;
        let members = self.rooms.get_mut(&thread).and_then(|thread| thread.members.as_mut());
        if let Some(members) = members.filter(|members| !members.contains(&user)) {
            members.push(user);
        }
        Ok(Value::Null)
    }

    pub fn bot_permissions(&self) -> u64 {
        payloads::EVERYDAY_PERMISSIONS | if self.faults.no_private_threads { 0 } else { payloads::PRIVATE_THREADS }
    }

    fn post_in_channel(&mut self, cause: Id, room: Id, call: &Call) -> Verdict<Id> {
        limits::length("nonce", string(&call.body["nonce"]), 1..=25)?;
        let post = self.create(cause, room, None, &call.body, call)?;
        let exchange = self.exchange(cause);
        if exchange.response.is_some() {
            exchange.add(post);
        } else if !exchange.may_repeat {
            self.violations.push("a message was posted before its interaction was answered".to_owned());
        }
        Ok(post)
    }

    /// A channel's public messages, newest first.
    pub fn history(&self, room: Id) -> Vec<Id> {
        let is_there = |post: &Post| post.room == room && post.only_for.is_none() && !post.deleted;
        let mut posts: Vec<Id> = self.posts.iter().filter(|(_, post)| is_there(post)).map(|(&id, _)| id).collect();
        posts.sort_by_key(|&id| std::cmp::Reverse(id));
        posts
    }

    pub fn on_message(&mut self, cause: Id, post: Id, call: &Call) -> Verdict<Value> {
        self.still_there(post)?;
        match call.method.as_str() {
            "GET" => {}
            "PATCH" => self.edit(cause, post, &call.body, call)?,
            "DELETE" => {
                self.post(post).deleted = true;
                if !self.post(post).loading {
                    self.record(cause, Event::Deleted(post));
                }
                return Ok(Value::Null);
            }
            _ => return Err(unknown_route()),
        }
        Ok(self.message_json(post))
    }

    pub fn create(&mut self, cause: Id, room: Id, only_for: Option<Id>, data: &Value, call: &Call) -> Verdict<Id> {
        let body = self.revise(Body::default(), data, call)?;
        let pings = limits::pings(&prose(&body), &data["allowed_mentions"]);
        if only_for.is_none() && !pings.is_empty() && !limits::reads_in_a_notification(&body) {
            self.violations.push(format!("blank notification: {}", prose(&body)));
        }
        if let Some(exchange) = call.exchange() {
            self.check_parent(exchange, only_for);
        }
        let id = self.new_id();
        self.record(cause, Event::Posted(id, body.clone()));
        let (interaction, nonce) = (call.exchange(), data["nonce"].clone());
        self.posts.insert(id, Post { room, only_for, interaction, nonce, body, pings, ..Post::default() });
        Ok(id)
    }

    pub fn edit(&mut self, cause: Id, id: Id, data: &Value, call: &Call) -> Verdict {
        self.still_there(id)?;
        self.post(id).edits += 1;
        if self.exchanges[&cause].intent.source == Some(id) {
            self.exchange(cause).holds_a_menu = false;
        }
        if is_blank(data) {
            return Ok(());
        }
        let body = self.revise(self.posts[&id].body.clone(), data, call)?;
        let post = self.post(id);
        post.body = body.clone();
        // Filling a placeholder in reads as a plain answer, so that load cannot change a transcript.
        let event = if std::mem::take(&mut post.loading) { Event::Posted(id, body) } else { Event::Edited(id, body) };
        self.record(cause, event);
        Ok(())
    }

    fn still_there(&self, post: Id) -> Verdict {
        if self.posts[&post].deleted { Err(unknown_message().excused()) } else { Ok(()) }
    }

    /// The body as it would stand after the request: a field left out keeps its value.
    fn revise(&mut self, mut body: Body, data: &Value, call: &Call) -> Verdict<Body> {
        if let Some(flags) = data["flags"].as_u64() {
            require(!body.is_v2 || flags & payloads::V2 != 0, "the V2 flag cannot be removed")?;
            body.is_v2 = flags & payloads::V2 != 0;
        }
        require(!body.is_v2 || data["allowed_mentions"].is_object(), "a V2 message without allowed_mentions")?;
        if let Some(content) = data.get("content") {
            body.content = string(content).trim().to_owned();
            if data["allowed_mentions"].is_null() && !limits::pings(&body.content, &Value::Null).is_empty() {
                self.violations.push(format!("a mention without allowed_mentions: {content}"));
            }
        }
        if let Some(embeds) = data.get("embeds") {
            body.embeds = list(embeds).to_vec();
        }
        if let Some(rows) = data.get("components") {
            body.rows = list(rows).to_vec();
        }
        if let Some(kept) = data.get("attachments") {
            body.files.retain(|file| list(kept).iter().any(|each| id_of(&each["id"]) == Some(file.id)));
        }
        body.files.extend(call.uploads.iter().map(|(name, bytes)| self.host(name, bytes)));
        limits::message(&body, &self.emojis)?;
        Ok(body)
    }
}

/// An edit that changes nothing: it only resets the message's menus.
pub fn is_blank(edit: &Value) -> bool {
    edit.as_object().is_some_and(|fields| fields.is_empty())
}

pub fn unknown_route() -> Refusal {
    Refusal::new(404, 0, "the stand-in has no such route")
}

pub fn unknown_message() -> Refusal {
    Refusal::new(404, 10008, "Unknown Message")
}
