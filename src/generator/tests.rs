//! Recipes, Endless and the daily level.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{
    passages::{is_arch, is_current},
    *,
};
use crate::{
    Best, Level,
    editor::Draft,
    rules::{Cell, Content, Direction, Piece, Position, Run, Terrain, samples::seeded},
    solver::{self, LevelAnalysis},
};

fn proven(start: &Position) -> Best {
    let best = solver::fastest(start, &[], |_: &Best, done| done < 2_000_000_000);
    assert!(best.is_proven(), "{start:?}");
    best
}

fn rows(level: &Level) -> String {
    Draft::from(level).cells.rows().join("/").replace(' ', "")
}

fn cells_with(start: &Position, is_of_kind: fn(Content) -> bool) -> Vec<Cell> {
    start.board.extent().cells().filter(|&cell| is_of_kind(start.board[cell])).collect()
}

/// Whether it has arches, currents, a rival and a shepherd.
fn kinds(start: &Position) -> [bool; 4] {
    let has = |is_of_kind| !cells_with(start, is_of_kind).is_empty();
    [has(is_arch), has(is_current), start.rival.is_some(), !start.is_steered()]
}

fn assert_is_a_puzzle(level: &Level, difficulty: Difficulty) {
    let start = level.start();
    let extent = start.board.extent();
    assert!((5..=7).contains(&extent.rows) && (6..=7).contains(&extent.cols));
    assert!(start.board.fish().count() < 12);
    let best = proven(start);
    assert!(best.score > best.greedy_score(), "{start:?}");
    let mut analysis = LevelAnalysis::default();
    solver::examine(start, 4_000_000_000, || true, |news| analysis = news.clone());
    assert!(difficulty.thinking().contains(&analysis.thinking.unwrap()), "{start:?}");
    assert!(analysis.is_unique.is_some() && analysis.idle.is_some(), "{start:?}");
}

#[test]
fn a_recipe_gets_its_pieces_however_full_the_board_is() {
    for seed in 0..150 {
        let layout = [WallLayout::Open, WallLayout::Rooms, WallLayout::Maze][seed as usize % 3];
        let (arches, currents) = (seed as usize % 5, seed as usize % 7);
        let rival = seed % 2 == 0;
        let shepherd = u8::from(seed % 4 == 1);
        let side = 4 + (seed % 11) as u16 / 2;
        let base = Recipe { side, layout, seed, ..Recipe::default() };
        match (Recipe { arches, currents, rival, shepherd, ..base }).make(|| true) {
            Ok(level) => {
                let start = level.start();
                assert_eq!(cells_with(start, is_arch).len(), arches);
                assert_eq!(cells_with(start, is_current).len(), currents);
                assert_eq!((start.rival.is_some(), start.shepherd), (rival, shepherd));
                assert_eq!(level.to_ron().parse::<Level>().unwrap(), level);
            }
            Err(why) => assert!(side < 6 && matches!(why, RecipeError::NoRoomForPieces { .. })),
        }
    }
}

#[test]
fn arches_stand_in_doorways_and_get_outgrown() {
    for seed in 0..20 {
        let recipe = Recipe { layout: WallLayout::Rooms, arches: 2, seed, ..Recipe::default() };
        let level = recipe.make(|| true).unwrap();
        let start = level.start();
        let grown = Run::greedy(passages::without(start, is_arch)).end().shark;
        for cell in cells_with(start, is_arch) {
            let is_wall = |way| !walls::is_open(&start.board, cell.towards(way));
            let is_between = |way: Direction| is_wall(way) && is_wall(way.opposite());
            assert!(is_between(Direction::Up) || is_between(Direction::Left), "{start:?}");
            let piece = start.board[cell].piece();
            assert!(matches!(piece, Piece::Arch(size) if !grown.fits_through(size)));
        }
    }
}

#[test]
fn currents_change_the_run_and_spare_its_opening() {
    for seed in 0..30 {
        let layout = [WallLayout::Open, WallLayout::Rooms, WallLayout::Maze][seed as usize % 3];
        let recipe = Recipe { layout, fish: Some(12), currents: 5, seed, ..Recipe::default() };
        let level = recipe.make(|| true).unwrap();
        let run = Run::greedy(level.start().clone());
        let calm = Run::greedy(passages::without(level.start(), is_current));
        assert_eq!(run.meals()[..4], calm.meals()[..4]);
        assert_ne!(run.score(), calm.score());
    }
}

