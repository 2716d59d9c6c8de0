//! `/item edit`.

use super::{
    describe,
    figures::Figures,
    holder,
    items::{change_item, suggest_items},
};
use crate::{
    games::yaht6::character::creation::RaceChoice,
    rules::yaht6::{
        attribute::Base,
        character::{Gear, GearKind, Item},
        health::Hp,
    },
    table::{Player, Result, phrase, refusal},
    text::Name,
    ui::{Choice, Context},
};

/// Whatever is left out stays as it is.
#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
pub async fn edit(
    ctx: Context<'_>,
    #[autocomplete = "suggest_items"]
    #[max_length = 100]
    item: String,
    repair: Option<bool>,
    #[max_length = 64] name: Option<String>,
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
    player: Option<Player>,
) -> Result {
    let name = name.as_deref().map(Name::new).transpose()?;
    let figures = Figures::typed([power, magic, dexterity, talent], hearts, hp, race);
    change_item(ctx, player, item, |sheet, old| {
        let kind = kind.map_or(old.kind.kind(), |kind| kind.0);
        if repair == Some(true) && kind != GearKind::Shield {
            return Err(refusal!("item-not-shield", item = &old.name));
        }
        let gear = edited(&old.kind, kind, figures, repair == Some(true))?;
        let new = Item {
            name: name.unwrap_or_else(|| old.name.clone()),
            quantity: quantity.unwrap_or(old.quantity),
            equipped: old.equipped && gear.remedy().is_none(),
            kind: gear,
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
fn edited(old: &Gear, kind: GearKind, mut typed: Figures, repair: bool) -> Result<Gear> {
    let typed_hp = typed.hp.take_if(|_| kind == GearKind::Shield);
    let mut gear = typed.or(Figures::of(old).kept_by(kind)).to_gear(kind)?;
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
