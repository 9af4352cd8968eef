use std::{fs, io::Write, thread, time::Instant};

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
fn killed_at_any_moment_a_save_leaves_the_old_file_or_the_new() {
    let folder = tempfile::tempdir().unwrap();
    let [source, target] = ["new.ron", "saved.ron"].map(|name| folder.path().join(name));
    // Long notes make the write most of the work.
    fs::write(&source, format!("(notes: \"{}\", rows: [\"S1\"])", "n".repeat(40_000))).unwrap();
    let save = || {
        program(&[
            "convert",
            source.to_str().unwrap(),
            "--to",
            "ron",
            "-o",
            target.to_str().unwrap(),
        ])
        .spawn()
        .unwrap()
    };
    let started = Instant::now();
    assert!(save().wait().unwrap().success());
    let mut delay = started.elapsed();
    let new = fs::read(&target).unwrap();

    let mut random = oorandom::Rand32::new(7);
    let mut completed = 0;
    for _ in 0..200 {
        fs::write(&target, "old").unwrap();
        let mut saving = save();
        thread::sleep(delay.mul_f32(0.7 + 0.4 * random.rand_float()));
        saving.kill().unwrap();
        saving.wait().unwrap();
        let found = fs::read(&target).unwrap();
        assert!(found == b"old" || found == new, "{} bytes of {}", found.len(), new.len());
        // The kills home in on the moment of the write, however fast the machine is.
        completed += usize::from(found == new);
        delay = delay.mul_f32(if found == new { 0.9 } else { 1.1 });
    }
    assert!(0 < completed && completed < 200);
}
