use proptest::prelude::*;

use super::{samples::*, *};

fn first_reason(rows: &[&str]) -> Reason {
    GreedyHunts::new(drawn(rows)).next().unwrap().0.reason()
}

fn ending(rows: &[&str]) -> Ending {
    let mut hunts = GreedyHunts::new(drawn(rows));
    hunts.by_ref().for_each(drop);
    Ending::of(&hunts.position().board, &hunts.position().shark)
}

#[test]
fn two_to_the_right_beats_one_down_and_one_left() {
    let reason = first_reason(&[".S.1", "1..."]);
    assert_eq!(reason, Reason { cell: Cell::new(0, 3), distance: 2, nearest: 2, topmost: 1 });
}

#[test]
fn the_leftmost_wins_within_a_row() {
    let reason = first_reason(&["1.1", ".S.", "1.."]);
    assert_eq!(reason, Reason { cell: Cell::new(0, 0), distance: 2, nearest: 3, topmost: 2 });
}

#[test]
fn equals_are_passed_and_larger_fish_are_swum_around() {
    assert_eq!(first_reason(&["S21", "..."]).distance, 2);
    assert_eq!(first_reason(&["S31", "..."]).distance, 4);
}

#[test]
fn a_blocked_step_says_why_and_costs_nothing() {
    let start = drawn(&["S3", "#."]);
    let mut position = start.clone();
    assert_eq!(position.step(Direction::Up), Err(Blocked::Edge));
    assert_eq!(position.step(Direction::Down), Err(Blocked::Rock));
    assert_eq!(position.step(Direction::Right), Err(Blocked::Fish(FishSize::Three)));
    assert_eq!(position, start);
}

#[test]
fn the_end_says_why() {
    assert_eq!(ending(&["S1"]), Ending::NoFishLeft);
    assert_eq!(ending(&["S123"]), Ending::NothingSmaller(2));
    assert_eq!(ending(&["S#1"]), Ending::WalledOff(vec![Cell::new(0, 2)]));
}

#[test]
fn growth_goes_on_past_ten() {
    let row = format!("S{}", "1".repeat(65));
    let meals: Vec<Meal> = GreedyHunts::new(drawn(&[&row])).map(|(_, meal)| meal).collect();
    let sizes = [42, 43, 53, 64].map(|meal| meals[meal].shark.size);
    assert_eq!(sizes, [9, 10, 11, 12]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_rules_agree_with_the_oracle(start in positions(13)) {
        let meals = GreedyHunts::new(start.clone()).map(|(_, meal)| oracle::plain(&meal));
        prop_assert_eq!(meals.collect::<Vec<_>>(), oracle::meals(&start));
    }

    #[test]
    fn a_run_knows_its_position_at_every_second(start in positions(8)) {
        let mut run = Run::new(start.clone());
        run.finish_greedily(|_| ());
        let mut position = start;
        for (second, &step) in (1..).zip(run.steps()) {
            position.step(step).unwrap();
            prop_assert_eq!(&run.position_at(second), &position);
        }
    }
}
