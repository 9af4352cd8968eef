"""What `check` says of programs that do not compile, or crash. It needs c++, javac, node, kotlinc and go."""

import json

from judging import Judging

JAVA = "public class Shark {\n  public static void main(String[] a) {\n    %s\n  }\n}"
GO = "package main\nfunc main() {\n  %s\n}"


class Complaints(Judging):
    def assert_told(self, verdict, cases):
        for name, source, message, hint in cases:
            with self.subTest(source):
                report = self.check(name, source)
                self.assertEqual(report["verdict"], verdict, report)
                self.assertRegex(report["message"], "^" + message)
                self.assertNotIn("baby-shark-", report["message"])
                self.assertLess(len(report["message"]), 400)
                self.assertIn(hint, report["hint"] or "no hint")

    def test_the_first_compiler_error(self):
        self.assert_told("compile-error", [
            ("a.cpp", "#include <ctime>\nint time;\n" + "int a = b;\n" * 300, r"a.cpp:2: error: .*time", "`time`"),
            ("a.cpp", "#include <math.h>\nint y1;", r"a.cpp:2: error: .*y1", "`y1`"),
            ("a.cpp", "std::queue<int> q;", r"a.cpp:1: error: ", "#include <queue>"),
            ("a.c", "int f();\nint main() { f(); }", r"undefined reference", "no hint"),
            ("a.java", JAVA % "Queue<Integer> q;", r"a.java:3: error: .* Queue", "import java.util.Queue;"),
            ("a.kt", "fun main() {\n  LinkedList<Int>()\n}", r"a.kt:2: error: ", "import java.util.LinkedList"),
            ("a.go", GO % "fmt.Println(0)", r"a.go:3: undefined: fmt", 'import "fmt"'),
            ("a.rs", "fn main() {\n  VecDeque::new();\n}", r"a.rs:2: error", "use std::collections::VecDeque;"),
            ("a.js", "\nlet let;", r"a.js:2: SyntaxError", "no hint"),
            ("post.md", "# Shark\n\n```python\nn = 1\nif n\n```", r"post.md:5: SyntaxError", "no hint"),
        ])

    def test_the_exception_and_its_line(self):
        cells = [{"cell_type": "code", "source": text} for text in ["n = int(input())", "\nq = deque()"]]
        noise = "import sys\nprint('x' * 999999, file=sys.stderr)\n"
        cases = "T = int(input())\nfor tc in range(1, T + 1):\n    n = int(input())"
        self.assert_told("crash", [
            ("a.py", noise + "[][1]", r"a.py:3: IndexError: list index out of range\n    \[\]\[1\]$", "no hint"),
            ("a.py", "def f():\n    f()\nf()", r"a.py:2: RecursionError", "recursed"),
            ("a.py", cases, r"a.py:3: ValueError", "test cases"),
            ("a.ipynb", json.dumps({"cells": cells}), r"a.ipynb\[2\]:2: NameError", "from collections import deque"),
            ("a.java", JAVA % "main(a);", r"a.java:3: java.lang.StackOverflowError", "recursed"),
            ("a.js", "\nnull.x", r"a.js:2: TypeError: Cannot read", "no hint"),
            ("a.go", GO % "var a []int; a[1] = 0", r"a.go:3: panic: .*index out of range", "no hint"),
            ("a.rs", 'fn main() {\n  panic!("lost");\n}', r"a.rs:2: lost", "no hint"),
            ("a.cpp", "#include <vector>\nint main() { std::vector<int>().at(1); }", "std::out_of_range: ", "no hint"),
            ("a.c", "int *volatile p;\nint main() { *p = 1; }", r"Segmentation fault \(SIGSEGV\)", "index"),
        ])

    def test_a_missing_return(self):
        source = '#include <cstdio>\nint n;\nint bfs() { for (int i = 0; i < 3; i++) scanf("%d", &n); }\n'
        report = self.check("a.cpp", source + 'int main() { bfs(); puts("0"); }', "--time-limit", "0.5")
        self.assertIn("a.cpp:3", report["hint"])

    def test_debugging_is_no_complaint(self):
        report = self.check("a.py", "import sys\nprint('Error: none', file=sys.stderr)\nprint(1)")
        self.assertEqual((report["verdict"], report["message"]), ("wrong-answer", None))
