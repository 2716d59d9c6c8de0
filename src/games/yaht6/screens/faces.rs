//! Our dice: drawn as emojis, with a plain-text stand-in. Each state has its own shape, so that
//! colour is never the only cue.

use crate::{
    games::yaht6::actions::wording,
    rules::yaht6::face::Face,
    ui::{Drawing, Emoji, Emojis},
};

#[derive(Clone, Copy, Debug)]
pub struct DieImage {
    /// `None` is the dead die.
    pub face: Option<Face>,
    pub held: bool,
    pub cursed: bool,
}

impl DieImage {
    pub fn fresh(face: Face) -> Self {
        Self { face: Some(face), held: false, cursed: false }
    }

    pub fn emoji(self, emojis: &Emojis) -> Option<Emoji> {
        emojis.get(&self.name())
    }

    /// In a message.
    pub fn show(self, emojis: &Emojis) -> String {
        emojis.mention(&self.name()).unwrap_or_else(|| format!("`{}`{}", wording::digit(self.face), self.marks()))
    }

    /// What tells the states apart where there is only text.
    pub fn marks(self) -> &'static str {
        match (self.face, self.held, self.cursed) {
            (None, ..) | (_, false, false) => "",
            (_, true, false) => "🔒",
            (_, false, true) => "☠️",
            (_, true, true) => "☠️🔒",
        }
    }

    fn name(self) -> String {
        let Some(face) = self.face else { return "die_dead".to_owned() };
        ["die_", &face.to_string(), if self.cursed { "_cursed" } else { "" }, if self.held { "_held" } else { "" }]
            .concat()
    }

    /// A fresh die is square, and a held one sits in a thick ring. A cursed one is dark, with
    /// crosses for pips, and the dead die is one large cross.
    fn svg(self) -> String {
        let (fill, ink) = match (self.face, self.cursed) {
            (None, _) => ("#6b7078", "#17181b"),
            (_, true) => ("#4a1769", "#ffffff"),
            (_, false) if self.held => ("#ffd65c", "#17181b"),
            (_, false) => ("#ffffff", "#17181b"),
        };
        let (body, spread, size) = if self.held && self.face.is_some() {
            (format!(r##"<circle cx="64" cy="64" r="58" fill="{fill}" stroke="#b87400" stroke-width="11"/>"##), 25, 11)
        } else {
            (
                format!(
                    r##"<rect x="5" y="5" width="118" height="118" rx="20" fill="{fill}" stroke="#8d929b" stroke-width="6"/>"##
                ),
                31,
                13,
            )
        };
        let cross = |x: i32, y: i32, arm: i32, width: i32| {
            let (left, top, span) = (x - arm, y - arm, 2 * arm);
            format!(
                r#"<path d="M{left} {top}l{span} {span}m0 -{span}l-{span} {span}" stroke="{ink}" stroke-width="{width}" stroke-linecap="round"/>"#
            )
        };
        let pip = |(column, row): &(i32, i32)| {
            let (x, y) = (64 + column * spread, 64 + row * spread);
            if self.cursed {
                cross(x, y, size - 4, 8)
            } else {
                format!(r#"<circle cx="{x}" cy="{y}" r="{size}" fill="{ink}"/>"#)
            }
        };
        let marks =
            self.face.map_or_else(|| cross(64, 64, 32, 18), |face| PIPS[face.index()].iter().map(pip).collect());
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128">{body}{marks}</svg>"#)
    }
}

/// Each face's pips, as steps from the centre.
const PIPS: [&[(i32, i32)]; 6] = [
    &[(0, 0)],
    &[(-1, 1), (1, -1)],
    &[(-1, 1), (0, 0), (1, -1)],
    &[(-1, -1), (-1, 1), (1, -1), (1, 1)],
    &[(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    &[(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
];

pub fn drawings() -> Vec<Drawing> {
    let live = [(false, false), (true, false), (false, true), (true, true)]
        .into_iter()
        .flat_map(|(held, cursed)| Face::ALL.map(|face| DieImage { face: Some(face), held, cursed }));
    let dead = DieImage { face: None, held: true, cursed: false };
    live.chain([dead]).map(|image| Drawing { name: image.name(), svg: image.svg() }).collect()
}
