//! Where to cut a branch in two: by a question to which its solution answers neither yes nor no.

use std::{
    collections::BTreeMap,
    ops::ControlFlow::{self, Continue},
};

use super::{
    branch::goal,
    constraint::{Constraint, CountedParts, FishGroup},
    fractional::{FractionalSolution, is_fraction},
    master_problem::MasterProblem,
    part::{Node, RoutePart},
};
use crate::solver::{SearchProgress, problem::Problem};

/// A count, and how undecided the fractional solution is about it.
type BranchingQuestion = (f64, CountedParts);

/// Of a few questions of each kind, the one whose answers both raise the cost most. `None` if the
/// solution is whole.
pub(super) fn split(
    master: &MasterProblem,
    problem: &Problem,
    progress: &mut SearchProgress,
) -> ControlFlow<(), Option<[Constraint; 2]>> {
    let fractional = master.fractional();
    let (when_eaten, whether_early) = eaten_by(&fractional);
    let kinds = [
        (whereabouts(&fractional, problem), 4),
        (when_eaten, 1),
        (whether_early, 2),
        (late_swims(&fractional), 3),
    ];
    let mut best = None;
    let mut best_score = 0.0;
    for (mut questions, tries) in kinds {
        questions.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (_, count) in questions.into_iter().take(tries) {
            let sides = Constraint::either_way(count);
            let mut score = 1.0;
            for side in &sides {
                score *= master.rise_with(side, goal(progress) + 1.0, progress)?.max(0.01);
            }
            if score > best_score {
                best_score = score;
                best = Some(sides);
            }
        }
    }
    Continue(best)
}

fn question(share: f64, count: CountedParts) -> Option<BranchingQuestion> {
    is_fraction(share).then(|| (share.min(1.0 - share), count))
}

fn late_swims(fractional: &FractionalSolution) -> Vec<BranchingQuestion> {
    let late = fractional.shares.iter().filter(|(part, _)| matches!(part, RoutePart::Late(..)));
    late.filter_map(|(&part, &share)| question(share, CountedParts::Has(part))).collect()
}

/// Whether a fish is eaten by some meal, and whether in the opening at all.
fn eaten_by(fractional: &FractionalSolution) -> (Vec<BranchingQuestion>, Vec<BranchingQuestion>) {
    let mut eaten = vec![0.0; fractional.dimensions.nodes()];
    let mut when = Vec::new();
    for (&part, &share) in &fractional.shares {
        if let RoutePart::Meal { meal, fish } = part {
            eaten[usize::from(fish)] += share;
            when.extend(question(eaten[usize::from(fish)], CountedParts::EatenBy { meal, fish }));
        }
    }
    let meal = fractional.dimensions.last_meal;
    let whether = (0..)
        .zip(eaten)
        .filter_map(|(fish, share)| question(share, CountedParts::EatenBy { meal, fish }));
    (when, whether.collect())
}

/// In which part of the board the shark is when it grows, when the opening is over, and at the end.
fn whereabouts(fractional: &FractionalSolution, problem: &Problem) -> Vec<BranchingQuestion> {
    let is_milestone = |meal: u16| {
        meal == fractional.dimensions.last_meal
            || problem.table_index(meal.into()) != problem.table_index(usize::from(meal) + 1)
    };
    // By meal, where `None` is the route's last.
    let mut places: BTreeMap<Option<u16>, Vec<(Node, f64)>> = BTreeMap::new();
    for (&part, &share) in &fractional.shares {
        match part {
            RoutePart::Meal { meal, fish } if is_milestone(meal) => {
                places.entry(Some(meal)).or_default().push((fish, share))
            }
            RoutePart::Late(fish, end) if end == fractional.dimensions.start => {
                places.entry(None).or_default().push((fish, share))
            }
            _ => {}
        }
    }
    let mut questions = Vec::new();
    for (meal, places) in places {
        questions.extend(widest_rift(places, problem).map(|(doubt, group)| match meal {
            Some(meal) => (doubt, CountedParts::MealIn { meal, group }),
            None => (doubt, CountedParts::EndIn(group)),
        }));
    }
    questions
}

/// The fish around one of these places, as far as a wide gap that has large shares on both sides.
fn widest_rift(mut places: Vec<(Node, f64)>, problem: &Problem) -> Option<(f64, FishGroup)> {
    let mut best = None;
    let mut best_doubt = 1e-3;
    for (centre, _) in places.clone() {
        let steps = problem.last_table().from(centre.into());
        places.sort_by_key(|&(fish, _)| steps[usize::from(fish)]);
        let mut inside: f64 = 0.0;
        for pair in places.windows(2) {
            inside += pair[0].1;
            let [near, far] = [pair[0].0, pair[1].0].map(|fish| steps[usize::from(fish)]);
            let doubt = f64::from(far - near) * inside.min(1.0 - inside);
            if doubt > best_doubt && is_fraction(inside) {
                best_doubt = doubt;
                best = Some((steps, near.midpoint(far)));
            }
        }
    }
    let (steps, radius) = best?;
    let group = (0..steps.len()).map(|node| node != problem.start_node() && steps[node] <= radius);
    Some((best_doubt, group.collect()))
}
