use std::collections::HashMap;

use oorandom::Rand32;

use super::{
    constraint::{Constraint, CountedParts, Relation},
    part::RoutePart,
    simplex::Simplex,
    *,
};
use crate::{
    Best,
    level::catalogue,
    rules::{Board, Content, Extent, Position, Run, Shark},
    solver::{beam_search, fastest, held_karp::LagrangeMultipliers, problem::FAR},
};

fn with_progress<T>(run: &Run, work: impl FnOnce(&mut SearchProgress) -> T) -> (Best, T) {
    let best = Best { lower_bound: 0, ..Best::of_greedy(run) };
    let mut should_continue = |_: &Best, _| true;
    let mut progress = SearchProgress::new(best, &mut should_continue);
    let result = work(&mut progress);
    (progress.best, result)
}

/// Annealing alone finds most small answers, so this leaves it out. Gives the time and the bound.
pub fn proof_alone(greedy: &Run) -> (u64, u64) {
    let (best, _) = proof_and_most_branches(greedy);
    (best.seconds(), best.lower_bound)
}

fn proof_and_most_branches(greedy: &Run) -> (Best, usize) {
    let mut most = 0;
    let (best, _) = with_progress(greedy, |progress| {
        let problem = Problem::measure(greedy, progress)?;
        let mut proof = Proof::new(&problem, progress)?;
        while !proof.is_over() {
            proof.advance(progress)?;
            most = most.max(proof.branches.len());
        }
        KeepGoing::Continue(())
    });
    (best, most)
}

/// Every order, with no bound and no shortcut.
fn best_of_all_orders(greedy: &Run) -> u64 {
    let problem = with_progress(greedy, |progress| Problem::measure(greedy, progress)).1;
    let problem = problem.continue_value().unwrap();
    let mut layer = HashMap::from([((0u32, problem.start_node()), 0u64)]);
    for meal in 0..problem.fish() {
        let previous = std::mem::take(&mut layer);
        for ((eaten, last), seconds) in previous {
            for (fish, &steps) in problem.table_for(meal).from(last).iter().enumerate() {
                if steps != FAR && eaten >> fish & 1 == 0 {
                    let least = layer.entry((eaten | 1 << fish, fish)).or_insert(u64::MAX);
                    *least = (seconds + u64::from(steps)).min(*least);
                }
            }
        }
    }
    layer.into_values().min().unwrap()
}

/// With a choice of fish at each size, and late swims after the opening.
fn growing_board(seed: u64) -> Run {
    let mut random = Rand32::new(seed);
    let extent = Extent::new(11, 11);
    let mut cells: Vec<_> = extent.cells().collect();
    cells.sort_by_cached_key(|_| random.rand_u32());
    let fish = [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4].map(Content::numbered);
    let mut board = Board::filled(extent, Content::Water);
    for (&cell, content) in cells[1..].iter().zip(fish.into_iter().chain([Content::Rock; 12])) {
        board[cell] = content;
    }
    Run::greedy(Position::new(board, Shark::new(cells[0], 2)))
}

#[test]
fn on_the_larger_levels_the_proof_matches_trying_every_order() {
    for id in ["the-reef", "crown", "the-anchor", "tide-pools", "the-skull"] {
        let run = Run::greedy(catalogue::find(id).unwrap().level().start().clone());
        let least = best_of_all_orders(&run);
        assert_eq!(proof_alone(&run), (least, least), "{id}");
        assert_eq!(fastest(run.start(), &[], |_: &Best, _| true).seconds(), least, "{id}");
    }
}

#[test]
fn where_it_has_to_branch_the_proof_matches_trying_every_order() {
    let mut branched = 0;
    for run in (0..150).map(growing_board).filter(|run| !run.meals().is_empty()) {
        let least = best_of_all_orders(&run);
        let (best, branches) = proof_and_most_branches(&run);
        assert_eq!((best.seconds(), best.lower_bound), (least, least));
        branched += usize::from(branches > 1);
    }
    assert!(branched >= 15, "only {branched} boards needed a branch");
}

#[test]
fn the_beam_alone_matches_trying_every_order() {
    for run in (0..60).map(growing_board).filter(|run| !run.meals().is_empty()) {
        let (best, _) = with_progress(&run, |progress| {
            let problem = Problem::measure(&run, progress)?;
            beam_search::search(&problem, &LagrangeMultipliers::tune(&problem, progress)?, progress)
        });
        let least = best_of_all_orders(&run);
        assert_eq!((best.seconds(), best.lower_bound), (least, least));
    }
}

/// The least cost of covering each pair of three things, which is a half of each.
fn triangle() -> Simplex {
    let mut simplex = Simplex::default();
    for _ in 0..3 {
        simplex.add_column(1.0, Vec::new());
    }
    for pair in [[1.0, 1.0, 0.0], [0.0, 1.0, 1.0], [1.0, 0.0, 1.0]] {
        simplex.add_row(&pair, (1.0, 9.0));
    }
    simplex
}

fn least_cost(simplex: &mut Simplex) -> f64 {
    while simplex.pivot() {}
    (simplex.cost() * 1e6).round() / 1e6
}

#[test]
fn the_simplex_follows_its_rows_and_columns_as_they_come_and_go() {
    let mut simplex = triangle();
    assert_eq!(least_cost(&mut simplex), 1.5);
    assert_eq!([0, 1, 2].map(|row| simplex.price(row)), [0.5; 3]);
    simplex.add_row(&[1.0; 3], (2.0, 9.0));
    assert_eq!(least_cost(&mut simplex), 2.0);
    simplex.add_column(1.25, vec![(0, 1.0), (1, 1.0), (2, 1.0), (3, 3.0)]);
    assert_eq!(least_cost(&mut simplex), 1.25);
    assert!(simplex.is_loose(3));
    simplex.retain(&[true, true, true, false], &[true; 4]);
    simplex.forbid(3);
    assert_eq!(least_cost(&mut simplex), 1.5);
}

#[test]
fn a_simplex_whose_figures_disagree_starts_again() {
    let mut simplex = triangle();
    least_cost(&mut simplex);
    // Dropping a column that is in use is a far worse slip than any rounding.
    simplex.add_column(0.0, vec![(0, 1.0)]);
    simplex.retain(&[true; 3], &[true, true, true, false]);
    assert_ne!(least_cost(&mut simplex), 1.5);
    simplex.mend();
    assert_eq!(least_cost(&mut simplex), 1.5);
}

#[test]
fn wild_prices_keep_their_proportions() {
    let dimensions = part::Dimensions { start: 2, last_meal: 0 };
    let mut master = master_problem::MasterProblem::new(dimensions, Vec::new(), 1e9);
    for (fish, seconds) in [(0, 2e7), (1, 4e7)] {
        let part = RoutePart::Late(fish, dimensions.start);
        master.add_row(Constraint::new(CountedParts::Has(part), Relation::AtLeast, 1));
        master.add_column(part::Column { seconds, parts: vec![part] });
    }
    let _solved =
        with_progress(&growing_board(0), |progress| master.solve(f64::INFINITY, progress));
    assert_eq!(master.part_prices(0.0).owed.round(), 1.5e6);
}
