use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::*;
use crate::{
    dice::{Script, Seeded},
    rules::rpg::{
        check::Check,
        condition::{Condition, State},
        examples::{book, sheet},
    },
    text::Word,
};

const A: FighterId = FighterId(0);
const B: FighterId = FighterId(1);
const C: FighterId = FighterId(2);

fn fight(options: Options, sheets: &[Value], dice: &[u32]) -> Combat<'static> {
    let sheets = (0..).map(FighterId).zip(sheets.iter().map(sheet)).collect();
    Combat::start(book(), options, sheets, &mut Script::new(dice)).unwrap()
}

fn order(combat: &Combat<'_>) -> Vec<FighterId> {
    combat.order().iter().map(|fighter| fighter.id).collect()
}

fn play(combat: &mut Combat<'_>, id: FighterId, play: Move, dice: &[u32]) -> Result<Vec<Report>, Illegal> {
    combat.play(id, &play, false, &mut Script::new(dice))
}

fn attack(combat: &mut Combat<'_>, id: FighterId, target: FighterId, dice: &[u32]) -> Result<Vec<Report>, Illegal> {
    play(combat, id, Move::Attack(combat.usual_attack(id, target)), dice)
}

fn trio() -> [Value; 3] {
    [json!({"vr": 9, "root": 10}), json!({"vr": 2, "root": 10, "weapons": ["light-crossbow"]}), json!({"vr": 5})]
}

#[test]
fn phases_come_before_speed_and_the_slowest_declare_first() {
    let mut combat = fight(Options::default(), &trio(), &[]);
    assert_eq!((order(&combat), combat.declarations()), (vec![B, A, C], vec![B, C, A]));
    assert_eq!(attack(&mut combat, A, B, &[]), Err(Illegal::NotYourTurn(B)));
    play(&mut combat, C, Move::Declare(Phase::Magic), &[]).unwrap();
    assert_eq!(order(&combat), [C, B, A]);
}

#[test]
fn a_phase_that_is_over_is_declared_for_the_next_round() {
    let mut combat = fight(Options::default(), &trio(), &[]);
    play(&mut combat, B, Move::Do(Chore::EndTurn), &[]).unwrap();
    play(&mut combat, C, Move::Declare(Phase::Magic), &[]).unwrap();
    for id in [A, C] {
        assert_eq!(combat.turn(), Some(id));
        play(&mut combat, id, Move::Do(Chore::EndTurn), &[]).unwrap();
    }
    assert_eq!((combat.tracker.round, order(&combat)), (2, vec![C, B, A]));
}

#[test]
fn the_variants_add_a_d10_and_chaos_drops_the_phases() {
    let with = |variant| order(&fight(Options { order: variant, ..Options::default() }, &trio(), &[1, 1, 10]));
    assert_eq!((with(Order::Dice), with(Order::Chaos)), (vec![B, C, A], vec![C, A, B]));
}

#[test]
fn a_die_settles_a_tie() {
    let twins = [json!({}), json!({})];
    assert_eq!([1, 2].map(|die| order(&fight(Options::default(), &twins, &[die]))[0]), [A, B]);
}

#[test]
fn duellists_shoot_each_other_down() {
    let shooter = |vr| json!({"vr": vr, "root": 10, "hp": 2, "weapons": ["light-crossbow"]});
    let mut combat = fight(Options { duel: true, ..Options::default() }, &[shooter(2), shooter(1)], &[]);
    attack(&mut combat, A, B, &[5]).unwrap();
    play(&mut combat, A, Move::Do(Chore::EndTurn), &[]).unwrap();
    attack(&mut combat, B, A, &[5]).unwrap();
    play(&mut combat, B, Move::Do(Chore::EndTurn), &[7, 3, 7, 3]).unwrap();
    assert_eq!((combat.sheets[&A].hp, combat.sheets[&B].hp, combat.turn()), (0, 0, None));
}

#[test]
fn a_crossbow_takes_a_whole_round_to_reload_and_has_a_range() {
    let mut combat = fight(Options::default(), &trio()[1..], &[]);
    let far = |metres| Move::Attack(Attack { metres: Some(metres), ..combat.usual_attack(A, B) });
    assert_eq!([50, 51].map(|metres| combat.allows(A, &far(metres))), [true, false]);
    attack(&mut combat, A, B, &[15]).unwrap();
    assert_eq!(attack(&mut combat, A, B, &[]), Err(Illegal::NotLoaded));
    assert!(!combat.allows(A, &Move::Do(Chore::Reload)) && !combat.allows(A, &Move::Do(Chore::Nock)));
    for (id, chore) in [(A, Chore::EndTurn), (B, Chore::EndTurn), (A, Chore::Reload), (B, Chore::EndTurn)] {
        play(&mut combat, id, Move::Do(chore), &[]).unwrap();
    }
    assert!(combat.tracker.round == 3 && attack(&mut combat, A, B, &[15]).is_ok());
}

