//! RPG's panels. A `RecordId` in an address is a character's or a foe's.

mod aim;
mod armoury;
mod awards;
mod care;
mod composer;
mod conditions;
mod editor;
mod entrance;
mod fight;
mod foes;
mod gear;
mod gm;
mod growth;
mod hazards;
pub mod links;
mod parts;
mod plain_roll;
mod sheet;

pub use self::{care::operate, editor::ask_phobia, entrance::Entrance, foes::FoesPage, gm::tools, sheet::SheetPage};
use super::screens::addresses::{Aim, FightPage, FightPeek, OrdealPeek};
use crate::ui::Route;

pub fn routes() -> Vec<Route> {
    vec![
        Route::page::<Entrance>(),
        Route::page::<SheetPage>(),
        Route::page::<composer::Composer>(),
        Route::page::<editor::Editor>(),
        Route::page::<OrdealPeek>(),
        Route::page::<gear::GearPage>(),
        Route::page::<care::CarePage>(),
        Route::page::<growth::Growth>(),
        Route::page::<FightPage>(),
        Route::page::<FightPeek>(),
        Route::page::<Aim>(),
        Route::page::<awards::Awards>(),
        Route::page::<conditions::Conditions>(),
        Route::page::<gm::WholeParty>(),
        Route::page::<FoesPage>(),
        Route::page::<hazards::Hazards>(),
        Route::page::<armoury::Armoury>(),
    ]
}
