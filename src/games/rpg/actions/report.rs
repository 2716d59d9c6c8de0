//! What happened in a fight, or why it may not, put into words.

use super::narration::{Difficulty, Narrate, adding, thrown};
use crate::{
    games::rpg::records::{
        ARSENAL, Battle,
        phrases::{self, signed},
    },
    rules::rpg::{
        arsenal::Location,
        check::Verdict,
        combat::{Blow, Chore, Damage, FighterId, Illegal, MAX_FIGHTERS, Report},
    },
    table::{Error, Phrase, Story, phrase, refusal},
};

pub fn story(battle: &Battle, reports: Vec<Report>) -> Story {
    story_showing_fd(battle, reports, None)
}

/// `fd` was typed for the first attack.
pub fn story_showing_fd(battle: &Battle, reports: Vec<Report>, mut fd: Option<i32>) -> Story {
    let mut story = Story::default();
    let who = |id| battle.cast[&id].who();
    for report in reports {
        match report {
            Report::Round(round) => _ = story.say(None, phrase!("rpg-round-starts", n = round)),
            Report::Declared { who: id, phase, is_for_next_round } => {
                story.about(&who(id), phrase!("rpg-declares", phase = phase, later = is_for_next_round));
            }
            Report::Prepared(id, manner) => _ = story.about(&who(id), phrase!("rpg-prepares", manner = manner)),
            Report::Drew { who: id, weapon } => {
                story.about(&who(id), phrase!("rpg-draws", weapon = &battle.combat.weapon(id, Some(&weapon)).name));
            }
            Report::Did(id, chore) => _ = story.about(&who(id), did(chore)),
            Report::Attacked(blow) => attacked(battle, &mut story, &blow, fd.take()),
            Report::Parried { who: id, attacker, guard, outcome } => {
                let what = phrase!("rpg-parries", who = who(id).name, guard = battle.guard_name(id, guard));
                // The difficulty is the attacker's margin, from which their skill could be worked out.
                story.test(&who(id), what, outcome, Difficulty::set_by(&who(attacker)));
            }
            Report::Deferred(id) => _ = story.about(&who(id), phrase!("rpg-deferred")),
            Report::Damaged(damage) => damaged(battle, &mut story, &damage),
            Report::Befell(id, event) => story.events(&who(id), [event]),
        }
    }
    story
}

fn did(chore: Chore) -> Phrase {
    match chore {
        Chore::Reload | Chore::Nock => phrase!("rpg-did.reload"),
        Chore::PickUp => phrase!("rpg-did.pick-up"),
        Chore::BreakFree => phrase!("rpg-did.break-free"),
        Chore::EndTurn => phrase!("rpg-did.end-turn"),
    }
}

fn attacked(battle: &Battle, story: &mut Story, blow: &Blow, fd: Option<i32>) {
    let (who, target) = (battle.cast[&blow.attacker].who(), battle.cast[&blow.target].who());
    let how = battle.weapon_and_manner(blow.attacker, blow.weapon.as_deref(), blow.manner);
    let what = phrase!("rpg-attacks", who = &who.name, target = &target.name, how = how);
    story.test(&who, what, blow.outcome, Difficulty::set_by(&target)).amend(adding(fd.map(phrases::fd)));
    if blow.outcome.verdict() == Verdict::CriticalFailure {
        story.say(None, phrase!("rpg-fumble"));
    }
}

fn damaged(battle: &Battle, story: &mut Story, damage: &Damage) {
    let (attacker, target) = (battle.cast[&damage.attacker].who(), battle.cast[&damage.target].who());
    let mut sum: Vec<_> = damage.rolls.iter().map(phrases::rolled).collect();
    sum.extend((damage.bdeg != 0).then(|| phrase!("rpg-sum.bdeg", bdeg = signed(damage.bdeg))));
    sum.extend((damage.location == Location::Head).then(|| phrase!("rpg-sum.head")));
    sum.extend(damage.has_pierced.then(|| phrase!("rpg-sum.pierced")));
    let before_armour = sum.clone();
    sum.extend(damage.armour.iter().map(|roll| phrase!("rpg-sum.armour", roll = phrases::rolled(roll))));

    let hit = |line: Phrase| line.with("who", &target.name).with("location", damage.location);
    let loss = |hp: Phrase| phrase!("rpg-loss", damage = damage.dealt, hp = hp);
    let known_loss = target.known_hp(damage.left).map(loss);
    let (loss, closed_loss) =
        (loss(phrase!("rpg-hp", hp = damage.left, max = target.max_hp)), loss(phrase!("rpg-hp-closed")));
    let outcome = phrase!("rpg-foe-loss", hurt = damage.dealt > 0);
    let without_sum = |loss: Phrase| hit(phrase!("rpg-hit.by-foe", loss = loss));
    let whole = |loss: Phrase| hit(phrase!("rpg-hit.whole", sum = sum.clone(), loss = loss));
    let line = story.say(attacker.owner.or(target.owner), whole(loss.clone()));
    line.as_known(known_loss.map(|loss| if attacker.is_foe() { without_sum(loss) } else { whole(loss) }));
    line.dice(damage.rolls.iter().filter(|_| !attacker.is_foe()).flat_map(thrown));
    match (attacker.is_foe(), target.is_foe()) {
        (true, true) => line.masked(true, without_sum(outcome)),
        (true, false) => line.masked(true, without_sum(loss)).on_sheet(without_sum(closed_loss)),
        (false, true) => {
            let open = phrase!("rpg-hit.wounds-foe", sum = before_armour, raw = damage.raw, outcome = outcome.clone());
            line.masked(true, hit(open)).on_sheet(without_sum(outcome))
        }
        (false, false) => line.on_several_sheets(without_sum(closed_loss)),
    };
}

pub fn crowded() -> Error {
    refusal!("rpg-fight-crowded", most = MAX_FIGHTERS)
}

impl Battle {
    pub fn refuse(&self, id: FighterId, why: Illegal) -> Error {
        let name = |id: FighterId| self.cast.get(&id).map_or_else(String::new, |sheet| sheet.name.to_string());
        match why {
            Illegal::Crowded => crowded(),
            Illegal::AlreadyIn => refusal!("rpg-illegal.already-in", who = name(id)),
            Illegal::NotIn => refusal!("rpg-not-in-fight"),
            Illegal::AwaitingParry(target) => refusal!("rpg-illegal.parry", who = name(target)),
            Illegal::AwaitingDamage => refusal!("rpg-illegal.deferred", who = name(id)),
            Illegal::NotYourTurn(turn) => refusal!("rpg-illegal.turn", who = name(turn)),
            Illegal::CannotAct => refusal!("rpg-cannot-act", who = name(id)),
            Illegal::PhaseIsOver(phase) => refusal!("rpg-illegal.phase", phase = phase),
            Illegal::NoSuchWeapon => refusal!("rpg-illegal.weapon", who = name(id)),
            Illegal::NoSkill(craft) => refusal!("rpg-illegal.skill", who = name(id), skill = &ARSENAL.skills[&craft]),
            Illegal::NotLoaded => refusal!("rpg-illegal.loaded"),
            Illegal::BadTarget => refusal!("rpg-illegal.target"),
            Illegal::OutOfRange => refusal!("rpg-illegal.range"),
            Illegal::CannotKnockOut => refusal!("rpg-illegal.knock-out"),
            Illegal::TooLateToKnockOut => refusal!("rpg-illegal.late-knock-out"),
            Illegal::CannotDisarm => refusal!("rpg-illegal.disarm"),
            Illegal::Pointless => refusal!("rpg-illegal.pointless"),
        }
    }
}
