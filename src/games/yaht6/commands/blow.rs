//! `/gm damage` and `/loot`, and the controls that lead from a closed roll to loot or to a death.

use super::options::{Typed, suggest_opponents, suggest_parts, suggest_powers};
use crate::{
    games::{
        namesakes::Namesakes,
        yaht6::{
            actions::{
                self,
                damage::{Damage, HarmStep, Other, Pick},
            },
            records,
            screens::{
                self,
                blow::{BlowButton, NextButton, TakeHearts},
                harm::HarmButton,
                pieces::with_news,
            },
        },
    },
    rules::yaht6::{attribute::Base, character::Life, damage::Element, health::Hp},
    table::{Drawn, Player, Result},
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
    let answer = if npc.is_some() || source.is_some() { Answer::Private } else { Answer::unless_secret(secret) };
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
        .act(answer, |tx, _| async move {
            tx.set_secret(secret);
            let blow = actions::damage::deal(&tx, player, npc.as_deref(), damage).await?;
            if answer == Answer::Public {
                screens::blow::announced(&tx, &blow).await
            } else {
                screens::blow::dealt(&tx, &blow).await
            }
        })
        .await
}

async fn suggest_sources(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |view| async move {
        let sources = records::sources(&view).await?;
        let namesakes = Namesakes::among(&view, &sources).await?;
        Ok(sources.iter().map(|source| namesakes.label(source)).collect())
    })
    .await
}

impl Press for HarmButton {
    async fn press(self, call: &Call) -> Result {
        let (id, blows, step) = match self {
            Self::Open(id) | Self::Back(id) => {
                let answer = if matches!(self, Self::Open(_)) { Answer::Private } else { call.in_private() };
                let panel = |view, language| async move { screens::harm::panel(&view, language, id).await };
                return call.show(answer, panel).await;
            }
            Self::Ask(id, blows) => return call.ask(screens::harm::power_form(call.actor().language, id, blows)).await,
            Self::Step(id, blows, step) | Self::Again(id, blows, step, _) => (id, blows, step),
        };
        call.act(call.in_private(), |tx, language| async move {
            let other = match (self, step) {
                (Self::Again(.., other), _) => other,
                (_, HarmStep::Typed) => Some(Other::Figure(actions::damage::typed_power(call.input().first())?)),
                _ => serde_json::from_str(call.input().first()).ok(),
            };
            let pick = Pick { step, other, is_confirmed: matches!(self, Self::Again(..)) };
            let progress = actions::damage::advance(&tx, id, blows, pick).await?;
            screens::harm::after(&tx, language, id, blows, pick, progress).await
        })
        .await
    }
}

impl Press for BlowButton {
    async fn press(self, call: &Call) -> Result {
        let in_private = call.is_private(Answer::Redraw);
        match self {
            Self::Choose(id, revision, gives) => {
                call.act(Answer::Redraw, |tx, language| async move {
                    tx.pressed_on(id, call.posted());
                    Ok(match actions::blow::choose(&tx, id, revision, gives, in_private).await? {
                        Drawn::Current(blow) => screens::blow::chosen(&tx, &blow, language).await?,
                        Drawn::Outdated(blow) => screens::blow::card(&blow, language),
                    })
                })
                .await
            }
            Self::Loot(id) => {
                call.act(Answer::Redraw, |tx, language| async move {
                    tx.pressed_on(id, call.posted());
                    let (blow, spoils) = actions::blow::plunder(&tx, id, in_private).await?;
                    let card = screens::blow::card(&blow, language);
                    let Some(spoils) = spoils else { return Ok(card) };
                    let loot = screens::blow::loot_card(&spoils, language, call.emojis());
                    Ok(if blow.is_unseen() { card.then_private(loot) } else { card.then_public(loot) })
                })
                .await
            }
            Self::PickUp(id, mark) => {
                call.act(Answer::Redraw, |tx, language| async move {
                    tx.pressed_on(id, call.posted());
                    let (blow, is_taken) = actions::blow::pick_up(&tx, id, mark, in_private).await?;
                    let (card, own) = (screens::blow::card(&blow, language), tx.actor().language);
                    Ok(if is_taken { card } else { card.then_private(Reply::text(say!(own, "blow-too-late"))) })
                })
                .await
            }
            Self::Peek(id) => call.peek(id, |blow, language| screens::blow::for_gm(blow, language)).await,
        }
    }
}

impl Press for NextButton {
    async fn press(self, call: &Call) -> Result {
        let (id, life) = match self {
            Self::Tell(id) => (id, Life::Ghost),
            Self::Revive(id) => (id, Life::Alive),
            Self::Open(id) => {
                let panel = |view, language| async move {
                    Ok(screens::blow::after_death(&actions::health::dead(&view, id).await?, language))
                };
                return call.show(Answer::Private, panel).await;
            }
        };
        call.act(call.in_private(), |tx, language| async move {
            let (sheet, news) = actions::health::after_death(&tx, id, life).await?;
            Ok(with_news(screens::blow::after_death(&sheet, language), &tx, news))
        })
        .await
    }
}

#[poise::command(slash_command)]
pub async fn loot(ctx: Context<'_>, dice: Within<u32, 1, 200>, player: Option<Player>) -> Result {
    let call = ctx.data();
    call.act(Answer::Public, |tx, language| async move {
        Ok(screens::blow::loot_card(&actions::loot::search(&tx, player, dice.0).await?, language, call.emojis()))
    })
    .await
}

impl Press for TakeHearts {
    async fn press(self, call: &Call) -> Result {
        call.act(Answer::Redraw, |tx, language| async move {
            tx.pressed_on(self.0, call.posted());
            Ok(screens::blow::loot_card(&actions::loot::take_hearts(&tx, self.0).await?, language, call.emojis()))
        })
        .await
    }
}
