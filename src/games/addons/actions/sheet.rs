//! Writing on a sheet, as on paper: the table sees it, and only moving an addon has a price.

use std::num::NonZeroU32;

use super::hero::{Hero, absorb};
use crate::{
    games::addons::records::{DATA, ErasedAddons, Settings, wording},
    rules::addons::{Category, Character, Dimension, Kind, Nature, Skill, Trait, TraitName, Uses},
    table::{self, Id, Phrase, Player, Result, Stored, Tx, Undo, phrase, refusal},
    text::Name,
};

/// For so long, and for so many, writing an erased addon under another skill is a move.
const ERASED_SECONDS: i64 = 12 * 3600;
const MOST_ERASED: usize = 72;
/// Where a character's people goes unless the player says otherwise.
pub const FIRST_SKILL: Skill = Skill { category: Category::FIRST, dimension: Dimension::Physical };

/// `value` and `skill` are those of its `people`, which is its first addon.
pub async fn create(
    tx: &Tx,
    name: Name,
    people: Option<TraitName>,
    value: Option<i8>,
    skill: Option<Skill>,
    player: Option<Player>,
) -> Result<(Id<Character>, Phrase)> {
    let player = tx.acting_for(player).await?;
    let mut character = Character::new(name);
    if let Some(people) = people {
        let nature = Nature::Addon(skill.unwrap_or(FIRST_SKILL));
        let first = Trait { name: people, value: value.unwrap_or(1), nature };
        character.add(first, DATA.item_slots())?;
    } else if value.is_some() || skill.is_some() {
        return Err(refusal!("addons-people-missing"));
    }
    let sheet = tx.insert(Some(player.id), character).await?;
    let news = phrase!("addons-created", who = &sheet.name, player = &player);
    Ok((sheet.id(), tx.announce(player.id, Undo::Actor, news)))
}

/// Takes from a sheet that was as `before` the price of each addon that now stands under another skill, and adds that
/// to the news. A GM who corrects a player's sheet moves them for nothing.
async fn charge_moves(
    tx: &Tx,
    sheet: &mut Stored<Character>,
    before: &Character,
    news: Phrase,
    is_on_credit: bool,
) -> Result<Phrase> {
    let kept = tx.only::<ErasedAddons>(sheet.owner()).await?;
    let kept = kept.filter(|it| it.character == sheet.id() && tx.now() - it.touched_at() < ERASED_SECONDS);
    let erased = kept.map(|it| it.into_value().addons).unwrap_or_default();
    let (mut lines, mut gone, settings) = (vec![news], Vec::new(), Settings::of(tx).await?);
    for old in before.of_kind(Kind::Addon).chain(&erased) {
        let Some(new) = sheet.of_kind(Kind::Addon).find(|new| new.name.is(&old.name)).cloned() else {
            gone.push(old.clone());
            continue;
        };
        let (price, have) = (i32::from(old.value), sheet.pouvoir);
        if new.nature != old.nature && price > 0 && sheet.owner() == Some(tx.me().id) {
            if price > have && !is_on_credit {
                return Err(refusal!("addons-move-too-dear", name = &new.name, cost = price, have = have));
            }
            sheet.add_pouvoir(-price);
            lines.push(phrase!("addons-moved", who = &sheet.name, what = settings.placed(&new), n = price));
        }
    }
    gone.truncate(MOST_ERASED);
    if gone != erased {
        tx.put(sheet.owner(), ErasedAddons { character: sheet.id(), addons: gone }).await?;
    }
    Ok(wording::one_under_another(lines))
}

async fn publish(tx: &Tx, sheet: &mut Stored<Character>, before: &Character, news: Phrase) -> Result<Phrase> {
    let news = charge_moves(tx, sheet, before, news, false).await?;
    tx.publish(sheet, news).await
}

/// An export must always come back, so a file that cannot pay for its moves leaves a debt.
pub async fn follow_import(tx: &Tx, replaced: table::Character, news: Phrase) -> Result<Phrase> {
    let mut sheet = tx.get(replaced.id().into()).await?;
    let before = serde_json::from_str(&replaced.into_document().state)?;
    let news = charge_moves(tx, &mut sheet, &before, news, true).await?;
    tx.save(&mut sheet).await.map(|()| news)
}

pub async fn remove_trait(tx: &Tx, name: &str, player: Option<Player>) -> Result<Phrase> {
    let mut sheet = tx.sheet_for::<Character>(player).await?;
    let (before, removed) = (Character::clone(&sheet), sheet.remove(name)?);
    publish(tx, &mut sheet, &before, wording::removed(&before.name, &removed)).await
}

/// A trait to add or to change. What is left out stays as it was.
pub struct Edit<'a> {
    pub rename: Option<&'a str>,
    pub value: Option<i8>,
    pub skill: Option<&'a str>,
    pub kind: Option<Kind>,
    /// 0 for a permanent item.
    pub uses: Option<u32>,
}

