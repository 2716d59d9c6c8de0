//! A sheet's pages: tests, edits, gear, care and experience.

use super::{frame::card_of, frame::frame, pages::Leaf, pages::Section, pages::Step, sheet};
use crate::{
    games::{
        namesakes::Namesakes,
        rpg::{
            actions::{cast, phrases},
            records::{self, ARSENAL, Battle, CastMember, Draft, Secrecy, TypedTest},
        },
    },
    rules::rpg::{
        care::Care,
        character::{Attribute, Character, Figure},
        check::{Check, D20, Verdict},
        condition::State,
        house::HouseGear,
    },
    table::{Arg, Phrase, RecordId, Result, View, phrase},
    text::{Language, Word},
    ui::{ButtonStyle, Door, Form, Input, MenuOption, Pen, Reply, Row, plain},
};

/// The book's named difficulties.
pub fn scale() -> [(i32, Phrase); 5] {
    [
        (-5, phrase!("rpg-grade.very-easy")),
        (-2, phrase!("rpg-grade.easy")),
        (0, phrase!("rpg-grade.normal")),
        (2, phrase!("rpg-grade.hard")),
        (5, phrase!("rpg-grade.very-hard")),
    ]
}

/// What the sheet can test, by the name that a command would give.
pub fn abilities(sheet: &Character) -> Vec<(String, Arg)> {
    let skills = sheet.skills.iter().map(|skill| (skill.name.to_string(), (&skill.name).into()));
    let attributes = Attribute::ALL.iter().map(|it| (Language::English.plain(*it), (*it).into()));
    let root = (sheet.root > 0).then(|| (Language::English.plain(Figure::Root), Figure::Root.into()));
    let mut abilities: Vec<(String, Arg)> = skills.collect();
    let others: Vec<_> = attributes.chain(root).filter(|(name, _)| sheet.skill_at(name, &ARSENAL).is_none()).collect();
    abilities.extend(others);
    abilities
}

/// The draft's, if the sheet has it.
pub fn chosen_ability(sheet: &Character, draft: &Draft) -> String {
    let mut names: Vec<_> = abilities(sheet).into_iter().map(|(name, _)| name).collect();
    names.swap_remove(names.iter().position(|name| Some(name) == draft.ability.as_ref()).unwrap_or(0))
}

pub fn check(sheet: &Character, ability: &str, fd: i32) -> Option<Check> {
    let test = TypedTest { ability: Some(ability.to_owned()), fd: Some(fd), ..TypedTest::default() };
    test.resolve(Some(sheet)).ok().map(|(_, check)| check)
}

pub fn chance(check: Check) -> f64 {
    check.faces(Verdict::is_success) as f64 / f64::from(D20)
}

fn ability_options(pen: &Pen<Leaf>, sheet: &Character, chosen: &str) -> Vec<MenuOption> {
    let option = |(name, label): (String, Arg)| {
        let label = phrase!("rpg-value", name = label, value = check(sheet, &name, 0)?.score);
        Some(pen.option(label, &name).selected(name == chosen))
    };
    abilities(sheet).into_iter().filter_map(option).collect()
}

/// Those in play that the actor may know of, and for whom `is_wanted` holds.
pub async fn cast_options(
    pen: &Pen<Leaf>,
    chosen: &[RecordId],
    is_wanted: impl Fn(&CastMember) -> bool,
) -> Result<Vec<MenuOption>> {
    let (mut sheets, is_closed) = (records::party(&pen.view).await?, pen.view.has_closed_sheets().await?);
    sheets.extend(records::foes(&pen.view).await?.into_iter().filter(|foe| pen.view.is_gm() || !foe.is_in_reserve()));
    let namesakes = Namesakes::among(&pen.view, &sheets).await?;
    let option = |sheet: &CastMember| {
        let is_masked = (sheet.is_foe() || is_closed) && !pen.view.may_act_for(sheet.owner());
        let option = pen.option(namesakes.label(sheet), sheet.id().0).selected(chosen.contains(&sheet.id()));
        let health = Some(phrases::health(sheet, is_masked)).filter(|health| !health.is_empty());
        health.into_iter().fold(option, |option, health| option.description(pen.language.plain(health)))
    };
    Ok(sheets.iter().filter(|sheet| is_wanted(sheet)).map(option).collect())
}

/// Without its secret conditions, unless it is for a GM.
pub async fn shown(view: &View, id: RecordId) -> Result<CastMember> {
    let mut sheet = cast::own(view, id).await?;
    sheet.conditions.retain(|condition| view.is_gm() || !condition.is_secret);
    Ok(sheet)
}

