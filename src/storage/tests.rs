use std::sync::Arc;

use super::*;
use crate::{
    editor::Draft,
    level::Level,
    rules::{Cell, Moves, letters},
};

/// A corridor with one fish, that many steps away.
fn corridor(steps: usize) -> Level {
    format!("(rows: [\"S{}1\"])", ".".repeat(steps - 1)).parse().unwrap()
}

fn steered(route: &str, hinted: bool) -> Attempt {
    Attempt::new(&Moves::Steps(letters::read(route).unwrap()), hinted)
}

pub fn swum(steps: usize, route: &str, hinted: bool) -> Change {
    let level = corridor(steps);
    let attempt = steered(route, hinted);
    let is_finished = attempt.replay(level.start()).unwrap().meals().len() == 1;
    Change::Played(Played::new(&level, attempt, is_finished))
}

pub fn backlog(changes: impl IntoIterator<Item = Change>) -> Backlog {
    let mut backlog = Backlog::default();
    for change in changes {
        backlog.push(change);
    }
    backlog
}

fn write(store: &Arc<MemoryStore>, change: Change) -> Vec<StorageError> {
    Writer::new(store.clone()).write(backlog([change])).1
}

fn boards(store: &MemoryStore) -> Vec<Played> {
    Progress::load(store, &mut Vec::new()).into_boards()
}

#[test]
fn only_a_better_route_replaces_the_best() {
    let store = Arc::default();
    let best = |route, hinted| {
        write(&store, swum(2, route, hinted));
        boards(&store).remove(0).best.unwrap()
    };
    assert_eq!(best("RLRR", false).route, "RLRR");
    assert_eq!(best("RR", true), steered("RR", true));
    assert!(!best("RR", false).hinted);
    assert_eq!(best("RLRR", false).route, "RR");
    assert_eq!(best("R", false).route, "RR");
}

#[test]
fn a_restart_forgets_the_run_in_progress_wherever_it_is_stored() {
    let store = Arc::default();
    write(&store, swum(3, "RR", false));
    write(&store, swum(1, "R", false));
    assert!(store.text("progress.ron").unwrap().contains("\"RR\""));
    write(&store, swum(3, "", false));
    write(&store, swum(2, "", false));
    assert!(boards(&store).iter().all(|played| played.unfinished.is_none()));
    assert_eq!(boards(&store)[0].level().unwrap(), corridor(2));
}

#[test]
fn a_win_that_waits_in_the_backlog_outlives_later_steps() {
    let store = Arc::new(MemoryStore::default());
    let writer = Writer::new(store.clone());
    store.set_full(true);
    let (mut waiting, errors) = writer.write(backlog([swum(2, "RR", false)]));
    assert!(matches!(errors[..], [StorageError::Unsaved { .. }]), "{errors:?}");
    waiting.append(backlog([swum(2, "R", false)]));
    store.set_full(false);
    assert!(writer.write(waiting).0.is_empty());
    let played = boards(&store).remove(0);
    assert_eq!([played.best, played.unfinished].map(|run| run.unwrap().route), ["RR", "R"]);
}

#[test]
fn a_step_costs_the_same_however_many_boards_are_stored() {
    let cost_with = |won: usize| {
        let store = Arc::default();
        for steps in 1..=won {
            write(&store, swum(steps, &"R".repeat(steps), false));
        }
        let before = store.traffic();
        write(&store, swum(99, "R", false));
        write(&store, swum(99, "RR", false));
        store.traffic() - before
    };
    assert_eq!(cost_with(60), cost_with(1));
}

#[test]
fn looking_at_many_boards_keeps_the_small_file_small() {
    let store = Arc::default();
    for steps in 2..60 {
        write(&store, swum(steps, "R", false));
    }
    assert!(store.text("playing.ron").unwrap().matches("Played(").count() <= 16);
    assert_eq!(boards(&store).len(), 58);
}

