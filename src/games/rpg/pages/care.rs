//! Treating someone, and resting.

use serde::{Deserialize, Serialize};

use super::{
    conditions::Conditions,
    hazards::Hazards,
    parts::{Cast, fd_field, score_field, told},
    sheet::SheetPage,
};
use crate::{
    games::rpg::{
        actions::{
            Telling,
            care::{self, Treatment},
            ordeal,
            surgery::{self, Ruling},
        },
        records::{Whom, phrases, seen},
        screens::{addresses::OrdealPeek, card_of},
    },
    rules::rpg::{care::Care, time::DAY_HOURS},
    table::{Lens, RecordId, Result, Tx, phrase, refusal},
    ui::{Field, Input, Next, NoStep, Page, Pen, Reply, form},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct CarePage(pub RecordId);

#[derive(Serialize, Deserialize)]
pub enum Step {
    /// That patient.
    Treat(Care, RecordId),
    /// First aid, with its terms.
    Bandage,
    FollowDanger,
    Rest,
}

form! {
    struct Rest() = phrase!("rpg-panel.rest") => {
        days: u16 = Field::figure(phrase!("rpg-panel.days"), 0..=60).or(0).value(1).hint(phrase!("rpg-panel.days-hint")),
        hours: Option<u16> = Field::figure(phrase!("rpg-panel.hours"), 0..=23).optional(),
    }
}

form! {
    struct FirstAid(ailing: Vec<(RecordId, String)>) = Care::FirstAid => {
        patient: RecordId = Field::choice(phrase!("rpg-panel.patient"), ailing),
        fd: Option<i32> = fd_field(),
        skill: Option<i32> = score_field(phrase!("rpg-panel.other-score")),
    }
}

form! {
    struct Operation() = Care::Surgery => {
        fd: Option<i32> = fd_field().value(Care::Surgery.usual_fd()),
        hours: Option<u16> = Field::figure(phrase!("rpg-panel.convalescence"), 0..=9999)
            .optional()
            .value(DAY_HOURS)
            .hint(phrase!("rpg-panel.convalescence-hint")),
        skill: Option<i32> = score_field(phrase!("rpg-panel.other-score")),
    }
}

/// A GM is asked for its terms.
pub async fn operate(tx: &Tx, input: &Input, healer: RecordId, patient: RecordId) -> Result<Telling> {
    let Operation { fd, hours, skill } =
        if tx.is_gm() { input.ask(Operation::form())? } else { Operation { fd: None, hours: None, skill: None } };
    let treatment = Treatment::of(tx, Some(&Whom::Id(healer)), &Whom::Id(patient), skill).await?;
    surgery::operate(tx, treatment, Ruling { fd, hours }).await
}

/// For a GM who names nobody, the whole party rests.
pub async fn rest(tx: &Tx, input: &Input, whom: Option<&Whom>) -> Result<Next> {
    let Rest { days, hours } = input.ask(Rest::form())?;
    told(tx, care::rest(tx, whom, Some(days), hours).await?)
}

impl Page for CarePage {
    const NAME: &'static str = "rpg-care";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (seen, cast) = (seen::own(&lens, self.0).await?, Cast::of(&lens).await?);
        let sheet = seen.open()?;
        let patients = |care| cast.patients(pen, care, |patient| Step::Treat(care, patient));
        let ailing = (!cast.ailing().is_empty()).then(|| pen.act(Step::Bandage, phrase!("rpg-panel.bandage")));
        let is_in_danger = sheet.is_counting(true) || sheet.needs_rescue(false);
        let follow = is_in_danger.then(|| pen.act(Step::FollowDanger, phrase!("rpg-panel.danger")));
        // A GM's are on their own panel.
        let hazards = (!lens.is_gm()).then(|| pen.go(Hazards, phrase!("rpg-panel.hazards")));
        let conditions = pen.go(Conditions(self.0, false), phrase!("rpg-heading.conditions"));
        Ok(card_of(pen.language, [phrases::status(&seen.name, seen.health())])
            .rows(patients(Care::FirstAid))
            .rows(patients(Care::Surgery))
            .buttons(ailing.into_iter().chain([pen.act(Step::Rest, phrase!("rpg-panel.rest"))]).collect())
            .buttons([conditions].into_iter().chain(follow).collect())
            .buttons(hazards.into_iter().chain([pen.back(SheetPage(self.0))]).collect()))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let whom = Some(&Whom::Id(self.0));
        let FirstAid { patient, fd, skill } = match step {
            Step::Treat(Care::FirstAid, patient) => FirstAid { patient, fd: None, skill: None },
            Step::Bandage => match Cast::of(&tx.own_lens()).await?.ailing() {
                ailing if ailing.is_empty() => return Ok(Next::outdated()),
                ailing => input.ask(FirstAid::form(ailing))?,
            },
            Step::Treat(Care::Surgery, patient) => return told(tx, operate(tx, input, self.0, patient).await?),
            Step::FollowDanger => return told(tx, ordeal::follow(tx, whom).await?),
            Step::Rest => return rest(tx, input, whom).await,
        };
        told(tx, care::first_aid(tx, Treatment::of(tx, whom, &Whom::Id(patient), skill).await?, fd).await?)
    }
}

impl Page for OrdealPeek {
    const NAME: &'static str = "rpg-ordeal-peek";
    type Step = NoStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (own, tables) = (lens.get(self.0).await?.into_value(), lens.for_table().get(self.0).await?);
        if own.lines == tables.lines { Err(refusal!("gm-only")) } else { Ok(card_of(pen.language, own.lines)) }
    }
}
