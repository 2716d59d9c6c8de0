//! Powas: an action that Pouvoir alone pays for, or a roll stretched further.

use serde::Serialize;

use super::hero::Hero;
use crate::{
    campaign::{Request, requests},
    games::addons::records::{Aim, Attack, DATA, GAME, Npc, Settings, Turn, wording},
    rules::addons::{Character, Level, Reach, Skill},
    table::{Drawn, Id, Phrase, Player, Result, Stored, Story, Tx, Undo, UserId, phrase, refusal},
};

/// An NPC takes the action's successes as harm. A player must make them up with a defence roll.
#[derive(Clone, Copy, Serialize)]
pub enum Target {
    Npc(Id<Npc>),
    Player(UserId),
}

pub struct Feat {
    pub news: Phrase,
    /// To the players that it targets. Its card has the news, unless a roll's has.
    pub request: Option<Id<Request>>,
}

/// Adds powas to a roll as it stood at that revision, and gives the request to the players that they target.
pub async fn stretch(
    tx: &Tx,
    id: Id<Turn>,
    revision: u32,
    reach: Reach,
    targets: Vec<Target>,
) -> Result<Option<Id<Request>>> {
    let Drawn::Current(turn) = tx.as_drawn(id, revision).await? else { return Ok(None) };
    let sheet = turn.character.filter(|_| !turn.is_closed).ok_or_else(|| refusal!("addons-illegal"))?;
    Ok(feat(tx, None, reach, targets, Some(tx.in_play(sheet).await?.1)).await?.request)
}

/// Meets a request's threshold with Pouvoir, in place of the roll.
pub async fn forgo_roll(tx: &Tx, id: Id<Request>) -> Result {
    let (mut request, mut hero) = (requests::answer(tx, id).await?, Hero::about_to_spend(tx, None).await?);
    if request.terms.is_secret || request.terms.game != GAME {
        return Err(refusal!("pick-unknown"));
    }
    let (price, mut story) = (wording::price(hero.pay(request.terms.difficulty.unsigned_abs())?), Story::default());
    let news = phrase!("addons-forgone", who = &hero.sheet.name);
    story.say(tx.me().id, news.clone().with("price", price)).on_sheet(news.with("price", "🔒"));
    // It stands as the dice would have.
    request.answers.extend(tx.note_story(story, None));
    hero.save(tx).await?;
    tx.save(&mut request).await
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

    let (mut story, player, name) = (Story::default(), hero.sheet.owner(), hero.sheet.name.clone());
    let news = news.with("who", &name).with("reach", reach);
    story.say(player, news.clone().with("price", wording::price(paid))).on_sheet(news.with("price", "🔒"));
    for npc in &mut npcs {
        if let Some(news) = npc.hurt(strength) {
            story.say(player, news);
        }
        tx.save(npc).await?;
    }
    let undo = if npcs.is_empty() && awaited.is_empty() { Undo::Actor } else { Undo::Gm };
    let stretched = hero.turn.as_mut().filter(|_| successes.is_none());
    // An attack on a player is no secret, whatever its roll was.
    if let Some(turn) = stretched.as_ref().filter(|_| awaited.is_empty()) {
        story.narrow_to(turn.visibility.audience());
    }
    let (mut lines, table) = (tx.note_story(story, undo), tx.table_lens().reader());
    let news = wording::one_under_another(lines.iter().filter_map(|line| line.seen_by(table)));
    if let Some(turn) = stretched {
        turn.add_news(&std::mem::take(&mut lines));
    }
    hero.save(tx).await?;
    if awaited.is_empty() {
        return Ok(Feat { news, request: None });
    }
    let attack = Attack { attacker: name, skill: Skill::PARRY, threshold: strength, is_secret: false, calamity: None };
    let (what, how_hard) = attack.words(&Settings::of(tx).await?);
    let mut request = requests::call(tx, attack.terms(), what, how_hard, awaited).await?;
    request.answers = lines;
    tx.save(&mut request).await?;
    tx.entails(request.id());
    Ok(Feat { news, request: Some(request.id()) })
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
    let turn = turn.filter(|turn| turn.is_a_won_action());
    let turn = turn.ok_or_else(|| refusal!("addons-nothing-to-spread"))?;
    let hit: Vec<_> = turn.aim.npc().into_iter().chain(turn.also_hit.clone()).collect();
    npcs.retain(|npc| !hit.contains(&npc.id()));
    for npc in npcs {
        if turn.aim == Aim::Action { turn.aim = Aim::Harm(npc.id()) } else { turn.also_hit.push(npc.id()) }
    }
    Ok((turn.strength(), hit.len()))
}
