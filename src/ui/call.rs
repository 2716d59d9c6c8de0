//! One interaction, as a handler sees it.

use std::sync::Arc;

use futures::{FutureExt, TryFutureExt, future::BoxFuture};
use serde::{Deserialize, Serialize};
use serenity::all::{
    ActionRowComponent, ApplicationId, AuthorizingIntegrationOwner, ChannelId, ChannelType,
    ComponentInteractionDataKind, GuildId, Interaction, InteractionContext, Member, Message, MessageFlags, MessageId,
    PartialChannel, Permissions, User,
};

use super::{
    Answer, Draw, Emojis, Reply,
    reply::Later,
    respond::{CardLocks, Responder},
    rest::Rest,
};
use crate::{
    table::{Access, Actor, Ahead, Error, Place, Player, Result, Tables, Tx},
    text::Language,
};

/// poise's data is the [`Call`], so a command starts with `ctx.data().act(…)`.
pub type Context<'a> = poise::Context<'a, Call, Error>;
pub type Command = poise::Command<Call, Error>;

/// What every interaction shares.
pub struct Host {
    pub tables: Tables,
    pub rest: Rest,
    pub emojis: Emojis,
    pub application: ApplicationId,
    pub(super) locks: CardLocks,
}

impl Host {
    pub fn new(tables: Tables, rest: Rest, emojis: Emojis, application: ApplicationId) -> Self {
        Self { tables, rest, emojis, application, locks: CardLocks::default() }
    }
}

/// A public message of ours that can be edited later, with no token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posted {
    pub(super) channel: ChannelId,
    pub(super) message: MessageId,
}

/// The message whose button was pressed.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub posted: Posted,
    pub is_private: bool,
    pub is_editable: bool,
}

pub struct Call {
    pub(super) host: Arc<Host>,
    pub(super) source: Option<Source>,
    pub(super) responder: Responder,
    actor: Actor,
    interaction: i64,
    values: Vec<String>,
}

/// The fields that serenity repeats in each kind of interaction.
struct Origin<'a> {
    user: &'a User,
    member: Option<&'a Member>,
    guild: Option<GuildId>,
    channel: ChannelId,
    details: Option<&'a PartialChannel>,
    locale: &'a str,
}

impl Origin<'_> {
    fn actor(&self) -> Actor {
        let is_thread = |channel: &&PartialChannel| {
            matches!(channel.kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
        };
        // An ordinary channel's parent is its category.
        let channel: ChannelId =
            self.details.filter(is_thread).and_then(|thread| thread.parent_id).unwrap_or(self.channel);
        let rights: Permissions = self.member.and_then(|member| member.permissions).unwrap_or_default();
        let name: &str = self.member.map_or(self.user.display_name(), Member::display_name);
        let is_group: bool = self.details.is_some_and(|channel| channel.kind == ChannelType::GroupDm);
        let guild: Option<GuildId> = self.guild.or(is_group.then(|| channel.get().into()));
        Actor {
            player: Player { id: self.user.id.into(), name: name.to_owned() },
            language: Language::of_locale(self.locale),
            place: guild.map_or(Place::Direct, |guild| Place::Server { guild: guild.into(), channel: channel.into() }),
            is_in_group_dm: is_group,
            manages_server: is_group || rights.intersects(Permissions::ADMINISTRATOR | Permissions::MANAGE_GUILD),
            manages_channels: rights.intersects(Permissions::ADMINISTRATOR | Permissions::MANAGE_CHANNELS),
        }
    }
}

