//! The front page of the GM's panel: the party at a glance, the game's tools, and the evening.

use serde::{Deserialize, Serialize};

use super::{asides::Secrets, clock::ClockPage};
use crate::{
    bot::commands::{evening, one_line},
    campaign::{GameSession, StoppingPoint, member_lines, notes, stopping_point_field},
    games::{self, GmTools},
    table::{Audience, Id, Lens, Past, Result, Secrecy, Tx, phrase},
    ui::{Card, Door, Input, Next, Page, Pen, Reply, form, limits, say},
};

const COLOUR: u32 = 0x2f_80_6d;
/// With more, a phone would have to scroll to the controls.
const MEMBERS_A_PAGE: usize = 5;
const TOOL_LINES: usize = 10;
/// Of the players' changes that the table was not told: how many show, among how many entries, and for how long.
const UNTOLD: usize = 3;
const SEARCHED: u32 = 100;
const UNTOLD_SECONDS: i64 = 6 * 3600;
const UNTOLD_LINE: usize = 160;

#[derive(Clone, Serialize, Deserialize)]
pub struct GmFront;

#[derive(Serialize, Deserialize)]
pub enum Step {
    Story,
    Start,
    End(Id<GameSession>),
    CloseSheets(bool),
}

form! {
    struct Ending() = phrase!("gm-panel.end") => {
        story: Option<StoppingPoint> = stopping_point_field().optional(),
    }
}

impl Page for GmFront {
    const NAME: &'static str = "gm";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let (game, language) = (games::played(&lens), pen.language);
        let (party, GmTools { lines, rows }) = (game.situation(&lens).await?.party, game.gm_tools(&lens).await?);
        let (shown, turns) = pen.part_of(party.iter().collect(), MEMBERS_A_PAGE);
        let mut text: Vec<_> = shown.iter().flat_map(|member| member_lines(language, member)).collect();
        text.extend(lines.into_iter().take(TOOL_LINES).map(|line| language.say(line)));
        text.extend(text.is_empty().then(|| say!(language, "screen-empty")));
        text.extend(untold(&lens).await?);
        // This page's come first, so that the menu reaches everyone in a crowd.
        let first = party.iter().position(|member| shown.first().is_some_and(|it| it.sheet == member.sheet));
        let sheets = party.iter().cycle().skip(first.unwrap_or(0)).take(party.len());
        let sheets = sheets.map(|member| pen.option_to(game.sheet_page(Some(member.sheet)), &member.player));
        let evening = match lens.only::<GameSession>(None).await? {
            Some(session) => pen.act(Step::End(session.id()), phrase!("gm-panel.end")).icon("🌙"),
            None => pen.act(Step::Start, phrase!("gm-panel.start")).icon("🎪"),
        };
        let card = Card::new().title(say!(language, "screen-title")).description(text.join("\n")).colour(COLOUR);
        let top = Reply::card(card).buttons(turns).rows(pen.short_menu(phrase!("gm-panel.sheet"), sheets));
        Ok(rows
            .into_iter()
            .fold(top, Reply::buttons)
            .buttons(vec![
                pen.act(Step::Story, phrase!("story.open")),
                pen.go(ClockPage, phrase!("clock.open")),
                pen.go(Secrets, phrase!("aside.open")),
            ])
            .buttons(vec![evening, pen.door(Door::Undo)])
            .buttons(vec![
                pen.switch(Step::CloseSheets, lens.has_closed_sheets(), phrase!("gm-panel.closed-sheets")),
                pen.back(Door::Menu),
            ])
            .with_doors(language))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let under_way = tx.only::<GameSession>(None).await?.map(|session| session.id());
        Ok(match step {
            Step::Story => notes::adopt(tx).await.map(|_| Next::to(Door::Story))?,
            Step::CloseSheets(closed) => Next::stay().tell(tx.close_sheets(closed).await?),
            Step::Start if under_way.is_none() => Next::stay().post(evening::begin(tx).await?),
            Step::End(session) if under_way == Some(session) => {
                Next::stay().post(evening::finish(tx, input.ask(Ending::form())?.story).await?)
            }
            // Another GM was quicker.
            Step::Start | Step::End(_) => Next::outdated(),
        })
    }

    fn secrecy(&self, _: &Step) -> Secrecy {
        Secrecy::Open
    }
}

/// What players lately changed without the table's hearing. Their private rolls are only in the log.
async fn untold(lens: &Lens) -> Result<Vec<String>> {
    let gms = lens.gms().await?;
    let is_untold = |entry: &Past| {
        let is_a_players =
            entry.audience == Audience::Private && !gms.contains(&entry.actor) && entry.actor != lens.me().id;
        is_a_players && entry.dice.is_empty() && !entry.undone && lens.now() - entry.at < UNTOLD_SECONDS
    };
    let entries = lens.history(None, 0, SEARCHED).await?.into_iter().filter(is_untold).take(UNTOLD);
    let line = |entry: Past| format!("-# 🔒 {}", limits::clip(&one_line(lens.language(), &entry.phrase), UNTOLD_LINE));
    let mut lines: Vec<_> = entries.map(line).collect();
    lines.splice(0..0, (!lines.is_empty()).then(|| say!(lens.language(), "gm-panel.untold")));
    Ok(lines)
}
