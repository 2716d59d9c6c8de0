//! Asking what a new item is, when its name or its figures leave doubt.

use serde::{Deserialize, Serialize};
use serenity::all::{ButtonStyle, CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::{figures::Figures, new_item::NewItem};
use crate::{
    games::yaht6::{RACES, character::change, kind},
    rules::yaht6::{
        attribute::{Attribute, MAX_BASE},
        character::{Character, GearKind, MAX_REMEDY},
    },
    table::{Id, Kind, Record, Result, Stored, Tx, phrase, refusal},
    text::{Language, Word, find_named, fold},
    ui::{Answer, Button, Call, Press, Reply, plain, say},
};

/// All that was typed, until its author answers.
#[derive(Serialize, Deserialize)]
pub struct Question {
    sheet: Id<Character>,
    item: NewItem,
}

impl Record for Question {
    const KIND: Kind = kind("item-question");
    const UNDOABLE: bool = false;
}

/// The kinds that a word of the name stands for, in either language.
fn named_kinds(name: &str) -> Vec<GearKind> {
    let name = fold(name);
    let is_in_name = |noun: &str| {
        name.split(|letter: char| !letter.is_alphabetic()).any(|word| matches!(word.strip_prefix(noun), Some("" | "s")))
    };
    let nouns = [
        (GearKind::Weapon, phrase!("gear-nouns.weapon")),
        (GearKind::Armour, phrase!("gear-nouns.armour")),
        (GearKind::Shield, phrase!("gear-nouns.shield")),
        (GearKind::Mask, phrase!("gear-nouns.mask")),
        (GearKind::Potion, phrase!("gear-nouns.potion")),
        (GearKind::Fairy, phrase!("gear-nouns.fairy")),
    ];
    let named = nouns.into_iter().filter(|(_, nouns)| {
        Language::ALL.iter().any(|language| fold(&language.plain(nouns.clone())).split(' ').any(is_in_name))
    });
    named.map(|(kind, _)| kind).collect()
}

fn possible_kinds(figures: &Figures) -> Vec<GearKind> {
    GearKind::ALL.iter().copied().filter(|kind| figures.suit(*kind)).collect()
}

/// None if the name and the figures leave doubt.
pub fn evident_kind(name: &str, figures: &Figures) -> Option<GearKind> {
    let (usual, possible, named) = (figures.usual_kind(), possible_kinds(figures), named_kinds(name));
    let is_evident = if named.is_empty() {
        figures.is_empty() || possible.len() == 1
    } else {
        named.iter().filter(|kind| possible.contains(kind)).eq([&usual])
    };
    // No answer would help figures that suit nothing, which are refused.
    (is_evident || possible.is_empty()).then_some(usual)
}

pub async fn ask(tx: &Tx, sheet: &Stored<Character>, item: NewItem) -> Result<Reply> {
    let (language, named) = (tx.actor().language, named_kinds(&item.name));
    let question = tx.insert(Some(tx.me().id), Question { sheet: sheet.id(), item }).await?;
    let button = |kind: GearKind| {
        let style = if named.contains(&kind) { ButtonStyle::Primary } else { ButtonStyle::Secondary };
        KindButton::Pick(question.id(), kind).button(language.plain(kind)).style(style)
    };
    let buttons = possible_kinds(&question.item.figures).into_iter().map(button).collect();
    Ok(Reply::text(say!(language, "item-ask", item = &question.item.name)).buttons(buttons).to(Answer::Private))
}

/// The one figure without which an item of some kind would do nothing.
#[derive(Clone, Copy)]
enum Missing {
    Power,
    Hp,
    Race,
}

impl Missing {
    /// The question only offers kinds that suit the figures, and any figure that suits is enough.
    fn of(figures: &Figures, kind: GearKind) -> Option<Self> {
        match kind {
            GearKind::Weapon | GearKind::Armour | GearKind::Shield => figures.bases.is_empty().then_some(Self::Power),
            GearKind::Potion => figures.hp.is_none().then_some(Self::Hp),
            GearKind::Mask => figures.mask.is_none().then_some(Self::Race),
            GearKind::Fairy | GearKind::Other => None,
        }
    }

    fn field(self, language: Language) -> CreateInputText {
        let label = match self {
            Self::Power => plain!(language, "item-ask-field.power"),
            Self::Hp => plain!(language, "item-ask-field.hp"),
            Self::Race => plain!(language, "item-ask-field.race"),
        };
        CreateInputText::new(InputTextStyle::Short, label, "figure").max_length(64)
    }

    fn fill(self, figures: &mut Figures, typed: &str) -> Result {
        match self {
            Self::Power => {
                let power = typed.trim().parse().ok().filter(|power| (0..=MAX_BASE).contains(power));
                let power = power.ok_or_else(|| refusal!("item-ask-number", least = 0, most = MAX_BASE))?;
                figures.bases.insert(Attribute::Power, power);
            }
            Self::Hp => {
                let hp = typed.trim().parse().ok().filter(|hp| (1..=MAX_REMEDY).contains(hp));
                figures.hp = Some(hp.ok_or_else(|| refusal!("item-ask-number", least = 1, most = MAX_REMEDY))?);
            }
            Self::Race => {
                let race = find_named(typed, RACES.all().iter().map(|race| (&*race.name, race)))?;
                let known: Vec<_> = RACES.all().iter().map(|race| &race.name).collect();
                figures.mask = Some(race.ok_or_else(|| refusal!("item-ask-race", known = known))?.into());
            }
        }
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
pub enum KindButton {
    Pick(Id<Question>, GearKind),
    /// The form that asks for the missing figure.
    Complete(Id<Question>, GearKind),
}

impl Button for KindButton {
    const SCOPE: &'static str = "item-kind";
}

impl Press for KindButton {
    async fn press(self, call: &Call) -> Result {
        let (Self::Pick(id, kind) | Self::Complete(id, kind)) = self;
        if matches!(self, Self::Pick(..)) {
            let question = call.read().await?.try_get(id).await?;
            if let Some(missing) = question.and_then(|question| Missing::of(&question.item.figures, kind)) {
                let language = call.actor().language;
                let form = CreateModal::new(Self::Complete(id, kind).id(), language.plain(kind));
                return call.ask(form.components(vec![CreateActionRow::InputText(missing.field(language))])).await;
            }
        }
        let typed = call.values().first().map_or("", String::as_str);
        call.act(Answer::Redraw, |tx, language| async move {
            let done = Reply::text(say!(language, "table-done"));
            // Answering deletes it, so a double click adds one item.
            let Some(question) = tx.try_get(id).await? else { return Ok(done) };
            let (mut sheet, mut item) = (tx.get(question.sheet).await?, question.item.clone());
            tx.require_owner(sheet.owner()).await?;
            if let Some(missing) = Missing::of(&item.figures, kind) {
                missing.fill(&mut item.figures, typed)?;
            }
            let news = item.add_to(&mut sheet, item.figures.to_gear(kind)?)?;
            tx.delete(question).await?;
            Ok(done.then_public(change::publish(&tx, &mut sheet, news).await?))
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use GearKind::*;

    use super::*;

    #[test]
    fn a_kind_is_evident_only_when_name_and_figures_agree() {
        let figures = |power, magic, hearts, hp| Figures::typed([power, magic, None, None], hearts, hp, None);
        let (power, hp) = (figures(Some(25), None, None, None), figures(None, None, None, Some(8)));
        for (name, figures, kind) in [
            ("Corde", &Figures::default(), Some(Other)),
            ("Parchemin du café", &Figures::default(), Some(Other)),
            ("FEES", &Figures::default(), None),
            ("Masque du Goron", &Figures::default(), None),
            ("Armure de cuir", &power, None),
            ("Croc de Lobo", &power, None),
            ("Épée-bouclier", &power, None),
            ("L’épée des fées", &power, Some(Weapon)),
            ("Fairy bow", &power, Some(Weapon)),
            ("Grimoire", &figures(None, Some(25), None, None), Some(Weapon)),
            ("Armure", &figures(None, Some(25), None, None), None),
            ("Couvercle", &figures(Some(5), None, Some(1), None), Some(Shield)),
            ("Élixir", &hp, Some(Potion)),
            ("Navi", &hp, None),
        ] {
            assert_eq!(evident_kind(name, figures), kind, "{name}");
        }
    }
}
