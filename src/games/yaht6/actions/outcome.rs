//! From a fight's closed roll, or a blow taken standing, to its damage.

use super::{blow, exchange::FighterRoll, fight};
use crate::{
    games::yaht6::records::{
        self, Blow, Clash, Course, Fighter, Force, Habit, Harm, Means, PlayedRoll, Side, Stance, Tool, force_of,
    },
    rules::yaht6::{
        attribute::Attribute,
        damage::Might,
        npc::{Attack, Damage},
        roll::Ending,
    },
    table::{Id, Result, Stored, Tx},
};

/// Lands what comes of a roll that has just closed, if it is a fight's. One that lapsed, or was closed from another
/// place, comes to nothing.
pub async fn follow(tx: &Tx, played: &Stored<PlayedRoll>) -> Result {
    let is_due = matches!(played.roll.ending(), Some(Ending::Accepted | Ending::Abandoned));
    let Some(id) = played.clash.filter(|_| is_due).map(Id::<Clash>::from) else { return Ok(()) };
    let Some(clash) = tx.try_get(id).await?.filter(|it| it.place == tx.actor().spot().group()) else { return Ok(()) };
    let is_its = |side: &Side| side.roll == Some(played.id()) && !side.is_void && side.blows().is_empty();
    let Some(place) = clash.sides.iter().position(is_its) else { return Ok(()) };
    // Undoing the blow must not give back the dice, or a cursed pair.
    tx.keep_on_undo();
    settle(tx, clash, place, Some(played)).await
}

/// Deals the blows of the side in that place.
pub(super) async fn settle(tx: &Tx, mut clash: Stored<Clash>, place: usize, played: Option<&PlayedRoll>) -> Result {
    let (mut side, rules_on_blows) = (clash.sides[place].clone(), records::settings(tx).await?.rules_on_blows);
    let mut has_shield = true;
    for at in 0..side.passes.len() {
        let pass = &side.passes[at];
        let hero = tx.try_get(side.hero).await?.filter(|sheet| sheet.is_alive());
        let foe = tx.try_get(pass.foe).await?.filter(|foe| !foe.hearts.is_empty());
        let Some((hero, foe)) = hero.zip(foe) else { continue };
        let (has_parts, succeeds) = (!foe.parts.is_empty(), played.and_then(|played| side.succeeds(played, pass)));
        let (hero, foe) = (Fighter::Character(hero.into()), Fighter::Npc(foe.into()));
        let (harm, lands) = match (&pass.attack, played) {
            (Some(attack), _) => {
                let parry = played.filter(|played| side.stance == Some(Stance::Parry) && parries(played, has_shield));
                (struck(tx, &foe, attack, &hero, parry).await?, succeeds != Some(true))
            }
            (None, Some(played)) => (attacked(tx, &hero, &side, played, &foe).await?, succeeds == Some(true)),
            (None, None) => continue,
        };
        let needs_part = lands && has_parts && !clash.is_strike && matches!(harm, Harm::Physical { .. });
        let course = match (rules_on_blows || needs_part, lands) {
            (true, lands) => Course::Held { lands },
            (false, true) => Course::Lands,
            (false, false) => Course::Missed,
        };
        let blow = Blow { clash: Some(clash.id().raw()), course, is_in_fight: true, ..blow::draft(tx, harm, true) };
        let blow = blow::open(tx, blow).await?;
        has_shield &= !blow.broke_a_shield();
        side.passes[at].blow = Some(blow.id());
    }
    tx.follows_from(clash.id());
    // The foe fell while the dice were rolling, so they may serve against another.
    if !clash.is_strike && side.blows().is_empty() && !records::standing_foes(tx).await?.is_empty() {
        side.passes.clear();
    }
    clash.sides[place] = side;
    tx.save(&mut clash).await?;
    fight::turn_round(tx).await
}

/// Once the shield has broken, the blows that follow meet the body.
fn parries(played: &PlayedRoll, has_shield: bool) -> bool {
    has_shield && played.can_harm_with(Attribute::Power)
}

async fn struck(tx: &Tx, foe: &Fighter, attack: &Attack, hero: &Fighter, parry: Option<&PlayedRoll>) -> Result<Harm> {
    Ok(match attack.damage {
        Damage::Special { base, element } => {
            let vulnerability = hero.vulnerability(element);
            Harm::Special { caster: Some(foe.party()), target: hero.party(), base, element, vulnerability }
        }
        Damage::Physical { power } => {
            let target = match parry {
                Some(played) => FighterRoll::of(tx, played).await?.defence(),
                None => hero.armoured(hero.bare()),
            };
            Harm::Physical { striker: Force { might: Might::inert(power), ..foe.bare() }, target }
        }
    })
}

/// What the attack deals if it lands, which a GM may rule even of a miss. The weapon is kept for next time.
async fn attacked(tx: &Tx, hero: &Fighter, side: &Side, played: &PlayedRoll, foe: &Fighter) -> Result<Harm> {
    let force = force_of(played.roll.aim());
    let (base, grade) = played.figures(force);
    let (might, element) = (Might::defence(base, grade), side.element);
    if let Fighter::Character(sheet) = hero {
        let (tool, is_spell) = (played.tool().map(|tool| tool.name.clone()), force == Attribute::Magic);
        tx.put(sheet.owner(), Habit { equipped: Tool::in_hand(sheet), tool, is_spell, element }).await?;
    }
    if force == Attribute::Magic {
        let (base, vulnerability) = (might.total().try_into().unwrap_or(0), foe.vulnerability(element));
        return Ok(Harm::Special { caster: Some(hero.party()), target: foe.party(), base, element, vulnerability });
    }
    let weapon = played.tool().filter(|tool| tool.bases.contains_key(&force));
    let striker = Force { party: hero.party(), might, by: weapon.map(|tool| Means::Weapon(tool.name.clone())) };
    Ok(Harm::Physical { striker, target: foe.bare() })
}
