use super::*;
use crate::dice::Seeded;

/// Every move that a button could name, legal or not.
fn conceivable() -> Vec<Move> {
    let mut moves = vec![Move::Reroll, Move::Accept, Move::Abandon, Move::MendAll, Move::Unpick];
    moves.extend(Attributes::every().map(Move::Aim));
    for place in 0..8 {
        moves.extend([Move::Hold(place), Move::Release(place), Move::Drop(place), Move::Mend(place)]);
        moves.extend(Face::ALL.map(|to| Move::Step(place, to)));
    }
    for from in Face::ALL {
        moves.push(Move::PickGroup(from));
        moves.extend(Face::ALL.map(|to| Move::Nudge { from, to }));
    }
    moves
}

impl Roll {
    /// The states that seeded random play goes through, in every set-up.
    pub fn samples(rolls_per_setup: u64) -> Vec<Self> {
        let mut dice = Seeded::new(6);
        let mut states = Vec::new();
        for setup in Setup::samples() {
            for _ in 0..rolls_per_setup {
                let aim = dice.pick(&Attributes::every().collect::<Vec<_>>());
                let mut roll = Roll::start(setup, aim, &mut dice);
                while roll.is_open() {
                    states.push(roll.clone());
                    // Weighted, so that most rolls reach their last throw.
                    let weight = |candidate: &Move| match candidate {
                        Move::Aim(other) => usize::from(*other == aim),
                        Move::Reroll => 8,
                        _ => 1,
                    };
                    let moves: Vec<_> = roll.moves().iter().flat_map(|each| vec![*each; weight(each)]).collect();
                    let chosen = dice.pick(&moves);
                    roll.play(chosen, &mut dice).unwrap();
                }
                states.push(roll);
            }
        }
        states
    }
}

#[test]
fn a_move_is_listed_exactly_when_it_is_accepted() {
    let (conceivable, mut dice) = (conceivable(), Seeded::new(1));
    for roll in Roll::samples(2) {
        let listed = roll.moves();
        for candidate in &conceivable {
            let mut after = roll.clone();
            let is_accepted = after.play(*candidate, &mut dice).is_ok();
            assert_eq!(is_accepted, listed.contains(candidate), "{candidate:?} on {roll:?}");
            assert!(is_accepted || after == roll, "the refused {candidate:?} changed {roll:?}");
        }
    }
}

#[test]
fn an_open_roll_always_leaves_a_choice_and_its_dead_die_dead() {
    for roll in Roll::samples(5) {
        assert_eq!(roll.is_open(), roll.moves().len() > 1, "{roll:?}");
        let dead: Vec<_> = roll.dice().iter().filter(|die| die.face.is_none()).collect();
        assert_eq!(dead, vec![&Die::DEAD; usize::from(roll.setup().vice == Vice::DeadDie)]);
        assert_eq!(serde_json::from_str::<Roll>(&serde_json::to_string(&roll).unwrap()).unwrap(), roll);
    }
}