#[test]
fn a_damaged_file_is_set_aside_and_its_true_routes_are_kept() {
    let store: Arc<MemoryStore> = Arc::default();
    write(&store, swum(2, "RR", false));
    write(&store, swum(3, "RRR", false));
    let forged = store.text("progress.ron").unwrap().replace("\"RRR\"", "\"R\"");
    for (damage, routes_kept) in [(forged.as_str(), 1), ("Progress(version: 1, boa", 0), ("", 0)] {
        store.write("progress.ron", damage.as_bytes()).unwrap();
        let mut errors = Vec::new();
        let loaded = Progress::load(&*store, &mut errors).into_boards();
        let [StorageError::SetAside { kept_as, .. }] = &errors[..] else { panic!("{errors:?}") };
        assert_eq!(store.text(kept_as.to_str().unwrap()).unwrap(), damage);
        assert_eq!(loaded.iter().filter(|played| played.best.is_some()).count(), routes_kept);
        assert_eq!(boards(&store), loaded);
    }
    assert_eq!(store.text("progress.ron.damaged-1").unwrap(), forged);
}

#[test]
fn a_damaged_file_stays_where_it_is_until_a_copy_can_be_kept() {
    let store = Arc::new(MemoryStore::default());
    store.write(Settings::FILE, b"Settings(version: 1, gho").unwrap();
    store.set_full(true);
    write(&store, Change::Setting(Setting::Muted(true)));
    assert_eq!(store.text(Settings::FILE).unwrap(), "Settings(version: 1, gho");
}

#[test]
fn a_newer_file_is_left_alone() {
    let store = Arc::new(MemoryStore::default());
    let newer = "Progress(version: 3, trophies: {?})";
    store.write("progress.ron", newer.as_bytes()).unwrap();
    assert_eq!(write(&store, swum(1, "R", false)), [StorageError::Newer("progress.ron".into())]);
    assert_eq!(store.text("progress.ron").unwrap(), newer);
}

#[test]
fn a_name_never_steers_a_path() {
    assert_eq!(file_name_for("../../etc/\"아기 상어\"\n", "ron"), "etc-아기-상어.ron");
    assert_eq!(file_name_for("..", "ron"), "level.ron");
    let names = ["Con", "COM1", "Comet"].map(|name| file_name_for(name, "ron"));
    assert_eq!(names, ["con-level.ron", "com1-level.ron", "comet.ron"]);
}

#[test]
fn a_draft_is_offered_back_only_once_its_window_is_gone() {
    let store = Arc::new(MemoryStore::default());
    let window = Writer::new(store.clone());
    let draft = StoredDraft::Level(Recovery::new(&Draft::default(), None, None, false));
    window.write(backlog([Change::Draft(draft.clone())]));
    let abandoned = || OrphanDraft::all(&*store, DraftKind::Level, &mut Vec::new());
    assert_eq!(abandoned(), []);
    drop(window);
    assert_eq!(abandoned()[0].draft, draft);
}

#[test]
fn windows_that_leave_nothing_unsaved_do_not_pile_up_files() {
    let store = Arc::default();
    for unchanged in [true, true, false, true, true] {
        let recovery = Recovery::new(&Draft::default(), None, None, unchanged);
        write(&store, Change::Draft(StoredDraft::Level(recovery)));
    }
    assert_eq!(store.list("recovery"), ["recovery/draft-1.ron", "recovery/draft-2.ron"]);
    assert!(store.text("recovery/draft-1.ron").unwrap().contains("unchanged: false"));
}

fn won(level: &str, moves: Moves) -> Change {
    Change::Played(Played::new(&level.parse().unwrap(), Attempt::new(&moves, false), true))
}

#[test]
fn more_fish_replace_a_faster_best() {
    let store = Arc::default();
    let best = |route| {
        write(&store, won("(rows: [\"1..S>1\"])", Moves::Steps(letters::read(route).unwrap())));
        boards(&store).remove(0).best.unwrap().route
    };
    assert_eq!(["RR", "LLLRRRRR", "RR"].map(best), ["RR", "LLLRRRRR", "LLLRRRRR"]);
}

