"""Numbers the cells in reading order, and has a circular queue and a stamp for each search."""

ROOM = 128


def solve(n: int, sea: list[list[int]]) -> int:
    cells = [0] * 400
    for cell in range(n * n):
        cells[cell] = sea[cell // n][cell % n]
        if cells[cell] == 9:
            shark = cell
    steps = [n, 1, -1, -n]
    stamps = [0] * 400
    swims = [0] * 400
    queue = [0] * ROOM
    size = 2
    meals = 0
    next_growth = 2
    seconds = 0
    while meals < 400:
        cells[shark] = 0
        stamps[shark] = meals + 1
        swims[shark] = 0
        queue[0] = shark
        head = 0
        tail = 1
        prey = 400
        while head != tail:
            cell = queue[head]
            head = (head + 1) % ROOM
            if prey < 400 and swims[cell] > swims[prey]:
                break
            if cells[cell] > 0 and cells[cell] < size and cell < prey:
                prey = cell
            for way in range(4):
                other = cell + steps[way]
                if other < 0 or other >= n * n or (other // n != cell // n and other % n != cell % n):
                    continue
                if stamps[other] <= meals and cells[other] <= size:
                    stamps[other] = meals + 1
                    swims[other] = swims[cell] + 1
                    queue[tail] = other
                    tail = (tail + 1) % ROOM
        if prey == 400:
            break
        shark = prey
        seconds += swims[prey]
        meals += 1
        if meals == next_growth:
            size += 1
            next_growth += size
    return seconds
