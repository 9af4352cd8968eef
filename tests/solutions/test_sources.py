"""Right programs, as people write them. It needs cc, c++, javac, node, kotlinc and go."""

import json

from judging import Judging, program

PYTHON = program("solution.py")
C = program("solution.c")
START = "int main(void) {"


class Sources(Judging):
    def test_kotlin_is_told_that_it_is_on_a_judge(self):
        self.assert_accepted(self.check("a.kt", program("solution.kt")))

    def test_go_is_given_its_file(self):
        self.assert_accepted(self.check("a.go", program("solution.go")), ["reads-a-file"])

    def test_javascript_may_pick_its_input_by_the_platform(self):
        self.assert_accepted(self.check("a.js", program("solution.js")))

    def test_java_with_no_extension_is_given_its_file(self):
        source = program("Shark.java").replace("System.in", 'new java.io.FileInputStream("res/in.txt")')
        source = source.replace("arguments) {", "arguments) throws Exception {")
        self.assert_accepted(self.check("16236", source), ["reads-a-file"])

    def test_c_with_void_main_and_a_part_for_home(self):
        home = '\n#if !defined(ONLINE_JUDGE) || !defined(BOJ)\nfreopen("in", "r", stdin); puts("home");\n#endif\n'
        source = C.replace(START, "void main() {" + home).replace("return 1;", "return;")
        source = source.replace('return printf("%d\\n", seconds) < 0;', '{ printf("%d\\n", seconds); return; }')
        self.assert_accepted(self.check("a.c", source))

    def test_cpp_20_with_a_path_from_home(self):
        source = C.replace(START, 'consteval int two() { return 2; }\n' + START + r'freopen("C:\\in.txt", "r", stdin);')
        self.assert_accepted(self.check("a.cpp", source), ["reads-a-file"])

    def test_cpp_17_that_is_not_cpp_20(self):
        self.assert_accepted(self.check("a.cpp", "int concept, requires;\n" + C))

    def test_python_in_another_encoding_is_given_its_file(self):
        start = "# -*- coding: cp949 -*-\nimport sys\nsys.stdin = open('/Users/상어/입력.txt')\n"
        self.assert_accepted(self.check("a.py", start + PYTHON, encoding="cp949"), ["reads-a-file"])

    def test_a_post_pasted_from_a_web_page(self):
        post = f"# Shark\n```\n2\n9 1\n2 1\n```\n```c\nsize++;\n```\nAll of it:\n```c\n{C}```\n"
        paste = "\ufeff" + post.replace("    ", "\u00a0 \u00a0 ").replace(";\n", ";\u200b\r\n")
        self.assert_accepted(self.report("-", paste=paste.encode()))

    def test_a_notebook_in_a_folder(self):
        setup, loop = PYTHON.split("while True:")
        cells = [{"cell_type": "code", "source": text} for text in ["!ls", setup, "%%time\nwhile True:" + loop]]
        (self.folder / "a.ipynb").write_text(json.dumps({"cells": cells}))
        (self.folder / "README.md").write_text("# Week 3")
        self.assert_accepted(self.report("."))
