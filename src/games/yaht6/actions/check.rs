//! A GM's request for a roll: asking, answering, and correcting its difficulty.

use super::{
    outcome,
    results::note_verdict,
    roll::{self, Order, Thrower},
    wording,
};
use crate::{
    games::yaht6::records::{self, Asked, Check, Demand, PlayedRoll, RecentChecks, Tool, Venue},
    rules::yaht6::{
        attribute::{AVERAGE, Attribute, Attributes},
        character::Character,
        difficulty::{Difficulty, Tiers},
        npc::Npc,
    },
    table::{Audience, Entry, Id, Phrase, Player, Posted, Result, Stored, Tx, Undo, UserId, View, phrase, refusal},
    text::Line,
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
    Ok((post(tx, terms, Demand::Difficulty { difficulty, hidden, player }, npc).await?, sums))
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
    post(tx, terms, Demand::Opposition { challenger, defender, edge }, None).await
}

async fn post(tx: &Tx, terms: Terms, demand: Demand, npc: Option<Id<Npc>>) -> Result<Stored<Check>> {
    let Terms { attributes, action, criticals, blind } = terms;
    let action = action.as_deref().map(Line::new).transpose()?;
    let (channel, company) = (tx.actor().spot().channel(), tx.company().map(<[UserId]>::to_vec));
    let mut check =
        Check { attributes, action, criticals, blind, demand, npc, answers: Vec::new(), card: None, channel, company };
    for player in check.called() {
        tx.sit(player).await?;
    }
    // Cards and the journal name them by their characters.
    let mut named = check.expected(tx).await?.into_iter();
    let called = match &mut check.demand {
        Demand::Difficulty { player, .. } => player.iter_mut().collect(),
        Demand::Opposition { challenger, defender, .. } => vec![challenger, defender],
    };
    called.into_iter().zip(&mut named).for_each(|(player, in_character)| *player = in_character);
    tx.note(entry(&check, phrase!("log-check", title = check.title(), asked = check.demands(true))).undo(Undo::Gm));
    let check = tx.insert(None, check).await?;
    keep_in_sight(tx, check.id()).await?;
    Ok(check)
}

/// Puts it first among the recent checks, where those that everyone has answered make room for it.
async fn keep_in_sight(tx: &Tx, id: Id<Check>) -> Result {
    let recent: RecentChecks = tx.single(None).await?.unwrap_or_default();
    let (mut earlier, sheets) = (recent.current(tx).await?, tx.all_active().await?);
    earlier.sort_by_cached_key(|check| {
        check.expected_among(&sheets).iter().all(|player| check.answer_of(player.id).is_some())
    });
    let ids = [id].into_iter().chain(earlier.iter().map(Stored::id));
    tx.put(None, RecentChecks(ids.take(RecentChecks::MOST).collect())).await.map(drop)
}

fn entry(check: &Check, news: Phrase) -> Entry {
    let audience = if check.is_hidden() { Audience::Gms } else { Audience::Table };
    Entry::new(audience, news).about(check.called().first().map(|player| player.id))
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
    /// Each has one attempt, and this was theirs.
    Already(Id<PlayedRoll>),
    /// That player may choose an item and a boost.
    MayPrepare(UserId),
    /// The new roll, and the open one that had to make way for it.
    Rolled(Id<PlayedRoll>, Option<Id<PlayedRoll>>),
}

