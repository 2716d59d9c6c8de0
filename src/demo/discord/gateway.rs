//! The WebSocket side: what the bot says there, and the events that it is sent.

use std::sync::Arc;

use axum::extract::ws::{Message as Frame, WebSocket};
use serde_json::{Value, json};
use tokio::sync::mpsc::unbounded_channel;

use super::payloads::{self, TO_POST};
use super::sessions::{CUT, MUTE, Session, Socket, close, frame, send};
use super::world::{APPLICATION, Exchange, Id, Intent, Shared, TOKEN, World, id_of, string};

/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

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
            Some(3) => {} // A presence, which nobody looks at.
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
        let id = self.new_id().to_string();
        let mut session = Session::new(id.clone(), intents, socket);
        let awaited: Value = guilds.iter().map(|id| json!({"id": id.to_string(), "unavailable": true})).collect();
        let ready = json!({
            "v": 10, "user": payloads::bot_user(), "guilds": awaited, "shard": [shard, shards],
            "session_id": id, "resume_gateway_url": self.gateway_url(),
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

    /// Sends the bot what a user has done, and returns the interaction's id.
    pub fn deliver(&mut self, intent: Intent) -> Id {
        let id = self.new_id();
        let mut event = self.interaction_json(id, &intent);
        if let Some(alter) = self.faults.alter_next.take() {
            alter(&mut event);
        }
        let guild = self.rooms[&intent.room].guild;
        let mut exchange = Exchange::new(intent, self.skipped);
        let rights = id_of(&event["app_permissions"]).unwrap_or(0);
        exchange.may_post = self.has_bot(exchange.intent.room) && rights & TO_POST == TO_POST;
        self.gateway.dispatch(guild, "INTERACTION_CREATE", &event);
        if std::mem::take(&mut self.faults.duplicate_next) {
            exchange.may_repeat = true;
            self.gateway.dispatch(guild, "INTERACTION_CREATE", &event);
        }
        self.exchanges.insert(id, exchange);
        self.pending += 1;
        id
    }

    fn expel(&mut self, socket: &Socket, code: u16, reason: &str) {
        self.violations.push(format!("gateway: {code} {reason}"));
        close(socket, code, reason);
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
