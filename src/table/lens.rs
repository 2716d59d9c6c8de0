//! The one door by which anything stored reaches a card, a panel, a suggestion or the board.

use std::ops::Deref;

use super::{
    Batch, Error, Id, Player, Posted, Reader, Record, Result, Slot, Spot, Stored, UserId, View, Visit, reader::Who,
    refusal,
};
use crate::text::{Language, Name};

/// A record that screens may draw.
pub trait Shown: Record {
    /// What is left of it for one reader. Where it has secrets, this is a type of its own, so that a new field stays
    /// hidden until [`Self::seen_by`] shows it.
    type Seen: Send + Sync;

    /// None if that reader may not even know of it. `view` is for the other records that it is drawn with.
    fn seen_by(
        record: Stored<Self>,
        reader: Reader,
        view: &View,
    ) -> impl Future<Output = Result<Option<Self::Seen>>> + Send;

    /// What is said to a reader who asks for one that they may not see.
    fn refusal() -> Error {
        refusal!("record-gone")
    }
}

/// `shown_whole!(to_all: A, B)`, for records that are seen whole or not at all. The others are `to_gms`, and
/// `to_owner`, which takes in the GMs.
macro_rules! shown_whole {
    (to_all: $($record:ty),+) => { $crate::table::shown_whole!(|_, _| true; $($record),+); };
    (to_gms: $($record:ty),+) => { $crate::table::shown_whole!(|reader, _| reader.is_gm(); $($record),+); };
    (to_owner: $($record:ty),+) => { $crate::table::shown_whole!(|reader, owner| reader.acts_for(owner); $($record),+); };
    ($may_see:expr; $($record:ty),+) => {$(
        impl $crate::table::Shown for $record {
            type Seen = Self;

            async fn seen_by(
                record: $crate::table::Stored<Self>,
                reader: $crate::table::Reader,
                _: &$crate::table::View,
            ) -> $crate::table::Result<Option<Self>> {
                let may_see: fn($crate::table::Reader, Option<$crate::table::UserId>) -> bool = $may_see;
                Ok(may_see(reader, record.owner()).then(|| record.into_value()))
            }
        }
    )+};
}
pub(crate) use shown_whole;

/// What one reader may see of a record. It cannot be saved.
pub struct Seen<T: Shown> {
    id: Id<T>,
    owner: Option<UserId>,
    revision: u32,
    touched_at: i64,
    value: T::Seen,
}

impl<T: Shown> Seen<T> {
    pub fn id(&self) -> Id<T> {
        self.id
    }

    pub fn owner(&self) -> Option<UserId> {
        self.owner
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn touched_at(&self) -> i64 {
        self.touched_at
    }

    pub fn into_value(self) -> T::Seen {
        self.value
    }

    /// For a screen to draw without a database, with the longest id and revision.
    #[cfg(test)]
    pub fn sample(value: T::Seen) -> Self {
        let id = super::RecordId(999_999_999_999).into();
        Self { id, owner: Some(UserId(i64::MAX)), revision: u32::MAX, touched_at: 0, value }
    }
}

impl<T: Shown> Deref for Seen<T> {
    type Target = T::Seen;

    fn deref(&self) -> &T::Seen {
        &self.value
    }
}

/// A character of any game, whose figures closed sheets may hide.
pub struct SeenSheet<S> {
    pub name: Name,
    pub figures: Option<S>,
}

impl<S> SeenSheet<S> {
    pub fn new(name: Name, figures: S, owner: Option<UserId>, reader: Reader) -> Self {
        Self { name, figures: reader.may_read_sheet(owner).then_some(figures) }
    }

    pub fn open(&self) -> Result<&S> {
        self.figures.as_ref().ok_or_else(|| refusal!("sheets-closed"))
    }
}

/// A table as one [`Reader`] finds it. It reads as a [`View`] does, but gives what is [`Seen`].
#[derive(Clone)]
pub struct Lens {
    pub(super) view: View,
    reader: Reader,
}

impl View {
    /// For what the actor alone will read.
    pub fn own_lens(&self) -> Lens {
        let user = self.me().id;
        self.lens(if self.is_gm() { Who::Gm(user) } else { Who::Player(user) }, self.actor().spot())
    }

    /// For what everyone around the actor will read.
    pub fn table_lens(&self) -> Lens {
        self.table_lens_at(self.actor().spot())
    }

    /// The same, and then in a private thread its channel's.
    pub fn table_lenses(&self) -> Vec<Lens> {
        let spot = self.actor().spot();
        let outside = spot.private_thread().map(|_| spot.outside());
        [spot].into_iter().chain(outside).map(|spot| self.table_lens_at(spot)).collect()
    }

    pub fn table_lens_at(&self, spot: Spot) -> Lens {
        self.lens(Who::Table, spot)
    }

    /// For those who read that card, which may stand on the other side of a private thread.
    pub async fn table_lens_on(&self, card: Posted) -> Result<Lens> {
        let spot = self.actor().spot();
        let is_in_a_thread = spot.channel() != Some(card.channel) && !self.company_in(card.channel).await?.is_empty();
        Ok(self.table_lens_at(match spot.private_thread() {
            _ if is_in_a_thread => spot.in_thread(card.channel),
            Some(thread) if thread != card.channel => spot.outside(),
            _ => spot,
        }))
    }

