//! The message that notifies the GMs, which an edited card cannot do.

use crate::{
    games::feerique::actions::harm::Alert,
    text::Language,
    ui::{Answer, Reply},
};

/// Silent if there is no alert.
pub fn message(language: Language, alert: Option<&Alert>) -> Reply {
    let Some(Alert { news, gms }) = alert else { return Reply::silence() };
    Reply::news(language, news.clone()).notifying(gms.clone()).with_menu(language).to(Answer::Public)
}
