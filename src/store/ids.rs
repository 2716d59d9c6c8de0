use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// Discord's ids are stored as `i64`, since SQLite has no `u64`, and written to JSON as text,
/// since many editors would round them.
macro_rules! discord_ids {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, sqlx::Type)]
        #[sqlx(transparent)]
        pub struct $name(pub i64);

        impl From<serenity::all::$name> for $name {
            fn from(id: serenity::all::$name) -> Self {
                Self(id.get().cast_signed())
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(&self.0.cast_unsigned())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let id: std::num::NonZeroU64 =
                    String::deserialize(from)?.trim().parse().map_err(|_| D::Error::custom("expected a Discord id"))?;
                Ok(Self(id.get().cast_signed()))
            }
        }
    )+};
}
discord_ids!(ChannelId, GuildId, MessageId, UserId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct TableId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct RecordId(pub i64);

/// A row of the journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct EntryId(pub i64);
