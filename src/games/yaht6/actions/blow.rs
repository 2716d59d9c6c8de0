//! Working a blow out, and taking it off the right bar.

use super::{
    bag, fight,
    health::{as_told, hearts_as_told},
    tools, wording,
};
use crate::{
    games::yaht6::records::{self, Blow, Body, Clash, Course, Force, Harm, Means, Party, Role, Trace, Ware},
    rules::yaht6::{
        character::{Character, Gear, Item},
        damage::{Collision, Element, collide},
        fight::{Toll, doubling_matters},
        health::{Fate, Hp},
        npc::{Lot, Npc},
    },
    table::{Arg, Audience, Id, Lens, Phrase, Result, Stored, Story, Tx, Undo, UserId, View, phrase, refusal},
    text::{Name, Word},
};

/// A blow that a GM deals by hand. While foes stand, a public one gets a card of the fight.
pub async fn strike(tx: &Tx, harm: Harm, is_secret: bool, unseen: Vec<Body>) -> Result<Stored<Blow>> {
    let is_in_fight = !records::standing_foes(tx).await?.is_empty();
    let mut blow = open(tx, Blow { unseen, is_in_fight, ..draft(tx, harm, is_secret) }).await?;
    if is_in_fight && !blow.is_private() && !tx.is_unheard() {
        blow.clash = Some(fight::post(tx, Clash { blow: Some(blow.id()), ..Clash::default() }).await?.id().raw());
        tx.save(&mut blow).await?;
        fight::turn_round(tx).await?;
    }
    Ok(blow)
}

pub(super) fn draft(tx: &Tx, harm: Harm, is_secret: bool) -> Blow {
    Blow { told: vec![headline(&harm)], is_hushed: tx.is_unheard(), is_secret, ..Blow::of(harm) }
}

pub(super) async fn open(tx: &Tx, mut blow: Blow) -> Result<Stored<Blow>> {
    let (dealer, target) = blow.harm.parties();
    for party in dealer.into_iter().chain([target]) {
        blow.is_secret |= !has_known_figures(tx, party.body).await?;
    }
    if let Some(Party { body: Body::Npc(foe), .. }) = dealer {
        tx.follows_from(*foe);
    }
    // A fight's card is public already, even if an earlier blow on it has touched a secret.
    blow.is_hushed &= blow.clash.is_none();
    resolve(tx, &mut blow).await?;
    tx.insert(None, blow).await
}

/// It takes its course at once, unless someone may first give a heart for it.
pub(super) async fn resolve(tx: &Tx, blow: &mut Blow) -> Result {
    let (dealer, target) = blow.harm.parties();
    let player = match target.character().or(dealer.and_then(Party::character)) {
        Some(id) => tx.try_get(id).await?.and_then(|sheet| sheet.owner()),
        None => None,
    };
    match blow.course {
        Course::Missed => blow.told.push(phrase!("blow-missed", who = target.label())),
        Course::Undone => blow.told.push(phrase!("blow-undone")),
        Course::Held { .. } => {
            blow.told.push(phrase!("blow-held"));
            blow.secrets.extend(blow.harm.side(Role::Striker).map(|it| phrase!("blow-force", power = figure(it))));
        }
        Course::Lands | Course::Rebounds => {
            for role in [Role::Striker, Role::Target] {
                if let Some(id) = blow.harm.side(role).and_then(|side| side.party.character())
                    && is_worth_a_heart(blow, role)
                    && tx.get(id).await?.can_give_heart(role.perk())
                {
                    blow.waiting.push(role);
                }
            }
            if blow.waiting.is_empty() {
                return land(tx, blow).await;
            }
        }
    }
    journal(tx, blow, player, &[]);
    Ok(())
}

/// Outside a fight a rebound counts too, unless it is a mere thing that takes it.
fn is_worth_a_heart(blow: &Blow, role: Role) -> bool {
    let Harm::Physical { striker, target } = &blow.harm else { return false };
    if blow.is_in_fight {
        let is_open = blow.decreed.is_none() && blow.course == Course::Lands;
        return is_open && doubling_matters(striker.might, target.might, role == Role::Striker);
    }
    striker.party.body != Body::Thing || striker.might.total() > target.might.total()
}

/// Whether the table may read the figures of that body.
async fn has_known_figures(view: &View, body: Body) -> Result<bool> {
    Ok(match body {
        Body::Character(id) => view.table_lens().reader().may_read_sheet(view.get(id).await?.owner()),
        Body::Npc(_) => false,
        Body::Thing => true,
    })
}

