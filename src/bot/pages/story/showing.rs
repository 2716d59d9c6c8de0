//! Choosing who is shown a page, under what they will read.

use serde::{Deserialize, Serialize};

use super::reading::Reading;
use crate::{
    campaign::{Handout, StoryPage, handout_card, handout_part, handouts, sealed_handout_card},
    games,
    table::{Id, Lens, Player, Result, Tx, phrase, refusal},
    ui::{Input, MenuOption, Next, Page, Pen, Reply, limits, say},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Showing(pub Id<StoryPage>);

/// To the players picked.
#[derive(Serialize, Deserialize)]
pub struct Slip;

/// Everyone seated but the actor, under their character's name if they have one.
pub async fn characters(lens: &Lens) -> Result<Vec<Player>> {
    let party = games::played(lens).situation(lens).await?.party;
    let others = lens.seats().await?.into_iter().map(|seat| seat.player).filter(|player| player.id != lens.me().id);
    Ok(others
        .map(|it| party.iter().find(|member| member.player.id == it.id).map_or(it, |it| it.player.clone()))
        .collect())
}

/// Shows it to these players, or with none to the table. Gives the card to post.
pub async fn present(tx: &Tx, handout: Handout, players: &[Player]) -> Result<Reply> {
    let lens = tx.table_lens();
    if players.is_empty() {
        return handout_card(&lens, &lens.see(handouts::show(tx, handout).await?).await?).await;
    }
    Ok(sealed_handout_card(&lens, handouts::slip(tx, handout, players).await?, players))
}

impl Page for Showing {
    const NAME: &'static str = "page-show";
    type Step = Slip;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let (text, handout) = (pen.list(), Handout::of(&*lens.get(self.0).await?));
        let (card, count) = handout_part(&lens, &handout, text.wanted).await?;
        let (players, turns) = pen.part_of(characters(&lens).await?, limits::CHOICES);
        let options = players.iter().map(|player| MenuOption::new(&player.name, player.id.0));
        Ok(card
            .saying(say!(pen.language, "story-show-ask", any = !players.is_empty()))
            .buttons(text.turns(text.wanted.min(count - 1), count))
            .rows(pen.several(Slip, phrase!("story.who"), 1, options))
            .buttons([turns, vec![pen.back(Reading(self.0, 0))]].concat()))
    }

    async fn act(self, _: Slip, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let (picks, mut players) = (input.picks::<i64>(), characters(&tx.table_lens()).await?);
        players.retain(|player| picks.contains(&player.id.0));
        if players.is_empty() {
            return Err(refusal!("pick-unknown"));
        }
        Ok(Next::to(Reading(self.0, 0)).post(present(tx, Handout::of(&*tx.get(self.0).await?), &players).await?))
    }
}
