//! The foes' blows, and each target's answer.

use super::{
    attack::{self, Turn},
    fight, outcome,
    roll::{self, Order},
};
use crate::{
    games::yaht6::records::{self, Clash, Phase, PlayedRoll, Side, Stance},
    rules::yaht6::{
        attribute::{Attribute, Attributes},
        character::{Character, GearKind},
        fight::pairs,
        npc::Npc,
    },
    table::{Id, Result, Stored, Tx, Undo, UserId, phrase, refusal},
};

/// The foes are dealt out among those players, or else among everyone here. Each uses its attack of that name, or else
/// its first.
pub async fn launch(tx: &Tx, foes: &[Stored<Npc>], with: Option<&str>, targets: &[UserId]) -> Result<Id<Clash>> {
    tx.require_gm()?;
    if let Some(foe) = foes.iter().find(|foe| foe.hearts.is_empty()) {
        return Err(refusal!("attack-fallen", name = &foe.name));
    }
    let party =
        records::living(tx, |user| if targets.is_empty() { tx.is_here(user) } else { targets.contains(&user) }).await?;
    if party.is_empty() || foes.is_empty() {
        return Err(refusal!("fight-no-target"));
    }
    let mut sides: Vec<_> = party.into_iter().map(|(sheet, player)| Side::new(&sheet, player)).collect();
    for (foe, side) in pairs(foes.len(), sides.len()) {
        sides[side].passes.push(attack::pass(tx, &foes[foe], Some(foes[foe].attack(with))).await?);
    }
    let (names, whom): (Vec<_>, Vec<_>) =
        (foes.iter().map(|foe| &foe.name).collect(), sides.iter().map(|side| &side.player).collect());
    tx.announce(None, Undo::Gm, phrase!("fight-strikes", foes = names, n = foes.len(), targets = whom));
    tx.follows_from(foes[0].id());
    Ok(fight::post(tx, Clash { is_strike: true, sides, ..Clash::default() }).await?.id())
}

pub enum Answered {
    /// With the roll that it began, if any.
    Done(Option<Id<PlayedRoll>>),
    /// A GM has to say for whom.
    ForWhom,
}

/// The actor's answer, or a GM's for that player. One roll meets every blow that is aimed at them.
pub async fn answer(tx: &Tx, mut clash: Stored<Clash>, stance: Stance, user: Option<UserId>) -> Result<Turn<Answered>> {
    let (id, mut awaited) = (clash.id(), Vec::new());
    for side in &clash.sides {
        awaited.extend((side.phase(tx).await? == Phase::Awaited).then_some(side.player.id));
    }
    let is_a_target = clash.sides.iter().any(|side| side.player.id == tx.me().id);
    let user = match (user, &awaited[..]) {
        (Some(user), _) => user,
        _ if awaited.contains(&tx.me().id) || (is_a_target && !tx.is_gm()) => tx.me().id,
        (None, []) => return Ok(Turn::Taken(Answered::Done(None))),
        (None, [only]) => *only,
        _ if tx.is_gm() => return Ok(Turn::Taken(Answered::ForWhom)),
        (None, [first, ..]) => *first,
    };
    tx.require_owner(Some(user)).await?;
    let place = clash.sides.iter().position(|side| side.player.id == user && awaited.contains(&user));
    let Some(place) = place else { return Ok(Turn::Taken(Answered::Done(None))) };
    let side = &mut clash.sides[place];
    let order = |attribute| Order::new(Attributes::new([attribute]).expect("one attribute is enough"));
    let order = match stance {
        Stance::Take => {
            side.stance = Some(stance);
            return outcome::settle(tx, clash, place, None).await.map(|()| Turn::Taken(Answered::Done(None)));
        }
        Stance::Dodge => order(Attribute::Dexterity),
        Stance::Parry if !side.can_parry() => return Err(refusal!("fight-no-parry")),
        Stance::Parry => order(Attribute::Power),
    };
    let item = shield(&*attack::in_play(tx, side).await?).filter(|_| stance == Stance::Parry);
    if let Some(open) = roll::unfinished(tx, user).await? {
        return Ok(Turn::Busy(open));
    }
    side.stance = Some(stance);
    let played = attack::throw(tx, id, side, Order { item, ..order }).await?;
    tx.save(&mut clash).await.map(|()| Turn::Taken(Answered::Done(Some(played.id()))))
}

/// The one that is equipped, or else any that the table knows of.
fn shield(sheet: &Character) -> Option<String> {
    let shields = sheet.items.iter().filter(|item| item.kind.kind() == GearKind::Shield && !sheet.hides(item));
    shields.min_by_key(|item| !item.equipped).map(|item| item.name.to_string())
}
