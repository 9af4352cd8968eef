#include <iostream>
#include <optional>
#include <set>
#include <stack>
#include <tuple>
using namespace std;

using Entry = tuple<int, int, int>;  // dist, row, col
int WAYS[4][2] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};  // @ways
int n, sea[20][20];

optional<Entry> hunt(int row, int col, int size) {
  bool visited[20][20] = {};
  stack<Entry> s;
  set<Entry> food;
  visited[row][col] = true;  // @start
  s.push({0, row, col});  // @start
  while (!s.empty()) {
    auto [dist, r, c] = s.top();  // @pop
    s.pop();  // @pop
    if (0 < sea[r][c] && sea[r][c] < size)
      food.insert({dist, r, c});
    for (auto [dr, dc] : WAYS) {
      int nr = r + dr, nc = c + dc;
      if (nr < 0 || nr >= n || nc < 0 || nc >= n)  // @edge
        continue;
      if (visited[nr][nc]) continue;  // @visited
      if (sea[nr][nc] > size) continue;  // @blocked
      visited[nr][nc] = true;  // @push
      s.push({dist + 1, nr, nc});  // @push
    }
  }
  if (!food.empty()) return *food.begin();  // @choose
  return nullopt;  // @dry
}

int main() {
  int row = 0, col = 0;
  cin >> n;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      cin >> sea[r][c];
      if (sea[r][c] == 9) row = r, col = c;
    }
  }
  sea[row][col] = 0;
  int size = 2, eaten = 0, seconds = 0;
  while (auto prey = hunt(row, col, size)) {
    auto [dist, r, c] = *prey;
    seconds += dist;  // @swim
    row = r, col = c;
    sea[row][col] = 0;
    if (++eaten == size) size++, eaten = 0;
  }
  cout << seconds << "\n";
}
