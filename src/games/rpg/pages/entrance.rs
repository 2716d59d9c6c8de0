//! Where Sheet and Roll lead: the reader's character, or its creation.

use serde::{Deserialize, Serialize};

use super::{composer::Composer, editor::Editor, parts::told, plain_roll, sheet::SheetPage};
use crate::{
    campaign::players,
    games::rpg::{
        actions::{
            checks,
            sheet::{self, Edits},
        },
        records::seen,
    },
    rules::rpg::character::Figure,
    table::{Lens, Player, Result, Tx, UserId, phrase, refusal},
    text::Name,
    ui::{ButtonStyle, Door, Field, Input, Link, Next, Page, Pen, Reply, form},
};

#[derive(Clone, Serialize, Deserialize)]
pub enum Entrance {
    Sheet,
    Roll,
}

#[derive(Serialize, Deserialize)]
pub enum Step {
    Create,
    CreateFor(UserId),
    PlainRoll,
    Million,
}

form! {
    struct Creation() = phrase!("panel.new") => {
        name: Name = Field::line(phrase!("panel.name")),
        body: Option<i32> = attribute(Figure::Body),
        mind: Option<i32> = attribute(Figure::Mind),
        dexterity: Option<i32> = attribute(Figure::Dexterity),
        charisma: Option<i32> = attribute(Figure::Charisma),
    }
}

fn attribute(figure: Figure) -> Field<Option<i32>> {
    Field::figure(figure, 0..=30).optional().example("5")
}

pub async fn create(tx: &Tx, input: &Input, player: Option<Player>) -> Result<Next> {
    let Creation { name, body, mind, dexterity, charisma } = input.ask(Creation::form())?;
    let figures =
        vec![(Figure::Body, body), (Figure::Mind, mind), (Figure::Dexterity, dexterity), (Figure::Charisma, charisma)];
    let (id, news) = sheet::create(tx, player, name, Edits { figures, ..Edits::default() }).await?;
    Ok(Next::to(Editor(id)).tell(news))
}

impl Page for Entrance {
    const NAME: &'static str = "rpg";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let page: Link = match (seen::try_acting(&lens, None).await?, self) {
            (Some(own), Self::Sheet) => SheetPage(own.id).into(),
            (Some(own), Self::Roll) => Composer(own.id).into(),
            (None, _) => {
                let create = pen.act(Step::Create, phrase!("panel.create")).style(ButtonStyle::Primary);
                let welcome = Reply::news(pen.language, phrase!("panel.no-sheet", game = phrase!("game-rpg")));
                let rolls = vec![
                    pen.act(Step::PlainRoll, phrase!("rpg-panel.plain-roll")).icon("🎲"),
                    pen.act(Step::Million, phrase!("rpg-panel.million")),
                ];
                let others = if lens.is_gm() { players(&lens).await? } else { Vec::new() };
                let others = others.iter().map(|it| pen.option(Step::CreateFor(it.id), it));
                let welcome = welcome.buttons(vec![create, pen.back(Door::Menu)]).buttons(rolls);
                return Ok(welcome.rows(pen.menu(phrase!("rpg-panel.create-for"), others)));
            }
        };
        page.draw(lens).await
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        match step {
            Step::Create => create(tx, input, None).await,
            Step::CreateFor(user) => {
                let seat = tx.seat(user).await?.ok_or_else(|| refusal!("pick-unknown"))?;
                create(tx, input, Some(seat.player)).await
            }
            Step::PlainRoll => told(tx, plain_roll::roll(tx, input).await?),
            Step::Million => told(tx, checks::million(tx).await?),
        }
    }
}
