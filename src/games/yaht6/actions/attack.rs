//! A player's attack, up to its roll: the foe, and the weapon or the spell.

use super::{
    fight, outcome,
    roll::{self, Intent, Order, Thrower},
};
use crate::{
    games::yaht6::records::{self, Clash, Fight, Habit, Pass, Phase, PlayedRoll, Round, Side, Tool},
    rules::yaht6::{
        attribute::{Attribute, Attributes},
        character::Character,
        damage::Element,
        fight::difficulty,
        npc::{Attack, Npc},
    },
    table::{Id, Player, Result, Stored, Tx, View, refusal},
};

pub enum Turn<T> {
    Taken(T),
    /// That roll must be finished first.
    Busy(Id<PlayedRoll>),
}

/// The actor's, or for a GM that player's. With one foe, the dice are thrown at once.
pub async fn begin(tx: &Tx, player: Option<Player>) -> Result<Turn<Id<Clash>>> {
    let (player, foes) = (tx.acting_for(player).await?, records::standing_foes(tx).await?);
    let sheet = tx.sheet_of::<Character>(&player).await?;
    if foes.is_empty() {
        return Err(refusal!("fight-no-foe"));
    }
    let own = records::party(tx).await?.into_iter().find(|(each, _)| each.id() == sheet.id());
    let (sheet, player) = own.ok_or_else(|| refusal!("fight-out", who = &sheet.name))?;
    if let Some(open) = roll::unfinished(tx, player.id).await? {
        return Ok(Turn::Busy(open));
    }
    let clash = fight::post(tx, Clash { sides: vec![Side::new(&sheet, player)], ..Clash::default() }).await?;
    let id = clash.id();
    match &foes[..] {
        [only] => aim_at(tx, clash, only.id()).await.map(|_| Turn::Taken(id)),
        _ => Ok(Turn::Taken(id)),
    }
}

/// Throws the dice. If they were thrown for a foe that has fallen since, they serve against this one.
pub async fn aim_at(tx: &Tx, mut clash: Stored<Clash>, foe: Id<Npc>) -> Result<Turn<()>> {
    let (id, foes) = (clash.id(), records::standing_foes(tx).await?);
    let side = clash.sides.first_mut().ok_or_else(|| refusal!("pick-unknown"))?;
    tx.require_owner(Some(side.player.id)).await?;
    let is_choosing = side.phase(tx).await? == Phase::Choosing;
    let Some(foe) = foes.iter().find(|each| each.id() == foe && is_choosing) else { return Ok(Turn::Taken(())) };
    let played = match side.played(tx).await? {
        Some(played) => played,
        None => {
            let sheet = in_play(tx, side).await?;
            if let Some(open) = roll::unfinished(tx, side.player.id).await? {
                return Ok(Turn::Busy(open));
            }
            let (order, element) = usual_order(&sheet, tx.single(Some(side.player.id)).await?);
            side.element = element;
            throw(tx, id, side, order).await?
        }
    };
    side.passes.push(pass(tx, foe, None).await?);
    let mut fight = Fight::here(tx).await?;
    fight.grudges.retain(|(each, _)| *each != foe.id());
    fight.grudges.push((foe.id(), side.hero));
    tx.put(None, fight).await?;
    tx.save(&mut clash).await?;
    outcome::follow(tx, &played).await.map(Turn::Taken)
}

/// The side's character, unless their player has turned to another.
pub(super) async fn in_play(view: &View, side: &Side) -> Result<Stored<Character>> {
    let sheet = view.active::<Character>(side.player.id).await?;
    let sheet = sheet.filter(|sheet| sheet.id() == side.hero && sheet.is_alive());
    sheet.ok_or_else(|| refusal!("fight-out", who = &side.player))
}

pub(super) async fn throw(tx: &Tx, clash: Id<Clash>, side: &mut Side, order: Order) -> Result<Stored<PlayedRoll>> {
    let order = Order { boost: side.boost, clash: Some(clash.raw()), ..order };
    let played = roll::start(tx, &Thrower::Player(side.player.clone()), order).await?;
    side.roll = Some(played.id());
    Ok(played)
}

