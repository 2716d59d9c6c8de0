//! The sheet's first tab.

use serde::{Deserialize, Serialize};

use super::{health::Health, panel::Panel, perks::vouch_button, purse::Purse, secrets::Secrets};
use crate::{
    campaign::Handouts,
    games::yaht6::{
        actions::{
            roll::{self, Order, Thrower},
            typed,
        },
        pages::{creation::Guide, newcomer::Newcomer},
        screens::{check::tapped, sheet::Tab},
    },
    rules::yaht6::{attribute::Attribute, character::Character},
    table::{Id, Lens, Result, Seen, Tx, phrase, refusal},
    text::Word,
    ui::{ButtonStyle, Input, Next, Page, Pen, PushButton, Reply, Row},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Summary(pub Id<Character>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Roll(Attribute),
    /// Makes this the character in play.
    Play(Id<Character>),
}

impl Summary {
    /// `reserve` has its player's other characters.
    pub(super) fn show(&self, panel: &Panel, reserve: &[Seen<Character>], pen: &Pen<Self>) -> Reply {
        let (Self(id), sheet, (reply, _)) = (*self, &panel.sheet, panel.tab(pen, self, Tab::Front));
        if !panel.has_controls {
            let play = (panel.is_own || panel.is_gm)
                .then(|| pen.act(Step::Play(id), phrase!("sheet-play")).style(ButtonStyle::Success));
            return reply.buttons(play.into_iter().chain([panel.way_out(pen)]).collect());
        }
        let roll = |attribute: &Attribute| pen.act(Step::Roll(*attribute), *attribute).icon("🎲");
        let occasional = [
            (!panel.is_gm).then(|| Handouts::shortcut(pen.language).in_place()),
            sheet.creation.is_some().then(|| pen.go(Guide(id), phrase!("creation-resume")).style(ButtonStyle::Success)),
            sheet
                .public
                .is_some()
                .then(|| pen.go(Secrets(id), phrase!("sheet-secrets", n = sheet.secrets().len())).icon("🤫")),
            (sheet.awaits_confirmation() && panel.is_gm)
                .then(|| vouch_button(pen.language, id))
                .map(PushButton::in_place),
        ];
        let switches = reserve.iter().filter_map(|other| {
            let Character { name, race, hearts, .. } = other.figures.as_ref()?;
            Some(pen.option(Step::Play(other.id()), name).description(format!("{race} · {hearts}")))
        });
        let create = panel.is_own.then(|| pen.option_to(Newcomer(None), phrase!("sheet-create")));
        let page = reply
            .rows(Attribute::ALL.chunks(2).map(|pair| Row::Buttons(pair.iter().map(roll).collect())))
            .buttons(vec![
                pen.go(Health(id, false), phrase!("sheet-go.health")).icon("❤️"),
                pen.go(Purse(id, false), phrase!("sheet-go.purse")).icon("💎"),
                panel.way_out(pen),
            ])
            .buttons(occasional.into_iter().flatten().collect())
            .rows(pen.short_menu(phrase!("sheet-menu.switch"), switches.chain(create)));
        if panel.is_own { page.with_doors(pen.language) } else { page }
    }
}

impl Page for Summary {
    const NAME: &'static str = "y-sheet";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let panel = Panel::of(&lens, self.0).await?;
        let mut reserve = lens.list::<Character>(Some(panel.owner)).await?;
        reserve.retain(|other| other.id() != self.0);
        Ok(self.show(&panel, &reserve, pen))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        Ok(match step {
            Step::Roll(attribute) => {
                let (_, player) = tx.in_play(self.0).await?;
                let begun = roll::begin(tx, &Thrower::Player(player), Order::new(typed::aim(&[attribute]))).await?;
                Next::leave_for(tapped(&tx.own_lens(), input.emojis(), begun).await?)
            }
            Step::Play(id) => {
                let character = tx.character(id.raw()).await?.ok_or_else(|| refusal!("record-gone"))?;
                Next::to(Self(id)).tell(tx.switch_to(&character).await?)
            }
        })
    }
}
