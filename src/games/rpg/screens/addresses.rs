//! The pages that public cards lead to. `pages` draws them.

use serde::{Deserialize, Serialize};

use crate::{
    games::rpg::records::Ordeal,
    table::{Id, RecordId},
};

/// What the fight's card has no room for.
#[derive(Clone, Serialize, Deserialize)]
pub struct FightPage;

/// What the fight's card leaves out, for whoever may read more.
#[derive(Clone, Serialize, Deserialize)]
pub struct FightPeek;

/// The same for that ordeal's card.
#[derive(Clone, Serialize, Deserialize)]
pub struct OrdealPeek(pub Id<Ordeal>);

/// Where that fighter's attack is given an FD, a distance or another weapon.
#[derive(Clone, Serialize, Deserialize)]
pub struct Aim(pub RecordId);
