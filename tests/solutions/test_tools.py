"""The tools of Windows and macOS, staged by scripts that behave as they do."""

import os
import shutil
import subprocess
import sys
from unittest import mock

from judging import Judging, program

C = program("solution.c")
EVERY_HEADER = "#include <bits/stdc++.h>\nstd::queue<int> unused;\n" + C


class Tools(Judging):
    def setUp(self):
        super().setUp()
        self.tools = self.folder / "도구 tools"
        self.tools.mkdir()
        self.real_path = os.environ["PATH"]
        self.enterContext(mock.patch.dict(os.environ, PATH=str(self.tools)))

    def script(self, name, text):
        (self.tools / name).write_text(f"#!/bin/sh\nPATH='{self.real_path}'\n{text}\n")
        (self.tools / name).chmod(0o755)

    def link(self, *names):
        for name in names:
            (self.tools / name).symlink_to(shutil.which(name, path=self.real_path))

    def test_a_python_that_only_advertises_is_passed_over(self):
        self.script("python3", "echo 'Python was not found; install it from the Microsoft Store' >&2; exit 49")
        (self.folder / "a.py").write_text("print(0)")
        process = self.start("a.py")
        _, errors = process.communicate()
        self.assertEqual(process.returncode, 2)
        self.assertIn(b"python3 / python / py was not found, or does not work", errors)

        (self.tools / "python").write_text("not a program")
        (self.tools / "py").symlink_to(sys.executable)
        # It prints in a code page that cannot spell its own folder.
        with mock.patch.dict(os.environ, PYTHONIOENCODING="cp1252"):
            self.assert_accepted(self.check("a.py", program("solution.py")))
            self.assertEqual(self.check("a.py", "def")["verdict"], "compile-error")

    def test_java_needs_no_hangul_in_its_code_page_and_an_older_java_is_passed_over(self):
        self.link("javac", "java")
        older = self.folder / "older"
        older.mkdir()
        (older / "java").symlink_to(shutil.which("false", path=self.real_path))
        source = program("Shark.java").replace("Shark", "아기상어").replace("grid", "백준")
        with mock.patch.dict(os.environ, LC_ALL="C", PATH=f"{older}:{self.tools}"):
            self.assert_accepted(self.check("a.java", source))
            report = self.check("a.java", source.replace("Scanner in", "아기상어 in"))
        self.assertIn("a.java:8: error: incompatible types: Scanner cannot be converted to 아기상어", report["message"])

    def headers_but_gccs_own(self):
        """Flags for a g++ that has every header of its own but bits/stdc++.h."""
        said = subprocess.run(["c++", "-E", "-v", "-x", "c++", "-"], env={"PATH": self.real_path}, input="",
                              capture_output=True, text=True, check=True).stderr
        flags = ["-nostdinc"]
        for folder in said.split("<...> search starts here:")[1].split("End of search")[0].split():
            if os.path.exists(f"{folder}/bits/stdc++.h"):
                folder = shutil.copytree(folder, self.tools / "headers", ignore=shutil.ignore_patterns("stdc++.h"))
            flags.append(f"-isystem '{folder}'")
        return " ".join(flags)

    def test_a_compiler_without_gccs_header_is_given_ours(self):
        self.script("c++", "echo 'xcode-select: note: No developer tools were found' >&2; exit 1")
        self.script("g++", 'exec c++ -nostdinc "$@"')
        self.script("clang++", f'exec c++ {self.headers_but_gccs_own()} "$@"')
        self.assert_accepted(self.check("a.cpp", EVERY_HEADER))

    def test_visual_studio_is_tried_last(self):
        self.script("cl", f"""
            for word; do
                case $word in
                    /[DI]*) flags="$flags -${{word#/}}" ;;
                    /Fe*) flags="$flags -o ${{word#/Fe}}" ;;
                    /std:*) flags="$flags -std=${{word#/std:}}" ;;
                    -*) exit 2 ;;
                    [!/]*) flags="$flags $word" ;;
                esac
            done
            exec c++ {self.headers_but_gccs_own()} $flags""")
        self.assert_accepted(self.check("a.cpp", EVERY_HEADER))
