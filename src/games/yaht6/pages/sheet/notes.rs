//! The tab of songs and notes.

use serde::{Deserialize, Serialize};

use super::panel::Panel;
use crate::{
    campaign::NoteEdit,
    games::yaht6::{
        actions::{character, purpose},
        pages::items::{effect_field, lasts_field, tick_field},
        screens::sheet::Tab,
    },
    rules::yaht6::character::{Character, EffectText, Note, Purpose, Timing},
    table::{Id, Lens, Result, Secrecy, Tx, phrase},
    text::{Key, Name},
    ui::{Field, Input, Next, Page, Pen, Reply, form},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Notes(pub Id<Character>, pub bool);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Write,
    Erase(Key),
    Learn,
    Play(Key),
    Forget(Key),
}

form! {
    struct Writing() = phrase!("sheet-do.note") => {
        text: Note = Field::line(phrase!("sheet-field.note")).paragraph(),
    }
}

form! {
    struct Song() = phrase!("sheet-do.song") => {
        name: Name = Field::line(phrase!("sheet-field.song")),
        effect: Option<EffectText> = effect_field(&Purpose::default()),
        lasts: Option<Timing> = lasts_field(&Purpose::default()),
        tick: Option<Timing> = tick_field(&Purpose::default()),
    }
}

impl Notes {
    pub(super) fn show(&self, panel: &Panel, pen: &Pen<Self>) -> Reply {
        let (Self(id, is_secret), (reply, shown)) = (*self, panel.tab(pen, self, Tab::Notes));
        if !panel.has_controls {
            return reply.buttons(vec![panel.way_out(pen)]);
        }
        let songs =
            panel.sheet.songs.iter().map(|song| pen.option(Step::Forget(Key::of(&song.name)), &song.name).icon("🎵"));
        let notes = panel.sheet.notes.iter().map(|note| pen.option(Step::Erase(Key::of(note)), note).icon("📝"));
        let tunes = panel.sheet.songs.iter().skip(shown.start).take(shown.len());
        let tunes = tunes.map(|song| pen.option(Step::Play(Key::of(&song.name)), &song.name));
        reply
            .rows(pen.short_menu(phrase!("sheet-menu.erase"), songs.chain(notes).skip(shown.start).take(shown.len())))
            .rows(pen.short_menu(phrase!("purpose.play"), tunes))
            .buttons(vec![
                pen.act(Step::Write, phrase!("sheet-do.note")).icon("📝"),
                pen.act(Step::Learn, phrase!("sheet-do.song")).icon("🎵"),
            ])
            .buttons(panel.last_row(pen, |on| Self(id, on), is_secret, panel.way_out(pen)))
    }
}

impl Page for Notes {
    const NAME: &'static str = "y-notes";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        Ok(self.show(&Panel::of(&lens, self.0).await?, pen))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let (sheet, player) = tx.in_play(self.0).await?;
        Ok(match step {
            Step::Write => {
                let note = NoteEdit::Add(input.ask(Writing::form())?.text);
                Next::stay_at_end().tell(character::edit_notes(tx, Some(player), note).await?)
            }
            Step::Erase(key) => {
                let Some(note) = sheet.notes.iter().find(|note| key.is(note)) else { return Ok(Next::outdated()) };
                Next::stay().tell(character::edit_notes(tx, Some(player), NoteEdit::Remove(note.to_string())).await?)
            }
            Step::Learn => {
                let Song { name, effect, lasts, tick } = input.ask(Song::form())?;
                Next::stay()
                    .tell(purpose::learn_song(tx, Some(player), name, Purpose { text: effect, lasts, tick }).await?)
            }
            Step::Play(key) | Step::Forget(key) => {
                let Some(song) = sheet.songs.iter().find(|song| key.is(&song.name)) else {
                    return Ok(Next::outdated());
                };
                Next::stay().tell(match step {
                    Step::Play(_) => purpose::play_song(tx, Some(player), &song.name).await?,
                    _ => tx.edit_sheet(Some(player), |sheet| purpose::forget_song(sheet, &song.name)).await?,
                })
            }
        })
    }

    fn secrecy(&self, _: &Step) -> Secrecy {
        self.1.into()
    }
}
