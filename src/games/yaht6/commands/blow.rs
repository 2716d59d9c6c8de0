//! `/gm damage` and `/loot`, and the buttons of their cards.

use super::options::{Typed, suggest_opponents, suggest_parts, suggest_powers};
use crate::{
    games::yaht6::{
        actions::{self, damage::Damage},
        pages::after_death::AfterDeath,
        records,
        screens::{
            self,
            blow::{BlowButton, TakeHearts},
        },
    },
    rules::yaht6::{attribute::Base, damage::Element, health::Hp},
    table::{Player, Result, Secrecy, refusal},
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
                screens::blow::dealt(&lens, blow).await
            } else {
                screens::blow::announced(&lens, blow).await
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
        match self {
            Self::Choose(id, revision, gives) => {
                call.act(Answer::Redraw, |tx, lens| async move {
                    tx.pressed_on(id, call.posted());
                    if actions::blow::choose(&tx, &lens, id, revision, gives).await? {
                        return screens::blow::chosen(&lens, id).await;
                    }
                    Ok(screens::blow::card(&lens.get(id).await?, lens.language()))
                })
                .await
            }
            Self::Loot(id) => {
                call.act(Answer::Redraw, |tx, lens| async move {
                    tx.pressed_on(id, call.posted());
                    let spoils = actions::blow::plunder(&tx, &lens, id).await?;
                    let card = screens::blow::card(&lens.get(id).await?, lens.language());
                    let Some(spoils) = spoils else { return Ok(card) };
                    let loot = screens::blow::loot_card(&lens.see(spoils).await?, lens.language(), call.emojis());
                    Ok(if lens.is_private() { card.then_private(loot) } else { card.then_public(loot) })
                })
                .await
            }
            Self::PickUp(id, item) => {
                call.act(Answer::Redraw, |tx, lens| async move {
                    tx.pressed_on(id, call.posted());
                    let is_taken = actions::blow::pick_up(&tx, &lens, id, item).await?;
                    let card = screens::blow::card(&lens.get(id).await?, lens.language());
                    let too_late = || Reply::text(say!(tx.actor().language, "blow-too-late"));
                    Ok(if is_taken { card } else { card.then_private(too_late()) })
                })
                .await
            }
            Self::Peek(id) => {
                call.show(Answer::Private, |lens| async move {
                    if !lens.is_gm() {
                        return Err(refusal!("peek-refused"));
                    }
                    Ok(screens::blow::for_gm(&lens.get(id).await?, lens.language()))
                })
                .await
            }
            Self::Next(sheet) => call.open(AfterDeath(sheet)).await,
        }
    }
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
