//! Where a roll's card goes, and the other messages that follow from it.

use super::{
    gauge,
    roll::{card, last_lines},
};
use crate::{
    campaign::request_card,
    games::addons::{actions::roll::Rolled, pages::Ruling, records::Turn},
    table::{Id, Lens, Posted, Result, Seen, UserId, phrase},
    ui::{Answer, Reply},
};

async fn for_table(lens: Lens, id: Id<Turn>) -> Result<Reply> {
    Ok(card(&lens.get(id).await?, lens.language()))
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

/// Notifies the GMs that a roll is left to them, since editing its card would not. It names nobody: the roll may be private.
pub async fn summons(lens: &Lens, id: Id<Turn>) -> Result<Reply> {
    let (language, gms) = (lens.for_table().language(), other_gms(lens).await?);
    if gms.is_empty() {
        return Ok(Reply::silence());
    }
    let reply = Reply::news(language, phrase!("addons-ruling.summons")).buttons(vec![Ruling(id).offer(language)]);
    Ok(reply.notifying(gms).with_menu(language).live(Ruling(id).summons_role()))
}

/// A new roll's card: the table's, or else the actor's, whose lens this is. True if the table's has no figures, so
/// that the actor needs their own too. `pressed` is the public card that this answer may redraw.
pub async fn first_card(lens: &Lens, rolled: Rolled, pressed: Option<Posted>) -> Result<(Reply, bool)> {
    let (Rolled { turn, loose_ends, gauges, closed, request, replaces }, table) = (rolled, lens.for_table());
    let (roll, readers) = match table.try_get(turn).await? {
        Some(roll) => (roll, &table),
        None => (lens.get(turn).await?, lens),
    };
    let (language, heard) = (readers.language(), loose_ends.iter().filter_map(|it| it.seen_by(readers.reader())));
    let loose_ends: Vec<_> = heard.map(|each| format!("-# {}", language.say(each))).collect();
    let (new, needs_own) = (card(&roll, language).saying(last_lines(&loose_ends)), roll.figures.is_none());
    let mut reply = match replaces {
        Some(_) if replaces == pressed && !needs_own => new.to(Answer::Redraw),
        Some(card) => Reply::silence().then_refresh(card, move |lens| for_table(lens, turn)),
        None if readers.is_private() => new.to(Answer::Private),
        None => {
            let awaited = if roll.awaits_gm { other_gms(lens).await? } else { Vec::new() };
            new.to(Answer::Public).notifying(awaited).live(Turn::card_role(roll.owner(), turn))
        }
    };
    if roll.awaits_gm && (replaces.is_some() || readers.is_private()) {
        reply = reply.then_public(summons(lens, turn).await?);
    }
    if let Some((id, card)) = closed {
        reply = reply.then_refresh(card, move |lens| for_table(lens, id));
    }
    if let Some((id, card)) = request {
        reply = reply
            .then_refresh(card, move |lens| async move { Ok(request_card(lens.language(), &lens.get(id).await?)) });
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
