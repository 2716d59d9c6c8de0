//! A test with an FD, a rival or secrecy.

use serde::{Deserialize, Serialize};

use super::{
    parts::{Cast, ability_options, told},
    sheet::SheetPage,
};
use crate::{
    games::rpg::{
        actions::checks,
        records::{Draft, Retry, TestVisibility, TypedTest, Whom, abilities, phrases, seen},
        screens::frame,
    },
    rules::rpg::{character::Character, check::USUAL_FD},
    table::{Lens, Phrase, RecordId, Result, Tx, phrase},
    text::Key,
    ui::{ButtonStyle, Input, Next, Page, Pen, Reply},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Composer(pub RecordId);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Ability(Key),
    Fd(i32),
    Rival(Option<RecordId>),
    Visibility(TestVisibility),
    Throw,
    Million,
}

/// The draft's, if the sheet has it, or else the sheet's first.
fn chosen_ability(sheet: &Character, draft: &Draft) -> String {
    let mut names: Vec<_> = abilities::of(sheet).into_iter().map(|(name, _)| name).collect();
    names.swap_remove(names.iter().position(|name| Some(name) == draft.ability.as_ref()).unwrap_or(0))
}

impl Page for Composer {
    const NAME: &'static str = "rpg-roll";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (seen, draft) = (seen::own(&lens, self.0).await?, lens.remembered::<Draft>().await?);
        let (sheet, language) = (seen.open()?, pen.language);
        let ability = chosen_ability(sheet, &draft);
        let chance = abilities::chance(sheet, &ability, draft.fd).filter(|_| draft.rival.is_none());
        let chance = chance.map(|chance| phrase!("panel.chance", chance = language.percent(chance)));
        let fd = |(fd, grade): (i32, Phrase)| {
            pen.option(Step::Fd(fd), phrases::detailed(phrases::fd(fd), vec![grade])).selected(fd == draft.fd)
        };
        let rival = |id, label| pen.option(Step::Rival(Some(id)), label).selected(draft.rival == Some(id));
        let mut rivals = Cast::of(&lens).await?.options(pen, |other| other.id != self.0, rival);
        if !rivals.is_empty() {
            rivals.insert(0, pen.option(Step::Rival(None), phrase!("rpg-panel.nobody")));
        }
        let visibilities =
            pen.words(Step::Visibility, Some(draft.secrecy)).into_iter().filter(|_| draft.rival.is_none());
        let throw = pen.act(Step::Throw, phrase!("panel.throw")).icon("🎲").style(ButtonStyle::Primary);
        // It is always rolled in the open.
        let million =
            (draft.secrecy == TestVisibility::Public).then(|| pen.act(Step::Million, phrase!("rpg-panel.million")));
        Ok(Reply::card(frame(&language.lines(chance)).title(format!("🎲 {}", language.say(&sheet.name))))
            .rows(pen.menu(phrase!("rpg-panel.test"), ability_options(pen, sheet, Step::Ability, &ability)))
            .rows(pen.menu(phrase!("request.difficulty"), abilities::scale().map(fd)))
            .rows(pen.menu(phrase!("rpg-panel.rival"), rivals))
            .rows(pen.menu(phrase!("panel.private"), visibilities))
            .buttons([throw].into_iter().chain(million).chain([pen.back(SheetPage(self.0))]).collect()))
    }

    async fn act(self, step: Step, tx: &Tx, _: &Input) -> Result<Next> {
        let (lens, mut next) = (tx.own_lens(), Next::stay());
        let (seen, mut draft) = (seen::own(&lens, self.0).await?, lens.remembered::<Draft>().await?);
        match step {
            Step::Ability(key) => draft.ability = Some(abilities::picked(seen.open()?, key)?),
            Step::Fd(fd) => draft.fd = fd.clamp(-USUAL_FD, USUAL_FD),
            Step::Rival(rival) => draft.rival = rival,
            Step::Visibility(visibility) => draft.secrecy = visibility,
            Step::Million => return told(tx, checks::million(tx).await?),
            Step::Throw => {
                let (who, test) =
                    (Some(Whom::Id(self.0)), TypedTest::of(chosen_ability(seen.open()?, &draft), draft.fd));
                // A rival is for one roll.
                let (rival, known) = (draft.rival.take(), seen::known(&lens).await?);
                let wish = match rival.filter(|id| *id != self.0 && known.iter().any(|each| each.id == *id)) {
                    Some(id) => Retry::Oppose([(who, test), (Some(Whom::Id(id)), TypedTest::default())], false),
                    None => Retry::Test(who, test, draft.secrecy),
                };
                next = checks::roll(tx, wish).await?.then(next, tx);
            }
        }
        tx.put(Some(tx.me().id), draft).await.map(|_| next)
    }
}
