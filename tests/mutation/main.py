"""Mutation testing of the judge's boards. It needs c++, and BABY_SHARK names the binary.

check    Fails unless the suite kills every mutant but those in survivors.txt. It is quick.
measure  Counts the mutants that the suite misses and the large search kills. It changes nothing.
choose   Writes survivors.txt and the chosen boards afresh. Build the binary again afterwards.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from boards import Board, bulk, parse
from choose import choose
from mutants import ORDERS, Mutant, Solution
from runner import Runner
from search import search

HERE = Path(__file__).parent
SURVIVORS = HERE / "survivors.txt"
CHOSEN = HERE.parent.parent / "assets/chosen-boards.json"
AS_WRITTEN = "own"
ANY = "any"
# The orders multiply the mutants by 25, and a tie needs no more room than this.
REORDERED_SIDE = 12


@dataclass
class Test:
    kind: str
    board: Board
    answer: int


def todays_suite() -> list[Test]:
    binary = os.environ.get("BABY_SHARK", "target/debug/baby-shark")
    with tempfile.TemporaryDirectory() as name:
        subprocess.run([binary, "check", "--write-tests", name], check=True)
        folder = Path(name)
        headings = re.findall(r"^## (\d+) \((\w+)\)$", (folder / "INDEX.md").read_text(), re.MULTILINE)
        return [
            Test(kind, parse((folder / f"{number}.in").read_text()), int((folder / f"{number}.out").read_text()))
            for number, kind in headings
        ]


def survivors_of(suite: list[Test], solution: Solution, mutants: list[Mutant]) -> list[Mutant]:
    # Most die on the first few boards, so compiling is the greater cost.
    runner = Runner(solution, mutants, "-Og")
    boards = [test.board for test in suite]
    if runner.answers(boards) != [test.answer for test in suite]:
        sys.exit(f"{solution.name} is wrong before any change")
    return runner.survivors(boards, mutants)


def listing(mutants: list[Mutant]) -> str:
    """A line for each edit, with the orders of directions in which it survives."""
    orders = defaultdict(list)
    for mutant in mutants:
        orders[str(mutant)].append(mutant.order or AS_WRITTEN)
    every = [AS_WRITTEN, *ORDERS]
    return "".join(f"{edit} | {ANY if found == every else ' '.join(found)}\n" for edit, found in orders.items())


def listed() -> set[tuple[str, str]]:
    survivors = set()
    for line in SURVIVORS.read_text().splitlines():
        edit, orders = line.rsplit(" | ", 1)
        survivors |= {(edit, order) for order in ([AS_WRITTEN, *ORDERS] if orders == ANY else orders.split())}
    return survivors


def check(solutions: list[Solution]) -> bool:
    suite = todays_suite()
    excused = listed()
    missed = []
    for solution in solutions:
        mutants = [mutant for mutant in solution.mutants if (str(mutant), mutant.order or AS_WRITTEN) not in excused]
        alive = survivors_of(suite, solution, mutants)
        print(f"{solution.name}: {len(mutants) - len(alive)} of {len(mutants)} killed")
        missed += alive
    for mutant in missed:
        print(f"missed: {mutant} {mutant.order}")
    return not missed


def reordered_survivors(runner: Runner, boards: list[Board]) -> list[Mutant]:
    small = [board for board in boards if len(board) <= REORDERED_SIDE]
    return runner.survivors(small, [mutant for mutant in runner.mutants if mutant.order])


def measure(solutions: list[Solution], seed: int) -> bool:
    suite = todays_suite()
    boards = search(seed)
    missed = []
    print(f"{len(suite)} boards in the suite, {len(boards)} in the search")
    for solution in solutions:
        alive = survivors_of(suite, solution, solution.mutants)
        runner = Runner(solution, alive, "-O2")
        untold = runner.survivors(boards, [mutant for mutant in alive if not mutant.order])
        untold += reordered_survivors(runner, boards)
        print(
            f"{solution.name}: {len(solution.mutants)} mutants, {len(solution.mutants) - len(alive)} killed by the "
            f"suite, {len(alive) - len(untold)} only by the search, {len(untold)} by neither",
            flush=True,
        )
        missed += [mutant for mutant in alive if mutant not in untold]
    for mutant in missed:
        print(f"missed: {mutant} {mutant.order}")
    return not missed


def choose_afresh(solutions: list[Solution], seed: int) -> None:
    suite = todays_suite()
    # Nothing may rest on the random boards, which make way for the chosen ones.
    fixed = [test for test in suite if test.kind not in ("chosen", "random")]
    # With the suite's own boards, so that what one search has found is never lost.
    boards = search(seed) + [test.board for test in suite]
    runners = [Runner(solution, survivors_of(fixed, solution, solution.mutants), "-O2") for solution in solutions]
    alive = [mutant for runner in runners for mutant in runner.mutants]
    untellable = {mutant for runner in runners for mutant in reordered_survivors(runner, boards)}
    chosen = choose(runners, boards, set(alive) - untellable)
    entries = [
        entry(board, [mutant for mutant in alive if mutant in chosen[board]]) for board in sorted(chosen, key=bulk)
    ]
    CHOSEN.write_text(json.dumps(entries, indent=2) + "\n")
    untold = [mutant for mutant in alive if not any(mutant in victims for victims in chosen.values())]
    SURVIVORS.write_text(listing(untold))
    total = sum(len(solution.mutants) for solution in solutions)
    print(
        f"{total} mutants: {total - len(alive)} killed by {len(fixed)} fixed boards, {len(alive) - len(untold)} by "
        f"{len(chosen)} chosen ones, {len(untold)} by none of {len(boards)}"
    )


def entry(board: Board, victims: list[Mutant]) -> dict[str, object]:
    catches = [{"fault": mutant.fault, "right": mutant.right, "wrong": mutant.wrong} for mutant in victims]
    return {
        "rows": [" ".join(map(str, row)) for row in board],
        "catches": [catch for place, catch in enumerate(catches) if catch not in catches[:place]],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=["check", "measure", "choose"])
    parser.add_argument("solutions", nargs="*", type=Path, help="all those in solutions/, if none is named")
    parser.add_argument("--seed", type=int, default=1, help="of the large search")
    arguments = parser.parse_args()
    if arguments.command == "choose" and arguments.solutions:
        parser.error("choose would forget the boards of the other solutions")
    solutions = [Solution(path) for path in arguments.solutions or sorted(HERE.glob("solutions/*.py"))]
    if arguments.command == "choose":
        choose_afresh(solutions, arguments.seed)
    elif not (check(solutions) if arguments.command == "check" else measure(solutions, arguments.seed)):
        sys.exit(1)


if __name__ == "__main__":
    main()
