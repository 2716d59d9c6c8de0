//! Workbooks in every format, from a drawing of their tabs.
//!
//! A tab is its name, which starts with a dot if it is hidden, and its rows, whose cells are set apart by `|`. A cell is
//! a number, `50%`, `TRUE`, `DATE`, `#DIV/0!` or a text. `^` is merged with the cell above, and `<` with the one on its left.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, Formula, Workbook};
use zip::{ZipWriter, write::SimpleFileOptions};

pub type Tabs<'a> = [(&'a str, &'a str)];

/// 2026-10-05.
const DATE: f64 = 46300.0;

enum Value<'a> {
    Text(&'a str),
    Number(f64),
    Share(f64),
    Date,
    True,
    Error,
}

struct Cell<'a> {
    row: u16,
    column: u16,
    /// How many more rows and columns it is merged with.
    span: (u16, u16),
    value: Value<'a>,
}

fn cells(drawing: &str) -> Vec<Cell<'_>> {
    let rows: Vec<Vec<_>> = drawing.lines().map(|row| row.split('|').map(str::trim).collect()).collect();
    let mut cells = Vec::new();
    for (row, texts) in rows.iter().enumerate() {
        for (column, text) in texts.iter().enumerate() {
            let value = match (*text, text.trim_end_matches('%').parse::<f64>()) {
                ("" | "^" | "<", _) => continue,
                ("DATE", _) => Value::Date,
                ("TRUE", _) => Value::True,
                ("#DIV/0!", _) => Value::Error,
                (_, Ok(percent)) if text.ends_with('%') => Value::Share(percent / 100.0),
                (_, Ok(number)) => Value::Number(number),
                _ => Value::Text(text),
            };
            let down = rows[row + 1..].iter().take_while(|below| below.get(column) == Some(&"^")).count();
            let right = texts[column + 1..].iter().take_while(|text| **text == "<").count();
            cells.push(Cell { row: row as u16, column: column as u16, span: (down as u16, right as u16), value });
        }
    }
    cells
}

pub fn every_format(tabs: &Tabs<'_>) -> [(&'static str, Vec<u8>); 3] {
    [("book.xlsx", xlsx(tabs)), ("book.ods", ods(tabs)), ("book.xls", xls(tabs))]
}

pub fn xlsx(tabs: &Tabs<'_>) -> Vec<u8> {
    let (mut book, format) = (Workbook::new(), |code| Format::new().set_num_format(code));
    for (name, drawing) in tabs {
        let tab =
            book.add_worksheet().set_name(name.trim_start_matches('.')).unwrap().set_hidden(name.starts_with('.'));
        for Cell { row, column, span, value } in cells(drawing) {
            let (row, bottom) = (row.into(), (row + span.0).into());
            if span != (0, 0) {
                tab.merge_range(row, column, bottom, column + span.1, "", &Format::new()).unwrap();
            }
            match value {
                Value::Text(text) => tab.write(row, column, text),
                Value::Number(number) => tab.write(row, column, number),
                Value::Share(share) => tab.write_with_format(row, column, share, &format("0%")),
                Value::Date => tab.write_with_format(row, column, DATE, &format("dd/mm")),
                Value::True => tab.write(row, column, true),
                Value::Error => tab.write(row, column, Formula::new("1/0").set_result("#DIV/0!")),
            }
            .unwrap();
        }
    }
    book.save_to_buffer().unwrap()
}

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The same archive, with one of its parts rewritten.
pub fn edited(book: &[u8], part: &str, edit: impl Fn(String) -> String) -> Vec<u8> {
    let mut zip = zip::ZipArchive::new(Cursor::new(book)).unwrap();
    let read = |index| {
        let file = zip.by_index(index).unwrap();
        let (name, text) = (file.name().unwrap().to_string(), std::io::read_to_string(file).unwrap());
        (name.clone(), if name == part { edit(text) } else { text })
    };
    let count = zip::ZipArchive::new(Cursor::new(book)).unwrap().len();
    let files: Vec<_> = (0..count).map(read).collect();
    zipped(&files.iter().map(|(name, text)| (name.as_str(), text.as_bytes())).collect::<Vec<_>>())
}

