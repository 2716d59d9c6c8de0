//! The pages that every game shares, and that need to know the table's game.

mod asides;
mod characters;
mod clock;
mod doors;
mod effects;
mod gm;
mod portrait;
mod request;
mod setup;
pub mod story;
mod undo;

pub use self::{
    asides::aside,
    characters::{Deleting, Roster, Unburdened},
    clock::command as clock,
    doors::Cancelled,
    portrait::Portrait,
    setup::Unseating,
    undo::{UndoList, take_back},
};
use crate::{
    campaign::RequestButton,
    ui::{Door, Peek, Route},
};

pub fn routes() -> Vec<Route> {
    vec![
        Route::page::<Door>(),
        Route::page::<Peek>(),
        Route::page::<Cancelled>(),
        Route::page::<gm::GmFront>(),
        Route::page::<effects::EffectsPage>(),
        Route::page::<clock::ClockPage>(),
        Route::page::<asides::Secrets>(),
        Route::page::<asides::Returning>(),
        Route::page::<request::Asking>(),
        Route::card::<RequestButton>(),
        Route::page::<setup::Appointing>(),
        Route::page::<setup::GameChoice>(),
        Route::page::<Unseating>(),
        Route::page::<Roster>(),
        Route::page::<Portrait>(),
        Route::page::<Deleting>(),
        Route::page::<Unburdened>(),
        Route::page::<UndoList>(),
    ]
}
