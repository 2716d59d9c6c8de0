//! The solver against figures that come from elsewhere: the book, Yahtzee, and closed forms.

use super::*;
use crate::{
    rules::yaht6::{
        aid::{Aid, Rank},
        attribute::{Attribute::*, PerAttribute},
        vice::{Curse, Standing, Vice},
    },
    text::Word,
};

/// Only a critical success meets it.
const OUT_OF_REACH: i32 = 99;

fn percents(strategy: Strategy, rerolls: u8) -> [f64; 7] {
    strategy.spread(Setup::default(), rerolls).degrees(strategy.attribute()).map(|chance| chance * 100.0)
}

fn with(aid: Aid) -> Setup {
    Setup { aid: Some(aid), ..Setup::default() }
}

fn chance(setup: Setup, attribute: Attribute, need: i32) -> f64 {
    Solution::new(setup, meet(&[(attribute, need)])).prospect().value
}

#[test]
fn with_no_reroll_every_strategy_gives_the_first_throw_counts() {
    for &strategy in Strategy::ALL {
        let counts = match strategy.attribute() {
            Power | Magic => [1722, 2166, 2166, 1265, 401, 55, 1],
            Dexterity => [720, 3600, 1800, 1200, 300, 150, 6],
            Talent => [456, 2400, 600, 2880, 720, 480, 240],
        };
        for (percent, count) in percents(strategy, 0).into_iter().zip(counts) {
            assert_near(percent * 77.76, f64::from(count), 1e-9);
        }
    }
}

#[test]
fn keeping_the_largest_group_gives_the_books_dexterity_table() {
    let table = [
        [0.86, 23.58, 21.43, 31.44, 9.47, 11.97, 1.26],
        [0.08, 12.90, 12.70, 35.36, 9.88, 24.48, 4.60],
        [0.01, 7.15, 7.13, 32.26, 8.66, 34.74, 10.06],
    ];
    for (rerolls, row) in (1..).zip(table) {
        for (percent, printed) in percents(Strategy::LargestGroup, rerolls).into_iter().zip(row) {
            assert_near(percent, printed, 0.005);
        }
    }
}

#[test]
fn the_books_other_figures_hold_once_corrected() {
    for (strategy, rerolls, degree, percent) in [
        (Strategy::AllGroups, 2, 5, 33.30),
        (Strategy::AllGroups, 3, 5, 44.64),
        (Strategy::KeepSixes, 2, 7, 1.33),
        (Strategy::KeepOnes, 2, 7, 1.33),
        (Strategy::KeepFivesAndSixes, 2, 7, 0.54),
        (Strategy::KeepOnesAndTwos, 2, 7, 0.54),
        (Strategy::RerollDuplicates, 2, 7, 17.50),
    ] {
        assert_near(percents(strategy, rerolls)[degree - 1], percent, 0.005);
    }
    // Each die has five tries at a 6.
    assert_near(percents(Strategy::KeepSixes, 4)[6], 100.0 * (1.0 - (5.0_f64 / 6.0).powi(5)).powi(5), 1e-9);
}

#[test]
fn the_strategies_part_on_a_full_house_and_on_the_ends() {
    let kept = |strategy: Strategy, hand: &[u8]| strategy.keep(pool(hand));
    assert_eq!(kept(Strategy::LargestGroup, &[2, 2, 2, 5, 5]), pool(&[2, 2, 2]));
    assert_eq!(kept(Strategy::LargestGroupOrFull, &[2, 2, 2, 5, 5]), pool(&[2, 2, 2, 5, 5]));
    assert_eq!(kept(Strategy::LargestGroupOrFull, &[2, 2, 3, 5, 5]), pool(&[5, 5]));
    assert_eq!(kept(Strategy::RerollDuplicates, &[1, 3, 3, 4, 6]), pool(&[1, 3, 4, 6]));
    assert_eq!(kept(Strategy::RerollDuplicatesAndEnds, &[1, 2, 3, 5, 6]), pool(&[2, 3, 5]));
    assert_eq!(kept(Strategy::RerollDuplicatesAndEnds, &[2, 3, 4, 5, 6]), pool(&[2, 3, 4, 5, 6]));
}

#[test]
fn optimal_play_finds_the_known_chances_of_yahtzee() {
    assert_near(chance(Setup::default(), Dexterity, OUT_OF_REACH), 347_897.0 / 7_558_272.0, 1e-12);
    assert_near(chance(Setup::default(), Talent, OUT_OF_REACH), 0.261_095, 5e-7);
}

