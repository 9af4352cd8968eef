"""A right solution. With MISTAKE set to a mistake's id, it makes that mistake instead."""

from collections import deque

MISTAKE = None
PAIR = "grows-late+left-before-top"

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
row, col = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
if MISTAKE not in ("start-left-on-board", "eats-itself", "start-becomes-food", "eats-itself-once"):
    sea[row][col] = 0
size, count, seconds = 1 if MISTAKE == "starts-at-one" else 2, 0, 0


def is_food(fish):
    return 0 < fish < size + (MISTAKE == "eats-equal")


def search():
    """Every cell that can be reached, with its distance, in the order of the queue."""
    reached, queue = {(row, col): 0}, deque([(row, col, 0)])
    while queue:
        r, c, distance = queue.pop() if MISTAKE == "stack-for-queue" else queue.popleft()
        reached.setdefault((r, c), distance)
        for y, x in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if 0 <= y < n and 0 <= x < n and (y, x) not in reached:
                if MISTAKE == "ignores-blockers" or (MISTAKE == "start-becomes-food" and sea[y][x] == 9) \
                        or sea[y][x] <= size - (MISTAKE == "equal-blocks"):
                    queue.append((y, x, distance + 1))
                    if MISTAKE != "visited-on-pop":
                        reached[y, x] = distance + 1
    if MISTAKE == "eats-itself-once":
        del reached[row, col]
        if reached:
            reached[row, col] = 2
    return reached


while True:
    food = [(distance, r, c) for (r, c), distance in search().items() if is_food(sea[r][c])]
    smaller = sum(map(is_food, sum(sea, [])))
    if MISTAKE == "search-per-fish":
        food = [(search()[r, c], r, c) for _, r, c in food]
    if MISTAKE == "distance-cap":
        food = [fish for fish in food if fish[0] < 100]
    if MISTAKE == "stops-at-unreachable" and len(food) < smaller:
        break
    if not food:
        if MISTAKE == "waits-for-unreachable" and smaller:
            continue
        break
    distance, r, c = min(food, key={
        "direction-order": lambda fish: 0,
        "left-before-top": lambda fish: (fish[0], fish[2], fish[1]),
        "smallest-first": lambda fish: (sea[fish[1]][fish[2]], fish),
        "chooses-by-manhattan": lambda fish: (abs(fish[1] - row) + abs(fish[2] - col), fish[1], fish[2]),
        "ignores-column": lambda fish: fish[:2],
        PAIR: lambda fish: (fish[0], fish[2], fish[1]),
    }.get(MISTAKE))
    if MISTAKE == "eats-itself":
        sea[row][col] = 0
    if MISTAKE == "eats-itself-once":
        sea[r][c] = 9
        sea[row][col] = 0
    row, col, seconds, count = r, c, seconds + distance, count + 1
    if MISTAKE != "eats-itself-once":
        sea[row][col] = 9 if MISTAKE in ("eats-itself", "trail-of-walls") else 0
    if count == size + (MISTAKE in ("grows-late", PAIR)):
        size += 1
        if MISTAKE != "count-not-reset":
            count = 0

print(seconds + (MISTAKE == "uncatalogued" and size > 3))
