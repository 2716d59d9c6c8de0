//! Making a character, and editing one.

use super::harm::{Alert, drop_out};
use crate::{
    rules::feerique::{Aspect, Character, Gift, GiftKind, MAX_ESSENCE, Rating},
    rules::secrets::Secretive,
    table::{Arg, Phrase, Player, Result, Stored, Tx, Undo, phrase, refusal},
    text::{Name, Word},
};

/// What is left out stays as it was.
#[derive(Default)]
pub struct Edit<'a> {
    /// Might, Resistance, Deftness, Vigilance, Charm and Size.
    pub ratings: [Option<i16>; 6],
    pub essence: Option<u16>,
    pub damage: Option<i16>,
    pub affinities: Option<&'a str>,
    pub powers: Option<&'a str>,
    /// The two lists are whole: a gift that is not in them leaves the sheet.
    pub replaces_gifts: bool,
}

impl Edit<'_> {
    pub async fn create(self, tx: &Tx, name: Name, player: Option<Player>) -> Result<(Stored<Character>, Phrase)> {
        let ratings = self.ratings.map(|given| given.map(Rating::clamped).unwrap_or_default());
        let [might, resistance, deftness, vigilance, charm, size] = ratings;
        let (essence, affinities, powers) = (self.essence.unwrap_or(0), Vec::new(), Vec::new());
        let damage = Rating::default();
        let mut sheet = Character {
            damage,
            name,
            might,
            resistance,
            deftness,
            vigilance,
            charm,
            size,
            essence,
            affinities,
            powers,
            public: None,
        };
        self.set_gifts(&mut sheet)?;
        let player = tx.acting_for(player).await?;
        let news = phrase!("feerique-created", player = &player, name = &sheet.name);
        Ok((tx.insert(Some(player.id), sheet).await?, tx.announce(player.id, Undo::Actor, news)))
    }

    pub async fn apply(self, tx: &Tx, player: Option<Player>) -> Result<Phrase> {
        let mut sheet = tx.sheet_for::<Character>(player).await?;
        let before = Character::clone(&sheet);
        let Character { might, resistance, deftness, vigilance, charm, size, .. } = &mut *sheet;
        for (rating, given) in [might, resistance, deftness, vigilance, charm, size].into_iter().zip(self.ratings) {
            *rating = given.map_or(*rating, Rating::clamped);
        }
        sheet.essence = self.essence.unwrap_or(sheet.essence);
        sheet.damage = self.damage.map_or(sheet.damage, Rating::clamped);
        self.set_gifts(&mut sheet)?;
        let changes = changes(&before, &sheet);
        if changes.is_empty() {
            return Err(refusal!("feerique-unchanged"));
        }
        // The news gives each figure as it was.
        let (known, now) = (figures(&before.as_seen()), figures(&sheet));
        tx.quote(&sheet, figures(&before).iter().any(|old| !known.contains(old) && !now.contains(old)));
        let news = phrase!("feerique-edited", by = tx.me(), name = &sheet.name, changes = changes);
        tx.publish(&mut sheet, news).await
    }

    fn set_gifts(&self, sheet: &mut Character) -> Result {
        if self.replaces_gifts {
            (sheet.affinities, sheet.powers) = (Vec::new(), Vec::new());
        }
        for (kind, typed) in [(GiftKind::Affinity, self.affinities), (GiftKind::Power, self.powers)] {
            for gift in Gift::read_list(typed.unwrap_or_default())? {
                if !self.replaces_gifts || gift.rating.get() != 0 {
                    sheet.set_gift(kind, gift)?;
                }
            }
        }
        Ok(())
    }
}

/// Spends Essence, or with a positive `change` regains some.
pub async fn shift_essence(tx: &Tx, player: Player, change: i16) -> Result<(Phrase, Option<Alert>)> {
    let mut sheet = tx.sheet_for::<Character>(Some(player)).await?;
    let from = sheet.essence;
    let to = from.checked_add_signed(change).filter(|to| *to <= MAX_ESSENCE);
    sheet.essence = to.ok_or_else(|| refusal!("feerique-essence-short", left = from, most = MAX_ESSENCE))?;
    let (before, after) = tx.change_as_told(&sheet)?;
    let news = phrase!("feerique-essence-shift", who = &sheet.name, from = before.essence, to = after.essence);
    Ok((tx.publish(&mut sheet, news).await?, drop_out(tx, &sheet, from).await?))
}

/// Every figure of the sheet, under its name. The gifts come last.
pub fn figures(character: &Character) -> Vec<(Arg, i32)> {
    let aspects = Aspect::ALL.iter().map(|aspect| ((*aspect).into(), character.aspect(*aspect)));
    let others = [
        (phrase!("feerique-charm").into(), character.charm.get()),
        (phrase!("feerique-size").into(), character.size.get()),
        (phrase!("feerique-essence").into(), character.essence.into()),
        (phrase!("feerique-damage").into(), character.damage.get()),
    ];
    aspects.chain(others).chain(character.gifts().map(|gift| ((&gift.name).into(), gift.rating.get()))).collect()
}

/// A gift that is not on a sheet counts for 0.
fn changes(before: &Character, after: &Character) -> Vec<Phrase> {
    let [before, after] = [before, after].map(figures);
    let find = |among: &[(Arg, i32)], name: &Arg| among.iter().find(|(each, _)| each == name).map(|(_, value)| *value);
    let kept = after.iter().map(|(name, to)| (name, find(&before, name).unwrap_or(0), *to));
    let removed = before.iter().filter(|(name, _)| find(&after, name).is_none()).map(|(name, from)| (name, *from, 0));
    let changed = kept.chain(removed).filter(|(_, from, to)| from != to);
    changed.map(|(name, from, to)| phrase!("feerique-change", name = name.clone(), from = from, to = to)).collect()
}