#[test]
fn a_shepherds_rocks_are_judged_by_replay_and_kept_for_each_allowance() {
    let store: Arc<MemoryStore> = Arc::default();
    let herd = |allowed: u8, col| {
        let level = format!("(shepherd: {allowed}, rows: [\"1..S.1..1\", \"........1\"])");
        write(&store, won(&level, Moves::Rocks(vec![Cell::new(0, col)])));
        let played = boards(&store).remove(0);
        Some(played.best.as_ref()?.score(played.level()?.start())?.seconds)
    };
    assert_eq!([herd(1, 4), herd(1, 1)], [Some(14), Some(14)]);
    assert!(herd(2, 1) > Some(14));
    assert_eq!(herd(3, 3), None);
}

#[test]
fn only_the_newest_version_is_written() {
    let store: Arc<MemoryStore> = Arc::default();
    for (name, old) in
        [("progress.ron", fixture("progress-1")), ("settings.ron", fixture("settings-1"))]
    {
        store.write(name, old.as_bytes()).unwrap();
    }
    write(&store, swum(1, "R", false));
    write(&store, Change::Setting(Setting::Muted(false)));
    let version = |text: &str| crate::level::declared_version(text).unwrap();
    assert_eq!(version(&store.text("progress.ron").unwrap()), 2);
    assert_eq!(version(&store.text("settings.ron").unwrap()), 3);
    assert_eq!(version(&Recovery::new(&Draft::default(), None, None, false).to_ron()), 3);
    assert_eq!(version(&Backup::default().to_ron().unwrap()), 3);
}

/// A file of `tests/fixtures`. Never change one: a new version of a format adds another.
pub fn fixture(name: &str) -> String {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    std::fs::read_to_string(folder.join(name).with_extension("ron")).unwrap()
}

#[test]
fn a_file_of_every_released_format_opens_whole() {
    /// Written again, it has every line that it had, in order, but for the version.
    fn opens_whole<T: Stored>(names: &[&str]) {
        for name in names {
            let text = fixture(name);
            let rewritten = T::parse_and_vet(text.as_bytes()).ok().expect(name).to_ron();
            let mut rest = rewritten.lines();
            for line in text.lines().filter(|line| !line.contains("version:")) {
                assert!(rest.any(|kept| kept == line), "{name} has lost {line}");
            }
        }
    }
    opens_whole::<Progress>(&["progress-1", "progress-2"]);
    opens_whole::<Recovery>(&["recovery-1", "recovery-2", "recovery-3"]);
    opens_whole::<CodeDraft>(&["code-draft-1"]);
    opens_whole::<Settings>(&["settings-1", "settings-2", "settings-3"]);
    opens_whole::<Course>(&["course-1"]);
    opens_whole::<Files>(&["files-1"]);
    for level in ["level-1", "level-2"].map(fixture) {
        assert_eq!(level.parse::<Level>().unwrap().to_ron(), level);
    }
}

#[test]
fn only_a_web_address_makes_links() {
    let store = Arc::default();
    for (typed, for_links) in [
        (" https://example.org/shark/#play ", Some("https://example.org/shark/")),
        ("javascript:alert(1)", None),
        ("https://two words", None),
        ("", None),
    ] {
        write(&store, Change::Setting(Setting::Site(typed.into())));
        assert_eq!(peek::<Settings>(&*store, Settings::FILE).site_for_links(), for_links);
    }
}

#[test]
fn a_browsers_refusal_is_the_same_storage_error_whichever_text_meets_it() {
    for why in [NoStorage::Full, NoStorage::Forbidden] {
        let storage_error =
            StorageError::unsaved("settings.ron".as_ref(), &std::io::Error::other(why));
        assert_eq!(storage_error, StorageError::NoStorage(why));
        assert!(storage_error.is_transient());
    }
}
