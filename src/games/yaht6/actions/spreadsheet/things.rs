//! The figures of one NPC or one item, from its cells. A blank cell keeps what the table has.

use std::collections::HashSet;

use super::{
    cells::{self, Cell, Cells, Faults},
    figures::{self, Unit, whole},
};
use crate::{
    campaign::{Lasts, Tick},
    games::yaht6::{
        actions::{moves, npc::typed_drops},
        records::{Column, Figures, Ware},
    },
    rules::yaht6::{
        attribute::{Attribute, Base, Bases, MAX_BASE},
        character::{Gear, GearKind, MAX_REMEDY, Mask, Purpose},
        damage::Vulnerabilities,
        health::{Bar, HEART, MAX_BAR_HEARTS},
        loot::MAX_LOOT_DICE,
        npc::Npc,
    },
    table::{phrase, refusal},
    text::{Word, fold, grid::Value},
};

pub const ATTRIBUTES: [Column; 4] = [Column::Power, Column::Magic, Column::Dexterity, Column::Talent];

fn read_bases(cells: &mut Cells<'_>, count: usize, faults: &mut Faults) -> Bases {
    let read = |(attribute, column): (&Attribute, Column)| {
        Some((*attribute, cells.take(column, faults, whole(0..=MAX_BASE as u32, Unit::None))? as Base))
    };
    Attribute::ALL.iter().zip(ATTRIBUTES).take(count).filter_map(read).collect()
}

fn read_vulnerabilities(all: &mut Vulnerabilities, cells: &mut Cells<'_>, faults: &mut Faults) {
    for (known, column) in
        [(&mut all.fire, Column::Fire), (&mut all.lightning, Column::Lightning), (&mut all.frost, Column::Frost)]
    {
        *known = cells.take(column, faults, figures::vulnerability).unwrap_or(*known);
    }
}

/// A bar that is not full keeps its wounds.
fn read_bar(bar: &mut Bar, cells: &mut Cells<'_>, faults: &mut Faults) {
    let hearts = cells.take(Column::Hearts, faults, figures::hearts);
    let agreeing = |typed: &Value| match whole(1..=MAX_BAR_HEARTS * HEART, Unit::Hp)(typed)? {
        hp if hearts.is_some_and(|hearts| hearts != hp) => Err(refusal!("prep-fault-bar", heart = HEART)),
        hp => Ok(Some(hp)),
    };
    // Beside hearts, a zero is only a filler.
    let hp = |typed: &Value| if hearts.is_some() && figures::is_zero(typed) { Ok(None) } else { agreeing(typed) };
    if let Some(most) = cells.take(Column::Hp, faults, hp).flatten().or(hearts) {
        *bar = Bar::new(if bar.is_full() { most } else { bar.hp() }, most);
    }
}

pub fn read_npc(npc: &mut Npc, cells: &mut Cells<'_>, wares: &HashSet<String>, faults: &mut Faults) {
    if let Some(race) = cells.take(Column::Race, faults, cells::race) {
        (npc.attributes, npc.vulnerabilities) = (race.attributes, race.vulnerabilities);
    }
    read_bases(cells, 4, faults).into_iter().for_each(|(attribute, base)| npc.attributes[attribute] = base);
    read_vulnerabilities(&mut npc.vulnerabilities, cells, faults);
    read_bar(&mut npc.hearts, cells, faults);
    npc.loot_dice = cells.take(Column::Loot, faults, whole(0..=MAX_LOOT_DICE, Unit::Dice)).unwrap_or(npc.loot_dice);
    npc.note = cells.take(Column::Note, faults, cells::line).or(npc.note.take());
    if let Some(attacks) = cells.take(Column::Attack, faults, |typed| moves::read_attacks(&typed.to_string())) {
        npc.attacks = attacks;
    }
    if let Some(parts) = cells.take(Column::Parts, faults, |typed| moves::read_parts(&typed.to_string(), &npc.parts)) {
        npc.parts = parts;
    }
    let drops = cells.take(Column::Drops, faults, |typed| {
        typed_drops(&typed.to_string(), &npc.drops, &|name| wares.contains(&fold(name)))
    });
    npc.drops = drops.unwrap_or_else(|| std::mem::take(&mut npc.drops));
}

