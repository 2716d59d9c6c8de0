use serenity::all::{CreateActionRow, CreateButton, CreateEmbed};

use super::{
    GaugeButton,
    buttons::{Step, presses},
};
use crate::{
    games::addons::{COLOUR, records::Settings},
    rules::addons::{Gauge, Tier},
    table::{Phrase, Result, Stored, View, phrase},
    text::{Language, Word, words},
    ui::{Button, Reply, plain, say},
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

pub async fn draw(view: &View, gauge: &Stored<Gauge>, language: Language) -> Result<Reply> {
    Ok(public(gauge, presses(view, gauge).await?, &Settings::of(view).await?, language))
}

fn public(gauge: &Stored<Gauge>, presses: u32, settings: &Settings, language: Language) -> Reply {
    let is_open = gauge.room() > 0;
    let at = |step: Step| GaugeButton(gauge.id(), presses, step);
    let skills = settings.skill_options(None, language);
    let menu = || CreateActionRow::SelectMenu(at(Step::Roll).menu(plain!(language, "addons-roll-menu"), skills));
    let offers = [
        (is_open, Step::Fill, phrase!("addons-fill-with-pouvoir")),
        (gauge.can_hasten(), Step::Hasten, phrase!("addons-hasten-with-pouvoir")),
        (gauge.secret, Step::Peek, phrase!("addons-peek")),
    ];
    let offered = offers.into_iter().filter(|(is_offered, ..)| *is_offered);
    let buttons: Vec<CreateButton> = offered.map(|(_, step, label)| at(step).button(language.plain(label))).collect();
    let text = if gauge.secret { state(gauge, language) } else { details(gauge, language) };
    Reply::card(embed(gauge, text, language)).rows(is_open.then(menu)).buttons(buttons)
}

/// Everything, for a GM's eyes.
pub fn peek(gauge: &Gauge, language: Language) -> Reply {
    Reply::card(embed(gauge, details(gauge, language), language))
}

pub fn list(gauges: &[Stored<Gauge>], language: Language) -> Reply {
    let lines: Vec<String> = gauges.iter().map(|gauge| summary(gauge, language)).collect();
    let card = CreateEmbed::new().title(plain!(language, "addons-gauges")).colour(COLOUR);
    Reply::card(card.description(format!("{}\n{}", lines.join("\n"), say!(language, "addons-gauges-hint"))))
}

/// One line that the whole table may read.
pub fn summary(gauge: &Gauge, language: Language) -> String {
    format!("📊 **{}** {}", language.say(&gauge.name), state(gauge, language))
}

pub fn tier(tier: &Tier) -> Phrase {
    let bare = || phrase!("addons-text", text = tier.at);
    tier.reward.as_ref().map_or_else(bare, |reward| phrase!("addons-placed", what = tier.at, place = reward))
}

fn embed(gauge: &Gauge, text: String, language: Language) -> CreateEmbed {
    CreateEmbed::new().title(format!("📊 {}", language.say(&gauge.name))).colour(COLOUR).description(text)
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
    lines.collect::<Vec<String>>().join("\n")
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
    use crate::{games::addons::widest, table::Record, ui::limits};

    #[test]
    fn the_fullest_gauges_fit() {
        let gauges = vec![Stored::sample(widest::gauge()); Gauge::LIMIT.unwrap()];
        for &language in Language::ALL {
            limits::assert_fits(&public(&gauges[0], u32::MAX, &widest::settings(), language));
            limits::assert_fits(&list(&gauges, language));
        }
    }

    #[test]
    fn secret_gauges_all_look_alike() {
        let other = Gauge { delay_seconds: Some(2), ..Gauge::new(widest::gauge().name, 3) };
        let [first, second] = [widest::gauge(), other].map(|gauge| {
            let gauge = Stored::sample(Gauge { secret: true, ..gauge });
            (public(&gauge, 0, &Settings::default(), Language::French).to_json(), summary(&gauge, Language::French))
        });
        assert_eq!(first, second);
    }
}
