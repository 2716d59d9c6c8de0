//! A character's sheet, and its editor.

use serde::{Deserialize, Serialize};

use super::{
    choices,
    composer::{self, Composer},
    fields::rating,
    movement::{fall, travel},
};
use crate::{
    campaign::{Handouts, Subject},
    games::feerique::{
        actions::{
            movement,
            sheet::{self, Edit},
        },
        records::Endeavour,
        screens,
    },
    rules::feerique::{Aspect, Basis, Character, Gait, Gift, MAX_ESSENCE, Pace},
    table::{Id, Lens, Phrase, Result, Tx, phrase},
    text::{Name, Word},
    ui::{ButtonStyle, Door, Field, Input, Next, Page, Pen, Reply, form, plain},
};

/// Twenty of the longest gifts.
const GIFT_LIST: usize = 1500;

/// That character's, or else the actor's own.
#[derive(Clone, Serialize, Deserialize)]
pub struct SheetPage(pub Option<Id<Character>>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Create,
    Roll(Id<Character>, Endeavour),
    Essence(Id<Character>, i16),
    Move(Id<Character>, Pace),
    Travel(Id<Character>),
    Fall(Id<Character>),
}

form! {
    struct Creation() = phrase!("panel.new") => {
        name: Name = Field::line(phrase!("panel.name")),
        might: i16 = aspect(Aspect::Might, None),
        resistance: i16 = aspect(Aspect::Resistance, None),
        deftness: i16 = aspect(Aspect::Deftness, None),
        vigilance: i16 = aspect(Aspect::Vigilance, None),
    }
}

fn aspect(aspect: Aspect, sheet: Option<&Character>) -> Field<i16> {
    rating(aspect).example("12").value_if(sheet.map(|sheet| sheet.aspect(aspect)))
}

impl Page for SheetPage {
    const NAME: &'static str = "fae-sheet";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let sheet = match self.0 {
            Some(id) => Some(lens.get(id).await?),
            None => lens.active::<Character>(lens.me().id).await?,
        };
        let Some(seen) = sheet else {
            let create = pen.act(Step::Create, phrase!("panel.create")).style(ButtonStyle::Primary);
            let welcome = Reply::news(pen.language, phrase!("panel.no-sheet", game = phrase!("game-feerique")));
            return Ok(welcome.buttons(vec![create]).buttons(vec![
                pen.go(Composer::Sheetless, phrase!("feerique-panel.sheetless")),
                pen.back(Door::Menu),
            ]));
        };
        let (id, sheet) = (seen.id(), seen.open()?);
        let portrait = Subject::character(seen.owner(), &seen.name).thumbnail(&lens).await?;
        let card = screens::sheet::card(pen.language, sheet).thumbnail(portrait);
        if !lens.may_act_for(seen.owner()) {
            return Ok(card.buttons(vec![pen.back(Door::Menu)]));
        }
        let (_, player) = lens.in_play(id).await?;
        let card = card.saying(pen.language.lines(screens::sheet::pace_line(&lens, player.id).await?));
        let tests = Endeavour::ALL.iter().map(|it| pen.option(Step::Roll(id, *it), choices::label(*it, Some(sheet))));
        let essence = |change: i16| pen.act(Step::Essence(id, change), format!("{change:+}")).icon("✨");
        let pace = |pace: &Pace| {
            let speed = pace.speed(Gait::Walking, sheet.score(Basis::MOVE).total()).ok()?;
            Some(pen.option(Step::Move(id, *pace), *pace).description(plain!(
                pen.language,
                "feerique-speed",
                speed = speed
            )))
        };
        Ok(card
            .rows(pen.menu(phrase!("feerique-panel.test"), tests))
            .buttons([-4, -1, 1, 4].map(essence).into())
            .rows(pen.menu(phrase!("feerique-panel.move"), Pace::ALL.iter().filter_map(pace)))
            .buttons(vec![
                pen.act(Step::Travel(id), phrase!("feerique-panel.travel")),
                pen.act(Step::Fall(id), phrase!("feerique-panel.fall")),
            ])
            .buttons(Handouts::on_a_sheet(&lens, pen.language))
            .buttons(vec![pen.go(Editor(id), phrase!("panel.edit")), pen.back(Door::Menu)]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let player = async |id: Id<Character>| tx.in_play(id).await.map(|(_, player)| player);
        let next = match step {
            Step::Create => create(tx, input).await?,
            Step::Roll(id, endeavour) => {
                composer::choose(tx, endeavour).await?;
                Next::to(Composer::Of(id))
            }
            Step::Essence(id, change) => {
                let (news, alert) = sheet::shift_essence(tx, player(id).await?, change).await?;
                Next::stay().tell(news).post(screens::alert::message(tx.language(), alert.as_ref()))
            }
            Step::Move(id, pace) => {
                let stride = movement::stride(tx, Gait::Walking, pace, None, Some(player(id).await?)).await?;
                Next::stay().post(screens::movement::stride(tx.language(), stride, None)?)
            }
            Step::Travel(id) => Next::stay().post(travel(tx, input, Some(player(id).await?)).await?),
            Step::Fall(id) => Next::stay().post(fall(tx, input, Some(player(id).await?)).await?),
        };
        Ok(next.post(screens::task::refreshed(&tx.table_lens(), &tx.changed()).await?))
    }
}

