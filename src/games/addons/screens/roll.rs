//! The roll card: the sum, the verdict, what came of it, and what can still be done.

use serde::{Deserialize, Serialize};
use serenity::all::Colour;

use super::{gauge, sheet::droppable};
use crate::{
    games::addons::{
        pages::{OwnRoll, Ruling},
        records::{DATA, RollFigures, SeenRoll, Step, Turn, wording},
    },
    rules::addons::{Character, Direction, Kind, Move, Roll, Shift, Verdict},
    table::{Id, Phrase, Seen, phrase},
    text::Language,
    ui::{Button, ButtonStyle, Card, Door, MenuOption, PushButton, Reply, Row, limits, plain, say},
};

/// A step on a roll, as the roll stood at that revision.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct TurnButton(pub Id<Turn>, pub u32, pub Step);

impl Button for TurnButton {
    const SCOPE: &'static str = "addons-turn";
}

#[derive(Serialize, Deserialize)]
pub struct Again(pub Id<Turn>);

impl Button for Again {
    const SCOPE: &'static str = "addons-again";
}

pub fn card(roll: &Seen<Turn>, language: Language) -> Reply {
    let title = roll.action.as_ref().map_or_else(|| roll.who.clone(), |action| format!("{} · {action}", roll.who));
    let colour = match roll.verdict {
        None => Colour::BLURPLE,
        Some(Verdict::Critical) => Colour::GOLD,
        Some(Verdict::Success) => Colour::DARK_GREEN,
        Some(Verdict::Short) => Colour::ORANGE,
        Some(Verdict::Failure) => Colour::RED,
    };
    let sheet = roll.figures.as_ref().and_then(|figures| figures.sheet.as_ref());
    let mut footer = vec![plain!(language, "addons-pot-holds", n = roll.pot)];
    footer.extend(sheet.map(|sheet| plain!(language, "addons-reserve", n = sheet.pouvoir)));
    let card = Card::new().title(language.say(title)).colour(colour).description(lines(roll, language).join("\n"));
    let mut reply = Reply::card(if roll.is_closed { card } else { card.footer(footer.join(" · ")) })
        .thumbnail(roll.portrait.clone())
        .fleeting();
    if roll.awaits_gm {
        // Nothing can redraw a private copy but its reader.
        let refresh = OwnRoll(roll.id()).button(plain!(language, "refresh")).in_place();
        reply = reply.buttons(vec![if roll.is_read_by_gms { Ruling(roll.id()).offer(language) } else { refresh }]);
    }
    let at = |step: Step| TurnButton(roll.id(), roll.revision(), step);
    let again = || Again(roll.id()).button(plain!(language, "panel.again"));
    match &roll.figures {
        // Not `with_menu`, which would bring a fight's buttons to every old card.
        _ if roll.is_closed => return reply.buttons(vec![again(), Door::Menu.labelled(language)]),
        None => reply = reply.buttons(vec![at(Step::Peek).button(plain!(language, "addons-details")).icon("🔒")]),
        Some(figures) => {
            let (throws, others): (Vec<Step>, Vec<Step>) =
                figures.offers.iter().partition(|step| matches!(step, Step::Play(Move::Throw(_))));
            // Their labels are long: more in a row would wrap twice on a phone.
            for pair in others.chunks(2).chain(throws.chunks(2)) {
                reply = reply.buttons(pair.iter().map(|step| button(roll, figures, at(*step), language)).collect());
            }
            let menu = |(step, hint, options): (Step, Phrase, Vec<MenuOption>)| {
                (!options.is_empty()).then(|| Row::Menu(at(step).menu(language.plain(hint), options)))
            };
            reply = reply.rows(menus(figures, language).into_iter().filter_map(menu));
        }
    }
    if !roll.is_settled {
        return if roll.awaits_gm { reply.with_menu(language) } else { reply };
    }
    reply.buttons(vec![again()]).with_menu(language)
}

/// As many of the last lines as leave half of the message to the card. The log has them all.
pub(super) fn last_lines(lines: &[String]) -> String {
    let tails = (0..=lines.len()).map(|from| lines[from..].join("\n"));
    tails.into_iter().find(|tail| tail.chars().count() <= limits::MESSAGE_TEXT / 2).unwrap_or_default()
}

pub(super) fn sum(roll: &Roll) -> String {
    let d6s: String = roll.d6s.iter().map(|face| format!(" + d6 `{face}`")).collect();
    format!("🎲 {} − d20 `{}`{d6s} = **{}**", roll.test.score, roll.d20, roll.difference())
}

