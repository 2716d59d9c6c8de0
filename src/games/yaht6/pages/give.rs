//! The GM's page that hands out loot, items, rupees and hearts.

use serde::{Deserialize, Serialize};

use super::{
    items::{add, picked_wares, ware_menu},
    sheet::Payment,
};
use crate::{
    campaign::Namesakes,
    games::yaht6::{
        actions::{health, items, loot, prep, wording},
        screens,
    },
    rules::yaht6::{character::Character, loot::MAX_LOOT_DICE, npc::Lot},
    table::{Id, Lens, Phrase, Result, Secrecy, Seen, Tx, phrase},
    ui::{Card, Door, Field, Input, Link, Next, Page, Pen, Reply, form, plain, say},
};

pub fn link() -> Link {
    Giving(None, false).into()
}

/// To that character, in secret or not.
#[derive(Clone, Serialize, Deserialize)]
pub struct Giving(Option<Id<Character>>, bool);

#[derive(Serialize, Deserialize)]
pub enum Gift {
    Loot,
    Item,
    Rupees,
    Container,
    /// The menu of the catalogue.
    Wares,
}

form! {
    struct Looting(title: Phrase) = title => {
        dice: u32 = Field::figure(phrase!("foes-field.loot"), 1..=MAX_LOOT_DICE),
    }
}

impl Page for Giving {
    const NAME: &'static str = "y-give";
    type Step = Gift;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let (Self(chosen, is_secret), language, party) = (self, pen.language, lens.all_active::<Character>().await?);
        let namesakes = Namesakes::among(&lens, &party).await?;
        let option = |sheet: &Seen<Character>| {
            let Character { hearts, rupees, .. } = sheet.figures.as_ref()?;
            let option = pen
                .option_to(Self(Some(sheet.id()), false), namesakes.label(sheet))
                .selected(Some(sheet.id()) == chosen);
            Some(option.description(plain!(language, "give-summary", hearts = hearts.to_string(), rupees = *rupees)))
        };
        let takers = pen.menu(phrase!("give.pick"), party.iter().filter_map(option));
        let page = |text| Reply::card(Card::new().title(say!(language, "give.title")).description(text)).rows(takers);
        let Some(taker) = party.iter().find(|sheet| Some(sheet.id()) == chosen) else {
            let crystal =
                (!party.is_empty()).then(|| pen.go(super::crystal::Crystal, phrase!("give.crystal")).icon("🔮"));
            let buttons = crystal.into_iter().chain([pen.back(Door::Gm)]).collect();
            return Ok(page(say!(language, "give-who", any = !party.is_empty())).buttons(buttons));
        };
        let Character { name, hearts, rupees, .. } = taker.open()?;
        Ok(page(say!(language, "give-taker", who = name, hearts = wording::hearts(*hearts), rupees = *rupees))
            .rows(ware_menu(&lens, pen, Gift::Wares, phrase!("give.wares")).await?)
            .buttons(vec![
                pen.act(Gift::Loot, phrase!("give.loot")).icon("💰"),
                pen.act(Gift::Item, phrase!("give.item")).icon("🎒"),
                pen.act(Gift::Rupees, phrase!("give.rupees")).icon("💎"),
            ])
            .buttons(vec![
                pen.act(Gift::Container, phrase!("give.container")).icon("💖"),
                pen.in_secret(|on| Self(chosen, on), is_secret),
            ])
            .buttons(vec![pen.back(Door::Gm)]))
    }

    async fn act(self, gift: Gift, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let active = tx.all_active::<Character>().await?.into_iter().find(|sheet| Some(sheet.id()) == self.0);
        let Some(active) = active else { return Ok(Next::outdated()) };
        let (mut sheet, player) = tx.in_play(active.id()).await?;
        let title = phrase!("give-form", who = &sheet.name);
        let news = match gift {
            Gift::Loot => {
                let spoils = loot::search(tx, Some(player), input.ask(Looting::form(title))?.dice).await?;
                let card = screens::blow::loot_card(&tx.hearers().see(spoils).await?, tx.language(), input.emojis());
                return Ok(Next::stay().post(card));
            }
            Gift::Item => return add(tx, input, title, player, self.1).await,
            Gift::Rupees => {
                let Payment { amount, reason } = input.ask(Payment::form(title))?;
                items::earn(tx, Some(player), amount, reason.as_deref()).await?
            }
            Gift::Wares => {
                let lots: Vec<_> = picked_wares(input)?.into_iter().map(|name| Lot { name, count: 1 }).collect();
                prep::hand_out(tx, &mut sheet, &lots).await?
            }
            Gift::Container => health::give_container(tx, &player).await?,
        };
        Ok(Next::stay().tell(news))
    }

    fn secrecy(&self, _: &Gift) -> Secrecy {
        self.1.into()
    }
}
