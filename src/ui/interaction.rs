//! An interaction as Discord sends it. Only what the bot uses is read, so that a new or odd field
//! elsewhere, such as in a profile, cannot lose a click.

use std::{
    collections::HashMap,
    time::{Duration, SystemTime},
};

use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, value::RawValue};
use serenity::all::{ChannelType, InteractionContext, InteractionId, InteractionType, MessageFlags, Permissions};

use super::Access;
use crate::{
    store::{ChannelId, GuildId, MessageId},
    table::{Actor, Answers, Place, Player, UserId},
    text::Language,
};

/// Discord waits this long for the first response.
pub(super) const DEADLINE: Duration = Duration::from_secs(3);

/// The least that it takes to answer.
#[derive(Deserialize)]
pub struct Envelope {
    pub id: InteractionId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    #[serde(default)]
    pub locale: String,
}

impl Envelope {
    /// Whether Discord has already told its author that the bot did not respond, so that they will type it
    /// again. A click is different: pressed again, it still acts once.
    pub fn is_overdue_command(&self) -> bool {
        const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;
        let sent = SystemTime::UNIX_EPOCH + Duration::from_millis((self.id.get() >> 22) + DISCORD_EPOCH_MS);
        self.kind == InteractionType::Command && sent.elapsed().is_ok_and(|age| age > DEADLINE)
    }
}

#[derive(Deserialize)]
pub struct Interaction {
    pub guild_id: Option<GuildId>,
    pub data: Data,
    channel: Channel,
    /// In a server; elsewhere there is `user`.
    member: Option<Member>,
    user: Option<User>,
    pub(super) message: Option<Message>,
    app_permissions: Option<Permissions>,
    context: Option<InteractionContext>,
    /// `"0"` is the server, where it has invited the bot.
    #[serde(default)]
    authorizing_integration_owners: HashMap<String, IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Data {
    /// A command's name, or the id of a control or a form.
    #[serde(alias = "custom_id")]
    pub name: String,
    values: Vec<String>,
    component_type: u8,
    components: Vec<Label>,
    resolved: Resolved,
}

/// The people that were picked and the files that were given, by id.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Resolved {
    users: HashMap<UserId, User>,
    members: HashMap<UserId, Nickname>,
    attachments: HashMap<String, Value>,
}

#[derive(Deserialize)]
struct Nickname {
    nick: Option<String>,
}

#[derive(Deserialize)]
struct Label {
    component: Option<Field>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Field {
    custom_id: String,
    /// A text, or whether a box is ticked.
    value: Value,
    values: Vec<String>,
}

#[derive(Deserialize)]
struct Channel {
    id: ChannelId,
    #[serde(rename = "type")]
    kind: ChannelType,
    parent_id: Option<ChannelId>,
}

#[derive(Deserialize)]
struct Member {
    user: User,
    nick: Option<String>,
    permissions: Option<Permissions>,
}

#[derive(Deserialize)]
struct User {
    id: UserId,
    username: String,
    global_name: Option<String>,
    #[serde(default)]
    bot: bool,
}

impl User {
    fn as_player(&self, nick: Option<&String>) -> Player {
        Player { id: self.id, name: nick.or(self.global_name.as_ref()).unwrap_or(&self.username).clone() }
    }
}

#[derive(Deserialize)]
pub(super) struct Message {
    pub id: MessageId,
    flags: Option<MessageFlags>,
    /// Unread: only the names of its files are looked for.
    pub components: Option<Box<RawValue>>,
}

impl Message {
    pub fn is_private(&self) -> bool {
        self.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
    }
}

impl Interaction {
    /// None if it names nobody.
    pub(super) fn actor(&self, language: Language) -> Option<Actor> {
        let member = self.member.as_ref();
        let user = member.map(|member| &member.user).or(self.user.as_ref())?;
        let rights = member.and_then(|member| member.permissions).unwrap_or_default();
        // An ordinary channel's parent is its category.
        let channel = self.channel.parent_id.filter(|_| self.is_in_thread()).unwrap_or(self.channel.id);
        let is_group = self.channel.kind == ChannelType::GroupDm;
        let guild = self.guild_id.or(is_group.then_some(GuildId(channel.0)));
        Some(Actor {
            player: user.as_player(member.and_then(|member| member.nick.as_ref())),
            language,
            place: guild.map_or(Place::Direct, |guild| Place::Server { guild, channel }),
            private_thread: (self.channel.kind == ChannelType::PrivateThread).then_some(self.channel.id),
            is_in_group_dm: is_group,
            manages_server: is_group || rights.intersects(Permissions::ADMINISTRATOR | Permissions::MANAGE_GUILD),
            manages_channels: rights.intersects(Permissions::ADMINISTRATOR | Permissions::MANAGE_CHANNELS),
        })
    }

    /// The channel or thread itself.
    pub(super) fn channel(&self) -> ChannelId {
        self.channel.id
    }

    /// What the bot may do here with its own token, which is nothing where a user brought it along.
    /// In a thread, the right to write there stands as `SEND_MESSAGES`.
    pub(super) fn bot_rights(&self) -> Permissions {
        let mut rights = self.granted().unwrap_or_default();
        if self.is_in_thread() {
            rights.set(Permissions::SEND_MESSAGES, rights.send_messages_in_threads());
        }
        rights
    }

    pub(super) fn access(&self) -> Access {
        self.granted().map_or(Access::Guest, |rights| Access::of_member(rights, self.is_in_thread()))
    }

    /// None where the bot is not a member.
    fn granted(&self) -> Option<Permissions> {
        match self.context {
            Some(InteractionContext::BotDm) => Some(Permissions::all()),
            _ => {
                self.authorizing_integration_owners.contains_key("0").then(|| self.app_permissions.unwrap_or_default())
            }
        }
    }

    pub(super) fn is_from_menu(&self) -> bool {
        const BUTTON: u8 = 2;
        self.data.component_type > BUTTON
    }

    pub(super) fn picks(&self) -> Vec<String> {
        self.data.values.clone()
    }

    /// None unless it is a form. A file stands as its description in JSON.
    pub(super) fn answers(&self) -> Option<Answers> {
        let resolved =
            |value: &String| self.data.resolved.attachments.get(value).map_or(value.clone(), Value::to_string);
        let answer = |Field { custom_id, value, values }: &Field| match value {
            Value::Null => (custom_id.clone(), values.iter().map(resolved).collect()),
            _ => (custom_id.clone(), vec![value.as_str().map_or_else(|| value.to_string(), str::to_owned)]),
        };
        let fields = self.data.components.iter().filter_map(|label| label.component.as_ref());
        Some(fields.map(answer).collect::<Answers>()).filter(|answers| !answers.is_empty())
    }

    /// The member picked in a menu of them, unless it is a bot.
    pub(super) fn picked_player(&self) -> Option<Player> {
        let Resolved { users, members, .. } = &self.data.resolved;
        let user = users.values().next().filter(|user| !user.bot)?;
        Some(user.as_player(members.get(&user.id).and_then(|member| member.nick.as_ref())))
    }

    fn is_in_thread(&self) -> bool {
        matches!(self.channel.kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
    }
}
