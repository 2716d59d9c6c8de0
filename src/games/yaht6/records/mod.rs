//! What Yaht-6 stores, and plain reads of it.

mod belongings;
mod blow;
mod character;
mod composer;
mod data;
mod gm_choices;
mod memory;
mod prep;
mod recent_checks;
mod roll;
mod scene;
mod table;

#[cfg(test)]
pub use self::character::tests::{longest, widest_catalogue};
pub use self::{
    belongings::{Bag, Figures, ItemQuestion, NewItem, Spoils, Taker, bag_of, readable_bag, shared_bag, sharers},
    blow::{Blow, Body, Fighter, Force, Harm, Means, Party, Role},
    character::{HouseTrait, catalogue, is_once_per_session, readable, sees_difficulties},
    composer::{Composition, CompositionStamp, RollChoices},
    data::{ID, LOOT, RACES, STARTER, TRAITS},
    gm_choices::{CheckChoices, CurseChoices, GmChoices, OppositionChoices, gm_choices},
    memory::{Evening, Member, Notebook, Story, TableNote, evenings, members, notes},
    prep::{
        Article, Column, Encounter, MOST_FOES, MOST_PREPARED, PendingPrep, SheetRow, Shelf, Shop, Stall, Ware,
        WarePage, open_stall, prepared, stalls, ware, wares,
    },
    recent_checks::{RecentChecks, recent_checks},
    roll::{
        Asked, Check, Confided, Demand, Holder, Place, PlayedRoll, PrivateRun, Remark, RolledBy, ShownTo, Tool,
        confided, current_check, is_stale, tally,
    },
    scene::{
        fighters, foes, foes_at, is_at, npc_exactly, npc_named, npcs, npcs_in_reach, opponent_named, opponents, party,
        scene_stamp, source_named, sources,
    },
    table::{GameSession, Settings, describe_standing, settings, standing},
};
