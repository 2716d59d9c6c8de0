//! A test with an FD, a rival or secrecy.

use serde::{Deserialize, Serialize};

use super::{
    parts::{Cast, MOST_FD, ability_options, fd_field, score_field, told},
    plain_roll,
    sheet::SheetPage,
};
use crate::{
    games::rpg::{
        actions::checks,
        records::{Draft, Retry, SeenCharacter, TestVisibility, TypedTest, Whom, abilities, phrases, seen},
        screens::{frame, odds},
    },
    rules::rpg::character::Character,
    table::{Arg, Lens, Phrase, RecordId, Result, Tx, phrase, refusal},
    text::{Key, Line},
    ui::{ButtonStyle, Field, Input, Next, Page, Pen, Reply, Row, form},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Composer(pub RecordId);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Ability(Key),
    Fd(i32),
    Rival(Option<RecordId>),
    RivalAbility(Key),
    RivalFd(i32),
    Visibility(TestVisibility),
    Figures,
    Throw,
    PlainRoll,
    Million,
}

form! {
    struct Figures(draft: &Draft) = phrase!("rpg-panel.figures") => {
        fd: i32 = fd_field().value(draft.fd).parsed(|fd| Ok(fd.unwrap_or(0))),
        rival_ability: Option<Line<40>> = Field::line(phrase!("rpg-panel.rival-test"))
            .optional()
            .hint(phrase!("rpg-panel.if-opposed")),
        rival_skill: Option<i32> = score_field(phrase!("rpg-panel.rival-score"))
            .value_if(draft.rivals_test.skill)
            .hint(phrase!("rpg-panel.if-no-sheet")),
        rival_fd: Option<i32> = Field::figure(phrase!("rpg-panel.rival-fd"), -MOST_FD..=MOST_FD)
            .optional()
            .value_if(draft.rivals_test.fd),
    }
}

fn own_abilities(sheet: &Character) -> Vec<(String, Arg)> {
    abilities::of(sheet).into_iter().chain(abilities::undoubled()).collect()
}

/// The draft, with the sheets that it is about.
struct Sides {
    draft: Draft,
    own: SeenCharacter,
    rival: Option<SeenCharacter>,
}

impl Sides {
    async fn of(lens: &Lens, id: RecordId) -> Result<Self> {
        let (own, draft) = (seen::own(lens, id).await?, lens.remembered::<Draft>().await?);
        let rival = seen::in_play(lens).await?.into_iter().find(|each| Some(each.id) == draft.rival && each.id != id);
        Ok(Self { draft, own, rival })
    }

    fn is_opposed(&self) -> bool {
        self.rival.is_some() || self.draft.rivals_test.skill.is_some()
    }

    /// The draft's, if the sheet has it, or else the sheet's first.
    fn ability(&self) -> Result<String> {
        let mut names: Vec<_> = own_abilities(self.own.open()?).into_iter().map(|(name, _)| name).collect();
        Ok(names.swap_remove(names.iter().position(|name| Some(name) == self.draft.ability.as_ref()).unwrap_or(0)))
    }

    /// The same as the actor's, unless another was chosen.
    fn rivals_ability(&self) -> Result<String> {
        self.draft.rivals_test.ability.clone().map_or_else(|| self.ability(), Ok)
    }

    fn tests(&self) -> Result<[TypedTest; 2]> {
        let TypedTest { skill, fd, .. } = self.draft.rivals_test;
        let theirs = TypedTest { skill, ..TypedTest::of(self.rivals_ability()?, fd.unwrap_or(0)) };
        Ok([TypedTest::of(self.ability()?, self.draft.fd), theirs])
    }

    /// Of a sheet that the reader may not read, the reader's own are offered.
    fn rivals_abilities(&self) -> Result<Vec<(String, Arg)>> {
        let known = self.rival.as_ref().and_then(|rival| rival.figures.as_ref());
        let (mut all, chosen) = (own_abilities(known.unwrap_or(self.own.open()?)), self.rivals_ability()?);
        if all.iter().all(|(name, _)| *name != chosen) {
            all.insert(0, (chosen.clone(), chosen.into()));
        }
        Ok(all)
    }

    fn chances(&self, pen: &Pen<Composer>) -> Result<Vec<Phrase>> {
        let [own, theirs] = self.tests()?;
        let (what, check) = own.resolve(Some(self.own.open()?))?;
        let rival = theirs.resolve(self.rival.as_ref().and_then(|rival| rival.figures.as_ref()));
        Ok(odds::of_test(pen.language, what, check, rival.ok().filter(|_| self.is_opposed()).map(|(_, check)| check)))
    }
}

/// The book's scale, and the chosen FD if it is not on it.
fn fd_menu(
    pen: &Pen<Composer>,
    hint: Phrase,
    step: fn(i32) -> Step,
    chosen: i32,
    label: impl Fn(Phrase) -> Phrase,
) -> Vec<Row> {
    let mut scale = Vec::from_iter(abilities::scale().map(|(fd, grade)| (fd, vec![grade])));
    if let Err(at) = scale.binary_search_by_key(&chosen, |(fd, _)| *fd) {
        scale.insert(at, (chosen, Vec::new()));
    }
    let option =
        |(fd, grade)| pen.option(step(fd), label(phrases::detailed(phrases::fd(fd), grade))).selected(fd == chosen);
    pen.menu(hint, scale.into_iter().map(option))
}

