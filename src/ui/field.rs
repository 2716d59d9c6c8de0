//! One field of a form: its label, its bounds, what it opens with, and how its answer is read.

use std::{ops::RangeInclusive, str::FromStr};

use serde::Serialize;
use serenity::all::Attachment;

use super::limits;
use crate::{
    table::{Arg, Error, Result, refusal},
    text::{Line, Word},
};

/// A sign and ten digits, with room for spaces between thousands.
const FIGURE_LENGTH: usize = 14;

type Parser<T> = Box<dyn Fn(&[String]) -> Result<T> + Send + Sync>;

/// It is required, unless it is made [`optional`](Self::optional).
pub struct Field<T> {
    /// None if the form leaves it out.
    pub(super) look: Option<Look>,
    parse: Parser<T>,
}

#[derive(Clone)]
pub(super) struct Look {
    pub label: Arg,
    pub hint: Option<Arg>,
    pub example: Option<Arg>,
    pub is_required: bool,
    pub widget: Widget,
    /// What it holds when it opens, as an answer would have it.
    pub values: Vec<String>,
}

#[derive(Clone)]
pub(super) enum Widget {
    Text {
        most: usize,
        is_paragraph: bool,
    },
    /// Each option's value and label.
    Select {
        options: Vec<(String, Arg)>,
        takes_several: bool,
    },
    Checkbox,
    File,
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("an option is plain data")
}

fn first(values: &[String]) -> &str {
    values.first().map_or("", |value| value.trim())
}

impl Field<String> {
    /// Of `most` characters, for [`Self::parsed`] to read.
    pub fn text(label: impl Into<Arg>, most: usize) -> Self {
        Self::new(label, Widget::Text { most, is_paragraph: false }, |values| match first(values) {
            "" => Err(refusal!("text-blank")),
            typed => Ok(typed.to_owned()),
        })
    }
}

impl<const MOST: usize> Field<Line<MOST>> {
    pub fn line(label: impl Into<Arg>) -> Self {
        Field::text(label, MOST).parsed(|typed| Ok(Line::new(&typed)?))
    }
}

impl<N: FromStr + PartialOrd + Copy + Into<Arg> + Send + Sync + 'static> Field<N> {
    /// A whole number. Thousands may be spaced, and a phone's minus sign will do.
    pub fn figure(label: impl Into<Arg>, range: RangeInclusive<N>) -> Self {
        Field::text(label, FIGURE_LENGTH).parsed(move |typed| {
            let figure = typed.replace(char::is_whitespace, "").replace(['−', '–'], "-").parse().ok();
            let (least, most) = (*range.start(), *range.end());
            let figure = figure.filter(|figure| range.contains(figure));
            figure.ok_or_else(|| refusal!("form-figure", typed = typed, least = least, most = most))
        })
    }
}

impl<T: Serialize + Clone + Send + Sync + 'static> Field<Vec<T>> {
    /// Any of the first 25 options. With none to offer, it is left out.
    pub fn choices(label: impl Into<Arg>, options: impl IntoIterator<Item = (T, impl Into<Arg>)>) -> Self {
        let (known, labels): (Vec<T>, Vec<Arg>) =
            options.into_iter().take(limits::CHOICES).map(|(value, label)| (value, label.into())).unzip();
        let (options, is_empty) = (known.iter().map(json).zip(labels).collect(), known.is_empty());
        let field = Self::new(label, Widget::Select { options, takes_several: true }, move |values| {
            let find = |value: &String| known.iter().find(|each| json(each) == *value).cloned();
            values.iter().map(|value| find(value).ok_or_else(|| refusal!("pick-unknown"))).collect()
        });
        Self { look: field.look.filter(|_| !is_empty), ..field }
    }
}

impl<T: Serialize + Clone + Send + Sync + 'static> Field<T> {
    /// One of the first 25 options.
    pub fn choice(label: impl Into<Arg>, options: impl IntoIterator<Item = (T, impl Into<Arg>)>) -> Self {
        let field = Field::choices(label, options).restyled(|look| {
            if let Widget::Select { takes_several, .. } = &mut look.widget {
                *takes_several = false;
            }
        });
        field.parsed(|mut picked| picked.pop().ok_or_else(|| refusal!("pick-unknown")))
    }
}

