//! What an action has to tell, as messages.

use serde::{Deserialize, Serialize};

use super::{addresses::NewPhobia, fight, frame::card_of};
use crate::{
    games::rpg::{
        actions::{Account, Prompt, Telling, hazard::Plight},
        records::Retry,
    },
    table::{Id, RecordId, Visit},
    text::Language,
    ui::{Answer, Button, ButtonStyle, Page, Peek, PushButton, Reply, limits, plain},
};

/// Leaves a row for the Peek.
const MAX_BUTTONS: usize = 4 * limits::ROW_BUTTONS;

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
pub struct Again(pub Id<Retry>);

impl Button for Again {
    const SCOPE: &'static str = "rpg-again";
}

/// A new message, for whoever hears of it. The actor reads the rest with Peek.
pub fn message(visit: &Visit, Telling { account, prompts, .. }: Telling) -> Reply {
    let (place, language) = match account {
        Account::Private(_) => (Answer::Private, visit.actor().language),
        _ => (Answer::Public, visit.language()),
    };
    let notified = if let Account::Fight(_, users) = &account { users.clone() } else { Vec::new() };
    card(language, account).buttons(buttons(language, prompts)).notifying(notified).with_menu(language).to(place)
}

/// Anyone can read the options of a command that is answered in public. So when there is an aside, that is the
/// answer, and the table gets a message of its own.
pub fn discreet_answer(visit: &Visit, mut telling: Telling) -> Reply {
    let (aside, message) = (std::mem::take(&mut telling.aside), message(visit, telling));
    if aside.is_empty() {
        message
    } else {
        card_of(visit.actor().language, aside).to(Answer::Private).then_public(message)
    }
}

pub fn card(language: Language, account: Account) -> Reply {
    match account {
        Account::Private(lines) => card_of(language, lines),
        Account::Open(told) => {
            let peek = Vec::from_iter(Peek::offered(&told, language));
            card_of(language, told.open).buttons(peek).with_menu(language)
        }
        Account::News(news) => card_of(language, [news]),
        Account::Fight(seen, _) => fight::card(language, &seen),
    }
}

/// It may replace the card that told of the danger, so it always says where things stand.
pub fn plight(visit: &Visit, Plight { status, account, prompts, is_secret }: Plight) -> Reply {
    let (place, language) =
        if is_secret { (Answer::Private, visit.actor().language) } else { (Answer::Public, visit.language()) };
    let card = match account {
        Some(account) => card(language, account).saying(language.say(status)),
        None => card_of(language, [status]),
    };
    card.buttons(buttons(language, prompts)).to(place)
}

fn buttons(language: Language, prompts: Vec<Prompt>) -> Vec<PushButton> {
    let button = |prompt| match prompt {
        Prompt::NextRound(id, revision) => {
            Danger::Round(id, revision).button(plain!(language, "rpg-next-round")).style(ButtonStyle::Primary)
        }
        Prompt::Rescue(id) => Danger::Rescue(id).button(plain!(language, "rpg-rescue")).style(ButtonStyle::Success),
        Prompt::Again(id) => Again(id).button(plain!(language, "panel.again")),
        Prompt::Follow(id, who) => Danger::Follow(id).button(plain!(language, "rpg-panel.follow", who = &who)),
        Prompt::NamePhobia(id, who) => NewPhobia(id).step_button((), plain!(language, "rpg-phobia-ask", who = &who)),
    };
    prompts.into_iter().take(MAX_BUTTONS).map(button).collect()
}
