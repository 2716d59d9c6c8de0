//! From a gateway event to its handler.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use futures::FutureExt;
use hashlink::LruCache;
use serde::Deserialize;
use serenity::all::{CommandInteraction, InteractionId, InteractionType};
use tokio::{sync::RwLock, time::sleep};
use tracing::{Instrument, Span, field::Empty};

use super::{
    commands::Redraws, presence::Presence, registry, slash::SlashCommands, status::Status, throttle::Throttle,
};
use crate::{
    store::GuildId,
    table::{Error, Result, refusal},
    ui::{self, Call, Envelope, Interaction, Route, Services},
};

/// A second delivery follows the first closely. The database remembers those that changed it.
const REMEMBERED_INTERACTIONS: usize = 4096;

pub struct Router {
    pub services: Arc<Services>,
    pub presence: Presence,
    /// Read-locked by each piece of work that must end before the bot stops.
    pub in_hand: RwLock<()>,
    status: Arc<Status>,
    commands: SlashCommands,
    routes: Vec<Route>,
    boards: Arc<Redraws>,
    seen: Mutex<LruCache<InteractionId, ()>>,
    actions: Throttle,
    /// Apart, so that typing a command does not delay it.
    keystrokes: Throttle,
}

#[derive(Deserialize)]
struct Ready {
    user: Account,
    guilds: Vec<Guild>,
}

#[derive(Deserialize)]
struct Account {
    username: String,
}

#[derive(Deserialize)]
struct Guild {
    id: GuildId,
    unavailable: Option<bool>,
}

impl Router {
    pub fn new(services: Arc<Services>, status: Arc<Status>, commands: SlashCommands, burst: u32) -> Self {
        let boards: Arc<Redraws> = Arc::default();
        tokio::spawn(Arc::clone(&boards).catch_up(Arc::clone(&services)));
        Self {
            services,
            presence: Presence::default(),
            in_hand: RwLock::new(()),
            status,
            commands,
            routes: registry::routes(),
            boards,
            seen: Mutex::new(LruCache::new(REMEMBERED_INTERACTIONS)),
            actions: Throttle::new(burst),
            keystrokes: Throttle::new(burst),
        }
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// Takes an event by its name and its JSON. Each interaction is served by a task of its own.
    pub fn receive(self: &Arc<Self>, shard: u32, event: &str, data: &str, is_replayed: bool) {
        let read = match event {
            "INTERACTION_CREATE" => serde_json::from_str(data).map(|envelope: Envelope| {
                if is_replayed && envelope.is_overdue_command() {
                    return tracing::warn!(id = %envelope.id, "a command came too late after an outage, and is not applied");
                }
                tokio::spawn(Arc::clone(self).serve(envelope, data.to_owned()));
            }),
            "READY" => serde_json::from_str(data).map(|Ready { user, guilds }| {
                tracing::info!(shard, servers = guilds.len(), "connected as {}", user.username);
                self.presence.list(shard, guilds.iter().map(|guild| guild.id).collect());
            }),
            "RESUMED" => return tracing::info!(shard, "connected again"),
            "GUILD_CREATE" | "GUILD_DELETE" => serde_json::from_str(data).map(|guild: Guild| {
                // Unavailable is an outage, not a removal.
                self.presence.set(shard, guild.id, event == "GUILD_CREATE" || guild.unavailable == Some(true));
            }),
            _ => Ok(()),
        };
        if let Err(error) = read {
            // The error's own text may quote the event, and so a token.
            tracing::error!(event, cause = ?error.classify(), at = error.column(), "an event could not be read");
        }
    }

    async fn serve(self: Arc<Self>, envelope: Envelope, event: String) {
        if self.seen.lock().unwrap_or_else(PoisonError::into_inner).insert(envelope.id, ()).is_some() {
            return;
        }
        let (_in_hand, arrival) = (self.in_hand.read().await, Instant::now());
        let kind = match envelope.kind {
            InteractionType::Command => "command",
            InteractionType::Autocomplete => "autocomplete",
            InteractionType::Component => "click",
            InteractionType::Modal => "modal",
            _ => "other",
        };
        // At this level, so that it is there for whatever is logged. Ids are text, or JSON readers round them.
        let span = tracing::error_span!("interaction", id = %envelope.id, kind, what = Empty, guild = Empty);
        let work = async {
            let result = match self.read(&envelope, &event) {
                Ok((call, request)) => self.route(&call, request).await,
                Err(cause) => {
                    if let Err(error) = ui::apologise(&self.services.rest, &envelope).boxed().await {
                        tracing::warn!(%error, "an apology was lost");
                    }
                    Err(Error::Fault(format!("unreadable interaction: {}", cause.replace(&envelope.token, "…"))))
                }
            };
            self.status.record(kind, &result, arrival.elapsed());
        };
        work.instrument(span).await;
    }

    fn read(&self, envelope: &Envelope, event: &str) -> std::result::Result<(Call, Request), String> {
        let interaction: Interaction = serde_json::from_str(event).map_err(|error| error.to_string())?;
        Span::current().record("guild", interaction.guild_id.map(|guild| tracing::field::display(guild.0)));
        let call = Call::new(Arc::clone(&self.services), envelope, &interaction).ok_or("it names no user")?;
        Span::current().record("what", call.input().address().0);
        let command = || SlashCommands::parse(event).map(Box::new).map_err(|error| error.to_string());
        let request = match envelope.kind {
            InteractionType::Command => Request::Command(command()?),
            InteractionType::Autocomplete => Request::Typing(command()?),
            InteractionType::Component | InteractionType::Modal => Request::Control,
            other => return Err(format!("its type is {other:?}")),
        };
        Ok((call, request))
    }

    async fn route(&self, call: &Call, request: Request) -> Result {
        // Before the card's lock and the database, so that a flood waits where it holds nobody up.
        let is_typing = matches!(request, Request::Typing(_));
        let throttle = if is_typing { &self.keystrokes } else { &self.actions };
        match throttle.delay(call.actor().player.id, Instant::now()) {
            Some(Duration::ZERO) => {}
            Some(wait) => sleep(wait).await,
            None => {
                let refusal = refusal!("too-fast");
                if !is_typing {
                    call.explain(&refusal, None).await;
                }
                return Err(refusal);
            }
        }
        let outcome = match &request {
            Request::Typing(command) => self.commands.run(call, command, true).boxed().await,
            Request::Command(command) => {
                let run = async {
                    registry::require_game_of(call, &command.data).await?;
                    self.commands.run(call, command, false).await
                };
                call.serve(run.boxed(), false).await
            }
            Request::Control => {
                let (scope, address) = call.input().address();
                let route = self.routes.iter().find(|route| route.scope == scope);
                let handler = route.and_then(|route| (route.press)(call, address));
                let takes_turns = route.is_some_and(|route| route.takes_turns);
                call.serve(handler.unwrap_or_else(|| registry::no_route(call, scope).boxed()), takes_turns).await
            }
        };
        if let Some(table) = call.changed_table() {
            self.boards.request(&self.services, table, call.actor());
        }
        outcome
    }
}

/// How an interaction comes in.
enum Request {
    Command(Box<CommandInteraction>),
    Typing(Box<CommandInteraction>),
    /// A button, a menu or a form.
    Control,
}
