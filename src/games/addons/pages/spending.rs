//! What spare successes, failures and Pouvoir buy.

use serde::{Deserialize, Serialize};

use super::{SheetPage, fields, sheet::trait_name};
use crate::{
    games::addons::{
        actions::{
            feat::{self, Target},
            spend::{self, Points},
        },
        records::{DATA, Settings, Turn, wording},
        screens::{self, posting, request},
    },
    rules::addons::{Character, Direction, Kind, Part, Reach, Shift, Skill, TraitName},
    table::{Id, Lens, Phrase, Player, Result, Stored, Tx, UserId, phrase},
    text::{Key, Word},
    ui::{Field, Input, MenuOption, Next, Page, Pen, Reply, form, plain},
};

/// Who pays, and the ally whose traits are on offer in place of their own.
#[derive(Clone, Serialize, Deserialize)]
pub struct Spending(pub Id<Character>, pub Option<Id<Character>>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Improve(Key),
    Extend(Key, Part),
    Worsen(Key),
    NewAddon,
    NewIll,
    Move,
    Craft,
    Feat,
    Fail,
}

form! {
    struct NewAddon(settings: &Settings, sheet: &Character) = phrase!("addons-panel.new-addon") => {
        name: TraitName = fields::name(),
        skill: Skill = fields::skill(settings, Some(sheet)),
        value: u8 = fields::value(),
    }
}

form! {
    struct NewIll(settings: &Settings, sheet: &Character) = phrase!("addons-new-desagrement") => {
        name: TraitName = fields::name(),
        skill: Option<Skill> = fields::skill(settings, Some(sheet)).optional().hint(phrase!("addons-panel.or-calamity")),
        value: u8 = fields::value(),
    }
}

form! {
    struct Moving(settings: &Settings, sheet: &Character) = phrase!("addons-panel.move") => {
        addon: Key = Field::choice(Kind::Addon, sheet.of_kind(Kind::Addon).map(|it| {
            (Key::of(&it.name), phrase!("addons-placed", what = &it.name, place = phrase!("addons-pouvoir", n = it.value)))
        })),
        skill: Skill = fields::skill(settings, Some(sheet)),
    }
}

form! {
    struct Craft(party: Vec<(Id<Character>, String)>) = phrase!("addons-panel.craft") => {
        name: TraitName = fields::name(),
        value: u8 = fields::value(),
        powas: Reach = fields::powas(true),
        whom: Vec<Id<Character>> =
            Field::choices(phrase!("addons-panel.one-each"), party.clone()).or(Vec::new()).only_if(party.len() > 1),
    }
}

form! {
    struct Feat(targets: Vec<(Target, String)>, buys: bool) = if buys { phrase!("addons-panel.feat") } else { phrase!("addons-panel.powas") } => {
        successes: Option<u8> = Field::figure(phrase!("addons-panel.successes"), 1..=99).optional().value(1).only_if(buys),
        targets: Vec<Target> = Field::choices(phrase!("addons-panel.targets"), targets).or(Vec::new()).hint(phrase!("addons-panel.targets-hint")),
        powas: Reach = fields::powas(false),
    }
}

form! {
    struct Failure() = phrase!("addons-panel.fail") => {
        failures: u32 = Field::figure(phrase!("addons-panel.failures"), 1..=99).value(1),
    }
}

/// Each trait that can move by a point that way, its ills first.
fn shifts(sheet: &Character, direction: Direction) -> Vec<Shift> {
    let mut shifts: Vec<_> =
        sheet.traits().iter().filter_map(|it| it.shifted(direction, 1, &DATA.costs).ok()).collect();
    shifts.sort_by_key(|shift| !shift.after.kind().is_harmful());
    shifts
}

fn improvements(pen: &Pen<Spending>, sheet: &Character) -> Vec<MenuOption> {
    let priced = |option: MenuOption, shift: &Shift| {
        option.description(plain!(pen.language, "addons-panel.cost", n = shift.cost))
    };
    let raise =
        |shift: &Shift| priced(pen.option(Step::Improve(Key::of(&shift.after.name)), wording::shift(shift)), shift);
    let mut options: Vec<_> = shifts(sheet, Direction::Better).iter().map(raise).collect();
    for (item, part) in sheet.of_kind(Kind::Item).flat_map(|item| Part::ALL.iter().map(move |part| (item, *part))) {
        let Ok(shift) = item.extended(part, &DATA) else { continue };
        let label = phrase!("addons-panel.extended", part = part, what = wording::describe(&shift.after));
        options.push(priced(pen.option(Step::Extend(Key::of(&item.name), part), label), &shift));
    }
    options
}

impl Page for Spending {
    const NAME: &'static str = "addons-spend";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (Self(id, ally), (seen, player)) = (self.clone(), lens.in_play(self.0).await?);
        let (sheet, last) = (seen.open()?, Turn::last_seen(&lens, player.id).await?);
        let own = last
            .and_then(|last| last.into_value().figures)
            .filter(|it| it.character == Some(id) && it.roll.is_settled());
        let (successes, failures) = own.map_or((0, 0), |it| (it.roll.spare_successes(), it.roll.spare_failures()));
        let mut lines = Vec::from_iter((successes > 0).then(|| phrase!("addons-panel.spare", n = successes)));
        lines.extend((failures > 0).then(|| phrase!("addons-to-play-out", n = failures)));

