//! `/bag`: what two players keep in common, whichever characters they play.

use serde::{Deserialize, Serialize};
use serenity::all::{ButtonStyle, CreateAutocompleteResponse, CreateEmbed};

use super::{counted, credit, debit, describe, holder, items::suggest_items, stow, withdraw};
use crate::{
    games::yaht6::{
        character::{self, change, validate},
        kind,
    },
    rules::yaht6::character::{Character, Inventory, Item},
    table::{
        Arg, Claim, Entry, FieldError, Id, Kind, Phrase, Player, Record, Result, Slot, Stored, Tx, Undo, UserId, View,
        phrase, refusal,
    },
    text::Language,
    ui::{self, Answer, Button, Call, Command, Context, Page, Press, Reply, plain, say},
};

/// It belongs to the player who offered it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bag {
    pub with: UserId,
    /// The other player has yet to accept.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub offered: bool,
    #[serde(default)]
    pub rupees: u32,
    #[serde(default)]
    pub items: Inventory,
}

impl Record for Bag {
    const KIND: Kind = kind("bag");

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        // Declining an offer deletes it.
        self.offered &= self.rupees == 0 && self.items.is_empty();
        validate::belongings(self.rupees, &self.items)
    }

    /// Nobody is in two bags, or twice in one. An offer to someone else binds neither player yet.
    fn claims(&self, owner: Option<UserId>) -> Vec<Claim> {
        let binds = !self.offered || owner == Some(self.with);
        owner.into_iter().chain([self.with]).filter(|_| binds).map(Claim::Player).collect()
    }
}

pub fn group() -> Command {
    ui::group("bag", vec![share(), show(), put(), take(), leave()])
}

pub async fn shared_by(view: &View, user: UserId) -> Result<Option<Stored<Bag>>> {
    let is_theirs = |bag: &Stored<Bag>| !bag.offered && (bag.with == user || bag.owner() == Some(user));
    Ok(view.list_all::<Bag>().await?.into_iter().find(is_theirs))
}

async fn bag_of(view: &View, player: &Player) -> Result<Stored<Bag>> {
    shared_by(view, player.id).await?.ok_or_else(|| refusal!("bag-none", player = player))
}

async fn require_none(view: &View, users: [UserId; 2]) -> Result {
    for user in users {
        if shared_by(view, user).await?.is_some() {
            return Err(refusal!("bag-already", player = view.name_of(user).await?));
        }
    }
    Ok(())
}

fn sharers(bag: &Stored<Bag>) -> [UserId; 2] {
    [bag.owner().unwrap_or(bag.with), bag.with]
}

fn partner(bag: &Stored<Bag>, user: UserId) -> UserId {
    sharers(bag).into_iter().find(|sharer| *sharer != user).unwrap_or(user)
}

/// `phrase`, with the two players as `first` and `second`.
async fn naming(view: &View, bag: &Stored<Bag>, phrase: Phrase) -> Result<Phrase> {
    let [first, second] = sharers(bag);
    Ok(phrase.with("first", view.name_of(first).await?).with("second", view.name_of(second).await?))
}

fn the_bag() -> Arg {
    phrase!("bag-holder").into()
}

/// Before a fatal blow: if the sheet carries no fairy, one comes out of the player's shared bag.
/// The caller saves the sheet.
pub async fn lend_fairy(tx: &Tx, user: UserId, sheet: &mut Character) -> Result {
    let Some(mut bag) = shared_by(tx, user).await?.filter(|_| sheet.can_heal().is_ok()) else { return Ok(()) };
    sheet.items.borrow_fairy(&mut bag.items);
    tx.save(&mut bag).await
}

#[poise::command(slash_command)]
async fn share(ctx: Context<'_>, with: Player, player: Option<Player>) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let owner = tx.acting_for(player).await?;
            if owner.id == with.id {
                return Err(refusal!("item-same-player"));
            }
            character::of(&tx, &owner).await?;
            character::of(&tx, &with).await?;
            require_none(&tx, [owner.id, with.id]).await?;
            // A new record, so that the buttons of an earlier offer cannot answer this one.
            if let Some(earlier) = tx.only::<Bag>(Some(owner.id)).await? {
                tx.delete(earlier).await?;
            }
            let bag = Bag { with: with.id, offered: true, rupees: 0, items: Inventory::default() };
            let bag = tx.insert(Some(owner.id), bag).await?;
            let news = naming(&tx, &bag, phrase!("bag-offered")).await?;
            tx.note(Entry::public(news.clone()).about(owner.id).undo(Undo::Actor));
            let buttons = vec![
                Offer::Accept(bag.id()).button(plain!(language, "bag-accept")).style(ButtonStyle::Success),
                Offer::Decline(bag.id()).button(plain!(language, "bag-decline")),
            ];
            Ok(change::announce(language, news).buttons(buttons))
        })
        .await
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Offer {
    Accept(Id<Bag>),
    /// Either player may.
    Decline(Id<Bag>),
}

