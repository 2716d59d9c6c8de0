//! What `/character` does for a character of any game. Each game adds its own creation.

use serde::{Deserialize, Serialize};
use serenity::all::Attachment;

use super::{
    confirm::{confirm, done_and_told, with_imposed},
    files,
};
use crate::{
    games,
    table::{
        Arrival, Character, Id, LeftBehind, Player, RecordId, Result, Tx, Undo, UserId, View, in_turn, phrase, refusal,
    },
    text::{Decoded, Language, Name, find_named, matches},
    ui::{
        self, Answer, Button, Call, Card, Command, Context, MenuOption, Page, Press, Reply, Row, Suggestions, Text,
        plain, say, suggest_from, typed_player,
    },
};

const PAGE_CHARACTERS: usize = 15;

pub fn group() -> Command {
    ui::group("character", vec![list(), switch(), rename(), delete(), export(), import()])
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>, player: Option<Player>) -> Result {
    ctx.data()
        .show(Answer::Private, |view, language| async move { roster(&view, language, view.whose(player)?.id, 0).await })
        .await
}

#[poise::command(slash_command)]
async fn switch(ctx: Context<'_>, #[autocomplete = "names"] name: Text<64>, player: Option<Player>) -> Result {
    let switch = |tx: Tx| async move {
        let character = find(&tx, &tx.acting_for(player).await?, Some(&name)).await?;
        tx.switch_to(&character).await?.ok_or_else(|| refusal!("character-already-active", name = &character.name))
    };
    ctx.data().announce(switch).await
}

#[poise::command(slash_command)]
async fn rename(
    ctx: Context<'_>,
    to: Name,
    #[autocomplete = "names"] name: Option<Text<64>>,
    player: Option<Player>,
) -> Result {
    let rename = |tx: Tx| async move {
        let player = tx.acting_for(player).await?;
        let character = find(&tx, &player, name.as_deref()).await?;
        if character.name == to {
            return Err(refusal!("character-same-name", name = &to));
        }
        tx.rename_character(&character, &to).await?;
        if let Some(game) = games::by_id(character.game()) {
            game.follow_rename(tx.clone(), player.id, character.name.clone(), to.clone()).await?;
        }
        let news = phrase!("character-renamed", old = &character.name, new = &to, player = &player);
        Ok(tx.openly(tx.announce(player.id, Undo::Actor, news)))
    };
    ctx.data().announce(rename).await
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>, #[autocomplete = "names"] name: Option<Text<64>>, player: Option<Player>) -> Result {
    ctx.data()
        .show(Answer::Private, |view, language| async move {
            Ok(ask_to_delete(language, &find(&view, &view.whose(player)?, name.as_deref()).await?))
        })
        .await
}

#[poise::command(slash_command)]
async fn export(ctx: Context<'_>, #[autocomplete = "names"] name: Option<Text<64>>, player: Option<Player>) -> Result {
    ctx.data()
        .show(Answer::Private, |view, language| async move {
            let character = find(&view, &view.whose(player)?, name.as_deref()).await?;
            let reply = Reply::text(say!(language, "character-exported", name = &character.name));
            Ok(reply.file(&files::name(&character.name), files::write_character(character.into_document())?))
        })
        .await
}

#[poise::command(slash_command)]
async fn import(ctx: Context<'_>, file: Attachment, player: Option<Player>) -> Result {
    let call = ctx.data();
    call.declare(Answer::Public);
    call.read().await?.whose(player.clone())?;
    let Decoded { text, guess } = files::download(call, &file, files::CHARACTER_BYTES).await?;
    let read = in_turn(move || files::read_character(&text, &games::portable())).await;
    let (kind, sheet) = read.map_err(|error| files::refused_with_guess(error, guess))?;
    call.act(Answer::Public, |tx, language| async move {
        let player = tx.acting_for(player).await?;
        let (was_active, before) = (tx.active_in_any_game(player.id).await?, tx.characters(player.id).await?);
        let news = match tx.import_character(player.id, kind, sheet).await? {
            (name, Arrival::New) => phrase!("character-imported", name = &name, player = &player),
            (name, Arrival::Replaced(fields)) if !fields.is_empty() => {
                phrase!("character-replaced", name = &name, player = &player, fields = fields)
            }
            (name, _) if tx.active_in_any_game(player.id).await? != was_active => {
                phrase!("character-switched", name = &name, player = &player)
            }
            (name, _) => {
                let same = files::with_guess(phrase!("character-same", name = &name), guess);
                return Ok(Reply::news(call.actor().language, same).to(Answer::Private));
            }
        };
        let news = files::with_guess(tx.announce(player.id, Undo::Actor, news), guess);
        let Some((shed, whole)) = tx.left_behind(player.id, &before, &games::portable()).await? else {
            return Ok(Reply::news(language, news));
        };
        let news = if shed.is_empty() { news } else { phrase!("import-sheds", news = news, shed = shed) };
        let peek = CharacterButton::LeftBehind(whole).button(plain!(language, "import-peek"));
        Ok(Reply::news(language, news).buttons(vec![peek]))
    })
    .await
}

