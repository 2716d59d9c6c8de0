//! From a control of the sheet and its form to the action of the matching command.

use super::items::typed_item;
use crate::{
    games::yaht6::{
        actions::{
            bag::{self, Load, Way},
            character::{self, SheetEdit, is_in_play, own_sheet},
            gear::{self, Added},
            items, secrets,
            traits::{self, fingerprint},
        },
        records::{self, Bag, ItemQuestion},
        screens::sheet::{Deed, Mark},
    },
    rules::yaht6::character::{Character, Inventory, MAX_RUPEES, Note},
    table::{Id, Phrase, Player, Result, Stored, Tx, UserId, View, refusal},
    text::Name,
    ui::Input,
};

pub enum Outcome {
    News(Phrase),
    /// A shared bag, and whom it is offered to.
    Offer(Id<Bag>, UserId, Phrase),
    Doubt(Box<Stored<ItemQuestion>>),
}

/// Whom to name to an action, for it to reach this sheet. None if they now play another character.
pub async fn player_of(view: &View, sheet: &Stored<Character>) -> Result<Option<Player>> {
    if !is_in_play(view, sheet).await? {
        return Ok(None);
    }
    player(view, sheet.owner().unwrap_or(view.me().id)).await.map(Some)
}

async fn player(view: &View, id: UserId) -> Result<Player> {
    if let Some(seat) = view.seat(id).await? {
        return Ok(seat.player);
    }
    let sheet = view.active::<Character>(id).await?.ok_or_else(|| refusal!("record-gone"))?;
    Ok(Player { id, name: sheet.name.to_string() })
}

/// None if the control is out of date.
pub async fn perform(
    tx: &Tx,
    id: Id<Character>,
    revision: u32,
    deed: Deed,
    form: Input<'_>,
) -> Result<Option<Outcome>> {
    let sheet = own_sheet(tx, id).await?;
    // These cannot be written twice, and must not be lost to a blow taken while typing.
    let is_current = sheet.revision() == revision || matches!(deed, Deed::Note | Deed::Learn);
    let Some(owner) = player_of(tx, &sheet).await?.filter(|_| is_current) else { return Ok(None) };
    let bag = records::shared_bag(tx, owner.id).await?;
    let Some(name) = named(deed, &sheet, bag.as_deref()) else { return Ok(None) };
    let (user, who) = (owner.id, Some(owner));
    let news = match deed {
        Deed::SetHp(hp) => character::edit(tx, who, SheetEdit { hp: Some(hp), ..SheetEdit::default() }).await?,
        Deed::Earn => items::earn(tx, who, amount(form)?, form.text(1)).await?,
        Deed::Pay => items::pay(tx, who, amount(form)?, form.text(1)).await?,
        Deed::PayTo(to) => items::pay_to(tx, who, &player(tx, to).await?, amount(form)?, form.text(1)).await?,
        Deed::Add => match gear::add(tx, who, typed_item(form)?, None).await? {
            Added::Done(news) => news,
            Added::InDoubt(question) => return Ok(Some(Outcome::Doubt(question))),
        },
        Deed::Equip(_, equipped) => items::equip(tx, who, name, equipped).await?,
        Deed::Use(_, None) => items::consume(tx, who, name, None).await?,
        Deed::Use(_, Some(on)) => items::consume(tx, who, name, Some(player(tx, on).await?)).await?,
        Deed::Give(_, to) => items::give(tx, who, &player(tx, to).await?, name, quantity(form)?).await?,
        Deed::Drop(_) => items::remove(tx, who, name, quantity(form)?).await?,
        Deed::Share(with, earlier) => {
            if tx.only::<Bag>(Some(user)).await?.map(|offer| offer.id()) != earlier {
                return Ok(None);
            }
            let (bag, news) = bag::offer(tx, who, &player(tx, with).await?).await?;
            return Ok(Some(Outcome::Offer(bag, with, news)));
        }
        Deed::Put(item) => bag::carry(tx, who, load(form, item.map(|_| name))?, Way::In).await?,
        Deed::Take(item) => bag::carry(tx, who, load(form, item.map(|_| name))?, Way::Out).await?,
        Deed::Leave(left) if bag.as_ref().is_some_and(|bag| bag.id() == left) => bag::leave(tx, who).await?,
        Deed::Leave(_) => return Ok(None),
        Deed::Spend(mark) => return Ok(traits::use_offered(tx, id, mark).await?.map(Outcome::News)),
        Deed::Note => {
            let note = Note::new(form.first())?;
            tx.edit_sheet(who, |sheet| character::add_note(sheet, &note)).await?
        }
        Deed::Learn => {
            let song = Name::new(form.first())?;
            tx.edit_sheet(who, |sheet| character::learn_song(sheet, &song)).await?
        }
        Deed::Reveal(place) => {
            let meant = place.map(|place| sheet.secrets().into_iter().nth(place));
            secrets::reveal(tx, &mut sheet.clone(), |secret| {
                meant.as_ref().is_none_or(|meant| meant.as_ref() == Some(secret))
            })
            .await?
        }
        Deed::Erase(_) => tx.edit_sheet(who, |sheet| character::remove_note(sheet, name)).await?,
        Deed::Forget(_) => tx.edit_sheet(who, |sheet| character::forget_song(sheet, name)).await?,
    };
    Ok(Some(Outcome::News(news)))
}

/// What the deed's mark stands for: empty if it has none, and None if that is gone.
fn named<'a>(deed: Deed, sheet: &'a Character, bag: Option<&'a Bag>) -> Option<&'a str> {
    fn find<'a>(mark: Mark, mut names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
        names.find(|name| fingerprint(name) == mark)
    }
    match deed {
        Deed::Equip(mark, _) | Deed::Use(mark, _) | Deed::Give(mark, _) | Deed::Drop(mark) | Deed::Put(Some(mark)) => {
            find(mark, sheet.items.iter().map(|item| &*item.name))
        }
        Deed::Take(Some(mark)) => find(mark, bag?.items.iter().map(|item| &*item.name)),
        Deed::Erase(mark) => find(mark, sheet.notes.iter().map(|note| &**note)),
        Deed::Forget(mark) => find(mark, sheet.songs.iter().map(|song| &**song)),
        _ => Some(""),
    }
}

fn amount(form: Input<'_>) -> Result<u32> {
    form.figure(0, 1..=MAX_RUPEES)
}

fn quantity(form: Input<'_>) -> Result<Option<u32>> {
    form.optional_figure(0, 1..=Inventory::MAX_QUANTITY)
}

/// Some of that item, or else rupees.
fn load(form: Input<'_>, item: Option<&str>) -> Result<Load> {
    Ok(match item {
        Some(item) => Load { item: Some(item.to_owned()), quantity: quantity(form)?, rupees: None },
        None => Load { item: None, quantity: None, rupees: Some(amount(form)?) },
    })
}
