//! Plays the book's worked examples, which are data in `tests/books/`.
//!
//! The book's pictures of dice are lost, so each case throws dice that fit the sum, the groups, the
//! values and the save that it prints.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    aid::Aid,
    attribute::{Attribute, Attributes},
    character::{Character, Effect},
    damage::{Collision, Might, Vulnerability, collide},
    difficulty::{Tiers, challenger_wins},
    face::Face,
    grade::{Critical, Degree, Grade},
    loot::{Loot, LootTables},
    roll::{Move, Roll},
    setup::Setup,
    vice::Vice,
};
use crate::{dice::Script, text::Word};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Book {
    roll: Vec<RollCase>,
    collision: Vec<CollisionCase>,
    special: Vec<SpecialCase>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RollCase {
    name: String,
    aid: Option<Aid>,
    #[serde(default)]
    vice: Vice,
    #[serde(default)]
    boost: u8,
    criticals: Option<bool>,
    dice: Vec<u32>,
    #[serde(default)]
    play: Vec<String>,
    /// The graded dice, with 0 for the dead one.
    hand: [u8; 5],
    saved: u8,
    /// Modifier + premium, then any critical.
    #[serde(default)]
    bonus: BTreeMap<Attribute, String>,
    /// The base, the tiers, and how many are reached.
    #[serde(default)]
    against: BTreeMap<Attribute, (i32, Vec<i32>, usize)>,
    /// Moves that the roll must then refuse.
    #[serde(default)]
    refuses: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CollisionCase {
    name: String,
    /// The base and the dice's bonus.
    striker: (i32, i32),
    target: (i32, i32),
    armour: Option<i32>,
    /// Negative when it goes to the striker.
    damage: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SpecialCase {
    base: u32,
    vulnerability: Vulnerability,
    damage: u32,
}

fn book() -> Book {
    toml::from_str(include_str!("../../../tests/books/yaht6.toml")).unwrap()
}

/// `keep` holds exactly those places, counted from 1, and rerolls the others.
fn moves(roll: &Roll, order: &str) -> Vec<Move> {
    let words: Vec<_> = order.split(' ').collect();
    let numbers: Vec<usize> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let face = |pips: usize| Face::ALL[pips - 1];
    match (words[0], &numbers[..]) {
        ("keep", places) => {
            let change = |(place, die): (usize, &super::roll::Die)| match (places.contains(&(place + 1)), die.held) {
                (true, false) => Some(Move::Hold(place)),
                (false, true) if die.face.is_some() => Some(Move::Release(place)),
                _ => None,
            };
            roll.dice().iter().enumerate().filter_map(change).chain([Move::Reroll]).collect()
        }
        ("mend", places) => places.iter().map(|place| Move::Mend(place - 1)).collect(),
        ("drop", [place]) => {
            Some(Move::Drop(place - 1)).into_iter().filter(|_| roll.dropped() != Some(place - 1)).collect()
        }
        ("hold", [place]) => vec![Move::Hold(place - 1)],
        ("nudge", [from, to]) => vec![Move::Nudge { from: face(*from), to: face(*to) }],
        ("pick", [group]) => vec![Move::PickGroup(face(*group))],
        ("lower", [place, to]) => {
            let from = usize::from(roll.dice()[place - 1].face.unwrap().pips());
            (*to..from).rev().map(|pips| Move::Step(place - 1, face(pips))).collect()
        }
        ("aim", []) => vec![Move::Aim(Attributes::new(Attribute::from_word(words[1])).unwrap())],
        ("reroll", []) => vec![Move::Reroll],
        ("accept", []) => vec![Move::Accept],
        ("abandon", []) => vec![Move::Abandon],
        _ => panic!("no such order: {order}"),
    }
}

#[test]
fn every_worked_roll() {
    for case in book().roll {
        let (name, mut dice) = (&case.name, Script::new(&case.dice));
        let setup =
            Setup { aid: case.aid, vice: case.vice, boost: case.boost, criticals: case.criticals.unwrap_or(true) };
        let mut roll = Roll::start(setup, Attributes::ALL, &mut dice);
        for order in &case.play {
            for chosen in moves(&roll, order) {
                assert!(roll.play(chosen, &mut dice).is_ok(), "{name}: {order} is refused");
            }
        }
        assert_eq!(roll.hand().faces.map(|face| face.map_or(0, Face::pips)), case.hand, "{name}");
        assert_eq!(roll.hand().saved, case.saved, "{name}");
        for (attribute, expected) in case.bonus {
            let grade = roll.grades()[attribute];
            let found = format!("{:+} {}", grade.bonus(), grade.critical.map_or("", Critical::word));
            assert_eq!(found.trim_end(), expected, "{name}: {attribute:?}");
        }
        for (attribute, (base, tiers, reached)) in case.against {
            let grade = roll.result().map(|grades| grades[attribute]);
            assert_eq!(Tiers::new(tiers).unwrap().reached(base, grade), reached, "{name}: {attribute:?}");
        }
        for order in &case.refuses {
            assert!(!roll.allows(moves(&roll, order)[0]), "{name}: {order} is allowed");
        }
    }
}

#[test]
fn every_worked_blow() {
    let might = |(base, bonus)| Might { base, bonus, doubled: false };
    for case in book().collision {
        let damage = case.damage.unsigned_abs();
        let expected = if case.damage < 0 { Collision::Striker(damage) } else { Collision::Target(damage) };
        assert_eq!(collide(might(case.striker), might(case.target).armoured(case.armour)), expected, "{}", case.name);
    }
    for case in book().special {
        assert_eq!(case.vulnerability.apply(case.base), case.damage);
    }
}

fn grade(degree: usize, premium: i32, critical: Option<Critical>) -> Grade {
    Grade { degree: Degree::ALL[degree - 1], premium, critical }
}

#[test]
fn failed_attacks_deal_nothing_and_failed_defences_lose_their_premium() {
    let fumble = Some(grade(1, 4, Some(Critical::Failure)));
    assert_eq!((Might::attack(30, fumble), Might::attack(30, None)), (None, None));
    assert_eq!(Might::attack(30, Some(grade(1, 4, None))).unwrap().total(), 26);
    assert_eq!((Might::defence(20, fumble).total(), Might::defence(20, None).total()), (12, 20));
    assert_eq!(Might { doubled: true, ..Might::defence(30, Some(grade(4, 0, None))) }.total(), 64);
}

#[test]
fn the_bluff_against_the_old_man_is_32() {
    assert_eq!(Tiers::new(vec![25]).unwrap().against_npc(Attribute::Talent, 20, 5).lowest(), 32);
}

#[test]
fn octave_needs_26_to_snatch_the_purse() {
    let total = |base| Some((base, grade(3, 0, None)));
    assert_eq!([22, 25, 26].map(|octave| challenger_wins(total(octave), total(20), 6)), [false, false, true]);
    let (miracle, calamity) =
        (Some((0, grade(7, 0, Some(Critical::Success)))), Some((99, grade(1, 0, Some(Critical::Failure)))));
    assert!(challenger_wins(miracle, total(99), 6) && challenger_wins(total(0), calamity, 6));
    assert!(
        challenger_wins(total(0), None, 6)
            && !challenger_wins(None, calamity, 0)
            && !challenger_wins(calamity, None, 0)
    );
}

#[test]
fn the_boar_leaves_7_rupees_and_2_hearts_and_perks_improve_on_it() {
    let tables: LootTables = toml::from_str(include_str!("../../../config/loot.toml")).unwrap();
    let found = |perks: &[Effect], faces: &[u32]| {
        let loot =
            Loot::throw(faces.len() as u32, tables.table(Some(&Character::sample(perks))), &mut Script::new(faces));
        (loot.rupees(), loot.hearts(), loot.fairies())
    };
    assert_eq!(found(&[], &[1, 1, 2, 4, 4, 4, 5, 5, 5, 6, 6]), (7, 2, 0));
    // Fifty dice then average 91.67 rupees, or 625.
    let each_face = [1, 2, 3, 4, 5, 6];
    assert_eq!(found(&[], &each_face), (11, 1, 0));
    assert_eq!(found(&[Effect::Rich], &each_face), (75, 1, 0));
    assert_eq!(found(&[Effect::Generous], &each_face), (11, 2, 1));
    assert_eq!(found(&[Effect::Rich, Effect::Generous], &each_face), (75, 2, 1));
}
