//! The ways in which the stand-in can be made to misbehave. The demo plans none.

use std::time::Duration;

use serde_json::{Map, Value};

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// An error such as 500.
    Status(u16),
    /// A 400 with a code of Discord's, such as 30046.
    Code(u32),
    /// A 429, with its `retry_after` in seconds.
    RateLimit(f64),
    /// The same, for every call made with the bot's token.
    GlobalLimit(f64),
    /// A 307 to this address.
    Redirect(&'static str),
    /// A 429 from a proxy: only a `Retry-After` header, in seconds.
    RetryAfter(u64),
    /// The true answer, late.
    Delay(Duration),
    /// No answer, ever.
    Hang,
}

#[derive(Default)]
pub struct Faults {
    planned: Vec<Planned>,
    pub duplicate_next: bool,
    pub alter_next: Option<fn(&mut Value)>,
    pub upload_time: Duration,
    pub refuse_emojis: bool,
    pub no_user_install: bool,
    pub no_private_threads: bool,
    /// Fields of the application that the host has changed.
    pub portal: Map<String, Value>,
    pub strict_deadline: bool,
    /// Calls that a `Fault::Delay` is holding.
    pub delayed: usize,
}

struct Planned {
    route: String,
    fault: Fault,
    applied: bool,
}

impl Faults {
    /// For the next call whose `METHOD /path` contains `route`.
    pub fn plan(&mut self, route: &str, fault: Fault, applied: bool) {
        self.planned.push(Planned { route: route.to_owned(), fault, applied });
    }

    /// The fault planned for this call, and whether the call takes effect before it.
    pub fn take(&mut self, route: &str) -> Option<(Fault, bool)> {
        // Were this route to fail, serenity would connect to the real Discord.
        if route == "GET /gateway" {
            return None;
        }
        let index = self.planned.iter().position(|plan| route.contains(&plan.route))?;
        let plan = self.planned.remove(index);
        Some((plan.fault, plan.applied))
    }
}
