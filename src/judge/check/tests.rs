//! The judge on make-believe programs, whose time is stated and not spent.

use futures_util::FutureExt;

use super::*;
use crate::{
    Level,
    judge::{Exit, LocalFuture, Slowness, SourceFile},
    mistakes::{Mistake, Prediction, Variant, shrink::side_and_fish_count},
    rules::{Method, Run, Terrain},
};

const FOR_EVER: f64 = 1e9;

/// Gives what it prints, and the seconds that it needs.
#[derive(Clone)]
struct Pretend<F>(F);

impl<F: Fn(&Position) -> (String, f64) + Clone + 'static> Toolchain for Pretend<F> {
    fn prepare<'a>(&'a self, _: &'a Runnable, _: u64) -> LocalFuture<'a, Box<dyn Solution>> {
        async { Ok(Box::new(self.clone()) as Box<dyn Solution>) }.boxed_local()
    }
}

impl<F: Fn(&Position) -> (String, f64)> Solution for Pretend<F> {
    fn run(&self, input: String, allowance: Duration) -> LocalFuture<'_, RunOutput> {
        let (output, seconds) = self.0(input.parse::<Level>().unwrap().start());
        let needed = Duration::from_secs_f64(seconds.min(FOR_EVER) + 0.02);
        let exit = if needed > allowance { Exit::OutOfTime } else { Exit::Success };
        let ran = RunOutput { exit, output, errors: String::new(), cpu: needed.min(allowance) };
        async { Ok(ran) }.boxed_local()
    }
}

fn judged_by(
    options: CheckOptions,
    program: impl Fn(&Position) -> (String, f64) + Clone + 'static,
) -> Report {
    let python = Submission::Command(vec!["python3".into()]);
    check(&Pretend(program), &python, options, &|_| ()).now_or_never().unwrap().unwrap().report
}

fn judged(program: impl Fn(&Position) -> (String, f64) + Clone + 'static) -> Report {
    judged_by(CheckOptions::default(), program)
}

fn right(board: &Position) -> String {
    greedy_end(board).seconds.to_string()
}

fn behaving_as(variant: Variant) -> impl Fn(&Position) -> (String, f64) + Clone {
    move |board| match variant.predict(board) {
        Prediction::Prints(seconds) => (seconds.to_string(), 0.0),
        Prediction::NeverEnds => (String::new(), FOR_EVER),
    }
}

fn ids(report: &Report) -> Vec<String> {
    report.mistakes().iter().map(|variant| variant.id()).collect()
}

#[test]
fn each_mistake_is_named_alone() {
    for mistake in Mistake::all().filter(|mistake| !mistake.is_about_cost()) {
        let report = judged(behaving_as(mistake.usual()));
        if mistake == Mistake::StartsAtOne {
            // No board tells it from any other program that prints 0.
            assert_eq!(report.failure().unwrap().diagnosis, Diagnosis::AlwaysZero);
        } else {
            assert_eq!(ids(&report), [mistake.id()]);
        }
    }
}

#[test]
fn two_mistakes_are_named_as_a_pair() {
    for pair in [
        "start-left-on-board+direction-order",
        "grows-late+left-before-top",
        "eats-itself+equal-blocks",
    ] {
        assert_eq!(ids(&judged(behaving_as(pair.parse().unwrap()))), [pair]);
    }
}

#[test]
fn an_unknown_fault_is_shrunk_and_not_named() {
    let report = judged(|board| match greedy_end(board) {
        end if end.eaten > 1 => ("a second meal".into(), 0.0),
        _ => (right(board), 0.0),
    });
    let failure = report.failure().unwrap();
    assert_eq!(
        (side_and_fish_count(&failure.board), &failure.diagnosis),
        ((2, 2), &Diagnosis::NoMatch)
    );
    assert_eq!(failure.printed, "a second meal");
}

#[test]
fn slowness_on_long_runs_is_not_taken_for_eating_itself() {
    let report = judged_by(
        CheckOptions { time: Some(Duration::from_secs(1)), ..CheckOptions::default() },
        |board| (right(board), if greedy_end(board).eaten > 300 { 2.5 } else { 0.0 }),
    );
    let failure = report.failure().unwrap();
    assert_eq!(failure.diagnosis, Diagnosis::NoMatch);
    assert_eq!(failure.slowness, Some(Slowness::Slow(Some(Duration::from_secs_f64(2.52)))));
}

#[test]
fn an_endless_loop_is_told_from_slowness() {
    let report = judged(behaving_as(Mistake::WaitsForUnreachable.usual()));
    assert!(matches!(report.failure().unwrap().slowness, Some(Slowness::Endless(_))));
}

#[test]
fn costs_are_named_by_how_they_grow() {
    let marks_late = judged(|board| {
        let pushes = Run::new(board.clone()).finish_by(Method::MarkOnPop, |_, _| ()).pushes;
        (right(board), pushes.get() as f64 * 1e-6)
    });
    assert_eq!(ids(&marks_late), ["visited-on-pop"]);
    let work =
        |board: &Position| f64::from(greedy_end(board).eaten) * board.board.extent().area() as f64;
    let per_fish =
        judged(move |board| (right(board), work(board) * board.board.fish().count() as f64 * 1e-6));
    assert_eq!(ids(&per_fish), ["search-per-fish"]);
    let hangs_late = judged(move |board| {
        (right(board), if greedy_end(board).size > 12 { FOR_EVER } else { work(board) * 4e-6 })
    });
    assert_eq!((hangs_late.verdict(), ids(&hangs_late)), ("time-limit", Vec::new()));
    let merely_slow = judged(move |board| (right(board), work(board) * 6e-5));
    assert_eq!((merely_slow.verdict(), ids(&merely_slow)), ("time-limit", Vec::new()));
}

