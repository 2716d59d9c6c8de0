//! A server's tables, and which one a channel belongs to.

use super::{Entry, Phrase, Place, Result, Tx, Visit, phrase, refusal};
use crate::{
    store::{
        ChannelId, GuildId, TableId, seats,
        tables::{self, TableRow},
    },
    text::{Language, Name, Word, fold},
};

/// Besides the default one: as many as Discord can suggest.
const TABLES_PER_SERVER: usize = 25;

/// A table's place in its server.
#[derive(Debug)]
pub struct Overview {
    pub channels: Vec<ChannelId>,
    /// The names of the server's other named tables.
    pub others: Vec<String>,
}

impl Visit {
    pub async fn overview(&self) -> Result<Overview> {
        let channels = tables::channels(&mut *self.db().await, self.table()).await?;
        let others = self.named_tables().await?.into_iter().filter(|table| table.id != self.table());
        Ok(Overview { channels, others: others.filter_map(|table| table.name).collect() })
    }

    async fn named_tables(&self) -> Result<Vec<TableRow>> {
        let Place::Server { guild, .. } = self.actor().place else { return Ok(Vec::new()) };
        Ok(tables::named(&mut *self.db().await, guild, self.me().id).await?)
    }
}

impl Tx {
    /// Opens a table in this channel, with the actor as its GM and in their language. Returns the news.
    pub async fn open_table(&self, name: &Name) -> Result<Phrase> {
        let (guild, channel) = self.channel()?;
        if !self.actor().manages_channels {
            return Err(refusal!("table-open-rights"));
        }
        self.require_channel().await?;
        let named = self.named_tables().await?;
        if named.iter().filter_map(|table| table.name.as_deref()).any(|taken| name.is(taken)) {
            return Err(refusal!("table-name-taken", name = name));
        }
        if named.len() >= TABLES_PER_SERVER {
            return Err(refusal!("table-limit", limit = TABLES_PER_SERVER));
        }
        let table = tables::open_named(&mut *self.db().await, guild, name, self.actor().language.word()).await?;
        seats::sit(&mut *self.db().await, table, self.me().id, &self.me().name).await?;
        seats::set_gm(&mut *self.db().await, table, self.me().id, true).await?;
        self.move_channel(channel, table, phrase!("table-opened", by = self.me(), name = name)).await
    }

    /// Gives this channel to a named table. Returns the news, and that table's language.
    pub async fn link_channel(&self, typed: &str) -> Result<(Phrase, Language)> {
        let (_, channel) = self.channel()?;
        let is_meant = |table: &TableRow| table.name.as_deref().map(fold) == Some(fold(typed));
        let Some(TableRow { id, name: Some(name), language, is_gm, .. }) =
            self.named_tables().await?.into_iter().find(is_meant)
        else {
            return Err(refusal!("table-unknown", name = typed));
        };
        if id == self.table() {
            return Err(refusal!("table-already-linked", name = name));
        }
        if !is_gm && !self.actor().manages_server {
            return Err(refusal!("table-link-rights", name = name));
        }
        self.require_channel().await?;
        seats::sit(&mut *self.db().await, id, self.me().id, &self.me().name).await?;
        let news = self.move_channel(channel, id, phrase!("table-linked", by = self.me(), name = name)).await?;
        Ok((news, Language::from_word(&language).unwrap_or(self.language())))
    }

    /// Gives this channel back to the server's default table. Returns the news.
    pub async fn unlink_channel(&self) -> Result<Phrase> {
        let (_, channel) = self.channel()?;
        let name = self.table_name().ok_or_else(|| refusal!("table-not-linked"))?;
        self.require_channel().await?;
        tables::unlink(&mut *self.db().await, channel).await?;
        let news = phrase!("table-unlinked", by = self.me(), name = name);
        self.note(Entry::public(news.clone()).about(None));
        Ok(news)
    }

    /// Both tables' journals tell of it.
    async fn move_channel(&self, channel: ChannelId, to: TableId, news: Phrase) -> Result<Phrase> {
        tables::link(&mut *self.db().await, channel, to).await?;
        self.write_entry(to, 0, Entry::public(news.clone()).about(None), &[]).await?;
        self.note(Entry::public(news.clone()).about(None));
        Ok(news)
    }

    /// Refuses unless the actor may take this channel from its table.
    async fn require_channel(&self) -> Result {
        if self.is_gm() || self.actor().manages_server {
            return Ok(());
        }
        let has_gm = self.has_gm().await?;
        if has_gm || !self.actor().manages_channels {
            Err(refusal!("table-channel-rights", gm = has_gm))
        } else {
            Ok(())
        }
    }

    fn channel(&self) -> Result<(GuildId, ChannelId)> {
        match self.actor().place {
            _ if self.actor().is_in_group_dm => Err(refusal!("table-group-only")),
            Place::Server { guild, channel } => Ok((guild, channel)),
            Place::Direct => Err(refusal!("table-direct")),
        }
    }
}
