//! Reading Discord's JSON without minding what is missing.

use serde_json::Value;

pub type Id = u64;

/// A JSON array, or nothing.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A JSON string, or nothing.
pub fn string(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Discord takes ids as strings or as numbers.
pub fn id_of(value: &Value) -> Option<Id> {
    value.as_u64().or_else(|| string(value).parse().ok())
}

/// The buttons and selects, however deep.
pub fn components(rows: &[Value]) -> impl Iterator<Item = &Value> {
    walk(rows).into_iter().filter(|part| matches!(part["type"].as_u64(), Some(2..=8)))
}

/// Every component, in reading order.
pub fn walk(parts: &[Value]) -> Vec<&Value> {
    let whole = |part| -> [Vec<&Value>; 3] {
        [
            vec![part],
            walk(list(Value::get(part, "components").unwrap_or(&Value::Null))),
            Value::get(part, "accessory").into_iter().collect(),
        ]
    };
    parts.iter().flat_map(whole).flatten().collect()
}
