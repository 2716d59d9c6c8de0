//! The demo's life: two ports on loopback, a temporary database, and the bot between them.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    path::Path,
    sync::Arc,
};

use futures::future::{FutureExt, select_all};
use tempfile::TempDir;
use tokio::net::TcpListener;

use super::{
    discord::{
        server,
        world::{Shared, TOKEN},
    },
    guard,
    venue::Venue,
    web,
};
use crate::{
    bot::{self, Settings},
    table::{Error, Result, refusal},
};

/// The only settings that are read. Neither names an address or a file.
const INHERITED: [&str; 2] = ["RUST_LOG", "YAHT6_SCRIPTED_DICE"];

/// Serves until the process is told to stop. `announce` is given the page's address, once that answers.
pub fn serve(port: Option<u16>, announce: impl FnOnce(&str)) -> Result {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(fault)?;
    // Before the folder exists, so that no signal can leave it behind.
    let stop = runtime.block_on(async { stop_signal() }).map_err(fault)?;
    let folder = private_folder().map_err(|error| refusal!("demo-no-folder", cause = error.to_string()))?;
    let ending = runtime.block_on(run(port.unwrap_or(0), folder.path(), stop, announce));
    // The bot's tasks let go of the database first: Windows cannot remove an open file.
    drop(runtime);
    drop(folder);
    ending
}

async fn run(port: u16, folder: &Path, stop: impl Future<Output = ()>, announce: impl FnOnce(&str)) -> Result {
    let (for_page, page) = listen(port).await?;
    let (for_bot, api) = listen(0).await?;
    let settings = settings(folder, api);
    if let Some(fault) = settings.faults().into_iter().next() {
        return Err(fault);
    }
    let discord = Shared::new(api);
    let venue = Arc::new(Venue::new(Arc::clone(&discord)));
    tokio::spawn(server::serve(for_bot, guard::own_origin_only(server::routes(discord), api)));
    tokio::spawn(server::serve(for_page, guard::own_origin_only(web::routes(venue), page)));
    announce(&format!("http://{page}/"));
    bot::run_until(&settings, stop).await
}

/// Port 0 is any free one.
async fn listen(port: u16) -> Result<(TcpListener, SocketAddr)> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => refusal!("demo-port-taken", port = port.to_string()),
        _ => refusal!("demo-port-refused", port = port.to_string(), cause = error.to_string()),
    })?;
    let address = listener.local_addr().map_err(fault)?;
    Ok((listener, address))
}

fn settings(folder: &Path, api: SocketAddr) -> Settings {
    let database = folder.join("demo.db").display().to_string().replace('%', "%25").replace('?', "%3F");
    let own = [
        ("DISCORD_TOKEN", TOKEN.to_owned()),
        // With an address of its own, the bot also ignores the system's proxy.
        ("DISCORD_API_URL", format!("http://{api}")),
        ("DATABASE_URL", format!("sqlite://{database}")),
        ("YAHT6_BACKUPS", "0".to_owned()),
        // One person plays three, and each Reset sets a table in no time.
        ("YAHT6_BURST", "0".to_owned()),
        // Reset takes the bot out of one server and into another, and this erases the first.
        ("YAHT6_RETENTION_DAYS", "0".to_owned()),
        ("RUST_LOG", "warn".to_owned()),
    ];
    let inherited = INHERITED.into_iter().filter_map(|name| Some((name, std::env::var(name).ok()?)));
    Settings::only(own.into_iter().chain(inherited.filter(|(_, value)| !value.is_empty())).collect())
}

fn private_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("yaht6-demo-").tempdir()
}

/// Ctrl-C, a request to end, or the terminal's closing. They are caught from this call on.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let kinds = [SignalKind::interrupt(), SignalKind::terminate(), SignalKind::hangup()];
    let signals = kinds.into_iter().map(signal).collect::<io::Result<Vec<_>>>()?;
    Ok(select_all(signals.into_iter().map(|mut signal| async move { signal.recv().await }.boxed())).map(drop))
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};
    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    let signals = [async move { interrupt.recv().await }.boxed(), async move { close.recv().await }.boxed()];
    Ok(select_all(signals).map(drop))
}

fn fault(error: io::Error) -> Error {
    Error::Fault(error.to_string())
}
