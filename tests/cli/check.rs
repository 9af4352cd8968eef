use std::fs;

use serde_json::json;

use crate::{program, run};

#[test]
fn our_own_solve_is_accepted() {
    let ran = run(&["check", "--json", "--", env!("CARGO_BIN_EXE_baby-shark"), "solve"], "");
    assert_eq!((ran.code, &ran.json()[0]["verdict"]), (Some(0), &json!("accepted")));
}

#[test]
fn a_wrong_source_file_is_named_with_a_way_to_see_it() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("zero.rs");
    fs::write(&source, r#"fn main() { println!("\x1b[2Jdebug 7\n0"); }"#).unwrap();
    let ran = run(&["check", source.to_str().unwrap()], "");
    assert_eq!(ran.code, Some(1));
    assert!(
        ran.out.trim_end().ends_with("| baby-shark compare - --mistake starts-at-one"),
        "{ran:?}"
    );
    assert!(ran.err.contains("A judge would not"), "{ran:?}");

    let output = program(&["check", source.to_str().unwrap()]).env("PATH", "").output().unwrap();
    assert!(
        output.status.code() == Some(2)
            && String::from_utf8_lossy(&output.stderr).contains("rustc")
    );
}

#[test]
fn the_test_boards_can_be_written_out() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run(&["check", "--write-tests", folder.path().to_str().unwrap()], "").code, Some(0));
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("004.out"), "60\n");
    assert_eq!(run(&["solve"], &read("120.in")).out, read("120.out"));
}

#[test]
fn why_names_what_an_answer_is_consistent_with() {
    let why = |got| run(&["why", "example-4", "--json", "--got", got], "");
    assert_eq!(why("56").json()[0]["mistakes"][0], "direction-order");
    assert_eq!((why("56").code, why("60").code), (Some(1), Some(0)));
    assert_eq!(why("9999").json(), [json!({"expected": 60, "got": 9999, "mistakes": []})]);
}

#[test]
fn a_slip_in_the_command_says_what_was_meant() {
    run(&["check", "python3", "solution.py"], "").assert_refused("put -- before it");
    run(&["check", "--", "Cargo.toml"], "").assert_refused("leave out the --");
    run(&["solve", "no-such-level"], "").assert_refused("`baby-shark levels`");
}
