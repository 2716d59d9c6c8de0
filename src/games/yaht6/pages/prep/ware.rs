//! One item of the catalogue.

use serde::{Deserialize, Serialize};

use super::drawer::{Drawer, card};
use crate::{
    campaign::{PictureStep, Subject},
    games::yaht6::{
        actions::{
            prep::{self, WareEdit},
            purpose::explained,
        },
        pages::items::{ask_purpose, bases_field, effect_field, has_power, mask_field, needed_if},
        records::{Figures, Ware},
        screens::{items::priced, scales},
    },
    rules::yaht6::{
        attribute::{Attribute, Base, Bases, MAX_BASE},
        character::{EffectText, GearKind, MAX_REMEDY, MAX_RUPEES, Mask, Note, Purpose},
        health::{Hp, MAX_BAR_HEARTS},
    },
    table::{Arg, Id, Lens, Result, Tx, phrase, refusal},
    text::{Language, Name},
    ui::{Field, Input, Next, Page, Pen, Reply, form, say},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct PreparedWare(pub Id<Ware>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Power(Base),
    Known(bool),
    Effect,
    Edit,
    Picture(PictureStep),
    Delete,
}

form! {
    /// It shows only the figures of that kind. `now` has those of `old`.
    struct Defining(kind: GearKind, old: Option<&Ware>, now: &Figures, language: Language) = old.map_or(Arg::from(kind), |old| Arg::from(&old.name)) => {
        name: Name = Field::line(phrase!("panel.name")).value_if(old.map(|old| &old.name)),
        price: Option<u32> = Field::figure(phrase!("prep.price"), 0..=MAX_RUPEES).value_if(old.and_then(|old| old.price)).optional(),
        note: Option<Note> = Field::line(phrase!("prep.note")).paragraph().value_if(old.and_then(|old| old.note.as_ref())).optional(),
        power: Option<Bases> = needed_if(has_power(kind), bases_field(Attribute::Power).value(spelt(&now.bases, language))),
        hearts: Option<u32> = hearts_field(now).only_if(kind == GearKind::Shield),
        hp: Option<Hp> = hp_field(now).optional().only_if(matches!(kind, GearKind::Potion | GearKind::Fairy)),
        race: Option<Mask> = mask_field().optional().only_if(kind == GearKind::Mask),
        // A form has five fields at most.
        effect: Option<EffectText> = effect_field(&Purpose::default()).only_if(old.is_none() && kind != GearKind::Shield),
    }
}

fn spelt(bases: &Bases, language: Language) -> String {
    bases
        .iter()
        .map(|(attribute, base)| format!("{} {base}", language.plain(*attribute)))
        .collect::<Vec<_>>()
        .join(", ")
}

fn hearts_field(now: &Figures) -> Field<Option<u32>> {
    Field::figure(phrase!("foes-field.hearts"), 1..=MAX_BAR_HEARTS).value_if(now.hearts).optional()
}

fn hp_field(now: &Figures) -> Field<Hp> {
    Field::figure(phrase!("item-ask-field.hp"), 1..=MAX_REMEDY).value_if(now.hp)
}

fn ask(tx: &Tx, input: &Input, kind: GearKind, old: Option<&Ware>) -> Result<(Name, WareEdit)> {
    let now = old.map(|old| Figures::of(&old.kind)).unwrap_or_default();
    let Defining { name, price, note, power, hearts, hp, race, effect } =
        input.ask(Defining::form(kind, old, &now, tx.actor().language))?;
    let figures = Figures { bases: power.unwrap_or_default(), hearts, hp, mask: race };
    Ok((
        name,
        WareEdit {
            kind: Some(kind),
            figures,
            price,
            effect: Purpose { text: effect, ..Purpose::default() },
            note,
            known: None,
        },
    ))
}

pub async fn create(tx: &Tx, input: &Input, kind: GearKind) -> Result<PreparedWare> {
    let (name, edit) = ask(tx, input, kind, None)?;
    if tx.find::<Ware>(None, &name).await?.is_some() {
        return Err(refusal!("name-taken", name = &name));
    }
    Ok(PreparedWare(prep::define(tx, name, edit, None).await?.id()))
}

impl Page for PreparedWare {
    const NAME: &'static str = "y-ware";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let (language, ware) = (pen.language, lens.get(self.0).await?.into_value().entry);
        let ware = ware.ok_or_else(|| refusal!("gm-only"))?;
        let mut lines = vec![language.say(explained(priced(&ware.item(1), ware.price), &ware.name, &ware.effect))];
        lines.extend(ware.note.iter().map(|note| language.say(note)));
        lines.push(say!(language, "ware-known", known = ware.known));
        let powers =
            scales::gear(language).into_iter().filter(|_| has_power(ware.kind.kind())).map(|(power, examples)| {
                pen.option(Step::Power(power), phrase!("item-base", attribute = Attribute::Power, base = power))
                    .description(examples)
            });
        let picture = Subject::item(&ware.name).thumbnail(&lens).await?;
        Ok(card(language.say(&ware.name), lines.join("\n"))
            .buttons(PictureStep::buttons(pen, Step::Picture, picture.is_some()))
            .thumbnail(picture)
            .rows(pen.short_menu(phrase!("prep.power"), powers))
            .buttons(vec![
                pen.act(Step::Effect, phrase!("purpose.effect")).icon("✨"),
                pen.switch(Step::Known, ware.known, phrase!("prep.known")),
            ])
            .buttons(Drawer::Wares.last_row(pen, Some(Step::Edit), Step::Delete)))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let mut ware = tx.get(self.0).await?;
        let (mut name, mut edit) = (ware.name.clone(), WareEdit::default());
        match step {
            Step::Delete => return Drawer::Wares.delete(tx, self.0).await,
            Step::Effect => edit.effect = ask_purpose(input, &name, &std::mem::take(&mut ware.effect))?,
            Step::Picture(step) => return step.take(self, Subject::item(&name), tx, input).await,
            Step::Known(known) => edit.known = Some(known),
            Step::Power(power) => edit.figures.bases = [(Attribute::Power, power.clamp(0, MAX_BASE))].into(),
            Step::Edit => {
                (name, edit) = ask(tx, input, ware.kind.kind(), Some(&ware))?;
                // The form comes filled in, so a blank field was emptied.
                (ware.price, ware.note) = (None, None);
            }
        }
        prep::revise(tx, &mut ware, name, edit).await.map(|()| Next::stay())
    }
}
