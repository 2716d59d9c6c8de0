//! The tracker: the order, what just happened, and what can be done next.

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenuOption};

use super::{
    control::{Act, Control, Pick},
    foes,
    scene::Scene,
};
use crate::{
    games::rpg::{
        ARSENAL, embed,
        story::{Line, join},
        tell,
    },
    rules::rpg::{
        character::Character,
        combat::{Chore, Fighter, FighterId, Guard, Illegal, Manner, Move, Phase},
    },
    table::{Arg, Phrase, phrase},
    text::{Language, Word},
    ui::{Button, Reply, limits, plain, say},
};

/// With the prompt, these fill an embed's description.
const ORDER_CHARACTERS: usize = 2000;
const STORY_CHARACTERS: usize = 1300;

pub fn draw(language: Language, scene: &Scene) -> Reply {
    let next = join(language, missing_skill(scene).into_iter().chain([prompt(scene)]));
    let text = [order(language, scene), story(language, scene), next];
    let title = plain!(language, "rpg-fight-title", n = scene.combat.tracker.round);
    let reply = Reply::card(embed(&text.join("\n\n")).title(title));
    let controls = Controls { language, scene };
    match (&scene.combat.tracker.pending, scene.combat.turn()) {
        (Some(blow), _) => reply.buttons(controls.parries(blow.target)).buttons(controls.for_the_gm()),
        (None, Some(id)) => reply.rows(controls.menus(id)).buttons(controls.chores(id)).buttons(controls.for_the_gm()),
        (None, None) => {
            let next = controls.act(Act::NextRound).button(plain!(language, "rpg-next-round"));
            reply.buttons([next].into_iter().chain(controls.for_the_gm()).collect())
        }
    }
}

/// What the card leaves out, for a GM.
pub fn secrets(language: Language, scene: &Scene) -> Reply {
    let lines = scene.fight.earlier.iter().chain(&scene.fight.latest).filter_map(Line::full).cloned();
    let foes = scene.cast.values().filter(|sheet| sheet.is_foe()).map(foes::summary);
    let ailing = (scene.cast.values().filter(|sheet| !sheet.is_foe()))
        .map(|hero| (hero, tell::secrets(hero)))
        .filter(|(_, secrets)| !secrets.is_empty())
        .map(|(hero, secrets)| phrase!("rpg-status", who = &hero.name, health = secrets));
    let story = limits::clip(&join(language, lines), STORY_CHARACTERS);
    Reply::card(embed(&format!("{story}\n\n{}", join(language, ailing.chain(foes)))))
}

fn order(language: Language, scene: &Scene) -> String {
    let order = scene.combat.order();
    // In a crowd, each line is cut short so that nobody is left out.
    let line_characters = ORDER_CHARACTERS / order.len().max(1) - 1;
    let mut lines = Vec::new();
    for group in order.chunk_by(|left, right| !scene.combat.has_phases() || left.phase == right.phase) {
        lines.extend(scene.combat.has_phases().then(|| say!(language, "rpg-phase-heading", phase = group[0].phase)));
        lines
            .extend(group.iter().map(|fighter| limits::clip(&fighter_line(language, scene, fighter), line_characters)));
    }
    let declarations: Vec<String> =
        scene.combat.declarations().iter().map(|id| scene.cast[id].name.to_string()).collect();
    if scene.combat.is_fresh() && declarations.len() > 1 {
        lines.push(limits::clip(&say!(language, "rpg-declarations", names = declarations), 200));
    }
    lines.join("\n")
}

fn fighter_line(language: Language, scene: &Scene, fighter: &Fighter) -> String {
    let sheet = &scene.combat.sheets[&fighter.id];
    let mark = match scene.combat.turn() {
        _ if sheet.is_out() => "✖️",
        Some(turn) if turn == fighter.id => "▶️",
        _ if fighter.is_done || fighter.actions == 0 || !sheet.has_turns() => "☑️",
        _ => "▫️",
    };
    let mut parts = vec![format!("{mark} {}", say!(language, "rpg-name", who = &sheet.name))];
    parts.extend((!sheet.is_out()).then(|| say!(language, "rpg-actions", n = fighter.actions)));
    parts.extend(tell::health(sheet, scene.cast[&fighter.id].is_foe()).into_iter().map(|each| language.say(each)));
    parts.join(" · ")
}