impl<W: Word + Serialize + Send + Sync + 'static> Field<W> {
    pub fn word(label: impl Into<Arg>) -> Self {
        Self::choice(label, W::ALL.iter().map(|word| (*word, *word)))
    }
}

impl Field<bool> {
    pub fn checkbox(label: impl Into<Arg>, is_ticked: bool) -> Self {
        Self::new(label, Widget::Checkbox, |values| Ok(first(values) == "true")).value(is_ticked)
    }
}

impl Field<Attachment> {
    /// For `Call::download`.
    pub fn file(label: impl Into<Arg>) -> Self {
        Self::new(label, Widget::File, |values| {
            serde_json::from_str(first(values)).map_err(|_| refusal!("file-unreachable"))
        })
    }
}

impl<T: 'static> Field<T> {
    fn new(
        label: impl Into<Arg>,
        widget: Widget,
        parse: impl Fn(&[String]) -> Result<T> + Send + Sync + 'static,
    ) -> Self {
        let look =
            Look { label: label.into(), hint: None, example: None, is_required: true, widget, values: Vec::new() };
        Self { look: Some(look), parse: Box::new(parse) }
    }

    fn restyled(mut self, change: impl FnOnce(&mut Look)) -> Self {
        self.look.as_mut().map(change);
        self
    }

    /// Reads its answer further. A refusal names this field.
    pub fn parsed<U>(self, parse: impl Fn(T) -> Result<U> + Send + Sync + 'static) -> Field<U> {
        Field { look: self.look, parse: Box::new(move |values| parse((self.parse)(values)?)) }
    }

    pub fn optional(self) -> Field<Option<T>> {
        let Self { look, parse } = self.restyled(|look| look.is_required = false);
        Field { look, parse: Box::new(move |values| (!first(values).is_empty()).then(|| parse(values)).transpose()) }
    }

    /// It may be left blank, and is then this.
    pub fn or(self, blank: T) -> Self
    where
        T: Clone + Send + Sync,
    {
        self.optional().parsed(move |given| Ok(given.unwrap_or_else(|| blank.clone())))
    }

    /// Otherwise the form leaves it out, and it reads as blank. So it comes after `optional` or `or`.
    pub fn only_if(self, is_asked: bool) -> Self {
        Self { look: self.look.filter(|_| is_asked), ..self }
    }

    /// The text that it opens with.
    pub fn value(self, text: impl ToString) -> Self {
        self.value_if(Some(text))
    }

    pub fn value_if(self, text: Option<impl ToString>) -> Self {
        self.restyled(|look| look.values = Vec::from_iter(text.map(|text| text.to_string())))
    }

    /// The options that it opens with.
    pub fn chosen(self, options: impl IntoIterator<Item = impl Serialize>) -> Self {
        self.restyled(|look| look.values = options.into_iter().map(|option| json(&option)).collect())
    }

    /// In small, under its label.
    pub fn hint(self, hint: impl Into<Arg>) -> Self {
        self.restyled(|look| look.hint = Some(hint.into()))
    }

    /// In grey, while it is blank.
    pub fn example(self, example: impl Into<Arg>) -> Self {
        self.restyled(|look| look.example = Some(example.into()))
    }

    /// Gives a long text a box of several lines.
    pub fn paragraph(self) -> Self {
        self.restyled(|look| {
            if let Widget::Text { is_paragraph, .. } = &mut look.widget {
                *is_paragraph = true;
            }
        })
    }

    pub(super) fn read(&self, values: &[String]) -> Result<T> {
        let Some(look) = &self.look else { return (self.parse)(&[]) };
        (self.parse)(values).map_err(|error| match error {
            Error::Refused(why) => refusal!("form-field", field = look.label.clone(), why = why),
            other => other,
        })
    }
}
