//! `/roll`, `/gm roll` for an absent player or an NPC, and the buttons of a roll card.

use super::options::{Boost, RankNumber, Typed, suggest_attributes, suggest_opponents, suggest_tools, to_rank};
use crate::{
    games::yaht6::{
        actions::{
            self,
            roll::{Begun, Intent, Order, Thrower},
        },
        pages::harm::{HarmPage, Question},
        records::{Clash, PlayedRoll, ShownTo, Venue},
        screens::{
            self,
            check::{first_card, tapped},
            posting,
            roll::{NO_ITEM, RollButton, RollCard},
        },
    },
    rules::yaht6::{aid::Profile, attribute::Attributes, roll::Move},
    table::{Id, Player, Result, Seen, Stored, Tx, View, Visibility, refusal},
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
        first_card(&tx.own_lens(), call.emojis(), begun).await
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
    call.act(if hides_base { Answer::Private } else { visibility.answer() }, |tx, lens| async move {
        let thrower = Thrower::named(&tx, player, npc.as_deref(), visibility).await?;
        let begun = actions::roll::begin(&tx, &thrower, order).await?;
        let card = first_card(&tx.own_lens(), call.emojis(), begun).await?;
        if hides_base && tx.table_lens().try_get(begun.roll).await?.is_some() {
            return Ok(Reply::text(say!(lens.language(), "roll-base-kept-secret")).then_public(card));
        }
        Ok(card)
    })
    .await
}

impl Press for RollButton {
    async fn press(self, call: &Call) -> Result {
        let (id, intent) = match self {
            Self::Play(id, stamp, chosen) => (id, Some(Intent::Play(stamp, chosen))),
            Self::Throw(id, stamp) => (id, Some(Intent::Throw(stamp, call.input().picks()))),
            Self::Aim(id) | Self::Wield(id) => {
                let is_bare = call.input().picks::<String>().iter().any(|pick| pick == NO_ITEM);
                let item = call.input().pick().ok().map(Some).or(is_bare.then_some(None));
                (id, Some(Intent::Change(Attributes::new(call.input().words()), item)))
            }
            Self::Arm(id, place) => (id, Some(Intent::Change(None, Some(Some(place))))),
            Self::Drops(id, _) => (id, None),
            Self::Reveal(id) => return show_to(call, id, ShownTo::Table).await,
            Self::TellGm(id) => return show_to(call, id, ShownTo::Gms).await,
            Self::Peek(id) => return peek(call, id).await,
            Self::Damage(id) => return call.open(HarmPage(id, Question::Whom)).await,
            Self::Again(id) => return again(call, id).await,
            Self::Resume(id) => return resume(call, id).await,
        };
        call.act(Answer::Redraw, |tx, _| async move {
            let (played, has_just_closed) = actions::roll::play(&tx, id, intent, call.posted()).await?;
            if let Some(clash) = played.clash.map(Id::from)
                && tx.table_lens().try_get(clash).await?.is_some()
            {
                return in_fight(call, &tx, clash, id, matches!(self, Self::Drops(_, true))).await;
            }
            let has_thrown = played.roll.is_open() && matches!(self, Self::Throw(..) | Self::Play(_, _, Move::Reroll));
            let reply = redraw(call, &tx, played, matches!(self, Self::Drops(_, true)), has_just_closed).await?;
            if has_thrown { screens::check::following(reply, &tx.own_lens(), id).await } else { Ok(reply) }
        })
        .await
    }
}

/// A fight's roll is played on that fight's card, or in a private message while another's dice are there.
async fn in_fight(call: &Call, tx: &Tx, clash: Id<Clash>, roll: Id<PlayedRoll>, with_drops: bool) -> Result<Reply> {
    let (table, language) = (tx.table_lens(), tx.actor().language);
    actions::fight::show_drops(tx, clash, call.posted(), with_drops).await?;
    if !call.is_private(Answer::Redraw) {
        return posting::redrawn(&table, call.emojis(), clash).await;
    }
    let played = table.get(roll).await?;
    let own = match played.roll.is_open() {
        true => RollCard { with_drops, ..RollCard::new(&played, language, call.emojis()) }.draw(),
        false => Reply::news(language, actions::results::summary(&played)).fleeting(),
    };
    posting::mending(own, &table, call.emojis(), Some(clash)).await
}

/// In place of the pressed message, which a roll that is private here never replaces unless it is private too.
async fn redraw(
    call: &Call,
    view: &View,
    played: Stored<PlayedRoll>,
    with_drops: bool,
    has_just_closed: bool,
) -> Result<Reply> {
    let answer = if played.is_public_in(view) { Answer::Redraw } else { call.in_private() };
    let lens = call.lens(view, answer);
    let played = lens.see(played).await?;
    let reply = RollCard { with_drops, ..RollCard::new(&played, lens.language(), call.emojis()) }.draw().to(answer);
    if has_just_closed { screens::check::aftermath(reply, &lens, call.emojis(), &played).await } else { Ok(reply) }
}

async fn again(call: &Call, id: Id<PlayedRoll>) -> Result {
    let answer = if call.is_private(Answer::Redraw) { Answer::Private } else { Answer::Public };
    call.act(answer, |tx, _| async move {
        let last = actions::roll::own(&tx, id).await?;
        let begun = actions::roll::again(&tx, &last).await?;
        let reply = tapped(&tx.own_lens(), call.emojis(), begun).await?;
        let follows_check = last.asked.is_some() && !begun.was_open;
        Ok(if follows_check { reply.saying(say!(tx.language(), "roll-not-a-retry")) } else { reply })
    })
    .await
}

async fn resume(call: &Call, id: Id<PlayedRoll>) -> Result {
    call.act(call.in_private(), |tx, lens| async move {
        let (played, _) = actions::roll::play(&tx, id, None, None).await?;
        if !played.roll.is_open() {
            return Ok(RollCard::new(&lens.see(played).await?, lens.language(), call.emojis()).draw());
        }
        if let Some(played) = tx.table_lens().try_get(id).await?.filter(|played| played.clash.is_some()) {
            return Ok(RollCard::new(&played, lens.language(), call.emojis()).draw());
        }
        first_card(&lens, call.emojis(), Begun { roll: id, was_open: true, lapsed: None }).await
    })
    .await
}

async fn show_to(call: &Call, id: Id<PlayedRoll>, to: ShownTo) -> Result {
    call.act(Answer::Redraw, |tx, lens| async move {
        let (played, is_news) = actions::roll::show_to(&tx, id, to).await?;
        let is_shown = played.shown == to;
        let reply = redraw(call, &tx, played, false, false).await?;
        Ok(match to {
            ShownTo::Table if is_news => {
                reply.then_public(screens::roll::revealed(&tx.table_lens(), call.emojis(), id).await?)
            }
            ShownTo::Gms if is_shown => reply.saying(say!(lens.language(), "roll-told-gm")),
            _ => reply,
        })
    })
    .await
}

async fn peek(call: &Call, id: Id<PlayedRoll>) -> Result {
    call.show(Answer::Private, |lens| async move {
        let is_theirs = |played: &Seen<PlayedRoll>| lens.may_act_for(played.owner());
        let may_peek = |played: &Seen<PlayedRoll>| match played.venue {
            Venue::InPrivate => {
                is_theirs(played) || (played.is_privileged && played.sight.result && !played.roll.is_open())
            }
            _ => played.is_privileged || lens.is_gm(),
        };
        let played = lens.try_get(id).await?.filter(may_peek);
        Ok(RollCard::new(&played.ok_or_else(|| refusal!("peek-refused"))?, lens.language(), call.emojis()).draw())
    })
    .await
}
