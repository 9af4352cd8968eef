//! Packs and codes, and levels among other text.

use proptest::prelude::*;

use super::{BOARD, answers, any_text, read, refusal};
use crate::{
    level::*,
    rules::{Run, letters, samples::*},
    solver,
};

/// As board text its rows would give 2, for want of the start size.
const SIZED: &str = "Level(\n    start_size: 5,\n    rows: [\n        \"9 0 1\",\n        \"0 3 0\",\n        \"4 0 2\",\n    ],\n)";

fn item(text: &str) -> Item {
    match Input::text("input".into(), text.into()).contents(1, SideLimit::SHOWING) {
        Ok(Contents::One(item)) => item,
        other => panic!("{text}: {other:?}"),
    }
}

fn code_of(level: Level) -> String {
    Shared { level_or_pack: LevelOrPack::Level(level), challenge: None }.to_code().unwrap()
}

#[test]
fn a_level_keeps_its_start_size_among_other_text() {
    let unnamed = SIZED.replace("Level", "");
    for text in [
        format!("Try this one:\n```ron\n{SIZED}\n```\nGood luck :)"),
        format!("이거 해 봐 (어려움): {}, 어때?", SIZED.replace('\n', " ")),
        format!("{SIZED}\nWhat do you get?"),
        format!("```\n{unnamed}\n```"),
        format!("Mina wrote:\n> {}\nIt's \"hard", SIZED.replace('\n', "\r\n> ")),
        format!("# {}", unnamed.replace('\n', "\n# ")),
        format!("Look\n{}", SIZED.replace("\"9 0 1\"", "“9\u{a0}0 1”")),
        format!("#![enable(implicit_some)]\n// mine\n{SIZED}"),
        format!("#![enable(implicit_some)]\n#![enable(unwrap_newtypes)]\n{unnamed}"),
    ] {
        assert_eq!(answers(&text), [(8, None)], "{text}");
        assert_eq!(
            Decoded::new("a.ron", text.as_bytes()).unwrap().levels(SideLimit::SHOWING).count(),
            1
        );
    }
}

#[test]
fn boards_levels_and_codes_come_in_their_order() {
    let code = code_of("2\n9 1\n0 1".parse().unwrap());
    let text = format!("{BOARD}\n{SIZED}\nand {code}, then\n{BOARD}answer: 4");
    assert_eq!(answers(&text), [(3, None), (8, None), (2, None), (3, Some(4))]);
}

#[test]
fn prose_that_only_looks_like_a_level_or_a_code_is_prose() {
    for prose in [
        "Level(easy)",
        "It has (rows: three, cols: three)",
        "def solve(rows: list, start_size: int):",
        "see shark1-solution.py",
    ] {
        assert_eq!(answers(&format!("Hello\n{prose}\n{BOARD}")), [(3, None)], "{prose}");
    }
}

#[test]
fn a_broken_level_among_other_text_is_refused_with_its_place() {
    let unknown = ReadErrorKind::UnknownField { field: "nmae".into(), nearest: "name" };
    for (text, kind, place) in [
        (format!("{BOARD}or Level(nmae: \"\", rows: [\"S\"])"), unknown, (5, 10)),
        (
            format!("Hi\n```\n{}```", SIZED.replace("0 3 0", "0 x 0")),
            ReadErrorKind::UnknownSymbol('x'),
            (7, 12),
        ),
        (
            SIZED.replace("Level(", "{").replace("start_size", "\"start_size\""),
            ReadErrorKind::StrayStartSize,
            (2, 6),
        ),
    ] {
        assert_eq!(refusal(&text), (kind, Some(place)), "{text}");
    }
    for text in ["Hi Level(rows: [\"9 1\", \"0 1\"", "Level(rows: [\"S3\"]), start_size: 5)"] {
        assert!(matches!(refusal(text).0, ReadErrorKind::BadRon(_)), "{text}");
    }
}

