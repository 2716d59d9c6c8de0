//! What `/character` does for a character of any game. Each game adds its own creation.

use serenity::all::Attachment;

use super::files;
use crate::{
    bot::pages::{Deleting, Portrait, Roster, Unburdened},
    campaign::{Subject, effects, handouts},
    games,
    table::{Arrival, Character, Lens, Player, Result, Tx, Undo, in_turn, phrase, refusal},
    text::{Decoded, Name, find_named, matches},
    ui::{self, Answer, Button, Command, Context, Reply, Suggestions, Text, plain, say, suggest_from, typed_player},
};

pub fn group() -> Command {
    ui::group("character", vec![list(), switch(), rename(), portrait(), delete(), export(), import()])
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>, player: Option<Player>) -> Result {
    let player = ctx.data().read().await?.whose(player)?;
    ctx.data().open(Roster(player.id)).await
}

#[poise::command(slash_command)]
async fn switch(ctx: Context<'_>, #[autocomplete = "names"] name: Text<64>, player: Option<Player>) -> Result {
    let switch = |tx: Tx| async move {
        let character = find(&tx.own_lens(), &tx.acting_for(player).await?, Some(&name)).await?;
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
        let character = find(&tx.own_lens(), &player, name.as_deref()).await?;
        if character.name == to {
            return Err(refusal!("character-same-name", name = &to));
        }
        tx.rename_character(&character, &to).await?;
        handouts::follow(&tx, &Subject::character(player.id, &character.name), Some(&to)).await?;
        effects::follow_rename(&tx, player.id, &character.name, &to).await?;
        if let Some(game) = games::by_id(character.game()) {
            game.follow_rename(&tx, player.id, &character.name, to.clone()).await?;
        }
        let news = phrase!("character-renamed", old = &character.name, new = &to, player = &player);
        Ok(tx.openly(tx.announce(player.id, Undo::Actor, news)))
    };
    ctx.data().announce(rename).await
}

#[poise::command(slash_command)]
async fn portrait(ctx: Context<'_>, picture: Option<Attachment>, player: Option<Player>) -> Result {
    let (call, lens) = (ctx.data(), ctx.data().read().await?.own_lens());
    let page = Portrait(lens.whose(player)?.id);
    let subject = page.subject(&lens).await?;
    drop(lens);
    if let Some(file) = picture {
        let picture = call.picture(&file).await?;
        let keep = |tx: Tx, _| async move {
            handouts::illustrate(&tx, &subject, Some(&picture)).await.map(|_| Reply::silence())
        };
        call.act(Answer::Private, keep).await?;
    }
    call.open(page).await
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>, #[autocomplete = "names"] name: Option<Text<64>>, player: Option<Player>) -> Result {
    let lens = ctx.data().read().await?.own_lens();
    let player = lens.whose(player)?;
    let character = find(&lens, &player, name.as_deref()).await?.id();
    drop(lens);
    ctx.data().open(Deleting(player.id, character)).await
}

#[poise::command(slash_command)]
async fn export(ctx: Context<'_>, #[autocomplete = "names"] name: Option<Text<64>>, player: Option<Player>) -> Result {
    ctx.data()
        .show(Answer::Private, |lens| async move {
            let character = find(&lens, &lens.whose(player)?, name.as_deref()).await?;
            let reply = Reply::text(say!(lens.language(), "character-exported", name = &character.name));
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
    call.act(Answer::Public, |tx, _| async move {
        let language = tx.language();
        let player = tx.acting_for(player).await?;
        let (was_active, before) = (tx.active_in_any_game(player.id).await?, tx.characters(player.id).await?);
        let news = match tx.import_character(player.id, kind, sheet).await? {
            (name, Arrival::New) => phrase!("character-imported", name = &name, player = &player),
            (name, Arrival::Replaced(fields)) => {
                let news = match fields.is_empty() {
                    true => phrase!("character-imported"),
                    false => phrase!("character-replaced", fields = fields),
                };
                let news = news.with("name", &name).with("player", &player);
                match before.iter().find(|old| old.name.is(&name)).zip(games::by_id(kind.kind.game)) {
                    Some((old, game)) => game.follow_import(&tx, old.clone(), news).await?,
                    None => news,
                }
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
        let sequel = games::played(&tx).follow_change(&tx, call.emojis()).await?;
        let Some((shed, whole)) = tx.left_behind(player.id, &before, &games::portable()).await? else {
            return Ok(Reply::news(language, news).then_post(sequel));
        };
        let news = if shed.is_empty() { news } else { phrase!("import-sheds", news = news, shed = shed) };
        let peek = Unburdened(whole).button(plain!(language, "import-peek"));
        Ok(Reply::news(language, news).buttons(vec![peek]).then_post(sequel))
    })
    .await
}

/// The character of that name, or the only one that it abbreviates; with no name, the active one.
async fn find(lens: &Lens, player: &Player, typed: Option<&str>) -> Result<Character> {
    let characters = lens.characters(player.id).await?;
    let active =
        characters.first().ok_or_else(|| refusal!("sheet-none", own = player.id == lens.me().id, player = player))?;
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
    suggest_from(ctx, typed, |lens| async move {
        let player = if lens.is_gm() { typed_player(ctx) } else { lens.me().id };
        Ok(lens.characters(player).await?.iter().map(|character| character.name.to_string()).collect())
    })
    .await
}
