use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;

use super::*;
use crate::{
    level::catalogue,
    rules::{Ending, GreedyHunts, Searcher, Terrain, letters, samples::*},
};

fn proven(start: &Position) -> Best {
    fastest(start, &[], |_: &Best, _| true)
}

fn is_over(position: &Position) -> bool {
    Searcher::default().hunt(&position.board, &position.shark).prey.is_none()
}

/// Tries every step from every position, and knows nothing of orders or bounds.
fn brute_force(start: &Position) -> u64 {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    loop {
        let (position, seconds) = queue.pop_front().unwrap();
        if is_over(&position) {
            return seconds;
        }
        for step in Direction::ALL {
            let mut next = position.clone();
            if next.step(step).is_ok() && seen.insert((next.board.clone(), next.shark.cell)) {
                queue.push_back((next, seconds + 1));
            }
        }
    }
}

fn few_meals(max_side: u16, meals: std::ops::Range<usize>) -> impl Strategy<Value = Position> {
    positions(max_side).prop_filter("too few or too many meals", move |start| {
        meals.contains(&GreedyHunts::new(start.clone()).count())
    })
}

#[test]
fn the_examples_have_their_known_best_times() {
    let best =
        |number| proven(catalogue::find(&format!("example-{number}")).unwrap().level().start());
    assert_eq!([1, 2, 3, 4, 5, 6].map(|number| best(number).seconds()), [0, 3, 14, 42, 46, 35]);
}

#[test]
fn the_catalogues_plain_puzzles_are_proven_with_little_work_and_mostly_beatable() {
    let plain = catalogue::all()
        .filter(|builtin| builtin.is_a_puzzle() && builtin.level().start().is_plain());
    let mut levels = 0;
    let mut beatable = 0;
    for builtin in plain {
        let level = builtin.level();
        let best = fastest(level.start(), &[], |_: &Best, work| work < 100_000_000);
        assert!(best.is_proven(), "{}", builtin.id);
        let end = Run::replay(level.start().clone(), &best.steps).unwrap().end();
        assert!(
            !matches!(Ending::of(&end.board, &end.shark, end.rival), Ending::WalledOff(_)),
            "{}",
            builtin.id
        );
        levels += 1;
        beatable += usize::from(best.seconds() < best.greedy);
    }
    assert!(levels >= 36 && beatable >= 28, "{beatable} of {levels}");
}

#[test]
fn the_first_loss_is_the_first_step_that_no_best_route_takes() {
    let start = drawn(&["S..", "..1"]);
    let loss = |route| {
        let run = Run::replay(start.clone(), &letters::read(route).unwrap()).unwrap();
        first_loss(&run, &proven(&start), u64::MAX, || true).map(|slip| slip.second)
    };
    assert_eq!(
        ["DRR", "RRD", "DRURD", "RDLRR", "RLRRD"].map(loss),
        [None, None, Some(2), Some(2), Some(1)]
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_best_equals_brute_force_from_any_moment(start in few_meals(6, 3..12), second in 0..3u64) {
        let mut run = Run::new(start);
        run.finish_greedily(|_| ());
        let start = run.position_at(second);
        let best = proven(&start);
        prop_assert!(best.is_proven());
        prop_assert_eq!(best.seconds(), brute_force(&start));
    }

    #[test]
    fn the_exact_search_alone_equals_brute_force(start in few_meals(6, 3..12)) {
        let mut run = Run::new(start.clone());
        run.finish_greedily(|_| ());
        let least = brute_force(&start);
        prop_assert_eq!(proof::tests::proof_alone(&run), (least, least));
    }

    #[test]
    fn cut_short_it_still_has_a_whole_route_and_a_true_bound(
        start in few_meals(9, 5..22),
        work in 0..2_000_000u64,
    ) {
        let best = fastest(&start, &[], |_: &Best, done| done < work);
        prop_assert!(is_over(&Run::replay(start.clone(), &best.steps).unwrap().end()));
        prop_assert!(best.seconds() <= best.greedy);
        prop_assert!(best.lower_bound <= proven(&start).seconds());
    }

    #[test]
    fn every_order_of_eating_ends_with_the_same_fish_eaten(start in positions(8), seed: u64) {
        let mut position = start.clone();
        let mut random = oorandom::Rand32::new(seed);
        while !is_over(&position) {
            let Position { board, shark, .. } = &position;
            let food = board.fish().filter(|&(cell, _)| shark.food_in(board[cell]).is_some());
            let paths: Vec<_> =
                food.filter_map(|(cell, _)| Searcher::default().path_to(board, shark, cell)).collect();
            for &step in &paths[random.rand_range(0..paths.len() as u32) as usize] {
                position.step(step).unwrap();
            }
        }
        let mut greedy = GreedyHunts::new(start);
        while greedy.next().is_some() {}
        prop_assert_eq!(&position.board, &greedy.position().board);
    }
}

#[test]
fn with_too_many_fish_to_search_the_ending_is_still_improved() {
    let row = "1.1..11.1...1.11..1.1.1...11.1.1..1.11.1.1..1.1..11.1.1..1.1.11..1.1.1..11.1.1.1";
    let mut rows: Vec<String> =
        (0..row.len()).map(|turn| [&row[turn..], &row[..turn]].concat()).collect();
    rows[0].replace_range(..1, "S");
    let start = drawn(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    let best = fastest(&start, &[], |_: &Best, work| work < 50_000_000);
    assert!(best.eaten() as usize > MOST_FISH && best.seconds() < best.greedy);
    assert!(is_over(&best.run(&start).unwrap().end()));
}
