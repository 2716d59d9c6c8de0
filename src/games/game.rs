use std::{collections::BTreeMap, ops::RangeInclusive};

use futures::{FutureExt, future::BoxFuture};

use crate::{
    store::config::DataFile,
    table::{Arg, Id, Phrase, Player, Portable, RecordId, Request, Result, Spot, Terms, Tx, UserId, View, refusal},
    text::{Language, Name},
    ui::{Call, Command, Drawing, Emojis, PushButton, Reply, Route},
};

/// All that the rest of the bot knows of a system.
pub trait Game: Sync {
    /// Names its records, so it never changes.
    fn id(&self) -> &'static str;

    fn title(&self) -> Phrase;

    /// Its page of `/help`.
    fn help(&self) -> Phrase;

    /// Its panels, if a table can choose it.
    fn playable(&self) -> Option<&dyn Playable> {
        None
    }

    fn commands(&self) -> Vec<Command> {
        Vec::new()
    }

    fn routes(&self) -> Vec<Route> {
        Vec::new()
    }

    /// Its files in `config/`.
    fn data(&self) -> Vec<&'static dyn DataFile> {
        Vec::new()
    }

    fn emojis(&self) -> Vec<Drawing> {
        Vec::new()
    }

    /// Its records that exports carry.
    fn portable(&self) -> Vec<Portable> {
        Vec::new()
    }

    /// What `/rules` can look up.
    fn topics(&self, _language: Language) -> Vec<Topic> {
        Vec::new()
    }

    /// Its buttons in More.
    fn shortcuts(&self, _language: Language) -> Vec<PushButton> {
        Vec::new()
    }

    /// Leaves to the others what the actor shared with them, before the actor's data is erased.
    fn bequeath(&self, _tx: Tx) -> BoxFuture<'static, Result> {
        std::future::ready(Ok(())).boxed()
    }

    /// Moves what it keeps under a character's name, once that character is renamed.
    fn follow_rename(&self, _tx: Tx, _owner: UserId, _old: Name, _new: Name) -> BoxFuture<'static, Result> {
        std::future::ready(Ok(())).boxed()
    }

    /// Adds to an undo's reply what its cards need, now that these records are back as they were.
    fn follow_undo<'a>(
        &self,
        _view: &'a View,
        _restored: &'a [RecordId],
        reply: Reply,
    ) -> BoxFuture<'a, Result<Reply>> {
        std::future::ready(Ok(reply)).boxed()
    }

    /// The public card of that record, if it is one of its own. See [`Tx::pressed_on`].
    fn card<'a>(
        &self,
        _view: &'a View,
        _emojis: &'a Emojis,
        _record: RecordId,
    ) -> BoxFuture<'a, Result<Option<Reply>>> {
        std::future::ready(Ok(None)).boxed()
    }

    /// One of its characters, as the whole table may see it.
    fn sheet(&self, _view: View, _language: Language, _character: RecordId) -> BoxFuture<'static, Result<Reply>> {
        std::future::ready(Err(refusal!("record-gone"))).boxed()
    }

    /// The same for the actor alone, so it may have controls that act.
    fn private_sheet(&self, view: View, language: Language, character: RecordId) -> BoxFuture<'static, Result<Reply>> {
        self.sheet(view, language, character).map(move |sheet| Ok(sheet?.with_menu(language))).boxed()
    }
}

/// A game that is played from the board. Each `open_` answers with a panel, in `Call::in_private`.
pub trait Playable: Sync {
    /// The board's text, in the table's language. Whoever's view it is, it holds only what everyone at that
    /// spot may know.
    fn board(&self, view: View, spot: Spot) -> BoxFuture<'static, Result<String>>;

    fn open_roll<'a>(&self, call: &'a Call) -> BoxFuture<'a, Result>;

    fn open_sheet<'a>(&self, call: &'a Call) -> BoxFuture<'a, Result>;

    fn open_gm<'a>(&self, call: &'a Call) -> BoxFuture<'a, Result>;

    /// None if it asks for rolls in a way of its own.
    fn examiner(&self) -> Option<&dyn Examiner> {
        None
    }
}

/// A game whose GM asks for tests on the shared page, behind `Door::Check`.
pub trait Examiner: Sync {
    fn syllabus<'a>(&self, view: &'a View) -> BoxFuture<'a, Result<Syllabus>>;

    /// None if that player cannot try.
    fn chance<'a>(&self, view: &'a View, player: UserId, terms: &'a Terms) -> BoxFuture<'a, Result<Option<f64>>>;

    /// An awaited player has pressed Roll. Whatever throws the dice calls `Tx::answer`.
    fn answer<'a>(&self, call: &'a Call, request: Id<Request>) -> BoxFuture<'a, Result>;
}

/// What a GM may ask, and of whom.
pub struct Syllabus {
    /// Under their characters' names.
    pub party: Vec<Player>,
    /// Each with its [`Terms::test`]. There is at least one.
    pub tests: Vec<(String, Arg)>,
    /// What the book calls a difficulty, its named ones, the usual one, and how far a typed one may go.
    pub measure: Phrase,
    pub scale: BTreeMap<i32, Arg>,
    pub usual: i32,
    pub range: RangeInclusive<i32>,
    /// The label of [`Terms::stake`].
    pub stake: Phrase,
}

/// An entry of `/rules`. A game lists the same ones, in the same order, in each language.
pub struct Topic {
    /// Plain text.
    pub title: String,
    /// Markdown, within a card.
    pub body: String,
}
