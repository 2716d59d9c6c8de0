//! Telling the table the truth of a sheet, in a game that tells it all at once.

use crate::{
    rules::secrets::Secretive,
    table::{Lens, Phrase, Record, Result, Story, Tx, UserId, phrase, refusal},
    text::Key,
};

/// What matters of a sheet at a glance.
type Glance<S> = fn(&S) -> Vec<Phrase>;

/// For `Game::secrets`.
pub async fn of<S: Secretive + Record>(lens: &Lens, player: UserId, glance: Glance<S>) -> Result<Vec<(Key, Phrase)>> {
    let line = |mut sheet: S| {
        let what = phrase!("aside-whole-sheet", state = glance(&sheet));
        (Key::of(S::KIND.game), phrase!("aside-secret", who = &*sheet.name_and_public().0, what = what))
    };
    Ok(Vec::from_iter(lens.untold(player).await?.map(line)))
}

/// For `Game::reveal`.
pub async fn reveal<S: Secretive + Record>(tx: &Tx, player: UserId, glance: Glance<S>) -> Result<Story> {
    tx.require_gm()?;
    let mut sheet = tx.active::<S>(player).await?.ok_or_else(|| refusal!("record-gone"))?;
    let (who, mut story) = (sheet.name_and_public().0.clone(), Story::default());
    if !sheet.has_secrets() {
        return Err(refusal!("secret-none", who = &who));
    }
    sheet.reveal_all();
    tx.save(&mut sheet).await?;
    story.say(player, phrase!("secret-revealed", who = &who, what = glance(&sheet))).on_sheet(None);
    Ok(story)
}
