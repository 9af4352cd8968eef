"""Compiles some mutants of a solution once, and tries them on many boards in one process."""

import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

from boards import Board, text
from mutants import ORDERS, Mutant, Solution
from translate import translate

HERE = Path(__file__).parent
EDITS = 1 << 16


class Runner:
    def __init__(self, solution: Solution, mutants: list[Mutant], optimisation: str) -> None:
        self.mutants = mutants
        edits = list(dict.fromkeys(replace(mutant, order="") for mutant in mutants))
        self.places = {edit: place for place, edit in enumerate(edits)}
        self.folder = tempfile.TemporaryDirectory()
        self.program = Path(self.folder.name) / "runner"
        command = ["c++", optimisation, "-fwrapv", "-I", str(HERE), "-x", "c++", "-", "-o", str(self.program)]
        subprocess.run(command, input=translate(solution, edits), text=True, check=True)

    def number(self, mutant: Mutant) -> int:
        """As runner.hpp takes it apart."""
        return ["", *ORDERS].index(mutant.order) * EDITS + self.places[replace(mutant, order="")]

    def run(self, boards: list[Board], mutants: list[Mutant], flags: list[str]) -> list[list[int]]:
        numbers = [str(self.number(mutant)) for mutant in mutants]
        given = "\n".join([str(len(boards)), *map(text, boards), *numbers])
        ran = subprocess.run([self.program, *flags], input=given, text=True, stdout=subprocess.PIPE, check=True)
        return [[int(word) for word in line.split()] for line in ran.stdout.splitlines()]

    def answers(self, boards: list[Board]) -> list[int]:
        """Those of the solution as it was written."""
        return self.run(boards, [], [])[0]

    def killers(self, boards: list[Board], mutants: list[Mutant]) -> dict[Mutant, list[int]]:
        """The places of the boards on which each prints a wrong answer, crashes or runs out of steps."""
        return dict(zip(mutants, self.run(boards, mutants, [])[1:], strict=True))

    def survivors(self, boards: list[Board], mutants: list[Mutant]) -> list[Mutant]:
        firsts = self.run(boards, mutants, ["first"])[1:]
        return [mutant for mutant, first in zip(mutants, firsts, strict=True) if not first]
