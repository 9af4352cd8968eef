package exercises.grid;

import java.util.*;

/** A right solution, with a package and a class that is not called Main. */
public class Shark {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), at = 0, size = 2, count = 0, seconds = 0;
        int[] sea = new int[n * n];
        for (int i = 0; i < n * n; i++) if ((sea[i] = in.nextInt()) == 9) sea[at = i] = 0;
        // An entry is distance * 400 + cell, so the least is the nearest, topmost, leftmost.
        PriorityQueue<Integer> queue = new PriorityQueue<>(List.of(at));
        BitSet seen = new BitSet();
        while (!queue.isEmpty()) {
            int entry = queue.poll(), cell = entry % 400, distance = entry / 400;
            if (seen.get(cell) || sea[cell] > size) continue;
            if (sea[cell] > 0 && sea[cell] < size) {
                seconds += distance;
                sea[cell] = distance = 0;
                if (++count == size) { size++; count = 0; }
                queue.clear();
                seen.clear();
            }
            seen.set(cell);
            for (int next : new int[] {cell - n, cell + n, cell % n > 0 ? cell - 1 : -1, (cell + 1) % n > 0 ? cell + 1 : -1})
                if (next >= 0 && next < n * n) queue.add((distance + 1) * 400 + next);
        }
        System.out.println(seconds);
    }
}
