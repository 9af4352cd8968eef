use std::{
    cell::Cell as Counter,
    collections::{BTreeSet, HashMap},
};

use super::*;
use crate::{
    rules::{
        Content, Direction, Extent, Run, Score, Shark, oracle,
        samples::{SampleKind, drawn},
    },
    solver::{Best, fastest, look_ahead},
};

fn examined_with(start: &Position, work: u64) -> LevelAnalysis {
    let mut last = None;
    examine(start, work, || true, |analysis| last = Some(analysis.clone()));
    last.unwrap()
}

fn examined(start: &Position) -> LevelAnalysis {
    examined_with(start, 100_000_000_000)
}

fn best_by_oracle(start: &Position) -> Score {
    let (eaten, seconds) = oracle::best(start);
    Score { eaten, seconds }
}

fn greedy_by_oracle(start: &Position) -> Score {
    let meals = oracle::meals(start);
    Score { eaten: meals.len() as u32, seconds: meals.last().map_or(0, |meal| meal.3) }
}

/// Every kind, and plain boards too.
fn steered(max_side: u16, most_fish: u32, each: usize) -> impl Iterator<Item = Position> {
    let of_kind = move |kind: SampleKind| kind.samples(max_side, most_fish).take(each);
    let plain = of_kind(SampleKind::Rival).map(|start| Position { rival: None, ..start });
    SampleKind::STEERED.into_iter().flat_map(of_kind).chain(plain)
}

/// Every order of meals with that score, by trying every step in every second.
fn orders_scoring(start: &Position, best: Score) -> BTreeSet<Vec<Cell>> {
    let mut moments = HashMap::from([(start.clone(), BTreeSet::from([Vec::new()]))]);
    for _ in 0..best.seconds {
        for (position, orders) in std::mem::take(&mut moments) {
            for step in Direction::ALL.into_iter().filter(|_| !position.is_over()) {
                let mut next = position.clone();
                let Ok(meal) = next.step(step) else { continue };
                let eaten = meal.map(|meal| meal.cell());
                let longer = |order: &Vec<Cell>| order.iter().copied().chain(eaten).collect();
                // Two orders for a moment are enough to tell one from several.
                moments.entry(next).or_default().extend(orders.iter().take(2).map(longer));
            }
        }
    }
    moments.into_values().flatten().filter(|order| order.len() == best.eaten as usize).collect()
}

/// The score of every placing, wherever its rocks are.
fn all_placings(start: &Position) -> Vec<(Vec<Cell>, Score)> {
    let mut placings = vec![Vec::new()];
    for cell in start.board.extent().cells().filter(|&cell| start.is_empty_water(cell)) {
        let open = placings.iter().filter(|rocks| rocks.len() < start.shepherd.into());
        let longer: Vec<_> = open.map(|rocks| [&rocks[..], &[cell]].concat()).collect();
        placings.extend(longer);
    }
    let score = |rocks: &[Cell]| Run::greedy(start.with_rocks(rocks).unwrap()).score();
    placings.into_iter().map(|rocks| (rocks.clone(), score(&rocks))).collect()
}

fn holds(rocks: &[Cell], part: &[Cell]) -> bool {
    part.iter().all(|cell| rocks.contains(cell))
}

#[test]
fn the_thinking_is_the_least_look_ahead_that_equals_brute_force() {
    use Thinking::*;
    let mut found = BTreeSet::new();
    for start in steered(5, 9, 60) {
        let best = best_by_oracle(&start);
        let meals = (0..4).find(|&meals| look_ahead(&start, meals).score() == best).unwrap_or(4);
        let thinking = [None, Little, Some, Much, Deep][meals];
        assert_eq!(examined(&start).thinking, Option::Some(thinking), "{start:?}");
        found.insert(thinking);
    }
    assert!(found.len() >= 4, "{found:?}");
}

#[test]
fn the_best_order_is_unique_when_brute_force_finds_no_other() {
    let mut counts = [0, 0];
    for start in steered(5, 7, 50) {
        let is_unique = orders_scoring(&start, best_by_oracle(&start)).len() == 1;
        assert_eq!(examined(&start).is_unique, Some(is_unique), "{start:?}");
        counts[usize::from(is_unique)] += 1;
    }
    assert!(counts.iter().all(|&count| count >= 30), "{counts:?}");
}