/// The blow whose card was pressed. `card` is the lens of that card, since a private one is a GM's alone.
pub(super) async fn pressed(view: &View, card: &Lens, id: Id<Blow>) -> Result<Stored<Blow>> {
    let blow = view.get(id).await?;
    if blow.is_private() && !card.is_gm() { Err(refusal!("record-gone")) } else { Ok(blow) }
}

/// The first of those waited for gives a heart, or keeps it. False if the blow is no longer at that revision.
pub async fn choose(tx: &Tx, card: &Lens, id: Id<Blow>, revision: u32, gives_heart: bool) -> Result<bool> {
    let mut blow = pressed(tx, card, id).await?;
    let Some(chooser) = blow.chooser().filter(|_| blow.revision() == revision) else { return Ok(false) };
    let mut sheet = tx.get(chooser).await?;
    tx.require_owner(sheet.owner()).await?;

    let role = blow.waiting.remove(0);
    // Before any sheet, so that all which follows from a secret blow is secret.
    tx.save(&mut blow).await?;
    if let Some(side) = blow.harm.side_mut(role).filter(|_| gives_heart && sheet.can_give_heart(role.perk())) {
        let before = sheet.clone();
        sheet.give_heart();
        side.might.doubled = true;
        tx.save(&mut sheet).await?;
        trace(tx, &mut blow, &before).await?;
        blow.told.push(phrase!("blow-heart-given", who = &sheet.name, hearts = hearts_as_told(tx, &sheet).await?));
    }
    if blow.waiting.is_empty() {
        land(tx, &mut blow).await?;
    } else {
        journal(tx, &blow, None, &[]);
    }
    tx.save(&mut blow).await?;
    if blow.clash.is_some() {
        fight::turn_round(tx).await?;
    }
    Ok(true)
}

/// Notes what the blow has changed on that sheet, for a GM to take back.
pub(super) async fn trace(view: &View, blow: &mut Blow, before: &Stored<Character>) -> Result {
    let after = view.get(before.id()).await?;
    if blow.is_in_fight && after.revision() != before.revision() {
        blow.traces.push(Trace::Sheet(before.id(), Toll::between(before, &after)));
    }
    Ok(())
}

fn headline(harm: &Harm) -> Phrase {
    let (dealer, target) = harm.parties();
    let (dealer, target) = (dealer.filter(|dealer| dealer.name.is_some()).map(Party::label), target.label());
    let element = match harm {
        Harm::Special { element, .. } => Some(element.map_or("none", Element::word)),
        Harm::Flat { .. } | Harm::Physical { .. } => None,
    };
    match (dealer, element) {
        (Some(dealer), Some(element)) => {
            phrase!("blow-special-from", element = element, dealer = dealer, target = target)
        }
        (None, Some(element)) => phrase!("blow-special-on", element = element, target = target),
        (Some(dealer), None) => phrase!("blow-from", dealer = dealer, target = target),
        (None, None) => phrase!("blow-on", target = target),
    }
}

/// Where the damage of a blow ends up.
struct Impact<'a> {
    damage: Hp,
    victim: &'a Party,
    by: Option<&'a Means>,
    /// Whoever gets the loot, should the victim fall.
    victor: Option<&'a Party>,
}

