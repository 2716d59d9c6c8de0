//! A player's characters, whatever their games.

use serde::{Deserialize, Serialize};

use super::Cancelled;
use crate::{
    campaign::{Subject, handouts},
    games,
    table::{Character, Id, LeftBehind, Lens, RecordId, Result, Story, Tx, Undo, UserId, phrase, refusal},
    ui::{Card, Door, Input, Next, NoStep, Page, Peek, Pen, Reply, say},
};

const CHARACTERS_A_PAGE: usize = 15;

/// That player's.
#[derive(Clone, Serialize, Deserialize)]
pub struct Roster(pub UserId);

impl Page for Roster {
    const NAME: &'static str = "characters";
    /// The character to bring into play.
    type Step = RecordId;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (characters, player) = (lens.characters(self.0).await?, lens.name_of(self.0).await?);
        let Some(active) = characters.first().map(Character::id) else {
            return Err(refusal!("sheet-none", own = self.0 == lens.me().id, player = player));
        };
        let (shown, turns) = pen.part_of(characters, CHARACTERS_A_PAGE);
        let line = |each: &Character| {
            phrase!("character-line", name = &each.name, game = games::title(each.game()), active = each.id() == active)
        };
        let others = shown.iter().filter(|each| each.id() != active).map(|each| pen.option(each.id(), &each.name));
        let card = Card::new().title(say!(pen.language, "character-list-title", player = player));
        Ok(Reply::card(card.description(pen.language.lines(shown.iter().map(line))))
            .rows(pen.short_menu(phrase!("character-pick"), others))
            .buttons([turns, vec![pen.door(Door::Menu)]].concat()))
    }

    async fn act(self, id: RecordId, tx: &Tx, _: &Input) -> Result<Next> {
        let character = tx.character(id).await?.ok_or_else(|| refusal!("record-gone"))?;
        Ok(Next::to(self).tell(tx.switch_to(&character).await?))
    }
}

/// Asks before that player's character is deleted.
#[derive(Clone, Serialize, Deserialize)]
pub struct Deleting(pub UserId, pub RecordId);

impl Page for Deleting {
    const NAME: &'static str = "delete";
    /// The revision that was asked about.
    type Step = u32;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let character = lens.characters(self.0).await?.into_iter().find(|each| each.id() == self.1);
        let Some(character) = character else { return Ok(Reply::news(pen.language, phrase!("table-done"))) };
        let proceed = (character.revision(), phrase!("character-delete-yes"));
        Ok(pen.confirmation(phrase!("character-delete-ask", name = &character.name), proceed, Vec::new(), Cancelled))
    }

    async fn act(self, revision: u32, tx: &Tx, input: &Input) -> Result<Next> {
        let (Self(owner, id), kinds) = (self, games::portable());
        let Some(character) = tx.character(id).await?.filter(|it| it.owner() == Some(owner)) else {
            return Ok(Next::stay());
        };
        tx.require_owner(Some(owner)).await?;
        if character.revision() != revision {
            return Ok(Next::stay().saying([phrase!("character-delete-changed", name = &character.name)]));
        }
        tx.delete_character(&character, &kinds).await?;
        handouts::follow(tx, &Subject::character(owner, &character.name), None).await?;
        let mut story = Story::default();
        story.say(owner, phrase!("character-deleted", name = &character.name, player = tx.name_of(owner).await?));
        if let Some(imposed) = character.imposed(&kinds) {
            story.say(owner, phrase!("imposed-lost", imposed = imposed)).on_sheet(None);
        }
        let (told, language) = (tx.tell(story, Undo::Actor).await?, tx.language());
        let news =
            Reply::text(language.lines(told.open.clone())).buttons(Vec::from_iter(Peek::offered(&told, language)));
        let next = Next::done(tx.actor().language).post(news.with_menu(language));
        Ok(next.post(games::played(tx).follow_change(tx, input.emojis()).await?))
    }
}

/// All that an imported file left behind, for a GM.
#[derive(Clone, Serialize, Deserialize)]
pub struct Unburdened(pub Id<LeftBehind>);

impl Page for Unburdened {
    const NAME: &'static str = "left-behind";
    type Step = NoStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let LeftBehind(shed) = lens.get(self.0).await?.into_value();
        Ok(Reply::news(pen.language, phrase!("import-peeked", any = !shed.is_empty(), shed = shed)))
    }
}
