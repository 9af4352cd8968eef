// What a translated solution needs: Python's lists and division, a budget of steps, and a main.
//
// Input: the number of boards, the boards, and then mutants' numbers. Output: a line of the right
// answers, and for each mutant a line of the boards that kill it, or only the first with an argument.
#include <algorithm>
#include <climits>
#include <csetjmp>
#include <cstdio>
#include <functional>
#include <vector>

// A mutant is an edit, plus EDITS times its order of directions, which counts from 1 if it has one.
#define IS(number) __builtin_expect(mutant % EDITS == number, 0)

static const int EDITS = 1 << 16;
static const int UNCHANGED = EDITS - 1;
static const long FAILED = LONG_MIN;
static std::jmp_buf escape;
static long steps_left;

[[noreturn]] static void fail() { std::longjmp(escape, 1); }

static inline void step() {
    if (--steps_left < 0) fail();
}

template <class Item, long CAPACITY> struct Sequence {
    long length;
    Item items[CAPACITY];

    // A negative index counts from the end, which hides a missing check of a bound.
    Item &operator[](long index) {
        if (__builtin_expect((unsigned long)index < (unsigned long)length, 1)) return items[index];
        if (index >= 0 || index < -length) fail();
        return items[index + length];
    }
    void resize(long wanted) {
        if (wanted > CAPACITY) fail();
        length = std::max(wanted, 0L);
    }
    void fill(long wanted, Item item) {
        resize(wanted);
        std::fill_n(items, length, item);
    }
    void append(Item item) {
        resize(length + 1);
        items[length - 1] = item;
    }
    void set(std::initializer_list<Item> given) { length = std::copy(given.begin(), given.end(), items) - items; }
    void clear() { length = 0; }
};

using List = Sequence<long, 1 << 20>;

struct Table : Sequence<Sequence<long, 40>, 40> {
    void fill(long rows, long cols, long item) {
        resize(rows);
        for (long row = 0; row < length; row++) items[row].fill(cols, item);
    }
};

static inline long row_of(char way) { return (way == 'D') - (way == 'U'); }
static inline long col_of(char way) { return (way == 'R') - (way == 'L'); }

static inline void reorder(List &steps, long (*step_of)(char), int mutant) {
    if (mutant < EDITS) return;
    char ways[] = "DLRU";
    for (int order = 1; order < mutant / EDITS; order++) std::next_permutation(ways, ways + 4);
    std::transform(ways, ways + 4, steps.items, step_of);
}

static inline long len(List &list) { return list.length; }

static inline void heappush(List &heap, long item) {
    heap.append(item);
    std::push_heap(heap.items, heap.items + heap.length, std::greater<long>());
}

static inline long heappop(List &heap) {
    if (heap.length == 0) fail();
    std::pop_heap(heap.items, heap.items + heap.length, std::greater<long>());
    return heap.items[--heap.length];
}

static inline long quotient(long a, long b) {
    if (b == 0) fail();
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static inline long modulo(long a, long b) { return a - b * quotient(a, b); }

long solve(long n, Table &sea, int mutant);

struct Board {
    int side;
    std::vector<int> cells;
    long answer, budget;
};

static long run(const Board &board, int mutant, long budget) {
    static Table sea;
    sea.fill(board.side, board.side, 0);
    for (int row = 0; row < board.side; row++)
        std::copy_n(&board.cells[row * board.side], board.side, sea[row].items);
    steps_left = budget;
    if (setjmp(escape)) return FAILED;
    return solve(board.side, sea, mutant);
}

static bool read(int &number) { return std::scanf("%d", &number) == 1; }

int main(int arguments, char **) {
    int count;
    if (!read(count)) return 1;
    std::vector<Board> boards(count);
    for (Board &board : boards) {
        if (!read(board.side)) return 1;
        board.cells.resize(board.side * board.side);
        for (int &cell : board.cells)
            if (!read(cell)) return 1;
        board.answer = run(board, UNCHANGED, INT_MAX);
        // Generous, because a mutant that is only slower would pass the real judge.
        board.budget = 200 * (INT_MAX - steps_left) + 2000000;
        std::printf("%ld ", board.answer);
    }
    for (int mutant; std::puts(""), read(mutant);)
        for (int place = 0; place < count; place++)
            if (run(boards[place], mutant, boards[place].budget) != boards[place].answer) {
                std::printf("%d ", place);
                if (arguments > 1) break;
            }
}