async fn land(tx: &Tx, blow: &mut Blow) -> Result {
    let harm = blow.harm.clone();
    let (sum, impact) = match &harm {
        _ if blow.decreed.is_some() => {
            let ((victor, victim), damage) = (harm.parties(), blow.decreed.unwrap_or(0));
            let by = harm.side(Role::Target).and_then(|it| it.by.as_ref()).filter(|by| matches!(by, Means::Shield(_)));
            (None, Impact { damage, victim, by, victor })
        }
        Harm::Flat { target, hp } => (None, Impact { damage: *hp, victim: target, by: None, victor: None }),
        Harm::Special { caster, target, base, element, vulnerability } => {
            let damage = vulnerability.apply(*base);
            let cause = element.map_or_else(|| phrase!("blow-no-element"), Phrase::from);
            let percent = vulnerability.percent();
            let sum = phrase!("blow-special", damage = damage, base = *base, percent = percent, cause = cause);
            (Some(sum), Impact { damage, victim: target, by: None, victor: caster.as_ref() })
        }
        Harm::Physical { striker, target } => {
            let (sum, damage, stronger, weaker) = match collide(striker.might, target.might) {
                Collision::Target(damage) => (phrase!("blow-physical"), damage, striker, target),
                Collision::Striker(damage) => {
                    blow.glances = blow.is_in_fight && blow.course != Course::Rebounds;
                    let news = if blow.glances { phrase!("blow-glances") } else { phrase!("blow-withstood") };
                    blow.told.push(news.with("who", target.party.label()));
                    (phrase!("blow-physical-back"), damage, target, striker)
                }
            };
            let sum = sum.with("damage", damage).with("stronger", figure(stronger)).with("weaker", figure(weaker));
            // A weapon takes the blow that it dealt, but not one that it parried.
            let is_rebound = std::ptr::eq(weaker, striker);
            let by = weaker.by.as_ref().filter(|by| is_rebound || matches!(by, Means::Shield(_)));
            (Some(sum), Impact { damage, victim: &weaker.party, by, victor: Some(&stronger.party) })
        }
    };
    if blow.is_secret {
        blow.secrets.extend(sum)
    } else {
        blow.told.extend(sum)
    }

    if std::ptr::eq(impact.victim, harm.parties().1) {
        blow.dealt = impact.damage;
    }
    let mut counts = Vec::new();
    let subject = match (impact.victim.body, impact.by) {
        _ if blow.glances => None,
        (Body::Character(id), Some(Means::Shield(shield))) => batter(tx, blow, id, shield, impact.damage).await?,
        (Body::Character(id), None) => wound(tx, blow, id, impact.damage, &mut counts).await?,
        (Body::Npc(id), _) => wound_npc(tx, blow, id, &impact, &mut counts).await?,
        (_, by) => {
            let what = if let Some(Means::Weapon(weapon)) = by { weapon.into() } else { impact.victim.label() };
            let line = phrase!("blow-on-thing", what = what, damage = impact.damage);
            if blow.is_secret {
                blow.secrets.push(line);
                blow.told.push(phrase!("blow-gm-tells"));
            } else {
                blow.told.push(line)
            }
            None
        }
    };
    journal(tx, blow, subject, &counts);
    Ok(())
}

