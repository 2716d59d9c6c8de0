//! The books' worked examples, from `tests/books`, and what other tests need to play a scene.

use std::{cmp::Ordering, sync::LazyLock};

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{
    arsenal::Arsenal,
    care::Care,
    character::{Attribute, Character},
    check::{Check, Outcome, Under, Verdict},
    combat::{Attack, Book, Chore, Combat, FighterId, Guard, Manner, Move, Options, Report},
    condition::{Lasts, State},
    critical::Criticals,
    event::{Event, Trial},
    fear::Fear,
    formula::Formula,
    growth::{Marks, Master},
    hazard::{Ailment, Fire},
    skill::TypedSkill,
};
use crate::{dice::Script, text::Name};

const HERO: FighterId = FighterId(1);
const FOE: FighterId = FighterId(2);

pub fn book() -> Book<'static> {
    static ARSENAL: LazyLock<Arsenal> =
        LazyLock::new(|| toml::from_str(include_str!("../../../config/rpg.toml")).unwrap());
    static CRITICALS: LazyLock<Criticals> =
        LazyLock::new(|| toml::from_str(include_str!("../../../config/rpg-criticals.toml")).unwrap());
    Book { arsenal: &ARSENAL, criticals: &CRITICALS }
}

/// Someone with 20 PV and these fields changed. Skills are typed as players type them.
pub fn sheet(changes: &Value) -> Character {
    let mut fields =
        serde_json::to_value(Character { max_hp: 20, hp: 20, ..Character::new(Name::new("X").unwrap()) }).unwrap();
    for (field, value) in changes.as_object().into_iter().flatten().filter(|(field, _)| *field != "skills") {
        fields[field] = value.clone();
    }
    let mut sheet: Character = serde_json::from_value(fields).unwrap();
    for skill in changes["skills"].as_array().into_iter().flatten() {
        sheet.set_skill(TypedSkill::parse(skill.as_str().unwrap()).unwrap(), book().arsenal);
    }
    sheet
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Examples {
    test: Vec<Test>,
    opposed: Vec<Opposed>,
    scene: Vec<Scene>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Test {
    name: String,
    score: i32,
    fd: i32,
    die: u32,
    verdict: Verdict,
    margin: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Opposed {
    winner: Test,
    loser: Test,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scene {
    name: String,
    #[serde(default)]
    hero: Value,
    /// With one, the hero attacks first in a fight.
    foe: Option<Value>,
    steps: Vec<Step>,
    dice: Vec<u32>,
    /// Fields of the sheets afterwards, with `states` for the conditions.
    #[serde(default)]
    hero_ends: Map<String, Value>,
    #[serde(default)]
    foe_ends: Map<String, Value>,
    /// What each test other than an attack or a parry was rolled under.
    targets: Option<Vec<i32>>,
    frozen: Option<u16>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Step {
    Attack(Manner),
    Parry(Guard),
    Do(Chore),
    FoeDoes(Chore),
    FoeRests(u16),
    EndRound,
    Fall { metres: u32, ground: i32, acrobatics: i32 },
    Burn(Fire),
    Suffocate,
    Rescue,
    Blast { power: u32, metres: u32 },
    Disease { loss: Formula, fd: i32, charisma: i32 },
    Antidote,
    Treat(Care),
    Rest(u16),
    Award(i32, i32, i32),
    Learn { score: i32, mastery: i32 },
    Face(Fear),
}

impl Test {
    fn check(&self) -> Outcome {
        let outcome = Check { score: self.score, fd: self.fd }.roll(&mut Script::new(&[self.die]));
        assert_eq!((outcome.verdict(), outcome.margin()), (self.verdict, self.margin), "{}", self.name);
        outcome
    }
}

fn take(step: Step, combat: &mut Combat<'_>, dice: &mut Script) -> Vec<Event> {
    let play = match step {
        Step::Attack(manner) => Some((HERO, Move::Attack(Attack { manner, ..combat.usual_attack(HERO, FOE) }))),
        Step::Parry(guard) => Some((FOE, Move::Parry(guard))),
        Step::Do(chore) => Some((HERO, Move::Do(chore))),
        Step::FoeDoes(chore) => Some((FOE, Move::Do(chore))),
        Step::FoeRests(hours) => return combat.sheets.get_mut(&FOE).unwrap().rest(hours, dice),
        _ => None,
    };
    if let Some((who, play)) = play {
        let event = |report| if let Report::Befell(_, event) = report { Some(event) } else { None };
        return combat.play(who, &play, false, dice).unwrap().into_iter().filter_map(event).collect();
    }
    let hero = combat.sheets.get_mut(&HERO).unwrap();
    match step {
        Step::EndRound => hero.end_round(dice),
        Step::Fall { metres, ground, acrobatics } => {
            hero.fall(metres, ground, Some(Check { score: acrobatics, fd: 0 }), dice)
        }
        Step::Burn(fire) => hero.burn(fire, dice),
        Step::Suffocate => hero.run_out_of_air(Lasts::UntilRescued).into_iter().collect(),
        Step::Rescue => hero.rescue(false),
        Step::Blast { power, metres } => hero.blast(power, metres, dice),
        Step::Disease { loss, fd, charisma } => {
            hero.expose(Ailment { loss, is_disease: true, fd: Some(fd), charisma, is_secret: false }, dice)
        }
        Step::Antidote => hero.shed(|condition| condition.state == State::Sick),
        Step::Treat(Care::FirstAid) => hero.bandage(dice),
        Step::Treat(Care::Surgery) => hero.operate(Some(0)),
        Step::Rest(hours) => hero.rest(hours, dice),
        Step::Award(mission, play, acting) => {
            hero.award(Marks { mission, play, acting });
            Vec::new()
        }
        Step::Learn { score, mastery } => {
            vec![Event::RolledUnder(Trial::Lesson, hero.learn(0, Master { score, mastery }, 0, dice).unwrap())]
        }
        Step::Face(fear) => hero.face(hero.courage.unwrap(), hero.mind, fear, None, dice),
        _ => unreachable!("a move of the fight"),
    }
}

impl Scene {
    fn play(&self) {
        println!("{}", self.name);
        let mut dice = Script::new(&self.dice);
        let hero = Character { vr: 9, ..sheet(&self.hero) };
        let sheets = [(HERO, hero)].into_iter().chain(self.foe.iter().map(|foe| (FOE, sheet(foe))));
        let mut combat = Combat::start(book(), Options::default(), sheets.collect(), &mut dice).unwrap();
        let events: Vec<_> = self.steps.iter().flat_map(|step| take(*step, &mut combat, &mut dice)).collect();
        for (id, ends) in [(HERO, &self.hero_ends), (FOE, &self.foe_ends)] {
            for (field, expected) in ends {
                let sheet = &combat.sheets[&id];
                let found = match field.as_str() {
                    "states" => serde_json::json!(sheet.conditions.iter().map(|each| each.state).collect::<Vec<_>>()),
                    "charisma" => sheet.attribute(Attribute::Charisma).into(),
                    "mad" => sheet.is_mad().into(),
                    _ => serde_json::to_value(sheet).unwrap()[field].clone(),
                };
                assert_eq!(&found, expected, "{}: {field}", self.name);
            }
        }
        let target = |event: &Event| match event {
            Event::Tested(_, outcome) => Some(outcome.check.score - outcome.check.fd),
            Event::RolledUnder(_, test) => Some(test.target),
            _ => None,
        };
        if let Some(targets) = &self.targets {
            assert_eq!(&events.iter().filter_map(target).collect::<Vec<_>>(), targets, "{}", self.name);
        }
        let frozen =
            events.iter().find_map(|event| if let Event::Frozen { turns } = event { Some(*turns) } else { None });
        assert_eq!(frozen, self.frozen, "{}", self.name);
    }
}

fn run(examples: &str) {
    let examples: Examples = toml::from_str(examples).unwrap();
    for test in &examples.test {
        test.check();
    }
    for Opposed { winner, loser } in &examples.opposed {
        assert_eq!(winner.check().against(loser.check()), Ordering::Greater);
    }
    examples.scene.iter().for_each(Scene::play);
}

#[test]
fn the_examples_of_rpg() {
    run(include_str!("../../../tests/books/rpg.toml"));
}

#[test]
fn the_examples_of_teen_horror() {
    run(include_str!("../../../tests/books/rpg-teen-horror.toml"));
}

#[test]
fn the_archer_has_nine_chances_in_twenty_then_nine_in_ten() {
    assert_eq!(Check { score: 12, fd: 3 }.faces(Verdict::is_success), 9);
    let wins: Vec<_> = (1..=10).filter(|die| Under::one_in_a_million(&mut Script::new(&[*die])).is_success()).collect();
    assert_eq!(wins, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
}

#[test]
fn a_lesson_takes_a_teacher_four_points_ahead_and_a_pupil_with_room() {
    use super::growth::Stalled::*;
    let lesson = |skill: &str, mind: i32, score, mastery| {
        let mut pupil = sheet(&serde_json::json!({"skills": [skill], "mind": mind}));
        pupil.learn(0, Master { score, mastery }, 0, &mut Script::new(&[])).unwrap_err()
    };
    assert_eq!(lesson("Zoologie 9", 6, 12, 5), MasterTooWeak { needed: 13 });
    assert_eq!(lesson("Zoologie 9", 6, 13, 3), NoTeacher);
    assert_eq!(lesson("Zoologie 9/5", 6, 13, 4), Mastered);
    assert_eq!(lesson("Zoologie 9", 0, 13, 4), TaughtOut { mind: 0 });
}
