//! The fight's card: the order, what just happened, and what can be done next.

use serde::{Deserialize, Serialize};

use super::frame::{card_of, frame};
use crate::{
    games::rpg::{
        actions::{
            fight::{Act, Pick},
            phrases,
        },
        records::{ARSENAL, Battle, Fight, StoryLine},
        screens::pages::Leaf,
    },
    rules::rpg::combat::{Chore, Fighter, FighterId, Guard, Illegal, Manner, Move, Phase},
    table::{Arg, Id, Phrase, View, phrase},
    text::{Language, Word},
    ui::{Button, ButtonStyle, Control, MenuOption, PushButton, Reply, Row, limits, plain, say},
};

/// With the prompt, these fill a card.
const ORDER_CHARACTERS: usize = 2000;
const STORY_CHARACTERS: usize = 1300;

#[derive(Serialize, Deserialize)]
pub enum FightControl {
    /// For that revision of the fight.
    Act(Id<Fight>, u32, Act),
    /// A menu of phases, for the fighter that it was drawn for or else the presser's own. It spends
    /// nothing, so it is never stale.
    Declare(Id<Fight>, FighterId),
    Peek(Id<Fight>),
}

impl Button for FightControl {
    const SCOPE: &'static str = "rpg-fight";
}

pub fn draw(language: Language, battle: &Battle) -> Reply {
    let next = language.lines(missing_skill(battle).into_iter().chain([prompt(battle)]));
    let text = [order(language, battle), story(language, battle), next];
    let title = plain!(language, "rpg-fight-title", n = battle.combat.tracker.round);
    with_controls(Reply::card(frame(&text.join("\n\n")).title(title)), language, battle)
}

/// An edit notifies nobody, so whoever is awaited gets a message, with the controls. Pressed, it becomes the card.
pub fn summons(view: &View, language: Language, battle: &Battle) -> Option<Reply> {
    let awaited = Some(view.present(battle.to_notify(view.me().id))).filter(|users| !users.is_empty())?;
    Some(with_controls(Reply::news(language, prompt(battle)), language, battle).notifying(awaited))
}

fn with_controls(reply: Reply, language: Language, battle: &Battle) -> Reply {
    let reply = reply.with_menu(language);
    let controls = Controls { language, battle };
    match (&battle.combat.tracker.pending, battle.combat.turn()) {
        (Some(blow), _) => reply.buttons(controls.parries(blow.target)).buttons(controls.for_the_gm()),
        (None, Some(id)) => reply.rows(controls.menus(id)).buttons(controls.chores(id)).buttons(controls.for_the_gm()),
        (None, None) => {
            let next = controls.act(Act::NextRound).button(plain!(language, "rpg-next-round"));
            reply.buttons([next].into_iter().chain(controls.for_the_gm()).collect())
        }
    }
}

pub fn over(language: Language) -> Reply {
    card_of(language, [phrase!("rpg-fight-over")]).with_menu(language)
}

/// What the card leaves out, for a GM.
pub fn secrets(language: Language, battle: &Battle) -> Reply {
    let lines = battle.fight.earlier.iter().chain(&battle.fight.latest).filter_map(StoryLine::full);
    let foes = battle.cast.values().filter(|sheet| sheet.is_foe()).map(phrases::summary);
    let ailing = (battle.cast.values().filter(|sheet| !sheet.is_foe()))
        .map(|hero| (hero, phrases::secrets(hero)))
        .filter(|(_, secrets)| !secrets.is_empty())
        .map(|(hero, secrets)| phrase!("rpg-status", who = &hero.name, health = secrets));
    let story = limits::clip(&language.lines(lines), STORY_CHARACTERS);
    Reply::card(frame(&format!("{story}\n\n{}", language.lines(ailing.chain(foes)))))
}

fn order(language: Language, battle: &Battle) -> String {
    let order = battle.combat.order();
    // In a crowd, each line is cut short so that nobody is left out.
    let line_characters = ORDER_CHARACTERS / order.len().max(1) - 1;
    let mut lines = Vec::new();
    for group in order.chunk_by(|left, right| !battle.combat.has_phases() || left.phase == right.phase) {
        lines.extend(battle.combat.has_phases().then(|| say!(language, "rpg-phase-heading", phase = group[0].phase)));
        lines.extend(
            group.iter().map(|fighter| limits::clip(&fighter_line(language, battle, fighter), line_characters)),
        );
    }
    let declarations: Vec<_> = battle.combat.declarations().iter().map(|id| battle.cast[id].name.to_string()).collect();
    if battle.combat.is_fresh() && declarations.len() > 1 {
        lines.push(limits::clip(&say!(language, "rpg-declarations", names = declarations), 200));
    }
    lines.join("\n")
}

