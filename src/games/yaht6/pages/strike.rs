//! The GM's composer of the foes' next blow, and their terms for the fight.

use serde::{Deserialize, Serialize};

use super::{scene::ScenePage, stand_in::StandIn};
use crate::{
    games::yaht6::{
        actions::{fight, strike},
        records::{self, Body, Roster, Round, Settings, Target},
        screens::{gm::attack_line, pieces::GM_COLOUR, posting},
    },
    rules::yaht6::{
        difficulty::Tiers,
        fight::pairs,
        npc::{Attack, Npc},
    },
    table::{Lens, Result, Seen, Tx, phrase, refusal},
    text::Key,
    ui::{ButtonStyle, Card, Door, Input, Link, MenuOption, Next, Page, Pen, Reply, limits, plain, say},
};

/// With no plan, it opens on the likeliest.
#[derive(Clone, Serialize, Deserialize)]
pub struct StrikePage(pub Option<Plan>);

/// The foes, the attack and the targets, by their places in the [`Cast`] that has this key.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Plan(Places, usize, Places, Key);

/// A bit for each place in a menu.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Places(u32);

impl Places {
    fn of(places: impl IntoIterator<Item = usize>) -> Self {
        Self(places.into_iter().filter(|place| *place < limits::CHOICES).fold(0, |bits, place| bits | 1 << place))
    }

    fn has(self, place: usize) -> bool {
        place < limits::CHOICES && self.0 & 1 << place != 0
    }

