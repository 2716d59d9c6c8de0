//! The live card of a gauge.

use serde::{Deserialize, Serialize};

use super::COLOUR;
use crate::{
    games::addons::records::{SeenGauge, Settings, wording::tier},
    rules::addons::{Gauge, Skill, Tier},
    table::{CardRole, Id, Lens, Phrase, Result, Seen, phrase, refusal},
    text::{Language, Word, fold, words},
    ui::{Button, Card, MenuOption, Reply, Row, plain, say},
};

const BAR_CELLS: u16 = 10;

words! {
    pub enum Unit as "addons-unit" {
        Days = "days",
        Hours = "hours",
        Minutes = "minutes",
        Seconds = "seconds",
    }
}

impl Unit {
    /// In seconds, from `3 j`, `30 min` or, in hours, `2`.
    pub fn read(typed: &str) -> Result<u32> {
        let rest = typed.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let (count, start) = (typed[..typed.len() - rest.len()].parse::<u32>().ok(), fold(rest.trim()));
        let is_named =
            |unit: &Self| Language::ALL.iter().any(|language| fold(&language.plain(*unit)).starts_with(&start));
        let unit = if start.is_empty() { Some(Self::Hours) } else { Self::ALL.iter().copied().find(is_named) };
        count
            .zip(unit)
            .and_then(|(count, unit)| count.checked_mul(unit.seconds()))
            .ok_or_else(|| refusal!("addons-bad-delay"))
    }

    pub fn seconds(self) -> u32 {
        match self {
            Self::Days => 86_400,
            Self::Hours => 3600,
            Self::Minutes => 60,
            Self::Seconds => 1,
        }
    }
}

/// A step on a gauge, and the presses that it had had when it was drawn.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct GaugeButton(pub Id<Gauge>, pub u32, pub Step);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Roll,
    Fill,
    Hasten,
    Peek,
}

impl Button for GaugeButton {
    const SCOPE: &'static str = "addons-gauge";
}

pub fn role(gauge: &Seen<Gauge>) -> CardRole {
    CardRole::new(None, format!("addons gauge {}", gauge.name), gauge.id())
}

/// For the table.
pub async fn card(lens: &Lens, id: Id<Gauge>) -> Result<Reply> {
    let (lens, settings) = (lens.for_table(), Settings::seen(lens).await?);
    Ok(draw(&lens.get(id).await?, &settings, lens.language()))
}

/// A new card, which takes over from the last.
pub async fn post(lens: &Lens, id: Id<Gauge>) -> Result<Reply> {
    let gauge = lens.get(id).await?;
    let reply = card(lens, id).await?.live(role(&gauge));
    retire(lens, &gauge, phrase!("addons-gauge-lower", name = &gauge.name), reply).await
}

/// After the reply, leaves only these words of the gauge's live card.
pub async fn retire(lens: &Lens, gauge: &Seen<Gauge>, last_words: Phrase, reply: Reply) -> Result<Reply> {
    let Some(card) = lens.live_card(&role(gauge)).await? else { return Ok(reply) };
    Ok(reply.then_refresh(card, |lens| async move { Ok(Reply::news(lens.language(), last_words)) }))
}

/// After the reply, brings the live cards of these gauges up to date.
pub async fn refresh(lens: &Lens, gauges: impl IntoIterator<Item = Id<Gauge>>, mut reply: Reply) -> Result<Reply> {
    for id in Vec::from_iter(gauges) {
        if let Some(posted) = lens.live_card(&role(&lens.get(id).await?)).await? {
            reply = reply.then_refresh(posted, move |lens| async move { card(&lens, id).await });
        }
    }
    Ok(reply)
}

fn draw(gauge: &Seen<Gauge>, settings: &Settings, language: Language) -> Reply {
    let at = |step: Step| GaugeButton(gauge.id(), gauge.presses, step);
    let skills = Skill::all().enumerate().map(|(at, skill)| MenuOption::new(language.plain(settings.skill(skill)), at));
    let menu = at(Step::Roll).menu(plain!(language, "addons-roll-menu"), skills.collect());
    let offers = [
        (!gauge.is_full, Step::Fill, phrase!("addons-fill-with-pouvoir")),
        (gauge.can_hasten, Step::Hasten, phrase!("addons-hasten-with-pouvoir")),
        (gauge.figures.is_none(), Step::Peek, phrase!("addons-peek")),
    ];
    let buttons = offers.into_iter().filter(|(is_offered, ..)| *is_offered);
    Reply::card(frame(gauge, language))
        .rows((!gauge.is_full).then_some(Row::Menu(menu)))
        .buttons(buttons.map(|(_, step, label)| at(step).button(language.plain(label))).collect())
        .with_menu(language)
}

