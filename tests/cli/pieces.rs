//! The commands on levels with arches, currents, a rival or a shepherd.

use serde_json::json;

use crate::run;

const ARCH: &str = r#"(rows: ["1 1 b S . . 1"])"#;
const CURRENT: &str = r#"(rows: ["1 . . S > 1"])"#;
const RIVAL: &str = r#"(rows: ["1 . . . R . . 1 . S 1"])"#;
const SHEPHERD: &str = r#"(shepherd: 1, rows: ["1 . . S . 1 . . 1", ". . . . . . . . 1"])"#;

#[test]
fn solve_and_best_give_fish_and_seconds() {
    for (level, greedy, best) in [
        (ARCH, [2, 3], [3, 9]),
        (CURRENT, [1, 2], [2, 8]),
        (RIVAL, [1, 1], [2, 5]),
        (SHEPHERD, [4, 15], [4, 14]),
    ] {
        let solved = &run(&["solve", "--json"], level).json()[0];
        assert_eq!([&solved["eaten"], &solved["seconds"]], greedy, "{level}");
        let found = &run(&["best", "--json"], level).json()[0];
        assert_eq!([&found["greedy_eaten"], &found["greedy"]], greedy, "{level}");
        assert_eq!([&found["eaten"], &found["seconds"]], best, "{level}");
        assert_eq!([&found["proven"], &found["lower_bound"]], [&json!(true), &json!(best[1])]);
        assert_eq!(found.get("rocks").is_some(), level == SHEPHERD);
    }
}

#[test]
fn best_names_the_rocks_in_the_form_that_share_takes() {
    assert_eq!(
        run(&["best", "--json"], SHEPHERD).json()[0]["rocks"],
        json!([{"row": 0, "col": 4}])
    );
    assert!(run(&["best"], SHEPHERD).out.contains("Rocks: 0,4\n"));
    let code = run(&["share", "--route", "0,4"], SHEPHERD).out;
    assert_eq!(run(&["solve", code.trim()], "").out, "15\n");
    run(&["share", "--route", "0,3"], SHEPHERD).assert_refused("(0, 3), which is not empty water");
}

#[test]
fn with_no_time_best_claims_neither_figure() {
    let out = run(&["best", "--time-limit", "0"], ARCH).out;
    assert!(out.starts_with("2 eaten in 3 s is the best found, but not proven"), "{out}");
}

#[test]
fn trace_tells_of_the_rivals_meals_and_totals_by_the_sharks_last() {
    let out = run(&["trace", "--boards"], RIVAL).out;
    assert!(out.contains("3 s  The rival eats the 1 at (0, 7)."), "{out}");
    assert!(out.contains("1 . . . R . . 1 . S 1"), "{out}");
    assert!(out.ends_with("1 s in all: 1 eaten, size 2.\n"), "{out}");
}

#[test]
fn why_blames_no_mistake() {
    assert_eq!(run(&["why", "--got", "0", "--json"], ARCH).json()[0]["mistakes"], json!([]));
    assert!(run(&["why", "--got", "0"], ARCH).out.contains("those of the exercise"));
    assert_eq!(run(&["why", "--got", "3"], ARCH).code, Some(0));
}

#[test]
fn convert_and_pack_keep_the_pieces_or_refuse() {
    run(&["convert", "--to", "text"], r#"(rows: ["Sb", "R1"])"#).assert_refused("arches, a rival");
    let pack = run(&["pack"], &[ARCH, CURRENT, RIVAL, SHEPHERD].join("\n")).out;
    assert_eq!(run(&["solve"], &pack).out, "3\n2\n1\n15\n");
    assert!(pack.contains("shepherd: 1,"), "{pack}");
}

#[test]
fn render_shows_a_placed_rock() {
    let folder = tempfile::tempdir().unwrap();
    let picture = |name: &str, flags: &[&str]| {
        let file = folder.path().join(name);
        let arguments = [&["render", "--no-search", "-o", file.to_str().unwrap()], flags].concat();
        assert_eq!(run(&arguments, SHEPHERD).code, Some(0));
        std::fs::read(file).unwrap()
    };
    assert_ne!(picture("bare.png", &[]), picture("rock.png", &["--route", "0,4"]));
}
