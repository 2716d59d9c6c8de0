//! Making an item by touch: its form, the question of its kind, and the menu of the catalogue.

use serde::{Deserialize, Serialize};

use super::sheet;
use crate::{
    games::yaht6::{
        actions::{
            gear::{self, Added, named_kinds, possible_kinds},
            inventory::describe,
            typed,
        },
        records::{Figures, ItemQuestion, NewItem, RACES, Ware, WarePage},
    },
    rules::yaht6::{
        attribute::{Attribute, Bases, MAX_BASE},
        character::{EffectText, GearKind, Inventory, MAX_REMEDY, Mask, Purpose, Timing},
        health::{Hp, MAX_BAR_HEARTS},
    },
    table::{Arg, Id, Lens, Phrase, Player, Result, Secrecy, Tx, phrase, refusal},
    text::Name,
    ui::{ButtonStyle, Door, Field, Input, MenuOption, Next, Page, Pen, Reply, Row, button_rows, form},
};

/// `30`, which is a Power, or `pow=30 dex=16`.
pub fn bases_field(label: impl Into<Arg>) -> Field<Bases> {
    Field::text(label, 100).example(phrase!("scale-gear-short")).parsed(|text| {
        if text.contains(char::is_alphabetic) {
            return typed::bases(&text, &[]);
        }
        let power =
            typed::figure(&text).ok_or_else(|| refusal!("form-figure", typed = &text, least = 0, most = MAX_BASE))?;
        Ok([(Attribute::Power, power)].into())
    })
}

pub fn mask_field() -> Field<Mask> {
    let races = RACES.all().iter().map(|race| (race.name.clone(), &race.name));
    Field::choice(phrase!("item-ask-field.race"), races)
        .hint(phrase!("purpose.race-hint"))
        .parsed(|name| RACES.named(&name).map(Mask::from).ok_or_else(|| refusal!("pick-unknown")))
}

pub fn effect_field(now: &Purpose) -> Field<Option<EffectText>> {
    Field::line(phrase!("purpose.effect"))
        .hint(phrase!("purpose.hint"))
        .paragraph()
        .value_if(now.text.as_ref())
        .optional()
}

pub fn lasts_field(now: &Purpose) -> Field<Option<Timing>> {
    let field = Field::line(phrase!("effects.lasts")).hint(phrase!("purpose.lasts-hint"));
    field.example(phrase!("effects.lasts-example")).value_if(now.lasts.as_ref()).optional()
}

pub fn tick_field(now: &Purpose) -> Field<Option<Timing>> {
    let field = Field::line(phrase!("effects.tick")).hint(phrase!("effects.tick-hint"));
    field.example(phrase!("effects.tick-example")).value_if(now.tick.as_ref()).optional()
}

form! {
    struct Effects(name: &Name, now: &Purpose) = name => {
        effect: Option<EffectText> = effect_field(now),
        lasts: Option<Timing> = lasts_field(now),
        tick: Option<Timing> = tick_field(now),
    }
}

/// The form comes filled in, so a blank field was emptied.
pub fn ask_purpose(input: &Input, name: &Name, now: &Purpose) -> Result<Purpose> {
    input.ask(Effects::form(name, now)).map(|Effects { effect, lasts, tick }| Purpose { text: effect, lasts, tick })
}

pub fn quantity_field() -> Field<Option<u32>> {
    Field::figure(phrase!("sheet-field.quantity"), 1..=Inventory::MAX_QUANTITY).example("1").optional()
}

/// Otherwise a form leaves the field out.
pub fn needed_if<T: 'static>(is_needed: bool, field: Field<T>) -> Field<Option<T>> {
    if is_needed { field.parsed(|answer| Ok(Some(answer))) } else { field.optional().only_if(false) }
}

pub fn has_power(kind: GearKind) -> bool {
    matches!(kind, GearKind::Weapon | GearKind::Armour | GearKind::Shield)
}

