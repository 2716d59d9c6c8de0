//! The solver against the real roll.

use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::{
    dice::{Script, Seeded},
    rules::yaht6::{
        aid::Aid,
        attribute::Attribute::*,
        roll::{Die, Move, Place, Roll},
    },
};

fn place(roll: &Roll, is_it: impl Fn(&Die) -> bool) -> Place {
    roll.dice().iter().position(is_it).unwrap()
}

/// Plays a plan click by click, as a reader of its hint would.
fn carry_out(roll: &mut Roll, plan: Plan, dice: &mut Seeded) {
    let at = |spot: Spot| place(roll, |die| die.face == Some(spot.face) && die.saved == spot.saved);
    let moves = match plan {
        Plan::Abandon => vec![Move::Abandon],
        Plan::Mend(spot) => vec![Move::Mend(at(spot))],
        Plan::Keep(mut wanted) => {
            let mut moves = Vec::new();
            for (place, die) in roll.dice().iter().enumerate() {
                let Some(face) = die.face else { continue };
                let holds = wanted.count(face) > 0;
                wanted = wanted - Pool::EMPTY.with(face);
                moves.extend((holds != die.held).then_some(if holds {
                    Move::Hold(place)
                } else {
                    Move::Release(place)
                }));
            }
            [moves, vec![Move::Reroll]].concat()
        }
        Plan::Close(finish) => {
            let drop = |place: Place| (roll.dropped() != Some(place)).then_some(Move::Drop(place));
            match Moment::of(roll).closing(roll.setup(), finish) {
                Closing::AsTheyLie => vec![Move::Accept],
                Closing::Drop(spot) => drop(at(spot)).into_iter().chain([Move::Accept]).collect(),
                Closing::DropDeadDie => {
                    drop(place(roll, |die| die.face.is_none())).into_iter().chain([Move::Accept]).collect()
                }
                Closing::Turn { from, to } => turn(roll, from.faces().next().unwrap(), to),
            }
        }
    };
    for each in moves {
        roll.play(each, dice).unwrap_or_else(|_| panic!("{each:?} of {plan:?} is illegal in {roll:?}"));
    }
}

fn turn(roll: &Roll, group: Face, to: Pool) -> Vec<Move> {
    if roll.setup().aid == Some(Aid::Nudge) {
        return to.faces().map(|to| Move::Nudge { from: group, to }).collect();
    }
    let places = (0..roll.dice().len()).filter(|place| roll.dice()[*place].face == Some(group));
    let steps = places.zip(to.faces()).flat_map(|(place, to)| {
        Face::ALL
            .into_iter()
            .rev()
            .filter(move |face| (to..group).contains(face))
            .map(move |face| Move::Step(place, face))
    });
    [Move::PickGroup(group)].into_iter().chain(steps).chain([Move::Accept]).collect()
}

fn result(solution: &Solution, roll: &Roll) -> Prospect {
    roll.result().map_or_else(Prospect::default, |grades| solution.goal.accepted(&grades))
}

#[test]
fn seeded_play_of_the_best_moves_comes_to_what_was_predicted() {
    const ROLLS: u32 = 250;
    let goals = [meet(&[(Power, 2)]), meet(&[(Dexterity, 2), (Magic, -2)]), Goal::Mean(aim(&[Power, Talent]))];
    let mut dice = Seeded::new(4);
    for (setup, goal) in setups().into_iter().zip(goals.into_iter().cycle().flat_map(|goal| [goal; 5])) {
        let solution = Solution::new(setup, goal);
        let results: Vec<_> = (0..ROLLS)
            .map(|_| {
                let mut roll = Roll::start(setup, Attributes::ALL, &mut dice);
                while roll.is_open() {
                    let best = solution.best_plan(roll.throw(), solution.node(Moment::of(&roll)));
                    carry_out(&mut roll, best, &mut dice);
                }
                assert!(solution.review(&roll).iter().all(|decision| decision.better.is_none()), "{roll:?}");
                result(&solution, &roll)
            })
            .collect();
        let measures: [fn(&Prospect) -> f64; 3] = [|it| it.value, |it| it.critical_failure, |it| it.critical_success];
        for measure in measures {
            let (predicted, rolls) = (measure(&solution.prospect()), f64::from(ROLLS));
            let seen = results.iter().map(measure).sum::<f64>() / rolls;
            let variance = results.iter().map(|result| (measure(result) - seen).powi(2)).sum::<f64>() / rolls;
            // Four standard errors, and room for an event too rare to have been seen.
            let margin = 4.0 * (variance / rolls).sqrt() + 5.0 / rolls;
            assert!((seen - predicted).abs() <= margin, "{seen} for {predicted}: {goal:?} in {setup:?}");
        }
    }
}

