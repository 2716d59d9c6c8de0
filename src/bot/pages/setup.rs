//! Setting a table up: its first GM, its game, and who still sits at it.

use serde::{Deserialize, Serialize};

use crate::{
    bot::commands::{seat_label, set_gm},
    games,
    table::{Lens, Result, Tx, UserId, phrase, refusal},
    ui::{ButtonStyle, Door, Input, Next, Page, Pen, Reply},
};

/// Names a table's first GM.
#[derive(Clone, Serialize, Deserialize)]
pub struct Appointing;

#[derive(Serialize, Deserialize)]
pub enum Nominee {
    Me,
    Member,
}

impl Page for Appointing {
    const NAME: &'static str = "appoint";
    type Step = Nominee;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let has_gm = lens.has_gm().await?;
        if has_gm || !lens.actor().manages_server {
            return Err(refusal!("door-gm-refused", gm = has_gm));
        }
        Ok(Reply::news(pen.language, phrase!("appoint-ask"))
            .rows([pen.members(Nominee::Member, phrase!("appoint-other"))])
            .buttons(vec![
                pen.act(Nominee::Me, phrase!("appoint-me")).style(ButtonStyle::Primary),
                pen.back(Door::Menu),
            ]))
    }

    async fn act(self, nominee: Nominee, tx: &Tx, input: &Input) -> Result<Next> {
        let user = match nominee {
            Nominee::Me => tx.me().clone(),
            Nominee::Member => input.member()?,
        };
        let done = Next::to(Door::Menu).saying([phrase!("appoint-done", me = user.id == tx.me().id)]);
        let is_already = tx.seat(user.id).await?.is_some_and(|seat| seat.is_gm);
        Ok(if is_already { done } else { done.tell(set_gm(tx.clone(), user, true).await?) })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct GameChoice;

impl Page for GameChoice {
    const NAME: &'static str = "game";
    /// The id of a game.
    type Step = String;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let played = games::played(&lens);
        lens.require_gm().map_err(|_| refusal!("game-gm-only", game = played.title()))?;
        let options =
            games::on_offer().map(|it| pen.option(it.id().to_owned(), it.title()).selected(it.id() == played.id()));
        Ok(Reply::news(pen.language, phrase!("game-ask"))
            .rows(pen.menu(phrase!("door.game"), options))
            .buttons(vec![pen.back(Door::Menu)]))
    }

    async fn act(self, id: String, tx: &Tx, _: &Input) -> Result<Next> {
        let game = games::chosen(Some(&id));
        let is_new = games::played(tx).id() != game.id();
        Ok(Next::to(Door::Menu).tell(if is_new { Some(tx.choose_game(game.id(), game.title()).await?) } else { None }))
    }
}

/// They are picked among the table's seats, since they may have left the server too.
#[derive(Clone, Serialize, Deserialize)]
pub struct Unseating;

impl Page for Unseating {
    const NAME: &'static str = "seats";
    type Step = UserId;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let seats = lens.unseatable().await?;
        Ok(Reply::news(pen.language, phrase!("unseat-ask", anyone = !seats.is_empty()))
            .rows(pen.menu(phrase!("unseat-pick"), seats.iter().map(|seat| pen.option(seat.0.id, seat_label(seat)))))
            .buttons(vec![pen.back(Door::More)]))
    }

    async fn act(self, user: UserId, tx: &Tx, input: &Input) -> Result<Next> {
        Ok(Next::stay().tell(tx.unseat(user).await?).post(games::played(tx).follow_change(tx, input.emojis()).await?))
    }
}
