//! A greedy shark's search, kept for as long as a fresh one would lead it the same way.

use super::{Content, Direction, Meal, Prey, Sea, Searcher, Shark};

#[derive(Debug, Default)]
pub struct Chase {
    searcher: Searcher,
    plan: Plan,
}

#[derive(Debug, Default)]
enum Plan {
    #[default]
    Search,
    Wait,
    Swim {
        prey: Prey,
        steps_taken: usize,
    },
}

impl Chase {
    /// `None` if the shark can reach no food.
    pub fn next_step(&mut self, sea: &impl Sea, shark: &Shark) -> Option<Direction> {
        match &self.plan {
            Plan::Wait => return None,
            Plan::Swim { prey, steps_taken } if *steps_taken < prey.path.len() => {
                return Some(prey.path[*steps_taken]);
            }
            Plan::Swim { .. } | Plan::Search => {}
        }
        let prey = self.searcher.hunt(sea, shark).prey;
        self.plan = prey.map_or(Plan::Wait, |prey| Plan::Swim { prey, steps_taken: 0 });
        self.next_step(sea, shark)
    }

    pub fn note_step(&mut self, step: Direction) {
        match &mut self.plan {
            Plan::Swim { prey, steps_taken } if prey.path.get(*steps_taken) == Some(&step) => {
                *steps_taken += 1;
            }
            _ => self.plan = Plan::Search,
        }
    }

    /// The other shark's meal matters only if it was this one's prey, or was in its way.
    pub fn note_other_meal(&mut self, shark: &Shark, meal: Option<Meal>) {
        let Some(meal) = meal else { return };
        let was_prey = matches!(&self.plan, Plan::Swim { prey, .. } if prey.cell() == meal.cell());
        if was_prey || !shark.can_enter(Content::Fish(meal.fish)) {
            self.plan = Plan::Search;
        }
    }

    /// What the last search found.
    pub fn take_prey(&mut self) -> Option<Prey> {
        match std::mem::take(&mut self.plan) {
            Plan::Swim { prey, .. } => Some(prey),
            Plan::Search | Plan::Wait => None,
        }
    }
}