impl Page for Composer {
    const NAME: &'static str = "rpg-roll";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let sides = Sides::of(&lens, self.0).await?;
        let (sheet, draft, language) = (sides.own.open()?, &sides.draft, pen.language);
        let rival = |id, label| {
            pen.option(Step::Rival(Some(id)), phrase!("rpg-panel.against", who = label))
                .selected(draft.rival == Some(id))
        };
        let mut rivals = Cast::of(&lens).await?.options(pen, |other| other.id != self.0, rival);
        if !rivals.is_empty() || sides.is_opposed() {
            rivals.insert(0, pen.option(Step::Rival(None), phrase!("rpg-panel.nobody")));
        }
        let tests = ability_options(pen, sheet, own_abilities(sheet), Step::Ability, &sides.ability()?);
        let mut reply =
            Reply::card(frame(&language.lines(sides.chances(pen)?)).title(format!("🎲 {}", language.say(&sheet.name))))
                .rows(pen.menu(phrase!("rpg-panel.test"), tests))
                .rows(fd_menu(pen, phrase!("request.difficulty"), Step::Fd, draft.fd, |label| label))
                .rows(pen.menu(phrase!("rpg-panel.rival"), rivals));
        if sides.is_opposed() {
            let (chosen, fd) = (sides.rivals_ability()?, draft.rivals_test.fd.unwrap_or(0));
            let theirs = |what: Arg| phrase!("rpg-panel.rivals", what = what);
            let option = |(name, label): (String, Arg)| {
                pen.option(Step::RivalAbility(Key::of(&name)), theirs(label)).selected(name == chosen)
            };
            reply = reply
                .rows(pen.menu(phrase!("rpg-panel.rival-test"), sides.rivals_abilities()?.into_iter().map(option)))
                .rows(fd_menu(pen, phrase!("rpg-panel.rival-fd"), Step::RivalFd, fd, |label| theirs(label.into())));
        }
        let may_hide = !sides.is_opposed() || lens.is_gm();
        let visibilities = pen.words(Step::Visibility, Some(draft.secrecy)).into_iter().filter(|_| may_hide);
        let throw = pen.act(Step::Throw, phrase!("panel.throw")).icon("🎲").style(ButtonStyle::Primary);
        let mut others = vec![pen.act(Step::PlainRoll, phrase!("rpg-panel.plain-roll"))];
        // It is always rolled in the open.
        others.extend(
            (draft.secrecy == TestVisibility::Public).then(|| pen.act(Step::Million, phrase!("rpg-panel.million"))),
        );
        Ok(reply
            .rows(pen.menu(phrase!("rpg-panel.visibility"), visibilities))
            .buttons(vec![throw, pen.act(Step::Figures, phrase!("rpg-panel.figures")), pen.back(SheetPage(self.0))])
            .buttons(others))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let (mut sides, mut next) = (Sides::of(&tx.own_lens(), self.0).await?, Next::stay());
        match step {
            Step::Ability(key) => sides.draft.ability = Some(abilities::picked(sides.own.open()?, key)?),
            Step::Fd(fd) => sides.draft.fd = fd.clamp(-MOST_FD, MOST_FD),
            Step::Rival(rival) => (sides.draft.rival, sides.draft.rivals_test) = (rival, TypedTest::default()),
            Step::RivalAbility(key) => {
                let picked = sides.rivals_abilities()?.into_iter().find(|(name, _)| key.is(name));
                sides.draft.rivals_test.ability = Some(picked.ok_or_else(|| refusal!("pick-unknown"))?.0);
            }
            Step::RivalFd(fd) => sides.draft.rivals_test.fd = Some(fd.clamp(-MOST_FD, MOST_FD)),
            Step::Visibility(visibility) => sides.draft.secrecy = visibility,
            Step::Figures => {
                let Figures { fd, rival_ability, rival_skill, rival_fd } = input.ask(Figures::form(&sides.draft))?;
                let ability = rival_ability.map(|name| name.to_string()).or(sides.draft.rivals_test.ability);
                sides.draft.fd = fd;
                sides.draft.rivals_test = TypedTest { skill: rival_skill, ability, fd: rival_fd, is_undoubled: false };
            }
            Step::PlainRoll => return told(tx, plain_roll::roll(tx, input).await?),
            Step::Million => return told(tx, checks::million(tx).await?),
            Step::Throw => {
                let ([own, theirs], who) = (sides.tests()?, Some(Whom::Id(self.0)));
                let wish = if sides.is_opposed() {
                    let is_secret = tx.is_gm() && sides.draft.secrecy != TestVisibility::Public;
                    Retry::Oppose([(who, own), (sides.rival.map(|rival| Whom::Id(rival.id)), theirs)], is_secret)
                } else {
                    Retry::Test(who, own, sides.draft.secrecy)
                };
                // A rival, an FD and a secrecy are for one roll.
                let Draft { rival, rivals_test, fd, secrecy, .. } = &mut sides.draft;
                (*rival, *rivals_test, *fd, *secrecy) = Default::default();
                next = checks::roll(tx, wish).await?.then(next, tx);
            }
        }
        let is_opposed = sides.draft.rival.is_some() || sides.draft.rivals_test.skill.is_some();
        if is_opposed && !tx.is_gm() && std::mem::take(&mut sides.draft.secrecy) != TestVisibility::Public {
            next = next.saying([phrase!("rpg-panel.opposed-in-public")]);
        }
        tx.put(Some(tx.me().id), sides.draft).await.map(|_| next)
    }
}
