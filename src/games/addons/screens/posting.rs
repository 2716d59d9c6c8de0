//! Where a roll's card goes, and the other messages that follow from it.

use super::{
    gauge, request,
    roll::{card, last_lines},
};
use crate::{
    games::addons::{actions::roll::Rolled, pages::Ruling, records::Turn},
    table::{CardRole, Id, Lens, Posted, Result, Seen, UserId, phrase},
    text::Language,
    ui::{Answer, Reply},
};

/// The table's card of a roll: its own, or its request's.
pub async fn for_table(lens: Lens, id: Id<Turn>) -> Result<Reply> {
    let roll = lens.get(id).await?;
    match roll.request {
        // An undo may have withdrawn it.
        Some(asked) if lens.try_get(asked).await?.is_some() => request::card(&lens, asked).await,
        _ => Ok(card(&roll, lens.language())),
    }
}

/// After the reply, brings the roll's public card up to date, unless it is the one that was `pressed`.
pub async fn refresh(lens: &Lens, roll: &Seen<Turn>, pressed: Option<Posted>, reply: Reply) -> Result<Reply> {
    let (id, live) = (roll.id(), lens.live_card(&Turn::card_role(roll.owner(), roll.id())).await?);
    Ok(match live.filter(|live| Some(*live) != pressed) {
        Some(card) => reply.then_refresh(card, move |lens| for_table(lens, id)),
        None => reply,
    })
}

/// The same for that player's last roll, from which they may just have spent.
pub async fn refresh_last(lens: &Lens, player: UserId, reply: Reply) -> Result<Reply> {
    let Some(last) = Turn::last_seen(lens, player).await? else { return Ok(reply) };
    refresh(lens, &last, None, reply).await
}

async fn other_gms(lens: &Lens) -> Result<Vec<UserId>> {
    Ok(lens.present(lens.gms().await?.into_iter().filter(|gm| *gm != lens.me().id)))
}

/// Another answer to the same request that is left to the GMs.
pub async fn next_ruling(lens: &Lens, roll: &Seen<Turn>) -> Result<Option<Ruling>> {
    let is_next = |other: &Seen<Turn>| other.awaits_gm && other.request == roll.request && other.id() != roll.id();
    let next = lens.list_all::<Turn>().await?.into_iter().find(is_next);
    Ok(next.filter(|_| roll.request.is_some()).map(|next| Ruling(next.id())))
}

/// The answers to a request share one.
pub fn summons_role(roll: &Seen<Turn>) -> CardRole {
    let name = "addons summons".to_owned();
    match roll.request {
        Some(request) => CardRole::new(None, name, request),
        None => CardRole::new(roll.owner(), name, roll.id()),
    }
}

/// It names nobody: the roll may be private.
pub fn summons_card(pending: Option<Ruling>, language: Language) -> Reply {
    let news = if pending.is_some() { phrase!("addons-ruling.summons") } else { phrase!("addons-ruling.done") };
    Reply::news(language, news).buttons(Vec::from_iter(pending.map(|it| it.offer(language)))).with_menu(language)
}

/// Notifies the GMs that a roll is left to them, since editing its card would not.
pub async fn summons(lens: &Lens, roll: &Seen<Turn>) -> Result<Reply> {
    let gms = other_gms(lens).await?;
    if gms.is_empty() || next_ruling(lens, roll).await?.is_some() {
        return Ok(Reply::silence());
    }
    Ok(summons_card(Some(Ruling(roll.id())), lens.for_table().language()).notifying(gms).live(summons_role(roll)))
}

/// A new roll's card: the table's, or else the actor's, whose lens this is. True if the table's has no choices, so
/// that the actor needs their own too. `pressed` is the public card that this answer may redraw.
pub async fn first_card(lens: &Lens, rolled: Rolled, pressed: Option<Posted>) -> Result<(Reply, bool)> {
    let (Rolled { turn, loose_ends, gauges, closed, answers_on }, table) = (rolled, lens.for_table());
    let (roll, readers) = match table.try_get(turn).await? {
        Some(roll) => (roll, &table),
        None => (lens.get(turn).await?, lens),
    };
    let (language, heard) = (readers.language(), loose_ends.iter().filter_map(|it| it.seen_by(readers.reader())));
    let loose_ends: Vec<_> = heard.map(|each| format!("-# {}", language.say(each))).collect();
    let new = card(&roll, language).saying(last_lines(&loose_ends));
    let needs_own = roll.figures.is_none() || roll.request.is_some();
    let mut reply = match answers_on {
        Some(_) if answers_on == pressed && !needs_own => new.to(Answer::Redraw),
        Some(card) => Reply::silence().then_refresh(card, move |lens| for_table(lens, turn)),
        None if roll.request.is_some() => return Ok((Reply::silence(), true)),
        None if readers.is_private() => new.to(Answer::Private),
        None => {
            let awaited = if roll.awaits_gm { other_gms(lens).await? } else { Vec::new() };
            new.to(Answer::Public).notifying(awaited).live(Turn::card_role(roll.owner(), turn))
        }
    };
    if roll.awaits_gm && (answers_on.is_some() || readers.is_private()) {
        reply = reply.then_public(summons(lens, &roll).await?);
    }
    if let Some((id, card)) = closed {
        reply = reply.then_refresh(card, move |lens| for_table(lens, id));
    }
    Ok((gauge::refresh(lens, gauges, reply).await?, needs_own))
}

/// The same, where there is no panel to show the actor's own. That one comes first: anyone can read the options of a
/// command whose answer is public.
pub async fn messages(lens: &Lens, rolled: Rolled, pressed: Option<Posted>) -> Result<Reply> {
    let id = rolled.turn;
    Ok(match first_card(lens, rolled, pressed).await? {
        (public, true) => card(&lens.get(id).await?, lens.language()).to(Answer::Private).then_public(public),
        (only, false) => only,
    })
}
