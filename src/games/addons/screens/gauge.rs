//! The live card of a gauge.

use serde::{Deserialize, Serialize};

use super::parts::{self, COLOUR};
use crate::{
    games::addons::records::{LiveCard, Settings, gauge_named, wording::tier},
    rules::addons::{Gauge, Tier},
    table::{Id, Result, Stored, View, phrase, refusal},
    text::{Language, Word, words},
    ui::{Button, Card, Reply, plain, say},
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
    pub fn seconds(self) -> u32 {
        match self {
            Self::Days => 86_400,
            Self::Hours => 3600,
            Self::Minutes => 60,
            Self::Seconds => 1,
        }
    }
}

/// A step on a gauge, and the [presses](LiveCard::presses) that it had had when it was drawn.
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

/// The gauge with that name, or else all of the table's.
pub async fn show(view: &View, language: Language, name: Option<&str>) -> Result<Reply> {
    let gauges = if let Some(name) = name { vec![gauge_named(view, name).await?] } else { view.list(None).await? };
    match gauges.as_slice() {
        [] => Err(refusal!("addons-no-gauge")),
        [gauge] => draw(view, gauge, language).await,
        _ => Ok(list(&gauges, language)),
    }
}

pub async fn draw(view: &View, gauge: &Stored<Gauge>, language: Language) -> Result<Reply> {
    Ok(public(gauge, LiveCard::of(view, gauge).await?.presses, &Settings::of(view).await?, language))
}

/// After the reply, brings the gauge's live card up to date.
pub async fn refresh(view: &View, gauge: &Stored<Gauge>, reply: Reply) -> Result<Reply> {
    let Some(posted) = LiveCard::of(view, gauge).await?.card else { return Ok(reply) };
    let id = gauge.id();
    Ok(reply.then_refresh(posted, move |view| async move { draw(&view, &view.get(id).await?, view.language()).await }))
}

fn public(gauge: &Stored<Gauge>, presses: u32, settings: &Settings, language: Language) -> Reply {
    let is_open = gauge.room() > 0;
    let at = |step: Step| GaugeButton(gauge.id(), presses, step);
    let skills = parts::skill_options(settings, None, language);
    let menu = parts::menu(at(Step::Roll), plain!(language, "addons-roll-menu"), skills).filter(|_| is_open);
    let offers = [
        (is_open, at(Step::Fill), phrase!("addons-fill-with-pouvoir")),
        (gauge.can_hasten(), at(Step::Hasten), phrase!("addons-hasten-with-pouvoir")),
        (gauge.secret, at(Step::Peek), phrase!("addons-peek")),
    ];
    let text = if gauge.secret { state(gauge, language) } else { details(gauge, language) };
    Reply::card(frame(gauge, text, language)).rows(menu).buttons(parts::buttons(language, &offers)).with_menu(language)
}

/// Everything, for a GM's eyes.
pub fn peek(gauge: &Gauge, language: Language) -> Reply {
    Reply::card(frame(gauge, details(gauge, language), language))
}

fn list(gauges: &[Stored<Gauge>], language: Language) -> Reply {
    let lines: Vec<_> = gauges.iter().map(|gauge| summary(gauge, language)).collect();
    let card = Card::new().title(plain!(language, "addons-gauges")).colour(COLOUR);
    Reply::card(card.description(format!("{}\n{}", lines.join("\n"), say!(language, "addons-gauges-hint"))))
}

/// One line that the whole table may read.
pub fn summary(gauge: &Gauge, language: Language) -> String {
    format!("📊 **{}** {}", language.say(&gauge.name), state(gauge, language))
}

fn frame(gauge: &Gauge, text: String, language: Language) -> Card {
    Card::new().title(format!("📊 {}", language.say(&gauge.name))).colour(COLOUR).description(text)
}

fn state(gauge: &Gauge, language: Language) -> String {
    if gauge.secret {
        say!(language, "addons-gauge-secret", full = gauge.room() == 0)
    } else {
        figures(gauge, language)
    }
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
        let gauges = vec![Stored::sample(longest::gauge()); Gauge::LIMIT.unwrap()];
        for &language in Language::ALL {
            limits::assert_fits(&public(&gauges[0], u32::MAX, &longest::settings(), language));
            limits::assert_fits(&list(&gauges, language));
        }
    }

    #[test]
    fn secret_gauges_all_look_alike() {
        let other = Gauge { delay_seconds: Some(2), ..Gauge::new(longest::gauge().name, 3) };
        let [first, second] = [longest::gauge(), other].map(|gauge| {
            let gauge = Stored::sample(Gauge { secret: true, ..gauge });
            (public(&gauge, 0, &Settings::default(), Language::French).to_json(), summary(&gauge, Language::French))
        });
        assert_eq!(first, second);
    }
}
