//! The steps by which any game's page changes and shows the picture of a character, an NPC or an item.

use futures::FutureExt;
use serde::{Deserialize, Serialize};
use serenity::all::Attachment;

use crate::{
    campaign::{
        actions::handouts,
        records::{Handout, Subject, Title},
        screens::handout_card,
    },
    table::{Error, Result, Scaled, Tx, phrase, refusal},
    ui::{Call, Field, Input, Link, Next, Page, Pen, PushButton, Reply, form},
};

form! {
    struct Picturing(name: &str, has_one: bool) = name => {
        picture: Option<Attachment> = picture_field().optional(),
        remove: bool = Field::checkbox(phrase!("picture.remove"), false).only_if(has_one),
    }
}

pub fn picture_field() -> Field<Attachment> {
    Field::file(phrase!("picture.label")).hint(phrase!("picture.hint"))
}

#[derive(Serialize, Deserialize)]
pub enum PictureStep {
    Change,
    /// To the table, under its name.
    Show,
}

impl PictureStep {
    /// For a GM's page. `step` makes them its own.
    pub fn buttons<P: Page>(pen: &Pen<P>, step: fn(Self) -> P::Step, has_one: bool) -> Vec<PushButton> {
        let show = has_one.then(|| pen.act(step(Self::Show), phrase!("story.show")).icon("📜"));
        [pen.act(step(Self::Change), phrase!("picture.label")).icon("🖼️")].into_iter().chain(show).collect()
    }

    /// Then draws `page` again.
    pub async fn take(self, page: impl Into<Link>, subject: Subject, tx: &Tx, input: &Input) -> Result<Next> {
        if matches!(self, Self::Change) {
            return change(page, subject, tx, input).await;
        }
        let (lens, title) = (tx.table_lens(), Title::new(&subject.name)?);
        let shown = handouts::show(tx, Handout::of_pictures(Some(title), subject.pictures(&lens).await?)).await?;
        Ok(Next::stay().post(handout_card(&lens, &lens.see(shown).await?).await?))
    }
}

async fn change(page: impl Into<Link>, subject: Subject, tx: &Tx, input: &Input) -> Result<Next> {
    tx.require_owner(subject.owner).await?;
    let has_one = !subject.pictures(&tx.own_lens()).await?.is_empty();
    match input.ask(Picturing::form(&subject.name, has_one))? {
        Picturing { picture: Some(file), .. } => Ok(with_picture(page, file, |tx, picture| async move {
            handouts::illustrate(&tx, &subject, Some(&picture)).await.map(drop)
        })),
        Picturing { remove: true, .. } => handouts::illustrate(tx, &subject, None).await.map(|_| Next::to(page)),
        _ => Err(refusal!("picture-none")),
    }
}

/// Fetches and scales the file while the table plays on, keeps it in an action of its own, then draws `page`.
/// The step stands even if its picture is refused.
pub fn with_picture<F>(
    page: impl Into<Link>,
    file: Attachment,
    keep: impl FnOnce(Tx, Scaled) -> F + Send + Sync + 'static,
) -> Next
where
    F: Future<Output = Result> + Send,
{
    let page = page.into();
    Next::hand_over(move |call: &Call| {
        async move {
            let kept = async {
                let picture = call.picture(&file).await?;
                call.act(call.on_panel(), |tx, _| keep(tx, picture).map(|kept| kept.map(|()| Reply::silence()))).await
            };
            match kept.await {
                Err(Error::Refused(why)) => call.open_saying(page, vec![phrase!("picture-refused", why = why)]).await,
                Err(error) => Err(error),
                Ok(()) => call.open(page).await,
            }
        }
        .boxed()
    })
}
