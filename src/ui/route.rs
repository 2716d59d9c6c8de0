//! From a control's address to what pressing it does.

use futures::{FutureExt, future::BoxFuture};

use super::{Button, Call};
use crate::table::Result;

/// What pressing a public card's [`Button`] does. A screen draws the one, and a door implements the other.
/// Whatever is private is a `Page` instead.
pub trait Press: Button {
    /// False if it never redraws a shared card, so that those who press it need not take turns.
    const TAKES_TURNS: bool = true;

    fn press(self, call: &Call) -> impl Future<Output = Result> + Send;
}

/// A type of card or of page, erased for the router.
#[derive(Clone, Copy)]
pub struct Route {
    pub scope: &'static str,
    pub takes_turns: bool,
    /// None if this version does not know that address.
    pub press: for<'a> fn(&'a Call, &str) -> Option<BoxFuture<'a, Result>>,
}

impl Route {
    pub fn card<B: Press>() -> Self {
        Self {
            scope: B::SCOPE,
            takes_turns: B::TAKES_TURNS,
            press: |call, address| Some(serde_json::from_str::<B>(address).ok()?.press(call).boxed()),
        }
    }
}
