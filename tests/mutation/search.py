"""The far larger search. Uniform boards seldom have a tie that matters, so most are made to order."""

from collections.abc import Callable
from random import Random

from boards import LARGEST, SHARK, WALL, Board, Cell, frozen

Rows = list[list[int]]


def around(cell: Cell, side: int) -> list[Cell]:
    row, col = cell
    cells = [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)]
    return [(row, col) for row, col in cells if 0 <= row < side and 0 <= col < side]


def distances(rows: Rows, start: Cell) -> dict[Cell, int]:
    """Through water alone, the nearest first."""
    reached = {start: 0}
    queue = [start]
    for cell in queue:
        for row, col in around(cell, len(rows)):
            if rows[row][col] == 0 and (row, col) not in reached:
                reached[row, col] = reached[cell] + 1
                queue.append((row, col))
    return reached


def scatter(random: Random, side: int, fullness: float, sizes: list[int]) -> tuple[Rows, Cell]:
    rows = [[random.choice(sizes) if random.random() < fullness else 0 for _ in range(side)] for _ in range(side)]
    row, col = random.randrange(side), random.randrange(side)
    rows[row][col] = SHARK
    return rows, (row, col)


def put(rows: Rows, cells: list[Cell], number: int) -> None:
    for row, col in cells:
        if rows[row][col] != SHARK:
            rows[row][col] = number


def small(random: Random) -> Rows:
    sizes = random.choice([[1], [1, 2], [1, WALL], [1, 1, 2, 3], [1, 1, 2, 2, 3, 4, 5, 6]])
    return scatter(random, random.randint(2, 7), random.random(), sizes)[0]


def rivals(random: Random, rows: Rows, shark: Cell, pick: Callable[[dict[Cell, int]], list[Cell]]) -> Rows:
    """Adds the fish that are picked, and a later meal, whose distance tells which was eaten last."""
    reached = distances(rows, shark)
    put(rows, [random.choice(list(reached))], 2)
    put(rows, pick(reached), 1)
    return rows


def tie_in_a_row(random: Random) -> Rows:
    """Among walls, so that the order of the search is no guide to which is leftmost."""

    def pick(reached: dict[Cell, int]) -> list[Cell]:
        ties: dict[tuple[int, int], list[Cell]] = {}
        for cell, distance in reached.items():
            ties.setdefault((distance, cell[0]), []).append(cell)
        return random.choice([cells for cells in ties.values() if len(cells) > 1] or [[]])

    return rivals(random, *scatter(random, random.randint(4, 12), random.uniform(0.2, 0.45), [WALL]), pick)


def far_apart(random: Random) -> Rows:
    """As near or nearly, and at opposite edges, where a packed key carries into its next part."""

    def pick(reached: dict[Cell, int]) -> list[Cell]:
        gap = random.randint(0, 1)
        firsts = [cell for cell in reached if max(cell) >= LARGEST - 2] or list(reached)
        pairs = [
            (first, second)
            for first in random.sample(firsts, min(12, len(firsts)))
            for second in reached
            if reached[second] == reached[first] + gap and (gap or second[0] == first[0] + 1)
        ]
        axis = 0 if gap else 1
        return list(max(pairs, key=lambda pair: pair[0][axis] - pair[1][axis], default=()))

    return rivals(random, *scatter(random, LARGEST, random.choice([0, 0.1, 0.25]), [WALL]), pick)


def full_ring(random: Random) -> Rows:
    """As many fish as can be at one distance."""

    def pick(reached: dict[Cell, int]) -> list[Cell]:
        radius = random.choice(list(reached.values()))
        return [cell for cell, distance in reached.items() if distance == radius]

    return rivals(random, *scatter(random, random.choice([9, 14, LARGEST]), random.choice([0, 0.1]), [WALL]), pick)


def edges(random: Random) -> Rows:
    """A few fish in the first and last rows and columns."""
    rows, _ = scatter(random, LARGEST, random.choice([0, 0.2]), [WALL])
    lines = [0, 1, LARGEST - 2, LARGEST - 1, LARGEST - 1, random.randrange(LARGEST)]
    for number in [1, 1, 1, 2, 2][: random.randint(1, 5)]:
        put(rows, [(random.choice(lines), random.choice(lines))], number)
    return rows


def long_swim(random: Random) -> Rows:
    """A maze with few branches, and food at its far ends."""
    rows = [[WALL] * LARGEST for _ in range(LARGEST)]
    start = (random.choice([0, LARGEST - 1]), random.randrange(LARGEST))
    rows[start[0]][start[1]] = SHARK
    path = [start]
    while path:
        walls = [(row, col) for row, col in around(path[-1], LARGEST) if rows[row][col] == WALL]
        ways = [wall for wall in walls if sum(rows[row][col] != WALL for row, col in around(wall, LARGEST)) == 1]
        if ways:
            # Keeping to the outside leaves no room unused.
            path.append(
                max(ways, key=lambda way: max(abs(2 * line - LARGEST + 1) for line in way) + 3 * random.random())
            )
            put(rows, path[-1:], 0)
        else:
            path.pop()
    farthest = list(distances(rows, start))[-random.choice([2, 10, 100]) :]
    put(rows, random.sample(farthest, min(len(farthest), random.randint(1, 4))), 1)
    return rows


def large_shark(random: Random) -> Rows:
    """Enough food of each size to outgrow every fish, and the 9."""
    side = random.choice([6, 7, 7, 8, 8, 9, 10, 12])
    return scatter(random, side, random.uniform(0.7, 1), [1, 1, 1, 2, 2, 3, 3, 4, 5, 6])[0]


def uniform(random: Random) -> Rows:
    sizes = list(range(1, random.randint(1, 6) + 1))
    return scatter(random, random.choice([13, 16, 19, LARGEST, LARGEST]), random.random(), sizes)[0]


# The cheap ones are the many.
FAMILIES = {
    small: 8000,
    tie_in_a_row: 4000,
    far_apart: 1500,
    edges: 600,
    long_swim: 400,
    large_shark: 400,
    full_ring: 60,
    uniform: 40,
}


def search(seed: int) -> list[Board]:
    random = Random(seed)
    return [frozen(family(random)) for family, count in FAMILIES.items() for _ in range(count)]
