//! The GM's tools, checks and damage aside.

mod crystal;
mod healing;
pub mod npc;
mod ranks;
mod screen;
mod session;

use serenity::all::CreateEmbed;

use crate::ui::{self, Command, Page, Reply, Route};

pub fn commands() -> Vec<Command> {
    let tools = [ranks::commands(), healing::commands(), vec![screen::screen()], session::commands()];
    vec![ui::group("gm", tools.into_iter().flatten().collect()), npc::group()]
}

pub fn routes() -> Vec<Route> {
    vec![Route::of::<npc::NpcPage>(), Route::of::<screen::ScreenButton>(), Route::of::<crystal::CrystalButton>()]
}

/// Public lines that must all be read, on as many cards as that takes.
fn in_full(title: String, lines: &[String]) -> Reply {
    let card = |number: usize| Reply::card(CreateEmbed::new().title(&title).description(Page::of(lines, number).text));
    (1..Page::of(lines, 0).count).fold(card(0), |reply, number| reply.then_public(card(number)))
}
