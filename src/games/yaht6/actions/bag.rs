//! What two players keep in common, whichever characters they play.

use super::{
    inventory::{counted, credit, debit, find_item, holder, stow, withdraw},
    tools::follow,
};
use crate::{
    games::yaht6::records::{self, Bag, Holder, Place, sharers},
    rules::yaht6::character::{Character, Item},
    table::{Arg, Id, Phrase, Player, Result, Stored, Tx, Undo, UserId, View, phrase, refusal},
};

async fn require_none(view: &View, users: [UserId; 2]) -> Result {
    for user in users {
        if records::shared_bag(view, user).await?.is_some() {
            return Err(refusal!("bag-already", player = view.name_of(user).await?));
        }
    }
    Ok(())
}

fn partner(bag: &Stored<Bag>, user: UserId) -> UserId {
    sharers(bag).into_iter().find(|sharer| *sharer != user).unwrap_or(user)
}

async fn naming_sharers(view: &View, bag: &Stored<Bag>, phrase: Phrase) -> Result<Phrase> {
    Ok(view.table_lens().get(bag.id()).await?.naming(phrase))
}

/// Before a fatal blow: if the sheet carries no fairy, one comes out of the player's shared bag.
/// The caller saves the sheet.
pub async fn lend_fairy(tx: &Tx, user: UserId, sheet: &mut Character) -> Result {
    let Some(mut bag) = records::shared_bag(tx, user).await?.filter(|_| sheet.can_heal().is_ok()) else {
        return Ok(());
    };
    sheet.items.borrow_fairy(&mut bag.items);
    tx.save(&mut bag).await
}

pub async fn offer(tx: &Tx, player: Option<Player>, with: &Player) -> Result<Id<Bag>> {
    let owner = tx.acting_for(player).await?;
    if owner.id == with.id {
        return Err(refusal!("item-same-player"));
    }
    tx.sheet_of::<Character>(&owner).await?;
    tx.sheet_of::<Character>(with).await?;
    require_none(tx, [owner.id, with.id]).await?;
    // A new record, so that the buttons of an earlier offer cannot answer this one.
    if let Some(earlier) = tx.only::<Bag>(Some(owner.id)).await? {
        tx.delete(earlier).await?;
    }
    let bag = tx.insert(Some(owner.id), Bag::offered_to(with.id)).await?;
    tx.announce(owner.id, Undo::Actor, naming_sharers(tx, &bag, phrase!("bag-offered")).await?);
    Ok(bag.id())
}

/// Accepts or declines, which either player may. Says who shares the bag, unless the offer is off.
pub async fn answer(tx: &Tx, id: Id<Bag>, accepts: bool) -> Result<Option<Phrase>> {
    let Some(mut bag) = tx.try_get(id).await? else { return Ok(None) };
    let shared = naming_sharers(tx, &bag, phrase!("bag-shared")).await?;
    let withdraws = !accepts && tx.may_act_for(bag.owner());
    if !withdraws && !tx.may_act_for(Some(bag.with)) {
        return Err(refusal!("bag-not-invited", player = tx.name_of(bag.with).await?));
    }
    if !bag.offered {
        return Ok(Some(shared));
    }
    if !accepts {
        tx.announce(tx.me().id, Undo::Actor, naming_sharers(tx, &bag, phrase!("bag-declined")).await?);
        return tx.delete(bag).await.map(|()| None);
    }
    require_none(tx, sharers(&bag)).await?;
    bag.offered = false;
    tx.save(&mut bag).await?;
    Ok(Some(tx.announce(bag.with, Undo::Actor, shared)))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    In,
    Out,
}

/// What goes into the bag, or comes out.
pub struct Load {
    pub item: Option<String>,
    pub quantity: Option<u32>,
    pub rupees: Option<u32>,
}

pub async fn carry(tx: &Tx, player: Option<Player>, load: Load, way: Way) -> Result<Phrase> {
    let player = tx.acting_for(player).await?;
    let mut bag = records::bag_of(tx, &player).await?;
    let mut sheet = tx.sheet_of::<Character>(&player).await?;
    let source = if way == Way::In { &sheet.items } else { &bag.items };
    let name = find_item(source.iter(), load.item.as_deref().unwrap_or_default())?.map(|item| item.name.clone());
    let moved = shift(load, &mut sheet, &mut bag, way)?;
    if let Some(name) = name {
        let (own, common) = (Place(Holder::Sheet(sheet.id()), name.clone()), Place(Holder::Bag(bag.id()), name));
        match way {
            Way::In => follow(tx, &sheet.items, own, common).await?,
            Way::Out => follow(tx, &bag.items, common, own).await?,
        }
    }
    // The giver is saved first, so that a secret item arrives as a secret.
    if way == Way::Out {
        tx.save(&mut bag).await?;
    }
    let news = phrase!("bag-moved", who = &sheet.name, inward = way == Way::In, what = moved);
    let news = tx.publish(&mut sheet, news).await?;
    tx.save(&mut bag).await.map(|()| news)
}

fn shift(load: Load, sheet: &mut Character, bag: &mut Bag, way: Way) -> Result<Vec<Phrase>> {
    let own = (&mut sheet.items, &mut sheet.rupees, holder(&sheet.name));
    let common = (&mut bag.items, &mut bag.rupees, Arg::from(phrase!("bag-holder")));
    let ((from_items, from_purse, from), (to_items, to_purse, to)) =
        if way == Way::In { (own, common) } else { (common, own) };
    let mut moved = Vec::new();
    if let Some(typed) = load.item {
        let item = withdraw(from_items, &typed, load.quantity, from.clone())?;
        moved.push(counted(&item));
        stow(to_items, item, to.clone())?;
    }
    if let Some(rupees) = load.rupees {
        debit(from_purse, rupees, from)?;
        credit(to_purse, rupees, to)?;
        moved.push(phrase!("loot-rupees", n = rupees));
    }
    if moved.is_empty() { Err(refusal!("bag-what")) } else { Ok(moved) }
}

/// What is left goes to the other player, so that leaving is no way to walk off with it.
pub async fn leave(tx: &Tx, player: Option<Player>) -> Result<Phrase> {
    let player = tx.acting_for(player).await?;
    let bag = records::bag_of(tx, &player).await?;
    let mut heir = match tx.active(partner(&bag, player.id)).await? {
        Some(sheet) => sheet,
        None => tx.sheet_of::<Character>(&player).await?,
    };
    tx.quote(&bag, bag.public.is_some());
    hand_over(&bag, &mut heir).into_iter().collect::<Result>()?;
    let empty = bag.rupees == 0 && bag.items.is_empty();
    let news = phrase!("bag-left", player = &player, empty = empty, heir = &heir.name);
    tx.delete(bag).await?;
    tx.publish(&mut heir, news).await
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
pub async fn bequeath_bag(tx: &Tx) -> Result {
    let me = tx.me().id;
    for bag in tx.list_all::<Bag>().await?.into_iter().filter(|bag| sharers(bag).contains(&me)) {
        if let Some(mut heir) = tx.active::<Character>(partner(&bag, me)).await? {
            hand_over(&bag, &mut heir);
            tx.quote(&bag, bag.public.is_some());
            tx.save(&mut heir).await?;
        }
        tx.delete(bag).await?;
    }
    Ok(())
}
