//! Plays `tests/books/addons.toml`.

use serde::Deserialize;

use super::*;
use crate::{dice::Script, text::Name};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Book {
    roll: Vec<RollCase>,
    score: Vec<ScoreCase>,
    shift: Vec<ShiftCase>,
    pot: Vec<Pot>,
    feat: Vec<FeatCase>,
    gauge: Vec<GaugeCase>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RollCase {
    name: String,
    skill: i8,
    combination: Option<[i8; 2]>,
    threshold: Option<u8>,
    mode: Mode,
    no_fumbles: bool,
    dice: Vec<u32>,
    play: Vec<Move>,
    illegal: Vec<Move>,
    successes: u8,
    failures: u8,
    verdict: Option<Verdict>,
    pot: Option<u16>,
    calamity: Option<i8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreCase {
    traits: String,
    #[serde(default)]
    items: Vec<i8>,
    score: i8,
    allowance: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShiftCase {
    kind: Kind,
    direction: Direction,
    from: i8,
    to: i8,
    cost: u32,
    #[serde(default)]
    gone: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FeatCase {
    successes: u32,
    ask: Reach,
    pouvoir: u32,
    zone: u32,
    uses: Uses,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GaugeCase {
    objective: u16,
    tiers: String,
    steps: Vec<(i16, u16, usize)>,
    delays: Vec<u32>,
}

fn book() -> Book {
    toml::from_str(include_str!("../../../tests/books/addons.toml")).unwrap()
}

fn hero(pouvoir: i32) -> Character {
    Character { pouvoir, ..Character::new(Name::new("Zélie").unwrap()) }
}

fn skill() -> Skill {
    Skill::all().next().unwrap()
}

#[test]
fn rolls() {
    for case in book().roll {
        let (name, threshold) = (&case.name, case.threshold.unwrap_or(1));
        let test = match case.combination {
            Some(values) => Test::of_combination(values, threshold),
            None => Test::of_skill(case.skill, &[], threshold),
        };
        let (mut dice, mut pot, mut hero) = (Script::new(&case.dice), Pot { dice: 10, players: 4 }, hero(5));
        let mut roll = Roll::throw(test, !case.no_fumbles, &mut dice);
        let legal = roll.legal(case.mode, pot, hero.pouvoir);
        assert!(case.illegal.iter().all(|step| !legal.contains(step)), "{name}");
        for step in case.play {
            assert_eq!(roll.play(step, case.mode, &mut pot, &mut hero.pouvoir, &mut dice), Ok(()), "{name}");
        }
        assert_eq!((roll.successes(), roll.failures()), (case.successes, case.failures), "{name}");
        assert_eq!(pot.dice, case.pot.unwrap_or(10), "{name}");
        assert!(case.verdict.is_none_or(|verdict| verdict == roll.verdict()), "{name}");
        if let Some(value) = case.calamity {
            let calamity = hero.suffer(&TraitName::new("Paralysie").unwrap(), roll.shortfall(), 9);
            assert_eq!(calamity.unwrap().value, value, "{name}");
        }
    }
}

#[test]
fn scores() {
    for case in book().score {
        let mut hero = hero(0);
        hero.rewrite(skill().category, read_traits(&case.traits, skill()).unwrap()).unwrap();
        let test = Test::of_skill(hero.score(skill()), &case.items, 1);
        assert_eq!((test.score, test.basis.allowance()), (case.score, case.allowance), "{}", case.traits);
    }
}

#[test]
fn the_four_tables() {
    for ShiftCase { kind, direction, from, to, cost, gone } in book().shift {
        let nature = match kind {
            Kind::Addon => Nature::Addon(skill()),
            Kind::Desagrement => Nature::Desagrement(skill()),
            Kind::Item => Nature::Item { uses: Uses::ONCE, zone: None },
            Kind::Calamity => Nature::Calamity,
        };
        let (before, mut hero) = (Trait { name: TraitName::new("x").unwrap(), value: from, nature }, hero(0));
        let shift = before.shifted(direction, from.abs_diff(to), &Data::defaults().costs).unwrap();
        hero.traits.push(before);
        hero.apply(&shift).unwrap();
        let left = hero.find("x").ok().map(|after| after.value);
        assert_eq!((left, shift.cost), ((!gone).then_some(to), cost), "{kind:?} from {from} to {to}");
    }
}

#[test]
fn starting_pots() {
    for pot in book().pot {
        assert_eq!(Pot::for_players(pot.players), pot);
    }
}

#[test]
fn feats() {
    for case in book().feat {
        let effect = Data::defaults().powas.effect(case.ask).unwrap();
        let paid = hero(20).empower(case.successes, &effect, None).unwrap();
        assert_eq!((paid.pouvoir, effect.zone, effect.uses), (case.pouvoir, case.zone, case.uses));
    }
}

#[test]
fn gauges() {
    for case in book().gauge {
        let mut gauge = Gauge::new(Name::new("Zzzabur").unwrap(), case.objective);
        (gauge.tiers, gauge.delay_seconds) = (read_tiers(&case.tiers).unwrap(), Some(case.delays[0]));
        assert_eq!(gauge.check(), Ok(()));
        for (net, progress, reached) in case.steps {
            if net < 0 {
                gauge.drain(net.unsigned_abs())
            } else {
                drop(gauge.fill(net.unsigned_abs()))
            }
            assert_eq!((gauge.progress, gauge.tiers.iter().filter(|tier| tier.reached).count()), (progress, reached));
        }
        for delay in &case.delays[1..] {
            gauge.hasten().unwrap();
            assert_eq!(gauge.delay_seconds, Some(*delay));
        }
        assert_eq!(gauge.hasten(), Err(Refusal::NoDelay));
    }
}