/// Every hand that a real roll can be accepted on without throwing a die or using a Physical aid.
fn real_closings(roll: &Roll) -> BTreeSet<(usize, u8)> {
    let (mut hands, mut seen, mut waiting) = (BTreeSet::new(), vec![], vec![roll.clone()]);
    while let Some(roll) = waiting.pop() {
        let finish = board::Finish::from(roll.hand());
        let state = (finish, roll.picked_group(), roll.dropped(), roll.is_open());
        if seen.contains(&state) {
            continue;
        }
        seen.push(state);
        hands.insert((finish.faces.index(), finish.saved));
        for each in roll.moves() {
            if matches!(each, Move::Drop(_) | Move::Nudge { .. } | Move::PickGroup(_) | Move::Step(..) | Move::Unpick) {
                let mut next = roll.clone();
                next.play(each, &mut Script::new(&[])).unwrap();
                waiting.push(next);
            }
        }
    }
    hands
}

#[test]
fn the_solver_weighs_exactly_the_moves_of_a_real_roll() {
    let (mut solutions, mut dice) = (HashMap::new(), Seeded::new(5));
    let rolls = Roll::samples(2).into_iter().filter(|roll| roll.is_open() && roll.picked_group().is_none());
    for roll in rolls.filter(|roll| roll.setup().boost == 0) {
        let setup = *roll.setup();
        let solution = solutions.entry(setup).or_insert_with(|| Solution::new(setup, meet(&[(Talent, 4)])));
        let moment = Moment::of(&roll);
        let plans: Vec<_> = solution.plans(moment).filter(|plan| solution.rated(moment, *plan).is_some()).collect();

        let mut closings = BTreeSet::new();
        for &plan in &plans {
            let mut after = roll.clone();
            carry_out(&mut after, plan, &mut dice);
            match plan {
                Plan::Close(finish) => {
                    assert_eq!(board::Finish::from(after.hand()), finish);
                    closings.insert((finish.faces.index(), finish.saved));
                }
                Plan::Keep(save) => assert_eq!(Moment::of(&after).position.saved, save),
                Plan::Mend(spot) => {
                    let landed = solution.board.node(Moment::of(&after).position) as u16;
                    assert!(solution.board.mend(moment.position, spot).to.contains(&landed));
                }
                Plan::Abandon => assert!(!after.is_open()),
            }
        }
        assert_eq!(closings, real_closings(&roll), "{roll:?}");
        assert_eq!(plans.contains(&Plan::Abandon), roll.allows(Move::Abandon));
        assert_eq!(plans.contains(&Plan::Keep(Pool::EMPTY)), roll.is_flexible());
        for (place, die) in roll.dice().iter().enumerate() {
            let mend = die.face.map(|face| Plan::Mend(Spot { face, saved: die.saved }));
            assert_eq!(mend.is_some_and(|mend| plans.contains(&mend)), roll.allows(Move::Mend(place)));
        }
    }
}

#[test]
fn free_rerolls_are_solved_to_their_fixed_point() {
    let all = meet(&[(Power, -4), (Magic, -4), (Dexterity, 0), (Talent, 0)]);
    for setup in setups().into_iter().filter(|setup| setup.aid == Some(Aid::FreeRerolls)) {
        for goal in [all, Goal::Mean(aim(&[Magic, Dexterity]))] {
            let solution = Solution::new(setup, goal);
            for (throw, layer) in (1..).zip(&solution.layers) {
                for (node, worth) in solution.board.nodes.iter().zip(&layer.nodes) {
                    let one_move_later = solution.rate(throw, node, solution.best_plan(throw, node)).unwrap();
                    assert_near(one_move_later.value, worth.value, 1e-11);
                }
            }
        }
    }
}

#[test]
fn the_spread_of_totals_adds_up_to_the_prospect() {
    let mut dice = Seeded::new(7);
    for setup in setups() {
        let wanted = needs(&[(Dexterity, 4)]);
        let solution = Solution::new(setup, Goal::Meet(wanted));
        let moment = Moment::of(&Roll::start(setup, Attributes::ALL, &mut dice));
        for (from, prospect) in [(None, solution.prospect()), (Some(moment), solution.advise(moment, 1)[0].prospect)] {
            let spread = solution.spread(from);
            assert_near(spread.success(&wanted), prospect.value, 1e-9);
            assert_near(spread.bonuses(Dexterity).values().sum::<f64>() + spread.abandoned, 1.0, 1e-9);
        }
    }
}

#[test]
fn a_review_gives_the_better_plan_of_each_throw() {
    let mut dice = Script::new(&[6, 6, 6, 6, 1, 2, 3, 3, 4, 6]);
    let mut roll = Roll::start(Setup::default(), aim(&[Dexterity]), &mut dice);
    roll.play(Move::Reroll, &mut dice).unwrap();
    roll.play(Move::Abandon, &mut dice).unwrap();

    let review = Solution::new(Setup::default(), meet(&[(Dexterity, 13)])).review(&roll);
    let better = review[0].better.unwrap();
    assert_eq!((review[0].played.plan, better.plan), (Plan::Keep(Pool::EMPTY), Plan::Keep(pool(&[6; 4]))));
    assert_near(better.prospect.value, 11.0 / 36.0, 1e-12);
    assert_eq!((review[1].played.plan, review[1].better.unwrap().plan), (Plan::Abandon, Plan::Keep(pool(&[3, 3]))));
}
