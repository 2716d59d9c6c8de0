//! A fight, from its start to its end.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    cast, foes, phrases, report, rights,
    sheet::items,
    story::{Story, Telling},
};
use crate::{
    games::{
        namesakes::Namesakes,
        rpg::records::{self, ARSENAL, Battle, CastMember, Fight},
    },
    rules::rpg::{
        arsenal::Gear,
        combat::{Attack, Chore, Combat, FighterId, Guard, Manner, Move, Options, Order, Phase},
    },
    table::{Id, Result, Tx, Undo, View, phrase, refusal},
};

/// With the party, the foes that are not in reserve, and those of the reserve that `called` lists.
pub async fn start(tx: &Tx, called: Option<&str>) -> Result<Telling> {
    tx.require_gm()?;
    let mut sheets = cast::everyone(tx).await?;
    sheets.extend(records::foes(tx).await?);
    for name in items(called) {
        let called = foes::family(tx, Some(name)).await?;
        let is_called = |sheet: &&mut CastMember| called.iter().any(|foe| foe.id() == sheet.id());
        sheets.iter_mut().filter(is_called).for_each(|sheet| sheet.set_reserve(false));
    }
    sheets.retain(|sheet| !sheet.is_in_reserve() && !sheet.is_out());
    if sheets.len() < 2 {
        return Err(refusal!("rpg-fight-empty"));
    }
    if tx.single::<Fight>(None).await?.is_some() {
        return Err(refusal!("rpg-fight-running"));
    }
    let options = tx.single(None).await?.unwrap_or_default();
    let cast: BTreeMap<_, _> = sheets.into_iter().map(|sheet| (sheet.fighter_id(), sheet)).collect();
    let combat = Combat::start(records::book(), options, records::sheets(&cast), &mut tx.dice())
        .map_err(|_| report::crowded())?;
    let fight = Fight { tracker: combat.tracker.clone(), earlier: Vec::new(), latest: Vec::new() };
    let battle = Battle {
        fight: tx.insert(None, fight).await?,
        combat,
        namesakes: Namesakes::among(tx, &Vec::from_iter(cast.values().cloned())).await?,
        cast,
        gms: tx.gms().await?,
        has_closed_sheets: tx.has_closed_sheets().await?,
    };
    battle.conclude(tx, Story::opening(phrase!("rpg-fight-starts"))).await
}

/// What is not given is as the fighter usually attacks.
pub struct TypedAttack<'a> {
    pub target: &'a str,
    pub weapon: Option<&'a str>,
    pub manner: Option<Manner>,
    pub metres: Option<i32>,
    pub fd: Option<i32>,
}

/// A player's FD is always shown. A GM's is a secret when a foe is concerned.
pub async fn attack(tx: &Tx, character: Option<&str>, typed: TypedAttack<'_>) -> Result<Telling> {
    let mut battle = Battle::running(tx).await?;
    let id = battle.acting(tx, character)?;
    let Attack { target, weapon, manner, .. } = battle.combat.usual_attack(id, battle.named(typed.target)?);
    let weapon = match typed.weapon.map(|name| (name, ARSENAL.find(name))) {
        None => weapon,
        Some((name, _)) if ARSENAL.unarmed.name.is(name) => None,
        Some((_, Some((Gear::Weapon(key), _)))) => Some(key),
        Some((name, _)) => Some(
            battle.cast[&id]
                .house_piece(name)
                .ok_or_else(|| refusal!("rpg-unknown-gear", typed = name))?
                .name
                .to_string(),
        ),
    };
    let (fd, manner) = (typed.fd.filter(|fd| *fd != 0), typed.manner.unwrap_or(manner));
    rights::require_usual_fd(tx, fd)?;
    let attack = Attack { target, weapon, manner, fd: fd.unwrap_or(0), metres: typed.metres };
    let played = battle.combat.play(id, &Move::Attack(attack), tx.is_gm(), &mut tx.dice());
    let mut story = report::story(&battle, played.map_err(|why| battle.refuse(id, why))?);
    if tx.is_gm() && fd.is_some() && [id, target].iter().any(|id| battle.cast[id].is_foe()) {
        return Ok(Telling { aside: story.full(), ..battle.conclude(tx, story).await? });
    }
    story.lines[0].detail(fd.map(phrases::fd));
    battle.conclude(tx, story).await
}

