//! A card of a fight, from its first choice to its loot. The lowest one also says where the fight stands.

use serde::{Deserialize, Serialize};

use super::{blow, roll::RollCard};
use crate::{
    campaign::{self, Effects},
    games::yaht6::{
        actions::wording,
        pages::strike::StrikePage,
        records::{Clash, Combatant, Phase, PlayedRoll, Remains, Roster, SeenSide, Stance, force_of},
    },
    rules::yaht6::{attribute::Attribute, damage::Element, grade::Critical, npc::Npc, roll::Ending, setup::MAX_BOOST},
    table::{Id, Lens, Phrase, Result, Seen, phrase, refusal},
    text::{Language, Word},
    ui::{Button, ButtonStyle, Card, Emojis, Menu, PushButton, Reply, Row, plain, say},
};

const ATTACK_COLOUR: u32 = 0xe0_a5_26;
/// More foes than this are chosen from a menu.
const FOE_BUTTONS: usize = 6;
/// So many bearers of effects have their line.
const BEARERS: usize = 6;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FightButton {
    Attack,
    Aim(Id<Clash>, Id<Npc>),
    Cast(Id<Clash>, Option<Element>),
    /// From a spell back to a blow.
    Wield(Id<Clash>),
    Boost(Id<Clash>, u8),
    Answer(Id<Clash>, Stance),
    CallOff(Id<Clash>),
    Figures(Id<Clash>),
    Search(Id<Remains>),
}

impl Button for FightButton {
    const SCOPE: &'static str = "fight";
}

/// The ways into the next blow, while a foe stands, and to the loot of one that an effect felled.
pub async fn doors(table: &Lens) -> Result<Vec<PushButton>> {
    let (foes, language, mut doors) = (campaign::foes::<Npc>(table).await?, table.language(), Vec::new());
    if foes.iter().any(|foe| !foe.is_down) {
        doors.push(FightButton::Attack.button(plain!(language, "fight.attack")).style(ButtonStyle::Primary));
        doors.push(StrikePage(None).button(plain!(language, "fight.strike")));
    }
    if foes.iter().any(|foe| foe.is_down) {
        let search =
            |it: &Seen<Remains>| FightButton::Search(it.id()).button(plain!(language, "remains-search", who = &**it));
        doors.extend(table.grouped::<Remains>().await?.first().map(|it| search(it).style(ButtonStyle::Success)));
    }
    Ok(doors)
}

/// Always as the table sees it.
pub async fn card(lens: &Lens, emojis: &Emojis, id: Id<Clash>) -> Result<Reply> {
    let table = lens.for_table();
    let (clash, language) = (table.get(id).await?, table.language());
    let roster = Roster::seen(&table).await?.ok_or_else(|| refusal!("record-gone"))?;
    let mut lines = Vec::from_iter(headline(&clash).map(|line| language.say(line)));
    for side in &clash.sides {
        let has_the_dice = clash.rolling().is_some_and(|rolling| rolling.player.id == side.player.id);
        lines.extend(side_lines(side, clash.is_strike, has_the_dice, language, emojis));
    }
    lines.extend(clash.blow.iter().map(|blow| language.lines(blow.lines.clone())));
    let blows = clash.blows();
    lines.extend(blows.iter().flat_map(|it| blow::sequel(it, language, emojis)));
    let news = clash.news.iter().filter(|(round, _)| *round <= roster.round);
    lines.extend(news.map(|(_, line)| language.say(line.clone())));
    let is_lowest = roster.lowest == Some(id);
    if is_lowest {
        lines.extend(state(&table, &roster).await?.into_iter().map(|line| format!("-# {}", language.say(line))));
    }

    let colour = if clash.is_strike || clash.sides.is_empty() { blow::COLOUR } else { ATTACK_COLOUR };
    let card = Card::new().description(lines.join("\n")).colour(colour);
    let reply = Reply::card(blows.iter().fold(card, |card, it| blow::with_drops(card, it, language)));
    let mut last = blow::next_steps(&blows, language);
    let is_open = clash.sides.iter().any(|side| side.phase.is_open());
    let figures = if blows.is_empty() { phrase!("peek") } else { phrase!("fight.correct") };
    let figures = if blows.iter().any(|it| it.is_held()) { phrase!("fight.rule") } else { figures };
    let is_choosing = clash.sides.iter().any(|side| side.phase == Phase::Choosing);
    if (is_open && !is_choosing) || !blows.is_empty() {
        last.push(FightButton::Figures(id).button(language.plain(figures)));
    }
    let reply = reply.rows(controls(&clash, &roster, language, emojis)).buttons(last);
    Ok(if is_lowest { reply.with_menu(language) } else { reply })
}

