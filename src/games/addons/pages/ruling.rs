//! A GM settles a roll against a secret threshold, and so chooses how much its outcome gives away.

use serde::{Deserialize, Serialize};

use super::OwnRoll;
use crate::{
    games::addons::{
        actions::steps,
        records::{Aim, Turn},
        screens::{COLOUR, posting},
    },
    rules::addons::Roll,
    table::{Id, Lens, Phrase, Result, Tx, Visibility, phrase, refusal},
    text::Language,
    ui::{Button, ButtonStyle, Card, Door, Input, Next, Page, Pen, PushButton, Reply, plain},
};

/// How far past the roll's successes the menu goes.
const MOST_MISSED: u8 = 9;

#[derive(Clone, Serialize, Deserialize)]
pub struct Ruling(pub Id<Turn>);

impl Ruling {
    pub fn offer(&self, language: Language) -> PushButton {
        self.button(plain!(language, "addons-ruling.open")).icon("⚖️").style(ButtonStyle::Primary)
    }
}

/// What the roll comes to against that threshold.
fn outcome(roll: &Roll, aim: &Aim, threshold: u8) -> Phrase {
    let missing = threshold.saturating_add(roll.failures()).saturating_sub(roll.successes());
    match (missing, aim) {
        (0, _) => phrase!("addons-ruling.met", n = roll.successes() - threshold),
        (_, Aim::Resist(name)) => phrase!("addons-ruling.calamity", name = name, n = missing.min(9)),
        (_, Aim::Defend(_)) => phrase!("addons-ruling.struck", n = missing),
        _ => phrase!("addons-ruling.missed"),
    }
}

impl Page for Ruling {
    const NAME: &'static str = "addons-ruling";
    /// The threshold to settle it against.
    type Step = u8;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let seen = lens.get(self.0).await?;
        let (Some((secret, aim)), Some(figures), true) = (&seen.secret, &seen.figures, seen.awaits_gm) else {
            return Err(refusal!("addons-ruling.none"));
        };
        let (roll, successes) = (&figures.roll, figures.roll.successes());
        let words = |threshold: u8| outcome(roll, aim, threshold);
        // The narrowest margin says only which way it went.
        let discreet = if successes >= *secret { successes } else { successes.saturating_add(1) };
        let exact = (words(*secret) != words(discreet)).then(|| pen.act(*secret, words(*secret)));
        let mut lines = Vec::from_iter(seen.aim.clone());
        lines.push(phrase!(
            "addons-ruling.facts",
            result = seen.result.clone(),
            threshold = *secret,
            outcome = words(*secret)
        ));
        lines.extend(exact.is_some().then(|| phrase!("addons-ruling.advice")));
        let others = 1..=successes.saturating_add(if aim.has_a_toll() { MOST_MISSED } else { 1 });
        let card = Card::new().title(format!("⚖️ {}", pen.language.say(&seen.who))).colour(COLOUR);
        Ok(Reply::card(card.description(pen.language.lines(lines)))
            .buttons(
                [pen.act(discreet, words(discreet)).style(ButtonStyle::Primary)].into_iter().chain(exact).collect(),
            )
            .rows(
                pen.menu(
                    phrase!("addons-ruling.other"),
                    others.map(|threshold| pen.option(threshold, words(threshold))),
                ),
            )
            .buttons(vec![pen.back(Door::Gm)]))
    }

    async fn act(self, threshold: u8, tx: &Tx, _: &Input) -> Result<Next> {
        steps::rule(tx, self.0, threshold).await?;
        let (lens, turn, language) = (tx.own_lens(), tx.get(self.0).await?, tx.language());
        tx.pressed_on(self.0, lens.live_card(&Turn::card_role(turn.owner(), self.0)).await?);
        let mut reply = Reply::silence();
        if turn.visibility == Visibility::Private {
            // Nothing can redraw a private card but its player.
            let own = OwnRoll(self.0).button(plain!(language, "addons-details"));
            reply = Reply::news(language, phrase!("addons-ruling.done"))
                .buttons(vec![own])
                .notifying(lens.present(turn.owner()));
        }
        let seen = lens.get(self.0).await?;
        let next = posting::next_ruling(&lens, &seen).await?;
        if let Some(summons) = lens.live_card(&posting::summons_role(&seen)).await? {
            let card = posting::summons_card(next.clone(), language);
            reply = reply.then_refresh(summons, |_| async { Ok(card) });
        }
        Ok(next.map_or_else(|| Next::to(Door::Gm), Next::to).post(posting::refresh(&lens, &seen, None, reply).await?))
    }
}
