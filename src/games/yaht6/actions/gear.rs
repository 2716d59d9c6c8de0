//! Making an item from a name and some figures, or making it over. When its kind is in doubt, its author is asked.

use super::{
    character::own_sheet,
    inventory::{self, describe, holder, stow},
    items::change_item,
    prep, purpose,
};
use crate::{
    games::yaht6::records::{self, Figures, ItemQuestion, NewItem, Ware},
    rules::yaht6::character::{Character, Gear, GearKind, Item, Purpose},
    table::{Id, Phrase, Player, Result, Stored, Tx, View, phrase, refusal},
    text::{Language, Name, Word, fold},
};

pub enum Added {
    Done(Phrase),
    InDoubt(Id<ItemQuestion>),
}

pub async fn add(tx: &Tx, player: Option<Player>, mut item: NewItem, kind: Option<GearKind>) -> Result<Added> {
    records::course(&item.name, &item.effect)?;
    let mut sheet = tx.sheet_for::<Character>(player).await?;
    // More of what the sheet already has needs no figure and no question.
    let is_same = |spare: &Item| {
        let own = spare.kind.kind();
        kind.is_none_or(|kind| kind == own)
            && (item.figures.is_empty() || item.figures.to_gear(own).is_ok_and(|gear| gear == spare.kind))
            && (item.effect.is_empty() || item.effect == spare.effect)
    };
    let gear = if let Some(spare) = sheet.items.spare(&item.name).filter(is_same) {
        tx.quote(&sheet, sheet.hides(&spare));
        (item.name, item.effect) = (spare.name, spare.effect);
        spare.kind
    } else if let Some(ware) = catalogued(tx, &item, kind).await? {
        (item.name, item.effect) = (ware.name, item.effect.or(ware.effect));
        ware.kind
    } else if let Some(kind) = kind.or_else(|| evident_kind(&item.name, &item.figures)) {
        item.figures.to_gear_for(kind, &item.effect)?
    } else {
        let question = ItemQuestion { sheet: sheet.id(), item };
        return Ok(Added::InDoubt(tx.insert(Some(tx.me().id), question).await?.id()));
    };
    Ok(Added::Done(put_on(tx, &mut sheet, &item, gear).await?))
}

/// The item of that name in the catalogue, if the actor may know it and gave no figures of their own.
async fn catalogued(view: &View, item: &NewItem, kind: Option<GearKind>) -> Result<Option<Ware>> {
    let is_meant = |ware: &Ware| item.figures.is_empty() && kind.is_none_or(|kind| kind == ware.kind.kind());
    Ok(records::ware(view, &item.name).await?.filter(|ware| (ware.known || view.is_gm()) && is_meant(ware)))
}

/// `missing` has the figure that this kind still needed, if any.
pub async fn answer(tx: &Tx, question: Stored<ItemQuestion>, kind: GearKind, missing: Figures) -> Result<Phrase> {
    let (mut sheet, item) = (own_sheet(tx, question.sheet).await?, question.item.clone());
    tx.delete(question).await?;
    put_on(tx, &mut sheet, &item, missing.or(item.figures.clone()).to_gear_for(kind, &item.effect)?).await
}

async fn put_on(tx: &Tx, sheet: &mut Stored<Character>, new: &NewItem, kind: Gear) -> Result<Phrase> {
    let (equipped, holder) = (new.equip && kind.remedy().is_none(), inventory::holder(&sheet.name));
    let item = Item { name: new.name.clone(), kind, quantity: new.quantity, equipped, effect: new.effect.clone() };
    stow(&mut sheet.items, item.clone(), holder)?;
    if equipped {
        sheet.items.equip(&item.name, true);
    }
    let waits = matches!(item.kind, Gear::Armour { .. } | Gear::Mask(_))
        && sheet.items.named(&item.name).is_some_and(|stack| !stack.equipped);
    let news = phrase!("item-added", who = &sheet.name, item = describe(&item), waits = waits);
    let news = tx.publish(sheet, news).await?;
    if tx.is_gm() {
        prep::show_ware(tx, &item.name).await?;
    }
    Ok(news)
}

/// Whatever is left out stays as it is.
pub struct ItemEdit {
    pub name: Option<Name>,
    pub kind: Option<GearKind>,
    pub quantity: Option<u32>,
    pub figures: Figures,
    pub repair: bool,
    pub effect: Purpose,
}

pub async fn edit(tx: &Tx, player: Option<Player>, typed: &str, edit: ItemEdit) -> Result<Phrase> {
    let ItemEdit { name, kind, quantity, figures, repair, effect } = edit;
    change_item(tx, player, typed, name.clone(), |sheet, old| {
        let kind = kind.unwrap_or(old.kind.kind());
        if repair && kind != GearKind::Shield {
            return Err(refusal!("item-not-shield", item = &old.name));
        }
        let effect = effect.or(old.effect.clone());
        records::course(&old.name, &effect)?;
        let gear = edited(&old.kind, kind, figures, repair, &effect)?;
        let new = Item {
            name: name.unwrap_or_else(|| old.name.clone()),
            quantity: quantity.unwrap_or(old.quantity),
            equipped: old.equipped && gear.remedy().is_none(),
            kind: gear,
            effect,
        };
        if new == old {
            return Err(refusal!("edit-nothing"));
        }
        let taken = |_| refusal!("item-rename-taken", holder = holder(&sheet.name), item = &new.name);
        sheet.items.replace(&old.name, new.clone()).map_err(taken)?;
        Ok(phrase!("item-edited", who = &sheet.name, old = describe(&old), new = describe(&new)))
    })
    .await
}

