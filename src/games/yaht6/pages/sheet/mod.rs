//! A character's sheet as a panel. Its tabs are for whoever may read it, and their controls and the pages behind them
//! for whoever may act for it. A `bool` after the character is a page's "In secret" switch.

mod bag;
mod health;
mod items;
mod notes;
mod panel;
mod perks;
mod purse;
mod secrets;
mod summary;

use serde::{Deserialize, Serialize};

use self::summary::Summary;
pub use self::{bag::BagContents, items::Items, perks::vouch_button, purse::Payment};
use super::newcomer::Newcomer;
use crate::{
    games::yaht6::screens::{self, sheet::Tab},
    rules::yaht6::character::Character,
    table::{Lens, RecordId, Result},
    ui::{Link, NoStep, Page, Pen, Reply, Route},
};

pub fn routes() -> Vec<Route> {
    vec![
        Route::page::<OwnSheet>(),
        Route::page::<Summary>(),
        Route::page::<Items>(),
        Route::page::<items::OneItem>(),
        Route::page::<perks::Perks>(),
        Route::page::<notes::Notes>(),
        Route::page::<health::Health>(),
        Route::page::<purse::Purse>(),
        Route::page::<bag::SharedBag>(),
        Route::page::<BagContents>(),
        Route::page::<secrets::Secrets>(),
    ]
}

/// That character's; or else the actor's own, or its creation.
pub fn link(character: Option<RecordId>) -> Link {
    character.map_or_else(|| OwnSheet.into(), |id| Summary(id.into()).into())
}

pub async fn shared(lens: &Lens, character: RecordId) -> Result<Reply> {
    screens::sheet::shared(lens, character.into(), Tab::Front, 0).await
}

#[derive(Clone, Serialize, Deserialize)]
struct OwnSheet;

impl Page for OwnSheet {
    const NAME: &'static str = "y-own";
    type Step = NoStep;

    async fn draw(self, lens: Lens, _: &Pen<Self>) -> Result<Reply> {
        let sheet = lens.active::<Character>(lens.me().id).await?;
        sheet.map_or_else(|| Link::from(Newcomer(None)), |sheet| Summary(sheet.id()).into()).draw(lens).await
    }
}
