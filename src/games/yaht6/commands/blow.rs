//! `/gm damage` and `/loot`, and the buttons of their cards.

use super::options::{Typed, suggest_opponents, suggest_parts, suggest_powers};
use crate::{
    games::yaht6::{
        actions::{
            self,
            damage::Damage,
            fight, plunder,
            ruling::{self, Ruling},
        },
        pages::after_death::AfterDeath,
        records::{self, Blow},
        screens::{
            self,
            blow::{BlowButton, TakeHearts},
            posting,
        },
    },
    rules::yaht6::{attribute::Base, damage::Element, health::Hp},
    table::{Id, Lens, Player, Result, Secrecy, refusal},
    ui::{Answer, Call, Choice, Context, Given, Press, Reply, Suggestions, Text, Within, say, suggest_from},
};

#[poise::command(slash_command)]
pub async fn damage(
    ctx: Context<'_>,
    player: Option<Player>,
    #[autocomplete = "suggest_opponents"] npc: Option<Typed>,
    hp: Option<Within<Hp, 0, 9999>>,
    #[autocomplete = "suggest_powers"] power: Option<Within<Base, 0, 9999>>,
    defence: Option<Within<Base, -99, 9999>>,
    #[autocomplete = "suggest_sources"] source: Option<Text<64>>,
    #[autocomplete = "suggest_parts"] part: Option<Typed>,
    base: Option<Within<Hp, 0, 9999>>,
    element: Option<Choice<Element>>,
    #[choices(0, 50, 100, 200)] vulnerability: Option<u32>,
    secret: Option<bool>,
) -> Result {
    // Anyone can open a public answer's header and read the options that were typed.
    let answer = if npc.is_some() || source.is_some() { Answer::Private } else { Secrecy::from(secret).answer() };
    let damage = Damage {
        hp: hp.given(),
        power: power.given(),
        defence: defence.given(),
        source: source.given(),
        part: part.given(),
        base: base.given(),
        element: element.given(),
        vulnerability: vulnerability.and_then(|percent| percent.try_into().ok()),
    };
    ctx.data()
        .with_secrecy(secret)
        .act(answer, |tx, lens| async move {
            let blow = actions::damage::deal(&tx, player, npc.as_deref(), damage).await?.id();
            if lens.is_private() {
                posting::dealt(&lens, ctx.data().emojis(), blow).await
            } else {
                posting::announced(&lens, ctx.data().emojis(), blow).await
            }
        })
        .await
}

async fn suggest_sources(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |lens| async move {
        Ok(records::sources(&lens).await?.into_iter().map(|source| source.label).collect())
    })
    .await
}

impl Press for BlowButton {
    async fn press(self, call: &Call) -> Result {
        let id = match self {
            Self::Peek(id) => return call.show(Answer::Private, |lens| peek(call, lens, id)).await,
            Self::Next(sheet) => return call.open(AfterDeath(sheet)).await,
            Self::Choose(id, ..) | Self::Loot(id) | Self::Hearts(id) | Self::Rebound(id, _) | Self::PickUp(id, _) => id,
        };
        call.act(Answer::Redraw, |tx, lens| async move {
            match lens.try_get(id).await?.and_then(|blow| blow.clash) {
                Some(clash) => drop(fight::pressed(&tx, clash.into(), call.posted()).await?),
                None => tx.pressed_on(id, call.posted()),
            }
            match self {
                Self::Choose(_, revision, gives) => {
                    if actions::blow::choose(&tx, &lens, id, revision, gives).await? {
                        return posting::chosen(&lens, call.emojis(), id).await;
                    }
                }
                Self::PickUp(_, item) => {
                    if !plunder::pick_up(&tx, &lens, id, item).await? {
                        let too_late = Reply::text(say!(tx.actor().language, "blow-too-late"));
                        return Ok(posting::pressed(&lens, call.emojis(), id).await?.then_private(too_late));
                    }
                }
                Self::Rebound(_, revision) => drop(ruling::rule(&tx, id, revision, Ruling::Rebounds).await?),
                Self::Hearts(_) => plunder::take_hearts(&tx, &lens, id).await?,
                _ => plunder::throw_loot(&tx, &lens, id).await?,
            }
            posting::pressed(&lens, call.emojis(), id).await
        })
        .await
    }
}

async fn peek(call: &Call, lens: Lens, id: Id<Blow>) -> Result<Reply> {
    if !lens.is_gm() {
        return Err(refusal!("peek-refused"));
    }
    Ok(screens::blow::for_gm(&lens.get(id).await?, lens.language(), call.emojis()))
}

#[poise::command(slash_command)]
pub async fn loot(ctx: Context<'_>, dice: Within<u32, 1, 200>, player: Option<Player>) -> Result {
    let call = ctx.data();
    call.act(Answer::Public, |tx, lens| async move {
        let spoils = actions::loot::search(&tx, player, dice.0).await?;
        Ok(screens::blow::loot_card(&lens.see(spoils).await?, lens.language(), call.emojis()))
    })
    .await
}

impl Press for TakeHearts {
    async fn press(self, call: &Call) -> Result {
        call.act(Answer::Redraw, |tx, lens| async move {
            tx.pressed_on(self.0, call.posted());
            let spoils = actions::loot::take_hearts(&tx, self.0).await?;
            Ok(screens::blow::loot_card(&lens.see(spoils).await?, lens.language(), call.emojis()))
        })
        .await
    }
}
