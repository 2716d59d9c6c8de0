//! For the GM: each player's chance at a check, the difficulty that gives a chance, and the switch
//! for hints.

use serenity::all::CreateEmbed;

use super::{COLOUR, solver, subject::Subject, wording};
use crate::{
    games::yaht6::{
        check::{Check, Demand},
        state::{self},
        typed::{self, suggest_attributes},
    },
    rules::yaht6::{attribute::Attributes, odds::Curve},
    table::{Entry, Phrase, Player, Result, Undo, View, phrase, refusal},
    text::Language,
    ui::{Answer, Call, Command, Context, Reply, limits, say},
};

/// As many as can answer one check.
const MOST_PLAYERS: usize = 25;

pub fn commands() -> Vec<Command> {
    vec![difficulty_for(), hints()]
}

/// Each player's chance at a check that the GM has just posted, as lines of markdown in the GM's
/// language. It runs after the commit, and its lines go to that GM alone.
pub async fn check_chances(call: &Call, check: &Check) -> Result<Vec<String>> {
    let Demand::Difficulty { difficulty, player, .. } = &check.demand else { return Ok(Vec::new()) };
    let language = call.actor().language;
    let subjects = subjects(call.read().await?, player.clone(), check.criticals).await?;
    let mut lines = Vec::new();
    for subject in &with_weapons(subjects, check.attributes) {
        let chances = solver::chances(subject.forecast(), subject.needs(difficulty)).await?;
        lines.push(say!(language, "odds-gm-line", who = who(subject), answer = wording::chances(language, &chances)));
    }
    if !lines.is_empty() {
        lines.insert(0, say!(language, "odds-gm-chances"));
    }
    Ok(lines)
}

/// That player, or else everyone at the table who is not there only as its GM.
async fn subjects(view: View, player: Option<Player>, criticals: bool) -> Result<Vec<Subject>> {
    if let Some(player) = player {
        return Ok(vec![Subject::of(&view, &player, criticals).await?]);
    }
    let mut subjects = Vec::new();
    for seat in view.seats().await? {
        let subject = Subject::of(&view, &seat.player, criticals).await?;
        subjects.extend((subject.sheet.is_some() || !seat.is_gm).then_some(subject));
    }
    // On a large server, the seats of passers-by must not crowd out the characters.
    subjects.sort_by_key(|subject| subject.sheet.is_none());
    subjects.truncate(MOST_PLAYERS);
    Ok(subjects)
}

/// Each one bare-handed, then with any equipped weapon.
fn with_weapons(subjects: Vec<Subject>, aim: Attributes) -> Vec<Subject> {
    let both = |subject: Subject| {
        let armed = subject.armed(aim);
        [subject].into_iter().chain(armed)
    };
    subjects.into_iter().flat_map(both).collect()
}

fn who(subject: &Subject) -> Phrase {
    match &subject.weapon {
        Some(weapon) => phrase!("odds-gm-armed", weapon = weapon),
        None => phrase!("odds-gm-who", who = &subject.name, sheet = subject.sheet.is_some()),
    }
}

#[poise::command(slash_command, rename = "odds")]
async fn difficulty_for(
    ctx: Context<'_>,
    #[autocomplete = "suggest_attributes"]
    #[max_length = 100]
    attributes: String,
    #[min = 1]
    #[max = 100]
    chance: u8,
    player: Option<Player>,
    criticals: Option<bool>,
) -> Result {
    let aim = typed::aim(&typed::attributes(&attributes)?);
    let (call, language) = (ctx.data(), ctx.data().actor().language);
    let view = call.read().await?;
    view.require_gm()?;
    let subjects = subjects(view, player, criticals.unwrap_or(true)).await?;
    if subjects.is_empty() {
        return Err(refusal!("odds-gm-nobody"));
    }
    let mut lines = vec![say!(language, "odds-gm-wanted", attributes = Vec::from(aim), chance = chance)];
    for subject in &with_weapons(subjects, aim) {
        let curve = solver::curve(subject.forecast(), subject.aimed(aim), None).await?;
        let answer = around(language, &curve, f64::from(chance) / 100.0);
        lines.push(say!(language, "odds-gm-line", who = who(subject), answer = answer));
    }
    let text = limits::clip(&lines.join("\n"), limits::DESCRIPTION);
    call.send(Reply::card(CreateEmbed::new().description(text).colour(COLOUR))).await
}

fn around(language: Language, curve: &Curve, chance: f64) -> Phrase {
    let percent = |difficulty: i32| language.percent(curve.at(difficulty));
    match curve.around(chance) {
        Some([easier, harder]) => {
            phrase!(
                "odds-gm-around",
                easier = easier,
                above = percent(easier),
                harder = harder,
                below = percent(harder)
            )
        }
        None if curve.at(i32::MIN) < chance - 1e-9 => phrase!("odds-gm-at-best", chance = percent(i32::MIN)),
        None => phrase!("odds-gm-at-worst", chance = percent(i32::MAX)),
    }
}

#[poise::command(slash_command)]
async fn hints(ctx: Context<'_>, allowed: bool) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            tx.require_gm()?;
            let mut settings = state::settings(&tx).await?;
            let news = phrase!("odds-hints-set", allowed = allowed);
            if settings.hints != allowed {
                settings.hints = allowed;
                tx.put(None, settings).await?;
                tx.note(Entry::public(news.clone()).undo(Undo::Gm));
            }
            Ok(Reply::text(language.say(news)))
        })
        .await
}
