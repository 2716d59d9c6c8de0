//! The doors. A command or a control reads its input, calls one action, and picks a screen.

#![allow(clippy::too_many_arguments, reason = "a command has one for each of its options")]

mod blow;
mod character;
mod check;
mod fight;
mod gm;
mod items;
mod odds;
mod options;
mod prep;
mod roll;
mod scene;
mod shop;
mod traits;

use super::screens::{
    blow::{BlowButton, TakeHearts},
    check::CheckButton,
    fight::FightButton,
    hint::HintButton,
    items::Offer,
    roll::RollButton,
    sheet::SheetButton,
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

    all.extend([prep::all(), scene::all(), shop::all()]);
    all.extend([group("song", vec![character::learn(), character::forget()]), odds::odds()]);
    all
}

/// The public cards of play.
pub fn routes() -> Vec<Route> {
    vec![
        Route::card::<RollButton>(),
        Route::card::<HintButton>(),
        Route::card::<CheckButton>(),
        Route::card::<BlowButton>(),
        Route::card::<FightButton>(),
        Route::card::<TakeHearts>(),
        Route::card::<SheetButton>(),
        Route::card::<Offer>(),
        Route::card::<ShopButton>(),
    ]
}
