//! The conversation as a play, free of ids and of anything that depends on timing.

use std::collections::BTreeMap;

use serde_json::Value;

use super::forms::{CHECKBOX, FILE, SELECT};
use super::limits::media;
use super::options::plain;
use super::world::{Body, Event, Exchange, Id, World, list, string};
use super::{Discord, User};

impl Discord {
    #[track_caller]
    pub fn transcript(&self) -> String {
        self.settle();
        let world = self.world();
        let mut play = Play { world: &world, numbered: Vec::new() };
        let mut scenes: BTreeMap<Id, String> =
            world.notes.iter().map(|(&id, note)| (id, format!("({note})"))).collect();
        scenes.extend(world.exchanges.iter().filter_map(|(&id, exchange)| Some((id, play.scene(exchange)?))));
        world.readable(&scenes.into_values().collect::<Vec<_>>().join("\n\n"))
    }

    /// The same, with each menu's options sorted. A GM's lists put first what was used last, to the second, so their
    /// order depends on how fast a test plays.
    pub fn transcript_with_sorted_menus(&self) -> String {
        let sort = |line: &str| {
            let (hint, options) = line.strip_prefix("  <")?.strip_suffix('>')?.split_once(": ")?;
            let mut options: Vec<_> = options.split(" | ").collect();
            options.sort();
            Some(format!("  <{hint}: {}>", options.join(" | ")))
        };
        self.transcript().lines().map(|line| sort(line).unwrap_or_else(|| line.into())).collect::<Vec<_>>().join("\n")
    }

    /// The transcript since the last scene, for an evening that is too long to read at once.
    #[track_caller]
    pub fn scene(&self) -> String {
        let scene = self.transcript_with_sorted_menus();
        self.clear_transcript();
        scene
    }

    /// Starts the transcript afresh, once a test's set-up is done.
    pub fn clear_transcript(&self) {
        self.catch_up();
        let mut world = self.world();
        world.notes.clear();
        for exchange in world.exchanges.values_mut() {
            exchange.intent.caption = None;
        }
    }

    /// All that ever reached this user's client: every version of every text, label, custom id,
    /// option, suggestion, modal and text file.
    #[track_caller]
    pub fn seen_by(&self, user: &User) -> String {
        self.settle();
        let world = self.world();
        let mut seen = Vec::new();
        for exchange in world.exchanges.values() {
            let theirs = exchange.intent.user == user.id;
            for event in &exchange.events {
                match event {
                    Event::Posted(id, body) | Event::Edited(id, body) if world.can_see(user.id, *id) => {
                        seen.push(body.content.clone());
                        body.embeds.iter().chain(&body.rows).for_each(|part| strings(part, &mut seen));
                        for file in &body.files {
                            seen.push(file.name.clone());
                            seen.extend(String::from_utf8(file.bytes.to_vec()));
                        }
                    }
                    Event::Modal(modal) if theirs => strings(modal, &mut seen),
                    Event::Suggestions(choices) if theirs => {
                        seen.extend(
                            choices.iter().flat_map(|choice| [plain(&choice["name"]), plain(&choice["value"])]),
                        );
                    }
                    _ => {}
                }
            }
        }
        world.readable(&seen.join("\n"))
    }
}

/// Every string in a tree, but for the ids of emojis and menus, whose digits could pass for a secret figure.
fn strings(value: &Value, found: &mut Vec<String>) {
    match value {
        Value::String(text) if !text.starts_with("pick:") => found.push(unmarked(text).to_owned()),
        Value::Array(items) => items.iter().for_each(|item| strings(item, found)),
        Value::Object(fields) => {
            fields.iter().filter(|(key, _)| *key != "id").for_each(|(_, field)| strings(field, found))
        }
        _ => {}
    }
}

/// A control's id, without the letters that differ at each drawing.
pub fn unmarked(id: &str) -> &str {
    let is_mark = |mark: &str| mark.bytes().all(|letter| letter.is_ascii_lowercase() || letter == b'!');
    id.rsplit_once('~').filter(|(_, mark)| is_mark(mark)).map_or(id, |(address, _)| address)
}

struct Play<'a> {
    world: &'a World,
    /// Messages, in order of appearance.
    numbered: Vec<Id>,
}

impl Play<'_> {
    fn scene(&mut self, exchange: &Exchange) -> Option<String> {
        let intent = &exchange.intent;
        let caption = intent.caption.as_ref()?;
        let place = match intent.source {
            Some(post) => format!(" on message {}", self.number(post)),
            None => self.place(intent.room),
        };
        let mut lines = vec![format!("> {caption}{place}")];
        // How often a board was redrawn depends on timing.
        // A panel is deleted much later, with the token of the interaction that drew it.
        let is_told = |event: &&Event| !matches!(event, Event::Deleted(id) if self.world.posts[id].only_for.is_some());
        let events: Vec<_> = exchange.events.iter().filter(is_told).collect();
        for event in events.into_iter().take(if intent.is_play() { 1 } else { usize::MAX }) {
            let (heading, details) = self.event(event);
            lines.push(format!("Bot {heading}"));
            let details = details.iter().flat_map(|detail| detail.lines());
            lines.extend(details.map(|line| format!("  {line}").trim_end().to_owned()));
        }
        if exchange.answer.is_none() {
            lines.push("(no answer)".to_owned());
        }
        Some(lines.join("\n"))
    }

    fn event(&mut self, event: &Event) -> (String, Vec<String>) {
        match event {
            Event::Posted(id, body) => {
                let post = &self.world.posts[id];
                let audience = if post.only_for.is_some() { "private" } else { "public" };
                (format!("posts message {} ({audience}):", self.number(*id)), draw(body))
            }
            Event::Edited(id, body) => (format!("edits message {}:", self.number(*id)), draw(body)),
            Event::Deleted(id) => (format!("deletes message {}.", self.number(*id)), Vec::new()),
            Event::Modal(modal) => {
                let inputs = list(&modal["components"]).iter().map(draw_field);
                (format!("opens the form {}:", modal["title"]), inputs.collect())
            }
            Event::Suggestions(choices) => {
                ("suggests:".to_owned(), choices.iter().map(|choice| plain(&choice["name"])).collect())
            }
        }
    }

    fn number(&mut self, post: Id) -> usize {
        if !self.numbered.contains(&post) {
            self.numbered.push(post);
        }
        self.numbered.iter().take_while(|&&id| id != post).count() + 1
    }

    /// Says nothing of the home guild, nor of its `#general`.
    fn place(&self, id: Id) -> String {
        let room = &self.world.rooms[&id];
        let Some(guild) = room.guild else {
            return format!(" (in {})", room.name);
        };
        let community = &self.world.guilds[&guild];
        if self.world.guilds.keys().next() != Some(&guild) {
            format!(" (in #{} of {})", room.name, community.name)
        } else if id != community.general {
            format!(" (in #{})", room.name)
        } else {
            String::new()
        }
    }
}

