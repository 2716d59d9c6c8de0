//! Writing a sheet: by hand, from experience, or through a master's lessons.

use super::{
    battle::sequel,
    cast,
    narration::{Narrate, adding, without_score},
    ordeal, rights,
    telling::{Account, Telling, tell},
};
use crate::{
    games::rpg::records::{self, ARSENAL, CastMember, Whom, phrases, seen},
    rules::rpg::{
        arsenal::Gear,
        character::{Character, Figure, OutOfRange},
        check::Verdict,
        condition::State,
        event::Trial,
        formula::Formula,
        growth::{Marks, Master, Stalled},
        house::HouseGear,
        skill::TypedSkill,
    },
    table::{Error, Phrase, Player, RecordId, Result, Story, Tx, Undo, phrase, refusal},
    text::{Localized, Name, Word, matches},
};

/// The options that write a sheet, as they were typed.
#[derive(Default)]
pub struct Edits {
    pub figures: Vec<(Figure, Option<i32>)>,
    pub skills: Option<String>,
    pub gear: Option<String>,
    pub discard: Option<String>,
    pub damage: Option<String>,
    /// `skills` is the whole list: one that is not in it leaves the sheet.
    pub replaces_skills: bool,
}

pub fn items(list: Option<&str>) -> impl Iterator<Item = &str> {
    list.unwrap_or_default().split([',', ';', '\n']).map(str::trim).filter(|item| !item.is_empty())
}

pub fn formula(typed: &str) -> Result<Formula> {
    typed.parse().map_err(|_| refusal!("rpg-bad-dice", typed = typed))
}

/// By its name, or by words that fit only one.
fn gear_named(typed: &str, house: &[HouseGear]) -> Result<(Gear, Localized)> {
    let mut near = records::catalogue(house);
    near.retain(|(_, name)| matches(&name.en, typed) || matches(&name.fr, typed));
    let exact = near.iter().find(|(_, name)| name.is(typed)).cloned();
    match (exact.or_else(|| ARSENAL.find(typed).map(|(gear, name)| (gear, name.clone()))), near.len()) {
        (Some(found), _) => Ok(found),
        (None, 0) => Err(refusal!("rpg-unknown-gear", typed = typed)),
        (None, 1) => Ok(near.remove(0)),
        (None, _) => {
            let names: Vec<_> = near.iter().map(|(_, name)| name).take(10).collect();
            Err(refusal!("rpg-which-gear", typed = typed, names = names))
        }
    }
}

pub fn require_in_range(sheet: &Character) -> Result {
    sheet.check().map_err(|OutOfRange { field, range }| match Figure::from_word(&field) {
        Some(figure) => refusal!("rpg-figure-range", name = figure, least = *range.start(), most = *range.end()),
        None => refusal!("rpg-list-full", list = field, most = *range.end()),
    })
}

