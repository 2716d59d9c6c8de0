//! Slash commands and their suggestions, run by poise.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serde_json::Value;
use serenity::all::{
    CommandInteraction, Context, GatewayIntents, Http, Shard, ShardId, ShardInfo, ShardManager, ShardManagerOptions,
    ShardMessenger, ShardRunner, ShardRunnerOptions, UserId,
};
use tokio::{
    sync::Mutex,
    time::{sleep, timeout},
};

use crate::{
    table::{Error, Result, refusal},
    ui::{Call, Command},
};

/// Parts of a profile that no command reads. serenity refuses some that Discord may send, such as a
/// null `sku_id`.
const COSMETICS: [&str; 6] = ["avatar", "avatar_decoration_data", "banner", "collectibles", "primary_guild", "clan"];

pub struct SlashCommands {
    options: FrameworkOptions<Call, Error>,
    context: Context,
    manager: Arc<ShardManager>,
}

impl SlashCommands {
    /// poise wants a serenity shard, of which it uses only `http`, to send suggestions. One cannot be made
    /// without a socket, so this opens one to the gateway and drops it, with no token and no login.
    pub async fn new(commands: Vec<Command>, http: Http, gateway_url: &str) -> Self {
        let (http, ws_url) = (Arc::new(http), Arc::new(Mutex::new(gateway_url.to_owned())));
        let (info, intents) = (ShardInfo { id: ShardId(0), total: 1 }, GatewayIntents::empty());
        let shard = loop {
            match timeout(Duration::from_secs(5), Shard::new(Arc::clone(&ws_url), "", info, intents, None)).await {
                Ok(Ok(shard)) => break shard,
                _ => tracing::warn!("Discord's gateway does not answer; trying again"),
            }
            sleep(Duration::from_secs(2)).await;
        };
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Arc::default(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 0,
            ws_url,
            http: Arc::clone(&http),
            intents,
            presence: None,
        });
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: None,
            manager: Arc::clone(&manager),
            shard,
            http: Arc::clone(&http),
        });
        let context = Context { data: Arc::default(), shard: ShardMessenger::new(&runner), shard_id: info.id, http };
        let options = FrameworkOptions { commands, manual_cooldowns: true, ..FrameworkOptions::default() };
        Self { options, context, manager }
    }

    pub fn parse(event: &str) -> serde_json::Result<CommandInteraction> {
        let mut event = serde_json::from_str(event)?;
        drop_cosmetics(&mut event);
        serde_json::from_value(event)
    }

    pub async fn run(&self, call: &Call, command: &CommandInteraction, is_typing: bool) -> Result {
        let framework = FrameworkContext {
            serenity_context: &self.context,
            bot_id: UserId::new(call.services().application.get()),
            options: &self.options,
            user_data: call,
            shard_manager: &self.manager,
        };
        let (answered, scratch) = (AtomicBool::new(false), Mutex::new(Box::new(()) as _));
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

fn drop_cosmetics(value: &mut Value) {
    if let Value::Object(fields) = value {
        fields.retain(|name, _| !COSMETICS.contains(&name.as_str()));
        fields.values_mut().for_each(drop_cosmetics);
    }
}