    fn among<T>(self, all: &[T]) -> Vec<&T> {
        all.iter().enumerate().filter(|(place, _)| self.has(*place)).map(|(_, each)| each).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub enum Step {
    Foes,
    Targets,
    Send,
    Round,
}

/// Who can strike, and who can be struck.
struct Cast {
    foes: Vec<Seen<Npc>>,
    party: Vec<Target>,
    is_anyone_here: bool,
    roster: Option<Roster>,
}

impl Cast {
    async fn of(lens: &Lens) -> Result<Self> {
        let (mut foes, mut party) = (records::foes(lens).await?, Target::with_party(lens, &[]).await?);
        foes.retain(|foe| !foe.is_down);
        party.retain(|target| target.is_standing);
        // In a private thread where nobody has played yet, the GM says who is there.
        let is_here = |target: &Target| target.player.is_some_and(|user| lens.is_here(user));
        let is_anyone_here = party.iter().any(is_here);
        party.retain(|target| !is_anyone_here || is_here(target));
        if foes.is_empty() {
            return Err(refusal!("fight-no-foe"));
        }
        Ok(Self { foes, party, is_anyone_here, roster: Roster::seen(lens).await? })
    }

    fn key(&self) -> Key {
        let bodies = self.foes.iter().map(|foe| Body::Npc(foe.id())).chain(self.party.iter().map(|it| it.body));
        Key::of(&format!("{:?}", bodies.collect::<Vec<_>>()))
    }

    fn has_acted(&self, foe: &Seen<Npc>) -> bool {
        self.roster.iter().flat_map(|roster| &roster.foes).any(|it| it.id == foe.id() && it.has_acted)
    }

    /// That foe strikes back at whoever last attacked it. Those that nobody has attacked share the party out.
    fn plan_for(&self, place: usize) -> Plan {
        let mut grudges = self.roster.iter().flat_map(|roster| &roster.grudges);
        let rival = grudges.find(|(foe, _)| *foe == self.foes[place].id()).map(|(_, hero)| Body::Character(*hero));
        let target = self.party.iter().position(|target| Some(target.body) == rival);
        // A mention would bring someone into a private thread.
        let target = target.or(place.checked_rem(self.party.len())).filter(|_| self.is_anyone_here);
        Plan(Places::of([place]), 0, Places::of(target), self.key())
    }

    /// Those of the chosen foes, each name once.
    fn attacks(&self, foes: Places) -> Result<Vec<&Attack>> {
        let mut all: Vec<&Attack> = Vec::new();
        for foe in foes.among(&self.foes) {
            for attack in &foe.open()?.attacks {
                all.extend(all.iter().all(|known| !known.name.is(&attack.name)).then_some(attack));
            }
        }
        Ok(all)
    }
}

/// The composer, on that foe.
pub async fn with_foe(lens: &Lens, foe: &Seen<Npc>) -> Result<StrikePage> {
    let Ok(cast) = Cast::of(lens).await else { return Ok(StrikePage(None)) };
    Ok(StrikePage(cast.foes.iter().position(|each| each.id() == foe.id()).map(|place| cast.plan_for(place))))
}

impl Page for StrikePage {
    const NAME: &'static str = "strike";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (cast, language) = (Cast::of(&lens).await?, pen.language);
        let Some(Plan(foes, chosen, targets, key)) = self.0.filter(|plan| plan.3 == cast.key()) else {
            let next = cast.foes.iter().position(|foe| !cast.has_acted(foe)).unwrap_or(0);
            return Link::from(Self(Some(cast.plan_for(next)))).draw(lens).await;
        };
        let (strikers, struck, attacks) = (foes.among(&cast.foes), targets.among(&cast.party), cast.attacks(foes)?);
        let mut lines = Vec::new();
        for (foe, target) in pairs(strikers.len(), struck.len()) {
            let (npc, target) = (strikers[foe].open()?, struck[target]);
            let attack = npc.attack(attacks.get(chosen).map(|attack| &*attack.name));
            lines.push(phrase!(
                "strike-line",
                foe = &npc.name,
                target = &target.label,
                attack = attack_line(npc, &attack)
            ));
        }
        let is_ready = !lines.is_empty();
        lines.extend((!is_ready).then(|| phrase!("strike.targets")));
        let mut foe_options = Vec::new();
        for (place, foe) in cast.foes.iter().enumerate() {
            let summary =
                plain!(language, "strike-foe", hearts = foe.open()?.hearts.to_string(), acted = cast.has_acted(foe));
            foe_options.push(MenuOption::new(&*foe.name, place).description(summary).selected(foes.has(place)));
        }
        let attack_options = attacks.iter().enumerate().map(|(place, attack)| {
            let label = phrase!("strike-attack", name = &attack.name, kind = attack.kind(), figure = attack.figure());
            pen.option_to(Self(Some(Plan(foes, place, targets, key))), label).selected(place == chosen)
        });
        let target_options = cast.party.iter().enumerate().map(|(place, target)| {
            let summary =
                plain!(language, "attack-target", hearts = target.hearts.to_string(), defence = target.defence);
            MenuOption::new(&target.label, place).description(summary).selected(targets.has(place))
        });
        let title = say!(language, "strike-title", round = cast.roster.as_ref().map_or(1, |roster| roster.round));
        Ok(Reply::card(Card::new().title(title).description(language.lines(lines)).colour(GM_COLOUR))
            .rows(pen.several(Step::Foes, phrase!("strike.foes"), 1, foe_options))
            .rows(pen.short_menu(phrase!("strike.attack"), attack_options).filter(|_| attacks.len() > 1))
            .rows(pen.several(Step::Targets, phrase!("strike.targets"), 1, target_options))
            .buttons(vec![
                pen.act(Step::Send, phrase!("strike.send")).style(ButtonStyle::Danger).disabled(!is_ready),
                pen.act(Step::Round, phrase!("strike.round")),
            ])
            .buttons(vec![pen.door(Door::Effects), pen.go(FightTerms, phrase!("strike.terms"))])
            .buttons(vec![
                pen.go(StandIn(None), phrase!("strike.stand-in")),
                pen.go(ScenePage, phrase!("health.foes")),
            ]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let (cast, own) = (Cast::of(&tx.own_lens()).await?, tx.own_lens());
        let Some(Plan(foes, chosen, targets, key)) = self.0.filter(|plan| plan.3 == cast.key()) else {
            return Ok(Next::outdated());
        };
        let clash = match step {
            Step::Foes => return Ok(Next::to(Self(Some(Plan(Places::of(input.picks()), 0, targets, key))))),
            Step::Targets => return Ok(Next::to(Self(Some(Plan(foes, chosen, Places::of(input.picks()), key))))),
            Step::Round => fight::call_round(tx).await?,
            Step::Send => {
                let mut strikers = Vec::new();
                for foe in foes.among(&cast.foes) {
                    strikers.push(tx.get(foe.id()).await?);
                }
                let with = cast.attacks(foes)?.get(chosen).map(|attack| &*attack.name);
                let users: Vec<_> = targets.among(&cast.party).iter().filter_map(|target| target.player).collect();
                if users.is_empty() {
                    return Ok(Next::outdated());
                }
                strike::launch(tx, &strikers, with, &users).await?
            }
        };
        // The panel turns to the next foe, if one has yet to act.
        let is_another = Roster::seen(&own).await?.is_some_and(|roster| roster.foes.iter().any(|foe| !foe.has_acted));
        let next = if is_another { Next::to(Self(None)) } else { Next::done(own.language()) };
        Ok(next.post(posting::posted(&own, input.emojis(), clash).await?))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct FightTerms;

#[derive(Serialize, Deserialize)]
pub enum Term {
    Situation(i32),
    Rules(bool),
    Wounds(bool),
}

impl Page for FightTerms {
    const NAME: &'static str = "terms";
    type Step = Term;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let settings = lens.single::<Settings>(None).await?.unwrap_or_default();
        let round = lens.find::<Round>(None, &lens.reader().spot().group()).await?;
        let situation = round.map_or(Tiers::NORMAL, |round| round.situation);
        let options = (10..=30).map(|total| {
            pen.option(Term::Situation(total), phrase!("strike-situation", n = total)).selected(total == situation)
        });
        let card = Card::new().title(say!(pen.language, "strike.terms")).colour(GM_COLOUR);
        Ok(Reply::card(card.description(say!(pen.language, "strike-terms")))
            .rows(pen.short_menu(phrase!("strike-situation", n = situation), options))
            .buttons(vec![pen.switch(Term::Rules, settings.rules_on_blows, phrase!("strike.rules"))])
            .buttons(vec![pen.switch(Term::Wounds, !settings.hides_wounds, phrase!("strike.wounds"))])
            .buttons(vec![pen.back(StrikePage(None))]))
    }

    async fn act(self, term: Term, tx: &Tx, input: &Input) -> Result<Next> {
        match term {
            Term::Situation(total) => fight::set_situation(tx, total.clamp(0, 99)).await?,
            Term::Rules(is_on) => fight::set_terms(tx, |settings| settings.rules_on_blows = is_on).await?,
            Term::Wounds(is_on) => fight::set_terms(tx, |settings| settings.hides_wounds = !is_on).await?,
        }
        Ok(Next::stay().post(posting::mending(Reply::silence(), &tx.own_lens(), input.emojis(), None).await?))
    }
}
