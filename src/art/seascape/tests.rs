use emath::pos2;

use super::*;
use crate::level::{Level, catalogue};

const WHOLE: Area = Area { left: 0, top: 0, width: 320, height: 240 };

fn seascape(theme: SeaTheme, has_grid: bool) -> Seascape {
    Seascape {
        theme,
        view: WHOLE.rect(),
        origin: pos2(60.0, 60.0),
        side: 40.0,
        has_grid,
        is_pale: false,
        has_detail: true,
    }
}

fn level() -> Level {
    r##"(rows: ["S.#.1", "#..#.", "..#.."])"##.parse().unwrap()
}

#[test]
fn each_rock_is_stone_and_each_other_cell_is_water_in_every_chapter() {
    let distance = |pixel: [u8; 3], colour: [u8; 3]| -> u32 {
        pixel.into_iter().zip(colour).map(|(own, other)| u32::from(own.abs_diff(other))).sum()
    };
    let level = level();
    for chapter in catalogue::chapters() {
        let look = Look::of(chapter.sea_theme);
        let picture = seascape(chapter.sea_theme, false).paint(&level.start().board, WHOLE);
        assert!(picture.pixels().iter().all(|pixel| pixel.is_opaque()), "{}", chapter.id);
        for (cell, &content) in level.start().board.iter() {
            let [x, y] = [cell.col, cell.row].map(|line| 80 + 40 * u32::from(line));
            let pixel = picture.pixel(x, y).unwrap();
            let pixel = [pixel.red(), pixel.green(), pixel.blue()];
            let water = palette::mix(look.water[0], look.water[1], 0.5);
            let is_stone = distance(pixel, look.stone) < distance(pixel, water);
            assert_eq!(is_stone, content == crate::rules::Content::Rock, "{} {cell}", chapter.id);
        }
    }
}

#[test]
fn a_part_painted_alone_matches_the_whole() {
    let board = level().start().board.clone();
    for has_grid in [false, true] {
        let seascape = seascape(SeaTheme::Ruins, has_grid);
        let whole = seascape.paint(&board, WHOLE);
        let area = Area { left: 97, top: 33, width: 120, height: 110 };
        let part = seascape.paint(&board, area);
        let mut unlike = 0;
        for (x, y) in (0..120).flat_map(|x| (0..110).map(move |y| (x, y))) {
            let own = part.pixel(x, y).unwrap();
            let other = whole.pixel(x + 97, y + 33).unwrap();
            unlike += usize::from(own.green().abs_diff(other.green()) > 12);
        }
        // Where a curve is cut off, its edge may be smoothed a little differently.
        assert!(unlike < 40, "{unlike}");
    }
}

#[test]
fn the_stretches_of_the_map_meet_in_one_colour() {
    let [upper, lower] = [SeaTheme::Lagoon, SeaTheme::Abyss];
    let stretch = |above, theme, below| {
        DiveStretch { above, theme, below, width: 200, height: 400, channel: 120 }.paint()
    };
    let end = stretch(None, upper, Some(lower)).pixel(100, 399).unwrap();
    let start = stretch(Some(upper), lower, None).pixel(100, 0).unwrap();
    assert!(end.blue().abs_diff(start.blue()) <= 2, "{end:?} {start:?}");
}
