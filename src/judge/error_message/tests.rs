use std::time::Duration;

use super::*;
use crate::judge::SourceFile;

fn read(name: &str, code: &str) -> Source {
    SourceFile::new(name, code).candidates().unwrap().remove(0)
}

fn of_run(exit: Exit, errors: &str, name: &str, code: &str) -> ErrorMessage {
    let (output, errors) = ("3".into(), errors.into());
    let ran = RunOutput { exit, output, errors, cpu: Duration::ZERO };
    ErrorMessage::of_run(&ran, Some(&read(name, code)), "")
}

fn failure(status: &str) -> Exit {
    Exit::Failure(status.into())
}

#[test]
fn the_first_error_is_shown_at_the_persons_own_line() {
    let source = read("mine.cpp", "int a;\nsort(b, b + 2);\nint c");
    let errors = "In file included from solution.cpp:1:\n\
        solution.cpp:2:5:   required from here\n\
        /usr/include/ops.h:45:23: error: no match for 'operator<'\n\
        solution.cpp:3:6: error: expected ';'";
    assert_eq!(
        ErrorMessage::of_compiler(errors, Some(&source)).text.unwrap(),
        "mine.cpp:2: error: no match for 'operator<'\n    sort(b, b + 2);"
    );
}

#[test]
fn clang_is_understood_too() {
    let source = read("a.cpp", "#include <queue>\nqueue<int> q;");
    let pitfall = |error: &str| {
        ErrorMessage::of_compiler(&format!("solution.cpp:2:1: error: {error}"), Some(&source))
            .pitfall
    };
    let clash = "redefinition of 'time' as different kind of symbol";
    assert_eq!(pitfall(clash), Some(Pitfall::TakenName("time".into())));
    let (name, line) = ("queue".into(), "using namespace std;".into());
    assert_eq!(pitfall("no template named 'queue'"), Some(Pitfall::MissingImport { name, line }));
}

#[test]
fn visual_studio_is_understood_too() {
    let source = read("a.cpp", "int a;\nint time = memset(0, 0, 0);");
    let error_message = |error: &str| {
        ErrorMessage::of_compiler(&format!("solution.cpp\nsolution.cpp(2): {error}"), Some(&source))
    };
    let clash = "error C2365: 'time': redefinition; previous definition was 'function'";
    let text = format!("a.cpp:2: {clash}\n    int time = memset(0, 0, 0);");
    let pitfall = Some(Pitfall::TakenName("time".into()));
    assert_eq!(error_message(clash), ErrorMessage { text: Some(text), line: Some(2), pitfall });
    let (name, line) = ("memset".into(), "#include <string.h>".into());
    let unknown = error_message("error C3861: 'memset': identifier not found");
    assert_eq!(unknown.pitfall, Some(Pitfall::MissingImport { name, line }));
}

#[test]
fn what_was_changed_for_the_compiler_is_quoted_as_it_was_written() {
    let line = r#"public class 상어 { 상어 a = new FileReader("in"); }"#;
    let source = read("", &format!("{line}\npublic static void main(String[] a) {{}}"));
    let file = source.file_name();
    assert!(file.is_ascii() && source.code.is_ascii(), "{source:?}");
    let errors = format!("{file}:1: error: not a {}", file.trim_end_matches(".java"));
    let expected = format!("상어.java:1: error: not a 상어\n    {line}");
    assert_eq!(ErrorMessage::of_compiler(&errors, Some(&source)).text.unwrap(), expected);
}

#[test]
fn a_temporary_path_on_windows_is_left_out_whole() {
    let errors = r"OSError: no C:\Users\Min Kim\Temp\baby-shark-a1B2c3\x";
    let error_message = of_run(failure("exit code: 1"), errors, "a.py", "");
    assert_eq!(error_message.text.unwrap(), "OSError: no x");
}

#[test]
fn a_crash_is_told_without_the_debugging_or_temporary_paths() {
    let errors = "debug\nTraceback (most recent call last):\n  \
        File \"/tmp/baby-shark-a1B2c3/solution.py\", line 2, in <module>\n    f()\n  \
        File \"/tmp/baby-shark-a1B2c3/solution.py\", line 1, in f\n    g()\n\
        OSError: no '/tmp/baby-shark-a1B2c3/x'\n";
    let error_message = of_run(failure("exit status: 1"), errors, "a.py", "def f(): g()\nf()");
    assert_eq!(error_message.text.unwrap(), "a.py:1: OSError: no 'x'\n    def f(): g()");
    assert_eq!(of_run(Exit::Success, "Error: debug", "a.py", "f()"), ErrorMessage::default());
}

#[test]
fn a_signal_is_put_in_words() {
    let error_message = of_run(failure("signal: 11 (SIGSEGV) (core dumped)"), "", "a.c", "");
    assert_eq!(error_message.text.unwrap(), "Segmentation fault (SIGSEGV)");
    assert_eq!(error_message.pitfall, Some(Pitfall::BadAddress));
}

#[test]
fn a_missing_return_is_named_where_the_compiler_warned_of_it() {
    let source = read("a.cpp", "");
    let (exit, output, errors) = (Exit::OutOfTime, String::new(), String::new());
    let ran = RunOutput { exit, output, errors, cpu: Duration::ZERO };
    for (warning, place) in [
        ("solution.cpp:13:1: warning: control reaches end [-Wreturn-type]", Some("a.cpp:13")),
        ("solution.cpp(7) : warning C4715: 'bfs': not all control paths", Some("a.cpp:7")),
        ("solution.cpp:2:1: warning: ignoring return value [-Wunused-result]", None),
    ] {
        let expected = place.map(|place| Pitfall::MissingReturn(place.into()));
        assert_eq!(ErrorMessage::of_run(&ran, Some(&source), warning).pitfall, expected);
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
