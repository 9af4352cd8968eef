//! What a logging copy wrote in one run, and the ways to read its indices as cells.

use super::LoggingCopy;
use crate::{
    judge::{RunOutput, SourceLanguage},
    rules::{Cell, Extent},
};

/// Sets the log's lines apart from the program's own.
pub const PREFIX: &str = "@~";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Indices {
    Pair(i64, i64),
    /// Into a board that is kept row after row in one list.
    Flat(i64),
    /// Not numbers, so no cell.
    Other,
}

/// One write, with the watched variables that were logged since the one before.
pub(super) struct Write {
    pub site: usize,
    indices: Indices,
    pub size: Option<u32>,
    pub variables: Vec<(String, String)>,
}

/// The writes that a [`LoggingCopy`](super::copy::LoggingCopy) logged in one run.
pub struct Log {
    pub(super) writes: Vec<Write>,
    /// The size that was logged after the last write.
    pub(super) last_size: Option<u32>,
    /// Of each site, as the copy has them.
    pub(super) purposes: Vec<String>,
    most_writes: usize,
    /// Whether its middle was lost.
    has_overflowed: bool,
    /// Whether the index -1 means the last.
    wraps: bool,
}

/// How a program's indices map to cells: counted from 0 or 1, and row or column first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct IndexReading {
    /// The index of the first row and column.
    first: i64,
    is_swapped: bool,
}

impl IndexReading {
    pub const ALL: [Self; 4] = [
        Self { first: 0, is_swapped: false },
        Self { first: 1, is_swapped: false },
        Self { first: 0, is_swapped: true },
        Self { first: 1, is_swapped: true },
    ];

    fn cell(self, indices: Indices, extent: Extent, wraps: bool) -> Option<Cell> {
        let width = i64::from(extent.cols) + 2 * self.first;
        let (outer, inner) = match indices {
            Indices::Pair(outer, inner) => (outer, inner),
            Indices::Flat(index) => (index / width, index % width),
            Indices::Other => return None,
        };
        let line = |index: i64| {
            let index = if wraps && index < 0 { index + width } else { index };
            u16::try_from(index.checked_sub(self.first)?).ok()
        };
        let (row, col) = if self.is_swapped { (inner, outer) } else { (outer, inner) };
        Some(Cell::new(line(row)?, line(col)?)).filter(|&cell| extent.contains(cell))
    }
}

impl Log {
    pub(super) fn read(errors: &str, copy: &LoggingCopy) -> Self {
        let mut writes = Vec::new();
        // C may work out a site's two indices in either order.
        let mut halves = vec![[None; 2]; copy.sites.len()];
        let mut size = None;
        let mut variables = Vec::new();
        for (label, text) in errors.split_inclusive('\n').filter_map(entry) {
            let Ok(slot) = label.parse::<usize>() else {
                if label.is_empty() {
                    size = text.parse().ok();
                } else if text.parse::<f64>().is_ok() || text.parse::<bool>().is_ok() {
                    variables.push((label.to_owned(), text.to_owned()));
                }
                continue;
            };
            let site = slot / 2;
            let Some(half) = halves.get_mut(site) else { continue };
            half[slot % 2] = Some(text);
            let indices = match *half {
                _ if copy.sites[site].indices.len() == 1 => indices(text),
                [Some(outer), Some(inner)] => indices(&format!("{outer},{inner}")),
                _ => continue,
            };
            *half = [None; 2];
            variables.sort();
            writes.push(Write {
                site,
                indices,
                size: size.take(),
                variables: std::mem::take(&mut variables),
            });
        }
        Self {
            writes,
            last_size: size,
            purposes: copy.sites.iter().map(|site| site.purpose.clone()).collect(),
            most_writes: copy.most_writes,
            has_overflowed: errors.len() >= 2 * RunOutput::KEPT_BYTES,
            wraps: copy.language == SourceLanguage::Python,
        }
    }

    /// Where those sites wrote. `None` if that was ever off the board, or is not known.
    pub(super) fn cells(
        &self,
        sites: &[usize],
        reading: IndexReading,
        extent: Extent,
    ) -> Option<Vec<Cell>> {
        if self.has_overflowed {
            return None;
        }
        let writes = self.writes.iter().filter(|write| sites.contains(&write.site));
        writes.map(|write| reading.cell(write.indices, extent, self.wraps)).collect()
    }

    /// Whether one of those sites fell silent.
    pub(super) fn is_cut_short(&self, sites: &[usize]) -> bool {
        let count = |wanted| self.writes.iter().filter(|write| write.site == wanted).count();
        sites.iter().any(|&site| count(site) >= self.most_writes)
    }
}

/// A slot and an index, or a name and a value; the size has no name. A line with no end may have lost
/// a digit when the program was stopped.
fn entry(line: &str) -> Option<(&str, &str)> {
    let (_, entry) = line.strip_suffix('\n')?.rsplit_once(PREFIX)?;
    entry.split_once(' ')
}

/// As in `17`, `2,3` or `(2, 3)`. NumPy writes a number in a tuple as `np.int64(2)`.
fn indices(text: &str) -> Indices {
    let number = |part: &str| part.rsplit('(').next()?.trim().trim_end_matches(')').parse().ok();
    match text.split(',').map(number).collect::<Vec<_>>()[..] {
        [Some(index)] => Indices::Flat(index),
        [Some(outer), Some(inner)] => Indices::Pair(outer, inner),
        _ => Indices::Other,
    }
}
