//! What happened in a fight, put into words.

use super::scene::Scene;
use crate::{
    games::rpg::{
        ARSENAL,
        story::Story,
        tell::{self, signed},
    },
    rules::rpg::{
        arsenal::Location,
        check::Verdict,
        combat::{Blow, Chore, Damage, FighterId, Guard, Manner, Report},
    },
    table::{Arg, Phrase, phrase},
};

pub fn tell(scene: &Scene, reports: Vec<Report>) -> Story {
    let mut story = Story::default();
    for report in reports {
        match report {
            Report::Round(round) => {
                story.say(None, phrase!("rpg-round-starts", n = round));
            }
            Report::Declared { who, phase, is_for_next_round } => {
                story.about(&scene.subject(who), phrase!("rpg-declares", phase = phase, later = is_for_next_round));
            }
            Report::Prepared(who, manner) => {
                story.about(&scene.subject(who), phrase!("rpg-prepares", manner = manner));
            }
            Report::Drew { who, weapon } => {
                story.about(
                    &scene.subject(who),
                    phrase!("rpg-draws", weapon = &scene.combat.weapon(Some(&weapon)).name),
                );
            }
            Report::Did(who, chore) => {
                story.about(&scene.subject(who), did(chore));
            }
            Report::Attacked(blow) => attacked(scene, &mut story, &blow),
            Report::Parried { who, attacker, guard, outcome } => {
                let (guard, who) = (scene.guard_name(who, guard), scene.subject(who));
                let what = phrase!("rpg-parries", who = &who.name, guard = guard);
                // The difficulty is the attacker's margin, from which a foe's skill could be worked out.
                story.test(&who, what, outcome, scene.cast[&attacker].is_foe());
            }
            Report::Deferred(who) => {
                story.about(&scene.subject(who), phrase!("rpg-deferred"));
            }
            Report::Damaged(damage) => damaged(scene, &mut story, &damage),
            Report::Befell(who, event) => story.event(&scene.subject(who), event),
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

fn attacked(scene: &Scene, story: &mut Story, blow: &Blow) {
    let (who, target) = (scene.subject(blow.attacker), scene.subject(blow.target));
    let mut how = vec![scene.weapon_name(blow.attacker, blow.weapon.as_deref())];
    how.extend((blow.manner != Manner::Plain).then(|| blow.manner.into()));
    story.test(
        &who,
        phrase!("rpg-attacks", who = &who.name, target = &target.name, how = how),
        blow.outcome,
        target.is_foe(),
    );
    if blow.outcome.verdict() == Verdict::CriticalFailure {
        story.say(None, phrase!("rpg-fumble"));
    }
}

fn damaged(scene: &Scene, story: &mut Story, damage: &Damage) {
    let (attacker, target) = (scene.subject(damage.attacker), scene.subject(damage.target));
    let mut sum: Vec<Phrase> = damage.rolls.iter().map(tell::rolled).collect();
    sum.extend((damage.bdeg != 0).then(|| phrase!("rpg-sum.bdeg", bdeg = signed(damage.bdeg))));
    sum.extend((damage.location == Location::Head).then(|| phrase!("rpg-sum.head")));
    sum.extend(damage.has_pierced.then(|| phrase!("rpg-sum.pierced")));
    let before_armour = sum.clone();
    sum.extend(damage.armour.iter().map(|roll| phrase!("rpg-sum.armour", roll = tell::rolled(roll))));

    let hit = |line: Phrase| line.with("who", &target.name).with("location", damage.location);
    let loss =
        phrase!("rpg-loss", damage = damage.dealt, hp = phrase!("rpg-hp", hp = damage.left, max = target.max_hp));
    let outcome = phrase!("rpg-foe-loss", hurt = damage.dealt > 0);
    let open = match (attacker.is_foe(), target.is_foe()) {
        (true, true) => phrase!("rpg-hit.by-foe", loss = outcome),
        (true, false) => phrase!("rpg-hit.by-foe", loss = loss.clone()),
        (false, _) => phrase!("rpg-hit.wounds-foe", sum = before_armour, raw = damage.raw, outcome = outcome),
    };
    story
        .say(attacker.owner.or(target.owner), hit(phrase!("rpg-hit.whole", sum = sum, loss = loss)))
        .masked(attacker.is_foe() || target.is_foe(), hit(open))
        .dice(damage.rolls.iter().filter(|_| !attacker.is_foe()).flat_map(tell::thrown));
}

impl Scene {
    pub fn guard_name(&self, id: FighterId, guard: Guard) -> Arg {
        match guard {
            Guard::Weapon => self.weapon_name(id, self.combat.parrying_weapon(id)),
            Guard::Shield => (&ARSENAL.shield).into(),
        }
    }

    pub fn weapon_name(&self, id: FighterId, key: Option<&str>) -> Arg {
        match (key, self.cast[&id].natural_damage) {
            (None, Some(_)) => phrase!("rpg-natural-weapon").into(),
            _ => (&self.combat.weapon(key).name).into(),
        }
    }
}
