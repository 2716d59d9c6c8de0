//! What Discord knows of the bot, for `yaht6 check --online`. Every call is a GET, and no login is spent.

use reqwest::Method;
use serde::Deserialize;
use serenity::all::{BotGateway, Permissions, SessionStartLimit};

use super::{
    application::{Application, discord_fault, invite_link},
    logins,
    registered::{self, Registered},
    registry,
    socket::Socket,
};
use crate::{
    games,
    table::{Phrase, Result, phrase, refusal},
    ui::{
        Emojis,
        rest::{Request, Rest, RestError},
    },
};

/// Discord lists no more servers in one answer.
const SERVERS_A_PAGE: usize = 200;
const NAMED_SERVERS: usize = 20;
const HOUR_MS: u64 = 3_600_000;

/// Something that is in order, or a problem with its remedy.
type Finding = Result<Phrase>;
type Answer = std::result::Result<Finding, RestError>;

pub async fn diagnose(token: &str, api: Option<&str>) -> Vec<Finding> {
    let fault = |error| discord_fault(error, token);
    let introduce = async {
        let rest = Rest::new(token, api)?;
        Ok((Application::fetch(&rest).await?, rest))
    };
    let (application, rest) = match introduce.await {
        Ok(known) => known,
        Err(error) => return vec![Err(fault(error))],
    };
    let mut findings = vec![Ok(phrase!("online-token", name = &application.name))];
    findings.extend(application.has_endpoint().then(|| Err(refusal!("start-interactions-endpoint"))));
    findings.extend(application.bot_require_code_grant.then(|| Err(refusal!("online-code-grant"))));
    let (commands, emojis, servers, gateway) =
        tokio::join!(commands(&rest, &application), emojis(&rest, &application), servers(&rest), logins::ask(&rest));
    findings.extend([commands, emojis].map(|answer| answer.unwrap_or_else(|error| Err(fault(error)))));
    match servers {
        Ok(servers) => findings.extend([joined(&servers)].into_iter().chain(without_asides(&servers)).map(Ok)),
        Err(error) => findings.push(Err(fault(error))),
    }
    match gateway {
        Ok(BotGateway { url, session_start_limit, .. }) => {
            findings.extend([socket(&rest, &url, api.is_some()).await, logins_left(&session_start_limit)]);
        }
        Err(error) => findings.push(Err(fault(error))),
    }
    findings.push(Ok(phrase!("online-invite", link = invite_link(application.id))));
    findings.extend(application.account_link().map(|link| Ok(phrase!("online-account", link = link))));
    findings
}

async fn commands(rest: &Rest, application: &Application) -> Answer {
    let theirs = Registered::fetch(rest, application.id).await?.commands;
    let ours = registered::describe(&registry::commands(application.allows_user_install()));
    Ok(match registered::differing(&ours, &theirs) {
        _ if theirs.is_empty() => Err(refusal!("online-commands-none")),
        names if names.is_empty() => Ok(phrase!("online-commands", n = ours.len())),
        names => Err(refusal!("online-commands-differ", names = names)),
    })
}

async fn emojis(rest: &Rest, application: &Application) -> Answer {
    let uploaded = Emojis::uploaded(rest, application.id).await?;
    let ours: Vec<_> = games::ALL.iter().flat_map(|game| game.emojis()).collect();
    Ok(match ours.iter().filter(|drawing| !uploaded.contains_key(&drawing.name)).count() {
        0 => Ok(phrase!("online-emojis", n = ours.len())),
        missing => Err(refusal!("online-emojis-missing", missing = missing, n = ours.len())),
    })
}

#[derive(Deserialize)]
struct Server {
    name: String,
    /// Those of the bot's roles, before any channel's own.
    permissions: Option<Permissions>,
}

async fn servers(rest: &Rest) -> std::result::Result<Vec<Server>, RestError> {
    rest.fetch(Request::new(Method::GET, &format!("/users/@me/guilds?limit={SERVERS_A_PAGE}"))).await
}

/// It is no fault: a channel may grant it, and all else works without.
fn without_asides(servers: &[Server]) -> Option<Phrase> {
    let enough = Permissions::CREATE_PRIVATE_THREADS | Permissions::ADMINISTRATOR;
    let lacking = servers.iter().filter(|server| server.permissions.is_some_and(|held| !held.intersects(enough)));
    let names: Vec<_> = lacking.map(|server| &server.name).take(NAMED_SERVERS).collect();
    (!names.is_empty()).then(|| phrase!("online-asides", names = names))
}

fn joined(servers: &[Server]) -> Phrase {
    let names: Vec<&String> = servers.iter().map(|server| &server.name).take(NAMED_SERVERS).collect();
    // With none it is not at fault, since it may serve from users' accounts.
    match servers.len() {
        0 => phrase!("online-servers-none"),
        n @ ..=NAMED_SERVERS => phrase!("online-servers", n = n, names = names),
        n => phrase!("online-servers-many", n = n, more = n >= SERVERS_A_PAGE, names = names),
    }
}

/// A network may let Discord's API through, and not its WebSocket.
async fn socket(rest: &Rest, address: &str, has_own_api: bool) -> Finding {
    match Socket::open(&rest.client(), address).await {
        Ok((mut socket, _)) => {
            socket.close().await;
            Ok(phrase!("online-gateway", address = address))
        }
        Err(error) => {
            Err(refusal!("online-gateway-closed", address = address, cause = error.to_string(), direct = has_own_api))
        }
    }
}

fn logins_left(limit: &SessionStartLimit) -> Finding {
    let (left, total, hours) = (limit.remaining, limit.total, limit.reset_after.div_ceil(HOUR_MS));
    if logins::are_scarce(limit) {
        Err(refusal!("online-logins-scarce", left = left, total = total, hours = hours))
    } else {
        Ok(phrase!("online-logins", left = left, total = total))
    }
}
