//! The HTTP plumbing: reads a call, lets a fault interfere, and writes the answer.

use std::io;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Path, Request as HttpRequest, State, WebSocketUpgrade};
use axum::http::{HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::faults::Fault;
use super::gateway;
use super::limits::{REQUEST_BYTES, Refusal, Verdict};
use super::rest::Call;
use super::world::{Id, Shared, TOKEN};

/// Every route of Discord's.
pub fn routes(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/socket", get(socket))
        .route("/attachments/{id}", get(download))
        .fallback(api)
        .layer(DefaultBodyLimit::max(REQUEST_BYTES))
        .with_state(shared)
}

/// Serves for as long as it is polled.
pub async fn serve(listener: TcpListener, routes: Router) -> io::Result<()> {
    let listener = listener.tap_io(|stream| {
        // Only a matter of speed.
        let _ = stream.set_nodelay(true);
    });
    axum::serve(listener, routes).await
}

async fn socket(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    if shared.lock().gateway.is_refusing {
        shared.update(|world| world.gateway.refusals += 1);
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.on_upgrade(|connection| gateway::serve(shared, connection))
}

async fn download(State(shared): State<Arc<Shared>>, Path(id): Path<Id>) -> Response {
    let fault = shared.lock().faults.take(&format!("GET /attachments/{id}"));
    if let Some((fault, _)) = fault
        && let Some(response) = interfere(&shared, fault).await
    {
        return response;
    }
    let bytes = shared.lock().files.get(&id).map(|file| file.bytes.to_vec());
    bytes.ok_or(StatusCode::NOT_FOUND).into_response()
}

async fn api(State(shared): State<Arc<Shared>>, request: HttpRequest) -> Response {
    let call = match read(request).await {
        Ok(call) => call,
        Err(refusal) => {
            return respond(shared.update(|world| world.judge("a request", Err(refusal))));
        }
    };
    let upload_time = shared.lock().faults.upload_time;
    if !call.uploads.is_empty() && !upload_time.is_zero() {
        tokio::time::sleep(upload_time).await;
    }
    // In a task of its own, so that a delayed call still lands after the bot has hung up.
    tokio::spawn(answer(shared, call)).await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

async fn answer(shared: Arc<Shared>, call: Call) -> Response {
    let (entry, fault) = shared.update(|world| (world.log(&call), world.faults.take(&call.route())));
    let apply = || respond(shared.update(|world| world.answer(&call)));
    let response = match fault {
        None => apply(),
        Some((fault, applied)) => {
            shared.lock().excuse_repeat(&call);
            let early = applied.then(apply);
            interfere(&shared, fault).await.or(early).unwrap_or_else(apply)
        }
    };
    if response.status().is_client_error() {
        shared.lock().excuse_reply(&call);
    }
    if let Some(entry) = entry {
        shared.update(|world| world.requests[entry].status = Some(response.status().as_u16()));
    }
    response
}

/// Plays a fault out, and returns the response that replaces the true one, if any.
async fn interfere(shared: &Shared, fault: Fault) -> Option<Response> {
    match fault {
        Fault::Status(code) => Some(respond(Err(Refusal::new(code, 0, "injected fault")))),
        Fault::Code(code) => Some(respond(Err(Refusal::new(400, code, "injected fault")))),
        Fault::RateLimit(seconds) => {
            let headers = [
                (header::RETRY_AFTER, seconds.ceil().to_string()),
                (HeaderName::from_static("x-ratelimit-reset-after"), seconds.to_string()),
            ];
            let body = json!({"message": "You are being rate limited.", "retry_after": seconds, "global": false});
            Some((StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response())
        }
        Fault::GlobalLimit(seconds) => {
            let body = json!({"message": "You are being rate limited.", "retry_after": seconds, "global": true});
            Some((StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response())
        }
        Fault::Redirect(to) => Some(Redirect::temporary(to).into_response()),
        Fault::RetryAfter(seconds) => {
            Some((StatusCode::TOO_MANY_REQUESTS, [(header::RETRY_AFTER, seconds.to_string())]).into_response())
        }
        Fault::Delay(delay) => {
            shared.lock().faults.delayed += 1;
            tokio::time::sleep(delay).await;
            shared.update(|world| world.faults.delayed -= 1);
            None
        }
        Fault::Hang => std::future::pending().await,
    }
}

fn respond(verdict: Verdict<Value>) -> Response {
    match verdict {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(body) => Json(body).into_response(),
        Err(refusal) => {
            let status = StatusCode::from_u16(refusal.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
            (status, Json(json!({"code": refusal.code, "message": refusal.reason}))).into_response()
        }
    }
}

async fn read(request: HttpRequest) -> Verdict<Call> {
    let multipart = header_of(&request, header::CONTENT_TYPE).starts_with("multipart/");
    let mut call = Call {
        method: request.method().to_string(),
        path: request.uri().path().trim_start_matches("/api/v10").replace("%40", "@"),
        wants_response: request.uri().query() == Some("with_response=true"),
        wants_translations: request.uri().query() == Some("with_localizations=true"),
        authorised: header_of(&request, header::AUTHORIZATION).strip_prefix("Bot ") == Some(TOKEN),
        ..Call::default()
    };
    let mut payload = Bytes::new();
    if multipart {
        let mut form = Multipart::from_request(request, &()).await.map_err(Refusal::invalid)?;
        while let Some(field) = form.next_field().await.map_err(|error| unreadable(error.status()))? {
            let file_name = field.file_name().map(String::from);
            let bytes = field.bytes().await.map_err(|error| unreadable(error.status()))?;
            match file_name {
                Some(name) => call.uploads.push((name, bytes.into())),
                None => payload = bytes,
            }
        }
    } else {
        payload = Bytes::from_request(request, &()).await.map_err(|error| unreadable(error.status()))?;
    }
    if !payload.is_empty() {
        call.body = serde_json::from_slice(&payload).map_err(|error| Refusal::new(400, 50109, error))?;
    }
    Ok(call)
}

fn header_of(request: &HttpRequest, name: HeaderName) -> &str {
    let value = request.headers().get(name);
    value.and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn unreadable(status: StatusCode) -> Refusal {
    if status == StatusCode::PAYLOAD_TOO_LARGE {
        Refusal::new(413, 40005, "the request is too large")
    } else {
        // A killed bot leaves its request unfinished.
        Refusal::invalid("the request was cut short").excused()
    }
}
