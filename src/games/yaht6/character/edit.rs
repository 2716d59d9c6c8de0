//! `/character edit`: the figures on a sheet.

use super::{change, creation::RaceChoice, traits};
use crate::{
    rules::yaht6::{
        aid::{Profile, Virtue},
        attribute::{Attribute, Base},
        character::Character,
        damage::{Element, Vulnerabilities, Vulnerability},
        health::{HEART, Hp},
    },
    table::{Arg, Phrase, Player, Result, phrase, refusal},
    text::Word,
    ui::{Answer, Choice, Context},
};

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
pub async fn edit(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 80]
    hp: Option<Hp>,
    #[min = 1]
    #[max = 20]
    hearts: Option<u32>,
    #[min = 0]
    #[max = 999]
    power: Option<Base>,
    #[min = 0]
    #[max = 999]
    magic: Option<Base>,
    #[min = 0]
    #[max = 999]
    dexterity: Option<Base>,
    #[min = 0]
    #[max = 999]
    talent: Option<Base>,
    #[min = 0]
    #[max = 999_999_999]
    rupees: Option<u32>,
    virtue: Option<Choice<Virtue>>,
    race: Option<RaceChoice>,
    profile: Option<Choice<Profile>>,
    #[choices(0, 50, 100, 200)] fire: Option<u32>,
    #[choices(0, 50, 100, 200)] lightning: Option<u32>,
    #[choices(0, 50, 100, 200)] frost: Option<u32>,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            let mut sheet = change::sheet_for(&tx, player).await?;
            let before = sheet.clone().into_value();
            if let Some(race) = race.filter(|race| race.0.name != sheet.race) {
                sheet.change_race(&traits::catalogue(&tx).await?, race.0);
            }
            for (attribute, figure) in Attribute::ALL.iter().zip([power, magic, dexterity, talent]) {
                sheet.attributes[*attribute] = figure.unwrap_or(sheet.attributes[*attribute]);
            }
            let known = sheet.vulnerabilities;
            let typed = |percent: Option<u32>| percent.and_then(|percent| Vulnerability::try_from(percent).ok());
            sheet.vulnerabilities = Vulnerabilities {
                fire: typed(fire).unwrap_or(known.fire),
                lightning: typed(lightning).unwrap_or(known.lightning),
                frost: typed(frost).unwrap_or(known.frost),
            };
            sheet.virtue = virtue.map_or(sheet.virtue, |virtue| virtue.0);
            sheet.profile = profile.map_or(sheet.profile, |profile| profile.0);
            sheet.rupees = rupees.unwrap_or(sheet.rupees);
            set_bar(&mut sheet, hearts, hp)?;

            let changes = differences(&before, &sheet);
            if changes.is_empty() {
                return Err(refusal!("edit-nothing"));
            }
            let news = phrase!("edit-done", who = &sheet.name, changes = changes);
            change::publish(&tx, &mut sheet, news).await
        })
        .await
}

/// A full bar stays full as it grows. An edit neither kills nor brings back.
fn set_bar(sheet: &mut Character, hearts: Option<u32>, hp: Option<Hp>) -> Result {
    let was_full = sheet.hearts.hp() == sheet.hearts.max_hp() && sheet.is_alive();
    sheet.hearts.resize(hearts.unwrap_or(sheet.hearts.hearts()));
    let most = sheet.hearts.max_hp();
    match hp.or(was_full.then_some(most)) {
        None => {}
        Some(_) if !sheet.is_alive() => return Err(refusal!("edit-dead", who = &sheet.name)),
        Some(hp) if hp > most => return Err(refusal!("edit-overfull", most = most, hearts = hp.div_ceil(HEART))),
        Some(hp) => {
            sheet.hearts.lose(Hp::MAX);
            sheet.hearts.restore(hp);
        }
    }
    Ok(())
}

/// Each figure that differs, as `Power 20 → 24`.
pub fn differences(before: &Character, after: &Character) -> Vec<Phrase> {
    let differing = figures(before).into_iter().zip(figures(after)).filter(|(old, new)| old != new);
    differing.map(|((what, from), (_, to))| phrase!("edit-change", what = what, from = from, to = to)).collect()
}

fn figures(sheet: &Character) -> Vec<(Phrase, Arg)> {
    let mut figures = vec![
        (phrase!("edit-field.race"), (&sheet.race).into()),
        (phrase!("edit-field.profile"), sheet.profile.into()),
        (phrase!("edit-field.virtue"), sheet.virtue.into()),
        (phrase!("edit-field.hp"), sheet.hearts.to_string().into()),
        (phrase!("edit-field.rupees"), sheet.rupees.into()),
    ];
    figures.extend(sheet.attributes.iter().map(|(attribute, base)| (attribute.into(), (*base).into())));
    let percent = |element: Element| phrase!("percent", figure = sheet.vulnerabilities[element].percent());
    figures.extend(Element::ALL.iter().map(|element| ((*element).into(), percent(*element).into())));
    figures
}
