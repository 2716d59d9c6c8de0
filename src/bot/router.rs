//! From a gateway event to its handler.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, PoisonError, atomic::AtomicBool},
};

use futures::FutureExt;
use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serenity::all::{
    Client, CommandInteraction, Context, Framework, FullEvent, Interaction, InteractionId, ShardManager, UserId,
    async_trait,
};
use tokio::sync::RwLock;
use tracing::Instrument;

use super::registry;
use crate::{
    table::{Error, Result, refusal},
    ui::{Call, Command, Host, Route},
};

/// A second delivery follows the first closely. The database remembers those that changed it.
const REMEMBERED_INTERACTIONS: usize = 4096;

/// It stands in for poise's own `Framework`, so that commands and buttons share one [`Call`], one
/// deadline and one way to fail.
pub struct Router {
    host: Arc<Host>,
    options: FrameworkOptions<Call, Error>,
    routes: Vec<Route>,
    shards: Option<Arc<ShardManager>>,
    seen: Mutex<BTreeSet<InteractionId>>,
    in_hand: Arc<RwLock<()>>,
}

#[async_trait]
impl Framework for Router {
    async fn init(&mut self, client: &Client) {
        self.shards = Some(Arc::clone(&client.shard_manager));
    }

    async fn dispatch(&self, context: Context, event: FullEvent) {
        match event {
            FullEvent::Ready { data_about_bot } => tracing::info!("connected as {}", data_about_bot.user.name),
            FullEvent::InteractionCreate { interaction } if self.is_first_delivery(interaction.id()) => {
                let _in_hand = self.in_hand.read().await;
                let span = tracing::info_span!("interaction", id = %interaction.id());
                self.route(&context, &interaction).instrument(span).await;
            }
            _ => {}
        }
    }
}

impl Router {
    pub fn new(host: Arc<Host>, commands: Vec<Command>) -> Self {
        Self {
            host,
            options: FrameworkOptions { commands, manual_cooldowns: true, ..FrameworkOptions::default() },
            routes: registry::routes(),
            shards: None,
            seen: Mutex::default(),
            in_hand: Arc::default(),
        }
    }

    /// Read-locked by each interaction that is being served.
    pub fn in_hand(&self) -> Arc<RwLock<()>> {
        Arc::clone(&self.in_hand)
    }

    fn is_first_delivery(&self, interaction: InteractionId) -> bool {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if seen.len() == REMEMBERED_INTERACTIONS {
            seen.pop_first();
        }
        seen.insert(interaction)
    }

    async fn route(&self, context: &Context, interaction: &Interaction) {
        let Some(call) = Call::new(Arc::clone(&self.host), interaction) else { return };
        match interaction {
            Interaction::Command(command) => call.serve(self.command(context, &call, command, false).boxed()).await,
            Interaction::Component(click) => call.serve(self.press(&call, &click.data.custom_id).boxed()).await,
            Interaction::Modal(form) => call.serve(self.press(&call, &form.data.custom_id).boxed()).await,
            Interaction::Autocomplete(typing) => {
                if let Err(error) = self.command(context, &call, typing, true).await {
                    tracing::warn!(%error, "autocomplete failed");
                }
            }
            _ => {}
        }
    }

    async fn press(&self, call: &Call, id: &str) -> Result {
        let (scope, address) = id.split_once(':').unwrap_or((id, ""));
        let route: Option<&Route> = self.routes.iter().find(|route| route.scope == scope);
        (route.ok_or_else(|| refusal!("button-unknown"))?.press)(call, address).await
    }

    async fn command(&self, context: &Context, call: &Call, command: &CommandInteraction, is_typing: bool) -> Result {
        let framework: FrameworkContext<'_, Call, Error> = FrameworkContext {
            serenity_context: context,
            bot_id: UserId::new(self.host.application.get()),
            options: &self.options,
            user_data: call,
            shard_manager: self.shards.as_ref().expect("serenity calls init first"),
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
