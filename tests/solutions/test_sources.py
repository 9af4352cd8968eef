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

    def test_python_whose_path_is_put_together(self):
        for start in [
            'import os\npath = os.path.join(os.path.dirname(__file__), "..", "data", "input.txt")',
            'BASE = "C:/algo/"\npath = BASE + "board.txt"',
        ]:
            source = f"{start}\nimport sys\nsys.stdin = open(path)\n{PYTHON}"
            self.assert_accepted(self.check("a.py", source), ["reads-a-file"])

    def test_a_post_pasted_from_a_web_page(self):
        post = f"# Shark\n```\n2\n9 1\n2 1\n```\n```c\nsize++;\n```\nAll of it:\n```c\n{C}```\n"
        paste = "\ufeff" + post.replace("    ", "\u00a0 \u00a0 ").replace(";\n", ";\u200b\r\n")
        self.assert_accepted(self.report("-", paste=paste.encode()))

    def test_a_post_copied_as_plain_text(self):
        for code in PYTHON, C:
            post = f"[백준] 16236 아기 상어\nBFS, with a twist.\n\n{code}\n출처: https://a.example/1 [my blog]\n"
            report = self.report("-", paste=post.encode())
            self.assert_accepted(report)
            self.assertIn("The program on lines", report["notes"][-1])

    def test_cpp_14_that_is_not_cpp_17(self):
        report = self.check("a.cpp", "#include <vector>\nusing namespace std;\nint data;\nint f() { return data; }\n" + C)
        self.assert_accepted(report)
        self.assertIn("C++14", report["notes"][0])

    def test_a_class_with_a_trial_main_is_passed_over(self):
        trial = "public class Main { public static void main(String[] a) { System.out.println(7); } }"
        report = self.check("a.java", program("Shark.java").replace("public class", "class") + trial)
        self.assert_accepted(report)
        self.assertIn("Shark", report["notes"][0])

    def test_a_program_may_have_a_module_called_solution(self):
        (self.folder / "solution.py").write_text(PYTHON.replace('__name__ == "__main__"', "True"))
        self.assert_accepted(self.check("main.py", "import solution\n"))
        (self.folder / "solution.c").write_text(C.replace("int main(", "int solve("))
        (self.folder / "solution.h").write_text("int solve(void);\n")
        self.assert_accepted(self.check("main.c", '#include "solution.h"\nint main(void) { solve(); }\n'))

    def test_javascript_is_a_module_or_a_script_as_it_needs(self):
        script = program("solution.js")
        module = "import { createRequire } from 'module';\nconst require = createRequire(import.meta.url);\n" + script
        for name, source in [("a.js", f"/*\nimport fs from 'fs'\n*/\n{script}"), ("a.js", module), ("a.mjs", module)]:
            self.assert_accepted(self.check(name, source))

    def test_node_has_the_stack_of_the_original_judge(self):
        deep = "const deep = (n) => n && 1 + deep(n - 1);\ndeep(200000);\n"
        self.assert_accepted(self.check("a.js", deep + program("solution.js")))

    def test_a_program_of_several_files(self):
        (self.folder / "shark.py").write_text(PYTHON)
        self.assert_accepted(self.check("main.py", "import shark"))

    def test_a_notebook_in_a_folder(self):
        setup, loop = PYTHON.split("while True:")
        cells = [{"cell_type": "code", "source": text} for text in ["!ls", setup, "%%time\nwhile True:" + loop]]
        (self.folder / "class").mkdir()
        (self.folder / "class/a.ipynb").write_text(json.dumps({"cells": cells}))
        (self.folder / "class/README.md").write_text("# Week 3")
        self.assert_accepted(self.report("class"))
