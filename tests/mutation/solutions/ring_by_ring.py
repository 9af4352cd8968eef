"""Searches a ring at a time, and takes the best fish of the first ring that has one."""


def solve(n: int, sea: list[list[int]]) -> int:
    row_steps = [-1, 0, 0, 1]
    col_steps = [0, -1, 1, 0]
    for row in range(n):
        for col in range(n):
            if sea[row][col] == 9:
                shark_row = row
                shark_col = col
                sea[row][col] = 0
    size = 2
    count = 0
    seconds = 0
    while True:
        seen = [[0] * n for _ in range(n)]
        seen[shark_row][shark_col] = 1
        rows = [shark_row]
        cols = [shark_col]
        start = 0
        distance = 0
        best_row = -1
        best_col = -1
        while start < len(rows) and best_row < 0:
            end = len(rows)
            distance += 1
            for place in range(start, end):
                for way in range(4):
                    row = rows[place] + row_steps[way]
                    col = cols[place] + col_steps[way]
                    if 0 <= row < n and 0 <= col < n and not seen[row][col] and sea[row][col] <= size:
                        seen[row][col] = 1
                        rows.append(row)
                        cols.append(col)
                        if 0 < sea[row][col] < size:
                            if best_row < 0 or row < best_row or (row == best_row and col < best_col):
                                best_row = row
                                best_col = col
            start = end
        if best_row < 0:
            return seconds
        shark_row = best_row
        shark_col = best_col
        sea[shark_row][shark_col] = 0
        seconds += distance
        count += 1
        if count == size:
            size += 1
            count = 0
