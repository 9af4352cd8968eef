//! What a search is doing, operation by operation.

use super::{Words, say};
use crate::rules::{
    Blocked, Count, Direction, DirectionOrder, Method, Operation, QueueEntry, Refusal, SearchState,
};

impl Words {
    pub fn method_name(self, method: Method) -> String {
        say!(self, &format!("search-{}", method.id()))
    }

    /// What there is to learn from it.
    pub fn method_lesson(self, method: Method) -> String {
        say!(self, &format!("search-{}-shows", method.id()))
    }

    /// What it keeps its waiting cells in.
    pub fn frontier_name(self, method: Method) -> String {
        match method {
            Method::PriorityQueue => say!(self, "queue-heap"),
            Method::Stack => say!(self, "queue-stack"),
            _ => say!(self, "queue-plain"),
        }
    }

    pub fn order(self, order: DirectionOrder) -> String {
        let initial = |way| match way {
            Direction::Up => say!(self, "initial-up"),
            Direction::Left => say!(self, "initial-left"),
            Direction::Right => say!(self, "initial-right"),
            Direction::Down => say!(self, "initial-down"),
        };
        let [first, second, third, fourth] = order.ways().map(initial);
        say!(self, "search-order", first = first, second = second, third = third, fourth = fourth)
    }

    pub fn operation(self, state: &SearchState) -> String {
        let about = |id, QueueEntry { distance, cell }| {
            say!(self, id, cell = cell.to_string(), distance = distance)
        };
        let marks_late = state.method == Method::MarkOnPop;
        match state.operation {
            Operation::Start(entry) => about("operation-start", entry),
            Operation::Pop(entry) if marks_late => about("operation-pop-and-mark", entry),
            Operation::Pop(entry) => about("operation-pop", entry),
            Operation::Push(way, entry) => {
                let id = match state.cells[&entry.cell].pushes {
                    Count::ONE if marks_late => "operation-push-unmarked",
                    Count::ONE => "operation-push",
                    _ => "operation-push-again",
                };
                self.looking(way, about(id, entry))
            }
            Operation::Refuse(way, why) => {
                let cell = state.neighbour().unwrap_or_default().to_string();
                self.looking(way, self.refusal(why, cell))
            }
            Operation::EndRing { distance, food } => {
                say!(self, "operation-end-ring", distance = distance, food = food)
            }
            Operation::Skip => say!(self, "operation-skip", pushes = count(state.cost.pushes)),
            Operation::Choose(entry) => about("operation-choose", entry),
            Operation::RunDry => say!(self, "operation-run-dry"),
        }
    }

    fn looking(self, way: Direction, what: String) -> String {
        say!(self, "operation-looking", way = self.way(way), what = what)
    }

    fn refusal(self, why: Refusal, cell: String) -> String {
        let id = match why {
            Refusal::Visited => "refused-visited",
            Refusal::Blocked(Blocked::Edge | Blocked::Over) => "refused-edge",
            Refusal::Blocked(Blocked::Rock) => "refused-rock",
            Refusal::Blocked(Blocked::Fish(_)) => "refused-fish",
            Refusal::Blocked(Blocked::Arch(_)) => "refused-arch",
            Refusal::Blocked(Blocked::InCurrent(_)) => "refused-in-current",
            Refusal::Blocked(Blocked::AgainstCurrent) => "refused-against-current",
        };
        say!(self, id, cell = cell)
    }
}

/// With commas, or where that would not fit a panel, as a program prints it: `1.4e17`.
pub fn count(count: Count) -> String {
    const LONGEST: usize = 12;
    let digits = count.get().to_string();
    if digits.len() > LONGEST {
        let more = if count == Count::MOST { ">" } else { "" };
        return format!("{more}{:.1e}", count.get() as f64);
    }
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}
