"""Picks few boards that between them kill some mutants, and makes each as small as it can be."""

from collections import defaultdict
from itertools import islice

from boards import Board, bulk, simpler
from mutants import Mutant
from runner import Runner

BATCH = 48


def kills(runners: list[Runner], boards: list[Board], mutants: set[Mutant]) -> dict[Board, set[Mutant]]:
    """Boards that kill none are left out."""
    killed: dict[Board, set[Mutant]] = defaultdict(set)
    for runner in runners:
        if own := [mutant for mutant in runner.mutants if mutant in mutants]:
            for mutant, places in runner.killers(boards, own).items():
                for place in places:
                    killed[boards[place]].add(mutant)
    return killed


def shrink(runners: list[Runner], board: Board, mutants: set[Mutant]) -> Board:
    candidates = simpler(board)
    while batch := list(islice(candidates, BATCH)):
        killed = kills(runners, batch, mutants)
        if as_deadly := [candidate for candidate in batch if killed.get(candidate) == mutants]:
            board = as_deadly[0]
            candidates = simpler(board)
    return board


def choose(runners: list[Runner], boards: list[Board], mutants: set[Mutant]) -> dict[Board, set[Mutant]]:
    """Each time the board that kills the most of those that are left, and the least of its equals."""
    killed = kills(runners, boards, mutants)
    left = {mutant for victims in killed.values() for mutant in victims}
    chosen = {}
    while left:
        most = max(len(victims & left) for victims in killed.values())
        best = min((board for board in killed if len(killed[board] & left) == most), key=bulk)
        victims = killed[best] & left
        chosen[shrink(runners, best, victims)] = victims
        left -= victims
    return chosen
