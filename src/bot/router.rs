//! From a gateway event to its handler.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, PoisonError, atomic::AtomicBool},
    time::{Duration, Instant},
};

use futures::FutureExt;
use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serenity::all::{
    CommandInteraction, Context, Framework, FullEvent, GuildId, Interaction, InteractionId, UserId, async_trait,
};
use tokio::{sync::RwLock, time::sleep};
use tracing::{Instrument, Span, field::display};

use super::{registry, status::Status, throttle::Throttle, upkeep::Presence};
use crate::{
    table::{Error, Result, refusal},
    ui::{Call, Command, Host, Route},
};

/// A second delivery follows the first closely. The database remembers those that changed it.
const REMEMBERED_INTERACTIONS: usize = 4096;

/// What the router shares with the bot's other tasks.
pub struct Shared {
    pub host: Arc<Host>,
    pub status: Arc<Status>,
    pub presence: Presence,
    /// Read-locked by each piece of work that must end before the bot stops.
    pub in_hand: RwLock<()>,
}

/// It stands in for poise's own `Framework`, so that commands and buttons share one [`Call`], one
/// deadline and one way to fail.
pub struct Router {
    shared: Arc<Shared>,
    options: FrameworkOptions<Call, Error>,
    routes: Vec<Route>,
    seen: Mutex<BTreeSet<InteractionId>>,
    actions: Throttle,
    /// Apart, so that typing a command does not delay it.
    keystrokes: Throttle,
}

#[async_trait]
impl Framework for Router {
    async fn dispatch(&self, context: Context, event: FullEvent) {
        let (presence, shard) = (&self.shared.presence, context.shard_id);
        match event {
            FullEvent::InteractionCreate { interaction } if self.is_first_delivery(interaction.id()) => {
                let _in_hand = self.shared.in_hand.read().await;
                let (kind, name, guild) = describe(&interaction);
                // As text, since readers of JSON would round them.
                let (id, guild) = (display(interaction.id()), guild.map(display));
                // At this level, so that it is there for whatever is logged.
                let span: Span = tracing::error_span!("interaction", id, kind, what = name, guild);
                let arrival: Instant = Instant::now();
                let result: Result = self.route(&context, &interaction).instrument(span.clone()).await;
                span.in_scope(|| self.shared.status.record(kind, &result, arrival.elapsed()));
            }
            FullEvent::Ready { data_about_bot: ready } => {
                tracing::info!(%shard, servers = ready.guilds.len(), "connected as {}", ready.user.name);
                presence.list(shard, ready.guilds.iter().map(|guild| guild.id.into()).collect());
            }
            FullEvent::GuildCreate { guild, .. } => presence.set(shard, guild.id.into(), true),
            // Unavailable is an outage, not a removal.
            FullEvent::GuildDelete { incomplete: guild, .. } if !guild.unavailable => {
                presence.set(shard, guild.id.into(), false);
            }
            _ => {}
        }
    }
}

/// For the log: the kind, the command or the scope of the button, and the server.
fn describe(interaction: &Interaction) -> (&'static str, &str, Option<GuildId>) {
    match interaction {
        Interaction::Command(it) => ("command", &it.data.name, it.guild_id),
        Interaction::Autocomplete(it) => ("autocomplete", &it.data.name, it.guild_id),
        Interaction::Component(it) => ("click", split(&it.data.custom_id).0, it.guild_id),
        Interaction::Modal(it) => ("modal", split(&it.data.custom_id).0, it.guild_id),
        _ => ("other", "", None),
    }
}

/// A button's scope and its address.
fn split(id: &str) -> (&str, &str) {
    id.split_once(':').unwrap_or((id, ""))
}

impl Router {
    pub fn new(shared: Arc<Shared>, commands: Vec<Command>, burst: u32) -> Self {
        Self {
            shared,
            options: FrameworkOptions { commands, manual_cooldowns: true, ..FrameworkOptions::default() },
            routes: registry::routes(),
            seen: Mutex::default(),
            actions: Throttle::new(burst),
            keystrokes: Throttle::new(burst),
        }
    }

    fn is_first_delivery(&self, interaction: InteractionId) -> bool {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if seen.len() == REMEMBERED_INTERACTIONS {
            seen.pop_first();
        }
        seen.insert(interaction)
    }

    async fn route(&self, context: &Context, interaction: &Interaction) -> Result {
        let Some(call) = Call::new(Arc::clone(&self.shared.host), interaction) else { return Ok(()) };
        // Before the card's lock and the database, so that a flood waits where it holds nobody up.
        let is_typing: bool = matches!(interaction, Interaction::Autocomplete(_));
        let throttle: &Throttle = if is_typing { &self.keystrokes } else { &self.actions };
        match throttle.admit(call.actor().player.id, Instant::now()) {
            Some(Duration::ZERO) => {}
            Some(wait) => sleep(wait).await,
            None => {
                let refusal: Error = refusal!("too-fast");
                if !is_typing {
                    call.explain(&refusal).boxed().await;
                }
                return Err(refusal);
            }
        }
        let handler = match interaction {
            Interaction::Command(command) => self.command(context, &call, command, false).boxed(),
            Interaction::Component(click) => self.press(&call, &click.data.custom_id).boxed(),
            Interaction::Modal(form) => self.press(&call, &form.data.custom_id).boxed(),
            Interaction::Autocomplete(typing) => return self.command(context, &call, typing, true).boxed().await,
            _ => return Ok(()),
        };
        call.serve(handler).await
    }

    async fn press(&self, call: &Call, id: &str) -> Result {
        let (scope, address) = split(id);
        let route: Option<&Route> = self.routes.iter().find(|route| route.scope == scope);
        (route.ok_or_else(|| refusal!("button-unknown"))?.press)(call, address).await
    }

    async fn command(&self, context: &Context, call: &Call, command: &CommandInteraction, is_typing: bool) -> Result {
        let framework: FrameworkContext<'_, Call, Error> = FrameworkContext {
            serenity_context: context,
            bot_id: UserId::new(self.shared.host.application.get()),
            options: &self.options,
            user_data: call,
            shard_manager: self.shared.status.manager().expect("it is followed before it starts"),
        };
        let (answered, scratch) = (AtomicBool::new(false), tokio::sync::Mutex::new(Box::new(()) as _));
        let (options, mut path) = (command.data.options(), Vec::new());
        let outcome = if is_typing {
            poise::dispatch_autocomplete(framework, command, &answered, &scratch, &options, &mut path).await
        } else {
            poise::dispatch_interaction(framework, command, &answered, &scratch, &options, &mut path).await
        };
        outcome.map_err(|failure| match failure {
            FrameworkError::Command { error, .. } => error,
            FrameworkError::ArgumentParse { error, .. } => {
                error.downcast().map_or_else(|_| refusal!("command-outdated"), |error| *error)
            }
            FrameworkError::UnknownInteraction { .. } | FrameworkError::CommandStructureMismatch { .. } => {
                refusal!("command-outdated")
            }
            other => Error::Fault(other.to_string()),
        })
    }
}