/// Every row has a coloured cell far to the right, and every text a comment.
pub fn ods(tabs: &Tabs<'_>) -> Vec<u8> {
    let blanks = |count: u16| match count {
        0 => String::new(),
        _ => format!(r#"<table:table-cell table:number-columns-repeated="{count}"/>"#),
    };
    let mut xml = r#"<office:document-content><style:style style:name="hidden">
        <style:table-properties table:display="false"/></style:style><office:body><office:spreadsheet>"#
        .to_owned();
    for (name, drawing) in tabs {
        let (name, style) = name.strip_prefix('.').map_or((*name, "shown"), |name| (name, "hidden"));
        xml += &format!(r#"<table:table table:name="{name}" table:style-name="{style}"><table:table-row>"#);
        let mut next = (0, 0);
        for Cell { row, column, span, value } in cells(drawing) {
            while next.0 < row {
                xml += &blanks(16_000);
                xml += r#"<table:table-cell table:style-name="red"/></table:table-row><table:table-row>"#;
                next = (next.0 + 1, 0);
            }
            let (kind, shown) = match value {
                Value::Text(text) => (r#""string""#.to_owned(), text.replace('&', "&amp;").replace(' ', "<text:s/>")),
                Value::Number(number) => (format!(r#""float" office:value="{number}""#), format!("{number:.0}")),
                Value::Share(share) => (format!(r#""percentage" office:value="{share}""#), "%".to_owned()),
                Value::Date => (r#""date" office:date-value="2026-10-05""#.to_owned(), "5".to_owned()),
                Value::True => (r#""boolean" office:boolean-value="true""#.to_owned(), "1".to_owned()),
                Value::Error => (r#""string" calcext:value-type="error""#.to_owned(), "#DIV/0!".to_owned()),
            };
            let spans = match (span.0 + 1, span.1 + 1) {
                (1, 1) => String::new(),
                (rows, columns) => {
                    format!(r#"table:number-rows-spanned="{rows}" table:number-columns-spanned="{columns}""#)
                }
            };
            xml += &blanks(column - next.1);
            xml += &format!("<table:table-cell office:value-type={kind} {spans}>");
            xml += &format!(
                "<office:annotation><text:p>7</text:p></office:annotation><text:p>{shown}</text:p></table:table-cell>"
            );
            next.1 = column + 1;
        }
        xml +=
            &format!(r#"</table:table-row><table:table-row table:number-rows-repeated="1040000">{}"#, blanks(16_384));
        xml += "</table:table-row></table:table>";
    }
    xml += "</office:spreadsheet></office:body></office:document-content>";
    zipped(&[("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"), ("content.xml", xml.as_bytes())])
}

fn pairs(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn record(kind: u16, data: &[u8]) -> Vec<u8> {
    [&pairs(&[kind, data.len() as u16]), data].concat()
}

/// Excel 97's records. Each shared text runs on into a record of its own.
pub fn xls(tabs: &Tabs<'_>) -> Vec<u8> {
    let wide = |text: &str| pairs(&text.encode_utf16().collect::<Vec<_>>());
    let (start, end) = (|kind| record(0x809, &pairs(&[0x600, kind, 0, 0, 0, 0, 0, 0])), record(0x0a, &[]));
    let (mut texts, mut bodies) = (Vec::new(), Vec::new());
    for (_, drawing) in tabs {
        let mut body = start(0x10);
        for Cell { row, column, span, value } in cells(drawing) {
            let cell = |kind, style, data: &[u8]| record(kind, &[&pairs(&[row, column, style]), data].concat());
            body.extend(match value {
                Value::Text(text) => {
                    texts.extend((!texts.contains(&text)).then_some(text));
                    cell(0xfd, 0, &(texts.iter().position(|known| *known == text).unwrap() as u32).to_le_bytes())
                }
                Value::Number(number) | Value::Share(number) => cell(0x203, 0, &number.to_le_bytes()),
                Value::Date => cell(0x203, 1, &DATE.to_le_bytes()),
                Value::True => cell(0x205, 0, &[1, 0]),
                Value::Error => cell(0x205, 0, &[7, 1]),
            });
            if span != (0, 0) {
                body.extend(record(0xe5, &pairs(&[1, row, row + span.0, column, column + span.1])));
            }
        }
        bodies.push([body, end.clone()].concat());
    }
    let styles = [0, 14].map(|format| record(0xe0, &pairs(&[0, format, 0, 0, 0, 0, 0, 0, 0, 0]))).concat();
    let (mut shared, mut kind, mut data) = (Vec::new(), 0xfc, pairs(&[texts.len() as u16, 0, texts.len() as u16, 0]));
    for text in texts.into_iter().map(wide) {
        data.extend([&pairs(&[text.len() as u16 / 2]), &[1][..], &text[..2]].concat());
        if text.len() > 2 {
            shared.extend(record(kind, &data));
            (kind, data) = (0x3c, [&[1], &text[2..]].concat());
        }
    }
    shared.extend(record(kind, &data));
    let head = |mut place: usize| {
        let mut head = [start(5), styles.clone()].concat();
        for ((name, _), body) in tabs.iter().zip(&bodies) {
            let title = wide(name.trim_start_matches('.'));
            let flags = [name.starts_with('.').into(), 0, title.len() as u8 / 2, 1];
            head.extend(record(0x85, &[&(place as u32).to_le_bytes(), &flags, &title[..]].concat()));
            place += body.len();
        }
        [head, shared.clone(), end.clone()].concat()
    };
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&[head(head(0).len()), bodies.concat()].concat()).unwrap();
    file.into_inner().into_inner()
}
