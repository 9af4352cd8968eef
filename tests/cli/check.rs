use std::fs;

use serde_json::{Value, json};

use crate::{program, run, textbook};

/// The exit code and the verdict of `check` on a Rust source file.
fn judge_source(source: &str) -> (Option<i32>, Value) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("solution.rs");
    fs::write(&file, source).unwrap();
    let ran = run(&["check", "--json", file.to_str().unwrap()], "");
    (ran.code, ran.json()[0]["verdict"].clone())
}

/// A right solution that prints its answer in that format.
fn textbook_printing(format: &str) -> String {
    let answer = "answer(&std::io::read_to_string(std::io::stdin()).unwrap())";
    format!("{}\nfn main() {{ println!({format:?}, {answer}); }}", include_str!("textbook.rs"))
}

#[test]
fn a_textbook_solution_is_accepted_until_its_tie_break_is_wrong() {
    let right = textbook_printing("{}");
    assert_eq!(judge_source(&right), (Some(0), json!("accepted")));

    let leftmost_first =
        right.replace(".min()", ".min_by_key(|&(distance, row, col)| (distance, col, row))");
    assert_eq!(judge_source(&leftmost_first), (Some(1), json!("wrong-answer")));
}

/// Windows would give it 1 MB.
#[test]
fn a_program_has_the_stack_that_it_would_have_on_a_judge() {
    let deep = "std::hint::black_box(&mut [1_u8; 3 << 20]); println!";
    let source = textbook_printing("{}").replace("println!", deep);
    assert_eq!(judge_source(&source), (Some(0), json!("accepted")));
}

fn verdict_on_an_endless_hoarder(flag: &str, limit: &str) -> Value {
    let source =
        "fn main() { let all = vec![1_u8; 99 << 20]; loop { std::hint::black_box(&all); } }";
    run(&["check", "--json", flag, limit, "-"], source).json().remove(0)
}

#[test]
fn memory_is_measured() {
    assert_eq!(verdict_on_an_endless_hoarder("--memory-limit", "50")["verdict"], "memory-limit");
}

#[test]
fn cpu_time_is_measured() {
    let verdict = verdict_on_an_endless_hoarder("--time-limit", "0.1");
    assert_eq!(verdict["verdict"], "time-limit");
    assert!(verdict["cpu_seconds"].as_f64() >= Some(0.1), "{verdict}");
}

#[test]
fn a_command_is_accepted_only_if_its_answers_are_right() {
    let judge = |arguments: &[&str]| {
        let check = ["check", "--json", "--", env!("CARGO_BIN_EXE_baby-shark")];
        let ran = run(&[&check, arguments].concat(), "");
        (ran.code, ran.json()[0]["verdict"].clone())
    };
    assert_eq!(judge(&["solve"]), (Some(0), json!("accepted")));
    // This one prints 0 whatever the board, which is right for the first board but not the second.
    assert_eq!(judge(&["solve", "example-1"]), (Some(1), json!("wrong-answer")));
}

#[test]
fn a_wrong_source_file_comes_with_a_way_to_see_it() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("zero.rs");
    fs::write(&source, r#"fn main() { println!("\x1b[2Jdebug 7\n0"); }"#).unwrap();
    let ran = run(&["check", source.to_str().unwrap()], "");
    assert_eq!(ran.code, Some(1));
    let command: Vec<&str> = ran.out.lines().last().unwrap().split(' ').collect();
    let ["baby-shark", "watch", code] = command[..] else { panic!("{ran:?}") };
    assert!(ran.out.contains(&run(&["convert", code, "--to", "text"], "").out), "{ran:?}");
    assert!(ran.err.contains("prints more than its answer"), "{ran:?}");

    let output = program(&["check", source.to_str().unwrap()]).env("PATH", "").output().unwrap();
    assert!(
        output.status.code() == Some(2)
            && String::from_utf8_lossy(&output.stderr).contains("rustc")
    );
}

#[test]
fn a_paste_with_extra_output_is_wrong_and_is_told_kindly() {
    let paste = textbook_printing("answer: {}");
    let ran = run(&["check", "--json", "-"], &paste);
    assert_eq!((ran.code, &ran.json()[0]["verdict"]), (Some(1), &json!("wrong-answer")));
    assert_eq!(ran.json()[0]["warnings"], json!(["extra-output"]));
    let told = run(&["check", "-"], &paste).out;
    assert!(told.contains("Every answer is right, but it also prints “answer:”"), "{told}");
}

#[test]
fn code_in_no_known_language_is_refused_until_one_is_named() {
    run(&["check", "-"], "2\n9 1\n2 1\n").assert_refused("was found in this text");
    let named = run(&["check", "--json", "--language", "rust", "-"], "2\n9 1\n2 1\n");
    assert_eq!(named.json()[0]["verdict"], "compile-error");
}

