//! A Discord bot for the tabletop campaign *Carnival of Time*. This library is the `yaht6` binary's
//! body and has no other interface; `docs/architecture.md` is the tour.

// Each folder imports only from those listed before it.
mod text;

mod dice;

mod rules;

mod store;

mod table;

mod ui;

mod campaign;

mod games;

mod bot;

mod demo;

mod cli;

pub use cli::main;
/// The stand-in Discord, which the tests share with the demo. It is no part of any interface.
#[doc(hidden)]
pub use demo::discord as stand_in;

/// What `benches/odds.rs` measures. It is no part of any interface.
#[doc(hidden)]
pub mod bench {
    pub use crate::rules::yaht6::{
        odds::{Forecast, Goal, Moment, Needs, Position, Solution},
        setup::Setup,
        {
            aid::Aid,
            face::Face,
            vice::{Curse, Vice},
        },
    };
}
