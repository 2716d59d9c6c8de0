//! The page on which a GM sets two players against each other.

use serde::{Deserialize, Serialize};

use super::controls::{action_field, attribute_options, modifier_field, picked_attributes, players, send_button};
use crate::{
    games::yaht6::{
        actions::gm_choices,
        records::{GmChoices, OppositionChoices},
        screens::{
            check::asked,
            pieces::{GM_COLOUR, titled},
        },
    },
    table::{Lens, Phrase, Result, Tx, UserId, phrase},
    text::{Key, Line},
    ui::{Door, Input, Next, Page, Pen, Reply, form, say},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct OpposePage;

#[derive(Serialize, Deserialize)]
pub enum Step {
    Challenger(UserId),
    Defender(UserId),
    Attributes,
    Criticals(bool),
    Details,
    /// See [`GmChoices::key`].
    Send(Key),
}

form! {
    struct Details(choices: &OppositionChoices) = phrase!("gm-oppose.form") => {
        edge: i32 = modifier_field(phrase!("gm-oppose.edge"), choices.edge),
        action: Option<Line<200>> = action_field(choices.action.as_ref()),
    }
}

impl Page for OpposePage {
    const NAME: &'static str = "gm-oppose";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (all, language) = (GmChoices::of(&lens).await?, pen.language);
        let choices = &all.opposition;
        let challengers = players(&lens, pen, Step::Challenger, choices.challenger).await?;
        let defenders = players(&lens, pen, Step::Defender, choices.defender).await?;
        let card = |lines: Vec<Phrase>| {
            Reply::card(titled(&say!(language, "gm-oppose.title"), &language.lines(lines), GM_COLOUR))
        };
        if challengers.len() < 2 {
            return Ok(card(vec![phrase!("gm-oppose.too-few")]).buttons(vec![pen.back(Door::Gm)]));
        }
        let mut lines: Vec<_> = choices.action.iter().map(|action| phrase!("roll-action", action = action)).collect();
        lines.extend((choices.edge != 0).then(|| phrase!("gm-oppose.edge-is", edge = format!("{:+}", choices.edge))));
        lines.push(phrase!("gm-oppose.how"));
        let is_ready = choices.challenger.zip(choices.defender).is_some_and(|(one, other)| one != other);
        let aims = attribute_options(|attribute| language.plain(attribute), Some(choices.attributes));
        Ok(card(lines)
            .rows(pen.menu(phrase!("gm-oppose.challenger"), challengers))
            .rows(pen.menu(phrase!("gm-oppose.defender"), defenders))
            .rows(pen.several(Step::Attributes, phrase!("heading-attributes"), 1, aims))
            .buttons(vec![
                pen.act(Step::Details, phrase!("gm-oppose.type")).icon("✏️"),
                pen.switch(Step::Criticals, choices.criticals, phrase!("gm-panel.criticals")),
            ])
            .buttons(vec![send_button(pen, Step::Send(all.key()?)).disabled(!is_ready), pen.back(Door::Gm)]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        if let Step::Send(shown) = step {
            let Some(choices) = gm_choices::take(tx, shown).await? else { return Ok(Next::outdated()) };
            let check = gm_choices::oppose(tx, choices.opposition).await?;
            return Ok(Next::leave_for(asked(&tx.table_lens(), check.id()).await?));
        }
        let change = |GmChoices { opposition, .. }: &mut GmChoices| {
            match step {
                Step::Challenger(player) => opposition.challenger = Some(player),
                Step::Defender(player) => opposition.defender = Some(player),
                Step::Attributes => opposition.attributes = picked_attributes(input)?,
                Step::Criticals(criticals) => opposition.criticals = criticals,
                Step::Details => {
                    let Details { edge, action } = input.ask(Details::form(opposition))?;
                    (opposition.edge, opposition.action) = (edge, action);
                }
                Step::Send(_) => {}
            }
            Ok(())
        };
        // Not `stay`: what is chosen comes first, so its list turns back.
        gm_choices::revise(tx, change).await.map(|()| Next::to(self))
    }
}
