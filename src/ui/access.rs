//! What the bot may do in a channel with its own token. Answering an interaction takes no permission.

use serenity::all::Permissions;

#[derive(Clone, Copy)]
pub enum Access {
    /// A user brought it along on their account, so it may only answer.
    Guest,
    Member {
        /// Among the permissions that it would use in this channel.
        lacks: Permissions,
        lacks_for_asides: bool,
    },
}

impl Access {
    /// To keep its cards up to date, and to post an answer that Discord did not take, after looking whether
    /// it is already there; and to open asides. No message has an embed.
    pub const USED: Permissions = Permissions::VIEW_CHANNEL
        .union(Permissions::SEND_MESSAGES)
        .union(Permissions::SEND_MESSAGES_IN_THREADS)
        .union(Permissions::ATTACH_FILES)
        .union(Permissions::READ_MESSAGE_HISTORY)
        .union(Permissions::CREATE_PRIVATE_THREADS);
    const FOR_ASIDES: Permissions = Permissions::VIEW_CHANNEL
        .union(Permissions::CREATE_PRIVATE_THREADS)
        .union(Permissions::SEND_MESSAGES_IN_THREADS);

    pub(super) fn of_member(rights: Permissions, is_in_thread: bool) -> Self {
        let of_no_use = if is_in_thread { Permissions::SEND_MESSAGES } else { Permissions::SEND_MESSAGES_IN_THREADS };
        Self::Member { lacks: Self::USED - of_no_use - rights, lacks_for_asides: !rights.contains(Self::FOR_ASIDES) }
    }
}
