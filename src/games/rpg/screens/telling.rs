//! What an action has to tell, as messages.

use serde::{Deserialize, Serialize};

use super::{
    fight,
    frame::card_of,
    ordeal::{self, Danger},
};
use crate::{
    games::rpg::{
        actions::{Account, Earlier, FightNews, Prompt, Telling},
        records::{Ordeal, Retry},
    },
    table::{CardRole, Id, Visit},
    text::Language,
    ui::{Answer, Button, ButtonStyle, Peek, PushButton, Reply, plain},
};

#[derive(Serialize, Deserialize)]
pub struct Again(pub Id<Retry>);

impl Button for Again {
    const SCOPE: &'static str = "rpg-again";
}

/// A new message, for whoever hears of it. The actor reads the rest with Peek.
pub fn message(visit: &Visit, Telling { account, prompt, notified, sequel, earlier, .. }: Telling) -> Reply {
    let (tables, own) = (visit.language(), visit.actor().language);
    let ending = |card: Reply, language| card.buttons(Vec::from_iter(button(language, prompt))).with_menu(language);
    let message = match account {
        Account::Fight(news) => fight::news(tables, news),
        Account::Private(lines) => ending(card_of(own, lines), own).to(Answer::Private),
        Account::Ordeal(seen) if seen.is_private => ordeal::card(own, &seen, true).to(Answer::Private),
        Account::Ordeal(seen) => {
            let role = CardRole::new(None, Ordeal::role_name(visit.actor().spot()), seen.id());
            let card = ordeal::card(tables, &seen, true).notifying(notified).to(Answer::Public);
            if seen.plights.iter().all(|it| it.needs.is_empty()) { card } else { card.live(role) }
        }
        Account::Open(told) => {
            let peek = Vec::from_iter(Peek::offered(&told, tables));
            ending(card_of(tables, told.open).buttons(peek), tables).notifying(notified).to(Answer::Public)
        }
        Account::News(news) => ending(card_of(tables, [news]), tables).to(Answer::Public),
    };
    message.then_post(aftermath(visit, sequel, earlier))
}

/// In place of the card that was pressed, if both have the same readers.
pub fn in_place(visit: &Visit, telling: Telling, is_private: bool) -> Reply {
    let fits = match &telling.account {
        Account::Ordeal(seen) => seen.is_private == is_private,
        account => matches!(account, Account::Open(_)),
    };
    if fits { message(visit, telling).to(Answer::Redraw) } else { message(visit, telling) }
}

/// What becomes of the fight's card and of the last ordeal's, if anything does.
pub fn aftermath(visit: &Visit, sequel: Option<FightNews>, earlier: Vec<Earlier>) -> Reply {
    let fight = sequel.map_or_else(Reply::silence, |news| fight::news(visit.language(), news));
    earlier.into_iter().fold(fight, ordeal::mending)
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

fn button(language: Language, prompt: Option<Prompt>) -> Option<PushButton> {
    Some(match prompt? {
        Prompt::Operate(healer, patient) => {
            Danger::Operate(healer, patient).button(plain!(language, "rpg-operate")).style(ButtonStyle::Primary)
        }
        Prompt::Again(id) => Again(id).button(plain!(language, "panel.again")),
    })
}
