//! Everything that the stand-in remembers, behind the one lock that its users and its server share.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::SocketAddr;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use serde::{Serialize, Serializer};
use serde_json::Value;
use tokio::sync::watch;

use super::faults::Faults;
pub use super::json::{Id, components, id_of, list, string, walk};
use super::sessions::Gateway;

pub const APPLICATION: Id = 900_000_000_000_000_001;
pub const TOKEN: &str = "OTAwMDAwMDAwMDAwMDAwMDAx.stand-in.not-a-real-token";
const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;

pub struct Shared {
    world: Mutex<World>,
    /// For a thread that waits on the world.
    pub changed: Condvar,
    /// For a task that does.
    pub changes: watch::Sender<()>,
}

impl Shared {
    /// An empty world, served at this address.
    pub fn new(address: SocketAddr) -> Arc<Self> {
        let world = World { address: address.to_string(), ..World::default() };
        Arc::new(Self { world: Mutex::new(world), changed: Condvar::new(), changes: watch::Sender::new(()) })
    }

    pub fn lock(&self) -> MutexGuard<'_, World> {
        lock(&self.world)
    }

    /// Changes the world, and wakes whoever waits on it.
    pub fn update<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.lock());
        self.changed.notify_all();
        self.changes.send_replace(());
        result
    }

    /// Waits until `probe` finds what it looks for.
    pub async fn until<T>(&self, probe: impl Fn(&World) -> Option<T>) -> T {
        let mut changes = self.changes.subscribe();
        loop {
            if let Some(found) = probe(&self.lock()) {
                return found;
            }
            // It only fails once the sender is gone, and that is ours.
            let _ = changes.changed().await;
        }
    }
}

/// Ignores poisoning: a failed assertion must not keep the bot from being cleaned up.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
pub struct World {
    pub address: String,
    pub people: BTreeMap<Id, Person>,
    pub guilds: BTreeMap<Id, Community>,
    pub rooms: BTreeMap<Id, Room>,
    pub posts: HashMap<Id, Post>,
    pub files: HashMap<Id, File>,
    pub exchanges: BTreeMap<Id, Exchange>,
    pub commands: Vec<Value>,
    pub emojis: BTreeMap<Id, String>,
    pub emoji_pictures: HashMap<Id, Vec<u8>>,
    pub gateway: Gateway,
    pub faults: Faults,
    pub requests: Vec<Request>,
    pub violations: Vec<String>,
    /// Stage directions for the transcript, ordered among the exchanges by their id.
    pub notes: BTreeMap<Id, String>,
    /// Time added by `Discord::advance`.
    pub skipped: Duration,
    /// How many actions a test has sent and still holds, unanswered.
    pub pending: usize,
    /// Whether the bot was seen idle since the last action.
    pub settled: bool,
    /// Keeps no events and no log of requests.
    pub under_load: bool,
    /// When the last call came that counts towards the global limit.
    pub last_paced: Option<Instant>,
    /// The private threads in which nobody has mentioned the bot.
    pub shut_threads: BTreeSet<Id>,
    pub archived_threads: BTreeSet<Id>,
    pub deleted_threads: BTreeSet<Id>,
    /// The id of each form that has opened.
    pub opened_forms: BTreeSet<String>,
    last_id: Id,
}

impl World {
    /// A rising id that carries the time, as Discord's do.
    pub fn new_id(&mut self) -> Id {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let stamp = (now.as_millis() as u64).saturating_sub(DISCORD_EPOCH_MS) << 22;
        self.last_id = stamp.max(self.last_id + 1);
        self.last_id
    }

    pub fn host(&mut self, name: &str, bytes: &[u8]) -> File {
        let file = File { id: self.new_id(), name: name.to_owned(), bytes: bytes.into() };
        self.files.insert(file.id, file.clone());
        file
    }

    pub fn note(&mut self, text: &str) {
        let id = self.new_id();
        self.notes.insert(id, text.to_owned());
    }

    pub fn exchange(&mut self, id: Id) -> &mut Exchange {
        self.exchanges.get_mut(&id).expect("a known interaction")
    }

    pub fn post(&mut self, id: Id) -> &mut Post {
        self.posts.get_mut(&id).expect("a known message")
    }

    pub fn record(&mut self, exchange: Id, event: Event) {
        if !self.under_load {
            self.exchange(exchange).events.push(event);
        }
    }

    /// The rules broken so far, which are then forgotten.
    pub fn take_violations(&mut self) -> Vec<String> {
        for exchange in self.exchanges.values_mut().filter(|it| it.answer.is_some() && !it.may_repeat) {
            let is_there = exchange.intent.source.is_some_and(|post| !self.posts[&post].deleted);
            if std::mem::take(&mut exchange.holds_a_menu) && is_there {
                self.violations.push(format!("stuck menu: its message was not edited after {}", exchange.intent.data));
            }
        }
        std::mem::take(&mut self.violations)
    }

    /// False where the app is only installed on a user's account.
    pub fn has_bot(&self, room: Id) -> bool {
        let room = &self.rooms[&room];
        room.guild.map_or(room.kind == RoomKind::Dm, |guild| self.guilds[&guild].has_bot)
    }

    pub fn can_enter(&self, user: Id, room: Id) -> bool {
        let room = &self.rooms[&room];
        room.members.as_ref().is_none_or(|members| members.contains(&user))
            && room.parent.is_none_or(|parent| self.can_enter(user, parent))
    }

