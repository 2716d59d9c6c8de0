//! The pages on which a GM curses and sets Vice, and sets Virtue.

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
    ui::{ButtonStyle, Door, Field, Input, MenuOption, Next, Page, Pen, Reply, form, say},
};

/// Of that player, or else of the whole table.
#[derive(Clone, Serialize, Deserialize)]
pub struct RanksPage(pub Option<UserId>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Who(Option<UserId>),
    DrawCurse,
    ChooseCurse,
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
        let vices = rank_options(pen, Step::Vice, phrase!("gm-ranks.vice"), phrase!("gm-vice-effect"));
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
            Step::Vice(rank) => ranks::set_vice(tx, player.as_ref(), rank).await?,
        };
        Ok(Next::stay().tell(ranked(news)))
    }
}

fn rank_options<P: Page>(pen: &Pen<P>, step: fn(Rank) -> P::Step, name: Phrase, effect: Phrase) -> Vec<MenuOption> {
    let option = |rank: Rank| {
        let said = |phrase: &Phrase| phrase.clone().with("rank", u8::from(rank));
        pen.option(step(rank), said(&name)).description(pen.language.plain(said(&effect)))
    };
    Rank::ALL.map(option).into()
}

/// Of that player, or else of the whole table.
#[derive(Clone, Serialize, Deserialize)]
pub struct VirtuePage(pub Option<UserId>);

#[derive(Serialize, Deserialize)]
pub enum VirtueStep {
    Who(Option<UserId>),
    Set(Rank),
}

impl Page for VirtuePage {
    const NAME: &'static str = "gm-virtue";
    type Step = VirtueStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let standing = pen.language.say(describe_standing(&records::standing(&lens, self.0).await?));
        let virtues = rank_options(pen, VirtueStep::Set, phrase!("gm-ranks.virtue"), phrase!("gm-virtue-effect"));
        let players = table_and_players(&lens, pen, VirtueStep::Who, self.0).await?;
        Ok(Reply::card(titled(&say!(pen.language, "gm-panel.virtue"), &standing, GM_COLOUR))
            .rows(pen.menu(phrase!("gm-panel.who"), players))
            .rows(pen.short_menu(phrase!("gm-ranks.set-virtue"), virtues))
            .buttons(vec![pen.back(Door::Gm)]))
    }

    async fn act(self, step: VirtueStep, tx: &Tx, _: &Input) -> Result<Next> {
        tx.require_gm()?;
        Ok(match step {
            VirtueStep::Who(other) => Next::to(Self(other)),
            VirtueStep::Set(rank) => {
                Next::stay().tell(ranked(ranks::set_virtue(tx, seated(tx, self.0).await?.as_ref(), rank).await?))
            }
        })
    }
}
