//! The GM's tools, rolls and damage aside: ranks, healing, the screen, game sessions and `/npc`.

use super::options::{
    Figure, Hearts, RankNumber, Typed, suggest_npcs, suggest_opponents, suggest_parts, suggest_powers,
    suggest_ware_list, to_rank,
};
use crate::{
    games::yaht6::{
        actions::{self, health::Healing, npc::NpcEdit, typed::Stats},
        records::{self, Story},
        screens::{
            self,
            gm::{CrystalButton, NpcPage},
        },
    },
    rules::yaht6::{face::Face, health::Hp},
    table::{Player, Result, UserId, refusal},
    text::Name,
    ui::{Answer, Call, Command, Context, Given, Press, Reply, Text, Within, group, say},
};

type Pips = Within<u8, 1, 6>;

#[poise::command(slash_command)]
pub async fn virtue(ctx: Context<'_>, rank: RankNumber, player: Option<Player>) -> Result {
    let (call, rank) = (ctx.data(), to_rank(rank)?);
    call.act(Answer::Public, |tx, language| async move {
        Ok(screens::gm::ranked(language, actions::ranks::set_virtue(&tx, player.as_ref(), rank).await?))
    })
    .await
}

#[poise::command(slash_command)]
pub async fn vice(ctx: Context<'_>, rank: RankNumber, player: Option<Player>) -> Result {
    let (call, rank) = (ctx.data(), to_rank(rank)?);
    call.act(Answer::Public, |tx, language| async move {
        Ok(screens::gm::ranked(language, actions::ranks::set_vice(&tx, player.as_ref(), rank).await?))
    })
    .await
}

#[poise::command(slash_command)]
pub async fn curse(ctx: Context<'_>, player: Option<Player>, cursed: Option<Pips>, mandatory: Option<Pips>) -> Result {
    let (call, [cursed, mandatory]) = (ctx.data(), [cursed, mandatory].map(|pips| pips.given().and_then(Face::new)));
    call.act(Answer::Public, |tx, language| async move {
        Ok(screens::gm::ranked(language, actions::ranks::curse(&tx, player.as_ref(), cursed, mandatory).await?))
    })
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
    let (call, own) = (ctx.data(), ctx.data().actor().language);
    call.act(if npc.is_some() { Answer::Private } else { Answer::unless_secret(secret) }, |tx, language| async move {
        tx.set_secret(secret);
        Ok(match actions::health::heal(&tx, player, npc.as_deref(), hp.0).await? {
            Healing::Done(news) => Reply::news(language, news).with_menu(language),
            Healing::Dead(sheet) => screens::blow::past_healing(&sheet, own),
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
        Some(true) => {
            call.show(
                Answer::Private,
                |view, language| async move { screens::gm::crystal_panel(&view, language).await },
            )
            .await
        }
        _ => {
            call.act(Answer::Public, |tx, language| async move {
                Ok(screens::gm::crystal(language, actions::health::give_crystal(&tx, &too_far).await?))
            })
            .await
        }
    }
}

impl Press for CrystalButton {
    async fn press(self, call: &Call) -> Result {
        let (Self::Except(drawn_for) | Self::Everyone(drawn_for)) = self;
        let too_far = call.values().iter().filter_map(|user| user.parse().ok()).map(UserId).collect::<Vec<_>>();
        call.act(call.in_private(), |tx, language| async move {
            let Some(lines) = actions::health::give_crystal_once(&tx, drawn_for, &too_far).await? else {
                return Ok(Reply::text(say!(language, "crystal-stale")).with_menu(language));
            };
            let given = screens::gm::crystal(tx.language(), lines);
            Ok(Reply::text(say!(language, "crystal-given")).with_menu(language).then_public(given))
        })
        .await
    }
}

#[poise::command(slash_command)]
pub async fn lives(ctx: Context<'_>, player: Player, lives: Within<u8, 0, 99>) -> Result {
    ctx.data().announce(|tx| async move { actions::health::set_lives(&tx, &player, lives.0).await }).await
}

#[poise::command(slash_command)]
pub async fn screen(ctx: Context<'_>) -> Result {
    ctx.data().show(Answer::Private, |view, language| screens::gm_panel::front(view, language, 0)).await
}

#[poise::command(slash_command)]
pub async fn start(ctx: Context<'_>) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            screens::gm::started(&tx, language, actions::session::start(&tx).await?).await
        })
        .await
}

#[poise::command(slash_command)]
pub async fn end(ctx: Context<'_>, story: Option<Story>) -> Result {
    ctx.data().act(Answer::Public, |tx, _| async move { super::gm_panel::end_evening(&tx, story).await }).await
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
        .act(Answer::Private, |tx, language| async move {
            Ok(screens::gm::npc_card(language, &*actions::npc::set(&tx, name, copy.as_deref(), edit).await?))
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
        .act(Answer::Private, |tx, language| async move {
            Ok(screens::gm::npc_card(language, &*actions::npc::set_part(&tx, &npc, part, power.given()).await?))
        })
        .await
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>, #[autocomplete = "suggest_npcs"] npc: Option<Typed>) -> Result {
    ctx.data()
        .show(Answer::Private, |view, language| async move {
            let Some(name) = npc else { return screens::gm::npc_list(view, language, 0).await };
            Ok(screens::gm::npc_card(language, &*records::npc_named(&view, &name).await?))
        })
        .await
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>, #[autocomplete = "suggest_npcs"] npc: Typed) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            // Nothing is asked first, so it takes the exact name.
            let found = records::npc_exactly(&tx, &npc).await?.ok_or_else(|| refusal!("npc-unknown", name = &*npc))?;
            Ok(Reply::news(language, actions::npc::delete(&tx, found).await?))
        })
        .await
}

impl Press for NpcPage {
    async fn press(self, call: &Call) -> Result {
        call.panel(|view, language| screens::gm::npc_list(view, language, self.0)).await
    }
}