impl Edits {
    /// Returns what changed.
    pub fn apply(&self, sheet: &mut Character, house: &[HouseGear]) -> Result<Vec<Phrase>> {
        let mut changes = Vec::new();
        for (figure, value) in self.figures.iter().filter_map(|(figure, value)| Some((*figure, (*value)?))) {
            match sheet.figure(figure) {
                Some(old) if old == value => {}
                Some(old) => changes.push(phrase!("rpg-change", name = figure, old = old, new = value)),
                None => changes.push(phrase!("rpg-value", name = figure, value = value)),
            }
            sheet.set(figure, value);
        }
        let read = |item| TypedSkill::parse(item).ok_or_else(|| refusal!("rpg-bad-skill", typed = item));
        let mut skills: Vec<_> = items(self.skills.as_deref()).map(read).collect::<Result<_>>()?;
        if self.replaces_skills {
            let kept: Vec<_> = skills.iter().filter_map(|typed| sheet.skill_at(&typed.name, &ARSENAL)).collect();
            let gone = sheet.skills.iter().enumerate().filter(|(at, _)| !kept.contains(at));
            skills.extend(gone.map(|(_, skill)| TypedSkill { name: skill.name.clone(), score: 0, mastery: None }));
        }
        for typed in skills {
            let before = sheet.skills.clone();
            sheet.set_skill(typed.clone(), &ARSENAL);
            changes.extend(match sheet.skill_at(&typed.name, &ARSENAL) {
                _ if self.replaces_skills && sheet.skills == before => None,
                Some(at) => Some(phrases::skill(&sheet.skills[at])),
                None => Some(phrase!("rpg-removed", what = &typed.name)),
            });
        }
        for item in items(self.discard.as_deref()) {
            let (gear, name) = gear_named(item, &sheet.house_gear)?;
            if !sheet.carries(&gear) {
                return Err(refusal!("rpg-not-carried", who = &sheet.name, what = &name));
            }
            sheet.discard(&gear);
            changes.push(phrase!("rpg-removed", what = &name));
        }
        for item in items(self.gear.as_deref()) {
            let (gear, name) = gear_named(item, house)?;
            match house.iter().find(|piece| piece.gear() == gear) {
                Some(piece) => sheet.carry_house(piece.clone()),
                None => sheet.carry(gear),
            }
            changes.push(phrase!("rpg-added", what = &name));
        }
        if let Some(typed) = &self.damage {
            let dice = formula(typed)?;
            sheet.natural_damage = Some(dice);
            changes.push(phrase!("rpg-natural", dice = dice.to_string()));
        }
        sheet.forget_discarded();
        require_in_range(sheet)?;
        Ok(changes)
    }
}

pub async fn create(tx: &Tx, player: Option<Player>, name: Name, edits: Edits) -> Result<(RecordId, Phrase)> {
    let mut character = Character::new(name);
    edits.apply(&mut character, &seen::house_gear(&tx.own_lens()).await?)?;
    let player = tx.acting_for(player).await?;
    let news = phrase!("rpg-created", who = &character.name, player = &player);
    // As a story, since the table hears of it even where sheets are closed.
    let mut story = Story::default();
    story.say(player.id, news.clone());
    tx.note_story(story, Undo::Actor);
    Ok((tx.insert(Some(player.id), character).await?.id().raw(), news))
}

/// Saves a change that was written by hand. The table hears nothing of a foe's.
pub(super) async fn publish_edit(tx: &Tx, mut sheet: CastMember, news: Phrase) -> Result<Telling> {
    sheet.save(tx).await?;
    // Told as news, a closed sheet's change would hush the fight's next card too.
    let holds_up_a_fight = !tx.table_lens().reader().may_read_sheet(sheet.owner()) && sheet.is_fighting(tx).await?;
    let telling = match sheet.owner().filter(|_| !holds_up_a_fight) {
        Some(owner) => Account::News(tx.announce(owner, Undo::Actor, news.with("who", &sheet.name))).into(),
        None => {
            let mut story = Story::default();
            story.figures(&sheet.who(), news, (!tx.is_gm()).then(|| phrase!("closed-sheet-changed", player = tx.me())));
            tell(tx, story, Undo::Actor).await?
        }
    };
    let sheets = [sheet.id()];
    Ok(Telling { sequel: sequel(tx, &sheets).await?, earlier: ordeal::outdated(tx, Some(&sheets)).await?, ..telling })
}

pub async fn edit(tx: &Tx, character: Option<&Whom>, edits: Edits) -> Result<Telling> {
    let mut sheet = cast::acting(tx, character).await?;
    let before = (*sheet).clone();
    let changes = edits.apply(&mut sheet, &seen::house_gear(&tx.own_lens()).await?)?;
    if sheet.is(State::Dead) && sheet.hp > before.hp && !tx.is_gm() {
        return Err(refusal!("rpg-gm-lifts", who = &sheet.name, state = State::Dead));
    } else if *sheet == before {
        return Err(refusal!("rpg-no-change"));
    }
    if let (CastMember::Hero(hero), Some(seen)) = (&sheet, &before.public) {
        // The news gives each figure as it was.
        let is_untold = |it: &Figure| ![sheet.figure(*it), seen.figure(*it)].contains(&before.figure(*it));
        tx.quote(hero, Figure::ALL.iter().any(is_untold));
    }
    publish_edit(tx, sheet, phrase!("rpg-edited", changes = changes)).await
}

