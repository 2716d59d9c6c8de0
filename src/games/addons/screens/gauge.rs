//! The live card of a gauge.

use serde::{Deserialize, Serialize};

use super::COLOUR;
use crate::{
    games::addons::records::{SeenGauge, Settings, wording::tier},
    rules::addons::{Gauge, Skill, Tier},
    table::{CardRole, Id, Lens, Result, Seen, phrase},
    text::{Language, Word, words},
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
    fn secret_gauges_all_look_alike() {
        let other = Gauge { delay_seconds: Some(2), ..Gauge::new(longest::gauge().name, 3) };
        let [first, second] = [longest::gauge(), other].map(|gauge| {
            let gauge = Seen::<Gauge>::sample(SeenGauge::new(Gauge { secret: true, ..gauge }, 0, false));
            (draw(&gauge, &Settings::default(), Language::French).to_json(), summary(&gauge, Language::French))
        });
        assert_eq!(first, second);
    }
}