/// A shield's `hp` is what its bar still holds. A battered one keeps that unless it is repaired.
fn edited(old: &Gear, kind: GearKind, mut typed: Figures, repair: bool, effect: &Purpose) -> Result<Gear> {
    let typed_hp = typed.hp.take_if(|_| kind == GearKind::Shield);
    let mut gear = typed.or(Figures::of(old).kept_by(kind)).to_gear_for(kind, effect)?;
    if let Gear::Shield { hearts, .. } = &mut gear {
        let most = hearts.max_hp();
        if typed_hp > Some(most) {
            return Err(refusal!("item-shield-overfull", most = most));
        }
        let kept_hp = match old {
            Gear::Shield { hearts, .. } if !repair && hearts.hp() < hearts.max_hp() => hearts.hp(),
            _ => most,
        };
        hearts.lose(most.saturating_sub(typed_hp.unwrap_or(kept_hp)));
    }
    Ok(gear)
}

/// The kinds that a word of the name stands for, in either language.
pub fn named_kinds(name: &str) -> Vec<GearKind> {
    let name = fold(name);
    let is_in_name = |noun: &str| {
        name.split(|letter: char| !letter.is_alphabetic()).any(|word| matches!(word.strip_prefix(noun), Some("" | "s")))
    };
    let nouns = [
        (GearKind::Weapon, phrase!("gear-nouns.weapon")),
        (GearKind::Armour, phrase!("gear-nouns.armour")),
        (GearKind::Shield, phrase!("gear-nouns.shield")),
        (GearKind::Mask, phrase!("gear-nouns.mask")),
        (GearKind::Potion, phrase!("gear-nouns.potion")),
        (GearKind::Fairy, phrase!("gear-nouns.fairy")),
    ];
    let named = nouns.into_iter().filter(|(_, nouns)| {
        Language::ALL.iter().any(|language| fold(&language.plain(nouns.clone())).split(' ').any(is_in_name))
    });
    named.map(|(kind, _)| kind).collect()
}

pub fn possible_kinds(figures: &Figures) -> Vec<GearKind> {
    GearKind::ALL.iter().copied().filter(|kind| figures.suit(*kind)).collect()
}

/// None if the name and the figures leave doubt.
pub fn evident_kind(name: &str, figures: &Figures) -> Option<GearKind> {
    let (usual, possible, named) = (figures.usual_kind(), possible_kinds(figures), named_kinds(name));
    let is_evident = if named.is_empty() {
        figures.is_empty() || possible.len() == 1
    } else {
        named.iter().filter(|kind| possible.contains(kind)).eq([&usual])
    };
    // No answer would help figures that suit nothing, which are refused.
    (is_evident || possible.is_empty()).then_some(usual)
}

pub async fn set_effect(tx: &Tx, player: Option<Player>, typed: &str, effect: Purpose) -> Result<Phrase> {
    change_item(tx, player, typed, None, |sheet, old| {
        records::course(&old.name, &effect)?;
        if old.effect == effect {
            return Err(refusal!("edit-nothing"));
        }
        let news =
            purpose::explained(phrase!("purpose-changed", who = &sheet.name, what = &old.name), &old.name, &effect);
        sheet.items.replace(&old.name, Item { effect, ..old.clone() }).map_err(|_| refusal!("record-gone"))?;
        Ok(news)
    })
    .await
}

#[cfg(test)]
mod tests {
    use GearKind::*;

    use super::*;

    #[test]
    fn a_kind_is_evident_only_when_name_and_figures_agree() {
        let figures = |power, magic, hearts, hp| Figures::typed([power, magic, None, None], hearts, hp, None);
        let (power, hp) = (figures(Some(25), None, None, None), figures(None, None, None, Some(8)));
        for (name, figures, kind) in [
            ("Corde", &Figures::default(), Some(Other)),
            ("Parchemin du café", &Figures::default(), Some(Other)),
            ("FEES", &Figures::default(), None),
            ("Masque du Goron", &Figures::default(), None),
            ("Armure de cuir", &power, None),
            ("Croc de Lobo", &power, None),
            ("Épée-bouclier", &power, None),
            ("L’épée des fées", &power, Some(Weapon)),
            ("Fairy bow", &power, Some(Weapon)),
            ("Grimoire", &figures(None, Some(25), None, None), Some(Weapon)),
            ("Armure", &figures(None, Some(25), None, None), None),
            ("Couvercle", &figures(Some(5), None, Some(1), None), Some(Shield)),
            ("Élixir", &hp, Some(Potion)),
            ("Navi", &hp, None),
        ] {
            assert_eq!(evident_kind(name, figures), kind, "{name}");
        }
    }
}
