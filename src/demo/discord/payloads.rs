//! The world as Discord's JSON.

use serde_json::{Value, json};

use super::limits::FILE_BYTES;
use super::world::{APPLICATION, File, Id, Intent, RoomKind, World, id_of};

pub const EPHEMERAL: u64 = 1 << 6;
pub const V2: u64 = 1 << 15;
const LOADING: u64 = 1 << 7;
const LONG_AGO: &str = "2024-01-01T00:00:00Z";
const GUILD_OWNER: &str = "900000000000000002";

/// View, write, embed, attach, read history, use commands, write in threads, use external apps.
pub const EVERYDAY_PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 16 | 1 << 31 | 1 << 38 | 1 << 50;
pub const PRIVATE_THREADS: u64 = 1 << 36;

pub const MANAGE_CHANNELS: u64 = 1 << 4;
pub const MANAGE_SERVER: u64 = 1 << 5;

/// View, write, attach, write in threads.
pub const TO_POST: u64 = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 38;

pub fn bot_user() -> Value {
    json!({"id": APPLICATION.to_string(), "username": "yaht6", "discriminator": "0", "bot": true})
}

pub fn application(user_install: bool) -> Value {
    json!({
        "id": APPLICATION.to_string(), "name": "yaht6", "description": "", "verify_key": "",
        "bot_public": true, "bot_require_code_grant": false, "flags": 0,
        "integration_types_config": if user_install { json!({"0": {}, "1": {}}) } else { json!({"0": {}}) },
    })
}

/// A registered command as Discord lists it, which is not quite as it was sent.
pub fn command(sent: &Value, with_translations: bool) -> Value {
    fn tidy(value: &mut Value, with_translations: bool) {
        match value {
            Value::Object(fields) => {
                fields.retain(|name, _| with_translations || !name.ends_with("_localizations"));
                fields.retain(|_, field| *field != false && *field != json!([]));
                fields.values_mut().for_each(|field| tidy(field, with_translations));
                if fields.is_empty() {
                    *value = Value::Null;
                }
            }
            Value::Array(items) => items.iter_mut().for_each(|item| tidy(item, with_translations)),
            Value::Number(number) => {
                if let Some(whole) = number.as_f64().filter(|number| number.fract() == 0.0) {
                    *value = json!(whole as i64);
                }
            }
            _ => {}
        }
    }
    let mut listed = sent.clone();
    tidy(&mut listed, with_translations);
    (listed["dm_permission"], listed["nsfw"]) = (json!(true), json!(false));
    listed["default_member_permissions"] = sent["default_member_permissions"].clone();
    listed
}

pub fn emoji(id: Id, name: &str) -> Value {
    json!({"id": id.to_string(), "name": name})
}

impl World {
    pub fn user_json(&self, id: Id) -> Value {
        let name = &self.people[&id].name;
        json!({"id": id.to_string(), "username": name, "global_name": name, "discriminator": "0"})
    }

    /// Without its `user`, as in resolved options.
    fn partial_member_json(&self, id: Id) -> Value {
        json!({
            "roles": [], "joined_at": LONG_AGO, "deaf": false, "mute": false, "flags": 0,
            "permissions": self.people[&id].permissions.to_string(),
        })
    }

    pub fn member_json(&self, id: Id) -> Value {
        let mut member = self.partial_member_json(id);
        member["user"] = self.user_json(id);
        member
    }

    pub fn channel_json(&self, id: Id) -> Value {
        let room = &self.rooms[&id];
        let mut channel = json!({"id": id.to_string(), "type": room.kind as u8});
        if let Some(guild) = room.guild {
            channel["name"] = json!(room.name);
            channel["guild_id"] = json!(guild.to_string());
            channel["parent_id"] = json!(room.parent.map(|parent| parent.to_string()));
        } else {
            channel["recipients"] = room.members.iter().flatten().map(|&user| self.user_json(user)).collect();
        }
        if room.kind.is_thread() {
            channel["thread_metadata"] = json!({"archived": false, "locked": false, "auto_archive_duration": 1440});
        }
        channel
    }