fn draw(body: &Body) -> Vec<String> {
    let (text, quote) = body.content.split_once("\n>>> ").unwrap_or((&body.content, ""));
    let content = text.lines().map(String::from).chain(quote.lines().map(|line| format!("| {line}")));
    content.chain(body.rows.iter().flat_map(draw_block)).collect()
}

fn draw_block(part: &Value) -> Vec<String> {
    let children = list(&part["components"]);
    let inner = || children.iter().flat_map(draw_block);
    let names = || media(part).join(", ").replace("attachment://", "");
    match part["type"].as_u64() {
        Some(1) => vec![children.iter().map(draw_component).collect::<Vec<_>>().join(" ")],
        Some(9) if part["accessory"]["type"] == 11 => inner().chain(draw_block(&part["accessory"])).collect(),
        Some(11) => vec![format!("thumbnail: {}", names())],
        Some(9) => inner().chain([format!("→ {}", draw_component(&part["accessory"]))]).collect(),
        Some(12) => vec![format!("picture: {}", names())],
        Some(13) => vec![format!("file: {}", names())],
        Some(17) => inner().map(|line| format!("| {line}")).collect(),
        _ => string(&part["content"]).lines().map(String::from).collect(),
    }
}

/// A field, as the transcript shows it.
fn draw_field(field: &Value) -> String {
    let input = &field["component"];
    let option = |it: &Value| format!("{}{}", label(it), if it["default"] == true { " (selected)" } else { "" });
    let shown = match input["type"].as_u64() {
        Some(SELECT) => format!("<{}>", list(&input["options"]).iter().map(option).collect::<Vec<_>>().join(" | ")),
        Some(CHECKBOX) => if input["default"] == true { "☑" } else { "☐" }.to_owned(),
        Some(FILE) => "(a file)".to_owned(),
        _ => format!("[{}]", string(&input["value"])),
    };
    format!("{}: {shown}", label(field))
}

fn draw_component(component: &Value) -> String {
    let state = if component["disabled"] == true { " (disabled)" } else { "" };
    if component["type"] == 2 {
        return format!("[{}{state}]", label(component));
    }
    let options: Vec<_> = list(&component["options"])
        .iter()
        .map(|option| format!("{}{}", label(option), if option["default"] == true { " (selected)" } else { "" }))
        .collect();
    format!("<{}{state}: {}>", label(component), options.join(" | "))
}

/// What is written on a button, a select, an option or an input, emoji first.
pub fn label(component: &Value) -> String {
    let emoji = &component["emoji"];
    let icon =
        if emoji["id"].is_null() { string(&emoji["name"]).to_owned() } else { format!(":{}:", string(&emoji["name"])) };
    let text = component.get("label").unwrap_or(&component["placeholder"]);
    format!("{icon} {}", string(text)).trim().to_owned()
}

/// The world's ids and tags, as they read on screen.
pub trait OnScreen {
    /// Of a user, a channel or a file.
    fn name_of(&self, id: Id) -> Option<String>;
    /// Replaces Discord's `<…>` tags with what a reader sees.
    fn readable(&self, text: &str) -> String;
    fn show_tag(&self, tag: &str) -> Option<String>;
}

impl OnScreen for World {
    fn name_of(&self, id: Id) -> Option<String> {
        let user = self.people.get(&id).map(|person| format!("@{}", person.name));
        user.or_else(|| self.rooms.get(&id).map(|room| format!("#{}", room.name)))
            .or_else(|| self.files.get(&id).map(|file| file.name.clone()))
    }

    fn readable(&self, text: &str) -> String {
        let mut pieces = text.split('<');
        let mut shown = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once('>').and_then(|(tag, rest)| Some(self.show_tag(tag)? + rest)) {
                Some(replaced) => shown.push_str(&replaced),
                None => shown.extend(["<", piece]),
            }
        }
        shown
    }

    fn show_tag(&self, tag: &str) -> Option<String> {
        if let Some(id) = tag.strip_prefix(['@', '#']) {
            return self.name_of(id.trim_start_matches('!').parse().ok()?);
        }
        match tag.split(':').collect::<Vec<_>>()[..] {
            ["t", seconds, ..] if seconds.parse::<i64>().is_ok() => Some("<time>".to_owned()),
            // An emoji that was never uploaded stays raw, so that it stands out.
            ["" | "a", _, id] => Some(format!(":{}:", self.emojis.get(&id.parse().ok()?)?)),
            [command, _] if command.starts_with('/') => Some(command.to_owned()),
            _ => None,
        }
    }
}
