//! A solution of the linear program: shares of parts, which need not make a route.

use std::collections::BTreeMap;

use super::part::{Dimensions, Node, RoutePart};
use crate::solver::problem::{FAR, MealOrder, Problem};

/// A solution of the linear program: a weighted mix of routes.
pub struct FractionalSolution {
    pub dimensions: Dimensions,
    pub shares: BTreeMap<RoutePart, f64>,
    /// The one with the largest share first.
    pub openings: Vec<MealOrder>,
}

pub fn is_fraction(share: f64) -> bool {
    (share - share.round()).abs() > 1e-4
}

impl FractionalSolution {
    pub fn is_whole(&self) -> bool {
        !self.shares.values().copied().any(is_fraction)
    }

    /// A route for each opening, which keeps to it and then to the largest shares where it can, and
    /// is greedy elsewhere. If the shares are a route, it is that one.
    pub fn routes(&self, problem: &Problem) -> impl Iterator<Item = MealOrder> {
        self.openings.iter().map(|opening| self.route_after(opening, problem))
    }

    fn route_after(&self, opening: &[Node], problem: &Problem) -> MealOrder {
        let mut left: Vec<Node> = (0..self.dimensions.start).collect();
        let mut order = MealOrder::new();
        let mut from = self.dimensions.start;
        for meal in 0..problem.fish() {
            let steps = problem.table_for(meal).from(from.into());
            let appeal = |fish: Node| {
                let share = match opening.get(meal) {
                    Some(&planned) => f64::from(u8::from(planned == fish)),
                    None => {
                        self.shares.get(&RoutePart::late(from, fish)).copied().unwrap_or_default()
                    }
                };
                share + 0.1 / f64::from(steps[usize::from(fish)])
            };
            let food = (0..).zip(&left).filter(|&(_, &fish)| steps[usize::from(fish)] != FAR);
            let best =
                food.map(|(place, &fish)| (place, appeal(fish))).max_by(|a, b| a.1.total_cmp(&b.1));
            from = left.swap_remove(best.expect("every order of eating goes on to the end").0);
            order.push(from);
        }
        order
    }
}
