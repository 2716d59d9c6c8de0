//! `/scene`.

use super::options::{Typed, prepared_encounters, prepared_npcs, suggest_foe_list, suggest_in_list, suggest_opponents};
use crate::{
    campaign::Scene,
    games::yaht6::{
        actions::{prep, scene, strike},
        pages::scene::link,
        records::{self, Encounter},
        screens::posting,
    },
    rules::yaht6::npc::Npc,
    table::{Player, Result, refusal},
    text::find_named,
    ui::{Answer, Command, Context, Reply, Suggestions, Text, group, read_or_default, suggest_from},
};

pub fn all() -> Command {
    group("scene", vec![show(), start(), attack(), remove(), clear()])
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> Result {
    ctx.data().open(link()).await
}

/// It is answered in private, since an encounter's name may be a spoiler.
#[poise::command(slash_command)]
async fn start(ctx: Context<'_>, #[autocomplete = "suggest_starts"] encounter: Text<2000>) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, lens| async move {
            tx.require_gm()?;
            let all = tx.list::<Encounter>(None).await?;
            let exact = all.iter().find(|each| each.name.is(&encounter));
            let clash = match (exact, prep::typed_foes(&tx, &encounter).await) {
                (Some(exact), _) => scene::start(&tx, exact).await?,
                (None, Ok(foes)) => scene::bring(&tx, &foes).await?,
                (None, Err(why)) => {
                    scene::start(&tx, find_named(&encounter, all.iter().map(|each| (&*each.name, each)))?.ok_or(why)?)
                        .await?
                }
            };
            Ok(link().draw(lens).await?.then_post(posting::posted(&tx.own_lens(), ctx.data().emojis(), clash).await?))
        })
        .await
}

async fn suggest_starts(ctx: Context<'_>, typed: &str) -> Suggestions {
    if typed.starts_with(|letter: char| letter.is_ascii_digit()) || typed.contains([',', ';']) {
        return suggest_foe_list(ctx, typed).await;
    }
    let encounters = read_or_default(ctx, prepared_encounters).await;
    let npcs = read_or_default(ctx, prepared_npcs).await;
    suggest_in_list(typed, [encounters, npcs].concat())
}

#[poise::command(slash_command)]
async fn attack(ctx: Context<'_>, #[autocomplete = "suggest_opponents"] npc: Typed, player: Option<Player>) -> Result {
    let call = ctx.data();
    call.act(Answer::Public, |tx, lens| async move {
        let (foe, targets) = (records::opponent_named(&tx, &npc).await?, Vec::from_iter(player.map(|it| it.id)));
        posting::posted(&lens, call.emojis(), strike::launch(&tx, &[foe], None, &targets).await?).await
    })
    .await
}

#[poise::command(slash_command)]
async fn remove(ctx: Context<'_>, #[autocomplete = "suggest_foes"] npc: Typed) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, lens| async move {
            tx.require_gm()?;
            let here = Scene::<Npc>::here(&tx).await?;
            let foe = here.named(&npc)?.ok_or_else(|| refusal!("scene-absent", name = &*npc))?;
            let news = scene::dismiss(&tx, foe.clone()).await?;
            let page = link().draw(lens.clone()).await?.saying(tx.actor().language.say(news));
            posting::mending(page, &lens, ctx.data().emojis(), None).await
        })
        .await
}

async fn suggest_foes(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |lens| async move {
        Ok(records::foes(&lens).await?.iter().map(|foe| foe.name.to_string()).collect())
    })
    .await
}

#[poise::command(slash_command)]
async fn clear(ctx: Context<'_>) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, lens| async move {
            let news = Reply::news(lens.language(), scene::clear(&tx).await?).with_menu(lens.language());
            posting::mending(news, &lens, ctx.data().emojis(), None).await
        })
        .await
}
