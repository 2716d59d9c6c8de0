//! How the bot is doing, and the optional endpoint that tells: `/health` and `/metrics`.

use std::{
    collections::HashSet,
    net::SocketAddr,
    sync::{Arc, Mutex, OnceLock, PoisonError},
    time::{Duration, Instant},
};

use axum::{
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Registry, Unit},
};
use tokio::net::TcpListener;

use crate::table::{Error, Result, refusal};

/// How long the bot counts as unwell after its database has failed an action.
const SICK_FOR: Duration = Duration::from_secs(300);

pub struct Status {
    registry: Registry,
    interactions: Family<[(&'static str, &'static str); 2], Counter>,
    durations: Histogram,
    connected: Gauge,
    pub servers: Gauge,
    /// How many shards there should be, and those that are connected.
    shards: OnceLock<u32>,
    connected_shards: Mutex<HashSet<u32>>,
    database_failed: Mutex<Option<Instant>>,
}

impl Status {
    pub fn new() -> Self {
        let mut status = Self {
            registry: Registry::with_prefix("yaht6"),
            interactions: Family::default(),
            durations: Histogram::new(exponential_buckets(0.004, 2.0, 12)),
            connected: Gauge::default(),
            servers: Gauge::default(),
            shards: OnceLock::new(),
            connected_shards: Mutex::default(),
            database_failed: Mutex::default(),
        };
        let registry = &mut status.registry;
        registry.register("interactions", "Interactions served", status.interactions.clone());
        let help = "From an interaction's arrival until Discord has its whole answer";
        registry.register_with_unit("interaction", help, Unit::Seconds, status.durations.clone());
        registry.register("shards_connected", "Shards that are connected", status.connected.clone());
        registry.register("servers", "Servers that the bot is in", status.servers.clone());
        status
    }

    pub fn expect_shards(&self, shards: u32) {
        self.shards.get_or_init(|| shards);
    }

    pub fn shards(&self) -> u32 {
        self.shards.get().copied().unwrap_or(0)
    }

    pub fn set_connected(&self, shard: u32, is_connected: bool) {
        let mut shards = self.connected_shards.lock().unwrap_or_else(PoisonError::into_inner);
        let _changed = if is_connected { shards.insert(shard) } else { shards.remove(&shard) };
        self.connected.set(shards.len() as i64);
    }

    /// Whether every shard is.
    pub fn is_connected(&self) -> bool {
        self.shards.get().is_some_and(|shards| self.connected.get() == i64::from(*shards))
    }

    /// Counts an interaction that has been served, and logs it.
    pub fn record(&self, kind: &'static str, result: &Result, took: Duration) {
        let outcome = match result {
            Ok(()) => "done",
            Err(Error::Refused(_) | Error::Asking) => "refused",
            Err(Error::Duplicate) => "duplicate",
            Err(Error::Undelivered) => "lost",
            Err(error @ (Error::Database(_) | Error::Fault(_))) => {
                tracing::error!(%error, "an action failed");
                "failed"
            }
        };
        if matches!(result, Err(Error::Database(_))) {
            *self.database_failed.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
        }
        self.interactions.get_or_create(&[("kind", kind), ("outcome", outcome)]).inc();
        self.durations.observe(took.as_secs_f64());
        tracing::debug!(outcome, ?took, "served");
    }

    /// Serves the endpoint in the background.
    pub async fn publish(self: &Arc<Self>, address: SocketAddr) -> Result {
        let taken = |error: std::io::Error| refusal!("start-metrics", cause = format!("{address}: {error}"));
        let listener = TcpListener::bind(address).await.map_err(taken)?;
        tracing::info!("health and metrics: http://{}/health", listener.local_addr().map_err(taken)?);
        let routes = axum::Router::new().route("/health", get(health)).route("/metrics", get(metrics));
        tokio::spawn(axum::serve(listener, routes.with_state(Arc::clone(self))).into_future());
        Ok(())
    }
}

async fn health(State(status): State<Arc<Status>>) -> (StatusCode, &'static str) {
    let failed = *status.database_failed.lock().unwrap_or_else(PoisonError::into_inner);
    if !status.is_connected() {
        (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n")
    } else if failed.is_some_and(|at| at.elapsed() < SICK_FOR) {
        (StatusCode::SERVICE_UNAVAILABLE, "the database has just failed\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}

async fn metrics(State(status): State<Arc<Status>>) -> impl IntoResponse {
    let mut text = String::new();
    encode(&mut text, &status.registry).expect("a string can always be written to");
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
