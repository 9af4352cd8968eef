"""Keeps a list of the fish, and lowers distances in a table until none can be lowered."""

FAR = 500


def solve(n: int, sea: list[list[int]]) -> int:
    row_steps = [1, 0, -1, 0]
    col_steps = [0, 1, 0, -1]
    fish_rows = [0] * 399
    fish_cols = [0] * 399
    fish = 0
    for col in range(n):
        for row in range(n):
            if sea[row][col] >= 7:
                shark_row = row
                shark_col = col
            elif sea[row][col] >= 1:
                fish_rows[fish] = row
                fish_cols[fish] = col
                fish += 1
    size = 2
    count = 0
    seconds = 0
    while fish != 0:
        sea[shark_row][shark_col] = 0
        distance = [[FAR] * n for _ in range(n)]
        distance[shark_row][shark_col] = 0
        waiting = [shark_row * 100 + shark_col]
        head = 0
        while head < len(waiting):
            row = waiting[head] // 100
            col = waiting[head] % 100
            head += 1
            for way in range(4):
                next_row = row + row_steps[way]
                next_col = col + col_steps[way]
                if 0 <= next_row <= n - 1 and 0 <= next_col <= n - 1 and sea[next_row][next_col] <= size:
                    if distance[row][col] + 1 < distance[next_row][next_col]:
                        distance[next_row][next_col] = distance[row][col] + 1
                        waiting.append(next_row * 100 + next_col)
        least = FAR
        best = -1
        for place in range(fish):
            row = fish_rows[place]
            col = fish_cols[place]
            if sea[row][col] >= size or distance[row][col] == FAR or distance[row][col] > least:
                continue
            if distance[row][col] < least or row * n + col < fish_rows[best] * n + fish_cols[best]:
                least = distance[row][col]
                best = place
        if best == -1:
            break
        shark_row = fish_rows[best]
        shark_col = fish_cols[best]
        fish -= 1
        fish_rows[best] = fish_rows[fish]
        fish_cols[best] = fish_cols[fish]
        seconds += least
        count += 1
        if count == size:
            count = 0
            size += 1
    return seconds
