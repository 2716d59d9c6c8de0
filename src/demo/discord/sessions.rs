//! The gateway's sessions: one for each shard, which can be resumed.

use std::collections::HashMap;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message as Frame};
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use super::json::Id;

const GUILDS_INTENT: u64 = 1;

/// Queued on a socket, it ends the connection with no closing handshake.
pub const CUT: Frame = Frame::Close(None);
/// Queued on a socket, it leaves the connection open and never read again.
pub const MUTE: Frame = Frame::Pong(Bytes::new());

pub type Socket = UnboundedSender<Frame>;

pub struct Gateway {
    pub shards: u64,
    pub sessions: HashMap<u64, Session>,
    pub identifies: usize,
    pub resumes: usize,
    /// The logins that were left for the day before the first one here, and for how long.
    pub logins: (usize, Duration),
    pub is_refusing: bool,
    pub refusals: usize,
    pub heartbeats: usize,
    pub pings: usize,
}

impl Default for Gateway {
    fn default() -> Self {
        Self {
            shards: 1,
            sessions: HashMap::new(),
            identifies: 0,
            resumes: 0,
            logins: (1000, Duration::from_secs(86_400)),
            is_refusing: false,
            refusals: 0,
            heartbeats: 0,
            pings: 0,
        }
    }
}

pub struct Session {
    id: String,
    intents: u64,
    socket: Option<Socket>,
    sequence: u64,
    /// Events that no heartbeat has confirmed, replayed on Resume.
    backlog: Vec<(u64, Frame)>,
}

impl Session {
    pub fn new(id: String, intents: u64, socket: &Socket) -> Self {
        Self { id, intents, socket: Some(socket.clone()), sequence: 0, backlog: Vec::new() }
    }

    pub fn dispatch(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        let frame = frame(&json!({"t": event, "s": self.sequence, "op": 0, "d": data}));
        if let Some(socket) = &self.socket {
            send(socket, frame.clone());
        }
        self.backlog.push((self.sequence, frame));
    }

    fn uses(&self, socket: &Socket) -> bool {
        self.socket.as_ref().is_some_and(|own| own.same_channel(socket))
    }
}

impl Gateway {
    /// Discord's formula. What happens outside guilds goes to the first shard.
    pub fn shard_of(&self, guild: Option<Id>) -> u64 {
        guild.map_or(0, |guild| (guild >> 22) % self.shards)
    }

    pub fn is_ready(&self) -> bool {
        self.sessions.len() as u64 == self.shards
    }

    pub fn dispatch(&mut self, guild: Option<Id>, event: &str, data: &Value) {
        let shard = self.shard_of(guild);
        if let Some(session) = self.sessions.get_mut(&shard)
            && (event == "INTERACTION_CREATE" || session.intents & GUILDS_INTENT != 0)
        {
            session.dispatch(event, data);
        }
    }

    /// The session ends too, where Discord says that it does.
    pub fn close(&mut self, code: u16) {
        self.take_sockets().iter().for_each(|socket| close(socket, code, "closed by the stand-in"));
        if matches!(code, 4003 | 4007 | 4009) {
            self.sessions.clear();
        }
    }

    pub fn tell(&mut self, payload: &Value) {
        self.take_sockets().iter().for_each(|socket| send(socket, frame(payload)));
        if *payload == json!({"op": 9, "d": false}) {
            self.sessions.clear();
        }
    }

    pub fn cut(&mut self) {
        self.is_refusing = true;
        self.take_sockets().iter().for_each(|socket| send(socket, CUT));
    }

    pub fn mute(&mut self) {
        self.take_sockets().iter().for_each(|socket| send(socket, MUTE));
    }

    fn take_sockets(&mut self) -> Vec<Socket> {
        self.sessions.values_mut().filter_map(|session| session.socket.take()).collect()
    }

    pub fn heartbeat(&mut self, socket: &Socket, seen: u64) {
        self.heartbeats += 1;
        if let Some(session) = self.sessions.values_mut().find(|session| session.uses(socket)) {
            session.backlog.retain(|(sequence, _)| *sequence > seen);
        }
        send(socket, frame(&json!({"op": 11})));
    }

    pub fn resume(&mut self, socket: &Socket, data: &Value) {
        let Some(session) = self.sessions.values_mut().find(|session| data["session_id"] == session.id) else {
            return send(socket, frame(&json!({"op": 9, "d": false})));
        };
        self.resumes += 1;
        let seen = data["seq"].as_u64().unwrap_or(0);
        for (_, missed) in session.backlog.iter().filter(|(sequence, _)| *sequence > seen) {
            send(socket, missed.clone());
        }
        session.socket = Some(socket.clone());
        session.dispatch("RESUMED", &json!({}));
    }
}

pub fn frame(payload: &Value) -> Frame {
    Frame::text(payload.to_string())
}

pub fn send(socket: &Socket, frame: Frame) {
    // A closed connection loses the frame, as a real one would.
    let _ = socket.send(frame);
}

pub fn close(socket: &Socket, code: u16, reason: &str) {
    send(socket, Frame::Close(Some(CloseFrame { code, reason: reason.into() })));
}
