//! The page on which a GM sets two players against each other.

use serde::{Deserialize, Serialize};

use super::{
    gm_controls::{GM_COLOUR, action_field, attribute_menu, modifier_field, players, send_button},
    pieces::titled,
};
use crate::{
    games::yaht6::records::{self, OppositionChoices},
    table::{Result, View},
    text::Language,
    ui::{Button, Door, Form, Reply, back, picker, plain, say, switch},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OpposeButton {
    /// The composer, on that page of the challengers.
    Challengers(usize),
    Defenders(usize),
    Challenger,
    Defender,
    Attributes,
    Criticals(bool),
    /// Opens the form for an edge and an action.
    Type,
    Typed,
    /// Names the revision of the choices that it was drawn for.
    Send(u32),
}

impl Button for OpposeButton {
    const SCOPE: &'static str = "gm-oppose";
}

/// `pages` are those of the challengers and of the defenders.
pub async fn composer(view: View, language: Language, pages: [usize; 2]) -> Result<Reply> {
    use OpposeButton::{Challenger, Challengers, Defender, Defenders};

    let stored = records::gm_choices(&view).await?;
    let choices = &stored.opposition;
    let (challengers, defenders) = (players(&view, choices.challenger).await?, players(&view, choices.defender).await?);
    let card = |text: &str| Reply::card(titled(&say!(language, "gm-oppose.title"), text, GM_COLOUR));
    if challengers.len() < 2 {
        return Ok(card(&say!(language, "gm-oppose.too-few")).buttons(vec![back(language, &Door::Gm)]));
    }

    let mut lines: Vec<_> =
        choices.action.iter().map(|action| say!(language, "roll-action", action = action)).collect();
    lines
        .extend((choices.edge != 0).then(|| say!(language, "gm-oppose.edge-is", edge = format!("{:+}", choices.edge))));
    lines.push(say!(language, "gm-oppose.how"));
    let is_ready = choices.challenger.zip(choices.defender).is_some_and(|(one, other)| one != other);
    let send = send_button(language, &OpposeButton::Send(stored.revision())).disabled(!is_ready);
    let (acts, resists) = (plain!(language, "gm-oppose.challenger"), plain!(language, "gm-oppose.defender"));
    Ok(card(&lines.join("\n"))
        .rows(picker(language, &Challenger, acts, challengers, pages[0], Challengers))
        .rows(picker(language, &Defender, resists, defenders, pages[1], Defenders))
        .rows([attribute_menu(language, &OpposeButton::Attributes, choices.attributes)])
        .buttons(vec![
            OpposeButton::Type.button(plain!(language, "gm-oppose.type")).icon("✏️"),
            switch(OpposeButton::Criticals, choices.criticals, plain!(language, "gm-panel.criticals")),
        ])
        .buttons(vec![send, back(language, &Door::Gm)]))
}

pub fn form(language: Language, choices: &OppositionChoices) -> Form {
    let edge = modifier_field(plain!(language, "gm-oppose.edge"), "edge", choices.edge);
    let fields = vec![edge, action_field(language, choices.action.as_ref())];
    OpposeButton::Typed.form(plain!(language, "gm-oppose.form"), fields)
}