/// The latest action, under the few lines before it in small print. The oldest lines give way.
fn story(language: Language, scene: &Scene) -> String {
    let open = |line: &Line| line.open.clone().map(|phrase| language.say(phrase));
    let earlier = scene.fight.earlier.iter().filter_map(open).map(|line| format!("-# {line}"));
    let mut lines: Vec<String> = earlier.chain(scene.fight.latest.iter().filter_map(open)).collect();
    while lines.len() > 1 && lines.iter().map(|line| line.chars().count() + 1).sum::<usize>() > STORY_CHARACTERS {
        lines.remove(0);
    }
    lines.join("\n")
}

fn prompt(scene: &Scene) -> Phrase {
    match (&scene.combat.tracker.pending, scene.combat.turn()) {
        (Some(blow), _) => phrase!("rpg-prompt.parry", who = &scene.cast[&blow.target].name),
        (None, None) => phrase!("rpg-prompt.nobody"),
        (None, Some(id)) => phrase!("rpg-prompt.turn", who = &scene.cast[&id].name),
    }
}

/// Why there is no menu of attacks, when it is for want of a skill.
fn missing_skill(scene: &Scene) -> Option<Phrase> {
    let id = scene.combat.turn().filter(|_| scene.combat.tracker.pending.is_none())?;
    let sheet = &scene.combat.sheets[&id];
    let Err(Illegal::NoSkill(craft)) = scene.combat.judge_weapon(id, sheet.in_hand()) else { return None };
    Some(phrase!("rpg-illegal.skill", who = &sheet.name, skill = &ARSENAL.skills[&craft]))
}

struct Controls<'a> {
    language: Language,
    scene: &'a Scene,
}

