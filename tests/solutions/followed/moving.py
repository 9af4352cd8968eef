"""Moves a mark along with the shark, as in: sea[r][c] = -1"""

from __future__ import annotations


class Shark:
    def __init__(self, sea: list[list[int]]):
        self.sea, self.size, self.eaten, self.seconds = sea, 2, 0, 0
        [self.at] = [(r, row.index(9)) for r, row in enumerate(sea) if 9 in row]
        self.sea[self.at[0]][self.at[1]] = -1

    def food(self):
        n, steps, queue = len(self.sea), {self.at: 0}, [self.at]
        for r, c in queue:
            for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
                if 0 <= y < n and 0 <= x < n and (y, x) not in steps and self.sea[y][x] <= self.size:
                    steps[y, x] = steps[r, c] + 1
                    queue.append((y, x))
        return [(steps[r, c], (r, c)) for r, c in queue if 0 < self.sea[r][c] < self.size]

    def eat(self, steps, p):
        self.sea[self.at[0]][self.at[1]], self.sea[p[0]][p[1]] = 0, -1
        self.at = p
        self.seconds += steps
        self.eaten += 1
        if self.eaten == self.size:
            self.size += 1
            self.eaten = 0


shark = Shark([list(map(int, input().split())) for _ in range(int(input()))])
while food := shark.food():
    shark.eat(*min(food))
print(shark.seconds)