/// Without the figures, several changes to a sheet read alike.
pub(super) fn news(seen: &SeenRoll, language: Language) -> Vec<String> {
    let mut news: Vec<_> = seen.news.iter().map(|each| language.say(each.clone())).collect();
    if seen.figures.is_none() {
        news.dedup();
    }
    news
}

fn lines(seen: &SeenRoll, language: Language) -> Vec<String> {
    let parts: Vec<_> = seen.parts.iter().map(|part| language.say(part.clone())).collect();
    let mut lines = vec![parts.join(" + ")];
    lines.extend(seen.aim.clone().map(|aim| language.say(aim)));
    lines.extend(seen.gauge.as_ref().map(|gauge| gauge::summary(gauge, language)));
    if let Some(RollFigures { roll, .. }) = &seen.figures {
        lines.push(sum(roll));
        let zero = if seen.is_veiled {
            phrase!("addons-critical-veiled")
        } else {
            phrase!("addons-critical-d6", threshold = roll.test.threshold)
        };
        lines.extend(roll.critical.map(|d6| language.say(zero.with("d6", d6))));
    }
    lines.extend(seen.is_fumble.then(|| say!(language, "addons-fumble")));
    lines.push(format!("### {}", language.say(seen.result.clone())));
    lines.push(last_lines(&news(seen, language)));
    lines.push(match &seen.figures {
        _ if seen.awaits_gm => say!(language, "addons-ruling.awaited"),
        Some(figures) => language.lines(what_is_left(figures, seen.is_closed)),
        None => String::new(),
    });
    lines.retain(|line| !line.is_empty());
    lines
}

fn what_is_left(RollFigures { roll, sheet, .. }: &RollFigures, is_closed: bool) -> Vec<Phrase> {
    let mut lines = Vec::from_iter(roll.awaits_answer().then(|| phrase!("addons-accept-or-refuse")));
    if roll.is_settled() && !is_closed {
        let (successes, failures) = (roll.spare_successes(), roll.spare_failures());
        lines.extend((successes > 0).then(|| phrase!("addons-to-spend", n = successes, sheet = sheet.is_some())));
        lines.extend((failures > 0).then(|| phrase!("addons-to-play-out", n = failures)));
    }
    lines.extend((roll.carried > 0).then(|| phrase!("addons-carried", n = roll.carried)));
    lines
}

fn button(seen: &SeenRoll, figures: &RollFigures, control: TurnButton, language: Language) -> PushButton {
    let (roll, step) = (&figures.roll, control.2);
    let label = match step {
        Step::Play(Move::Accept) if roll.awaits_answer() => phrase!("addons-accept", n = roll.failures()),
        Step::Play(Move::Accept) if figures.is_threatened => phrase!("addons-suffer"),
        Step::Play(Move::Accept) if seen.gauge.is_some() => phrase!("addons-fill", n = roll.spare_successes()),
        Step::Play(Move::Accept) => phrase!("addons-keep"),
        Step::Play(Move::Buy) => phrase!("addons-buy"),
        Step::Play(Move::Throw(drawn)) if roll.awaits_answer() => {
            let dice = roll.own_dice(figures.mode) + drawn;
            let refusal = phrase!("addons-refuse", dice = dice, drawn = drawn);
            if seen.is_veiled {
                refusal
            } else {
                phrase!("addons-placed", what = refusal, place = language.percent(roll.chance_with(dice)))
            }
        }
        Step::Play(Move::Throw(drawn)) => phrase!("addons-draw", n = drawn),
        Step::Hasten => phrase!("addons-hasten-with-success"),
        Step::Bank => phrase!("addons-bank", n = roll.spare_successes()),
        Step::Lengthen => phrase!("addons-npc.lengthen"),
        Step::Flourish if seen.is_against_an_npc => phrase!("addons-hurt-more", n = roll.spare_successes()),
        Step::Flourish => phrase!("addons-flourish"),
        Step::Stretch => phrase!("addons-panel.powas"),
        Step::NameDesagrement => phrase!("addons-new-desagrement"),
        Step::Narrate => phrase!("addons-narrate", n = roll.spare_failures()),
        Step::Peek | Step::Improve | Step::Worsen | Step::Drop | Step::Pass => unreachable!("this step is no offer"),
    };
    let style = if step == Step::Play(Move::Accept) { ButtonStyle::Primary } else { ButtonStyle::Secondary };
    control.button(language.plain(label)).style(style)
}

