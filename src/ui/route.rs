//! From a control's id to what pressing it does.

use futures::{FutureExt, future::BoxFuture};

use super::{Button, Call};
use crate::table::{Result, refusal};

/// What pressing a [`Button`] does. A screen draws the one, and a door implements the other.
pub trait Press: Button {
    /// False if it never redraws a shared card, so that those who press it need not take turns.
    const TAKES_TURNS: bool = true;

    fn press(self, call: &Call) -> impl Future<Output = Result> + Send;
}

/// A [`Button`] type, erased for the router.
#[derive(Clone, Copy)]
pub struct Route {
    pub scope: &'static str,
    pub takes_turns: bool,
    pub press: for<'a> fn(&'a Call, &str) -> BoxFuture<'a, Result>,
}

impl Route {
    pub fn of<B: Press>() -> Self {
        Self {
            scope: B::SCOPE,
            takes_turns: B::TAKES_TURNS,
            press: |call, address| match serde_json::from_str::<B>(address) {
                Ok(button) => button.press(call).boxed(),
                Err(_) => std::future::ready(Err(refusal!("button-unknown"))).boxed(),
            },
        }
    }
}
