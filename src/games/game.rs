use futures::{FutureExt, future::BoxFuture};
use serenity::all::Attachment;

use crate::{
    campaign::{Note, NoteEdit, Request, Situation, Terms, TestsOnOffer, Vitals},
    store::config::DataFile,
    table::{Character, Id, Lens, Phrase, Player, Portable, RecordId, Result, Story, Tx, UserId, phrase, refusal},
    text::{Key, Language, Name},
    ui::{Call, Command, Door, Drawing, Emojis, Input, Link, Next, PushButton, Reply, Route},
};

/// What a method that has to wait gives.
pub type Later<'a, T = ()> = BoxFuture<'a, Result<T>>;

fn now<'a, T: Send + 'a>(outcome: Result<T>) -> Later<'a, T> {
    std::future::ready(outcome).boxed()
}

/// All that the rest of the bot knows of a system. Only the first five are required.
pub trait Game: Sync {
    /// Names its records, so it never changes.
    fn id(&self) -> &'static str;

    fn title(&self) -> Phrase;

    /// Its page of `/help`.
    fn help(&self) -> Phrase;

    fn routes(&self) -> Vec<Route>;

    /// Where Roll leads.
    fn roll_page(&self) -> Link;

    // What it brings to the bot.

    /// False if it has no characters, and so serves beside any game instead of being a table's.
    fn is_a_tables_game(&self) -> bool {
        true
    }

    fn commands(&self) -> Vec<Command> {
        Vec::new()
    }