/// Each with its hint and its options, of which it may have none.
fn menus(figures: &RollFigures, language: Language) -> Vec<(Step, Phrase, Vec<MenuOption>)> {
    let mut menus = Vec::new();
    if let Some(sheet) = figures.sheet.as_ref().filter(|_| figures.roll.is_settled()) {
        let items = droppable(sheet).map(|item| MenuOption::new(language.plain(wording::describe(item)), &item.name));
        menus = vec![
            (Step::Improve, phrase!("addons-improve-menu"), shifts(figures, sheet, Direction::Better, language)),
            (Step::Worsen, phrase!("addons-worsen-menu"), shifts(figures, sheet, Direction::Worse, language)),
            (Step::Drop, phrase!("addons-drop-menu"), items.collect()),
        ];
    }
    let speakers = figures.speakers.iter().take(limits::CHOICES).map(|(id, name)| MenuOption::new(name, id.0));
    menus.push((Step::Pass, phrase!("addons-pass-menu"), speakers.collect()));
    menus
}

/// The one-point changes that the roll can pay for, the likeliest first.
fn shifts(figures: &RollFigures, sheet: &Character, direction: Direction, language: Language) -> Vec<MenuOption> {
    let RollFigures { roll, skill, .. } = figures;
    let price = |shift: &Shift| match direction {
        Direction::Better => {
            sheet.quote(shift.cost, Some(roll)).ok().filter(|paid| paid.successes > 0).map(wording::price)
        }
        Direction::Worse => {
            (shift.cost <= roll.spare_failures().into()).then(|| phrase!("addons-failures", n = shift.cost))
        }
    };
    let mut traits: Vec<_> = sheet.traits().iter().collect();
    traits
        .sort_by_key(|each| (each.kind() != Kind::Calamity, each.nature.skill() != *skill, !each.kind().is_harmful()));
    let shifts = traits.into_iter().filter_map(|each| each.shifted(direction, 1, &DATA.costs).ok());
    let options = shifts.filter_map(|shift| {
        let option = MenuOption::new(language.plain(wording::shift(&shift)), &shift.after.name);
        Some(option.description(language.plain(price(&shift)?)))
    });
    options.take(limits::CHOICES).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dice::Script,
        games::addons::records::{SeenGauge, longest},
        rules::addons::{Mode, Pot, Skill, Test},
        table::RecordId,
        text::Word,
    };

    #[test]
    fn the_fullest_cards_fit() {
        let what = longest::settings().placed(longest::character().of_kind(Kind::Item).next().unwrap());
        let (name, mode) = (longest::line::<64>(0).to_string(), Mode::SuccessesToo);
        let spendings =
            [Step::Bank, Step::Lengthen, Step::Flourish, Step::Stretch, Step::NameDesagrement, Step::Narrate];
        for (score, face, is_settled) in
            [(-9, 20, false), (21, 20, false), (-9, 20, true), (36, 20, true), (36, 1, false)]
        {
            let (mut pot, test) = (Pot::for_players(50), Test::of_skill(score, &[], 1));
            let mut roll = Roll::throw(test, true, &mut Script::new(&[face]));
            roll.carried = u8::MAX;
            if is_settled {
                roll.settle(&mut pot);
            }
            let moves = roll.legal(mode, pot, 9).into_iter().map(Step::Play);
            let seen = Seen::sample(SeenRoll {
                who: name.clone(),
                portrait: None,
                request: None,
                action: Some(longest::line(0)),
                parts: vec![phrase!("addons-trait", name = &longest::line::<40>(0), value = 9); 10],
                aim: None,
                gauge: Some(SeenGauge::new(longest::gauge(), 0, false)),
                verdict: Some(roll.verdict()),
                result: wording::verdict(&roll),
                news: vec![phrase!("addons-removed", who = &name, what = what.clone()); Turn::MAX_NEWS],
                is_fumble: true,
                is_settled,
                is_closed: false,
                awaits_gm: false,
                is_read_by_gms: true,
                is_veiled: false,
                is_against_an_npc: true,
                secret: None,
                pot: pot.dice,
                figures: Some(RollFigures {
                    roll,
                    skill: Skill::all().next(),
                    sheet: Some(longest::character()),
                    mode,
                    offers: spendings.into_iter().filter(|_| is_settled).chain(moves).collect(),
                    is_threatened: false,
                    character: Some(RecordId(999_999_999_999).into()),
                    speakers: (0..30).map(|id| (RecordId(id), name.clone())).collect(),
                }),
            });
            Language::ALL.iter().for_each(|language| limits::assert_fits(&card(&seen, *language)));
        }
    }
}
