//! The GM's screen: every player at a glance, in private.

use serde::{Deserialize, Serialize};
use serenity::all::CreateEmbed;

use crate::{
    games::yaht6::{
        roll::{self, PlayedRoll, RollButton},
        state, wording,
    },
    rules::yaht6::{attribute::Attribute, character::Character},
    table::{Phrase, Result, Seat, Stored, UserId, View, phrase},
    text::Language,
    ui::{Answer, Button, Call, Context, Page, Press, Reply, plain, say},
};

#[poise::command(slash_command)]
pub async fn screen(ctx: Context<'_>) -> Result {
    ctx.data().show(Answer::Private, |view, language| draw(view, language, 0)).await
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScreenButton {
    Page(usize),
    Refresh(usize),
}

impl Button for ScreenButton {
    const SCOPE: &'static str = "screen";
}

impl Press for ScreenButton {
    async fn press(self, call: &Call) -> Result {
        let (Self::Page(page) | Self::Refresh(page)) = self;
        call.show(call.in_private(), |view, language| draw(view, language, page)).await
    }
}

async fn draw(view: View, language: Language, page: usize) -> Result<Reply> {
    view.require_gm()?;
    let sheets: Vec<Stored<Character>> = view.all_active().await?;
    let mut rolls: Vec<Stored<PlayedRoll>> = view.list_all().await?;
    rolls.retain(|played| played.roll.is_open() && !roll::is_stale(&view, played));
    let open_of = |owner: Option<UserId>| rolls.iter().filter(move |played| played.owner() == owner);

    let mut blocks = Vec::new();
    let mut peeks = Vec::new();
    for (played, number) in roll::confided(&view).await?.iter().zip(1_u8..) {
        let line = phrase!("screen-confided", number = number, roll = roll::summary(played, true));
        let lines = [line].into_iter().chain(roll::tally(&view, played).await?);
        blocks.push(lines.map(|line| language.say(line) + "\n").collect());
        let label = plain!(language, "screen-peek", number = number, who = &played.name);
        peeks.push(RollButton::Peek(played.id()).button(label));
    }
    for Seat { player, is_gm } in view.seats().await? {
        let sheet = sheets.iter().find(|sheet| sheet.owner() == Some(player.id));
        let open: Vec<Phrase> = open_of(Some(player.id)).map(|played| open_roll(played)).collect();
        if is_gm && sheet.is_none() && open.is_empty() {
            continue;
        }
        let who = sheet.map_or_else(
            || phrase!("screen-no-sheet", player = &player),
            |sheet| {
                phrase!(
                    "screen-character",
                    name = &sheet.name,
                    player = &player,
                    alive = sheet.is_alive(),
                    hearts = wording::hearts(sheet.hearts),
                    rupees = sheet.rupees
                )
            },
        );
        let standing = state::standing(&view, player.id).await?;
        let lines = [who, wording::standing(&standing)].into_iter().chain(open).map(|line| language.say(line) + "\n");
        blocks.push(lines.collect());
    }
    blocks.extend(
        open_of(None).map(|played| say!(language, "screen-npc", name = &played.name, roll = open_roll(played))),
    );
    if blocks.is_empty() {
        blocks.push(say!(language, "screen-empty"));
    }

    let page = Page::of(&blocks, page);
    let mut buttons = page.buttons(language, ScreenButton::Page);
    buttons.push(ScreenButton::Refresh(page.number).button(plain!(language, "refresh")));
    Ok(Reply::card(CreateEmbed::new().title(plain!(language, "screen-title")).description(page.text.trim_end()))
        .buttons(buttons)
        .buttons(peeks))
}

fn open_roll(played: &PlayedRoll) -> Phrase {
    let dice: Vec<String> = played.roll.dice().iter().map(|die| wording::digit(die.face)).collect();
    let grades = played.roll.grades();
    let total = |attribute: Attribute| {
        phrase!(
            "screen-total",
            attribute = attribute,
            total = grades[attribute].total(played.base(attribute).unwrap_or(0))
        )
    };
    phrase!(
        "screen-roll",
        private = !played.is_public(),
        dice = dice.join(" "),
        totals = played.roll.aim().iter().map(total).collect::<Vec<Phrase>>(),
        progress = wording::progress(&played.roll),
    )
}
