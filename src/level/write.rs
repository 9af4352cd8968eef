//! A level as text, and what it would take to be the exercise's own kind of board.

use std::fmt::Write;

use super::{About, Level, rows_of};
use crate::rules::{Content, Piece, Position, Shark, Terrain};

pub const CLASSIC_LARGEST_FISH: u32 = 6;

/// A format in which a level can be written.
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
    Arches,
    Currents,
    Rival,
    Shepherd,
    StartSize,
    Side,
    LargeFish,
}

impl Level {
    pub(crate) fn additions(&self) -> Vec<Addition> {
        let Position { board, shark, rival, shepherd } = self.start();
        let extent = board.extent();
        let pieces = || board.values().iter().map(|content| content.piece());
        let found = [
            (Addition::Rectangle, extent.rows != extent.cols),
            (Addition::Rocks, board.values().contains(&Content::Rock)),
            (Addition::Arches, pieces().any(|piece| matches!(piece, Piece::Arch(_)))),
            (Addition::Currents, pieces().any(|piece| matches!(piece, Piece::Current(_)))),
            (Addition::Rival, rival.is_some()),
            (Addition::Shepherd, *shepherd > 0),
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

    /// The oldest that can hold it, so that older releases open what they can play.
    fn version(&self) -> u64 {
        if self.start().is_plain() { 1 } else { 2 }
    }

    pub(crate) fn to_ron(&self) -> String {
        let start = self.start();
        let mut text = format!("Level(\n    version: {},\n", self.version());
        text += &self.about.ron_lines();
        let _ = writeln!(text, "    start_size: {},", start.shark.size);
        if start.shepherd > 0 {
            let _ = writeln!(text, "    shepherd: {},", start.shepherd);
        }
        text += "    rows: [\n";
        for row in rows_of(start) {
            let _ = writeln!(text, "        \"{row}\",");
        }
        text + "    ],\n)\n"
    }

    /// With no spaces, and nothing that a reader would assume.
    pub(super) fn to_terse_ron(&self) -> String {
        let start = self.start();
        let mut text = String::from("(");
        // So that an older release says "newer version", rather than "not a cell".
        if self.version() > 1 {
            let _ = write!(text, "version:{},", self.version());
        }
        text += &self.about.terse_ron();
        if start.shark.size != Shark::USUAL_START_SIZE {
            let _ = write!(text, "start_size:{},", start.shark.size);
        }
        if start.shepherd > 0 {
            let _ = write!(text, "shepherd:{},", start.shepherd);
        }
        let rows: Vec<String> = rows_of(start).map(|row| row.replace(' ', "")).collect();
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

/// In the exercise's exact format. The board is square, and has only water and fish.
pub fn board_text(start: &Position) -> String {
    let rows = rows_of(start);
    let rows = rows.map(|row| row.replace('.', "0").replace('S', "9") + "\n");
    format!("{}\n{}", start.board.extent().rows, rows.collect::<String>())
}
