use proptest::prelude::*;

use super::*;
use crate::{level::Level, rules::samples::seeded};

const BOARD: &str = "3\n0 0 1\n0 0 0\n0 9 0\n";

fn read(text: &str) -> Result<Vec<PostedLevel>, SpannedError> {
    Boards::new(text, SideLimit::SHOWING).collect()
}

#[track_caller]
fn levels(text: &str) -> Vec<Level> {
    let found = read(text).unwrap_or_else(|error| panic!("{text}\n{}", error.locate("", text)));
    found.into_iter().map(|found| found.level).collect()
}

/// The fault, and its line and column.
#[track_caller]
fn refusal(text: &str) -> (ReadErrorKind, (usize, usize)) {
    let error = read(text).expect_err(text).locate("", text);
    (error.kind, error.place.map_or((0, 0), |place| (place.line, place.column)))
}

#[test]
fn a_board_is_found_in_a_whole_source_file() {
    let python = r#"import sys
from collections import deque
DIRS = [
    (-1, 0),  # up
    (0, -1),
    (0, 1), (1, 0),
]
AHEAD = [[0, 1], [1, 0]]
dx, dy = (-1, 0, 0, 1), (0, -1, 1, 0)
seen = [[0] * 21 for _ in range(21)]
queue = deque([(0, 0, 0)])
best = (999, 999, 999)
for i in range(0, 9):
    if board[i][0] == 9:
        queue.append((i, 0, 0))
print(hunt(board,
           2, 0))
"""
BOARD"""
"#;
    let cpp = r#"#include <queue>
int a[21][21], dist[21][21] = {{0, 0}};
int dx[] = {
    -1, 0, 0, 1
};
int d[2][4] = {{-1, 0, 0, 1},
               {0, -1, 1, 0}};
int main() {
    /*
BOARD    */
    vector<pair<int, int>> v = {{0, 0}};
    q.push({0, 0});
    for (int i = 0; i < 4; i++) printf("%d %d\n", 0, 1);
    return 0;
}
"#;
    let java = r#"class Main {
    static int[][] D =
    {
        { -1, 0 }, { 0, -1 },
        { 0, 1 }, { 1, 0 }
    };
    void go() { q.add(new int[] {0, 0, 0}); q.add(new Point(0, 9)); }
}
/*
BOARD*/
"#;
    let javascript = "const [dx, dy] = [[-1, 0, 0, 1], [0, -1, 1, 0]];\nconst input = `BOARD`.split('\\n');\nlet [size, eaten] = [2, 0];\n";
    for source in [python, cpp, java, javascript] {
        let source = source.replace("BOARD", BOARD);
        let numbered: String =
            (1..).zip(source.lines()).map(|(number, line)| format!("{number} {line}\n")).collect();
        for text in [source, numbered] {
            assert_eq!(levels(&text), levels(BOARD), "{text}");
            assert_eq!(read(&text).unwrap()[0].posted_answer, None, "{text}");
        }
    }
}

#[test]
fn answers_stay_with_wrapped_boards() {
    for text in [
        "assert solve([[9, 1], [0, 1]]) == 2\nassert solve([[9, 0], [0, 1]]) == 7",
        "cases = [\n ([[9, 1], [0, 1]], 2),\n ([[9, 0], [0, 1]], 7),\n]",
        r#"cases = [("2\n9 1\n0 1", 2), ("2\n9 0\n0 1", 7)]"#,
        "2 2\n9 1\n0 1\n2\n3 3\n9 0 0\n0 0 0\n0 0 0\n7",
    ] {
        let found = read(text).unwrap_or_else(|error| panic!("{text}: {error:?}"));
        let answers: Vec<_> = found.iter().map(|found| found.posted_answer).collect();
        assert_eq!(answers, [Some(2), Some(7)], "{text}");
    }
}

#[test]
fn empty_cells_keep_their_places() {
    for (text, plain) in [
        ("1,,1\n,,\n9,,1", "1 0 1\n0 0 0\n9 0 1"),
        (",,\n,9,1\n1,1,", "0 0 0\n0 9 1\n1 1 0"),
        (",1,2\n1,,\n2,,9", "0 0\n0 9"),
        (",A,B,C\n1,,,1\n2,,,\n3,,9,", BOARD),
        ("A,B,C\n,,1\n,,\n,9,", BOARD),
        ("My board,,\n,,\n,,1\n,,\n,9,", BOARD),
        ("1,1,\n9,1,", "1 1\n9 1"),
        ("0,0,1\n,,\n0,9,0", BOARD),
        ("| 1 |  | 1 |\n|---|---|---|\n|  |  |  |\n| 9 |  | 1 |", "1 0 1\n0 0 0\n9 0 1"),
        ("# 1,,1\n# ,,\n# 9,,1", "1 0 1\n0 0 0\n9 0 1"),
        (",,,,\n,0,0,1,\n,0,0,0,\n,0,9,0,\n,,,,", BOARD),
        ("2,,\n9,1,\n0,1,", "9 1\n0 1"),
        (",9\n,\n\n9,1\n1,1", "0 9\n0 0\n9 1\n1 1"),
    ] {
        assert_eq!(levels(text), levels(plain), "{text}");
    }
}

