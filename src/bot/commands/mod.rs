//! The commands that span systems.

mod character;
mod files;
mod help;
mod log;
mod rules;
mod sheet;
mod stats;
mod table;
mod undo;

use serde::{Deserialize, Serialize};
use serenity::all::{ButtonStyle, CreateButton};

use crate::{
    games,
    table::{Phrase, Portable, Result, Tx, phrase},
    text::Language,
    ui::{Button, Call, Command, Reply, Route, in_private, limits, plain, say},
};

pub use table::Upload;

/// The largest file that we send, within the 10 MiB that Discord lets anyone upload.
const FILE_BYTES: usize = 8 << 20;

pub fn commands() -> Vec<Command> {
    vec![
        sheet::sheet(),
        character::group(),
        table::group(),
        undo::undo(),
        log::log(),
        stats::stats(),
        rules::rules(),
        help::help(),
    ]
}

pub fn routes() -> Vec<Route> {
    vec![
        Route::of::<Cancel>(),
        Route::of::<character::CharacterButton>(),
        Route::of::<table::EraseButton>(),
        Route::of::<table::TransferButton>(),
        Route::of::<undo::UndoButton>(),
        Route::of::<log::LogButton>(),
        Route::of::<stats::StatsButton>(),
        Route::of::<rules::RulesButton>(),
        Route::of::<help::HelpButton>(),
    ]
}

/// Every game's lasting records.
fn portable() -> Vec<Portable> {
    games::ALL.iter().flat_map(|game| game.portable()).collect()
}

fn game_title(game: &str) -> Phrase {
    Phrase::new(format!("game-{game}"))
}

fn tell(language: Language, news: Phrase) -> Reply {
    Reply::text(limits::clip(&language.say(news), limits::CONTENT))
}

/// Closes a private card, and tells the table what was done from it.
fn announce(tx: &Tx, language: Language, news: Phrase) -> Reply {
    Reply::text(say!(language, "table-done")).then_public(tell(tx.language(), news))
}

/// Adds to the news what went with a player's records, for the GM to notice.
fn with_imposed(news: Phrase, imposed: Vec<Phrase>) -> Phrase {
    if imposed.is_empty() { news } else { phrase!("imposed-gone", news = news, imposed = imposed) }
}

/// Asks before something is lost. `others` stand between the red button and the way out.
fn confirm(language: Language, question: Phrase, proceed: CreateButton, others: Vec<CreateButton>) -> Reply {
    let cancel: CreateButton = Cancel.button(plain!(language, "table-cancel"));
    tell(language, question).buttons([vec![proceed.style(ButtonStyle::Danger)], others, vec![cancel]].concat())
}

#[derive(Serialize, Deserialize)]
struct Cancel;

impl Button for Cancel {
    const SCOPE: &'static str = "table-cancel";

    async fn press(self, call: &Call) -> Result {
        call.send(Reply::text(say!(call.actor().language, "table-cancelled")).to(in_private(call))).await
    }
}