        let mut party = fields::party(&lens).await?;
        party.retain(|(_, sheet)| sheet.figures.is_some());
        let whose = party.iter().filter(|_| party.len() > 1).map(|(player, sheet)| {
            let other = Some(sheet.id()).filter(|other| *other != id);
            pen.option_to(Self(id, other), phrase!("addons-panel.for", name = player)).selected(other == ally)
        });
        let reply =
            Reply::card(screens::sheet::frame(sheet, &pen.language.lines(lines), pen.language))
                .rows(pen.short_menu(phrase!("addons-panel.to-whom"), whose))
                .rows(pen.menu(
                    phrase!("addons-improve-menu"),
                    improvements(pen, lens.get(ally.unwrap_or(id)).await?.open()?),
                ));
        let new_addon = pen.act(Step::NewAddon, phrase!("addons-panel.new-addon"));
        if ally.is_some() {
            return Ok(reply.buttons(vec![new_addon, pen.back(Self(id, None))]));
        }
        let worsen = |shift: Shift| {
            let price =
                if shift.cost <= failures.into() { phrase!("addons-failures") } else { phrase!("addons-pouvoir") };
            pen.option(Step::Worsen(Key::of(&shift.after.name)), wording::shift(&shift))
                .description(pen.language.plain(price.with("n", shift.cost)))
        };
        let move_addon = sheet.of_kind(Kind::Addon).next().map(|_| pen.act(Step::Move, phrase!("addons-panel.move")));
        Ok(reply
            .rows(pen.menu(phrase!("addons-worsen-menu"), shifts(sheet, Direction::Worse).into_iter().map(worsen)))
            .buttons(vec![
                pen.act(Step::Feat, phrase!("addons-panel.feat")),
                pen.act(Step::Craft, phrase!("addons-panel.craft")),
            ])
            .buttons([new_addon].into_iter().chain(move_addon).collect())
            .buttons(vec![
                pen.act(Step::NewIll, phrase!("addons-new-desagrement")),
                pen.act(Step::Fail, phrase!("addons-panel.fail")),
            ])
            .buttons(vec![pen.back(SheetPage(id))]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let ((own, player), lens) = (tx.in_play(self.0).await?, tx.own_lens());
        let payer = player.id;
        let next = if let Step::Feat = step {
            perform_feat(tx, input, player).await?
        } else {
            let whose = if let Some(ally) = self.1 { lens.get(ally).await?.open().map(|_| ally)? } else { own.id() };
            Next::stay().tell(buy(tx, input, step, tx.get(whose).await?, player).await?)
        };
        Ok(next.post(posting::refresh_last(&lens, payer, Reply::silence()).await?))
    }
}

/// `sheet` is the one that changes.
async fn buy(tx: &Tx, input: &Input, step: Step, sheet: Stored<Character>, payer: Player) -> Result<Phrase> {
    let (settings, payer) = (Settings::of(tx).await?, Some(payer));
    match step {
        Step::Improve(key) | Step::Extend(key, _) => {
            let (name, part) =
                (trait_name(&sheet, key)?, if let Step::Extend(_, part) = step { Some(part) } else { None });
            spend::improve(tx, Points { name: &name, count: 1, skill: None }, part, Some(sheet), payer).await
        }
        Step::Worsen(key) => {
            spend::worsen(tx, Points { name: &trait_name(&sheet, key)?, count: 1, skill: None }, false, None, payer)
                .await
        }
        Step::NewAddon => {
            let NewAddon { name, skill, value } = input.ask(NewAddon::form(&settings, &sheet))?;
            spend::improve(tx, Points { name: &name, count: value, skill: Some(skill) }, None, Some(sheet), payer).await
        }
        Step::NewIll => {
            let NewIll { name, skill, value } = input.ask(NewIll::form(&settings, &sheet))?;
            spend::worsen(tx, Points { name: &name, count: value, skill }, skill.is_none(), None, payer).await
        }
        Step::Move => {
            let Moving { addon, skill } = input.ask(Moving::form(&settings, &sheet))?;
            spend::move_addon(tx, &trait_name(&sheet, addon)?, skill, payer).await
        }
        Step::Craft => {
            let party = fields::party(&tx.own_lens())
                .await?
                .into_iter()
                .map(|(player, sheet)| (sheet.id(), player.name))
                .collect();
            let (Craft { name, value, powas, whom }, mut sheets) = (input.ask(Craft::form(party))?, Vec::new());
            for id in whom {
                sheets.push(tx.get(id).await?);
            }
            spend::craft(tx, &name, value, powas, sheets, payer).await
        }
        Step::Fail => spend::fail(tx, input.ask(Failure::form())?.failures, payer).await,
        Step::Feat => unreachable!("a feat has more to tell than its news"),
    }
}

/// The successes to buy, if it `buys` any, then the powas and their targets.
pub async fn ask_feat(
    tx: &Tx,
    input: &Input,
    author: Option<UserId>,
    buys: bool,
) -> Result<(Option<u8>, Reach, Vec<Target>)> {
    let lens = tx.own_lens();
    let (npcs, party) = (fields::standing(&lens).await?, fields::party(&lens).await?);
    let npcs = npcs.into_iter().map(|(id, name)| (Target::Npc(id), name));
    let others = party
        .into_iter()
        .filter(|(other, _)| Some(other.id) != author)
        .map(|(other, _)| (Target::Player(other.id), other.name));
    let Feat { successes, targets, powas } = input.ask(Feat::form(npcs.chain(others).collect(), buys))?;
    Ok((successes, powas, targets))
}

async fn perform_feat(tx: &Tx, input: &Input, player: Player) -> Result<Next> {
    let (successes, powas, targets) = ask_feat(tx, input, Some(player.id), true).await?;
    let feat::Feat { news, request } = feat::feat(tx, successes, powas, targets, Some(player)).await?;
    let Some(request) = request else { return Ok(Next::stay().tell(news)) };
    Ok(Next::stay().post(request::card(&tx.table_lens(), request).await?))
}
