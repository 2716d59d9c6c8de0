//! What the sheet's text and its picture are both drawn from.

use crate::{
    rules::yaht6::{
        character::{Catalogue, Character, Item, Life},
        vice::Standing,
    },
    table::{Phrase, Stored, phrase},
    text::Language,
};

pub struct SheetPage<'a> {
    pub language: Language,
    pub sheet: &'a Stored<Character>,
    pub standing: &'a Standing,
    pub catalogue: &'a Catalogue,
}

impl SheetPage<'_> {
    /// Nothing for the living.
    pub fn fate(&self) -> Option<Phrase> {
        match self.sheet.life {
            Life::Alive => None,
            Life::Dead => Some(phrase!("sheet-dead")),
            Life::Ghost => Some(phrase!("sheet-ghost")),
        }
    }

    pub fn identity(&self) -> Phrase {
        phrase!("sheet-identity", race = &self.sheet.race, profile = self.sheet.profile, virtue = self.sheet.virtue)
    }

    /// What is equipped comes first.
    pub fn gear(&self) -> Vec<&Item> {
        let mut items: Vec<_> = self.sheet.items.iter().collect();
        items.sort_by_key(|item| !item.equipped);
        items
    }
}
