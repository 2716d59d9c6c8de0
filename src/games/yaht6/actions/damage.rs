//! Where a blow comes from: the figures that a GM types, or a closed roll.

use serde::{Deserialize, Serialize};

use super::{blow, typed};
use crate::{
    games::yaht6::records::{self, Blow, Body, Fighter, Force, Harm, Means, Party, PlayedRoll, RolledBy, Tool},
    rules::yaht6::{
        attribute::{Attribute, Base, MAX_BASE},
        character::Character,
        damage::{Element, Might, Vulnerability},
        grade::Grade,
        health::Hp,
        npc::Npc,
        roll::Ending,
    },
    table::{Id, Player, Result, Stored, Tx, View, refusal},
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

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HarmStep {
    Strike,
    Parry,
    Cast,
    Typed,
    /// A place among the NPC's parts, or its body.
    Part(Id<Npc>, Option<usize>),
    Element(Other, Option<Element>),
}

/// What the GM has just pressed or picked.
#[derive(Clone, Copy)]
pub struct Pick {
    pub step: HarmStep,
    pub other: Option<Other>,
    pub is_confirmed: bool,
}

/// The other side of the blow.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Other {
    Npc(Id<Npc>),
    /// Who does not roll.
    Character(Id<Character>),
    Roll(Id<PlayedRoll>),
    /// The Power that the GM's check asked for.
    Difficulty,
    Figure(Base),
}

/// Where a [`Pick`] leads.
pub enum Progress {
    /// The roll has dealt another blow since it was offered.
    Outdated,
    WhichPart(Id<Npc>),
    WhichElement(Other),
    /// The roll has already hit that target.
    Twice(Party),
    Dealt(Box<Stored<Blow>>),
}

/// The closed roll that a GM is turning into damage.
pub async fn closed_roll(view: &View, id: Id<PlayedRoll>) -> Result<Stored<PlayedRoll>> {
    if !view.is_gm() {
        return Err(refusal!("harm-gm-only"));
    }
    let played = view.get(id).await?;
    if played.roll.is_open() { Err(refusal!("button-unknown")) } else { Ok(played) }
}

/// The blows of this roll that have not been undone.
pub async fn standing_blows(view: &View, played: &PlayedRoll) -> Result<Vec<Stored<Blow>>> {
    let mut blows = Vec::new();
    for id in &played.dealt {
        blows.extend(view.try_get(*id).await?);
    }
    Ok(blows)
}

/// `blows` is how many the roll had dealt when this was offered, so that a double click deals one.
pub async fn advance(tx: &Tx, id: Id<PlayedRoll>, blows: u32, pick: Pick) -> Result<Progress> {
    let Pick { step, other, is_confirmed } = pick;
    let played = closed_roll(tx, id).await?;
    if played.blows != blows {
        return Ok(Progress::Outdated);
    }
    let picked = || other.ok_or_else(|| refusal!("button-unknown"));
    let own = FighterRoll::of(tx, &played).await?;
    let strike = |target: Force| {
        Result::Ok(Harm::Physical { striker: own.attack().ok_or_else(|| refusal!("harm-void"))?, target })
    };
    let (harm, is_secret) = match step {
        HarmStep::Strike => {
            if let Other::Npc(npc) = picked()?
                && !tx.get(npc).await?.parts.is_empty()
            {
                return Ok(Progress::WhichPart(npc));
            }
            let (target, is_secret) = picked()?.as_target(tx).await?;
            (strike(target)?, is_secret)
        }
        HarmStep::Part(npc, place) => {
            let npc = tx.get(npc).await?;
            let part =
                place.map(|place| npc.parts.get(place).cloned().ok_or_else(|| refusal!("record-gone"))).transpose()?;
            let npc = Fighter::Npc(npc.into());
            (strike(part.map_or_else(|| npc.bare(), |part| npc.at_part(&part)))?, true)
        }
        HarmStep::Parry | HarmStep::Typed => {
            let (striker, is_secret) = picked()?.as_striker(tx, &played).await?;
            (Harm::Physical { striker, target: own.defence() }, is_secret)
        }
        HarmStep::Cast => return Ok(Progress::WhichElement(picked()?)),
        HarmStep::Element(target, element) => {
            (own.spell(&target.fighter(tx).await?, element).ok_or_else(|| refusal!("harm-void"))?, false)
        }
    };
    let is_secret = is_secret || !played.has_public_totals(tx);
    // The same exchange can be dealt from the other roll's card, so it counts for both.
    let mut rolls = vec![played.clone()];
    if let Some(Other::Roll(other)) = other.filter(|other| *other != Other::Roll(id)) {
        rolls.push(tx.get(other).await?);
    }
    let (target, mut unseen) = (harm.parties().1, Vec::new());
    for roll in &rolls {
        if !is_confirmed && standing_blows(tx, roll).await?.iter().any(|blow| blow.harm.parties().1.is(target)) {
            return Ok(Progress::Twice(target.clone()));
        }
        if roll.is_unseen(tx) {
            unseen.push(FighterRoll::of(tx, roll).await?.party().body);
        }
    }
    let blow = blow::strike(tx, harm, is_secret, unseen).await?;
    if let Some(asked) = &played.asked {
        tx.follows_from(asked.check);
    }
    for roll in &mut rolls {
        roll.blows += 1;
        roll.dealt.push(blow.id());
        tx.save(roll).await?;
    }
    Ok(Progress::Dealt(Box::new(blow)))
}

