//! What one reader may know of a roll. Where sheets are closed, the table has its outcome, and not its sum.

use super::{Aim, OpenRoll, SeenGauge, Step, Turn};
use crate::{
    campaign::{Namesakes, Request, Subject},
    rules::addons::{Character, Gauge, Mode, Roll, Skill, Verdict},
    table::{Arg, Id, Phrase, Picture, Reader, RecordId, Result, Shown, Stored, View, Visibility, phrase},
    text::Line,
};

pub struct SeenRoll {
    pub who: String,
    pub portrait: Option<Picture>,
    pub request: Option<Id<Request>>,
    pub action: Option<Line<100>>,
    /// What the score is made of, or else the bare name of the skill.
    pub parts: Vec<Phrase>,
    pub aim: Option<Phrase>,
    pub gauge: Option<SeenGauge>,
    /// None while it hangs on a secret threshold.
    pub verdict: Option<Verdict>,
    pub result: Phrase,
    pub news: Vec<Phrase>,
    pub is_fumble: bool,
    pub is_settled: bool,
    pub is_closed: bool,
    pub awaits_gm: bool,
    /// False on a player's private copy.
    pub is_read_by_gms: bool,
    pub is_veiled: bool,
    pub is_against_an_npc: bool,
    /// For a GM: the veiled threshold, and what the roll is for.
    pub secret: Option<(u8, Aim)>,
    pub pot: u16,
    pub figures: Option<RollFigures>,
}

/// For those who may read the sheet. A secret threshold is not among them.
pub struct RollFigures {
    pub roll: Roll,
    pub skill: Option<Skill>,
    pub character: Option<Id<Character>>,
    pub sheet: Option<Character>,
    pub mode: Mode,
    pub offers: Vec<Step>,
    pub is_threatened: bool,
    /// The characters who could speak next, and their names.
    pub speakers: Vec<(RecordId, String)>,
}

impl Shown for Turn {
    type Seen = SeenRoll;

    async fn seen_by(turn: Stored<Self>, reader: Reader, view: &View) -> Result<Option<SeenRoll>> {
        // The table only ever reads a roll on its card, where it was thrown.
        let is_in_sight = reader.user().is_none() || reader.sees(turn.channel);
        if !(reader.acts_for(turn.owner()) || (turn.visibility == Visibility::Public && is_in_sight)) {
            return Ok(None);
        }
        let open = OpenRoll::load(view, turn).await?;
        let Self { who, action, parts, skill, roll, news, story, is_closed, .. } = &*open.turn;
        let has_figures = !open.turn.draws_on_a_sheet() || reader.may_read_sheet(open.turn.owner());
        let knows_price = has_figures && open.ally.as_ref().is_none_or(|ally| reader.may_read_sheet(ally.owner()));
        let hides_threshold = matches!(open.turn.aim, Aim::Improve(_)) && !knows_price;
        let older = news.iter().filter(|_| has_figures).cloned();
        let gauge = |gauge: &Stored<Gauge>| SeenGauge::new(Gauge::clone(gauge), 0, reader.is_gm());
        let portrait = match &open.sheet {
            Some(sheet) => Subject::character(sheet.owner(), &sheet.name).thumbnail(&view.table_lens()).await?,
            None => None,
        };
        Ok(Some(SeenRoll {
            who: who.clone(),
            portrait,
            request: open.turn.request,
            action: action.clone(),
            parts: if has_figures { parts.clone() } else { Vec::from_iter(skill.map(|it| open.settings.skill(it))) },
            aim: aim(&open, knows_price),
            gauge: open.gauge.as_ref().map(gauge),
            verdict: match roll.verdict() {
                _ if open.turn.hangs_on_a_secret() => None,
                Verdict::Success if open.turn.shortfall() > 0 => Some(Verdict::Short),
                verdict => Some(verdict),
            },
            result: if hides_threshold { open.turn.bare_result() } else { open.turn.result() },
            news: summed_up(older.chain(story.iter().filter_map(|line| line.seen_by(reader)))),
            is_fumble: roll.is_fumble,
            is_settled: roll.is_settled(),
            is_closed: *is_closed,
            awaits_gm: open.turn.awaits_gm,
            is_read_by_gms: reader.is_gm() || reader.user().is_none(),
            is_veiled: open.turn.veil.is_some(),
            is_against_an_npc: !open.npcs.is_empty(),
            secret: open.turn.veil.filter(|_| reader.is_gm()).map(|veil| (veil, open.turn.aim.clone())),
            pot: open.common.pot.dice,
            figures: if has_figures { Some(figures(view, reader, &open).await?) } else { None },
        }))
    }
}

