//! The ways in which a test can make Discord misbehave.

use std::time::Duration;

use serde_json::{Value, json};

use super::world::APPLICATION;
use super::{Discord, Fault};

impl Discord {
    /// Spoils the next call whose `METHOD /path` contains `route`. Call it again to spoil more.
    pub fn fail_next(&self, route: &str, fault: Fault) -> &Self {
        self.plan(route, fault, false)
    }

    /// Like [`Discord::fail_next`], but the call takes effect: only its answer is spoiled.
    pub fn fail_next_applied(&self, route: &str, fault: Fault) -> &Self {
        self.plan(route, fault, true)
    }

    fn plan(&self, route: &str, fault: Fault, applied: bool) -> &Self {
        self.catch_up();
        self.world().faults.plan(route, fault, applied);
        self
    }

    /// Delivers the next interaction twice.
    pub fn duplicate_next(&self) -> &Self {
        self.world().faults.duplicate_next = true;
        self
    }

    /// Changes the next interaction's JSON before it is sent.
    pub fn alter_next(&self, alter: fn(&mut Value)) -> &Self {
        self.world().faults.alter_next = Some(alter);
        self
    }

    /// As on a home uplink: a call with a file takes this long to arrive, and never does if the bot hangs up.
    pub fn slow_uploads(&self, time: Duration) -> &Self {
        self.world().faults.upload_time = time;
        self
    }

    pub fn refuse_emojis(&self) -> &Self {
        self.world().faults.refuse_emojis = true;
        self.forget_emojis()
    }

    /// As for a new application. Otherwise it has those that an earlier test's bot uploaded.
    pub fn forget_emojis(&self) -> &Self {
        self.world().emojis.clear();
        self
    }

    /// As if User Install were not ticked in the developer portal.
    pub fn no_user_install(&self) -> &Self {
        self.world().faults.no_user_install = true;
        self
    }

    /// As if the host had set this field of the application in the developer portal.
    pub fn set_in_portal(&self, field: &str, value: Value) -> &Self {
        self.world().faults.portal.insert(field.to_owned(), value);
        self
    }

    /// As when Activities are turned on in the developer portal.
    pub fn add_entry_point(&self, name: &str) -> &Self {
        let mut world = self.world();
        let id = world.new_id().to_string();
        world.commands.push(json!({
            "id": id, "version": id, "application_id": APPLICATION.to_string(), "type": 4, "handler": 2,
            "name": name, "name_localizations": {"fr": "lancer"}, "description": "Launch an activity",
        }));
        self
    }

    /// As if another program had registered other commands.
    pub fn alter_commands(&self, alter: impl FnOnce(&mut [Value])) {
        alter(&mut self.world().commands);
    }

    /// As if most of the day's logins were spent.
    pub fn logins_left(&self, count: usize, reset_after: Duration) -> &Self {
        self.world().gateway.logins = (count, reset_after);
        self
    }

    /// Refuses a first response after 3 s. Off by default, since a busy machine would fail tests.
    pub fn strict_deadline(&self) -> &Self {
        self.world().faults.strict_deadline = true;
        self
    }

    /// Closes every shard's connection with this code. Unless that is for good, the next action reaches the
    /// bot once it is back.
    pub fn close_gateway(&self, code: u16) {
        self.catch_up();
        self.world().gateway.close(code);
    }

    /// Sends every shard a frame such as Reconnect.
    pub fn tell_shards(&self, frame: Value) {
        self.catch_up();
        self.world().gateway.tell(&frame);
    }

    /// Breaks the gateway's connections with no goodbye, and refuses new ones while `outage` runs.
    pub fn cut_network<T>(&self, outage: impl FnOnce() -> T) -> T {
        self.catch_up();
        self.world().gateway.cut();
        let result = outage();
        self.world().gateway.is_refusing = false;
        result
    }

    /// The gateway's connections stay open, and carry nothing any more.
    pub fn mute_gateway(&self) {
        self.catch_up();
        self.world().gateway.mute();
    }

    /// Waits until the gateway has refused that many connections.
    #[track_caller]
    pub fn wait_for_refusals(&self, count: usize) {
        self.wait("attempts to reconnect", |world| (world.gateway.refusals >= count).then_some(()));
    }

    /// Asks for several shards, before the launch. Successive guilds go to successive shards.
    pub fn shards(&self, count: u64) -> &Self {
        self.world().gateway.shards = count;
        self
    }

    /// Ages the tokens of past interactions. The bot's own clock does not move.
    pub fn advance(&self, seconds: u64) {
        self.catch_up();
        let mut world = self.world();
        world.skipped += Duration::from_secs(seconds);
        world.note(&format!("{seconds} seconds pass"));
    }
}
