//! What pressing a roll card does.

use serde::{Deserialize, Serialize};

use super::{
    Card,
    action::{lapse_if_stale, own, settle, summary, with_refresh},
    private,
    record::{PlayedRoll, ShownTo},
};
use crate::{
    games::yaht6::check,
    rules::yaht6::{
        attribute::{Attribute, Attributes},
        roll::{Move, Roll},
    },
    table::{Entry, Id, Result, Stored, Tx, View, phrase, refusal},
    text::{Language, Word},
    ui::{Answer, Button, Call, Press, Reply, say},
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RollButton {
    /// The move, with the [`stamp`] of the state that it was drawn for.
    Play(Id<PlayedRoll>, usize, Move),
    Aim(Id<PlayedRoll>),
    Wield(Id<PlayedRoll>),
    /// Takes the equipped weapon, which is at that place among the roll's tools.
    Arm(Id<PlayedRoll>, usize),
    /// Shows or hides the buttons that mark one of six dice.
    Drops(Id<PlayedRoll>, bool),
    Reveal(Id<PlayedRoll>),
    TellGm(Id<PlayedRoll>),
    Peek(Id<PlayedRoll>),
}

/// What must not have changed for a button to still mean what its presser saw. People click faster
/// than the card redraws, so it is as little as possible.
fn stamp(roll: &Roll, chosen: Move) -> usize {
    match chosen {
        // Good for the whole throw, so three quick holds all count.
        Move::Hold(_) | Move::Release(_) | Move::Aim(_) | Move::Drop(_) | Move::Step(..) | Move::Unpick => {
            roll.throw().into()
        }
        // Good until that die is thrown again, whatever happens to the others.
        Move::Mend(place) => roll.cast().iter().filter(|(each, _)| *each == place).count(),
        // Good until any die is, so a double click acts once and nobody bets on dice unseen.
        Move::Reroll | Move::Accept | Move::Abandon | Move::MendAll | Move::Nudge { .. } | Move::PickGroup(_) => {
            roll.cast().len()
        }
    }
}

impl RollButton {
    pub(super) fn play(played: &Stored<PlayedRoll>, chosen: Move) -> Self {
        Self::Play(played.id(), stamp(&played.roll, chosen), chosen)
    }

    /// A stale or illegal move changes nothing, and the card is simply redrawn.
    fn apply(self, played: &mut PlayedRoll, values: &[String], tx: &Tx) {
        let chosen = match self {
            Self::Play(_, drawn_for, chosen) if stamp(&played.roll, chosen) != drawn_for => None,
            // A die goes down one face at a time, so two quick taps are two steps.
            Self::Play(_, _, Move::Step(place, _)) => played.roll.step_of(place),
            Self::Play(_, _, chosen) => Some(chosen),
            Self::Arm(_, place) if played.roll.is_flexible() && place < played.tools.len() => {
                played.wielded = Some(place);
                None
            }
            Self::Aim(_) => Attributes::new(values.iter().filter_map(|word| Attribute::from_word(word))).map(Move::Aim),
            Self::Wield(_) if played.roll.is_flexible() => {
                played.wielded =
                    values.first().and_then(|place| place.parse().ok()).filter(|place| *place < played.tools.len());
                None
            }
            _ => None,
        };
        if let Some(chosen) = chosen {
            played.roll.play(chosen, &mut tx.dice()).ok();
        }
    }
}

impl Button for RollButton {
    const SCOPE: &'static str = "roll";
}

impl Press for RollButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Play(id, ..) | Self::Aim(id) | Self::Wield(id) | Self::Arm(id, _) | Self::Drops(id, _) => {
                call.act(Answer::Redraw, |tx, language| play(call, tx, language, id, self)).await
            }
            Self::Reveal(id) => {
                call.act(Answer::Redraw, |tx, language| show(call, tx, language, id, ShownTo::Table)).await
            }
            Self::TellGm(id) => {
                call.act(Answer::Redraw, |tx, language| show(call, tx, language, id, ShownTo::Gms)).await
            }
            Self::Peek(id) => call.show(Answer::Private, |view, language| peek(call, view, language, id)).await,
        }
    }
}

/// The card in place of the pressed one. A secret never replaces a public message.
fn redraw(call: &Call, view: &View, card: Card<'_>) -> Reply {
    let is_private = call.is_private(Answer::Redraw);
    let reply = Card { with_secrets: is_private && view.is_gm(), ..card }.draw();
    if is_private || card.played.is_public() { reply } else { reply.to(Answer::Private) }
}

async fn play(call: &Call, tx: Tx, language: Language, id: Id<PlayedRoll>, button: RollButton) -> Result<Reply> {
    let mut played = own(&tx, id).await?;
    let was_open = played.roll.is_open();
    lapse_if_stale(&tx, &mut played).await?;
    if played.roll.is_open() {
        button.apply(&mut played, call.values(), &tx);
        played.card = call.posted().filter(|_| played.asked.is_some() && !played.roll.is_open());
        if played.roll.is_open() { tx.save(&mut played).await? } else { settle(&tx, &mut played).await? }
    }
    let with_drops = matches!(button, RollButton::Drops(_, true));
    let reply = redraw(call, &tx, Card { with_drops, ..Card::new(&played, language, call.emojis()) });
    Ok(if was_open && !played.roll.is_open() { with_refresh(reply, &played) } else { reply })
}

/// Lets a closed private roll out, once.
async fn show(call: &Call, tx: Tx, language: Language, id: Id<PlayedRoll>, to: ShownTo) -> Result<Reply> {
    let mut played = own(&tx, id).await?;
    let is_news = !played.roll.is_open() && !played.is_public() && played.shown != to;
    if is_news {
        played.shown = to;
        tx.save(&mut played).await?;
    }
    let reply = redraw(call, &tx, Card::new(&played, language, call.emojis()));
    match to {
        ShownTo::Table if is_news => {
            let (table, tally) = (tx.language(), private::tally(&tx, &played).await?);
            let revealed = phrase!("log-roll-revealed", roll = summary(&played, false));
            let entry = match &tally {
                Some(tally) => phrase!("log-roll-tallied", roll = revealed, tally = tally.clone()),
                None => revealed,
            };
            tx.note(Entry::public(entry).about(played.owner()));
            let lines = [phrase!("roll-revealed", who = tx.me())].into_iter().chain(tally).map(|line| table.say(line));
            let card = Card::new(&played, table, call.emojis()).draw();
            Ok(reply.then_public(card.saying(lines.collect::<Vec<_>>().join("\n"))))
        }
        ShownTo::Gms if played.shown == to => {
            if is_news {
                private::confide(&tx, id).await?;
            }
            Ok(reply.saying(say!(language, "roll-told-gm")))
        }
        _ => Ok(reply),
    }
}

async fn peek(call: &Call, view: View, language: Language, id: Id<PlayedRoll>) -> Result<Reply> {
    let played = view.get(id).await?;
    let with_secrets =
        view.is_gm() || (played.is_public() && !played.is_npc() && check::sees_difficulties(&view).await?);
    let is_own_private_roll = !played.has_secret() && view.may_act_for(played.owner());
    if !with_secrets && !is_own_private_roll {
        return Err(refusal!("peek-refused"));
    }
    Ok(Card { with_secrets, ..Card::new(&played, language, call.emojis()) }.draw())
}
