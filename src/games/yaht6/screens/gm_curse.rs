//! The pages on which a GM sets Virtue and Vice, and curses.

use serde::{Deserialize, Serialize};

use super::{
    gm_controls::{GM_COLOUR, NONE, table_and_players},
    pieces::titled,
};
use crate::{
    games::yaht6::records::{self, describe_standing},
    rules::yaht6::{aid::Rank, face::Face},
    table::{Phrase, Result, UserId, View, phrase},
    text::Language,
    ui::{Button, ButtonStyle, Door, MenuOption, Reply, Row, back, picker, plain, say},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CurseButton {
    /// The ranks, on that page of the players.
    Page(usize),
    Who,
    /// Of that player, or else of the whole table.
    Virtue(Option<UserId>),
    Vice(Option<UserId>),
    /// Opens the page for choosing the two values.
    Values,
    Cursed,
    Mandatory,
    /// These two name the revision of the choices that they were drawn for.
    SendDrawn(u32),
    SendChosen(u32),
}

impl Button for CurseButton {
    const SCOPE: &'static str = "gm-curse";
}

pub async fn ranks(view: View, language: Language, page: usize) -> Result<Reply> {
    let choices = records::gm_choices(&view).await?;
    let player = choices.curse.player;
    let standing = match player {
        Some(user) => records::standing(&view, user).await?,
        None => view.single(None).await?.unwrap_or_default(),
    };
    let players = table_and_players(&view, language, player).await?;
    let menu = |set: CurseButton, prompt: Phrase, [name, effect]: [Phrase; 2]| {
        let option = |rank: u8| {
            let said = |phrase: &Phrase| language.plain(phrase.clone().with("rank", rank));
            MenuOption::new(said(&name), rank).description(said(&effect))
        };
        Row::Menu(set.menu(language.plain(prompt), Rank::ALL.map(u8::from).map(option).into()))
    };
    let virtue = [phrase!("gm-ranks.virtue"), phrase!("gm-virtue-effect")];
    let vice = [phrase!("gm-ranks.vice"), phrase!("gm-vice-effect")];
    let drawn = CurseButton::SendDrawn(choices.revision()).button(plain!(language, "gm-ranks.drawn"));
    Ok(Reply::card(titled(&say!(language, "gm-ranks.title"), &language.say(describe_standing(&standing)), GM_COLOUR))
        .rows(picker(language, &CurseButton::Who, plain!(language, "gm-panel.who"), players, page, CurseButton::Page))
        .buttons(vec![
            drawn.icon("☠️").style(ButtonStyle::Danger),
            CurseButton::Values.button(plain!(language, "gm-ranks.choose")),
        ])
        .rows([
            menu(CurseButton::Virtue(player), phrase!("gm-ranks.set-virtue"), virtue),
            menu(CurseButton::Vice(player), phrase!("gm-ranks.set-vice"), vice),
        ])
        .buttons(vec![back(language, &Door::Gm)]))
}

pub async fn values(view: View, language: Language) -> Result<Reply> {
    let choices = records::gm_choices(&view).await?;
    let who = match choices.curse.player {
        Some(user) => view.name_of(user).await?,
        None => phrase!("whole-table").into(),
    };
    let menu = |pick: CurseButton, name: Phrase, chosen: Option<Face>| {
        let option = |face: Option<Face>| {
            let label = language.plain(name.clone().with("pips", face.map_or(0, Face::pips)));
            MenuOption::new(label, face.map_or(NONE.to_owned(), |face| face.to_string())).selected(face == chosen)
        };
        let options = [None].into_iter().chain(Face::ALL.map(Some)).map(option).collect();
        Row::Menu(pick.menu(plain!(language, "gm-ranks.choose"), options))
    };
    let send = CurseButton::SendChosen(choices.revision()).button(plain!(language, "gm-panel.curse"));
    let text = say!(language, "gm-ranks.values", who = who);
    Ok(Reply::card(titled(&say!(language, "gm-ranks.values-title"), &text, GM_COLOUR))
        .rows([
            menu(CurseButton::Cursed, phrase!("gm-ranks.cursed"), choices.curse.cursed),
            menu(CurseButton::Mandatory, phrase!("gm-ranks.mandatory"), choices.curse.mandatory),
        ])
        .buttons(vec![send.icon("☠️").style(ButtonStyle::Danger), back(language, &CurseButton::Page(0))]))
}
