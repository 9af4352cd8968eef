"""`baby-shark check` on real programs. It needs cc, c++, javac and node; BABY_SHARK names the binary."""

import json
import os
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

BINARY = os.path.abspath(os.environ.get("BABY_SHARK", "target/debug/baby-shark"))
HERE = Path(__file__).parent
PYTHON = (HERE / "solution.py").read_text()
TINY = """start-left-on-board trail-of-walls direction-order waits-for-unreachable stops-at-unreachable
    ignores-blockers count-not-reset grows-late starts-at-one smallest-first equal-blocks eats-equal
    left-before-top chooses-by-manhattan ignores-column stack-for-queue grows-late+left-before-top""".split()
LARGE = ["eats-itself", "distance-cap", "visited-on-pop", "search-per-fish", "start-becomes-food", "eats-itself-once"]


class Checking(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, name, source, *flags):
        (self.folder / name).write_text(source)
        environment = {**os.environ, "TMPDIR": str(self.folder)}
        return subprocess.Popen([BINARY, "check", "--json", "--mend", "none", *flags, self.folder / name], env=environment,
                                stdout=subprocess.PIPE, text=True)

    def check(self, name, source, *flags):
        process = self.start(name, source, *flags)
        report = json.loads(process.communicate(timeout=300)[0])
        self.assertEqual(process.returncode, report["verdict"] != "accepted")
        self.assertEqual(self.survivors(), [])
        return report

    def survivors(self):
        """The processes that are working in this test's folder."""
        return [link for link in Path("/proc").glob("[0-9]*/cwd") if str(self.folder) in self.target(link)]

    @staticmethod
    def target(link):
        try:
            return os.readlink(link)
        except OSError:
            return ""

    def mistaken(self, mistake):
        limit = ["--time-limit", "2"] if mistake in ("waits-for-unreachable", "eats-itself", "visited-on-pop", "search-per-fish") else []
        return self.check("wrong.py", PYTHON.replace("MISTAKE = None", f"MISTAKE = {mistake!r}"), *limit)

    def test_right_solutions_are_accepted(self):
        c = (HERE / "solution.c").read_text()
        java = (HERE / "Shark.java").read_text()
        for name, source in [("a.py", PYTHON), ("a.c", c), ("a.cpp", c), ("my answer.java", java)]:
            with self.subTest(name):
                self.assertEqual(self.check(name, source)["verdict"], "accepted")

    def test_each_mistake_is_named_first(self):
        for mistake in TINY + LARGE:
            with self.subTest(mistake):
                report = self.mistaken(mistake)
                self.assertEqual(report["mistakes"][:1], [mistake])
                self.assertEqual(int(report["board"].split()[0]) <= 5, mistake in TINY)

    def test_a_fault_in_no_list_is_caught_shrunk_and_not_named(self):
        report = self.mistaken("uncatalogued")
        self.assertEqual((report["mistakes"], report["got"]), ([], report["expected"] + 1))
        self.assertEqual(report["board"].split()[0], "3")

    def test_javascript_runs_and_errors_are_passed_on(self):
        self.assertEqual(self.check("a.js", "console.log('thinking', 0)")["mistakes"], [])
        self.assertEqual(self.check("a.cpp", "int main( {")["verdict"], "compile-error")
        self.assertIn("ZeroDivisionError", self.check("a.py", "1 / 0")["message"])

    def test_runaway_programs_leave_nothing_behind(self):
        forks = "import os, time\nif os.fork() == 0:\n    os.setsid()\n    os.fork()\ntime.sleep(60)"
        for source, verdict in [
            ("while True: pass", "time-limit"),
            (forks, "time-limit"),
            ("while True: print('x' * 99999)", "wrong-answer"),
            ("import time\nheld = b'x' * (200 << 20)\ntime.sleep(60)", "memory-limit"),
        ]:
            with self.subTest(source):
                report = self.check("a.py", source, "--time-limit", "1", "--memory-limit", "100")
                self.assertEqual((report["verdict"], report["mistakes"]), (verdict, []))

    def test_ctrl_c_ends_the_program_too(self):
        process = self.start("a.py", "import time\nopen('began', 'w')\ntime.sleep(60)", "--time-limit", "60")
        while not list(self.folder.rglob("began")):
            self.assertIsNone(process.poll())
            time.sleep(0.05)
        self.assertNotEqual(self.survivors(), [])
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=30)
        self.assertEqual((process.returncode, self.survivors()), (130, []))
