use super::*;
use crate::storage::{MemoryStore, tests::fixture};

fn level(name: &str, row: &str) -> Level {
    format!("(name: {name:?}, rows: [{row:?}])").parse().unwrap()
}

fn change<T>(
    store: &MemoryStore,
    change: impl FnOnce(&mut Transaction) -> Result<T, LibraryError>,
) -> Result<T, LibraryError> {
    change(&mut Transaction::begin(store, &Library::default()).unwrap())
}

fn read(store: &MemoryStore) -> Library {
    Library::default().reloaded(store)
}

fn pack_of(names: &[&str]) -> Pack {
    let levels =
        names.iter().enumerate().map(|(gap, name)| level(name, &format!("S{}1", ".".repeat(gap))));
    Pack { about: About { name: "Pack".into(), ..About::default() }, levels: levels.collect() }
}

/// A store with one pack, and that pack's levels.
fn with_pack(names: &[&str]) -> (MemoryStore, Collection, Vec<SavedLevel>) {
    let store = MemoryStore::default();
    let pack =
        Collection::Pack(change(&store, |library| library.add_pack(&pack_of(names))).unwrap());
    let levels = read(&store).levels(&pack);
    (store, pack, levels)
}

fn names(store: &MemoryStore, collection: &Collection) -> Vec<String> {
    read(store).levels(collection).into_iter().map(|saved| saved.level.about.name).collect()
}

#[test]
fn a_new_file_takes_no_name_that_is_in_use_in_any_case_or_in_the_bin() {
    let store = MemoryStore::default();
    store.write("levels/REEF.ron", b"half typed").unwrap();
    let add = |row| {
        change(&store, |library| library.add_level(level("Reef", row), &Collection::MyLevels))
    };
    let second = add("S1").unwrap();
    change(&store, |library| library.delete_level(&second)).unwrap();
    add("S2").unwrap();
    assert_eq!(store.list("levels"), ["levels/REEF.ron", "levels/reef-3.ron"]);
    assert_eq!(store.list("bin"), ["bin/1+levels+reef-2.ron"]);
}

#[test]
fn a_hand_written_file_goes_to_the_bin_whole_before_it_is_rewritten_or_moved() {
    let commented = "// Mine\r\n(name: \"A\", rows: [\"S1\"])";
    for moves in [false, true] {
        let (store, pack, _) = with_pack(&[]);
        store.write("levels/a+b.ron", commented.as_bytes()).unwrap();
        let saved = read(&store).levels(&Collection::MyLevels).remove(0);
        change(&store, |library| match moves {
            true => library.move_level(&saved, &pack),
            false => library.rename_level(&saved, "B".into()),
        })
        .unwrap();
        assert_eq!(store.text("bin/1+levels+a+b.ron").unwrap(), commented);
        change(&store, |library| library.restore(&read(&store).bin()[0])).unwrap();
        let expected: &[&str] = if moves { &["A"] } else { &["A", "B"] };
        assert_eq!(names(&store, &Collection::MyLevels), expected);
    }
}

#[test]
fn a_level_goes_back_to_its_place_in_its_pack_or_to_my_levels_if_that_is_gone() {
    let (store, pack, levels) = with_pack(&["A", "B", "C"]);
    change(&store, |library| library.delete_level(&levels[1])).unwrap();
    change(&store, |library| library.restore(&read(&store).bin()[0])).unwrap();
    assert_eq!(names(&store, &pack), ["A", "B", "C"]);
    change(&store, |library| library.delete_level(&levels[1])).unwrap();
    change(&store, |library| library.delete(levels[1].location.file())).unwrap();
    change(&store, |library| library.restore(&read(&store).bin()[1])).unwrap();
    assert_eq!(names(&store, &Collection::MyLevels), ["B"]);
}

#[test]
fn a_change_to_what_another_window_has_changed_is_refused() {
    let (store, pack, levels) = with_pack(&["A", "B"]);
    change(&store, |library| library.save_level(&levels[0], level("A", "S2"))).unwrap();
    let stale = &levels[0];
    assert_eq!(change(&store, |library| library.delete_level(stale)), Err(LibraryError::Changed));
    assert_eq!(change(&store, |library| library.shift_level(stale, 1)), Err(LibraryError::Changed));
    change(&store, |library| library.replace_level(stale, level("New", "S3"))).unwrap();
    assert_eq!(names(&store, &pack), ["A", "B", "New"]);
}

