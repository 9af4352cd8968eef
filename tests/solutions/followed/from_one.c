/* Counts from 1, and clears its distances cell by cell: sea[r][c] = 0; */
#include <stdio.h>

int n, y, x, size = 2, eaten, seconds, sea[22][22], d[22][22];

void search(void) {
    int queue[400], head = 0, tail = 0, dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) d[r][c] = -1;
    d[y][x] = 0;
    queue[tail++] = y * 32 + x;
    for (; head < tail; head++)
        for (int way = 0; way < 4; way++) {
            int from_r = queue[head] / 32, from_c = queue[head] % 32;
            int r = from_r + dr[way], c = from_c + dc[way];
            if (d[r][c] != -1 || sea[r][c] > size) continue;
            d[r][c] = d[from_r][from_c] + 1;
            queue[tail++] = r * 32 + c;
        }
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            if (scanf("%d", &sea[r][c]) == 1 && sea[r][c] == 9) sea[y = r][x = c] = 0;
    for (;;) {
        int best = 999;
        search();
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++)
                if (sea[r][c] && sea[r][c] < size && d[r][c] > 0 && d[r][c] < best) best = d[y = r][x = c];
        if (best == 999) break;
        seconds += best;
        if (best) sea[y][x] = 0;
        else continue;
        if (++eaten == size) {
            eaten = 0;
            size++;
        }
    }
    printf("%d\n", seconds);
}