form! {
    struct Typed(title: Phrase) = title => {
        name: Name = Field::line(phrase!("sheet-field.name")),
        quantity: Option<u32> = quantity_field(),
        power: Bases = bases_field(phrase!("sheet-field.power")).or(Bases::new()),
        hp: Option<Hp> = Field::figure(phrase!("sheet-field.hp"), 1..=MAX_REMEDY).optional(),
        hearts: Option<u32> = Field::figure(phrase!("sheet-field.hearts"), 1..=MAX_BAR_HEARTS).optional(),
    }
}

/// Asks for an item, and puts it on that player's sheet.
pub async fn add(tx: &Tx, input: &Input, title: Phrase, player: Player, is_secret: bool) -> Result<Next> {
    let Typed { name, quantity, power, hp, hearts } = input.ask(Typed::form(title))?;
    let figures = Figures { bases: power, hearts, hp, mask: None };
    let item = NewItem { name, figures, quantity: quantity.unwrap_or(1), equip: false, effect: Purpose::default() };
    Ok(match gear::add(tx, Some(player), item, None).await? {
        Added::Done(news) => Next::stay_at_end().tell(news),
        Added::InDoubt(question) => Next::to(WhichKind(question, is_secret.then_some(true))),
    })
}

/// With what its author said of its secrecy, if anything.
#[derive(Clone, Serialize, Deserialize)]
pub struct WhichKind(pub Id<ItemQuestion>, pub Option<bool>);

form! {
    /// The one figure without which an item of that kind would do nothing.
    struct Missing(kind: GearKind) = kind => {
        power: Option<Bases> = needed_if(has_power(kind), bases_field(phrase!("item-ask-field.power"))),
        hp: Option<Hp> = needed_if(kind == GearKind::Potion, Field::figure(phrase!("item-ask-field.hp"), 1..=MAX_REMEDY)),
        race: Option<Mask> = mask_field().optional().only_if(kind == GearKind::Mask),
    }
}

impl Page for WhichKind {
    const NAME: &'static str = "y-kind";
    type Step = GearKind;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let Some(question) = lens.try_get(self.0).await? else {
            return Ok(Reply::news(pen.language, phrase!("table-done")).buttons(vec![pen.door(Door::Menu)]));
        };
        let named = named_kinds(&question.item.name);
        let style = |kind| if named.contains(&kind) { ButtonStyle::Primary } else { ButtonStyle::Secondary };
        let kinds =
            possible_kinds(&question.item.figures).into_iter().map(|kind| pen.act(kind, kind).style(style(kind)));
        Ok(Reply::news(pen.language, phrase!("item-ask", item = &question.item.name))
            .buttons(kinds.collect())
            .buttons(vec![pen.back(sheet::Items(question.sheet, false))]))
    }

    async fn act(self, kind: GearKind, tx: &Tx, input: &Input) -> Result<Next> {
        let Some(question) = tx.try_get(self.0).await? else { return Ok(Next::stay()) };
        let (sheet, mut missing) = (question.sheet, Figures::default());
        // Only kinds that suit its figures are offered, and any figure that suits is enough.
        if question.item.figures.is_empty() && !matches!(kind, GearKind::Fairy | GearKind::Other) {
            let Missing { power, hp, race } = input.ask(Missing::form(kind))?;
            missing = Figures { bases: power.unwrap_or_default(), hearts: None, hp, mask: race };
        }
        Ok(Next::to(sheet::Items(sheet, false)).tell(gear::answer(tx, question, kind, missing).await?))
    }

    fn secrecy(&self, _: &GearKind) -> Secrecy {
        self.1.into()
    }
}

/// For a GM. The step reads what was picked with [`picked_wares`].
pub async fn ware_menu<P: Page>(lens: &Lens, pen: &Pen<P>, step: P::Step, hint: Phrase) -> Result<Vec<Row>> {
    let list = pen.list();
    let WarePage { wares, number, pages } = WarePage::of(lens, list.wanted).await?;
    let option = |ware: &Ware| MenuOption::new(pen.language.plain(describe(&ware.item(1))), &ware.name);
    let menu = pen.several(step, hint, 1, wares.iter().map(option));
    Ok(menu.into_iter().chain(button_rows(list.turns(number, pages))).collect())
}

pub fn picked_wares(input: &Input) -> Result<Vec<Name>> {
    input.picks::<String>().iter().map(|name| Ok(Name::new(name)?)).collect()
}
