//! The page and the forms of one item, one encounter or one shop.

use serde::{Deserialize, Serialize};

use crate::{
    games::yaht6::{
        actions::{lots, traits::fingerprint},
        records::{Article, Encounter, Figures, Shelf, Shop, Ware, WarePage},
        screens::{
            gm_controls::GM_COLOUR,
            items::{priced, ware_picker},
            pieces::titled,
            scales,
            scene::{Drawer, PrepButton},
            shop::shelves,
        },
    },
    rules::yaht6::{attribute::Attribute, character::GearKind},
    table::{Phrase, Record, RecordId, Result, Stored, View, phrase},
    text::Language,
    ui::{Button, ButtonStyle, Field, Form, MenuOption, PushButton, Reply, Row, back, plain, say, switch},
};

/// For that revision of that record.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ThingButton(pub Drawer, pub RecordId, pub u32, pub Step);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Step {
    /// A shop's, on those pages of its shelves and of the catalogue.
    Show(usize, usize),
    /// Opens the form that comes back as `Edit`.
    Ask,
    Edit,
    Delete,
    /// An item's menu of the scale of Powers.
    Power,
    Known(bool),
    /// A shop's menu of the catalogue.
    Stock,
    /// Its menu of shelves, which opens the form that comes back as `Shelf`, with the fingerprint of the item's name.
    AskShelf,
    Shelf(u32),
    Unstock,
}

impl Button for ThingButton {
    const SCOPE: &'static str = "prepared";
}

fn at<T: Record>(drawer: Drawer, record: &Stored<T>, step: Step) -> ThingButton {
    ThingButton(drawer, record.id().raw(), record.revision(), step)
}

/// A deletion is not asked about, since Undo brings it back.
fn last_row<T: Record>(language: Language, drawer: Drawer, record: &Stored<T>) -> Vec<PushButton> {
    let edit = (drawer != Drawer::Shops).then(|| at(drawer, record, Step::Ask).button(plain!(language, "foes.edit")));
    let delete = at(drawer, record, Step::Delete).button(plain!(language, "foes.delete")).style(ButtonStyle::Danger);
    edit.into_iter().chain([delete, back(language, &PrepButton::List(drawer, 0))]).collect()
}

pub fn ware(language: Language, ware: &Stored<Ware>) -> Reply {
    let step = |step| at(Drawer::Wares, ware, step);
    let mut lines = vec![language.say(priced(ware, ware.price))];
    lines.extend(ware.note.iter().map(|note| language.say(note)));
    lines.push(say!(language, "ware-known", known = ware.known));
    let has_power = matches!(ware.kind.kind(), GearKind::Weapon | GearKind::Armour | GearKind::Shield);
    Reply::card(titled(&language.say(&ware.name), &lines.join("\n"), GM_COLOUR))
        .rows(
            has_power.then(|| {
                Row::Menu(step(Step::Power).menu(plain!(language, "prep.power"), scales::gear_options(language)))
            }),
        )
        .buttons(vec![switch(|known| step(Step::Known(known)), ware.known, plain!(language, "prep.known"))])
        .buttons(last_row(language, Drawer::Wares, ware))
}

/// A name, a price, a note, then the figures of that kind.
pub fn ware_form(language: Language, kind: GearKind, ware: Option<&Stored<Ware>>) -> Form {
    let figures = ware.map(|ware| Figures::of(&ware.kind)).unwrap_or_default();
    let field = |label: Phrase, id: &str, length: u16, now: Option<String>| {
        Field::new(language.plain(label), id).max_length(length).value(now.unwrap_or_default()).required(false)
    };
    let spell = |figure: Option<u32>| figure.map(|figure| figure.to_string());
    let base = |(attribute, base): (&Attribute, &i32)| format!("{} {base}", language.plain(*attribute));
    let bases = Some(figures.bases.iter().map(base).collect::<Vec<_>>().join(", "));
    let power = field(Attribute::Power.into(), "power", 100, bases)
        .required(true)
        .placeholder(plain!(language, "scale-gear-short"));
    let mut fields = vec![
        field(phrase!("foes-field.name"), "name", 64, ware.map(|ware| ware.name.to_string())).required(true),
        field(phrase!("prep.price"), "price", 11, spell(ware.and_then(|ware| ware.price))),
        field(phrase!("prep.note"), "note", 500, ware.and_then(|ware| Some(ware.note.as_ref()?.to_string()))),
    ];
    fields.extend(match kind {
        GearKind::Weapon | GearKind::Armour => vec![power],
        GearKind::Shield => vec![power, field(phrase!("foes-field.hearts"), "hearts", 2, spell(figures.hearts))],
        GearKind::Potion | GearKind::Fairy => {
            vec![field(phrase!("item-ask-field.hp"), "hp", 3, spell(figures.hp)).required(true)]
        }
        GearKind::Mask => vec![field(phrase!("item-ask-field.race"), "race", 64, None).required(ware.is_none())],
        GearKind::Other => Vec::new(),
    });
    match ware {
        Some(ware) => at(Drawer::Wares, ware, Step::Edit).form(&*ware.name, fields),
        None => PrepButton::CreateWare(kind).form(language.plain(kind), fields),
    }
}

