//! Féerique's private panels, and its forms.

mod choices;
mod composer;
mod effort;
mod fields;
mod movement;
mod sheet;
mod tasks;

pub use self::{
    composer::Composer,
    effort::{ask_effort, ask_method},
    sheet::SheetPage,
    tasks::{ListStep, TaskList, TaskPage, ask_targets},
};
use crate::ui::Route;

pub fn routes() -> Vec<Route> {
    vec![
        Route::page::<Composer>(),
        Route::page::<composer::Odds>(),
        Route::page::<SheetPage>(),
        Route::page::<sheet::Editor>(),
        Route::page::<TaskList>(),
        Route::page::<TaskPage>(),
    ]
}
