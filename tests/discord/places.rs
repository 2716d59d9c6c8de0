//! Guilds, channels, threads and DMs.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::world::{Community, Id, Room, RoomKind};
use super::{Discord, User};

/// The time part of the first guild's id. It divides by any small number of shards.
const FIRST_GUILD: u64 = 840 * 250_000_000;

#[derive(Clone)]
pub struct Guild {
    discord: Discord,
    pub id: Id,
}

#[derive(Clone)]
pub struct Channel {
    discord: Discord,
    pub id: Id,
}

impl Discord {
    /// The guild that every test starts with.
    pub fn home(&self) -> Guild {
        Guild { discord: self.clone(), id: FIRST_GUILD << 22 }
    }

    /// Where users act unless told otherwise.
    pub fn general(&self) -> Channel {
        self.home().general()
    }

    /// Another guild that has the bot.
    pub fn guild(&self, name: &str) -> Guild {
        let guild = self.guild_without_bot(name);
        guild.invite_bot();
        guild
    }

    /// A guild where the app is reached only through its users' own installs.
    pub fn guild_without_bot(&self, name: &str) -> Guild {
        let id = (FIRST_GUILD + self.world().guilds.len() as u64) << 22;
        let guild = Guild { discord: self.clone(), id };
        let general = guild.channel("general").id;
        self.world().guilds.insert(id, Community { name: name.to_owned(), general, has_bot: false });
        guild
    }

    /// A new channel in the home guild.
    pub fn channel(&self, name: &str) -> Channel {
        self.home().channel(name)
    }

    pub fn thread(&self, parent: &Channel) -> Channel {
        self.open_thread(parent, RoomKind::Thread)
    }

    pub fn private_thread(&self, parent: &Channel, users: &[&User]) -> Channel {
        self.open_thread(parent, RoomKind::PrivateThread).only_for(users)
    }

    /// A private thread as it starts, before anyone has mentioned the bot there: its token has no access.
    pub fn shut_thread(&self, parent: &Channel, users: &[&User]) -> Channel {
        let thread = self.private_thread(parent, users);
        self.world().shut_threads.insert(thread.id);
        thread
    }

    /// Those that the bot has opened and that still exist, oldest first.
    pub fn asides(&self) -> Vec<Channel> {
        self.settle();
        let world = self.world();
        let is_aside = |room: &Room| room.kind == RoomKind::PrivateThread && !room.name.ends_with("-thread");
        let asides = world.rooms.iter().filter(|(id, room)| is_aside(room) && !world.deleted_threads.contains(id));
        asides.map(|(&id, _)| Channel { discord: self.clone(), id }).collect()
    }

    pub fn deny_private_threads(&self) {
        self.world().faults.no_private_threads = true;
    }

    pub fn mention_bot(&self, thread: &Channel) {
        self.catch_up();
        self.world().shut_threads.remove(&thread.id);
    }

    fn open_thread(&self, parent: &Channel, kind: RoomKind) -> Channel {
        let world = self.world();
        let Room { name, guild, .. } = &world.rooms[&parent.id];
        let room = Room { name: format!("{name}-thread"), kind, guild: *guild, parent: Some(parent.id), members: None };
        drop(world);
        self.open(room)
    }

    /// A forum in the home guild, whose posts are its threads.
    pub fn forum(&self, name: &str) -> Channel {
        self.home().open(name, RoomKind::Forum)
    }

    /// A post in a new forum.
    pub fn forum_post(&self) -> Channel {
        self.thread(&self.forum("forum"))
    }

    /// The user's one DM with the bot.
    pub fn dm(&self, user: &User) -> Channel {
        let is_theirs = |room: &Room| room.kind == RoomKind::Dm && room.members == Some(vec![user.id]);
        let known = self.world().rooms.iter().find_map(|(&id, room)| is_theirs(room).then_some(id));
        match known {
            Some(id) => Channel { discord: self.clone(), id },
            None => self.open_private("a DM", RoomKind::Dm, &[user]),
        }
    }

    pub fn group_dm(&self, users: &[&User]) -> Channel {
        self.open_private("a group DM", RoomKind::GroupDm, users)
    }

    /// See [`Guild::remove_bot`].
    pub fn remove_bot(&self, outage: bool) {
        self.home().remove_bot(outage);
    }

    pub fn invite_bot(&self) {
        self.home().invite_bot();
    }

    fn open_private(&self, name: &str, kind: RoomKind, users: &[&User]) -> Channel {
        self.open(Room { name: name.to_owned(), kind, guild: None, parent: None, members: None }).only_for(users)
    }

    fn open(&self, room: Room) -> Channel {
        let mut world = self.world();
        let id = world.new_id();
        world.rooms.insert(id, room);
        Channel { discord: self.clone(), id }
    }
}

impl Guild {
    pub fn general(&self) -> Channel {
        Channel { discord: self.discord.clone(), id: self.discord.world().guilds[&self.id].general }
    }

    pub fn channel(&self, name: &str) -> Channel {
        self.open(name, RoomKind::Text)
    }

    pub fn shard(&self) -> u64 {
        self.discord.world().gateway.shard_of(Some(self.id))
    }

    /// Sends GUILD_DELETE, for a kick or an outage, if the bot has the guilds intent.
    pub fn remove_bot(&self, outage: bool) {
        let mut event = json!({"id": self.id.to_string()});
        if outage {
            event["unavailable"] = json!(true);
        }
        self.set_bot(outage);
        self.discord.world().gateway.dispatch(Some(self.id), "GUILD_DELETE", &event);
    }

    /// Sends GUILD_CREATE, if the bot has the guilds intent.
    pub fn invite_bot(&self) {
        self.set_bot(true);
        self.discord.world().announce(self.id);
    }

    fn set_bot(&self, present: bool) {
        self.discord.catch_up();
        let mut world = self.discord.world();
        world.guilds.entry(self.id).and_modify(|guild| guild.has_bot = present);
        world.settled = false;
    }

    fn open(&self, name: &str, kind: RoomKind) -> Channel {
        self.discord.open(Room { name: name.to_owned(), kind, guild: Some(self.id), parent: None, members: None })
    }
}

impl Channel {
    pub fn admits(&self, user: &User) -> bool {
        self.discord.world().can_enter(user.id, self.id)
    }

    pub fn archive(&self) {
        self.discord.world().archived_threads.insert(self.id);
    }

    pub fn delete(&self) {
        self.discord.world().deleted_threads.insert(self.id);
    }

    /// Hides the channel from everyone else.
    pub fn only_for(self, users: &[&User]) -> Self {
        let members = users.iter().map(|user| user.id).collect();
        self.discord.world().rooms.entry(self.id).and_modify(|room| room.members = Some(members));
        self
    }
}

impl Serialize for Channel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.id)
    }
}
