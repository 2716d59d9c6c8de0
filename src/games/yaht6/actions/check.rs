//! A GM's request for a roll: asking, answering, and correcting its difficulty.

use super::{
    damage,
    results::{expected, expected_among, note_verdict},
    roll::{self, Order, Thrower},
    typed, wording,
};
use crate::{
    games::yaht6::records::{self, Asked, Check, Demand, PlayedRoll, RecentChecks, Tool},
    rules::yaht6::{
        attribute::{AVERAGE, Attribute, Attributes},
        character::Character,
        difficulty::{Difficulty, Tiers},
        npc::Npc,
    },
    table::{
        Arg, Audience, Entry, Id, Phrase, Player, Posted, Result, Stored, Tx, Undo, UserId, View, phrase, refusal,
    },
    text::{Line, Name},
};

/// What any check states, whatever it is against.
pub struct Terms {
    pub attributes: Attributes,
    pub action: Option<String>,
    pub criticals: bool,
    pub blind: bool,
}

/// Asks that player, or else everyone. Against an NPC, it also gives the sums that moved each difficulty.
pub async fn ask(
    tx: &Tx,
    terms: Terms,
    mut difficulty: Difficulty,
    hidden: bool,
    player: Option<Player>,
    npc: Option<Stored<Npc>>,
    perks: Option<i32>,
) -> Result<(Stored<Check>, Vec<Phrase>)> {
    tx.require_gm()?;
    let (npc, sums) = match npc {
        Some(npc) => (Some(npc.id()), against(&npc, perks.unwrap_or(0), &mut difficulty)),
        None if perks.is_some() => return Err(refusal!("check-perks-need-npc")),
        None => (None, Vec::new()),
    };
    Ok((post(tx, terms, Demand::Difficulty { difficulty, hidden, player }, npc, None).await?, sums))
}

/// Moves each difficulty for this opponent, and gives the sums.
pub fn against(npc: &Npc, perks: i32, difficulty: &mut Difficulty) -> Vec<Phrase> {
    let adjust = |(&attribute, tiers): (&Attribute, &mut Tiers)| {
        let situation = std::mem::replace(tiers, tiers.against_npc(attribute, npc.attributes[attribute], perks));
        phrase!(
            "check-against-npc",
            attribute = attribute,
            difficulty = tiers.to_string(),
            situation = situation.to_string(),
            perks = wording::term(perks),
            figure = npc.attributes[attribute],
            npc = &npc.name,
            average = AVERAGE[attribute],
        )
    };
    difficulty.iter_mut().map(adjust).collect()
}

pub async fn oppose(tx: &Tx, terms: Terms, challenger: Player, defender: Player, edge: i32) -> Result<Stored<Check>> {
    tx.require_gm()?;
    if challenger.id == defender.id {
        return Err(refusal!("check-same-player"));
    }
    post(tx, terms, Demand::Opposition { challenger, defender, edge }, None, None).await
}

pub async fn post(
    tx: &Tx,
    terms: Terms,
    demand: Demand,
    npc: Option<Id<Npc>>,
    attacker: Option<Name>,
) -> Result<Stored<Check>> {
    let Terms { attributes, action, criticals, blind } = terms;
    let action = action.as_deref().map(Line::new).transpose()?;
    let (channel, company) = (tx.actor().spot().channel(), tx.company().map(<[UserId]>::to_vec));
    let check = Check {
        attributes,
        action,
        criticals,
        blind,
        demand,
        npc,
        attacker,
        answers: Vec::new(),
        card: None,
        channel,
        company,
    };
    for player in check.called() {
        tx.sit(player).await?;
    }
    tx.note(entry(&check, phrase!("log-check", title = title(&check), asked = demands(&check))).undo(Undo::Gm));
    let check = tx.insert(None, check).await?;
    keep_in_sight(tx, check.id()).await?;
    Ok(check)
}

