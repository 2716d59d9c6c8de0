//! The GM's Story panel. Its pages link to what the table's game has prepared.

mod contents;
mod editing;
mod files;
mod reading;
mod showing;

pub use self::{
    contents::{Contents, ContentsStep, resume},
    files::{export_pages, import_pages},
    reading::Reading,
    showing::{characters, present},
};
use crate::ui::Route;

pub fn routes() -> Vec<Route> {
    vec![
        Route::page::<Contents>(),
        Route::page::<Reading>(),
        Route::page::<showing::Showing>(),
        Route::page::<editing::Editing>(),
        Route::page::<editing::Tearing>(),
        Route::page::<files::Importing>(),
    ]
}