    /// Those of its commands whose names could be any game's. At another game's table, they say that it lacks them.
    fn own_commands(&self) -> &'static [&'static str] {
        &[]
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

    // Its part of the shared panels.

    /// For the board, the GM's panel and the recap.
    fn situation<'a>(&self, _lens: &'a Lens) -> Later<'a, Situation> {
        now(Ok(Situation::default()))
    }

    /// That character's page; or else the actor's own, or its creation.
    fn sheet_page(&self, _character: Option<RecordId>) -> Link {
        Door::Menu.into()
    }

    /// One of its characters, as a public card.
    fn shared_sheet<'a>(&self, _lens: &'a Lens, _character: RecordId) -> Later<'a, Reply> {
        now(Err(refusal!("record-gone")))
    }

    fn gm_tools<'a>(&self, _lens: &'a Lens) -> Later<'a, GmTools> {
        now(Ok(GmTools::default()))
    }

    /// Its buttons in More.
    fn shortcuts(&self, _language: Language) -> Vec<PushButton> {
        Vec::new()
    }

    /// The way to the step that one of its refusals says is missing.
    fn next_step(&self, _refusal: &Phrase, _language: Language) -> Option<PushButton> {
        None
    }

    /// How effects wound and heal in it. Without this, their ticks are only told.
    fn vitals(&self) -> Option<&'static dyn Vitals> {
        None
    }

    // Requests, if its GM asks for tests behind `Door::Check`.

    fn tests<'a>(&self, _lens: &'a Lens) -> Later<'a, TestsOnOffer> {
        now(Err(refusal!("pick-unknown")))
    }

    /// For a GM. None if that player cannot try.
    fn chance<'a>(&self, _lens: &'a Lens, _player: UserId, _terms: &'a Terms) -> Later<'a, Option<f64>> {
        now(Ok(None))
    }

    /// An awaited player has pressed Roll. Whatever throws the dice calls `requests::answer`.
    fn answer<'a>(&self, _call: &'a Call, _request: Id<Request>) -> Later<'a> {
        now(Err(refusal!("pick-unknown")))
    }

    // What a page of the story may link to.

    /// For a GM: all that is prepared under that name.
    fn prepared<'a>(&self, _lens: &'a Lens, _name: &'a str) -> Later<'a, Vec<Prepared>> {
        now(Ok(Vec::new()))
    }

    /// Starts or opens what was [ready](Prepared::Ready). The panel stays on its page.
    fn bring_out<'a>(&self, _tx: &'a Tx, _input: &'a Input, _thing: RecordId) -> Later<'a, Next> {
        now(Err(refusal!("record-gone")))
    }

    fn spreadsheets(&self) -> Option<Spreadsheets> {
        None
    }

    // Notes, if its sheets have any.

    fn has_notes_on_sheets(&self) -> bool {
        false
    }

    /// None if that player has no character.
    fn notes<'a>(&self, _lens: &'a Lens, _player: UserId) -> Later<'a, Option<Vec<Note>>> {
        now(Ok(None))
    }

    fn edit_notes<'a>(&self, _tx: &'a Tx, _player: Option<Player>, _edit: NoteEdit) -> Later<'a, Phrase> {
        now(Err(refusal!("pick-unknown")))
    }

    // What its sheets keep from the table.

    /// For a GM: each that this player's character has, under a key.
    fn secrets<'a>(&self, _lens: &'a Lens, _player: UserId) -> Later<'a, Vec<(Key, Phrase)>> {
        now(Ok(Vec::new()))
    }

    /// Lets the table know one of them. Its caller tells the story.
    fn reveal<'a>(&self, _tx: &'a Tx, _player: UserId, _secret: Key) -> Later<'a, Story> {
        now(Err(refusal!("pick-unknown")))
    }

    // What follows from the table's own actions.

    /// How many evenings it has counted by itself.
    fn evenings_played<'a>(&self, _tx: &'a Tx) -> Later<'a, u32> {
        now(Ok(0))
    }

    /// Does what its book does when an evening starts, and gives the news.
    fn start_evening<'a>(&self, _tx: &'a Tx, number: u32) -> Later<'a, Phrase> {
        now(Ok(phrase!("evening-started", number = number)))
    }

    /// Adds to the recap what its cards need.
    fn end_evening<'a>(&self, _tx: &'a Tx, recap: Reply) -> Later<'a, Reply> {
        now(Ok(recap))
    }

    /// Leaves to the others what the actor shared with them, before the actor's data is erased.
    fn bequeath<'a>(&self, _tx: &'a Tx) -> Later<'a> {
        now(Ok(()))
    }

    /// Moves what it keeps under a character's name, once that character is renamed.
    fn follow_rename<'a>(&self, _tx: &'a Tx, _owner: UserId, _old: &'a Name, _new: Name) -> Later<'a> {
        now(Ok(()))
    }

    /// Does what its book asks once a file has taken the place of that character, and adds it to the news.
    fn follow_import<'a>(&self, _tx: &'a Tx, _replaced: Character, news: Phrase) -> Later<'a, Phrase> {
        now(Ok(news))
    }

    /// What its cards need once something that knows no game has reached its characters, and is told: time, a round,
    /// a deletion, a player who is unseated.
    fn follow_change<'a>(&self, _tx: &'a Tx, _emojis: &'a Emojis) -> Later<'a, Reply> {
        now(Ok(Reply::silence()))
    }

    /// Adds to an undo's reply what its cards need, now that these records are back as they were. The lens is the
    /// actor's own.
    fn follow_undo<'a>(
        &self,
        _lens: &'a Lens,
        _emojis: &'a Emojis,
        _restored: &'a [RecordId],
        reply: Reply,
    ) -> Later<'a, Reply> {
        now(Ok(reply))
    }

    /// The buttons that the board and every public card with Menu have just now, such as a fight's.
    fn ways_on<'a>(&self, _table: &'a Lens) -> Later<'a, Vec<PushButton>> {
        now(Ok(Vec::new()))
    }

    /// The public card of that record, if it is one of its own. See [`Tx::pressed_on`].
    fn card<'a>(&self, _lens: &'a Lens, _emojis: &'a Emojis, _record: RecordId) -> Later<'a, Option<Reply>> {
        now(Ok(None))
    }
}

/// What a game adds to the GM's panel.
#[derive(Default)]
pub struct GmTools {
    /// Under the party.
    pub lines: Vec<Phrase>,
    /// Twenty components at most, rows included. Each button is `in_place`, unless it is a Peek.
    pub rows: Vec<Vec<PushButton>>,
}

/// What a `[[link]]` names.
pub enum Prepared {
    /// Something to look at, such as an NPC.
    Page { icon: &'static str, label: Name, page: Link },
    /// Something that one tap brings into play, such as an encounter.
    Ready { icon: &'static str, label: Phrase, id: RecordId },
}

/// What `/prep import` and `/prep export` do besides the story.
pub struct Spreadsheets {
    pub import: for<'a> fn(&'a Call, Attachment) -> Later<'a>,
    pub export: for<'a> fn(&'a Call) -> Later<'a>,
}

/// An entry of `/rules`. A game lists the same ones, in the same order, in each language.
pub struct Topic {
    /// Plain text.
    pub title: String,
    /// Markdown, within a card.
    pub body: String,
}
