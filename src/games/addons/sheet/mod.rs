//! Writing on a sheet, as on paper: it costs nothing, and the table sees it.

mod buttons;
mod view;

use std::num::NonZeroU32;

pub use buttons::SheetButton;
pub use view::{draw, droppable};

use super::{
    DATA,
    hero::{Hero, absorb},
    records::Settings,
    suggest, wording,
};
use crate::{
    rules::addons::{Category, Character, Dimension, Kind, Nature, Skill, Trait, TraitName, Uses},
    table::{Entry, Phrase, Player, Result, Undo, phrase, refusal},
    text::Name,
    ui::{Answer, Choice, Context, say},
};

/// Where a character's people goes unless the player says otherwise.
const FIRST_SKILL: Skill = Skill { category: Category::FIRST, dimension: Dimension::Physical };

#[poise::command(slash_command)]
pub async fn create(
    ctx: Context<'_>,
    #[max_length = 64] name: String,
    #[max_length = 40] people: Option<String>,
    #[min = 0]
    #[max = 9]
    value: Option<i8>,
    #[autocomplete = "suggest::skill"]
    #[max_length = 100]
    skill: Option<String>,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let player = tx.acting_for(player).await?;
            let mut character = Character::new(Name::new(&name)?);
            let skill = Settings::of(&tx).await?.find_optional_skill(skill.as_deref())?;
            if let Some(people) = people {
                let nature = Nature::Addon(skill.unwrap_or(FIRST_SKILL));
                let first = Trait { name: TraitName::new(&people)?, value: value.unwrap_or(1), nature };
                character.add(first, DATA.item_slots())?;
            } else if value.is_some() || skill.is_some() {
                return Err(refusal!("addons-people-missing"));
            }
            let sheet = tx.insert(Some(player.id), character).await?;
            let news = phrase!("addons-created", who = &sheet.name, player = &player);
            tx.note(Entry::public(news.clone()).about(player.id).undo(Undo::Actor));
            let welcome = format!("{}\n{}", language.say(news), say!(language, "addons-next-steps"));
            Ok(draw(&tx, language, &sheet, 0).await?.saying(welcome))
        })
        .await
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
pub async fn edit(
    ctx: Context<'_>,
    #[rename = "trait"]
    #[autocomplete = "suggest::any_trait"]
    #[max_length = 40]
    name: String,
    #[min = -9]
    #[max = 9]
    value: Option<i8>,
    #[autocomplete = "suggest::skill"]
    #[max_length = 100]
    skill: Option<String>,
    kind: Option<Choice<Kind>>,
    #[min = 0]
    #[max = 999]
    uses: Option<u32>,
    #[max_length = 40] rename: Option<String>,
    remove: Option<bool>,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let (mut hero, settings) = (Hero::load(&tx, player).await?, Settings::of(&tx).await?);
            let news = if remove == Some(true) {
                let removed = hero.sheet.remove(&name)?;
                phrase!("addons-removed", who = &hero.sheet.name, what = wording::describe(&removed))
            } else {
                let edit = Edit {
                    rename: rename.as_deref().map(TraitName::new).transpose()?,
                    value,
                    skill: settings.find_optional_skill(skill.as_deref())?,
                    kind: kind.map(|Choice(kind)| kind),
                    uses: uses.map(|uses| NonZeroU32::new(uses).map_or(Uses::PERMANENT, Uses::Left)),
                };
                edit.write(&mut hero.sheet, &name, &settings)?
            };
            hero.announce(&tx, language, news, Undo::Actor).await
        })
        .await
}

/// What is left out stays as it was.
struct Edit {
    rename: Option<TraitName>,
    value: Option<i8>,
    skill: Option<Skill>,
    kind: Option<Kind>,
    uses: Option<Uses>,
}

impl Edit {
    fn write(self, sheet: &mut Character, name: &str, settings: &Settings) -> Result<Phrase> {
        let old = sheet.find(name).ok().cloned();
        let nature = self.nature(old.as_ref().map(|old| old.nature), name)?;
        let value = self.value.or(old.as_ref().map(|old| old.value.abs())).unwrap_or(1);
        // Nobody means a désagrément to help, whichever sign they type.
        let value = match nature.kind() {
            Kind::Desagrement => -value.abs(),
            Kind::Calamity => value.abs(),
            Kind::Addon | Kind::Item => value,
        };
        let name = self.rename.or(old.as_ref().map(|old| old.name.clone())).map_or_else(|| TraitName::new(name), Ok)?;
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

    fn nature(&self, old: Option<Nature>, name: &str) -> Result<Nature> {
        let guess = match (self.uses, self.value) {
            (Some(_), _) => Kind::Item,
            (None, Some(..0)) => Kind::Desagrement,
            (None, _) => Kind::Addon,
        };
        let skill = || self.skill.or(old.and_then(Nature::skill)).ok_or_else(|| refusal!("addons-where", name = name));
        let kind = self.kind.or(old.map(Nature::kind)).unwrap_or(guess);
        let nature = match (kind, old) {
            (Kind::Addon, _) => Nature::Addon(skill()?),
            (Kind::Desagrement, _) => Nature::Desagrement(skill()?),
            (Kind::Item, Some(Nature::Item { uses, zone })) => Nature::Item { uses: self.uses.unwrap_or(uses), zone },
            (Kind::Item, _) => Nature::Item { uses: self.uses.unwrap_or(Uses::ONCE), zone: None },
            (Kind::Calamity, _) => Nature::Calamity,
        };
        if (self.skill.is_some() && nature.skill().is_none()) || (self.uses.is_some() && kind != Kind::Item) {
            return Err(refusal!("addons-option-unfit", kind = kind));
        }
        Ok(nature)
    }
}

/// A gift, or a price that the GM names. Unlike spending, it can leave the reserve below zero.
#[poise::command(slash_command)]
pub async fn pouvoir(
    ctx: Context<'_>,
    #[min = -999]
    #[max = 999]
    points: i32,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let mut hero = Hero::load(&tx, player).await?;
            if points > Character::MAX_OWN_GIFT && !tx.is_gm() {
                return Err(refusal!("addons-gift-too-large", most = Character::MAX_OWN_GIFT));
            }
            let from = hero.sheet.pouvoir;
            hero.sheet.add_pouvoir(points);
            let (sheet, roll) = hero.with_roll();
            let mut news = phrase!("addons-pouvoir-set", who = &sheet.name, from = from, to = sheet.pouvoir);
            if let Some(absorbed) = roll.filter(|roll| roll.is_settled()).and_then(|roll| absorb(sheet, roll)) {
                news = phrase!("addons-two-lines", first = news, second = absorbed);
            }
            hero.announce(&tx, language, news, Undo::Actor).await
        })
        .await
}
