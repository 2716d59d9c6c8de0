//! A blow from the figures that a GM types.

use super::blow;
use crate::{
    games::yaht6::records::{self, Blow, Fighter, Force, Harm, Party},
    rules::yaht6::{
        attribute::Base,
        damage::{Element, Might, Vulnerability},
        health::Hp,
    },
    table::{Player, Result, Stored, Tx, View, refusal},
    text::Name,
};

/// What a GM typed. Which figures are there tells the kind of damage.
#[derive(Default)]
pub struct Damage {
    pub hp: Option<Hp>,
    pub power: Option<Base>,
    pub defence: Option<Base>,
    pub source: Option<String>,
    pub part: Option<String>,
    pub base: Option<Hp>,
    pub element: Option<Element>,
    pub vulnerability: Option<Vulnerability>,
}

pub async fn deal(tx: &Tx, player: Option<Player>, npc: Option<&str>, damage: Damage) -> Result<Stored<Blow>> {
    tx.require_gm()?;
    let target = match (player, npc) {
        (Some(player), None) => Fighter::Character(Box::new(tx.sheet_of(&player).await?)),
        (None, Some(name)) => Fighter::Npc(records::opponent_named(tx, name).await?.into()),
        _ => return Err(refusal!("damage-target")),
    };
    deal_to(tx, target, damage).await
}

pub async fn deal_to(tx: &Tx, target: Fighter, damage: Damage) -> Result<Stored<Blow>> {
    let Damage { hp, power, defence, source, part, base, element, vulnerability } = damage;
    tx.require_gm()?;
    let is_physical = power.is_some() || defence.is_some() || part.is_some();
    let is_special = element.is_some() || vulnerability.is_some();
    let harm = match (hp, base) {
        (Some(hp), None) if !is_physical && !is_special && source.is_none() => {
            Harm::Flat { target: target.party(), hp }
        }
        (None, Some(base)) if !is_physical => Harm::Special {
            caster: dealer(tx, source.as_deref(), Some(0)).await?.map(|side| side.party),
            vulnerability: vulnerability.unwrap_or_else(|| target.vulnerability(element)),
            target: target.party(),
            base,
            element,
        },
        (None, None) if !is_special => Harm::Physical {
            striker: dealer(tx, source.as_deref(), power).await?.ok_or_else(|| refusal!("damage-kind"))?,
            target: defender(&target, part.as_deref(), defence)?,
        },
        _ => return Err(refusal!("damage-kind")),
    };
    blow::strike(tx, harm, false, Vec::new()).await
}

/// The striking body: an NPC, a character, or anything else that is given a Power.
async fn dealer(view: &View, source: Option<&str>, power: Option<Base>) -> Result<Option<Force>> {
    let name = source.map(Name::new).transpose()?;
    let known = match &name {
        Some(name) => records::source_named(view, name).await?,
        None => None,
    };
    Ok(match (known, power, name) {
        (Some(known), None, _) => Some(known.bare()),
        (Some(known), Some(power), _) => Some(Force { might: Might::inert(power), ..known.bare() }),
        (None, Some(power), name) => {
            Some(Force { party: Party::thing(name.map(|name| name.to_string())), might: Might::inert(power), by: None })
        }
        (None, None, Some(name)) => return Err(refusal!("damage-source-unknown", source = &name)),
        (None, None, None) => None,
    })
}

/// A defence that the GM types is final: no armour or part changes it.
fn defender(target: &Fighter, part: Option<&str>, defence: Option<Base>) -> Result<Force> {
    let side = match (target, part) {
        (_, None) => target.armoured(target.bare()),
        (Fighter::Npc(npc), Some(typed)) => target
            .at_part(npc.part(typed).ok_or_else(|| refusal!("damage-part-unknown", npc = &npc.name, part = typed))?),
        (Fighter::Character(_), Some(_)) => return Err(refusal!("damage-part-of-player")),
    };
    Ok(defence.map_or(side, |defence| Force { might: Might::inert(defence), ..target.bare() }))
}
