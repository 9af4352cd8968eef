use std::{fs, sync::mpsc, thread, time::Duration};

use super::*;
use crate::{
    jobs::{JobKind, RunGreedily},
    platform::{JobEvent, Workers},
    rules::{Board, Cell, Position, Shark},
    storage::{
        Progress, Store, Writer,
        tests::{backlog, swum},
    },
};

#[test]
fn windows_that_save_at_once_lose_none_of_each_others_medals() {
    let folder = tempfile::tempdir().unwrap();
    let home = Arc::new(DataFolder(folder.path().into()));
    thread::scope(|scope| {
        for steps in 1..=16 {
            let window = Writer::new(home.clone());
            scope.spawn(move || window.write(backlog([swum(steps, &"R".repeat(steps), false)])));
        }
    });
    assert_eq!(Progress::load(&*home, &mut Vec::new()).into_boards().len(), 16);
}

#[test]
fn a_claim_holds_until_it_is_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let home = DataFolder(folder.path().into());
    let is_free = || home.claim("recovery/draft-1.ron").unwrap().is_some();
    let claim = home.claim("recovery/draft-1.ron").unwrap();
    assert!(!is_free());
    drop(claim);
    // Another test may be starting a program just now, which shares the lock for a moment.
    for _ in 0..500 {
        if is_free() {
            return;
        }
        thread::sleep(Duration::from_millis(5));
    }
    panic!("the claim was never let go");
}

#[test]
#[cfg(unix)]
fn a_write_follows_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::atomic_write::write_whole;

    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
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
#[cfg(windows)]
fn a_file_that_a_scanner_holds_is_waited_for_but_not_for_ever() {
    use std::os::windows::fs::OpenOptionsExt;
    let folder = tempfile::tempdir().unwrap();
    let home = DataFolder(folder.path().into());
    let hold = || fs::File::options().read(true).share_mode(0).open(home.place_of("a")).unwrap();
    let hold_briefly = || {
        let held = hold();
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(50));
            drop(held);
        });
    };
    home.write("a", b"old").unwrap();
    let held = hold();
    assert!(home.write("a", b"lost").is_err());
    drop(held);
    hold_briefly();
    assert_eq!(home.read("a").unwrap().unwrap(), b"old");
    hold_briefly();
    home.write("a", b"new").unwrap();
    assert_eq!(home.read("a").unwrap().unwrap(), b"new");
    hold_briefly();
    home.remove("a").unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_bare_name_gets_its_ending_unless_that_file_exists() {
    let folder = tempfile::tempdir().unwrap();
    let disk: &dyn crate::platform::Documents = &Disk;
    fs::write(folder.path().join("taken.ron"), "").unwrap();
    for (typed, saved) in [("new", "new.ron"), ("new.txt", "new.txt"), ("taken", "taken")] {
        assert_eq!(disk.with_ending(folder.path().join(typed), "ron"), folder.path().join(saved));
    }
}

#[test]
fn a_watched_file_is_reported_once_it_is_written() {
    use crate::platform::Documents;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.ron");
    let (tell, told) = mpsc::channel();
    let _watch = Disk.watch(&path, Box::new(move || tell.send(()).unwrap()));
    fs::write(&path, "new").unwrap();
    assert_eq!(told.recv_timeout(Duration::from_secs(600)), Ok(()));
}

#[test]
fn work_that_panics_ends_with_news_of_it() {
    let off_the_board = Position::new(Board::default(), Shark::new(Cell::new(1, 1), 2));
    let (tell, news) = mpsc::channel();
    let listener = Box::new(move |news| tell.send(news).unwrap());
    let _wanted = threads::Threads.start(RunGreedily(off_the_board).into_request(), listener);
    assert!(matches!(news.recv(), Ok(JobEvent::Failed(cause)) if cause.contains("out of bounds")));
}
