//! Discord's REST API, with timeouts, bounded retries and one pace for the bot's token.
//!
//! serenity's own client cannot serve here: with its rate limiter it ignores another API address
//! and retries without end, and without it a 429 loses its delay.

use std::{pin::pin, sync::Arc, time::Duration};

use reqwest::{
    Client, Method, Response, StatusCode, Url,
    header::{AUTHORIZATION, CONTENT_TYPE, RETRY_AFTER},
    multipart::{Form, Part},
    redirect::Policy,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::pace::Pace;

const DISCORD: &str = "https://discord.com";
/// Where Discord keeps attachments.
const CDN: [&str; 2] = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const REDIRECTS: usize = 5;
const TIMEOUT: Duration = Duration::from_secs(15);
/// Far longer than Discord takes: the connection has probably died in silence.
const STALL: Duration = Duration::from_millis(1500);
/// By then Discord has taken an urgent request, or would refuse it.
const URGENT_TIMEOUT: Duration = Duration::from_secs(5);
/// In bytes a second: the slowest uplink that a file is given time for.
const SLOWEST_UPLOAD: u64 = 16 << 10;
/// In seconds: no rate limit lasts longer.
const LONGEST_LIMIT: f64 = 86_400.0;
/// About 12 s of an outage. An urgent request stops sooner, to leave time for another road.
const ATTEMPTS: u32 = 9;
const URGENT_ATTEMPTS: u32 = 4;
const LONGEST_PAUSE: Duration = Duration::from_secs(3);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
/// How long a request with no deadline of its own may keep retrying.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Rest {
    client: Client,
    origin: String,
    authorization: String,
    pace: Arc<Pace>,
}

pub struct Request {
    method: Method,
    path: String,
    json: Option<Vec<u8>>,
    files: Vec<Upload>,
    deadline: Instant,
    is_urgent: bool,
    is_repeatable: bool,
}

#[derive(Clone)]
pub struct Upload {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// It never holds an address, since an interaction's has a token in it.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("{0}")]
    Unreachable(String),
    /// The request had left, at least in part.
    #[error("{0}")]
    Interrupted(String),
    #[error("Discord answered {status}: {} (code {}) {}", .body.message, .body.code, .body.errors)]
    Refused { status: StatusCode, body: ErrorBody },
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct ErrorBody {
    code: u32,
    message: String,
    errors: Value,
    retry_after: Option<f64>,
    global: bool,
}

impl RestError {
    /// Whether Discord refused with this code of its own.
    pub fn is(&self, code: u32) -> bool {
        matches!(self, Self::Refused { body, .. } if body.code == code)
    }

    pub fn is_unauthorized(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::UNAUTHORIZED, .. })
    }

    pub fn is_forbidden(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::FORBIDDEN, .. })
    }

    pub fn is_not_found(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::NOT_FOUND, .. })
    }

    /// Whether trying again later can help.
    pub fn may_pass(&self) -> bool {
        /// Too many edits of messages over an hour old.
        const EDITS_CAPPED: u32 = 30046;
        match self {
            Self::Refused { status, body } => {
                *status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error() || body.code == EDITS_CAPPED
            }
            _ => true,
        }
    }

    /// How long Discord asked to wait.
    pub fn retry_after(&self) -> Option<Duration> {
        let Self::Refused { body, .. } = self else { return None };
        Duration::try_from_secs_f64(body.retry_after?.min(LONGEST_LIMIT)).ok()
    }

    /// Whether the request may have taken effect all the same.
    pub fn is_uncertain(&self) -> bool {
        match self {
            Self::Unreachable(_) => false,
            Self::Interrupted(_) => true,
            Self::Refused { status, .. } => status.is_server_error(),
        }
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |cause| cause.source());
        let cause = causes.map(ToString::to_string).collect::<Vec<_>>().join(": ");
        if error.is_connect() { Self::Unreachable(cause) } else { Self::Interrupted(cause) }
    }
}

impl Request {
    pub fn new(method: Method, path: &str) -> Self {
        let deadline = Instant::now() + PATIENCE;
        Self {
            method,
            path: path.to_owned(),
            json: None,
            files: Vec::new(),
            deadline,
            is_urgent: false,
            is_repeatable: true,
        }
    }

    pub fn json(self, json: impl Serialize) -> Self {
        Self { json: Some(serde_json::to_vec(&json).expect("a request is plain data")), ..self }
    }

    pub fn files(self, files: &[Upload]) -> Self {
        Self { files: files.to_vec(), ..self }
    }

