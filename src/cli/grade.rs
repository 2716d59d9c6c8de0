//! `yaht6 grade`, for people with real dice.

use serde_json::{Map, Value, json};

use super::{
    process::print,
    setup::{SetupArgs, number},
};
use crate::{
    games::yaht6::wording,
    rules::yaht6::{
        attribute::Attribute,
        face::Face,
        grade::{Grade, Hand},
        setup::HAND,
    },
    table::{Result, refusal},
    text::{Language, Word},
    ui::plain,
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "DICE")]
    dice: Vec<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    saved: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    throw: Option<String>,
    #[command(flatten)]
    setup: SetupArgs,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, language: Language) -> Result {
    let faces = faces(&args.dice.join(" "))?;
    let faces: [Option<Face>; HAND] =
        faces.try_into().map_err(|faces: Vec<_>| refusal!("cli-five-dice", count = faces.len()))?;
    let dead = match faces.iter().filter(|face| face.is_none()).count() {
        0 => 0,
        1 => 1,
        _ => return Err(refusal!("cli-one-dead-die")),
    };
    let setup = args.setup.read(dead == 1)?;
    let saved = number("--saved", &args.saved, dead, HAND as u8)?.unwrap_or(dead);
    // It takes a reroll to save a live die.
    let earliest = 1 + u8::from(saved > dead);
    let throw = number("--throw", &args.throw, 1, setup.rerolls() + 1)?.unwrap_or(earliest);
    let hand = Hand { faces, saved, throw };
    let grades = hand.grade(&setup);
    if args.json {
        print(&Value::Object(grades.iter().map(to_json).collect::<Map<String, Value>>()).to_string());
        return Ok(());
    }
    print(&plain!(language, "cli-hand", throw = hand.throw, saved = hand.saved));
    for (attribute, grade) in grades.iter() {
        print(&language.plain(wording::result(attribute, None, *grade)));
    }
    if let Some(curse) = setup.vice.curse().filter(|_| hand.lacks_mandatory(&setup)) {
        print(&plain!(language, "roll-mandatory-missing", face = curse.mandatory.pips()));
    }
    Ok(())
}

fn to_json((attribute, grade): (Attribute, &Grade)) -> (String, Value) {
    let grade = json!({
        "degree": grade.degree.number(),
        "bonus": grade.bonus(),
        "critical": grade.critical,
        "modifier": grade.degree.modifier(),
        "premium": grade.premium,
    });
    (attribute.word().to_owned(), grade)
}

/// Digits, and `x` for the dead die, with any usual separator or none.
pub fn faces(typed: &str) -> Result<Vec<Option<Face>>> {
    let face = |letter: char| match letter {
        'x' | 'X' | '×' => Ok(None),
        _ => (letter.to_digit(10).and_then(|pips| Face::new(pips as u8)).map(Some))
            .ok_or_else(|| refusal!("cli-not-a-face", typed = letter.to_string())),
    };
    typed.chars().filter(|letter| !letter.is_whitespace() && !",;-/+[]\u{feff}".contains(*letter)).map(face).collect()
}