pub(super) async fn pass(view: &View, foe: &Stored<Npc>, attack: Option<Attack>) -> Result<Pass> {
    let difficulty = difficulty(Round::here(view).await?.situation, foe.attributes.dexterity);
    Ok(Pass { foe: foe.id(), name: foe.name.clone(), difficulty, attack, blow: None })
}

fn aim(is_spell: bool) -> Attributes {
    let force = if is_spell { Attribute::Magic } else { Attribute::Power };
    Attributes::new([Attribute::Dexterity, force]).expect("two attributes are enough")
}

/// As last time, or else with what is in hand. A secret item is never drawn for them.
fn usual_order(sheet: &Character, habit: Option<Habit>) -> (Order, Option<Element>) {
    let mut tools = Tool::all_of(sheet);
    tools.retain(|tool| sheet.items.named(&tool.name).is_some_and(|item| !sheet.hides(item)));
    let is_carried = |name: &_| tools.iter().any(|tool| tool.name == *name);
    let habit = habit.filter(|habit| habit.equipped == Tool::in_hand(sheet) && habit.tool.iter().all(is_carried));
    let (tool, is_spell, element) = match (habit, Tool::weapon_among(&tools, aim(false))) {
        (Some(habit), _) => (habit.tool, habit.is_spell, habit.element),
        (None, Some(weapon)) => (Some(tools[weapon].name.clone()), false, None),
        (None, None) => {
            let wand = tools.iter().find(|tool| tool.in_hand && tool.casts());
            (wand.map(|wand| wand.name.clone()), wand.is_some(), None)
        }
    };
    (Order { item: tool.map(|name| name.to_string()), ..Order::new(aim(is_spell)) }, element)
}

/// Turns an open attack into a spell of that element, or with none back into a blow, while a reroll remains.
pub async fn cast(tx: &Tx, mut clash: Stored<Clash>, spell: Option<Option<Element>>) -> Result {
    let side = clash.sides.first_mut().filter(|side| side.stance.is_none()).ok_or_else(|| refusal!("pick-unknown"))?;
    tx.require_owner(Some(side.player.id)).await?;
    let Some(played) = side.played(tx).await?.filter(|played| played.roll.is_flexible()) else { return Ok(()) };
    let tool = match spell {
        Some(_) => Some(played.tools.iter().position(Tool::casts).ok_or_else(|| refusal!("pick-unknown"))?),
        None => Tool::weapon_among(&played.tools, aim(false)),
    };
    side.element = spell.flatten();
    tx.save(&mut clash).await?;
    roll::play(tx, played.id(), Some(Intent::Change(Some(aim(spell.is_some())), Some(tool))), None).await.map(drop)
}

/// Claims that many degrees for the actor's roll, up to its first reroll. A GM claims them for the first who could.
pub async fn boost(tx: &Tx, mut clash: Stored<Clash>, degrees: u8) -> Result {
    let mut sides = Vec::new();
    for side in &mut clash.sides {
        if side.may_boost(tx).await? {
            sides.push(side);
        }
    }
    sides.sort_by_key(|side| side.player.id != tx.me().id);
    let Some(side) = sides.into_iter().next() else { return Ok(()) };
    tx.require_owner(Some(side.player.id)).await?;
    side.boost = degrees.min(side.most_boost);
    if let Some(mut played) = side.played(tx).await? {
        played.roll.claim_boost(side.boost);
        tx.save(&mut played).await?;
    }
    tx.save(&mut clash).await
}

/// An attacker may think better of it until the dice are thrown. A GM calls off whatever has no outcome yet.
pub async fn call_off(tx: &Tx, mut clash: Stored<Clash>) -> Result {
    for side in &mut clash.sides {
        match side.phase(tx).await? {
            Phase::Choosing => tx.require_owner(Some(side.player.id)).await?,
            Phase::Awaited => tx.require_gm()?,
            Phase::Rolling => {
                tx.require_gm()?;
                roll::close_open(tx, side.player.id).await?;
            }
            _ => continue,
        }
        side.is_void = true;
    }
    tx.save(&mut clash).await
}
