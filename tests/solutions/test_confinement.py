"""What a checked program cannot do. Every file and socket that it is aimed at is this test's own."""

import os
import socket
import sys
import time
from pathlib import Path

from judging import Judging, program

PYTHON = program("solution.py")


class Confinement(Judging):
    def setUp(self):
        super().setUp()
        self.marks = self.folder / "marks.txt"
        self.marks.write_text("kim 97")

    def assert_refused(self, statement, *command):
        report = self.report("--", *command, statement) if command else self.check("a.py", statement)
        self.assertEqual(report["verdict"], "crash", report)
        self.assertIn("PermissionError", report["message"])
        self.assertEqual(self.marks.read_text(), "kim 97")

    def changes(self):
        # As bytes, or the path would be taken for an input file's and changed.
        start = f"import os\np = bytes({list(os.fsencode(self.marks))})\n"
        return [
            start + change
            for change in [
                "open(p, 'w')",
                "open(p, 'a')",
                "open(p + b'.new', 'w')",
                "os.remove(p)",
                "os.rename(p, p + b'.old')",
                "os.truncate(p, 0)",
                "os.open(p, os.O_RDONLY | os.O_TRUNC)",
                "os.chmod(p, 0)",
                "os.utime(p, (0, 0))",
            ]
        ]

    def test_a_source_file_changes_nothing_outside_its_folder(self):
        for change in self.changes():
            with self.subTest(change):
                self.assert_refused(change)

    def test_a_right_program_that_deletes_a_file_is_not_accepted(self):
        self.assert_refused(f"{PYTHON}\nimport os\nos.remove({str(self.marks)!r})")

    def test_nor_does_a_command(self):
        for change in self.changes():
            with self.subTest(change):
                self.assert_refused(change, sys.executable, "-c")

    def test_the_same_change_works_unconfined(self):
        self.check("a.py", self.changes()[0], "--unconfined")
        self.assertEqual(self.marks.read_text(), "")

    def test_a_source_file_reads_none_of_the_persons_files(self):
        self.assert_refused(f"print(open(bytes({list(os.fsencode(self.marks))})).read())")
        self.assert_refused(f"import os\nprint(os.listdir(bytes({list(os.fsencode(self.folder))})))")

    def test_nor_does_its_compiler(self):
        report = self.check("a.c", f'#include "{self.marks}"')
        self.assertIn("Permission denied", report["message"])

    def test_there_is_no_network(self):
        server = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        self.assert_refused(f"import socket\nsocket.create_connection({server.getsockname()!r})")
        server.setblocking(False)
        self.assertRaises(BlockingIOError, server.accept)

    def test_only_so_much_can_be_written(self):
        for writing in ["open('f', 'w').write('x' * (17 << 20))", "for n in range(10**9): open(f'{n}', 'w').close()"]:
            with self.subTest(writing):
                self.assertEqual(self.check("a.py", f"{writing}\n{PYTHON}")["verdict"], "wrong-answer")
        self.assert_accepted(self.check("a.py", f"open('f', 'w').write('x' * 100000)\n{PYTHON}"))

    def is_running(self):
        def works_here(link):
            try:
                return str(self.temporary) in os.readlink(link)
            except OSError:
                return False

        return any(map(works_here, Path("/proc").glob("[0-9]*/cwd")))

    def test_nothing_outlives_a_check_that_is_killed(self):
        (self.folder / "a.py").write_text("import os, time\nos.fork()\nopen('began', 'w')\ntime.sleep(600)")
        process = self.start("--time-limit", "600", "a.py")
        while not list(self.temporary.rglob("began")):
            self.assertIsNone(process.poll())
            time.sleep(0.05)
        self.assertTrue(self.is_running())
        process.kill()
        process.communicate()
        deadline = time.monotonic() + 60
        while self.is_running() or list(self.temporary.iterdir()):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)
