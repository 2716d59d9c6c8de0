//! Harm that comes from no blow.

use super::{
    battle::tell_of,
    narration::{Narrate, adding},
    ordeal, rights,
    telling::Telling,
};
use crate::{
    dice::Dice,
    games::rpg::records::{ARSENAL, CastMember, phrases::signed},
    rules::rpg::{
        arsenal::Craft,
        character::Character,
        check::Check,
        condition::{Lasts, State},
        event::{Cause, Event},
        formula::Formula,
        hazard::{Ailment, Fire},
    },
    table::{Audience, Phrase, Result, Story, Tx, Undo, phrase, refusal},
};

/// The book's rocks add one die to a fall. Only a GM adds or takes off more.
const USUAL_GROUND: i32 = 1;
/// The power of an explosion, unless another is given.
const HOME_MADE_BOMB: u32 = 10;

#[derive(Clone, Copy)]
pub enum Hazard {
    Fall { metres: u32, ground: Option<i32>, fd: Option<i32> },
    Fire(Fire),
    Asphyxia,
    Explosion { metres: u32, power: Option<u32> },
    Poison(Ailment),
    Damage(Formula),
}

impl Hazard {
    /// Returns a heading, and what befell the sheet.
    fn harm(self, sheet: &mut Character, dice: &mut Dice) -> (Phrase, Vec<Event>) {
        match self {
            Self::Fall { metres, ground, fd } => {
                let acrobatics = sheet.score(sheet.craft(Craft::Acrobatics, &ARSENAL));
                let landing = acrobatics.map(|score| Check { score, fd: fd.unwrap_or(0) });
                (phrase!("rpg-hazard.fall", metres = metres), sheet.fall(metres, ground.unwrap_or(0), landing, dice))
            }
            Self::Fire(fire) => (phrase!("rpg-hazard.fire", fire = fire), sheet.burn(fire, dice)),
            Self::Asphyxia => {
                (phrase!("rpg-hazard.asphyxia"), Vec::from_iter(sheet.run_out_of_air(Lasts::UntilRescued)))
            }
            Self::Explosion { metres, power } => {
                let power = power.unwrap_or(HOME_MADE_BOMB);
                (phrase!("rpg-hazard.explosion", power = power, metres = metres), sheet.blast(power, metres, dice))
            }
            Self::Poison(ill) => (phrase!("rpg-hazard.poison", disease = ill.is_disease), sheet.expose(ill, dice)),
            Self::Damage(loss) => (phrase!("rpg-hazard.damage"), sheet.hurt(Cause::Wound, loss, dice)),
        }
    }
}

/// Each victim has dice of their own.
pub async fn strike(tx: &Tx, mut victims: Vec<CastMember>, hazard: Hazard) -> Result<Telling> {
    let (fd, ground, is_secret) = match hazard {
        Hazard::Fall { fd, ground, .. } => (fd, ground, false),
        Hazard::Poison(ailment) => (ailment.fd, None, ailment.is_secret),
        _ => (None, None, false),
    };
    rights::require_gm_if_secret(tx, is_secret)?;
    rights::require_usual_fd(tx, fd)?;
    if ground.is_some_and(|dice| dice.abs() > USUAL_GROUND) && !tx.is_gm() {
        return Err(refusal!("rpg-ground-bounds", most = USUAL_GROUND));
    }
    if let Some(dead) = victims.first().filter(|_| victims.iter().all(|sheet| sheet.is(State::Dead))) {
        return Err(refusal!("rpg-is-dead", who = &dead.name));
    }
    victims.retain(|sheet| !sheet.is(State::Dead));
    let is_met = victims.iter().any(|sheet| !sheet.is_in_reserve());
    let (mut story, mut left_to_do) = (Story::default(), Vec::new());
    for sheet in &mut victims {
        let (heading, events) = hazard.harm(sheet, &mut tx.dice());
        let (is_tested, mut part) = (events.iter().any(|event| matches!(event, Event::Tested(..))), Story::default());
        sheet.save(tx).await?;
        part.about(&sheet.who(), heading)
            .amend(adding(ground.map(|dice| phrase!("rpg-ground", dice = signed(dice)))))
            .amend(adding(fd.filter(|_| !is_tested).map(|fd| phrase!("rpg-fd-unused", fd = signed(fd)))));
        part.events(&sheet.who(), events);
        story.append_apart(part);
        // Its controls would name it to the table.
        if !(sheet.is_in_reserve() && is_met) && ordeal::is_called_for(tx, sheet, is_secret).await? {
            left_to_do.push(sheet.id());
        }
    }
    if is_secret || !is_met {
        story.narrow_to(Audience::Gms);
    }
    tell_of(tx, &Vec::from_iter(victims.iter().map(CastMember::id)), story, Undo::Gm, left_to_do).await
}
