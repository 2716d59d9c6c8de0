//! One shard's connection to Discord's gateway.
//!
//! serenity's own cannot serve here: it polls a dead socket without yielding, gives a session up after
//! one failed attempt to resume, mistakes several close codes, and drops what it cannot parse.

use std::{collections::HashSet, convert::Infallible, sync::Arc, time::Duration};

use serde::Deserialize;
use serde_json::{json, value::RawValue};
use serenity::all::GatewayIntents;
use tokio::time::{Instant, sleep, timeout_at};

use super::{
    logins::{Login, Logins},
    router::Router,
    socket::{PATIENCE, Socket, SocketError},
};
use crate::table::{Error, refusal};

/// After this much silence the socket is pinged, since only sending reveals a connection that has died.
const SILENCE: Duration = Duration::from_secs(4);
/// Discord promises no answer to a ping. If none has come by then, a heartbeat decides.
const ECHO: Duration = Duration::from_secs(1);
/// Before each attempt to reconnect; the last one repeats.
const PAUSES: [Duration; 3] = [Duration::from_millis(250), Duration::from_secs(1), Duration::from_secs(2)];

// Discord's opcodes.
const DISPATCH: u8 = 0;
const HEARTBEAT: u8 = 1;
const IDENTIFY: u8 = 2;
const RESUME: u8 = 6;
const RECONNECT: u8 = 7;
const INVALID_SESSION: u8 = 9;
const HEARTBEAT_ACK: u8 = 11;

pub struct Shard {
    number: u32,
    token: String,
    router: Arc<Router>,
    logins: Arc<Logins>,
    socket: Option<Socket>,
    /// With one, Discord replays what was missed, and no login is spent.
    session: Option<Session>,
    /// Kept until it is used, so that an outage does not ask for one at each attempt.
    login: Option<Login>,
    /// Since the shard was last connected: its attempts, and the logins among them.
    attempts: usize,
    wasted_logins: u32,
    /// The causes logged since then: each is worth one warning.
    causes: HashSet<String>,
    /// Until Discord has replayed what was missed.
    is_catching_up: bool,
}

#[derive(Deserialize)]
struct Session {
    session_id: String,
    resume_gateway_url: String,
    #[serde(skip)]
    sequence: u64,
}

#[derive(Deserialize)]
struct Frame<'a> {
    op: u8,
    #[serde(rename = "s")]
    sequence: Option<u64>,
    #[serde(rename = "t")]
    event: Option<&'a str>,
    #[serde(rename = "d", borrow)]
    data: Option<&'a RawValue>,
}

/// Why a connection ended, by what it takes to go on.
enum Ending {
    Resume(String),
    NewSession(String),
    Stop(Error),
}

/// The sign of life that the shard has asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaited {
    Nothing,
    Pong,
    Acknowledgement { by: Instant },
}

impl From<serde_json::Error> for Ending {
    fn from(error: serde_json::Error) -> Self {
        Self::Resume(error.to_string())
    }
}

impl From<SocketError> for Ending {
    /// As Discord's table of close codes prescribes.
    fn from(error: SocketError) -> Self {
        match error {
            SocketError::Closed(4003 | 4007 | 4009) => Self::NewSession(error.to_string()),
            SocketError::Closed(4004) => Self::Stop(refusal!("setting-token-rejected")),
            SocketError::Closed(4010 | 4011) => Self::Stop(refusal!("stop-shards")),
            SocketError::Closed(code @ 4012..=4014) => Self::Stop(refusal!("stop-gateway", code = code)),
            _ => Self::Resume(error.to_string()),
        }
    }
}

impl Shard {
    pub fn new(number: u32, token: String, router: Arc<Router>, logins: Arc<Logins>) -> Self {
        Self {
            number,
            token,
            router,
            logins,
            socket: None,
            session: None,
            login: None,
            attempts: 0,
            wasted_logins: 0,
            causes: HashSet::new(),
            is_catching_up: false,
        }
    }

    /// Stays connected, and returns only when Discord will not have the bot back.
    pub async fn run(&mut self) -> Error {
        loop {
            let gateway = self.address().to_owned();
            let Err(ending) = self.converse(&gateway).await;
            (self.socket, self.is_catching_up) = (None, true);
            self.router.status().set_connected(self.number, false);
            let cause = match ending {
                Ending::Stop(fault) => return fault,
                Ending::Resume(cause) => cause,
                Ending::NewSession(cause) => {
                    self.session = None;
                    cause
                }
            };
            if self.causes.insert(cause.clone()) {
                let shard = self.number;
                tracing::warn!(shard, gateway, %cause, "not connected to Discord; trying again until it answers");
            }
            sleep(PAUSES[self.attempts.min(PAUSES.len() - 1)]).await;
            self.attempts += 1;
        }
    }

