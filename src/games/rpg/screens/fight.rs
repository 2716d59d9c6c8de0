//! The fight's card: the order, what just happened, and what can be done next.

use serde::{Deserialize, Serialize};

use super::{
    addresses::{Aim, FightPage, FightPeek},
    frame::{card_of, frame, last_of},
};
use crate::{
    games::rpg::{
        actions::{
            FightNews, Placing,
            fight::{Act, Deed},
        },
        records::{Awaited, Fight, SeenFight, SeenFighter, Turn},
    },
    rules::rpg::combat::{Chore, Manner, Phase},
    table::{Arg, Id, Lens, Phrase, RecordId, Result, Seen, UserId, phrase},
    text::{Language, Word},
    ui::{Answer, Button, ButtonStyle, Door, Menu, MenuOption, Page, PushButton, Reply, Row, limits, plain, say},
};

/// With the prompt, these fill a card.
const ORDER_CHARACTERS: usize = 2000;
const STORY_CHARACTERS: usize = 1300;
const DECLARATION_CHARACTERS: usize = 200;

/// With the number of its card, and the revision of the fight that it was drawn for.
#[derive(Serialize, Deserialize)]
pub struct FightControl(pub Id<Fight>, pub (u16, u32), pub Act);

impl Button for FightControl {
    const SCOPE: &'static str = "rpg-fight";
}

/// The live card. A notification shows its first line, so that is where it then says who is awaited.
fn card(language: Language, fight: &Seen<Fight>, notified: Vec<UserId>) -> Reply {
    let decided = fight.is_decided.then(|| phrase!("rpg-prompt.decided"));
    let mut calls: Vec<_> = decided.into_iter().chain([prompt(fight)]).collect();
    let is_their_turn = fight.awaited_fighter().and_then(|it| it.owner).is_some_and(|it| notified.contains(&it));
    let heading = if is_their_turn { calls.pop() } else { (!notified.is_empty()).then(|| calls.remove(0)) };
    let missing_skill = if let Awaited::Turn(turn) = &fight.awaited { turn.missing_skill.clone() } else { None };
    let next = language.lines(missing_skill.into_iter().chain(calls));
    let mut text = vec![story(language, fight), order(language, fight), next];
    text.retain(|part| !part.is_empty());
    let card = frame(&text.join("\n\n")).title(plain!(language, "rpg-fight-title", n = fight.round));
    with_controls(Reply::card(card).saying(language.lines(heading)), language, fight).notifying(notified)
}

/// A card that is no longer live keeps what it told, and no control.
fn folded(language: Language, lines: &[Phrase]) -> Reply {
    card_of(language, lines.iter().cloned().chain(lines.is_empty().then(|| phrase!("rpg-fight-moved"))))
}

/// What the card of that number now shows.
pub async fn numbered(lens: &Lens, id: Id<Fight>, number: u16) -> Result<Reply> {
    let (fight, language) = (lens.get(id).await?, lens.language());
    Ok(match fight.card.wrapping_sub(number) {
        0 => card(language, &fight, Vec::new()),
        1 => folded(language, &fight.folded),
        _ => folded(language, &[]),
    })
}

/// What the live card becomes, and the card that takes over from it.
pub fn cards(language: Language, FightNews { fight, placing, .. }: FightNews) -> (Reply, Option<Reply>) {
    let next = |notified| Some(card(language, &fight, notified).live(Fight::role(fight.id())).to(Answer::Public));
    match placing {
        Placing::Stays => (card(language, &fight, Vec::new()), None),
        Placing::Turns(notified) => (folded(language, &fight.folded), next(notified)),
        Placing::Sinks => (folded(language, &[]), next(Vec::new())),
        Placing::Ends => (folded(language, &[&fight.earlier[..], &fight.latest].concat()), None),
    }
}

/// The same, for an action that was made elsewhere. It is silent if the card stays where it is.
pub fn news(language: Language, news: FightNews) -> Reply {
    let (place, id, number) = (news.card, news.fight.id(), news.fight.card);
    let (stays, (old, new)) = (matches!(news.placing, Placing::Stays), cards(language, news));
    let reply = new.unwrap_or_else(Reply::silence);
    let Some(place) = place else { return reply };
    reply
        .then_refresh(place, move |lens| async move { if stays { numbered(&lens, id, number).await } else { Ok(old) } })
}

/// Once an undo has put those records back. Its news comes below the card, so the card comes down again.
pub async fn after_undo(lens: &Lens, restored: &[RecordId]) -> Result<Reply> {
    let Some(fight) = lens.only::<Fight>(None).await? else { return Ok(Reply::silence()) };
    let (card, is_restored) = (lens.live_card(&Fight::role(fight.id())).await?, restored.contains(&fight.id().raw()));
    if !is_restored && !fight.fighters.iter().any(|fighter| restored.contains(&RecordId(fighter.id.0))) {
        return Ok(Reply::silence());
    }
    let placing = if is_restored && fight.is_here { Placing::Sinks } else { Placing::Stays };
    Ok(news(lens.language(), FightNews { fight: Box::new(fight), card, placing }))
}

