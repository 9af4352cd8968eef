//! Why a run has ended where it has, as one piece to point at.
//!
//! When food is out of reach, a 0-1 breadth-first search finds the way to it with the fewest
//! forbidden steps. The first of those names the cause.

use std::collections::VecDeque;

use super::{Blocked, Cell, Content, Direction, Ending, Grid, Position, Run, Terrain};

/// What has ended a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The shark fitted through it at the start.
    OutgrownArch,
    NarrowArch,
    Current,
    LargerFish,
    PlacedRock,
    /// Nothing could ever reach that fish.
    Walls,
    /// No fish that is left is smaller than the shark.
    NothingSmaller,
    RivalAteTheLast,
    /// The shark had the last fish, but not all of them.
    RivalAteSome,
}

impl Cause {
    /// For a run that is over, with the cell to point at. `None` if the shark has eaten every fish.
    pub fn of(run: &Run) -> Option<(Self, Cell)> {
        let end = run.end();
        let rivals_last = run.rival_meals().last().filter(|meal| meal.second() == run.seconds());
        if let Some(meal) = rivals_last
            && is_food_in_reach_with(&end, meal.cell(), Content::Fish(meal.fish))
        {
            return Some((Self::RivalAteTheLast, meal.cell()));
        }
        match Ending::of(&end.board, &end.shark, end.rival) {
            Ending::AllEaten | Ending::NeverHadFish => None,
            Ending::NoFishLeft => Some((Self::RivalAteSome, end.rival?.cell)),
            Ending::NothingSmaller(_) => {
                let (cell, _) = end.board.fish().min_by_key(|&(_, size)| size.get())?;
                Some((Self::NothingSmaller, cell))
            }
            Ending::WalledOff(food) => Some(match first_obstacle(&end) {
                Some((Blocked::Arch(size), cell)) if run.start().shark.fits_through(size) => {
                    (Self::OutgrownArch, cell)
                }
                Some((Blocked::Arch(_), cell)) => (Self::NarrowArch, cell),
                Some((Blocked::InCurrent(_) | Blocked::AgainstCurrent, cell)) => {
                    (Self::Current, cell)
                }
                Some((Blocked::Fish(_), cell)) => (Self::LargerFish, cell),
                Some((_, cell)) => (Self::PlacedRock, cell),
                None => (Self::Walls, food[0]),
            }),
        }
    }
}

/// Whether the run would go on if that fish were back.
fn is_food_in_reach_with(end: &Position, cell: Cell, fish: Content) -> bool {
    let mut restored = end.clone();
    restored.board[cell] = fish;
    !restored.is_over()
}

fn first_obstacle(Position { board, shark, .. }: &Position) -> Option<(Blocked, Cell)> {
    let mut is_settled = Grid::filled(board.extent(), false);
    let mut queue = VecDeque::from([(shark.cell, None)]);
    while let Some((cell, obstacle)) = queue.pop_front() {
        if std::mem::replace(&mut is_settled[cell], true) {
            continue;
        }
        if shark.food_in(board[cell]).is_some() {
            return obstacle;
        }
        for step in Direction::ALL {
            let next = board.extent().neighbour(cell, step);
            let Some(next) = next.filter(|&next| board[next] != Content::Rock) else { continue };
            match shark.check_step(board[cell], step, board[next]) {
                Ok(()) => queue.push_front((next, obstacle)),
                Err(why @ Blocked::InCurrent(_)) => {
                    queue.push_back((next, obstacle.or(Some((why, cell)))))
                }
                Err(why) => queue.push_back((next, obstacle.or(Some((why, next))))),
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::{Cause::*, *};
    use crate::{Level, rules::letters};

    fn start(row: &str) -> Position {
        format!("(rows: [\"{row}\"])").parse::<Level>().unwrap().start().clone()
    }

    #[test]
    fn each_ending_points_at_what_made_it() {
        for (row, route, expected) in [
            ("S1", "R", None),
            ("1bS11", "RR", Some((OutgrownArch, 1))),
            ("1..S>1", "RR", Some((Current, 4))),
            ("1.4S1", "R", Some((LargerFish, 2))),
            ("1#S1", "R", Some((Walls, 0))),
            ("S132", "R", Some((NothingSmaller, 3))),
            ("S..1R", "R", Some((RivalAteTheLast, 3))),
            ("1..S.1R", "LLL", Some((RivalAteSome, 4))),
        ] {
            let run = Run::replay(start(row), &letters::read(route).unwrap()).unwrap();
            assert!(run.end().is_over(), "{row}");
            assert_eq!(Cause::of(&run).map(|(cause, cell)| (cause, cell.col)), expected, "{row}");
        }
    }

    #[test]
    fn a_shepherds_rock_can_be_the_cause() {
        let rock = Cell::new(0, 1);
        let start = Position { shepherd: 1, ..start("S.1") }.with_rocks(&[rock]).unwrap();
        assert_eq!(Cause::of(&Run::greedy(start)), Some((PlacedRock, rock)));
    }
}
