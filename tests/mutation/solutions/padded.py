"""Counts from 1 in arrays of a fixed size, with a wall round the board and the 9 moved along."""

WALL = 100
SIDE = 22
CELLS = 400


def solve(n: int, sea: list[list[int]]) -> int:
    row_steps = [-1, 0, 0, 1]
    col_steps = [0, -1, 1, 0]
    area = [[WALL] * SIDE for _ in range(SIDE)]
    for row in range(1, n + 1):
        for col in range(1, n + 1):
            area[row][col] = sea[row - 1][col - 1]
            if area[row][col] == 9:
                shark_row = row
                shark_col = col
    rows = [0] * CELLS
    cols = [0] * CELLS
    size = 2
    count = 0
    seconds = 0
    while True:
        distance = [[-1] * SIDE for _ in range(SIDE)]
        distance[shark_row][shark_col] = 0
        rows[0] = shark_row
        cols[0] = shark_col
        head = 0
        tail = 1
        least = 999
        best_row = 21
        best_col = 21
        while head != tail and distance[rows[head]][cols[head]] < least:
            for way in range(4):
                row = rows[head] + row_steps[way]
                col = cols[head] + col_steps[way]
                if distance[row][col] >= 0 or area[row][col] > size:
                    continue
                distance[row][col] = distance[rows[head]][cols[head]] + 1
                rows[tail] = row
                cols[tail] = col
                tail += 1
                if area[row][col] == 0 or area[row][col] == size:
                    continue
                least = distance[row][col]
                if row < best_row:
                    best_row = row
                    best_col = col
                elif row == best_row and col < best_col:
                    best_col = col
            head += 1
        if best_row > n:
            return seconds
        area[shark_row][shark_col] = 0
        shark_row = best_row
        shark_col = best_col
        area[shark_row][shark_col] = 9
        seconds += least
        count += 1
        if count == size:
            size += 1
            count = 0
