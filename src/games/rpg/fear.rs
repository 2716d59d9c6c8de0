//! Teen Horror RPG: the test of Courage, and the phobias that it leaves.

use serde::{Deserialize, Serialize};
use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::{
    cast::{self, Sheet, own_names},
    combat::Scene,
    edit,
    story::{Story, Subject, UNTIL_TOLD},
};
use crate::{
    rules::rpg::{
        condition::{Condition, State},
        event::Event,
        fear::{Fear, Nerves},
    },
    table::{RecordId, Result, Tx, Undo, View, phrase, refusal},
    text::Name,
    ui::{Answer, Button, Call, Choice, Command, Context, Press, Reply, limits, plain},
};

/// Leaves a row for the Peek.
const MAX_BUTTONS: usize = 4 * limits::ROW_BUTTONS;

pub fn commands() -> Vec<Command> {
    vec![fear(), phobia()]
}

#[poise::command(slash_command)]
async fn fear(
    ctx: Context<'_>,
    level: Choice<Fear>,
    #[min = 1]
    #[max = 19]
    courage: Option<i32>,
    #[min = 0]
    #[max = 999]
    loss: Option<i32>,
    #[min = 0]
    #[max = 30]
    mind: Option<i32>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    let Choice(fear) = level;
    ctx.data()
        .act(UNTIL_TOLD, |tx, _| async move {
            if loss.is_some() && !tx.is_gm() {
                return Err(refusal!("rpg-loss-gm"));
            }
            let (mut story, mut dice) = (Story::default(), tx.dice());
            story.say(None, phrase!("rpg-fear-strikes", fear = fear));
            // A typed Courage touches no sheet, unless one is named.
            if let (Some(courage), None) = (courage, &character) {
                story.events(&Subject::actor(&tx), Nerves { courage, mind, sanity: None }.face(fear, loss, &mut dice));
                return story.publish(&tx, Undo::Gm).await;
            }
            let mut sheets = cast::concerned(&tx, character.as_deref()).await?;
            sheets.retain(|sheet| !sheet.is(State::Dead));
            let senseless: Vec<String> =
                sheets.extract_if(.., |sheet| sheet.is_out()).map(|sheet| sheet.name.to_string()).collect();
            if sheets.is_empty() && !senseless.is_empty() {
                return Err(refusal!("rpg-fear-unfelt", names = senseless));
            }
            let untested: Vec<String> = sheets
                .extract_if(.., |sheet| courage.or(sheet.courage).is_none())
                .map(|sheet| sheet.name.to_string())
                .collect();
            if sheets.is_empty() {
                return Err(refusal!("rpg-no-courage"));
            }
            let scene = Scene::load(&tx).await?;
            let mut buttons = Vec::new();
            for mut sheet in sheets {
                let courage = courage.or(sheet.courage).unwrap_or_default();
                let mind = mind.unwrap_or(sheet.mind);
                let events = sheet.face(courage, mind, fear, loss, &mut dice);
                // Only a fight counts turns.
                if events.contains(&Event::Frozen { turns: fear.level() })
                    && let Some(lasts) = scene.as_ref().and_then(|scene| scene.missing_turns(&sheet, fear.level()))
                {
                    sheet.suffer(Condition::lasting(State::Frozen, lasts));
                }
                if events.contains(&Event::Phobia) && buttons.len() < MAX_BUTTONS {
                    buttons.push(Phobia::Ask(sheet.id()).button(plain!(
                        tx.language(),
                        "rpg-phobia-ask",
                        who = &sheet.name
                    )));
                }
                story.events(&Subject::from(&sheet), events);
                sheet.save(&tx).await?;
            }
            if !senseless.is_empty() {
                story.say(None, phrase!("rpg-fear-senseless", names = senseless));
            }
            if !untested.is_empty() {
                story.say(None, phrase!("rpg-fear-untested", names = untested));
            }
            story.publish_with(&tx, Undo::Gm, buttons).await
        })
        .await
}

#[poise::command(slash_command)]
async fn phobia(
    ctx: Context<'_>,
    #[max_length = 64] name: String,
    remove: Option<bool>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    let name = Name::new(&name)?;
    ctx.data()
        .act(UNTIL_TOLD, |tx, _| async move {
            let mut sheet = cast::acting(&tx, character.as_deref()).await?;
            if remove != Some(true) {
                return name_it(&tx, sheet, name).await;
            }
            let known = sheet.phobias.iter().position(|known| known.is(&name));
            let at = known.ok_or_else(|| refusal!("rpg-no-such-phobia", who = &sheet.name, name = &name))?;
            let (name, mut story) = (sheet.phobias.remove(at), Story::default());
            sheet.save(&tx).await?;
            story.about(&Subject::from(&sheet), phrase!("rpg-phobia-overcome", name = &name));
            story.publish(&tx, Undo::Actor).await
        })
        .await
}

async fn name_it(tx: &Tx, mut sheet: Sheet, name: Name) -> Result<Reply> {
    let mut story = Story::default();
    story.about(&Subject::from(&sheet), phrase!("rpg-phobia-named", name = &name));
    sheet.name_phobia(name);
    edit::check(&sheet)?;
    sheet.save(tx).await?;
    story.publish(tx, Undo::Actor).await
}

#[derive(Serialize, Deserialize)]
pub enum Phobia {
    Ask(RecordId),
    Name(RecordId),
}

async fn awaiting_a_name(view: &View, id: RecordId) -> Result<Sheet> {
    view.require_gm().map_err(|_| refusal!("rpg-phobia-gm"))?;
    let sheet = Sheet::pressed(view, id).await?;
    if sheet.unnamed_phobias > 0 { Ok(sheet) } else { Err(refusal!("rpg-phobia-already-named")) }
}

impl Button for Phobia {
    const SCOPE: &'static str = "rpg-phobia";
}

impl Press for Phobia {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Ask(id) => {
                awaiting_a_name(&call.read().await?, id).await?;
                let language = call.actor().language;
                let field = CreateInputText::new(InputTextStyle::Short, plain!(language, "rpg-phobia-field"), "name");
                let form = CreateModal::new(Self::Name(id).id(), plain!(language, "rpg-phobia-title"));
                call.ask(form.components(vec![CreateActionRow::InputText(field.max_length(64))])).await
            }
            Self::Name(id) => {
                let name = Name::new(call.values().first().map_or("", String::as_str))?;
                call.act(
                    Answer::Public,
                    |tx, _| async move { name_it(&tx, awaiting_a_name(&tx, id).await?, name).await },
                )
                .await
            }
        }
    }
}