#[test]
fn a_slow_program_that_is_right_still_meets_every_board() {
    let report = judged(|board| (right(board), f64::from(greedy_end(board).eaten) * 0.015));
    assert!(
        matches!(report.finding, Finding::Accepted { boards } if boards == crate::mistakes::boards::suite().len())
    );
}

#[test]
fn running_out_of_time_to_name_it_is_said() {
    let report = judged(|board| (behaving_as(Mistake::GrowsLate.usual())(board).0, 4.0));
    assert_eq!(report.failure().unwrap().diagnosis, Diagnosis::Unfinished);
}

#[test]
fn other_output_is_wrong_even_if_every_answer_is_right() {
    for (before, after, extra) in [
        ("", "\nsize 3", "size 3"),
        ("7\n", "\n3 ms", "7"),
        ("", "\n5\n", "5"),
        ("answer: ", "", "answer:"),
    ] {
        let report = judged(move |board| (format!("{before}{}{after}", right(board)), 0.0));
        assert_eq!(
            (report.verdict(), &report.warnings[..]),
            ("wrong-answer", &[Warning::ExtraOutput][..])
        );
        let failure = report.failure().unwrap();
        assert!(failure.is_right() && failure.extra_output() == extra, "{failure:?}");
    }
}

#[test]
fn a_wrong_answer_behind_other_output_is_not_called_right() {
    let late = judged(|board| {
        let end = greedy_end(board);
        (format!("answer: {}", end.seconds + u64::from(end.eaten > 300)), 0.0)
    });
    assert!(!late.failure().unwrap().is_right());

    let debugging = judged(|board| (format!("0\n{}", greedy_end(board).seconds + 1), 0.0));
    assert_ne!(debugging.failure().unwrap().diagnosis, Diagnosis::AlwaysZero);
}

/// Runs a source as right if it has the word `right`, and otherwise as printing 0.
struct ByItsWords {
    is_a_browser: bool,
}

impl Toolchain for ByItsWords {
    fn prepare<'a>(&'a self, program: &'a Runnable, _: u64) -> LocalFuture<'a, Box<dyn Solution>> {
        let source = program.source().unwrap();
        let has_its_file = !source.code.contains("open(") || !source.input_files.is_empty();
        let is_right = source.code.contains("right") && has_its_file;
        let run = move |board: &Position| (if is_right { right(board) } else { "0".into() }, 0.0);
        async move { Ok(Box::new(Pretend(run)) as Box<dyn Solution>) }.boxed_local()
    }

    fn is_a_browser(&self) -> bool {
        self.is_a_browser
    }
}

fn judged_file(
    name: &str,
    text: &str,
    options: CheckOptions,
    is_a_browser: bool,
) -> Result<Report, Unrunnable> {
    let file = Submission::File(SourceFile::new(name, text));
    let checked = check(&ByItsWords { is_a_browser }, &file, options, &|_| ()).now_or_never();
    checked.unwrap().map(|checked| checked.report)
}

#[test]
fn the_examples_choose_among_a_posts_programs() {
    let post = "```py\nprint(right(input()))\n```\n```py\nprint(other(input()))\n```";
    let report = judged_file("post.md", post, CheckOptions::default(), false).unwrap();
    assert_eq!(
        (report.verdict(), report.notes),
        ("accepted", vec![Note::Lines(2, 2), Note::NotTheLikeliest])
    );
}

#[test]
fn a_file_is_provided_only_if_that_makes_a_difference() {
    let judged = |code, is_strict| {
        let report =
            judged_file("a.py", code, CheckOptions { is_strict, ..CheckOptions::default() }, false)
                .unwrap();
        (report.verdict(), report.warnings)
    };
    let warned = vec![Warning::ReadsAFile];
    assert_eq!(judged("right(open('in.txt'))", false), ("accepted", warned.clone()));
    assert_eq!(judged("right(open('in.txt'))", true), ("wrong-answer", warned));
    assert_eq!(judged("right('in.txt')", true), ("accepted", vec![]));
    assert_eq!(judged("other('in.txt')", false), ("wrong-answer", vec![]));
}

#[test]
fn a_browser_gives_no_verdict_on_a_failure_that_may_be_its_own() {
    let verdict = |code, is_a_browser| match judged_file(
        "a.c",
        code,
        CheckOptions::default(),
        is_a_browser,
    ) {
        Err(Unrunnable::BeyondABrowser(BrowserGap::Long)) => "none",
        report => report.unwrap().verdict(),
    };
    assert_eq!(verdict("long key;", true), "none");
    assert_eq!(verdict("long key;", false), "wrong-answer");
    assert_eq!(verdict("long long key; // too long", true), "wrong-answer");
    assert_eq!(verdict("long right;", true), "accepted");
}

#[test]
fn a_search_with_no_queue_is_not_told_how_to_mark_its_cells() {
    let explodes = Pretend(|board: &Position| {
        let pushes = Run::new(board.clone()).finish_by(Method::MarkOnPop, |_, _| ()).pushes;
        (right(board), pushes.get() as f64 * 1e-6)
    });
    for (code, named) in
        [("def go(r, c): go(r + 1, c)  # no queue", 0), ("while q: q.popleft()", 1)]
    {
        let submission = Submission::File(SourceFile::new("a.py", code));
        let checked =
            check(&explodes, &submission, CheckOptions::default(), &|_| ()).now_or_never().unwrap();
        assert_eq!(checked.unwrap().report.mistakes().len(), named, "{code}");
    }
}

#[test]
fn all_the_examples_are_tried() {
    let report = judged(behaving_as(Mistake::DirectionOrder.usual()));
    assert_eq!(report.examples[..4], [true, true, true, false].map(Some));
    assert!(report.examples[5].is_some());
}
