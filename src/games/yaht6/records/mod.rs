//! What Yaht-6 stores, and plain reads of it.

mod belongings;
mod blow;
mod character;
mod clash;
mod composer;
mod data;
mod fight;
mod gm_choices;
mod prep;
mod purpose;
mod recent_checks;
mod remains;
mod rivals;
mod roll;
mod scene;
mod seen_check;
mod seen_roll;
mod spreadsheet;
mod table;
mod tool;

#[cfg(test)]
pub use self::{
    belongings::SeenBag,
    character::tests::{longest, widest_catalogue},
};
pub use self::{
    belongings::{Bag, Figures, ItemQuestion, NewItem, Spoils, Taker, bag_of, seen_bag, shared_bag, sharers},
    blow::{Blow, Body, Course, Fighter, Force, Harm, Means, Party, Role, Trace},
    character::{HouseTrait, catalogue, is_once_per_session},
    clash::{Clash, Pass, Phase, SeenSide, Side, Stance, force_of},
    composer::{Composition, RollChoices},
    data::{ID, LOOT, RACES, STARTER, TRAITS},
    fight::{Combatant, Fight, Habit, Roster, Round, living, party, standing_foes},
    gm_choices::{CheckChoices, GmChoices, OppositionChoices},
    prep::{
        Article, Encounter, MOST_FOES, MOST_PREPARED, Shelf, Shop, Stall, Ware, WarePage, prepared, stalls, ware,
        ware_names,
    },
    purpose::course,
    recent_checks::RecentChecks,
    remains::Remains,
    rivals::{Other, Rivals},
    roll::{
        Asked, Check, Confided, Demand, Lessons, PlayedRoll, PrivateRun, Remark, RolledBy, ShownTo, Venue,
        current_check, has_lapsed,
    },
    scene::{
        Target, fighter, foes, npc_exactly, npc_named, npcs, npcs_in_reach, opponent_named, opponents, seen_npc_named,
        source_named, sources,
    },
    seen_check::SeenCheck,
    seen_roll::{SeenRoll, Sight},
    spreadsheet::{Column, PendingPrep, SheetRow},
    table::{Settings, describe_standing, settings, standing},
    tool::{Holder, Place, Tool},
};
