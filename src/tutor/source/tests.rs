use serde_json::json;

use super::*;
use SourceLanguage::*;

const PYTHON: &str = include_str!("../../../assets/listings/rings.py");
const CPP: &str = include_str!("../../../assets/listings/rings.cpp");

fn read(name: &str, text: &str) -> Source {
    Source::read(name, text).unwrap()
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
        assert!(Source::looks_like_code(code), "{code}");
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
        assert!(!Source::looks_like_code(text), "{text}");
    }
}

#[test]
fn what_a_web_page_did_to_code_is_undone() {
    let pasted = "\u{feff}# coding: cp949\r\n  if\u{a0}x:\u{200b}\r\n  \u{a0}\u{3000}print(1)\r\n";
    assert_eq!(read("a.py", pasted).code, "#\nif x:\n  print(1)\n");
}

#[test]
fn a_post_gives_its_last_whole_program_at_its_own_lines() {
    let first_try = PYTHON.replace("min(food)", "food[0]");
    let post = format!(
        "# Shark\n```\n2\n9 1\n2 1\n```\n```py\n{first_try}```\nMended:\n~~~c\n{PYTHON}~~~\n\
         ```python\nprint(input())\n```\n```python\nq.append(x)\n```"
    );
    let source = read("post.md", &post);
    assert_eq!((source.language, source.code.trim()), (Python, PYTHON.trim()));
    let place = |text: &str| text.lines().position(|line| line.contains("min(food)"));
    assert_eq!(place(&source.code), place(&post));
    assert!(Source::read("README.md", "# Week 3\n```\n2\n9 1\n2 1\n```").is_err());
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
fn a_notebook_of_several_tries_runs_the_last() {
    let cell = |code: &str| json!({"cell_type": "code", "source": code});
    let notebook = json!({"cells": [cell(&PYTHON.replace("min(food)", "food[0]")), cell(PYTHON)]});
    let code = read("", &notebook.to_string()).code;
    assert!(code.ends_with(PYTHON) && !code.contains("food[0]"), "{code}");
}

#[test]
fn void_main_returns_zero() {
    let code = "void f() { return; }\nvoid main() { auto g = [&]() { return; }; return; }";
    let mended = "void f() { return; }\nint main() { auto g = [&]() { return; }; return 0; }";
    assert_eq!(read("a.cpp", code).code, mended);
}

#[test]
fn javascript_is_told_that_it_is_on_linux() {
    let code = "process.platform === 'linux' ? text.split(require('os').EOL) : 'os.EOL'";
    assert_eq!(read("a.js", code).code, r#""linux" === 'linux' ? text.split("\n") : 'os.EOL'"#);
}

#[test]
fn java_is_saved_under_its_public_class() {
    let file = |code| read("a.java", code).file_name();
    assert_eq!(file("// public class Old\npublic final class 상어_1 {}"), "_uc0c1__uc5b4__1.java");
    assert_eq!(file("class A { public class Inner {} }"), "Main.java");
}

/// The path is between « and ».
#[track_caller]
fn assert_redirected(name: &str, marked: &str, reads_a_file: bool) {
    let source = read(name, &marked.replace(['«', '»'], ""));
    let expected = pattern("«.*?»").replace_all(marked, "\"input.txt\"");
    assert_eq!((&*source.code, source.reads_a_file()), (&*expected, reads_a_file));
}

#[test]
fn any_input_path_becomes_the_one_file() {
    for (name, code) in [
        ("a.py", r"sys.stdin = open(«r'C:\Users\상어\in.txt'», 'r')"),
        ("a.py", "with open(«os.path.join(here, 'a')») as f: pass"),
        ("a.py", "if __name__ == '__main__':\n    text = Path(«'a'»).read_text()"),
        ("a.c", "#define LOCAL\n#ifdef LOCAL\nfreopen(«\"in\"», \"r\", stdin);\n#endif"),
        ("a.cpp", "ifstream a(«\"in\"»), b; ifstream c; c.open(«name»); out.open(\"out\");"),
        ("a.java", "void main(String[] args) {\n  new FileReader(«new File(\"src\", \"a\")»);"),
        ("a.kt", "val lines = File(«\"a\"»).readLines()"),
        ("a.js", "fs.readFileSync(«__dirname + '/a.txt'», 'utf8')"),
        ("a.go", "file, _ := os.Open(«\"a\"»)"),
        ("a.rs", "fs::read_to_string(«\"a\"»)"),
    ] {
        assert_redirected(name, code, true);
    }
}

#[test]
fn a_file_that_a_judge_would_not_miss_is_no_warning() {
    for (name, code) in [
        ("a.py", "# sys.stdin = open('a')\nopen(0)\nopen('log', 'w')\ndef open(x): pass"),
        ("a.py", "def open(r, c): pass\nif open(y, x): pass"),
        ("a.js", "const readFile = (path) => 0;\nreadFile(board);"),
        ("a.py", "if os.path.exists('a'):\n    sys.stdin = open(«'a'»)"),
        ("a.py", "if sys.platform == 'linux':\n    pass\nelse:\n    f = open(«'a'»)"),
        ("a.c", "#ifndef ONLINE_JUDGE\nfreopen(«\"in\"», \"r\", stdin);\n#endif"),
        ("a.c", "#if defined(BOJ)\n#else\nfopen(«\"in\"», \"r\");\n#endif"),
        ("a.java", "if (System.getProperty(\"BOJ\") == null)\n{\n  new FileReader(«\"a\"»);\n}"),
        ("a.java", "new PrintWriter(new File(\"out\")); new FileInputStream(FileDescriptor.in);"),
        ("a.js", "fs.readFileSync(«'/dev/stdin'»)"),
        ("a.js", "const p =\n  platform === 'linux' ? 0 : 'a';\nfs.readFileSync(«p»)"),
        ("a.js", "const p = linux\n  ? '/dev/stdin'\n  : 'a';\nfs.readFileSync(«p»)"),
    ] {
        assert_redirected(name, code, false);
    }
}

#[test]
fn code_that_is_cut_anywhere_is_still_read() {
    let code = "void main(){ /*상*/ open('\\어', File(\"a\"]) ifstream f{`x`}; #else\n#if\n'''}";
    for language in SourceLanguage::ALL {
        for (place, _) in code.char_indices().step_by(3) {
            for part in [&code[..place], &code[place..]] {
                let source = read(&format!("a.{}", language.extension()), part);
                assert_eq!(source.skeleton().len(), source.code.len());
            }
        }
    }
}