#[test]
fn a_folder_gives_a_line_for_each_program_and_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let right = textbook_printing("{}");
    let wrong = right.replace(".min()", ".min_by_key(|&(far, row, col)| (far, col, row))");
    for (name, text) in
        [("=1+1.rs", &*wrong), ("@kim, lee.rs", "fn main( {"), ("README.md", "# Week 3")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let check = |arguments: &[&str]| {
        // Not every system can confine them.
        let output = program(arguments).arg("--unconfined").current_dir(&folder).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stdout).unwrap()
    };

    let table = check(&["check", "."]);
    assert!(table.contains("(left-before-top)") && !table.contains("README"), "{table}");

    let sheet = check(&["check", "--csv", "=1+1.rs", "@kim, lee.rs"]);
    assert!(sheet.contains("\n'=1+1.rs,wrong-answer,"), "{sheet}");
    assert!(sheet.contains("\n\"'@kim, lee.rs\",compile-error,"), "{sheet}");
}

#[test]
fn a_class_has_a_line_for_each_submission_in_a_table_that_excel_reads() {
    let folder = tempfile::tempdir().unwrap();
    let main = "mod sea;\nfn main() { println!(\"{}\", sea::answer(&std::io::read_to_string(std::io::stdin()).unwrap())); }";
    for (name, text) in [
        ("김/main.rs", main),
        ("김/sea.rs", include_str!("textbook.rs")),
        ("김/input.txt", "2\n9 1\n1 1"),
        ("김/target/debug/build.rs", "fn main() {}"),
        ("lee/notes.txt", "I ran out of time."),
        ("park.zip", "PK"),
        ("a-group/choi/notes.txt", ""),
        ("a-group/han.zip", "PK"),
        ("a-group/ko.hwp", ""),
        ("a-group/min.swift", "print(0)"),
        ("results.csv", "from last week"),
    ] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let check = |file| {
        program(&["check", ".", "--unconfined", "-o", file]).current_dir(&folder).output().unwrap()
    };
    assert_eq!(check("results.csv").status.code(), Some(2));
    let table = fs::read_to_string(folder.path().join("results.csv")).unwrap().replace('\\', "/");
    let starts = [
        "\u{feff}file,verdict,",
        "./a-group/choi,,",
        "./a-group/han.zip,,",
        "./a-group/ko.hwp,,",
        "./a-group/min.swift,,",
        "./lee,,",
        "./park.zip,,",
        "./김/main.rs,accepted,",
    ];
    assert_eq!(table.lines().count(), starts.len(), "{table}");
    assert!(table.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{table}");

    assert_eq!(check("김/main.rs").status.code(), Some(2));
    assert_eq!(fs::read_to_string(folder.path().join("김/main.rs")).unwrap(), main);
}

#[test]
fn the_verdicts_never_replace_a_submission() {
    let folder = tempfile::tempdir().unwrap();
    let code = include_str!("../../assets/listings/rings.py");
    for (text, source) in [(code, "."), ("a scrap", "./bob.txt")] {
        fs::write(folder.path().join("bob.txt"), text).unwrap();
        let mut check = program(&["check", source, "--unconfined", "-o", "bob.txt"]);
        assert_eq!(check.current_dir(&folder).output().unwrap().status.code(), Some(2));
        assert_eq!(fs::read_to_string(folder.path().join("bob.txt")).unwrap(), text);
    }
}

#[test]
fn writing_the_tests_replaces_no_file_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let mine = folder.path().join("002.in");
    fs::write(&mine, "mine").unwrap();
    let write = ["check", "--write-tests", folder.path().to_str().unwrap()];
    run(&write, "").assert_refused("002.in is already there");
    assert_eq!(
        (fs::read_to_string(&mine).unwrap(), folder.path().read_dir().unwrap().count()),
        ("mine".into(), 1)
    );
    assert_eq!(run(&[&write[..], &["--force"]].concat(), "").code, Some(0));
    assert_eq!(run(&write, "").code, Some(0));
}

#[test]
fn the_test_boards_can_be_written_out() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run(&["check", "--write-tests", folder.path().to_str().unwrap()], "").code, Some(0));
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("004.out"), "60\n");

    let boards = folder.path().read_dir().unwrap().count() / 2;
    assert!(boards >= 120, "only {boards} boards");
    let index = read("INDEX.md");
    let entries: Vec<&str> = index.split("\n## ").skip(1).collect();
    assert_eq!(entries.len(), boards);
    assert!(entries[3].starts_with("004 (example)") && entries[3].contains("direction-order"));
    assert!(!entries[3].contains("ignores-column:ULRD"));
    for caught in ["ignores-column:ULRD", "visited-on-pop", "search-per-fish", "A wrong constant"] {
        assert!(index.contains(caught), "{caught}");
    }
    for number in 1..=boards {
        let board = read(&format!("{number:03}.in"));
        let expected = format!("{}\n", textbook::answer(&board));
        assert_eq!(read(&format!("{number:03}.out")), expected, "board {number}:\n{board}");
    }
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