pub fn peek(language: Language, fight: &SeenFight) -> Reply {
    let story = last_of(fight.recent().map(|line| language.say(line.clone())).collect(), STORY_CHARACTERS);
    let text = format!("{story}\n\n{}", language.lines(fight.secrets.clone()));
    Reply::card(frame(text.trim_end()))
}

fn order(language: Language, fight: &SeenFight) -> String {
    // In a crowd, each line is cut short so that nobody is left out.
    let line_characters = ORDER_CHARACTERS / fight.fighters.len().max(1) - 1;
    let mut lines = Vec::new();
    for group in fight.fighters.chunk_by(|left, right| left.phase == right.phase) {
        lines.extend(group[0].phase.map(|phase| say!(language, "rpg-phase-heading", phase = phase)));
        lines.extend(group.iter().map(|each| limits::clip(&fighter_line(language, fight, each), line_characters)));
    }
    if fight.declarations.len() > 1 {
        let line = say!(language, "rpg-declarations", names = fight.declarations.clone());
        lines.push(limits::clip(&line, DECLARATION_CHARACTERS));
    }
    lines.join("\n")
}

fn fighter_line(language: Language, fight: &SeenFight, fighter: &SeenFighter) -> String {
    let mark = match fight.turn {
        _ if fighter.is_out => "✖️",
        Some(turn) if turn == fighter.id => "▶️",
        _ if fighter.has_played => "☑️",
        _ => "▫️",
    };
    let mut parts = vec![format!("{mark} {}", say!(language, "rpg-name", who = &fighter.name))];
    parts.extend((!fighter.is_out).then(|| say!(language, "rpg-actions", n = fighter.actions)));
    parts.extend(fighter.health.iter().map(|each| language.say(each.clone())));
    parts.join(" · ")
}

/// The latest action, under the few lines before it in small print.
fn story(language: Language, fight: &SeenFight) -> String {
    let say = |line: &Phrase| language.say(line.clone());
    let earlier = fight.earlier.iter().map(|line| format!("-# {}", say(line)));
    last_of(earlier.chain(fight.latest.iter().map(say)).collect(), STORY_CHARACTERS)
}

fn prompt(fight: &SeenFight) -> Phrase {
    match &fight.awaited {
        Awaited::Parry(id, _) => phrase!("rpg-prompt.parry", who = &fight.fighter(*id).name),
        Awaited::Turn(turn) => phrase!("rpg-prompt.turn", who = &fight.fighter(turn.fighter).name),
        Awaited::Nobody => phrase!("rpg-prompt.nobody"),
    }
}

fn control(fight: &Seen<Fight>, act: Act) -> FightControl {
    FightControl(fight.id(), (fight.card, fight.revision()), act)
}

fn with_controls(reply: Reply, language: Language, fight: &Seen<Fight>) -> Reply {
    let button = |act, label: Phrase, style| control(fight, act).button(language.plain(label)).style(style);
    let mut last = vec![FightPage.button(plain!(language, "rpg-panel.care-and-more"))];
    last.extend(fight.hides_figures.then(|| FightPeek.button(plain!(language, "peek"))));
    let end = fight.is_decided.then(|| button(Act::End, phrase!("rpg-end-fight"), ButtonStyle::Success));
    let reply = match &fight.awaited {
        Awaited::Parry(id, guards) => {
            let parry = |(guard, label)| button(Act::Play(*id, Deed::Parry(guard)), label, ButtonStyle::Primary);
            let take = button(Act::Play(*id, Deed::TakeTheHit), phrase!("rpg-take-the-hit"), ButtonStyle::Danger);
            reply.buttons(guards.iter().cloned().map(parry).chain([take]).collect())
        }
        Awaited::Turn(turn) => {
            let style = |chore| if chore == Chore::EndTurn { ButtonStyle::Secondary } else { ButtonStyle::Primary };
            let chore = |chore| button(Act::Play(turn.fighter, Deed::Do(chore)), chore.into(), style(chore));
            let aim = Aim(RecordId(turn.fighter.0)).step_button((), plain!(language, "rpg-panel.aim"));
            let buttons = turn.chores.iter().copied().map(chore).chain(turn.is_able.then_some(aim));
            reply.rows(menus(language, fight, turn)).buttons(buttons.collect())
        }
        Awaited::Nobody => reply.buttons(vec![button(Act::NextRound, phrase!("rpg-next-round"), ButtonStyle::Primary)]),
    };
    // Not `with_menu`, which would add the way back to this very card.
    last.push(Door::Menu.labelled(language));
    reply.buttons(Vec::from_iter(end)).buttons(last)
}

