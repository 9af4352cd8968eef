"""The programs that the algorithm view shows, through `check`. It needs c++ and javac."""

import json
import os
import subprocess
import unittest
from pathlib import Path

BINARY = os.path.abspath(os.environ.get("BABY_SHARK", "target/debug/baby-shark"))
LISTINGS = Path(__file__).parents[2] / "assets/listings"
MISTAKES = {"rings": [], "priority_queue": [], "first_found": ["direction-order"], "mark_on_pop": ["visited-on-pop"],
            "stack": ["stack-for-queue"]}


class Listings(unittest.TestCase):
    def test_the_right_ones_pass_and_the_wrong_ones_are_named(self):
        for name, mistakes in MISTAKES.items():
            for ending in ("py", "java", "cpp"):
                with self.subTest(f"{name}.{ending}"):
                    command = [BINARY, "check", "--json", "--mend", "none", LISTINGS / f"{name}.{ending}"]
                    ran = subprocess.run(command, capture_output=True)
                    report = json.loads(ran.stdout)
                    self.assertEqual((report["verdict"] == "accepted", report["mistakes"]), (not mistakes, mistakes))