/// `card` is where the check is shown.
pub async fn respond(tx: &Tx, id: Id<Check>, response: Response, card: Option<Posted>) -> Result<Responded> {
    let mut check = records::current_check(tx, id).await?;
    check.card = card.or(check.card);
    tx.save(&mut check).await?;
    let player = if let Response::StandIn(user) = response {
        tx.require_gm()?;
        let picked = |player: &Player| user == Some(player.id);
        let is_expected = check.expected(tx).await?.iter().any(picked);
        tx.seats().await?.into_iter().map(|seat| seat.player).find(picked).filter(|_| is_expected)
    } else {
        answerer(tx, &check).await?
    };
    let Some(player) = player else { return Ok(Responded::ForWhom) };
    if let Some(roll) = check.answer_of(player.id) {
        return Ok(Responded::Already(roll));
    }
    if check.answers.len() >= Check::MAX_ANSWERS {
        return Err(refusal!("check-full", limit = Check::MAX_ANSWERS));
    }
    let tools = tx.active::<Character>(player.id).await?.map(|sheet| Tool::of(&sheet)).unwrap_or_default();
    let (tool, boost) = match response {
        Response::Prepare => return Ok(Responded::MayPrepare(player.id)),
        Response::Roll(tool, boost) => (tool, boost),
        Response::Armed => {
            (Some(Tool::weapon_among(&tools, check.attributes).ok_or_else(|| refusal!("check-no-weapon"))?), 0)
        }
        Response::StandIn(_) => (None, 0),
    };
    let item = tool.and_then(|place| tools.get(place)).map(|tool| tool.name.to_string());
    let (user, closed) = (player.id, roll::close_open(tx, player.id).await?);
    let played =
        roll::start(tx, &Thrower::Player(player), Order { item, boost, ..order_for(&check, card.is_some()) }).await?;
    check.answers.push((user, played.id()));
    tx.save(&mut check).await?;
    if let Some(closed) = &closed {
        outcome::follow(tx, closed).await?;
    }
    Ok(Responded::Rolled(played.id(), closed.as_ref().map(Stored::id)))
}

/// Whose roll a press is for: the actor's, or for a GM the one player who was asked. None when a
/// GM has to say for whom.
async fn answerer(view: &View, check: &Check) -> Result<Option<Player>> {
    let (called, me) = (check.called(), view.me());
    match called[..] {
        _ if called.iter().any(|player| player.id == me.id) => Ok(Some(me.clone())),
        [] => {
            let awaited = if view.is_gm() { check.expected(view).await? } else { Vec::new() };
            Ok((awaited.is_empty() || awaited.iter().any(|player| player.id == me.id)).then(|| me.clone()))
        }
        _ if !view.is_gm() => Err(refusal!("check-not-yours", who = called)),
        [only] => Ok(Some(only.clone())),
        _ => Ok(None),
    }
}

/// `is_on_card` if the check's own card was pressed.
fn order_for(check: &Stored<Check>, is_on_card: bool) -> Order {
    let Check { attributes, criticals, card, .. } = **check;
    let venue = match check.called().len() {
        1 if !check.blind && is_on_card => Venue::OnCheck,
        1 if !check.blind => Venue::OwnCard,
        _ => Venue::InPrivate,
    };
    let difficulty = check.difficulty().cloned().unwrap_or_default();
    let asked = Asked {
        check: check.id(),
        card: card.filter(|_| venue != Venue::OnCheck),
        venue,
        attributes,
        difficulty,
        hidden: check.is_hidden(),
        blind: check.blind,
    };
    Order { action: check.action.clone(), criticals, asked: Some(asked), ..Order::new(attributes) }
}

pub async fn correctable(view: &View, id: Id<Check>) -> Result<Stored<Check>> {
    view.require_gm()?;
    records::current_check(view, id).await
}

pub struct Correction {
    pub news: Phrase,
    /// The closed rolls, whose verdicts may have changed, and their cards.
    pub judged: Vec<(Id<PlayedRoll>, Posted)>,
}

/// Changes a difficulty once dice have been thrown against it. The dice stand, and the verdicts follow.
pub async fn correct(tx: &Tx, mut check: Stored<Check>, corrected: Difficulty) -> Result<Option<Correction>> {
    tx.require_gm()?;
    match &mut check.demand {
        Demand::Difficulty { difficulty, .. } if *difficulty != corrected => *difficulty = corrected.clone(),
        _ => return Ok(None),
    }
    tx.save(&mut check).await?;
    let news = phrase!("check-corrected", asked = check.demands(true));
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
            judged.extend(played.card.map(|card| (played.id(), card)));
        }
    }
    Ok(Some(Correction { news, judged }))
}
