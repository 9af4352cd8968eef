"""Keeps cells in a heap by distance, row and column, and eats the first food that comes out."""

from heapq import heappop, heappush

BASE = 32


def solve(n: int, sea: list[list[int]]) -> int:
    row_steps = [0, 1, 0, -1]
    col_steps = [1, 0, -1, 0]
    for row in range(n):
        for col in range(n):
            if sea[row][col] > 6:
                heap = [row * BASE + col]
                sea[row][col] = 0
    size = 2
    hunger = 2
    seconds = 0
    seen = [[0] * n for _ in range(n)]
    while len(heap) > 0:
        key = heappop(heap)
        time = key // BASE // BASE
        row = key // BASE % BASE
        col = key % BASE
        if seen[row][col]:
            continue
        if sea[row][col] != 0 and sea[row][col] < size:
            sea[row][col] = 0
            seconds = time
            hunger -= 1
            if hunger == 0:
                size += 1
                hunger = size
            heap.clear()
            seen = [[0] * n for _ in range(n)]
        seen[row][col] = 1
        for way in range(4):
            next_row = row + row_steps[way]
            next_col = col + col_steps[way]
            if next_row < 0 or next_col < 0 or next_row >= n or next_col >= n:
                continue
            if sea[next_row][next_col] <= size:
                heappush(heap, ((time + 1) * BASE + next_row) * BASE + next_col)
    return seconds