impl Controls<'_> {
    fn act(&self, act: Act) -> Control {
        Control::Act(self.scene.fight.id(), self.scene.fight.revision(), act)
    }

    fn option(&self, label: impl Into<Arg>, pick: &Pick) -> CreateSelectMenuOption {
        let value = serde_json::to_string(pick).expect("a pick is plain data");
        CreateSelectMenuOption::new(limits::clip(&self.language.plain(label), limits::CHOICE_TEXT), value)
    }

    fn menus(&self, id: FighterId) -> Vec<CreateActionRow> {
        let Self { language, scene } = *self;
        let (sheet, manner) = (&scene.combat.sheets[&id], scene.combat.manner(id));
        let allows = |play: Move| scene.combat.allows(id, &play);
        let targets: Vec<CreateSelectMenuOption> = (scene.targets(Some(id)).into_iter())
            .filter(|target| allows(Move::Attack(scene.combat.usual_attack(id, *target))))
            .map(|target| self.option(&scene.cast[&target].name, &Pick::Target(target)))
            .collect();
        let can_attack = scene.combat.judge_weapon(id, sheet.in_hand()).is_ok();
        let manners = (Manner::ALL.iter().copied())
            .filter(|each| can_attack && *each != manner && allows(Move::Prepare(*each)))
            .map(|each| self.option(each, &Pick::Manner(each)));
        // What a foe has not drawn is not for the players to read.
        let weapons = (sheet.weapons.iter().enumerate().skip(1))
            .filter(|(_, key)| !scene.cast[&id].is_foe() && allows(Move::Draw((*key).clone())))
            .map(|(at, key)| {
                self.option(phrase!("rpg-draw", weapon = scene.weapon_name(id, Some(key))), &Pick::Weapon(at))
            });
        let phases =
            Phase::ALL.iter().filter(|_| scene.combat.has_phases()).map(|each| self.option(*each, &Pick::Phase(*each)));
        let how: Vec<Arg> = [scene.weapon_name(id, sheet.in_hand())]
            .into_iter()
            .chain((manner != Manner::Plain).then(|| manner.into()))
            .collect();
        [
            (self.act(Act::Attack(id)), plain!(language, "rpg-menu.attack", how = how), targets),
            (self.act(Act::Prepare(id)), plain!(language, "rpg-menu.prepare"), manners.chain(weapons).collect()),
            (Control::Declare(scene.fight.id(), id), plain!(language, "rpg-menu.declare"), phases.collect()),
        ]
        .into_iter()
        .filter(|(_, _, options)| !options.is_empty())
        .map(|(control, placeholder, options)| CreateActionRow::SelectMenu(control.menu(placeholder, options)))
        .collect()
    }

    fn chores(&self, id: FighterId) -> Vec<CreateButton> {
        let legal = Chore::ALL.iter().filter(|chore| self.scene.combat.allows(id, &Move::Do(**chore)));
        legal
            .map(|chore| self.act(Act::Do(id, *chore)).button(self.language.plain(*chore)).style(ButtonStyle::Primary))
            .collect()
    }

    fn parries(&self, id: FighterId) -> Vec<CreateButton> {
        let guards: Vec<(Option<Guard>, String)> = if self.scene.cast[&id].is_foe() {
            vec![(None, plain!(self.language, "rpg-parry-best"))]
        } else {
            let legal = Guard::ALL.iter().filter(|guard| self.scene.combat.parry(**guard).is_some());
            legal
                .map(|guard| {
                    (Some(*guard), plain!(self.language, "rpg-parry-with", guard = self.scene.guard_name(id, *guard)))
                })
                .collect()
        };
        let take = self.act(Act::TakeTheHit(id)).button(plain!(self.language, "rpg-take-the-hit"));
        let parry = |(guard, label): (Option<Guard>, String)| self.act(Act::Parry(id, guard)).button(label);
        guards
            .into_iter()
            .map(|each| parry(each).style(ButtonStyle::Primary))
            .chain([take.style(ButtonStyle::Danger)])
            .collect()
    }

    /// The fight can be ended from the card once a side is down.
    fn for_the_gm(&self) -> Vec<CreateButton> {
        let Self { language, scene } = *self;
        let side = |is_foe: bool| scene.cast.iter().filter(move |(_, sheet)| sheet.is_foe() == is_foe);
        let standing = |is_foe: bool| side(is_foe).filter(|(id, _)| !scene.combat.sheets[id].is_out()).count();
        let has_foes = side(true).next().is_some();
        let is_decided = if has_foes { standing(true) == 0 || standing(false) == 0 } else { standing(false) < 2 };
        let peek = has_foes.then(|| Control::Peek(scene.fight.id()).button(plain!(language, "rpg-peek")));
        let end = is_decided
            .then(|| self.act(Act::End).button(plain!(language, "rpg-end-fight")).style(ButtonStyle::Success));
        peek.into_iter().chain(end).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::{
        dice::Seeded,
        games::rpg::{
            cast::{Foe, Sheet},
            combat::{
                report,
                scene::{Fight, book},
            },
            sheet::tests::longest,
        },
        rules::rpg::combat::{Combat, MAX_FIGHTERS, Options},
        table::Stored,
    };

    #[test]
    fn the_most_crowded_fight_fits_at_every_step() {
        let mut dice = Seeded::new(1);
        let id = |n: usize| FighterId(999_999_999_000 + n as i64);
        let fighter =
            |n: usize| if n < 4 { Character { conditions: Vec::new(), shield: true, ..longest() } } else { longest() };
        let sheet = |n: usize| match n % 2 {
            0 => Sheet::Hero(Stored::sample(fighter(n))),
            _ => Sheet::Foe(Stored::sample(Foe { sheet: fighter(n), in_reserve: false })),
        };
        let cast: BTreeMap<_, _> = (0..MAX_FIGHTERS).map(|n| (id(n), sheet(n))).collect();
        let sheets = (0..MAX_FIGHTERS).map(|n| (id(n), fighter(n))).collect();
        let combat = Combat::start(book(), Options::default(), sheets, &mut dice).unwrap();
        let fight = Stored::sample(Fight { tracker: combat.tracker.clone(), earlier: Vec::new(), latest: Vec::new() });
        let mut scene = Scene { fight, combat, cast };
        for _ in 0..12 {
            let (who, play) = match (&scene.combat.tracker.pending, scene.combat.turn().unwrap_or(id(0))) {
                (Some(blow), _) => (blow.target, Move::TakeTheHit),
                (None, who) => {
                    (who, Move::Attack(scene.combat.usual_attack(who, if who == id(0) { id(1) } else { id(0) })))
                }
            };
            let play = if scene.combat.allows(who, &play) { play } else { Move::Do(Chore::EndTurn) };
            let reports = scene.combat.play(who, &play, false, &mut dice).unwrap();
            scene.fight.latest = report::tell(&scene, reports).lines;
            for language in Language::ALL {
                let card = draw(*language, &scene);
                limits::assert_fits(&card);
                assert!(
                    card.to_json()["embeds"][0]["description"]
                        .as_str()
                        .unwrap()
                        .ends_with(&language.say(prompt(&scene)))
                );
                limits::assert_fits(&secrets(*language, &scene));
            }
        }
    }
}
