//! The figures behind a card of the fight, where a GM rules on its blows, corrects them or takes them back.

use serde::{Deserialize, Serialize};

use crate::{
    games::yaht6::{
        actions::{
            attack, fight,
            ruling::{self, Ruling},
        },
        records::{Blow, Body, Clash, Course, Harm},
        screens::{pieces::GM_COLOUR, posting},
    },
    rules::yaht6::health::Hp,
    table::{Id, Lens, Result, Seen, Tx, phrase, refusal},
    ui::{ButtonStyle, Card, Field, Input, Next, Page, Pen, PushButton, Reply, form},
};

/// With the place of the blow that is open, or else the first that waits for the GM.
#[derive(Clone, Serialize, Deserialize)]
pub struct RulingPage(pub Id<Clash>, pub Option<usize>);

/// With the blow's revision.
#[derive(Serialize, Deserialize)]
pub enum Step {
    Rule(Id<Blow>, u32, Ruling),
    Type(Id<Blow>, u32),
    /// Every blow of the card, and whatever is still open on it.
    Undo,
}

form! {
    struct Decree() = phrase!("ruling.damage") => {
        hp: Hp = Field::figure(phrase!("health-field.loss"), 0..=9999),
    }
}

impl Page for RulingPage {
    const NAME: &'static str = "ruling";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (clash, language) = (lens.get(self.0).await?, pen.language);
        let framed = |lines| Reply::card(Card::new().description(language.lines(lines)).colour(GM_COLOUR));
        let mut lines = clash.difficulties.clone();
        if !lens.is_gm() {
            return if lines.is_empty() { Err(refusal!("peek-refused")) } else { Ok(framed(lines)) };
        }
        let blows = clash.blows();
        let place = self.1.or(blows.iter().position(|blow| blow.is_held())).unwrap_or(0);
        let undo = pen.act(Step::Undo, phrase!("ruling.undo")).style(ButtonStyle::Danger);
        let Some(blow) = blows.get(place) else { return Ok(framed(lines).buttons(vec![undo])) };
        lines.splice(0..0, blow.lines.clone());
        let others = blows.iter().enumerate().filter(|_| blows.len() > 1).filter_map(|(at, blow)| {
            Some(pen.option_to(Self(self.0, Some(at)), blow.lines.first()?.clone()).selected(at == place))
        });
        let others = pen.menu(phrase!("ruling.pick"), others);
        let rule = |ruling, label| pen.act(Step::Rule(blow.id(), blow.revision(), ruling), label);
        let (parts, dealt) = (parts(&lens, pen, blow).await?, blow.figures.as_ref().map_or(0, |(_, dealt)| *dealt));
        let by_the_dice = |button: PushButton, lands| {
            if blow.course == (Course::Held { lands }) { button.style(ButtonStyle::Primary) } else { button }
        };
        let lands = parts.is_empty().then(|| by_the_dice(rule(Ruling::Lands, phrase!("ruling.lands")), true));
        let misses = by_the_dice(rule(Ruling::Misses, phrase!("ruling.misses")), false);
        let mut damage = vec![pen.act(Step::Type(blow.id(), blow.revision()), phrase!("ruling.type"))];
        if blow.course == Course::Lands {
            damage.extend(dealt.checked_sub(1).map(|less| rule(Ruling::Deals(less), phrase!("ruling.less"))));
            damage.push(rule(Ruling::Deals(dealt + 1), phrase!("ruling.more")));
        }
        let reply = framed(lines).rows(others).buttons(parts).buttons(damage);
        Ok(reply.buttons(lands.into_iter().chain([misses, undo]).collect()))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let (clash, own) = (fight::pressed(tx, self.0, None).await?, tx.own_lens());
        let is_a_nudge = matches!(step, Step::Rule(_, _, Ruling::Deals(_)));
        let is_current = match step {
            Step::Rule(blow, revision, ruling) => ruling::rule(tx, blow, revision, ruling).await?,
            Step::Type(blow, revision) => {
                ruling::rule(tx, blow, revision, Ruling::Deals(input.ask(Decree::form())?.hp)).await?
            }
            Step::Undo => {
                let blows = clash.blows();
                attack::call_off(tx, clash).await?;
                ruling::undo_all(tx, &blows).await.map(|()| true)?
            }
        };
        if !is_current {
            return Ok(Next::outdated());
        }
        let seen = own.get(self.0).await?;
        let next = match seen.blows().iter().any(|blow| blow.is_held()) {
            _ if is_a_nudge => Next::stay(),
            true => Next::to(Self(self.0, None)),
            false => Next::done(own.language()),
        };
        Ok(next.post(posting::mending(Reply::silence(), &own, input.emojis(), Some(self.0)).await?))
    }
}

/// The body and each part of the foe that was struck, if it has parts.
async fn parts(lens: &Lens, pen: &Pen<RulingPage>, blow: &Seen<Blow>) -> Result<Vec<PushButton>> {
    let Some((Harm::Physical { target, .. }, _)) = &blow.figures else { return Ok(Vec::new()) };
    let Body::Npc(id) = target.party.body else { return Ok(Vec::new()) };
    let Some(foe) = lens.try_get(id).await? else { return Ok(Vec::new()) };
    let (npc, on) = (foe.open()?, |part| Step::Rule(blow.id(), blow.revision(), Ruling::On(part)));
    let body = (!npc.parts.is_empty()).then(|| pen.act(on(None), phrase!("harm-body", power = npc.attributes.power)));
    let parts = npc.parts.iter().enumerate();
    let parts =
        parts.map(|(at, part)| pen.act(on(Some(at)), phrase!("harm-part", part = &part.name, power = part.power)));
    Ok(body.into_iter().chain(parts).collect())
}