pub async fn front(pen: &Pen<Leaf>, sheet: &CastMember) -> Result<Reply> {
    let (id, is_fighting) = (sheet.id(), Battle::load(&pen.view).await?.is_some());
    let mut last = Vec::from_iter(is_fighting.then(|| pen.go(Leaf::Fight, phrase!("rpg-panel.fight"))));
    last.extend(sheet.is_foe().then(|| pen.go(Leaf::Roll(id), phrase!("rpg-panel.compose"))));
    last.extend(match sheet {
        CastMember::Hero(_) => [pen.go(Leaf::Growth(id), phrase!("rpg-panel.growth")), pen.door(Door::Back)],
        CastMember::Foe(_) => {
            [pen.act(Step::Dismiss, phrase!("panel.remove")).style(ButtonStyle::Danger), pen.back(Leaf::Foes(0))]
        }
    });
    Ok(sheet::card(pen.language, sheet)
        .rows(pen.menu(Step::Test, phrase!("rpg-panel.test"), ability_options(pen, sheet, "")))
        .buttons(vec![
            pen.go(Leaf::Care(id), phrase!("rpg-panel.care")),
            pen.go(Leaf::Gear(id), phrase!("rpg-heading.gear")),
            pen.go(Leaf::Edit(id), phrase!("panel.edit")),
        ])
        .buttons(last))
}

pub async fn composer(pen: &Pen<Leaf>, sheet: &CastMember) -> Result<Reply> {
    let draft = pen.view.remembered::<Draft>().await?;
    let ability = chosen_ability(sheet, &draft);
    let odds = check(sheet, &ability, draft.fd).filter(|_| draft.rival.is_none());
    let odds = odds.map(|check| phrase!("panel.chance", chance = pen.language.percent(chance(check))));
    let fd = |(fd, grade): (i32, Phrase)| {
        pen.option(phrases::detailed(phrases::fd(fd), vec![grade]), fd).selected(fd == draft.fd)
    };
    let mut rivals = cast_options(pen, draft.rival.as_slice(), |other| other.id() != sheet.id()).await?;
    if !rivals.is_empty() {
        rivals.insert(0, pen.option(phrase!("rpg-panel.nobody"), "nobody"));
    }
    let throw = pen.act(Step::Throw, phrase!("panel.throw")).icon("🎲").style(ButtonStyle::Primary);
    // It is always rolled in the open.
    let million =
        matches!(draft.secrecy, Secrecy::Public).then(|| pen.act(Step::Million, phrase!("rpg-panel.million")));
    Ok(Reply::card(frame(&pen.language.lines(odds)).title(format!("🎲 {}", pen.language.say(&sheet.name))))
        .rows(pen.menu(Step::Ability, phrase!("rpg-panel.test"), ability_options(pen, sheet, &ability)))
        .rows(pen.menu(Step::Fd, phrase!("request.difficulty"), scale().map(fd)))
        .rows(pen.menu(Step::Rival, phrase!("rpg-panel.rival"), rivals))
        .rows(pen.menu(
            Step::Secrecy,
            phrase!("panel.private"),
            pen.words(Some(draft.secrecy)).filter(|_| draft.rival.is_none()),
        ))
        .buttons([throw].into_iter().chain(million).chain([pen.back(Leaf::Sheet(sheet.id()))]).collect()))
}

pub fn editor(pen: &Pen<Leaf>, sheet: &CastMember) -> Reply {
    let section = |section: Section| pen.ask(Step::Figures(section), section.title());
    let phobias = sheet.phobias.iter().map(|phobia| pen.option(phobia, phobia));
    let own = [pen.ask(Step::Create, phrase!("panel.new")), pen.door(Door::Characters)];
    sheet::card(pen.language, sheet)
        .buttons(vec![
            pen.ask(Step::Skills, phrase!("rpg-panel.skills")).style(ButtonStyle::Primary),
            section(Section::Combat),
        ])
        .buttons(vec![
            section(Section::Attributes),
            section(Section::Nerves),
            pen.ask(Step::AddPhobia, phrase!("rpg-panel.phobia")),
        ])
        .rows(pen.menu(Step::LosePhobia, phrase!("rpg-panel.overcome"), phobias))
        .buttons(own.into_iter().filter(|_| !sheet.is_foe()).collect())
        .buttons(vec![pen.back(Leaf::Sheet(sheet.id()))])
}

pub async fn gear(pen: &Pen<Leaf>, sheet: &CastMember) -> Result<Reply> {
    let options = |house: &[HouseGear], is_carried: bool| -> Vec<_> {
        let fitting = records::catalogue(house).into_iter().filter(|(gear, _)| sheet.carries(gear) == is_carried);
        fitting.map(|(gear, name)| pen.option(phrases::piece(&gear, house), name.en)).collect()
    };
    Ok(Reply::card(frame(&pen.language.lines(phrases::gear(sheet))).title(pen.language.say(&sheet.name)))
        .rows(pen.menu(Step::Carry, phrase!("rpg-panel.carry"), options(&records::house_gear(&pen.view).await?, false)))
        .rows(pen.menu(Step::Discard, phrase!("rpg-panel.discard"), options(&sheet.house_gear, true)))
        .buttons(vec![pen.back(Leaf::Sheet(sheet.id()))]))
}