/// Goes on to the editor, for the figures that one form cannot hold.
async fn create(tx: &Tx, input: &Input) -> Result<Next> {
    let Creation { name, might, resistance, deftness, vigilance } = input.ask(Creation::form())?;
    let ratings = [Some(might), Some(resistance), Some(deftness), Some(vigilance), None, None];
    let (sheet, news) = Edit { ratings, ..Edit::default() }.create(tx, name, None).await?;
    Ok(Next::to(Editor(sheet.id())).tell(news))
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Editor(Id<Character>);

#[derive(Serialize, Deserialize)]
pub enum Change {
    Aspects,
    Gifts,
    Another,
}

form! {
    struct Aspects(sheet: &Character) = &sheet.name => {
        might: i16 = aspect(Aspect::Might, Some(sheet)),
        resistance: i16 = aspect(Aspect::Resistance, Some(sheet)),
        deftness: i16 = aspect(Aspect::Deftness, Some(sheet)),
        vigilance: i16 = aspect(Aspect::Vigilance, Some(sheet)),
        damage: i16 = rating(phrase!("feerique-damage"))
            .or(0)
            .value(sheet.damage.get())
            .hint(phrase!("feerique-fight.own-damage")),
    }
}

form! {
    struct Gifts(sheet: &Character) = &sheet.name => {
        essence: u16 = Field::figure(phrase!("feerique-essence"), 0..=MAX_ESSENCE).value(sheet.essence),
        charm: Option<i16> = rating(phrase!("feerique-charm")).optional().value(sheet.charm.get()),
        size: Option<i16> = rating(phrase!("feerique-size")).optional().value(sheet.size.get()),
        affinities: Option<String> = gift_list(phrase!("feerique-affinities"), &sheet.affinities)
            .example(phrase!("feerique-panel.affinity-examples")),
        powers: Option<String> = gift_list(phrase!("feerique-powers"), &sheet.powers)
            .example(phrase!("feerique-panel.power-examples")),
    }
}

fn gift_list(label: Phrase, gifts: &[Gift]) -> Field<Option<String>> {
    let gifts: Vec<_> = gifts.iter().map(|gift| format!("{} {}", gift.name, gift.rating.get())).collect();
    // A paragraph invites one gift a line.
    Field::text(label, GIFT_LIST)
        .parsed(|typed| Ok(typed.replace('\n', ",")))
        .paragraph()
        .optional()
        .value(gifts.join(", "))
}

impl Page for Editor {
    const NAME: &'static str = "fae-edit";
    type Step = Change;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (sheet, _) = lens.in_play(self.0).await?;
        let sheet = sheet.open()?;
        Ok(screens::sheet::card(pen.language, sheet)
            .saying(pen.language.lines(sheet.is_out().then(|| phrase!("feerique-panel.no-essence"))))
            .buttons(vec![
                pen.act(Change::Gifts, phrase!("feerique-panel.gifts")).style(ButtonStyle::Primary),
                pen.act(Change::Aspects, phrase!("feerique-panel.aspects")),
            ])
            .buttons(vec![pen.act(Change::Another, phrase!("panel.new")), pen.door(Door::Characters)])
            .buttons(vec![pen.back(SheetPage(Some(self.0)))]))
    }

    async fn act(self, change: Change, tx: &Tx, input: &Input) -> Result<Next> {
        let (sheet, player) = tx.in_play(self.0).await?;
        Ok(match change {
            Change::Another => create(tx, input).await?,
            Change::Aspects => {
                let Aspects { might, resistance, deftness, vigilance, damage } = input.ask(Aspects::form(&sheet))?;
                let ratings = [Some(might), Some(resistance), Some(deftness), Some(vigilance), None, None];
                Next::stay()
                    .tell(Edit { ratings, damage: Some(damage), ..Edit::default() }.apply(tx, Some(player)).await?)
            }
            Change::Gifts => {
                let Gifts { essence, charm, size, affinities, powers } = input.ask(Gifts::form(&sheet))?;
                let edit = Edit {
                    ratings: [None, None, None, None, charm, size],
                    essence: Some(essence),
                    affinities: affinities.as_deref(),
                    powers: powers.as_deref(),
                    damage: None,
                    replaces_gifts: true,
                };
                Next::to(SheetPage(Some(self.0))).tell(edit.apply(tx, Some(player)).await?)
            }
        })
    }
}