    /// For a record that is drawn with others.
    pub fn lens_of(&self, reader: Reader) -> Lens {
        self.lens(reader.who, reader.spot)
    }

    fn lens(&self, who: Who, spot: Spot) -> Lens {
        Lens { view: self.clone(), reader: Reader { who, spot, has_closed_sheets: self.has_closed_sheets() } }
    }
}

impl Deref for Lens {
    type Target = Visit;

    fn deref(&self) -> &Visit {
        &self.view
    }
}

impl Lens {
    pub fn reader(&self) -> Reader {
        self.reader
    }

    /// The same place, for a public message. There is no way back.
    pub fn for_table(&self) -> Self {
        self.view.table_lens_at(self.reader.spot)
    }

    /// The reader's.
    pub fn language(&self) -> Language {
        if self.is_private() { self.actor().language } else { self.view.language() }
    }

    pub fn is_private(&self) -> bool {
        self.reader.user().is_some()
    }

    pub fn is_gm(&self) -> bool {
        self.reader.is_gm()
    }

    pub fn require_gm(&self) -> Result {
        if self.is_gm() { Ok(()) } else { Err(refusal!("gm-only")) }
    }

    pub fn may_act_for(&self, owner: Option<UserId>) -> bool {
        self.reader.acts_for(owner)
    }

    pub async fn require_owner(&self, owner: Option<UserId>) -> Result {
        if self.is_private() { self.view.require_owner(owner).await } else { self.require_gm() }
    }

    /// See [`View::whose`].
    pub fn whose(&self, player: Option<Player>) -> Result<Player> {
        self.view.whose(player)
    }

    pub async fn try_see<T: Shown>(&self, record: Stored<T>) -> Result<Option<Seen<T>>> {
        let (id, owner, revision, touched_at) = (record.id(), record.owner(), record.revision(), record.touched_at());
        let value = T::seen_by(record, self.reader, &self.view).await?;
        Ok(value.map(|value| Seen { id, owner, revision, touched_at, value }))
    }

    /// For what an action has just handed back.
    pub async fn see<T: Shown>(&self, record: Stored<T>) -> Result<Seen<T>> {
        self.try_see(record).await?.ok_or_else(T::refusal)
    }

    pub async fn see_all<T: Shown>(&self, records: impl IntoIterator<Item = Stored<T>>) -> Result<Vec<Seen<T>>> {
        let mut seen = Vec::new();
        for record in Vec::from_iter(records) {
            seen.extend(self.try_see(record).await?);
        }
        Ok(seen)
    }

    async fn see_any<T: Shown>(&self, record: Option<Stored<T>>) -> Result<Option<Seen<T>>> {
        Ok(self.see_all(record).await?.pop())
    }

    pub async fn get<T: Shown>(&self, id: Id<T>) -> Result<Seen<T>> {
        self.see(self.view.get(id).await?).await
    }

    pub async fn try_get<T: Shown>(&self, id: Id<T>) -> Result<Option<Seen<T>>> {
        self.see_any(self.view.try_get(id).await?).await
    }

    pub async fn at<T: Shown>(&self, owner: Option<UserId>, slot: Slot<'_>) -> Result<Option<Seen<T>>> {
        self.see_any(self.view.at(owner, slot).await?).await
    }

    pub async fn find<T: Shown>(&self, owner: Option<UserId>, name: &str) -> Result<Option<Seen<T>>> {
        self.at(owner, Slot::Named(name)).await
    }

    pub async fn only<T: Shown>(&self, owner: Option<UserId>) -> Result<Option<Seen<T>>> {
        self.at(owner, Slot::Only).await
    }

    pub async fn single<T: Shown>(&self, owner: Option<UserId>) -> Result<Option<T::Seen>> {
        Ok(self.only::<T>(owner).await?.map(Seen::into_value))
    }

    /// What the actor chose last time, in a composer.
    pub async fn remembered<T: Shown<Seen = T> + Default>(&self) -> Result<T> {
        Ok(self.single::<T>(Some(self.me().id)).await?.unwrap_or_default())
    }

    pub async fn list<T: Shown>(&self, owner: Option<UserId>) -> Result<Vec<Seen<T>>> {
        self.see_all(self.view.list(owner).await?).await
    }

    pub async fn list_all<T: Shown>(&self) -> Result<Vec<Seen<T>>> {
        self.see_all(self.view.list_all().await?).await
    }

    pub async fn grouped<T: Shown>(&self) -> Result<Vec<Seen<T>>> {
        self.see_all(self.view.grouped().await?).await
    }

    pub async fn active<T: Shown>(&self, user: UserId) -> Result<Option<Seen<T>>> {
        self.see_any(self.view.active(user).await?).await
    }

    pub async fn all_active<T: Shown>(&self) -> Result<Vec<Seen<T>>> {
        self.see_all(self.view.all_active().await?).await
    }

    /// For a GM, since a library's size is their secret.
    pub async fn count<T: Record>(&self) -> Result<usize> {
        self.require_gm()?;
        self.view.count::<T>().await
    }

    /// For a GM, likewise.
    pub async fn batch<T: Shown>(&self, page: usize) -> Result<Batch<Seen<T>>> {
        self.require_gm()?;
        let Batch { records, number, pages } = self.view.batch(page).await?;
        Ok(Batch { records: self.see_all(records).await?, number, pages })
    }
}
