//! The artefacts that a character's player bears.

use serde::{Deserialize, Serialize};

use super::{SheetPage, fields};
use crate::{
    games::addons::{actions::table, screens},
    rules::addons::{Artefact, Character, TraitName},
    table::{Id, Lens, Player, Result, Tx, UserId, phrase, refusal},
    ui::{ButtonStyle, Field, Input, Next, Page, Pen, Reply, form},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Artefacts(pub Id<Character>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    HandOn,
    /// Creates one, or changes the value of the one with that name.
    Give,
    Remove(Id<Artefact>),
}

form! {
    struct Gift() = phrase!("addons-panel.artefact") => {
        name: TraitName = fields::name(),
        value: u8 = fields::value(),
    }
}

form! {
    struct Handover(borne: Vec<(Id<Artefact>, String)>, others: &[Player]) = phrase!("addons-panel.hand-on") => {
        artefact: Id<Artefact> = Field::choice(phrase!("addons-panel.artefact"), borne.clone()).chosen(borne.first().map(|it| it.0)),
        to: UserId = Field::choice(phrase!("addons-panel.to-whom"), others.iter().map(|player| (player.id, player))),
    }
}

async fn others(lens: &Lens, bearer: UserId) -> Result<Vec<Player>> {
    Ok(fields::party(lens).await?.into_iter().map(|(player, _)| player).filter(|player| player.id != bearer).collect())
}

impl Page for Artefacts {
    const NAME: &'static str = "addons-artefacts";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (sheet, player) = lens.in_play(self.0).await?;
        let borne = lens.list::<Artefact>(Some(player.id)).await?;
        let lines = borne
            .iter()
            .map(|it| phrase!("addons-artefact-borne", bearer = &player, name = &it.name, value = it.value));
        let can_hand_on = !borne.is_empty() && !others(&lens, player.id).await?.is_empty();
        let buttons = [
            can_hand_on.then(|| pen.act(Step::HandOn, phrase!("addons-panel.hand-on")).style(ButtonStyle::Primary)),
            lens.is_gm().then(|| pen.act(Step::Give, phrase!("addons-panel.give-artefact"))),
            Some(pen.back(SheetPage(self.0))),
        ];
        let removable = borne.iter().filter(|_| lens.is_gm()).map(|it| pen.option(Step::Remove(it.id()), &it.name));
        Ok(Reply::card(screens::sheet::frame(sheet.open()?, &pen.language.lines(lines), pen.language))
            .rows(pen.menu(phrase!("addons-panel.remove-artefact"), removable))
            .buttons(buttons.into_iter().flatten().collect()))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let ((_, player), lens) = (tx.in_play(self.0).await?, tx.own_lens());
        Ok(Next::stay().tell(match step {
            Step::Give => {
                tx.require_gm()?;
                let Gift { name, value } = input.ask(Gift::form())?;
                table::artefact(tx, name, Some(player), Some(value.cast_signed())).await?
            }
            Step::HandOn => {
                let borne: Vec<_> = lens
                    .list::<Artefact>(Some(player.id))
                    .await?
                    .iter()
                    .map(|it| (it.id(), it.name.to_string()))
                    .collect();
                let others = others(&lens, player.id).await?;
                if borne.is_empty() || others.is_empty() {
                    return Ok(Next::outdated());
                }
                let Handover { artefact, to } = input.ask(Handover::form(borne, &others))?;
                let bearer = tx.seat(to).await?.ok_or_else(|| refusal!("pick-unknown"))?.player;
                table::artefact(tx, lens.get(artefact).await?.name.clone(), Some(bearer), None).await?
            }
            Step::Remove(id) => table::remove_artefact(tx, lens.get(id).await?.name.clone()).await?,
        }))
    }
}