#[test]
fn a_full_store_loses_nothing_and_can_be_given_room() {
    let (store, pack, levels) = with_pack(&["A", "B"]);
    store.set_full(true);
    assert!(
        change(&store, |library| library.move_level(&levels[0], &Collection::MyLevels)).is_err()
    );
    assert!(change(&store, |library| library.delete_level(&levels[0])).is_err());
    assert_eq!(names(&store, &pack), ["A", "B"]);
    change(&store, |library| library.delete(levels[0].location.file())).unwrap();
    change(&store, |library| library.erase(&read(&store).bin())).unwrap();
    assert_eq!(read(&store), Library::default());
}

#[test]
fn a_full_pack_takes_no_more_and_the_level_stays_where_it_was() {
    let store = MemoryStore::default();
    let full = Pack { levels: vec![level("A", "S1"); Pack::MOST_LEVELS], ..Pack::default() };
    let moved = change(&store, |library| {
        let pack = Collection::Pack(library.add_pack(&full)?);
        let saved = library.add_level(level("B", "S1"), &Collection::MyLevels)?;
        library.move_level(&saved, &pack)
    });
    assert_eq!(moved, Err(LibraryError::PackIsFull));
    assert_eq!(names(&store, &Collection::MyLevels), ["B"]);
}

#[test]
fn a_level_is_tracked_through_a_change_and_never_mistaken_for_its_neighbour() {
    let (store, _, levels) = with_pack(&["Twin", "Twin", "C"]);
    let before = read(&store);
    let renamed = change(&store, |library| library.rename_level(&levels[2], "D".into())).unwrap();
    let moved = change(&store, |library| library.move_level(&levels[1], &Collection::MyLevels));
    assert_eq!(read(&store).track(&levels[2], &before).map(|now| now.level), Some(renamed.level));
    assert_eq!(read(&store).track(&levels[1], &before), moved.ok());

    let (store, _, levels) = with_pack(&["Twin", "Twin"]);
    let before = read(&store);
    change(&store, |library| library.delete_level(&levels[0])).unwrap();
    assert_eq!(read(&store).track(&levels[0], &before), None);
}

#[test]
fn a_version_has_the_name_and_no_other_author_or_is_a_pack_of_mostly_the_same_boards() {
    let (store, ..) = with_pack(&["A", "B", "C"]);
    store.write("levels/a.ron", br#"(name: "Reef", author: "Mina", rows: ["S1"])"#).unwrap();
    let library = read(&store);
    for (text, is_a_version) in [
        (r#"(name: " reef", rows: ["S2"])"#, true),
        (r#"(name: "Reef", author: "Joon", rows: ["S2"])"#, false),
        (r#"(name: "Pack", rows: ["S2"])"#, false),
        (r#"Pack(name: "Pack", levels: [(rows: ["S8"])])"#, true),
        (r#"Pack(name: "Renamed", levels: [(rows: ["S1"]), (rows: ["S.1"])])"#, true),
        (r#"Pack(name: "Another", levels: [(rows: ["S1"]), (rows: ["S8"])])"#, false),
    ] {
        let level_or_pack =
            parse_library_file(&crate::level::Input::text("x.ron".into(), text.into()));
        assert_eq!(
            library.other_version(&level_or_pack.unwrap()).is_some(),
            is_a_version,
            "{text}"
        );
    }
}

#[test]
fn an_import_replaces_no_level_that_it_holds_as_it_is() {
    let store = MemoryStore::default();
    let files = ["S1", "S2"].map(|row| ("a".to_owned(), level("A", row).to_ron()));
    for (files, new) in [(&files[..1], 1), (&files[..], 1), (&files[..], 0)] {
        let imported = change(&store, |library| library.import(files, Namesakes::Replace));
        assert_eq!(imported, Ok(Imported { levels: new, ..Imported::default() }));
    }
}

#[test]
fn files_are_listed_as_people_save_them() {
    let store = MemoryStore::default();
    let from_notepad = format!("\u{feff}{}", fixture("level-1").replace('\n', "\r\n"));
    for (name, text) in [
        ("levels/NOTEPAD.RON", from_notepad),
        ("levels/dropped-pack.ron", fixture("pack-1")),
        ("levels/backup.ron", fixture("backup-1")),
        ("levels/._notepad.ron", "\0\u{5}".into()),
        ("levels/notes.txt", "ideas".into()),
        ("levels/broken.ron", "(rows: [\"S?\"])".into()),
    ] {
        store.write(name, text.as_bytes()).unwrap();
    }
    let library = read(&store);
    assert_eq!(names(&store, &Collection::MyLevels), ["아기 \"상어\""]);
    assert_eq!(library.packs().len(), 1);
    assert_eq!(
        library.unreadable().map(|(id, _)| id.as_str()).collect::<Vec<_>>(),
        ["levels/broken.ron"]
    );
}
