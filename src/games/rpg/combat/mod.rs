//! `/rpg-combat`: the commands around the tracker.

mod card;
mod control;
mod foes;
mod report;
mod scene;

use std::collections::BTreeMap;

use serenity::all::CreateAutocompleteResponse;

pub use control::Control;
pub use foes::FoesPage;
use foes::foe_names;
use scene::fighter_id;
pub use scene::{Scene, involves};

use super::{
    ARSENAL,
    cast::{self, Sheet, own_names},
    edit::items,
    story::{Story, Subject, UNTIL_TOLD},
};
use crate::{
    rules::rpg::{
        arsenal::Gear,
        combat::{Attack, FighterId, Manner, Move, Options, Order, Phase},
    },
    table::{Result, Undo, phrase, refusal},
    ui::{Answer, Choice, Command, Context, suggest},
};

pub fn commands() -> Vec<Command> {
    let own = vec![start(), show(), attack(), declare(), join(), leave(), options(), end()];
    own.into_iter().chain(foes::commands()).collect()
}

#[poise::command(slash_command)]
async fn start(
    ctx: Context<'_>,
    #[autocomplete = "foe_names"]
    #[max_length = 500]
    foes: Option<String>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            tx.require_gm()?;
            let mut sheets = cast::party(&tx).await?;
            sheets.extend(cast::foes(&tx).await?);
            for name in items(foes.as_deref()) {
                let called = foes::family(&tx, Some(name)).await?;
                let is_called = |sheet: &&mut Sheet| called.iter().any(|foe| foe.id() == sheet.id());
                sheets.iter_mut().filter(is_called).for_each(|sheet| sheet.set_reserve(false));
            }
            sheets.retain(|sheet| !sheet.is_in_reserve() && !sheet.is_out());
            if sheets.len() < 2 {
                return Err(refusal!("rpg-fight-empty"));
            }
            let mut story = Story::default();
            story.say(None, phrase!("rpg-fight-starts"));
            let cast: BTreeMap<FighterId, Sheet> =
                sheets.into_iter().map(|sheet| (fighter_id(&sheet), sheet)).collect();
            Scene::start(&tx, cast).await?.conclude(&tx, story).await
        })
        .await
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> Result {
    ctx.data()
        .show(Answer::Public, |view, language| async move { Ok(card::draw(language, &Scene::running(&view).await?)) })
        .await
}

async fn targets(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let names = async {
        let view = ctx.data().read().await.ok()?;
        let scene = Scene::running(&view).await.ok()?;
        let attacker = scene.acting(&view, cast::filled(ctx, "character")).ok();
        Some(scene.targets(attacker).into_iter().map(|id| scene.cast[&id].name.to_string()).collect::<Vec<String>>())
    };
    suggest(typed, names.await.unwrap_or_default())
}

async fn weapons(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let language = ctx.data().actor().language;
    let keys = async {
        let view = ctx.data().read().await.ok()?;
        let scene = Scene::running(&view).await.ok()?;
        Some(scene.cast[&scene.acting(&view, cast::filled(ctx, "character")).ok()?].weapons.clone())
    };
    let keys = keys.await.unwrap_or_default();
    let carried = keys.iter().filter_map(|key| ARSENAL.weapons.get(key)).chain([&ARSENAL.unarmed]);
    suggest(typed, carried.map(|weapon| weapon.name.get(language).to_owned()))
}

#[poise::command(slash_command)]
async fn attack(
    ctx: Context<'_>,
    #[autocomplete = "targets"]
    #[max_length = 64]
    target: String,
    #[autocomplete = "weapons"]
    #[max_length = 64]
    weapon: Option<String>,
    manner: Option<Choice<Manner>>,
    #[min = 0]
    #[max = 10000]
    metres: Option<i32>,
    #[min = -100]
    #[max = 100]
    fd: Option<i32>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    ctx.data()
        .act(if fd.is_some() { UNTIL_TOLD } else { Answer::Public }, |tx, _| async move {
            let scene = Scene::running(&tx).await?;
            let id = scene.acting(&tx, character.as_deref())?;
            let usual = scene.combat.usual_attack(id, scene.named(&target)?);
            let weapon = match weapon.as_deref().map(|typed| (typed, ARSENAL.find(typed))) {
                None => usual.weapon,
                Some((typed, _)) if ARSENAL.unarmed.name.is(typed) => None,
                Some((_, Some((Gear::Weapon(key), _)))) => Some(key),
                Some((typed, _)) => return Err(refusal!("rpg-unknown-gear", typed = typed)),
            };
            let manner = manner.map_or(usual.manner, |Choice(manner)| manner);
            let attack = Attack { target: usual.target, weapon, manner, fd: fd.unwrap_or(0), metres };
            scene.attack(&tx, id, attack).await
        })
        .await
}

#[poise::command(slash_command)]
async fn declare(
    ctx: Context<'_>,
    phase: Choice<Phase>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            let scene = Scene::running(&tx).await?;
            let id = scene.acting(&tx, character.as_deref())?;
            scene.play(&tx, id, Move::Declare(phase.0)).await
        })
        .await
}

#[poise::command(slash_command)]
async fn join(
    ctx: Context<'_>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            let mut scene = Scene::running(&tx).await?;
            let mut sheets = foes::family(&tx, character.as_deref()).await?;
            if sheets.iter().any(|sheet| !scene.cast.contains_key(&fighter_id(sheet))) {
                sheets.retain(|sheet| !scene.cast.contains_key(&fighter_id(sheet)));
            }
            let story = scene.admit(sheets, &mut tx.dice())?;
            scene.conclude(&tx, story).await
        })
        .await
}

#[poise::command(slash_command)]
async fn leave(
    ctx: Context<'_>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            let (mut scene, mut story) = (Scene::running(&tx).await?, Story::default());
            for sheet in foes::family(&tx, character.as_deref()).await? {
                let id = fighter_id(&sheet);
                if !tx.is_gm() {
                    scene.combat.judge_leaving(id).map_err(|why| scene.refuse(id, why))?;
                }
                if let Some(mut sheet) = scene.release(id) {
                    story.about(&Subject::from(&sheet), phrase!("rpg-leaves"));
                    sheet.save(&tx).await?;
                }
            }
            if story.lines.is_empty() {
                return Err(refusal!("rpg-not-in-fight"));
            }
            scene.conclude(&tx, story).await
        })
        .await
}

#[poise::command(slash_command)]
async fn options(
    ctx: Context<'_>,
    order: Option<Choice<Order>>,
    duel: Option<bool>,
    criticals: Option<bool>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            tx.require_gm()?;
            let old: Options = tx.single(None).await?.unwrap_or_default();
            let options = Options {
                order: order.map_or(old.order, |Choice(order)| order),
                duel: duel.unwrap_or(old.duel),
                critical_hits: criticals.unwrap_or(old.critical_hits),
            };
            tx.put(None, options).await?;
            let mut story = Story::default();
            story.say(
                None,
                phrase!("rpg-options", order = options.order, duel = options.duel, criticals = options.critical_hits),
            );
            let Some(mut scene) = Scene::load(&tx).await? else { return story.publish(&tx, Undo::Gm).await };
            scene.combat.tracker.options = options;
            scene.conclude(&tx, story).await
        })
        .await
}

#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> Result {
    ctx.data().act(Answer::Public, |tx, _| async move { Scene::running(&tx).await?.end(&tx).await }).await
}