fn headline(clash: &Seen<Clash>) -> Option<Phrase> {
    let first = clash.sides.first()?;
    if !clash.is_strike {
        let Some((foe, _)) = first.foes.first() else { return Some(phrase!("fight-chooses", who = &first.player)) };
        let played = first.played.as_ref();
        let is_spell = played.is_some_and(|played| force_of(played.aim()) == Attribute::Magic);
        let kind = if is_spell { first.element.map_or("none", Element::word) } else { "physical" };
        let line = phrase!("fight-attacks", who = &first.player, foe = foe, kind = kind);
        let tool = played.and_then(|played| played.tool());
        return Some(tool.into_iter().fold(line, |line, tool| phrase!("fight-with", line = line, what = &tool.name)));
    }
    let (mut foes, mut weapons) = (Vec::new(), Vec::new());
    for (foe, weapon) in clash.sides.iter().flat_map(|side| &side.foes) {
        foes.extend((!foes.contains(&foe)).then_some(foe));
        weapons.extend(weapon.clone().filter(|weapon| !weapons.contains(weapon)));
    }
    let targets: Vec<_> = clash.sides.iter().map(|side| &side.player).collect();
    let line = phrase!("fight-strikes", n = foes.len(), foes = foes, targets = targets);
    Some(if weapons.is_empty() { line } else { phrase!("fight-with", line = line, what = weapons) })
}

fn side_lines(
    side: &SeenSide,
    is_strike: bool,
    has_the_dice: bool,
    language: Language,
    emojis: &Emojis,
) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(stance) = side.stance {
        let line = phrase!("fight-answers", who = &side.player, stance = stance.word());
        let tool = side.played.as_ref().and_then(|played| played.tool());
        let line = tool.into_iter().fold(line, |line, tool| phrase!("fight-with", line = line, what = &tool.name));
        lines.push(language.say(line));
    }
    if let Some(played) = &side.played {
        let card = RollCard::new(played, language, emojis);
        lines.extend(roll_lines(card, side, has_the_dice));
    }
    let joined = |first, second| phrase!("log-sentences", first = first, second = second);
    for blow in &side.blows {
        // The card's own headline stands for the blow's, unless several foes strike.
        let outcome = blow.lines.iter().skip((side.foes.len() == 1).into()).cloned().reduce(joined);
        lines.extend(outcome.map(|outcome| language.say(outcome)));
    }
    lines.extend(match side.phase {
        Phase::Awaited => Some(say!(language, "fight-awaited", who = &side.player, n = side.foes.len())),
        Phase::Choosing if side.played.is_some() => Some(say!(language, "fight-foe-fell")),
        Phase::Void if side.is_undone && side.blows.is_empty() => Some(say!(language, "blow-undone")),
        Phase::Void if !side.is_undone => Some(say!(language, "fight-void", who = &side.player, strike = is_strike)),
        _ => None,
    });
    lines
}

/// In full while its dice are played on the card, and else on one line.
fn roll_lines(card: RollCard<'_>, side: &SeenSide, has_the_dice: bool) -> Vec<String> {
    let (played, language) = (card.played, card.language);
    let roll = &played.roll;
    if let Some(ending @ (Ending::Abandoned | Ending::Lapsed)) = roll.ending() {
        return vec![format!("-# {}", language.say(ending))];
    }
    let (won, count) = (side.verdicts.iter().filter(|won| **won).count(), side.verdicts.len());
    let verdict = (count > 0).then(|| {
        let outcome = if won == count {
            "all"
        } else if won == 0 {
            "none"
        } else {
            "some"
        };
        say!(language, "fight-verdict", dodges = side.stance.is_some(), outcome = outcome, won = won, n = count)
    });
    let totals = |is_named: bool| {
        let total = |attribute| total(played, attribute, is_named.then_some(language));
        played.aim().iter().map(total).chain(verdict.clone()).collect::<Vec<_>>().join(" · ")
    };
    if !has_the_dice {
        return vec![format!("{} {}", card.dice(), totals(false))];
    }
    let remarks = played.remarks.iter().copied().map(Phrase::from);
    let notes =
        wording::conditions(roll.setup()).into_iter().chain(remarks).map(|it| format!("-# {}", language.say(it)));
    [format!("### {}", card.dice()), totals(true)].into_iter().chain(notes).chain(card.advice()).collect()
}

fn total(played: &Seen<PlayedRoll>, attribute: Attribute, named_in: Option<Language>) -> String {
    let grade = played.roll.grades()[attribute];
    let name = named_in.map_or_else(String::new, |language| format!("{} {} ", language.say(attribute), grade.degree));
    let mark = match grade.critical {
        Some(Critical::Success) => " ✨",
        Some(Critical::Failure) => " 💥",
        None => "",
    };
    format!("{} {name}**{}**{mark}", wording::dot(attribute), played.total(attribute, grade))
}

