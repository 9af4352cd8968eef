"""Lists the food that it meets, keeps the list sorted by insertion, and eats its first."""


def solve(n: int, sea: list[list[int]]) -> int:
    row_steps = [-1, 0, 1, 0]
    col_steps = [0, -1, 0, 1]
    fish = 0
    for row in range(n):
        for col in range(n):
            if sea[row][col] == 9:
                shark_row = row
                shark_col = col
                sea[row][col] = 0
            elif sea[row][col] > 0:
                fish += 1
    size = 2
    count = 0
    seconds = 0
    while fish > 0:
        seen = [[0] * n for _ in range(n)]
        rows = [shark_row]
        cols = [shark_col]
        swims = [0]
        food = [0] * 100
        found = 0
        head = 0
        while head < len(rows):
            if found > 0 and swims[head] > swims[food[0]]:
                break
            if 0 < sea[rows[head]][cols[head]] < size:
                place = found
                while place > 0:
                    other = food[place - 1]
                    if rows[other] < rows[head] or (rows[other] == rows[head] and cols[other] < cols[head]):
                        break
                    food[place] = other
                    place -= 1
                food[place] = head
                found += 1
            for way in range(4):
                row = rows[head] + row_steps[way]
                col = cols[head] + col_steps[way]
                if -1 < row < n and -1 < col < n and seen[row][col] == 0 and sea[row][col] <= size:
                    seen[row][col] = 1
                    rows.append(row)
                    cols.append(col)
                    swims.append(swims[head] + 1)
            head += 1
        if found == 0:
            break
        shark_row = rows[food[0]]
        shark_col = cols[food[0]]
        seconds += swims[food[0]]
        sea[shark_row][shark_col] = 0
        fish -= 1
        count += 1
        if count == size and size < 7:
            size += 1
            count = 0
    return seconds
