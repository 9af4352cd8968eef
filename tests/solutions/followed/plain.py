from collections import deque

side = int(input())
sea = [list(map(int, input().split())) for _ in range(side)]
row, col = next((r, c) for r in range(side) for c in range(side) if sea[r][c] == 9)
sea[row][col] = 0
size, meals, seconds = 2, 0, 0
while True:
    steps = {(row, col): 0}
    waiting = deque([(row, col)])
    while waiting:
        r, c = waiting.popleft()
        for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= y < side and 0 <= x < side and (y, x) not in steps and sea[y][x] <= size:
                steps[y, x] = steps[r, c] + 1
                waiting.append((y, x))
    food = [(far, y, x) for (y, x), far in steps.items() if 0 < sea[y][x] < size]
    if not food:
        break
    far, row, col = min(food)
    seconds += far
    meals += 1
    if meals >= size:
        size += 1
        meals = 0
    sea[row][col] = 0
print(seconds)
