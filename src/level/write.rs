//! A level as text, and what it would take to be the exercise's own kind of board.

use std::fmt::Write;

use super::{About, Level, ron_file::VERSION, row_notation};
use crate::rules::{Content, Position, Sea, Shark};

pub const CLASSIC_LARGEST_FISH: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A level file
    Ron,
    /// The exercise's input
    Text,
}

/// A way in which a board is not a classic one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Addition {
    Rectangle,
    Rocks,
    StartSize,
    Side,
    LargeFish,
}

impl Level {
    pub(crate) fn additions(&self) -> Vec<Addition> {
        let Position { board, shark } = self.start();
        let extent = board.extent();
        let found = [
            (Addition::Rectangle, extent.rows != extent.cols),
            (Addition::Rocks, board.values().contains(&Content::Rock)),
            (Addition::StartSize, shark.size != Shark::USUAL_START_SIZE),
            (Addition::Side, !(2..=20).contains(&extent.rows.max(extent.cols))),
            (Addition::LargeFish, board.fish().any(|(_, fish)| fish.get() > CLASSIC_LARGEST_FISH)),
        ];
        found.into_iter().filter_map(|(addition, is_there)| is_there.then_some(addition)).collect()
    }

    /// The same level always gives the same bytes. The error is what board text cannot hold.
    pub(crate) fn write(&self, format: Format) -> Result<String, Vec<Addition>> {
        if format == Format::Ron {
            return Ok(self.to_ron());
        }
        let mut obstacles = self.additions();
        obstacles.retain(|addition| !matches!(addition, Addition::Side | Addition::LargeFish));
        if obstacles.is_empty() { Ok(board_text(self.start())) } else { Err(obstacles) }
    }

    pub(crate) fn to_ron(&self) -> String {
        let Position { board, shark } = self.start();
        let mut text = format!("Level(\n    version: {VERSION},\n{}", self.about.ron_lines());
        let _ = writeln!(text, "    start_size: {},\n    rows: [", shark.size);
        for row in row_notation(board, Some(shark.cell)) {
            let _ = writeln!(text, "        \"{row}\",");
        }
        text + "    ],\n)\n"
    }

    /// With no spaces, and nothing that a reader would assume.
    pub(super) fn to_terse_ron(&self) -> String {
        let Position { board, shark } = self.start();
        let mut text = format!("({}", self.about.terse_ron());
        if shark.size != Shark::USUAL_START_SIZE {
            let _ = write!(text, "start_size:{},", shark.size);
        }
        let rows: Vec<String> =
            row_notation(board, Some(shark.cell)).map(|row| row.replace(' ', "")).collect();
        format!("{text}rows:[\"{}\"])", rows.join("\",\""))
    }
}

// Rust's escapes are RON's, and unlike RON's own writer they leave apostrophes alone.
impl About {
    fn fields(&self) -> [(&str, &String); 3] {
        [("name", &self.name), ("author", &self.author), ("notes", &self.notes)]
    }

    pub(super) fn ron_lines(&self) -> String {
        self.fields().map(|(field, value)| format!("    {field}: {value:?},\n")).concat()
    }

    pub(super) fn terse_ron(&self) -> String {
        let given = self.fields().into_iter().filter(|(_, value)| !value.is_empty());
        given.map(|(field, value)| format!("{field}:{value:?},")).collect()
    }
}

/// In the exercise's exact format. The board is square and has no rocks.
pub fn board_text(start: &Position) -> String {
    let rows = row_notation(&start.board, Some(start.shark.cell));
    let rows = rows.map(|row| row.replace('.', "0").replace('S', "9") + "\n");
    format!("{}\n{}", start.board.extent().rows, rows.collect::<String>())
}
