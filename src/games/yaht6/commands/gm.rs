//! The GM's tools, rolls and damage aside: ranks, healing and `/npc`.

use super::options::{
    Figure, Hearts, RankNumber, Typed, suggest_npcs, suggest_opponents, suggest_parts, suggest_powers,
    suggest_ware_list, to_rank,
};
use crate::{
    games::yaht6::{
        actions::{self, health::Healing, npc::NpcEdit, typed::Stats},
        pages::{after_death::AfterDeath, crystal::Crystal, foe::NpcList},
        records,
        screens::{self, gm::ranked},
    },
    rules::yaht6::{face::Face, health::Hp},
    table::{Player, Result, Secrecy, refusal},
    text::Name,
    ui::{Answer, Command, Context, Given, Link, Reply, Text, Within, group},
};

type Pips = Within<u8, 1, 6>;

#[poise::command(slash_command)]
pub async fn virtue(ctx: Context<'_>, rank: RankNumber, player: Option<Player>) -> Result {
    let (call, rank) = (ctx.data(), to_rank(rank)?);
    call.announce(|tx| async move { Ok(ranked(actions::ranks::set_virtue(&tx, player.as_ref(), rank).await?)) }).await
}

#[poise::command(slash_command)]
pub async fn vice(ctx: Context<'_>, rank: RankNumber, player: Option<Player>) -> Result {
    let (call, rank) = (ctx.data(), to_rank(rank)?);
    call.announce(|tx| async move { Ok(ranked(actions::ranks::set_vice(&tx, player.as_ref(), rank).await?)) }).await
}

#[poise::command(slash_command)]
pub async fn curse(ctx: Context<'_>, player: Option<Player>, cursed: Option<Pips>, mandatory: Option<Pips>) -> Result {
    let (call, [cursed, mandatory]) = (ctx.data(), [cursed, mandatory].map(|pips| pips.given().and_then(Face::new)));
    call.announce(|tx| async move { Ok(ranked(actions::ranks::curse(&tx, player.as_ref(), cursed, mandatory).await?)) })
        .await
}

#[poise::command(slash_command)]
pub async fn heal(
    ctx: Context<'_>,
    hp: Within<Hp, 1, 9999>,
    player: Option<Player>,
    #[autocomplete = "suggest_opponents"] npc: Option<Typed>,
    secret: Option<bool>,
) -> Result {
    let answer = if npc.is_some() { Answer::Private } else { Secrecy::from(secret).answer() };
    ctx.data()
        .with_secrecy(secret)
        .act(answer, |tx, lens| async move {
            Ok(match actions::health::heal(&tx, player, npc.as_deref(), hp.0).await? {
                Healing::Done(news) => Reply::news(lens.language(), news).with_menu(lens.language()),
                Healing::Dead(sheet, why) => {
                    let page = Link::from(AfterDeath(sheet)).draw(tx.own_lens()).await?;
                    page.saying(tx.actor().language.say(why)).to(Answer::Private)
                }
            })
        })
        .await
}

#[poise::command(slash_command)]
pub async fn container(ctx: Context<'_>, player: Player) -> Result {
    ctx.data().announce(|tx| async move { actions::health::give_container(&tx, &player).await }).await
}

#[poise::command(slash_command)]
pub async fn crystal(
    ctx: Context<'_>,
    choose: Option<bool>,
    except: Option<Player>,
    except2: Option<Player>,
    except3: Option<Player>,
) -> Result {
    let too_far = [except, except2, except3].into_iter().flatten().map(|player| player.id).collect::<Vec<_>>();
    let call = ctx.data();
    match choose {
        Some(true) if !too_far.is_empty() => Err(refusal!("crystal-one-way")),
        Some(true) => call.open(Crystal).await,
        _ => {
            call.act(Answer::Public, |tx, lens| async move {
                Ok(screens::gm::crystal(lens.language(), actions::health::give_crystal(&tx, &too_far).await?))
            })
            .await
        }
    }
}

#[poise::command(slash_command)]
pub async fn lives(ctx: Context<'_>, player: Player, lives: Within<u8, 0, 99>) -> Result {
    ctx.data().announce(|tx| async move { actions::health::set_lives(&tx, &player, lives.0).await }).await
}

pub fn npc() -> Command {
    group("npc", vec![set(), part(), show(), delete()])
}

#[poise::command(slash_command)]
async fn set(
    ctx: Context<'_>,
    #[autocomplete = "suggest_npcs"] name: Name,
    hearts: Option<Hearts>,
    #[autocomplete = "suggest_powers"] power: Option<Figure>,
    magic: Option<Figure>,
    dexterity: Option<Figure>,
    talent: Option<Figure>,
    loot: Option<Within<u32, 0, 200>>,
    #[choices(0, 50, 100, 200)] fire: Option<u32>,
    #[choices(0, 50, 100, 200)] lightning: Option<u32>,
    #[choices(0, 50, 100, 200)] frost: Option<u32>,
    note: Option<Text<500>>,
    #[autocomplete = "suggest_npcs"] copy: Option<Typed>,
    #[autocomplete = "suggest_ware_list"] drops: Option<Text<1000>>,
) -> Result {
    let stats = Stats([power, magic, dexterity, talent].map(Given::given), [fire, lightning, frost]);
    let edit =
        NpcEdit { stats, hearts: hearts.given(), loot_dice: loot.given(), note: note.given(), drops: drops.given() };
    ctx.data()
        .act(Answer::Private, |tx, lens| async move {
            Ok(screens::gm::npc_card(
                lens.language(),
                lens.see(actions::npc::set(&tx, name, copy.as_deref(), edit).await?).await?.open()?,
            ))
        })
        .await
}

#[poise::command(slash_command)]
async fn part(
    ctx: Context<'_>,
    #[autocomplete = "suggest_npcs"] npc: Typed,
    #[autocomplete = "suggest_parts"] part: Name,
    #[autocomplete = "suggest_powers"] power: Option<Figure>,
) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, lens| async move {
            Ok(screens::gm::npc_card(
                lens.language(),
                lens.see(actions::npc::set_part(&tx, &npc, part, power.given()).await?).await?.open()?,
            ))
        })
        .await
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>, #[autocomplete = "suggest_npcs"] npc: Option<Typed>) -> Result {
    let Some(name) = npc else { return ctx.data().open(NpcList).await };
    ctx.data()
        .show(Answer::Private, |lens| async move {
            Ok(screens::gm::npc_card(lens.language(), records::seen_npc_named(&lens, &name).await?.open()?))
        })
        .await
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>, #[autocomplete = "suggest_npcs"] npc: Typed) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, lens| async move {
            // Nothing is asked first, so it takes the exact name.
            let found = records::npc_exactly(&tx, &npc).await?.ok_or_else(|| refusal!("npc-unknown", name = &*npc))?;
            Ok(Reply::news(lens.language(), actions::npc::delete(&tx, found).await?))
        })
        .await
}
