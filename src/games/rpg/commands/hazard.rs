//! `/rpg-hazard`, and the buttons that follow a danger or a wound to its end.

use super::{
    answer::narrate,
    options::{AttributeScore, DiceText, Fd, Who, own_names, whom},
};
use crate::{
    games::rpg::{
        actions::{
            Account, cast,
            hazard::{self, Hazard},
            sheet::formula,
        },
        pages::operate,
        records::Whom,
        screens::telling::{self, Danger},
    },
    rules::rpg::hazard::{Ailment, Fire},
    table::Result,
    ui::{Answer, Call, Choice, Command, Context, Given, Press, Within},
};

pub fn all() -> Vec<Command> {
    vec![fall(), fire(), asphyxia(), explosion(), poison(), damage(), follow()]
}

async fn strike(ctx: Context<'_>, character: Option<Who>, hazard: Hazard) -> Result {
    narrate(ctx, |tx| async move { hazard::strike(&tx, cast::several(&tx, character.as_deref()).await?, hazard).await })
        .await
}

#[poise::command(slash_command)]
async fn fall(
    ctx: Context<'_>,
    metres: Within<u32, 1, 270>,
    ground: Option<Within<i32, -10, 10>>,
    fd: Option<Fd>,
    #[autocomplete = "own_names"] character: Option<Who>,
) -> Result {
    strike(ctx, character, Hazard::Fall { metres: metres.0, ground: ground.given(), fd: fd.given() }).await
}

#[poise::command(slash_command)]
async fn fire(ctx: Context<'_>, source: Choice<Fire>, #[autocomplete = "own_names"] character: Option<Who>) -> Result {
    strike(ctx, character, Hazard::Fire(source.0)).await
}

#[poise::command(slash_command)]
async fn asphyxia(ctx: Context<'_>, #[autocomplete = "own_names"] character: Option<Who>) -> Result {
    strike(ctx, character, Hazard::Asphyxia).await
}

#[poise::command(slash_command)]
async fn explosion(
    ctx: Context<'_>,
    metres: Within<u32, 0, 1000>,
    power: Option<Within<u32, 1, 100>>,
    #[autocomplete = "own_names"] character: Option<Who>,
) -> Result {
    strike(ctx, character, Hazard::Explosion { metres: metres.0, power: power.given() }).await
}

#[poise::command(slash_command)]
async fn poison(
    ctx: Context<'_>,
    loss: DiceText,
    disease: Option<bool>,
    fd: Option<Fd>,
    charisma: Option<AttributeScore>,
    #[autocomplete = "own_names"] character: Option<Who>,
    secret: Option<bool>,
) -> Result {
    let ailment = Ailment {
        loss: formula(&loss)?,
        is_disease: disease == Some(true),
        fd: fd.given(),
        charisma: charisma.given().unwrap_or(0),
        is_secret: secret == Some(true),
    };
    strike(ctx, character, Hazard::Poison(ailment)).await
}

#[poise::command(slash_command)]
async fn damage(ctx: Context<'_>, loss: DiceText, #[autocomplete = "own_names"] character: Option<Who>) -> Result {
    strike(ctx, character, Hazard::Damage(formula(&loss)?)).await
}

#[poise::command(slash_command)]
async fn follow(ctx: Context<'_>, #[autocomplete = "own_names"] character: Option<Who>) -> Result {
    let view = ctx.data().read().await?;
    let card = telling::plight(&view, hazard::follow(&view, whom(character).as_ref()).await?);
    drop(view);
    ctx.data().send(card).await
}

impl Press for Danger {
    async fn press(self, call: &Call) -> Result {
        let in_private = call.is_private(Answer::Redraw);
        call.act(if let Self::Follow(_) = self { Answer::Private } else { Answer::Redraw }, |tx, _| async move {
            let plight = match self {
                Self::Round(id, revision) => hazard::next_round(&tx, id, revision, in_private).await?,
                Self::Rescue(id) => hazard::rescue(&tx, id, in_private).await?,
                Self::Lift(id, state) => hazard::lift(&tx, id, state, in_private).await?,
                Self::Operate(healer, patient) => {
                    tx.require_gm()?;
                    tx.require_single(call.input().tap()).await?;
                    let told = operate(&tx, call.input(), healer, patient).await?;
                    let is_told_here = matches!(told.account, Account::Open(_));
                    let message = telling::message(&tx, told);
                    return Ok(if is_told_here { message.to(Answer::Redraw) } else { message });
                }
                Self::Follow(id) => return Ok(telling::plight(&tx, hazard::follow(&tx, Some(&Whom::Id(id))).await?)),
            };
            let answer = if plight.is_secret { call.in_private() } else { Answer::Redraw };
            Ok(telling::plight(&tx, plight).to(answer))
        })
        .await
    }
}
