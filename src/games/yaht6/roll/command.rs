//! `/roll`, and `/gm roll` for an absent player or an NPC.

use serenity::all::CreateAutocompleteResponse;

use super::{
    Card, Order, Tool,
    action::{Thrower, open_roll, start, with_refresh},
};
use crate::{
    games::yaht6::{
        gm::npc::{self, suggest_npcs},
        typed::{self, suggest_attributes},
    },
    rules::yaht6::{
        aid::{Profile, Rank},
        character::Character,
    },
    table::{Player, Result, Tx, Visibility, refusal},
    text::Line,
    ui::{self, Answer, Call, Choice, Command, Context, Reply, say},
};

pub fn all() -> Vec<Command> {
    vec![roll(), ui::group("gm", vec![roll_for()])]
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
async fn roll(
    ctx: Context<'_>,
    #[autocomplete = "suggest_attributes"]
    #[max_length = 100]
    attributes: Option<String>,
    #[max_length = 200] action: Option<String>,
    profile: Option<Choice<Profile>>,
    #[min = 0]
    #[max = 2]
    rank: Option<u8>,
    #[max_length = 100] base: Option<String>,
    #[autocomplete = "suggest_items"]
    #[max_length = 100]
    item: Option<String>,
    #[min = 0]
    #[max = 2]
    boost: Option<u8>,
    visibility: Option<Choice<Visibility>>,
) -> Result {
    let order = Order {
        profile: profile.map(|choice| choice.0),
        rank: rank.and_then(|rank| Rank::try_from(rank).ok()),
        item,
        boost: boost.unwrap_or(0),
        visibility: visibility.unwrap_or_default().0,
        ..read(attributes, action, base)?
    };
    let call = ctx.data();
    call.act(order.visibility.answer(), |tx, _| async move {
        begin(call, &tx, Thrower::Player(tx.me().clone()), order).await
    })
    .await
}

#[poise::command(slash_command, rename = "roll")]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
async fn roll_for(
    ctx: Context<'_>,
    player: Option<Player>,
    #[autocomplete = "suggest_npcs"]
    #[max_length = 100]
    npc: Option<String>,
    #[autocomplete = "suggest_attributes"]
    #[max_length = 100]
    attributes: Option<String>,
    #[max_length = 200] action: Option<String>,
    #[max_length = 100] base: Option<String>,
    #[min = 0]
    #[max = 2]
    boost: Option<u8>,
    visibility: Option<Choice<Visibility>>,
) -> Result {
    let usual = if npc.is_some() { Visibility::Private } else { Visibility::Public };
    let visibility = visibility.map_or(usual, |choice| choice.0);
    // Anyone can open a public answer's header and read the options that were typed.
    let answer = if npc.is_some() && base.is_some() { Answer::Private } else { visibility.answer() };
    let order = Order { boost: boost.unwrap_or(0), visibility, ..read(attributes, action, base)? };
    let call = ctx.data();
    call.act(answer, |tx, _| async move {
        tx.require_gm()?;
        let thrower = match (player, npc) {
            (player @ Some(_), None) if visibility == Visibility::Private => {
                Thrower::BehindTheScreen(tx.acting_for(player).await?)
            }
            (player @ Some(_), None) => Thrower::Player(tx.acting_for(player).await?),
            (None, Some(name)) => Thrower::Npc(Box::new(npc::named(&tx, &name).await?)),
            _ => return Err(refusal!("player-or-npc")),
        };
        begin(call, &tx, thrower, order).await
    })
    .await
}

fn read(attributes: Option<String>, action: Option<String>, base: Option<String>) -> Result<Order> {
    let attributes = attributes.as_deref().map(typed::attributes).transpose()?.unwrap_or_default();
    Ok(Order {
        action: action.as_deref().map(Line::new).transpose()?,
        bases: base.map(|base| typed::bases(&base, &attributes)).transpose()?.unwrap_or_default(),
        ..Order::new(typed::aim(&attributes))
    })
}

/// No fishing for dice: while a roll is open, asking for another shows that one again, to those who
/// could see it.
async fn begin(call: &Call, tx: &Tx, thrower: Thrower, order: Order) -> Result<Reply> {
    let (owner, slot) = thrower.seat();
    let hides_base = matches!(thrower, Thrower::Npc(_)) && !order.bases.is_empty();
    let previous = open_roll(tx, owner, &slot).await?;
    let played = match &previous {
        Some(open) if open.roll.is_open() => open.clone(),
        _ => start(tx, &thrower, order).await?,
    };
    let is_private = !played.is_public();
    let language = if is_private { tx.actor().language } else { tx.language() };
    let with_secrets = is_private && tx.is_gm();
    let aside = (hides_base && !is_private).then(|| say!(tx.actor().language, "roll-base-kept-secret"));
    let card = Card { with_secrets, ..Card::new(&played, language, call.emojis()) };
    let reply = card.draw().to(if is_private { Answer::Private } else { Answer::Public });
    let reply = match previous {
        None => reply,
        Some(open) if open.roll.is_open() => reply.saying(say!(language, "roll-still-open")),
        Some(lapsed) if lapsed.is_public() || is_private => {
            with_refresh(reply.saying(say!(language, "roll-previous-lapsed")), &lapsed)
        }
        Some(_) => reply,
    };
    Ok(match aside {
        Some(aside) => Reply::text(aside).then_public(reply),
        None => reply,
    })
}

/// The items that a roll can be made with.
pub async fn suggest_items(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let sheet = async { ctx.data().read().await?.active::<Character>(ctx.data().actor().player.id).await };
    let tools = sheet.await.ok().flatten().map(|sheet| Tool::all_of(&sheet)).unwrap_or_default();
    ui::suggest(typed, tools.into_iter().map(|tool| tool.name.to_string()))
}
