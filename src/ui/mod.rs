//! What every screen needs: wording, Discord's limits, cards and controls, pictures, and the one place
//! that replies.

mod access;
mod button;
mod call;
mod card;
mod card_locks;
mod controls;
mod courier;
mod emoji;
#[cfg(test)]
mod fits;
mod input;
mod interaction;
pub mod limits;
mod markdown;
mod options;
mod pace;
mod pages;
mod paging;
mod panel;
mod pen;
pub mod picture;
mod reply;
mod request;
pub mod rest;
mod route;
mod runs;
mod services;
mod shut_threads;
mod suggest;
pub mod wording;

pub use access::Access;
pub use button::Button;
pub use call::{Call, Command, Context};
pub use card::Card;
pub use controls::{ButtonStyle, Emoji, Field, Form, Menu, MenuOption, PushButton, Row, button_rows};
pub use courier::apologise;
pub use emoji::{Drawing, Emojis};
pub use input::Input;
pub use interaction::{Envelope, Interaction};
pub use markdown::{escape, unmark};
pub use options::{Choice, Given, Text, Within, group};
pub use pages::{Outcome, Pages};
pub use paging::Page;
pub use panel::{Door, back, batch_picker, paged, picker, secrecy, switch};
pub use pen::{Control, PanelPage, Pen};
pub use reply::{Answer, Reply};
pub use request::RequestButton;
pub use route::{Press, Route};
pub use services::Services;
pub use suggest::{
    Suggestions, read_or_default, suggest, suggest_from, typed_choice, typed_player, typed_sheet, typed_text,
};
pub(crate) use wording::{plain, say};
