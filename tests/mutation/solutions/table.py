"""Fills in a whole table of distances, and then scans it in reading order."""

FAR = 401


def solve(n: int, sea: list[list[int]]) -> int:
    row_steps = [-1, 1, 0, 0]
    col_steps = [0, 0, -1, 1]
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
        distance = [[-1] * n for _ in range(n)]
        distance[shark_row][shark_col] = 0
        rows = [shark_row]
        cols = [shark_col]
        head = 0
        while head < len(rows):
            for way in range(4):
                row = rows[head] + row_steps[way]
                col = cols[head] + col_steps[way]
                if row >= 0 and row < n and col >= 0 and col < n:
                    if distance[row][col] == -1 and size >= sea[row][col]:
                        distance[row][col] = distance[rows[head]][cols[head]] + 1
                        rows.append(row)
                        cols.append(col)
            head += 1
        least = FAR
        for row in range(n):
            for col in range(n):
                if 1 <= sea[row][col] <= 6 and sea[row][col] < size and 0 < distance[row][col] < least:
                    least = distance[row][col]
                    shark_row = row
                    shark_col = col
        if least == FAR:
            break
        seconds += least
        count += 1
        if count >= size:
            count -= size
            size += 1
    return seconds
