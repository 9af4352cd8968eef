use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::{
    level::catalogue,
    rules::{Cell, Ending, Reason},
};

fn ids(source: &str) -> BTreeSet<&str> {
    let definitions = source.lines().filter(|line| line.starts_with(char::is_alphabetic));
    definitions.filter_map(|line| Some(line.split_once(" =")?.0)).collect()
}

#[test]
fn a_reason_names_only_the_rules_that_decided() {
    let said = |nearest, topmost| {
        Words::default().reason(&Reason {
            cell: Cell::new(1, 0),
            distance: 2,
            nearest,
            topmost,
            overlooked: None,
        })
    };
    assert_eq!(said(1, 1), "(1, 0) is the nearest food, at distance 2.");
    assert_eq!(said(2, 1), "2 fish at distance 2. (1, 0) is topmost.");
    assert_eq!(said(2, 2), "2 fish at distance 2, in one row. (1, 0) is leftmost.");
    assert_eq!(said(3, 2), "3 fish at distance 2. 2 are topmost; (1, 0) is leftmost.");
}

#[test]
fn a_long_list_of_walled_off_fish_is_cut_short() {
    let cells = (0..6).map(|col| Cell::new(0, col)).collect();
    assert!(Words::default().ending(&Ending::WalledOff(cells)).ends_with("(0, 3) and 2 more."));
}

#[test]
fn a_daily_level_is_named_in_the_readers_language() {
    let level = r#"(name: "Daily 2026-12-25", rows: ["S1"])"#.parse().unwrap();
    assert_eq!(Words(Language::English).level_name(&level), "Daily 2026-12-25");
    assert_eq!(Words(Language::Korean).level_name(&level), "오늘의 레벨 2026-12-25");
}

#[test]
fn korean_uses_the_words_of_the_exercise() {
    let korean = Words(Language::Korean);
    assert_eq!(say!(korean, "stat-meal", number = 1), "첫 번째 먹이");
    assert_eq!(say!(korean, "stat-meal", number = 11), "11번째 먹이");
    assert!(korean.mistake_advice("direction-order".parse().unwrap()).contains("상·좌·우·하"));
    assert!(korean.ending(&Ending::NothingSmaller(2)).contains("엄마 상어"));
    assert!(!korean.ending(&Ending::NeverHadFish).contains("먹"));
}

#[test]
fn control_characters_do_not_get_through() {
    assert_eq!(printable("a\x1b[2J\n상어\u{202e}"), "a\u{fffd}[2J 상어\u{fffd}");
}

/// Each id with the names of the values that its message takes.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    assert!(fluent_bundle::FluentResource::try_new(bundles::source(language).into()).is_ok());
    for line in
        bundles::source(language).lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        id = ids(line).pop_first().unwrap_or(id);
        let values =
            line.split('$').skip(1).map(|rest| rest.split([' ', ')']).next().unwrap().to_owned());
        messages.entry(id.to_owned()).or_default().extend(values);
    }
    messages
}

#[test]
fn each_translation_has_every_message_and_every_built_in_level() {
    let mut wanted = messages(Language::English);
    let made_up = crate::mistakes::Mistake::all()
        .flat_map(|mistake| ["mistake", "advice"].map(|part| format!("{part}-{}", mistake.id())));
    let chapters = catalogue::chapters().iter().map(|chapter| format!("chapter-{}", chapter.id));
    assert!(made_up.chain(chapters).all(|id| wanted.contains_key(&id)));
    #[cfg(feature = "gui")]
    for id in crate::lessons::LESSONS
        .iter()
        .flat_map(|lesson| ["topic", "moral"].map(|part| format!("{part}-{}", lesson.id)))
    {
        assert!(wanted.contains_key(&id), "{id}");
    }
    for builtin in catalogue::all() {
        wanted.extend(
            ["title", "notes"].map(|part| (format!("{part}-{}", builtin.id), BTreeSet::new())),
        );
    }
    for language in Language::ALL.into_iter().filter(|&language| language != Language::English) {
        let own = messages(language);
        let differing: Vec<_> =
            wanted.keys().chain(own.keys()).filter(|&id| wanted.get(id) != own.get(id)).collect();
        assert_eq!(differing, Vec::<&String>::new(), "{language:?}");
    }
}
