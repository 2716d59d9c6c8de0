//! The page on which a GM curses, and sets Virtue and Vice.

use serde::{Deserialize, Serialize};

use super::controls::table_and_players;
use crate::{
    games::yaht6::{
        actions::{gm_choices::seated, ranks},
        records::{self, describe_standing},
        screens::{
            gm::ranked,
            pieces::{GM_COLOUR, titled},
        },
    },
    rules::yaht6::{aid::Rank, face::Face},
    table::{Lens, Phrase, Result, Tx, UserId, phrase},
    ui::{ButtonStyle, Door, Field, Input, Next, Page, Pen, Reply, form, say},
};

/// Of that player, or else of the whole table.
#[derive(Clone, Serialize, Deserialize)]
pub struct RanksPage(pub Option<UserId>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Who(Option<UserId>),
    DrawCurse,
    ChooseCurse,
    Virtue(Rank),
    Vice(Rank),
}

form! {
    /// A value that is left out is drawn.
    struct Values() = phrase!("gm-ranks.values-title") => {
        cursed: Option<Face> = face_field(phrase!("gm-ranks.cursed")).hint(phrase!("gm-ranks.cursed-effect")),
        mandatory: Option<Face> = face_field(phrase!("gm-ranks.mandatory")).hint(phrase!("gm-ranks.mandatory-effect")),
    }
}

fn face_field(label: Phrase) -> Field<Option<Face>> {
    Field::choice(label, Face::ALL.map(|face| (face, face.pips()))).optional().example(phrase!("gm-ranks.at-random"))
}

impl Page for RanksPage {
    const NAME: &'static str = "gm-ranks";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let (standing, language) = (records::standing(&lens, self.0).await?, pen.language);
        let options = |step: fn(Rank) -> Step, name: Phrase, effect: Phrase| {
            Rank::ALL.map(|rank| {
                let said = |phrase: &Phrase| phrase.clone().with("rank", u8::from(rank));
                pen.option(step(rank), said(&name)).description(language.plain(said(&effect)))
            })
        };
        let virtues = options(Step::Virtue, phrase!("gm-ranks.virtue"), phrase!("gm-virtue-effect"));
        let vices = options(Step::Vice, phrase!("gm-ranks.vice"), phrase!("gm-vice-effect"));
        let players = table_and_players(&lens, pen, Step::Who, self.0).await?;
        Ok(Reply::card(titled(
            &say!(language, "gm-ranks.title"),
            &language.say(describe_standing(&standing)),
            GM_COLOUR,
        ))
        .rows(pen.menu(phrase!("gm-panel.who"), players))
        .buttons(vec![
            pen.act(Step::DrawCurse, phrase!("gm-ranks.drawn")).icon("☠️").style(ButtonStyle::Danger),
            pen.act(Step::ChooseCurse, phrase!("gm-ranks.choose")),
        ])
        .rows(pen.short_menu(phrase!("gm-ranks.set-virtue"), virtues))
        .rows(pen.short_menu(phrase!("gm-ranks.set-vice"), vices))
        .buttons(vec![pen.back(Door::Gm)]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let player = seated(tx, self.0).await?;
        let news = match step {
            Step::Who(other) => return Ok(Next::to(Self(other))),
            Step::DrawCurse => ranks::curse(tx, player.as_ref(), None, None).await?,
            Step::ChooseCurse => {
                let Values { cursed, mandatory } = input.ask(Values::form())?;
                ranks::curse(tx, player.as_ref(), cursed, mandatory).await?
            }
            Step::Virtue(rank) => ranks::set_virtue(tx, player.as_ref(), rank).await?,
            Step::Vice(rank) => ranks::set_vice(tx, player.as_ref(), rank).await?,
        };
        Ok(Next::stay().tell(ranked(news)))
    }
}
