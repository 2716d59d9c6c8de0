//! The bag that two players share.

use serde::{Deserialize, Serialize};

use super::{
    items::Items,
    panel::{Panel, Party},
    purse::amount_field,
};
use crate::{
    games::yaht6::{
        actions::{
            bag::{self, Load, Way},
            inventory::{counted, describe},
        },
        pages::items::quantity_field,
        records::{self, Bag},
        screens::items::bag_offer,
    },
    rules::yaht6::character::{Character, Inventory, Item},
    table::{Id, Lens, Phrase, Result, Seen, Tx, UserId, phrase, refusal},
    text::{Key, Language},
    ui::{ButtonStyle, Card, Field, Input, Next, NoStep, Page, Pen, Reply, form, say},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct SharedBag(pub Id<Character>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Offer(UserId),
    Put,
    Take,
    TakeOne(Key),
    Leave(Id<Bag>),
}

form! {
    struct Carried(title: Phrase, items: &Inventory) = title => {
        amount: Option<u32> = amount_field().optional(),
        item: Option<String> = item_field(items),
        quantity: Option<u32> = quantity_field().only_if(!items.is_empty()),
    }
}

/// The largest stacks come first, since a single item moves without a form.
fn item_field(items: &Inventory) -> Field<Option<String>> {
    let mut items: Vec<_> = items.iter().collect();
    items.sort_by_key(|item| std::cmp::Reverse(item.quantity));
    Field::choice(phrase!("sheet-field.item"), items.into_iter().map(|item| (item.name.to_string(), counted(item))))
        .optional()
}

fn load(input: &Input, title: Phrase, items: &Inventory) -> Result<Load> {
    let Carried { amount, item, quantity } = input.ask(Carried::form(title, items))?;
    Ok(Load { item, quantity, rupees: amount })
}

fn lines(language: Language, items: &Inventory) -> Vec<String> {
    items.iter().map(|item| language.say(describe(item))).collect()
}

impl SharedBag {
    pub(super) fn show(&self, panel: &Panel, bag: &Seen<Bag>, pen: &Pen<Self>) -> Result<Reply> {
        let (rupees, items) = bag.open()?;
        let (excerpt, turns) = pen.text(&lines(pen.language, items));
        let take = |item: &Item| pen.option(Step::TakeOne(Key::of(&item.name)), counted(item));
        let takes = items.iter().skip(excerpt.lines.start).take(excerpt.lines.len()).map(take);
        let heading = say!(pen.language, "sheet-bag", sharers = bag.naming(phrase!("bag-shared")), n = *rupees);
        let leave = pen.act(Step::Leave(bag.id()), phrase!("sheet-do.leave")).style(ButtonStyle::Danger);
        Ok(panel
            .frame(format!("{heading}\n{}", excerpt.text))
            .buttons(turns)
            .rows(pen.short_menu(phrase!("sheet-menu.take"), takes))
            .buttons(vec![
                pen.act(Step::Put, phrase!("sheet-do.deposit")),
                pen.act(Step::Take, phrase!("sheet-do.withdraw")),
            ])
            .buttons(vec![leave, pen.back(Items(self.0, false))]))
    }
}

impl Page for SharedBag {
    const NAME: &'static str = "y-bag";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let panel = Panel::with_controls(&lens, self.0).await?;
        if let Some(bag) = records::seen_bag(&lens, panel.owner).await? {
            return self.show(&panel, &bag, pen);
        }
        Ok(panel
            .frame(say!(pen.language, "sheet-no-bag", alone = panel.party.0.is_empty()))
            .rows(panel.party.menu(pen, phrase!("sheet-menu.share"), Step::Offer))
            .buttons(vec![pen.back(Items(self.0, false))]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let (sheet, player) = tx.in_play(self.0).await?;
        let (user, player) = (player.id, Some(player));
        let news = match (step, records::shared_bag(tx, user).await?) {
            (Step::Offer(with), _) => {
                let with = Party::around(&tx.own_lens(), user).await?.player(with)?;
                let offer = tx.table_lens().get(bag::offer(tx, player, &with).await?).await?;
                return Ok(Next::stay().post(bag_offer(tx.language(), &offer)));
            }
            (Step::Put, Some(_)) => {
                bag::carry(tx, player, load(input, phrase!("sheet-do.deposit"), &sheet.items)?, Way::In).await?
            }
            (Step::Take, Some(bag)) => {
                bag::carry(tx, player, load(input, phrase!("sheet-do.withdraw"), &bag.items)?, Way::Out).await?
            }
            (Step::TakeOne(key), Some(bag)) => {
                let Some(item) = bag.items.iter().find(|item| key.is(&item.name)) else { return Ok(Next::outdated()) };
                bag::carry(
                    tx,
                    player,
                    Load { item: Some(item.name.to_string()), quantity: None, rupees: None },
                    Way::Out,
                )
                .await?
            }
            (Step::Leave(id), Some(bag)) if bag.id() == id => bag::leave(tx, player).await?,
            _ => return Ok(Next::outdated()),
        };
        Ok(Next::stay().tell(news))
    }
}

/// That player's, for anyone who may read it.
#[derive(Clone, Serialize, Deserialize)]
pub struct BagContents(pub UserId);

impl Page for BagContents {
    const NAME: &'static str = "y-bag-of";
    type Step = NoStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let Some(bag) = records::seen_bag(&lens, self.0).await? else {
            return Err(refusal!("bag-none", player = lens.name_of(self.0).await?));
        };
        let (language, (rupees, items)) = (pen.language, bag.open()?);
        let (excerpt, turns) = pen.text(&lines(language, items));
        let heading = language.lines([bag.naming(phrase!("bag-shared")), phrase!("loot-purse", n = *rupees)]);
        let items = if items.is_empty() { say!(language, "item-none") } else { excerpt.text };
        Ok(Reply::card(Card::new().description(format!("{heading}\n{items}"))).buttons(turns))
    }
}
