// Keeps the board in one list.
const [n, ...sea] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let [shark, size, eaten, seconds] = [sea.indexOf(9), 2, 0, 0];
sea[shark] = 0;
for (;;) {
    const steps = sea.map((_, cell) => (cell === shark ? 0 : Infinity));
    const queue = [shark];
    for (const cell of queue) {
        const around = [cell - n, cell + n, cell % n > 0 ? cell - 1 : -1, cell % n < n - 1 ? cell + 1 : -1];
        for (const next of around.filter((next) => steps[next] === Infinity && sea[next] <= size)) {
            steps[next] = steps[cell] + 1;
            queue.push(next);
        }
    }
    const food = queue.filter((cell) => sea[cell] > 0 && sea[cell] < size);
    let [prey = -1] = food.sort((a, b) => steps[a] - steps[b] || a - b);
    if (prey < 0) break;
    [sea[prey], shark] = [0, prey];
    seconds += steps[prey];
    if (++eaten === size) [size, eaten] = [size + 1, 0];
}
console.log(seconds);
