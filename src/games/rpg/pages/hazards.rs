//! Hurting, poisoning or frightening several characters at once.

use serde::{Deserialize, Serialize};

use super::parts::{Cast, dice_field, fd_field, told};
use crate::{
    games::rpg::{
        actions::{
            cast, fear,
            hazard::{self, Hazard},
        },
        records::{Draft, SeenCharacter, phrases, seen},
        screens::frame,
    },
    rules::rpg::{
        condition::Cause,
        fear::Fear,
        formula::Formula,
        hazard::{Ailment, Fire},
    },
    table::{Lens, RecordId, Result, Tx, phrase, refusal},
    ui::{Door, Field, Input, MenuOption, Next, Page, Pen, Reply, form, say},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Hazards;

#[derive(Serialize, Deserialize)]
pub enum Step {
    Victims,
    Wound,
    Fall,
    Explosion,
    Poison,
    Disease,
    Fire(Fire),
    Asphyxia,
    Fear(Fear),
}

form! {
    struct Wound() = Cause::Wound => {
        dice: Formula = dice_field(phrase!("rpg-panel.loss")),
    }
}

form! {
    struct Fall() = Cause::Fall => {
        metres: u32 = Field::figure(phrase!("rpg-panel.metres"), 1..=270),
        ground: Option<i32> = Field::figure(phrase!("rpg-panel.ground"), -10..=10).optional(),
        fd: Option<i32> = fd_field(),
    }
}

form! {
    struct Explosion() = Cause::Explosion => {
        metres: u32 = Field::figure(phrase!("rpg-panel.metres"), 0..=1000),
        power: Option<u32> = Field::figure(phrase!("rpg-panel.power"), 1..=100).optional().example("10"),
    }
}

form! {
    struct Dose(is_disease: bool) = if is_disease { Cause::Disease } else { Cause::Poison } => {
        dice: Formula = dice_field(phrase!("rpg-panel.loss")),
        fd: Option<i32> = fd_field(),
        secret: bool = Field::checkbox(phrase!("rpg-panel.unnoticed"), false).hint(phrase!("rpg-panel.unnoticed-hint")),
    }
}

/// Those whom the GM has picked, or else the party.
async fn victims(lens: &Lens) -> Result<Vec<SeenCharacter>> {
    lens.require_gm()?;
    let (picked, mut victims) = (lens.remembered::<Draft>().await?.victims, seen::known(lens).await?);
    victims.retain(|each| picked.contains(&each.id));
    if victims.is_empty() { seen::party_here(lens).await } else { Ok(victims) }
}

impl Page for Hazards {
    const NAME: &'static str = "rpg-hazards";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let victims = victims(&lens).await?;
        let option = |id: RecordId, label| MenuOption::new(label, id.0).selected(victims.iter().any(|it| it.id == id));
        let options = Cast::of(&lens).await?.options(pen, |_| true, option);
        let lines = pen.language.lines(victims.iter().map(|each| phrases::status(&each.name, each.health())));
        Ok(Reply::card(frame(&lines).title(say!(pen.language, "rpg-panel.hazards")))
            .rows(pen.several(Step::Victims, phrase!("request.who"), 0, options))
            .buttons(vec![
                pen.act(Step::Wound, Cause::Wound),
                pen.act(Step::Fall, Cause::Fall),
                pen.act(Step::Explosion, Cause::Explosion),
            ])
            .buttons(vec![
                pen.act(Step::Poison, Cause::Poison),
                pen.act(Step::Disease, Cause::Disease),
                pen.act(Step::Asphyxia, Cause::Asphyxia),
            ])
            .rows(pen.menu(phrase!("rpg-panel.fire"), pen.words(Step::Fire, None)))
            .rows(pen.menu(phrase!("rpg-panel.fear"), pen.words(Step::Fear, None)))
            .buttons(vec![pen.back(Door::Gm)]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let victims = cast::load_all(tx, victims(&tx.own_lens()).await?).await?;
        let hazard = match step {
            Step::Victims => {
                let draft =
                    Draft { victims: input.picks().into_iter().map(RecordId).collect(), ..tx.remembered().await? };
                return tx.put(Some(tx.me().id), draft).await.map(|_| Next::stay());
            }
            _ if victims.is_empty() => return Err(refusal!("request-nobody")),
            Step::Fear(level) => return told(tx, fear::frighten_all(tx, victims, level, [None; 3]).await?),
            Step::Wound => Hazard::Damage(input.ask(Wound::form())?.dice),
            Step::Fall => {
                let Fall { metres, ground, fd } = input.ask(Fall::form())?;
                Hazard::Fall { metres, ground, fd }
            }
            Step::Explosion => {
                let Explosion { metres, power } = input.ask(Explosion::form())?;
                Hazard::Explosion { metres, power }
            }
            Step::Poison | Step::Disease => {
                let is_disease = matches!(step, Step::Disease);
                let Dose { dice, fd, secret } = input.ask(Dose::form(is_disease))?;
                Hazard::Poison(Ailment { loss: dice, is_disease, fd, charisma: 0, is_secret: secret })
            }
            Step::Fire(fire) => Hazard::Fire(fire),
            Step::Asphyxia => Hazard::Asphyxia,
        };
        told(tx, hazard::strike(tx, victims, hazard).await?)
    }
}
