//! `/roll`, `/gm roll` for an absent player or an NPC, and the buttons of a roll card.

use super::options::{Boost, RankNumber, Typed, suggest_attributes, suggest_opponents, suggest_tools, to_rank};
use crate::{
    games::yaht6::{
        actions::{
            self,
            roll::{Begun, Intent, Order, Thrower},
        },
        records::{PlayedRoll, ShownTo},
        screens::{
            self,
            roll::{RollButton, RollCard},
        },
    },
    rules::yaht6::{aid::Profile, attribute::Attributes},
    table::{Id, Player, Result, View, Visibility},
    ui::{Answer, Call, Choice, Context, Given, Press, Reply, Text, say},
};

#[poise::command(slash_command)]
pub async fn roll(
    ctx: Context<'_>,
    #[autocomplete = "suggest_attributes"] attributes: Option<Typed>,
    action: Option<Text<200>>,
    profile: Option<Choice<Profile>>,
    rank: Option<RankNumber>,
    base: Option<Typed>,
    #[autocomplete = "suggest_tools"] item: Option<Typed>,
    boost: Option<Boost>,
    visibility: Option<Choice<Visibility>>,
) -> Result {
    let order = Order {
        profile: profile.given(),
        rank: rank.map(to_rank).transpose()?,
        item: item.given(),
        boost: boost.given().unwrap_or(0),
        visibility: visibility.unwrap_or_default().0,
        ..Order::typed(attributes.as_deref(), action.as_deref(), base.as_deref())?
    };
    let call = ctx.data();
    call.act(order.visibility.answer(), |tx, _| async move {
        let begun = actions::roll::begin(&tx, &Thrower::Player(tx.me().clone()), order).await?;
        Ok(first_card(call, &tx, &begun))
    })
    .await
}

#[poise::command(slash_command, rename = "roll")]
pub async fn roll_for(
    ctx: Context<'_>,
    player: Option<Player>,
    #[autocomplete = "suggest_opponents"] npc: Option<Typed>,
    #[autocomplete = "suggest_attributes"] attributes: Option<Typed>,
    action: Option<Text<200>>,
    base: Option<Typed>,
    boost: Option<Boost>,
    visibility: Option<Choice<Visibility>>,
) -> Result {
    let visibility = visibility.given().unwrap_or(if npc.is_some() { Visibility::Private } else { Visibility::Public });
    let order = Order::typed(attributes.as_deref(), action.as_deref(), base.as_deref())?;
    let order = Order { boost: boost.given().unwrap_or(0), visibility, ..order };
    // Anyone can open a public answer's header and read the options that were typed.
    let (call, hides_base) = (ctx.data(), npc.is_some() && base.is_some());
    call.act(if hides_base { Answer::Private } else { visibility.answer() }, |tx, language| async move {
        let thrower = Thrower::named(&tx, player, npc.as_deref(), visibility).await?;
        let begun = actions::roll::begin(&tx, &thrower, order).await?;
        let card = first_card(call, &tx, &begun);
        if hides_base && begun.played.is_public_in(&tx) {
            return Ok(Reply::text(say!(language, "roll-base-kept-secret")).then_public(card));
        }
        Ok(card)
    })
    .await
}

pub fn first_card(call: &Call, view: &View, begun: &Begun) -> Reply {
    let card = screens::roll::begun(view, call.emojis(), begun);
    begun.lapsed.iter().fold(card, |card, lapsed| screens::check::with_refresh(card, lapsed))
}

/// The answer to a button that begins a roll.
pub fn tapped(call: &Call, view: &View, begun: &Begun) -> Reply {
    if begun.was_open {
        screens::roll::still_open(call.actor().language, &begun.played)
    } else {
        first_card(call, view, begun)
    }
}

impl Press for RollButton {
    async fn press(self, call: &Call) -> Result {
        let (id, intent) = match self {
            Self::Play(id, stamp, chosen) => (id, Some(Intent::Play(stamp, chosen))),
            Self::Throw(id, stamp) => (id, Some(Intent::Throw(stamp, call.picks()))),
            Self::Aim(id) => {
                let aim = Attributes::new(call.input().words());
                (id, aim.map(Intent::Aim))
            }
            Self::Wield(id) => (id, Some(Intent::Wield(call.input().first().parse().ok()))),
            Self::Arm(id, place) => (id, Some(Intent::Wield(Some(place)))),
            Self::Drops(id, _) => (id, None),
            Self::Reveal(id) => return show_to(call, id, ShownTo::Table).await,
            Self::TellGm(id) => return show_to(call, id, ShownTo::Gms).await,
            Self::Peek(id) => return peek(call, id).await,
            Self::Again(id) => return again(call, id).await,
            Self::Resume(id) => return resume(call, id).await,
        };
        call.act(Answer::Redraw, |tx, language| async move {
            let (played, has_just_closed) = actions::roll::play(&tx, id, intent, call.posted()).await?;
            let with_drops = matches!(self, Self::Drops(_, true));
            let card = RollCard { with_drops, ..RollCard::new(&played, language, call.emojis()) };
            let reply = card.redraw(&tx, call.is_private(Answer::Redraw));
            if has_just_closed { screens::check::aftermath(reply, &tx, &played).await } else { Ok(reply) }
        })
        .await
    }
}

async fn again(call: &Call, id: Id<PlayedRoll>) -> Result {
    let answer = if call.is_private(Answer::Redraw) { Answer::Private } else { Answer::Public };
    call.act(answer, |tx, _| async move {
        let last = actions::roll::own(&tx, id).await?;
        let begun = actions::roll::again(&tx, &last).await?;
        let reply = tapped(call, &tx, &begun);
        let follows_check = last.asked.is_some() && !begun.was_open;
        Ok(if follows_check { reply.saying(say!(tx.language(), "roll-not-a-retry")) } else { reply })
    })
    .await
}

async fn resume(call: &Call, id: Id<PlayedRoll>) -> Result {
    call.act(call.in_private(), |tx, language| async move {
        let (played, _) = actions::roll::play(&tx, id, None, None).await?;
        if !played.roll.is_open() {
            return Ok(RollCard::new(&played, language, call.emojis()).draw());
        }
        Ok(first_card(call, &tx, &Begun { played, was_open: true, lapsed: None }))
    })
    .await
}

async fn show_to(call: &Call, id: Id<PlayedRoll>, to: ShownTo) -> Result {
    call.act(Answer::Redraw, |tx, language| async move {
        let (played, is_news) = actions::roll::show_to(&tx, id, to).await?;
        let reply = RollCard::new(&played, language, call.emojis()).redraw(&tx, call.is_private(Answer::Redraw));
        Ok(match to {
            ShownTo::Table if is_news => reply.then_public(screens::roll::revealed(&tx, call.emojis(), &played).await?),
            ShownTo::Gms if played.shown == to => reply.saying(say!(language, "roll-told-gm")),
            _ => reply,
        })
    })
    .await
}

async fn peek(call: &Call, id: Id<PlayedRoll>) -> Result {
    call.show(Answer::Private, |view, language| async move {
        let played = view.peek(id).await?;
        let with_secrets = played.shows_secrets_to(&view).await?;
        Ok(RollCard { with_secrets, ..RollCard::new(&played, language, call.emojis()) }.draw())
    })
    .await
}
