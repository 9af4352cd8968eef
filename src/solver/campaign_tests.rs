//! What the built-in levels with arches, currents, a rival or a shepherd must be like.

use std::sync::LazyLock;

use super::*;
use crate::{
    level::catalogue,
    rules::{Cell, Piece, Score},
};

struct Puzzle {
    id: &'static str,
    start: Position,
    best: Best,
}

impl Puzzle {
    /// Whether it has an arch, a current, a rival and a shepherd.
    fn pieces(&self) -> [bool; 4] {
        let mut pieces = self.start.board.values().iter().map(|content| content.piece());
        [
            pieces.clone().any(|piece| matches!(piece, Piece::Arch(_))),
            pieces.any(|piece| matches!(piece, Piece::Current(_))),
            self.start.rival.is_some(),
            !self.start.is_steered(),
        ]
    }

    fn piece_count(&self) -> usize {
        self.pieces().into_iter().filter(|&has| has).count()
    }
}

/// The campaign's levels that are not plain, in order.
static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let starts = catalogue::campaign().map(|builtin| (builtin.id, builtin.level().start().clone()));
    let solve = |(id, start)| {
        let best = fastest(&start, &[], |_: &Best, work| work < 100_000_000);
        Puzzle { id, start, best }
    };
    starts.filter(|(_, start)| !start.is_plain()).map(solve).collect()
});

#[test]
fn each_piece_has_eight_levels_of_its_own_and_is_met_alone() {
    assert!(PUZZLES.len() >= 40, "{}", PUZZLES.len());
    for piece in 0..4 {
        let mut with_it = PUZZLES.iter().filter(|puzzle| puzzle.pieces()[piece]);
        let alone = with_it.clone().filter(|puzzle| puzzle.piece_count() == 1).count();
        assert!(alone >= 8, "piece {piece}: {alone}");
        assert_eq!(with_it.next().unwrap().piece_count(), 1, "piece {piece}");
    }
    assert!(catalogue::campaign().take(7).any(|builtin| builtin.id == PUZZLES[0].id));
}

#[test]
fn each_is_small_proven_with_little_work_and_better_than_greedy() {
    for Puzzle { id, start, best } in PUZZLES.iter() {
        assert!(best.is_proven() && best.score > best.greedy_score(), "{id}");
        assert!(start.board.extent().area() <= 64 && best.seconds() <= 40, "{id}");
        // Nobody should have to swim about until the rival has finished.
        assert!(best.steps.len() as u64 <= best.seconds() + 2, "{id}");
    }
}

#[test]
fn looking_one_meal_ahead_wins_at_most_a_quarter() {
    let steered = PUZZLES.iter().filter(|puzzle| puzzle.start.is_steered());
    let is_won = |puzzle: &&Puzzle| look_ahead(&puzzle.start, 1).score() == puzzle.best.score;
    let won: Vec<_> = steered.clone().filter(is_won).map(|puzzle| puzzle.id).collect();
    let steered = steered.count();
    println!("{won:?} of {steered}");
    assert!(4 * won.len() <= steered);
}

#[test]
fn on_twenty_the_greedy_shark_leaves_fish_that_the_player_can_get() {
    let levels = PUZZLES.iter().filter(|puzzle| puzzle.best.eaten() > puzzle.best.greedy_eaten);
    let levels = levels.count();
    println!("{levels} of {}", PUZZLES.len());
    assert!(levels >= 20);
}

/// Every placing that adds some of `cells` to `rocks` and scores `score`.
fn placings(start: &Position, rocks: &[Cell], cells: &[Cell], score: Score) -> Vec<Vec<Cell>> {
    let Ok(placed) = start.with_rocks(rocks) else { return Vec::new() };
    let own = (Run::greedy(placed).score() == score).then(|| rocks.to_vec());
    let longer = (0..cells.len()).flat_map(|next| {
        placings(start, &[rocks, &[cells[next]]].concat(), &cells[next + 1..], score)
    });
    own.into_iter().chain(longer).collect()
}

#[test]
fn a_shepherd_has_one_best_placing_and_it_takes_every_rock() {
    for Puzzle { id, start, best } in PUZZLES.iter().filter(|puzzle| !puzzle.start.is_steered()) {
        let cells: Vec<_> = start.board.iter().map(|(cell, _)| cell).collect();
        assert_eq!(placings(start, &[], &cells, best.score), [best.rocks.as_slice()], "{id}");
        assert_eq!(best.rocks.len(), usize::from(start.shepherd), "{id}");
    }
}

#[test]
fn each_chapter_has_a_hard_level_that_two_meals_of_foresight_do_not_win() {
    for chapter in catalogue::chapters()
        .iter()
        .filter(|chapter| chapter.kind == catalogue::ChapterKind::Campaign)
    {
        let level = chapter.hard_level.as_ref().expect(chapter.id).level();
        let start = level.start();
        let best = fastest(start, &[], |_: &Best, work| work < 100_000_000);
        assert!(best.is_proven() && best.score > best.greedy_score(), "{}", chapter.id);
        if start.is_steered() {
            // On a plain board any finish earns a medal, so there it is gold that is out of reach.
            let most = start.is_plain().then_some(Medal::Silver);
            for meals in [1, 2] {
                assert!(
                    Medal::earned(look_ahead(start, meals).score(), &best) <= most,
                    "{}",
                    chapter.id
                );
            }
        } else {
            let rating = Thinking::needed(
                start,
                &best,
                Thinking::Much,
                &mut Budget::new(u64::MAX, &|| true),
            );
            assert_eq!(rating.continue_value(), Some(Thinking::Much), "{}", chapter.id);
        }
    }
}