/// Puts it first among the recent checks, where those that everyone has answered make room for it.
async fn keep_in_sight(tx: &Tx, id: Id<Check>) -> Result {
    let (mut earlier, sheets) = (records::recent_checks(tx).await?, tx.all_active().await?);
    earlier.sort_by_cached_key(|check| {
        expected_among(&sheets, check).iter().all(|player| check.answer_of(player.id).is_some())
    });
    let ids = [id].into_iter().chain(earlier.iter().map(Stored::id));
    tx.put(None, RecentChecks(ids.take(RecentChecks::MOST).collect())).await.map(drop)
}

/// Whom a new check notifies: those that it calls, or else those that it waits for, GMs aside.
pub async fn to_notify(view: &View, check: &Check) -> Result<Vec<UserId>> {
    if !check.called().is_empty() {
        return Ok(check.called().iter().map(|player| player.id).collect());
    }
    let (expected, seats) = (expected(view, check).await?, view.seats().await?);
    let players = seats.iter().filter(|seat| !seat.is_gm).map(|seat| seat.player.id);
    Ok(players.filter(|user| expected.iter().any(|player| player.id == *user)).collect())
}

fn entry(check: &Check, news: Phrase) -> Entry {
    let audience = if check.is_hidden() { Audience::Gms } else { Audience::Table };
    Entry::new(audience, news).about(check.called().first().map(|player| player.id))
}

pub fn title(check: &Check) -> Phrase {
    if let Some(foe) = &check.attacker {
        let whom = check.called().first().map_or_else(|| phrase!("whole-table").into(), |player| Arg::from(*player));
        return phrase!("attack-title", foe = foe, whom = whom);
    }
    match &check.demand {
        Demand::Difficulty { player: None, .. } => phrase!("check-title-all"),
        Demand::Difficulty { player: Some(player), .. } => phrase!("check-title-one", who = player),
        Demand::Opposition { challenger, defender, .. } => {
            phrase!("check-title-opposed", challenger = challenger, defender = defender)
        }
    }
}

/// An attribute, with its difficulty if the reader may know it.
pub fn demand(check: &Check, attribute: Attribute, with_secrets: bool) -> Phrase {
    let Demand::Difficulty { difficulty, .. } = &check.demand else { return attribute.into() };
    match difficulty.get(&attribute).filter(|_| with_secrets || !check.is_hidden()) {
        Some(tiers) => phrase!("check-difficulty", attribute = attribute, difficulty = tiers.to_string()),
        None => phrase!("check-difficulty-hidden", attribute = attribute),
    }
}

/// Each attribute, with its difficulty even if that is hidden.
pub fn demands(check: &Check) -> Vec<Phrase> {
    check.attributes.iter().map(|attribute| demand(check, attribute, true)).collect()
}

/// How someone takes a check up.
#[derive(Clone, Copy)]
pub enum Response {
    /// With a place among their tools, and a boost.
    Roll(Option<usize>, u8),
    /// With their equipped weapon.
    Armed,
    /// They want to choose an item and a boost first.
    Prepare,
    /// A GM rolls for that absent player.
    StandIn(Option<UserId>),
}

pub enum Responded {
    /// A GM has to say for whom.
    ForWhom,
    /// Each has one attempt.
    Already,
    MayPrepare,
    /// The new roll, and the open one that had to make way for it.
    Rolled(Box<(Stored<PlayedRoll>, Option<Stored<PlayedRoll>>)>),
}