impl Button for Offer {
    const SCOPE: &'static str = "bag-offer";
}

impl Press for Offer {
    async fn press(self, call: &Call) -> Result {
        call.act(Answer::Redraw, |tx, language| async move {
            let (Self::Accept(id) | Self::Decline(id)) = self;
            let Some(mut bag) = tx.try_get(id).await? else { return Ok(Reply::text(say!(language, "bag-off"))) };
            let shared = naming(&tx, &bag, phrase!("bag-shared")).await?;
            let withdraws = matches!(self, Self::Decline(_)) && tx.may_act_for(bag.owner());
            if !withdraws && !tx.may_act_for(Some(bag.with)) {
                return Err(refusal!("bag-not-invited", player = tx.name_of(bag.with).await?));
            }
            match self {
                _ if !bag.offered => {}
                Self::Accept(_) => {
                    require_none(&tx, sharers(&bag)).await?;
                    bag.offered = false;
                    tx.save(&mut bag).await?;
                    tx.note(Entry::public(shared.clone()).about(bag.with).undo(Undo::Actor));
                }
                Self::Decline(_) => {
                    tx.note(Entry::public(naming(&tx, &bag, phrase!("bag-declined")).await?).undo(Undo::Actor));
                    tx.delete(bag).await?;
                    return Ok(Reply::text(say!(language, "bag-off")));
                }
            }
            Ok(Reply::text(say!(language, "bag-ready", shared = shared)))
        })
        .await
    }
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>, player: Option<Player>) -> Result {
    ctx.data()
        .show(Answer::Private, |view, language| async move {
            let bag = bag_of(&view, player.as_ref().unwrap_or(view.me())).await?;
            Ok(card(language, &bag, naming(&view, &bag, phrase!("bag-shared")).await?, 0))
        })
        .await
}

#[derive(Serialize, Deserialize)]
pub struct BagPage(Id<Bag>, usize);

impl Button for BagPage {
    const SCOPE: &'static str = "bag";
}

impl Press for BagPage {
    async fn press(self, call: &Call) -> Result {
        call.show(Answer::Redraw, |view, language| async move {
            let bag = view.get(self.0).await?;
            Ok(card(language, &bag, naming(&view, &bag, phrase!("bag-shared")).await?, self.1))
        })
        .await
    }
}

fn card(language: Language, bag: &Stored<Bag>, heading: Phrase, page: usize) -> Reply {
    let lines: Vec<String> = bag.items.iter().map(|item| language.say(describe(item))).collect();
    let page = Page::of(&lines, page);
    let items = if lines.is_empty() { say!(language, "item-none") } else { page.text.clone() };
    let text = [language.say(heading), say!(language, "loot-purse", n = bag.rupees), items].join("\n");
    Reply::card(CreateEmbed::new().description(text)).buttons(page.buttons(language, |page| BagPage(bag.id(), page)))
}

async fn suggest_bagged(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let bag = async { shared_by(&ctx.data().read().await?, change::player_typed(ctx)).await }.await;
    ui::suggest(typed, bag.iter().flatten().flat_map(|bag| bag.items.iter()).map(|item| item.name.to_string()))
}

#[poise::command(slash_command)]
async fn put(
    ctx: Context<'_>,
    #[autocomplete = "suggest_items"]
    #[max_length = 100]
    item: Option<String>,
    #[min = 1]
    #[max = 9999]
    quantity: Option<u32>,
    #[min = 1]
    #[max = 999_999_999]
    rupees: Option<u32>,
    player: Option<Player>,
) -> Result {
    Load { item, quantity, rupees }.carry(ctx, player, Way::In).await
}

