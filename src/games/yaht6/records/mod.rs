//! What Yaht-6 stores, and plain reads of it.

mod belongings;
mod blow;
mod character;
mod composer;
mod data;
mod gm_choices;
mod recent_checks;
mod roll;
mod scene;
mod table;

#[cfg(test)]
pub use self::character::tests::{longest, widest_catalogue};
pub use self::{
    belongings::{Bag, Figures, ItemQuestion, NewItem, Spoils, Taker, bag_of, shared_bag, sharers},
    blow::{Blow, Body, Fighter, Force, Harm, Means, Party, Role},
    character::{HouseTrait, catalogue, is_once_per_session, sees_difficulties},
    composer::{Composition, CompositionStamp, RollChoices},
    data::{ID, LOOT, RACES, TRAITS},
    gm_choices::{CheckChoices, CurseChoices, GmChoices, OppositionChoices, gm_choices},
    recent_checks::{RecentChecks, recent_checks},
    roll::{
        Asked, Check, Confided, Demand, PlayedRoll, PrivateRun, Remark, RolledBy, ShownTo, Tool, confided,
        current_check, is_stale, tally,
    },
    scene::{fighters, foes_in_scene, npcs_by_use, party},
    table::{GameSession, Settings, describe_standing, npc_named, npcs, settings, standing},
};
