//! What one page is told of the world: all of it at first, then only what has changed.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::{
    deeds::PageId,
    discord::{
        registration::is_subcommand,
        world::{APPLICATION, File, Id, Post, Trigger, World, list, string},
    },
    markdown,
    seats::SEATS,
    venue::Sitting,
};

#[derive(Default)]
pub struct Feed {
    sitting: Option<Sitting>,
    rooms: Value,
    /// The edit of each message that the page has.
    messages: HashMap<Id, u32>,
}

impl Feed {
    /// `None` when the page is up to date.
    pub fn news(&mut self, world: &World, sitting: Option<Sitting>) -> Option<Value> {
        let mut news = json!({});
        if self.sitting != sitting {
            *self = Self { sitting, ..Self::default() };
            news["table"] = sitting.map_or(Value::Null, |sitting| table(world, sitting));
        }
        if sitting.is_some() {
            self.add_changes(world, &mut news);
        }
        (news != json!({})).then_some(news)
    }

    fn add_changes(&mut self, world: &World, news: &mut Value) {
        let rooms = rooms(world);
        if rooms != self.rooms {
            news["rooms"] = rooms.clone();
            self.rooms = rooms;
        }
        let standing = world.posts.iter().filter(|(_, post)| !post.deleted);
        let known = std::mem::replace(&mut self.messages, standing.map(|(&id, post)| (id, post.edits)).collect());
        let mut changed: Vec<Id> =
            self.messages.iter().filter(|&(id, edit)| known.get(id) != Some(edit)).map(|(&id, _)| id).collect();
        changed.sort_unstable();
        if !changed.is_empty() {
            news["messages"] = changed.into_iter().map(|id| message(world, id, &world.posts[&id])).collect();
        }
        let gone: Vec<PageId> = known.into_keys().filter(|id| !self.messages.contains_key(id)).map(PageId).collect();
        if !gone.is_empty() {
            news["gone"] = json!(gone);
        }
    }
}

fn table(world: &World, sitting: Sitting) -> Value {
    json!({
        "room": PageId(sitting.room), "language": sitting.language, "commands": world.commands,
        "seats": SEATS.map(|seat| json!({"id": PageId(seat.user), "name": seat.name, "gm": seat.is_gm()})),
        "bot": {"id": PageId(APPLICATION), "name": env!("CARGO_PKG_NAME")},
    })
}

/// Each channel and thread, with the seats that may enter it.
fn rooms(world: &World) -> Value {
    let rooms = world.rooms.iter().map(|(&id, room)| {
        let readers: Vec<PageId> =
            SEATS.iter().filter(|seat| world.can_enter(seat.user, id)).map(|seat| PageId(seat.user)).collect();
        json!({"id": PageId(id), "name": room.name, "thread": room.kind.is_thread(), "readers": readers})
    });
    rooms.collect()
}

fn message(world: &World, id: Id, post: &Post) -> Value {
    let body = &post.body;
    let mut components = json!(body.rows);
    prepare(&mut components, &body.files);
    // A V2 message shows only the files that its components name.
    let files: Vec<Value> = body.files.iter().filter(|_| !body.is_v2).map(file).collect();
    let cause = post.interaction.and_then(|id| world.exchanges.get(&id)).map(|exchange| &exchange.intent);
    let command = cause.filter(|intent| intent.trigger == Trigger::Command);
    json!({
        "id": PageId(id), "room": PageId(post.room), "only_for": post.only_for.map(PageId), "loading": post.loading,
        "pings": post.pings, "content": markdown::parse(&body.content), "components": components, "files": files,
        "command": command.map(|intent| json!({"user": PageId(intent.user), "path": path(&intent.data)})),
    })
}

/// Parses each text display, and replaces each `attachment://` address by its file.
fn prepare(part: &mut Value, files: &[File]) {
    if part["type"] == 10 {
        part["content"] = json!(markdown::parse(string(&part["content"])));
    } else if let Some(name) = string(&part["url"]).strip_prefix("attachment://") {
        *part = files.iter().find(|it| it.name == name).map_or(Value::Null, file);
    } else if let Value::Array(parts) = part {
        parts.iter_mut().for_each(|part| prepare(part, files));
    } else if let Value::Object(fields) = part {
        fields.values_mut().for_each(|part| prepare(part, files));
    }
}

fn file(file: &File) -> Value {
    json!({"id": PageId(file.id), "name": file.name, "size": file.bytes.len()})
}

/// Such as `gm curse`.
fn path(command: &Value) -> String {
    let words = std::iter::successors(Some(command), |it| list(&it["options"]).first().filter(|it| is_subcommand(it)));
    words.map(|it| string(&it["name"])).collect::<Vec<&str>>().join(" ")
}
