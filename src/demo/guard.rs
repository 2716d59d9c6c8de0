//! Loopback keeps other machines out, but not the other sites that are open in the same browser. This does.

use std::net::SocketAddr;

use axum::{
    Router,
    extract::{Request, State},
    http::{
        HeaderMap, HeaderName, HeaderValue, StatusCode,
        header::{HOST, ORIGIN},
    },
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Response},
};

/// The page loads nothing from elsewhere, runs no inline script, and cannot be framed or borrowed from.
const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    // A GM's files stay out of the browser's cache.
    ("cache-control", "no-store"),
];

pub fn own_origin_only(routes: Router, address: SocketAddr) -> Router {
    routes.layer(from_fn_with_state(address.port(), admit))
}

async fn admit(State(port): State<u16>, request: Request, next: Next) -> Response {
    if !is_own(request.headers(), port) {
        return (StatusCode::FORBIDDEN, format!("This demo only answers its own page, on 127.0.0.1:{port}.\n"))
            .into_response();
    }
    let mut response = next.run(request).await;
    for (name, value) in HEADERS {
        response.headers_mut().entry(HeaderName::from_static(name)).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// A foreign `Host` is a site whose name was pointed at loopback. A foreign `Origin` is a site that calls this one.
fn is_own(headers: &HeaderMap, port: u16) -> bool {
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let (name, named_port) = host.split_once(':').unwrap_or((host, "80"));
    let is_local = name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost");
    let own_origin = format!("http://{host}");
    is_local && named_port == port.to_string() && headers.get_all(ORIGIN).iter().all(|origin| *origin == own_origin)
}
