//! ODS. It says "this blank cell, a million times" in a few bytes, and calamine would make every one of them. Nor does
//! calamine tell which cells are merged.

use std::{
    collections::HashSet,
    io::{BufRead, BufReader, Read},
};

use calamine::Dimensions;
use quick_xml::{
    Reader, XmlVersion,
    escape::resolve_xml_entity,
    events::{BytesStart, Event},
};

use super::cells::{Grid, GridError, MOST_CELLS, Result, Value, require_room, unreadable};

pub fn read(content: impl Read) -> Result<Grid> {
    let (mut xml, mut buffer) = (Reader::from_reader(BufReader::new(content)), Vec::new());
    xml.config_mut().expand_empty_elements = true;
    let (mut grid, mut merges, mut is_hidden) = (Grid::default(), Vec::new(), false);
    let (mut style, mut hidden_styles) = (None, HashSet::new());
    let (mut rows, mut column) = (0..0, 0_u32);
    loop {
        buffer.clear();
        let tag = match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Start(tag) => tag,
            Event::End(tag) if tag.name().0 == "table:table" => {
                grid.close_tab(&std::mem::take(&mut merges))?;
                continue;
            }
            Event::Eof if grid.tabs.is_empty() => return Err(GridError::Unreadable),
            Event::Eof => return Ok(grid),
            _ => continue,
        };
        match tag.name().0 {
            "office:text" => return Err(GridError::Unreadable),
            "style:style" => style = attribute(&tag, "style:name"),
            "style:table-properties" if attribute(&tag, "table:display").is_some_and(|shown| shown == "false") => {
                hidden_styles.extend(style.take());
            }
            "table:table" => {
                is_hidden = attribute(&tag, "table:style-name").is_some_and(|style| hidden_styles.contains(&style));
                grid.open_tab(&attribute(&tag, "table:name").unwrap_or_default(), is_hidden)?;
                rows = 0..0_u32;
            }
            "table:table-row" => {
                (rows, column) = (rows.end..rows.end.saturating_add(times(&tag, "table:number-rows-repeated")), 0);
            }
            name @ ("table:table-cell" | "table:covered-table-cell") => {
                let columns = column..column.saturating_add(times(&tag, "table:number-columns-repeated"));
                column = columns.end;
                let value = value(&tag, shown_text(&mut xml)?).filter(|_| name == "table:table-cell" && !is_hidden);
                let Some(value) = value.filter(|_| !columns.is_empty()) else { continue };
                require_room(rows.len().saturating_mul(columns.len()) <= MOST_CELLS)?;
                let span = |name| if tag.contains("-spanned") { times(&tag, name) - 1 } else { 0 };
                let (down, right) = (span("table:number-rows-spanned"), span("table:number-columns-spanned"));
                for start in rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column))) {
                    grid.set(start, value.clone())?;
                    let end = (start.0.saturating_add(down), start.1.saturating_add(right));
                    merges.extend((end != start).then_some(Dimensions { start, end }));
                }
            }
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag.attributes().with_checks(false).map_while(|found| found.ok()).find(|found| found.key.0 == name)?;
    Some(found.normalized_value(XmlVersion::Explicit1_0).ok()?.into_owned())
}

fn times(tag: &BytesStart<'_>, name: &str) -> u32 {
    attribute(tag, name).and_then(|times| times.parse().ok()).unwrap_or(1).max(1)
}

/// Reads to the end of the cell. Its comment and its drawings are no part of its text.
fn shown_text(xml: &mut Reader<impl BufRead>) -> Result<String> {
    let (mut text, mut buffer, mut depth) = (String::new(), Vec::new(), 0);
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Start(tag) if !tag.name().0.starts_with("text:") => {
                xml.read_to_end_into(tag.name(), &mut Vec::new()).map_err(unreadable)?;
            }
            Event::Start(tag) => {
                depth += 1;
                if matches!(tag.name().0, "text:p" | "text:s" | "text:tab" | "text:line-break") {
                    text.push(' ');
                }
            }
            Event::End(_) if depth == 0 => return Ok(text),
            Event::End(_) => depth -= 1,
            Event::Text(piece) => text.push_str(&piece),
            Event::CData(piece) => text.push_str(&piece),
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(unreadable)? {
                Some(letter) => text.push(letter),
                None => text.extend(resolve_xml_entity(&entity)),
            },
            Event::Eof => return Err(GridError::Unreadable),
            _ => {}
        }
    }
}

fn value(tag: &BytesStart<'_>, shown: String) -> Option<Value> {
    let number = || attribute(tag, "office:value")?.parse().ok().filter(|number: &f64| number.abs() < 1e15);
    let kind = attribute(tag, "office:value-type");
    if tag.contains("\"error\"") && attribute(tag, "calcext:value-type").is_some_and(|kind| kind == "error") {
        return Some(Value::Failed { formula: shown });
    }
    let stored = match kind.as_deref() {
        Some("float" | "currency") => number().map(Value::number),
        Some("percentage") => number().map(Value::percentage),
        Some("date") => attribute(tag, "office:date-value").map(Value::Text),
        Some("time") => attribute(tag, "office:time-value").map(Value::Text),
        Some("boolean") => attribute(tag, "office:boolean-value").map(Value::Text),
        Some(_) if shown.is_empty() => attribute(tag, "office:string-value").map(Value::Text),
        // A formula that gives an empty text has a paragraph.
        None if shown.is_empty() => attribute(tag, "table:formula").map(|formula| Value::Failed { formula }),
        _ => None,
    };
    let is_filled = |value: &Value| !matches!(value, Value::Text(text) if text.trim().is_empty());
    Some(stored.unwrap_or(Value::Text(shown))).filter(is_filled)
}
