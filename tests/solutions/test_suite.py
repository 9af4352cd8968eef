"""Real programs that only a few of the judge's boards can fault. BABY_SHARK names the binary."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

BINARY = os.path.abspath(os.environ.get("BABY_SHARK", "target/debug/baby-shark"))

# It searches up, left, right, down, and eats the fish whose KEY is least, or the first of its equals.
PROGRAM = """
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
shark = next((row, col) for row in range(n) for col in range(n) if sea[row][col] == 9)
size, count, seconds = 2, 0, 0
while True:
    sea[shark[0]][shark[1]] = 0
    queue, seen = [(0, *shark)], {shark}
    for distance, row, col in queue:
        for y, x in (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col):
            if 0 <= y < n and 0 <= x < n and (y, x) not in seen and sea[y][x] <= size:
                seen.add((y, x))
                queue.append((distance + 1, y, x))
    food = [(distance, row, col) for distance, row, col in queue if 0 < sea[row][col] < size]
    if not food:
        break
    distance, row, col = min(food, key=lambda fish: (lambda distance, row, col: KEY)(*fish))
    shark = row, col
    seconds += distance
    count += 1
    if count == size:
        size, count = size + 1, 0
print(seconds)
"""


class Ties(unittest.TestCase):
    def setUp(self) -> None:
        self.file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "solution.py"

    def check(self, key: str) -> Any:
        self.file.write_text(PROGRAM.replace("KEY", key))
        command = [BINARY, "check", "--json", "--mend", "none", self.file]
        ran = subprocess.run(command, stdout=subprocess.PIPE, timeout=300, check=False)
        return json.loads(ran.stdout)

    def test_a_key_with_room_for_each_part_is_accepted(self) -> None:
        self.assertEqual(self.check("distance * 400 + row * 20 + col")["verdict"], "accepted")

    def test_never_comparing_columns_is_caught_and_named(self) -> None:
        report = self.check("(distance, row)")
        self.assertEqual((report["verdict"], report["mistakes"]), ("wrong-answer", ["ignores-column"]))
        board = "4\n6 0 0 0\n6 9 0 0\n1 0 1 0\n0 6 1 0\n"
        self.assertEqual(subprocess.check_output([sys.executable, self.file], input=board, text=True), "6\n")

    def test_a_key_with_too_small_a_multiplier_is_caught(self) -> None:
        for key in [
            "distance * 10000 + row * 10 + col",
            "distance * 400 + row * 18 + col",
            "distance * 360 + row * 20 + col",
        ]:
            with self.subTest(key):
                self.assertEqual(self.check(key)["verdict"], "wrong-answer")
