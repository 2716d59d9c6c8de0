//! `yaht6 odds`.

use serde_json::{Map, Value, json};

use super::{
    grade::faces,
    process::print,
    setup::{SetupArgs, number},
};
use crate::{
    games::yaht6::{prospects, typed},
    rules::yaht6::{
        attribute::{Attribute, MAX_BASE},
        face::Face,
        grade::Degree,
        odds::{Goal, Moment, Needs, Position, Prospect, Solution, Strategy},
        setup::Setup,
        vice::Vice,
    },
    table::{Result, refusal},
    text::{Language, Word, fold},
    ui::plain,
};

/// The best move and two alternatives.
const MOVES: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "power=4,...")]
    need: Option<String>,
    #[arg(long, value_name = "power,...")]
    mean: Option<String>,
    #[arg(long, value_name = "NAME")]
    strategy: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rerolls: Option<String>,
    #[arg(long, value_name = "DICE")]
    dice: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    saved: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    throw: Option<String>,
    #[arg(long)]
    dead: bool,
    #[command(flatten)]
    setup: SetupArgs,
    #[arg(long)]
    json: bool,
}

/// The same answer, for people and for programs.
struct Report {
    lines: Vec<String>,
    json: Value,
}

pub fn run(args: Args, language: Language) -> Result {
    let dice = args.dice.as_deref().map(faces).transpose()?;
    let setup = args.setup.read(args.dead || dice.iter().flatten().any(Option::is_none))?;
    let moment = match dice {
        Some(dice) => Some(moment(&args, &setup, &dice)?),
        None if args.saved.is_some() || args.throw.is_some() => return Err(refusal!("cli-odds-need-dice")),
        None => None,
    };
    let report = match (&args.need, &args.mean, &args.strategy) {
        (Some(typed), None, None) if args.rerolls.is_none() => {
            optimal(setup, Goal::Meet(needs(typed)?), moment, language)
        }
        (None, Some(typed), None) if args.rerolls.is_none() => {
            optimal(setup, Goal::Mean(typed::aim(&typed::attributes(typed)?)), moment, language)
        }
        (None, None, Some(typed)) if moment.is_none() => {
            let rerolls = number("--rerolls", &args.rerolls, 0, Strategy::MAX_REROLLS)?;
            fixed(setup, strategy(typed)?, rerolls.unwrap_or(setup.rerolls()), language)
        }
        _ => return Err(refusal!("cli-odds-one-question")),
    };
    print(&if args.json { report.json.to_string() } else { report.lines.join("\n") });
    Ok(())
}

/// `power=4,dexterity=-2`, with the attributes and the separators as free as anywhere else.
fn needs(typed: &str) -> Result<Needs> {
    let unreadable = || refusal!("cli-odds-bad-need", typed = typed, most = MAX_BASE);
    let folded = fold(typed);
    let pieces: Vec<&str> = folded.split([' ', ',', ';', '=', ':']).filter(|piece| !piece.is_empty()).collect();
    let mut needs = Needs::default();
    for pair in pieces.chunks(2) {
        let [name, figure] = pair else { return Err(unreadable()) };
        let need: i32 =
            figure.parse().ok().filter(|need| (-MAX_BASE..=MAX_BASE).contains(need)).ok_or_else(unreadable)?;
        if needs[typed::attribute(name)?].replace(need).is_some() {
            return Err(unreadable());
        }
    }
    if pieces.is_empty() { Err(unreadable()) } else { Ok(needs) }
}

fn strategy(typed: &str) -> Result<Strategy> {
    let known: Vec<&str> = Strategy::ALL.iter().map(|strategy| strategy.word()).collect();
    Strategy::from_word(&fold(typed).replace([' ', '_'], "-"))
        .ok_or_else(|| refusal!("cli-odds-unknown-strategy", typed = typed, known = known))
}