    pub fn guild_json(&self, id: Id) -> Value {
        let rooms = |threads: bool| -> Value {
            self.rooms
                .iter()
                .filter(|(_, room)| room.guild == Some(id) && room.kind.is_thread() == threads)
                .map(|(&room, _)| self.channel_json(room))
                .collect()
        };
        json!({
            "id": id.to_string(), "name": self.guilds[&id].name, "owner_id": GUILD_OWNER,
            "channels": rooms(false), "threads": rooms(true), "member_count": self.people.len(),
            "joined_at": LONG_AGO, "preferred_locale": "en-US", "large": false,
            "premium_progress_bar_enabled": false, "premium_tier": 0, "mfa_level": 0,
            "nsfw_level": 0, "verification_level": 0, "explicit_content_filter": 0,
            "default_message_notifications": 0, "system_channel_flags": 0,
            "roles": [], "members": [], "presences": [], "voice_states": [], "features": [],
            "emojis": [], "stickers": [], "stage_instances": [], "guild_scheduled_events": [],
        })
    }

    fn file_json(&self, file: &File) -> Value {
        let url = format!("http://{}/attachments/{}", self.address, file.id);
        json!({
            "id": file.id.to_string(), "filename": file.name, "size": file.bytes.len(),
            "url": url, "proxy_url": url,
        })
    }

    pub fn message_json(&self, id: Id) -> Value {
        let post = &self.posts[&id];
        let flags = post.only_for.map_or(0, |_| EPHEMERAL) | if post.loading { LOADING } else { 0 };
        let flags = flags | if post.body.is_v2 { V2 } else { 0 };
        let files: Value = post.body.files.iter().map(|file| self.file_json(file)).collect();
        let mut message = json!({
            "id": id.to_string(), "channel_id": post.room.to_string(), "author": bot_user(),
            "content": post.body.content, "embeds": post.body.embeds, "components": post.body.rows,
            "attachments": files, "flags": flags, "type": 0, "timestamp": LONG_AGO, "tts": false,
            "pinned": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
        });
        if let Some(interaction) = post.interaction {
            let user = self.user_json(self.exchanges[&interaction].intent.user);
            message["interaction_metadata"] = json!({
                "id": interaction.to_string(), "type": 2, "user": user, "authorizing_integration_owners": {},
            });
        }
        message
    }

    /// The `resolved` object, for those of `values` that name a user, a channel or a file.
    pub fn resolved_json<'a>(&self, room: Id, values: impl Iterator<Item = &'a Value>) -> Value {
        let mut resolved = json!({});
        for id in values.filter_map(id_of) {
            let key = id.to_string();
            if self.people.contains_key(&id) {
                resolved["users"][&key] = self.user_json(id);
                if self.rooms[&room].guild.is_some() {
                    resolved["members"][&key] = self.partial_member_json(id);
                }
            } else if self.rooms.contains_key(&id) {
                resolved["channels"][&key] = self.channel_json(id);
            } else if let Some(file) = self.files.get(&id) {
                resolved["attachments"][&key] = self.file_json(file);
            }
        }
        resolved
    }

    /// 0 in a guild, 1 in a DM with the bot, 2 in any other private channel.
    pub fn context(&self, room: Id) -> u8 {
        match self.rooms[&room].kind {
            RoomKind::Dm => 1,
            RoomKind::GroupDm => 2,
            _ => 0,
        }
    }

    pub fn interaction_json(&self, id: Id, intent: &Intent) -> Value {
        let guild = self.rooms[&intent.room].guild;
        let owners = if self.has_bot(intent.room) {
            json!({"0": guild.unwrap_or(0).to_string()})
        } else {
            json!({"1": intent.user.to_string()})
        };
        let mut event = json!({
            "id": id.to_string(), "token": format!("token-{id}"), "version": 1,
            "application_id": APPLICATION.to_string(), "type": intent.trigger as u8,
            "data": intent.data, "locale": self.people[&intent.user].locale,
            "channel_id": intent.room.to_string(), "channel": self.channel_json(intent.room),
            "context": self.context(intent.room), "authorizing_integration_owners": owners,
            "app_permissions": self.bot_permissions().to_string(), "entitlements": [],
            "attachment_size_limit": FILE_BYTES,
        });
        if let Some(guild) = guild {
            event["guild_id"] = json!(guild.to_string());
            event["guild_locale"] = json!("en-US");
            event["member"] = self.member_json(intent.user);
        } else {
            event["user"] = self.user_json(intent.user);
        }
        if let Some(source) = intent.source {
            event["message"] = self.message_json(source);
        }
        event
    }
}
