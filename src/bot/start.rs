//! From settings to a connected bot, and back. Whatever can fail does so before the gateway is
//! joined, so the bot is never online and mute.

use std::{collections::HashMap, path::Path, pin::pin, sync::Arc, time::Duration};

use reqwest::{Method, StatusCode};
use serde::{Deserialize, de::IgnoredAny};
use serenity::all::{
    ApplicationId, BotGateway, Client, ClientBuilder, CreateAllowedMentions, GatewayError, GatewayIntents, HttpBuilder,
    Permissions,
};
use tokio::{sync::RwLock, time::timeout};

use super::{
    Settings, logins, logs, registry,
    router::{Router, Shared},
    status::Status,
    upkeep::{self, Presence},
};
use crate::{
    games,
    store::{Database, OpenError},
    table::{Error, Result, Tables, refusal},
    ui::{
        Command, Drawing, Emojis, Host,
        rest::{Request, Rest, RestError},
    },
};

/// Answers to interactions need none. These let the bot keep a GM's check up to date.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::EMBED_LINKS);
/// For the work in hand, once the bot is told to stop. The files in `deploy/` wait longer.
const GRACE: Duration = Duration::from_secs(20);

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    name: String,
    interactions_endpoint_url: Option<String>,
    #[serde(default)]
    integration_types_config: HashMap<String, IgnoredAny>,
}

impl Application {
    /// The host ticks this in the developer portal.
    fn allows_user_install(&self) -> bool {
        self.integration_types_config.contains_key("1")
    }

    fn log_links(&self) {
        let Self { id, name, .. } = self;
        let link: String = format!("https://discord.com/oauth2/authorize?client_id={id}");
        tracing::info!("invite {name} with {link}&scope=bot+applications.commands&permissions={}", PERMISSIONS.bits());
        if self.allows_user_install() {
            tracing::info!("or add it to an account with {link}&scope=applications.commands&integration_type=1");
        }
    }
}

/// Serves until the process is told to stop.
pub async fn run(settings: &Settings) -> Result {
    if let Some(fault) = settings.faults().into_iter().next() {
        return Err(fault);
    }
    logs::start(settings)?;
    let mut stop = pin!(stop_signal());
    let (mut client, shared) = tokio::select! {
        biased;
        () = &mut stop => return Ok(()),
        prepared = prepare(settings) => prepared?,
    };
    tokio::spawn(upkeep::run(Arc::clone(&shared), settings.retention_days()?));
    let ending: Result = tokio::select! {
        ended = client.start_shards(shared.status.shards()) => ended.map_err(disconnected),
        fault = logins::watch(&shared.host.rest, &shared.status) => Err(fault),
        () = stop => Ok(()),
    };
    tracing::info!("stopping");
    let finish = async {
        client.shard_manager.shutdown_all().await;
        let _all_done = shared.in_hand.write().await;
        shared.host.tables.database.close().await;
    };
    if timeout(GRACE, finish).await.is_err() {
        tracing::warn!("some answers could not be sent in time; every action that was answered is saved");
    }
    ending
}

async fn prepare(settings: &Settings) -> Result<(Client, Arc<Shared>)> {
    let (token, api, path) = (settings.token()?, settings.api()?, settings.database()?);
    tracing::info!("database: {}", path.display());
    let database: Database = Database::open(&path).await.map_err(|error| database_fault(&path, error))?;
    let status: Arc<Status> = Arc::new(Status::new());
    if let Some(address) = settings.metrics()? {
        status.publish(address).await?;
    }

    let rest: Rest = Rest::new(&token, api.as_deref()).map_err(unreachable)?;
    let (application, commands) = register(&rest).await?;
    let emojis: Emojis = upload_emojis(&rest, application.id).await;
    let gateway: BotGateway = logins::gateway(&rest).await.map_err(unreachable)?;

    // serenity's client only finds the gateway and answers autocomplete.
    let mut http: HttpBuilder = HttpBuilder::new(&token)
        .client(rest.client())
        .ratelimiter_disabled(true)
        .default_allowed_mentions(CreateAllowedMentions::new());
    if let Some(api) = api {
        http = http.proxy(api);
    }
    let host: Arc<Host> =
        Arc::new(Host::new(Tables { database, dice: settings.dice()? }, rest, emojis, application.id));
    let shared: Arc<Shared> =
        Arc::new(Shared { host, status, presence: Presence::default(), in_hand: RwLock::new(()) });
    // This intent is how the bot hears that a server has removed it.
    let client: Client = ClientBuilder::new_with_http(http.build(), GatewayIntents::GUILDS)
        .framework(Router::new(Arc::clone(&shared), commands, settings.burst()?))
        .await
        .map_err(disconnected)?;
    // When its own request fails, serenity would fall back to Discord's real gateway.
    *client.ws_url.lock().await = gateway.url;
    shared.status.follow(Arc::clone(&client.shard_manager), gateway.shards);
    application.log_links();
    Ok((client, shared))
}

/// Once for all shards.
async fn register(rest: &Rest) -> Result<(Application, Vec<Command>)> {
    let application: Application =
        rest.fetch(Request::new(Method::GET, "/applications/@me")).await.map_err(unreachable)?;
    if application.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()) {
        return Err(refusal!("start-interactions-endpoint"));
    }
    let commands: Vec<Command> = registry::commands(application.allows_user_install());
    let registration: Request = Request::new(Method::PUT, &format!("/applications/{}/commands", application.id))
        .json(poise::builtins::create_application_commands(&commands));
    rest.send(registration).await.map_err(unreachable)?;
    Ok((application, commands))
}

async fn upload_emojis(rest: &Rest, application: ApplicationId) -> Emojis {
    let drawings: Vec<Drawing> = games::ALL.iter().flat_map(|game| game.emojis()).collect();
    Emojis::upload(rest, application, drawings).await.unwrap_or_else(|error| {
        tracing::warn!(%error, "the dice could not be uploaded as emojis; they are shown as text until the next start");
        Emojis::default()
    })
}

/// What the host can do about a database that does not open.
pub fn database_fault(path: &Path, error: OpenError) -> Error {
    let path: String = path.display().to_string();
    match error {
        OpenError::InUse => refusal!("database-in-use", path = path),
        OpenError::Newer => refusal!("database-newer", path = path),
        OpenError::Foreign => refusal!("database-foreign", path = path),
        OpenError::Damaged(cause) => refusal!("database-damaged", path = path, cause = cause),
        other => refusal!("database-unusable", path = path, cause = other.to_string()),
    }
}

fn unreachable(error: RestError) -> Error {
    match error {
        RestError::Refused { status: StatusCode::UNAUTHORIZED, .. } => refusal!("setting-token-rejected"),
        other => refusal!("start-discord", cause = other.to_string()),
    }
}

fn disconnected(error: serenity::Error) -> Error {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => refusal!("setting-token-rejected"),
        other => refusal!("start-discord", cause = other.to_string()),
    }
}

async fn stop_signal() {
    #[cfg(unix)]
    if let Ok(mut terminate) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate()) {
        return tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        };
    }
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending::<()>().await;
    }
}
