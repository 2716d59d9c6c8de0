//! `/rpg-combat`, and the controls of the fight's card.

use super::{
    answer::{narrate, narrate_openly},
    options::{
        AttributeScore, Bonus, DiceText, Fd, List, MaxHp, Rating, Who, foe_names, gear_names, own_names, targets,
        weapons, whom,
    },
};
use crate::{
    games::rpg::{
        actions::{
            fight::{self, TypedAttack},
            foes,
            sheet::{Edits, items},
        },
        pages::{FoesPage, SheetPage},
        records::{Whom, seen},
        screens::{self, card_of, fight::FightControl, telling},
    },
    rules::rpg::{
        character::Figure,
        combat::{Manner, Order, Phase},
    },
    table::Result,
    text::Line,
    ui::{Answer, Call, Choice, Command, Context, Given, Link, Press, Text, Within},
};

pub fn all() -> Vec<Command> {
    vec![start(), show(), attack(), declare(), join(), leave(), options(), end(), foe(), foes(), dismiss()]
}

#[poise::command(slash_command)]
async fn start(ctx: Context<'_>, #[autocomplete = "foe_names"] foes: Option<List>) -> Result {
    let called: Vec<_> = items(foes.as_deref()).map(|name| Whom::Named(name.to_owned())).collect();
    narrate_openly(ctx.data(), |tx| async move { fight::start(&tx, &called).await }).await
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> Result {
    narrate_openly(ctx.data(), |tx| async move { fight::show(&tx).await }).await
}

#[poise::command(slash_command)]
async fn attack(
    ctx: Context<'_>,
    #[autocomplete = "targets"] target: Who,
    #[autocomplete = "weapons"] weapon: Option<Text<64>>,
    manner: Option<Choice<Manner>>,
    metres: Option<Within<i32, 0, 10000>>,
    fd: Option<Fd>,
    #[autocomplete = "own_names"] character: Option<Who>,
) -> Result {
    let (manner, metres, fd) = (manner.given(), metres.given(), fd.given());
    let typed = TypedAttack { target: Whom::Named(target.0), weapon: weapon.as_deref(), manner, metres, fd };
    let attack = |tx| async move { fight::attack(&tx, whom(character).as_ref(), typed).await };
    // An FD is the only option that may be a secret.
    if fd.is_some() { narrate(ctx, attack).await } else { narrate_openly(ctx.data(), attack).await }
}

#[poise::command(slash_command)]
async fn declare(
    ctx: Context<'_>,
    phase: Choice<Phase>,
    #[autocomplete = "own_names"] character: Option<Who>,
) -> Result {
    narrate_openly(ctx.data(), |tx| async move { fight::declare(&tx, whom(character).as_ref(), phase.0).await }).await
}

#[poise::command(slash_command)]
async fn join(ctx: Context<'_>, #[autocomplete = "own_names"] character: Option<Who>) -> Result {
    narrate_openly(ctx.data(), |tx| async move { fight::join(&tx, whom(character).as_slice()).await }).await
}

#[poise::command(slash_command)]
async fn leave(ctx: Context<'_>, #[autocomplete = "own_names"] character: Option<Who>) -> Result {
    narrate_openly(ctx.data(), |tx| async move { fight::leave(&tx, whom(character).as_ref()).await }).await
}

#[poise::command(slash_command)]
async fn options(
    ctx: Context<'_>,
    order: Option<Choice<Order>>,
    duel: Option<bool>,
    criticals: Option<bool>,
) -> Result {
    let set = |tx| async move { fight::set_options(&tx, order.given(), duel, criticals).await };
    narrate_openly(ctx.data(), set).await
}

#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> Result {
    narrate_openly(ctx.data(), |tx| async move { fight::end(&tx).await }).await
}

impl Press for FightControl {
    async fn press(self, call: &Call) -> Result {
        let Self(id, drawn, act) = self;
        if let fight::Act::Recall = act {
            return narrate_openly(call, |tx| async move { fight::show(&tx).await }).await;
        }
        call.act(Answer::Redraw, |tx, lens| async move {
            match fight::act(&tx, id, drawn, act).await? {
                Some(told) => Ok(telling::on_the_fights_card(&tx, told)),
                None => screens::fight::numbered(&lens, id, drawn.0).await,
            }
        })
        .await
    }
}

#[poise::command(slash_command)]
async fn foe(
    ctx: Context<'_>,
    name: Line<60>,
    hp: MaxHp,
    skill: Within<i32, 1, 40>,
    #[autocomplete = "gear_names"] gear: Option<List>,
    count: Option<Within<u32, 1, 20>>,
    vr: Option<Rating>,
    bdef: Option<Bonus>,
    bdeg: Option<Bonus>,
    body: Option<AttributeScore>,
    damage: Option<DiceText>,
    reserve: Option<bool>,
) -> Result {
    let figures = vec![
        (Figure::MaxHp, Some(hp.0)),
        (Figure::Root, Some(skill.0)),
        (Figure::Vr, vr.given()),
        (Figure::Bdef, bdef.given()),
        (Figure::Bdeg, bdeg.given()),
        (Figure::Body, body.given()),
    ];
    let edits = Edits { figures, gear: gear.given(), damage: damage.given(), ..Edits::default() };
    let (count, in_reserve) = (count.given().unwrap_or(1), reserve == Some(true));
    narrate(ctx, |tx| async move { foes::create(&tx, &name, edits, count, in_reserve).await }).await
}

#[poise::command(slash_command)]
async fn foes(ctx: Context<'_>, #[autocomplete = "foe_names"] name: Option<Who>) -> Result {
    let Some(name) = whom(name) else { return ctx.data().open(FoesPage).await };
    ctx.data()
        .show(Answer::Private, |lens| async move {
            lens.require_gm()?;
            match &seen::family(&lens, Some(&name)).await?[..] {
                [foe] => Link::from(SheetPage(foe.id)).draw(lens).await,
                family => Ok(card_of(lens.language(), screens::sheet::summaries(family)?)),
            }
        })
        .await
}

#[poise::command(slash_command)]
async fn dismiss(ctx: Context<'_>, #[autocomplete = "foe_names"] name: Who) -> Result {
    narrate(ctx, |tx| async move { foes::dismiss(&tx, &Whom::Named(name.0)).await }).await
}
