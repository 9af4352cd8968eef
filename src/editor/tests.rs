use proptest::prelude::*;

use super::{shapes::*, *};
use crate::{
    Best, Level,
    level::About,
    rules::{Cell, Content, Direction, Position, Run, samples::*},
    solver,
};

fn draft(rows: &[&str]) -> Draft {
    Draft::from(&Level::new(About::default(), drawn(rows)))
}

fn rows(patch: &Patch) -> String {
    patch.rows().join("/").replace(' ', "")
}

fn gap(level: &Level) -> u64 {
    let best = solver::fastest(level.start(), &[], |_: &Best, _| true);
    best.greedy - best.seconds()
}

#[test]
fn flips_turns_and_resizes_carry_the_shark_along() {
    let patch = draft(&["S12", "#.3"]).cells;
    assert_eq!(rows(&patch.flipped_across()), "21S/3.#");
    assert_eq!(rows(&patch.flipped_down()), "#.3/S12");
    assert_eq!(rows(&patch.rotated()), "#S/.1/32");
    assert_eq!(rows(&patch.resized(Direction::Left, 1)), ".S12/.#.3");
    assert_eq!(rows(&patch.resized(Direction::Up, -5)), "#.3");
    assert_eq!(patch.resized(Direction::Right, 999).extent().cols, 256);
}

#[test]
fn a_fill_stops_at_anything_else() {
    let patch = draft(&["..#.", "S#.."]).cells;
    assert_eq!(area_like(&patch, Cell::new(0, 0)), [Cell::new(0, 0), Cell::new(0, 1)]);
}

/// Scripts rely on what a seed gives.
#[test]
fn trickier_widens_the_gap_by_what_it_says() {
    let plain = draft(&["1.S.1", ".....", "2...2"]);
    let Trickier { draft: tricky, more_seconds: gained, .. } =
        trickier(&plain, 1, || true).unwrap();
    assert_eq!(gap(&tricky.level().unwrap()), gap(&plain.level().unwrap()) + gained);
    assert_eq!(tricky.level().unwrap().solve().eaten, 4);
}

fn edit(patch: &mut Patch, (kind, a, b): (u8, usize, usize)) {
    let [from, to] = [a, b].map(|index| patch.extent().cell(index % patch.extent().area()));
    match kind {
        0 => patch.paint(from, Brush::Shark),
        1 => {
            for cell in line(from, to) {
                patch.paint(cell, Brush::Content(Content::Rock));
            }
        }
        2 => patch.erase(Region::between(from, to)),
        3 => patch.stamp(&patch.copy(Region::between(from, to)), to),
        4 => *patch = patch.rotated(),
        _ => *patch = patch.resized(Direction::ALL[a % 4], (b % 7) as i32 - 3),
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_edits_undone_give_the_start(start in positions(7), edits: Vec<(u8, usize, usize)>) {
        let start = Draft::from(&Level::new(About::default(), start));
        let mut history = History::new(start.clone());
        for &(kind, a, b) in &edits {
            edit(&mut history.change().cells, (kind % 6, a, b));
            history.settle();
        }
        let end = history.present().clone();
        for _ in &edits {
            history.undo();
        }
        prop_assert_eq!(history.present(), &start);
        for _ in &edits {
            history.redo();
        }
        prop_assert_eq!(history.present(), &end);
    }

    #[test]
    fn a_line_has_no_gaps(ends: [u8; 4]) {
        let [from, to] = [[ends[0], ends[1]], [ends[2], ends[3]]].map(|[row, col]| Cell::new(row.into(), col.into()));
        let cells: Vec<Cell> = line(from, to).collect();
        prop_assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
        prop_assert!(cells.windows(2).all(|pair| pair[0].row.abs_diff(pair[1].row) <= 1 && pair[0].col.abs_diff(pair[1].col) <= 1));
    }
}

#[test]
fn currents_turn_with_the_board_and_in_the_mirror() {
    let patch = draft(&["S>", "^R"]).cells;
    assert_eq!(rows(&patch.flipped_across()), "<S/R^");
    assert_eq!(rows(&patch.flipped_down()), "vR/S>");
    assert_eq!(rows(&patch.rotated()), ">S/Rv");
    let mut patch = draft(&["...", ".S.", "..."]).cells;
    let mirror = shapes::Mirror { across: true, down: true };
    mirror.paint(&mut patch, Cell::new(0, 0), Brush::Content(Content::CurrentRight));
    mirror.paint(&mut patch, Cell::new(0, 1), Brush::Content(Content::CurrentUp));
    assert_eq!(rows(&patch), ">^</.S./>v<");
}

#[test]
fn a_draft_has_one_rival_and_is_no_level_with_a_shepherd_as_well() {
    let mut draft = draft(&["SRb1"]);
    draft.cells.paint(Cell::new(0, 2), Brush::Rival);
    assert_eq!(rows(&draft.cells), "S.R1");
    draft.shepherd = 1;
    assert_eq!(
        draft.checked(),
        Err(crate::level::ReadErrorKind::RivalWithShepherd(Cell::new(0, 2)))
    );
    draft.cells.paint(Cell::new(0, 2), Brush::Shark);
    assert_eq!(Draft::from(&draft.level().unwrap()), draft);
}

fn proven(start: &Position) -> Best {
    let best = solver::fastest(start, &[], |_: &Best, done| done < 2_000_000_000);
    assert!(best.is_proven(), "{start:?}");
    best
}

#[test]
fn trickier_says_what_it_moved_and_gained_on_every_kind_of_level() {
    let gap = |draft: &Draft| {
        let best = proven(draft.level().unwrap().start());
        (best.eaten() - best.greedy_eaten, best.seconds_saved())
    };
    let is_long = |start: &Position| Run::greedy(start.clone()).meals().len() >= 5;
    let mut fish_gained = 0;
    for kind in SampleKind::all() {
        let mut improved = 0;
        for start in kind.samples(6, 8).filter(is_long).take(4) {
            let draft = Draft::from(&Level::new(About::default(), start));
            let Some(found) = trickier(&draft, 1, || true) else { continue };
            let (before, after) = (gap(&draft), gap(&found.draft));
            assert!(after > before);
            assert_eq!(found.more_fish, after.0 - before.0);
            assert_eq!(found.more_seconds, after.1.saturating_sub(before.1));
            let mut cells = draft.cells.clone();
            for &(from, _) in &found.moved {
                cells.paint(from, Brush::WATER);
            }
            for &(from, to) in &found.moved {
                cells.paint(to, draft.cells.at(from));
            }
            assert_eq!(Draft { cells, ..draft }, found.draft);
            improved += 1;
            fish_gained += found.more_fish;
        }
        assert!(improved > 0, "{kind:?}");
    }
    assert!(fish_gained > 0);
}
