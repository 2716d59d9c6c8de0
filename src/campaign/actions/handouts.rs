//! Showing a page or a picture, and giving something its picture.

use crate::{
    campaign::records::{Handout, Illustration, SealedHandout, Subject},
    table::{Arg, Audience, Entry, Id, Phrase, Player, Result, Scaled, Stored, Tx, Undo, phrase, refusal},
    text::Name,
};

async fn dated(tx: &Tx, handout: Handout) -> Result<Handout> {
    tx.require_gm()?;
    if handout.is_blank() {
        return Err(refusal!("handout-blank"));
    }
    Ok(Handout { position: Some(tx.journal_position().await?), ..handout })
}

pub fn title(handout: &Handout) -> Arg {
    handout.title.as_ref().map_or_else(|| phrase!("handouts.picture").into(), Arg::from)
}

/// To everyone around the actor.
pub async fn show(tx: &Tx, handout: Handout) -> Result<Stored<Handout>> {
    let handout = Handout { place: tx.actor().spot().group(), ..dated(tx, handout).await? };
    tx.announce(None, Undo::Gm, phrase!("handout-shown", title = title(&handout)));
    tx.put(None, handout).await
}

/// To these players alone. The table learns that they were shown something.
pub async fn slip(tx: &Tx, handout: Handout, players: &[Player]) -> Result<Id<SealedHandout>> {
    let (handout, mut copies) = (dated(tx, handout).await?, Vec::new());
    for player in players {
        let open = Entry::public(phrase!("handout-sealed", names = player)).count("count-handouts", 1);
        tx.note(open.about(player.id).undo(Undo::Gm));
        let whole = phrase!("handout-slipped", title = title(&handout), player = player);
        tx.note(Entry::new(Audience::Private, whole).about(player.id));
        copies.push(tx.put(Some(player.id), handout.clone()).await?.id());
    }
    Ok(tx.insert(None, SealedHandout(copies)).await?.id())
}

/// Gives it that picture, or takes its own away.
pub async fn illustrate(tx: &Tx, subject: &Subject, picture: Option<&Scaled>) -> Result<Phrase> {
    tx.require_owner(subject.owner).await?;
    let news = match picture {
        Some(picture) => {
            let (name, pictures) = (Name::new(&subject.name)?, [picture.name.clone()]);
            tx.put(subject.owner, Illustration { of: subject.of, name, pictures }).await?;
            tx.keep_picture(picture).await?;
            phrase!("picture-added", by = tx.me(), name = &subject.name)
        }
        None => {
            follow(tx, subject, None).await?;
            phrase!("picture-removed", by = tx.me(), name = &subject.name)
        }
    };
    let audience = if subject.owner.is_some() { Audience::Table } else { Audience::Gms };
    tx.note(Entry::new(audience, news.clone()).about(subject.owner).undo(Undo::Actor));
    Ok(news)
}

/// Its picture follows it to a new name, or goes when it is deleted.
pub async fn follow(tx: &Tx, subject: &Subject, new_name: Option<&Name>) -> Result {
    let Some(old) = tx.at::<Illustration>(subject.owner, subject.slot()).await? else { return Ok(()) };
    let moved = new_name.map(|name| Illustration { of: old.of, name: name.clone(), pictures: old.pictures.clone() });
    tx.delete(old).await?;
    match moved {
        Some(moved) => tx.put(subject.owner, moved).await.map(drop),
        None => Ok(()),
    }
}