    /// For a request that Discord would apply twice: it is not tried again if it may have arrived.
    pub fn at_most_once(self) -> Self {
        Self { is_repeatable: false, ..self }
    }

    /// No retry starts after this.
    pub fn until(self, deadline: Instant) -> Self {
        Self { deadline: deadline.min(self.deadline), ..self }
    }

    /// For a request that has seconds to arrive, and that Discord applies only once: if it stalls,
    /// a copy races it. A file is left the time that it needs.
    pub fn urgent(self) -> Self {
        Self { is_urgent: self.files.is_empty(), ..self }
    }

    /// Makes attempts until one succeeds, or another cannot help.
    pub(super) async fn retrying<T, F>(&self, attempt: impl Fn() -> F) -> Result<T, RestError>
    where
        F: Future<Output = Result<T, RestError>>,
    {
        let attempts = if self.is_urgent { URGENT_ATTEMPTS } else { ATTEMPTS };
        let (mut made, mut doubt): (u32, Option<RestError>) = (1, None);
        loop {
            let error = match attempt().await {
                Ok(outcome) => return Ok(outcome),
                Err(error) => error,
            };
            match pause_after(&error, made).filter(|_| self.is_repeatable || !error.is_uncertain()) {
                Some(pause) if made < attempts && Instant::now() + pause < self.deadline => sleep(pause).await,
                // An earlier attempt may have gone through, and whoever takes another road must know.
                Some(_) => return Err(doubt.unwrap_or(error)),
                None => return Err(error),
            }
            doubt = doubt.or(Some(error).filter(RestError::is_uncertain));
            made += 1;
        }
    }

    /// An interaction's routes have a token of their own, in their path, and no share in the global limit.
    fn needs_bot_token(&self) -> bool {
        !["/interactions/", "/webhooks/"].iter().any(|route| self.path.starts_with(route))
    }
}

impl Rest {
    /// `api` replaces Discord's address, and then no system proxy is used either.
    pub fn new(token: &str, api: Option<&str>) -> Result<Self, RestError> {
        let origin = api.unwrap_or(DISCORD).to_owned();
        let trusted = origin.clone();
        let redirects = Policy::custom(move |hop| {
            if hop.previous().len() <= REDIRECTS && is_discords(hop.url(), &trusted) {
                hop.follow()
            } else {
                hop.error("it leads away from Discord, or round in circles")
            }
        });
        let builder = Client::builder()
            .redirect(redirects)
            .user_agent(serenity::constants::USER_AGENT)
            .timeout(TIMEOUT)
            .connect_timeout(URGENT_TIMEOUT);
        Ok(Self {
            client: if api.is_some() { builder.no_proxy() } else { builder }.build()?,
            origin,
            authorization: format!("Bot {token}"),
            pace: Arc::new(Pace::new()),
        })
    }

    /// For serenity to share our connections and timeouts.
    pub fn client(&self) -> Client {
        self.client.clone()
    }

    /// Waits until no call with the bot's token is waiting. What is less pressing than play does so first.
    pub async fn lull(&self) {
        self.pace.lull().await;
    }

