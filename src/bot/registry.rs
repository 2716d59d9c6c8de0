//! Every command and button route, gathered from the games, and worded from the catalogues.

use std::borrow::Cow;

use serenity::all::{InstallationContext, InteractionContext};

use super::commands;
use crate::{
    games,
    table::{Error, Phrase, refusal},
    text::Language,
    ui::{Command, Route},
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
    games::hosted().flat_map(|game| game.routes()).chain(commands::routes()).collect()
}

/// Why no route has that scope.
pub fn no_route(scope: &str) -> Error {
    match games::ALL.iter().find(|game| game.routes().iter().any(|route| route.scope == scope)) {
        Some(game) => refusal!("game-left-out", game = game.title()),
        None => refusal!("button-unknown"),
    }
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

    /// `tests/conversations/formats.rs` presses them.
    #[test]
    fn every_scope_is_pinned_in_the_fixtures() {
        let pinned = [
            include_str!("../../tests/fixtures/v1/buttons.txt"),
            include_str!("../../tests/fixtures/v1/more-buttons.txt"),
            include_str!("../../tests/fixtures/v2/buttons.txt"),
            include_str!("../../tests/fixtures/next-buttons.txt"),
        ];
        let scopes: HashSet<_> =
            pinned.iter().flat_map(|file| file.lines()).filter_map(|id| id.split(':').next()).collect();
        let loose: Vec<_> = routes().iter().map(|route| route.scope).filter(|scope| !scopes.contains(scope)).collect();
        assert!(loose.is_empty(), "add a button of each of {loose:?} to tests/fixtures/next-buttons.txt");
    }

    #[test]
    fn no_two_cards_share_a_scope() {
        let routes = routes();
        assert_eq!(routes.iter().map(|route| route.scope).collect::<HashSet<_>>().len(), routes.len());
    }
}