#[test]
fn only_a_file_that_is_one_level_and_no_more_is_saved_in_place() {
    assert!(is_one_level_file(&format!("// mine\n{SIZED}\n// end")));
    for more in [
        format!("{SIZED}\nGood luck"),
        format!("Hi {SIZED}"),
        format!("(levels: [{SIZED}])"),
        BOARD.into(),
    ] {
        assert!(!is_one_level_file(&more), "{more}");
    }
}

#[test]
fn a_pack_is_read_as_several_boards() {
    let levels = format!("levels: [{SIZED}, (rows: [\"S1\"])]");
    for text in [
        format!("Pack({levels})"),
        format!("({levels})"),
        format!("Mine:\n```\nPack(name: \")\", {levels})\n```"),
    ] {
        assert_eq!(answers(&text), [(8, None), (1, None)], "{text}");
    }
}

#[test]
fn a_bad_pack_is_refused_with_its_place() {
    let of = |count: usize| format!("Pack(levels: [{}])", "Level(rows: [\"S\"]),".repeat(count));
    assert_eq!(answers(&of(1000)).len(), 1000);
    let unknown = ReadErrorKind::UnknownField { field: "level".into(), nearest: "levels" };
    let tall = ReadErrorKind::TooLarge { side: "257".into(), limit: SideLimit::SHOWING };
    for (text, kind, place) in [
        (of(0), ReadErrorKind::EmptyPack, None),
        (of(1001), ReadErrorKind::TooManyLevels, None),
        (format!("Pack(levels: [(rows: [{}", "\"0\",".repeat(257)), tall, None),
        ("Pack(level: [])".into(), unknown, Some((1, 6))),
        (
            "Pack(eels: <?>, version: 2".into(),
            ReadErrorKind::NewerVersion("2".into()),
            Some((1, 26)),
        ),
        (
            "Pack(levels: [\n(version: 9, eels: 1)])".into(),
            ReadErrorKind::NewerVersion("9".into()),
            Some((2, 11)),
        ),
        (
            "Pack(levels: [(rows: [\"S\"]),\n (rows: [\"1\"])])".into(),
            ReadErrorKind::NoShark,
            Some((2, 2)),
        ),
    ] {
        assert_eq!(refusal(&text), (kind, place), "{text}");
    }
}

#[test]
fn a_code_is_found_alone_among_prose_and_in_a_link() {
    let code = code_of(SIZED.parse().unwrap());
    for text in [
        format!("{code}\r\n"),
        format!("이거 해 봐: `{code}`!"),
        format!("(https://example.org/play/#{code})."),
    ] {
        assert_eq!(answers(&text), [(8, None)], "{text}");
    }
}

#[test]
fn every_cut_and_every_slip_of_a_code_is_refused_as_that() {
    let code = code_of(SIZED.parse().unwrap());
    for place in "shark1-S".len()..code.len() {
        assert_eq!(
            refusal(&format!("{BOARD}{}", &code[..place])).0,
            ReadErrorKind::CutCode,
            "{place}"
        );
        for slip in ["A", "z", "_"].into_iter().filter(|slip| !code[place..].starts_with(slip)) {
            let mistyped = format!("{}{slip}{}", &code[..place], &code[place + 1..]);
            // The sixth letter is part length and part payload, so a slip there looks like either.
            let may_look_cut = place == "shark1-".len() + 5;
            let kind = refusal(&mistyped).0;
            assert!(
                kind == ReadErrorKind::MistypedCode
                    || (may_look_cut && kind == ReadErrorKind::CutCode),
                "{mistyped}"
            );
        }
    }
    assert_eq!(refusal(&code.to_lowercase()).0, ReadErrorKind::MistypedCode);
    assert_eq!(
        refusal(&code.replace("shark1", "shark2")).0,
        ReadErrorKind::NewerVersion("2".into())
    );
}

#[test]
fn the_route_in_a_code_is_replayed() {
    let with = |route: &str| code::wrap(format!("{route}\n(rows:[\"S.1#\"])").as_bytes());
    for (route, kind) in [
        ("0 RX", ReadErrorKind::RouteLetter('X')),
        ("0 RRR", ReadErrorKind::Route(crate::rules::IllegalMove::Blocked { step: 3 })),
        ("0 R", ReadErrorKind::RouteUnfinished),
        ("1 RR", ReadErrorKind::MistypedCode),
    ] {
        assert_eq!(refusal(&with(route)).0, kind, "{route}");
    }
    let Item::Code(Shared { challenge, .. }) = item(&with("0 RLRRL")) else { panic!() };
    assert_eq!(challenge.unwrap().run.seconds(), 4);
}