/// The round, who has yet to act, the foes that stand, and the effects.
async fn state(table: &Lens, roster: &Roster) -> Result<Vec<Phrase>> {
    fn label<T>(one: &Combatant<T>) -> Phrase {
        let name = phrase!("fight-combatant", name = &one.name, acted = one.has_acted);
        one.shape.into_iter().fold(name, |name, shape| phrase!("fight-shape", name = name, shape = shape))
    }
    if roster.foes.is_empty() {
        return Ok(vec![phrase!("fight-over")]);
    }
    let (heroes, foes): (Vec<_>, Vec<_>) =
        (roster.heroes.iter().map(label).collect(), roster.foes.iter().map(label).collect());
    let names: Vec<_> = roster.foes.iter().map(|foe| foe.name.clone()).collect();
    let effects = Effects::seen(table).await?.lines(&names);
    let more = (effects.len() > BEARERS).then(|| phrase!("party.more", n = effects.len() - BEARERS));
    let lines = [phrase!("fight-round", n = roster.round, heroes = heroes), phrase!("fight-foes", foes = foes)];
    Ok(lines.into_iter().chain(effects.into_iter().take(BEARERS)).chain(more).collect())
}

/// Whatever is still to be played.
fn controls(clash: &Seen<Clash>, roster: &Roster, language: Language, emojis: &Emojis) -> Vec<Row> {
    let (id, mut rows) = (clash.id(), Vec::new());
    let in_phase = |phase| clash.sides.iter().filter(move |side| side.phase == phase);
    if let Some((side, played)) = clash.rolling().and_then(|side| Some((side, side.played.as_ref()?))) {
        rows.extend(RollCard { with_drops: clash.with_drops, ..RollCard::new(played, language, emojis) }.rows());
        rows.extend(spells(id, played, language).filter(|_| side.can_cast && !clash.is_strike));
    }
    // It is claimed beside the dice, unless they will be played in private.
    let may_claim =
        |side: &&SeenSide| side.played.is_some() || (side.phase == Phase::Awaited && clash.rolling().is_some());
    let boost = clash.sides.iter().filter(may_claim).find_map(|side| side.boost).map(|degrees| {
        let option = |n: u8| FightButton::Boost(id, n).option(plain!(language, "fight-boost", n = n));
        (plain!(language, "fight-boost", n = degrees), (0..=MAX_BOOST).map(option))
    });
    rows.extend(boost.and_then(|(hint, options)| Menu::of_controls(hint, options)).map(Row::Menu));
    if in_phase(Phase::Choosing).next().is_some() {
        let aim = |foe: &Combatant<Npc>| FightButton::Aim(id, foe.id);
        let mut buttons = Vec::new();
        if roster.foes.len() > FOE_BUTTONS {
            let options = roster.foes.iter().map(|foe| aim(foe).option(&foe.name));
            rows.extend(Menu::of_controls(plain!(language, "health.pick"), options).map(Row::Menu));
        } else {
            buttons.extend(roster.foes.iter().map(|foe| aim(foe).button(&foe.name).style(ButtonStyle::Danger)));
        }
        buttons.push(FightButton::CallOff(id).button(plain!(language, "table-cancel")));
        rows.extend(buttons.chunks(3).map(|row| Row::Buttons(row.to_vec())));
    }
    if in_phase(Phase::Awaited).next().is_some() {
        let can_parry = in_phase(Phase::Awaited).any(|side| side.can_parry);
        let stances = Stance::ALL.iter().filter(|stance| can_parry || **stance != Stance::Parry);
        let button = |stance: &Stance| {
            let style = if *stance == Stance::Take { ButtonStyle::Danger } else { ButtonStyle::Success };
            FightButton::Answer(id, *stance).button(language.plain(*stance)).style(style)
        };
        rows.push(Row::Buttons(stances.map(button).collect()));
    }
    rows
}

fn spells(id: Id<Clash>, played: &Seen<PlayedRoll>, language: Language) -> Option<Row> {
    let cast = |element: Option<Element>| {
        let label = plain!(language, "fight-spell", element = element.map_or("none", Element::word));
        FightButton::Cast(id, element).option(label)
    };
    let back = (force_of(played.aim()) == Attribute::Magic)
        .then(|| FightButton::Wield(id).option(plain!(language, "fight.no-spell")));
    let options = Element::ALL.iter().copied().map(Some).chain([None]).map(cast).chain(back);
    Menu::of_controls(plain!(language, "fight.cast"), options).filter(|_| played.roll.is_flexible()).map(Row::Menu)
}