#[poise::command(slash_command)]
async fn take(
    ctx: Context<'_>,
    #[autocomplete = "suggest_bagged"]
    #[max_length = 100]
    item: Option<String>,
    #[min = 1]
    #[max = 9999]
    quantity: Option<u32>,
    #[min = 1]
    #[max = 999_999_999]
    rupees: Option<u32>,
    player: Option<Player>,
) -> Result {
    Load { item, quantity, rupees }.carry(ctx, player, Way::Out).await
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    In,
    Out,
}

/// What goes into the bag, or comes out.
struct Load {
    item: Option<String>,
    quantity: Option<u32>,
    rupees: Option<u32>,
}

impl Load {
    async fn carry(self, ctx: Context<'_>, player: Option<Player>, way: Way) -> Result {
        ctx.data()
            .act(Answer::Public, |tx, _| async move {
                let player = tx.acting_for(player).await?;
                let mut bag = bag_of(&tx, &player).await?;
                let mut sheet = character::of(&tx, &player).await?;
                let moved = self.shift(&mut sheet, &mut bag, way)?;
                tx.save(&mut bag).await?;
                let news = phrase!("bag-moved", who = &sheet.name, inward = way == Way::In, what = moved);
                change::publish(&tx, &mut sheet, news).await
            })
            .await
    }

    fn shift(self, sheet: &mut Character, bag: &mut Bag, way: Way) -> Result<Vec<Phrase>> {
        let own = (&mut sheet.items, &mut sheet.rupees, holder(&sheet.name));
        let common = (&mut bag.items, &mut bag.rupees, the_bag());
        let ((from_items, from_purse, from), (to_items, to_purse, to)) =
            if way == Way::In { (own, common) } else { (common, own) };
        let mut moved = Vec::new();
        if let Some(typed) = self.item {
            let item = withdraw(from_items, &typed, self.quantity, from.clone())?;
            moved.push(counted(&item));
            stow(to_items, item, to.clone())?;
        }
        if let Some(rupees) = self.rupees {
            debit(from_purse, rupees, from)?;
            credit(to_purse, rupees, to)?;
            moved.push(phrase!("loot-rupees", n = rupees));
        }
        if moved.is_empty() { Err(refusal!("bag-what")) } else { Ok(moved) }
    }
}

/// What is left goes to the other player, so that leaving is no way to walk off with it.
#[poise::command(slash_command)]
async fn leave(ctx: Context<'_>, player: Option<Player>) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            let player = tx.acting_for(player).await?;
            let bag = bag_of(&tx, &player).await?;
            let mut heir: Stored<Character> = match tx.active(partner(&bag, player.id)).await? {
                Some(sheet) => sheet,
                None => character::of(&tx, &player).await?,
            };
            hand_over(&bag, &mut heir).into_iter().collect::<Result>()?;
            let empty = bag.rupees == 0 && bag.items.is_empty();
            let news = phrase!("bag-left", player = &player, empty = empty, heir = &heir.name);
            tx.delete(bag).await?;
            change::publish(&tx, &mut heir, news).await
        })
        .await
}

/// Gives all that fits, and says how it went for the rupees and for each item.
fn hand_over(bag: &Bag, heir: &mut Character) -> Vec<Result> {
    let name = holder(&heir.name);
    let rupees = credit(&mut heir.rupees, bag.rupees, name.clone());
    let items =
        bag.items.iter().map(|item| stow(&mut heir.items, Item { equipped: false, ..item.clone() }, name.clone()));
    std::iter::once(rupees).chain(items).collect()
}

/// The actor is about to erase their data, and the bag is not theirs alone. Another player's sheet
/// must not stand in their way, so what it has no room for goes with the bag.
pub async fn bequeath_bag(tx: Tx) -> Result {
    let me = tx.me().id;
    for bag in tx.list_all::<Bag>().await?.into_iter().filter(|bag| sharers(bag).contains(&me)) {
        if let Some(mut heir) = tx.active::<Character>(partner(&bag, me)).await? {
            hand_over(&bag, &mut heir);
            tx.save(&mut heir).await?;
        }
        tx.delete(bag).await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::yaht6::character::validate::tests::longest, text::Word, ui::limits::assert_fits};

    #[test]
    fn the_fullest_bag_fits() {
        let sheet = longest();
        let bag = Stored::sample(Bag { with: UserId(1), offered: false, rupees: sheet.rupees, items: sheet.items });
        for language in Language::ALL {
            let heading = phrase!("bag-shared", first = &sheet.name, second = &sheet.name);
            assert_fits(&card(*language, &bag, heading, 1));
        }
    }
}
