//! Why this fish, and why the run is over.

use super::{Words, say};
use crate::rules::{
    Blocked, Cell, Content, Direction, Ending, FishSize, Piece, Position, Reason, Score, Searcher,
    Shark, Standing, Terrain,
};

impl Words {
    pub fn reason(self, reason: &Reason) -> String {
        let Reason { cell, distance, nearest, topmost, overlooked } = *reason;
        if let Some((right, shortest)) = overlooked {
            return say!(
                self,
                if shortest == distance { "reason-met-first" } else { "reason-long-way" },
                cell = cell.to_string(),
                distance = distance,
                right = right.to_string(),
                shortest = shortest
            );
        }
        let id = match (nearest, topmost) {
            (1, _) => "reason-nearest",
            (_, 1) => "reason-topmost",
            _ if topmost == nearest => "reason-leftmost",
            _ => "reason-topmost-then-leftmost",
        };
        say!(
            self,
            id,
            cell = cell.to_string(),
            distance = distance,
            nearest = nearest,
            topmost = topmost
        )
    }

    pub fn ending(self, ending: &Ending) -> String {
        match ending {
            Ending::NeverHadFish => say!(self, "ending-never-had-fish"),
            Ending::AllEaten => say!(self, "ending-all-eaten"),
            Ending::NoFishLeft => say!(self, "ending-no-fish"),
            Ending::NothingSmaller(left) => say!(self, "ending-nothing-smaller", left = left),
            Ending::WalledOff(cells) => {
                say!(self, "ending-walled-off", count = cells.len(), cells = self.some_of(cells))
            }
        }
    }

    fn some_of(self, cells: &[Cell]) -> String {
        const NAMED: usize = 4;
        let named: Vec<String> = cells.iter().take(NAMED).map(Cell::to_string).collect();
        match cells.len().saturating_sub(NAMED) {
            0 => named.join(", "),
            more => say!(self, "and-more", some = named.join(", "), more = more),
        }
    }

    pub fn fish(self, size: FishSize, standing: Standing) -> String {
        let id = match standing {
            Standing::Food => "cell-food",
            Standing::Passable => "cell-passable",
            Standing::Blocking => "cell-blocking",
        };
        say!(self, id, size = size.get())
    }

    pub fn content(self, content: Content, shark: &Shark) -> String {
        match content.piece() {
            Piece::Water => say!(self, "cell-water"),
            Piece::Rock => say!(self, "cell-rock"),
            Piece::PlacedRock => say!(self, "cell-placed-rock"),
            Piece::Arch(arch) => {
                let id = if shark.fits_through(arch) { "cell-arch" } else { "cell-arch-shut" };
                say!(self, id, most = arch.get())
            }
            Piece::Current(flow) => say!(self, "cell-current", way = self.way(flow)),
            Piece::Fish(size) => self.fish(size, shark.standing(size)),
        }
    }

    /// On a plain board every run eats the same fish, so the seconds say it all.
    pub fn score(self, Score { eaten, seconds }: Score, start: &Position) -> String {
        if start.is_plain() {
            say!(self, "unit-seconds", seconds = seconds)
        } else {
            say!(self, "unit-score", fish = eaten, seconds = seconds)
        }
    }

    /// What a cell holds, and how far the shark would have to swim to it.
    pub fn cell_with_distance(self, cell: Cell, terrain: &impl Terrain, shark: &Shark) -> String {
        let content = terrain.content(cell);
        let distance = Searcher::default().path_to(terrain, shark, cell).map(|path| path.len());
        let holds = if cell == shark.cell {
            say!(self, "cell-shark", size = shark.size)
        } else {
            self.content(content, shark)
        };
        let how_far = match distance {
            Some(0) => String::new(),
            Some(steps) => say!(self, "cell-distance", steps = steps),
            None if shark.can_enter(content) => say!(self, "cell-unreachable"),
            None => say!(self, "cell-closed"),
        };
        format!("{cell}  {holds}\n{how_far}").trim_end().to_owned()
    }

    pub fn blocked(self, blocked: Blocked, shark: &Shark) -> String {
        match blocked {
            Blocked::Edge => say!(self, "blocked-edge"),
            Blocked::Rock => say!(self, "blocked-rock"),
            Blocked::Fish(fish) => say!(self, "blocked-fish", fish = fish.get(), size = shark.size),
            Blocked::Arch(arch) => say!(self, "blocked-arch", most = arch.get(), size = shark.size),
            Blocked::InCurrent(flow) => say!(self, "blocked-in-current", way = self.way(flow)),
            Blocked::AgainstCurrent => say!(self, "blocked-against-current"),
            Blocked::Over => say!(self, "blocked-over"),
        }
    }

    pub fn way(self, direction: Direction) -> String {
        match direction {
            Direction::Up => say!(self, "way-up"),
            Direction::Left => say!(self, "way-left"),
            Direction::Right => say!(self, "way-right"),
            Direction::Down => say!(self, "way-down"),
        }
    }
}
