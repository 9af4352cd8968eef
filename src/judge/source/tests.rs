use serde_json::json;

use super::*;
use SourceLanguage::*;

const PYTHON: &str = include_str!("../../../assets/listings/rings.py");
const CPP: &str = include_str!("../../../assets/listings/rings.cpp");

fn candidates(name: &str, text: &str) -> Vec<Source> {
    SourceFile::new(name, text).candidates().unwrap_or_default()
}

fn read(name: &str, text: &str) -> Source {
    candidates(name, text).remove(0)
}

fn adapted(adaptation: Adaptation, source: &Source, compiles: bool) -> Option<Source> {
    adaptation.apply(source, Evidence { compiles, errors: "", line: Some(1) })
}

#[test]
fn a_paste_is_known_by_its_code() {
    for (language, code) in [
        (Python, PYTHON),
        (Cpp, CPP),
        (Java, include_str!("../../../assets/listings/rings.java")),
        (C, "#include <stdio.h>\n/* 2\n9 1\n2 1 */\nint main() { printf(\"std::cout\"); }"),
        (JavaScript, "const text = require('fs').readFileSync(0);\nconsole.log(0)"),
        (Kotlin, "import java.util.*\nfun main() {\n  val n = readln().toInt()\n  print(n)\n}"),
        (Go, "package main\nimport \"fmt\"\nfunc main() { fmt.Println(0) }"),
        (Rust, "use std::io;\nfn f<'a>(x: &'a str) {}\nfn main() { println!(\"0\"); }"),
    ] {
        assert_eq!(read("", code).language, language, "{code}");
        assert_eq!(read("16236.txt", code).language, language, "{code}");
        assert!(SourceFile::looks_like_code(code), "{code}");
    }
}

#[test]
fn a_board_or_a_level_is_not_code() {
    for text in [
        "",
        "2\n9 1\n2 1",
        "board = [[9, 1],\n  [2, 1]]\nprint(solve(board))",
        "queue = deque([(0, 0, 0)])\n\"\"\"\n2\n9 1\n2 1\n\"\"\"",
        "array([[9, 1],\n  [2, 1]], dtype=int8)",
        "int sea[2][2] = {{9, 1}, {2, 1}}; // for main()",
        "Level(notes: \"a\nint main() {}\n\", rows: [\"S 1\"])",
        "Try it:\n```ron\nPack(levels: [Level(rows: [\"S 1\"])])\n```",
        "It's shark1-AbC_d (a hard one)",
    ] {
        assert!(!SourceFile::looks_like_code(text), "{text}");
    }
}

#[test]
fn another_language_is_refused_unless_the_person_names_one() {
    let swift = "let side = Int(readLine()!)!\nfor _ in 0..<side {\n  rows.append(1)\n}\nprint(0)";
    let sharp = "using System;\nclass P {\n  static int n;\n  static void Main() { var a = new int[2]; }\n}";
    for (name, code) in [("a.swift", PYTHON), ("", swift), ("a.txt", sharp)] {
        assert_eq!(candidates(name, code), [], "{code}");
        let named = SourceFile { language: Some(Kotlin), ..SourceFile::new(name, code) };
        assert_eq!(named.candidates().unwrap()[0].language, Kotlin);
    }
    assert_eq!(read("park.c.txt", "main() {}").language, C);
}

#[test]
fn a_program_starts_as_it_is_written() {
    for (name, code) in [
        ("a.py", "  sys.stdin = open('/Users/kim/in.txt')\u{a0}\n"),
        ("a.cpp", "void main() { freopen(\"in\", \"r\", stdin); }"),
        ("a.js", "fs.readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'in.txt')"),
    ] {
        let source = read(name, code);
        assert_eq!((&*source.code, source.notes.len(), source.input_files.len()), (code, 0, 0));
    }
}

#[test]
fn what_a_web_page_did_to_code_is_undone_if_it_does_not_compile() {
    let pasted = "\u{feff}# coding: cp949\r\n  if\u{a0}x:\u{200b}\r\n  \u{a0}\u{3000}print(1)\r\n";
    let source = read("a.py", pasted);
    assert_eq!(adapted(Adaptation::PlainSpacing, &source, true), None);
    let plain = adapted(Adaptation::PlainSpacing, &source, false).unwrap();
    assert_eq!(plain.code, "#\nif x:\n  print(1)\n");
}

