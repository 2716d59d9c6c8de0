//! Forms: what Discord accepts of one, and how its client fills one in.

use serde_json::{Value, json};

use super::limits::{self, Refusal, Verdict, bounds, count, length, require};
use super::options::{Typed, ensure, entries, find, plain};
use super::world::{Id, World, id_of, list, string};

pub const TEXT: u64 = 4;
pub const SELECT: u64 = 3;
pub const FILE: u64 = 19;
pub const CHECKBOX: u64 = 23;
const LABEL: u64 = 18;

impl World {
    pub fn check_form(&mut self, form: &Value) -> Verdict {
        length("modal title", string(&form["title"]), 1..=45)?;
        length("modal custom_id", string(&form["custom_id"]), 1..=100)?;
        let fields = list(&form["components"]);
        count("fields in a modal", fields.len(), 1..=5)?;
        for field in fields {
            require(field["type"] == LABEL, "a modal's field stands in a label")?;
            length("field label", string(&field["label"]), 1..=45)?;
            length("field description", string(&field["description"]), 0..=100)?;
            length("custom_id", string(&field["component"]["custom_id"]), 1..=100)?;
            self.check_input(&field["component"])?;
        }
        limits::unique("custom_id", fields.iter().map(|field| string(&field["component"]["custom_id"])))?;
        // A phone would show what was typed there last time, in place of the form's own values.
        if !self.opened_forms.insert(plain(&form["custom_id"])) {
            self.violations.push(format!("stale form: {} has opened before", form["custom_id"]));
        }
        Ok(())
    }

    fn check_input(&self, input: &Value) -> Verdict {
        require(input["disabled"] != true, "nothing in a modal is disabled")?;
        match input["type"].as_u64() {
            Some(TEXT) => {
                require(input["label"].is_null(), "an input in a label has no label of its own")?;
                length("input placeholder", string(&input["placeholder"]), 0..=100)?;
                let allowed = bounds(input, "length", 0..=4000);
                count("max_length", *allowed.end(), 1.max(*allowed.start())..=4000)?;
                length("input value", string(&input["value"]), 0..=*allowed.end()).map(drop)
            }
            Some(SELECT) => {
                require(input["required"] == false || input["min_values"] != 0, "a required select takes a value")?;
                limits::select(input, &self.emojis)
            }
            Some(FILE | CHECKBOX) => Ok(()),
            _ => Err(Refusal::invalid(format!("a modal cannot hold a component of type {}", input["type"]))),
        }
    }

    /// Fields are named by custom id or by label, and one left out keeps what it opened with. A select takes an
    /// option's label or index, or a list of them.
    pub fn form_data(&self, room: Id, form: &Value, given: &Value) -> Typed<Value> {
        let fields = list(&form["components"]);
        let mut typed = json!({});
        for (name, value) in entries(given) {
            let field = match fields.iter().find(|field| field["component"]["custom_id"] == *name) {
                Some(field) => field,
                None => find(name, fields, |field| plain(&field["label"]))?,
            };
            typed[string(&field["component"]["custom_id"])] = value.clone();
        }
        let answer = |field: &Value| {
            let input = &field["component"];
            let (key, value) = self.field_answer(input, typed.get(string(&input["custom_id"])))?;
            Ok(
                json!({"type": LABEL, "component": {"type": input["type"], "custom_id": input["custom_id"], key: value}}),
            )
        };
        let answers = fields.iter().map(answer).collect::<Typed<Vec<_>>>()?;
        let uploads = answers.iter().map(|it| &it["component"]).filter(|input| input["type"] == FILE);
        let resolved = self.resolved_json(room, uploads.flat_map(|input| list(&input["values"])));
        Ok(json!({"custom_id": form["custom_id"], "components": answers, "resolved": resolved}))
    }

    fn field_answer(&self, input: &Value, typed: Option<&Value>) -> Typed<(&'static str, Value)> {
        let fits = |size, of, defaults| match size {
            0 => ensure(input["required"] == false, || format!("{} is required", input["custom_id"])),
            _ => ensure(bounds(input, of, defaults).contains(&size), || format!("{typed:?} does not fit {input}")),
        };
        let several = typed.map(|typed| typed.as_array().cloned().unwrap_or_else(|| vec![typed.clone()]));
        let values: Vec<Value> = match input["type"].as_u64() {
            Some(TEXT) => {
                let text = typed.map_or_else(|| string(&input["value"]).to_owned(), plain);
                return fits(text.chars().count(), "length", 0..=4000).map(|()| ("value", json!(text)));
            }
            Some(CHECKBOX) => return Ok(("value", json!(*typed.unwrap_or(&input["default"]) == true))),
            Some(FILE) => {
                let files = several.unwrap_or_default();
                let is_hosted = |file| id_of(file).is_some_and(|id| self.files.contains_key(&id));
                ensure(files.iter().all(is_hosted), || format!("{files:?} are not files"))?;
                files
            }
            _ => {
                let options = list(&input["options"]);
                let pick = |wanted: &Value| match wanted.as_u64() {
                    Some(index) => options.get(index as usize).ok_or_else(|| format!("there is no option {index}")),
                    None => find(string(wanted), options, |option| plain(&option["label"])),
                };
                let picked = match &several {
                    Some(labels) => labels.iter().map(pick).collect::<Typed<Vec<_>>>()?,
                    None => options.iter().filter(|option| option["default"] == true).collect(),
                };
                picked.into_iter().map(|option| option["value"].clone()).collect()
            }
        };
        fits(values.len(), "values", 1..=1).map(|()| ("values", json!(values)))
    }
}
