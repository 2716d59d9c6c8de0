//! `/stats`: a player's totals and dice, and whether those dice look fair.

use serde::{Deserialize, Serialize};

use crate::{
    table::{Arg, Fairness, Lens, Player, Result, Seat, Statistics, Tally, UserId, phrase},
    text::Language,
    ui::{Answer, Button, Call, Card, Context, Excerpt, MenuOption, Press, Reply, Row, limits, plain, say},
};

/// Sizes of die on a page.
const PAGE_DICE: usize = 3;
/// What a phone shows on one line, with a label and a count.
const BAR_CELLS: u64 = 12;
const TOTALS_CHARACTERS: usize = 2000;

#[poise::command(slash_command)]
pub async fn stats(ctx: Context<'_>, player: Option<Player>, share: Option<bool>) -> Result {
    let call = ctx.data();
    let player = player.unwrap_or_else(|| call.actor().player.clone());
    let answer = if share == Some(true) { Answer::Public } else { Answer::Private };
    call.show(answer, |lens| show(lens, Some(player.id), (&player).into(), 0)).await
}

#[derive(Serialize, Deserialize)]
pub enum StatsButton {
    /// A menu of user ids. Anything else is the whole table.
    Whose,
    Page(Option<UserId>, usize),
}

impl Button for StatsButton {
    const SCOPE: &'static str = "stats";
}

impl Press for StatsButton {
    async fn press(self, call: &Call) -> Result {
        let (player, page) = match self {
            Self::Whose => (call.input().pick().ok().map(UserId), 0),
            Self::Page(player, page) => (player, page),
        };
        call.show(Answer::Redraw, |lens| async move {
            let name: Arg = match player {
                Some(player) => lens.name_of(player).await?,
                None => phrase!("stats-everyone").into(),
            };
            show(lens, player, name, page).await
        })
        .await
    }
}

/// A card that the channel sees counts only what the channel saw, whoever asks for it.
async fn show(lens: Lens, player: Option<UserId>, name: Arg, page: usize) -> Result<Reply> {
    let (statistics, language) = (lens.statistics(player).await?, lens.language());
    let footer = plain!(language, "stats-counted", secrets = lens.is_gm());
    let card = Card::new().title(say!(language, "stats-title", who = name)).footer(footer);
    Ok(draw(language, card, &statistics, player, page).rows([menu(language, &lens.seats().await?)]).with_menu(language))
}

fn draw(language: Language, card: Card, statistics: &Statistics, player: Option<UserId>, page: usize) -> Reply {
    let totals: Vec<String> = statistics.totals.iter().map(|total| language.say(total.clone())).collect();
    let text = match (totals.is_empty(), statistics.dice.is_empty()) {
        (true, true) => say!(language, "stats-empty"),
        _ => limits::clip(&totals.join("\n"), TOTALS_CHARACTERS),
    };
    let count = statistics.dice.len().div_ceil(PAGE_DICE).max(1);
    let page = page.min(count - 1);
    let dice = statistics.dice.iter().skip(page * PAGE_DICE).take(PAGE_DICE).map(|tally| field(language, tally));
    let buttons =
        Excerpt::neighbours(language, page, count).map(|(page, label)| StatsButton::Page(player, page).button(label));
    Reply::card(card.description(text).fields(dice)).buttons(buttons.collect())
}

fn field(language: Language, tally: &Tally) -> (String, String) {
    let label = |faces: &std::ops::RangeInclusive<u32>| match (faces.start(), faces.end()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}–{last}"),
    };
    let width = tally.rows().iter().map(|(faces, _)| label(faces).chars().count()).max().unwrap_or(0);
    let most = tally.rows().iter().map(|(_, count)| *count).max().unwrap_or(0).max(1);
    let bars: Vec<String> = (tally.rows().iter())
        .map(|(faces, count)| {
            let bar = "█".repeat((count * BAR_CELLS).div_ceil(most) as usize);
            format!("{:>width$} │{bar} {count}", label(faces))
        })
        .collect();
    let verdict = match tally.fairness() {
        Fairness::TooFew { needed } => say!(language, "stats-too-few", needed = needed),
        Fairness::Ordinary { chance } => say!(language, "stats-ordinary", percent = (chance * 100.0).round() as u8),
        Fairness::Uneven { chance } => say!(language, "stats-uneven", one_in = chance.recip().round() as u16),
        Fairness::Suspect => say!(language, "stats-suspect"),
    };
    let (mean, fair) = (language.decimal(tally.mean(), 2), language.decimal(tally.fair_mean(), 1));
    (
        plain!(language, "stats-die", sides = tally.sides(), n = tally.thrown(), mean = mean, fair = fair),
        format!("```\n{}\n```{verdict}", bars.join("\n")),
    )
}

fn menu(language: Language, seats: &[Seat]) -> Row {
    let everyone = MenuOption::new(plain!(language, "stats-everyone"), "table");
    let players = seats.iter().map(|seat| MenuOption::new(&seat.player.name, seat.player.id.0.to_string()));
    let options: Vec<MenuOption> = [everyone].into_iter().chain(players).take(limits::CHOICES).collect();
    Row::Menu(StatsButton::Whose.menu(plain!(language, "stats-whose"), options))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Word;

    #[test]
    fn the_longest_statistics_fit() {
        let full = |sides: u32| {
            let mut tally = Tally::new(sides);
            (1..=20).for_each(|step| tally.add(sides / 20 * step, 999_999_999));
            tally
        };
        let seat = |id| Seat { player: Player { id: UserId(id), name: "é".repeat(64) }, is_gm: false };
        let seats: Vec<Seat> = (1..40).map(seat).collect();
        for sides in [20, u32::MAX] {
            let totals = vec![phrase!("count-critical-successes", n = i64::MAX); 200];
            let statistics = Statistics { totals, dice: vec![full(sides); 12] };
            for &language in Language::ALL {
                let reply = draw(language, Card::new(), &statistics, Some(UserId(i64::MAX)), 1);
                limits::assert_fits(&reply.rows([menu(language, &seats)]));
            }
        }
    }
}