#[test]
fn physical_aids_reach_their_closed_forms() {
    // Five sixes. With free rerolls a die ends each throw on 3 to 6, and turning makes a 6 of three faces.
    for (aid, miss) in [(Aid::FreeRerolls, 0.75_f64), (Aid::TurnToSix, 0.5)] {
        assert_near(chance(with(aid), Power, OUT_OF_REACH), (1.0 - miss.powi(3)).powi(5), 1e-12);
    }
    // Five ones. A free reroll ends on the 1 once in five, so a throw gives one with 1/6 + 1/30.
    assert_near(chance(with(Aid::FreeRerolls), Magic, OUT_OF_REACH), (1.0 - 0.8_f64.powi(3)).powi(5), 1e-12);
}

#[test]
fn a_hopeless_roll_is_abandoned_only_to_escape_a_critical_failure() {
    let dead = Setup { vice: Vice::DeadDie, ..Setup::default() };
    let solution = Solution::new(dead, meet(&[(Power, OUT_OF_REACH)]));
    assert_eq!((solution.prospect().value, solution.prospect().critical_failure), (0.0, 0.0));
    let best = |throw, fresh: &[u8]| {
        solution.advise(Moment { throw, position: Position { saved: Pool::EMPTY, fresh: pool(fresh) } }, 1)[0].plan
    };
    assert_eq!(best(2, &[1, 1, 2, 3]), Plan::Abandon);
    assert!(matches!(best(2, &[6, 6, 6, 6]), Plan::Close(_)));
    assert!(matches!(best(3, &[1, 1, 2, 3]), Plan::Close(_)));
    assert_eq!(Solution::new(dead, Goal::Mean(aim(&[Power]))).spread(None).abandoned, 0.0);
}

#[test]
fn no_fixed_strategy_beats_optimal_play() {
    for (setup, &attribute) in setups().into_iter().zip(Attribute::ALL.iter().cycle().flat_map(|each| [each; 3])) {
        let goals = [0, 8].map(|need| needs(&[(attribute, need)]));
        let best = Forecast::from(setup).chances(&goals);
        for &strategy in Strategy::ALL.iter().filter(|strategy| strategy.attribute() == attribute) {
            let fixed = strategy.spread(setup, setup.rerolls());
            let is_beaten = goals.iter().zip(&best).any(|(needs, best)| fixed.success(needs) > best + 1e-9);
            assert!(!is_beaten, "{strategy:?} in {setup:?}");
        }
    }
}

#[test]
fn a_curve_agrees_with_each_difficulty_solved_alone() {
    let setup = with(Aid::RisingPremium);
    let curve = Forecast::from(setup).curve(&PerAttribute { power: Some(20), dexterity: Some(17), ..Needs::default() });
    for difficulty in [-50, 9, 16, 19, 20, 23, 28, 39, 40, 43, 500] {
        let alone = Solution::new(setup, meet(&[(Power, difficulty - 20), (Dexterity, difficulty - 17)]));
        assert_near(curve.at(difficulty), alone.prospect().value, 1e-9);
    }
    let [easier, harder] = curve.around(0.6).unwrap();
    assert!(curve.at(easier) >= 0.6 && curve.at(harder) < 0.6 && harder == easier + 1);
    assert_eq!((curve.around(1.0), curve.around(0.0)), (None, None));
}

#[test]
fn vice_two_averages_the_36_pairs_until_one_is_drawn() {
    let (mut standing, goal) = (Standing::default(), needs(&[(Magic, 0)]));
    standing.set_vice(Rank::Two);
    let pairs: Vec<_> =
        Face::ALL.into_iter().flat_map(|cursed| Face::ALL.map(|mandatory| Curse { cursed, mandatory })).collect();
    let under = |curse: &Curse| Setup { vice: Vice::Curse(*curse), ..Setup::default() };
    let mean = pairs.iter().map(|curse| chance(under(curse), Magic, 0)).sum::<f64>() / 36.0;
    assert_near(Forecast::under(Setup::default(), &standing).chances(&[goal])[0], mean, 1e-9);

    standing.issue(pairs[8]);
    assert_eq!(Forecast::under(Setup::default(), &standing), under(&pairs[8]).into());
}
