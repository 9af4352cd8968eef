//! Tells a program's board, queue and grids by the values that its variables take, not by their names.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::{Cells, Recording};
use crate::rules::{Cell, Extent, FishSize, Position, Terrain};

/// A grid's entries, where they are numbers.
pub type Numbers = BTreeMap<Cell, i64>;

/// The values of one variable, by their places in the recording, in the order that it took them.
type History = Vec<usize>;

/// How indices map to cells.
#[derive(Clone, Copy)]
struct Layout {
    extent: Extent,
    /// The index of the first row and column.
    first: i64,
}

/// Sets the `cells` of each variable that has any. Gives the program's own board, by the places of its values.
pub fn recognise(
    recording: &mut Recording,
    data: &[Value],
    start: &Position,
) -> BTreeMap<usize, Numbers> {
    let mut histories = BTreeMap::<String, History>::new();
    for &place in recording.steps.iter().flat_map(|step| &step.variables) {
        let history = histories.entry(recording.variables[place].name.clone()).or_default();
        if history.last() != Some(&place) {
            history.push(place);
        }
    }
    let layouts = [1, 0].map(|first| Layout { extent: start.board.extent(), first });
    let likeness = |layout: Layout, history: &History| {
        let grids = history.iter().filter_map(|&place| layout.grid(&data[place]));
        grids.map(|grid| likeness_to(start, &grid)).max().unwrap_or_default()
    };
    let candidates = layouts
        .into_iter()
        .flat_map(|layout| histories.values().map(move |history| (layout, history)));
    // Of two copies of the board, the program plays on the one that changes.
    let best =
        candidates.max_by_key(|&(layout, history)| (likeness(layout, history), history.len()));
    let Some((layout, board)) = best else { return BTreeMap::new() };
    let most_alike = likeness(layout, board);
    let is_known = 2 * most_alike > start.board.extent().area();
    let layout = if is_known { layout } else { layouts[1] };

    let queue = histories
        .values()
        .filter_map(|history| Some((layout.queue(history, data, start.shark.cell)?, history)));
    let queue = queue.max_by_key(|((merit, _), _)| *merit);
    for history in histories.values() {
        let cells = match &queue {
            Some(((_, states), own)) if *own == history => {
                states.iter().cloned().map(Cells::Queue).map(Some).collect()
            }
            _ if is_known && likeness(layout, history) == most_alike => continue,
            _ => layout.marks(history, data),
        };
        for (&place, cells) in history.iter().zip(cells) {
            recording.variables[place].cells = cells;
        }
    }
    let grids = board
        .iter()
        .filter(|_| is_known)
        .filter_map(|&place| Some((place, layout.grid(&data[place])?)));
    grids.collect()
}

/// A fish counts for most, since any empty grid has the water right.
fn likeness_to(start: &Position, grid: &Numbers) -> usize {
    let is_there = |&(cell, size): &(Cell, FishSize)| grid.get(&cell) == Some(&size.get().into());
    let fish = start.board.fish().filter(is_there).count();
    let is_water = |cell: &Cell| {
        start.board[*cell].fish().is_none() && matches!(grid.get(cell), None | Some(0 | 9))
    };
    let has_the_shark = grid.get(&start.shark.cell) == Some(&9);
    let water = start.board.extent().cells().filter(is_water).count();
    let is_whole = fish + water == start.board.extent().area();
    if fish > 0 || has_the_shark {
        fish + water + usize::from(is_whole && has_the_shark)
    } else {
        0
    }
}

impl Layout {
    fn cell(self, row: i64, col: i64) -> Option<Cell> {
        let line = |index: i64| u16::try_from(index.checked_sub(self.first)?).ok();
        Some(Cell::new(line(row)?, line(col)?)).filter(|&cell| self.extent.contains(cell))
    }

    fn flat_cell(self, index: i64) -> Option<Cell> {
        let width = i64::from(self.extent.cols) + 2 * self.first;
        self.cell(index / width, index % width)
    }

    /// From a list of rows, a flat list, or a dict or a set of cells.
    fn grid(self, value: &Value) -> Option<Numbers> {
        if let Some(entries) = value["entries"].as_array() {
            let entry = |entry: &Value| match numbers(&entry[0])[..] {
                [row, col] => Some((self.cell(row, col)?, number(&entry[1]).unwrap_or(1))),
                _ => None,
            };
            return entries.iter().map(entry).collect();
        }
        let items = value.as_array()?;
        let side = usize::from(self.extent.rows) + self.first as usize;
        let is_a_row =
            |row: &Value| row.as_array().is_some_and(|row| row.len() >= side && !row[0].is_array());
        let mut grid = Numbers::new();
        if items.len() >= side && items.iter().all(is_a_row) {
            for cell in self.extent.cells() {
                let [row, col] =
                    [cell.row, cell.col].map(|line| usize::from(line) + self.first as usize);
                grid.extend(number(&value[row][col]).map(|number| (cell, number)));
            }
        } else if items.len() == (side + self.first as usize).pow(2)
            && !items.iter().any(Value::is_array)
        {
            let entry =
                |(index, item): (i64, &Value)| Some((self.flat_cell(index)?, number(item)?));
            grid.extend((0..).zip(items).filter_map(entry));
        } else {
            return None;
        }
        Some(grid)
    }

