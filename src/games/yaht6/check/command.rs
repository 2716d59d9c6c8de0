//! `/gm check` and `/gm oppose`.

use std::sync::OnceLock;

use serenity::all::CreateEmbed;

use super::{Check, Demand, card};
use crate::{
    games::yaht6::{
        gm::npc::{self, suggest_npcs},
        odds,
        typed::{self, suggest_attributes},
        wording,
    },
    rules::yaht6::{
        attribute::{AVERAGE, Attribute},
        difficulty::{Difficulty, Tiers},
        npc::Npc,
    },
    table::{Audience, Entry, Id, Phrase, Player, Result, Stored, Tx, Undo, phrase, refusal},
    text::Line,
    ui::{self, Answer, Command, Context, Reply, limits, say},
};

pub fn group() -> Command {
    ui::group("gm", vec![check(), oppose()])
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
async fn check(
    ctx: Context<'_>,
    #[autocomplete = "suggest_attributes"]
    #[max_length = 100]
    attributes: String,
    #[max_length = 100] difficulty: String,
    player: Option<Player>,
    hidden: Option<bool>,
    criticals: Option<bool>,
    #[max_length = 200] action: Option<String>,
    #[autocomplete = "suggest_npcs"]
    #[max_length = 100]
    npc: Option<String>,
    #[min = -99]
    #[max = 99]
    perks: Option<i32>,
) -> Result {
    let order = typed::attributes(&attributes)?;
    let mut difficulty = typed::difficulty(&difficulty, &order)?;
    // A difficulty worked out from an NPC's figure would give that figure away.
    let hidden = hidden.unwrap_or(npc.is_some());
    // Anyone can open a public answer's header and read the options that were typed.
    let answer = if hidden || npc.is_some() { Answer::Private } else { Answer::Public };

    let (call, posted) = (ctx.data(), &OnceLock::new());
    call.act(answer, |tx, language| async move {
        tx.require_gm()?;
        let (npc, sums) = match npc {
            Some(name) => {
                let npc = npc::named(&tx, &name).await?;
                (Some(npc.id()), against(&npc, perks.unwrap_or(0), &mut difficulty))
            }
            None if perks.is_some() => return Err(refusal!("check-perks-need-npc")),
            None => (None, Vec::new()),
        };
        let check =
            post(&tx, &order, action, criticals, Demand::Difficulty { difficulty, hidden, player }, npc).await?;
        let public = card::draw(&tx, tx.language(), check.id()).await?;
        let check = posted.get_or_init(|| check.into_value());
        if answer == Answer::Public {
            return Ok(public);
        }
        let lines: Vec<String> = sums.into_iter().map(|sum| language.say(sum)).collect();
        let own = say!(language, "check-posted", hidden = hidden, asked = demands(check));
        Ok(Reply::text(format!("{own}\n{}", lines.join("\n")).trim_end()).then_public(public))
    })
    .await?;

    let Some(check) = posted.get() else { return Ok(()) };
    let chances = odds::check_chances(call, check).await?;
    if chances.is_empty() {
        return Ok(());
    }
    let chances = CreateEmbed::new().description(limits::clip(&chances.join("\n"), limits::DESCRIPTION));
    call.send(Reply::card(chances).to(Answer::Private)).await
}

/// Moves each difficulty for this opponent, and gives the sums.
fn against(npc: &Npc, perks: i32, difficulty: &mut Difficulty) -> Vec<Phrase> {
    let adjust = |(&attribute, tiers): (&Attribute, &mut Tiers)| {
        let situation = std::mem::replace(tiers, tiers.against_npc(attribute, npc.attributes[attribute], perks));
        phrase!(
            "check-against-npc",
            attribute = attribute,
            difficulty = tiers.to_string(),
            situation = situation.to_string(),
            perks = wording::term(perks),
            figure = npc.attributes[attribute],
            npc = &npc.name,
            average = AVERAGE[attribute],
        )
    };
    difficulty.iter_mut().map(adjust).collect()
}

#[poise::command(slash_command)]
async fn oppose(
    ctx: Context<'_>,
    #[autocomplete = "suggest_attributes"]
    #[max_length = 100]
    attributes: String,
    challenger: Player,
    defender: Player,
    #[min = -99]
    #[max = 99]
    edge: Option<i32>,
    criticals: Option<bool>,
    #[max_length = 200] action: Option<String>,
) -> Result {
    let order = typed::attributes(&attributes)?;
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            tx.require_gm()?;
            if challenger.id == defender.id {
                return Err(refusal!("check-same-player"));
            }
            let demand = Demand::Opposition { challenger, defender, edge: edge.unwrap_or(0) };
            let check = post(&tx, &order, action, criticals, demand, None).await?;
            card::draw(&tx, language, check.id()).await
        })
        .await
}

async fn post(
    tx: &Tx,
    order: &[Attribute],
    action: Option<String>,
    criticals: Option<bool>,
    demand: Demand,
    npc: Option<Id<Npc>>,
) -> Result<Stored<Check>> {
    let check = Check {
        attributes: typed::aim(order),
        action: action.as_deref().map(Line::new).transpose()?,
        criticals: criticals.unwrap_or(true),
        demand,
        npc,
        answers: Vec::new(),
        card: None,
    };
    for player in check.called() {
        tx.sit(player).await?;
    }
    let audience = if check.is_hidden() { Audience::Gms } else { Audience::Table };
    let asked = phrase!("log-check", title = card::title(&check), asked = demands(&check));
    tx.note(Entry::new(audience, asked).about(check.called().first().map(|player| player.id)).undo(Undo::Gm));
    tx.insert(None, check).await
}

/// Each attribute, with its difficulty even if that is hidden.
pub(super) fn demands(check: &Check) -> Vec<Phrase> {
    check.attributes.iter().map(|attribute| card::demand(check, attribute, true)).collect()
}
