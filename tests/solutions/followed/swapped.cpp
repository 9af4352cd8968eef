// Keeps the board column by column, and what it has seen in a map.
#include <iostream>
#include <map>
#include <queue>
#include <tuple>
using namespace std;

const int EMPTY = 0;
int sea[20][20];
struct Place {
    int steps, x, y;
};
bool operator<(const Place &a, const Place &b) { return tie(a.steps, a.y, a.x) > tie(b.steps, b.y, b.x); }

int main() {
    int n, size = 2, eaten = 0, seconds = 0;
    priority_queue<Place> places;
    map<pair<int, int>, bool> seen;
    cin >> n;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            if (cin >> sea[x][y] && sea[x][y] == 9) sea[x][y] = EMPTY, places.push({0, x, y});
    while (!places.empty()) {
        Place at = places.top();
        places.pop();
        if (min(at.x, at.y) < 0 || max(at.x, at.y) >= n || sea[at.x][at.y] > size) continue;
        if (sea[at.x][at.y] != EMPTY && sea[at.x][at.y] < size) {
            sea[at.x][at.y] = EMPTY;
            seconds = at.steps;
            if (++eaten == size) size++, eaten = 0;
            places = {};
            seen.clear();
        }
        if (seen.count({at.x, at.y})) continue;
        seen[make_pair(at.x, at.y)] = true;
        for (int way : {-1, 1}) {
            places.push({at.steps + 1, at.x + way, at.y});
            places.push({at.steps + 1, at.x, at.y + way});
        }
    }
    cout << seconds << endl;
}