impl From<Stalled> for Error {
    fn from(stalled: Stalled) -> Self {
        match stalled {
            Stalled::Mastered => refusal!("rpg-stalled.mastered"),
            Stalled::NotEnoughXp { have } => refusal!("rpg-stalled.xp", have = have),
            Stalled::NoTeacher => refusal!("rpg-stalled.teacher"),
            Stalled::MasterTooWeak { needed } => refusal!("rpg-stalled.weak", needed = needed),
            Stalled::TaughtOut { mind } => refusal!("rpg-stalled.taught", mind = mind),
        }
    }
}

/// The skill in which that character is to grow.
fn skill_at(sheet: &Character, name: &str) -> Result<usize> {
    if sheet.is(State::Dead) {
        return Err(refusal!("rpg-is-dead", who = &sheet.name));
    }
    sheet.skill_at(name, &ARSENAL).ok_or_else(|| refusal!("rpg-no-such-skill", who = &sheet.name, name = name))
}

pub async fn award(tx: &Tx, character: Option<&Whom>, marks: Marks) -> Result<Telling> {
    tx.require_gm()?;
    award_each(tx, cast::concerned(tx, character).await?.into_iter().map(|sheet| (sheet, marks)).collect()).await
}

/// Only those who came out alive earn anything.
pub async fn award_each(tx: &Tx, mut awards: Vec<(CastMember, Marks)>) -> Result<Telling> {
    tx.require_gm()?;
    let dead: Vec<_> = awards.extract_if(.., |(sheet, _)| sheet.is(State::Dead)).collect();
    if let Some((dead, _)) = dead.first().filter(|_| awards.is_empty()) {
        return Err(refusal!("rpg-is-dead", who = &dead.name));
    }
    let mut story = Story::default();
    for (mut sheet, marks) in awards {
        let points = sheet.award(marks);
        let news = phrase!(
            "rpg-awarded",
            points = points,
            marks = vec![marks.mission, marks.play, marks.acting],
            xp = sheet.xp
        );
        story.figures(&sheet.who(), news, Some(phrase!("rpg-awarded-closed")));
        sheet.save(tx).await?;
    }
    tell(tx, story, Undo::Gm).await
}

pub async fn improve(tx: &Tx, character: Option<&Whom>, skill: &str, cost: i32) -> Result<Telling> {
    let mut sheet = cast::acting(tx, character).await?;
    let at = skill_at(&sheet, skill)?;
    sheet.improve(at, cost)?;
    let news = phrase!("rpg-improved", skill = phrases::skill(&sheet.skills[at]), cost = cost, xp = sheet.xp);
    publish_edit(tx, sheet, news).await
}

pub async fn learn(tx: &Tx, character: Option<&Whom>, skill: &str, master: Master, fd: Option<i32>) -> Result<Telling> {
    let mut sheet = cast::acting(tx, character).await?;
    let at = skill_at(&sheet, skill)?;
    rights::require_usual_fd(tx, fd)?;
    let test = sheet.learn(at, master, fd.unwrap_or(0), &mut tx.dice())?;
    sheet.save(tx).await?;
    let (who, skill, mut story) = (sheet.who(), &sheet.skills[at], Story::default());
    let lesson = phrase!("rpg-detailed", what = Trial::Lesson, details = &skill.name);
    let line = story.under(&who, lesson, test);
    if !who.is_foe() {
        let closed = without_score(who.trying(Trial::Lesson), test.die, Verdict::of(test.is_success()));
        line.on_sheet(closed).amend(adding(fd.map(phrases::fd)));
    }
    if test.is_success() {
        story.figures(&who, phrase!("rpg-learnt", skill = phrases::skill(skill)), None);
    }
    tell(tx, story, Undo::Gm).await
}
