//! The GM's NPCs, and the calamities that they suffer.

use serde::{Deserialize, Serialize};

use super::fields;
use crate::{
    campaign::{self, Figures as _},
    games::addons::{
        actions::npc,
        records::{Attack, Npc, Settings},
        screens::{COLOUR, request},
    },
    rules::addons::{Skill, TraitName},
    table::{Id, Lens, Phrase, Player, RecordId, Result, Tx, UserId, phrase, refusal},
    text::{Key, Name},
    ui::{ButtonStyle, Card, Door, Field, Input, MenuOption, Next, Page, Pen, Reply, form, plain, say},
};

form! {
    struct Figures(old: Option<&Npc>) = phrase!("addons-npc.title") => {
        name: Name = Field::line(phrase!("panel.name")).value_if(old.map(|it| &it.name)),
        level: u8 = Field::figure(phrase!("addons-npc.level"), Npc::LEVELS).value(old.map_or(2, |it| it.level)),
        pouvoir: u16 = Field::figure(phrase!("addons-panel.pouvoir"), 0..=9999).or(0).value_if(old.map(|it| it.pouvoir)),
        endurance: Option<u16> =
            Field::figure(phrase!("addons-npc.endurance"), 1..=9999).optional().value_if(old.and_then(|it| it.endurance)),
        harm: u16 = Field::figure(phrase!("addons-npc.harm-taken"), 0..=u16::MAX).or(0).only_if(old.is_some()).value_if(old.map(|it| it.harm)),
    }
}

form! {
    struct Blow(npc: &Npc, party: &[Player], settings: &Settings) = phrase!("addons-attack-of", name = &npc.name) => {
        targets: Vec<UserId> = Field::choices(phrase!("addons-panel.targets"), party.iter().map(|player| (player.id, player)))
            .chosen(party.iter().map(|player| player.id).filter(|_| party.len() == 1)),
        threshold: u8 = fields::threshold().value(npc.level).hint(phrase!("addons-npc.threshold-hint")),
        skill: Skill = fields::skill(settings, None).chosen([Skill::PARRY]),
        calamity: Option<TraitName> = Field::line(phrase!("addons-panel.stake")).optional(),
        secret: bool = Field::checkbox(phrase!("addons-npc.secret"), false),
    }
}

async fn attack(tx: &Tx, input: &Input, id: Id<Npc>) -> Result<Next> {
    tx.require_gm()?;
    let mut party: Vec<_> = fields::party(&tx.own_lens()).await?.into_iter().map(|(player, _)| player).collect();
    if party.is_empty() {
        return Err(refusal!("request-nobody"));
    }
    let (npc, settings) = (tx.get(id).await?.into_value(), Settings::of(tx).await?);
    if npc.is_down() {
        return Err(refusal!("addons-npc.down", name = &npc.name));
    }
    let Blow { targets, threshold, skill, calamity, secret } = input.ask(Blow::form(&npc, &party, &settings))?;
    party.retain(|player| targets.contains(&player.id));
    let request =
        npc::attack(tx, Attack { attacker: npc.name, skill, threshold, is_secret: secret, calamity }, party).await?;
    Ok(Next::stay().post(request::card(&tx.table_lens(), request.id()).await?))
}

async fn write(tx: &Tx, input: &Input, id: Option<Id<Npc>>) -> Result<Next> {
    tx.require_gm()?;
    let old = if let Some(id) = id { Some(tx.get(id).await?) } else { None };
    let Figures { name, level, pouvoir, endurance, harm } = input.ask(Figures::form(old.as_deref()))?;
    npc::write(tx, id, Npc { name, level, pouvoir, endurance, harm, calamities: Vec::new() }).await?;
    Ok(Next::stay())
}

fn figures(npc: &Npc) -> Phrase {
    let harm = npc.endurance.map_or_else(|| npc.harm.to_string(), |most| format!("{}/{most}", npc.harm));
    phrase!("addons-npc.figures", name = &npc.name, level = npc.level, pouvoir = npc.pouvoir, harm = harm)
}

#[derive(Clone, Serialize, Deserialize)]
pub struct NpcList;

#[derive(Serialize, Deserialize)]
pub struct NewNpc;

