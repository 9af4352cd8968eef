//! What a person's own shark did.

use super::{Words, printable, say};
use crate::{
    judge::{BrokenRule, Parting, ProgramRun, Response, WrongSize},
    rules::Cell,
};

/// A longer order of meals is not read.
const MOST_LISTED: usize = 12;

impl Words {
    pub fn their_shark(self, shark: &ProgramRun) -> String {
        if let Some(WrongSize { name, meals, size, right }) = &shark.wrong_size {
            let name = printable(name);
            return say!(
                self,
                "their-size",
                meals = meals,
                name = name,
                size = size,
                right = right
            );
        }
        let Some(broken_rule) = shark.broken_rule else { return self.right_so_far(shark) };
        let who = if shark.is_a_guess { "guessed" } else { "seen" };
        let sentence = self.broken_rule(broken_rule, who);
        match &shark.meals[..] {
            _ if !shark.is_a_guess => sentence,
            [] => say!(self, "their-guess-nothing", breach = sentence),
            meals => say!(self, "their-guess", meals = listed(meals), breach = sentence),
        }
    }

    pub fn parting(self, parting: &Parting) -> String {
        match *parting {
            Parting::Start { cell, shark } => {
                say!(self, "parting-start", cell = cell.to_string(), shark = shark.to_string())
            }
            Parting::Order { cell, distance, waiting, nearer, is_newest } => {
                let [cell, waiting] = [cell, waiting].map(|cell| cell.to_string());
                let id = if is_newest { "parting-stack" } else { "parting-order" };
                say!(self, id, cell = cell, distance = distance, waiting = waiting, nearer = nearer)
            }
            Parting::Distance { cell, distance, right: Some(right) } => {
                say!(
                    self,
                    "parting-distance",
                    cell = cell.to_string(),
                    distance = distance,
                    right = right
                )
            }
            Parting::Distance { cell, right: None, .. } => {
                say!(self, "parting-blocked", cell = cell.to_string())
            }
            Parting::Size { ref name, size, right } => {
                say!(self, "parting-size", name = printable(name), size = size, right = right)
            }
            Parting::Count { ref name, count, right } => {
                say!(self, "parting-count", name = printable(name), count = count, right = right)
            }
            Parting::Total { ref name, seconds, right } => {
                say!(
                    self,
                    "parting-total",
                    name = printable(name),
                    seconds = seconds,
                    right = right
                )
            }
            Parting::Rule(rule) => self.broken_rule(rule, "seen"),
            Parting::End => say!(self, "parting-end"),
            Parting::Unfinished => say!(self, "parting-unfinished"),
        }
    }

    fn right_so_far(self, shark: &ProgramRun) -> String {
        let id = match shark.response {
            Response::Crash => "their-right-then-crash",
            Response::Answer { .. } | Response::NoAnswer => "their-right-then-silent",
            Response::OutOfTime | Response::OutOfMemory | Response::Flood => {
                "their-right-then-stuck"
            }
        };
        say!(self, id, eaten = shark.meals.len())
    }

    fn broken_rule(self, broken_rule: BrokenRule, who: &str) -> String {
        let (meal, cell, why) = match broken_rule {
            BrokenRule::NotFood { meal, cell, fish: None, .. } => {
                (meal, cell, say!(self, "their-no-fish"))
            }
            BrokenRule::NotFood { meal, cell, fish: Some(fish), size } => {
                (meal, cell, say!(self, "their-not-food", fish = fish.get(), size = size))
            }
            BrokenRule::NotReachable { meal, cell, size } => {
                (meal, cell, say!(self, "their-not-reachable", size = size))
            }
            BrokenRule::NotNearest { meal, cell, distance, right, right_distance } => {
                let why = say!(
                    self,
                    "their-not-nearest",
                    distance = distance,
                    right = right.to_string(),
                    nearest = right_distance
                );
                (meal, cell, why)
            }
            BrokenRule::NotTopmost { meal, cell, right } => {
                (meal, cell, say!(self, "their-not-topmost", right = right.to_string()))
            }
            BrokenRule::NotLeftmost { meal, cell, right } => {
                (meal, cell, say!(self, "their-not-leftmost", right = right.to_string()))
            }
            BrokenRule::StoppedEarly { eaten, right, size } => {
                let right = right.to_string();
                let id = "their-stopped-early";
                return say!(self, id, who = who, eaten = eaten, right = right, size = size);
            }
            BrokenRule::Seconds { expected, printed } => {
                let printed = printed.to_string();
                return say!(self, "their-seconds", expected = expected, got = printed);
            }
        };
        say!(self, "their-meal", who = who, meal = meal, cell = cell.to_string(), why = why)
    }
}

fn listed(meals: &[Cell]) -> String {
    let mut cells: Vec<String> = meals.iter().take(MOST_LISTED).map(Cell::to_string).collect();
    if meals.len() > MOST_LISTED {
        cells.push("…".into());
    }
    cells.join(" → ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, storage::Language};

    #[test]
    fn a_guess_is_worded_as_one() {
        let level: Level = "3\n0 1 0\n1 9 0\n0 0 0".parse().unwrap();
        let response = Response::Answer { number: 1, is_noisy: false };
        let seen = ProgramRun::seen(level.start(), vec![Cell::new(1, 0)], response);
        assert_eq!(
            Words::default().their_shark(&seen),
            "At meal 1 your program eats (1, 0). The fish at (0, 1) is as near and higher up."
        );
        assert!(Words(Language::Korean).their_shark(&seen).contains("첫 번째"));
        let guessed = Words::default().their_shark(&ProgramRun { is_a_guess: true, ..seen });
        assert!(guessed.contains("guess") && !guessed.contains("your program eats"), "{guessed}");
    }
}
