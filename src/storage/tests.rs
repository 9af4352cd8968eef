use std::{fs, thread};

use super::{progress::*, *};
use crate::Level;

fn home() -> (tempfile::TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home(folder.path().to_owned());
    (folder, home)
}

/// A corridor with one fish, that many steps away.
fn corridor(steps: usize) -> Level {
    format!("(rows: [\"S{}1\"])", ".".repeat(steps - 1)).parse().unwrap()
}

fn win(home: &Home, level: &Level, route: &str, hinted: bool) -> (Progress, Option<Trouble>) {
    home.update(FILE, |progress: &mut Progress| {
        progress.note(level, Attempt { route: route.into(), hinted }, true)
    })
}

#[test]
fn only_a_better_route_replaces_the_best() {
    let ((_folder, home), level) = (home(), corridor(2));
    let best = |route, hinted| {
        win(&home, &level, route, hinted).0.of(&level).unwrap().best.clone().unwrap()
    };
    assert_eq!(best("RLRR", false).route, "RLRR");
    assert_eq!(best("RR", true), Attempt { route: "RR".into(), hinted: true });
    assert!(!best("RR", false).hinted);
    assert_eq!(best("RLRR", false).route, "RR");
}

#[test]
fn windows_that_save_at_once_lose_none_of_each_others_medals() {
    let (_folder, home) = home();
    thread::scope(|scope| {
        for steps in 1..=16 {
            let home = &home;
            scope.spawn(move || win(home, &corridor(steps), &"R".repeat(steps), false));
        }
    });
    assert_eq!(home.load::<Progress>(FILE).0.boards().len(), 16);
}

#[test]
fn a_damaged_file_is_set_aside_and_its_true_routes_are_kept() {
    let (_folder, home) = home();
    win(&home, &corridor(2), "RR", false);
    win(&home, &corridor(3), "RRR", false);
    let forged = fs::read_to_string(home.0.join(FILE)).unwrap().replace("\"RRR\"", "\"R\"");
    for (damage, routes_kept) in [(forged.as_str(), 1), ("Progress(version: 1, boa", 0), ("", 0)] {
        fs::write(home.0.join(FILE), damage).unwrap();
        let (progress, trouble) = home.load::<Progress>(FILE);
        let Some(Trouble::SetAside { kept_as, .. }) = trouble else { panic!("{trouble:?}") };
        assert_eq!(fs::read_to_string(kept_as).unwrap(), damage);
        assert_eq!(
            progress.boards().iter().filter(|played| played.best.is_some()).count(),
            routes_kept
        );
    }
    assert_eq!(fs::read_to_string(home.0.join("progress.ron.damaged-1")).unwrap(), forged);
}

#[test]
fn a_newer_file_is_left_alone() {
    let ((_folder, home), newer) = (home(), "Progress(version: 2, trophies: {?})");
    fs::write(home.0.join(FILE), newer).unwrap();
    assert_eq!(win(&home, &corridor(1), "R", false).1, Some(Trouble::Newer(home.0.join(FILE))));
    assert_eq!(fs::read_to_string(home.0.join(FILE)).unwrap(), newer);
}

#[test]
#[cfg(unix)]
fn a_write_follows_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (_folder, Home(folder)) = home();
    let (file, link) = (folder.join("file"), folder.join("link"));
    symlink("file", &link).unwrap();
    write_whole(&link, b"old").unwrap();
    fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    write_whole(&link, b"new").unwrap();

    assert!(link.is_symlink());
    assert_eq!(fs::read(&file).unwrap(), b"new");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(folder.read_dir().unwrap().count(), 2);
}

#[test]
fn a_name_never_steers_a_path() {
    use super::level_file::file_name_for;
    assert_eq!(file_name_for("../../etc/\"아기 상어\"\n", "ron"), "etc-아기-상어.ron");
    assert_eq!(file_name_for("..", "ron"), "level.ron");
}

#[test]
fn a_draft_is_offered_back_only_once_its_window_is_gone() {
    use super::recovery::{Claim, Recovery};
    let ((_folder, home), recovery) =
        (home(), Recovery::new(&crate::design::Draft::default(), None));
    let window = Claim::new(&home).unwrap();
    window.keep(Some(&recovery)).unwrap();
    assert!(Claim::abandoned(&home).0.is_none());
    drop(window);
    // Another test may be starting a program just now, which shares the lock for a moment.
    let mut tries = (0..500).map(|_| thread::sleep(std::time::Duration::from_millis(5)));
    assert_eq!(tries.find_map(|()| Claim::abandoned(&home).0).unwrap().1, recovery);
}

/// Never change a fixture. A new version of a format adds one, and the old ones must still open.
#[test]
fn a_file_of_every_released_format_opens_whole() {
    fn opens_whole<T: Stored>(text: &str) {
        assert_eq!(T::from_ron(text).ok().map(|read| read.to_ron()).as_deref(), Some(text));
    }
    opens_whole::<Progress>(include_str!("../../tests/fixtures/progress-1.ron"));
    opens_whole::<settings::Settings>(include_str!("../../tests/fixtures/settings-1.ron"));
    opens_whole::<recovery::Recovery>(include_str!("../../tests/fixtures/recovery-1.ron"));
    opens_whole::<shelf::Files>(include_str!("../../tests/fixtures/files-1.ron"));
    let level = include_str!("../../tests/fixtures/level-1.ron");
    assert_eq!(level.parse::<Level>().unwrap().to_ron(), level);
}
