//! What every screen needs: wording, Discord's limits, button ids, pictures, and the one place
//! that replies.

mod button;
mod call;
mod card_locks;
mod courier;
mod emoji;
#[cfg(test)]
mod fits;
mod interaction;
pub mod limits;
mod markdown;
mod options;
mod paging;
pub mod picture;
mod reply;
pub mod rest;
mod suggest;
pub mod wording;

pub use button::{Button, Press, Route};
pub use call::{Call, Command, Context, Services};
pub use courier::apologise;
pub use emoji::{Drawing, Emojis};
pub use interaction::{Envelope, Interaction};
pub use markdown::{escape, unmark};
pub use options::{Choice, Given, Text, Within, group};
pub use paging::Page;
pub use reply::{Answer, Reply, button_rows};
pub use suggest::{Suggestions, read_or_default, suggest, suggest_from, typed_player, typed_sheet, typed_text};
pub(crate) use wording::{plain, say};
