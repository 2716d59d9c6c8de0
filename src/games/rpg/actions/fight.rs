//! A fight, from its start to its end.

use serde::{Deserialize, Serialize};

use super::{
    cast,
    narration::Narrate,
    ordeal, report, rights,
    telling::{Placing, Telling, tell},
};
use crate::{
    games::rpg::records::{ARSENAL, Battle, CastMember, Fight, Whom, book, phrases, seen},
    rules::rpg::{
        arsenal::Gear,
        character::Character,
        combat::{Attack, Chore, Combat, FighterId, Guard, Illegal, Manner, Move, Options, Order, Phase},
    },
    rules::secrets::Secretive,
    table::{Id, Result, Story, Tx, Undo, phrase, refusal},
};

/// With the party, the foes that are not in reserve, and those of the reserve that are `called`.
pub async fn start(tx: &Tx, called: &[Whom]) -> Result<Telling> {
    tx.require_gm()?;
    let (lens, mut summoned) = (tx.own_lens(), Vec::new());
    for whom in called {
        summoned.extend(seen::family(&lens, Some(whom)).await?.iter().map(|foe| foe.id));
    }
    let mut fighters = seen::party_here(&lens).await?;
    fighters.extend(seen::foes(&lens).await?);
    fighters.retain(|each| !each.is_out && (!each.is_in_reserve || summoned.contains(&each.id)));
    if fighters.len() < 2 {
        return Err(refusal!("rpg-fight-empty"));
    } else if tx.single::<Fight>(None).await?.is_some() {
        return Err(refusal!("rpg-fight-running"));
    }
    let options = tx.single(None).await?.unwrap_or_default();
    let sheets = cast::load_all(tx, fighters).await?;
    let sheets = sheets.iter().map(|sheet| (sheet.fighter_id(), Character::clone(sheet))).collect();
    let tracker = Combat::start(book(), options, sheets, &mut tx.dice()).map_err(|_| report::crowded())?.tracker;
    let fight = tx.insert(None, Fight::new(tracker)).await?;
    let mut battle = Battle::of(tx, fight).await?;
    battle.cast.values_mut().for_each(|sheet| sheet.set_reserve(false));
    battle.conclude(tx, Story::opening(phrase!("rpg-fight-starts"))).await
}

/// What is not given is as the fighter usually attacks.
pub struct TypedAttack<'a> {
    pub target: Whom,
    pub weapon: Option<&'a str>,
    pub manner: Option<Manner>,
    pub metres: Option<i32>,
    pub fd: Option<i32>,
}

/// A player's FD is always shown. A GM's is a secret when a foe is concerned.
pub async fn attack(tx: &Tx, character: Option<&Whom>, typed: TypedAttack<'_>) -> Result<Telling> {
    let mut battle = Battle::running(tx).await?;
    let id = battle.acting(tx, character)?;
    let Attack { target, weapon, manner, .. } = battle.combat.usual_attack(id, battle.find(&typed.target)?);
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
    let reports = played.map_err(|why| battle.refuse(id, why))?;
    let is_fd_secret = tx.is_gm() && [id, target].iter().any(|id| battle.cast[id].is_foe());
    let story = report::story_showing_fd(&battle, reports, fd.filter(|_| !is_fd_secret));
    battle.conclude(tx, story).await
}

pub async fn declare(tx: &Tx, character: Option<&Whom>, phase: Phase) -> Result<Telling> {
    let battle = Battle::running(tx).await?;
    let id = battle.acting(tx, character)?;
    battle.play(tx, id, Move::Declare(phase)).await
}

/// With nobody named, the actor's own character.
pub async fn join(tx: &Tx, called: &[Whom]) -> Result<Telling> {
    let (mut battle, mut sheets) = (Battle::running(tx).await?, Vec::new());
    for whom in called.iter().map(Some).chain(called.is_empty().then_some(None)) {
        sheets.extend(cast::family(tx, whom).await?);
    }
    if sheets.iter().any(|sheet| !battle.has(sheet)) {
        sheets.retain(|sheet| !battle.has(sheet));
    }
    let story = battle.bring_in(sheets, &mut tx.dice())?;
    battle.conclude(tx, story).await
}

pub async fn leave(tx: &Tx, character: Option<&Whom>) -> Result<Telling> {
    let (mut battle, mut story) = (Battle::running(tx).await?, Story::default());
    for sheet in cast::family(tx, character).await? {
        let id = sheet.fighter_id();
        if !tx.is_gm() {
            battle.combat.judge_leaving(id).map_err(|why| battle.refuse(id, why))?;
        }
        if battle.has(&sheet) {
            story.about(&sheet.who(), phrase!("rpg-leaves"));
        }
        if let Some(mut released) = release(&mut battle, id, &mut story) {
            released.save(tx).await?;
        }
    }
    if story.is_empty() {
        return Err(refusal!("rpg-not-in-fight"));
    }
    story.append(battle.catch_up(&mut tx.dice()));
    battle.conclude(tx, story).await
}

/// Takes someone out of the fight, and returns their sheet for the caller to save.
fn release(battle: &mut Battle, id: FighterId, story: &mut Story) -> Option<CastMember> {
    let ((character, ended), mut sheet) = (battle.combat.leave(id)?, battle.cast.remove(&id)?);
    if !(sheet.is_foe() && sheet.is_out()) {
        story.events(&sheet.who(), ended);
    }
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
    let Some(mut battle) = Battle::load(tx).await? else { return tell(tx, story, Undo::Gm).await };
    battle.combat.tracker.options = options;
    battle.conclude(tx, story).await
}

