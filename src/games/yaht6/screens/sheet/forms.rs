//! What is typed on the sheet: names, notes and free figures.

use super::address::{Deed, Gesture, SheetControl};
use crate::{
    games::yaht6::screens::items::item_fields,
    rules::yaht6::character::Character,
    table::{Phrase, Stored, phrase},
    text::Language,
    ui::{Button, Field, Form},
};

/// None for a deed that has nothing to ask.
pub fn form(language: Language, sheet: &Stored<Character>, deed: Deed, is_secret: bool) -> Option<Form> {
    let field = |label: Phrase, id: &str, length: u16| Field::new(language.plain(label), id).max_length(length);
    let amount = || field(phrase!("sheet-field.amount"), "amount", 11);
    let payment = || vec![amount(), field(phrase!("sheet-field.reason"), "reason", 100).required(false)];
    let quantity = || field(phrase!("sheet-field.quantity"), "quantity", 5).required(false).placeholder("1");
    let (title, fields) = match deed {
        Deed::Earn => (phrase!("sheet-do.earn"), payment()),
        Deed::Pay => (phrase!("sheet-do.pay"), payment()),
        Deed::PayTo(_) => (phrase!("sheet-do.give"), payment()),
        Deed::Put(None) => (phrase!("sheet-do.deposit"), vec![amount()]),
        Deed::Take(None) => (phrase!("sheet-do.withdraw"), vec![amount()]),
        Deed::Put(Some(_)) => (phrase!("sheet-do.deposit"), vec![quantity()]),
        Deed::Take(Some(_)) => (phrase!("sheet-do.withdraw"), vec![quantity()]),
        Deed::Give(..) => (phrase!("sheet-do.give"), vec![quantity()]),
        Deed::Drop(_) => (phrase!("sheet-do.drop"), vec![quantity()]),
        Deed::Note => (phrase!("sheet-do.note"), vec![field(phrase!("sheet-field.note"), "text", 500)]),
        Deed::Learn => (phrase!("sheet-do.song"), vec![field(phrase!("sheet-field.song"), "name", 64)]),
        Deed::Add => (phrase!("sheet-do.add"), item_fields(language)),
        _ => return None,
    };
    Some(
        SheetControl(sheet.id(), Gesture::Do(deed, sheet.revision(), 0), is_secret).form(language.plain(title), fields),
    )
}
