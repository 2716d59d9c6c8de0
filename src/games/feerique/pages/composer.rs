//! The roll composer: what is tried, with which gifts, and against what.

use serde::{Deserialize, Serialize};

use super::{
    choices::{self, Step},
    movement,
};
use crate::{
    games::feerique::{
        actions::{movement::take_pace, task},
        records::{Activity, Deed, Draft, Endeavour, Method, Moving, Once, TaskCard, Versus},
        screens::{
            self,
            figures::{self, COLOUR},
        },
    },
    rules::feerique::{Character, Obstacle, Pace, Score, Source, odds},
    table::{Error, Id, Lens, Player, Result, Tx, Visibility, phrase, refusal},
    text::{Key, Word},
    ui::{ButtonStyle, Card, Door, Input, Link, Next, NoStep, Page, Pen, PushButton, Reply, say},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Composer {
    /// For the actor's character.
    Own,
    Of(Id<Character>),
    /// For someone who has only typed figures, such as a GM's character.
    Sheetless,
}

/// Another test starts afresh.
pub async fn choose(tx: &Tx, endeavour: Endeavour) -> Result {
    let draft: Draft = tx.remembered().await?;
    if draft.endeavour != endeavour {
        tx.put(Some(tx.me().id), Draft { endeavour, is_private: draft.is_private, ..Draft::default() }).await?;
    }
    Ok(())
}

/// A draft, and what it is read against.
struct Composition {
    player: Player,
    sheet: Option<Character>,
    draft: Draft,
    activity: Activity,
    /// The opponent's sheet, if the reader may read it.
    theirs: Option<Character>,
    last_move: Pace,
}

impl Composition {
    async fn of(composer: Composer, lens: &Lens) -> Result<Self> {
        let (sheet, player) = match composer {
            Composer::Own => (Some(lens.sheet_of::<Character>(lens.me()).await?), lens.me().clone()),
            Composer::Of(id) => lens.in_play(id).await.map(|(sheet, player)| (Some(sheet), player))?,
            Composer::Sheetless => (None, lens.me().clone()),
        };
        let mut draft: Draft = lens.remembered().await?;
        let is_gone = match draft.versus {
            Versus::Task(id) => lens.try_get(id).await?.is_none_or(|task| task.is_down),
            Versus::Player(user) => sheet.is_some() && user == player.id,
            Versus::Nobody => false,
        };
        if is_gone {
            draft.versus = Versus::Nobody;
        }
        let activity = draft.activity(lens).await?;
        let theirs = match activity.opponent() {
            Some(opponent) => lens.active::<Character>(opponent.id).await?.and_then(|it| it.into_value().figures),
            None => None,
        };
        let last_move = lens.single::<Moving>(Some(player.id)).await?.map_or(Pace::Stroll, |moving| moving.0);
        Ok(Self { player, sheet: sheet.and_then(|it| it.into_value().figures), draft, activity, theirs, last_move })
    }

    fn needs_skill(&self) -> bool {
        self.sheet.is_none() || self.draft.is_potential()
    }

    /// The skill, and the obstacle if there is one that the reader may know.
    async fn figures(&self, lens: &Lens) -> Result<(Score, Option<Obstacle>)> {
        let Self { sheet, draft, activity, theirs, .. } = self;
        let pace = if activity.is_defence() { Pace::Stroll } else { activity.pace(self.last_move) };
        let skill = draft.input(sheet.as_ref()).score(sheet.as_ref(), draft.basis())?;
        let obstacle = match draft.task() {
            Some(id) => {
                let figures = lens.get(TaskCard::of(id)).await?.into_value().figures;
                figures.map(|task| Obstacle::Difficulty(Score::of(Source::Typed, task.difficulty)))
            }
            None if activity.opponent().is_some() && theirs.is_none() => None,
            None => activity.challenge(draft.once.skill, theirs.as_ref())?.obstacle,
        };
        Ok((skill.plus(Source::Pace(pace), pace.penalty()), obstacle))
    }

    /// Whatever the throw will count, so that nothing counts unseen.
    async fn preview(&self, lens: &Lens) -> Result<String> {
        let (language, once) = (lens.language(), &self.draft.once);
        if self.needs_skill() && once.skill.is_none() {
            return Ok(say!(language, "feerique-panel.skill-asked", potential = self.draft.is_potential()));
        }
        let (skill, obstacle) = match self.figures(lens).await {
            // The choices stay in reach, to be mended.
            Err(Error::Refused(why)) => return Ok(format!("⚠️ {}", language.say(why))),
            figures => figures?,
        };
        let mut lines =
            Vec::from_iter(once.action.iter().map(|action| say!(language, "request.stake", stake = action)));
        lines.push(figures::skill(language, &skill));
        if let Some(obstacle) = obstacle {
            let lead = skill.total() - obstacle.score().total();
            let chance = if self.skips_the_dice() {
                language.percent(f64::from(lead >= 0))
            } else {
                figures::chance(language, odds::success(lead))
            };
            lines.extend([figures::obstacle(language, &obstacle), say!(language, "panel.chance", chance = chance)]);
        }
        lines.extend(
            once.height.map(|height| figures::figure(language, phrase!("feerique-panel.height"), height.to_string())),
        );
        Ok(lines.join("\n"))
    }

    fn skips_the_dice(&self) -> bool {
        self.draft.once.no_roll && self.draft.can_skip_the_dice()
    }

    /// The buttons that only some tests have.
    fn switches(&self, lens: &Lens, pen: &Pen<Composer>) -> Vec<PushButton> {
        let Self { draft, activity, theirs, .. } = self;
        let has_own_card = draft.task().is_none();
        let all = [
            Some(pen.act(Step::Figures, phrase!("feerique-panel.figures"))),
            choices::can_set_resistance(draft, theirs.as_ref())
                .then(|| pen.act(Step::Resistance, phrase!("feerique-panel.resistance"))),
            matches!(activity, Activity::Jump { leap, .. } if leap.is_high())
                .then(|| pen.switch(Step::Downward, draft.is_downward, phrase!("feerique-downward"))),
            draft
                .can_skip_the_dice()
                .then(|| pen.switch(Step::NoRoll, draft.once.no_roll, phrase!("feerique-panel.no-roll"))),
            (self.last_move != Pace::Stroll).then(|| pen.act(Step::Halt, phrase!("feerique-panel.halt"))),
            has_own_card.then(|| pen.switch(Step::Private, draft.is_private, phrase!("panel.private"))),
            (has_own_card && lens.is_gm())
                .then(|| pen.switch(Step::Secret, draft.once.is_secret, phrase!("panel.secret"))),
            self.sheet.is_none().then(|| pen.act(Step::Travel, phrase!("feerique-panel.travel"))),
            self.sheet.is_none().then(|| pen.act(Step::Fall, phrase!("feerique-panel.fall"))),
        ];
        all.into_iter().flatten().collect()
    }

    async fn throw(&self, tx: &Tx) -> Result<Reply> {
        let Self { player, sheet, draft, .. } = self;
        let (input, Once { height, size, is_secret, .. }) = (draft.input(sheet.as_ref()), &draft.once);
        if let Some(id) = draft.task() {
            if player.id != tx.me().id {
                return Err(refusal!("feerique-task-own"));
            }
            // A potential is paid for one throw.
            let (method, is_kept) = (Method { aspect: draft.aspect(), input }, !draft.is_potential());
            let alert = task::attempt(tx, tx.get(id).await?, method, is_kept).await?;
            let card = screens::task::again(&tx.table_lens(), id).await?;
            return Ok(card.then_post(screens::alert::message(tx.language(), alert.as_ref())));
        }
        let deed = Deed {
            input,
            player: Some(player.clone()),
            visibility: if draft.is_private { Visibility::Private } else { Visibility::Public },
            is_secret: *is_secret,
            no_roll: self.skips_the_dice(),
            height: *height,
            size: *size,
        };
        Ok(screens::roll::for_its_audience(&tx.own_lens(), &deed.attempt(tx, draft.activity(tx).await?).await?))
    }
}

impl Page for Composer {
    const NAME: &'static str = "fae-roll";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        if matches!(self, Self::Own) && lens.active::<Character>(lens.me().id).await?.is_none() {
            return if lens.is_gm() { Link::from(Self::Sheetless) } else { Door::Sheet.into() }.draw(lens).await;
        }
        let (composition, language) = (Composition::of(self, &lens).await?, pen.language);
        let Composition { player, sheet, draft, activity, .. } = &composition;
        let title = sheet
            .as_ref()
            .map_or_else(|| say!(language, "feerique-panel.sheetless"), |sheet| language.say(&sheet.name));
        let card =
            Card::new().title(format!("🎲 {title}")).description(composition.preview(&lens).await?).colour(COLOUR);
        let test = |it: &Endeavour| {
            pen.option(Step::Endeavour(*it), choices::label(*it, sheet.as_ref())).selected(*it == draft.endeavour)
        };
        let reply = Reply::card(card)
            .rows(pen.menu(phrase!("feerique-panel.test"), Endeavour::ALL.iter().map(test)))
            .rows(choices::tables(pen, draft, activity))
            .rows(choices::rivals(&lens, pen, draft, sheet.as_ref().map(|_| player.id)).await?)
            .rows(sheet.iter().flat_map(|sheet| choices::gifts(pen, draft, sheet)));
        let way_out = match sheet {
            Some(_) if player.id == lens.me().id => Door::Sheet,
            _ if lens.is_gm() => Door::Gm,
            _ => Door::Menu,
        };
        let has_skill = !composition.needs_skill() || draft.once.skill.is_some();
        let odds = has_skill.then(|| pen.go(Odds(self), phrase!("feerique-panel.odds")));
        let throw = pen.act(Step::Throw, phrase!("panel.throw")).icon("🎲").style(ButtonStyle::Primary);
        // More than three would wrap on a phone.
        let reply = composition.switches(&lens, pen).chunks(3).fold(reply, |reply, row| reply.buttons(row.to_vec()));
        Ok(reply.buttons([throw].into_iter().chain(odds).chain([pen.back(way_out)]).collect()))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let (mut composition, mut next) = (Composition::of(self, &tx.own_lens()).await?, Next::stay());
        let needs_skill = composition.needs_skill();
        let Composition { player, sheet, draft, theirs, .. } = &mut composition;
        match step {
            Step::Endeavour(endeavour) => return choose(tx, endeavour).await.map(|()| next),
            Step::Row(word) => (draft.row, draft.once.difficulty) = (word, None),
            Step::Manner(word) => draft.manner = word,
            Step::Downward(is_downward) => draft.is_downward = is_downward,
            Step::Versus(versus) => {
                (draft.versus, draft.once.their_affinities) = (versus, None);
                // A named difficulty would turn into conditions on the opposition.
                if draft.is_free() {
                    draft.row.clear();
                }
            }
            Step::Resistance => choices::ask_resistance(input, draft, theirs.as_ref())?,
            Step::Affinities => draft.affinities = input.picks(),
            Step::Power(key) => {
                let power =
                    sheet.iter().flat_map(|sheet| &sheet.powers).find(|power| Some(Key::of(&power.name)) == key);
                draft.power = power.map(|power| power.name.to_string()).unwrap_or_default();
            }
            Step::Figures => choices::ask_figures(input, draft, needs_skill)?,
            Step::NoRoll(no_roll) => draft.once.no_roll = no_roll,
            Step::Private(is_private) => draft.is_private = is_private,
            Step::Secret(is_secret) => draft.once.is_secret = is_secret,
            Step::Halt => return take_pace(tx, player.id).await.map(|_| next),
            Step::Travel => return Ok(next.post(movement::travel(tx, input, None).await?)),
            Step::Fall => return Ok(next.post(movement::fall(tx, input, None).await?)),
            Step::Throw => {
                if needs_skill && draft.once.skill.is_none() {
                    choices::ask_figures(input, draft, true)?;
                }
                next = next.post(composition.throw(tx).await?);
                let draft = &mut composition.draft;
                // A task takes several throws, and an opponent one.
                if draft.has_opponent() && draft.is_free() {
                    draft.row.clear();
                }
                (draft.versus, draft.once) = (draft.task().map(Versus::Task).unwrap_or_default(), Once::default());
            }
        }
        tx.put(Some(tx.me().id), composition.draft).await.map(|_| next)
    }
}

/// The exact chances of what a composer holds.
#[derive(Clone, Serialize, Deserialize)]
pub struct Odds(Composer);

impl Page for Odds {
    const NAME: &'static str = "fae-odds";
    type Step = NoStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (skill, obstacle) = Composition::of(self.0, &lens).await?.figures(&lens).await?;
        Ok(screens::odds::card(pen.language, &skill, obstacle.as_ref()).buttons(vec![pen.back(self.0)]))
    }
}
