//! What each tab of a sheet says.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::Subject,
    games::yaht6::{
        actions::{
            inventory::describe,
            purpose::{describe_song, describe_whole},
            traits, wording,
        },
        records::{self, describe_standing},
        screens::pieces::{SHEET_COLOUR, abridged, trait_label, vulnerability_lines},
    },
    rules::yaht6::{
        aid::Aid,
        character::{Catalogue, Character, Effect, Gear, Item, Life, Trait},
        vice::Standing,
    },
    table::{Lens, Phrase, Picture, Result, Seen, phrase},
    text::Language,
    ui::{ButtonStyle, Card, PushButton, Reply, say},
};

/// After a line that the table does not see.
const SECRET_MARK: &str = " 🤫";

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Tab {
    Front,
    Traits,
    Items,
    Notes,
}

impl Tab {
    /// A button for each tab, this one lit.
    pub fn row(self, button: impl Fn(Self, Phrase) -> PushButton) -> Vec<PushButton> {
        let all = [
            (Self::Front, phrase!("sheet-front")),
            (Self::Items, phrase!("sheet-items")),
            (Self::Traits, phrase!("sheet-traits")),
            (Self::Notes, phrase!("sheet-notes")),
        ];
        let style = |tab| if tab == self { ButtonStyle::Primary } else { ButtonStyle::Secondary };
        all.map(|(tab, label)| button(tab, label).style(style(tab))).into()
    }
}

/// What the sheet's text and its picture are both drawn from.
pub struct SheetText {
    pub language: Language,
    pub sheet: Character,
    pub standing: Standing,
    pub catalogue: Catalogue,
    pub portrait: Option<Picture>,
}

impl SheetText {
    pub async fn of(lens: &Lens, sheet: &Seen<Character>) -> Result<Self> {
        Ok(Self {
            language: lens.language(),
            sheet: sheet.open()?.clone(),
            standing: records::standing(lens, sheet.owner()).await?,
            catalogue: records::catalogue(lens).await?,
            portrait: Subject::character(sheet.owner(), &sheet.name).thumbnail(lens).await?,
        })
    }

    /// One for each entry of that tab's list. Songs come before notes.
    pub fn lines(&self, tab: Tab) -> Vec<String> {
        let (language, sheet) = (self.language, &self.sheet);
        let seen = sheet.public.as_deref().unwrap_or(sheet);
        let mark = |line: String, is_seen: bool| if is_seen { line } else { line + SECRET_MARK };
        match tab {
            Tab::Front => self.summary(),
            Tab::Traits => (sheet.all_traits())
                .map(|(_, held)| mark(self.trait_line(held), seen.all_traits().any(|(_, known)| known.id == held.id)))
                .collect(),
            Tab::Items => {
                sheet.items.iter().map(|item| mark(language.say(describe_whole(item)), !sheet.hides(item))).collect()
            }
            Tab::Notes => {
                let song = |song| mark(language.say(describe_song(song)), seen.songs.contains(song));
                let note = |note| mark(say!(language, "sheet-note-line", note = note), seen.notes.contains(note));
                sheet.songs.iter().map(song).chain(sheet.notes.iter().map(note)).collect()
            }
        }
    }

    pub fn frame(&self, text: String) -> Reply {
        Reply::card(Card::new().title(self.language.say(&self.sheet.name)).description(text).colour(SHEET_COLOUR))
    }

    /// The figures of the picture, for those who cannot see it. Its lists are in the other tabs.
    fn summary(&self) -> Vec<String> {
        let (language, sheet, standing) = (self.language, &self.sheet, &self.standing);
        let mask = sheet.items.iter().find(|item| item.equipped && matches!(item.kind, Gear::Mask(Some(_))));
        let state = [
            self.fate().map(|fate| phrase!("sheet-fate", fate = fate)),
            Some(phrase!("sheet-vitals", hp = sheet.hearts.to_string(), n = sheet.rupees)),
            sheet.has(Effect::Outcast).then(|| phrase!("sheet-lives", n = sheet.lives)),
            mask.map(|mask| phrase!("sheet-masked", mask = &mask.name)),
            Some(describe_standing(standing)),
        ];
        let bases =
            sheet.bases().to_bases().into_iter().map(|(name, base)| format!("{} **{base}**", language.say(name)));
        let details = [
            language.say(self.identity()),
            bases.collect::<Vec<_>>().join(" · "),
            vulnerability_lines(language, sheet.current_vulnerabilities()),
        ];
        let aid = Aid::of(sheet.profile, standing.virtue).map(|aid| language.say(wording::aid(aid)));
        let small = details.into_iter().chain(aid).map(|lines| format!("-# {}", lines.replace('\n', " · ")));
        state.into_iter().flatten().map(|line| language.say(line)).chain(self.equipment()).chain(small).collect()
    }

    /// What is worn or held, with its figures.
    fn equipment(&self) -> Option<String> {
        let equipped: Vec<_> = self.sheet.items.iter().filter(|item| item.equipped).collect();
        let line = |item: &&Item| {
            let shown = self.language.say(describe(&Item { quantity: 1, equipped: false, ..(*item).clone() }));
            if self.sheet.hides(item) { shown + SECRET_MARK } else { shown }
        };
        (!equipped.is_empty()).then(|| abridged(self.language, equipped.iter().map(line)))
    }

    fn trait_line(&self, held: &Trait) -> String {
        let name = trait_label(&self.catalogue, &self.sheet, held);
        match self.catalogue.get(&held.id) {
            Some(known) => self.language.say(traits::explain(known).with("name", name)),
            None => format!("**{}**", self.language.say(name)),
        }
    }

    /// Nothing for the living.
    pub(super) fn fate(&self) -> Option<Phrase> {
        match self.sheet.life {
            Life::Alive => None,
            Life::Dead => Some(phrase!("sheet-dead")),
            Life::Ghost => Some(phrase!("sheet-ghost")),
        }
    }

    pub(super) fn identity(&self) -> Phrase {
        phrase!("sheet-identity", race = &self.sheet.race, profile = self.sheet.profile, virtue = self.sheet.virtue)
    }

    /// What is equipped comes first.
    pub(super) fn gear(&self) -> Vec<&Item> {
        let mut items: Vec<_> = self.sheet.items.iter().collect();
        items.sort_by_key(|item| !item.equipped);
        items
    }
}

#[cfg(test)]
mod tests {
    use super::{super::picture, *};
    use crate::{
        games::yaht6::records::{longest, widest_catalogue},
        text::Word,
        ui::picture::rasterize,
    };

    fn text(language: Language, sheet: Character) -> SheetText {
        SheetText { language, sheet, standing: Standing::default(), catalogue: widest_catalogue(), portrait: None }
    }

    #[test]
    fn the_barest_sheet_and_the_longest_have_a_picture() {
        for language in Language::ALL {
            for sheet in [longest(), Character::sample(&[])] {
                assert!(rasterize(&picture::svg(&text(*language, sheet))).unwrap().starts_with(b"\x89PNG"));
            }
        }
    }

    #[test]
    fn only_a_ghost_is_called_one() {
        for (life, dead, ghost) in [(Life::Alive, false, false), (Life::Dead, true, false), (Life::Ghost, false, true)]
        {
            let text = text(Language::English, Character { life, ..Character::sample(&[]) });
            for shown in [text.lines(Tab::Front).concat(), picture::svg(&text)] {
                assert_eq!((shown.contains("Dead"), shown.to_lowercase().contains("ghost")), (dead, ghost));
            }
        }
    }
}
