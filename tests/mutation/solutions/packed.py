"""Gives each fish one number for its distance, row and column, and eats the least."""

NONE = 1000000


def solve(n: int, sea: list[list[int]]) -> int:
    row_steps = [0, -1, 0, 1]
    col_steps = [-1, 0, 1, 0]
    for row in range(n):
        for col in range(n):
            if sea[row][col] == 9:
                shark_row = row
                shark_col = col
    size = 2
    count = 0
    seconds = 0
    while True:
        sea[shark_row][shark_col] = 0
        distance = [[0] * n for _ in range(n)]
        distance[shark_row][shark_col] = 1
        rows = [shark_row]
        cols = [shark_col]
        best = NONE
        head = 0
        while head < len(rows):
            swim = distance[rows[head]][cols[head]]
            for way in range(4):
                row = rows[head] + row_steps[way]
                col = cols[head] + col_steps[way]
                if 0 <= row < n and 0 <= col < n and distance[row][col] == 0 and sea[row][col] <= size:
                    distance[row][col] = swim + 1
                    rows.append(row)
                    cols.append(col)
                    key = swim * 400 + row * 20 + col
                    if 0 < sea[row][col] < size and key < best:
                        best = key
                        shark_row = row
                        shark_col = col
            head += 1
        if best == NONE:
            return seconds
        seconds += distance[shark_row][shark_col] - 1
        count += 1
        if count == size:
            size += 1
            count = 0
