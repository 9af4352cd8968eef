mod pieces;
mod travel;

use proptest::prelude::*;

use super::*;
use crate::rules::{Cell, samples::*};

const BOARD: &str = "3\n0 0 1\n0 0 0\n0 9 0\n";

fn read(bytes: &[u8]) -> Result<Vec<PostedLevel>, ReadError> {
    Decoded::new("input", bytes)?.levels(SideLimit::SHOWING).collect()
}

#[track_caller]
fn answers(text: &str) -> Vec<(u64, Option<u64>)> {
    let found = read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    found.iter().map(|found| (found.level.solve().seconds, found.posted_answer)).collect()
}

/// The fault, and its line and column.
#[track_caller]
fn refusal(text: &str) -> (ReadErrorKind, Option<(usize, usize)>) {
    let error = read(text.as_bytes()).expect_err(text);
    (error.kind, error.place.map(|place| (place.line, place.column)))
}

#[test]
fn every_file_in_levels_is_built_in_once_and_reads() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    let names = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    let mut files: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
    let mut listed: Vec<_> =
        catalogue::all().map(|builtin| format!("{}.ron", builtin.id)).collect();
    files.retain(|name| name != "catalogue" && !name.starts_with('.'));
    files.sort();
    listed.sort();
    assert_eq!(files, listed);
    assert!(catalogue::all().all(|builtin| !builtin.level().about.name.is_empty()));
    assert!(catalogue::default_level().level().solve().eaten > 10);
}

#[test]
fn a_level_file_needs_only_its_rows() {
    let expected: Level = BOARD.parse().unwrap();
    for text in [
        r#"(rows: ["..1", "...", ".S."])"#,
        r#"/* a /* nested */ note */ Level(rows: ["0 0 1", "000", ". s ."],)"#,
        "\u{feff}// 메모\r\nLevel（\r\n\u{a0}rows: [r#\"..１\"#, \"...\", \".\u{a0}9.\"])",
    ] {
        assert_eq!(text.parse(), Ok(expected.clone()), "{text}");
    }
}

#[test]
fn a_name_keeps_its_characters() {
    let level: Level = "(name: \"１\u{a0}“상어”\r\n// x\", rows: [\"S\"])".parse().unwrap();
    assert_eq!(level.about.name, "１\u{a0}“상어”\n// x");
}

#[test]
fn a_bad_level_file_is_refused_with_its_place() {
    let unknown = ReadErrorKind::UnknownField { field: "nmae".into(), nearest: "name" };
    let two = ReadErrorKind::TwoSharks(Cell::new(0, 0), Cell::new(1, 1));
    for (text, kind, place) in [
        (
            "(rows: [\"S.\",\n \"...\"])",
            ReadErrorKind::RaggedRow { row: 1, cells: 3, expected: 2 },
            Some((2, 2)),
        ),
        ("(rows: [\"S .\",\n \". S\"])", two, Some((2, 5))),
        ("(name: \"상어\", rows: [\"S x\"])", ReadErrorKind::UnknownSymbol('x'), Some((1, 24))),
        ("(rows: [\".1\"])", ReadErrorKind::NoShark, None),
        ("(rows: [])", ReadErrorKind::NoRows, None),
        ("(nmae: \"\", rows: [\"S\"])", unknown, Some((1, 2))),
        (
            "(start_size: 100, rows: [\"S\"])",
            ReadErrorKind::BadStartSize("100".into()),
            Some((1, 14)),
        ),
        ("(version: 0, rows: [\"S\"])", ReadErrorKind::BadVersion, Some((1, 11))),
        ("(eels: <?>, version: 3, rows: ", ReadErrorKind::NewerVersion("3".into()), Some((1, 22))),
    ] {
        assert_eq!(refusal(text), (kind, place), "{text}");
    }
    assert!(matches!(refusal("Level(\nrows: [\"S\"\n"), (ReadErrorKind::BadRon(_), Some(_))));
}

