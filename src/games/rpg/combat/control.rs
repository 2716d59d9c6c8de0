//! The tracker's buttons and menus.

use serde::{Deserialize, Serialize};

use super::{
    card, report,
    scene::{Fight, Scene},
};
use crate::{
    games::rpg::embed,
    rules::rpg::combat::{Chore, FighterId, Guard, Manner, Move, Phase},
    table::{Id, Result, Tx, refusal},
    ui::{Answer, Button, Call, Press, Reply, say},
};

#[derive(Serialize, Deserialize)]
pub enum Control {
    /// For that revision of the fight.
    Act(Id<Fight>, u32, Act),
    /// A menu of phases, for the fighter that it was drawn for or else the presser's own. It spends
    /// nothing, so it is never stale.
    Declare(Id<Fight>, FighterId),
    Peek(Id<Fight>),
}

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

fn picked(call: &Call) -> Option<Pick> {
    serde_json::from_str(call.values().first()?).ok()
}

impl Button for Control {
    const SCOPE: &'static str = "rpg-fight";
}

impl Press for Control {
    async fn press(self, call: &Call) -> Result {
        let (Self::Act(fight, ..) | Self::Declare(fight, _) | Self::Peek(fight)) = self;
        if let Self::Peek(_) = self {
            return call
                .show(Answer::Private, |view, language| async move {
                    view.require_gm()?;
                    Ok(card::secrets(language, &Scene::running(&view).await?))
                })
                .await;
        }
        call.act(Answer::Redraw, |tx, language| async move {
            let Some(scene) = Scene::load(&tx).await?.filter(|scene| scene.fight.id() == fight) else {
                return Ok(Reply::card(embed(&say!(language, "rpg-fight-over"))));
            };
            match (self, picked(call)) {
                (Self::Act(_, revision, act), pick) if revision == scene.fight.revision() => {
                    apply(&tx, scene, act, pick).await
                }
                (Self::Declare(_, id), Some(Pick::Phase(phase))) => {
                    let id = scene.or_own(&tx, Some(id))?;
                    scene.play(&tx, id, Move::Declare(phase)).await
                }
                _ => Ok(card::draw(language, &scene)),
            }
        })
        .await
    }
}

async fn apply(tx: &Tx, mut scene: Scene, act: Act, pick: Option<Pick>) -> Result<Reply> {
    let id = match act {
        Act::Attack(id) | Act::Prepare(id) | Act::Do(id, _) | Act::Parry(id, _) | Act::TakeTheHit(id) => id,
        Act::End => return scene.end(tx).await,
        Act::NextRound => {
            tx.require_gm()?;
            let reports = scene.combat.wait(&mut tx.dice()).unwrap_or_default();
            return if reports.is_empty() {
                Ok(card::draw(tx.language(), &scene))
            } else {
                let story = report::tell(&scene, reports);
                scene.conclude(tx, story).await
            };
        }
    };
    let Some(sheet) = scene.cast.get(&id) else { return Ok(card::draw(tx.language(), &scene)) };
    if !tx.may_act_for(sheet.owner()) {
        return Err(refusal!("rpg-not-yours", name = &sheet.name));
    }
    let play = match (act, pick) {
        (Act::Do(_, chore), _) => Some(Move::Do(chore)),
        (Act::TakeTheHit(_), _) => Some(Move::TakeTheHit),
        (Act::Parry(_, guard), _) => {
            let ease = |guard: &Guard| scene.combat.parry(*guard).map(|check| check.score - check.fd);
            guard.or_else(|| Guard::ALL.into_iter().max_by_key(ease)).map(Move::Parry)
        }
        (_, Some(Pick::Target(target))) => Some(Move::Attack(scene.combat.usual_attack(id, target))),
        (_, Some(Pick::Manner(manner))) => Some(Move::Prepare(manner)),
        (_, Some(Pick::Weapon(at))) => sheet.weapons.get(at).cloned().map(Move::Draw),
        _ => None,
    };
    // A sheet may have changed since the card was drawn, with no new revision of the fight.
    match play.filter(|play| scene.combat.allows(id, play)) {
        Some(play) => scene.play(tx, id, play).await,
        None => Ok(card::draw(tx.language(), &scene)),
    }
}
