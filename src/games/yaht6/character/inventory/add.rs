//! `/item add`: from the figures typed to an item.

use super::{describe, holder, items::suggest_items, stow};
use crate::{
    games::yaht6::{
        LOOT,
        character::{change, creation::RaceChoice},
    },
    rules::yaht6::{
        attribute::{Attribute, Base, Bases},
        character::{Gear, GearKind, Item},
        health::{Bar, Hp, STARTING_HEARTS},
        race::Race,
    },
    table::{Phrase, Player, Result, phrase, refusal},
    text::{Name, Word},
    ui::{Choice, Context},
};

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
pub async fn add(
    ctx: Context<'_>,
    #[autocomplete = "suggest_items"]
    #[max_length = 64]
    name: String,
    kind: Option<Choice<GearKind>>,
    #[min = 1]
    #[max = 9999]
    quantity: Option<u32>,
    #[min = 0]
    #[max = 999]
    power: Option<Base>,
    #[min = 0]
    #[max = 999]
    magic: Option<Base>,
    #[min = 0]
    #[max = 999]
    dexterity: Option<Base>,
    #[min = 0]
    #[max = 999]
    talent: Option<Base>,
    #[min = 1]
    #[max = 99]
    hearts: Option<u32>,
    #[min = 1]
    #[max = 999]
    hp: Option<Hp>,
    race: Option<RaceChoice>,
    equip: Option<bool>,
    player: Option<Player>,
) -> Result {
    let name: Name = Name::new(&name)?;
    let given = Attribute::ALL.iter().zip([power, magic, dexterity, talent]);
    let bases: Bases = given.filter_map(|(attribute, base)| Some((*attribute, base?))).collect();
    let figures: Figures = Figures { bases, hearts, hp, race: race.map(|race| race.0) };
    let kind: Option<GearKind> = kind.map(|kind| kind.0);
    change::apply(ctx, player, move |sheet| {
        let is_same = |spare: &Item| figures.is_empty() && kind.is_none_or(|kind| kind == spare.kind.kind());
        let one: Item = match sheet.items.spare(&name).filter(is_same) {
            Some(spare) => spare,
            None => Item::new(name, figures.into_gear(kind)?),
        };
        let equipped: bool = equip == Some(true) && one.kind.remedy().is_none();
        let item: Item = Item { quantity: quantity.unwrap_or(1), equipped, ..one };
        stow(&mut sheet.items, item.clone(), holder(&sheet.name))?;
        if equipped {
            sheet.items.equip(&item.name, true);
        }
        let waits: bool = matches!(item.kind, Gear::Armour { .. } | Gear::Mask(_))
            && sheet.items.named(&item.name).is_some_and(|stack| !stack.equipped);
        Ok(phrase!("item-added", who = &sheet.name, item = describe(&item), waits = waits))
    })
    .await
}

struct Figures {
    bases: Bases,
    hearts: Option<u32>,
    hp: Option<Hp>,
    race: Option<&'static Race>,
}

impl Figures {
    fn is_empty(&self) -> bool {
        self.likely_kind() == GearKind::Other
    }

    fn likely_kind(&self) -> GearKind {
        match self {
            Self { race: Some(_), .. } => GearKind::Mask,
            Self { hearts: Some(_), .. } => GearKind::Shield,
            Self { hp: Some(_), .. } => GearKind::Potion,
            Self { bases, .. } if !bases.is_empty() => GearKind::Weapon,
            _ => GearKind::Other,
        }
    }

    /// Refuses a figure that the kind lacks or has no use for, rather than drop it in silence.
    fn into_gear(mut self, kind: Option<GearKind>) -> Result<Gear> {
        let kind: GearKind = kind.unwrap_or_else(|| self.likely_kind());
        let gear: Option<Gear> = match kind {
            GearKind::Other => Some(Gear::Other),
            GearKind::Weapon => Some(Gear::Weapon(std::mem::take(&mut self.bases))),
            GearKind::Armour => self.bases.remove(&Attribute::Power).map(|power| Gear::Armour { power }),
            GearKind::Shield => {
                let hearts: Bar = Bar::full(self.hearts.take().unwrap_or(STARTING_HEARTS));
                self.bases.remove(&Attribute::Power).map(|power| Gear::Shield { power, hearts })
            }
            GearKind::Mask => self.race.take().map(|race| Gear::Mask(race.into())),
            GearKind::Potion => self.hp.take().map(|hp| Gear::Potion { hp }),
            GearKind::Fairy => Some(Gear::Fairy { hp: self.hp.take().unwrap_or(LOOT.fairy_hp.get().into()) }),
        };
        let needs: Phrase = Phrase::new(format!("gear-needs.{}", kind.word()));
        gear.filter(|_| self.is_empty()).ok_or_else(|| refusal!("item-figures", needs = needs))
    }
}
