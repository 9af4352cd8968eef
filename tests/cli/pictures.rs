use std::fs;

use crate::run;

#[test]
fn a_run_becomes_a_gif_with_a_frame_for_every_second_and_a_moment_a_png() {
    let folder = tempfile::tempdir().unwrap();
    let render = |name: &str, flags: &[&str]| {
        let file = folder.path().join(name);
        let ran =
            run(&[&["render", "example-4", "-o", file.to_str().unwrap()], flags].concat(), "");
        fs::read(file).map_err(|_| ran)
    };
    let frames =
        |bytes: &[u8]| gif::Decoder::new(bytes).unwrap().into_iter().map(Result::unwrap).count();
    let whole = render("whole.gif", &[]).unwrap();
    assert!(frames(&whole) > 61 && whole.len() < 2_000_000);
    assert_eq!(frames(&render("part.gif", &["--no-search", "--from", "50"]).unwrap()), 11);

    let [start, end] = ["0", "60"].map(|second| render("moment.png", &["--at", second]).unwrap());
    assert!(start.starts_with(b"\x89PNG") && start != end);
    render("late.png", &["--at", "61"])
        .unwrap_err()
        .assert_refused("no second 61 to draw: the last is 60");
    render("run.jpg", &[]).unwrap_err().assert_refused(".gif");
}

#[test]
fn a_run_too_long_to_draw_is_refused_with_a_way_out() {
    let long = run(&["generate", "--size", "99", "--seed", "1"], "").out;
    run(&["render", "-o", "never.gif"], &long).assert_refused("--from and --to");
}

#[test]
fn korean_changes_the_words_and_not_the_data() {
    assert!(run(&["trace", "the-reef", "--lang", "ko"], "").out.starts_with("산호초"));
    let by_system =
        crate::program(&["trace", "the-reef"]).env("LANGUAGE", "ko_KR").output().unwrap();
    assert!(by_system.stdout.starts_with("산호초".as_bytes()));
    for command in [
        &["levels", "--json"][..],
        &["why", "example-4", "--got", "56", "--json"],
        &["solve", "the-reef"],
    ] {
        assert_eq!(run(&[command, &["--lang", "ko"]].concat(), "").out, run(command, "").out);
    }
}

#[test]
fn there_are_shell_completions() {
    assert!(run(&["completions", "bash"], "").out.contains("--time-limit"));
}
