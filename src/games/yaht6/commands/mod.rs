//! The doors. A command or a control reads its input, calls one action, and picks a screen.

#![allow(clippy::too_many_arguments, reason = "a command has one for each of its options")]

mod blow;
mod character;
mod check;
pub mod composer;
mod foes;
mod give;
mod gm;
pub mod gm_panel;
mod health;
mod items;
mod memory;
mod odds;
mod options;
mod prep;
mod prep_panel;
mod roll;
mod scene;
mod sheet_deeds;
pub mod sheet_panel;
mod shop;
mod traits;

use super::screens::{
    blow::{BlowButton, NextButton, TakeHearts},
    check::CheckButton,
    composer::ComposerButton,
    creation::{Detail, Guide},
    foes::FoeButton,
    give::GiveButton,
    gm::{CrystalButton, NpcPage},
    gm_check::AskButton,
    gm_curse::CurseButton,
    gm_oppose::OpposeButton,
    gm_panel::ScreenButton,
    harm::HarmButton,
    health::HealthButton,
    hint::HintButton,
    items::{BagPage, KindButton, Offer},
    memory::{ChronicleButton, NotesButton},
    newcomer::Newcomer,
    odds::OddsButton,
    pieces::Confirm,
    prep::{ImportButton, ThingButton},
    roll::RollButton,
    scene::{PrepButton, SceneButton},
    sheet::{SheetButton, SheetControl},
    shop::ShopButton,
};
use crate::ui::{Command, Route, group};

pub fn all() -> Vec<Command> {
    let gm_tools = vec![
        roll::roll_for(),
        gm::virtue(),
        gm::vice(),
        gm::curse(),
        gm::heal(),
        gm::container(),
        gm::crystal(),
        gm::lives(),
        gm::screen(),
        gm::start(),
        gm::end(),
        check::check(),
        check::oppose(),
        blow::damage(),
        odds::difficulty_for(),
        odds::hints(),
    ];
    let mut all = vec![roll::roll(), group("gm", gm_tools), blow::loot(), gm::npc()];
    all.extend([
        group("character", vec![character::create(), character::resume(), character::edit(), character::reveal()]),
        traits::all(),
    ]);
    all.extend(items::all());
    all.extend(memory::all());
    all.extend([prep::all(), scene::all(), shop::all()]);
    all.extend([group("song", vec![character::learn(), character::forget()]), odds::odds()]);
    all
}

pub fn routes() -> Vec<Route> {
    vec![
        Route::of::<RollButton>(),
        Route::of::<ComposerButton>(),
        Route::of::<TakeHearts>(),
        Route::of::<NpcPage>(),
        Route::of::<ScreenButton>(),
        Route::of::<AskButton>(),
        Route::of::<OpposeButton>(),
        Route::of::<CurseButton>(),
        Route::of::<CrystalButton>(),
        Route::of::<CheckButton>(),
        Route::of::<BlowButton>(),
        Route::of::<HarmButton>(),
        Route::of::<NextButton>(),
        Route::of::<SceneButton>(),
        Route::of::<FoeButton>(),
        Route::of::<HealthButton>(),
        Route::of::<GiveButton>(),
        Route::of::<PrepButton>(),
        Route::of::<ThingButton>(),
        Route::of::<ImportButton>(),
        Route::of::<ShopButton>(),
        Route::of::<NotesButton>(),
        Route::of::<ChronicleButton>(),
        Route::of::<Newcomer>(),
        Route::of::<Guide>(),
        Route::of::<Detail>(),
        Route::of::<OddsButton>(),
        Route::of::<Confirm>(),
        Route::of::<SheetButton>(),
        Route::of::<SheetControl>(),
        Route::of::<Offer>(),
        Route::of::<BagPage>(),
        Route::of::<KindButton>(),
        Route::of::<HintButton>(),
    ]
}