#[test]
fn a_fault_has_its_place_in_the_text_as_it_was_given() {
    let unknown = |cell: &str| ReadErrorKind::UnknownNumber(cell.into());
    for (text, kind, place) in [
        ("<p>2<br>9&nbsp;12<br>0 1</p>", unknown("12"), (1, 16)),
        (r#"s = "2\n9 1\n0 x""#, unknown("x"), (1, 16)),
        ("[\n [\n  9,\n  1\n ],\n [\n  0,\n  -1\n ]\n]", unknown("-1"), (8, 3)),
        ("1. 2\n2. 9 1\n3. 0 11", unknown("11"), (3, 6)),
        (",,1\n,,\n9,,12", unknown("12"), (3, 4)),
        (
            "echo \"4\n0 0 1\n0 0 0\n0 9 0\"",
            ReadErrorKind::RowWidth { cells: 3, expected: 4 },
            (2, 1),
        ),
        ("3 3\n0 0 1\n0 9 0", ReadErrorKind::MissingRows { found: 2, side: 3 }, (1, 1)),
        ("title\n1,,,1\n,,,\n9,,,1", ReadErrorKind::EmptyCell, (2, 1)),
        ("4,,,\n,,,1\n,,,\n9,,,", ReadErrorKind::TwoReadings([4, 4]), (1, 1)),
        ("3,,,\n,,1,\n,,,\n9,,,", ReadErrorKind::TwoReadings([4, 3]), (1, 1)),
        (",,\n,9,1\n,1,1", ReadErrorKind::TwoReadings([3, 2]), (1, 1)),
        (",,,,\n,3,,,\n,,,1,\n,,,,\n,,9,,", ReadErrorKind::TwoReadings([5, 3]), (1, 1)),
        ("2,,\n9,1,\n1,1,", ReadErrorKind::TwoReadings([3, 2]), (1, 1)),
        ("1,1,\n9,,\n,,", ReadErrorKind::TwoReadings([3, 2]), (1, 1)),
        (",,\n,,1\n,,\n9,,", ReadErrorKind::TwoReadings([4, 3]), (2, 1)),
        (
            "..#2..\n1.bS.\n..#1..",
            ReadErrorKind::RaggedRow { row: 1, cells: 5, expected: 6 },
            (2, 1),
        ),
        ("..#2..\n1.bS.2\n..x1..", ReadErrorKind::UnknownSymbol('x'), (3, 3)),
        ("[[0 0 0 ... 0 0 0]\n [0 0 0 ... 0 0 0]\n ...", ReadErrorKind::AbridgedBoard, (1, 3)),
        ("a 0 0 1\nb 0 0 0\nc 0 9 0 too", ReadErrorKind::UnreadableBoard, (1, 1)),
    ] {
        assert_eq!(refusal(text), (kind, place), "{text}");
    }
}

#[test]
fn what_looks_like_a_board_is_refused_even_after_a_good_one() {
    for broken in [
        "0 0 1 left\n0 0 0 middle\n0 9 0 right",
        "row 1: 0 0 1\nrow 2: 0 0 0\nrow 3: 0 9 0",
        "first 9 1\nsecond 0 1",
        "3\n0 O 1\nO 0 0\n0 9 O",
        "2\n9 x\nx 1",
        "3\n0 0 oops 1\n0 oops 0 0\n0 9 oops 0",
        "\". . 1\",\n\". . .\",\n\". S .\",",
        "// ..1\n// ...\n// .S.",
        "101\n0x0\n190",
        "001 a\n000 b\n090 c",
        "0/0/1\n0/0/0\n0/9/0",
        "0 & 0 & 1 \\\\\n0 & 0 & 0 \\\\\n0 & 9 & 0",
        "<row>0 0 1</row><row>0 0 0</row><row>0 9 0</row>",
        "<row>0 0 1</row>\n<row>0 0 0</row>\n<row>0 9 0</row>",
        "b[0] = [0, 0, 1]\nb[1] = [0, 0, 0]\nb[2] = [0, 9, 0]",
        "b = [[0, 0, 1], [0, 0, 0], [0, 1, 0]]",
        "b = [[0, 0, 1], [0, 9, 0]]",
        "b = [[None, None, 1], [None, None, None], [None, 9, None]]",
        "try 3 0 0 1 0 0 0 0 9 0",
        "0\n0\n1\n0\n0\n0\n0\n9\n0",
        ",,1\n,9,",
    ] {
        let text = format!("{BOARD}\nAnd this:\n{broken}\n");
        let (_, (line, _)) = refusal(&text);
        assert!(line > 6, "{text}");
    }
}

#[test]
fn prose_with_numbers_is_passed_over() {
    for prose in [
        "The shark is at (0, 9)\nand a fish at (1, 2)",
        "Cells are 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 here",
        "in 2019\nin 2020\nin 2021\nin 2022",
        "1. Read it\n2. Search\n3. Eat the 9",
        "a = randint(1, 9)\nb = randint(0, 5)",
        "n = 9\nm = 1",
        "See...",
        "Sec. 3",
        "## S1",
        "a[19][20] = best[100][190][100]",
        "q.append((0, 9))\nq.append((1, 2))",
    ] {
        assert_eq!(levels(&format!("{prose}\n{BOARD}{prose}")), levels(BOARD), "{prose}");
    }
}

#[test]
fn a_levels_bare_rows_are_read_as_in_its_file() {
    for rows in [&[".S.b1.."][..], &["..#2..", "1.bS.2", "..#1.."], &["S 0 1", "# > R"]] {
        let level: Level = format!("(rows: {rows:?})").parse().unwrap();
        for text in [rows.join("\n"), format!("Try:\r\n```\r\n{}\r\n```", rows.join("\r\n\r\n"))] {
            assert_eq!(levels(&text), std::slice::from_ref(&level), "{text}");
        }
    }
}

#[test]
fn a_blank_line_after_bare_rows_sets_off_an_answer_or_the_next_board() {
    for line_end in ["\n", "\r\n", "\r"] {
        let read = |text: &str| levels(&text.replace('\n', line_end));
        assert_eq!(read("S.1\n..1\n\n120\n"), levels("S.1\n..1"));
        assert_eq!(read("S.1\n..1\n\n1..\n..S"), [levels("S.1\n..1"), levels("1..\n..S")].concat());
        assert_eq!(read("S.1\n..1\n\n.2."), levels("S.1\n..1\n.2."));
    }
}

type Grid = Vec<Vec<u8>>;

fn grids() -> impl Strategy<Value = Grid> {
    (3..13usize).prop_flat_map(|side| {
        let cell = prop_oneof![2 => Just(0), 1 => 1..9u8];
        (prop::collection::vec(cell, side * side), 0..side * side).prop_map(
            move |(mut cells, shark)| {
                cells[shark] = 9;
                cells.chunks(side).map(<[u8]>::to_vec).collect()
            },
        )
    })
}

fn written(grid: &Grid, cell: impl Fn(u8) -> String, in_row: &str, between_rows: &str) -> String {
    let row = |row: &Vec<u8>| row.iter().map(|&n| cell(n)).collect::<Vec<_>>().join(in_row);
    grid.iter().map(row).collect::<Vec<_>>().join(between_rows)
}

fn numbered(text: &str, first: usize, mark: &str) -> String {
    (first..).zip(text.lines()).map(|(number, line)| format!("{number}{mark}{line}\n")).collect()
}

fn wrapped_forms(grid: &Grid) -> Vec<String> {
    let side = grid.len();
    let rows = |in_row, between_rows| written(grid, |n| n.to_string(), in_row, between_rows);
    let sparse = |empty: &str, in_row, between_rows| {
        written(grid, |n| if n == 0 { empty.into() } else { n.to_string() }, in_row, between_rows)
    };
    let counted = |count: Vec<usize>, between: &str| {
        count.iter().map(usize::to_string).collect::<Vec<_>>().join(between)
    };
    let header = |between| counted((0..side).collect(), between);
    let plain = rows(" ", "\n");
    let sized = format!("{side}\n{plain}");
    let csv = rows(",", "\n");
    let mut forms = vec![
        format!("{side} {side}\n{plain}"),
        format!("echo \"{sized}\" | ./a.out"),
        format!("print(solve(\"\"\"{plain}\"\"\"))"),
        format!("s = {sized:?}"),
        format!("s = \"{}\\r\\n\";", rows("\\t", "\\r\\n")),
        format!("String s = \"{}\";", rows(" ", "\\n\" +\n  \"")),
        format!("echo '{side} {}' | ./a.out", rows(" ", " ")),
        format!("<p>{side}<br>{}</p>", rows("&nbsp;", "<br/>")),
        format!("<p>{}</p>", rows(" ", "</p><p>")),
        format!("<pre><code>{sized}</code></pre>"),
        format!("[\n [\n  {}\n ]\n]", rows(",\n  ", "\n ],\n [\n  ")),
        format!("{{\"n\": {side}, \"board\": [[{}]], \"id\": 4}}", rows(", ", "], [")),
        format!("{{\"rows\": [\"{}\"]}}", rows(" ", "\", \"")),
        format!("{{\"rows\": [\"{}\"]}}", rows("", "\", \"")),
        format!("b.append([{}])", rows(", ", "])\nb.append([")),
        format!("[[{}.]]", rows(". ", ".]\n [")),
        format!("array([[{}]], dtype=int8)", rows(", ", "],\n       [")),
        written(grid, |n| format!("{n}.000000000000000000e+00"), " ", "\n"),
        format!("   {}\n{}", header("  "), numbered(&plain, 0, "  ")),
        format!(",{}\n{}", header(","), numbered(&csv, 0, ",")),
        format!("{}\n{csv}", header(",")),
        numbered(&csv, 0, ","),
        format!("{}\n{sized}", counted((1..=side + 1).collect(), "\n")),
        format!("{side}\n{}", sparse("\"\"", ";", "\r\n")),
    ];
    for mark in [" ", "\t", ". ", ": ", " | "] {
        forms.push(numbered(&sized, 1, mark));
        forms.push(numbered(&plain, 1, mark));
    }
    let letters: Vec<String> = ('A'..).take(side).map(String::from).collect();
    for (labels, first) in
        [(header(","), 0), (counted((1..=side).collect(), ","), 1), (letters.join(","), 1)]
    {
        forms.push(format!(",{labels}\n{}", numbered(&sparse("", ",", "\n"), first, ",")));
    }
    // Empty edges may be padding, and a first row with one fish may be a size line.
    let fish = |row: usize| grid[row].iter().filter(|&&cell| cell > 0).count();
    if fish(0) > 1 && fish(side - 1) > 0 {
        forms.push(format!("{side}{}\n{}", ",".repeat(side - 1), sparse("", ",", "\n")));
        forms.extend([",", ";", "\t"].map(|separator| sparse("", separator, "\n")));
        forms.push(format!("A title\n{}\n{}", ",".repeat(side - 1), sparse("", ",", "\n")));
        forms.push(format!(
            "<table><tr><td>{}</td></tr></table>",
            sparse("", "</td>\n<td>", "</td></tr><tr><td>")
        ));
    }
    forms
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_board_comes_out_of_any_wrapping_unchanged(grid in grids()) {
        let expected = levels(&written(&grid, |n| n.to_string(), " ", "\n"));
        prop_assert_eq!(expected.len(), 1);
        for text in wrapped_forms(&grid) {
            prop_assert_eq!(&levels(&text), &expected, "{}", text);
            let second = format!("{BOARD}Another:\n{text}");
            prop_assert_eq!(&levels(&second)[1..], &expected, "{}", second);
        }
    }

    /// Wherever it lies on its sheet, which drops the empty rows and columns at its ends.
    #[test]
    fn a_sheet_with_empty_water_is_read_rightly_or_refused(grid in grids(), top in 0..3usize, left in 0..3usize) {
        let side = grid.len();
        let reaches_its_edges = grid[side - 1].iter().any(|&cell| cell > 0) && grid.iter().any(|row| row[side - 1] > 0);
        prop_assume!(reaches_its_edges);
        let indent = format!("\n{}", ",".repeat(left));
        let sparse = written(&grid, |n| if n == 0 { String::new() } else { n.to_string() }, ",", &indent);
        let gap = format!("{}\n", ",".repeat(left + side - 1)).repeat(top);
        let sheet = format!("{gap}{}{sparse}", ",".repeat(left));
        if let Ok(found) = read(&sheet) {
            let found: Vec<Level> = found.into_iter().map(|found| found.level).collect();
            prop_assert_eq!(found, levels(&written(&grid, |n| n.to_string(), " ", "\n")), "{}", sheet);
        }
    }

    #[test]
    fn no_mix_of_wrappings_gives_a_place_outside_the_text(pieces in prop::collection::vec(piece(), 0..60)) {
        let text = pieces.concat();
        if let Err(SpannedError { span: Some(span), .. }) = read(&text) {
            prop_assert!(span.start <= span.end && span.start <= text.len());
        }
    }
}

fn piece() -> impl Strategy<Value = &'static str> {
    prop::sample::select(&[
        "0", "1", "2", "9", " ", "\n", "\r", "\u{2028}", ",", "\t", "|", "[", "]", "(", ")", "\"",
        "\\n", "\\", "<td>", "</td>", "<tr>", "<br>", "&nbsp;", "#", "=", "a", "상", ".0e+0", ".",
        "0 1\n", "9 0\n", "[9, 1]", "list",
    ])
}
