//! What the bot may not do in a channel, what that costs, and how to mend it.

use serenity::all::{ApplicationId, Permissions};

use crate::{
    bot::application::invite_link,
    table::phrase,
    text::Language,
    ui::{Access, say},
};

/// None if nothing is in its way.
pub fn explain(language: Language, access: Access, application: ApplicationId, is_group_dm: bool) -> Option<String> {
    let lacks = match access {
        Access::Guest if is_group_dm => return Some(say!(language, "table-lacks.group")),
        Access::Guest => {
            return Some(format!("{}\n{}", say!(language, "table-lacks.invite"), invite_link(application)));
        }
        Access::Member { lacks, .. } => lacks,
    };
    let costs = [
        (Permissions::VIEW_CHANNEL, phrase!("table-lacks.view")),
        (Permissions::SEND_MESSAGES, phrase!("table-lacks.send")),
        (Permissions::SEND_MESSAGES_IN_THREADS, phrase!("table-lacks.thread")),
        (Permissions::ATTACH_FILES, phrase!("table-lacks.attach")),
        (Permissions::READ_MESSAGE_HISTORY, phrase!("table-lacks.history")),
        (Permissions::CREATE_PRIVATE_THREADS, phrase!("table-lacks.asides")),
    ];
    let lacking = costs.into_iter().filter(|(permission, _)| lacks.contains(*permission));
    let lines: Vec<String> = lacking.map(|(_, cost)| format!("- {}", language.say(cost))).collect();
    (!lines.is_empty()).then(|| format!("{}\n{}", lines.join("\n"), say!(language, "table-lacks.remedy")))
}
