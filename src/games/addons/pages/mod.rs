//! Addons' private panels.

mod aims;
mod artefacts;
mod composer;
mod editor;
mod entrance;
mod fields;
mod gauges;
mod npcs;
mod odds;
mod own_roll;
mod ruling;
mod settings;
mod sheet;
mod spending;

pub use self::{
    composer::Composer,
    editor::Editor,
    entrance::Entrance,
    gauges::GaugePage,
    odds::OddsPage,
    own_roll::{LastRoll, OwnRoll},
    ruling::Ruling,
    sheet::SheetPage,
    spending::{Spending, ask_feat},
};
use super::records::{CommonPot, GAME, Turn};
use crate::{
    campaign,
    games::GmTools,
    table::{Lens, Result, phrase},
    ui::{Button, ButtonStyle, Door, Page, PushButton, Route, plain},
};

/// On the GM's front page. The next ones show as these are settled.
const MOST_RULINGS: usize = 4;

pub fn routes() -> Vec<Route> {
    vec![
        Route::page::<Entrance>(),
        Route::page::<SheetPage>(),
        Route::page::<Editor>(),
        Route::page::<Spending>(),
        Route::page::<artefacts::Artefacts>(),
        Route::page::<Ruling>(),
        Route::page::<OddsPage>(),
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

/// While an NPC stands: a player's attack on it, and the GM's with it.
pub async fn ways_on(table: &Lens) -> Result<Vec<PushButton>> {
    let (foes, language) = (fields::standing(table).await?, table.language());
    let label = plain!(language, "addons-npc.strike");
    let strike = match &foes[..] {
        [] => return Ok(Vec::new()),
        [(foe, _)] => npcs::NpcPage(*foe).step_button(npcs::Step::Attack, label),
        _ => npcs::NpcList.button(label),
    };
    let attack = Entrance::Roll.step_button(entrance::Step::Attack, plain!(language, "addons-npc.attack"));
    Ok(vec![attack.style(ButtonStyle::Primary), strike])
}

pub async fn gm_tools(lens: &Lens) -> Result<GmTools> {
    let (language, dice) = (lens.language(), CommonPot::dice(lens).await?);
    let mut pending = lens.list_all::<Turn>().await?;
    pending.retain(|roll| roll.awaits_gm);
    pending.truncate(MOST_RULINGS);
    let rulings = pending
        .iter()
        .map(|roll| Ruling(roll.id()).button(plain!(language, "addons-ruling.of", who = &roll.who)).icon("⚖️"));
    let mut lines = Vec::from_iter((!pending.is_empty()).then(|| phrase!("addons-ruling.summons")));
    let awaited = campaign::owing(lens, GAME).await?;
    lines.extend((!awaited.is_empty()).then(|| phrase!("addons-panel.awaited", names = awaited)));
    let rows = [
        rulings.collect(),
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
    Ok(GmTools { lines, rows: rows.map(|row| row.into_iter().map(PushButton::in_place).collect()).into() })
}
