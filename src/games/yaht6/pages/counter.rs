//! Where one item of an open shop is bought or haggled over, and where a player sells theirs.

use serde::{Deserialize, Serialize};

use crate::{
    games::yaht6::{
        actions::{
            inventory::counted,
            purpose::explained,
            shop::{Buyer, Counter},
        },
        records::Stall,
        screens::shop::{self, SHELVES_A_PAGE},
    },
    rules::yaht6::character::{Character, Inventory, MAX_RUPEES},
    table::{Id, Lens, Result, Tx, phrase},
    text::{Key, Name},
    ui::{ButtonStyle, Door, Field, Input, Next, Page, Pen, Reply, form},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct AtCounter(pub Id<Stall>, pub Key);

#[derive(Serialize, Deserialize)]
pub enum Step {
    /// At that price, for that character.
    Buy(u32, Id<Character>),
    BuySeveral(u32, Id<Character>),
    Haggle,
}

form! {
    struct HowMany(item: &Name) = item => {
        quantity: u32 = Field::figure(phrase!("sheet-field.quantity"), 1..=Inventory::MAX_QUANTITY).example("1").or(1),
    }
}

form! {
    struct Haggling(item: &Name) = item => {
        price: u32 = Field::figure(phrase!("shop.new-price"), 0..=MAX_RUPEES),
    }
}

impl Page for AtCounter {
    const NAME: &'static str = "y-counter";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let stall = lens.try_get(self.0).await?;
        let place = stall.as_ref().and_then(|stall| stall.items.iter().position(|item| self.1.is(item)));
        let Some((stall, place)) = stall.zip(place) else { return Ok(shop::closed(pen.language)) };
        let (article, sheet) = (stall.article(place).await?, lens.active::<Character>(lens.me().id).await?);
        let line = explained(shop::line(&article), &article.item.name, &article.item.effect);
        let (mut lines, mut buttons, is_sold_out) = (vec![line], Vec::new(), article.stock == Some(0));
        match (&sheet, article.price) {
            (Some(sheet), Some(price)) => {
                let rupees = sheet.open()?.rupees;
                let missing = if is_sold_out { 0 } else { price.saturating_sub(rupees) };
                lines.push(phrase!("shop-purse", who = &sheet.name, n = rupees, missing = missing));
                let buy = pen.act(Step::Buy(price, sheet.id()), phrase!("shop-buy", price = price));
                buttons.push(buy.style(ButtonStyle::Success).disabled(is_sold_out || missing > 0));
                let may_take_two = article.stock.is_none_or(|stock| stock > 1) && rupees / 2 >= price;
                buttons.extend(
                    may_take_two.then(|| pen.act(Step::BuySeveral(price, sheet.id()), phrase!("shop.several"))),
                );
            }
            _ if lens.is_gm() => {}
            (Some(_), None) => lines.push(phrase!("shop-no-price", item = &article.item.name)),
            (None, _) => {
                lines.push(phrase!("shop.no-sheet"));
                buttons.push(pen.door(Door::Sheet));
            }
        }
        buttons.extend(lens.is_gm().then(|| pen.act(Step::Haggle, phrase!("shop.haggle"))));
        buttons.push(pen.door(Door::Menu));
        Ok(Reply::text(pen.language.lines(lines)).buttons(buttons))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let Some(mut counter) = Counter::at(tx, self.0, self.1).await? else { return Ok(Next::stay()) };
        let news = match step {
            Step::Buy(price, id) | Step::BuySeveral(price, id) => {
                let (article, (mut sheet, _)) = (counter.article(tx).await?, tx.in_play(id).await?);
                if article.price != Some(price) {
                    return Ok(Next::outdated());
                }
                let is_one = matches!(step, Step::Buy(..));
                let quantity = if is_one { 1 } else { input.ask(HowMany::form(counter.item()))?.quantity };
                let news = counter.buy(tx, &mut sheet, quantity).await?;
                if article.stock.is_none() {
                    return Ok(Next::stay().tell(news));
                }
                Some(news)
            }
            Step::Haggle => {
                tx.require_gm()?;
                let Haggling { price } = input.ask(Haggling::form(counter.item()))?;
                counter.haggle(tx, price).await?
            }
        };
        Ok(Next::stay().tell(news).post(with_refresh(tx, Reply::silence(), &counter).await?))
    }
}

/// What that shop would pay for the actor's things.
#[derive(Clone, Serialize, Deserialize)]
pub struct Selling(pub Id<Stall>);

impl Page for Selling {
    const NAME: &'static str = "y-sell";
    /// That item, at that price for one.
    type Step = (Key, u32);

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let Some(stall) = lens.try_get(self.0).await? else { return Ok(shop::closed(pen.language)) };
        let (sheet, mut options) = (lens.sheet_of::<Character>(lens.me()).await?, Vec::new());
        for item in sheet.open()?.items.iter() {
            let Some(offer) = stall.offer(item).await? else { continue };
            let label = phrase!("ware-priced", item = counted(item), price = offer);
            options.push(pen.option((Key::of(&item.name), offer), label));
        }
        let rate = stall.rate().unwrap_or(0);
        let purse = phrase!("shop-purse", who = &sheet.name, n = sheet.open()?.rupees, missing = 0);
        let intro = phrase!("shop-offers", name = &stall.name, rate = rate, any = !options.is_empty());
        Ok(Reply::text(pen.language.lines([intro, purse]))
            .rows(pen.menu(phrase!("shop.sell"), options))
            .buttons(vec![pen.door(Door::Menu)]))
    }

    async fn act(self, (key, price): (Key, u32), tx: &Tx, input: &Input) -> Result<Next> {
        let (mut buyer, mut sheet) = (Buyer::here(tx, Some(self.0)).await?, tx.sheet_for::<Character>(None).await?);
        let Some(item) = sheet.items.iter().find(|item| key.is(&item.name)).cloned() else {
            return Ok(Next::outdated());
        };
        if buyer.offer(tx, &item).await? != Some(price) {
            return Ok(Next::outdated());
        }
        let quantity = if item.quantity == 1 { 1 } else { input.ask(HowMany::form(&item.name))?.quantity };
        let news = buyer.buy(tx, &mut sheet, &item.name, quantity).await?;
        Ok(Next::stay().tell(news).post(shop::refreshing(
            Reply::silence(),
            self.0,
            tx.card_of(buyer.stall.opened_by).await?,
            0,
        )))
    }
}

/// Has the shop's card redrawn where that shelf is, once the reply is sent.
pub async fn with_refresh(tx: &Tx, reply: Reply, Counter { stall, place, .. }: &Counter) -> Result<Reply> {
    Ok(shop::refreshing(reply, stall.id(), tx.card_of(stall.opened_by).await?, place / SHELVES_A_PAGE))
}