    /// Ends the session, so that the bot shows as offline at once.
    pub async fn close(&mut self) {
        if let Some(socket) = &mut self.socket {
            socket.close().await;
        }
    }

    /// Where the next attempt goes. A session's own server may be the one that is down.
    fn address(&self) -> &str {
        let own = self.session.as_ref().filter(|_| self.attempts < 3 || self.attempts.is_multiple_of(2));
        own.map_or(self.logins.gateway_url(), |session| &session.resume_gateway_url)
    }

    /// One connection, from its opening to its end.
    async fn converse(&mut self, address: &str) -> Result<Infallible, Ending> {
        if self.session.is_none() && self.login.is_none() {
            self.login = Some(self.logins.wait(self.wasted_logins).await.map_err(|error| match error {
                error if error.is_unauthorized() => Ending::Stop(refusal!("setting-token-rejected")),
                error => Ending::Resume(error.to_string()),
            })?);
        }
        let (socket, interval) = Socket::open(&self.router.services.rest.client(), address).await?;
        self.socket = Some(socket);
        self.introduce().await?;
        // Discord asks for the first one at a random time, so that bots do not all beat together.
        let (mut next_beat, mut awaited) = (Instant::now() + interval.mul_f64(rand::random()), Awaited::Nothing);
        loop {
            let wake = match awaited {
                Awaited::Nothing => next_beat.min(Instant::now() + SILENCE),
                Awaited::Pong => next_beat.min(Instant::now() + ECHO),
                Awaited::Acknowledgement { by } => by,
            };
            let is_beat_wanted = match (timeout_at(wake, self.socket().next()).await, awaited) {
                (Ok(frame), _) => {
                    let op = frame?.map(|text| self.handle(&text)).transpose()?;
                    if awaited == Awaited::Pong || op == Some(HEARTBEAT_ACK) {
                        awaited = Awaited::Nothing;
                    }
                    op == Some(HEARTBEAT)
                }
                (Err(_), Awaited::Nothing) => {
                    self.socket().ping().await?;
                    awaited = Awaited::Pong;
                    false
                }
                (Err(_), Awaited::Pong) => true,
                (Err(_), Awaited::Acknowledgement { .. }) => {
                    return Err(Ending::Resume("a heartbeat got no answer".to_owned()));
                }
            };
            if is_beat_wanted || Instant::now() >= next_beat {
                let sequence = json!(self.session.as_ref().map(|session| session.sequence));
                self.socket().send(HEARTBEAT, sequence).await?;
                next_beat = Instant::now() + interval;
                if !matches!(awaited, Awaited::Acknowledgement { .. }) {
                    awaited = Awaited::Acknowledgement { by: Instant::now() + PATIENCE };
                }
            }
        }
    }

    async fn introduce(&mut self) -> Result<(), SocketError> {
        if let Some(Session { session_id, sequence, .. }) = &self.session {
            let place = json!({ "token": self.token, "session_id": session_id, "seq": sequence });
            return self.socket().send(RESUME, place).await;
        }
        if let Some(login) = self.login.take() {
            login.spend();
        }
        self.wasted_logins += 1;
        let name = env!("CARGO_PKG_NAME");
        let identity = json!({
            "token": self.token,
            "shard": [self.number, self.router.status().shards()],
            // This intent is how the bot hears that a server has removed it.
            "intents": GatewayIntents::GUILDS.bits(),
            "properties": { "os": std::env::consts::OS, "browser": name, "device": name },
        });
        self.socket().send(IDENTIFY, identity).await
    }

    /// Returns the frame's opcode.
    fn handle(&mut self, text: &str) -> Result<u8, Ending> {
        let Frame { op, sequence, event, data } = serde_json::from_str(text)?;
        let data = data.map_or("null", RawValue::get);
        match op {
            RECONNECT => return Err(Ending::Resume("Discord asked to reconnect".to_owned())),
            INVALID_SESSION if data == "true" => return Err(Ending::Resume("Discord asked to resume".to_owned())),
            INVALID_SESSION => return Err(Ending::NewSession("the session has ended".to_owned())),
            DISPATCH => {
                let event = event.unwrap_or_default();
                if event == "READY" {
                    self.session = Some(serde_json::from_str(data)?);
                }
                if let (Some(session), Some(sequence)) = (&mut self.session, sequence) {
                    session.sequence = sequence;
                }
                if matches!(event, "READY" | "RESUMED") {
                    (self.attempts, self.wasted_logins, self.is_catching_up) = (0, 0, false);
                    self.causes.clear();
                    self.router.status().set_connected(self.number, true);
                }
                self.router.receive(self.number, event, data, self.is_catching_up);
            }
            _ => {}
        }
        Ok(op)
    }

    fn socket(&mut self) -> &mut Socket {
        self.socket.as_mut().expect("a conversation starts by connecting")
    }
}
