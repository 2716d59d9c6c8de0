//! Where an expression has a meaning here, but was likely typed with another in mind.

use super::{
    expression::{Expression, Mark, Part, Term},
    pool::{End, Modifier, Shape},
    prose::{self, is_digit},
    wish::{Wish, could_be_notation, wishes},
};

const USUAL_SIDES: [&str; 7] = ["4", "6", "8", "10", "12", "20", "100"];

/// Each is shown with an example. Its text is the notation for what was probably meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// `d20 plus dex`, `2d10 tl6`
    Unclear,
    /// `2d6 fire + 1d6 cold`
    NotCounted(String),
    /// `2d6//2`
    Slashes(String),
    /// `d20 ! attack`
    Exclamation(String),
    /// `2d20+5 d1`
    SpacedCount(String),
    /// `8d6 d4`
    SpacedDrop(String),
    /// `6d10>7`
    EachDie(String),
    /// `3d6!>5`
    ExplodesOn(String),
    /// `+d20`
    Signed(String),
    /// `3x 1d20+5`
    Times(String),
}

impl Expression {
    pub fn warnings(&self) -> Vec<Warning> {
        let compared = self.parts.iter().find_map(|part| self.compared(part));
        let of_signs = [self.signed(), self.times(), self.spaced_die(), compared, self.exclamation(), self.slashes()];
        let mut warnings: Vec<Warning> = of_signs.into_iter().chain([self.not_counted()]).flatten().collect();
        warnings.dedup();
        warnings
    }

    fn not_counted(&self) -> Option<Warning> {
        let comment = self.comment.as_ref()?;
        if !self.has_dice() && !comment.unmarked.is_empty() {
            let sides = comment.unmarked.split(|letter| !is_digit(letter)).find(|number| !number.is_empty());
            let meant = sides.and_then(|sides| Self::bare(&format!("{self}d{sides}")));
            return Some(meant.map_or(Warning::Unclear, |meant| Warning::NotCounted(meant.to_string())));
        }
        // Only `#` says for sure that what follows is a comment.
        let words = match &comment.mark {
            Mark::Slashes(after) if self.divisor().is_none() => format!("{} {after}", comment.unmarked),
            _ => comment.unmarked.clone(),
        };
        let (words, part) = (words.split(" # ").next()?.trim(), self.parts.last()?);
        let wishes = wishes(words, part);
        if wishes.is_empty() {
            return could_be_notation(words, part).then_some(Warning::Unclear);
        }
        let meant = wishes.iter().try_fold(self.clone(), |meant, wish| meant.granting(wish));
        Some(meant.map_or(Warning::Unclear, |meant| Warning::NotCounted(meant.to_string())))
    }

    /// What follows `//`, if it starts with a value.
    fn divisor(&self) -> Option<&str> {
        let Mark::Slashes(after) = &self.comment.as_ref()?.mark else { return None };
        prose::starts_with_value(after.trim_start()).then_some(after)
    }

    fn slashes(&self) -> Option<Warning> {
        let meant = format!("{} / {}", self.notation, self.divisor()?).parse::<Self>();
        Some(meant.map_or(Warning::Unclear, |meant| Warning::Slashes(meant.to_string())))
    }

    fn exclamation(&self) -> Option<Warning> {
        let meant = Self::bare(self.notation.trim_end_matches('!').strip_suffix(' ')?)?;
        match &self.comment {
            None => Some(Warning::Exclamation(meant.to_string())),
            Some(it) => (it.mark == Mark::None).then(|| Warning::Exclamation(format!("{meant} # {}", it.text))),
        }
    }

    /// An `x` before dice, or after a d20, was likely meant to repeat. `2d6 x2` doubles damage, and is left alone.
    fn times(&self) -> Option<Warning> {
        let (left, right) = self.notation.split_once('x').map(|(left, right)| (left.trim(), right.trim()))?;
        let is_count = |text: &str| text.chars().all(is_digit);
        let meant = if is_count(left) && prose::starts_with_dice(right) {
            format!("{left}#{right}")
        } else {
            (left.contains("d20") && is_count(right)).then(|| format!("{right}#{left}"))?
        };
        Some(Warning::Times(Self::bare(&meant)?.to_string()))
    }

    /// On other bots, a sign before a lone die asks for advantage, or disadvantage.
    fn signed(&self) -> Option<Warning> {
        let end = if self.notation.starts_with('+') { End::Highest } else { End::Lowest };
        let unsigned = Self::bare(self.notation.strip_prefix(['+', '-']).filter(|rest| rest.starts_with("d20"))?)?;
        Some(Warning::Signed(unsigned.granting(&Wish::Advantage(end))?.to_string()))
    }

    fn spaced_die(&self) -> Option<Warning> {
        // Whoever writes `1 d8 + 2 d6` spaces all their dice.
        let spaces_all = self.notation.trim_start_matches(is_digit).starts_with(" d");
        self.notation.match_indices(" d").find_map(|(at, _)| {
            let (before, die) = self.notation.split_at(at);
            let after = die[2..].trim_start().trim_start_matches(is_digit);
            let figure = die[2..die.len() - after.len()].trim_start();
            if figure.is_empty() || !before.ends_with(is_digit) || !prose::holds_dice(before) {
                return None;
            }
            let lead = before.trim_end_matches(is_digit).trim_end();
            let added = || Some(Self::bare(&format!("{before} +{die}"))?.to_string());
            let dropping = || Self::bare(&format!("{before}{after}"))?.granting(&Wish::Modifier(format!("d{figure}")));
            match (lead.ends_with(['+', '-', '*', 'x', '/']), USUAL_SIDES.contains(&figure)) {
                (true, true) if !spaces_all => added().map(Warning::SpacedCount),
                (true, false) => dropping().map(|meant| meant.to_string()).or_else(added).map(Warning::SpacedCount),
                (false, true) if self.to_string().contains(&format!("dl{figure}")) => added().map(Warning::SpacedDrop),
                _ => None,
            }
        })
    }

    /// A target that a single die can reach was likely meant for each die.
    fn compared(&self, part: &Part) -> Option<Warning> {
        let (Term::Pool(pool), Some((comparison, Term::Number(face)))) = (&part.total, &part.target) else {
            return None;
        };
        let is_face = matches!(pool.shape, Shape::Sides(sides) if *face <= sides.into());
        if !is_face || pool.success.is_some() || pool.modifiers.iter().any(|it| matches!(it, Modifier::Trim(_))) {
            return None;
        }
        let spell = |text: String| Some(Self::bare(&text)?.to_string());
        if self.notation.contains("!>") {
            spell(format!("{}e{comparison}{face}", pool.to_string().trim_end_matches('!'))).map(Warning::ExplodesOn)
        } else {
            spell(format!("{pool}t{comparison}{face}")).filter(|_| pool.count > 1).map(Warning::EachDie)
        }
    }
}