#[test]
fn board_text_is_read_in_every_ordinary_shape() {
    for text in [
        BOARD,
        "3 \r0 0 1\r0 0 0\r0 9 0",
        "0\t0\t1\n\n0\u{a0}0\u{3000}0\n\n０ ９\u{200b} ０",
        "3 0 0 1 0 0 0 0 9 0",
        "3\n0 0 1 0 0 0 0 9 0",
        "3\n001\n000\n090",
        "001\n000\n090",
        "3;;\n0;0;1\n0;0;0\n0;9;0\n;;",
        "\"0\",\"0\",\"1\"\n\"0\",\"0\",\"0\"\n\"0\",\"9\",\"0\"",
        "0.0,0.0,1.0\n0.0,0.0,0.0\n0.0,9.0,0.0",
        "| 0 | 0 | 1 |\n|---|---|---|\n| 0 | 0 | 0 |\n| 0 | 9 | 0 |",
        "dx = [-1, 0, 0, 1]\nboard = [[0, 0, 1], [0, 0, 0], [0, 9, 0]]",
        "int map[3][3] = {{0,0,1},\n {0,0,0},\n {0,9,0}};",
        "int[][] map = new int[][] {\n {0,0,1}, // top\n {0,0,0},\n {0,9,0}\n};",
        "let map = vec![vec![0, 0, 1],\n vec![0, 0, 0],\n vec![0, 9, 0]];",
        "array([[0., 0., 1.],\n [0., 0., 0.],\n [0., 9., 0.]])",
        "rows = [[\"001\", \"000\", \"090\"]]",
        "```text\n// 3\n// 0 0 1\n * 0 0 0\n> 0 9 0\n```",
        "Posted 2024-01-05 at 10:30\n0 = water\n1, 2, 3: fish\n9 - shark\n1.\n3\n0 0 1\n0 0 0\n0 9 0",
    ] {
        assert_eq!(answers(text), [(3, None)], "{text}");
    }
}

#[test]
fn board_text_is_read_in_every_ordinary_encoding() {
    let text = format!("반례\n{BOARD}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    let encoded: [Vec<u8>; 5] = [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        encoding_rs::EUC_KR.encode(&text).0.into_owned(),
        encoding_rs::WINDOWS_1252.encode(&BOARD.replace(' ', "\u{a0} ")).0.into_owned(),
    ];
    for bytes in encoded {
        assert_eq!(read(&bytes), read(BOARD.as_bytes()), "{bytes:?}");
    }
    assert_eq!(read(&utf16(&text, u16::to_le_bytes)).unwrap_err().kind, ReadErrorKind::Binary);
    let like_chinese = b"3\n0\xa00\xa01\n0\xa00\xa00\n0\xa09\xa00";
    assert_eq!(read(like_chinese).unwrap_err().kind, ReadErrorKind::Binary);
}

#[test]
fn a_name_in_a_code_page_keeps_its_letters() {
    use encoding_rs::{EUC_KR, WINDOWS_1252};
    for (encoding, name) in
        [(WINDOWS_1252, "Mina’s reef"), (WINDOWS_1252, "Café"), (EUC_KR, "아기 상어")]
    {
        let text = format!("(name: \"{name}\", rows: [\"S1\"])");
        assert_eq!(read(&encoding.encode(&text).0).unwrap()[0].level.about.name, name);
    }
}

#[test]
fn answers_are_told_from_size_lines() {
    for (text, expected) in [
        ("2\n9 1\n0 1\n2\n\n2\n9 0\n0 1", [(2, Some(2)), (2, None)]),
        ("9 1\n0 1 # 7\n9 0\n0 1\n정답: 5", [(2, Some(7)), (2, Some(5))]),
        ("2 9 1 0 1\n4\n2 9 0 0 1 -> 6", [(2, Some(4)), (2, Some(6))]),
        ("2 9 1 0 1\n2 9 0 0 1", [(2, None), (2, None)]),
        ("2\n91\n01\n3\n2\n90\n01\nOutput 2\n8", [(2, Some(3)), (2, Some(8))]),
    ] {
        assert_eq!(answers(text), expected, "{text}");
    }
    let five_wide = format!("2 9 1 0 1\n{}", "2 0 0 0 0\n".repeat(4));
    assert_eq!(answers(&five_wide).len(), 1);
}

