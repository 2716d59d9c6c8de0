//! Taking a check up: with an item and a boost, or for a player who is away.

use serde::{Deserialize, Serialize};

use crate::{
    games::yaht6::{
        actions::check::{self, Responded, Response},
        records::{Check, Tool},
        screens::{check::answered, roll::tool_label},
    },
    rules::yaht6::{character::Character, setup::MAX_BOOST},
    table::{Id, Lens, Result, Tx, UserId, phrase, refusal},
    ui::{ButtonStyle, Input, Next, Page, Pen, Reply},
};

/// The check, whose roll it is, a place among their tools, and a boost.
#[derive(Clone, Serialize, Deserialize)]
pub struct Readying(pub Id<Check>, pub UserId, pub Option<usize>, pub u8);

impl Page for Readying {
    const NAME: &'static str = "ready";
    /// Roll.
    type Step = ();

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let Self(id, player, chosen, boost) = self;
        lens.require_owner(Some(player)).await?;
        let sheet = lens.active::<Character>(player).await?.and_then(|sheet| sheet.into_value().figures);
        let tools = sheet.as_ref().map(Tool::of).unwrap_or_default();
        let most_boost = sheet.as_ref().map_or(MAX_BOOST, Character::max_boost);
        let items = tools.iter().zip(0..).map(|(tool, place)| {
            pen.option_to(Self(id, player, Some(place), boost), tool_label(tool, pen.language))
                .selected(chosen == Some(place))
        });
        let none = (!tools.is_empty()).then(|| pen.option_to(Self(id, player, None, boost), phrase!("roll-no-item")));
        let boosts = (0..=most_boost).filter(|_| most_boost > 0).map(|degrees| {
            pen.go(Self(id, player, chosen, degrees), phrase!("check-boost", degrees = degrees)).lit(degrees == boost)
        });
        Ok(Reply::news(pen.language, phrase!("check-prepare-text", any = !tools.is_empty() || most_boost > 0))
            .rows(pen.short_menu(phrase!("check-pick-item"), items.chain(none)))
            .buttons(boosts.collect())
            .buttons(vec![pen.act((), phrase!("check-roll")).style(ButtonStyle::Primary)]))
    }

    async fn act(self, (): (), tx: &Tx, input: &Input) -> Result<Next> {
        respond(tx, input, self.0, Response::Roll(self.2, self.3)).await
    }
}

/// Asks a GM which absent player to roll for.
#[derive(Clone, Serialize, Deserialize)]
pub struct StandingIn(pub Id<Check>);

impl Page for StandingIn {
    const NAME: &'static str = "stand-in";
    type Step = UserId;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let check = lens.get(self.0).await?;
        if check.awaited.is_empty() {
            return Err(refusal!("check-all-answered"));
        }
        let options = check.awaited.iter().map(|player| pen.option(player.id, player));
        Ok(Reply::news(pen.language, phrase!("check-stand-in")).rows(pen.menu(phrase!("check-stand-in-menu"), options)))
    }

    async fn act(self, player: UserId, tx: &Tx, input: &Input) -> Result<Next> {
        respond(tx, input, self.0, Response::StandIn(Some(player))).await
    }
}

async fn respond(tx: &Tx, input: &Input, id: Id<Check>, response: Response) -> Result<Next> {
    match check::respond(tx, id, response, None).await? {
        Responded::Rolled(roll, closed) => {
            Ok(Next::leave_for(answered(&tx.own_lens(), input.emojis(), roll, closed).await?))
        }
        Responded::Already(_) => Err(refusal!("request-not-awaited")),
        Responded::ForWhom | Responded::MayPrepare(_) => Ok(Next::to(StandingIn(id))),
    }
}
