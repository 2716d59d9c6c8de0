//! The exact chances of d10 - d10, explosions included.
//!
//! An exploding d10 is `10 × tens + last`, where `last` is uniform on 1 to 9 and `tens` is
//! geometric, independently. So the difference of two needs only a sum over their `last` faces.

use super::Quality;

/// The chance that a skill with this lead over its difficulty succeeds.
pub fn success(lead: i32) -> f64 {
    at_least(-i64::from(lead))
}

pub fn quality(lead: i32, quality: Quality) -> f64 {
    let (lowest, highest) = quality.margins().into_inner();
    let needed = |margin: i32| i64::from(margin) - i64::from(lead);
    at_least(needed(lowest)) - at_least(needed(highest) + 1)
}

fn at_least(needed: i64) -> f64 {
    let ways = |gap: i64| (9 - gap.abs()) as f64;
    (-8..=8).map(|gap| ways(gap) * more_tens((needed - gap + 9).div_euclid(10))).sum::<f64>() / 81.0
}

/// The chance that the first die shows at least this many more tens than the second.
fn more_tens(count: i64) -> f64 {
    if count > 0 { 10.0 / 11.0 * 0.1_f64.powf(count as f64) } else { 1.0 - more_tens(1 - count) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::Script, rules::feerique::Throw, text::Word};

    #[test]
    fn a_throw_stays_within_five_71_times_in_99() {
        assert!((at_least(-5) - at_least(6) - 71.0 / 99.0).abs() < 1e-14);
    }

    /// Plays every throw of up to 13 explosions a die, which leaves out 2 in 10^14.
    #[test]
    fn the_formula_agrees_with_playing_every_throw() {
        let dice: Vec<_> =
            (0..14).flat_map(|tens| (1..10).map(move |last| [vec![10; tens], vec![last]].concat())).collect();
        let pairs = dice.iter().flat_map(|plus| dice.iter().map(move |minus| [&plus[..], minus].concat()));
        let throws: Vec<_> = pairs
            .map(|faces| (Throw::new(&mut Script::new(&faces)).value(), 0.1_f64.powi(faces.len() as i32)))
            .collect();
        for lead in -30..=30 {
            let mut played = [0.0; 11];
            throws.iter().for_each(|(value, chance)| played[Quality::of(lead + value) as usize] += chance);
            for each in Quality::ALL {
                assert!((played[*each as usize] - quality(lead, *each)).abs() < 1e-11, "{lead} {each:?}");
            }
            assert!((played[5..].iter().sum::<f64>() - success(lead)).abs() < 1e-11, "{lead}");
        }
    }
}