    /// A file that a user attached; None if it is larger than `limit` bytes.
    pub async fn download(&self, url: &str, limit: usize) -> Result<Option<Vec<u8>>, RestError> {
        let url = Url::parse(url).ok().filter(|url| is_discords(url, &self.origin));
        let url = url.ok_or_else(|| RestError::Unreachable("its address is not Discord's".to_owned()))?;
        let mut response = self.client.get(url).send().await?.error_for_status()?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            if bytes.len() + chunk.len() > limit {
                return Ok(None);
            }
            bytes.extend(chunk);
        }
        Ok(Some(bytes))
    }

    pub async fn fetch<T: DeserializeOwned>(&self, request: Request) -> Result<T, RestError> {
        let body = self.send(request).await?.bytes().await?;
        serde_json::from_slice(&body).map_err(|error| RestError::Interrupted(format!("unreadable answer: {error}")))
    }

    pub async fn send(&self, request: Request) -> Result<Response, RestError> {
        request.retrying(|| self.race(&request)).await
    }

    async fn race(&self, request: &Request) -> Result<Response, RestError> {
        let mut first = pin!(self.attempt(request));
        if !request.is_urgent {
            return first.await;
        }
        match timeout(STALL, &mut first).await {
            Ok(outcome) => outcome,
            Err(_) if Instant::now() >= request.deadline => first.await,
            Err(_) => tokio::select! {
                outcome = first => outcome,
                outcome = Box::pin(self.attempt(request)) => outcome,
            },
        }
    }

    async fn attempt(&self, request: &Request) -> Result<Response, RestError> {
        self.admit(request).await?;
        self.exchange(request).await
    }

    /// Waits until the global limit lets this request leave.
    pub(super) async fn admit(&self, request: &Request) -> Result<(), RestError> {
        if !request.needs_bot_token() {
            return Ok(());
        }
        let admission = timeout_at(request.deadline.max(Instant::now() + URGENT_TIMEOUT), self.pace.admit());
        admission.await.map_err(|_| RestError::Unreachable("Discord's global rate limit leaves no room".to_owned()))
    }

    /// Sends a request that has just been [admitted](Self::admit).
    pub(super) async fn exchange(&self, request: &Request) -> Result<Response, RestError> {
        let url = [&self.origin, "/api/v10", &request.path].concat();
        let size = request.files.iter().map(|file| file.bytes.len() as u64).sum::<u64>();
        let upload_time = Duration::from_secs(size / SLOWEST_UPLOAD);
        let builder = (self.client.request(request.method.clone(), url)).timeout(if request.is_urgent {
            URGENT_TIMEOUT
        } else {
            TIMEOUT + upload_time
        });
        let builder =
            if request.needs_bot_token() { builder.header(AUTHORIZATION, &self.authorization) } else { builder };
        let builder = match (&request.json, &request.files[..]) {
            (Some(json), []) => builder.header(CONTENT_TYPE, "application/json").body(json.clone()),
            (Some(json), files) => builder.multipart(files.iter().enumerate().fold(
                Form::new().part("payload_json", Part::bytes(json.clone())),
                |form, (at, Upload { name, bytes })| {
                    form.part(format!("files[{at}]"), Part::bytes(bytes.clone()).file_name(name.clone()))
                },
            )),
            (None, _) => builder,
        };
        let response = builder.send().await?;
        let status = response.status();
        if status.is_success() {
            return Ok(response);
        }
        let header = response.headers().get(RETRY_AFTER).and_then(|it| it.to_str().ok()?.parse().ok());
        let mut body: ErrorBody = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        // Discord's header is the body's figure, rounded up. A proxy in front of it sends only the header.
        if header > body.retry_after.map(f64::ceil) {
            body.retry_after = header;
        }
        let (is_global, seconds) = (body.global, body.retry_after);
        let error = RestError::Refused { status, body };
        if status == StatusCode::TOO_MANY_REQUESTS {
            let route = if request.needs_bot_token() { request.path.as_str() } else { "an interaction's" };
            tracing::warn!(method = %request.method, route, seconds, is_global, "rate limited by Discord (429)");
            self.pace.hold(error.retry_after().filter(|_| is_global).unwrap_or_default());
        }
        Err(error)
    }
}

/// Whether this address is on Discord's CDN, or has the API's own origin, as a stand-in's files do.
fn is_discords(url: &Url, api: &str) -> bool {
    CDN.into_iter().chain([api]).any(|known| Url::parse(known).is_ok_and(|known| known.origin() == url.origin()))
}

/// How long to wait before trying again, if that can help.
fn pause_after(error: &RestError, attempt: u32) -> Option<Duration> {
    let usual = match error {
        RestError::Refused { status: StatusCode::TOO_MANY_REQUESTS, .. } => Duration::from_secs(1),
        _ => LONGEST_PAUSE.min(FIRST_PAUSE * 2_u32.pow(attempt - 1)),
    };
    error.may_pass().then(|| error.retry_after().unwrap_or(usual))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_come_from_the_cdn_or_from_the_origin_of_the_api() {
        let is_allowed = |url: &str| is_discords(&Url::parse(url).unwrap(), "http://proxy.test:8080/discord");
        for url in [
            "https://cdn.discordapp.com/ephemeral-attachments/1/2/a.json?ex=1&hm=2",
            "https://CDN.discordapp.com:443/a",
            "https://media.discordapp.net/a",
            "http://proxy.test:8080/attachments/1",
        ] {
            assert!(is_allowed(url), "{url}");
        }
        for url in [
            "http://cdn.discordapp.com/a",
            "https://cdn.discordapp.com:8443/a",
            "https://cdn.discordapp.com.other.test/a",
            "https://cdn.discordapp.com@other.test/a",
            "https://other.test/cdn.discordapp.com",
            "http://proxy.test:8081/a",
            "https://proxy.test:8080/a",
            "file:///a",
        ] {
            assert!(!is_allowed(url), "{url}");
        }
    }
}