pub async fn patients(pen: &Pen<Leaf>, care: Care) -> Result<Vec<Row>> {
    let is_ailing = |it: &CastMember| {
        !it.is(State::Dead) && (it.hp < it.max_hp || it.conditions.iter().any(|each| !each.is_secret))
    };
    Ok(pen.menu(Step::Heal(care), phrase!("rpg-panel.treat", care = care), cast_options(pen, &[], is_ailing).await?))
}

pub async fn care(pen: &Pen<Leaf>, sheet: &CastMember) -> Result<Reply> {
    let states = |is_there: bool| {
        State::ALL.iter().filter(move |it| sheet.is(**it) == is_there).map(|it| pen.option(*it, it.word()))
    };
    let follow = (sheet.is_counting(true) || sheet.needs_rescue(false))
        .then(|| pen.act(Step::Follow, phrase!("rpg-panel.danger")));
    let last = [pen.ask(Step::Rest, phrase!("rpg-panel.rest")), pen.back(Leaf::Sheet(sheet.id()))];
    Ok(card_of(pen.language, [phrase!("rpg-status", who = &sheet.name, health = phrases::health(sheet, false))])
        .rows(patients(pen, Care::FirstAid).await?)
        .rows(patients(pen, Care::Surgery).await?)
        .rows(pen.menu(Step::Recover, phrase!("rpg-panel.recover"), states(true)))
        .rows(pen.menu(Step::Suffer, phrase!("rpg-panel.suffer"), states(false)))
        .buttons(follow.into_iter().chain(last).collect()))
}

pub fn growth(pen: &Pen<Leaf>, sheet: &CastMember) -> Reply {
    let skills = || sheet.skills.iter().enumerate().map(|(at, skill)| pen.option(phrases::skill(skill), at));
    card_of(pen.language, [phrase!("rpg-status", who = &sheet.name, health = phrases::figures(sheet, &[Figure::Xp]))])
        .rows(pen.asking(Step::Improve(0), phrase!("rpg-panel.improve"), skills()))
        .rows(pen.asking(Step::Learn(0), phrase!("rpg-panel.learn"), skills()))
        .buttons(vec![pen.back(Leaf::Sheet(sheet.id()))])
}

pub fn creation_form(pen: &Pen<Leaf>) -> Form {
    let attributes = Attribute::ALL.iter().map(|it| pen.figure(it.word(), *it, None).placeholder("5"));
    pen.form(Step::Create, phrase!("panel.new"), [pen.name("")].into_iter().chain(attributes).collect())
}

pub fn form(pen: &Pen<Leaf>, sheet: &Character, step: Step, picked: Input<'_>) -> Result<Form> {
    let needed = |id: &str, label: Phrase| pen.figure(id, label, None).required(true);
    let (step, fields) = match step {
        Step::Figures(section) => {
            (step, section.figures().iter().map(|it| pen.figure(it.word(), *it, sheet.figure(*it))).collect())
        }
        Step::Skills => {
            let skills: Vec<_> =
                sheet.skills.iter().map(|it| format!("{} {}/{}", it.name, it.score, it.mastery)).collect();
            let examples = plain!(pen.language, "rpg-panel.skill-examples");
            (step, vec![pen.text("skills", phrase!("rpg-panel.skills-field"), skills.join(", ")).placeholder(examples)])
        }
        Step::AddPhobia => {
            (step, vec![pen.text("name", phrase!("rpg-phobia-field"), "").required(true).max_length(64)])
        }
        Step::Improve(_) => (Step::Improve(picked.picked()?), vec![needed("cost", phrase!("rpg-panel.cost"))]),
        Step::Learn(_) => (
            Step::Learn(picked.picked()?),
            vec![needed("master", phrase!("rpg-panel.master")), needed("mastery", phrase!("rpg-panel.mastery"))],
        ),
        _ => return Ok(rest_form(pen)),
    };
    Ok(pen.form(step, &sheet.name, fields))
}

pub fn rest_form(pen: &Pen<Leaf>) -> Form {
    let fields = vec![
        pen.figure("days", phrase!("rpg-panel.days"), Some(1)),
        pen.figure("hours", phrase!("rpg-panel.hours"), None),
    ];
    pen.form(Step::Rest, phrase!("rpg-panel.rest"), fields)
}
