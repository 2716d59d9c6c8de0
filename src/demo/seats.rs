//! The three people at the demo's table.

use super::discord::{
    payloads::{EVERYDAY_PERMISSIONS, MANAGE_CHANNELS, MANAGE_SERVER},
    world::{Id, Person},
};
use crate::text::Language;

#[derive(Clone, Copy)]
pub struct Seat {
    /// The same in every demo, so that an exported table finds its players again.
    pub user: Id,
    pub name: &'static str,
}

pub const GM: Seat = Seat { user: 900_000_000_000_000_011, name: "Max" };
pub const PLAYERS: [Seat; 2] =
    [Seat { user: 900_000_000_000_000_012, name: "Ana" }, Seat { user: 900_000_000_000_000_013, name: "Bob" }];
pub const SEATS: [Seat; 3] = [GM, PLAYERS[0], PLAYERS[1]];

impl Seat {
    pub fn is_gm(self) -> bool {
        self.user == GM.user
    }

    /// The GM also runs the server.
    pub fn person(self, language: Language) -> Person {
        let locale = match language {
            Language::English => "en-US",
            Language::French => "fr",
        };
        let permissions = EVERYDAY_PERMISSIONS | if self.is_gm() { MANAGE_SERVER | MANAGE_CHANNELS } else { 0 };
        Person { name: self.name.to_owned(), locale: locale.to_owned(), permissions }
    }
}
