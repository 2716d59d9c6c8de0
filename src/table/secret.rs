//! What a public card leaves out is read through its Peek button, authorised when it is pressed.

use super::{Error, Id, Record, Result, Stored, View, refusal};

/// A record that GMs may peek at.
pub trait Secret: Record {
    /// Whether this player may too.
    fn is_open_to(_secret: &Stored<Self>, _player: &View) -> impl Future<Output = Result<bool>> + Send {
        std::future::ready(Ok(false))
    }

    /// What the others are told.
    fn refusal() -> Error {
        refusal!("gm-only")
    }
}

impl View {
    pub async fn peek<S: Secret>(&self, id: Id<S>) -> Result<Stored<S>> {
        let secret = self.get(id).await?;
        if self.is_gm() || S::is_open_to(&secret, self).await? { Ok(secret) } else { Err(S::refusal()) }
    }
}
