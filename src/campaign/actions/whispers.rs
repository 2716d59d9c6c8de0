//! Whispers. The journal alone holds their words, so whoever may read it there may open the seal, and nobody else.

use crate::{
    campaign::records::{players, told_apart},
    table::{Audience, Entry, Player, Result, Tx, UserId, phrase, refusal},
    text::Line,
};

pub type Whisper = Line<1000>;

/// What the channel may know of one.
pub struct Seal {
    /// The action that journalled it.
    pub action: i64,
    /// A player, under their character's name. None for a GM.
    pub from: Option<Player>,
    pub to: Vec<Player>,
    /// Some of those only get a blank.
    pub has_blanks: bool,
}

/// From a GM. With `blanks`, the seal goes to every player here.
pub async fn to_players(tx: &Tx, chosen: &[UserId], text: &Whisper, blanks: bool) -> Result<Seal> {
    tx.require_gm()?;
    let (everyone, mut to) = (players(tx).await?, Vec::new());
    for user in chosen {
        let player = everyone.iter().find(|player| player.id == *user).ok_or_else(|| refusal!("whisper-nobody"))?;
        // A mention would bring them into the thread.
        if !tx.is_here(*user) {
            return Err(refusal!("whisper-not-here", who = player));
        }
        tx.note(Entry::new(Audience::Private, phrase!("whisper-from-gm", who = player, text = text)).about(*user));
        to.push(player.clone());
    }
    if to.is_empty() {
        return Err(refusal!("whisper-nobody"));
    }
    if blanks {
        let gms = tx.gms().await?;
        let is_sealed_for = |it: &Player| chosen.contains(&it.id) || (tx.is_here(it.id) && !gms.contains(&it.id));
        to = everyone.into_iter().filter(is_sealed_for).collect();
    }
    Ok(Seal { action: tx.id(), from: None, to, has_blanks: blanks })
}

pub async fn to_gms(tx: &Tx, text: &Whisper) -> Result<Seal> {
    let me = tx.me();
    let mut to: Vec<_> =
        tx.seats().await?.into_iter().filter(|it| it.is_gm && it.player.id != me.id).map(|it| it.player).collect();
    if to.is_empty() {
        return Err(if tx.is_gm() { refusal!("whisper-to-whom") } else { refusal!("whisper-no-gm") });
    }
    if to.iter().any(|gm| tx.is_here(gm.id)) {
        to.retain(|gm| tx.is_here(gm.id));
    }
    let from =
        told_apart(tx, tx.cast().await?).await?.into_iter().find(|it| it.id == me.id).unwrap_or_else(|| me.clone());
    tx.note(Entry::new(Audience::Private, phrase!("whisper-to-gm", who = &from, text = text)));
    Ok(Seal { action: tx.id(), from: Some(from), to, has_blanks: false })
}
