//! What an action has to tell, as messages.

use serde::{Deserialize, Serialize};

use super::{addresses::NewPhobia, fight, frame::card_of};
use crate::{
    games::rpg::{
        actions::{Account, FightNews, Prompt, Telling, hazard::Plight},
        records::Retry,
    },
    rules::rpg::condition::State,
    table::{Id, Phrase, RecordId, Visit},
    text::Language,
    ui::{Answer, Button, ButtonStyle, Door, Page, Peek, PushButton, Reply, limits, plain},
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
    Lift(RecordId, State),
    /// By whom, and on whom.
    Operate(RecordId, RecordId),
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
pub fn message(visit: &Visit, Telling { account, prompts, notified, sequel, .. }: Telling) -> Reply {
    let (place, language) = match account {
        Account::Fight(news) => return fight::news(visit.language(), news),
        Account::Private(_) => (Answer::Private, visit.actor().language),
        _ => (Answer::Public, visit.language()),
    };
    let message = card(language, account).buttons(buttons(language, prompts)).notifying(notified).with_menu(language);
    message.to(place).then_post(aftermath(visit, sequel))
}

/// What is for the actor alone, in place of their panel.
pub fn in_a_panel(language: Language, lines: Vec<Phrase>, prompts: Vec<Prompt>) -> Reply {
    card_of(language, lines).buttons(buttons(language, prompts)).buttons(vec![Door::Menu.labelled(language).in_place()])
}

/// What becomes of the fight's card, if anything does.
pub fn aftermath(visit: &Visit, sequel: Option<FightNews>) -> Reply {
    sequel.map_or_else(Reply::silence, |news| fight::news(visit.language(), news))
}

/// In place of the fight's card that was pressed, and then whatever carries on from it.
pub fn on_the_fights_card(visit: &Visit, mut telling: Telling) -> Reply {
    let (news, ending) = match (telling.sequel.take(), telling) {
        (_, Telling { account: Account::Fight(news), .. }) => (news, Reply::silence()),
        (Some(news), telling) => (news, message(visit, telling)),
        (None, telling) => return message(visit, telling),
    };
    let (pressed, next) = fight::cards(visit.language(), news);
    pressed.then_post(next.unwrap_or(ending))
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

fn card(language: Language, account: Account) -> Reply {
    match account {
        Account::Private(lines) => card_of(language, lines),
        Account::Open(told) => {
            let peek = Vec::from_iter(Peek::offered(&told, language));
            card_of(language, told.open).buttons(peek).with_menu(language)
        }
        Account::News(news) => card_of(language, [news]),
        Account::Fight(news) => fight::news(language, news),
    }
}

/// It may replace the card that told of the danger, so it always says where things stand.
pub fn plight(visit: &Visit, Plight { status, account, prompts, is_secret, sequel }: Plight) -> Reply {
    let (place, language) =
        if is_secret { (Answer::Private, visit.actor().language) } else { (Answer::Public, visit.language()) };
    let card = match account {
        Some(account) => card(language, account).saying(language.say(status)),
        None => card_of(language, [status]),
    };
    card.buttons(buttons(language, prompts)).with_menu(language).to(place).then_post(aftermath(visit, sequel))
}

fn buttons(language: Language, prompts: Vec<Prompt>) -> Vec<PushButton> {
    let button = |prompt| match prompt {
        Prompt::NextRound(id, revision) => {
            Danger::Round(id, revision).button(plain!(language, "rpg-next-round")).style(ButtonStyle::Primary)
        }
        Prompt::Rescue(id) => Danger::Rescue(id).button(plain!(language, "rpg-rescue")).style(ButtonStyle::Success),
        Prompt::Lift(id, state) => {
            Danger::Lift(id, state).button(plain!(language, "rpg-lift", frozen = state == State::Frozen))
        }
        Prompt::Operate(healer, patient) => {
            Danger::Operate(healer, patient).button(plain!(language, "rpg-operate")).style(ButtonStyle::Primary)
        }
        Prompt::Again(id) => Again(id).button(plain!(language, "panel.again")),
        Prompt::Follow(id, who) => Danger::Follow(id).button(plain!(language, "rpg-panel.follow", who = &who)),
        Prompt::NamePhobia(id, who) => NewPhobia(id).step_button((), plain!(language, "rpg-phobia-ask", who = &who)),
    };
    prompts.into_iter().take(MAX_BUTTONS).map(button).collect()
}
