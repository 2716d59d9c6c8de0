//! One shard's connection to Discord's gateway.
//!
//! serenity's own cannot serve here: it polls a dead socket without yielding, gives a session up after
//! one failed attempt to resume, mistakes several close codes, and drops what it cannot parse.

use std::{convert::Infallible, sync::Arc, time::Duration};

use futures::{SinkExt, StreamExt};
use reqwest::Url;
use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};
use serenity::all::GatewayIntents;
use tokio::{
    net::TcpStream,
    time::{Instant, sleep, timeout, timeout_at},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{
        Message,
        protocol::{CloseFrame, frame::coding::CloseCode},
    },
};

use super::{
    logins::{Login, Logins},
    router::Router,
};
use crate::table::{Error, refusal};

/// How long Discord has to open a connection, or to acknowledge a heartbeat.
const PATIENCE: Duration = Duration::from_secs(5);
/// After this much silence a heartbeat goes early, since only sending reveals a connection that has died.
const SILENCE: Duration = Duration::from_secs(5);
/// Before each attempt to reconnect; the last one repeats.
const PAUSES: [Duration; 3] = [Duration::from_millis(250), Duration::from_secs(1), Duration::from_secs(2)];

// Discord's opcodes.
const DISPATCH: u8 = 0;
const HEARTBEAT: u8 = 1;
const IDENTIFY: u8 = 2;
const RESUME: u8 = 6;
const RECONNECT: u8 = 7;
const INVALID_SESSION: u8 = 9;
const HELLO: u8 = 10;
const HEARTBEAT_ACK: u8 = 11;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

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

impl<E: std::error::Error> From<E> for Ending {
    fn from(error: E) -> Self {
        Self::Resume(error.to_string())
    }
}

impl Ending {
    /// As Discord's table of close codes prescribes.
    fn of_code(code: u16) -> Self {
        let cause = format!("closed with code {code}");
        match code {
            4003 | 4007 | 4009 => Self::NewSession(cause),
            4004 => Self::Stop(refusal!("setting-token-rejected")),
            4010 | 4011 => Self::Stop(refusal!("stop-shards")),
            4012..=4014 => Self::Stop(refusal!("stop-gateway", code = code)),
            _ => Self::Resume(cause),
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
            is_catching_up: false,
        }
    }

    /// Stays connected, and returns only when Discord will not have the bot back.
    pub async fn run(&mut self) -> Error {
        loop {
            let Err(ending) = self.converse().await;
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
            match self.attempts {
                0 => {
                    tracing::warn!(shard = self.number, %cause, "not connected to Discord; trying again until it answers")
                }
                _ => tracing::debug!(shard = self.number, %cause, "still not connected"),
            }
            sleep(PAUSES[self.attempts.min(PAUSES.len() - 1)]).await;
            self.attempts += 1;
        }
    }

    /// Ends the session, so that the bot shows as offline at once.
    pub async fn close(&mut self) {
        if let Some(socket) = &mut self.socket {
            let goodbye = CloseFrame { code: CloseCode::Normal, reason: "".into() };
            let _gone_either_way = timeout(Duration::from_secs(1), socket.close(Some(goodbye))).await;
        }
    }

    /// One connection, from its opening to its end.
    async fn converse(&mut self) -> Result<Infallible, Ending> {
        if self.session.is_none() && self.login.is_none() {
            self.login = Some(self.logins.wait(self.wasted_logins).await.map_err(|error| match error {
                error if error.is_unauthorized() => Ending::of_code(4004),
                error => error.into(),
            })?);
        }
        let interval = timeout(PATIENCE, self.connect()).await??;
        self.introduce().await?;
        // Only one of the two is set at a time: when the next heartbeat is due, or its acknowledgement.
        let (mut next_beat, mut awaited) = (Instant::now() + interval, None);
        loop {
            let wake = awaited.unwrap_or(next_beat.min(Instant::now() + SILENCE));
            let op = match timeout_at(wake, self.next_text()).await {
                Ok(text) => self.handle(&text?)?,
                Err(_) if awaited.is_some() => return Err(Ending::Resume("a heartbeat got no answer".to_owned())),
                Err(_) => HEARTBEAT,
            };
            if op == HEARTBEAT_ACK {
                awaited = None;
            } else if op == HEARTBEAT || Instant::now() >= next_beat {
                self.send(HEARTBEAT, json!(self.session.as_ref().map(|session| session.sequence))).await?;
                (next_beat, awaited) = (Instant::now() + interval, awaited.or(Some(Instant::now() + PATIENCE)));
            }
        }
    }

    /// Returns the interval between heartbeats.
    async fn connect(&mut self) -> Result<Duration, Ending> {
        // A session's own server may be the one that is down.
        let own = self.session.as_ref().filter(|_| self.attempts < 3 || self.attempts.is_multiple_of(2));
        let mut url = Url::parse(own.map_or(self.logins.gateway_url(), |session| &session.resume_gateway_url))?;
        url.set_query(Some("v=10&encoding=json"));
        self.socket = Some(connect_async_with_config(url.as_str(), None, true).await?.0);
        let hello: Value = serde_json::from_str(&self.next_text().await?)?;
        let interval = hello["d"]["heartbeat_interval"].as_u64().filter(|_| hello["op"] == HELLO);
        interval.map(Duration::from_millis).ok_or_else(|| Ending::Resume("Discord did not say hello".to_owned()))
    }

    async fn introduce(&mut self) -> Result<(), Ending> {
        if let Some(Session { session_id, sequence, .. }) = &self.session {
            return self.send(RESUME, json!({ "token": self.token, "session_id": session_id, "seq": sequence })).await;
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
        self.send(IDENTIFY, identity).await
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
                    self.router.status().set_connected(self.number, true);
                }
                self.router.receive(self.number, event, data, self.is_catching_up);
            }
            _ => {}
        }
        Ok(op)
    }

    async fn next_text(&mut self) -> Result<String, Ending> {
        loop {
            match self.socket().next().await.transpose()? {
                Some(Message::Text(text)) => return Ok(text),
                Some(Message::Close(Some(frame))) => return Err(Ending::of_code(frame.code.into())),
                Some(Message::Close(None)) | None => return Err(Ending::Resume("the connection closed".to_owned())),
                Some(_) => {}
            }
        }
    }

    async fn send(&mut self, op: u8, data: Value) -> Result<(), Ending> {
        let frame = Message::Text(json!({ "op": op, "d": data }).to_string());
        Ok(timeout(PATIENCE, self.socket().send(frame)).await??)
    }

    fn socket(&mut self) -> &mut Socket {
        self.socket.as_mut().expect("a conversation starts by connecting")
    }
}