/// `row` is a cell of its first row.
pub fn read_ware(ware: &mut Ware, kind: GearKind, row: Cell<'_>, cells: &mut Cells<'_>, faults: &mut Faults) {
    let earlier = faults.0.len();
    let mut figures = Figures::of(&ware.kind).kept_by(kind);
    let mut needed = Column::Power;
    ware.effect = read_purpose(cells, faults).or(std::mem::take(&mut ware.effect));
    match kind {
        GearKind::Weapon => figures.bases.extend(read_bases(cells, 4, faults)),
        GearKind::Armour | GearKind::Shield => figures.bases.extend(read_bases(cells, 1, faults)),
        GearKind::Potion | GearKind::Fairy => {
            (figures.hp, needed) =
                (cells.take(Column::Hp, faults, whole(1..=MAX_REMEDY, Unit::Hp)).or(figures.hp), Column::Hp);
        }
        GearKind::Mask => figures.mask = read_mask(figures.mask, row, cells, faults),
        GearKind::Other => {}
    }
    match figures.to_gear_for(kind, &ware.effect) {
        Ok(mut gear) => {
            if let (Gear::Shield { hearts, .. }, Gear::Shield { hearts: old, .. }) = (&mut gear, &ware.kind) {
                *hearts = *old;
            }
            ware.kind = gear;
        }
        Err(_) if faults.0.len() > earlier => {}
        Err(_) => row.under(needed).blame(faults, phrase!("prep-fault-blank")),
    }
    if kind == GearKind::Shield {
        let mut spare = Bar::full(1);
        read_bar(if let Gear::Shield { hearts, .. } = &mut ware.kind { hearts } else { &mut spare }, cells, faults);
    }
    ware.note = cells.take(Column::Note, faults, cells::line).or(ware.note.take());
}

fn read_purpose(cells: &mut Cells<'_>, faults: &mut Faults) -> Purpose {
    Purpose {
        text: cells.take(Column::Effect, faults, cells::line),
        lasts: cells.take(Column::Duration, faults, |typed| Lasts::read(&typed.to_string()).and(cells::line(typed))),
        tick: cells.take(Column::Tick, faults, |typed| Tick::read(&typed.to_string()).and(cells::line(typed))),
    }
}

/// From a race, or from three attributes of its own. With no figure at all, it lends no body.
fn read_mask(old: Option<Mask>, row: Cell<'_>, cells: &mut Cells<'_>, faults: &mut Faults) -> Option<Mask> {
    let earlier = faults.0.len();
    let old = cells.take(Column::Race, faults, cells::race).map(Mask::from).or(old);
    let (bases, mut vulnerabilities) =
        (read_bases(cells, 3, faults), old.map(|old| old.vulnerabilities).unwrap_or_default());
    read_vulnerabilities(&mut vulnerabilities, cells, faults);
    let base = |attribute, of_old: fn(Mask) -> Base| bases.get(&attribute).copied().or(old.map(of_old));
    let is_begun = bases.values().any(|base| *base > 0) || vulnerabilities != Vulnerabilities::default();
    if old.is_none() && bases.len() < 3 && is_begun && faults.0.len() == earlier {
        row.under(Column::Race).blame(faults, phrase!("prep-fault-blank"));
    }
    Some(Mask {
        power: base(Attribute::Power, |old| old.power)?,
        magic: base(Attribute::Magic, |old| old.magic)?,
        dexterity: base(Attribute::Dexterity, |old| old.dexterity)?,
        vulnerabilities,
    })
}
