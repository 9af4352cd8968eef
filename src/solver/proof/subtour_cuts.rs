//! Subtours: groups of fish that late swims go round in, without enough coming and going.

use super::{
    constraint::{Constraint, CountedParts, Relation},
    fractional::FractionalSolution,
    part::{Node, RoutePart},
};

/// A constraint that is missed by less is not worth a row.
const LEAST_BREACH: f64 = 0.05;
/// So that rounding decides no tie.
const CLEARLY: f64 = 1e-4;

/// The late swims, and the opening's last meal as a swim from the start.
struct Graph {
    /// By node: its neighbours, each with a share.
    swims: Vec<Vec<(usize, f64)>>,
    /// By node: the sum of those shares, which is 2 for a fish that the opening never eats.
    traffic: Vec<f64>,
}

struct Subtour {
    members: Vec<usize>,
    busiest: usize,
}

/// Constraints that every route meets and the fractional solution does not.
pub fn violated(fractional: &FractionalSolution) -> Vec<Constraint> {
    let graph = Graph::of(fractional);
    let mut found = Vec::new();
    let mut is_covered = vec![false; fractional.dimensions.nodes()];
    for seed in 0..usize::from(fractional.dimensions.start) {
        if is_covered[seed] || graph.traffic[seed] < LEAST_BREACH {
            continue;
        }
        let Some(Subtour { members, busiest }) = graph.subtour_around(seed) else { continue };
        let mut group = vec![false; fractional.dimensions.nodes()];
        for node in members {
            group[node] = true;
            is_covered[node] = true;
        }
        let count = CountedParts::Crossings { group: group.into(), member: busiest as Node };
        let constraint = Constraint::new(count, Relation::AtLeast, 2);
        if !found.contains(&constraint) {
            found.push(constraint);
        }
    }
    found
}

impl Graph {
    fn of(fractional: &FractionalSolution) -> Self {
        let nodes = fractional.dimensions.nodes();
        let mut graph = Self { swims: vec![Vec::new(); nodes], traffic: vec![0.0; nodes] };
        for (&part, &share) in &fractional.shares {
            let (one, other) = match part {
                RoutePart::Late(low, high) => (low, high),
                RoutePart::Meal { meal, fish } if meal == fractional.dimensions.last_meal => {
                    (fish, fractional.dimensions.start)
                }
                RoutePart::Meal { .. } => continue,
            };
            for (from, to) in [(one, other), (other, one)] {
                graph.swims[usize::from(from)].push((to.into(), share));
                graph.traffic[usize::from(from)] += share;
            }
        }
        graph
    }

    /// Grows a group, always by the neighbour that leaves the fewest crossings, and gives it as it
    /// was when they fell furthest short of its busiest member's traffic.
    fn subtour_around(&self, seed: usize) -> Option<Subtour> {
        let start = self.swims.len() - 1;
        // By node: the shares of its swims into the group.
        let mut ties = vec![0.0; self.swims.len()];
        let mut border = vec![seed];
        let mut members = Vec::new();
        let mut crossings = 0.0;
        let mut busiest = seed;
        let mut worst_breach = LEAST_BREACH;
        let mut worst = None;
        loop {
            let gains = border.iter().map(|&node| self.traffic[node] - 2.0 * ties[node]);
            let Some((place, gain)) = gains.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)) else {
                break;
            };
            let node = border.swap_remove(place);
            members.push(node);
            crossings += gain;
            if self.traffic[node] > self.traffic[busiest] + CLEARLY {
                busiest = node;
            }
            if self.traffic[busiest] - crossings > worst_breach + CLEARLY {
                worst_breach = self.traffic[busiest] - crossings;
                worst = Some((members.len(), busiest));
            }
            for &(other, share) in &self.swims[node] {
                if ties[other] == 0.0 && other != seed && other != start {
                    border.push(other);
                }
                ties[other] += share;
            }
        }
        let (size, busiest) = worst?;
        members.truncate(size);
        Some(Subtour { members, busiest })
    }
}
