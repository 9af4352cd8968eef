use std::time::Duration;

use super::*;

fn of_run(exit: Exit, errors: &str, name: &str, code: &str) -> Complaint {
    let (output, errors) = ("3".into(), errors.into());
    let ran = Ran { exit, output, errors, cpu: Duration::ZERO };
    Complaint::of_run(&ran, Some(&Source::read(name, code).unwrap()))
}

fn failure(status: &str) -> Exit {
    Exit::Failure(status.into())
}

#[test]
fn the_first_error_is_shown_at_the_persons_own_line() {
    let source = Source::read("mine.cpp", "int a;\nsort(b, b + 2);\nint c").unwrap();
    let errors = "In file included from solution.cpp:1:\n\
        solution.cpp:2:5:   required from here\n\
        /usr/include/ops.h:45:23: error: no match for 'operator<'\n\
        solution.cpp:3:6: error: expected ';'";
    assert_eq!(
        Complaint::of_compiler(errors, Some(&source)).text.unwrap(),
        "mine.cpp:2: error: no match for 'operator<'\n    sort(b, b + 2);"
    );
}

#[test]
fn clang_is_understood_too() {
    let source = Source::read("a.cpp", "#include <queue>\nqueue<int> q;").unwrap();
    let pitfall = |error: &str| {
        Complaint::of_compiler(&format!("solution.cpp:2:1: error: {error}"), Some(&source)).pitfall
    };
    let clash = "redefinition of 'time' as different kind of symbol";
    assert_eq!(pitfall(clash), Some(Pitfall::TakenName("time".into())));
    let (name, line) = ("queue".into(), "using namespace std;".into());
    assert_eq!(pitfall("no template named 'queue'"), Some(Pitfall::MissingImport { name, line }));
}

#[test]
fn a_crash_is_told_without_the_debugging_or_temporary_paths() {
    let errors = "debug\nTraceback (most recent call last):\n  \
        File \"/tmp/baby-shark-a1B2c3/solution.py\", line 2, in <module>\n    f()\n  \
        File \"/tmp/baby-shark-a1B2c3/solution.py\", line 1, in f\n    g()\n\
        OSError: no '/tmp/baby-shark-a1B2c3/x'\n";
    let complaint = of_run(failure("exit status: 1"), errors, "a.py", "def f(): g()\nf()");
    assert_eq!(complaint.text.unwrap(), "a.py:1: OSError: no 'x'\n    def f(): g()");
    assert_eq!(of_run(Exit::Success, "Error: debug", "a.py", "f()"), Complaint::default());
}

#[test]
fn a_signal_is_put_in_words() {
    let complaint = of_run(failure("signal: 11 (SIGSEGV) (core dumped)"), "", "a.c", "");
    assert_eq!(complaint.text.unwrap(), "Segmentation fault (SIGSEGV)");
    assert_eq!(complaint.pitfall, Some(Pitfall::BadAddress));
}

#[test]
fn a_missing_return_is_named_only_where_it_is_plain() {
    for (body, is_missing) in [
        ("for (;i < n;) eat();", true),
        ("while (!q.empty()) { if (a) return 1; }", true),
        ("if (a) return 1; eat();", true),
        ("while (true) { if (a) return 1; }", false),
        ("if (a) return 1; else if (b) { return 2; }", false),
        ("for (;i < n;) { eat(); } return {1};", false),
    ] {
        let code = format!("int bfs(int a) {{ {body} }}\nint main() {{ bfs(1); }}");
        let expected = is_missing.then(|| Pitfall::MissingReturn("bfs".into()));
        assert_eq!(of_run(Exit::OutOfTime, "", "a.cpp", &code).pitfall, expected, "{body}");
    }
}

#[test]
fn a_count_of_test_cases_is_told_from_the_side() {
    for (name, code, expected) in [
        ("a.py", "T = int(input())\nfor tc in range(1, T + 1):\n  pass", true),
        ("a.py", "for tc in range(int(input())):\n  n = int(input())", true),
        ("a.cpp", "cin >> t; while (t--) {}", true),
        ("a.java", "int T = in.nextInt(); for (int c = 1; c <= T; c++) {}", true),
        ("a.py", "T = int(input())\nfor r in range(T):\n  for c in range(T): pass", false),
        ("a.py", "for _ in range(int(input())):\n  sea.append(input())", false),
    ] {
        let pitfall = of_run(Exit::Success, "", name, code).pitfall;
        assert_eq!(pitfall == Some(Pitfall::TestCases), expected, "{code}");
    }
}
