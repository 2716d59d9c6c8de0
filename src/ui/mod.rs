//! What every screen needs: wording, Discord's limits, button ids, pictures, and the one place
//! that replies.

mod body;
mod button;
mod call;
mod emoji;
pub mod limits;
mod markdown;
mod options;
mod paging;
pub mod picture;
mod reply;
mod respond;
pub mod rest;
pub mod wording;

pub use button::{Button, Route, button_rows};
pub use call::{Call, Command, Context, Host, Posted};
pub use emoji::{Drawing, Emojis};
pub use markdown::{escape, unmark};
pub use options::{Choice, Visibility, group, suggest};
pub use paging::Page;
pub use reply::{Answer, Draw, Reply, in_private};
pub(crate) use wording::{plain, say};
