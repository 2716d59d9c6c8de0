//! The GM's private panel that turns a closed roll into damage, with no figure to retype.

use serde::{Deserialize, Serialize};

use super::{blow, scene::SceneButton};
use crate::{
    games::{
        namesakes::Namesakes,
        yaht6::{
            actions::{
                damage::{HarmStep, Other, Pick, Progress, attack, closed_roll, standing_blows},
                results,
            },
            records::{self, Check, Demand, Fighter, PlayedRoll, RolledBy},
        },
    },
    rules::yaht6::{
        attribute::Attribute,
        character::Character,
        damage::Element,
        npc::{Npc, Part},
    },
    table::{Id, Phrase, Result, Stored, View, phrase},
    text::{Language, Word},
    ui::{Button, ButtonStyle, Field, Form, MenuOption, PushButton, Reply, Row, limits, plain, say},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HarmButton {
    Open(Id<PlayedRoll>),
    /// Opens the form for a Power that the table does not know.
    Ask(Id<PlayedRoll>, u32),
    /// With the number of blows that the roll had dealt, so that a double click deals one.
    Step(Id<PlayedRoll>, u32, HarmStep),
    /// Confirms that step, and what was picked for it, on a target that the roll has already hit.
    Again(Id<PlayedRoll>, u32, HarmStep, Option<Other>),
    Back(Id<PlayedRoll>),
}

impl Button for HarmButton {
    const SCOPE: &'static str = "harm";
}

/// The button of a closed roll that can hurt someone.
pub fn button(played: &Stored<PlayedRoll>, language: Language) -> Option<PushButton> {
    let can_harm = played.can_harm_with(Attribute::Power) || is_spell(played);
    can_harm.then(|| HarmButton::Open(played.id()).button(plain!(language, "harm-open")))
}

fn is_spell(played: &PlayedRoll) -> bool {
    played.can_harm_with(Attribute::Magic) && attack(played, Attribute::Magic).is_some()
}

pub async fn panel(view: &View, language: Language, id: Id<PlayedRoll>) -> Result<Reply> {
    let played = &closed_roll(view, id).await?;
    let others = Others::around(view, played).await?;
    let menu = |step: HarmStep, title: Phrase, mut choices: Vec<(Other, Phrase)>| -> Option<Row> {
        choices.sort_by_key(|(other, _)| others.precedence(*other));
        let option = |(other, label): (Other, Phrase)| {
            let value = serde_json::to_string(&other).expect("an id is plain data");
            MenuOption::new(limits::clip(&language.plain(label), limits::CHOICE_TEXT), value)
        };
        let options: Vec<_> = choices.into_iter().take(limits::CHOICES).map(option).collect();
        let button = HarmButton::Step(played.id(), played.blows, step);
        (!options.is_empty()).then(|| Row::Menu(button.menu(language.plain(title), options)))
    };
    let mut lines = vec![language.say(results::summary(played, true))];
    let (mut strikes, mut menus) = (Vec::new(), Vec::new());
    if played.can_harm_with(Attribute::Power) {
        if attack(played, Attribute::Power).is_some() {
            strikes.extend(others.only_foe().into_iter().flat_map(|foe| strikes_on(foe, played, language)));
            let targets = [others.rolls(false), others.fighters()].concat();
            menus.push(menu(HarmStep::Strike, phrase!("harm-strike"), targets));
        } else {
            lines.push(say!(language, "harm-void"));
        }
        let asked = played
            .tiers(Attribute::Power)
            .map(|tiers| (Other::Difficulty, phrase!("harm-difficulty", power = tiers.lowest())));
        let strikers = [asked.into_iter().collect(), others.rolls(true), others.fighters()].concat();
        menus.push(menu(HarmStep::Parry, phrase!("harm-parry"), strikers));
    }
    if is_spell(played) {
        menus.push(menu(HarmStep::Cast, phrase!("harm-cast"), others.fighters()));
    }
    let undone = played.dealt.len() - standing_blows(view, played).await?.len();
    let standing = (played.blows as usize).saturating_sub(undone);
    lines.extend((standing > 0).then(|| say!(language, "harm-already", n = standing)));
    lines.push(say!(language, "harm-advice"));
    let ask = played
        .can_harm_with(Attribute::Power)
        .then(|| HarmButton::Ask(played.id(), played.blows).button(plain!(language, "harm-ask")));
    let health = SceneButton::Health.button(plain!(language, "foes.health")).icon("❤️");
    Ok(Reply::text(lines.join("\n"))
        .buttons(strikes)
        .rows(menus.into_iter().flatten())
        .buttons(ask.into_iter().collect())
        .buttons(vec![health])
        .with_menu(language))
}

/// One tap for its body, or for any of its parts.
fn strikes_on(foe: &Stored<Npc>, played: &Stored<PlayedRoll>, language: Language) -> Vec<PushButton> {
    let strike = |place| HarmButton::Step(played.id(), played.blows, HarmStep::Part(foe.id(), place));
    let body = strike(None).button(plain!(language, "harm-strike-foe", who = &foe.name)).style(ButtonStyle::Danger);
    let part = |(place, part): (usize, &Part)| {
        strike(Some(place)).button(plain!(language, "harm-part", part = &part.name, power = part.power))
    };
    [body].into_iter().chain(foe.parts.iter().enumerate().map(part)).collect()
}

/// What the panel turns into after a pick.
pub async fn after(
    view: &View,
    language: Language,
    id: Id<PlayedRoll>,
    blows: u32,
    pick: Pick,
    progress: Progress,
) -> Result<Reply> {
    let next = |step| HarmButton::Step(id, blows, step);
    Ok(match progress {
        Progress::Outdated => panel(view, language, id).await?,
        Progress::WhichPart(npc) => parts(&view.get(npc).await?, language, next),
        Progress::WhichElement(other) => elements(&other.fighter(view).await?, other, language, next),
        Progress::Twice(target) => {
            let again = HarmButton::Again(id, blows, pick.step, pick.other).button(plain!(language, "harm-again"));
            let buttons = vec![again.style(ButtonStyle::Danger), HarmButton::Back(id).button(plain!(language, "back"))];
            Reply::text(say!(language, "harm-twice", who = target.label())).buttons(buttons)
        }
        Progress::Dealt(dealt) => blow::dealt(view, &dealt).await?,
    })
}

pub fn power_form(language: Language, id: Id<PlayedRoll>, blows: u32) -> Form {
    let field = Field::new(plain!(language, "harm-power"), "power")
        .max_length(4)
        .placeholder(plain!(language, "scale-gear-short"));
    HarmButton::Step(id, blows, HarmStep::Typed).form(plain!(language, "harm-parry"), vec![field])
}

/// Asks where an NPC is struck.
fn parts(npc: &Stored<Npc>, language: Language, next: impl Fn(HarmStep) -> HarmButton) -> Reply {
    let body = (None, phrase!("harm-body", power = npc.attributes.power));
    let parts = npc.parts.iter().map(|part| phrase!("harm-part", part = &part.name, power = part.power));
    let choices = [body].into_iter().chain((0..).map(Some).zip(parts));
    let buttons = choices.map(|(place, label)| next(HarmStep::Part(npc.id(), place)).button(language.plain(label)));
    Reply::text(say!(language, "harm-which-part", who = &npc.name)).buttons(buttons.collect())
}

fn elements(target: &Fighter, other: Other, language: Language, next: impl Fn(HarmStep) -> HarmButton) -> Reply {
    let button = |element: Option<Element>| {
        let cause = element.map_or_else(|| phrase!("blow-no-element"), Phrase::from);
        let label = plain!(language, "harm-element", cause = cause, percent = target.vulnerability(element).percent());
        next(HarmStep::Element(other, element)).button(label)
    };
    let buttons: Vec<_> = Element::ALL.iter().copied().map(Some).chain([None]).map(button).collect();
    Reply::text(say!(language, "harm-which-element", who = target.party().label())).buttons(buttons)
}

/// A roll from further apart than this belongs to another scene.
const SCENE_SECONDS: i64 = 60 * 60;

/// Everyone still standing but the roller, and the rolls of Power of the same scene.
struct Others {
    npcs: Vec<Stored<Npc>>,
    characters: Vec<Stored<Character>>,
    namesakes: Namesakes,
    rolls: Vec<Stored<PlayedRoll>>,
    /// Whom the roll's own check set it against, the likeliest first.
    opponents: Vec<Other>,
    /// The scene's foes, each after its own rolls. They are an NPC's allies, so its roll has none.
    foes: Vec<Other>,
}

impl Others {
    async fn around(view: &View, played: &Stored<PlayedRoll>) -> Result<Self> {
        let characters = view.all_active().await?;
        let mut others = Self {
            npcs: records::opponents(view).await?,
            namesakes: Namesakes::among(view, &characters).await?,
            characters,
            rolls: Vec::new(),
            opponents: Vec::new(),
            foes: Vec::new(),
        };
        let check = check_of(view, played).await?;
        if let Some(id) =
            check.as_ref().and_then(|check| check.npc).filter(|id| others.npcs.iter().all(|npc| npc.id() != *id))
        {
            others.npcs.extend(view.try_get(id).await?);
        }
        others.npcs.retain(|npc| !npc.hearts.is_empty() && played.rolled_by != RolledBy::Npc(npc.id()));
        others.characters.retain(|sheet| sheet.is_alive());
        for other in view.list_all::<PlayedRoll>().await? {
            if can_meet(view, played, &other).await? {
                others.rolls.push(other);
            }
        }
        if let Some(check) = check {
            others.find_opponents(view, played, &check).await?;
        }
        others.npcs.sort_by_key(|npc| !others.opponents.contains(&Other::Npc(npc.id())));
        for foe in others.npcs.iter().filter(|npc| npc.scene.is_some() && !matches!(played.rolled_by, RolledBy::Npc(_)))
        {
            let its_rolls = others.rolls.iter().filter(|other| other.rolled_by == RolledBy::Npc(foe.id()));
            others.foes.extend(its_rolls.map(|roll| Other::Roll(roll.id())).chain([Other::Npc(foe.id())]));
        }
        Ok(others)
    }

    /// The obvious target: the scene's last foe standing, unless it has rolled or the check names someone else.
    fn only_foe(&self) -> Option<&Stored<Npc>> {
        let [only] = self.foes[..] else { return None };
        let is_obvious = self.opponents.iter().all(|opponent| *opponent == only);
        self.npcs.iter().find(|npc| is_obvious && Other::Npc(npc.id()) == only)
    }

    async fn find_opponents(&mut self, view: &View, played: &Stored<PlayedRoll>, check: &Check) -> Result {
        if let Some(npc) = check.npc {
            let its_rolls = self.rolls.iter().filter(|other| other.rolled_by == RolledBy::Npc(npc));
            self.opponents =
                [Other::Npc(npc)].into_iter().chain(its_rolls.map(|roll| Other::Roll(roll.id()))).collect();
        }
        let Demand::Opposition { challenger, defender, .. } = &check.demand else { return Ok(()) };
        let rival = if played.owner() == Some(challenger.id) { defender.id } else { challenger.id };
        // Their answer is offered even if they have rolled again since.
        if let Some(id) = check.answer_of(rival)
            && let Some(answer) = view.try_get(id).await?.filter(|answer| answer.can_harm_with(Attribute::Power))
        {
            self.rolls.retain(|other| other.owner() != Some(rival));
            self.rolls.push(answer);
            self.opponents.push(Other::Roll(id));
        }
        let sheet = self.characters.iter().find(|sheet| sheet.owner() == Some(rival));
        self.opponents.extend(sheet.map(|sheet| Other::Character(sheet.id())));
        Ok(())
    }

    /// Orders a menu: the check's opponents, the scene's foes, then the rest as they came.
    fn precedence(&self, other: Other) -> usize {
        self.opponents.iter().chain(&self.foes).position(|opponent| *opponent == other).unwrap_or(usize::MAX)
    }

    fn rolls(&self, as_attacks: bool) -> Vec<(Other, Phrase)> {
        let choice = |other: &Stored<PlayedRoll>| {
            let total = other.effort(Attribute::Power).map(|(base, grade)| grade.total(base).to_string());
            (
                Other::Roll(other.id()),
                phrase!("harm-roll", who = self.namesakes.label(other), total = total.as_deref().unwrap_or("–")),
            )
        };
        self.rolls.iter().filter(|other| !as_attacks || attack(other, Attribute::Power).is_some()).map(choice).collect()
    }

    /// Room is kept for the characters, however many NPCs there are.
    fn fighters(&self) -> Vec<(Other, Phrase)> {
        let room =
            limits::CHOICES.saturating_sub(self.characters.len() + self.rolls.len() + 1).max(limits::CHOICES / 2);
        let npc = |npc: &Stored<Npc>| {
            let (power, hearts) = (npc.attributes.power, npc.hearts.to_string());
            (Other::Npc(npc.id()), phrase!("harm-npc", who = &npc.name, power = power, hearts = hearts))
        };
        let character = |sheet: &Stored<Character>| {
            (Other::Character(sheet.id()), phrase!("harm-character", who = self.namesakes.label(sheet)))
        };
        self.npcs.iter().take(room).map(npc).chain(self.characters.iter().map(character)).collect()
    }
}

async fn check_of(view: &View, played: &PlayedRoll) -> Result<Option<Stored<Check>>> {
    match &played.asked {
        Some(asked) => view.try_get(asked.check).await,
        None => Ok(None),
    }
}

async fn can_meet(view: &View, played: &Stored<PlayedRoll>, other: &Stored<PlayedRoll>) -> Result<bool> {
    let is_near = |time: i64| (time - other.touched_at()).abs() < SCENE_SECONDS;
    if !other.can_harm_with(Attribute::Power)
        || other.owner() == played.owner()
        || !is_near(played.touched_at())
        || !is_near(view.now())
    {
        return Ok(false);
    }
    let Some(check) = check_of(view, other).await? else { return Ok(true) };
    Ok(match played.rolled_by {
        // An NPC answers no check, so it meets those that were not asked against someone else.
        RolledBy::Npc(npc) => {
            matches!(check.demand, Demand::Difficulty { .. }) && check.npc.is_none_or(|own| own == npc)
        }
        _ => played.asked.as_ref().is_some_and(|asked| asked.check == check.id()),
    })
}
