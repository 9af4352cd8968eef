"""What `baby-shark check` says that a wrong program ate. It needs cc, c++, javac, node and rustc."""

import csv
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

BINARY = os.path.abspath(os.environ.get("BABY_SHARK", "target/debug/baby-shark"))
PROGRAMS = Path(__file__).parent / "followed"
JUMP = """
    if (prey < 0) prey = sea.findIndex((fish) => fish > 0 && fish < size);
    if (prey < 0) break;
    steps[prey] = Math.min(steps[prey], 99);"""


def changed(name, *changes):
    """That right program, with each pair's first text replaced by its second."""
    source = (PROGRAMS / name).read_text()
    for old, new in changes:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


class Following(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def check(self, name, changes, *flags):
        file = self.folder / name.removesuffix(".txt")
        file.write_text(changed(name, *changes))
        environment = {**os.environ, "BABY_SHARK_HOME": str(self.folder), "LC_ALL": "C.UTF-8"}
        command = [BINARY, "check", "--mend", "none", *flags, file]
        ran = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300, check=False)
        self.assertEqual(ran.returncode, 1, ran.stderr)
        return ran.stdout

    def assert_breaks(self, rule, name, *changes):
        """Gives its meals and the right ones."""
        verdict = json.loads(self.check(name, changes, "--json"))
        self.assertEqual(verdict["broke"], rule, verdict)
        solved = subprocess.check_output([BINARY, "solve", "--json"], input=verdict["board"], text=True)
        return [[(meal["row"], meal["col"]) for meal in run["meals"]] for run in (verdict, json.loads(solved))]

    def test_c_that_counts_from_one_and_prefers_the_right(self):
        theirs, right = self.assert_breaks(
            "not-leftmost", "from_one.c", ("d[r][c] < best", "d[r][c] < best + (r == y)")
        )
        self.assertEqual(sorted(theirs), sorted(right))

    def test_cpp_with_swapped_axes_that_prefers_the_bottom(self):
        self.assert_breaks(
            "not-topmost",
            "swapped.cpp",
            ("tie(a.steps, a.y, a.x)", "tie(a.steps, b.y, a.x)"),
            ("tie(b.steps, b.y, b.x)", "tie(b.steps, a.y, b.x)"),
        )

    def test_java_that_eats_in_two_branches_and_takes_equal_fish(self):
        self.assert_breaks("not-food", "Branches.java", ("fish < size", "fish <= size"))

    def test_javascript_with_a_flat_board_that_jumps_to_fish_out_of_reach(self):
        self.assert_breaks("not-reachable", "flat.js", ("if (prey < 0) break;", JUMP))

    def test_rust_that_stops_after_three_meals(self):
        theirs, right = self.assert_breaks("stopped-early", "plain.rs.txt", ("for _ in 0..400", "for _ in 0..3"))
        self.assertEqual(theirs, right[:3])

    def test_python_that_adds_up_wrongly(self):
        theirs, right = self.assert_breaks("seconds", "moving.py", ("self.seconds += steps", "self.seconds = steps"))
        self.assertEqual(theirs, right)

    def test_a_crash_keeps_the_meals_before_it(self):
        theirs, right = self.assert_breaks(None, "moving.py", ("self.size += 1", "self.size += None"))
        self.assertEqual(theirs, right[:2])

    def test_so_does_an_endless_loop(self):
        theirs, right = self.assert_breaks(None, "from_one.c", ("size++;", "for (volatile int on = 1; on;) {}"))
        self.assertEqual(theirs, right[:2])

    def test_the_verdict_tells_the_meal_and_how_to_see_it(self):
        farthest = [("min(food)", "max(food)")]
        printed = self.check("moving.py", farthest)
        self.assertRegex(printed, r"At meal 1 your program eats \(\d, \d\)\. By the rules that is \d steps away")
        self.assertRegex(printed.splitlines()[-1], r'^baby-shark compare shark1-\S+ --meals "\d,\d( \d,\d)+"$')
        [row] = csv.DictReader(self.check("moving.py", farthest, "--csv").splitlines(keepends=True))
        self.assertEqual(row["broke"], "not-nearest")

    def test_a_copy_that_answers_otherwise_gives_only_a_guess(self):
        changes = [
            ("min(food)", "max(food)"),
            ("print(shark.seconds)", "print(shark.seconds + __import__('os').path.getsize(__file__) - LENGTH)"),
        ]
        length = len(changed("moving.py", *changes))
        changes.append(("LENGTH", f"{length:6}"))
        self.assertIn("only a guess", self.check("moving.py", changes))
        verdict = json.loads(self.check("moving.py", changes, "--json"))
        self.assertEqual((verdict["meals"], verdict["broke"]), (None, None))
