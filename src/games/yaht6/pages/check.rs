//! The page on which a GM composes a check, and reads each player's chance before sending it.

use serde::{Deserialize, Serialize};

use super::controls::{
    action_field, attribute_options, difficulty_field, modifier_field, picked_attributes, send_button,
    table_and_players,
};
use crate::{
    games::yaht6::{
        actions::{check::against, gm_choices, odds::subjects, wording},
        records::{self, CheckChoices, GmChoices},
        screens::{
            check::asked,
            odds::chances_at,
            pieces::{GM_COLOUR, titled},
            scales,
        },
    },
    rules::yaht6::{difficulty::Difficulty, npc::Npc},
    table::{Id, Lens, Result, Tx, UserId, phrase},
    text::{Key, Line},
    ui::{Door, Input, Next, Page, Pen, Reply, form, say},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct CheckPage;

#[derive(Serialize, Deserialize)]
pub enum Step {
    /// None for the whole table.
    Who(Option<UserId>),
    Attributes,
    Difficulty(i32),
    Hidden(bool),
    Blind(bool),
    Criticals(bool),
    Details,
    /// See [`GmChoices::key`].
    Send(Key),
}

form! {
    struct Details(choices: &CheckChoices) = phrase!("gm-check.form") => {
        difficulty: Difficulty = difficulty_field(&choices.difficulty),
        action: Option<Line<200>> = action_field(choices.action.as_ref()),
        perks: i32 = modifier_field(phrase!("gm-check.perks"), choices.perks).only_if(choices.npc.is_some()),
    }
}

impl Page for CheckPage {
    const NAME: &'static str = "gm-check";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (all, language) = (GmChoices::of(&lens).await?, pen.language);
        let (choices, attributes, mut difficulty) = (&all.check, all.check.attributes(), all.check.difficulty.clone());
        let demands = match choices.npc {
            Some(id) => against(lens.get(id).await?.open()?, choices.perks, &mut difficulty),
            None => difficulty
                .iter()
                .map(|(&it, tiers)| phrase!("check-difficulty", attribute = it, difficulty = tiers.to_string()))
                .collect(),
        };
        let players = table_and_players(&lens, pen, Step::Who, choices.player).await?;
        let has_npcs = lens.count::<Npc>().await? + records::foes(&lens).await?.len() > 0;
        let player = gm_choices::seated(&lens, choices.player).await?;
        let subjects = subjects(lens, player, attributes, choices.criticals).await?;

        let mut lines: Vec<_> =
            choices.action.iter().map(|action| say!(language, "roll-action", action = action)).collect();
        let dotted = |(attribute, demand)| format!("{} {}", wording::dot(attribute), language.say(demand));
        lines.extend(attributes.iter().zip(demands).map(dotted));
        lines.extend(choices.hidden.then(|| say!(language, "gm-check.hidden-effect")));
        lines.extend(choices.blind.then(|| say!(language, "gm-check.blind-effect")));
        if !subjects.is_empty() {
            lines.push(chances_at(language, &subjects, &difficulty).await?);
        }

        let scale = scales::difficulties(language, attributes).into_iter().map(|(total, examples)| {
            let option = pen.option(Step::Difficulty(total), phrase!("gm-check.step", total = total));
            option.description(examples).selected(choices.difficulty.values().all(|tiers| tiers.totals() == [total]))
        });
        let aims = attribute_options(|attribute| language.plain(attribute), Some(attributes));
        let npc = has_npcs.then(|| pen.go(Opponents, phrase!("gm-check.npc")));
        Ok(Reply::card(titled(&say!(language, "gm-check.title"), &lines.join("\n"), GM_COLOUR))
            .rows(pen.menu(phrase!("gm-panel.who"), players))
            .rows(pen.several(Step::Attributes, phrase!("heading-attributes"), 1, aims))
            .rows(pen.short_menu(phrase!("gm-check.scale"), scale))
            .buttons(vec![
                pen.switch(Step::Hidden, choices.hidden, phrase!("gm-check.hidden")),
                pen.switch(Step::Blind, choices.blind, phrase!("gm-check.blind")),
                pen.switch(Step::Criticals, choices.criticals, phrase!("gm-panel.criticals")),
            ])
            .buttons([pen.act(Step::Details, phrase!("gm-check.type")).icon("✏️")].into_iter().chain(npc).collect())
            .buttons(vec![send_button(pen, Step::Send(all.key()?)), pen.back(Door::Gm)]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        if let Step::Send(shown) = step {
            let Some(choices) = gm_choices::take(tx, shown).await? else { return Ok(Next::outdated()) };
            let check = gm_choices::ask(tx, choices.check).await?;
            return Ok(Next::leave_for(asked(&tx.table_lens(), check.id()).await?));
        }
        let change = |GmChoices { check, .. }: &mut GmChoices| {
            match step {
                Step::Who(player) => check.player = player,
                Step::Attributes => check.set_attributes(picked_attributes(input)?),
                Step::Difficulty(total) => check.set_total(total.clamp(0, u8::MAX.into())),
                Step::Hidden(hidden) => check.hidden = hidden,
                Step::Blind(blind) => check.blind = blind,
                Step::Criticals(criticals) => check.criticals = criticals,
                Step::Details => {
                    let Details { difficulty, action, perks } = input.ask(Details::form(check))?;
                    (check.difficulty, check.action, check.perks) = (difficulty, action, perks);
                }
                Step::Send(_) => {}
            }
            Ok(())
        };
        // Not `stay`: what is chosen comes first, so its list turns back.
        gm_choices::revise(tx, change).await.map(|()| Next::to(self))
    }
}

/// Asks whose figures move the difficulty.
#[derive(Clone, Serialize, Deserialize)]
pub struct Opponents;

impl Page for Opponents {
    const NAME: &'static str = "gm-check-npc";
    type Step = Option<Id<Npc>>;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let attributes = GmChoices::of(&lens).await?.check.attributes();
        let mut options = vec![pen.option(None, phrase!("gm-check.no-npc"))];
        for npc in records::opponents(&lens).await? {
            let bases = npc.open()?.attributes;
            let figures: Vec<_> =
                attributes.iter().map(|it| format!("{} {}", pen.language.plain(it), bases[it])).collect();
            options.push(pen.option(Some(npc.id()), &npc.name).description(figures.join(" · ")));
        }
        Ok(Reply::news(pen.language, phrase!("gm-check.npc-effect"))
            .rows(pen.menu(phrase!("gm-check.npc"), options))
            .buttons(vec![pen.back(CheckPage)]))
    }

    async fn act(self, npc: Option<Id<Npc>>, tx: &Tx, _: &Input) -> Result<Next> {
        let choose = |choices: &mut GmChoices| {
            choices.check.set_npc(npc);
            Ok(())
        };
        gm_choices::revise(tx, choose).await.map(|()| Next::to(CheckPage))
    }
}
