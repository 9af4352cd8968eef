"""Classic boards, and the simpler ones near each."""

from collections.abc import Iterable, Iterator
from functools import cache

Board = tuple[tuple[int, ...], ...]
Cell = tuple[int, int]

SHARK = 9
WALL = 6
LARGEST = 20


def frozen(rows: Iterable[Iterable[int]]) -> Board:
    return tuple(map(tuple, rows))


def parse(board_text: str) -> Board:
    return frozen(map(int, line.split()) for line in board_text.splitlines()[1:])


@cache
def text(board: Board) -> str:
    return "\n".join([str(len(board)), *(" ".join(map(str, row)) for row in board)])


def fish(board: Board) -> list[Cell]:
    return [(row, col) for row, line in enumerate(board) for col, number in enumerate(line) if 0 < number < SHARK]


def bulk(board: Board) -> tuple[int, int]:
    return len(board), len(fish(board))


def emptied(board: Board, cells: list[Cell]) -> Board:
    rows = [list(row) for row in board]
    for row, col in cells:
        rows[row][col] = 0
    return frozen(rows)


def simpler(board: Board) -> Iterator[Board]:
    """The boldest first: without a row and a column, and then without ever fewer fish."""
    side = len(board)
    if side > 2:
        cuts = {(line, other) for line in range(side) for other in (0, line, side - 1)}
        for row, col in sorted(cuts, reverse=True):
            cut = frozen(line[:col] + line[col + 1 :] for line in board[:row] + board[row + 1 :])
            if any(SHARK in line for line in cut):
                yield cut
    cells = fish(board)
    length = len(cells)
    while length:
        for start in range(0, len(cells), length):
            yield emptied(board, cells[start : start + length])
        length //= 2
