use std::{fs, io::Write};

use crate::{program, run};

#[test]
fn what_is_no_board_ends_with_a_message() {
    let folder = tempfile::tempdir().unwrap();
    run(&["solve", folder.path().to_str().unwrap()], "").assert_refused("folder");
    run(&["solve"], "\x7fELF\0\0\0\x01\x02\x03\x04\x05").assert_refused("binary");
    run(&["solve"], "").assert_refused("No board");
    run(&["solve"], &format!("(rows: {}", "[".repeat(200_000)))
        .assert_refused("not a valid level file");
    run(&["solve"], &"[(".repeat(200_000)).assert_refused("No board");
    run(&["generate", "--size", "99999999999999999999"], "").assert_refused("--size");
    run(&["generate", "--fish", &usize::MAX.to_string(), "--rocks", "5"], "")
        .assert_refused("room for");
}

#[test]
fn too_many_rows_are_refused_before_the_file_is_parsed() {
    let never_closed = |rows| format!("(rows: [{}", "\"0\",".repeat(rows));
    run(&["solve"], &never_closed(4097)).assert_refused("A side of 4097 is past");
    run(&["solve"], &never_closed(200_000)).assert_refused("A side of 100000+ is past");
}

#[test]
fn an_endless_pipe_is_refused_at_the_limit() {
    let mut child = program(&["solve"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    while input.write_all(&[b'0'; 1 << 16]).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.code() == Some(2)
            && String::from_utf8_lossy(&output.stderr).contains("64 MiB")
    );
}

#[test]
fn a_closed_output_pipe_ends_quietly() {
    let mut child = program(&["generate", "--size", "500", "--seed", "1"]).spawn().unwrap();
    // Closes our end of the pipe.
    child.stdout = None;
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn control_characters_in_a_level_do_not_reach_the_terminal() {
    let named = run(&["trace"], "(name: \"a\\u{1b}[2J\", rows: [\"S\"])");
    let broken = run(&["trace"], "(rows: [\"S\x1b[2J\"])");
    assert!(
        named.out.starts_with("a\u{fffd}[2J") && broken.err.contains("S\u{fffd}[2J"),
        "{named:?} {broken:?}"
    );
}

#[test]
fn a_save_never_writes_into_the_old_file_so_a_kill_cannot_leave_half_of_it() {
    let folder = tempfile::tempdir().unwrap();
    let [target, old] = ["saved.ron", "old.ron"].map(|name| folder.path().join(name));
    fs::write(&target, "old").unwrap();
    fs::hard_link(&target, &old).unwrap();
    run(&["convert", "example-1", "--to", "ron", "-o", target.to_str().unwrap()], "");
    assert!(fs::read_to_string(&target).unwrap().starts_with("Level("));
    assert_eq!(fs::read_to_string(&old).unwrap(), "old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
