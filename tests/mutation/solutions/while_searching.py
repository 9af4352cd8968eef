"""Keeps the best fish so far while it searches, and never swims on through food."""


def solve(n: int, sea: list[list[int]]) -> int:
    row_steps = [-1, 0, 1, 0]
    col_steps = [0, 1, 0, -1]
    for row in range(n):
        for col in range(n):
            if sea[row][col] == 9:
                best_row = row
                best_col = col
    size = 2
    count = 0
    seconds = 0
    while True:
        sea[best_row][best_col] = 0
        far = [[-1] * n for _ in range(n)]
        far[best_row][best_col] = 0
        rows = [best_row]
        cols = [best_col]
        head = 0
        least = 0
        while head < len(rows):
            for way in range(4):
                row = rows[head] + row_steps[way]
                col = cols[head] + col_steps[way]
                if 0 <= row < n and 0 <= col < n and far[row][col] < 0 and sea[row][col] <= size:
                    swim = far[rows[head]][cols[head]] + 1
                    far[row][col] = swim
                    if sea[row][col] == 0 or sea[row][col] == size:
                        rows.append(row)
                        cols.append(col)
                    elif not least or (swim == least and row <= best_row and (row < best_row or col <= best_col)):
                        least = swim
                        best_row = row
                        best_col = col
            head += 1
        if not least:
            return seconds
        seconds += least
        count += 1
        if count == size:
            size += 1
            count = 0
