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
        character::Figure,
        condition::Cause,
        fear::Fear,
        formula::Formula,
        hazard::{Ailment, Fire},
    },
    table::{Lens, RecordId, Result, Tx, phrase, refusal},
    text::{Language, Word},
    ui::{Door, Field, Input, MenuOption, Next, Page, Pen, Reply, form, plain, say},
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
    /// With its terms.
    Fright,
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
    struct Dose(is_disease: bool, is_gm: bool) = if is_disease { Cause::Disease } else { Cause::Poison } => {
        dice: Formula = dice_field(phrase!("rpg-panel.loss")),
        fd: Option<i32> = fd_field(),
        charisma: i32 = Field::figure(phrase!("rpg-panel.charisma-loss"), 0..=30).or(0),
        secret: bool = Field::checkbox(phrase!("rpg-panel.unnoticed"), false).hint(phrase!("rpg-panel.unnoticed-hint")).only_if(is_gm),
    }
}

form! {
    struct Fright(is_gm: bool) = phrase!("rpg-heading.fear") => {
        level: Fear = Field::word(phrase!("rpg-panel.level")),
        loss: Option<i32> = Field::figure(phrase!("rpg-panel.sanity-loss"), 0..=999)
            .optional()
            .hint(phrase!("rpg-panel.sanity-loss-hint"))
            .only_if(is_gm),
        courage: Option<i32> = Field::figure(Figure::Courage, 1..=19).optional().hint(phrase!("rpg-panel.other-score")),
        mind: Option<i32> = Field::figure(Figure::Mind, 0..=30).optional().hint(phrase!("rpg-panel.other-score")),
    }
}

/// Each victim's chance of standing firm.
fn chances(language: Language, victims: &[SeenCharacter], fear: Fear) -> Vec<String> {
    let chance = |each: &SeenCharacter| {
        let target = fear.target(each.figures.as_ref()?.courage?);
        Some(format!("{} {}", &*each.name, language.percent(f64::from(target) / 100.0)))
    };
    victims.iter().filter_map(chance).collect()
}

/// Those whom the GM has picked, or else the party. A player has only their own character.
async fn victims(lens: &Lens) -> Result<Vec<SeenCharacter>> {
    if !lens.is_gm() {
        return Ok(vec![seen::acting(lens, None).await?]);
    }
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
        let options = Cast::of(&lens).await?.options(pen, |_| lens.is_gm(), option);
        let lines = pen.language.lines(victims.iter().map(|each| {
            let sanity = each.figures.iter().flat_map(|sheet| phrases::figures(sheet, &[Figure::Sanity]));
            phrases::status(&each.name, each.health().into_iter().chain(sanity).collect())
        }));
        let fear =
            |level: &Fear| match (pen.option(Step::Fear(*level), *level), chances(pen.language, &victims, *level)) {
                (option, chances) if chances.is_empty() => option,
                (option, chances) => {
                    option.description(plain!(pen.language, "rpg-panel.firm", chances = chances.join(" · ")))
                }
            };
        let back = pen.back(if lens.is_gm() { Door::Gm } else { Door::Sheet });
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
            .rows(pen.menu(phrase!("rpg-panel.fear"), Fear::ALL.iter().map(fear)))
            .buttons(vec![pen.act(Step::Fright, phrase!("rpg-panel.fright")), back]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let victims = cast::load_all(tx, victims(&tx.own_lens()).await?).await?;
        let draft = tx.remembered::<Draft>().await?;
        let are_gone = !draft.victims.is_empty() && victims.iter().all(|it| !draft.victims.contains(&it.id()));
        // The page may still show them, and the party must not suffer in their stead.
        if are_gone && tx.is_gm() && !matches!(step, Step::Victims) {
            return tx.put(Some(tx.me().id), Draft { victims: Vec::new(), ..draft }).await.map(|_| Next::outdated());
        }
        let hazard = match step {
            Step::Victims => {
                let draft = Draft { victims: input.picks().into_iter().map(RecordId).collect(), ..draft };
                return tx.put(Some(tx.me().id), draft).await.map(|_| Next::stay());
            }
            Step::Fright => {
                let Fright { level, loss, courage, mind } = input.ask(Fright::form(tx.is_gm()))?;
                let telling = match victims.is_empty() {
                    true => fear::frighten(tx, None, level, courage, mind, loss).await?,
                    false => fear::frighten_all(tx, victims, level, [courage, mind, loss]).await?,
                };
                return told(tx, telling);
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
                let Dose { dice, fd, charisma, secret } = input.ask(Dose::form(is_disease, tx.is_gm()))?;
                Hazard::Poison(Ailment { loss: dice, is_disease, fd, charisma, is_secret: secret })
            }
            Step::Fire(fire) => Hazard::Fire(fire),
            Step::Asphyxia => Hazard::Asphyxia,
        };
        told(tx, hazard::strike(tx, victims, hazard).await?)
    }
}
