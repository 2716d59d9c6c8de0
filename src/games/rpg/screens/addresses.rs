//! The pages that public cards lead to. `pages` draws them.

use serde::{Deserialize, Serialize};

use crate::table::RecordId;

/// What the fight's card has no room for.
#[derive(Clone, Serialize, Deserialize)]
pub struct FightPage;

/// What the fight's card leaves out, for whoever may read more.
#[derive(Clone, Serialize, Deserialize)]
pub struct FightPeek;

/// Where a GM names that character's new phobia.
#[derive(Clone, Serialize, Deserialize)]
pub struct NewPhobia(pub RecordId);

/// Where that fighter's attack is given an FD, a distance or another weapon.
#[derive(Clone, Serialize, Deserialize)]
pub struct Aim(pub RecordId);