#[derive(Serialize, Deserialize)]
pub enum CharacterButton {
    Page(UserId, usize),
    /// A menu of ids.
    Switch,
    /// The character and its revision.
    Delete(RecordId, u32),
    LeftBehind(Id<LeftBehind>),
}

impl Button for CharacterButton {
    const SCOPE: &'static str = "characters";
}

impl Press for CharacterButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Page(owner, page) => {
                call.show(call.in_private(), |view, language| async move { roster(&view, language, owner, page).await })
                    .await
            }
            Self::Switch => {
                let id = RecordId(call.values().first().and_then(|id| id.parse().ok()).unwrap_or_default());
                call.act(Answer::Redraw, |tx, language| switch_from_list(tx, language, id)).await
            }
            Self::Delete(id, revision) => {
                call.act(Answer::Redraw, |tx, language| delete_confirmed(tx, language, id, revision)).await
            }
            Self::LeftBehind(id) => {
                call.peek(id, |left, language| {
                    Reply::news(language, phrase!("import-peeked", any = !left.0.is_empty(), shed = left.0.clone()))
                })
                .await
            }
        }
    }
}

async fn switch_from_list(tx: Tx, language: Language, id: RecordId) -> Result<Reply> {
    let character = tx.character(id).await?.ok_or_else(|| refusal!("record-gone"))?;
    let news = tx.switch_to(&character).await?;
    let list = roster(&tx, language, owner(&tx, &character), 0).await?;
    Ok(news.into_iter().fold(list, |list, news| list.then_public(Reply::news(tx.language(), news))))
}

async fn delete_confirmed(tx: Tx, language: Language, id: RecordId, revision: u32) -> Result<Reply> {
    let Some(character) = tx.character(id).await? else { return Ok(Reply::text(say!(language, "table-done"))) };
    tx.require_owner(character.owner()).await?;
    if character.revision() != revision {
        let question = say!(language, "character-delete-changed", name = &character.name);
        return Ok(ask_to_delete(language, &character).saying(question));
    }
    tx.delete_character(&character, &games::portable()).await?;
    let owner = owner(&tx, &character);
    let news = phrase!("character-deleted", name = &character.name, player = tx.name_of(owner).await?);
    let news = tx.announce(owner, Undo::Actor, news);
    Ok(done_and_told(&tx, language, with_imposed(news, character.imposed(&games::portable()).into_iter().collect())))
}

fn ask_to_delete(language: Language, character: &Character) -> Reply {
    let proceed =
        CharacterButton::Delete(character.id(), character.revision()).button(plain!(language, "character-delete-yes"));
    confirm(language, phrase!("character-delete-ask", name = &character.name), proceed, Vec::new())
}

async fn roster(view: &View, language: Language, owner: UserId, page: usize) -> Result<Reply> {
    view.require_owner(Some(owner)).await?;
    let characters = view.characters(owner).await?;
    let player = view.name_of(owner).await?;
    let Some(active) = characters.first().map(Character::id) else {
        return Err(refusal!("sheet-none", own = owner == view.me().id, player = player));
    };
    let pages: Vec<&[Character]> = characters.chunks(PAGE_CHARACTERS).collect();
    let number = page.min(pages.len() - 1);
    let line = |each: &Character| {
        say!(
            language,
            "character-line",
            name = &each.name,
            game = games::title(each.game()),
            active = each.id() == active
        )
    };
    let text = pages[number].iter().map(line).collect::<Vec<String>>().join("\n");
    let page = Page { text, number, count: pages.len() };
    let options: Vec<MenuOption> = (pages[number].iter().filter(|each| each.id() != active))
        .map(|each| MenuOption::new(&*each.name, each.id().0.to_string()))
        .collect();
    let menu = (!options.is_empty()).then(|| CharacterButton::Switch.menu(plain!(language, "character-pick"), options));
    let card = Card::new().title(say!(language, "character-list-title", player = player));
    Ok(Reply::card(card.description(&page.text))
        .rows(menu.map(Row::Menu))
        .buttons(page.buttons(language, |page| CharacterButton::Page(owner, page)))
        .with_menu(language))
}

fn owner(view: &View, character: &Character) -> UserId {
    character.owner().unwrap_or(view.me().id)
}

/// The character of that name, or the only one that it abbreviates; with no name, the active one.
async fn find(view: &View, player: &Player, typed: Option<&str>) -> Result<Character> {
    let characters = view.characters(player.id).await?;
    let active =
        characters.first().ok_or_else(|| refusal!("sheet-none", own = player.id == view.me().id, player = player))?;
    let Some(typed) = typed else { return Ok(active.clone()) };
    let found = find_named(typed, characters.iter().map(|each| (&*each.name, each)))?;
    // Nothing is lost through a name alone here, so the middle of a word will do too.
    let holders: Vec<_> = characters.iter().filter(|each| matches(&each.name, typed)).collect();
    found
        .or(holders.first().copied().filter(|_| holders.len() == 1))
        .cloned()
        .ok_or_else(|| refusal!("character-unknown", name = typed))
}

/// The actor's characters, or those of the player that a GM has filled in.
async fn names(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |view| async move {
        let player = if view.is_gm() { typed_player(ctx) } else { view.me().id };
        Ok(view.characters(player).await?.iter().map(|character| character.name.to_string()).collect())
    })
    .await
}
