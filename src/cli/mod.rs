//! The command line. With no subcommand, it runs the bot.

mod backup;
mod check;
mod demo;
mod dice;
mod grade;
mod odds;
mod play;
mod process;
mod setup;
mod welcome;

use std::{collections::HashMap, process::ExitCode};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::process::block_on;
use crate::{
    bot::{self, Settings},
    table::{Error, Phrase},
    text::{Language, Word},
    ui::unmark,
};

#[derive(Parser)]
#[command(name = "yaht6", version)]
struct Cli {
    #[arg(long, global = true, value_name = "en|fr", value_parser = ["en", "fr"], ignore_case = true, hide_possible_values = true)]
    lang: Option<String>,
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    Demo(demo::Args),
    Play(play::Args),
    Grade(grade::Args),
    Odds(odds::Args),
    Dice(dice::Args),
    Check(check::Args),
    Backup(backup::Args),
}

/// Runs the `yaht6` binary on the process's arguments.
pub fn main() -> ExitCode {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
    let system = Language::of_locale(&locale.unwrap_or_default());
    let matches = localize(Cli::command(), "cli", system).get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let language = cli.lang.as_deref().and_then(Language::from_word).unwrap_or(system);

    let faults = run(cli.task, language).err().unwrap_or_default();
    for fault in &faults {
        match fault {
            Error::Refused(phrase) => eprintln!("yaht6: {}", language.plain(phrase.clone())),
            other => eprintln!("yaht6: {other}"),
        }
    }
    if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run(task: Option<Task>, language: Language) -> Result<(), Vec<Error>> {
    // The demo reads no `.env`, and so never meets a real token or database.
    let settings =
        if matches!(task, Some(Task::Demo(_))) { Ok(Settings::only(HashMap::new())) } else { Settings::load() };
    let settings = settings.map_err(|fault| vec![fault])?;
    let (unread, faults) = (settings.unread_lines(), settings.load_game_data());
    match task {
        // It goes on to list the other faults.
        Some(Task::Check(args)) => return check::run(args, &settings, faults, language),
        _ if !unread.is_empty() => return Err(unread),
        // It reads no game data, and a typo there must not stop the nightly one.
        Some(Task::Backup(args)) => backup::run(args, &settings, language),
        _ if !faults.is_empty() => return Err(faults),
        None => welcome::complete(settings, language).and_then(|settings| block_on(bot::run(&settings))),
        Some(Task::Play(args)) => play::run(args, &settings, language),
        Some(Task::Grade(args)) => grade::run(args, language),
        Some(Task::Odds(args)) => odds::run(args, language),
        Some(Task::Demo(args)) => demo::run(args, language),
        Some(Task::Dice(args)) => dice::run(args, &settings, language),
    }
    .map_err(|fault| vec![fault])
}

/// `yaht6 grade` is described by `cli-grade`, and its `--saved` by `cli-grade.saved`, or else by
/// `cli-option.saved`.
fn localize(command: clap::Command, key: &str, language: Language) -> clap::Command {
    let text = |key: String| language.plain(Phrase::new(key));
    command
        .about(text(key.to_owned()))
        .mut_args(|option| {
            let own = language.try_say(&Phrase::new(format!("{key}.{}", option.get_id())));
            let help = own.map_or_else(|| text(format!("cli-option.{}", option.get_id())), |help| unmark(&help));
            option.help(help)
        })
        .mut_subcommands(|task| {
            let key = format!("{key}-{}", task.get_name());
            localize(task, &key, language)
        })
}