#[test]
fn codes_together_unpack_to_no_more_than_an_input_may_be() {
    let code = code_of(SIZED.parse().unwrap());
    let mut room = 60;
    assert!(Shared::read(&code, SideLimit::SHOWING, &mut room).is_ok());
    assert_eq!(
        Shared::read(&code, SideLimit::SHOWING, &mut room),
        Err(ReadErrorKind::CodeTooLarge)
    );
    let bomb = code::wrap(&vec![b' '; MAX_INPUT_BYTES + 1]);
    assert_eq!(read(bomb.as_bytes()).unwrap_err().kind, ReadErrorKind::CodeTooLarge);
}

#[test]
fn any_campaign_level_fits_in_300_characters() {
    for builtin in catalogue::all().filter(|builtin| builtin.is_a_puzzle()) {
        let code = code_of(builtin.level());
        assert!(code.len() <= 300, "{}: {}", builtin.id, code.len());
    }
}

/// Never change a fixture. A new version of a format adds one, and the old ones must still open.
#[test]
fn a_pack_and_a_code_of_every_released_version_open_whole() {
    let text = include_str!("../../../tests/fixtures/pack-1.ron");
    let Item::Ron(LevelOrPack::Pack(pack)) = item(text) else { panic!() };
    assert_eq!(pack.to_ron().unwrap(), text);
    let Item::Code(shared) = item(include_str!("../../../tests/fixtures/code-1.txt")) else {
        panic!()
    };
    let Challenge { place, run } = shared.challenge.unwrap();
    assert_eq!((place, letters::spell(run.steps())), (0, "RRD".into()));
    assert_eq!(shared.level_or_pack, LevelOrPack::Pack(pack));
}

fn any_about() -> impl Strategy<Value = About> {
    let tricky =
        prop::sample::select(&["Level(rows: [", "shark1-SAAA", "start_size: 5", "levels", ")"]);
    let text = || prop_oneof![3 => any_text(), 1 => tricky.clone().prop_map(String::from)];
    [text(), text(), text()].prop_map(|[name, author, notes]| About { name, author, notes })
}

fn any_level_or_pack() -> impl Strategy<Value = LevelOrPack> {
    let level = || (any_about(), positions(9)).prop_map(|(about, start)| Level::new(about, start));
    let pack = (any_about(), prop::collection::vec(level(), 1..5));
    prop_oneof![
        level().prop_map(LevelOrPack::Level),
        pack.prop_map(|(about, levels)| LevelOrPack::Pack(Pack { about, levels }))
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_level_or_pack_survives_a_file_and_a_chat(level_or_pack in any_level_or_pack()) {
        let ron = match &level_or_pack {
            LevelOrPack::Level(level) => level.to_ron(),
            LevelOrPack::Pack(pack) => pack.to_ron().unwrap(),
        };
        prop_assert_eq!(item(&ron), Item::Ron(level_or_pack.clone()));
        prop_assert_eq!(item(&format!("Try:\n```\n{ron}```\nBye")), Item::Ron(level_or_pack));
    }

    #[test]
    fn any_level_or_pack_survives_a_code(level_or_pack in any_level_or_pack(), place: usize, has_route: bool) {
        let place = place % level_or_pack.levels().len();
        let start = level_or_pack.levels()[place].start();
        let steps = solver::fastest(start, &[], |_: &solver::Best, _| false).steps;
        let run = Run::replay(start.clone(), &steps).unwrap();
        let challenge = (has_route && !steps.is_empty()).then_some(Challenge { place, run });
        let shared = Shared { level_or_pack, challenge };
        let code = shared.to_code().unwrap();
        prop_assert!(code.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)));
        prop_assert_eq!(item(&code), Item::Code(shared));
    }
}