/// For the cards that come below the fight's.
pub async fn way_back(table: &Lens) -> Result<Vec<PushButton>> {
    let fight = table.only::<Fight>(None).await?.filter(|fight| fight.is_in_sight);
    let button = |fight| control(&fight, Act::Recall).button(plain!(table.language(), "rpg-back-to-fight"));
    Ok(Vec::from_iter(fight.map(button).map(|it| it.style(ButtonStyle::Primary))))
}

fn menus(language: Language, fight: &Seen<Fight>, turn: &Turn) -> Vec<Row> {
    let option = |act, label: Arg| control(fight, act).option(language.plain(label));
    let deed = |deed, label: Arg| option(Act::Play(turn.fighter, deed), label);
    let targets = turn.targets.iter().map(|id| deed(Deed::Attack(*id), (&fight.fighter(*id).label).into()));
    let manner = |manner: &Manner| {
        let effect = plain!(language, "rpg-manner-effect", manner = manner.word());
        deed(Deed::Prepare(*manner), (*manner).into()).description(effect)
    };
    let manners = turn.manners.iter().map(manner);
    let weapons = turn.weapons.iter().map(|(at, label)| deed(Deed::Draw(*at), label.clone().into()));
    let phases = Phase::ALL.iter().filter(|_| fight.fighter(turn.fighter).phase.is_some());
    let phases =
        phases.map(|phase| option(Act::Declare(turn.fighter, *phase), phrase!("rpg-declare", phase = *phase).into()));
    let menus: [(String, Vec<MenuOption>); 2] = [
        (plain!(language, "rpg-menu.attack", how = turn.how.clone()), targets.collect()),
        (plain!(language, "rpg-menu.prepare"), manners.chain(weapons).chain(phases).collect()),
    ];
    menus.into_iter().filter_map(|(hint, options)| Menu::of_controls(hint, options)).map(Row::Menu).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::rpg::{records::phrases, screens::sheet::tests::longest},
        rules::rpg::combat::{FighterId, Guard, MAX_FIGHTERS},
    };

    fn crowded(awaited: fn(Vec<FighterId>) -> Awaited) -> Seen<Fight> {
        let (sheet, ids) = (longest(), Vec::from_iter((999_999_999_000..).take(MAX_FIGHTERS).map(FighterId)));
        let fighter = |(id, phase): (&FighterId, &Phase)| SeenFighter {
            id: *id,
            owner: None,
            name: sheet.name.clone(),
            label: sheet.name.to_string(),
            phase: Some(*phase),
            actions: 2,
            has_played: false,
            is_out: false,
            is_dead: false,
            health: phrases::health(&sheet),
        };
        let phases = Phase::ALL.iter().flat_map(|phase| [phase; MAX_FIGHTERS / 4]);
        let lines = vec![phrase!("rpg-joins", who = &sheet.name); MAX_FIGHTERS];
        Seen::sample(SeenFight {
            round: u32::MAX,
            fighters: ids.iter().zip(phases).map(fighter).collect(),
            turn: Some(ids[0]),
            declarations: vec![sheet.name.to_string(); MAX_FIGHTERS],
            earlier: lines.clone(),
            latest: lines.clone(),
            card: u16::MAX,
            folded: lines,
            is_here: true,
            is_in_sight: true,
            is_decided: true,
            awaited: awaited(ids),
            hides_figures: true,
            secrets: vec![phrases::summary(&sheet, false); MAX_FIGHTERS],
        })
    }

    #[test]
    fn the_most_crowded_fight_fits_at_every_step() {
        let turn = crowded(|ids| {
            Awaited::Turn(Turn {
                fighter: ids[0],
                how: vec![Manner::KnockOut.into()],
                targets: ids[1..].to_vec(),
                missing_skill: None,
                is_able: true,
                manners: Manner::ALL.to_vec(),
                weapons: (1..8).map(|at| (at, phrase!("rpg-draw-closed", n = at))).collect(),
                chores: Chore::ALL.to_vec(),
            })
        });
        let parry =
            crowded(|ids| Awaited::Parry(ids[0], Guard::ALL.map(|it| (Some(it), phrase!("rpg-parry-best"))).into()));
        for fight in [turn, parry, crowded(|_| Awaited::Nobody)] {
            for language in Language::ALL {
                let card = card(*language, &fight, Vec::new());
                limits::assert_fits(&card);
                assert!(card.to_text().ends_with(&language.say(prompt(&fight))));
                limits::assert_fits(&folded(*language, &fight.folded));
                limits::assert_fits(&peek(*language, &fight));
            }
        }
    }
}