/// Each NPC's harm is one line, and keeping a result is no news.
fn summed_up(news: impl Iterator<Item = Phrase>) -> Vec<Phrase> {
    let points = |line: &Phrase| if let Some(Arg::Number(n)) = line.args.get("n") { *n } else { 0 };
    let mut lines: Vec<Phrase> = Vec::new();
    for mut line in news.filter(|line| line.key != "addons-kept") {
        let is_alike = |old: &Phrase| old.key == line.key && old.args.get("name") == line.args.get("name");
        if let Some(at) = lines.iter().position(is_alike).filter(|_| line.key == "addons-npc.hurt") {
            let total = points(&lines.remove(at)) + points(&line);
            line = line.with("n", total);
        }
        lines.push(line);
    }
    lines
}

async fn figures(view: &View, reader: Reader, open: &OpenRoll) -> Result<RollFigures> {
    let namesakes = if open.turn.may_pass { Namesakes::among(view, &open.others).await? } else { Namesakes::default() };
    let sheet = match &open.sheet {
        Some(sheet) => Some(view.known_to(reader, sheet.owner(), &**sheet).await?),
        None => None,
    };
    Ok(RollFigures {
        roll: open.turn.roll.clone(),
        skill: open.turn.skill,
        character: open.turn.character,
        sheet,
        mode: open.settings.mode,
        offers: open.offers(),
        is_threatened: open.is_threatened(),
        speakers: open.others.iter().map(|other| (other.id().raw(), namesakes.label(other))).collect(),
    })
}

/// `knows_price` if the reader may read the trait that the roll aims to improve.
fn aim(open: &OpenRoll, knows_price: bool) -> Option<Phrase> {
    let (threshold, is_veiled) = (open.turn.roll.test.threshold, open.turn.veil.is_some());
    let targets: Vec<_> = open.npcs.iter().map(|npc| &npc.name).collect();
    Some(match &open.turn.aim {
        Aim::Gauge(_) => return None,
        Aim::Action if is_veiled => phrase!("request.hidden"),
        Aim::Action => (threshold > 1).then(|| phrase!("addons-aim-threshold", threshold = threshold))?,
        Aim::Resist(name) if is_veiled => phrase!("addons-npc.veiled", name = name),
        Aim::Resist(name) => phrase!("addons-aim-resist", name = name, threshold = threshold),
        Aim::Defend(attacker) => {
            let attack =
                attacker.as_ref().map_or(phrase!("addons-attack"), |name| phrase!("addons-attack-of", name = name));
            phrase!("addons-aim-defend", attack = attack, secret = is_veiled, threshold = threshold)
        }
        Aim::Harm(_) | Aim::Inflict(..) if targets.is_empty() => return None,
        Aim::Harm(_) => phrase!("addons-npc.harm", name = targets),
        Aim::Inflict(_, what) => phrase!("addons-npc.inflict", name = targets, what = what),
        Aim::Improve(_) if !knows_price => phrase!("addons-aim-closed"),
        Aim::Improve(name) => {
            // Only a calamity leaves the sheet by getting better.
            let aimed_at = open.ally.as_ref().or(open.sheet.as_ref()).and_then(|sheet| sheet.find(name).ok());
            let words = match &open.ally {
                Some(ally) => phrase!("addons-aim-help", whom = &ally.name),
                None => phrase!("addons-aim-improve"),
            };
            words
                .with("name", name)
                .with("ill", aimed_at.is_none_or(|it| it.kind().is_harmful()))
                .with("threshold", threshold)
        }
    })
}
