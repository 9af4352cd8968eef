use proptest::prelude::*;

use super::{samples::*, *};

fn first_reason(rows: &[&str]) -> Reason {
    GreedyHunts::new(drawn(rows)).next().unwrap().0.reason()
}

fn ending(rows: &[&str]) -> Ending {
    let mut hunts = GreedyHunts::new(drawn(rows));
    while hunts.next().is_some() {}
    let Position { board, shark, rival, .. } = hunts.position();
    Ending::of(board, shark, *rival)
}

#[test]
fn two_to_the_right_beats_one_down_and_one_left() {
    let reason = first_reason(&[".S.1", "1..."]);
    assert_eq!(
        reason,
        Reason { cell: Cell::new(0, 3), distance: 2, nearest: 2, topmost: 1, overlooked: None }
    );
}

#[test]
fn the_leftmost_wins_within_a_row() {
    let reason = first_reason(&["1.1", ".S.", "1.."]);
    assert_eq!(
        reason,
        Reason { cell: Cell::new(0, 0), distance: 2, nearest: 3, topmost: 2, overlooked: None }
    );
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
    assert_eq!(ending(&["S."]), Ending::NeverHadFish);
    assert_eq!(ending(&["S1"]), Ending::AllEaten);
    assert_eq!(ending(&["S..1R"]), Ending::NoFishLeft);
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

#[test]
fn the_tuned_run_equals_the_plain_one_around_every_boundary() {
    let mut random = oorandom::Rand32::new(6);
    // A tile is 8 cells wide, and a word of the index ends after 504 cells, then after 1016.
    let long = (1..=34).chain(62..=66).chain(494..=514).chain(1014..=1018);
    for (long, round) in long.flat_map(|long| (0..12).map(move |round| (long, round))) {
        let short = random.rand_range(1..if long < 70 { 66 } else { 20 }) as u16;
        let extent =
            if round % 2 == 0 { Extent::new(short, long) } else { Extent::new(long, short) };
        let rocks = [0, 0, 3, 35][random.rand_range(0..4) as usize];
        let fish = [4, 30, 500][round % 3];
        let largest = random.rand_range(1..9);
        let mut board = Board::from_fn(extent, |_| match random.rand_range(0..1000) {
            roll if roll < fish => {
                Content::numbered(1 + random.rand_range(0..largest).min(random.rand_range(0..8)))
            }
            roll if roll >= 1000 - 10 * rocks => Content::Rock,
            _ => Content::Water,
        });
        let cell = extent.cell(random.rand_range(0..extent.area() as u32) as usize);
        board[cell] = Content::Water;
        let size = [2, 2, 6, 9][random.rand_range(0..4) as usize];
        assert_tuned_is_plain(Position::new(board, Shark::new(cell, size)));
    }
}

#[test]
fn the_tuned_run_equals_the_plain_one_in_corridors() {
    let mut random = oorandom::Rand32::new(7);
    for round in 0..1500 {
        let mut below = |end: u16| random.rand_range(0..end.into()) as u16;
        let extent = Extent::new(3 + below(45), 3 + below(45));
        let mut board = Board::from_fn(extent, |_| Content::Rock);
        // Straight digs from corner to corner make bends, forks and circles.
        let mut corner = Cell::new(below(extent.rows), below(extent.cols));
        let home = corner;
        let mut dug = vec![corner];
        for turns_left in (0..1 + round % 5).rev() {
            let is_closing = turns_left == 0 && round % 2 == 1;
            let to =
                if is_closing { home } else { Cell::new(below(extent.rows), below(extent.cols)) };
            let between = |from: u16, to: u16| from.min(to)..=from.max(to);
            dug.extend(between(corner.col, to.col).map(|col| Cell::new(corner.row, col)));
            dug.extend(between(corner.row, to.row).map(|row| Cell::new(row, to.col)));
            corner = to;
        }
        for &cell in &dug {
            let size = 1 + below(4).min(below(4)).min(below(4));
            let has_fish = below([8, 30, 90][round % 3]) == 0;
            board[cell] = if has_fish { Content::numbered(size.into()) } else { Content::Water };
        }
        let cell = dug[usize::from(below(dug.len() as u16))];
        board[cell] = Content::Water;
        assert_tuned_is_plain(Position::new(board, Shark::new(cell, 2 + round as u32 % 2)));
    }
}

#[test]
fn the_tuned_run_equals_the_plain_one_in_a_net_of_corridors() {
    let mut random = oorandom::Rand32::new(8);
    let mut long_runs = 0;
    for round in 0..300 {
        let mut below = |end: u16| random.rand_range(0..end.into()) as u16;
        let extent = Extent::new(20 + below(50), 20 + below(50));
        let pitch = 7 + below(4);
        // Gaps make dead ends and loops, and a regular net makes many ties.
        let gaps = [15, 40, 1000][round % 3];
        let mut board = Board::from_fn(extent, |cell| {
            if cell.row % pitch != 0 && cell.col % pitch != 0 || below(gaps) == 0 {
                Content::Rock
            } else if below(12) == 0 {
                Content::numbered(u32::from(1 + below(8).min(below(8))))
            } else {
                Content::Water
            }
        });
        let cell = Cell::new(pitch, below(extent.cols));
        board[cell] = Content::Water;
        let start = Position::new(board, Shark::new(cell, u32::from(3 + below(3))));
        long_runs += usize::from(greedy_end(&start).seconds > 400);
        assert_tuned_is_plain(start);
    }
    assert!(long_runs > 100, "only {long_runs} runs came to be searched by their junctions");
}

#[track_caller]
fn assert_tuned_is_plain(start: Position) {
    let mut tuned = Vec::new();
    greedy_run(&start, |&shark| tuned.push(shark));
    let plain: Vec<Shark> = GreedyHunts::new(start.clone()).map(|(_, meal)| meal.shark).collect();
    assert!(tuned == plain, "{start:?}");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_tuned_run_equals_the_plain_one(start in positions(20)) {
        assert_tuned_is_plain(start);
    }
}