    pub fn can_see(&self, user: Id, post: Id) -> bool {
        let post = &self.posts[&post];
        self.can_enter(user, post.room) && post.only_for.is_none_or(|reader| reader == user)
    }
}

pub struct Person {
    pub name: String,
    pub locale: String,
    pub permissions: u64,
}

/// A server.
pub struct Community {
    pub name: String,
    pub general: Id,
    pub has_bot: bool,
}

/// A channel, a thread or a DM.
pub struct Room {
    pub name: String,
    pub kind: RoomKind,
    pub guild: Option<Id>,
    pub parent: Option<Id>,
    /// `None` lets everyone in.
    pub members: Option<Vec<Id>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum RoomKind {
    Text = 0,
    Dm = 1,
    GroupDm = 3,
    Thread = 11,
    PrivateThread = 12,
    Forum = 15,
}

impl RoomKind {
    pub fn is_thread(self) -> bool {
        matches!(self, Self::Thread | Self::PrivateThread)
    }
}

/// A message.
#[derive(Default)]
pub struct Post {
    pub room: Id,
    pub only_for: Option<Id>,
    /// The interaction that it answers, if it was sent with a token.
    pub interaction: Option<Id>,
    pub nonce: Value,
    pub body: Body,
    pub pings: Vec<String>,
    /// The "thinking…" placeholder of a deferral.
    pub loading: bool,
    pub deleted: bool,
    /// How many times it was edited, even to no effect.
    pub edits: u32,
}

/// What a message shows at one moment.
#[derive(Clone, Default)]
pub struct Body {
    pub content: String,
    pub embeds: Vec<Value>,
    /// Its top-level components: only rows, unless it is V2.
    pub rows: Vec<Value>,
    pub is_v2: bool,
    pub files: Vec<File>,
}

impl Body {
    pub fn components(&self) -> impl Iterator<Item = &Value> {
        components(&self.rows)
    }

    pub fn buttons(&self) -> Vec<&Value> {
        self.components().filter(|part| part["type"] == 2).collect()
    }

    pub fn selects(&self) -> Vec<&Value> {
        self.components().filter(|part| part["type"] != 2).collect()
    }

    /// What its text displays say.
    pub fn texts(&self) -> Vec<&str> {
        walk(&self.rows).into_iter().filter(|part| part["type"] == 10).map(|part| string(&part["content"])).collect()
    }
}

/// All that a message says.
pub fn prose(body: &Body) -> String {
    let mut parts = body.texts();
    parts.extend(Some(body.content.as_str()).filter(|content| !content.is_empty()));
    parts.join("\n")
}

/// A file that a user uploads, or that the bot attached.
#[derive(Clone)]
pub struct File {
    pub id: Id,
    pub name: String,
    pub bytes: Arc<[u8]>,
}

impl File {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }
}

impl Serialize for File {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
    Modal = 5,
}

/// What a user does, before it is sent.
#[derive(Clone)]
pub struct Intent {
    pub trigger: Trigger,
    pub user: Id,
    pub room: Id,
    /// The message that holds the component.
    pub source: Option<Id>,
    pub data: Value,
    /// Its line in the transcript; `None` keeps the whole exchange out.
    pub caption: Option<String>,
}

impl Intent {
    pub fn is_play(&self) -> bool {
        self.data["name"] == "play"
    }
}

/// One interaction, and all that the bot did about it.
pub struct Exchange {
    pub intent: Intent,
    pub sent: Instant,
    pub skipped_before: Duration,
    /// The type of the first response, and how long it took.
    pub response: Option<(u64, Duration)>,
    pub original: Option<Id>,
    pub answer: Option<Answer>,
    pub follow_ups: Vec<Id>,
    pub rest_calls: usize,
    /// After a second delivery or a lost acknowledgement, answering twice is not the bot's fault.
    pub may_repeat: bool,
    /// Whether the bot could post in the channel, for all it knows.
    pub may_post: bool,
    /// A menu shows its last choice, and will not take it again, until its message is edited.
    pub holds_a_menu: bool,
    pub events: Vec<Event>,
}

impl Exchange {
    /// A new message is its answer, unless that has come.
    pub fn add(&mut self, post: Id) {
        match self.answer {
            None => self.answer = Some(Answer::Message(post)),
            Some(_) => self.follow_ups.push(post),
        }
    }

    pub fn new(intent: Intent, skipped_before: Duration) -> Self {
        Self {
            holds_a_menu: intent.data["component_type"].as_u64().is_some_and(|kind| kind != 2),
            intent,
            sent: Instant::now(),
            skipped_before,
            response: None,
            original: None,
            answer: None,
            follow_ups: Vec::new(),
            rest_calls: 0,
            may_repeat: false,
            may_post: true,
            events: Vec::new(),
        }
    }
}

/// What the user was waiting for, be it deferred or not.
#[derive(Clone)]
pub enum Answer {
    Message(Id),
    Modal(Value),
    Suggestions(Vec<Value>),
}

/// Something that appeared on a screen.
pub enum Event {
    Posted(Id, Body),
    Edited(Id, Body),
    Deleted(Id),
    Modal(Value),
    Suggestions(Vec<Value>),
}

/// One REST call of the bot's.
#[derive(Clone, Debug)]
pub struct Request {
    /// Such as `PUT /applications/1/commands`.
    pub route: String,
    pub body: Value,
    /// `None` while a fault holds the answer back.
    pub status: Option<u16>,
}
