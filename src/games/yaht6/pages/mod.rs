//! The private panels. Each file has a page's drawing, its steps and its forms.

pub mod after_death;
pub mod answer;
pub mod check;
pub mod composer;
pub mod controls;
pub mod counter;
pub mod creation;
pub mod crystal;
pub mod foe;
pub mod give;
pub mod harm;
pub mod health;
pub mod items;
pub mod newcomer;
pub mod odds;
pub mod oppose;
pub mod particulars;
pub mod prep;
pub mod ranks;
pub mod ruling;
pub mod scene;
pub mod sheet;
pub mod stand_in;
pub mod strike;

use crate::ui::Route;

/// The pages of play, beside those of [`sheet_routes`].
pub fn play_routes() -> Vec<Route> {
    vec![
        Route::page::<composer::Composer>(),
        Route::page::<answer::Readying>(),
        Route::page::<answer::StandingIn>(),
        Route::page::<odds::OddsPage>(),
        Route::page::<check::CheckPage>(),
        Route::page::<check::Opponents>(),
        Route::page::<oppose::OpposePage>(),
        Route::page::<ranks::RanksPage>(),
        Route::page::<ranks::VirtuePage>(),
        Route::page::<particulars::Particulars>(),
        Route::page::<scene::ScenePage>(),
        Route::page::<strike::StrikePage>(),
        Route::page::<strike::FightTerms>(),
        Route::page::<stand_in::StandIn>(),
        Route::page::<ruling::RulingPage>(),
        Route::page::<foe::FoePage>(),
        Route::page::<foe::NpcDeletion>(),
        Route::page::<foe::NpcList>(),
        Route::page::<health::HealthPage>(),
        Route::page::<harm::HarmPage>(),
        Route::page::<harm::Twice>(),
        Route::page::<crystal::Crystal>(),
        Route::page::<after_death::AfterDeath>(),
    ]
}

/// The sheet, creation, gifts, shops and preparation.
pub fn sheet_routes() -> Vec<Route> {
    let pages = vec![
        Route::page::<newcomer::Newcomer>(),
        Route::page::<creation::Guide>(),
        Route::page::<items::WhichKind>(),
        Route::page::<give::Giving>(),
        Route::page::<counter::AtCounter>(),
        Route::page::<counter::Selling>(),
    ];
    [pages, sheet::routes(), prep::routes()].concat()
}
