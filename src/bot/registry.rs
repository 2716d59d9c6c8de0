//! Every command and button route, gathered from the games, and worded from the catalogues.

use std::borrow::Cow;

use serenity::all::{CommandData, InstallationContext, InteractionContext};

use super::{commands, pages};
use crate::{
    campaign,
    games::{self, Game, Later},
    table::{Lens, Phrase, Result, phrase, refusal},
    text::Language,
    ui::{Call, Command, Door, PushButton, Route},
};

/// Discord refuses a kind of install that the application does not allow.
pub fn commands(allows_user_install: bool) -> Vec<Command> {
    let mut installs = vec![InstallationContext::Guild];
    let mut places = vec![InteractionContext::Guild, InteractionContext::BotDm];
    if allows_user_install {
        installs.push(InstallationContext::User);
        places.push(InteractionContext::PrivateChannel);
    }
    let mut merged: Vec<Command> = Vec::new();
    for command in games::hosted().flat_map(|game| game.commands()).chain(commands::commands()) {
        match merged.iter_mut().find(|group| group.name == command.name) {
            Some(group) => group.subcommands.extend(command.subcommands),
            None => merged.push(command),
        }
    }
    for command in &mut merged {
        (command.install_context, command.interaction_context) = (Some(installs.clone()), Some(places.clone()));
        localize(command, "cmd");
    }
    merged
}

pub fn routes() -> Vec<Route> {
    let shared = [campaign::routes(), pages::routes(), pages::story::routes(), commands::routes()].concat();
    games::hosted().flat_map(|game| game.routes()).chain(shared).collect()
}

/// Answers a control that no route knows.
pub async fn no_route(call: &Call, scope: &str) -> Result {
    let has_it = |game: &&&dyn Game| !games::is_hosted(game.id()) && game.routes().iter().any(|it| it.scope == scope);
    match games::ALL.iter().find(has_it) {
        Some(game) => Err(refusal!("game-left-out", game = game.title())),
        None => call.open_saying(Door::Menu.into(), vec![phrase!("button-unknown")]).await,
    }
}

/// Refuses a command that belongs to another game than the table's, though its name does not say so.
pub async fn require_game_of(call: &Call, command: &CommandData) -> Result {
    let whole = command.options.first().map(|first| format!("{} {}", command.name, first.name));
    let is_meant = |own: &&&str| **own == command.name || Some(**own) == whole.as_deref();
    let owned = games::hosted().find_map(|game| Some((game, game.own_commands().iter().find(is_meant)?)));
    let Some((owner, command)) = owned else { return Ok(()) };
    let played = games::played(&call.read().await?.own_lens());
    if played.id() == owner.id() {
        return Ok(());
    }
    let (mut key, mut words) = ("cmd".to_owned(), Vec::new());
    for word in command.split(' ') {
        key = format!("{key}-{word}");
        let (_, french, _) = wording(&key, word);
        words.push(if call.actor().language == Language::French { &french[0].1 } else { word }.to_owned());
    }
    let name = words.join(" ");
    Err(refusal!("game-lacks", game = played.title(), command = name, other = owner.title()))
}

pub fn ways_on(table: Lens) -> Later<'static, Vec<PushButton>> {
    Box::pin(async move { games::played(&table).ways_on(&table).await })
}

/// The button of the step that a refusal says is missing.
pub fn next_step(refusal: &Phrase, language: Language) -> Option<PushButton> {
    let door = match &*refusal.key {
        "sheet-none" if refusal.args.get("own") == Some(&true.into()) => Door::Sheet,
        "sheet-not-in-play" => Door::Sheet,
        "session-none" => Door::Gm,
        "game-none" => Door::Roll,
        _ => return games::hosted().find_map(|game| game.next_step(refusal, language)),
    };
    Some(door.labelled(language))
}

/// `/gm vice` is the message `cmd-gm-vice`, and each option one of its attributes.
fn localize(command: &mut Command, parent: &str) {
    let key = format!("{parent}-{}", command.name);
    (command.description, command.name_localizations, command.description_localizations) = wording(&key, &command.name);
    for option in &mut command.parameters {
        (option.description, option.name_localizations, option.description_localizations) =
            wording(&format!("{key}.{}", option.name), &option.name);
    }
    for subcommand in &mut command.subcommands {
        localize(subcommand, &key);
    }
}

type Translations = Cow<'static, [(Cow<'static, str>, Cow<'static, str>)]>;

/// The English description, then the French name and description. Each text is `name: description`.
fn wording(key: &str, name: &str) -> (Option<Cow<'static, str>>, Translations, Translations) {
    let read = |language: Language| -> (String, String) {
        let text = language.plain(Phrase::new(key.to_owned()));
        let (name, description) = text.split_once(": ").unwrap_or_else(|| panic!("{key} is not `name: description`"));
        (name.to_owned(), description.to_owned())
    };
    let french = |text: String| -> Translations { vec![("fr".into(), text.into())].into() };
    let ((english_name, english), (french_name, description)) = (read(Language::English), read(Language::French));
    debug_assert_eq!(english_name, name, "{key}");
    (Some(english.into()), french(french_name), french(description))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_cards_share_a_scope() {
        let mut scopes = HashSet::new();
        for route in routes() {
            assert!(scopes.insert(route.scope), "{}", route.scope);
        }
    }
}
