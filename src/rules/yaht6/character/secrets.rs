//! How the sheet that the table knows follows the real one, and each way in which they differ.

use super::{Character, Inventory, Item, MAX_NOTES, MAX_RUPEES, MAX_SONGS, MAX_TRAITS, Note, Trait};
use crate::{
    rules::{
        secrets::{Secretive, either},
        yaht6::health::Bar,
    },
    text::Name,
};

/// One way in which a sheet differs from what the table knows. What is named may have come, changed or gone.
#[derive(Clone, Debug, PartialEq)]
pub enum Secret {
    Hearts,
    Rupees,
    /// Race, attributes and the like.
    Body,
    Item(Name),
    Trait(Name),
    Song(Name),
    Note(Note),
}

impl Character {
    /// Whether the table knows no such item of theirs.
    pub fn hides(&self, item: &Item) -> bool {
        self.public.as_ref().is_some_and(|seen| !seen.items.has_like(item))
    }

    pub fn secrets(&self) -> Vec<Secret> {
        let Some(seen) = self.public.as_deref() else { return Vec::new() };
        let figures = [
            (Secret::Hearts, (seen.hearts, seen.lives) != (self.hearts, self.lives)),
            (Secret::Rupees, seen.rupees != self.rupees),
            (Secret::Body, seen.body() != self.body()),
        ];
        let items = either(self.items.iter(), seen.items.iter()).map(|item| Secret::Item(item.name.clone()));
        let traits = either(self.held(), seen.held()).map(|held| Secret::Trait(held.id.clone()));
        let songs = either(self.songs.iter(), seen.songs.iter()).map(|song| Secret::Song(song.name.clone()));
        let notes = either(self.notes.iter(), seen.notes.iter()).cloned().map(Secret::Note);
        let mut secrets: Vec<_> =
            figures.into_iter().filter_map(|(secret, differs)| differs.then_some(secret)).collect();
        for secret in items.chain(traits).chain(songs).chain(notes) {
            if !secrets.contains(&secret) {
                secrets.push(secret);
            }
        }
        secrets
    }

    pub fn reveal(&mut self, secret: &Secret) {
        let Some(mut seen) = self.public.take() else { return };
        match secret {
            Secret::Hearts => (seen.hearts, seen.lives) = (self.hearts, self.lives),
            Secret::Rupees => seen.rupees = self.rupees,
            Secret::Body => seen.take_body(self),
            Secret::Item(name) => seen.items.set(name, self.items.named(name).cloned()),
            Secret::Trait(id) => {
                copy(&mut seen.perks, &self.perks, MAX_TRAITS, |held| held.id == *id);
                copy(&mut seen.flaws, &self.flaws, MAX_TRAITS, |held| held.id == *id);
            }
            Secret::Song(song) => copy(&mut seen.songs, &self.songs, MAX_SONGS, |each| each.name.is(song)),
            Secret::Note(note) => copy(&mut seen.notes, &self.notes, MAX_NOTES, |each| each.is(note)),
        }
        self.public = Some(seen);
    }

    /// Whether the change since `before` used, altered or removed something that the table does not know of.
    pub fn touches_a_secret(&self, before: &Self) -> bool {
        fn has_left<T: PartialEq>(before: &[T], now: &[T], seen: &[T]) -> bool {
            before.iter().any(|each| !now.contains(each) && !seen.contains(each))
        }
        let Some(seen) = before.public.as_deref() else { return false };
        let is_unknown = |held: &&Trait| seen.held().all(|known| known.id != held.id);
        self.items.touches_a_secret(&before.items, &seen.items)
            || before.held().filter(is_unknown).any(|held| self.held().all(|now| now != held))
            || has_left(&before.songs, &self.songs, &seen.songs)
            || has_left(&before.notes, &self.notes, &seen.notes)
    }

    fn held(&self) -> impl Iterator<Item = &Trait> + Clone {
        self.perks.iter().chain(&self.flaws)
    }

    fn body(&self) -> impl PartialEq + use<> {
        (self.race.clone(), self.virtue, self.profile, self.attributes, self.vulnerabilities)
    }

    fn take_body(&mut self, from: &Self) {
        (self.race, self.virtue, self.profile) = (from.race.clone(), from.virtue, from.profile);
        (self.attributes, self.vulnerabilities) = (from.attributes, from.vulnerabilities);
    }
}

impl Secretive for Character {
    fn public(&self) -> Option<&Self> {
        self.public.as_deref()
    }

    fn name_and_public(&mut self) -> (&mut Name, &mut Option<Box<Self>>) {
        (&mut self.name, &mut self.public)
    }