    /// The cells that a search has written to, for each value of a grid that is written to cell by cell.
    fn marks(self, history: &History, data: &[Value]) -> Vec<Option<Cells>> {
        let grids: Vec<Option<Numbers>> =
            history.iter().map(|&place| self.grid(&data[place])).collect();
        let Some(first) = grids.iter().flatten().next() else { return Vec::new() };
        let is_a_table = history.iter().any(|&place| data[place].is_array());
        let blank = commonest(first).filter(|_| is_a_table && first.len() == self.extent.area());
        let marked = |grid: &Numbers| -> Vec<(Cell, i64)> {
            grid.iter()
                .map(|(&cell, &number)| (cell, number))
                .filter(|entry| Some(entry.1) != blank)
                .collect()
        };
        let states: Vec<Option<Vec<(Cell, i64)>>> =
            grids.iter().map(|grid| grid.as_ref().map(marked)).collect();
        let sizes: Vec<usize> = states.iter().flatten().map(Vec::len).collect();
        let grows = sizes.array_windows().any(|&[old, new]| new == old + 1);
        let starts_blank = sizes.iter().any(|&size| size <= 1);
        if !starts_blank || !grows {
            return Vec::new();
        }
        let has_distances =
            states.iter().flatten().any(|state| state.iter().any(|entry| entry.1 != 1));
        let cells = |state: Vec<(Cell, i64)>| match has_distances {
            true => Cells::Distances(state),
            false => Cells::Visited(state.into_iter().map(|(cell, _)| cell).collect()),
        };
        states.into_iter().map(|state| state.map(cells)).collect()
    }

    /// The likeliest way to read a variable as a search's queue, with how likely it is.
    fn queue(
        self,
        history: &History,
        data: &[Value],
        shark: Cell,
    ) -> Option<(usize, Vec<Vec<Cell>>)> {
        let lists: Option<Vec<Vec<Vec<i64>>>> = history
            .iter()
            .map(|&place| Some(data[place].as_array()?.iter().map(numbers).collect()))
            .collect();
        let lists = lists?;
        // Which numbers of an entry are the row and the column. One alone is a place in a flat list.
        let readings = [(2, 1), (1, 0), (0, 0), (2, 3), (1, 2), (0, 1)];
        let read = |(row, col): (usize, usize)| {
            let cell = |entry: &Vec<i64>| match row == col {
                true => self.flat_cell(*entry.get(row)?).filter(|_| entry.len() <= 2),
                false => self.cell(*entry.get(row)?, *entry.get(col)?),
            };
            let states: Vec<Vec<Cell>> =
                lists.iter().map(|list| list.iter().filter_map(cell).collect()).collect();
            let [read, all] =
                [states.iter().map(Vec::len).sum::<usize>(), lists.iter().map(Vec::len).sum()];
            (10 * read >= 9 * all).then(|| (merit_as_a_queue(&states, shark), states))
        };
        readings
            .into_iter()
            .filter_map(read)
            .max_by_key(|(merit, _)| *merit)
            .filter(|(merit, _)| *merit > 0)
    }
}

/// A queue starts with one cell, and gains cells that are next to those that it has had.
fn merit_as_a_queue(states: &[Vec<Cell>], shark: Cell) -> usize {
    let Some(&[first]) = states.iter().map(Vec::as_slice).find(|state| state.len() == 1) else {
        return 0;
    };
    let mut had = BTreeSet::from([first]);
    let mut merit = 0;
    for [old, new] in states.array_windows() {
        let is_beside = |cell: &Cell, other: &Cell| cell.manhattan_distance(*other) == 1;
        let gained =
            new.iter().find(|cell| !old.contains(cell)).filter(|_| new.len() == old.len() + 1);
        merit += 2 * usize::from(
            gained.is_some_and(|cell| had.iter().any(|other| is_beside(cell, other))),
        );
        merit += usize::from(new.len() + 1 == old.len());
        had.extend(new);
    }
    if merit > 0 { merit + 2 * usize::from(first == shark) } else { 0 }
}

fn commonest(grid: &Numbers) -> Option<i64> {
    grid.values()
        .copied()
        .max_by_key(|number| grid.values().filter(|other| *other == number).count())
}

fn number(value: &Value) -> Option<i64> {
    value.as_i64().or(value.as_bool().map(i64::from))
}

/// All that are in it, however they nest.
fn numbers(value: &Value) -> Vec<i64> {
    match value.as_array() {
        Some(items) => items.iter().flat_map(numbers).collect(),
        None => number(value).into_iter().collect(),
    }
}