pub async fn declare(tx: &Tx, character: Option<&str>, phase: Phase) -> Result<Telling> {
    let battle = Battle::running(tx).await?;
    let id = battle.acting(tx, character)?;
    battle.play(tx, id, Move::Declare(phase)).await
}

pub async fn join(tx: &Tx, character: Option<&str>) -> Result<Telling> {
    let mut battle = Battle::running(tx).await?;
    let mut sheets = foes::family(tx, character).await?;
    if sheets.iter().any(|sheet| !battle.has(sheet)) {
        sheets.retain(|sheet| !battle.has(sheet));
    }
    let story = battle.bring_in(sheets, &mut tx.dice())?;
    battle.conclude(tx, story).await
}

pub async fn leave(tx: &Tx, character: Option<&str>) -> Result<Telling> {
    let (mut battle, mut story) = (Battle::running(tx).await?, Story::default());
    for sheet in foes::family(tx, character).await? {
        let id = sheet.fighter_id();
        if !tx.is_gm() {
            battle.combat.judge_leaving(id).map_err(|why| battle.refuse(id, why))?;
        }
        if let Some(mut sheet) = release(&mut battle, id) {
            story.about(&sheet.who(), phrase!("rpg-leaves"));
            sheet.save(tx).await?;
        }
    }
    if story.lines.is_empty() {
        return Err(refusal!("rpg-not-in-fight"));
    }
    battle.conclude(tx, story).await
}

/// Takes someone out of the fight, and returns their sheet for the caller to save.
fn release(battle: &mut Battle, id: FighterId) -> Option<CastMember> {
    let (character, mut sheet) = (battle.combat.leave(id)?, battle.cast.remove(&id)?);
    *sheet = character;
    sheet.set_reserve(true);
    Some(sheet)
}

/// The table keeps them, and a running fight takes them at once.
pub async fn set_options(
    tx: &Tx,
    order: Option<Order>,
    duel: Option<bool>,
    criticals: Option<bool>,
) -> Result<Telling> {
    tx.require_gm()?;
    let old: Options = tx.single(None).await?.unwrap_or_default();
    let (order, duel) = (order.unwrap_or(old.order), duel.unwrap_or(old.duel));
    let options = Options { order, duel, critical_hits: criticals.unwrap_or(old.critical_hits) };
    tx.put(None, options).await?;
    let story = Story::opening(phrase!("rpg-options", order = order, duel = duel, criticals = options.critical_hits));
    let Some(mut battle) = Battle::load(tx).await? else { return story.publish(tx, Undo::Gm).await };
    battle.combat.tracker.options = options;
    battle.conclude(tx, story).await
}

/// The foes that fell are forgotten, unless they will wake. The others go to the reserve.
pub async fn end(tx: &Tx) -> Result<Telling> {
    let mut battle = Battle::running(tx).await?;
    tx.require_gm()?;
    let reports = battle.combat.land_deferred(&mut tx.dice());
    let mut story = report::story(&battle, reports);
    story.say(None, phrase!("rpg-fight-ends", n = battle.combat.tracker.round));
    let ids: Vec<_> = battle.cast.keys().copied().collect();
    let mut is_urgent = false;
    for sheet in ids.into_iter().filter_map(|id| release(&mut battle, id)).collect::<Vec<_>>() {
        match sheet {
            CastMember::Foe(foe) if foe.sheet.hp == 0 && !foe.sheet.will_wake() => cast::delete_foe(tx, foe).await?,
            mut sheet => {
                if !sheet.is_foe() {
                    story.about(&sheet.who(), phrase!("rpg-status", health = phrases::health(&sheet, false)));
                    is_urgent |= sheet.is_in_danger();
                }
                sheet.save(tx).await?;
            }
        }
    }
    if is_urgent {
        story.say(None, phrase!("rpg-still-in-danger"));
    }
    tx.delete(battle.fight).await?;
    // It has no option that could hold a secret, so it needs no aside.
    Ok(story.publish(tx, Undo::Gm).await?.account.into())
}