fn fighter_line(language: Language, battle: &Battle, fighter: &Fighter) -> String {
    let sheet = &battle.combat.sheets[&fighter.id];
    let mark = match battle.combat.turn() {
        _ if sheet.is_out() => "✖️",
        Some(turn) if turn == fighter.id => "▶️",
        _ if fighter.is_done || fighter.actions == 0 || !sheet.has_turns() => "☑️",
        _ => "▫️",
    };
    let mut parts = vec![format!("{mark} {}", say!(language, "rpg-name", who = &sheet.name))];
    parts.extend((!sheet.is_out()).then(|| say!(language, "rpg-actions", n = fighter.actions)));
    let is_masked = battle.has_closed_sheets || battle.cast[&fighter.id].is_foe();
    parts.extend(phrases::health(sheet, is_masked).into_iter().map(|each| language.say(each)));
    parts.join(" · ")
}

/// The latest action, under the few lines before it in small print. The oldest lines give way.
fn story(language: Language, battle: &Battle) -> String {
    let open = |line: &StoryLine| line.open.clone().map(|phrase| language.say(phrase));
    let earlier = battle.fight.earlier.iter().filter_map(open).map(|line| format!("-# {line}"));
    let mut lines: Vec<_> = earlier.chain(battle.fight.latest.iter().filter_map(open)).collect();
    while lines.len() > 1 && lines.iter().map(|line| line.chars().count() + 1).sum::<usize>() > STORY_CHARACTERS {
        lines.remove(0);
    }
    lines.join("\n")
}

fn prompt(battle: &Battle) -> Phrase {
    match (&battle.combat.tracker.pending, battle.combat.turn()) {
        (Some(blow), _) => phrase!("rpg-prompt.parry", who = &battle.cast[&blow.target].name),
        (None, None) => phrase!("rpg-prompt.nobody"),
        (None, Some(id)) => phrase!("rpg-prompt.turn", who = &battle.cast[&id].name),
    }
}

/// Why there is no menu of attacks, when it is for want of a skill.
fn missing_skill(battle: &Battle) -> Option<Phrase> {
    let id = battle.combat.turn().filter(|_| battle.combat.tracker.pending.is_none())?;
    let sheet = &battle.combat.sheets[&id];
    let Err(Illegal::NoSkill(craft)) = battle.combat.judge_weapon(id, sheet.in_hand()) else { return None };
    Some(phrase!("rpg-illegal.skill", who = &sheet.name, skill = &ARSENAL.skills[&craft]))
}

struct Controls<'a> {
    language: Language,
    battle: &'a Battle,
}

