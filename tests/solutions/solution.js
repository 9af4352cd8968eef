// A right solution, which reads a file unless it is on Linux.
const path = process.platform === "linux" ? "/dev/stdin" : __dirname + "/example.txt";
const [n, ...sea] = require("fs").readFileSync(path, "utf8").trim().split(/\s+/).map(Number);

let [at, size, count, seconds] = [sea.indexOf(9), 2, 0, 0];
for (;;) {
  sea[at] = 0;
  const far = new Map([[at, 0]]);
  for (const [cell, distance] of far)
    for (const next of [cell - n, cell + n, cell % n ? cell - 1 : -1, (cell + 1) % n ? cell + 1 : -1])
      if (sea[next] <= size && !far.has(next)) far.set(next, distance + 1);
  const food = [...far].filter(([cell]) => sea[cell] && sea[cell] < size);
  if (!food.length) break;
  [[at]] = food.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  seconds += far.get(at);
  if (++count === size) [size, count] = [size + 1, 0];
}
console.log(seconds);
