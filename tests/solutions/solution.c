/* A right solution, in C and in C++ alike. */
#include <stdio.h>
#include <string.h>

int sea[400], far[400], queue[400];

int main(void) {
    int n, at = 0, size = 2, count = 0, seconds = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n * n && scanf("%d", &sea[i]) == 1; i++)
        if (sea[i] == 9) sea[at = i] = 0;
    for (;;) {
        int end = 0, prey = -1;
        memset(far, -1, sizeof far);
        far[queue[end++] = at] = 0;
        for (int head = 0; head < end; head++) {
            int cell = queue[head];
            int around[] = {cell - n, cell + n, cell % n ? cell - 1 : -1, (cell + 1) % n ? cell + 1 : -1};
            if (sea[cell] && sea[cell] < size && (prey < 0 || (far[cell] == far[prey] && cell < prey))) prey = cell;
            for (int i = 0; i < 4; i++)
                if (around[i] >= 0 && around[i] < n * n && far[around[i]] < 0 && sea[around[i]] <= size)
                    far[queue[end++] = around[i]] = far[cell] + 1;
        }
        if (prey < 0) return printf("%d\n", seconds) < 0;
        seconds += far[prey];
        sea[at = prey] = 0;
        if (++count == size) size++, count = 0;
    }
}
