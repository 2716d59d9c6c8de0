//! An item with its price, and the offer of a shared bag.

use serde::{Deserialize, Serialize};

use crate::{
    games::yaht6::{actions::inventory::describe, records::Bag},
    rules::yaht6::character::Item,
    table::{Id, Phrase, Seen, phrase},
    text::Language,
    ui::{Button, ButtonStyle, Reply, plain},
};

/// On one line.
pub fn priced(item: &Item, price: Option<u32>) -> Phrase {
    price.iter().fold(describe(item), |item, price| phrase!("ware-priced", item = item, price = *price))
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

pub fn bag_offer(language: Language, bag: &Seen<Bag>) -> Reply {
    let accept = Offer::Accept(bag.id()).button(plain!(language, "bag-accept")).style(ButtonStyle::Success);
    let decline = Offer::Decline(bag.id()).button(plain!(language, "bag-decline"));
    let [_, invited] = bag.sharers;
    Reply::news(language, bag.naming(phrase!("bag-offered")))
        .notifying([invited])
        .buttons(vec![accept, decline])
        .with_menu(language)
}