impl Call {
    /// None for a kind of interaction that we never asked for.
    pub fn new(host: Arc<Host>, interaction: &Interaction) -> Option<Self> {
        macro_rules! origin {
            ($it:expr, $member:expr) => {
                Origin {
                    user: &$it.user,
                    member: $member,
                    guild: $it.guild_id,
                    channel: $it.channel_id,
                    details: $it.channel.as_ref(),
                    locale: &$it.locale,
                }
            };
        }
        let (origin, message, values): (Origin<'_>, Option<&Message>, Vec<String>) = match interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => {
                (origin!(it, it.member.as_deref()), None, Vec::new())
            }
            Interaction::Component(it) => {
                let values: Vec<String> = match &it.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => values.clone(),
                    _ => Vec::new(),
                };
                (origin!(it, it.member.as_ref()), Some(&it.message), values)
            }
            Interaction::Modal(it) => {
                let fields =
                    it.data.components.iter().flat_map(|row| &row.components).filter_map(|field| match field {
                        ActionRowComponent::InputText(input) => Some(input.value.clone().unwrap_or_default()),
                        _ => None,
                    });
                (origin!(it, it.member.as_ref()), it.message.as_deref(), fields.collect())
            }
            _ => return None,
        };
        let source: Option<Source> = message.map(|message| {
            let is_private: bool = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
            let posted: Posted = Posted { channel: origin.channel, message: message.id };
            Source { posted, is_private, is_editable: !is_private && sees_channel(interaction) }
        });
        Some(Self {
            host,
            source,
            responder: Responder::new(interaction),
            actor: origin.actor(),
            interaction: interaction.id().get().cast_signed(),
            values,
        })
    }

    pub fn actor(&self) -> &Actor {
        &self.actor
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    /// The options picked in a menu, or a modal's fields in order.
    pub fn values(&self) -> &[String] {
        &self.values
    }

    /// The pressed message, if the bot will be able to edit it later.
    pub fn posted(&self) -> Option<Posted> {
        self.source.filter(|source| source.is_editable).map(|source| source.posted)
    }

    /// Whether the actor alone sees an answer sent there.
    pub fn is_private(&self, answer: Answer) -> bool {
        match answer {
            Answer::Public => false,
            Answer::Private => true,
            Answer::Redraw => self.source.is_none_or(|source| source.is_private),
        }
    }

    /// The usual handler: one action, committed, then its reply. `work` is given the language of
    /// whoever will read it.
    pub fn act<'a, F>(
        &'a self,
        answer: Answer,
        work: impl FnOnce(Tx, Language) -> F + Send + 'a,
    ) -> BoxFuture<'a, Result>
    where
        F: Future<Output = Result<Reply>> + Send + 'a,
    {
        self.act_on(Ahead::default(), answer, work)
    }

    /// Like [`Self::act`], and quicker if `work` starts by reading this record, or these, or if it
    /// leaves its reply to [draw later](Draw).
    pub fn act_on<'a, F, D: Draw<'a>>(
        &'a self,
        ahead: impl Into<Ahead>,
        answer: Answer,
        work: impl FnOnce(Tx, Language) -> F + Send + 'a,
    ) -> BoxFuture<'a, Result>
    where
        F: Future<Output = Result<D>> + Send + 'a,
    {
        let access: Access = Access::Write { interaction: self.interaction, ahead: ahead.into() };
        self.answer(access, answer, Box::new(move |tx, language| work(tx, language).map_ok(D::later).boxed())).boxed()
    }

    /// Like [`Self::act`], for a handler that changes nothing.
    pub fn look<'a, F>(
        &'a self,
        answer: Answer,
        work: impl FnOnce(Tx, Language) -> F + Send + 'a,
    ) -> BoxFuture<'a, Result>
    where
        F: Future<Output = Result<Reply>> + Send + 'a,
    {
        let work: Work<'a> = Box::new(move |tx, language| work(tx, language).map_ok(Reply::later).boxed());
        self.answer(Access::Read, answer, work).boxed()
    }

    /// A snapshot of the table, for autocomplete, or for a handler that has slow work to do
    /// between reading and [`Self::send`]. Drop it before that work.
    pub async fn read(&self) -> Result<Tx> {
        self.host.tables.begin(&self.actor, Access::Read).await
    }

    async fn answer<'a>(&self, access: Access, answer: Answer, work: Work<'a>) -> Result {
        self.declare(answer);
        let tx: Tx = self.host.tables.begin(&self.actor, access).await?;
        let language: Language = if self.is_private(answer) { self.actor.language } else { tx.language() };
        let draw: Later<'a> = work(tx.clone(), language).await?;
        let reply: Reply = tx.finish_while(draw).await?;
        self.send(reply).await
    }
}

/// Boxed, so that the code around a handler is compiled once.
type Work<'a> = Box<dyn FnOnce(Tx, Language) -> BoxFuture<'a, Result<Later<'a>>> + Send + 'a>;

/// Whether the bot itself is in this conversation, rather than brought along by a user.
fn sees_channel(interaction: &Interaction) -> bool {
    let may_view: bool = interaction.app_permissions().is_some_and(|rights| rights.view_channel());
    // serenity does not say how the app is installed when a modal is submitted.
    let Some(click) = interaction.as_message_component() else { return may_view };
    let is_invited =
        |owner: &AuthorizingIntegrationOwner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_));
    click.context == Some(InteractionContext::BotDm)
        || may_view && click.authorizing_integration_owners.0.iter().any(is_invited)
}
