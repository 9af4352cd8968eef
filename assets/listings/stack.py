Entry = tuple[int, int, int]  # dist, row, col
WAYS = [(-1, 0), (0, -1), (0, 1), (1, 0)]  # @ways

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]


def hunt(row: int, col: int, size: int) -> Entry | None:
    visited = [[False] * n for _ in range(n)]
    visited[row][col] = True  # @start
    stack = [(0, row, col)]  # @start
    food = []
    while stack:
        dist, r, c = stack.pop()  # @pop
        if 0 < sea[r][c] < size:
            food.append((dist, r, c))
        for dr, dc in WAYS:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < n):  # @edge
                continue
            if visited[nr][nc]:  # @visited
                continue
            if sea[nr][nc] > size:  # @blocked
                continue
            visited[nr][nc] = True  # @push
            stack.append((dist + 1, nr, nc))  # @push
    if food:
        return min(food)  # @choose
    return None  # @dry


def main() -> None:
    start = sum(sea, []).index(9)
    row, col = divmod(start, n)
    sea[row][col] = 0
    size, eaten, seconds = 2, 0, 0
    while prey := hunt(row, col, size):
        dist, row, col = prey
        seconds += dist  # @swim
        sea[row][col] = 0
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0
    print(seconds)


main()
