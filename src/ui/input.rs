//! What came with a press: the control, its picks, and a form's answers.

use std::{
    str::FromStr,
    sync::{Arc, Mutex, PoisonError},
};

use super::{
    Emojis, Form, Interaction,
    address::{self, Parts},
    form::Layout,
};
use crate::{
    table::{Answers, Error, Player, Result, Tap, refusal},
    text::Word,
};

pub struct Input {
    id: String,
    picks: Vec<String>,
    member: Option<Player>,
    /// If a form was submitted.
    pub(super) answers: Option<Answers>,
    pub(super) is_from_menu: bool,
    digest: u32,
    emojis: Arc<Emojis>,
    /// The form that the handler stopped to ask for.
    asked: Mutex<Option<Layout>>,
}

impl Input {
    pub(super) fn new(interaction: &Interaction, emojis: Arc<Emojis>) -> Self {
        let (mut id, mut picks, answers) = (interaction.data.name.clone(), interaction.picks(), interaction.answers());
        if address::is_menu(&id) {
            id = picks.pop().unwrap_or_default();
        }
        let whole = format!("{:?}", (interaction.message.as_ref().map(|message| message.id), &id, &picks, &answers));
        let (member, is_from_menu) = (interaction.picked_player(), interaction.is_from_menu());
        Self {
            id,
            picks,
            member,
            answers,
            is_from_menu,
            emojis,
            digest: crc32fast::hash(whole.as_bytes()),
            asked: None.into(),
        }
    }

    pub(super) fn parts(&self) -> Parts<'_> {
        Parts::of(&self.id)
    }

    /// The scope of what was pressed, and the rest of its address.
    pub fn address(&self) -> (&str, &str) {
        let address = self.parts().address;
        address.split_once(':').unwrap_or((address, ""))
    }

    /// For the cards that a step posts.
    pub fn emojis(&self) -> &Emojis {
        &self.emojis
    }

    pub fn tap(&self) -> Tap {
        Tap { digest: self.digest, is_marked: self.parts().is_marked }
    }

    /// Stops the handler, which changes nothing, and opens the form. Once it is submitted, the handler runs
    /// again from its start, and this gives the answer. So ask before any die is thrown.
    pub fn ask<T>(&self, form: Form<T>) -> Result<T> {
        if let Some(answers) = &self.answers {
            return (form.read)(answers);
        }
        *self.asked.lock().unwrap_or_else(PoisonError::into_inner) = Some(form.layout);
        Err(Error::Asking)
    }

    pub(super) fn take_asked(&self) -> Option<Layout> {
        self.asked.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// The values picked in a menu of several, in the order picked.
    pub fn picks<T: FromStr>(&self) -> Vec<T> {
        self.picks.iter().filter_map(|value| value.parse().ok()).collect()
    }

    /// The value picked in a card's menu.
    pub fn pick<T: FromStr>(&self) -> Result<T> {
        self.picks().pop().ok_or_else(|| refusal!("pick-unknown"))
    }

    pub fn words<W: Word>(&self) -> Vec<W> {
        self.picks.iter().filter_map(|word| W::from_word(word)).collect()
    }

    /// The one picked in a menu of the server's members.
    pub fn member(&self) -> Result<Player> {
        self.member.clone().ok_or_else(|| refusal!("bots-do-not-play"))
    }
}
