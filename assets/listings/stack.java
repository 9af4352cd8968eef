import java.util.*;

public class Main {
  // An entry is {dist, row, col}.
  static int[][] WAYS = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};  // @ways
  static int n;
  static int[][] sea;

  static int[] hunt(int row, int col, int size) {
    boolean[][] visited = new boolean[n][n];
    Deque<int[]> stack = new ArrayDeque<>();
    List<int[]> food = new ArrayList<>();
    visited[row][col] = true;  // @start
    stack.push(new int[] {0, row, col});  // @start
    while (!stack.isEmpty()) {
      int[] e = stack.pop();  // @pop
      int dist = e[0], r = e[1], c = e[2];  // @pop
      if (0 < sea[r][c] && sea[r][c] < size) food.add(e);
      for (int[] way : WAYS) {
        int nr = r + way[0], nc = c + way[1];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n)  // @edge
          continue;
        if (visited[nr][nc]) continue;  // @visited
        if (sea[nr][nc] > size) continue;  // @blocked
        visited[nr][nc] = true;  // @push
        stack.push(new int[] {dist + 1, nr, nc});  // @push
      }
    }
    if (!food.isEmpty())
      return Collections.min(food, Arrays::compare);  // @choose
    return null;  // @dry
  }

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    n = input.nextInt();
    sea = new int[n][n];
    int row = 0, col = 0;
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < n; c++) {
        sea[r][c] = input.nextInt();
        if (sea[r][c] == 9) { row = r; col = c; }
      }
    }
    sea[row][col] = 0;
    int size = 2, eaten = 0, seconds = 0;
    int[] prey;
    while ((prey = hunt(row, col, size)) != null) {
      seconds += prey[0];  // @swim
      row = prey[1];
      col = prey[2];
      sea[row][col] = 0;
      if (++eaten == size) { size++; eaten = 0; }
    }
    System.out.println(seconds);
  }
}