pub fn frame(gauge: &SeenGauge, language: Language) -> Card {
    let text = gauge.figures.as_ref().map_or_else(|| state(gauge, language), |figures| details(figures, language));
    Card::new().title(format!("📊 {}", language.say(&gauge.name))).colour(COLOUR).description(text)
}

pub fn list(gauges: &[Seen<Gauge>], language: Language) -> Card {
    let lines: Vec<_> = gauges.iter().map(|gauge| summary(gauge, language)).collect();
    Card::new().title(plain!(language, "addons-gauges")).colour(COLOUR).description(lines.join("\n"))
}

pub fn summary(gauge: &SeenGauge, language: Language) -> String {
    format!("📊 **{}** {}", language.say(&gauge.name), state(gauge, language))
}

fn state(gauge: &SeenGauge, language: Language) -> String {
    let secret = || say!(language, "addons-gauge-secret", full = gauge.is_full);
    gauge.figures.as_ref().map_or_else(secret, |gauge| figures(gauge, language))
}

fn figures(gauge: &Gauge, language: Language) -> String {
    let filled = gauge.progress * BAR_CELLS / gauge.objective;
    let bar: String = (0..BAR_CELLS).map(|cell| if cell < filled { '▰' } else { '▱' }).collect();
    let delay = |seconds: u32| format!(" · ⏳ {}", span(seconds, language));
    format!("{bar} **{}/{}**{}", gauge.progress, gauge.objective, gauge.delay_seconds.map(delay).unwrap_or_default())
}

fn details(gauge: &Gauge, language: Language) -> String {
    let line = |each: &Tier| format!("{} {}", if each.reached { "✅" } else { "⬜" }, language.say(tier(each)));
    let full = (gauge.room() == 0).then(|| say!(language, "addons-gauge-full", name = &gauge.name));
    let lines = std::iter::once(figures(gauge, language)).chain(gauge.tiers.iter().map(line)).chain(full);
    lines.collect::<Vec<_>>().join("\n")
}

fn span(mut seconds: u32, language: Language) -> String {
    let mut parts = Vec::new();
    for unit in Unit::ALL {
        let count = seconds / unit.seconds();
        seconds %= unit.seconds();
        parts.extend((count > 0).then(|| say!(language, "addons-span", n = count, unit = unit.word())));
    }
    parts.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::addons::records::longest, table::Record, ui::limits};

    #[test]
    fn the_fullest_gauges_fit() {
        let fullest = || Seen::sample(SeenGauge::new(longest::gauge(), u32::MAX, false));
        let gauges: Vec<_> = std::iter::repeat_with(fullest).take(Gauge::LIMIT.unwrap()).collect();
        for &language in Language::ALL {
            limits::assert_fits(&draw(&gauges[0], &longest::settings(), language));
            limits::assert_fits(&Reply::card(list(&gauges, language)));
        }
    }

    #[test]
    fn a_delay_is_read_in_either_language() {
        let read = ["2", "3 j", "1 day", "30min", "45 s", "2 semaines", "h"].map(|typed| Unit::read(typed).ok());
        assert_eq!(read, [Some(7200), Some(259_200), Some(86_400), Some(1800), Some(45), None, None]);
    }

    #[test]
    fn secret_gauges_all_look_alike() {
        let other = Gauge { delay_seconds: Some(2), ..Gauge::new(longest::gauge().name, 3) };
        let [first, second] = [longest::gauge(), other].map(|gauge| {
            let gauge = Seen::<Gauge>::sample(SeenGauge::new(Gauge { secret: true, ..gauge }, 0, false));
            (draw(&gauge, &Settings::default(), Language::French).to_json(), summary(&gauge, Language::French))
        });
        assert_eq!(first, second);
    }
}