/// Lands the blow of the attack that this roll has just answered, if it did. One that was turned into another action,
/// or closed out of its own place, is the GM's to judge.
pub async fn follow_defence(tx: &Tx, played: &mut Stored<PlayedRoll>) -> Result {
    let is_due = played.can_harm_with(Attribute::Power)
        && played.is_public_in(tx)
        && played.roll.ending() != Some(Ending::Lapsed);
    let Some(asked) = played.asked.as_ref().filter(|asked| asked.is_defence && is_due) else { return Ok(()) };
    let Some(check) = tx.try_get(asked.check).await? else { return Ok(()) };
    let foe = match check.npc {
        Some(id) => tx.try_get(id).await?,
        None => None,
    };
    let gone = || Party::thing(check.attacker.as_ref().map(Name::to_string));
    let party = foe.map_or_else(gone, |foe| Fighter::Npc(foe.into()).party());
    let striker = Force { party, ..Other::Difficulty.as_striker(tx, played).await?.0 };
    let target = FighterRoll::of(tx, played).await?.defence();
    // Undoing the blow must not give back the attempt, or a cursed pair.
    tx.keep_on_undo();
    let blow = blow::strike(tx, Harm::Physical { striker, target }, true, Vec::new()).await?;
    tx.follows_from(check.id());
    played.blows += 1;
    played.dealt.push(blow.id());
    tx.save(played).await
}

pub fn typed_power(power: &str) -> Result<Base> {
    typed::figure(power.trim()).ok_or_else(|| refusal!("harm-power-unreadable", typed = power, most = MAX_BASE))
}

/// A roll, with the sheet of whoever made it.
struct FighterRoll<'a> {
    played: &'a PlayedRoll,
    fighter: Option<Fighter>,
}

impl<'a> FighterRoll<'a> {
    pub async fn of(view: &View, played: &'a PlayedRoll) -> Result<Self> {
        let fighter = match played.rolled_by {
            RolledBy::Player => None,
            RolledBy::Character(id, _) => view.try_get(id).await?.map(|sheet| Fighter::Character(sheet.into())),
            RolledBy::Npc(id) => view.try_get(id).await?.map(|npc| Fighter::Npc(npc.into())),
        };
        Ok(Self { played, fighter })
    }

    /// None if it failed critically or was abandoned.
    pub fn attack(&self) -> Option<Force> {
        Some(self.side(attack(self.played, Attribute::Power)?))
    }

    pub fn defence(&self) -> Force {
        let (base, grade) = figures(self.played, Attribute::Power);
        let side = self.side(Might::defence(base, grade));
        self.fighter.iter().fold(side, |side, fighter| fighter.armoured(side))
    }

    /// Special damage whose base is the Magic result, as a wand deals.
    pub fn spell(&self, target: &Fighter, element: Option<Element>) -> Option<Harm> {
        let base = attack(self.played, Attribute::Magic)?.total().try_into().unwrap_or(0);
        Some(Harm::Special {
            caster: Some(self.party()),
            target: target.party(),
            base,
            element,
            vulnerability: target.vulnerability(element),
        })
    }

    pub fn party(&self) -> Party {
        self.fighter
            .as_ref()
            .map_or_else(|| Party { name: Some(self.played.name.clone()), body: Body::Thing }, Fighter::party)
    }

    fn side(&self, might: Might) -> Force {
        let on_sheet = |tool: &Tool| match &self.fighter {
            Some(Fighter::Character(sheet)) => Tool::named(sheet, &tool.name)?.is_shield,
            _ => None,
        };
        let tool = self.played.tool().filter(|tool| tool.bases.contains_key(&Attribute::Power));
        let by = tool.map(|tool| {
            if tool.is_shield.or_else(|| on_sheet(tool)) == Some(true) {
                Means::Shield(tool.name.clone())
            } else {
                Means::Weapon(tool.name.clone())
            }
        });
        Force { party: self.party(), might, by }
    }
}

fn figures(played: &PlayedRoll, attribute: Attribute) -> (Base, Option<Grade>) {
    (played.base(attribute).unwrap_or(0), played.effort(attribute).map(|(_, grade)| grade))
}

pub fn attack(played: &PlayedRoll, attribute: Attribute) -> Option<Might> {
    let (base, grade) = figures(played, attribute);
    Might::attack(base, grade)
}

impl Other {
    pub async fn fighter(self, view: &View) -> Result<Fighter> {
        match self {
            Self::Npc(id) => Ok(Fighter::Npc(view.get(id).await?.into())),
            Self::Character(id) => Ok(Fighter::Character(view.get(id).await?.into())),
            _ => Err(refusal!("button-unknown")),
        }
    }

    /// As what `played` strikes, and whether its figure is a secret.
    pub async fn as_target(self, view: &View) -> Result<(Force, bool)> {
        if let Self::Roll(id) = self {
            let other = view.get(id).await?;
            return Ok((FighterRoll::of(view, &other).await?.defence(), !other.has_public_totals(view)));
        }
        let fighter = self.fighter(view).await?;
        Ok((fighter.armoured(fighter.bare()), false))
    }

    /// As what `played` defends against, and whether its figure is a secret.
    pub async fn as_striker(self, view: &View, played: &PlayedRoll) -> Result<(Force, bool)> {
        let nameless = |power: Base| Force { party: Party::thing(None), might: Might::inert(power), by: None };
        Ok(match self {
            Self::Figure(power) => (nameless(power), false),
            Self::Difficulty => {
                let tiers = played.tiers(Attribute::Power).ok_or_else(|| refusal!("button-unknown"))?;
                (nameless(tiers.lowest()), played.has_secret())
            }
            Self::Roll(id) => {
                let other = view.get(id).await?;
                let attack = FighterRoll::of(view, &other).await?.attack();
                (attack.ok_or_else(|| refusal!("harm-void"))?, !other.has_public_totals(view))
            }
            Self::Npc(_) | Self::Character(_) => (self.fighter(view).await?.bare(), false),
        })
    }
}
