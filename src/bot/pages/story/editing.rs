//! Writing a page by form, its pictures, and its deletion.

use serde::{Deserialize, Serialize};
use serenity::all::Attachment;

use super::{
    contents::Contents,
    reading::{self, Reading},
};
use crate::{
    campaign::{
        STORY_COLOUR, StoryPage, Title, picture_field,
        story::{self, Writing},
        with_picture,
    },
    table::{Id, Lens, Phrase, PictureName, Result, Tx, phrase},
    text::markdown::{self, Passage},
    ui::{ButtonStyle, Card, Field, Input, Next, Page, Pen, Reply, form, say},
};

/// The most that a form's field holds, in characters.
const FIELD: usize = 4000;

/// A page's text, as a form can hold it.
enum Texts {
    /// What is read aloud, and the notes.
    Apart(String, String),
    /// They alternate, so the form keeps their order.
    Mixed(String),
    TooLong,
}

impl Texts {
    fn of(text: &str) -> Self {
        let passages = markdown::passages(text);
        let typed = |is_aloud| passages.iter().filter(|it| it.is_aloud == is_aloud).map(Passage::as_typed).collect();
        let (aloud, notes): (String, String) = (typed(true), typed(false));
        let fits = |text: &str| text.encode_utf16().count() <= FIELD;
        match passages[..] {
            [] | [_] | [Passage { is_aloud: true, .. }, _] if fits(&aloud) && fits(&notes) => Self::Apart(aloud, notes),
            _ if fits(text) => Self::Mixed(text.to_owned()),
            _ => Self::TooLong,
        }
    }

    /// Left out unless it has a text to open with.
    fn field(label: Phrase, hint: Phrase, text: Option<&String>) -> Field<String> {
        Field::text(label, FIELD).hint(hint).paragraph().or(String::new()).value_if(text).only_if(text.is_some())
    }
}

form! {
    struct Sheet(old: Option<&Title>, texts: &Texts, parent: Option<&Title>) = phrase!("story.page") => {
        title: Title = Field::text(phrase!("story.page-title"), 100)
            .parsed(|typed| Ok(Title::new(&markdown::title(&typed))?))
            .hint(phrase!("story-title-hint", long = matches!(texts, Texts::TooLong)))
            .value_if(old),
        aloud: String = Texts::field(
            phrase!("story.aloud"),
            phrase!("story.aloud-hint"),
            if let Texts::Apart(aloud, _) = texts { Some(aloud) } else { None },
        ),
        notes: String = Texts::field(
            phrase!("story.notes"),
            phrase!("story.notes-hint"),
            if let Texts::Apart(_, notes) = texts { Some(notes) } else { None },
        ),
        text: String = Texts::field(
            phrase!("story.text"),
            phrase!("story.text-hint"),
            if let Texts::Mixed(text) = texts { Some(text) } else { None },
        ),
        picture: Option<Attachment> = picture_field().optional(),
        inside: Option<Title> = Field::line(phrase!("story.parent")).hint(phrase!("story.parent-hint")).optional().value_if(parent),
    }
}

form! {
    struct Illustrating() = phrase!("story.add-picture") => {
        picture: Attachment = picture_field(),
    }
}

/// Asks for a page, new unless it is `old`, and opens it.
pub async fn write(tx: &Tx, input: &Input, old: Option<Id<StoryPage>>, parent: Option<Title>) -> Result<Next> {
    let page = match old {
        Some(id) => Some(tx.get(id).await?),
        None => None,
    };
    let texts = Texts::of(page.as_ref().map_or("", |page| &page.text));
    let form = Sheet::form(page.as_ref().map(|page| &page.title), &texts, parent.as_ref());
    let Sheet { title, aloud, notes, text, picture, inside } = input.ask(form)?;
    let text = match texts {
        Texts::Apart(old_aloud, old_notes) if (old_aloud.trim(), old_notes.trim()) == (&*aloud, &*notes) => None,
        Texts::Apart(..) => Some(markdown::compose(&aloud, &notes)),
        Texts::Mixed(_) => Some(markdown::contained(&text)),
        Texts::TooLong => None,
    };
    let id = story::write(tx, old, Writing { title, text, inside }).await?;
    let opened = reading::open(tx, id, 0).await?;
    Ok(picture.map_or(opened, |file| add_picture(id, file)))
}

fn add_picture(page: Id<StoryPage>, file: Attachment) -> Next {
    with_picture(
        Reading(page, 0),
        file,
        move |tx, picture| async move { story::add_picture(&tx, page, &picture).await },
    )
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Editing(pub Id<StoryPage>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Rewrite,
    WriteInside,
    AddPicture,
    Remove(PictureName),
}

impl Page for Editing {
    const NAME: &'static str = "page-edit";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let page = lens.get(self.0).await?;
        let removal = |(at, name): (usize, &PictureName)| {
            pen.option(Step::Remove(name.clone()), phrase!("story-picture", n = at + 1))
        };
        let card = Card::new().title(say!(pen.language, "story-editing", title = &page.title)).colour(STORY_COLOUR);
        Ok(Reply::card(card)
            .pictures(lens.pictures(&page.pictures).await?)
            .buttons(vec![
                pen.act(Step::Rewrite, phrase!("story.rewrite")).icon("✏️").style(ButtonStyle::Primary),
                pen.act(Step::AddPicture, phrase!("story.add-picture")).icon("🖼️"),
            ])
            .rows(pen.short_menu(phrase!("story.remove-picture"), page.pictures.iter().enumerate().map(removal)))
            .buttons(vec![pen.act(Step::WriteInside, phrase!("story.write-inside")).icon("📝")])
            .buttons(vec![pen.go(Tearing(self.0), phrase!("story.delete")), pen.back(Reading(self.0, 0))]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let page = tx.get(self.0).await?.into_value();
        match step {
            Step::Rewrite => {
                let parent = tx.find::<StoryPage>(None, &page.parent).await?.map(|parent| parent.into_value().title);
                write(tx, input, Some(self.0), parent).await
            }
            Step::WriteInside => write(tx, input, None, Some(page.title)).await,
            Step::AddPicture => Ok(add_picture(self.0, input.ask(Illustrating::form())?.picture)),
            Step::Remove(picture) => story::remove_picture(tx, self.0, &picture).await.map(|()| Next::stay()),
        }
    }
}

/// Asks before a page is deleted.
#[derive(Clone, Serialize, Deserialize)]
pub struct Tearing(Id<StoryPage>);

impl Page for Tearing {
    const NAME: &'static str = "page-delete";
    type Step = ();

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let page = lens.get(self.0).await?;
        let has_pages = !lens.inside::<StoryPage>(&page.key(), 0).await?.records.is_empty();
        let question = phrase!("story-delete-ask", title = &page.title, inside = has_pages);
        Ok(pen.confirmation(question, ((), phrase!("story.delete")), Vec::new(), Reading(self.0, 0)))
    }

    async fn act(self, (): (), tx: &Tx, _: &Input) -> Result<Next> {
        tx.require_gm()?;
        let page = tx.get(self.0).await?;
        let parent = tx.find::<StoryPage>(None, &page.parent).await?.map(|parent| parent.id());
        let news = story::delete(tx, page).await?;
        Ok(parent.map_or_else(|| Next::to(Contents::Top), |parent| Next::to(Reading(parent, 0))).saying([news]))
    }
}