#[test]
fn who_may_parry_what() {
    let parry = |weapon: &str, defender: Value| {
        let mut combat = fight(
            Options { duel: true, ..Options::default() },
            &[json!({"vr": 9, "root": 12, "weapons": [weapon]}), defender],
            &[],
        );
        attack(&mut combat, A, B, &[8]).unwrap();
        combat.parry(Guard::Weapon)
    };
    assert_eq!(parry("axe", json!({"skills": ["Mains nues 13/3"]})), None);
    assert_eq!(parry("axe", json!({"skills": ["Mains nues 13/4"]})), Some(Check { score: 13, fd: 4 }));
    assert_eq!(parry("longbow", json!({"skills": ["Sabre 13/3"], "weapons": ["sabre"]})), None);
    assert_eq!(
        parry("longbow", json!({"skills": ["Sabre 13/4"], "weapons": ["sabre"]})),
        Some(Check { score: 4, fd: 0 })
    );
}

#[test]
fn two_parries_cost_the_turn() {
    let swordsman = |vr| json!({"vr": vr, "root": 10, "weapons": ["sabre"]});
    let mut combat = fight(Options::default(), &[swordsman(2), swordsman(1)], &[]);
    for _ in 0..2 {
        attack(&mut combat, A, B, &[10]).unwrap();
        play(&mut combat, B, Move::Parry(Guard::Weapon), &[3]).unwrap();
    }
    assert_eq!((combat.tracker.round, combat.turn()), (2, Some(A)));
}

#[test]
fn one_leaves_on_a_free_turn_with_no_blow_to_come() {
    let mut combat = fight(Options { duel: true, ..Options::default() }, &trio(), &[]);
    assert_eq!([A, B].map(|id| combat.judge_leaving(id)), [Err(Illegal::NotYourTurn(B)), Ok(())]);
    attack(&mut combat, B, A, &[5]).unwrap();
    play(&mut combat, B, Move::Do(Chore::EndTurn), &[]).unwrap();
    assert_eq!(combat.judge_leaving(A), Err(Illegal::AwaitingDamage));
    for state in [State::Netted, State::Stunned] {
        combat.sheet_mut(A).conditions = vec![Condition::of(state)];
        assert_eq!(combat.judge_leaving(A), Err(Illegal::CannotAct));
    }
}

#[test]
fn only_the_weapon_that_fell_is_out_of_reach() {
    let mut combat = fight(Options::default(), &[json!({"vr": 9, "weapons": ["sabre", "axe"]}), json!({})], &[]);
    let draws = |combat: &Combat<'_>| ["sabre", "axe"].map(|key| combat.allows(A, &Move::Draw(key.to_owned())));
    combat.sheet_mut(A).suffer(Condition::of(State::Disarmed));
    assert_eq!((combat.sheets[&A].in_hand(), draws(&combat)), (None, [false, true]));
    play(&mut combat, A, Move::Draw("axe".to_owned()), &[]).unwrap();
    assert_eq!(combat.sheets[&A].in_hand(), Some("axe"));
    combat.sheet_mut(A).suffer(Condition::of(State::Disarmed));
    assert_eq!(draws(&combat), [false, false]);
    play(&mut combat, A, Move::Do(Chore::PickUp), &[]).unwrap();
    assert_eq!(draws(&combat), [true, true]);
}

#[test]
fn critical_hits_can_be_switched_off() {
    let mut combat =
        fight(Options { critical_hits: false, ..Options::default() }, &[json!({"vr": 1, "root": 10}), json!({})], &[]);
    attack(&mut combat, A, B, &[5, 7, 4]).unwrap();
    assert_eq!((combat.sheets[&B].hp, combat.sheets[&B].conditions.len()), (18, 0));
}

#[test]
fn random_fights_never_stall_and_keep_every_sheet_valid() {
    let keys: Vec<_> = book().arsenal.weapons.keys().collect();
    for seed in 0..60 {
        let mut dice = Seeded::new(seed);
        let mut sheets = BTreeMap::new();
        for id in [A, B, C] {
            let weapons = [dice.pick(&keys), dice.pick(&keys)];
            sheets.insert(id, sheet(&json!({"root": 13, "weapons": weapons, "shield": true, "max_hp": 60, "hp": 60})));
        }
        let options = Options { order: dice.pick(Order::ALL), duel: seed % 2 == 0, critical_hits: true };
        let mut combat = Combat::start(book(), options, sheets, &mut dice).unwrap();
        for _ in 0..80 {
            let Some(id) = combat.tracker.pending.as_ref().map(|blow| blow.target).or(combat.turn()) else {
                combat.wait(&mut dice).unwrap();
                continue;
            };
            let mut moves =
                vec![Move::TakeTheHit, Move::Prepare(dice.pick(Manner::ALL)), Move::Declare(dice.pick(Phase::ALL))];
            moves.extend(Guard::ALL.iter().map(|guard| Move::Parry(*guard)));
            moves.extend(Chore::ALL.iter().map(|chore| Move::Do(*chore)));
            moves.extend(combat.sheets[&id].weapons.iter().cloned().map(Move::Draw));
            moves.extend([A, B, C].map(|target| Move::Attack(combat.usual_attack(id, target))));
            moves.retain(|play| combat.allows(id, play));
            assert!(moves.contains(&Move::TakeTheHit) || moves.contains(&Move::Do(Chore::EndTurn)), "seed {seed}");
            combat.play(id, &dice.pick(&moves), false, &mut dice).unwrap();
            assert!(combat.sheets.values().all(|sheet| sheet.check().is_ok()), "seed {seed}");
        }
    }
}
