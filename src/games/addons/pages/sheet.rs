//! A character's front page.

use serde::{Deserialize, Serialize};

use super::{Composer, Editor, OwnRoll, Spending, artefacts::Artefacts};
use crate::{
    campaign::{Handouts, Subject},
    games::addons::{
        actions,
        records::{Settings, Source, Turn, Wish, wording},
        screens::sheet,
    },
    rules::addons::{Artefact, Character, Skill},
    table::{Id, Lens, Result, Tx, phrase, refusal},
    text::Key,
    ui::{Button, Door, Excerpt, Input, Next, Page, Pen, Reply, plain},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct SheetPage(pub Id<Character>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Roll(Skill),
    Drop(Key),
}

/// The name of the trait that a control stands for.
pub fn trait_name(sheet: &Character, key: Key) -> Result<String> {
    let found = sheet.traits().iter().find(|each| key.is(&each.name));
    found.map(|each| each.name.to_string()).ok_or_else(|| refusal!("pick-unknown"))
}

impl SheetPage {
    /// As a public card. Its button leads to the rest of a long sheet, and to its player's controls.
    pub async fn shared(self, lens: &Lens) -> Result<Reply> {
        let (seen, language) = (lens.get(self.0).await?, lens.language());
        let card = sheet::frame(seen.open()?, &Excerpt::of(&sheet::text(lens, &seen).await?, 0).text, language);
        let portrait = Subject::character(seen.owner(), &seen.name).thumbnail(lens).await?;
        Ok(Reply::card(card)
            .thumbnail(portrait)
            .buttons(vec![self.button(plain!(language, "door.sheet"))])
            .with_menu(language))
    }
}

impl Page for SheetPage {
    const NAME: &'static str = "addons-sheet";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (Self(id), seen) = (self.clone(), lens.get(self.0).await?);
        let (character, (excerpt, turns)) = (seen.open()?, pen.text(&sheet::text(&lens, &seen).await?));
        let reply = Reply::card(sheet::frame(character, &excerpt.text, pen.language)).buttons(turns);
        let reply = reply.thumbnail(Subject::character(seen.owner(), &seen.name).thumbnail(&lens).await?);
        if !lens.may_act_for(seen.owner()) {
            return Ok(reply.buttons(vec![pen.door(Door::Menu)]));
        }
        let skills = Settings::seen(&lens).await?.skills(Some(character));
        let skills = skills.into_iter().map(|(skill, name)| pen.option(Step::Roll(skill), name));
        let items =
            sheet::droppable(character).map(|it| pen.option(Step::Drop(Key::of(&it.name)), wording::describe(it)));
        let has_artefacts = lens.is_gm() || !lens.list::<Artefact>(seen.owner()).await?.is_empty();
        let artefacts = has_artefacts.then(|| pen.go(Artefacts(id), phrase!("addons-sheet-artefacts")));
        let last = Turn::last_seen(&lens, seen.owner().unwrap_or(lens.me().id)).await?;
        let last = last.map(|last| pen.go(OwnRoll(last.id()), phrase!("addons-panel.last-roll")));
        Ok(reply
            .rows(pen.short_menu(phrase!("addons-roll-menu"), skills))
            .rows(pen.short_menu(phrase!("addons-drop-menu"), items))
            .buttons(
                [
                    pen.go(Composer(id, None), phrase!("addons-panel.compose")),
                    pen.go(Spending(id, None), phrase!("addons-panel.spend")),
                ]
                .into_iter()
                .chain(last)
                .collect(),
            )
            .buttons(Handouts::on_a_sheet(&lens, pen.language))
            .buttons(
                [pen.go(Editor(id), phrase!("panel.edit"))]
                    .into_iter()
                    .chain(artefacts)
                    .chain([pen.back(Door::Menu)])
                    .collect(),
            ))
    }

    async fn act(self, step: Step, tx: &Tx, _: &Input) -> Result<Next> {
        let (sheet, player) = tx.in_play(self.0).await?;
        match step {
            Step::Roll(skill) => {
                let rolled = Wish::from(Source::Skill(skill)).throw(tx, &player, None).await?;
                OwnRoll::post(&tx.own_lens(), rolled, Next::stay()).await
            }
            Step::Drop(key) => {
                Ok(Next::stay().tell(actions::sheet::drop_item(tx, self.0, &trait_name(&sheet, key)?).await?))
            }
        }
    }
}
