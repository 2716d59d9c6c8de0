//! Addons' private panels.

mod composer;
mod editor;
mod entrance;
mod fields;
mod gauges;
mod npcs;
mod own_roll;
mod settings;
mod sheet;
mod spending;

pub use self::{
    composer::Composer,
    editor::Editor,
    entrance::Entrance,
    gauges::GaugePage,
    own_roll::{LastRoll, OwnRoll},
    sheet::SheetPage,
};
use super::records::CommonPot;
use crate::{
    games::GmTools,
    table::{Lens, Result},
    ui::{Button, Door, Page, PushButton, Route, plain},
};

pub fn routes() -> Vec<Route> {
    vec![
        Route::page::<Entrance>(),
        Route::page::<SheetPage>(),
        Route::page::<Editor>(),
        Route::page::<spending::Spending>(),
        Route::page::<Composer>(),
        Route::page::<OwnRoll>(),
        Route::page::<LastRoll>(),
        Route::page::<gauges::GaugeList>(),
        Route::page::<GaugePage>(),
        Route::page::<npcs::NpcList>(),
        Route::page::<npcs::NpcPage>(),
        Route::page::<npcs::Lifting>(),
        Route::page::<settings::TableRules>(),
    ]
}

pub async fn gm_tools(lens: &Lens) -> Result<GmTools> {
    let (language, dice) = (lens.language(), CommonPot::dice(lens).await?);
    let rows = [
        vec![
            Door::Check.labelled(language),
            npcs::NpcList.button(plain!(language, "addons-npc.title")),
            gauges::GaugeList.button(plain!(language, "addons-gauges")),
        ],
        vec![
            settings::TableRules.step_button(settings::Step::Pot, plain!(language, "addons-panel.pot", n = dice)),
            settings::TableRules.button(plain!(language, "addons-panel.rules")),
        ],
    ];
    Ok(GmTools { lines: Vec::new(), rows: rows.map(|row| row.into_iter().map(PushButton::in_place).collect()).into() })
}