    fn replay(&mut self, before: &Self, after: &Self) {
        if before.body() != after.body() {
            self.take_body(after);
        }
        if before.hearts != after.hearts || before.lives != after.lives {
            let hp = shifted(self.hearts.hp(), before.hearts.hp(), after.hearts.hp());
            let most =
                if before.hearts.max_hp() == after.hearts.max_hp() { self.hearts } else { after.hearts }.max_hp();
            self.hearts = Bar::new(if after.hearts.is_full() { most } else { hp.max(1) }, most);
            self.lives = after.lives;
        }
        self.rupees = follow_purse(self.rupees, before.rupees, after.rupees);
        self.items.replay(&before.items, &after.items);
        for id in either(before.held(), after.held()).map(|held| &held.id) {
            let has = |sheet: &Self| sheet.held().any(|held| held.id == *id);
            if has(before) && !has(self) {
                continue;
            }
            copy(&mut self.perks, &after.perks, MAX_TRAITS, |held| held.id == *id);
            copy(&mut self.flaws, &after.flaws, MAX_TRAITS, |held| held.id == *id);
        }
        for song in either(before.songs.iter(), after.songs.iter()) {
            copy(&mut self.songs, &after.songs, MAX_SONGS, |each| each.name.is(&song.name));
        }
        for note in either(before.notes.iter(), after.notes.iter()) {
            copy(&mut self.notes, &after.notes, MAX_NOTES, |each| each.is(note));
        }
    }

    fn betray(&self, before: &Self, seen: &mut Self) {
        if !self.is_alive() || !before.is_alive() {
            seen.hearts = self.hearts;
        }
        (seen.life, seen.creation) = (self.life, self.creation.clone());
    }

    fn has_secrets(&self) -> bool {
        !self.secrets().is_empty()
    }
}

impl Inventory {
    pub fn has_like(&self, item: &Item) -> bool {
        self.named(&item.name).is_some_and(|known| known.kind == item.kind && known.effect == item.effect)
    }

    /// Whether anything but more of the same has happened, since `before`, to an item that `seen` lacks.
    pub fn touches_a_secret(&self, before: &Self, seen: &Self) -> bool {
        let is_intact = |old: &Item| {
            self.named(&old.name)
                .is_some_and(|now| *now == Item { quantity: now.quantity.max(old.quantity), ..old.clone() })
        };
        before.iter().any(|old| !seen.has_like(old) && !is_intact(old))
    }

    /// Changes these items as those changed.
    pub fn replay(&mut self, before: &Self, after: &Self) {
        let mut done: Vec<&Name> = Vec::new();
        for Item { name, .. } in either(after.iter(), before.iter()) {
            if done.iter().any(|earlier| earlier.is(name)) {
                continue;
            }
            done.push(name);
            let [known, old, new] = [&*self, before, after].map(|items| items.named(name));
            let [had, from, to] = [known, old, new].map(|stack| stack.map_or(0, |stack| stack.quantity));
            let quantity = shifted(had, from, to).min(Self::MAX_QUANTITY);
            let stack = new.or(known).filter(|_| quantity > 0).map(|stack| Item { quantity, ..stack.clone() });
            self.set(name, stack);
        }
    }
}

/// The purse that the table knows, once the real one has gone from `before` to `after` in its sight.
pub fn follow_purse(seen: u32, before: u32, after: u32) -> u32 {
    shifted(seen, before, after).min(MAX_RUPEES)
}

fn shifted(figure: u32, from: u32, to: u32) -> u32 {
    figure.saturating_add(to).saturating_sub(from)
}

/// Makes `seen` agree with `real` on the one entry that is meant.
fn copy<T: Clone>(seen: &mut Vec<T>, real: &[T], limit: usize, is_meant: impl Fn(&T) -> bool) {
    let place = seen.iter().position(&is_meant).unwrap_or(seen.len());
    seen.splice(place..seen.len().min(place + 1), real.iter().find(|each| is_meant(each)).cloned());
    seen.truncate(limit);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::yaht6::character::Gear;

    fn change(sheet: &mut Character, in_secret: bool, change: impl FnOnce(&mut Character)) {
        let before = sheet.clone();
        change(sheet);
        sheet.follow(&before, in_secret);
    }

    fn potions(quantity: u32) -> Item {
        Item { quantity, ..Item::new(Name::new("Potion").unwrap(), Gear::Potion { hp: 4 }) }
    }

    #[test]
    fn the_table_counts_only_what_it_saw() {
        let mut aria = Character::sample(&[]);
        change(&mut aria, true, |aria| (aria.rupees, _, _) = (50, aria.hurt(3), aria.items.add(potions(2))));
        assert_eq!(aria.as_seen(), Character::sample(&[]));
        change(&mut aria, false, |aria| (aria.rupees, _, _) = (57, aria.hurt(4), aria.items.add(potions(1))));
        let seen = aria.as_seen();
        assert_eq!((seen.rupees, seen.hearts.hp(), seen.items.named("potion")), (7, 8, Some(&potions(1))));
        assert_eq!(aria.secrets(), [Secret::Hearts, Secret::Rupees, Secret::Item(potions(1).name)]);

        change(&mut aria, false, |aria| aria.secrets().iter().for_each(|secret| aria.reveal(secret)));
        assert_eq!((aria.public.is_none(), aria.hearts.hp()), (true, 5));
    }

    #[test]
    fn what_was_stolen_in_secret_still_shows_and_a_death_always_does() {
        let mut aria = Character::sample(&[]);
        change(&mut aria, false, |aria| aria.items.add(potions(1)).unwrap());
        change(&mut aria, true, |aria| drop((aria.items.take("potion", 1), aria.hurt(12))));
        let seen = aria.as_seen();
        assert!(!seen.is_alive() && seen.hearts.is_empty() && seen.items.has_like(&potions(1)));
    }
}
