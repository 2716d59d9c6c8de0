//! Plays the cases of `tests/books/feerique.toml`.

use serde::Deserialize;

use super::*;
use crate::dice::Script;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Book {
    troll: Character,
    qualities: Vec<(i32, i32, Quality)>,
    levels: Vec<(Level, i32, i32)>,
    distances: Vec<(Distance, i32, i32)>,
    jumps: Vec<(Leap, Start, bool, i32)>,
    surfaces: Vec<(Surface, i32)>,
    loads: Vec<(Load, i32)>,
    approaches: Vec<(Approach, i32, i32)>,
    paces: Vec<(Gait, Pace, i32, i32)>,
    test: Vec<TestCase>,
    travel: Vec<TravelCase>,
    fall: Vec<FallCase>,
    task: Vec<TaskCase>,
}

#[derive(Deserialize)]
struct TestCase {
    name: String,
    skill: i32,
    difficulty: i32,
    dice: Vec<u32>,
    margin: i32,
}

#[derive(Deserialize)]
struct TravelCase {
    name: String,
    pace: Pace,
    from: Distance,
    speed: i32,
    reaches: (i32, Distance),
    actions: u32,
}

#[derive(Deserialize)]
struct FallCase {
    name: String,
    heights: f64,
    size: i32,
    dice: Vec<u32>,
    damage: i32,
}

#[derive(Deserialize)]
struct TaskCase {
    name: String,
    terms: Terms,
    skill: i32,
    /// The dice, then the obstruction and the difficulty that they leave.
    rolls: Vec<(Vec<u32>, u16, u16)>,
    last: Vec<Effect>,
    status: Status,
    troll_damage: Option<i32>,
}

fn book() -> Book {
    toml::from_str(include_str!("../../../tests/books/feerique.toml")).unwrap()
}

fn scales() -> Scales {
    toml::from_str(include_str!("../../../config/feerique.toml")).unwrap()
}

fn typed(value: i32) -> Score {
    Score::of(Source::Typed, value)
}

fn margin(skill: i32, difficulty: i32, dice: &[u32]) -> i32 {
    let obstacle = Some(Obstacle::Difficulty(typed(difficulty)));
    let trial = match dice {
        [] => Trial::unhurried(typed(skill), obstacle).unwrap(),
        _ => Trial::rolled(typed(skill), obstacle, &mut Script::new(dice)),
    };
    trial.margin().unwrap()
}

#[test]
fn tests_give_their_margins_and_qualities() {
    for case in book().test {
        assert_eq!(margin(case.skill, case.difficulty, &case.dice), case.margin, "{}", case.name);
    }
    for (lowest, highest, quality) in book().qualities {
        assert!((lowest..=highest).all(|margin| Quality::of(margin) == quality), "{quality:?}");
        assert_eq!(quality.is_success(), lowest >= 0);
    }
}

#[test]
fn the_tables_give_their_difficulties() {
    let (book, scales) = (book(), scales());
    let total = |obstacle: Obstacle| obstacle.score().total();
    for (level, difficulty, modifier) in book.levels {
        assert_eq!((total(scales.named(level)), total(scales.opposed(typed(0), Some(level)))), (difficulty, modifier));
    }
    for (distance, difficulty, modifier) in book.distances {
        let figures = [None, Some(typed(0))].map(|hiding| total(scales.perceive(distance, hiding)));
        assert_eq!(figures, [difficulty, modifier]);
    }
    for (leap, start, is_downward, difficulty) in book.jumps {
        assert_eq!(total(scales.jump(leap, start, is_downward).unwrap()), difficulty);
    }
    book.surfaces.into_iter().for_each(|(surface, difficulty)| assert_eq!(total(scales.climb(surface)), difficulty));
    book.loads.into_iter().for_each(|(load, difficulty)| assert_eq!(total(scales.lift(load)), difficulty));
    for (gait, pace, divisor, penalty) in book.paces {
        assert_eq!((pace.divisor(gait), pace.penalty()), (Ok(divisor), penalty));
    }
}

#[test]
fn each_activity_starts_from_its_aspect() {
    let Book { troll, approaches, .. } = book();
    let total = |basis| troll.score(basis).total();
    for (approach, speaker, listener) in approaches {
        assert_eq!((total(approach.pair().0), total(approach.pair().1)), (speaker, listener), "{approach:?}");
    }
    let bases = [Basis::PERCEIVE, Basis::HIDE, Basis::SNEAK, Basis::JUMP, Basis::LIFT, Basis::CLIMB];
    assert_eq!(bases.map(total), [7, 10, 5, 22, 22, 12]);
    assert_eq!([Swim::Ordinary, Swim::Current, Swim::Long].map(|swim| total(swim.basis())), [12, 20, 16]);
    assert_eq!(troll.soak(), 18);
}

#[test]
fn what_the_book_rules_out_is_refused() {
    let scales = scales();
    assert_eq!(Trial::unhurried(typed(9), Some(scales.opposed(typed(9), None))), Err(Refusal::OpposedWithoutRoll));
    assert_eq!(scales.jump(Leap::HighOne, Start::Backward, false), Err(Refusal::BackwardHighJump));
    assert_eq!(scales.jump(Leap::LongFour, Start::Running, true), Err(Refusal::DownwardLongJump));
    assert_eq!(Pace::Headlong.speed(Gait::Walking, 12), Err(Refusal::ClimbingPace));
    assert_eq!(scales.travel(Distance::Far, Pace::Stroll.speed(Gait::Walking, -9).unwrap()).actions, None);
}

#[test]
fn the_troll_reaches_the_apple_tree() {
    let (book, scales) = (book(), scales());
    for case in book.travel {
        let speed = case.pace.speed(Gait::Walking, book.troll.score(Basis::MOVE).total()).unwrap();
        let Travel { after_one_action, actions } = scales.travel(case.from, speed);
        let reached = (after_one_action, scales.distance_near(after_one_action));
        assert_eq!((speed, reached, actions), (case.speed, case.reaches, Some(case.actions)), "{}", case.name);
    }
}

#[test]
fn falls_give_their_damage() {
    for case in book().fall {
        let fall = Fall::from_height(case.heights, case.size, &mut Script::new(&case.dice));
        assert_eq!(fall.damage(), case.damage, "{}", case.name);
    }
}

#[test]
fn the_cliff_is_climbed_roll_by_roll() {
    let book = book();
    for case in book.task {
        let (mut cliff, mut last) = (Progress::new(15, 20), Vec::new());
        for (dice, obstruction, difficulty) in case.rolls {
            last = cliff.attempt(&case.terms, margin(case.skill, cliff.difficulty.into(), &dice), 0).unwrap();
            assert_eq!((cliff.obstruction, cliff.difficulty), (obstruction, difficulty), "{}", case.name);
        }
        assert_eq!((last, cliff.status), (case.last, case.status), "{}", case.name);
        if let Some(damage) = case.troll_damage {
            assert_eq!(Fall::after_rolls(cliff.rolls, book.troll.size.get()).damage(), damage);
        }
        assert_eq!(cliff.attempt(&case.terms, 0, 0).is_ok(), case.status == Status::Open);
    }
}