#[test]
fn a_shepherds_thinking_and_uniqueness_equal_those_from_every_placing() {
    let is_long = |start: &Position| Run::greedy(start.clone()).seconds() >= 16;
    let starts = |kind: SampleKind| kind.samples(6, 9).filter(is_long).take(150);
    let mut found = BTreeSet::new();
    for start in SampleKind::SHEPHERDED.into_iter().flat_map(starts) {
        let placings = all_placings(&start);
        let best = placings.iter().map(|&(_, score)| score).max().unwrap();
        let all: Vec<_> = placings.iter().filter(|(_, score)| *score == best).collect();
        let is_lean = |rocks| all.iter().filter(|(part, _)| holds(rocks, part)).count() == 1;
        let lean: Vec<_> = all.iter().map(|(rocks, _)| rocks).filter(|at| is_lean(at)).collect();

        let mut leaders = vec![&placings[0]];
        for count in 1..=usize::from(start.shepherd) {
            let gains = |(rocks, score): &&(Vec<Cell>, Score)| {
                let follows = leaders.iter().any(|(part, _)| holds(rocks, part));
                rocks.len() == count && follows && *score > leaders[0].1
            };
            let gaining: Vec<_> = placings.iter().filter(gains).collect();
            let Some(top) = gaining.iter().map(|(_, score)| *score).max() else { break };
            leaders = gaining.into_iter().filter(|(_, score)| *score == top).collect();
        }
        let thinking = match lean.iter().map(|rocks| rocks.len()).min().unwrap() {
            0 => Thinking::None,
            1 => Thinking::Little,
            _ if leaders[0].1 == best => Thinking::Some,
            3 if lean.len() == 1 => Thinking::Deep,
            _ => Thinking::Much,
        };
        let analysis = examined(&start);
        assert_eq!(analysis.thinking, Some(thinking), "{start:?}");
        assert_eq!(analysis.is_unique, Some(lean.len() == 1), "{start:?}");
        found.insert((thinking, lean.len() == 1));
    }
    assert!(found.len() >= 6, "{found:?}");
}

#[test]
fn the_idle_pieces_are_those_that_brute_force_does_not_miss() {
    let scores = |start: &Position| (best_by_oracle(start), greedy_by_oracle(start));
    let mut counts = [0, 0];
    for start in SampleKind::all().flat_map(|kind| kind.samples(4, 6).take(30)) {
        let before = scores(&start);
        let best = fastest(&start, &[], |_: &Best, _| true).run(&start).unwrap();
        let greedy = Run::greedy(start.clone());
        let is_eaten = |cell| best.meals().iter().chain(greedy.meals()).any(|m| m.cell() == cell);
        let mut idle = Vec::new();
        for cell in start.board.extent().cells().filter(|&cell| !is_eaten(cell)) {
            let changed = without_piece(&start, cell);
            if changed != start {
                let is_idle = scores(&changed) == before;
                idle.extend(is_idle.then_some(cell));
                counts[usize::from(is_idle)] += 1;
            }
        }
        assert_eq!(examined(&start).idle, Some(idle), "{start:?}");
    }
    assert!(counts.iter().all(|&count| count >= 50), "{counts:?}");
}

#[test]
fn a_walled_in_rival_is_idle_and_its_wall_is_not() {
    assert_eq!(examined(&drawn(&["S..1#R"])).idle, Some(vec![Cell::new(0, 5)]));
}

#[test]
fn with_little_work_it_says_less_and_nothing_else() {
    let mut unknown = 0;
    for start in SampleKind::all().flat_map(|kind| kind.samples(6, 10).take(10)) {
        let whole = examined(&start);
        for work in [0, 300_000, 3_000_000] {
            let LevelAnalysis { thinking, is_unique, idle } = examined_with(&start, work);
            assert!(thinking.is_none() || thinking == whole.thinking, "{start:?}");
            assert!(is_unique.is_none() || is_unique == whole.is_unique, "{start:?}");
            assert!(idle.is_none() || idle == whole.idle, "{start:?}");
            unknown += usize::from(work > 0 && idle.is_none());
        }
    }
    assert!(unknown >= 20, "{unknown}");
}

#[test]
fn on_the_largest_board_it_ends_and_stops_when_not_wanted() {
    let content = |cell: Cell| match (cell.row * 7 + cell.col * 13) % 31 {
        1 => Content::Rock,
        2 => Content::numbered(1),
        _ => Content::Water,
    };
    let board = crate::rules::Board::from_fn(Extent::new(256, 256), content);
    let start = Position::new(board, Shark::new(Cell::new(0, 0), 2));
    assert_eq!(examined_with(&start, 100_000_000), LevelAnalysis::default());

    let questions = Counter::new(0);
    let wanted = || {
        questions.set(questions.get() + 1);
        questions.get() < 5
    };
    examine(&start, u64::MAX, wanted, |analysis| panic!("{analysis:?} is not wanted"));
    assert!(questions.get() < 10);
}
