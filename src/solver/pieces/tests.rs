use oorandom::Rand32;

use crate::{
    rules::{
        Position, Run, Score, letters, oracle,
        samples::{SampleKind, drawn, wandering},
    },
    solver::{Best, FirstLoss, Medal, fastest, first_loss},
};

fn proven(start: &Position) -> Best {
    let best = fastest(start, &[], |_: &Best, done| done < 20_000_000_000);
    assert!(best.is_proven(), "{start:?}");
    best
}

fn by_oracle(start: &Position) -> Score {
    let (eaten, seconds) = oracle::best(start);
    Score { eaten, seconds }
}

#[track_caller]
fn assert_is_a_whole_run(best: &Best, start: &Position) {
    let run = best.run(start).unwrap();
    assert_eq!((run.score(), run.steps()), (best.score, &best.steps[..]), "{start:?}");
    assert!(run.end().is_over(), "{start:?}");
}

/// Gives how often the best is better than the greedy shark, and how often it eats more.
fn compare_with_brute_force(starts: impl Iterator<Item = Position>) -> (usize, usize) {
    let mut beaten = 0;
    let mut fish_gained = 0;
    for start in starts {
        let best = proven(&start);
        assert_eq!(best.score, by_oracle(&start), "{start:?}");
        assert_is_a_whole_run(&best, &start);
        beaten += usize::from(best.score > best.greedy_score());
        fish_gained += usize::from(best.eaten() > best.greedy_eaten);
    }
    (beaten, fish_gained)
}

#[test]
fn the_best_steps_equal_brute_force() {
    for kind in SampleKind::STEERED {
        let (beaten, fish_gained) = compare_with_brute_force(kind.samples(5, 9).take(400));
        assert!(beaten >= 15 && fish_gained >= 3, "{kind:?} tests little");
    }
}

#[test]
fn the_best_rocks_equal_brute_force() {
    // In a short run a rock seldom helps.
    let is_long = |start: &Position| Run::greedy(start.clone()).seconds() >= 13;
    for kind in SampleKind::SHEPHERDED {
        let (beaten, _) = compare_with_brute_force(kind.samples(5, 7).filter(is_long).take(300));
        assert!(beaten >= 15, "{kind:?} tests little: {beaten}");
    }
}

#[test]
fn the_best_equals_brute_force_from_any_moment() {
    let mut random = Rand32::new(4);
    for start in SampleKind::STEERED.into_iter().flat_map(|kind| kind.samples(5, 9).take(100)) {
        let later = wandering(&start, 6, &mut random).position_at(random.rand_range(1..7).into());
        assert_eq!(proven(&later).score, by_oracle(&later), "{later:?}");
    }
}

#[test]
fn a_race_on_more_cells_than_a_word_has_bits_equals_brute_force() {
    let is_large = |start: &Position| start.board.extent().area() > 64;
    for start in SampleKind::RivalAndPassages.samples(10, 4).filter(is_large).take(25) {
        assert_eq!(proven(&start).score, by_oracle(&start), "{start:?}");
    }
}

#[test]
fn the_best_route_may_swim_round_a_fish_so_as_not_to_grow() {
    let best = proven(&drawn(&["S11.b1", "....##"]));
    assert_eq!((best.greedy_eaten, best.eaten()), (2, 3));
    assert!(best.route().starts_with('D'));
}

#[test]
fn cut_short_it_still_has_a_whole_route_and_true_bounds() {
    let mut random = Rand32::new(5);
    let mut unproven = 0;
    for start in SampleKind::all().flat_map(|kind| kind.samples(8, 15).take(40)) {
        let work = random.rand_range(0..3_000_000).into();
        let early = fastest(&start, &[], |_: &Best, done| done < work);
        assert_is_a_whole_run(&early, &start);
        let best = proven(&start).score;
        assert!(early.greedy_score() <= early.score && early.score <= best, "{start:?}");
        assert!(best <= early.bound(), "{start:?}");
        unproven += usize::from(!early.is_proven());
    }
    assert!(unproven >= 20, "{unproven}");
}

#[test]
fn with_too_many_fish_for_a_proof_it_still_beats_the_greedy_shark() {
    let is_crowded = |start: &Position| {
        let has_water = start.board.extent().area() > 700;
        has_water && Run::greedy(start.clone()).meals().len() > 130
    };
    for kind in [SampleKind::Passages, SampleKind::Rival, SampleKind::Shepherd] {
        let mut start = kind.samples(30, 400).find(is_crowded).unwrap();
        if kind == SampleKind::Shepherd {
            start.shepherd = Position::MOST_ROCKS;
        }
        let best = fastest(&start, &[], |_: &Best, done| done < 50_000_000);
        assert_is_a_whole_run(&best, &start);
        assert!(best.score > best.greedy_score() && !best.is_proven(), "{kind:?}");
    }
}

#[test]
fn a_slip_is_the_first_step_after_which_brute_force_does_worse() {
    let mut random = Rand32::new(6);
    let mut slips = Vec::new();
    for start in SampleKind::STEERED.into_iter().flat_map(|kind| kind.samples(4, 6).take(60)) {
        let run = wandering(&start, 4, &mut random);
        let best = proven(&start);
        let left_after = |second: u64| {
            run.score_at(second + 1)
                .followed_by(by_oracle(&run.position_at(second + 1)), second + 1)
        };
        let left: Vec<Score> = (0..run.seconds()).map(left_after).collect();
        let first = |is_lost: &dyn Fn(&Score) -> bool| Some(left.iter().position(is_lost)? as u64);
        let fish_lost_at = first(&|left| left.eaten < best.eaten());
        let slip =
            first(&|left| *left < best.score).map(|second| FirstLoss { second, fish_lost_at });
        assert_eq!(first_loss(&run, &best, u64::MAX, || true), slip, "{run:?}");
        slips.extend(slip);
    }
    assert!(slips.contains(&FirstLoss { second: 0, fish_lost_at: Some(0) }));
    assert!(slips.contains(&FirstLoss { second: 0, fish_lost_at: None }));
    assert!(slips.iter().any(|slip| slip.fish_lost_at > Some(slip.second)));
}

#[test]
fn medals_are_for_beating_the_greedy_shark() {
    let start = drawn(&["1.1..S>1"]);
    let best = proven(&start);
    let medal = |route| {
        let run = Run::replay(start.clone(), &letters::read(route).unwrap()).unwrap();
        Medal::earned(run.score(), &best)
    };
    assert_eq!(medal("RR"), None);
    assert_eq!(medal("LLLRRRRR"), Some(Medal::Bronze));
    assert_eq!(medal("LRLLLLLRRRRRRR"), Some(Medal::Silver));
    assert_eq!(medal("LLLLLRRRRRRR"), Some(Medal::Gold));
    let unbeatable = proven(&drawn(&["S>1"]));
    assert_eq!(Medal::earned(unbeatable.greedy_score(), &unbeatable), Some(Medal::Gold));
}

#[test]
fn on_a_plain_board_any_finish_earns_a_medal() {
    let best = proven(&drawn(&["1..S.1...1"]));
    let medal = |seconds| Medal::earned(Score { eaten: 3, seconds }, &best).unwrap();
    assert_eq!((best.seconds(), best.greedy), (12, 15));
    assert_eq!([12, 15, 16].map(medal), [Medal::Gold, Medal::Silver, Medal::Bronze]);
}
