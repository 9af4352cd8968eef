//! Arches, currents, the rival and the shepherd.

use oorandom::Rand32;

use super::{samples::*, *};

fn steps(route: &str) -> Vec<Direction> {
    letters::read(route).unwrap()
}

fn refusal(rows: &[&str], route: &str) -> Option<Blocked> {
    Run::replay(drawn(rows), &steps(route)).err()
}

#[test]
fn an_arch_shuts_behind_a_shark_that_grows() {
    assert_eq!(refusal(&["11bS"], "LLR"), None);
    assert_eq!(refusal(&["11bS"], "LLLRR"), Some(Blocked::Arch(ArchSize::Two)));
    assert_eq!(refusal(&["11cS"], "LLLRRR"), None);
}

#[test]
fn a_current_is_entered_from_any_side_but_its_front_and_left_only_by_that() {
    let rows = ["S..", ".>.", "..1"];
    assert_eq!(["DRR", "RDR", "DDRUR"].map(|route| refusal(&rows, route)), [None; 3]);
    assert_eq!(refusal(&rows, "RRDL"), Some(Blocked::AgainstCurrent));
    for route in ["DRL", "DRU", "DRD"] {
        assert_eq!(refusal(&rows, route), Some(Blocked::InCurrent(Direction::Right)));
    }
}

#[test]
fn the_shark_wins_a_fish_that_both_reach_in_the_same_second() {
    let run = Run::greedy(drawn(&["S.1.R"]));
    assert_eq!((run.meals().len(), run.rival_meals().len()), (1, 0));
    assert_eq!(run.rival_steps(), [Some(Direction::Left), None]);
}

#[test]
fn a_run_that_outlasts_its_last_meal_is_scored_by_that_meal() {
    let run = Run::greedy(drawn(&["1...R..1.S1"]));
    assert_eq!(run.score(), Score { eaten: 1, seconds: 1 });
    assert!(run.seconds() > 1 && run.end().is_over());
}

#[test]
fn a_run_that_is_over_stays_over_though_the_rival_would_open_a_way() {
    let mut position = drawn(&["S.3.1", "##R##"]);
    position.rival = position.rival.map(|rival| Shark { size: 4, ..rival });
    assert_eq!(Run::replay(position, &steps("RR")), Err(Blocked::Over));
}

#[test]
fn a_walled_off_rival_waits_until_a_meal_opens_its_wall() {
    let mut position = drawn(&["S3.3.1", "###R##"]);
    position.shark.size = 4;
    let run = Run::greedy(position);
    assert_eq!(run.rival_steps()[..3], [None, None, Some(Direction::Up)]);
}

#[test]
fn more_fish_beat_fewer_seconds() {
    let score = |eaten, seconds| Score { eaten, seconds };
    assert!(score(3, 90) > score(2, 2) && score(2, 2) > score(2, 3));
}

#[test]
fn rocks_go_on_empty_water_only() {
    let start = Position { shepherd: 2, ..drawn(&["S.1b>#."]) };
    let illegal_move = |cols: &[u16]| {
        let rocks: Vec<Cell> = cols.iter().map(|&col| Cell::new(0, col)).collect();
        start.with_rocks(&rocks).err()
    };
    for col in [0, 2, 3, 4, 5, 7] {
        assert_eq!(illegal_move(&[col]), Some(IllegalMove::NotEmptyWater(Cell::new(0, col))));
    }
    assert_eq!(illegal_move(&[1, 6]), None);
    assert_eq!(illegal_move(&[1, 1]), Some(IllegalMove::NotEmptyWater(Cell::new(0, 1))));
    assert_eq!(illegal_move(&[1, 6, 6]), Some(IllegalMove::TooManyRocks { allowed: 2 }));
    assert_eq!(Moves::Steps(steps("RR")).run(&start), Err(IllegalMove::WrongKind));
}

#[test]
fn both_greedy_sharks_agree_with_the_oracle() {
    for start in SampleKind::all().flat_map(|kind| kind.samples(8, 22).take(300)) {
        let run = Run::greedy(start.clone());
        let plain = |meals: &[Meal]| meals.iter().map(oracle::plain).collect::<Vec<_>>();
        let meals = [run.meals(), run.rival_meals()].map(plain);
        assert_eq!(meals, oracle::meals_of_both(&start), "{start:?}");
        let mut fed = Vec::new();
        greedy_run(&start, |&shark| fed.push(shark));
        assert!(fed.into_iter().eq(run.meals().iter().map(|meal| meal.shark)), "{start:?}");
    }
}

/// `Position::step` searches afresh each second, and a run keeps its plans.
#[test]
fn a_run_knows_both_sharks_at_every_second_however_it_was_put_together() {
    let mut random = Rand32::new(3);
    for start in SampleKind::STEERED.into_iter().flat_map(|kind| kind.samples(7, 18).take(200)) {
        let run = wandering(&start, 12, &mut random);
        let mut position = start.clone();
        for (second, &step) in (1..).zip(run.steps()) {
            assert!(!position.is_over(), "{start:?}");
            position.step(step).unwrap();
            assert_eq!(run.position_at(second), position);
        }
        assert!(position.is_over(), "{start:?}");
        let mut mended = run.clone();
        mended.truncate(run.seconds() / 2);
        mended.extend(&run.steps()[mended.steps().len()..]).unwrap();
        assert_eq!(mended, run);
    }
}
