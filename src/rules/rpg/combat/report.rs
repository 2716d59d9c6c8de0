//! What a move led to, for the screens to tell.

use serde::{Deserialize, Serialize};

use super::{Chore, FighterId, Guard, Manner, Phase};
use crate::rules::rpg::{arsenal::Location, check::Outcome, event::Event, formula::Rolled};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    pub attacker: FighterId,
    pub target: FighterId,
    pub weapon: Option<String>,
    pub manner: Manner,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    pub attacker: FighterId,
    pub target: FighterId,
    pub location: Location,
    /// Two on a critical success.
    pub rolls: Vec<Rolled>,
    pub bdeg: i32,
    /// Before armour, and doubled at the head.
    pub raw: i32,
    pub armour: Option<Rolled>,
    /// Whether any armour there was ignored.
    pub has_pierced: bool,
    pub dealt: i32,
    pub left: i32,
}

/// What happened, in order.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    Round(u32),
    Declared {
        who: FighterId,
        phase: Phase,
        is_for_next_round: bool,
    },
    Drew {
        who: FighterId,
        weapon: String,
    },
    Prepared(FighterId, Manner),
    Did(FighterId, Chore),
    Attacked(Blow),
    Parried {
        who: FighterId,
        attacker: FighterId,
        guard: Guard,
        outcome: Outcome,
    },
    /// A hit whose damage comes later.
    Deferred(FighterId),
    Damaged(Damage),
    Befell(FighterId, Event),
}

pub(super) fn befell(who: FighterId, events: impl IntoIterator<Item = Event>) -> impl Iterator<Item = Report> {
    events.into_iter().map(move |event| Report::Befell(who, event))
}
