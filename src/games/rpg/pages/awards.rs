//! The three marks that end an adventure: one for the party, and two for each character.

use serde::{Deserialize, Serialize};

use crate::{
    games::rpg::{
        actions::sheet,
        records::{CastMember, Draft, Merit, SeenCharacter, seen},
        screens::frame,
    },
    rules::rpg::growth::Marks,
    table::{Lens, Phrase, RecordId, Result, Tx, phrase, refusal},
    text::Name,
    ui::{ButtonStyle, Door, Field, Input, Next, Page, Pen, Reply, form, say},
};

const BEST_MARK: i32 = 10;
const HEROES_A_PAGE: usize = 9;

#[derive(Clone, Serialize, Deserialize)]
pub struct Awards;

#[derive(Serialize, Deserialize)]
pub enum Step {
    Mission(i32),
    Mark(RecordId),
    Give,
}

form! {
    struct OwnMarks(name: &Name, old: Option<Merit>) = name => {
        play: i32 = mark(phrase!("rpg-panel.play")).value_if(old.map(|old| old.play)),
        acting: i32 = mark(phrase!("rpg-panel.acting")).value_if(old.map(|old| old.acting)),
    }
}

fn mark(label: Phrase) -> Field<i32> {
    Field::figure(label, 0..=BEST_MARK)
}

/// The living, each with the marks given so far.
async fn survivors(lens: &Lens, draft: &Draft) -> Result<Vec<(SeenCharacter, Option<Merit>)>> {
    lens.require_gm()?;
    let with_merit = |hero: SeenCharacter| {
        let merit = draft.merits.iter().copied().find(|merit| merit.hero == hero.id);
        (hero, merit)
    };
    Ok(seen::party_here(lens).await?.into_iter().filter(|hero| !hero.is_dead()).map(with_merit).collect())
}

impl Page for Awards {
    const NAME: &'static str = "rpg-awards";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let draft = lens.remembered::<Draft>().await?;
        let (party, mission) = (survivors(&lens, &draft).await?, draft.mission.unwrap_or(0));
        let is_ready = draft.mission.is_some() && party.iter().any(|(_, merit)| merit.is_some());
        let (party, turns) = pen.part_of(party, HEROES_A_PAGE);
        let lines = party.iter().map(|(hero, merit)| match *merit {
            Some(Merit { play, acting, .. }) => {
                let sum = format!("{mission} + {play} + {acting}");
                phrase!("rpg-panel.marked", who = &hero.name, sum = sum, points = mission + play + acting)
            }
            None => phrase!("rpg-panel.unmarked", who = &hero.name),
        });
        let text = pen.language.lines([phrase!("rpg-panel.awards-intro")].into_iter().chain(lines));
        let option = |mark| {
            let label = phrase!("rpg-panel.mission-mark", mark = mark);
            pen.option(Step::Mission(mark), label).selected(draft.mission == Some(mark))
        };
        let give = pen.act(Step::Give, phrase!("rpg-panel.give")).style(ButtonStyle::Primary).disabled(!is_ready);
        Ok(Reply::card(frame(&text).title(say!(pen.language, "rpg-panel.growth")))
            .rows(pen.menu(phrase!("rpg-panel.mission"), (0..=BEST_MARK).rev().map(option)))
            .buttons(party.iter().map(|(hero, _)| pen.act(Step::Mark(hero.id), &hero.name).icon("✏️")).collect())
            .buttons(turns)
            .buttons(vec![give, pen.back(Door::Gm)]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let (mut draft, mut next) = (tx.remembered::<Draft>().await?, Next::stay());
        let party = survivors(&tx.own_lens(), &draft).await?;
        match step {
            Step::Mission(mark) => draft.mission = Some(mark.clamp(0, BEST_MARK)),
            Step::Mark(hero) => {
                let (seen, old) = party.iter().find(|(it, _)| it.id == hero).ok_or_else(|| refusal!("pick-unknown"))?;
                let OwnMarks { play, acting } = input.ask(OwnMarks::form(&seen.name, *old))?;
                draft.merits.retain(|merit| merit.hero != hero);
                draft.merits.push(Merit { hero, play, acting });
            }
            Step::Give => {
                let Some(mission) = draft.mission.take() else { return Ok(Next::outdated()) };
                let mut awards = Vec::new();
                for Merit { hero, play, acting } in party.into_iter().filter_map(|(_, merit)| merit) {
                    awards.push((CastMember::load(tx, hero).await?, Marks { mission, play, acting }));
                }
                draft.merits.clear();
                next = sheet::award_each(tx, awards).await?.then(Next::to(Door::Gm), tx);
            }
        }
        tx.put(Some(tx.me().id), draft).await.map(|_| next)
    }
}