#[test]
fn a_title_and_a_source_line_are_cut_only_if_they_are_what_failed() {
    let post =
        "[백준] 16236 아기 상어\nn = int(input())\nprint(n\n출처: https://a.example/1 [blog]";
    let source = read("a.py", post);
    let cut = adapted(Adaptation::WithoutProse, &source, false).unwrap();
    assert_eq!(
        (&*cut.code, &cut.notes[..]),
        (
            "\nn = int(input())\nprint(n\n\n",
            &[Note::WithoutProse(2, 3, "[백준] 16236 아기 상어".into())][..]
        )
    );
    let within = Evidence { compiles: false, errors: "", line: Some(3) };
    assert_eq!(Adaptation::WithoutProse.apply(&source, within), None);
    for slip in ["form sys import stdin", "#incldue <cstdio>", "sys.setrecursionlimit 10000"] {
        let source = read("a.py", &format!("{slip}\n\nn = 1"));
        assert_eq!(adapted(Adaptation::WithoutProse, &source, false), None, "{slip}");
    }
}

#[test]
fn a_post_gives_its_whole_programs_last_first_at_their_own_lines() {
    let first_try = PYTHON.replace("min(food)", "food[0]");
    let post = format!(
        "# Shark\n```\n2\n9 1\n2 1\n```\n```py\n{first_try}```\nMended:\n~~~c\n{PYTHON}~~~\n\
         ```python\nprint(input())\n```\n```python\nq.append(x)\n```"
    );
    let found = candidates("post.md", &post);
    let codes: Vec<&str> = found.iter().map(|source| source.code.trim()).collect();
    assert_eq!(codes, [PYTHON.trim(), first_try.trim(), "print(input())"]);
    let place = |text: &str| text.lines().position(|line| line.contains("min(food)"));
    assert_eq!(place(&found[0].code), place(&post));
    assert_eq!(candidates("README.md", "# Week 3\n```\n2\n9 1\n2 1\n```"), []);
}

#[test]
fn a_notebook_gives_its_code_cells_without_magics() {
    let notebook = json!({"cells": [
        {"cell_type": "markdown", "source": "print(1)"},
        {"cell_type": "code", "source": "%%bash\nls"},
        {"cell_type": "code", "source": ["!pip install x\n", "%time n = int(input())"]},
        {"cell_type": "code", "source": ["%%time\n", "print(n\n", "  % 2)"]},
    ]});
    let source = read("a.ipynb", &notebook.to_string());
    assert_eq!(source.code, "\nn = int(input())\n\nprint(n\n  % 2)\n");
    assert_eq!(source.place(4), "a.ipynb[4]:2");
}

#[test]
fn a_notebooks_last_try_keeps_the_definitions_before_it() {
    let cell = |code: &str| json!({"cell_type": "code", "source": code});
    let scratch = "import sys\nSTEPS = [(0, 1)]\nn = int(input())\ndef f():\n  pass\nprint(n)";
    let notebook = json!({"cells": [cell(scratch), cell(PYTHON)]});
    let [_all, bare, last, ..] = &candidates("", &notebook.to_string())[..] else { panic!() };
    assert_eq!(bare.code, format!("import sys\n\n\n\n\n\n{PYTHON}"));
    assert_eq!(last.code, format!("import sys\nSTEPS = [(0, 1)]\n\ndef f():\n  pass\n\n{PYTHON}"));
    assert_eq!(last.notes, [Note::Cells(2, 2)]);
}

#[test]
fn void_main_returns_zero() {
    let code = "void f() { return; }\nvoid main() { auto g = [&]() { return; }; return; }";
    let mended = "void f() { return; }\nint main() { auto g = [&]() { return; }; return 0; }";
    assert_eq!(adapted(Adaptation::VoidMain, &read("a.cpp", code), false).unwrap().code, mended);
}

