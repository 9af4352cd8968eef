use std::fs;

use crate::run;

fn code(arguments: &[&str], input: &str) -> String {
    let ran = run(&[&["share"], arguments].concat(), input);
    assert_eq!((ran.code, ran.out.split_whitespace().count()), (Some(0), 1), "{ran:?}");
    ran.out.trim().into()
}

#[test]
fn a_pack_keeps_its_order_and_is_several_boards_to_other_commands() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("set.ron");
    let file = file.to_str().unwrap();
    let made = run(
        &["pack", "example-4", "-", "example-2", "--name", "세 \"판\"", "-o", file],
        "2 9 1 0 1",
    );
    assert_eq!((made.code, &*made.out), (Some(0), ""));
    assert!(fs::read_to_string(file).unwrap().contains(r#"name: "세 \"판\"""#));
    assert_eq!(run(&["solve", file], "").out, "60\n2\n3\n");
    assert_eq!(run(&["best", file, "--json"], "").json().len(), 3);
    run(&["convert", file, "--to", "ron"], "").assert_refused("baby-shark pack");
    assert_eq!(run(&["pack", &code(&[file], "")], "").out, fs::read_to_string(file).unwrap());
}

#[test]
fn a_pack_has_at_most_a_thousand_levels() {
    let boards = |count| "2 9 1 0 1\n".repeat(count);
    assert_eq!(run(&["pack"], &boards(1000)).code, Some(0));
    run(&["pack", "-", "example-1"], &boards(1000)).assert_refused("at most 1000");
    run(&["share"], &boards(1001)).assert_refused("at most 1000");
}

#[test]
fn a_code_is_taken_wherever_a_level_is() {
    let word = code(&["the-reef"], "");
    let ron = run(&["convert", "the-reef", "--to", "ron"], "").out;
    assert_eq!(run(&["convert", &word, "--to", "ron"], "").out, ron);
    assert_eq!(run(&["solve", &format!("https://example.org/#{word}")], "").out, "67\n");
    assert_eq!(run(&["solve"], &format!("try {word}!")).out, "67\n");
    run(&["solve", &word[..word.len() - 9]], "").assert_refused("cut short");
    run(&["solve", "shark1-"], "").assert_refused("code");
    run(&["solve", "shark1-mine.ron"], "").assert_refused("no such file");
}

#[test]
fn a_route_is_replayed_before_it_is_shared_and_travels_on() {
    let challenge = code(&["example-2", "--route", "uur"], "");
    assert_ne!(challenge, code(&["example-2"], ""));
    assert_eq!(code(&[&challenge], ""), challenge);
    for (route, cause) in
        [("D", "step 1 is blocked"), ("UU", "does not finish"), ("U2", "`2` is not a step")]
    {
        run(&["share", "example-2", "--route", route], "").assert_refused(cause);
    }
}