/// All that the card leaves out of the running fight is for a GM.
pub async fn peek(view: &View) -> Result<Battle> {
    view.require_gm()?;
    Battle::running(view).await
}

/// What the fight's card offers.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Act {
    /// A menu of [`Pick::Target`].
    Attack(FighterId),
    /// A menu of the other picks.
    Prepare(FighterId),
    Do(FighterId, Chore),
    /// With no guard, the likeliest to succeed: which ones a foe has is its secret.
    Parry(FighterId, Option<Guard>),
    TakeTheHit(FighterId),
    NextRound,
    End,
}

/// The value of an option in a menu.
#[derive(Serialize, Deserialize)]
pub enum Pick {
    Target(FighterId),
    Manner(Manner),
    /// By its place on the sheet.
    Weapon(usize),
    Phase(Phase),
}

/// Declares a phase for the fighter that the card was drawn for, or else for the actor's own. None once that
/// fight is over.
pub async fn declare_on_card(tx: &Tx, fight: Id<Fight>, id: FighterId, pick: Option<Pick>) -> Result<Option<Telling>> {
    let Some(battle) = Battle::of_card(tx, fight).await? else { return Ok(None) };
    let Some(Pick::Phase(phase)) = pick else { return Ok(Some(battle.into())) };
    let id = battle.or_own(tx, Some(id))?;
    battle.play(tx, id, Move::Declare(phase)).await.map(Some)
}

/// Does nothing unless the fight is still at the revision that the card was drawn for. None once it is over.
pub async fn act(tx: &Tx, fight: Id<Fight>, revision: u32, act: Act, pick: Option<Pick>) -> Result<Option<Telling>> {
    match Battle::of_card(tx, fight).await? {
        Some(battle) if battle.fight.revision() == revision => apply(tx, battle, act, pick).await.map(Some),
        outdated => Ok(outdated.map(Telling::from)),
    }
}

async fn apply(tx: &Tx, mut battle: Battle, act: Act, pick: Option<Pick>) -> Result<Telling> {
    let id = match act {
        Act::Attack(id) | Act::Prepare(id) | Act::Do(id, _) | Act::Parry(id, _) | Act::TakeTheHit(id) => id,
        Act::End => return end(tx).await,
        Act::NextRound => {
            tx.require_gm()?;
            let reports = battle.combat.wait(&mut tx.dice()).unwrap_or_default();
            let story = report::story(&battle, reports);
            return if story.lines.is_empty() { Ok(battle.into()) } else { battle.conclude(tx, story).await };
        }
    };
    let Some(sheet) = battle.cast.get(&id) else { return Ok(battle.into()) };
    if !tx.may_act_for(sheet.owner()) {
        return Err(refusal!("rpg-not-yours", name = &sheet.name));
    }
    let play = match (act, pick) {
        (Act::Do(_, chore), _) => Some(Move::Do(chore)),
        (Act::TakeTheHit(_), _) => Some(Move::TakeTheHit),
        (Act::Parry(_, guard), _) => {
            let ease = |guard: &Guard| battle.combat.parry(*guard).map(|check| check.score - check.fd);
            guard.or_else(|| Guard::ALL.into_iter().max_by_key(ease)).map(Move::Parry)
        }
        (_, Some(Pick::Target(target))) => Some(Move::Attack(battle.combat.usual_attack(id, target))),
        (_, Some(Pick::Manner(manner))) => Some(Move::Prepare(manner)),
        (_, Some(Pick::Weapon(at))) => sheet.weapons.get(at).cloned().map(Move::Draw),
        _ => None,
    };
    // A sheet may have changed since the card was drawn, with no new revision of the fight.
    match play.filter(|play| battle.combat.allows(id, play)) {
        Some(play) => battle.play(tx, id, play).await,
        None => Ok(battle.into()),
    }
}
