//! Losing and regaining HP.

use serde::{Deserialize, Serialize};

use super::{panel::Panel, summary::Summary};
use crate::{
    games::yaht6::actions::{
        character::{self, SheetEdit},
        wording,
    },
    rules::yaht6::{character::Character, health::Hp},
    table::{Id, Lens, Result, Secrecy, Tx, phrase},
    ui::{Input, Next, Page, Pen, Reply, limits, say},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Health(pub Id<Character>, pub bool);

/// For that revision of the sheet, since a blow may have landed meanwhile.
#[derive(Serialize, Deserialize)]
pub struct SetHp(Hp, u32);

impl Health {
    pub(super) fn show(&self, panel: &Panel, pen: &Pen<Self>) -> Reply {
        let (Self(id, is_secret), sheet) = (*self, &panel.sheet);
        let (now, most) = (sheet.hearts.hp(), sheet.hearts.max_hp());
        let option = |hp: Hp| {
            let label = phrase!("sheet-hp", gain = hp > now, n = hp.abs_diff(now), hp = hp, most = most);
            pen.option(SetHp(hp, panel.revision), label)
        };
        let losses = (1..now).rev().filter(|_| sheet.is_alive());
        // A full bar is always on offer, after as many steps as the menu has room for.
        let gains =
            (now + 1..most).take(limits::CHOICES - 1).chain([most]).filter(|hp| *hp > now && sheet.can_heal().is_ok());
        panel
            .frame(say!(pen.language, "sheet-health", hearts = wording::hearts(sheet.hearts)))
            .rows(pen.short_menu(phrase!("sheet-menu.lose"), losses.map(option)))
            .rows(pen.short_menu(phrase!("sheet-menu.regain"), gains.map(option)))
            .buttons(panel.last_row(pen, |on| Self(id, on), is_secret, pen.back(Summary(id))))
    }
}

impl Page for Health {
    const NAME: &'static str = "y-hp";
    type Step = SetHp;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        Ok(self.show(&Panel::with_controls(&lens, self.0).await?, pen))
    }

    async fn act(self, SetHp(hp, revision): SetHp, tx: &Tx, _: &Input) -> Result<Next> {
        let (sheet, player) = tx.in_play(self.0).await?;
        if sheet.revision() != revision {
            return Ok(Next::outdated());
        }
        Ok(Next::stay()
            .tell(character::edit(tx, Some(player), SheetEdit { hp: Some(hp), ..SheetEdit::default() }).await?))
    }

    fn secrecy(&self, _: &SetHp) -> Secrecy {
        self.1.into()
    }
}
