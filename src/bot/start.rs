//! From settings to a connected bot, and back. Whatever can fail does so before the gateway is
//! joined, so the bot is never online and mute.

use std::{path::Path, pin::pin, sync::Arc, time::Duration};

use futures::future::{FutureExt, join_all, select_all};
use serenity::all::HttpBuilder;
use tokio::time::{sleep, timeout};

use super::{
    Application, Settings, backups, discord_fault, gateway::Shard, logins::Logins, logs, registered, registry,
    router::Router, slash::SlashCommands, status::Status, upkeep,
};
use crate::{
    games,
    store::{Database, OpenError},
    table::{Error, Result, Tables, refusal},
    ui::{Command, Drawing, Services, rest::Rest},
};

/// How long the start waits to learn that the emojis are already there.
const EMOJI_PATIENCE: Duration = Duration::from_secs(2);
/// Between two attempts to upload the emojis. It doubles, up to the second.
const EMOJI_PAUSES: (Duration, Duration) = (Duration::from_secs(2), Duration::from_secs(3600));
/// For the work in hand, once the bot is told to stop. The files in `deploy/` wait longer.
const GRACE: Duration = Duration::from_secs(20);

/// Serves until the process is told to stop.
pub async fn run(settings: &Settings) -> Result {
    run_until(settings, stop_signal()).await
}

pub async fn run_until(settings: &Settings, stop: impl Future<Output = ()>) -> Result {
    if let Some(fault) = settings.faults().into_iter().next() {
        return Err(fault);
    }
    logs::start(settings)?;
    games::host_only(settings.games()?);
    let mut stop = pin!(stop);
    let (router, logins) = tokio::select! {
        biased;
        () = &mut stop => return Ok(()),
        prepared = prepare(settings) => prepared?,
    };
    tokio::spawn(upkeep::run(Arc::clone(&router), settings.retention_days()?));
    tokio::spawn(backups::run(Arc::clone(&router), settings.database()?, settings.copies()?));
    let token = settings.token()?;
    let shard = |number| Shard::new(number, token.clone(), Arc::clone(&router), Arc::clone(&logins));
    let mut shards: Vec<_> = (0..logins.shards()).map(shard).collect();
    let ending = tokio::select! {
        (fault, ..) = select_all(shards.iter_mut().map(|shard| shard.run().boxed())) => Err(fault),
        () = stop => Ok(()),
    };
    tracing::info!("stopping");
    let finish = async {
        join_all(shards.iter_mut().map(Shard::close)).await;
        // Lets the interactions that have just come take their lock.
        tokio::task::yield_now().await;
        let _all_done = router.in_hand.write().await;
        router.services.tables.database.close().await;
    };
    if timeout(GRACE, finish).await.is_err() {
        tracing::warn!("some answers could not be sent in time; every action that was answered is saved");
    }
    ending
}

async fn prepare(settings: &Settings) -> Result<(Arc<Router>, Arc<Logins>)> {
    let (token, api, path) = (settings.token()?, settings.api()?, settings.database()?);
    tracing::info!("database: {}", path.display());
    let database = Database::open(&path, settings.copies()?).await.map_err(|error| database_fault(&path, error))?;
    let status = Arc::new(Status::new());
    if let Some(address) = settings.metrics()? {
        status.publish(address).await?;
    }

    let unreachable = |error| discord_fault(error, &token);
    let rest = Rest::new(&token, api.as_deref()).map_err(unreachable)?;
    let (application, commands) = register(&rest, &token).await?;
    let services = Arc::new(Services::new(
        Tables { database, dice: settings.dice()? },
        rest.clone(),
        application.id,
        super::registry::next_step,
        super::registry::ways_on,
    ));
    provide_emojis(&services).await;
    let logins = Logins::new(rest.clone()).await.map_err(unreachable)?;
    status.expect_shards(logins.shards());

    // serenity's client only sends suggestions.
    let mut http = HttpBuilder::new(&token).client(rest.client()).ratelimiter_disabled(true);
    if let Some(api) = api {
        http = http.proxy(api);
    }
    let commands = SlashCommands::new(commands, http.build(), logins.gateway_url()).await;
    application.log_links();
    Ok((Arc::new(Router::new(services, status, commands, settings.burst()?)), Arc::new(logins)))
}

/// Once for all shards.
async fn register(rest: &Rest, token: &str) -> Result<(Application, Vec<Command>)> {
    let unreachable = |error| discord_fault(error, token);
    let application = Application::fetch(rest).await.map_err(unreachable)?;
    if application.has_endpoint() {
        return Err(refusal!("start-interactions-endpoint"));
    }
    let commands = registry::commands(application.allows_user_install());
    registered::register(rest, application.id, &commands).await.map_err(unreachable)?;
    Ok((application, commands))
}

/// After a restart, the first card already has them. Uploads are slow, so play does not wait for those.
async fn provide_emojis(services: &Arc<Services>) {
    let drawings = drawings();
    let found = timeout(EMOJI_PATIENCE, services.emojis.find(&services.rest, services.application, &drawings)).await;
    if !matches!(found, Ok(Ok(true))) {
        tracing::info!("uploading the emojis");
        tokio::spawn(upload_emojis(Arc::clone(services)));
    }
}

async fn upload_emojis(services: Arc<Services>) {
    let (mut pause, longest) = EMOJI_PAUSES;
    while let Err(error) = services.emojis.upload(&services.rest, services.application, drawings()).await {
        tracing::warn!(%error, "the dice are shown as text until their emojis are uploaded");
        sleep(pause).await;
        pause = longest.min(pause * 2);
    }
    tracing::info!("the emojis are uploaded");
}

fn drawings() -> Vec<Drawing> {
    games::ALL.iter().flat_map(|game| game.emojis()).collect()
}

/// What the host can do about a database that does not open.
pub fn database_fault(path: &Path, error: OpenError) -> Error {
    let path = path.display().to_string();
    match error {
        OpenError::InUse => refusal!("database-in-use", path = path),
        OpenError::Newer => refusal!("database-newer", path = path),
        OpenError::Foreign => refusal!("database-foreign", path = path),
        OpenError::Lost(copy) => refusal!("database-lost", path = path, copy = copy.display().to_string()),
        OpenError::Damaged(cause) => refusal!("database-damaged", path = path, cause = cause),
        other => refusal!("database-unusable", path = path, cause = other.to_string()),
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
