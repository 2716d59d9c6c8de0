//! Discord's REST API, with timeouts and bounded retries.
//!
//! serenity's own client cannot serve here: with its rate limiter it ignores another API address
//! and retries without end, and without it a 429 loses its delay.

use std::{pin::pin, time::Duration};

use reqwest::{
    Client, Method, Response, StatusCode, Url,
    header::{AUTHORIZATION, CONTENT_TYPE, RETRY_AFTER},
    multipart::{Form, Part},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use tokio::time::{Instant, sleep, timeout};

const DISCORD: &str = "https://discord.com";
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
}

pub struct Request {
    method: Method,
    path: String,
    json: Option<Vec<u8>>,
    file: Option<Upload>,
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
}

impl RestError {
    /// Whether Discord refused with this code of its own.
    pub fn is(&self, code: u32) -> bool {
        matches!(self, Self::Refused { body, .. } if body.code == code)
    }

    pub fn is_unauthorized(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::UNAUTHORIZED, .. })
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
        Self { method, path: path.to_owned(), json: None, file: None, deadline, is_urgent: false, is_repeatable: true }
    }

    pub fn json(self, json: impl Serialize) -> Self {
        Self { json: Some(serde_json::to_vec(&json).expect("a request is plain data")), ..self }
    }

    pub fn file(self, file: Option<&Upload>) -> Self {
        Self { file: file.cloned(), ..self }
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
        Self { is_urgent: self.file.is_none(), ..self }
    }
}

impl Rest {
    /// `api` replaces Discord's address, and then no system proxy is used either.
    pub fn new(token: &str, api: Option<&str>) -> Result<Self, RestError> {
        let builder = Client::builder()
            .user_agent(serenity::constants::USER_AGENT)
            .timeout(TIMEOUT)
            .connect_timeout(URGENT_TIMEOUT);
        Ok(Self {
            client: if api.is_some() { builder.no_proxy() } else { builder }.build()?,
            origin: api.unwrap_or(DISCORD).to_owned(),
            authorization: format!("Bot {token}"),
        })
    }

    /// For serenity to share our connections and timeouts.
    pub fn client(&self) -> Client {
        self.client.clone()
    }

    /// A file that a user attached; None if it is larger than `limit` bytes. With another API
    /// address it is asked of that one, since nothing may go anywhere else.
    pub async fn download(&self, url: &str, limit: usize) -> Result<Option<Vec<u8>>, RestError> {
        let mut url = Url::parse(url).map_err(|error| RestError::Unreachable(error.to_string()))?;
        if self.origin != DISCORD {
            let path = format!("{}{}?{}", self.origin, url.path(), url.query().unwrap_or_default());
            url = Url::parse(&path).map_err(|error| RestError::Unreachable(error.to_string()))?;
        }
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
        let attempts = if request.is_urgent { URGENT_ATTEMPTS } else { ATTEMPTS };
        let mut attempt: u32 = 1;
        loop {
            let error = match self.race(&request).await {
                Ok(response) => return Ok(response),
                Err(error) => error,
            };
            match pause_after(&error, attempt).filter(|_| request.is_repeatable || !error.is_uncertain()) {
                Some(pause) if attempt < attempts && Instant::now() + pause < request.deadline => sleep(pause).await,
                _ => return Err(error),
            }
            attempt += 1;
        }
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
        let url = [&self.origin, "/api/v10", &request.path].concat();
        let size = request.file.as_ref().map_or(0, |file| file.bytes.len() as u64);
        let upload_time = Duration::from_secs(size / SLOWEST_UPLOAD);
        let builder = (self.client.request(request.method.clone(), url))
            .header(AUTHORIZATION, &self.authorization)
            .timeout(if request.is_urgent { URGENT_TIMEOUT } else { TIMEOUT + upload_time });
        let builder = match (&request.json, &request.file) {
            (Some(json), Some(Upload { name, bytes })) => builder.multipart(
                Form::new()
                    .part("payload_json", Part::bytes(json.clone()))
                    .part("files[0]", Part::bytes(bytes.clone()).file_name(name.clone())),
            ),
            (Some(json), None) => builder.header(CONTENT_TYPE, "application/json").body(json.clone()),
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
        Err(RestError::Refused { status, body })
    }
}

/// How long to wait before trying again, if that can help.
fn pause_after(error: &RestError, attempt: u32) -> Option<Duration> {
    let usual = match error {
        RestError::Refused { status: StatusCode::TOO_MANY_REQUESTS, .. } => Duration::from_secs(1),
        _ => LONGEST_PAUSE.min(FIRST_PAUSE * 2_u32.pow(attempt - 1)),
    };
    error.may_pass().then(|| error.retry_after().unwrap_or(usual))
}
