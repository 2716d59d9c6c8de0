//! Discord's REST API, with timeouts and bounded retries.
//!
//! serenity's own client cannot serve here: with its rate limiter it ignores another API address
//! and retries without end, and without it a 429 loses its delay.

use std::{pin::pin, time::Duration};

use reqwest::{
    Client, Method, RequestBuilder, Response, StatusCode, Url,
    header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue},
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
/// In bytes: room for a card, so that it is not copied as it grows.
const USUAL_BODY: usize = 4096;
const ATTEMPTS: u32 = 4;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
/// How long a request with no deadline of its own may keep retrying.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Rest {
    client: Client,
    origin: String,
    authorization: String,
}

pub struct Request {
    method: Method,
    path: String,
    json: Option<Vec<u8>>,
    file: Option<(String, Vec<u8>)>,
    deadline: Instant,
    is_urgent: bool,
}

/// It never holds an address, since an interaction's has a token in it.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("{0}")]
    Network(String),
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

    /// Whether the request may have taken effect all the same.
    pub fn is_uncertain(&self) -> bool {
        match self {
            Self::Network(_) => true,
            Self::Refused { status, .. } => status.is_server_error(),
        }
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        let error: reqwest::Error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |cause| cause.source());
        Self::Network(causes.map(ToString::to_string).collect::<Vec<String>>().join(": "))
    }
}

impl Request {
    pub fn new(method: Method, path: &str) -> Self {
        let deadline: Instant = Instant::now() + PATIENCE;
        Self { method, path: path.to_owned(), json: None, file: None, deadline, is_urgent: false }
    }

    pub fn json(self, json: impl Serialize) -> Self {
        let mut bytes: Vec<u8> = Vec::with_capacity(USUAL_BODY);
        serde_json::to_writer(&mut bytes, &json).expect("a request is plain data");
        Self { json: Some(bytes), ..self }
    }

    pub fn file(self, file: Option<(String, Vec<u8>)>) -> Self {
        Self { file, ..self }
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
        let builder = Client::builder().user_agent(serenity::constants::USER_AGENT).timeout(TIMEOUT);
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
        let mut url: Url = Url::parse(url).map_err(|error| RestError::Network(error.to_string()))?;
        if self.origin != DISCORD {
            let path: String = format!("{}{}?{}", self.origin, url.path(), url.query().unwrap_or_default());
            url = Url::parse(&path).map_err(|error| RestError::Network(error.to_string()))?;
        }
        let mut response: Response = self.client.get(url).send().await?.error_for_status()?;
        let mut bytes: Vec<u8> = Vec::new();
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
        serde_json::from_slice(&body).map_err(|error| RestError::Network(format!("unreadable answer: {error}")))
    }

    pub async fn send(&self, request: Request) -> Result<Response, RestError> {
        let mut attempt: u32 = 1;
        loop {
            let error: RestError = match self.race(&request).await {
                Ok(response) => return Ok(response),
                Err(error) => error,
            };
            match pause_after(&error, attempt) {
                Some(pause) if attempt < ATTEMPTS && Instant::now() + pause < request.deadline => sleep(pause).await,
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
        let url: String = [&self.origin, "/api/v10", &request.path].concat();
        let builder: RequestBuilder = (self.client.request(request.method.clone(), url))
            .header(AUTHORIZATION, &self.authorization)
            .timeout(if request.is_urgent { URGENT_TIMEOUT } else { TIMEOUT });
        let builder: RequestBuilder = match (&request.json, &request.file) {
            (Some(json), Some((name, bytes))) => builder.multipart(
                Form::new()
                    .part("payload_json", Part::bytes(json.clone()))
                    .part("files[0]", Part::bytes(bytes.clone()).file_name(name.clone())),
            ),
            (Some(json), None) => {
                builder.header(CONTENT_TYPE, HeaderValue::from_static("application/json")).body(json.clone())
            }
            (None, _) => builder,
        };
        let response: Response = builder.send().await?;
        let status: StatusCode = response.status();
        if status.is_success() {
            return Ok(response);
        }
        let body: ErrorBody = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        Err(RestError::Refused { status, body })
    }
}

/// How long to wait before trying again, if that can help.
fn pause_after(error: &RestError, attempt: u32) -> Option<Duration> {
    let backoff: Duration = FIRST_PAUSE * 2_u32.pow(attempt - 1);
    match error {
        RestError::Refused { status: StatusCode::TOO_MANY_REQUESTS, body } => {
            Duration::try_from_secs_f64(body.retry_after.unwrap_or(1.0).min(PATIENCE.as_secs_f64())).ok()
        }
        other => other.is_uncertain().then_some(backoff),
    }
}
