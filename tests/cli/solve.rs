use serde_json::json;

use crate::run;

const BOARD: &str = "3\n0 0 1\n0 0 0\n0 9 0\n";

#[test]
fn the_examples_give_their_answers() {
    let ids = [1, 2, 3, 4, 5, 6].map(|number| format!("example-{number}"));
    let arguments: Vec<&str> = ["solve"].into_iter().chain(ids.iter().map(|id| &**id)).collect();
    assert_eq!(run(&arguments, "").out, "0\n3\n14\n60\n48\n39\n");
}

#[test]
fn solve_is_a_drop_in_for_a_solution() {
    let ran = run(&["solve"], BOARD);
    assert_eq!((ran.code, &*ran.out, &*ran.err), (Some(0), "3\n", ""));
}

#[test]
fn json_has_a_line_for_each_board() {
    let meal = json!({"row": 0, "col": 2, "fish": 1, "second": 3});
    let solved = json!({"seconds": 3, "eaten": 1, "size": 2, "meals": [meal]});
    assert_eq!(run(&["solve", "-", "--json"], &BOARD.repeat(2)).json(), [solved.clone(), solved]);
}

#[test]
fn trace_says_why_and_can_draw() {
    let out = run(&["trace", "right-beats-down", "--boards"], "").out;
    assert!(out.contains("2 s  2 fish at distance 2. (1, 4) is topmost. It eats the 1."), "{out}");
    assert!(out.contains(". . . . S\n"), "{out}");
}

#[test]
fn every_listed_level_can_be_solved_by_its_id() {
    let listed = run(&["levels", "--json"], "").json();
    let example =
        json!({"id": "example-4", "name": "Example 4", "chapter": "examples", "campaign": false});
    assert!(listed.contains(&example));
    let ids = listed.iter().map(|level| level["id"].as_str().unwrap());
    let arguments: Vec<&str> = ["solve"].into_iter().chain(ids).collect();
    assert_eq!(run(&arguments, "").out.lines().count(), listed.len());
}

#[test]
fn bad_input_names_the_file_the_place_and_the_cause() {
    run(&["solve", "nowhere.ron"], "").assert_refused("nowhere.ron: There is no such file");
    run(&["solve", "exampel-4"], "").assert_refused("Did you mean the built-in level example-4?");
    run(&["watch", "-"], "2\n9 1\n0 x").assert_refused("standard input:3:3: `x` is not a cell");
    run(&["solve"], &format!("{BOARD}2\n9 1\n")).assert_refused("needs 2 rows, but has 1");
    run(&["solve"], "4097\n9 1").assert_refused("4096 × 4096");
    run(&["trace"], "257\n9 1").assert_refused("256 × 256");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_run_is_printed() {
    let ran = run(&[], "");
    assert_eq!((ran.code, ran.err.lines().count()), (Some(0), 1), "{ran:?}");
    assert!(ran.out.starts_with("The reef") && ran.out.contains("67 s in all"), "{ran:?}");
}

#[test]
fn many_boards_are_answered_in_order() {
    let board = |fish: usize| {
        format!(
            "20\n9{}{}\n",
            " 0".repeat(fish - 1) + " 1" + &" 0".repeat(19 - fish),
            format!("\n0{}", " 0".repeat(19)).repeat(19)
        )
    };
    let distances = || (0..2000).map(|number| 1 + number * 7 % 19);
    let out = run(&["solve"], &distances().map(board).collect::<String>()).out;
    assert!(out.lines().map(|line| line.parse::<usize>().unwrap()).eq(distances()));
}

#[test]
fn a_posted_answer_that_differs_is_pointed_out() {
    let ran = run(&["solve"], &format!("{BOARD}answer: 3\n{BOARD}answer: 4"));
    assert_eq!((ran.code, &*ran.out), (Some(0), "3\n3\n"));
    assert_eq!(
        ran.err,
        "standard input #2: The answer posted with this board is 4, but the rules give 3.\n"
    );
}
