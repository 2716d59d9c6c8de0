//! The party of one of the smaller games, as its board, its GM's panel and its first sheet show it.

use serenity::all::Colour;

use super::{
    game::Game,
    namesakes::{Named, Namesakes},
};
use crate::{
    table::{Phrase, Player, RecordId, Result, Spot, UserId, View, phrase},
    text::Language,
    ui::{ButtonStyle, Card, Door, PanelPage, Pen, Reply, limits, say},
};

/// So many of the longest lines leave room for the rest.
const LISTED: usize = 12;
const LINE: usize = 250;

pub struct Member {
    pub player: Player,
    pub sheet: RecordId,
    /// What matters at a glance.
    pub state: Vec<Phrase>,
}

impl Member {
    pub fn new(name: &str, owner: Option<UserId>, sheet: RecordId, state: Vec<Phrase>) -> Option<Self> {
        Some(Self { player: Player { id: owner?, name: name.to_owned() }, sheet, state })
    }
}

impl Named for Member {
    fn identity(&self) -> (&str, Option<UserId>) {
        self.player.identity()
    }
}

/// The same, each under a name that no other has.
pub async fn told_apart(view: &View, mut party: Vec<Member>) -> Result<Vec<Member>> {
    let namesakes = Namesakes::among(view, &party).await?;
    party.iter_mut().for_each(|member| member.player.name = namesakes.label(member));
    Ok(party)
}

fn lines(language: Language, party: &[Member], is_closed: bool) -> Vec<String> {
    let line = |Member { player, state, .. }: &Member| {
        let line = if is_closed { phrase!("panel.closed") } else { phrase!("panel.member", state = state.clone()) };
        limits::clip(&language.say(line.with("name", player)), LINE)
    };
    let mut lines: Vec<_> = party.iter().take(LISTED).map(line).collect();
    lines.extend(party.is_empty().then(|| say!(language, "party.empty")));
    lines.extend((party.len() > LISTED).then(|| say!(language, "party.more", n = party.len() - LISTED)));
    lines
}

/// `Heading: Ana, Bob`, unless there is nobody.
pub fn listed(heading: Phrase, names: Vec<String>) -> Option<Phrase> {
    (!names.is_empty()).then(|| phrase!("panel.listed", heading = heading, names = names))
}

/// `scene` is what else everyone may know.
pub async fn board(view: &View, spot: Spot, game: &dyn Game, party: &[Member], scene: Vec<Phrase>) -> Result<String> {
    let language = view.language();
    let mut text = vec![format!("-# {}", language.say(game.title()))];
    text.extend(lines(language, party, view.has_closed_sheets().await?));
    let owing = listed(phrase!("party.awaited"), view.owing(game.id(), spot).await?);
    text.extend(owing.into_iter().chain(scene).map(|line| limits::clip(&language.say(line), LINE)));
    Ok(text.join("\n"))
}

/// The top of a GM's panel. `open` is the step that a sheet's id is given to.
pub fn screen<P: PanelPage>(pen: &Pen<P>, party: &[Member], colour: Colour, open: P::Step) -> Result<Reply> {
    pen.view.require_gm()?;
    let card = Card::new().title(say!(pen.language, "screen-title")).colour(colour);
    let sheets = party.iter().map(|member| pen.option(&member.player, member.sheet.0));
    Ok(Reply::card(card.description(lines(pen.language, party, false).join("\n"))).rows(pen.menu(
        open,
        phrase!("gm-panel.sheet"),
        sheets,
    )))
}

/// In place of a sheet. `create` is the step that has the form.
pub fn welcome<P: PanelPage>(pen: &Pen<P>, game: Phrase, create: P::Step) -> Reply {
    let create = pen.ask(create, phrase!("panel.create")).style(ButtonStyle::Primary);
    Reply::news(pen.language, phrase!("panel.no-sheet", game = game)).buttons(vec![create, pen.door(Door::Back)])
}
