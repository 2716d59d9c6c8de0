//! Chance by difficulty, as a picture and as the same figures in text.

use std::{fmt::Write, ops::RangeInclusive, sync::Arc};

use crate::{
    rules::yaht6::odds::Curve,
    text::Language,
    ui::{picture::escape_xml, plain},
};

/// More difficulties than this cannot be read on a phone. Only bases far apart need more.
const MOST_DIFFICULTIES: i32 = 48;
/// Changes smaller than this at either end are not worth their width.
const FLAT: f64 = 0.0005;

// A phone shows the picture at about half this size, so no text is under 22 pixels.
const WIDTH: f64 = 720.0;
const LEFT: f64 = 96.0;
const RIGHT: f64 = 700.0;
const TOP: f64 = 48.0;
const BOTTOM: f64 = 388.0;
const LEGEND_TOP: f64 = 484.0;
const LEGEND_LINE: f64 = 38.0;

// The picture brings its own background, so that it reads the same in a light or a dark theme.
const PAPER: &str = "#23262e";
const GRID: &str = "#464b59";
const INK: &str = "#f2f3f5";
/// A colour and a dash pattern for each line, so that none is told by its colour alone.
const PENS: [(&str, &str); 4] = [("#56b4e9", "none"), ("#f0a830", "16 8"), ("#4fd1a5", "5 6"), ("#f08fc4", "18 6 4 6")];

pub struct Series {
    /// Heads its column of figures, in five characters at most.
    pub tag: String,
    pub name: String,
    pub curve: Arc<Curve>,
}

/// One series, or up to four to compare.
pub struct Chart {
    series: Vec<Series>,
    /// Runs of difficulties over which no figure changes.
    bands: Vec<RangeInclusive<i32>>,
}

impl Chart {
    pub fn new(series: Vec<Series>) -> Self {
        let slopes = || series.iter().map(|each| each.curve.slope(FLAT));
        let first = slopes().map(|slope| *slope.start()).min().unwrap_or(0) - 1;
        let last = slopes().map(|slope| *slope.end()).max().unwrap_or(0) + 1;
        let difficulties: Vec<_> = (first..=last.min(first + MOST_DIFFICULTIES - 1)).collect();
        let are_alike = |left: &i32, right: &i32| read_alike(&series, *left, *right);
        let bands = difficulties.chunk_by(are_alike).map(|band| band[0]..=band[band.len() - 1]).collect();
        Self { series, bands }
    }

    /// A code block, narrow enough for a phone.
    pub fn figures(&self, language: Language) -> String {
        let row = |head: String, cells: Vec<String>| -> String {
            cells.iter().fold(format!("{head:<8}"), |row, cell| format!("{row}{cell:>6}"))
        };
        let tags: Vec<_> = self.series.iter().map(|each| each.tag.clone()).collect();
        let mut rows = vec![row(plain!(language, "odds-column-difficulty"), tags)];
        for band in &self.bands {
            let figure =
                |each: &Series| language.percent(each.curve.at(*band.start())).replace(['%', ' ', '\u{a0}'], "");
            rows.push(row(self.label(band, language), self.series.iter().map(figure).collect()));
        }
        format!("```\n{}\n```", rows.join("\n"))
    }

    fn label(&self, band: &RangeInclusive<i32>, language: Language) -> String {
        let (first, last) = (*band.start(), *band.end());
        match (read_alike(&self.series, i32::MIN, first), read_alike(&self.series, last, i32::MAX)) {
            (true, true) => plain!(language, "odds-any-difficulty"),
            (true, _) => format!("≤ {last}"),
            (_, true) => format!("≥ {first}"),
            _ if first == last => first.to_string(),
            _ => format!("{first}…{last}"),
        }
    }