/// `card` is where the check is shown.
pub async fn respond(tx: &Tx, id: Id<Check>, response: Response, card: Option<Posted>) -> Result<Responded> {
    let mut check = records::current_check(tx, id).await?;
    check.card = card.or(check.card);
    tx.save(&mut check).await?;
    let player = if let Response::StandIn(user) = response {
        tx.require_gm()?;
        let picked = |player: &Player| user == Some(player.id);
        let is_expected = expected(tx, &check).await?.iter().any(picked);
        tx.seats().await?.into_iter().map(|seat| seat.player).find(picked).filter(|_| is_expected)
    } else {
        answerer(tx, &check).await?
    };
    let Some(player) = player else { return Ok(Responded::ForWhom) };
    if check.answer_of(player.id).is_some() {
        return Ok(Responded::Already);
    }
    if check.answers.len() >= Check::MAX_ANSWERS {
        return Err(refusal!("check-full", limit = Check::MAX_ANSWERS));
    }
    let tools = tx.active::<Character>(player.id).await?.map(|sheet| Tool::of(&sheet)).unwrap_or_default();
    let (tool, boost) = match response {
        Response::Prepare => return Ok(Responded::MayPrepare),
        Response::Roll(tool, boost) => (tool, boost),
        Response::Armed => {
            (Some(Tool::weapon_among(&tools, check.attributes).ok_or_else(|| refusal!("check-no-weapon"))?), 0)
        }
        Response::StandIn(_) => (None, 0),
    };
    let item = tool.and_then(|place| tools.get(place)).map(|tool| tool.name.to_string());
    let (user, mut closed) = (player.id, roll::close_open(tx, player.id).await?);
    let played = roll::start(tx, &Thrower::Player(player), Order { item, boost, ..order_for(&check) }).await?;
    check.answers.push((user, played.id()));
    tx.save(&mut check).await?;
    if let Some(closed) = &mut closed {
        damage::follow_defence(tx, closed).await?;
    }
    Ok(Responded::Rolled(Box::new((played, closed))))
}

/// Whose roll a press is for: the actor's, or for a GM the one player who was asked. None when a
/// GM has to say for whom.
pub async fn answerer(view: &View, check: &Check) -> Result<Option<Player>> {
    let (called, me) = (check.called(), view.me());
    match called[..] {
        _ if called.iter().any(|player| player.id == me.id) => Ok(Some(me.clone())),
        [] => {
            let awaited = if view.is_gm() { expected(view, check).await? } else { Vec::new() };
            Ok((awaited.is_empty() || awaited.iter().any(|player| player.id == me.id)).then(|| me.clone()))
        }
        _ if !view.is_gm() => Err(refusal!("check-not-yours", who = called)),
        [only] => Ok(Some(only.clone())),
        _ => Ok(None),
    }
}

fn order_for(check: &Stored<Check>) -> Order {
    let Check { attributes, criticals, card, .. } = **check;
    let difficulty = match &check.demand {
        Demand::Difficulty { difficulty, .. } => difficulty.clone(),
        Demand::Opposition { .. } => Difficulty::new(),
    };
    let asked = Asked {
        check: check.id(),
        card,
        attributes,
        difficulty,
        hidden: check.is_hidden(),
        blind: check.blind,
        is_defence: check.attacker.is_some(),
    };
    Order { action: check.action.clone(), criticals, asked: Some(asked), ..Order::new(attributes) }
}

pub async fn correctable(view: &View, id: Id<Check>) -> Result<Stored<Check>> {
    view.require_gm()?;
    records::current_check(view, id).await
}

pub struct Correction {
    pub news: Phrase,
    /// The closed rolls, whose verdicts may have changed.
    pub judged: Vec<Stored<PlayedRoll>>,
}

/// Changes a difficulty once dice have been thrown against it. The dice stand, and the verdicts follow.
pub async fn correct(tx: &Tx, id: Id<Check>, typed: &str) -> Result<Option<Correction>> {
    let mut check = correctable(tx, id).await?;
    let corrected = typed::difficulty(typed, &Vec::from(check.attributes))?;
    match &mut check.demand {
        Demand::Difficulty { difficulty, .. } if *difficulty != corrected => *difficulty = corrected.clone(),
        _ => return Ok(None),
    }
    tx.save(&mut check).await?;
    let news = phrase!("check-corrected", asked = demands(&check));
    tx.note(entry(&check, news.clone()));

    let mut judged = Vec::new();
    for (_, roll) in &check.answers {
        let Some(mut played) = tx.try_get(*roll).await? else { continue };
        if let Some(asked) = &mut played.asked {
            asked.difficulty = corrected.clone();
        }
        tx.save(&mut played).await?;
        // An open roll is judged afresh at its next click.
        if !played.roll.is_open() {
            note_verdict(tx, &played).await?;
            judged.push(played);
        }
    }
    Ok(Some(Correction { news, judged }))
}
