//! What an action has to tell, as messages.

use serde::{Deserialize, Serialize};

use super::{frame::card_of, tracker};
use crate::{
    games::rpg::{
        actions::{
            hazard::Plight,
            story::{Account, Prompt, Telling},
        },
        records::{FullStory, Retry},
    },
    table::{Id, RecordId, Stored, View},
    text::Language,
    ui::{Answer, Button, ButtonStyle, Field, Form, PushButton, Reply, limits, plain},
};

/// Leaves a row for the Peek.
const MAX_BUTTONS: usize = 4 * limits::ROW_BUTTONS;

#[derive(Serialize, Deserialize)]
pub struct StoryPeek(pub Id<FullStory>);

impl Button for StoryPeek {
    const SCOPE: &'static str = "rpg-peek";
}

#[derive(Serialize, Deserialize)]
pub enum Danger {
    /// With the revision of the sheet that it was drawn for.
    Round(RecordId, u32),
    Rescue(RecordId),
    /// Posts that victim's own card.
    Follow(RecordId),
}

impl Button for Danger {
    const SCOPE: &'static str = "rpg-danger";
}

#[derive(Serialize, Deserialize)]
pub enum Phobia {
    Ask(RecordId),
    Name(RecordId),
}

impl Button for Phobia {
    const SCOPE: &'static str = "rpg-phobia";
}

#[derive(Serialize, Deserialize)]
pub struct Again(pub Id<Retry>);

impl Button for Again {
    const SCOPE: &'static str = "rpg-again";
}

/// Answers a command. Anyone can read the options of one that is answered in public, so after an aside
/// the table's card comes as a message of its own.
pub fn answer(view: &View, Telling { account, aside, prompts }: Telling) -> Reply {
    let place = if matches!(account, Account::Private(_)) { Answer::Private } else { Answer::Public };
    let awaited = if let Account::Fight(battle) = &account { battle.to_notify(view.me().id) } else { Vec::new() };
    let language = if place == Answer::Public { view.language() } else { view.actor().language };
    let card =
        card(view, account).buttons(buttons(language, prompts)).notifying(view.present(awaited)).with_menu(language);
    if aside.is_empty() { card.to(place) } else { self::card(view, Account::Private(aside)).then_public(card) }
}

pub fn card(view: &View, account: Account) -> Reply {
    match account {
        Account::Private(lines) => card_of(view.actor().language, lines).to(Answer::Private),
        Account::Open(lines, secret) => {
            let peek = secret.map(|id| StoryPeek(id).button(plain!(view.language(), "rpg-peek")));
            card_of(view.language(), lines).buttons(Vec::from_iter(peek)).with_menu(view.language())
        }
        Account::Fight(battle) => tracker::draw(view.language(), &battle),
    }
}

pub fn full_story(story: &Stored<FullStory>, language: Language) -> Reply {
    card_of(language, story.0.clone())
}

/// It may replace the card that told of the danger, so it always says where things stand.
pub fn plight(view: &View, Plight { status, account, prompts, .. }: Plight) -> Reply {
    let card = match account {
        Some(account) => card(view, account).saying(view.language().say(status)),
        None => card_of(view.language(), [status]),
    };
    card.buttons(buttons(view.language(), prompts))
}

fn buttons(language: Language, prompts: Vec<Prompt>) -> Vec<PushButton> {
    let button = |prompt| match prompt {
        Prompt::NextRound(id, revision) => {
            Danger::Round(id, revision).button(plain!(language, "rpg-next-round")).style(ButtonStyle::Primary)
        }
        Prompt::Rescue(id) => Danger::Rescue(id).button(plain!(language, "rpg-rescue")).style(ButtonStyle::Success),
        Prompt::Again(id) => Again(id).button(plain!(language, "panel.again")),
        Prompt::Follow(id, who) => Danger::Follow(id).button(plain!(language, "rpg-panel.follow", who = &who)),
        Prompt::NamePhobia(id, who) => Phobia::Ask(id).button(plain!(language, "rpg-phobia-ask", who = &who)),
    };
    prompts.into_iter().take(MAX_BUTTONS).map(button).collect()
}

pub fn phobia_form(language: Language, sheet: RecordId) -> Form {
    let field = Field::new(plain!(language, "rpg-phobia-field"), "name");
    Phobia::Name(sheet).form(plain!(language, "rpg-phobia-title"), vec![field.max_length(64)])
}