pub fn encounter(language: Language, encounter: &Stored<Encounter>) -> Reply {
    let lines = encounter.foes.iter().map(|lot| say!(language, "item-counted", name = &lot.name, n = lot.count));
    let text = lines.chain([say!(language, "prep.how-to-start")]).collect::<Vec<_>>().join("\n");
    Reply::card(titled(&language.say(&encounter.name), &text, GM_COLOUR)).buttons(last_row(
        language,
        Drawer::Encounters,
        encounter,
    ))
}

pub fn encounter_form(language: Language, encounter: Option<&Stored<Encounter>>) -> Form {
    let name = Field::new(plain!(language, "foes-field.name"), "name").max_length(64);
    let foes = Field::new(plain!(language, "prep.foes"), "foes")
        .max_length(2000)
        .placeholder(plain!(language, "prep-example.foes"));
    match encounter {
        Some(it) => at(Drawer::Encounters, it, Step::Edit)
            .form(&*it.name, vec![name.value(&it.name), foes.value(lots::write(&it.foes))]),
        None => PrepButton::Create(Drawer::Encounters).form(language.plain(Drawer::Encounters), vec![name, foes]),
    }
}

pub async fn shop(view: &View, language: Language, shop: &Stored<Shop>, pages: (usize, usize)) -> Result<Reply> {
    let step = |step| at(Drawer::Shops, shop, step);
    let (wares, (articles, page)) =
        (WarePage::of(view, pages.1).await?, shelves(view, language, shop, None, pages.0).await?);
    let menu = |pick: Step, placeholder: String| {
        let option = |article: &Article| MenuOption::new(&*article.ware.name, &article.ware.name);
        (!articles.is_empty()).then(|| Row::Menu(step(pick).menu(placeholder, articles.iter().map(option).collect())))
    };
    let text = if articles.is_empty() { say!(language, "sheet-empty") } else { page.text.clone() };
    let turn = |number| step(Step::Show(page.number, number));
    Ok(Reply::card(titled(&format!("🛒 {}", language.say(&shop.name)), &text, GM_COLOUR))
        .buttons(page.buttons(language, |number| step(Step::Show(number, wares.number))))
        .rows(menu(Step::AskShelf, plain!(language, "prep.shelf")))
        .rows(menu(Step::Unstock, plain!(language, "prep.unstock")))
        .rows(ware_picker(language, &step(Step::Stock), plain!(language, "prep.stock"), &wares, turn))
        .buttons(last_row(language, Drawer::Shops, shop)))
}

pub fn shelf_form(language: Language, shop: &Stored<Shop>, shelf: &Shelf) -> Form {
    let field = |label: String, id: &str, now: Option<u32>| {
        Field::figure(label, id).required(false).value(now.map(|figure| figure.to_string()).unwrap_or_default())
    };
    let fields = vec![
        field(plain!(language, "prep.price"), "price", shelf.price).placeholder(plain!(language, "prep.usual-price")),
        field(plain!(language, "prep.in-stock"), "stock", shelf.stock).placeholder(plain!(language, "prep.endless")),
    ];
    at(Drawer::Shops, shop, Step::Shelf(fingerprint(&shelf.item))).form(&*shelf.item, fields)
}