/// The saved dice come first. As in `yaht6 grade`, `--saved` counts a dead die.
fn moment(args: &Args, setup: &Setup, dice: &[Option<Face>]) -> Result<Moment> {
    let dead = u8::from(setup.vice == Vice::DeadDie);
    let live: Vec<Face> = dice.iter().flatten().copied().collect();
    if dice.len() > setup.dice() || live.len() + usize::from(dead) != setup.dice() {
        return Err(refusal!("cli-odds-dice-count", count = setup.dice()));
    }
    let throw = number("--throw", &args.throw, 1, setup.rerolls() + 1)?.unwrap_or(1);
    let most_saved = if throw == 1 { dead } else { setup.dice() as u8 };
    let saved = number("--saved", &args.saved, dead, most_saved)?.unwrap_or(dead);
    let (saved, fresh) = live.split_at(usize::from(saved - dead));
    Ok(Moment {
        throw,
        position: Position { saved: saved.iter().copied().collect(), fresh: fresh.iter().copied().collect() },
    })
}

fn optimal(setup: Setup, goal: Goal, moment: Option<Moment>, language: Language) -> Report {
    let solution = Solution::new(setup, goal);
    let advice = moment.map(|moment| solution.advise(moment, MOVES)).unwrap_or_default();
    let prospect = advice.first().map_or(solution.prospect(), |best| best.prospect);
    let spread = solution.spread(moment);
    let measure = if matches!(goal, Goal::Meet(_)) { "success" } else { "mean" };

    let value = prospects::value(language, &goal, None, &prospect);
    let mut lines = vec![
        plain!(language, "cli-odds-value", measure = measure, value = value),
        language.plain(prospects::criticals(language, &prospect)),
    ];
    lines.extend(
        (spread.abandoned > 0.0)
            .then(|| plain!(language, "odds-abandoned", chance = language.percent(spread.abandoned))),
    );
    let mut bonuses = Map::new();
    for &attribute in Attribute::ALL.iter().filter(|attribute| goal.concerns(**attribute)) {
        let chances = spread.bonuses(attribute);
        lines.push(plain!(language, "cli-odds-bonuses", attribute = attribute));
        lines.extend(chances.iter().map(|(bonus, chance)| row(format!("{bonus:+}"), *chance, language)));
        bonuses.insert(attribute.word().to_owned(), json!(chances));
    }
    let mut moves = Vec::new();
    for (place, (moment, rated)) in (1..).zip(moment.into_iter().cycle().zip(&advice)) {
        lines.push(format!(
            "{place}. {}",
            language.plain(prospects::rated(language, &setup, &goal, None, moment, rated))
        ));
        moves.push(json!({ "move": language.plain(prospects::plan(&setup, moment, rated.plan)), measure: rounded(&goal, &rated.prospect) }));
    }
    let json = json!({
        measure: rounded(&goal, &prospect),
        "critical_success": prospect.critical_success.min(1.0),
        "critical_failure": prospect.critical_failure.min(1.0),
        "abandoned": spread.abandoned.min(1.0),
        "bonuses": bonuses,
        "moves": moves,
    });
    Report { lines, json }
}

/// A sum of chances can round to a hair above 1.
fn rounded(goal: &Goal, prospect: &Prospect) -> f64 {
    if matches!(goal, Goal::Meet(_)) { prospect.value.min(1.0) } else { prospect.value }
}

fn fixed(setup: Setup, strategy: Strategy, rerolls: u8, language: Language) -> Report {
    let attribute = strategy.attribute();
    let degrees = strategy.spread(setup, rerolls).degrees(attribute);
    let heading = plain!(language, "cli-odds-degrees", strategy = strategy, attribute = attribute, rerolls = rerolls);
    let rows = Degree::ALL.iter().zip(degrees).map(|(degree, chance)| row(degree.to_string(), chance, language));
    Report {
        lines: [heading].into_iter().chain(rows).collect(),
        json: json!({ "degrees": degrees, "attribute": attribute }),
    }
}

fn row(label: String, chance: f64, language: Language) -> String {
    let bar = "█".repeat((chance * 50.0).round() as usize);
    format!("{label:>5} {:>8} {bar}", language.percent(chance)).trim_end().to_owned()
}
