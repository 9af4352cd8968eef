use std::time::Duration;

use super::{sites::sites, *};
use crate::{
    Level,
    judge::{
        Exit, Response, RunOutput,
        SourceLanguage::{self, *},
    },
    rules::{Cell, Position, Run, Terrain, letters::spell_cells},
};

/// Each site's indices, as in `r|c`.
fn found(language: SourceLanguage, code: &str) -> Vec<String> {
    let spell = |site: sites::Site| {
        site.indices.into_iter().map(|index| &code[index]).collect::<Vec<_>>().join("|")
    };
    sites(code, language).into_iter().map(spell).collect()
}

#[test]
fn writes_are_found_wherever_they_stand() {
    for (language, code, wanted) in [
        (C, "if (ok) sea[q[h++].r][c]=0; else sea[a][b]=-1;", &["q[h++].r|c", "a|b"][..]),
        (C, "case 1: x = sea[r][c] = seen[r][c] =\n 0;", &["r|c", "r|c"]),
        (Cpp, "int n = 1'000; (*sea)[r][c].size = Cell::EMPTY, k++;", &["r|c"]),
        (Java, "for (;; board[fish.r][fish.c] = 9) {}", &["fish.r|fish.c"]),
        (Python, "if n // 2: self.sea[p[0]][p[1]] = 0  # it's gone", &["p[0]|p[1]"]),
        (Python, "a[r][c], n, a[y][x] = 0, n + 1, \\\n 9", &["r|c", "y|x"]),
        (Python, "a[r, c] = 0\r\nb[r][c][0] = 0\r\n", &["r, c", "r|c"]),
        (JavaScript, "s.split(/'/); [a[r][c], a[y][x]] = [0, 9]", &["r|c", "y|x"]),
        (Rust, "fn f<'a>(a: &'a mut A) { a[r as usize][c] = 0 }", &["r as usize|c"]),
    ] {
        assert_eq!(found(language, code), wanted, "{code}");
    }
}

#[test]
fn what_only_looks_like_a_write_is_left_alone() {
    for (language, code) in [
        (C, "// a[r][c] = 0;\n/* a[r][c] = 0; */ f('\"', \"\\\" a[r][c] = 0;\");"),
        (C, "int a[N][N] = {0}, b[N] = {0, 9}; if (a[r][c] == 0 || a[r][c] <= 9) a[r][c] -= 1;"),
        (Cpp, "auto [r, c] = START; m[{r, c}] = 0; s = R\"(\" a[r][c] = 0;)\";"),
        (Python, "'''\na[r][c] = 0\n'''\n# a[r][c] = 0\na[r][:] = 0\nshark[2] = 0"),
        (Python, "a[r][c] = d[y][x] + 1\nprint(a[r][c])\nk = 0"),
        (JavaScript, "const [r, c] = [0, 0]; `\na[r][c] = 0;`; a[r][c] === 0"),
        (JavaScript, "if (fed) [size, eaten] = [size + 1, 0];"),
        (Java, "int a[][] = EMPTY; s = \"\"\"\n a[r][c] = 0; \"\"\";"),
    ] {
        assert_eq!(found(language, code), [""; 0], "{code}");
    }
}

#[test]
fn code_that_is_cut_off_anywhere_is_still_read() {
    let code = "상어[r][c], é = '\\é', \"é\\\" /* `é` */ R\"(é)\" a[b[c]=0][d] = (0, [ ]) }";
    for language in SourceLanguage::ALL {
        for (place, _) in code.char_indices() {
            LoggingCopy::watching(&code[..place], language, 1, &[]);
            LoggingCopy::watching(&code[place..], language, 1, &[]);
        }
    }
}

#[test]
fn the_logger_comes_after_what_must_be_first() {
    let code = "from __future__ import annotations\na[r][c] = 0";
    let copy = LoggingCopy::watching(code, Python, 1, &[]).unwrap().code;
    assert!(copy.starts_with("from __future__"));
    assert!(copy.ends_with("\na[baby_shark_log(0, (r))][baby_shark_log(1, (c))] = 0"));
}

#[test]
fn no_other_reading_of_the_telling_board_meets_a_fish() {
    let start = calibration_board();
    let cells: Vec<Cell> =
        start.board.fish().map(|(cell, _)| cell).chain([start.shark.cell]).collect();
    for &Cell { row, col } in &cells {
        let misread = [(col, row), (row + 1, col + 1), (col + 1, row + 1)];
        assert!(misread.iter().all(|&(row, col)| !cells.contains(&Cell::new(row, col))));
    }
}

/// The meals that are read from a right shark, whose `writes` come from its start and its meals.
fn followed(writes: impl Fn(&[Cell]) -> Vec<(usize, Cell)>) -> Option<String> {
    let copy = LoggingCopy::watching("a[r][c] = 0; a[r][c] = 0; b[r][c] = 0;", C, 3, &[]).unwrap();
    let run = |start: &Position| {
        let run = Run::greedy(start.clone());
        let mut stops = vec![start.shark.cell];
        stops.extend(run.meals().iter().map(|meal| meal.cell()));
        let lines = writes(&stops).into_iter().map(|(site, Cell { row, col })| {
            format!("debug@~{} {col}\n@~{} {row}\n", 2 * site + 1, 2 * site)
        });
        let ran = RunOutput {
            exit: Exit::Success,
            output: run.seconds().to_string(),
            errors: lines.collect(),
            cpu: Duration::ZERO,
        };
        (copy.log(&ran), Response::of(&ran))
    };
    let (log, response) = run(&calibration_board());
    let trail = Trail::find(&log, response)?;
    let symmetric: Level = "3\n9 1 0\n1 0 0\n0 0 1".parse().unwrap();
    let (log, response) = run(symmetric.start());
    trail.meals(&log, symmetric.start(), response).map(|meals| spell_cells(&meals))
}

fn at(site: usize, cells: &[Cell]) -> Vec<(usize, Cell)> {
    cells.iter().map(|&cell| (site, cell)).collect()
}

#[test]
fn each_way_of_keeping_the_board_gives_the_same_meals() {
    let turned = |cell: &Cell| (0, Cell::new(cell.col + 1, cell.row + 1));
    let ways = [
        followed(|stops| at(0, &stops[1..])),
        followed(|stops| at(0, stops)),
        followed(|stops| at(0, &stops[..stops.len() - 1])),
        followed(|stops| stops.windows(2).flat_map(|pair| at(0, pair)).collect()),
        followed(|stops| stops[1..].iter().map(turned).collect()),
        followed(|stops| [0, 1].into_iter().cycle().zip(stops[1..].to_vec()).collect()),
    ];
    assert_eq!(ways, [(); 6].map(|()| Some("0,1 1,0 2,2".to_owned())));
}

#[test]
fn a_loop_over_the_fish_is_no_trail() {
    let in_reading_order = |stops: &[Cell]| {
        let mut fish = stops[1..].to_vec();
        fish.sort();
        at(2, &fish)
    };
    assert_eq!(followed(in_reading_order), None);
}
