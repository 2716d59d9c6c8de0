//! From settings to a connected bot. Whatever can fail does so before the gateway is joined, so
//! the bot is never online and mute.

use std::{io::IsTerminal, path::Path, sync::Arc};

use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serenity::all::{
    ApplicationId, BotGateway, Client, ClientBuilder, CreateAllowedMentions, GatewayError, GatewayIntents, HttpBuilder,
    Permissions,
};
use tracing_subscriber::EnvFilter;

use super::{Settings, registry, router::Router};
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

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    name: String,
    interactions_endpoint_url: Option<String>,
}

/// Serves until the process is told to stop.
pub async fn run(settings: &Settings) -> Result {
    let (api, dice, path) = (settings.api()?, settings.dice()?, settings.database()?);
    let token: String = settings.token()?;
    start_logging(settings)?;
    let database: Database = open_database(&path).await?;

    let rest: Rest = Rest::new(&token, api.as_deref()).map_err(unreachable)?;
    let application: Application =
        rest.fetch(Request::new(Method::GET, "/applications/@me")).await.map_err(unreachable)?;
    if application.interactions_endpoint_url.is_some_and(|url| !url.is_empty()) {
        return Err(refusal!("start-interactions-endpoint"));
    }
    let commands: Vec<Command> = registry::commands();
    let registration: Request = Request::new(Method::PUT, &format!("/applications/{}/commands", application.id))
        .json(serde_json::to_value(poise::builtins::create_application_commands(&commands))?);
    rest.send(registration).await.map_err(unreachable)?;
    let emojis: Emojis = upload_emojis(&rest, application.id).await;
    let gateway: BotGateway = rest.fetch(Request::new(Method::GET, "/gateway/bot")).await.map_err(unreachable)?;

    // serenity's client only finds the gateway and answers autocomplete.
    let mut http: HttpBuilder = HttpBuilder::new(&token)
        .client(rest.client())
        .ratelimiter_disabled(true)
        .default_allowed_mentions(CreateAllowedMentions::new());
    if let Some(api) = api {
        http = http.proxy(api);
    }
    let host: Arc<Host> = Arc::new(Host::new(Tables { database, dice }, rest, emojis, application.id));
    let router: Router = Router::new(Arc::clone(&host), commands);
    let in_hand = router.in_hand();
    let mut client: Client = ClientBuilder::new_with_http(http.build(), GatewayIntents::empty())
        .framework(router)
        .await
        .map_err(disconnected)?;
    // When its own request fails, serenity would fall back to Discord's real gateway.
    *client.ws_url.lock().await = gateway.url;

    tracing::info!(
        "invite {} with https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
        application.name,
        application.id,
        PERMISSIONS.bits(),
    );
    let shards = Arc::clone(&client.shard_manager);
    tokio::select! {
        ended = client.start_shards(gateway.shards) => ended.map_err(disconnected)?,
        () = stop_signal() => shards.shutdown_all().await,
    }
    let _all_done = in_hand.write().await;
    host.tables.database.close().await;
    tracing::info!("stopped");
    Ok(())
}

fn start_logging(settings: &Settings) -> Result {
    let filter: String = settings.get("RUST_LOG").unwrap_or_else(|| "warn,yaht6=info".to_owned());
    let filter: EnvFilter = filter.parse().map_err(|_| refusal!("setting-log-filter"))?;
    let colours: bool = std::io::stderr().is_terminal();
    tracing_subscriber::fmt().with_env_filter(filter).with_ansi(colours).with_writer(std::io::stderr).init();
    Ok(())
}

async fn open_database(path: &Path) -> Result<Database> {
    let shown: String = path.display().to_string();
    tracing::info!("database: {shown}");
    Database::open(path).await.map_err(|error| match error {
        OpenError::InUse => refusal!("start-database-in-use", path = shown),
        OpenError::Newer => refusal!("start-database-newer", path = shown),
        other => refusal!("start-database", path = shown, cause = other.to_string()),
    })
}

async fn upload_emojis(rest: &Rest, application: ApplicationId) -> Emojis {
    let drawings: Vec<Drawing> = games::ALL.iter().flat_map(|game| game.emojis()).collect();
    Emojis::upload(rest, application, drawings).await.unwrap_or_else(|error| {
        tracing::warn!(%error, "the dice could not be uploaded as emojis; they are shown as text until the next start");
        Emojis::default()
    })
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
