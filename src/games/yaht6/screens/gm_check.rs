//! The page on which a GM composes a check, and reads each player's chance before sending it.

use serde::{Deserialize, Serialize};

use super::{
    gm_controls::{GM_COLOUR, NONE, action_field, attribute_menu, modifier_field, send_button, table_and_players},
    odds::chances_at,
    pieces::titled,
    scales,
};
use crate::{
    games::yaht6::{
        actions::{check::against, gm_choices::seated, odds::subjects, wording},
        records::{self, CheckChoices},
    },
    rules::yaht6::{difficulty::Tiers, npc::Npc},
    table::{Result, Stored, View, phrase},
    text::Language,
    ui::{Button, Door, Field, Form, MenuOption, Reply, Row, back, picker, plain, say, switch},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AskButton {
    /// The composer, on that page of the players.
    Page(usize),
    Who,
    Attributes,
    Difficulty,
    Hidden(bool),
    Blind(bool),
    Criticals(bool),
    /// Opens the form for a difficulty and an action.
    Type,
    Typed,
    Npcs(usize),
    Npc,
    /// Names the revision of the choices that it was drawn for.
    Send(u32),
}

impl Button for AskButton {
    const SCOPE: &'static str = "gm-check";
}

pub async fn composer(view: View, language: Language, page: usize) -> Result<Reply> {
    let stored = records::gm_choices(&view).await?;
    let (choices, attributes) = (&stored.check, stored.check.attributes());
    let mut difficulty = choices.difficulty.clone();
    let asked = match choices.npc {
        Some(id) => against(&*view.get(id).await?, choices.perks, &mut difficulty),
        None => (difficulty.iter())
            .map(|(&attribute, tiers)| {
                phrase!("check-difficulty", attribute = attribute, difficulty = tiers.to_string())
            })
            .collect(),
    };
    let players = table_and_players(&view, language, choices.player).await?;
    let (player, has_npcs) =
        (seated(&view, choices.player).await?, view.count::<Npc>().await? + records::foes(&view).await?.len() > 0);
    // This lets go of the view, before the solver's slow work.
    let subjects = subjects(view, player, attributes, choices.criticals).await?;

    let mut lines: Vec<_> =
        choices.action.iter().map(|action| say!(language, "roll-action", action = action)).collect();
    let dotted = |(attribute, asked)| format!("{} {}", wording::dot(attribute), language.say(asked));
    lines.extend(attributes.iter().zip(asked).map(dotted));
    lines.extend(choices.hidden.then(|| say!(language, "gm-check.hidden-effect")));
    lines.extend(choices.blind.then(|| say!(language, "gm-check.blind-effect")));
    if !subjects.is_empty() {
        lines.push(chances_at(language, &subjects, &difficulty).await?);
    }

    let who = picker(language, &AskButton::Who, plain!(language, "gm-panel.who"), players, page, AskButton::Page);
    let typed = AskButton::Type.button(plain!(language, "gm-check.type")).icon("✏️");
    let npc = has_npcs.then(|| AskButton::Npcs(0).button(plain!(language, "gm-check.npc")));
    Ok(Reply::card(titled(&say!(language, "gm-check.title"), &lines.join("\n"), GM_COLOUR))
        .rows(who)
        .rows([attribute_menu(language, &AskButton::Attributes, attributes), scale(language, choices)])
        .buttons(vec![
            switch(AskButton::Hidden, choices.hidden, plain!(language, "gm-check.hidden")),
            switch(AskButton::Blind, choices.blind, plain!(language, "gm-check.blind")),
            switch(AskButton::Criticals, choices.criticals, plain!(language, "gm-panel.criticals")),
        ])
        .buttons([typed].into_iter().chain(npc).collect())
        .buttons(vec![send_button(language, &AskButton::Send(stored.revision())), back(language, &Door::Gm)]))
}

/// The book's scale, each step with an example for the attributes asked.
fn scale(language: Language, choices: &CheckChoices) -> Row {
    let option = |(total, examples): (i32, String)| {
        MenuOption::new(plain!(language, "gm-check.step", total = total), total)
            .description(examples)
            .selected(choices.difficulty.values().all(|tiers| tiers.totals() == [total]))
    };
    let options = scales::difficulties(language, choices.attributes()).into_iter().map(option).collect();
    Row::Menu(AskButton::Difficulty.menu(plain!(language, "gm-check.scale"), options))
}

pub fn form(language: Language, choices: &CheckChoices) -> Form {
    let figures = choices.difficulty.values().map(Tiers::to_string).collect::<Vec<_>>().join(" ");
    let difficulty = Field::new(language.plain(Vec::from(choices.attributes())), "difficulty").max_length(200);
    let mut fields = vec![
        difficulty.placeholder(plain!(language, "gm-check.figures")).value(figures),
        action_field(language, choices.action.as_ref()),
    ];
    fields.extend(choices.npc.map(|_| modifier_field(plain!(language, "gm-check.perks"), "perks", choices.perks)));
    AskButton::Typed.form(plain!(language, "gm-check.form"), fields)
}

/// Asks whose figures move the difficulty.
pub async fn opponents(view: View, language: Language, page: usize) -> Result<Reply> {
    let (attributes, npcs) = (records::gm_choices(&view).await?.check.attributes(), records::opponents(&view).await?);
    let option = |npc: &Stored<Npc>| {
        let figure = |attribute| format!("{} {}", language.plain(attribute), npc.attributes[attribute]);
        let figures: Vec<_> = attributes.iter().map(figure).collect();
        MenuOption::new(&*npc.name, npc.id().raw().0).description(figures.join(" · "))
    };
    let nobody = MenuOption::new(plain!(language, "gm-check.no-npc"), NONE);
    let options = [nobody].into_iter().chain(npcs.iter().map(option)).collect();
    Ok(Reply::text(say!(language, "gm-check.npc-effect"))
        .rows(picker(language, &AskButton::Npc, plain!(language, "gm-check.npc"), options, page, AskButton::Npcs))
        .buttons(vec![back(language, &AskButton::Page(0))]))
}
