import java.util.*;

/** Clears an eaten fish in one of two branches. */
public class Branches {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), size = 2, eaten = 0, seconds = 0;
        int[][] sea = new int[n][n];
        Set<Integer> seen = new HashSet<>();
        PriorityQueue<int[]> places = new PriorityQueue<>(Arrays::compare);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if ((sea[r][c] = in.nextInt()) == 9) {
                    sea[r][c] = 0;
                    places.add(new int[] {0, r, c});
                }
        while (!places.isEmpty()) {
            int[] at = places.poll();
            if (Math.min(at[1], at[2]) < 0 || Math.max(at[1], at[2]) >= n) continue;
            int fish = sea[at[1]][at[2]];
            if (fish > 0 && fish < size) {
                if (++eaten < size) sea[at[1]][at[2]] = 0;
                else {
                    sea[at[1]][at[2]] = 0;
                    size++;
                    eaten = 0;
                }
                seconds = at[0];
                places.clear();
                seen.clear();
            }
            if (fish > size || !seen.add(at[1] * n + at[2])) continue;
            for (int way : new int[] {-1, 1}) {
                places.add(new int[] {at[0] + 1, at[1] + way, at[2]});
                places.add(new int[] {at[0] + 1, at[1], at[2] + way});
            }
        }
        System.out.println(seconds);
    }
}