    pub fn svg(&self, language: Language) -> String {
        let legend = if self.series.len() > 1 { self.series.len() } else { 0 };
        let height = LEGEND_TOP - 8.0 + LEGEND_LINE * legend as f64;
        let drawing = match self.series.as_slice() {
            [alone] => self.bars(&alone.curve),
            _ => self.lines(),
        };
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" font-size="24" fill="{INK}">
            <rect width="100%" height="100%" rx="16" fill="{PAPER}"/>{}{drawing}</svg>"#,
            self.axes(language)
        )
    }

    fn difficulties(&self) -> RangeInclusive<i32> {
        *self.bands[0].start()..=*self.bands[self.bands.len() - 1].end()
    }

    fn column_width(&self) -> f64 {
        (RIGHT - LEFT) / self.difficulties().count() as f64
    }

    /// Where a difficulty's label, bar, figure and points all stand.
    fn x(&self, difficulty: i32) -> f64 {
        LEFT + self.column_width() * (f64::from(difficulty - self.difficulties().start()) + 0.5)
    }

    /// How many difficulties apart the labels are.
    fn label_step(&self) -> i32 {
        let width = 15.0 * self.difficulties().map(|each| each.to_string().len()).max().unwrap_or(0) as f64 + 10.0;
        [1, 2, 4].into_iter().find(|step| self.column_width() * f64::from(*step) >= width).unwrap_or(10)
    }

    fn labelled(&self) -> impl Iterator<Item = i32> {
        let step = self.label_step();
        self.difficulties().filter(move |difficulty| difficulty % step == 0)
    }

    fn axes(&self, language: Language) -> String {
        let mut svg = text((LEFT + RIGHT) / 2.0, BOTTOM + 70.0, "middle", &plain!(language, "odds-axis-difficulty"));
        for percent in [0, 25, 50, 75, 100] {
            let y = y(f64::from(percent) / 100.0);
            let _ = write!(svg, r#"<path d="M{LEFT} {y}H{RIGHT}" stroke="{GRID}" stroke-width="2"/>"#);
            svg += &text(LEFT - 10.0, y + 8.0, "end", &plain!(language, "percent", figure = percent));
        }
        for difficulty in self.labelled() {
            let x = self.x(difficulty);
            let _ = write!(svg, r#"<path d="M{x:.1} {BOTTOM}v8" stroke="{INK}" stroke-width="2"/>"#);
            svg += &text(x, BOTTOM + 34.0, "middle", &difficulty.to_string());
        }
        svg
    }

    fn bars(&self, curve: &Curve) -> String {
        let (mut bars, mut figures) = (String::new(), String::new());
        let (width, colour) = (self.column_width() - 3.0, PENS[0].0);
        for difficulty in self.difficulties() {
            let (x, top) = (self.x(difficulty), y(curve.at(difficulty)));
            let _ =
                write!(bars, r#"<path d="M{x:.1} {BOTTOM}V{top:.1}" stroke="{colour}" stroke-width="{width:.1}"/>"#);
        }
        for difficulty in self.labelled() {
            let chance = curve.at(difficulty);
            // Rounding must not make a chance look impossible or certain.
            let percent = (chance * 100.0).round();
            let figure = match percent as u8 {
                0 if chance > 1e-12 => "<1".to_owned(),
                100 if chance < 1.0 - 1e-12 => ">99".to_owned(),
                whole => whole.to_string(),
            };
            if self.column_width() * f64::from(self.label_step()) >= 16.0 * figure.len() as f64 {
                figures += &text(self.x(difficulty), y(chance) - 10.0, "middle", &figure);
            }
        }
        format!(
            r#"{bars}<g font-size="22" font-weight="bold" stroke="{PAPER}" stroke-width="6" paint-order="stroke">{figures}</g>"#
        )
    }

    fn lines(&self) -> String {
        let mut svg = String::new();
        for (place, (series, (colour, dashes))) in self.series.iter().zip(PENS).enumerate() {
            let point = |difficulty| (self.x(difficulty), y(series.curve.at(difficulty)));
            let points: Vec<_> = self.difficulties().map(point).map(|(x, y)| format!("{x:.1} {y:.1}")).collect();
            for (x, y) in self.labelled().map(point) {
                let _ = write!(svg, r#"<circle cx="{x:.1}" cy="{y:.1}" r="6" fill="{colour}"/>"#);
            }
            let row = LEGEND_TOP + LEGEND_LINE * place as f64 + 8.0;
            let _ = write!(
                svg,
                r#"<path d="M{}M24 {row}h62" fill="none" stroke="{colour}" stroke-width="4" stroke-dasharray="{dashes}"/>"#,
                points.join("L")
            );
            svg += &text(LEFT + 4.0, row + 8.0, "start", &format!("{} · {}", series.tag, series.name));
        }
        svg
    }
}

fn read_alike(series: &[Series], left: i32, right: i32) -> bool {
    let figure = |each: &Series, difficulty: i32| Language::English.percent(each.curve.at(difficulty));
    series.iter().all(|each| figure(each, left) == figure(each, right))
}

fn y(chance: f64) -> f64 {
    BOTTOM - (BOTTOM - TOP) * chance
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{}</text>"#, escape_xml(words))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::yaht6::{attribute::PerAttribute, odds::Forecast, setup::Setup};

    #[test]
    fn each_label_stands_under_the_bar_or_the_point_of_its_own_chance() {
        // Dexterity goes up by twos, so two difficulties share each chance.
        let bases = PerAttribute { dexterity: Some(18), ..PerAttribute::default() };
        let curve = Arc::new(Forecast::from(Setup::default()).curve(&bases));
        let series = || Series { tag: String::new(), name: String::new(), curve: curve.clone() };
        let [bars, lines] =
            [vec![series()], vec![series(), series()]].map(|all| Chart::new(all).svg(Language::English));
        for difficulty in (18..=30).step_by(2) {
            let label = format!(r#"y="{:.1}" text-anchor="middle">{difficulty}<"#, BOTTOM + 34.0);
            let x = bars.split_once(&label).unwrap().0.rsplit('"').nth(1).unwrap();
            let top = y(curve.at(difficulty));
            assert!(bars.contains(&format!("M{x} {BOTTOM}V{top:.1}")), "{difficulty}");
            assert!(bars.contains(&format!(r#"<text x="{x}" y="{:.1}""#, top - 10.0)), "{difficulty}");
            assert!(lines.contains(&format!(r#"x="{x}" {label}"#)) && lines.contains(&format!("L{x} {top:.1}")));
        }
    }
}