#[test]
fn a_broken_board_is_refused_and_never_repaired() {
    let unknown = |cell: &str| ReadErrorKind::UnknownNumber(cell.into());
    let too_large = ReadErrorKind::TooLarge { side: "257".into(), limit: SideLimit::SHOWING };
    for (text, kind, place) in [
        ("3\n0 0 1\n0 9 0", ReadErrorKind::MissingRows { found: 2, side: 3 }, (1, 1)),
        ("0 0 1\n0 9 0", ReadErrorKind::MissingRows { found: 2, side: 3 }, (1, 1)),
        ("2\n9 1\n0 1\n3\n001\n090", ReadErrorKind::MissingRows { found: 2, side: 3 }, (4, 1)),
        ("3\r\n0 0 1\r\n0 0\r\n0 9 0", ReadErrorKind::RowWidth { cells: 2, expected: 3 }, (3, 1)),
        ("2\n9 1\n0 1\n0 0", ReadErrorKind::ExtraRow { side: 2 }, (4, 1)),
        ("3\n101\n000\n090\n100", ReadErrorKind::ExtraRow { side: 3 }, (5, 1)),
        ("2\n9 12\n0 1", unknown("12"), (2, 3)),
        ("2\n9 -1\n0 1", unknown("-1"), (2, 3)),
        ("2\n9 1.5\n0 1", unknown("1.5"), (2, 3)),
        ("0 O 1\n0 0 0\n0 9 0", unknown("O"), (1, 3)),
        ("3\n001\n0o0\n090", unknown("o"), (3, 2)),
        ("2\n0 1\n0 1", ReadErrorKind::NoShark, (1, 1)),
        ("2\n9 1\n0 9", ReadErrorKind::TwoSharks(Cell::new(0, 0), Cell::new(1, 1)), (3, 3)),
        ("257\n9 1", too_large, (1, 1)),
    ] {
        assert_eq!(refusal(text), (kind, Some(place)), "{text}");
    }
    assert_eq!(refusal("only words"), (ReadErrorKind::NoBoard, None));
    assert_eq!(refusal("PK\x03\x04\0\0"), (ReadErrorKind::Binary, None));
}

#[test]
fn the_marker_stands_under_the_place() {
    let error = read("(name: \"상어\", rows: [\"S x\"])".as_bytes()).unwrap_err().to_string();
    let marker = error.lines().last().unwrap();
    assert_eq!(marker, format!("   | {}^", " ".repeat(25)));

    let long = format!("(rows: [\"S{}x{}\"])", " ".repeat(9000), " ".repeat(9000));
    assert!(read(long.as_bytes()).unwrap_err().to_string().len() < 400);
}

#[test]
fn built_in_levels_are_written_as_they_are_saved() {
    for builtin in catalogue::all() {
        assert_eq!(builtin.level().to_ron(), builtin.source());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_level_survives_saving(start in positions(9), words in [any_text(), any_text(), any_text()]) {
        let [name, author, notes] = words;
        let level = Level::new(About { name, author, notes }, start);
        prop_assert_eq!(&level.to_ron().parse::<Level>().unwrap(), &level);
        if let Ok(text) = level.write(Format::Text) {
            prop_assert_eq!(text.parse::<Level>().unwrap().start, level.start);
        }
    }
}

fn any_text() -> impl Strategy<Value = String> {
    let awkward = prop::sample::select(&[
        "\"", "\\", "../", "\r\n", "\0", "상어", "//", "/*", "r#\"", "\u{feff}", "\u{2028}",
    ]);
    let piece = prop_oneof![awkward.prop_map(str::to_owned), any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..8).prop_map(|pieces| pieces.concat())
}
