//! A danger, a fright or a convalescence, which one card follows from its start to its end.

use serde::{Deserialize, Serialize};

use super::{book::kind, cast::CastMember, phrases, seen};
use crate::{
    rules::rpg::{character::Character, condition::State},
    table::{Kind, Phrase, Reader, Record, RecordId, Result, Shown, Spot, Stored, StoryLine, View},
    text::Name,
};

#[derive(Serialize, Deserialize)]
pub struct Ordeal {
    pub lines: Vec<StoryLine>,
    pub victims: Vec<RecordId>,
    /// Its card is a GM's alone, and counts secret conditions too.
    pub is_private: bool,
}

impl Record for Ordeal {
    const KIND: Kind = kind("ordeal");
}

impl Ordeal {
    /// Of the one card in that place that has controls.
    pub fn role_name(spot: Spot) -> String {
        format!("rpg-ordeal {}", spot.group())
    }
}

/// What is left for someone to do about a victim.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Need {
    /// With the sheet's revision, so that a double tap counts one round.
    Round(u32),
    Rescue,
    /// A GM ends that condition.
    Lift(State),
    NamePhobia,
}

impl CastMember {
    /// `known` is this sheet, as the card's readers know it. In a fight, it is the tracker that counts the rounds.
    pub async fn needs(&self, view: &View, known: &Character, with_secrets: bool) -> Result<Vec<Need>> {
        let is_fighting = self.is_fighting(view).await?;
        let all = [
            (Need::Round(self.revision()), known.is_counting(with_secrets) && !is_fighting),
            (Need::Rescue, known.needs_rescue(is_fighting)),
            (Need::Lift(State::Frozen), known.is(State::Frozen) && !is_fighting),
            (Need::Lift(State::Convalescent), known.is(State::Convalescent)),
            (Need::NamePhobia, known.unnamed_phobias > 0),
        ];
        Ok(all.into_iter().filter_map(|(need, is_there)| is_there.then_some(need)).collect())
    }
}

pub struct Plight {
    pub victim: RecordId,
    pub name: Name,
    pub status: Phrase,
    pub needs: Vec<Need>,
}

pub struct SeenOrdeal {
    pub lines: Vec<Phrase>,
    /// Those for whom something is left to do, or all if there is nothing else to tell.
    pub plights: Vec<Plight>,
    pub is_private: bool,
    /// Someone reads more of it than the table does.
    pub is_partial: bool,
}

impl Shown for Ordeal {
    type Seen = SeenOrdeal;

    async fn seen_by(ordeal: Stored<Self>, reader: Reader, view: &View) -> Result<Option<SeenOrdeal>> {
        let Self { lines, victims, is_private } = ordeal.into_value();
        if is_private && !reader.is_gm() {
            return Ok(None);
        }
        let (lens, mut plights) = (view.lens_of(reader), Vec::new());
        for victim in victims {
            let sheet = CastMember::try_load(view, victim).await?;
            let Some(sheet) = sheet.filter(|sheet| reader.is_gm() || !sheet.is_in_reserve()) else { continue };
            let known: Character = view.known_to(reader, sheet.owner(), &*sheet).await?;
            let needs = sheet.needs(view, &known, is_private).await?;
            if !needs.is_empty() || lines.is_empty() {
                let status = phrases::status(&known.name, seen::by_id(&lens, victim).await?.health());
                plights.push(Plight { victim, name: known.name, status, needs });
            }
        }
        let is_partial = !is_private && lines.iter().any(StoryLine::is_partial);
        let lines = lines.iter().filter_map(|line| line.seen_by(reader)).collect();
        Ok(Some(SeenOrdeal { lines, plights, is_private, is_partial }))
    }
}
