//! The page on which a GM asks for a test, in any game that has `Game::tests`.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::{RequestButton, Terms, TestsOnOffer, request_card, requests},
    games::{self, Game},
    table::{Arg, Lens, Phrase, Player, Result, Seen, Tx, UserId, phrase, refusal},
    text::{Key, Line},
    ui::{ButtonStyle, Call, Card, Door, Field, Input, Next, Page, Pen, Press, Reply, form, say},
};

/// More chances would push the controls off a phone.
const CHANCES: usize = 6;

#[derive(Clone, Serialize, Deserialize)]
pub struct Asking;

#[derive(Serialize, Deserialize)]
pub enum Step {
    /// None for the whole party.
    Who(Option<UserId>),
    Test(Key),
    Difficulty(i32),
    Typed,
    Secret(bool),
    Send,
}

form! {
    struct Details(offer: &TestsOnOffer, terms: &Terms) = phrase!("request.title") => {
        difficulty: i32 = Field::figure(offer.measure.clone(), offer.range.clone()).value(terms.difficulty),
        stake: Option<Line<40>> = Field::line(offer.stake.clone()).optional().value_if(terms.stake.as_ref()),
    }
}

/// What the GM has chosen, among what the table's game now allows.
struct Draft {
    game: &'static dyn Game,
    offer: TestsOnOffer,
    /// Under their characters' names.
    party: Vec<Player>,
    terms: Terms,
}

impl Draft {
    async fn of(lens: &Lens) -> Result<Self> {
        lens.require_gm()?;
        let game = games::played(lens);
        let offer = game.tests(lens).await?;
        let party: Vec<_> = game.situation(lens).await?.party.into_iter().map(|member| member.player).collect();
        let last = lens.find::<Terms>(Some(lens.me().id), game.id()).await?.map(Seen::into_value);
        let (id, difficulty) = (game.id().to_owned(), offer.usual);
        let mut terms = last.unwrap_or(Terms {
            game: id,
            player: None,
            test: String::new(),
            difficulty,
            is_secret: false,
            stake: None,
        });
        terms.player.take_if(|chosen| party.iter().all(|player| player.id != *chosen));
        if offer.tests.iter().all(|(test, _)| *test != terms.test) {
            terms.test.clone_from(&offer.tests[0].0);
        }
        Ok(Self { game, offer, party, terms })
    }

    fn called(&self, lens: &Lens) -> Vec<Player> {
        let is_called = |it: &&Player| self.terms.player.map_or(lens.is_here(it.id), |chosen| chosen == it.id);
        self.party.iter().filter(is_called).cloned().collect()
    }

    fn how_hard(&self, figure: i32) -> Phrase {
        let grade = self.offer.scale.get(&figure);
        let phrase = grade.map_or(phrase!("request.figure"), |grade| phrase!("request.graded", grade = grade.clone()));
        phrase.with("name", self.offer.measure.clone()).with("figure", figure)
    }

    fn test(&self, key: Key) -> Result<&(String, Arg)> {
        self.offer.tests.iter().find(|(test, _)| key.is(test)).ok_or_else(|| refusal!("pick-unknown"))
    }

    async fn send(&self, tx: &Tx, input: &Input) -> Result<Reply> {
        let (lens, mut able) = (tx.own_lens(), Vec::new());
        let called = self.called(&lens);
        if called.is_empty() && !self.party.is_empty() {
            return Err(refusal!("thread-nobody"));
        }
        for player in called.iter().cloned() {
            able.extend(self.game.chance(&lens, player.id, &self.terms).await?.map(|_| player));
        }
        if able.is_empty() && !called.is_empty() {
            return Err(refusal!("request-unable"));
        }
        let what = self.test(Key::of(&self.terms.test))?.1.clone();
        let request = requests::ask(tx, self.terms.clone(), what, self.how_hard(self.terms.difficulty), able).await?;
        let table = tx.table_lens();
        match self.game.card(&table, input.emojis(), request.id().raw()).await? {
            Some(its_own) => Ok(its_own),
            None => Ok(request_card(tx.language(), &table.see(request).await?)),
        }
    }
}

impl Page for Asking {
    const NAME: &'static str = "ask";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let draft = Draft::of(&lens).await?;
        let Draft { game, offer, party, terms } = &draft;
        let mut lines = Vec::from_iter(terms.stake.iter().map(|stake| phrase!("request.stake", stake = stake)));
        lines.push(draft.how_hard(terms.difficulty));
        lines.push(if party.is_empty() { phrase!("party.empty") } else { phrase!("request.chances") });
        for player in draft.called(&lens).iter().take(CHANCES) {
            let chance = game.chance(&lens, player.id, terms).await?;
            let chance = chance.map_or_else(|| "—".to_owned(), |chance| pen.language.percent(chance));
            lines.push(phrase!("request.chance", who = player, chance = chance));
        }
        let who = |user: Option<UserId>, name: Arg| pen.option(Step::Who(user), name).selected(terms.player == user);
        let players = party.iter().map(|player| who(Some(player.id), player.into()));
        let tests = offer
            .tests
            .iter()
            .map(|(it, name)| pen.option(Step::Test(Key::of(it)), name.clone()).selected(*it == terms.test));
        let grade = |figure: &i32| {
            pen.option(Step::Difficulty(*figure), draft.how_hard(*figure)).selected(*figure == terms.difficulty)
        };
        Ok(Reply::card(Card::new().title(say!(pen.language, "request.title")).description(pen.language.lines(lines)))
            .rows(pen.menu(
                phrase!("request.who"),
                [who(None, phrase!("request.everyone").into())].into_iter().chain(players),
            ))
            .rows(pen.menu(phrase!("request.test"), tests))
            .rows(pen.menu(phrase!("request.difficulty"), offer.scale.keys().map(grade)))
            .buttons(vec![
                pen.switch(Step::Secret, terms.is_secret, phrase!("panel.secret")),
                pen.act(Step::Typed, phrase!("request.type")).icon("✏️"),
            ])
            .buttons(vec![
                pen.act(Step::Send, phrase!("request.send")).icon("📣").style(ButtonStyle::Primary),
                pen.back(Door::Gm),
            ]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let (draft, mut next) = (Draft::of(&tx.own_lens()).await?, Next::stay());
        let (terms, range) = (draft.terms.clone(), &draft.offer.range);
        let terms = match step {
            Step::Who(player) => Terms { player, ..terms },
            Step::Test(key) => Terms { test: draft.test(key)?.0.clone(), ..terms },
            Step::Difficulty(figure) => Terms { difficulty: figure.clamp(*range.start(), *range.end()), ..terms },
            Step::Typed => {
                let Details { difficulty, stake } = input.ask(Details::form(&draft.offer, &terms))?;
                Terms { difficulty, stake, ..terms }
            }
            Step::Secret(is_secret) => Terms { is_secret, ..terms },
            Step::Send => {
                next = next.post(draft.send(tx, input).await?);
                // These would go out unnoticed with the next request.
                Terms { player: None, is_secret: false, stake: None, ..terms }
            }
        };
        tx.put(Some(tx.me().id), terms).await.map(|_| next)
    }
}

impl Press for RequestButton {
    async fn press(self, call: &Call) -> Result {
        let Self::Roll(id) = self;
        let game = requests::awaiting_me(&call.read().await?, id).await?.into_value().terms.game;
        let hosted = games::hosted().find(|each| each.id() == game);
        hosted.ok_or_else(|| refusal!("game-left-out", game = games::title(&game)))?.answer(call, id).await
    }
}