impl Edit<'_> {
    pub async fn apply(self, tx: &Tx, name: &str, player: Option<Player>) -> Result<Phrase> {
        let (mut sheet, rename) = (tx.sheet_for::<Character>(player).await?, self.rename);
        let mut before = Character::clone(&sheet);
        let news = self.write(&mut sheet, name, &Settings::of(tx).await?)?;
        // Under a new name, it is still the same addon.
        if let (Some(rename), Ok(old)) = (rename, before.find(name).cloned()) {
            before.replace(name, Trait { name: TraitName::new(rename)?, ..old })?;
        }
        publish(tx, &mut sheet, &before, news).await
    }

    fn write(self, sheet: &mut Character, name: &str, settings: &Settings) -> Result<Phrase> {
        let rename = self.rename.map(TraitName::new).transpose()?;
        let skill = settings.find_optional_skill(self.skill)?;
        let old = sheet.find(name).ok().cloned();
        let nature = self.nature(old.as_ref().map(|old| old.nature), skill, name)?;
        let value = self.value.or(old.as_ref().map(|old| old.value.abs())).unwrap_or(1);
        // Nobody means a désagrément to help, whichever sign they type.
        let value = match nature.kind() {
            Kind::Desagrement => -value.abs(),
            Kind::Calamity => value.abs(),
            Kind::Addon | Kind::Item => value,
        };
        let name = rename.or(old.as_ref().map(|old| old.name.clone())).map_or_else(|| TraitName::new(name), Ok)?;
        let new = Trait { name, value, nature };
        let after = settings.placed(&new);
        let Some(old) = old else {
            sheet.receive(new, DATA.item_slots())?;
            return Ok(phrase!("addons-added", who = &sheet.name, what = after));
        };
        if old == new {
            return Err(refusal!("addons-unchanged", what = after));
        } else if old.kind() == new.kind() {
            sheet.replace(&old.name, new)?;
        } else {
            sheet.remove(&old.name)?;
            sheet.receive(new, DATA.item_slots())?;
        }
        Ok(phrase!("addons-edited", who = &sheet.name, before = settings.placed(&old), after = after))
    }

    fn nature(&self, old: Option<Nature>, skill: Option<Skill>, name: &str) -> Result<Nature> {
        let left = self.uses.map(|uses| NonZeroU32::new(uses).map_or(Uses::PERMANENT, Uses::Left));
        let guess = match (self.uses, self.value) {
            (Some(_), _) => Kind::Item,
            (None, Some(..0)) => Kind::Desagrement,
            (None, _) => Kind::Addon,
        };
        let skill = || skill.or(old.and_then(Nature::skill)).ok_or_else(|| refusal!("addons-where", name = name));
        let kind = self.kind.or(old.map(Nature::kind)).unwrap_or(guess);
        let nature = match (kind, old) {
            (Kind::Addon, _) => Nature::Addon(skill()?),
            (Kind::Desagrement, _) => Nature::Desagrement(skill()?),
            (Kind::Item, Some(Nature::Item { uses, zone })) => Nature::Item { uses: left.unwrap_or(uses), zone },
            (Kind::Item, _) => Nature::Item { uses: left.unwrap_or(Uses::ONCE), zone: None },
            (Kind::Calamity, _) => Nature::Calamity,
        };
        if (self.skill.is_some() && nature.skill().is_none()) || (self.uses.is_some() && kind != Kind::Item) {
            return Err(refusal!("addons-option-unfit", kind = kind));
        }
        Ok(nature)
    }
}

/// A gift, or a price that the GM names. Unlike spending, it can leave the reserve below zero.
pub async fn add_pouvoir(tx: &Tx, points: i32, player: Option<Player>) -> Result<Phrase> {
    let mut hero = Hero::load(tx, player).await?;
    if points > Character::MAX_OWN_GIFT && !tx.is_gm() {
        return Err(refusal!("addons-gift-too-large", most = Character::MAX_OWN_GIFT));
    }
    hero.sheet.add_pouvoir(points);
    let (from, to) = tx.change_as_told(&hero.sheet).map(|(before, after)| (before.pouvoir, after.pouvoir))?;
    let (sheet, roll) = hero.with_roll();
    let (mut news, is_true) =
        (phrase!("addons-pouvoir-set", who = &sheet.name, from = from, to = to), to == sheet.pouvoir);
    let absorbed = roll.filter(|roll| roll.is_settled()).and_then(|roll| absorb(sheet, roll));
    if let Some(absorbed) = absorbed.filter(|_| is_true) {
        news = phrase!("addons-two-lines", first = news, second = absorbed);
    }
    hero.announce(tx, Undo::Actor, news).await
}

/// Makes room for a calamity.
pub async fn drop_item(tx: &Tx, id: Id<Character>, name: &str) -> Result<Phrase> {
    let (mut sheet, _) = tx.in_play(id).await?;
    let dropped = sheet.make_room(name, DATA.item_slots())?;
    let news = wording::removed(&sheet.name, &dropped);
    tx.publish(&mut sheet, news).await
}

/// Replaces a category's traits. An addon that is elsewhere on the sheet moves here. None if that changes nothing.
pub async fn rewrite(tx: &Tx, id: Id<Character>, category: Category, traits: Vec<Trait>) -> Result<Option<Phrase>> {
    let ((mut sheet, _), settings) = (tx.in_play(id).await?, Settings::of(tx).await?);
    let before = sheet.clone();
    let is_written = |old: &&Trait| traits.iter().any(|new| new.kind() == Kind::Addon && new.name.is(&old.name));
    for old in before.of_kind(Kind::Addon).filter(is_written) {
        sheet.remove(&old.name)?;
    }
    sheet.rewrite(category, traits)?;
    let changed = category.skills().filter(|skill| !before.under(*skill).eq(sheet.under(*skill)));
    let skills: Vec<_> = changed
        .map(|skill| {
            let traits: Vec<_> = sheet.under(skill).map(wording::describe).collect();
            let (name, score) = (settings.skill(skill), sheet.score(skill));
            phrase!("addons-skill-written", skill = name, score = score, empty = traits.is_empty(), traits = traits)
        })
        .collect();
    if skills.is_empty() {
        return Ok(None);
    }
    let news = phrase!("addons-added", who = &sheet.name, what = skills);
    publish(tx, &mut sheet, &before, news).await.map(Some)
}
