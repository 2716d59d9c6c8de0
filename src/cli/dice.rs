//! `yaht6 dice`.

use serde_json::{Value, json};

use super::process::print;
use crate::{
    bot::Settings,
    dice::notation::{Die, Expression, Pool, Roll},
    games::dice::{total, warnings},
    table::{Result, phrase},
    text::Language,
};

#[derive(clap::Args)]
pub struct Args {
    // One value, so that `-d4+1` is not an option, and the words after it, so that quotes are optional.
    #[arg(allow_hyphen_values = true)]
    expression: String,
    #[arg(hide = true, allow_negative_numbers = true)]
    words: Vec<String>,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, settings: &Settings, language: Language) -> Result {
    let expression: Expression = format!("{} {}", args.expression, args.words.join(" ")).parse()?;
    let rolls = expression.roll(&mut settings.dice()?)?;
    print(&if args.json {
        to_json(&expression, &rolls, language).to_string()
    } else {
        to_text(&expression, &rolls, language)
    });
    Ok(())
}

fn to_json(expression: &Expression, rolls: &[Roll], language: Language) -> Value {
    let each = |roll: &Roll| json!({ "total": roll.total, "success": roll.success(), "dice": roll.pools });
    json!({
        "total": Roll::sum(rolls),
        "expression": expression.to_string(),
        "comment": expression.comment(),
        "rolls": rolls.iter().map(each).collect::<Vec<Value>>(),
        "warnings": warnings(expression).into_iter().map(|warning| language.plain(warning)).collect::<Vec<_>>(),
    })
}

fn to_text(expression: &Expression, rolls: &[Roll], language: Language) -> String {
    let comment = expression.comment().map(|comment| format!(" # {comment}")).unwrap_or_default();
    let mut lines = vec![format!("{expression}{comment}")];
    for roll in rolls {
        let verdict = roll.success().map(|success| phrase!("dice-verdict", success = success));
        let verdict = verdict.map(|verdict| format!(" {}", language.plain(verdict))).unwrap_or_default();
        lines.push(expression.working(roll, &roll.total.to_string(), show) + &verdict);
    }
    lines.extend(warnings(expression).into_iter().map(|warning| format!("⚠️ {}", language.plain(warning))));
    lines.push(language.plain(total(expression, rolls)));
    lines.join("\n")
}

/// A terminal cannot strike a die out, so one that does not count is in brackets.
fn show(pool: &Pool, dice: &[Die]) -> String {
    let face = |die: &Die| if die.counts() { pool.face(die) } else { format!("({})", pool.face(die)) };
    format!("[{}]", dice.iter().map(face).collect::<Vec<String>>().join(", "))
}
