//! The WebSocket side: a session per shard, which can be resumed.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::world::{APPLICATION, Id, Shared, TOKEN, World, string};
use super::{Discord, payloads};

const GUILDS_INTENT: u64 = 1;
/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

/// Queued on a socket, it ends the connection with no closing handshake.
const CUT: Frame = Frame::Close(None);
/// Queued on a socket, it leaves the connection open and never read again.
const MUTE: Frame = Frame::Pong(Bytes::new());

type Socket = UnboundedSender<Frame>;

pub struct Gateway {
    pub shards: u64,
    pub sessions: HashMap<u64, Session>,
    pub identifies: usize,
    pub resumes: usize,
    /// The logins that were left for the day before the first one here, and for how long.
    pub logins: (usize, Duration),
    pub is_refusing: bool,
    pub refusals: usize,
    heartbeats: usize,
    pings: usize,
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
    fn dispatch(&mut self, event: &str, data: &Value) {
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
        self.take_sockets().iter().for_each(|socket| close(socket, code, "closed by the test"));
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

    fn heartbeat(&mut self, socket: &Socket, seen: u64) {
        self.heartbeats += 1;
        if let Some(session) = self.sessions.values_mut().find(|session| session.uses(socket)) {
            session.backlog.retain(|(sequence, _)| *sequence > seen);
        }
        send(socket, frame(&json!({"op": 11})));
    }

    fn resume(&mut self, socket: &Socket, data: &Value) {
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

impl World {
    pub fn gateway_url(&self) -> String {
        format!("ws://{}/socket", self.address)
    }

    fn receive(&mut self, socket: &Socket, text: &str) {
        let payload: Value = serde_json::from_str(text).unwrap_or_default();
        let data = &payload["d"];
        match payload["op"].as_u64() {
            Some(1) => self.gateway.heartbeat(socket, data.as_u64().unwrap_or(0)),
            Some(2 | 6) if string(&data["token"]).trim_start_matches("Bot ") != TOKEN => {
                close(socket, 4004, "Authentication failed");
            }
            Some(2) => self.identify(socket, data),
            Some(3) => {} // A presence, which no test looks at.
            Some(6) => self.gateway.resume(socket, data),
            _ => self.expel(socket, 4001, "Unknown opcode"),
        }
    }

    fn identify(&mut self, socket: &Socket, data: &Value) {
        self.gateway.identifies += 1;
        let intents = data["intents"].as_u64().unwrap_or(0);
        if intents & PRIVILEGED_INTENTS != 0 {
            return self.expel(socket, 4014, "Disallowed intents");
        }
        let shard = data["shard"][0].as_u64().unwrap_or(0);
        let shards = data["shard"][1].as_u64().unwrap_or(1);
        if shards != self.gateway.shards || shard >= shards {
            return self.expel(socket, 4010, "Invalid shard");
        }

        let guilds: Vec<Id> = self
            .guilds
            .iter()
            .filter(|&(&id, guild)| guild.has_bot && self.gateway.shard_of(Some(id)) == shard)
            .map(|(&id, _)| id)
            .collect();
        let mut session = Session {
            id: self.new_id().to_string(),
            intents,
            socket: Some(socket.clone()),
            sequence: 0,
            backlog: Vec::new(),
        };
        let awaited: Value = guilds.iter().map(|id| json!({"id": id.to_string(), "unavailable": true})).collect();
        let ready = json!({
            "v": 10, "user": payloads::bot_user(), "guilds": awaited, "shard": [shard, shards],
            "session_id": session.id, "resume_gateway_url": self.gateway_url(),
            "application": {"id": APPLICATION.to_string(), "flags": 0},
        });
        session.dispatch("READY", &ready);
        self.gateway.sessions.insert(shard, session);
        guilds.into_iter().for_each(|guild| self.announce(guild));
    }

    pub fn announce(&mut self, guild: Id) {
        let data = self.guild_json(guild);
        self.gateway.dispatch(Some(guild), "GUILD_CREATE", &data);
    }

    fn expel(&mut self, socket: &Socket, code: u16, reason: &str) {
        self.violations.push(format!("gateway: {code} {reason}"));
        close(socket, code, reason);
    }
}

impl Discord {
    /// Waits for that many pings, and says how many heartbeats have come by then.
    #[track_caller]
    pub fn heartbeats_after_pings(&self, pings: usize) -> usize {
        self.wait("pings", |world| (world.gateway.pings >= pings).then_some(world.gateway.heartbeats))
    }
}

pub async fn serve(shared: Arc<Shared>, mut connection: WebSocket) {
    let (socket, mut outbox) = unbounded_channel();
    send(&socket, frame(&json!({"op": 10, "d": {"heartbeat_interval": 41_250}})));
    loop {
        tokio::select! {
            Some(frame) = outbox.recv() => {
                if frame == MUTE {
                    std::future::pending::<()>().await;
                }
                if frame == CUT || connection.send(frame).await.is_err() {
                    break;
                }
            }
            received = connection.recv() => match received {
                Some(Ok(Frame::Text(text))) => shared.update(|world| world.receive(&socket, &text)),
                Some(Ok(Frame::Ping(_))) => shared.update(|world| world.gateway.pings += 1),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break,
            }
        }
    }
}

fn frame(payload: &Value) -> Frame {
    Frame::text(payload.to_string())
}

fn send(socket: &Socket, frame: Frame) {
    // A closed connection loses the frame, as a real one would.
    let _ = socket.send(frame);
}

fn close(socket: &Socket, code: u16, reason: &str) {
    send(socket, Frame::Close(Some(CloseFrame { code, reason: reason.into() })));
}
