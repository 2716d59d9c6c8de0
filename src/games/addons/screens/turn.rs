//! The roll card: the sum, the verdict, what came of it, and what can still be done.

use serde::{Deserialize, Serialize};
use serenity::all::Colour;

use super::{
    gauge,
    parts::{self, droppable, option},
};
use crate::{
    games::addons::{
        actions::{
            roll::Rolled,
            scene::{Scene, Step},
        },
        records::{Aim, DATA, Turn, wording},
    },
    rules::addons::{Character, Direction, Kind, Move, Nature, Shift, Verdict},
    table::{Id, Result, View, Visibility, phrase},
    text::Language,
    ui::{Button, ButtonStyle, Card, Field, Form, MenuOption, PushButton, Reply, Row, limits, plain, say},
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

/// A new roll, for whoever may see it.
pub async fn rolled(view: &View, Rolled { scene, closed, loose_ends }: Rolled) -> Result<Reply> {
    let visibility = scene.turn.visibility;
    let language = if visibility == Visibility::Public { view.language() } else { view.actor().language };
    let said: Vec<_> = loose_ends.into_iter().map(|each| format!("-# {}", language.say(each))).collect();
    let mut reply = card(&scene, language).saying(last_lines(&said)).to(visibility.answer());
    for scene in closed.iter().chain([&scene]) {
        reply = refresh_gauge(view, scene, reply).await?;
    }
    Ok(reply)
}

pub async fn refresh_gauge(view: &View, scene: &Scene, reply: Reply) -> Result<Reply> {
    match &scene.gauge {
        Some(gauge) if scene.has_gauge_moved => gauge::refresh(view, gauge, reply).await,
        _ => Ok(reply),
    }
}

pub fn desagrement_form(language: Language, id: Id<Turn>, revision: u32) -> Form {
    let name = Field::new(plain!(language, "addons-name"), "name")
        .placeholder(plain!(language, "addons-desagrement-examples"))
        .max_length(40);
    TurnButton(id, revision, Step::Afflict).form(plain!(language, "addons-new-desagrement"), vec![name])
}

pub fn card(scene: &Scene, language: Language) -> Reply {
    let Turn { who, action, roll, .. } = &*scene.turn;
    let title = action.as_ref().map_or_else(|| who.clone(), |action| format!("{who} · {action}"));
    let colour = match roll.verdict() {
        Verdict::Critical => Colour::GOLD,
        Verdict::Success if scene.turn.veil.is_some() && !roll.is_settled() => Colour::BLURPLE,
        Verdict::Success if scene.turn.shortfall() > 0 => Colour::ORANGE,
        Verdict::Success => Colour::DARK_GREEN,
        Verdict::Short => Colour::ORANGE,
        Verdict::Failure => Colour::RED,
    };
    let mut footer = vec![plain!(language, "addons-pot-holds", n = scene.evening.pot.dice)];
    footer.extend(scene.sheet.as_ref().map(|sheet| plain!(language, "addons-reserve", n = sheet.pouvoir)));
    let card = Card::new()
        .title(language.say(title))
        .colour(colour)
        .description(lines(scene, language).join("\n"))
        .footer(footer.join(" · "));
    let again =
        Vec::from_iter(roll.is_settled().then(|| Again(scene.turn.id()).button(plain!(language, "panel.again"))));
    if scene.turn.is_closed {
        return Reply::card(card).buttons(again).with_menu(language);
    }
    let (throws, moves) = scene.legal().into_iter().partition(|it| matches!(it, Move::Throw(_)));
    let buttons = |moves: Vec<Move>| moves.into_iter().map(|step| move_button(scene, step, language));
    let reply = Reply::card(card)
        .buttons(spending_buttons(scene, language).into_iter().chain(buttons(moves)).collect())
        .buttons(buttons(throws).collect())
        .rows(menus(scene, language));
    if roll.is_settled() { reply.buttons(again).with_menu(language) } else { reply }
}

/// As many of the last lines as leave half of the message to the card. The log has them all.
fn last_lines(lines: &[String]) -> String {
    let tails = (0..=lines.len()).map(|from| lines[from..].join("\n"));
    tails.into_iter().find(|tail| tail.chars().count() <= limits::MESSAGE_TEXT / 2).unwrap_or_default()
}

fn lines(scene: &Scene, language: Language) -> Vec<String> {
    let Turn { parts, aim, roll, news, .. } = &*scene.turn;
    let parts: Vec<_> = parts.iter().map(|part| language.say(part.clone())).collect();
    let mut lines = vec![parts.join(" + ")];
    let threshold = roll.test.threshold;
    lines.extend(match aim {
        Aim::Action if scene.turn.veil.is_some() => Some(say!(language, "request.hidden")),
        Aim::Resist(name) if scene.turn.veil.is_some() => Some(say!(language, "addons-npc.veiled", name = name)),
        Aim::Harm(_) => scene.npc.as_ref().map(|npc| say!(language, "addons-npc.harm", name = &npc.name)),
        Aim::Inflict(_, what) => {
            scene.npc.as_ref().map(|npc| say!(language, "addons-npc.inflict", name = &npc.name, what = what))
        }
        Aim::Action => (threshold > 1).then(|| say!(language, "addons-aim-threshold", threshold = threshold)),
        Aim::Improve(name) => Some(match &scene.ally {
            Some(ally) => say!(language, "addons-aim-help", name = name, whom = &ally.name, threshold = threshold),
            None => say!(language, "addons-aim-improve", name = name, threshold = threshold),
        }),
        Aim::Resist(name) => Some(say!(language, "addons-aim-resist", name = name, threshold = threshold)),
        Aim::Gauge(_) => scene.gauge.as_ref().map(|gauge| gauge::summary(gauge, language)),
    });
    let d6s: String = roll.d6s.iter().map(|face| format!(" + d6 `{face}`")).collect();
    lines.push(format!("🎲 {} − d20 `{}`{d6s} = **{}**", roll.test.score, roll.d20, roll.difference()));
    lines.extend(roll.critical.map(|d6| say!(language, "addons-critical-d6", threshold = threshold, d6 = d6)));
    lines.extend(roll.is_fumble.then(|| say!(language, "addons-fumble")));
    // Whether they are enough is told once the roll is settled.
    let is_veiled = scene.turn.veil.is_some() && roll.verdict() == Verdict::Success;
    let verdict = if is_veiled { phrase!("addons-successes", n = roll.successes()) } else { wording::verdict(roll) };
    lines.push(format!("### {}", language.say(verdict)));
    let news: Vec<_> = news.iter().map(|each| language.say(each.clone())).collect();
    lines.extend((!news.is_empty()).then(|| last_lines(&news)));
    if roll.awaits_answer() {
        lines.push(say!(language, "addons-accept-or-refuse"));
    } else if roll.is_settled() && !scene.turn.is_closed {
        let has_sheet = scene.sheet.is_some();
        let (successes, failures) = (roll.spare_successes(), roll.spare_failures());
        lines.extend((successes > 0).then(|| say!(language, "addons-to-spend", n = successes, sheet = has_sheet)));
        lines.extend((failures > 0).then(|| say!(language, "addons-to-play-out", n = failures)));
    }
    lines.extend((roll.carried > 0).then(|| say!(language, "addons-carried", n = roll.carried)));
    lines
}

fn at(scene: &Scene, step: Step) -> TurnButton {
    TurnButton(scene.turn.id(), scene.turn.revision(), step)
}

fn move_button(scene: &Scene, step: Move, language: Language) -> PushButton {
    let roll = &scene.turn.roll;
    let label = match step {
        Move::Accept if roll.awaits_answer() => phrase!("addons-accept", n = roll.failures()),
        Move::Accept if scene.is_threatened() => phrase!("addons-suffer"),
        Move::Accept if scene.gauge.is_some() => phrase!("addons-fill", n = roll.spare_successes()),
        Move::Accept => phrase!("addons-keep"),
        Move::Buy => phrase!("addons-buy"),
        Move::Throw(drawn) if roll.awaits_answer() => {
            let dice = roll.own_dice(scene.settings.mode) + drawn;
            phrase!("addons-refuse", dice = dice, drawn = drawn, chance = language.percent(roll.chance_with(dice)))
        }
        Move::Throw(drawn) => phrase!("addons-draw", n = drawn),
    };
    let style = if step == Move::Accept { ButtonStyle::Primary } else { ButtonStyle::Secondary };
    at(scene, Step::Play(step)).button(language.plain(label)).style(style)
}

fn spending_buttons(scene: &Scene, language: Language) -> Vec<PushButton> {
    let roll = &scene.turn.roll;
    let spare = if roll.is_settled() { roll.spare_successes() } else { 0 };
    let has_spare = spare > 0 && scene.sheet.is_some();
    let has_failures = roll.is_settled() && roll.spare_failures() > 0 && scene.sheet.is_some();
    let offers = [
        (scene.can_hasten(), Step::Hasten, phrase!("addons-hasten-with-success")),
        (has_spare, Step::Bank, phrase!("addons-bank", n = spare)),
        (scene.lengthenable().is_some(), Step::Lengthen, phrase!("addons-npc.lengthen")),
        (has_spare && scene.can_flourish(), Step::Flourish, phrase!("addons-flourish")),
        (can_afflict(scene), Step::NameDesagrement, phrase!("addons-new-desagrement")),
        (has_failures, Step::Narrate, phrase!("addons-narrate", n = roll.spare_failures())),
    ];
    parts::buttons(language, &offers.map(|(is_offered, step, label)| (is_offered, at(scene, step), label)))
}

fn can_afflict(scene: &Scene) -> bool {
    let (Some(sheet), Some(skill)) = (&scene.sheet, scene.turn.skill) else { return false };
    let is_free = !sheet.traits().iter().any(|each| each.nature == Nature::Desagrement(skill) && each.value < 0);
    is_free && scene.turn.roll.is_settled() && scene.turn.roll.spare_failures() >= DATA.costs.aggravate[0].get()
}

fn menus(scene: &Scene, language: Language) -> Vec<Row> {
    let speakers = scene.others.iter().filter(|_| scene.turn.may_pass);
    let speakers = speakers.map(|other| option(&scene.namesakes.label(other), other.id().raw().0.to_string()));
    let mut rows = Vec::new();
    let mut menu = |step, hint, options| rows.extend(parts::menu(at(scene, step), hint, options));
    if let Some(sheet) = scene.sheet.as_ref().filter(|_| scene.turn.roll.is_settled()) {
        menu(Step::Improve, plain!(language, "addons-improve-menu"), shifts(scene, sheet, Direction::Better, language));
        menu(Step::Worsen, plain!(language, "addons-worsen-menu"), shifts(scene, sheet, Direction::Worse, language));
        menu(Step::Drop, plain!(language, "addons-drop-menu"), droppable(sheet, language));
    }
    menu(Step::Pass, plain!(language, "addons-pass-menu"), speakers.take(limits::CHOICES).collect());
    rows
}

/// The one-point changes that the roll can pay for, the likeliest first.
fn shifts(scene: &Scene, sheet: &Character, direction: Direction, language: Language) -> Vec<MenuOption> {
    let Turn { roll, skill, .. } = &*scene.turn;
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
        let option = option(&language.plain(wording::shift(&shift)), &*shift.after.name);
        Some(option.description(language.plain(price(&shift)?)))
    });
    options.take(limits::CHOICES).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dice::Script,
        games::addons::records::{Evening, longest},
        rules::addons::{Roll, Skill, Test},
        table::Stored,
        text::Word,
    };

    #[test]
    fn the_fullest_cards_fit() {
        let gauge = Stored::sample(longest::gauge());
        let what = longest::settings().placed(longest::character().of_kind(Kind::Item).next().unwrap());
        let news = phrase!("addons-removed", who = &longest::line::<64>(0), what = what);
        for (score, face, is_settled) in
            [(-9, 20, false), (21, 20, false), (-9, 20, true), (36, 20, true), (36, 1, false)]
        {
            for aim in [Aim::Action, Aim::Gauge(gauge.id()), Aim::Resist(longest::line(0))] {
                let mut evening = Evening::default().next(50);
                let mut roll = Roll::throw(Test::of_skill(score, &[], 1), true, &mut Script::new(&[face]));
                roll.carried = u8::MAX;
                if is_settled {
                    roll.settle(&mut evening.pot);
                }
                let turn = Turn {
                    who: longest::line::<64>(0).to_string(),
                    character: None,
                    action: Some(longest::line(0)),
                    skill: Skill::all().next(),
                    parts: vec![phrase!("addons-trait", name = &longest::line::<40>(0), value = 9); 10],
                    aim,
                    ally: None,
                    roll,
                    flourish: 0,
                    may_pass: true,
                    news: vec![news.clone(); Turn::MAX_NEWS],
                    is_closed: false,
                    visibility: Visibility::Public,
                    veil: None,
                    again: None,
                    channel: None,
                };
                let scene = Scene {
                    turn: Stored::sample(turn),
                    sheet: Some(Stored::sample(longest::character())),
                    ally: None,
                    gauge: Some(gauge.clone()),
                    npc: None,
                    evening,
                    settings: longest::settings(),
                    others: vec![Stored::sample(longest::character()); 30],
                    namesakes: Default::default(),
                    fresh: Vec::new(),
                    has_gauge_moved: false,
                };
                Language::ALL.iter().for_each(|language| limits::assert_fits(&card(&scene, *language)));
            }
        }
    }
}
