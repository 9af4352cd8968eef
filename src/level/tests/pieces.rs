//! Level format 2.

use super::*;
use crate::rules::{IllegalMove, Moves, Run, Score};

const HERDING: &str = "(shepherd: 1, rows: [\"1..S.1..1\", \"........1\"])";

fn item(text: &str) -> Item {
    let decoded = Decoded::new("", text.as_bytes()).unwrap();
    decoded.items(SideLimit::SHOWING).next().unwrap().unwrap()
}

/// Never change a fixture.
#[test]
fn the_fixture_opens_whole() {
    let text = include_str!("../../../tests/fixtures/level-2.ron");
    assert_eq!(text.parse::<Level>().unwrap().to_ron(), text);
}

#[test]
fn a_level_is_saved_as_version_1_unless_it_needs_more() {
    let version = |text: &str| declared_version(&text.parse::<Level>().unwrap().to_ron());
    assert_eq!(version("(version: 2, shepherd: 0, rows: [\"S#1\"])"), Some(1));
    for text in ["(rows: [\"Sb1\"])", "(rows: [\"Sv1\"])", "(rows: [\"SR1\"])", HERDING] {
        assert_eq!(version(text), Some(2), "{text}");
    }
}

#[test]
fn each_fault_has_its_place() {
    let at = |col| Cell::new(0, col);
    for (text, kind, column) in [
        ("(rows: [\"SRR\"])", ReadErrorKind::TwoRivals(at(1), at(2)), 12),
        ("(shepherd: 1, rows: [\"SR\"])", ReadErrorKind::RivalWithShepherd(at(1)), 12),
        ("(shepherd: 4, rows: [\"S\"])", ReadErrorKind::BadShepherd("4".into()), 12),
        ("(shepherd: -1, rows: [\"S\"])", ReadErrorKind::BadShepherd("-1".into()), 12),
        ("(version: 1, rows: [\"S>\"])", ReadErrorKind::NeedsVersion2(">".into()), 23),
        (
            "(version: 1, shepherd: 2, rows: [\"S\"])",
            ReadErrorKind::NeedsVersion2("shepherd".into()),
            24,
        ),
        ("(rows: [\"Sa\"])", ReadErrorKind::UnknownSymbol('a'), 11),
        ("(rows: [\"Sg\"])", ReadErrorKind::UnknownSymbol('g'), 11),
    ] {
        assert_eq!(refusal(text), (kind, Some((1, column))), "{text}");
    }
}

#[test]
fn board_text_refuses_each_new_piece() {
    let obstacles = |text: &str| text.parse::<Level>().unwrap().write(Format::Text).unwrap_err();
    assert_eq!(
        obstacles("(rows: [\"Sb\", \"R<\"])"),
        [Addition::Arches, Addition::Currents, Addition::Rival]
    );
    assert_eq!(obstacles("(shepherd: 1, rows: [\"S.\", \".1\"])"), [Addition::Shepherd]);
}

#[test]
fn a_shepherds_route_is_the_rocks() {
    let level: Level = HERDING.parse().unwrap();
    let score = |route| read_run(&level, route).map(|run| run.score());
    assert_eq!(score("0,4"), Ok(Score { eaten: 4, seconds: 14 }));
    assert_eq!(score("RR"), Err(ReadErrorKind::RouteRock("RR".into())));
    assert_eq!(
        score("0,5"),
        Err(ReadErrorKind::Route(IllegalMove::NotEmptyWater(Cell::new(0, 5))))
    );
    assert_eq!(
        score("0,4 1,1"),
        Err(ReadErrorKind::Route(IllegalMove::TooManyRocks { allowed: 1 }))
    );
}

#[test]
fn a_route_against_a_rival_may_stop_at_its_last_meal_or_go_on_past_the_end() {
    let level: Level = "(rows: [\"1...R..1.S1\"])".parse().unwrap();
    let greedy = Run::greedy(level.start().clone());
    let too_long = Moves::of(&greedy).spell() + "RLRL";
    assert_eq!(read_run(&level, "R"), Ok(greedy.clone()));
    assert_eq!(read_run(&level, &too_long), Ok(greedy));
    assert_eq!(read_run(&level, "L"), Err(ReadErrorKind::RouteUnfinished));
}

#[test]
fn every_kind_survives_a_pack_a_quotation_and_a_code_with_its_best_route() {
    for start in
        crate::rules::samples::SampleKind::all().flat_map(|kind| kind.samples(6, 8).take(30))
    {
        let best = crate::solver::fastest(&start, &[], |_: &crate::Best, _| true);
        let run = best.run(&start).unwrap();
        let levels = vec![BOARD.parse().unwrap(), Level::new(About::default(), start)];
        let pack = Pack { levels, ..Pack::default() };
        let quoted = format!("Try:\n> {}", pack.to_ron().unwrap().replace('\n', "\n> "));
        assert_eq!(item(&quoted), Item::Ron(LevelOrPack::Pack(pack.clone())));
        let challenge = (best.eaten() > 0).then_some(Challenge { place: 1, run });
        let shared = Shared { level_or_pack: LevelOrPack::Pack(pack), challenge };
        assert_eq!(item(&shared.to_code().unwrap()), Item::Code(shared));
    }
}