/// What the table felt of an unseen blow, what its card tells, and what the GMs alone read.
fn journal(tx: &Tx, blow: &Blow, subject: Option<UserId>, counts: &[(&'static str, Hp)]) {
    let (mut story, mut counts) = (Story::default(), counts.iter());
    for (lines, is_secret) in [(&blow.felt, false), (&blow.told, blow.is_unseen()), (&blow.secrets, true)] {
        let joined = |first, second| phrase!("log-sentences", first = first, second = second);
        let Some(paragraph) = lines.iter().cloned().reduce(joined) else { continue };
        let line = story.say(subject, paragraph).masked(is_secret, None).or_the_tables();
        for (key, amount) in counts.by_ref() {
            line.count(key, *amount);
        }
    }
    if blow.is_hushed {
        story.narrow_to(Audience::Private);
    }
    tx.note_story(story, Undo::Gm);
}

/// `34 (Dagger 30 + 4)`.
fn figure(side: &Force) -> Phrase {
    let from = match &side.by {
        Some(Means::Weapon(name) | Means::Shield(name) | Means::Part(name)) => name.into(),
        Some(Means::Armour) => phrase!("blow-armour").into(),
        None => side.party.label(),
    };
    let might = side.might;
    let mut working = might.base.to_string();
    if might.bonus != 0 {
        working = format!("{working} {}", wording::term(might.bonus));
    }
    if might.doubled {
        working = if might.bonus == 0 { format!("{working} × 2") } else { format!("({working}) × 2") };
    }
    phrase!("blow-figure", total = might.total(), from = from, plain = might.total() == might.base, working = working)
}

/// Gives the character's player.
async fn wound(
    tx: &Tx,
    blow: &mut Blow,
    id: Id<Character>,
    damage: Hp,
    counts: &mut Vec<(&'static str, Hp)>,
) -> Result<Option<UserId>> {
    let mut sheet = tx.get(id).await?;
    // What goes past the bar is not told: it would measure the striker for nothing.
    let lost = damage.min(sheet.hearts.hp());
    counts.push(("count-hp-lost", lost));
    if let Some(user) = sheet.owner().filter(|_| sheet.needs_fairy(damage)) {
        bag::lend_fairy(tx, user, &mut sheet).await?;
    }
    let before = sheet.clone();
    let fate = sheet.hurt(damage);
    tx.save(&mut sheet).await?;
    trace(tx, blow, &before).await?;
    let mut lines = vec![phrase!("blow-wound", who = &sheet.name, damage = lost)];
    lines.extend(match fate {
        Fate::Stands => None,
        Fate::SavedByFairy => Some(phrase!("blow-fairy")),
        Fate::SpentLife => Some(match as_told(tx, &sheet).await? {
            Some(told) => phrase!("blow-life-spent", left = told.lives),
            None => phrase!("blow-life-spent-unsaid"),
        }),
        Fate::Died => Some(phrase!("blow-death", who = &sheet.name)),
    });
    lines.push(hearts_as_told(tx, &sheet).await?);
    if blow.is_unseen() && lost > 0 && !blow.unseen.contains(&Body::Character(id)) {
        blow.felt = [phrase!("blow-on", target = &sheet.name)].into_iter().chain(lines.clone()).collect();
    }
    blow.told.extend(lines);
    if fate == Fate::Died {
        blow.dead = Some(id);
        counts.push(("count-deaths", 1));
    }
    Ok(sheet.owner())
}

/// The shield takes the blow wherever it now is. Once it is gone, the GM says what comes of it.
async fn batter(tx: &Tx, blow: &mut Blow, bearer: Id<Character>, shield: &Name, damage: Hp) -> Result<Option<UserId>> {
    let is_known = has_known_figures(tx, Body::Character(bearer)).await?;
    let called = if is_known { Arg::from(shield) } else { phrase!("blow-a-shield").into() };
    let mut line = phrase!("blow-on-thing", what = called.clone(), damage = damage);
    if let Some((mut keeper, name)) = tools::shield(tx, bearer, shield).await?
        && let Some(was @ Item { kind: Gear::Shield { hearts, .. }, .. }) = keeper.items().named(&name).cloned()
        && let Some(bar) = keeper.items().batter(&name, damage)
    {
        line = phrase!(
            "blow-shield",
            shield = called,
            damage = damage.min(hearts.hp()),
            hearts = wording::hearts_if_known(Some(bar).filter(|_| is_known)),
            broken = bar.is_empty()
        );
        keeper.save(tx).await?;
        blow.traces.push(Trace::Shield { bearer, was, lost: damage.min(hearts.hp()), broke: bar.is_empty() });
    }
    blow.told.push(line);
    Ok(tx.get(bearer).await?.owner())
}

pub(super) async fn leave_loot(view: &View, blow: &mut Blow, npc: &Npc, victor: Option<Id<Character>>) -> Result {
    blow.bounty = (npc.loot_dice > 0).then_some((npc.loot_dice, victor));
    for Lot { name, count } in &npc.drops {
        blow.dropped.push(records::ware(view, name).await?.unwrap_or_else(|| Ware::plain(name.clone())).item(*count));
    }
    Ok(())
}

/// The table learns only whether it falls: the damage would give its figures away. Gives the
/// victor's player.
async fn wound_npc(
    tx: &Tx,
    blow: &mut Blow,
    id: Id<Npc>,
    impact: &Impact<'_>,
    counts: &mut Vec<(&'static str, Hp)>,
) -> Result<Option<UserId>> {
    let mut npc = tx.get(id).await?;
    let was_standing = !npc.hearts.is_empty();
    blow.traces.push(Trace::Foe(id, impact.damage.min(npc.hearts.hp())));
    npc.hearts.lose(impact.damage);
    tx.save(&mut npc).await?;
    blow.secrets.extend([phrase!("blow-wound", who = &npc.name, damage = impact.damage), wording::hearts(npc.hearts)]);
    let victor = impact.victor.and_then(Party::character);
    if was_standing && npc.hearts.is_empty() {
        blow.told.push(phrase!("blow-npc-falls", who = &npc.name));
        leave_loot(tx, blow, &npc, victor).await?;
        counts.push(("count-foes-felled", 1));
    } else {
        blow.told.push(phrase!("blow-npc-stays", who = &npc.name, standing = was_standing));
    }
    Ok(match victor {
        Some(victor) => tx.try_get(victor).await?.and_then(|sheet| sheet.owner()),
        None => None,
    })
}
