use proptest::prelude::*;

use super::{shapes::*, *};
use crate::{
    Best, Level,
    generator::{Recipe, Unmakeable, WallLayout},
    level::About,
    rules::{Cell, Content, Direction, Terrain, samples::*},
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
fn a_seed_always_gives_the_same_level() {
    let made = |recipe: Recipe| rows(&Draft::from(&recipe.make(|| true).unwrap()).cells);
    let recipe = Recipe { side: 7, seed: 7, ..Recipe::default() };
    assert_eq!(made(recipe), "..3...3/.1..4../......./.S..412/......3/1.1...3/2......");
    assert_eq!(
        made(Recipe { layout: WallLayout::Rooms, rocks: 2, ..recipe }),
        ".3.#1../...#.../.1.2.2./####.##/23.#.../.2.#S#./.#.1..."
    );
    assert_eq!(
        made(Recipe { layout: WallLayout::Maze, beatable: true, ..recipe }),
        "1S...#./.###1#./...#.../.#.###./1#.2..3/2#.####/.....22"
    );
}

#[test]
fn a_board_with_too_many_fish_to_search_can_still_be_beatable() {
    let level = Recipe { side: 110, beatable: true, ..Recipe::default() }.make(|| true).unwrap();
    let best = solver::fastest(level.start(), &[], |_: &Best, work| work < 100_000_000);
    assert!(best.eaten() as usize > solver::MOST_FISH && best.seconds() < best.greedy);
}

#[test]
fn the_generator_says_when_it_cannot() {
    let tiny = Recipe { side: 2, ..Recipe::default() };
    assert_eq!(
        Recipe { fish: Some(4), ..tiny }.make(|| true),
        Err(Unmakeable::Crowded { room: 3 })
    );
    assert_eq!(
        Recipe { fish: Some(1), beatable: true, ..tiny }.make(|| true),
        Err(Unmakeable::NoneBeatable)
    );
}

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

    #[test]
    fn the_shark_can_eat_all_of_a_generated_level(side in 2..16u16, fish in 0..60usize, rocks in 0..70usize, layout in 0..3usize, seed: u64) {
        let layout = [WallLayout::Open, WallLayout::Rooms, WallLayout::Maze][layout];
        match (Recipe { side, fish: Some(fish), rocks, layout, seed, ..Recipe::default() }).make(|| true) {
            Ok(level) => {
                let board = &level.start().board;
                prop_assert_eq!((board.fish().count(), level.solve().eaten as usize), (fish, fish));
                let placed = board.values().iter().filter(|&&content| content == Content::Rock).count();
                prop_assert!(placed == rocks || (layout != WallLayout::Open && placed > rocks));
            }
            Err(unmakeable) => prop_assert!(matches!(unmakeable, Unmakeable::Crowded { room } if room < fish + rocks), "{:?}", unmakeable),
        }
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
