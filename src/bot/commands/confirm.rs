//! Asking in private before something is lost, then telling the table.

use serde::{Deserialize, Serialize};

use crate::{
    table::{Phrase, Result, View, phrase},
    text::Language,
    ui::{Button, ButtonStyle, Call, Press, PushButton, Reply, plain, say},
};

/// Closes a private card, and tells the table what was done from it.
pub fn done_and_told(view: &View, language: Language, news: Phrase) -> Reply {
    let told = Reply::news(view.language(), news).with_menu(view.language());
    Reply::text(say!(language, "table-done")).with_menu(language).then_public(told)
}

/// Adds to the news what went with a player's records, for the GM to notice.
pub fn with_imposed(news: Phrase, imposed: Vec<Phrase>) -> Phrase {
    if imposed.is_empty() { news } else { phrase!("imposed-gone", news = news, imposed = imposed) }
}

/// Asks before something is lost. `others` stand between the red button and the way out.
pub fn confirm(language: Language, question: Phrase, proceed: PushButton, others: Vec<PushButton>) -> Reply {
    let cancel = Cancel.button(plain!(language, "table-cancel"));
    Reply::news(language, question).buttons([vec![proceed.style(ButtonStyle::Danger)], others, vec![cancel]].concat())
}

#[derive(Serialize, Deserialize)]
pub struct Cancel;

impl Button for Cancel {
    const SCOPE: &'static str = "table-cancel";
}

impl Press for Cancel {
    async fn press(self, call: &Call) -> Result {
        call.send(Reply::text(say!(call.actor().language, "table-cancelled")).to(call.in_private())).await
    }
}
