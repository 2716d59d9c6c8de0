//! What every screen needs: wording, Discord's limits, cards, controls, forms, the panel kit, pictures, and the one place
//! that replies.

mod access;
mod address;
mod button;
mod call;
mod card;
mod card_locks;
mod controls;
mod courier;
mod door;
mod emoji;
mod excerpt;
mod field;
#[cfg(test)]
mod fits;
mod form;
mod input;
mod interaction;
mod kit;
pub mod limits;
mod markdown;
mod options;
mod pace;
mod panels;
pub mod photo;
pub mod picture;
mod reply;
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
pub use controls::{ButtonStyle, Emoji, Menu, MenuOption, PushButton, Row, button_rows};
pub use courier::apologise;
pub use door::{Door, Whispering};
pub use emoji::{Drawing, Emojis};
pub use excerpt::Excerpt;
pub use field::Field;
pub use form::Form;
pub(crate) use form::form;
pub use input::Input;
pub use interaction::{Envelope, Interaction};
pub use kit::{Link, Next, NoStep, Page, Peek, Pen};
pub use markdown::{escape, styled, unmark};
pub use options::{Choice, Given, Text, Within, group};
pub use reply::{Answer, Reply};
pub use route::{Press, Route};
pub use services::Services;
pub use suggest::{
    Suggestions, read_or_default, suggest, suggest_from, typed_choice, typed_player, typed_sheet, typed_text,
};
pub(crate) use wording::{plain, say};