#[test]
fn a_recipe_that_cannot_be_says_why() {
    let refusal = |recipe: Recipe| recipe.make(|| true).unwrap_err();
    let small = Recipe { side: 3, fish: Some(5), ..Recipe::default() };
    let no_room = RecipeError::NoRoomForPieces { room: 3 };
    assert_eq!(
        refusal(Recipe { rival: true, shepherd: 1, ..small }),
        RecipeError::RivalWithShepherd
    );
    assert_eq!(refusal(Recipe { shepherd: 4, ..small }), RecipeError::ShepherdTooLarge);
    assert_eq!(refusal(Recipe { arches: 3, rival: true, ..small }), no_room);
    assert_eq!(refusal(Recipe { arches: usize::MAX, currents: 2, ..small }), no_room);
}

#[test]
fn a_seed_always_gives_the_same_pieces() {
    let recipe = Recipe { side: 7, arches: 2, currents: 2, rival: true, ..Recipe::default() };
    assert_eq!(
        rows(&recipe.make(|| true).unwrap()),
        "2.R.1S./.41..../.....13/......v/...3..v/2#3.2#1/.b2..b."
    );
}

#[test]
fn an_endless_level_needs_the_thinking_of_its_difficulty() {
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        let mut mixes = BTreeSet::new();
        for seed in 0..7 {
            let level = difficulty.deal(seed, || true).unwrap();
            assert_is_a_puzzle(&level, difficulty);
            mixes.insert(kinds(level.start()));
        }
        assert_eq!(mixes.len(), 7);
        assert_eq!(difficulty.deal(0, || false), None);
    }
}

/// Everyone must get the same level on the same day.
#[test]
fn a_day_always_gives_the_same_level_with_other_pieces_than_the_day_before() {
    let days = [20_812, 20_813, 20_814, 20_815].map(Day);
    let levels = days.map(|day| day.level(|| true).unwrap());
    assert_eq!(levels[0].about.name, "Daily 2026-12-25");
    for (day, level) in days.iter().zip(&levels) {
        assert_is_a_puzzle(level, day.difficulty());
    }
    for pair in levels.windows(2) {
        let mut both = kinds(pair[0].start()).into_iter().zip(kinds(pair[1].start()));
        assert!(!both.any(|(before, after)| before && after));
    }
    assert_eq!(
        levels.each_ref().map(rows),
        [
            "S.....2/.....1^/......2/......./...1#.v/.1.#..1/2#.2b..",
            "R...1./1S.2.2/..#3../...1../.....2/.....2",
            ".2...../.S2..../.....33/b#..1../3.1#.#c/..#2#.1/.2..b..",
            "......./..3#.2./....#^#/..2..../..S.11./...22../.....1."
        ]
    );
}

#[test]
fn days_follow_the_calendar() {
    let mut day = Day(0);
    for year in 1970..2110 {
        let february = if year % 4 == 0 && year != 2100 { 29 } else { 28 };
        for (month, days) in (1..).zip([31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]) {
            for date in 1..=days {
                assert_eq!(day.to_string(), format!("{year}-{month:02}-{date:02}"));
                assert_eq!(Day::of_level_name(&day.level_name()), Some(day));
                day.0 += 1;
            }
        }
    }
    // Midnight in Seoul is 15:00 UTC.
    assert_eq!([53_999, 54_000].map(|second| Day::at(second, 9 * 3600)), [Day(0), Day(1)]);
    assert_eq!(Day(u32::MAX).to_string(), "9999-12-31");
    let dates = ["2026-02-29", "2026-13-01", "2026-1-1", "1969-12-31", "0-0-0", "2026-12-25-1", ""];
    assert_eq!(dates.map(|date| Day::of_level_name(&format!("Daily {date}"))), [None; 7]);
    assert_eq!(Day::of_level_name("2026-12-25"), None);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let won = BTreeSet::from([0, 1, 3, 4, 5].map(Day));
    assert_eq!([0, 1, 2, 3, 5, 6, 7].map(|today| streak(&won, Day(today))), [1, 2, 2, 1, 3, 3, 0]);
    assert_eq!(streak(&BTreeSet::new(), Day(0)), 0);
}

#[test]
fn a_seed_always_gives_the_same_level() {
    let made = |recipe: Recipe| rows(&recipe.make(|| true).unwrap());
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
        Err(RecipeError::Crowded { room: 3 })
    );
    assert_eq!(
        Recipe { fish: Some(1), beatable: true, ..tiny }.make(|| true),
        Err(RecipeError::NoneBeatable)
    );
}

proptest! {
    #![proptest_config(seeded(200))]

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
            Err(error) => prop_assert!(matches!(error, RecipeError::Crowded { room } if room < fish + rocks), "{:?}", error),
        }
    }
}
