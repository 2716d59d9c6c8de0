//! A foe's attack: a check of Power against its own, which damage follows.

use super::check::{self, Responded, Response, Terms};
use crate::{
    games::yaht6::records::{Check, Demand, PlayedRoll},
    rules::yaht6::{
        attribute::{Attribute, Attributes},
        character::Character,
        difficulty::Tiers,
        npc::Npc,
    },
    table::{Id, Player, Result, Stored, Tx, refusal},
    ui::plain,
};

pub enum Attack {
    /// Its targets have something to choose first, or a roll to finish.
    Asked(Id<Check>),
    Thrown(Id<PlayedRoll>),
}

/// On that player, or else on everyone.
pub async fn launch(tx: &Tx, foe: &Stored<Npc>, target: Option<Player>) -> Result<Attack> {
    tx.require_gm()?;
    if foe.hearts.is_empty() {
        return Err(refusal!("attack-fallen", name = &foe.name));
    }
    let mut ready = None;
    if let Some(player) = &target {
        let sheet = tx.sheet_of::<Character>(player).await?;
        let is_rolling = tx.find::<PlayedRoll>(Some(player.id), PlayedRoll::OPEN).await?.is_some();
        ready = (!is_rolling && sheet.max_boost() == 0).then_some(player.id);
    }
    let action = Some(plain!(tx.language(), "attack-action", foe = &foe.name));
    let attributes = Attributes::new([Attribute::Power]).expect("one attribute is enough");
    let difficulty = [(Attribute::Power, Tiers::single(foe.attributes.power))].into();
    let demand = Demand::Difficulty { difficulty, hidden: true, player: target };
    let terms = Terms { attributes, action, criticals: true, blind: false };
    let check = check::post(tx, terms, demand, Some(foe.id()), Some(foe.name.clone())).await?;
    tx.follows_from(foe.id());
    if ready.is_some()
        && let Responded::Rolled(roll, _) = check::respond(tx, check.id(), Response::StandIn(ready), None).await?
    {
        tx.entails(roll);
        return Ok(Attack::Thrown(roll));
    }
    Ok(Attack::Asked(check.id()))
}
