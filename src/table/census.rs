//! The rules that hold between a table's records, for records that did not come through play.

use std::collections::{HashMap, HashSet};

use super::{CHARACTER, Claim, FieldError, Imported, Portable, UserId, phrase, portable::Owner};

/// A game and the name of one of its kinds.
type KindKey = (&'static str, &'static str);

/// The records of one table that have been seen so far.
#[derive(Default)]
pub struct Census {
    slots: HashSet<(KindKey, Option<UserId>, String)>,
    counts: HashMap<(KindKey, Option<UserId>), usize>,
    claims: HashSet<(KindKey, Claim)>,
}

impl Census {
    /// Refuses a record that play could not have put beside the earlier ones.
    pub fn add(&mut self, portable: &Portable, owner: Option<UserId>, record: &Imported) -> Result<(), FieldError> {
        match (portable.owner, owner) {
            (Owner::Player, None) => return Err(FieldError::at("owner", phrase!("field-owner-player"))),
            (Owner::Table, Some(_)) => return Err(FieldError::at("owner", phrase!("field-owner-table"))),
            _ => {}
        }
        let kind = (portable.kind.game, portable.kind.name);
        if let Some(slot) = &record.slot {
            // A player's characters share their names across games.
            let namespace = if portable.kind.name == CHARACTER { ("", CHARACTER) } else { kind };
            if !self.slots.insert((namespace, owner, slot.clone())) {
                return Err(FieldError::at("", phrase!("field-record-twice")));
            }
            let count = self.counts.entry((kind, owner)).or_default();
            *count += 1;
            if let Some(limit) = portable.limit.filter(|limit| *count > *limit) {
                return Err(FieldError::at("", phrase!("field-record-limit", limit = limit)));
            }
        }
        let why = match record.claims.iter().find(|claim| !self.claims.insert((kind, (*claim).clone()))) {
            Some(Claim::Player(user)) => phrase!("field-player-twice", id = user.0.cast_unsigned().to_string()),
            Some(Claim::Name(name)) => phrase!("field-name-twice", name = name),
            None => return Ok(()),
        };
        Err(FieldError::at("", why))
    }
}
