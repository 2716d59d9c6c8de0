//! The question about a new item's kind, and the shared bag.

use serde::{Deserialize, Serialize};

use crate::{
    games::yaht6::{
        actions::{
            bag::naming_sharers,
            gear::{Missing, named_kinds, possible_kinds},
            inventory::describe,
        },
        records::{Bag, ItemQuestion, Ware, WarePage, readable_bag},
    },
    rules::yaht6::character::GearKind,
    table::{Id, Phrase, Result, Stored, UserId, View, phrase},
    text::Language,
    ui::{Answer, Button, ButtonStyle, Card, Field, Form, MenuOption, Page, Reply, Row, paged, plain, say},
};

#[derive(Serialize, Deserialize)]
pub enum KindButton {
    Pick(Id<ItemQuestion>, GearKind),
    /// The form that asks for the missing figure.
    Complete(Id<ItemQuestion>, GearKind),
}

impl Button for KindButton {
    const SCOPE: &'static str = "item-kind";
}

/// What a form asks of a new item.
pub fn item_fields(language: Language) -> Vec<Field> {
    let power = Field::new(plain!(language, "sheet-field.power"), "power").max_length(100);
    vec![
        Field::new(plain!(language, "sheet-field.name"), "name").max_length(64),
        Field::figure(plain!(language, "sheet-field.quantity"), "quantity").required(false).placeholder("1"),
        power.required(false).placeholder(plain!(language, "scale-gear-short")),
        Field::figure(plain!(language, "sheet-field.hp"), "hp").required(false),
        Field::figure(plain!(language, "sheet-field.hearts"), "hearts").required(false),
    ]
}

/// An item of the catalogue on one line, with its price if it has one.
pub fn priced(ware: &Ware, price: Option<u32>) -> Phrase {
    let item = describe(&ware.item(1));
    price.map_or_else(|| item.clone(), |price| phrase!("ware-priced", item = item.clone(), price = price))
}

/// Several of them may be picked. Each value is a name.
pub fn ware_picker<B: Button>(
    language: Language,
    pick: &B,
    placeholder: String,
    page: &WarePage,
    turn: impl Fn(usize) -> B,
) -> Vec<Row> {
    let option = |ware: &Ware| MenuOption::new(language.plain(describe(&ware.item(1))), &ware.name);
    paged(
        language,
        pick.menu(placeholder, page.wares.iter().map(option).collect()).several(),
        (page.number, page.pages),
        turn,
    )
}

pub fn which_kind(language: Language, question: &Stored<ItemQuestion>) -> Reply {
    let named = named_kinds(&question.item.name);
    let button = |kind: GearKind| {
        let style = if named.contains(&kind) { ButtonStyle::Primary } else { ButtonStyle::Secondary };
        KindButton::Pick(question.id(), kind).button(language.plain(kind)).style(style)
    };
    let buttons = possible_kinds(&question.item.figures).into_iter().map(button).collect();
    Reply::text(say!(language, "item-ask", item = &question.item.name)).buttons(buttons).to(Answer::Private)
}

/// None if an item of that kind lacks no figure.
pub fn figure_form(language: Language, question: &Stored<ItemQuestion>, kind: GearKind) -> Option<Form> {
    let label = match Missing::of(&question.item.figures, kind)? {
        Missing::Power => plain!(language, "item-ask-field.power"),
        Missing::Hp => plain!(language, "item-ask-field.hp"),
        Missing::Race => plain!(language, "item-ask-field.race"),
    };
    let field = Field::new(label, "figure").max_length(64);
    Some(KindButton::Complete(question.id(), kind).form(language.plain(kind), vec![field]))
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Offer {
    Accept(Id<Bag>),
    /// Either player may.
    Decline(Id<Bag>),
}

impl Button for Offer {
    const SCOPE: &'static str = "bag-offer";
}

pub fn bag_offer(language: Language, bag: Id<Bag>, invited: UserId, news: Phrase) -> Reply {
    let accept = Offer::Accept(bag).button(plain!(language, "bag-accept")).style(ButtonStyle::Success);
    let decline = Offer::Decline(bag).button(plain!(language, "bag-decline"));
    Reply::news(language, news).notifying([invited]).buttons(vec![accept, decline]).with_menu(language)
}

#[derive(Serialize, Deserialize)]
pub struct BagPage(pub Id<Bag>, pub usize);

impl Button for BagPage {
    const SCOPE: &'static str = "bag";
}

pub async fn bag(view: &View, language: Language, bag: Stored<Bag>, page: usize) -> Result<Reply> {
    let bag = &readable_bag(view, bag).await?;
    Ok(card(language, bag, naming_sharers(view, bag, phrase!("bag-shared")).await?, page))
}

fn card(language: Language, bag: &Stored<Bag>, heading: Phrase, page: usize) -> Reply {
    let lines: Vec<_> = bag.items.iter().map(|item| language.say(describe(item))).collect();
    let page = Page::of(&lines, page);
    let items = if lines.is_empty() { say!(language, "item-none") } else { page.text.clone() };
    let text = [language.say(heading), say!(language, "loot-purse", n = bag.rupees), items].join("\n");
    Reply::card(Card::new().description(text)).buttons(page.buttons(language, |page| BagPage(bag.id(), page)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::yaht6::records::longest, text::Word, ui::limits::assert_fits};

    #[test]
    fn the_fullest_bag_fits() {
        let sheet = longest();
        let bag = Stored::sample(Bag { rupees: sheet.rupees, items: sheet.items, ..Bag::offered_to(UserId(1)) });
        for language in Language::ALL {
            let heading = phrase!("bag-shared", first = &sheet.name, second = &sheet.name);
            assert_fits(&card(*language, &bag, heading, 1));
        }
    }
}
