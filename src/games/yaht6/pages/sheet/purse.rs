//! Earning, spending and giving rupees.

use serde::{Deserialize, Serialize};

use super::{
    panel::{Panel, Party},
    summary::Summary,
};
use crate::{
    games::yaht6::actions::items,
    rules::yaht6::character::{Character, MAX_RUPEES},
    table::{Id, Lens, Phrase, Result, Secrecy, Tx, UserId, phrase},
    ui::{Field, Input, Next, Page, Pen, Reply, form, say},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Purse(pub Id<Character>, pub bool);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Earn,
    Pay,
    /// To that player, or else to the one that its form asks for.
    Give(Option<UserId>),
}

pub fn amount_field() -> Field<u32> {
    Field::figure(phrase!("sheet-field.amount"), 1..=MAX_RUPEES)
}

fn reason_field() -> Field<Option<String>> {
    Field::text(phrase!("sheet-field.reason"), 100).optional()
}

form! {
    pub struct Payment(title: Phrase) = title => {
        amount: u32 = amount_field(),
        reason: Option<String> = reason_field(),
    }
}

form! {
    struct Gift(to: Field<UserId>) = phrase!("sheet-do.give") => {
        to: UserId = to,
        amount: u32 = amount_field(),
        reason: Option<String> = reason_field(),
    }
}

impl Purse {
    pub(super) fn show(&self, panel: &Panel, pen: &Pen<Self>) -> Reply {
        let Self(id, is_secret) = *self;
        panel
            .frame(say!(pen.language, "loot-purse", n = panel.sheet.rupees))
            .buttons(vec![pen.act(Step::Earn, phrase!("sheet-do.earn")), pen.act(Step::Pay, phrase!("sheet-do.pay"))])
            .rows(panel.party.giving(pen, Step::Give))
            .buttons(panel.last_row(pen, |on| Self(id, on), is_secret, pen.back(Summary(id))))
    }
}

impl Page for Purse {
    const NAME: &'static str = "y-purse";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        Ok(self.show(&Panel::with_controls(&lens, self.0).await?, pen))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let (_, player) = tx.in_play(self.0).await?;
        let news = match step {
            Step::Earn => {
                let Payment { amount, reason } = input.ask(Payment::form(phrase!("sheet-do.earn")))?;
                items::earn(tx, Some(player), amount, reason.as_deref()).await?
            }
            Step::Pay => {
                let Payment { amount, reason } = input.ask(Payment::form(phrase!("sheet-do.pay")))?;
                items::pay(tx, Some(player), amount, reason.as_deref()).await?
            }
            Step::Give(picked) => {
                let party = Party::around(&tx.own_lens(), player.id).await?;
                let Gift { to, amount, reason } = input.ask(Gift::form(party.field(picked)))?;
                items::pay_to(tx, Some(player), &party.player(to)?, amount, reason.as_deref()).await?
            }
        };
        Ok(Next::stay().tell(news))
    }

    fn secrecy(&self, _: &Step) -> Secrecy {
        self.1.into()
    }
}
