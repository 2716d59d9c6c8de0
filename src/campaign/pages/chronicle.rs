//! The evenings gone by.

use futures::FutureExt;
use serde::{Deserialize, Serialize};
use time::OffsetDateTime;

use super::NotebookPage;
use crate::{
    campaign::{
        actions::evenings,
        records::{Evening, StoppingPoint},
        screens::{COLOUR, past_line, stopping_point_field, summary},
    },
    table::{Lens, Phrase, Result, Seen, Tx, phrase},
    text::Language,
    ui::{Answer, Card, Input, Next, Page, Pen, PushButton, Reply, escape, form, plain, say},
};

/// On the evening of that number, or else on the latest.
#[derive(Clone, Serialize, Deserialize)]
pub struct Chronicle(pub Option<u32>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Read(u32),
    Tell(u32),
    Download,
}

form! {
    struct Telling(so_far: Option<&StoppingPoint>) = phrase!("notes.chronicle") => {
        story: StoppingPoint = stopping_point_field().value_if(so_far),
    }
}

impl Page for Chronicle {
    const NAME: &'static str = "chronicle";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (evenings, language) = (lens.list::<Evening>(None).await?, pen.language);
        let way_out = pen.back(NotebookPage);
        let Some(evening) = evenings.iter().find(|evening| Some(evening.number) == self.0).or(evenings.last()) else {
            return Ok(Reply::text(say!(language, "chronicle.none")).buttons(vec![way_out]));
        };
        let option = |each: &Seen<Evening>| {
            let option = pen.option(Step::Read(each.number), heading(each)).selected(each.number == evening.number);
            each.story.iter().fold(option, |option, story| option.description(&**story))
        };
        let text = summary(
            language,
            evening.story.as_ref(),
            evening.party.iter().map(past_line).collect(),
            &evening.left_open,
        );
        let tell = lens.is_gm().then(|| pen.act(Step::Tell(evening.number), phrase!("chronicle.tell")).icon("✏️"));
        let title = format!("📖 {}", language.say(heading(evening)));
        Ok(Reply::card(Card::new().title(title).description(text).colour(COLOUR))
            .rows(pen.menu(phrase!("notes.chronicle"), evenings.iter().rev().map(option)))
            .buttons(Vec::from_iter(tell))
            .buttons(vec![pen.act(Step::Download, phrase!("chronicle.download")).icon("📥"), way_out]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        Ok(match step {
            Step::Read(number) => Next::stay_on(Self(Some(number))),
            Step::Tell(number) => {
                let evening = evenings::past(tx, number).await?;
                let Telling { story } = input.ask(Telling::form(evening.story.as_ref()))?;
                Next::stay().tell(evenings::tell(tx, evening, story).await?)
            }
            Step::Download => Next::hand_over(|call| call.show(Answer::Private, Self::file).boxed()),
        })
    }
}

impl Chronicle {
    /// For a recap that has no story yet.
    pub fn ask_for_story(language: Language, number: u32) -> PushButton {
        Self(Some(number)).step_button(Step::Tell(number), plain!(language, "chronicle.tell")).icon("✏️")
    }

    /// Every evening, in Markdown.
    pub async fn file(lens: Lens) -> Result<Reply> {
        let (evenings, language) = (lens.list::<Evening>(None).await?, lens.language());
        if evenings.is_empty() {
            return Ok(Reply::text(say!(language, "chronicle.none")).with_menu(language));
        }
        let mut blocks = vec![format!("# {}", say!(language, "notes.chronicle"))];
        let list = |lines: Vec<String>| lines.iter().map(|line| format!("- {line}")).collect::<Vec<_>>().join("\n");
        for evening in &evenings {
            blocks.push(format!("## {}", language.plain(heading(evening))));
            blocks.extend(evening.story.iter().map(|story| escape(story)));
            blocks.push(list(evening.party.iter().map(|member| language.say(past_line(member))).collect()));
            blocks.extend((!evening.left_open.is_empty()).then(|| format!("### {}", say!(language, "chronicle.open"))));
            blocks.push(list(evening.left_open.iter().map(|note| escape(note)).collect()));
        }
        blocks.retain(|block| !block.is_empty());
        let name = format!("{}.md", plain!(language, "notes.chronicle").to_lowercase());
        let file = (blocks.join("\n\n") + "\n").into_bytes();
        Ok(Reply::text(say!(language, "chronicle-file", n = evenings.len())).file(&name, file).with_menu(language))
    }
}

/// Its date is in UTC.
fn heading(evening: &Evening) -> Phrase {
    let end = OffsetDateTime::from_unix_timestamp(evening.ended_at.into()).unwrap_or(OffsetDateTime::UNIX_EPOCH);
    phrase!("chronicle-heading", number = evening.number, date = end.date().to_string())
}
