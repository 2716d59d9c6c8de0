//! `yaht6 play`: one roll in the terminal, on the same rules and wording as in Discord.

use std::io::{BufRead, Read, Write};

use super::{grade::faces, process::print, setup::SetupArgs};
use crate::{
    bot::Settings,
    dice::Dice,
    games::yaht6::{typed, wording},
    rules::yaht6::{
        attribute::Bases,
        face::Face,
        roll::{Ending, Illegal, Move, Roll},
    },
    table::{Error, Phrase, Result, phrase, refusal},
    text::{Language, Word, fold},
    ui::plain,
};

const LONGEST_LINE: u64 = 200;
/// The keys of the aids' moves. None starts an attribute's name or is one of the fixed keys.
const AID_KEYS: &str = "bcefghijkl";

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "NAMES")]
    attributes: Option<String>,
    #[arg(long, value_name = "FIGURES")]
    base: Option<String>,
    #[arg(long)]
    dead: bool,
    #[command(flatten)]
    setup: SetupArgs,
}

pub fn run(args: Args, settings: &Settings, language: Language) -> Result {
    let attributes = args.attributes.as_deref().map(typed::attributes).transpose()?.unwrap_or_default();
    let bases = args.base.map(|base| typed::bases(&base, &attributes)).transpose()?.unwrap_or_default();
    let mut dice = settings.dice()?;
    let mut roll = Roll::start(args.setup.read(args.dead)?, typed::aim(&attributes), &mut dice);
    let intro = [phrase!("play-intro")]
        .into_iter()
        .chain(roll.setup().aid.map(wording::aid))
        .chain(wording::conditions(roll.setup()));
    intro.for_each(|line| print(&language.plain(line)));
    show(&roll, &bases, language);
    while roll.is_open() {
        offer(&roll, language);
        // At the end of the input, the dice stand as they are.
        let line = read_line().unwrap_or_else(|| "a".to_owned());
        match obey(&roll, &line, &mut dice) {
            Ok(next) => {
                roll = next;
                show(&roll, &bases, language);
            }
            Err(Error::Refused(why)) => print(&language.plain(why)),
            Err(fault) => return Err(fault),
        }
    }
    Ok(())
}

fn read_line() -> Option<String> {
    let mut output = std::io::stdout();
    let _ = write!(output, "> ").and_then(|()| output.flush());
    let mut line = Vec::new();
    let length = std::io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
    (length > 0).then(|| String::from_utf8_lossy(&line).into_owned())
}

fn show(roll: &Roll, bases: &Bases, language: Language) {
    let dice = roll.dice().iter().map(|die| {
        let curse = if die.face.is_some_and(|face| roll.setup().vice.curses(face)) { "☠" } else { "" };
        let digit = wording::digit(die.face);
        if die.saved { format!("[{digit}{curse}]") } else { format!("({digit}{curse})") }
    });
    print(&format!(
        "\n{}\n\n    {}\n",
        language.plain(wording::progress(roll)),
        dice.collect::<Vec<String>>().join(" ")
    ));
    if let Some(place) = roll.dropped() {
        print(&plain!(language, "roll-dropped", die = wording::die_name(roll.dice()[place])));
    }
    if roll.ending() != Some(Ending::Abandoned) {
        let grades = roll.grades();
        for attribute in roll.aim().iter() {
            print(&language.plain(wording::result(attribute, bases.get(&attribute).copied(), grades[attribute])));
        }
        if let Some(curse) = roll.setup().vice.curse().filter(|_| roll.hand().lacks_mandatory(roll.setup())) {
            print(&plain!(language, "roll-mandatory-missing", face = curse.mandatory.pips()));
        }
    }
}

/// The moves that have a key. A reroll is asked for by typing the faces to keep.
fn keyed(roll: &Roll) -> Vec<(char, Move, Phrase)> {
    let mut aid_keys = AID_KEYS.chars();
    let with_key = |chosen: Move| {
        let label = wording::label(roll, chosen)?;
        let key = match chosen {
            Move::Reroll => return None,
            Move::Accept => 'a',
            Move::Abandon => 'q',
            _ => aid_keys.next()?,
        };
        Some((key, chosen, label))
    };
    roll.moves().into_iter().filter_map(with_key).collect()
}

fn offer(roll: &Roll, language: Language) {
    print("");
    if roll.is_flexible() {
        print(&plain!(language, "play-how"));
    }
    for (key, _, label) in keyed(roll) {
        print(&format!("  {key}  {}", language.plain(label)));
    }
}

/// The roll after what was typed. A refusal leaves no half of a move behind.
fn obey(roll: &Roll, line: &str, dice: &mut Dice) -> Result<Roll> {
    let typed = fold(line);
    let spells = |label: &Phrase| Language::ALL.iter().any(|language| fold(&language.plain(label.clone())) == typed);
    let moves = if let Some((_, chosen, _)) =
        keyed(roll).iter().find(|(key, _, label)| typed == key.to_string() || spells(label))
    {
        vec![*chosen]
    } else if ["r", "0"].contains(&typed.as_str()) {
        keep(roll, Vec::new())?
    } else if typed.starts_with(|letter: char| letter.is_ascii_digit()) {
        keep(roll, faces(&typed)?.into_iter().flatten().collect())?
    } else {
        vec![Move::Aim(typed::aim(&typed::attributes(&typed).map_err(|_| refusal!("play-not-understood"))?))]
    };
    let mut next = roll.clone();
    for chosen in moves.into_iter().filter(|chosen| *chosen != Move::Aim(roll.aim())) {
        next.play(chosen, dice).map_err(|Illegal| refusal!("play-illegal"))?;
    }
    Ok(next)
}

/// Holds exactly these faces, and rerolls the rest.
fn keep(roll: &Roll, mut wanted: Vec<Face>) -> Result<Vec<Move>> {
    let mut moves = Vec::new();
    for (place, die) in roll.dice().iter().enumerate().filter(|(_, die)| die.face.is_some()) {
        let found = wanted.iter().position(|face| Some(*face) == die.face).map(|at| wanted.remove(at));
        match (found, die.held) {
            (Some(_), false) => moves.push(Move::Hold(place)),
            (None, true) => moves.push(Move::Release(place)),
            _ => {}
        }
    }
    match wanted.first() {
        Some(missing) => Err(refusal!("play-no-such-die", face = missing.pips())),
        None => Ok([moves, vec![Move::Reroll]].concat()),
    }
}
