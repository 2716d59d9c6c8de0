//! Powas: an action that Pouvoir alone pays for, or a roll stretched further.

use serde::Serialize;

use super::hero::Hero;
use crate::{
    campaign::Request,
    games::addons::records::{Aim, Attack, DATA, Npc, Settings, Turn, wording},
    rules::addons::{Character, Level, Reach, Skill},
    table::{Id, Phrase, Player, Result, Stored, Story, Tx, Undo, UserId, phrase, refusal},
};

/// An NPC takes the action's successes as harm. A player must make them up with a defence roll.
#[derive(Clone, Copy, Serialize)]
pub enum Target {
    Npc(Id<Npc>),
    Player(UserId),
}

pub struct Feat {
    pub news: Phrase,
    /// To the players that it targets. Its card has the news too.
    pub request: Option<Stored<Request>>,
}

/// With `successes`, it needs no roll. Without, the powas go to the last one.
pub async fn feat(
    tx: &Tx,
    successes: Option<u8>,
    reach: Reach,
    targets: Vec<Target>,
    player: Option<Player>,
) -> Result<Feat> {
    let mut hero = Hero::about_to_spend(tx, player).await?;
    let (mut npcs, awaited) = find(tx, targets).await?;
    let (mut strength, mut already_hit) = (successes.unwrap_or_default(), 0);
    if successes.is_none() && npcs.len() + awaited.len() > 0 {
        (strength, already_hit) = spread(hero.turn.as_deref_mut(), &mut npcs)?;
    }
    let named = (already_hit + npcs.len() + awaited.len()) as u32;
    let effect = DATA.powas.effect(Reach { targets: reach.targets.max(Some(named)), ..reach })?;
    let (range, targets, zone, duration) = (effect.range, effect.targets, effect.zone, wording::duration(effect.uses));
    let reach = phrase!("addons-effect", range = range, targets = targets, zone = zone, duration = duration);
    let (sheet, roll) = hero.with_roll();
    let (paid, news) = match successes {
        Some(n) => {
            (sheet.empower(n.into(), &effect, None)?, phrase!("addons-feat", n = n, level = Level::of_successes(n)))
        }
        None if effect.powas == 0 && strength == 0 => return Err(refusal!("addons-feat-what", reach = reach)),
        None => (sheet.empower(0, &effect, roll)?, phrase!("addons-stretched")),
    };
    hero.save(tx).await?;

    let (mut story, player, name) = (Story::default(), hero.sheet.owner(), &hero.sheet.name);
    let news = news.with("who", name).with("reach", reach);
    story.say(player, news.clone().with("price", wording::price(paid))).on_sheet(news.with("price", "🔒"));
    for npc in &mut npcs {
        story.say(player, npc.hurt(strength));
        tx.save(npc).await?;
    }
    let undo = if npcs.is_empty() && awaited.is_empty() { Undo::Actor } else { Undo::Gm };
    let (lines, table) = (tx.note_story(story, undo), tx.table_lens().reader());
    let news = wording::one_under_another(lines.iter().filter_map(|line| line.seen_by(table)));
    if awaited.is_empty() {
        return Ok(Feat { news, request: None });
    }
    let attack =
        Attack { attacker: name.clone(), skill: Skill::PARRY, threshold: strength, is_secret: false, calamity: None };
    let mut request = attack.request(&Settings::of(tx).await?, awaited);
    request.how_hard = wording::one_under_another([news.clone(), request.how_hard]);
    let request = tx.insert(None, request).await?;
    tx.entails(request.id());
    Ok(Feat { news, request: Some(request) })
}

/// Players go by their characters' names.
async fn find(tx: &Tx, targets: Vec<Target>) -> Result<(Vec<Stored<Npc>>, Vec<Player>)> {
    let (mut npcs, mut players) = (Vec::new(), Vec::new());
    for target in targets {
        match target {
            Target::Npc(id) => npcs.push(tx.get(id).await?),
            Target::Player(id) => players
                .extend(tx.active::<Character>(id).await?.map(|sheet| Player { id, name: sheet.name.to_string() })),
        }
    }
    Ok((npcs, players))
}

/// Adds these NPCs to a roll's targets, and leaves only those that it has not hit yet. Returns the successes in its
/// action, and how many it had hit.
fn spread(turn: Option<&mut Turn>, npcs: &mut Vec<Stored<Npc>>) -> Result<(u8, usize)> {
    let turn = turn.filter(|turn| matches!(turn.aim, Aim::Action | Aim::Harm(_)) && turn.shortfall() == 0);
    let turn = turn.ok_or_else(|| refusal!("addons-nothing-to-spread"))?;
    let hit: Vec<_> = turn.aim.npc().into_iter().chain(turn.also_hit.clone()).collect();
    npcs.retain(|npc| !hit.contains(&npc.id()));
    for npc in npcs {
        if turn.aim == Aim::Action { turn.aim = Aim::Harm(npc.id()) } else { turn.also_hit.push(npc.id()) }
    }
    Ok((turn.strength(), hit.len()))
}
