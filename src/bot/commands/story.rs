//! `/show`, and `/prep import` and `export`, which carry the story in every game and a spreadsheet in some.

use serenity::all::Attachment;

use crate::{
    bot::pages::story::{Reading, characters, export_pages, import_pages, present},
    campaign::{Handout, StoryPage, notes, story},
    games,
    table::{Player, Result, in_turn, phrase},
    text::decode,
    ui::{self, Answer, Call, Command, Context, Door, Link, Reply, Suggestions, Text, suggest_from},
};

/// Past this, a `.txt` is not looked into for headings.
const SNIFFED_BYTES: usize = 10 << 20;

#[poise::command(slash_command)]
pub async fn show(
    ctx: Context<'_>,
    #[autocomplete = "titles"] page: Option<Text<100>>,
    picture: Option<Attachment>,
    player: Option<Player>,
) -> Result {
    let call = ctx.data();
    let lens = call.read().await?.own_lens();
    lens.require_gm()?;
    let page = match page {
        Some(typed) => Some(story::named(&lens, &typed).await?.id()),
        None => None,
    };
    drop(lens);
    let picture = match picture {
        Some(file) => Some(call.picture(&file).await?),
        None if page.is_none() => return call.open(Door::Story).await,
        None => None,
    };
    // In private, since anyone can read the options of a command that is answered in public.
    call.act(Answer::Private, |tx, lens| async move {
        let mut players = Vec::new();
        if let Some(player) = player {
            let player = tx.acting_for(Some(player)).await?;
            players.push(characters(&lens).await?.into_iter().find(|it| it.id == player.id).unwrap_or(player));
        }
        let Some(page) = page else {
            if let Some(picture) = &picture {
                tx.keep_picture(picture).await?;
            }
            let handout = Handout::of_pictures(None, picture.into_iter().map(|it| it.name).collect());
            let done = Reply::news(lens.language(), phrase!("table-done"));
            return Ok(done.then_public(present(&tx, handout, &players).await?));
        };
        if let Some(picture) = &picture {
            story::add_picture(&tx, page, picture).await?;
            // Undoing the showing leaves the page its picture.
            tx.keep_on_undo();
        }
        story::open_at(&tx, page, 0).await?;
        let card = present(&tx, Handout::of(&*tx.get(page).await?), &players).await?;
        Ok(Link::from(Reading(page, 0)).draw(lens).await?.then_public(card))
    })
    .await
}

async fn titles(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |lens| async move {
        Ok(lens.search::<StoryPage>(typed, 0).await?.0.records.iter().map(|page| page.title.to_string()).collect())
    })
    .await
}

pub fn group() -> Command {
    ui::group("prep", vec![import(), export()])
}

#[poise::command(slash_command)]
async fn import(ctx: Context<'_>, file: Attachment) -> Result {
    let call = ctx.data();
    let view = call.read().await?;
    let game = view.require_gm().map(|()| games::played(&view))?;
    drop(view);
    match game.spreadsheets() {
        Some(spreadsheets) if !is_markdown(call, &file).await? => (spreadsheets.import)(call, file).await,
        _ => import_pages(call, file).await,
    }
}

/// Excel saves `.txt` files too, but with no heading.
async fn is_markdown(call: &Call, file: &Attachment) -> Result<bool> {
    match file.filename.to_lowercase().rsplit('.').next() {
        Some("md" | "markdown" | "zip") => Ok(true),
        Some("txt") => {
            let bytes = call.download(file, SNIFFED_BYTES).await?;
            in_turn(move || {
                let text = decode(&bytes).text;
                let is_heading = |line: &str| line.starts_with('#') && !line.contains(['\t', ';']);
                Ok(text.lines().any(is_heading)
                    || !text.contains(['\t', ';']) && !text.lines().all(|it| it.contains(',')))
            })
            .await
        }
        _ => Ok(false),
    }
}

#[poise::command(slash_command)]
async fn export(ctx: Context<'_>) -> Result {
    let call = ctx.data();
    call.act(Answer::Private, |tx, _| async move { notes::adopt(&tx).await.map(|_| Reply::silence()) }).await?;
    let view = call.read().await?;
    let (game, has_pages) = (games::played(&view), view.count::<StoryPage>().await? > 0);
    drop(view);
    if let Some(spreadsheets) = game.spreadsheets() {
        (spreadsheets.export)(call).await?;
        if !has_pages {
            return Ok(());
        }
    }
    export_pages(call).await
}