#[test]
fn javascript_is_told_that_it_is_on_linux() {
    let code = "process.platform === 'linux' ? text.split(require('os').EOL) : 'os.EOL'";
    let told = adapted(Adaptation::OnLinux, &read("a.js", code), true).unwrap();
    assert_eq!(told.code, r#""linux" === 'linux' ? text.split("\n") : 'os.EOL'"#);
}

#[test]
fn each_class_with_a_main_is_a_candidate_and_the_public_one_comes_first() {
    let main = "public static void main(String[] a) {}";
    let code = format!("class Trial {{ class Cell {{}} {main} }}\npublic class Shark {{ {main} }}");
    let mains: Vec<String> = candidates("a.java", &code).iter().map(Source::main_class).collect();
    assert_eq!(mains, ["Shark", "Trial"]);
}

#[test]
fn java_is_saved_under_its_public_class() {
    let file = |code| read("a.java", code).file_name();
    assert_eq!(file("// public class Old\npublic final class 상어_1 {}"), "_uc0c1__uc5b4__1.java");
    assert_eq!(file("class A { public class Inner {} }"), "Main.java");
}

#[test]
fn a_file_that_a_program_opens_is_simply_there() {
    for (name, code, errors, file) in [
        ("a.py", "sys.stdin = open('data/상어 입력.txt', 'r')", "", "data/상어 입력.txt"),
        (
            "a.py",
            "os.path.exists('other') or open(name)",
            "No such file or directory: '/tmp/baby-shark-a1B2c3/a/b'",
            "a/b",
        ),
        ("a.c", "freopen(\"in\", \"r\", stdin);", "", "in"),
        ("a.java", "new File(a, b)", "FileNotFoundException: src/a (No such file)", "src/a"),
        ("a.js", "fs.readFileSync(__dirname + '/a.txt')", "", "a.txt"),
        ("a.go", "os.Open(filepath.Join(\"data\", \"a.txt\"))", "", "data/a.txt"),
        ("a.js", "readFileSync('board', 'utf8')", "", "board"),
        ("a.go", "const path = \"./a\"", "", "a"),
    ] {
        let evidence = Evidence { compiles: true, errors, line: None };
        let provided = Adaptation::ProvideFiles.apply(&read(name, code), evidence).unwrap();
        assert_eq!((&*provided.code, &provided.input_files[..]), (code, &[file.to_owned()][..]));
    }
}

#[test]
fn a_path_that_leads_out_of_the_folder_is_changed_and_never_made() {
    for path in [r"C:\\Users\\상어\\in.txt", "../in.txt", "a/../../in.txt", "~/in.txt"] {
        let source = read("a.py", &format!("open('{path}')"));
        assert_eq!(adapted(Adaptation::ProvideFiles, &source, true), None);
        let redirected = adapted(Adaptation::RedirectPaths, &source, true).unwrap();
        assert_eq!(redirected.code, "open('input.txt')");
    }
}

#[test]
fn a_file_that_a_program_writes_or_removes_is_not_taken_for_its_input() {
    for code in
        ["open('/home/kim/marks.txt', 'w')", "os.remove('../marks.txt')", "os.remove('a.txt')"]
    {
        for adaptation in [Adaptation::ProvideFiles, Adaptation::RedirectPaths] {
            assert_eq!(adapted(adaptation, &read("a.py", code), true), None, "{code}");
        }
    }
}

/// Each submission as its file and companions, such as `a.py+b.py`.
fn sorted(files: &[(&str, &str)], is_a_students_folder: bool) -> Vec<String> {
    let handed_in =
        |&(path, text): &(&str, &str)| SubmittedFile { path: path.into(), text: Some(text.into()) };
    let files: Vec<SubmittedFile> = files.iter().map(handed_in).collect();
    let shown = |(entry, companions): (usize, Vec<Companion>)| {
        let others: String = companions.iter().map(|file| format!("+{}", file.path)).collect();
        format!("{}{others}", files[entry].path.display())
    };
    submissions(&files, is_a_students_folder).into_iter().map(shown).collect()
}

#[test]
fn a_students_files_are_one_submission_and_nobody_is_passed_over() {
    let python = [
        ("main.py", "from lib.sea import go\ngo()"),
        ("lib/sea.py", PYTHON),
        ("in.txt", "2"),
        ("report.pdf", ""),
    ];
    assert_eq!(sorted(&python, true), ["main.py+lib/sea.py"]);
    let c = [("bfs.c", "#include \"bfs.h\""), ("bfs.h", ""), ("main.c", "int main() {}")];
    assert_eq!(sorted(&c, true), ["main.c+bfs.c+bfs.h"]);
    let java = [("Cell.java", "class Cell { Main m; }"), ("Main.java", "Cell c; void main(")];
    assert_eq!(sorted(&java, true), ["Main.java+Cell.java"]);

    let group = [
        ("kim.py", PYTHON),
        ("lee.py", "n = "),
        ("park.swift", ""),
        ("jung.zip", ""),
        ("choi/a.hwp", ""),
        ("yoon.md", PYTHON),
    ];
    assert_eq!(sorted(&group, true), group.map(|(name, _)| name));
    let loose = [("kim.c", "int main() {}"), ("lee.c", "int mian() {}"), ("park.hwp", "")];
    assert_eq!(sorted(&loose, false), loose.map(|(name, _)| name));
}

#[test]
fn code_that_is_cut_anywhere_is_still_read() {
    let code = "void main(){ /*상*/ open('\\어', File(\"a\"]) ifstream f{`x`}; #else\n#if\n'''}";
    for language in SourceLanguage::ALL {
        for (place, _) in code.char_indices().step_by(3) {
            for part in [&code[..place], &code[place..]] {
                let source = read(&format!("a.{}", language.extension()), part);
                assert_eq!(source.skeleton().len(), source.code.len());
                for adaptation in Adaptation::ALL {
                    let changed = adapted(adaptation, &source, place % 2 == 0);
                    assert_ne!(changed.as_ref(), Some(&source));
                }
            }
        }
    }
}
