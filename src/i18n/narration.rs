//! A board and a step in words, for those who cannot see them.

use super::{Words, say};
use crate::rules::{Blocked, Cell, Content, Direction, Piece, Run, Shark, Standing, Terrain};

/// A larger board takes too long to look through on every frame, and to listen to.
const LARGEST_LISTED: usize = 1024;
const MOST_LISTED_FISH: usize = 12;

impl Words {
    /// Its size, the shark, and the fish in the order of reading.
    pub fn board_summary(self, terrain: &impl Terrain, shark: &Shark) -> String {
        let extent = terrain.extent();
        let cell = shark.cell.to_string();
        let board = say!(
            self,
            "summary-board",
            rows = extent.rows,
            cols = extent.cols,
            size = shark.size,
            cell = cell
        );
        if extent.area() > LARGEST_LISTED {
            return board;
        }
        let mut fish =
            extent.cells().filter_map(|cell| Some((cell, terrain.content(cell).fish()?)));
        let listed = fish.by_ref().take(MOST_LISTED_FISH);
        let listed: Vec<String> = listed
            .map(|(cell, size)| {
                say!(self, "summary-one-fish", size = size.get(), cell = cell.to_string())
            })
            .collect();
        let list = match fish.count() {
            _ if listed.is_empty() => return board,
            0 => listed.join(", "),
            more => say!(self, "and-more", some = listed.join(", "), more = more),
        };
        format!("{board} {}", say!(self, "summary-fish", list = list))
    }

    /// What happened in that second, what is next to the shark now, and where it is.
    pub fn step(self, run: &Run, second: u64, terrain: &impl Terrain) -> String {
        let shark = run.shark_at(second);
        let mut said = Vec::new();
        if let Some(meal) = run.meals_by(second).last().filter(|meal| meal.second() == second) {
            said.push(say!(self, "step-ate", fish = meal.fish.get()));
            if meal.made_it_grow() {
                said.push(say!(self, "step-grew", size = shark.size));
            }
        }
        if let Some(meal) = run.rival_meals_by(second).last().filter(|meal| meal.second() == second)
        {
            said.push(say!(self, "step-rival-ate", cell = meal.cell().to_string()));
        }
        if let Piece::Current(flow) = terrain.content(shark.cell).piece() {
            said.push(self.blocked(Blocked::InCurrent(flow), &shark));
        }
        said.extend(Direction::ALL.into_iter().filter_map(|way| {
            let cell = terrain.extent().neighbour(shark.cell, way)?;
            self.neighbour(terrain.content(cell), way, &shark)
        }));
        said.push(say!(self, "step-at", cell = shark.cell.to_string()));
        said.extend(
            run.rival_at(second)
                .map(|rival| say!(self, "step-rival-at", cell = rival.cell.to_string())),
        );
        said.join(" ")
    }

    /// Water goes without saying.
    fn neighbour(self, content: Content, way: Direction, shark: &Shark) -> Option<String> {
        let side = match way {
            Direction::Up => say!(self, "side-up"),
            Direction::Left => say!(self, "side-left"),
            Direction::Right => say!(self, "side-right"),
            Direction::Down => say!(self, "side-down"),
        };
        Some(match content.piece() {
            Piece::Water => return None,
            Piece::Rock | Piece::PlacedRock => say!(self, "beside-rock", side = side),
            Piece::Arch(arch) if shark.fits_through(arch) => {
                say!(self, "beside-arch", side = side, most = arch.get())
            }
            Piece::Arch(_) => say!(self, "beside-arch-shut", side = side),
            Piece::Current(flow) => say!(self, "beside-current", side = side, way = self.way(flow)),
            Piece::Fish(size) => {
                let id = match shark.standing(size) {
                    Standing::Food => "beside-food",
                    Standing::Passable => "beside-passable",
                    Standing::Blocking => "beside-blocking",
                };
                say!(self, id, size = size.get(), side = side)
            }
        })
    }

    /// What a cell holds, and nothing of what that means to the shark.
    pub fn plain_cell(self, cell: Cell, content: Content, shark: Option<&Shark>) -> String {
        let holds = match content.piece() {
            _ if let Some(shark) = shark.filter(|shark| shark.cell == cell) => {
                say!(self, "cell-shark", size = shark.size)
            }
            Piece::Water => say!(self, "cell-water"),
            Piece::Rock => say!(self, "cell-rock"),
            Piece::PlacedRock => say!(self, "cell-placed-rock"),
            Piece::Arch(arch) => say!(self, "cell-any-arch", most = arch.get()),
            Piece::Current(flow) => say!(self, "cell-current", way = self.way(flow)),
            Piece::Fish(size) => say!(self, "cell-any-fish", size = size.get()),
        };
        format!("{cell} {holds}")
    }
}

#[test]
fn a_step_tells_the_meal_the_growth_and_what_is_beside_the_shark() {
    let level: crate::Level = r#"(rows: ["b11S", ".4#."])"#.parse().unwrap();
    let run = Run::replay(level.start().clone(), &[Direction::Left; 2]).unwrap();
    let said = |second| Words::default().step(&run, second, &run.position_at(second).board);
    assert_eq!(said(1), "Ate a 1. Fish 1 to the left, food. Rock below. At (0, 2).");
    assert_eq!(
        said(2),
        "Ate a 1. Size 3. Arch to the left, too small. Fish 4 below, too large. At (0, 1)."
    );
}
