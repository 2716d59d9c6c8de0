//! A form is a type, declared once with [`form!`], and asked for with `Input::ask`.

use serde::Serialize;
use twilight_model::channel::message::component::{Checkbox, Component, FileUpload, Label, TextInput, TextInputStyle};

use super::{
    Field, Menu, MenuOption,
    field::{Look, Widget},
    limits::{self, clip},
};
use crate::{
    table::{Answers, Arg, Result},
    text::Language,
};

/// Declares a struct, and its `form(…)` from those parameters. Discord shows five fields at most.
///
/// ```ignore
/// form! {
///     struct Payment(purse: u32) = phrase!("pay") => {
///         amount: u32 = Field::figure(phrase!("amount"), 1..=purse),
///         reason: Option<Line<200>> = Field::line(phrase!("reason")).optional(),
///     }
/// }
/// let Payment { amount, reason } = input.ask(Payment::form(sheet.rupees))?;
/// ```
macro_rules! form {
    (
        $(#[$about:meta])*
        $visibility:vis struct $name:ident($($parameter:ident: $kind:ty),*) = $title:expr => {
            $($(#[$note:meta])* $field:ident: $type:ty = $how:expr),+ $(,)?
        }
    ) => {
        $(#[$about])*
        $visibility struct $name {
            $($(#[$note])* pub $field: $type),+
        }

        impl $name {
            pub fn form($($parameter: $kind),*) -> $crate::ui::Form<Self> {
                let title = $crate::table::Arg::from($title);
                let ($($field,)+): ($($crate::ui::Field<$type>,)+) = ($($how,)+);
                let fields = vec![$($field.named(stringify!($field))),+];
                $crate::ui::Form::new(title, fields, move |answers| {
                    Ok(Self { $($field: $field.answer(stringify!($field), answers)?),+ })
                })
            }
        }
    };
}
pub(crate) use form;

type Parser<T> = Box<dyn FnOnce(&Answers) -> Result<T> + Send + Sync>;

pub struct Form<T> {
    pub(super) layout: Layout,
    pub(super) read: Parser<T>,
}

pub(super) struct Layout {
    pub title: Arg,
    fields: Vec<(&'static str, Look)>,
}

/// These three are for [`form!`].
pub struct NamedField(&'static str, Option<Look>);

impl<T: 'static> Field<T> {
    pub fn named(&self, name: &'static str) -> NamedField {
        NamedField(name, self.look.clone())
    }

    pub fn answer(&self, name: &str, answers: &Answers) -> Result<T> {
        self.read(answers.get(name).map_or(&[], Vec::as_slice))
    }
}

impl<T> Form<T> {
    pub fn new(
        title: Arg,
        fields: Vec<NamedField>,
        read: impl FnOnce(&Answers) -> Result<T> + Send + Sync + 'static,
    ) -> Self {
        let fields = fields.into_iter().filter_map(|NamedField(name, look)| Some((name, look?))).collect();
        Self { layout: Layout { title, fields }, read: Box::new(read) }
    }
}

/// As Discord's API takes it.
#[derive(Serialize)]
pub(super) struct Modal {
    custom_id: String,
    title: String,
    components: Vec<Component>,
}

impl Layout {
    /// What was `typed` in it before stands in place of what its fields open with.
    pub fn into_modal(self, custom_id: String, language: Language, mut typed: Answers) -> Modal {
        let label = |(name, mut look): (&str, Look)| {
            look.values = typed.remove(name).unwrap_or(look.values);
            let text = |words: Arg, limit| clip(&language.plain(words), limit);
            let (label, description) = (
                text(look.label.clone(), limits::FORM_TEXT),
                look.hint.clone().map(|it| text(it, limits::CHOICE_TEXT)),
            );
            Component::Label(Label {
                component: Box::new(control(name.to_owned(), look, language)),
                description,
                id: None,
                label,
            })
        };
        let title = clip(&language.plain(self.title), limits::FORM_TEXT);
        Modal { custom_id, title, components: self.fields.into_iter().map(label).collect() }
    }
}

#[expect(deprecated, reason = "a text input's own label has to be named, to leave it out")]
fn control(custom_id: String, look: Look, language: Language) -> Component {
    let Look { example, is_required, widget, values, .. } = look;
    let (example, required) = (example.map(|it| clip(&language.plain(it), limits::CHOICE_TEXT)), Some(is_required));
    match widget {
        Widget::Text { most, is_paragraph } => Component::TextInput(TextInput {
            custom_id,
            style: if is_paragraph { TextInputStyle::Paragraph } else { TextInputStyle::Short },
            max_length: most.try_into().ok(),
            placeholder: example,
            required,
            value: values.first().filter(|text| !text.is_empty()).map(|text| clip(text, most)),
            id: None,
            label: None,
            min_length: None,
        }),
        Widget::Select { options, takes_several } => {
            let option = |(value, label): (String, Arg)| {
                MenuOption::new(language.plain(label), &value).selected(values.contains(&value))
            };
            let menu =
                Menu::new(custom_id, &example.unwrap_or_default(), Some(options.into_iter().map(option).collect()));
            if takes_several { menu.several() } else { menu }.into_field(is_required)
        }
        Widget::Checkbox => Component::Checkbox(Checkbox { custom_id, default: Some(values == ["true"]), id: None }),
        Widget::File => Component::FileUpload(FileUpload {
            custom_id,
            required,
            file_types: None,
            id: None,
            max_values: None,
            min_values: None,
        }),
    }
}