impl Page for NpcList {
    const NAME: &'static str = "addons-npcs";
    type Step = NewNpc;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let all = campaign::foes::<Npc>(&lens).await?;
        let lines = all.iter().flat_map(|foe| &foe.figures).map(figures).chain([phrase!("addons-npc.intro")]);
        let card = Card::new().title(say!(pen.language, "addons-npc.title")).colour(COLOUR);
        Ok(Reply::card(card.description(pen.language.lines(lines)))
            .rows(
                pen.menu(phrase!("addons-panel.open"), all.iter().map(|it| pen.option_to(NpcPage(it.id()), &it.name))),
            )
            .buttons(vec![pen.act(NewNpc, phrase!("addons-npc.new")).style(ButtonStyle::Primary), pen.back(Door::Gm)]))
    }

    async fn act(self, _: NewNpc, tx: &Tx, input: &Input) -> Result<Next> {
        write(tx, input, None).await
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct NpcPage(pub Id<Npc>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Attack,
    Edit,
    Remove,
}

impl Page for NpcPage {
    const NAME: &'static str = "addons-npc";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let foe = lens.get(self.0).await?;
        let npc = foe.open()?;
        let lines = [figures(npc)].into_iter().chain(npc.calamities.iter().map(|it| it.describe()));
        let calamities =
            npc.calamities.iter().map(|it| pen.option_to(Lifting(self.0, Key::of(&it.name)), it.describe()));
        Ok(Reply::card(Card::new().description(pen.language.lines(lines)).colour(COLOUR))
            .rows(pen.menu(phrase!("addons-npc.lift"), calamities))
            .buttons(vec![
                pen.act(Step::Attack, phrase!("addons-npc.attack")).icon("⚔️").style(ButtonStyle::Primary),
                pen.act(Step::Edit, phrase!("panel.edit")),
                pen.act(Step::Remove, phrase!("panel.remove")).style(ButtonStyle::Danger),
                pen.back(NpcList),
            ]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        match step {
            Step::Attack => attack(tx, input, self.0).await,
            Step::Edit => write(tx, input, Some(self.0)).await,
            Step::Remove => Ok(Next::to(NpcList).tell(npc::remove(tx, self.0).await?)),
        }
    }
}

/// One of an NPC's calamities.
#[derive(Clone, Serialize, Deserialize)]
pub struct Lifting(Id<Npc>, Key);

#[derive(Serialize, Deserialize)]
pub enum Cure {
    Paid,
    WornOff,
}

impl Page for Lifting {
    const NAME: &'static str = "addons-lift";
    type Step = Cure;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (foe, all) = (lens.get(self.0).await?, campaign::foes::<Npc>(&lens).await?);
        let npc = foe.open()?;
        let calamity = npc.calamities.iter().find(|it| self.1.is(&it.name)).ok_or_else(|| refusal!("pick-unknown"))?;
        let price = npc.price_to_lift(calamity);
        let helpers = all.iter().filter(|it| price.is_some() && it.id() != self.0).filter_map(|it| {
            let pouvoir = it.figures.as_ref().map(|it| it.pouvoir).filter(|pouvoir| *pouvoir > 0)?;
            Some(MenuOption::new(&*it.name, it.id().raw().0).description(plain!(
                pen.language,
                "addons-pouvoir",
                n = pouvoir
            )))
        });
        let helpers = pen.several(Cure::Paid, phrase!("addons-npc.helpers"), 1, helpers);
        let price = price.map_or(phrase!("addons-npc.for-ever"), |n| phrase!("addons-npc.price", n = n));
        Ok(Reply::text(pen.language.lines([calamity.describe(), price]))
            .rows(helpers)
            .buttons(vec![pen.act(Cure::WornOff, phrase!("addons-npc.wears-off")), pen.back(NpcPage(self.0))]))
    }

    async fn act(self, cure: Cure, tx: &Tx, input: &Input) -> Result<Next> {
        let helpers =
            matches!(cure, Cure::Paid).then(|| input.picks().into_iter().map(|id| RecordId(id).into()).collect());
        Ok(Next::to(NpcPage(self.0)).tell(npc::lift(tx, self.0, self.1, helpers).await?))
    }
}
