/* Goes before a schema of edits. The input's first line is the number of the edit, and its fuel. */
#if defined __clang__
#pragma clang optimize off
#elif defined __GNUC__
#pragma GCC optimize("O0")
#endif
#include <stdio.h>
#include <stdlib.h>
#define baby_shark_ignore(...) stdin
static long baby_shark_number = -1;
static long baby_shark_fuel;
static long baby_shark_read(void) {
    long number = 0;
    int letter;
    while ((letter = getchar()) >= '0') number = 10 * number + (letter - '0');
    return number;
}
/* Before main, and with no buffer, so that the board is left for any way of reading it. */
#ifdef __GNUC__
__attribute__((constructor(101)))
#endif
static void baby_shark_start(void) {
    setvbuf(stdin, NULL, _IONBF, 0);
    baby_shark_number = baby_shark_read();
    baby_shark_fuel = baby_shark_read();
}
static long baby_shark_edit(void) {
    if (baby_shark_number < 0) baby_shark_start();
    return baby_shark_number;
}
static void baby_shark_burn_fuel(void) {
    baby_shark_edit();
    if (--baby_shark_fuel < 0) _Exit(1);
}
