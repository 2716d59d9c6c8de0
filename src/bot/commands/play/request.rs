//! The page on which a GM asks for a test, in any game that has an `Examiner`.

use serde::{Deserialize, Serialize};

use crate::{
    games::{self, Examiner, Syllabus},
    table::{Phrase, Player, Result, Stored, Terms, Tx, UserId, View, phrase, refusal},
    text::Line,
    ui::{
        ButtonStyle, Call, Card, Door, Form, Input, Outcome, Pages, PanelPage, Pen, Press, Reply, RequestButton, back,
        say,
    },
};

/// More chances would push the controls off a phone.
const CHANCES: usize = 6;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Asking;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Who,
    Test,
    Difficulty,
    Typed,
    Secret(bool),
    Send,
}

impl PanelPage for Asking {
    const SCOPE: &'static str = "request-panel";
    type Step = Step;
}

/// What the GM has chosen, among what the table's game now allows.
struct Exam {
    examiner: &'static dyn Examiner,
    syllabus: Syllabus,
    terms: Terms,
}

impl Exam {
    async fn of(view: &View) -> Result<Self> {
        view.require_gm()?;
        let game = games::played(view).await?;
        let examiner = examiner(game.id())?;
        let syllabus = examiner.syllabus(view).await?;
        let (game, difficulty) = (game.id().to_owned(), syllabus.usual);
        let last = view.find(Some(view.me().id), &game).await?.map(Stored::into_value);
        let mut terms = last.unwrap_or(Terms {
            game,
            player: None,
            test: String::new(),
            difficulty,
            is_secret: false,
            stake: None,
        });
        terms.player.take_if(|chosen| syllabus.party.iter().all(|player| player.id != *chosen));
        if syllabus.tests.iter().all(|(test, _)| *test != terms.test) {
            terms.test.clone_from(&syllabus.tests[0].0);
        }
        Ok(Self { examiner, syllabus, terms })
    }

    fn asked(&self, view: &View) -> Vec<Player> {
        self.syllabus
            .party
            .iter()
            .filter(|it| self.terms.player.map_or(view.is_here(it.id), |chosen| chosen == it.id))
            .cloned()
            .collect()
    }

    fn how_hard(&self, figure: i32) -> Phrase {
        let grade = self.syllabus.scale.get(&figure);
        let phrase = grade.map_or(phrase!("request.figure"), |grade| phrase!("request.graded", grade = grade.clone()));
        phrase.with("name", self.syllabus.measure.clone()).with("figure", figure)
    }
}

fn examiner(game: &str) -> Result<&'static dyn Examiner> {
    if !games::is_hosted(game) {
        return Err(refusal!("game-left-out", game = games::title(game)));
    }
    games::by_id(game).and_then(|game| game.playable()?.examiner()).ok_or_else(|| refusal!("pick-unknown"))
}

impl Pages for Asking {
    async fn draw(pen: &Pen<Self>) -> Result<Reply> {
        let exam = Exam::of(&pen.view).await?;
        let Exam { examiner, syllabus, terms } = &exam;
        let mut lines = Vec::from_iter(terms.stake.iter().map(|stake| phrase!("request.stake", stake = stake)));
        lines.push(exam.how_hard(terms.difficulty));
        lines.push(if syllabus.party.is_empty() { phrase!("party.empty") } else { phrase!("request.chances") });
        for player in exam.asked(&pen.view).iter().take(CHANCES) {
            let chance = examiner.chance(&pen.view, player.id, terms).await?;
            let chance = chance.map_or_else(|| "—".to_owned(), |chance| pen.language.percent(chance));
            lines.push(phrase!("request.chance", who = player, chance = chance));
        }
        let everyone = pen.option(phrase!("request.everyone"), "all").selected(terms.player.is_none());
        let players = syllabus.party.iter().map(|it| pen.option(it, it.id.0).selected(terms.player == Some(it.id)));
        let tests =
            syllabus.tests.iter().map(|(test, name)| pen.option(name.clone(), test).selected(*test == terms.test));
        let grades = syllabus
            .scale
            .keys()
            .map(|figure| pen.option(exam.how_hard(*figure), figure).selected(*figure == terms.difficulty));
        Ok(Reply::card(Card::new().title(say!(pen.language, "request.title")).description(pen.language.lines(lines)))
            .rows(pen.menu(Step::Who, phrase!("request.who"), [everyone].into_iter().chain(players)))
            .rows(pen.menu(Step::Test, phrase!("request.test"), tests))
            .rows(pen.menu(Step::Difficulty, phrase!("request.difficulty"), grades))
            .buttons(vec![
                pen.switch(Step::Secret, terms.is_secret, phrase!("panel.secret")),
                pen.ask(Step::Typed, phrase!("request.type")).icon("✏️"),
            ])
            .buttons(vec![
                pen.act(Step::Send, phrase!("request.send")).icon("📣").style(ButtonStyle::Primary),
                back(pen.language, &Door::Gm),
            ]))
    }

    async fn form(pen: &Pen<Self>, _: Step, _: Input<'_>) -> Result<Form> {
        let Exam { syllabus, terms, .. } = Exam::of(&pen.view).await?;
        let stake = pen.text("stake", syllabus.stake, terms.stake.as_deref().unwrap_or_default()).max_length(40);
        let difficulty = pen.figure("difficulty", syllabus.measure, Some(terms.difficulty));
        Ok(pen.form(Step::Typed, phrase!("request.title"), vec![difficulty, stake]))
    }

    async fn act(self, tx: &Tx, step: Step, input: Input<'_>) -> Result<Outcome<Self>> {
        let (mut exam, mut outcome) = (Exam::of(tx).await?, Outcome::QUIET);
        let Exam { syllabus, terms, .. } = &mut exam;
        match step {
            Step::Who => terms.player = input.picked().ok().map(UserId),
            Step::Test => input.first().clone_into(&mut terms.test),
            Step::Difficulty => terms.difficulty = input.figure(0, syllabus.range.clone())?,
            Step::Typed => {
                terms.difficulty = input.figure(0, syllabus.range.clone())?;
                terms.stake = input.text(1).map(Line::new).transpose()?;
            }
            Step::Secret(is_secret) => terms.is_secret = is_secret,
            Step::Send => {
                let asked = terms.clone();
                let (_, what) =
                    syllabus.tests.iter().find(|(test, _)| *test == asked.test).unwrap_or(&syllabus.tests[0]).clone();
                let how_hard = exam.how_hard(asked.difficulty);
                let mut able = Vec::new();
                let called = exam.asked(tx);
                if called.is_empty() && !exam.syllabus.party.is_empty() {
                    return Err(refusal!("thread-nobody"));
                }
                for player in called.iter().cloned() {
                    able.extend(exam.examiner.chance(tx, player.id, &asked).await?.map(|_| player));
                }
                if able.is_empty() && !called.is_empty() {
                    return Err(refusal!("request-unable"));
                }
                let request = tx.ask(asked, what, how_hard, able).await?;
                outcome = Outcome::card(RequestButton::card(tx.language(), &request));
                // These would go out unnoticed with the next request.
                exam.terms = Terms { player: None, is_secret: false, stake: None, ..exam.terms };
            }
        }
        tx.put(Some(tx.me().id), exam.terms).await.map(|_| outcome)
    }
}

impl Press for RequestButton {
    const TAKES_TURNS: bool = false;

    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Peek(id) => call.peek(id, Self::peek).await,
            Self::Roll(id) => {
                let request = call.read().await?.request_to_me(id).await?;
                examiner(&request.terms.game)?.answer(call, id).await
            }
        }
    }
}
