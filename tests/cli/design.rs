use std::fs;

use crate::run;

#[test]
fn convert_goes_both_ways_and_refuses_what_text_cannot_hold() {
    let text = run(&["convert", "example-2", "--to", "text"], "").out;
    assert_eq!(text, "3\n0 0 1\n0 0 0\n0 9 0\n");
    let ron = run(&["convert", "--to", "ron"], &text).out;
    assert_eq!(run(&["convert", "--to", "text"], &ron).out, text);
    run(&["convert", "right-beats-down", "--to", "text"], "").assert_refused("a rectangle, rocks");
    run(&["convert", "--to", "ron"], &text.repeat(2)).assert_refused("several");
}

#[test]
fn a_refused_conversion_leaves_the_output_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.txt");
    let convert =
        |level| run(&["convert", level, "--to", "text", "-o", file.to_str().unwrap()], "");
    assert_eq!(convert("example-1").code, Some(0));
    convert("the-reef").assert_refused("rocks");
    assert_eq!(fs::read_to_string(&file).unwrap(), "3\n0 0 0\n0 0 0\n0 9 0\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_write_that_runs_out_of_room_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.ron"), "old").unwrap();
    let script =
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" --lang en generate --size 99 --seed 1 -o old.ron";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_baby-shark")]);
    let output = shell.current_dir(&folder).output().unwrap();
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("old.ron could not be saved"),
        "{output:?}"
    );
    assert_eq!(fs::read_to_string(folder.path().join("old.ron")).unwrap(), "old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn generate_makes_a_classic_level_unless_told_otherwise() {
    let made = run(&["generate", "--seed", "5", "--beatable", "--to", "text"], "").out;
    let best = &run(&["best", "--json"], &made).json()[0];
    assert!(best["seconds"].as_u64() < best["greedy"].as_u64(), "{best}");
    run(&["generate", "--size", "3", "--fish", "9"], "").assert_refused("room for only 8");
    run(&["generate", "--fish", "1", "--beatable"], "").assert_refused("No level was found");
}

#[test]
fn generate_adds_each_piece_and_refuses_what_cannot_be() {
    for (flags, name) in [
        (&["--arches", "2"][..], "arches"),
        (&["--currents", "3"], "currents"),
        (&["--rival"], "a rival"),
        (&["--shepherd", "2"], "a shepherd"),
    ] {
        let generate = [&["generate", "--seed", "5", "--size", "6", "--beatable"], flags].concat();
        let best = &run(&["best", "--json"], &run(&generate, "").out).json()[0];
        let eats_more = best["eaten"].as_u64() > best["greedy_eaten"].as_u64();
        assert!(eats_more || best["seconds"].as_u64() < best["greedy"].as_u64(), "{best}");
        run(&[&generate[..], &["--to", "text"]].concat(), "").assert_refused(name);
    }
    run(&["generate", "--rival", "--shepherd", "1"], "").assert_refused("both a rival and");
    run(&["generate", "--shepherd", "4"], "").assert_refused("3 rocks at most");
    run(&["generate", "--size", "3", "--arches", "7"], "").assert_refused("only 6 more");
}

#[test]
fn board_text_is_not_written_under_a_level_files_name() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.RON");
    for command in [&["convert", "example-2"][..], &["generate"]] {
        run(&[command, &["--to", "text", "-o", file.to_str().unwrap()]].concat(), "")
            .assert_refused("cannot hold board text");
    }
    assert!(!file.exists());
}
