//! The GM's Prep pages: all that is prepared, a drawer for each kind, and a page for each thing.

mod drawer;
mod encounter;
mod home;
mod links;
mod shop;
mod spreadsheet;
mod ware;

pub use self::{
    drawer::{Drawer, OpenDrawer},
    encounter::PreparedEncounter,
    links::{bring_out, named},
    shop::PreparedShop,
    spreadsheet::{export, import},
    ware::PreparedWare,
};
use crate::ui::{Link, Route};

pub fn link() -> Link {
    home::Home.into()
}

pub fn routes() -> Vec<Route> {
    vec![
        Route::page::<home::Home>(),
        Route::page::<OpenDrawer>(),
        Route::page::<PreparedWare>(),
        Route::page::<PreparedEncounter>(),
        Route::page::<PreparedShop>(),
        Route::page::<spreadsheet::Preview>(),
    ]
}
