//! A greedy shark's search, kept for as long as a fresh one would lead it the same way.

use super::{Content, Direction, Grid, Meal, Prey, Searcher, Shark, Terrain};

/// A greedy shark's hunt, one step at a time.
#[derive(Debug, Default)]
pub struct Chase {
    searcher: Searcher,
    plan: Plan,
}

#[derive(Debug, Default)]
enum Plan {
    #[default]
    Search,
    /// No food is among the cells that it can reach.
    Wait {
        reached: Grid<bool>,
    },
    Swim {
        prey: Prey,
        steps_taken: usize,
    },
}

impl Chase {
    /// `None` if the shark can reach no food.
    pub fn next_step(&mut self, terrain: &impl Terrain, shark: &Shark) -> Option<Direction> {
        match &self.plan {
            Plan::Wait { .. } => return None,
            Plan::Swim { prey, steps_taken } if *steps_taken < prey.path.len() => {
                return Some(prey.path[*steps_taken]);
            }
            Plan::Swim { .. } | Plan::Search => {}
        }
        let hunt = self.searcher.hunt(terrain, shark);
        self.plan = match hunt.prey {
            Some(prey) => Plan::Swim { prey, steps_taken: 0 },
            None => {
                let mut reached = Grid::filled(terrain.extent(), false);
                for (cell, _) in hunt.within(hunt.radius()) {
                    reached[cell] = true;
                }
                Plan::Wait { reached }
            }
        };
        self.next_step(terrain, shark)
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
        let was_a_wall = !shark.can_enter(Content::Fish(meal.fish));
        let matters = match &self.plan {
            Plan::Search => false,
            Plan::Swim { prey, .. } => was_a_wall || prey.cell() == meal.cell(),
            Plan::Wait { reached } => {
                let beside = |way| reached.extent().neighbour(meal.cell(), way);
                was_a_wall
                    && Direction::ALL.into_iter().filter_map(beside).any(|cell| reached[cell])
            }
        };
        if matters {
            self.plan = Plan::Search;
        }
    }

    /// What the last search found.
    pub fn take_prey(&mut self) -> Option<Prey> {
        match std::mem::take(&mut self.plan) {
            Plan::Swim { prey, .. } => Some(prey),
            Plan::Search | Plan::Wait { .. } => None,
        }
    }
}