impl Controls<'_> {
    fn act(&self, act: Act) -> FightControl {
        FightControl::Act(self.battle.fight.id(), self.battle.fight.revision(), act)
    }

    fn option(&self, label: impl Into<Arg>, pick: &Pick) -> MenuOption {
        let value = serde_json::to_string(pick).expect("a pick is plain data");
        MenuOption::new(limits::clip(&self.language.plain(label), limits::CHOICE_TEXT), value)
    }

    fn menus(&self, id: FighterId) -> Vec<Row> {
        let Self { language, battle } = *self;
        let (sheet, manner) = (&battle.combat.sheets[&id], battle.combat.manner(id));
        let allows = |play: Move| battle.combat.allows(id, &play);
        let targets: Vec<_> = (battle.targets(Some(id)).into_iter())
            .filter(|target| allows(Move::Attack(battle.combat.usual_attack(id, *target))))
            .map(|target| self.option(battle.namesakes.label(&battle.cast[&target]), &Pick::Target(target)))
            .collect();
        let can_attack = battle.combat.judge_weapon(id, sheet.in_hand()).is_ok();
        let manners = (Manner::ALL.iter().copied())
            .filter(|each| can_attack && *each != manner && allows(Move::Prepare(*each)))
            .map(|each| self.option(each, &Pick::Manner(each)));
        // What a foe has not drawn is not for the players to read.
        let weapons = (sheet.weapons.iter().enumerate().skip(1))
            .filter(|(_, key)| !battle.cast[&id].is_foe() && allows(Move::Draw((*key).clone())))
            .map(|(at, key)| {
                self.option(phrase!("rpg-draw", weapon = battle.weapon_name(id, Some(key))), &Pick::Weapon(at))
            });
        let phases = Phase::ALL
            .iter()
            .filter(|_| battle.combat.has_phases())
            .map(|each| self.option(*each, &Pick::Phase(*each)));
        let how = battle.weapon_and_manner(id, sheet.in_hand(), manner);
        [
            (self.act(Act::Attack(id)), plain!(language, "rpg-menu.attack", how = how), targets),
            (self.act(Act::Prepare(id)), plain!(language, "rpg-menu.prepare"), manners.chain(weapons).collect()),
            (FightControl::Declare(battle.fight.id(), id), plain!(language, "rpg-menu.declare"), phases.collect()),
        ]
        .into_iter()
        .filter(|(_, _, options)| !options.is_empty())
        .map(|(control, placeholder, options)| Row::Menu(control.menu(placeholder, options)))
        .collect()
    }

    fn chores(&self, id: FighterId) -> Vec<PushButton> {
        let legal = Chore::ALL.iter().filter(|chore| self.battle.combat.allows(id, &Move::Do(**chore)));
        legal
            .map(|chore| self.act(Act::Do(id, *chore)).button(self.language.plain(*chore)).style(ButtonStyle::Primary))
            .collect()
    }

    fn parries(&self, id: FighterId) -> Vec<PushButton> {
        let Self { language, battle } = *self;
        let parry = |guard, label| self.act(Act::Parry(id, guard)).button(label).style(ButtonStyle::Primary);
        let take =
            self.act(Act::TakeTheHit(id)).button(plain!(language, "rpg-take-the-hit")).style(ButtonStyle::Danger);
        if battle.cast[&id].is_foe() {
            return vec![parry(None, plain!(language, "rpg-parry-best")), take];
        }
        let with = |guard| parry(Some(guard), plain!(language, "rpg-parry-with", guard = battle.guard_name(id, guard)));
        Guard::ALL.into_iter().filter(|guard| battle.combat.parry(*guard).is_some()).map(with).chain([take]).collect()
    }

    /// The fight can be ended from the card once a side is down.
    fn for_the_gm(&self) -> Vec<PushButton> {
        let Self { language, battle } = *self;
        let side = |is_foe: bool| battle.cast.iter().filter(move |(_, sheet)| sheet.is_foe() == is_foe);
        let standing = |is_foe: bool| side(is_foe).filter(|(id, _)| !battle.combat.sheets[id].is_out()).count();
        let has_foes = side(true).next().is_some();
        let is_decided = if has_foes { standing(true) == 0 || standing(false) == 0 } else { standing(false) < 2 };
        let peek = has_foes.then(|| FightControl::Peek(battle.fight.id()).button(plain!(language, "rpg-peek")));
        let end = is_decided
            .then(|| self.act(Act::End).button(plain!(language, "rpg-end-fight")).style(ButtonStyle::Success));
        let more = Control::Go(Leaf::Fight).button(plain!(language, "rpg-panel.care-and-more"));
        [more].into_iter().chain(peek).chain(end).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::{
        dice::Seeded,
        games::rpg::{
            actions::report,
            records::{CastMember, Foe, book},
            screens::sheet::tests::longest,
        },
        rules::rpg::{
            character::Character,
            combat::{Combat, MAX_FIGHTERS, Options},
        },
        table::Stored,
    };

    #[test]
    fn the_most_crowded_fight_fits_at_every_step() {
        let mut dice = Seeded::new(1);
        let id = |n: usize| FighterId(999_999_999_000 + n as i64);
        let fighter =
            |n: usize| if n < 4 { Character { conditions: Vec::new(), shield: true, ..longest() } } else { longest() };
        let sheet = |n: usize| match n % 2 {
            0 => CastMember::Hero(Stored::sample(fighter(n))),
            _ => CastMember::Foe(Stored::sample(Foe { sheet: fighter(n), in_reserve: false })),
        };
        let cast: BTreeMap<_, _> = (0..MAX_FIGHTERS).map(|n| (id(n), sheet(n))).collect();
        let sheets = (0..MAX_FIGHTERS).map(|n| (id(n), fighter(n))).collect();
        let combat = Combat::start(book(), Options::default(), sheets, &mut dice).unwrap();
        let fight = Stored::sample(Fight { tracker: combat.tracker.clone(), earlier: Vec::new(), latest: Vec::new() });
        let mut battle =
            Battle { fight, combat, cast, gms: Vec::new(), has_closed_sheets: false, namesakes: Default::default() };
        for _ in 0..12 {
            let (who, play) = match (&battle.combat.tracker.pending, battle.combat.turn().unwrap_or(id(0))) {
                (Some(blow), _) => (blow.target, Move::TakeTheHit),
                (None, who) => {
                    (who, Move::Attack(battle.combat.usual_attack(who, if who == id(0) { id(1) } else { id(0) })))
                }
            };
            let play = if battle.combat.allows(who, &play) { play } else { Move::Do(Chore::EndTurn) };
            let reports = battle.combat.play(who, &play, false, &mut dice).unwrap();
            battle.fight.latest = report::story(&battle, reports).lines;
            for language in Language::ALL {
                let card = draw(*language, &battle);
                limits::assert_fits(&card);
                assert!(card.to_text().ends_with(&language.say(prompt(&battle))));
                limits::assert_fits(&secrets(*language, &battle));
            }
        }
    }
}
