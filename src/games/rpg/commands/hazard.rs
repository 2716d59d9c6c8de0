//! `/rpg-hazard`, and the buttons that follow a danger or a wound to its end.

use super::{
    answer::narrate,
    options::{AttributeScore, DiceText, Fd, Who, own_names, whom},
};
use crate::{
    games::rpg::{
        actions::{
            cast,
            hazard::{self, Hazard},
            needs, ordeal,
            sheet::formula,
        },
        pages::{ask_phobia, operate},
        screens::{ordeal::Danger, telling},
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
    narrate(ctx, |tx| async move { ordeal::follow(&tx, whom(character).as_ref()).await }).await
}

impl Press for Danger {
    async fn press(self, call: &Call) -> Result {
        call.act(Answer::Redraw, |tx, _| async move {
            let told = match self {
                Self::Meet(id, victim, need) => {
                    needs::meet(&tx, (id, call.posted()), victim, need, || ask_phobia(call.input())).await?
                }
                Self::Operate(healer, patient) => {
                    tx.require_gm()?;
                    tx.require_single(call.input().tap()).await?;
                    operate(&tx, call.input(), healer, patient).await?
                }
            };
            Ok(telling::in_place(&tx, told, call.is_private(Answer::Redraw)))
        })
        .await
    }
}
