//! XLSX and XLS, through calamine.

use std::{
    cell::Cell,
    collections::HashSet,
    io::{self, Cursor, Read, Seek, SeekFrom},
};

use calamine::{
    Data, Reader, Sheet, SheetType, SheetVisible, Style, Xls, XlsError, XlsOptions, Xlsx, XlsxFormulaMetadata,
};

use super::{
    cells::{Grid, GridError, MOST_CELLS, MOST_TABS, Result, Tab, Value, find, require_room, unreadable},
    xls_weight,
};

/// Cell by cell, since one in a far corner would make a whole range huge.
pub fn read_xlsx(bytes: &[u8]) -> Result<Grid> {
    let last_seek = Cell::new(0);
    let mut book = Xlsx::new(Watched { file: Cursor::new(bytes), last_seek: &last_seek }).map_err(unreadable)?;
    let (sheets, mut parts) = (worksheets(book.sheets_metadata())?, HashSet::new());
    // Tabs that shared one part of the archive would each cost its size, which was counted once.
    for sheet in &sheets {
        book.worksheet_cells_reader(&sheet.name).map_err(unreadable)?;
        require_room(parts.insert(last_seek.get()))?;
    }
    let mut grid = Grid::default();
    for Sheet { name, visible, .. } in sheets {
        grid.open_tab(&name, visible != SheetVisible::Visible)?;
        if visible == SheetVisible::Visible && read_cells(&mut book, &name, &mut grid)? {
            spell_percentages(&mut book, grid.close_tab(&[])?)?;
            grid.close_tab(&book.merge_cells_by_sheet_name(&name).map_err(unreadable)?)?;
        }
    }
    Ok(grid)
}

/// Says whether there was any.
fn read_cells(book: &mut Xlsx<Watched<'_>>, name: &str, grid: &mut Grid) -> Result<bool> {
    let (mut cells, mut is_filled) = (book.worksheet_cells_reader(name).map_err(unreadable)?, false);
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unreadable)? {
        let formula = cell.formula.map(|formula| match formula {
            XlsxFormulaMetadata::Normal { formula } | XlsxFormulaMetadata::Shared { formula, .. } => formula,
            _ => "…".to_owned(),
        });
        let unsaved = formula.map(|formula| Value::Failed { formula: format!("={formula}") });
        if let Some(value) = value(cell.value.into()).or(unsaved) {
            is_filled = true;
            grid.set(cell.pos, value)?;
        }
    }
    Ok(is_filled)
}

fn spell_percentages(book: &mut Xlsx<Watched<'_>>, tab: &mut Tab) -> Result {
    // In quotes or after a backslash, the sign is a mere label.
    let is_percentage = |style: &Style| {
        let code = style.number_format.as_ref().map_or("", |format| &format.format_code);
        code.replace("\\%", "").split('"').step_by(2).any(|unquoted| unquoted.contains('%'))
    };
    let mut cells = book.worksheet_cells_reader(&tab.name).map_err(unreadable)?;
    if !cells.styles().iter().any(is_percentage) {
        return Ok(());
    }
    while let Some((row, column, style)) = cells.next_style_id().map_err(unreadable)? {
        if let Some(cell) = find(&mut tab.cells, (row, column))
            && let Value::Number(share) = cell.value
            && cells.styles().get(style).is_some_and(is_percentage)
        {
            cell.value = Value::percentage(share);
        }
    }
    Ok(())
}

pub fn read_xls(bytes: &[u8]) -> Result<Grid> {
    xls_weight::check(bytes)?;
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    let mut book = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => GridError::TooLarge,
        _ => GridError::Unreadable,
    })?;
    let mut grid = Grid::default();
    for Sheet { name, visible, .. } in worksheets(book.sheets_metadata())? {
        grid.open_tab(&name, visible != SheetVisible::Visible)?;
        if visible == SheetVisible::Visible {
            let range = book.worksheet_range(&name).map_err(unreadable)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, data) in range.used_cells() {
                let place = (top + row as u32, left + column as u32);
                value(data.clone()).map_or(Ok(()), |value| grid.set(place, value))?;
            }
            grid.close_tab(&book.merge_cells_by_sheet_name(&name).map_err(unreadable)?)?;
        }
    }
    Ok(grid)
}

fn worksheets(sheets: &[Sheet]) -> Result<Vec<Sheet>> {
    require_room(sheets.len() <= MOST_TABS)?;
    Ok(sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet).cloned().collect())
}

fn value(data: Data) -> Option<Value> {
    Some(match data {
        Data::Empty => return None,
        Data::Int(number) => Value::Number(number as f64),
        Data::Float(number) if number.abs() < 1e15 => Value::number(number),
        Data::Float(number) => Value::Text(format!("{number:e}")),
        Data::Error(error) => Value::Failed { formula: error.to_string() },
        Data::DateTime(time) => {
            let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
            let is_a_day = time.is_datetime() && time.as_f64() >= 1.0;
            Value::Text(if is_a_day { format!("{year}-{month:02}-{day:02}") } else { format!("{hour}:{minute:02}") })
        }
        Data::Bool(truth) => Value::Text(truth.to_string()),
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => Value::Text(text),
    })
}

/// Tells which part of an archive calamine has opened.
struct Watched<'a> {
    file: Cursor<&'a [u8]>,
    last_seek: &'a Cell<u64>,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer)
    }
}

impl Seek for Watched<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to).inspect(|place| self.last_seek.set(*place))
    }
}
