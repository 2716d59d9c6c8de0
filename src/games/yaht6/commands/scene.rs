//! `/scene`, and the doors to the three pages that run one.

use super::options::{Typed, prepared_names, suggest_foe_list, suggest_in_list, suggest_opponents};
use crate::{
    games::yaht6::{
        actions::{attack, prep, scene},
        records::{self, Encounter},
        screens::{self, scene::SceneButton},
    },
    rules::yaht6::npc::Npc,
    table::{Player, Result, refusal},
    text::find_named,
    ui::{Answer, Call, Command, Context, Press, Reply, Suggestions, Text, group, read_or_default, suggest_from},
};

pub fn all() -> Command {
    group("scene", vec![show(), start(), strike(), remove(), clear()])
}

impl Press for SceneButton {
    async fn press(self, call: &Call) -> Result {
        call.panel(|view, language| async move {
            match self {
                Self::Health => screens::health::list(&view, language, 0).await,
                Self::Foes => screens::foes::list(&view, language, 0).await,
                Self::Give => screens::give::list(&view, language, 0).await,
            }
        })
        .await
    }
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> Result {
    SceneButton::Foes.press(ctx.data()).await
}

/// It is answered in private, since an encounter's name may be a spoiler.
#[poise::command(slash_command)]
async fn start(ctx: Context<'_>, #[autocomplete = "suggest_starts"] encounter: Text<2000>) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            tx.require_gm()?;
            let all = tx.list::<Encounter>(None).await?;
            let exact = all.iter().find(|each| each.name.is(&encounter));
            let news = match (exact, prep::typed_foes(&tx, &encounter).await) {
                (Some(exact), _) => scene::start(&tx, exact).await?,
                (None, Ok(foes)) => scene::bring(&tx, &foes).await?,
                (None, Err(why)) => {
                    scene::start(&tx, find_named(&encounter, all.iter().map(|each| (&*each.name, each)))?.ok_or(why)?)
                        .await?
                }
            };
            Ok(screens::foes::list(&tx, language, 0).await?.then_tell(tx.language(), news))
        })
        .await
}

async fn suggest_starts(ctx: Context<'_>, typed: &str) -> Suggestions {
    if typed.starts_with(|letter: char| letter.is_ascii_digit()) || typed.contains([',', ';']) {
        return suggest_foe_list(ctx, typed).await;
    }
    let encounters = read_or_default(ctx, prepared_names::<Encounter>(|encounter| Some(&encounter.name))).await;
    let npcs = read_or_default(ctx, prepared_names::<Npc>(|npc| npc.scene.is_none().then_some(&npc.name))).await;
    suggest_in_list(typed, [encounters, npcs].concat())
}

#[poise::command(slash_command, rename = "attack")]
async fn strike(ctx: Context<'_>, #[autocomplete = "suggest_opponents"] npc: Typed, player: Option<Player>) -> Result {
    let call = ctx.data();
    call.act(Answer::Public, |tx, _| async move {
        let attack = attack::launch(&tx, &records::opponent_named(&tx, &npc).await?, player).await?;
        screens::check::attack(&tx, call.emojis(), &attack).await
    })
    .await
}

#[poise::command(slash_command)]
async fn remove(ctx: Context<'_>, #[autocomplete = "suggest_foes"] npc: Typed) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            let foes = records::foes(&tx).await?;
            let foe = find_named(&npc, foes.iter().map(|foe| (&*foe.name, foe)))?
                .ok_or_else(|| refusal!("scene-absent", name = &*npc))?;
            let news = scene::dismiss(&tx, foe.clone()).await?;
            Ok(screens::foes::list(&tx, language, 0).await?.saying(language.say(news)))
        })
        .await
}

async fn suggest_foes(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |view| async move {
        Ok(records::foes(&view).await?.iter().map(|foe| foe.name.to_string()).collect())
    })
    .await
}

#[poise::command(slash_command)]
async fn clear(ctx: Context<'_>) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            Ok(Reply::news(language, scene::clear(&tx).await?).with_menu(language))
        })
        .await
}
