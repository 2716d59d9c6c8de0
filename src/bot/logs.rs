//! The log, on standard error.

use std::io::{IsTerminal, stderr};

use tracing::{Level, Metadata};
use tracing_subscriber::{Layer, filter::filter_fn, fmt, layer::SubscriberExt, util::SubscriberInitExt};

use super::Settings;
use crate::table::Result;

pub fn start(settings: &Settings) -> Result {
    // Reporting a log that cannot be written, as on a full disk, would panic.
    let lines = fmt::layer().with_writer(stderr).log_internal_errors(false);
    let lines = if settings.logs_json()? {
        lines.json().with_span_list(false).boxed()
    } else {
        lines.with_ansi(stderr().is_terminal()).boxed()
    };
    tracing_subscriber::registry().with(lines).with(filter_fn(holds_no_token)).with(settings.log_filter()?).init();
    std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
    Ok(())
}

/// Whatever `RUST_LOG` asks for. Libraries quote whole frames and addresses in their spans and
/// their debugging.
fn holds_no_token(line: &Metadata<'_>) -> bool {
    line.target().starts_with(env!("CARGO_CRATE_NAME")) || !line.is_span() && *line.level() <= Level::INFO
}
