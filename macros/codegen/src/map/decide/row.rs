//! A line that has been split into cells. Each cell is a slice of the line, and so has a position.

use std::borrow::Cow;

use super::fields::Fields;
use super::legend::Legend;
use super::lines::Line;
use crate::limit::MAX_SIDE;

pub(crate) struct Row<'a> {
    pub(crate) line: Line<'a>,
    /// If there is none, each character is a cell. Those are not stored, to save memory.
    pub(crate) delimiter: Option<char>,
    fields: Vec<&'a str>,
    /// How many of the first fields are empty, and ended by tabs that could be only indentation.
    pub(crate) indent: usize,
    /// The empty fields at the end, unless the legend has `""`: how many they are, and the first.
    pub(crate) margin: Option<(usize, &'a str)>,
    /// How many of the fields are in quotation marks.
    pub(crate) quoted: usize,
    /// Between single characters, the first cell that has another gap of spaces than its level's.
    pub(crate) uneven: Option<&'a str>,
}

impl<'a> Row<'a> {
    /// A row that has too many cells gets only enough of them to show that.
    pub(crate) fn split(line: Line<'a>, delimiter: Option<char>, legend: &Legend) -> Self {
        let mut row = Self {
            line,
            delimiter,
            fields: Vec::new(),
            indent: 0,
            margin: None,
            quoted: 0,
            uneven: None,
        };
        let Some(delimiter) = delimiter else { return row };
        let text = line.with_tabs_if(delimiter == '\t');
        // A row may end in any separators, unless each of those ends a cell.
        let is_spare = |c| !legend.has_empty_cell && legend.separates(c);
        let (cells, end) = text.split_at(text.trim_end_matches(is_spare).len());

        let mut fields = Fields::new(cells, delimiter, legend);
        while let Some(field) = fields.next() {
            row.fields.push(field.text);
            row.quoted += usize::from(field.is_quoted);
            if row.fields.len() > MAX_SIDE {
                // A cell may follow any number of empty fields.
                row.fields.extend(fields.find(|it| !it.text.is_empty()).map(|it| it.text));
                break;
            }
        }
        if !legend.has_empty_cell {
            row.take_margins(end, delimiter);
        }
        row
    }

    /// `end` is the separators after the last field.
    fn take_margins(&mut self, end: &'a str, delimiter: char) {
        if let Some(first) = end.find(delimiter).filter(|_| delimiter != ' ') {
            self.margin = Some((end.matches(delimiter).count(), &end[first + 1..=first]));
        }
        while let Some(&empty @ "") = self.fields.last() {
            self.margin = Some((self.margin.map_or(1, |(count, _)| count + 1), empty));
            self.fields.pop();
        }
        if delimiter == '\t' {
            self.indent = self.fields.iter().take_while(|field| field.is_empty()).count();
        }
    }

    /// All its cells before the margin.
    pub(crate) fn cells(&self) -> Cow<'_, [&'a str]> {
        if self.delimiter.is_some() {
            return Cow::Borrowed(&self.fields);
        }
        let (text, mut cells, mut start) = (self.line.text, Vec::new(), 0);
        let bytes = text.as_bytes();
        while start < bytes.len() && cells.len() <= MAX_SIDE {
            let end = start + length_in_utf_8(bytes[start]);
            cells.push(&text[start..end]);
            start = end;
        }
        Cow::Owned(cells)
    }

    /// The number of its cells, with those of its indentation and its margin.
    pub(crate) fn columns(&self) -> usize {
        match self.delimiter {
            Some(_) => self.fields.len() + self.margin.map_or(0, |(count, _)| count),
            None => self.line.length(),
        }
    }

    /// The number of squares that it has as a row. It is 0 if it lacks the form of one, which is
    /// single characters with even gaps, unless a list makes whole fields the cells.
    pub(crate) fn width(&self, legend: &Legend) -> usize {
        let cells = &self.fields[self.indent..];
        let is_character =
            |cell: &&str| cell.bytes().next().map(length_in_utf_8) == Some(cell.len());
        match self.delimiter {
            None => self.line.length().min(MAX_SIDE + 1),
            _ if legend.has_words || (legend.has_lists && self.fields.len() > 1) => cells.len(),
            _ if self.uneven.is_none() && cells.iter().all(is_character) => cells.len(),
            _ => 0,
        }
    }

    /// Whether the legend has each of its cells that is not empty.
    pub(crate) fn is_known(&self, legend: &Legend) -> bool {
        if self.delimiter.is_none() {
            return self.line.text.chars().take(MAX_SIDE + 1).all(|c| legend.has(c));
        }
        self.uneven.is_none() && self.fields.iter().all(|it| it.is_empty() || legend.knows(it))
    }

    /// Whether it is a sound row: the legend has all its cells, even an empty one.
    pub(crate) fn is_sound(&self, legend: &Legend) -> bool {
        self.is_known(legend)
            && (legend.has_empty_cell || !self.fields[self.indent..].contains(&""))
    }

    /// Whether it has only separators and empty cells.
    pub(crate) fn is_blank(&self, legend: &Legend) -> bool {
        match self.delimiter {
            Some(_) => self.fields.iter().all(|field| field.is_empty()),
            None => self.line.text.chars().all(|c| legend.separates(c)),
        }
    }

    /// Whether it is a blank row as a spreadsheet saves it, and not a row of empty cells.
    pub(crate) fn is_filler(&self, legend: &Legend) -> bool {
        !legend.has_empty_cell && self.is_blank(legend)
    }

    /// Its first cell, if all the others are empty, as when a spreadsheet pads a title.
    pub(crate) fn lone_cell(&self) -> Option<&'a str> {
        let (&first, others) = self.fields.split_first()?;
        (!first.is_empty() && others.iter().all(|field| field.is_empty())).then_some(first)
    }

    /// The position of its first empty cell, which may be in its margin.
    pub(crate) fn first_empty_cell(&self) -> Option<(usize, usize)> {
        let empty = self.fields.iter().copied().find(|field| field.is_empty());
        Some(self.position(empty.or(self.margin.map(|(_, first)| first))?))
    }

    /// The text by which it is judged as a title or a size. Several cells lose their marks.
    pub(crate) fn text(&self) -> Cow<'a, str> {
        match self.delimiter {
            Some(delimiter) if self.quoted > 0 && self.columns() > 1 => {
                self.fields.join(&delimiter.to_string()).into()
            }
            _ => self.line.text.into(),
        }
    }

    /// The line and column of one of its cells, or of the quotation mark that opens it.
    pub(crate) fn position(&self, cell: &str) -> (usize, usize) {
        let has_mark = self.quoted > 0 && self.line.split_before(cell).0.ends_with('"');
        (self.line.number, self.line.column(cell) - usize::from(has_mark))
    }
}

/// The number of rows from the first of `rows` to the last, which includes any blank lines.
pub(super) fn height(rows: &[Row<'_>]) -> usize {
    rows[rows.len() - 1].line.uncommented - rows[0].line.uncommented + 1
}

/// The most characters in one of `rows`.
pub(super) fn longest(rows: &[Row<'_>]) -> usize {
    rows.iter().map(|row| row.line.length()).max().unwrap_or(0)
}

/// The bytes of the character that starts with this one. Unoptimised, `chars` is far slower.
fn length_in_utf_8(first_byte: u8) -> usize {
    match first_byte {
        ..0xc0 => 1,
        0xc0..0xe0 => 2,
        0xe0..0xf0 => 3,
        0xf0.. => 4,
    }
}