/// The foes that fell are forgotten, unless they will wake. The others go to the reserve.
pub async fn end(tx: &Tx) -> Result<Telling> {
    let mut battle = Battle::running(tx).await?;
    tx.require_gm()?;
    let last_card = Battle::running(tx).await?.news(tx, Placing::Ends).await?;
    let reports = battle.combat.land_deferred(&mut tx.dice());
    let mut story = report::story(&battle, reports);
    story.say(None, phrase!("rpg-fight-ends", n = battle.combat.tracker.round));
    let ids: Vec<_> = battle.cast.keys().copied().collect();
    let (mut is_urgent, mut victims) = (false, Vec::new());
    for sheet in ids.into_iter().filter_map(|id| release(&mut battle, id, &mut story)).collect::<Vec<_>>() {
        match sheet {
            CastMember::Foe(foe) if foe.sheet.hp == 0 && !foe.sheet.will_wake() => cast::delete_foe(tx, foe).await?,
            mut sheet => {
                sheet.save(tx).await?;
                if !sheet.is_foe() {
                    let told: Character = tx.as_told(sheet.owner(), &*sheet);
                    let closed = phrases::status(&sheet.name, phrases::appearance(&sheet.as_seen()));
                    story.say(sheet.owner(), phrases::status(&sheet.name, phrases::health(&told))).on_sheet(closed);
                    is_urgent |= told.is_in_danger();
                    let goes_on = told.is_counting(false) || told.needs_rescue(false);
                    victims.extend(goes_on.then(|| sheet.id()));
                }
            }
        }
    }
    if is_urgent {
        story.say(None, phrase!("rpg-still-in-danger"));
    }
    tx.delete(battle.fight).await?;
    let telling = if victims.is_empty() {
        tell(tx, story, Undo::Gm).await?
    } else {
        ordeal::open(tx, story, Undo::Gm, victims).await?
    };
    Ok(Telling { sequel: Some(last_card), ..telling })
}

pub async fn show(tx: &Tx) -> Result<Telling> {
    Battle::running(tx).await?.show(tx).await
}

/// What the fight's card offers.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Act {
    Play(FighterId, Deed),
    /// For that fighter, or else the actor's own. It spends nothing, so it is never out of date.
    Declare(FighterId, Phase),
    NextRound,
    End,
    /// From a card below the fight's, which it brings down again.
    Recall,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Deed {
    Attack(FighterId),
    Prepare(Manner),
    /// A weapon, by its place on the sheet.
    Draw(usize),
    Do(Chore),
    /// With no guard, the likeliest to succeed: which ones a foe has is its secret.
    Parry(Option<Guard>),
    TakeTheHit,
}

/// Does nothing unless the fight is still at the revision that its card was drawn for. None if that card has folded.
pub async fn act(tx: &Tx, fight: Id<Fight>, (card, revision): (u16, u32), act: Act) -> Result<Option<Telling>> {
    let fight = tx.try_get(fight).await?.ok_or_else(|| refusal!("rpg-fight-over"))?;
    if fight.card != card {
        return Ok(None);
    }
    let battle = Battle { is_pressed: true, ..Battle::of(tx, fight).await? };
    let is_current = battle.fight.revision() == revision || matches!(act, Act::Declare(..));
    if is_current { apply(tx, battle, act).await } else { battle.show(tx).await }.map(Some)
}

async fn apply(tx: &Tx, mut battle: Battle, act: Act) -> Result<Telling> {
    match act {
        Act::Play(id, deed) => play(tx, battle, id, deed).await,
        Act::Declare(id, phase) => {
            let id = battle.or_own(tx, Some(id))?;
            battle.play(tx, id, Move::Declare(phase)).await
        }
        Act::NextRound => {
            tx.require_gm()?;
            let reports = battle.combat.wait(&mut tx.dice()).unwrap_or_default();
            let story = report::story(&battle, reports);
            if story.is_empty() { battle.show(tx).await } else { battle.conclude(tx, story).await }
        }
        Act::End => end(tx).await,
        Act::Recall => battle.show(tx).await,
    }
}

async fn play(tx: &Tx, battle: Battle, id: FighterId, deed: Deed) -> Result<Telling> {
    let Some(sheet) = battle.cast.get(&id) else { return battle.show(tx).await };
    if !tx.may_act_for(sheet.owner()) {
        return Err(refusal!("rpg-not-yours", name = &sheet.name));
    }
    let play = match deed {
        Deed::Attack(target) => Some(Move::Attack(battle.combat.usual_attack(id, target))),
        Deed::Prepare(manner) => Some(Move::Prepare(manner)),
        Deed::Draw(at) => sheet.weapons.get(at).cloned().map(Move::Draw),
        Deed::Do(chore) => Some(Move::Do(chore)),
        Deed::Parry(guard) => {
            let ease = |guard: &Guard| battle.combat.parry(*guard).map(|check| check.score - check.fd);
            guard.or_else(|| Guard::ALL.into_iter().max_by_key(ease)).map(Move::Parry)
        }
        Deed::TakeTheHit => Some(Move::TakeTheHit),
    };
    if let (Deed::Attack(_), Err(why @ Illegal::NoSkill(_))) = (deed, battle.combat.judge_weapon(id, sheet.in_hand())) {
        return Err(battle.refuse(id, why));
    }
    // A sheet may have changed since the card was drawn, with no new revision of the fight.
    match play.filter(|play| battle.combat.allows(id, play)) {
        Some(play) => battle.play(tx, id, play).await,
        None => battle.show(tx).await,
    }
}
