// Mistake: tries every place for each shape in turn, equal shapes in every order. That is quick on
// small boards, and hopeless on a dense one.
#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

int n;
vector<int> shapes, columns, rows;
vector<string> hints, board;

bool has_room(int top, int left, int height, int width) {
    for (int r = max(top - 1, 0); r <= min(top + height, n - 1); ++r) {
        for (int c = max(left - 1, 0); c <= min(left + width, n - 1); ++c) {
            if (board[r][c] != ' ') return false;
        }
    }
    return true;
}

bool place(int index) {
    if (index == shapes.size()) return true;
    int size = shapes[index];
    for (int down = 0; down <= (size > 1); ++down) {
        int height = down ? size : 1, width = down ? 1 : size;
        string symbols = size == 1 ? "*"
                         : down    ? 'v' + string(size - 2, '|') + '^'
                                   : '>' + string(size - 2, '-') + '<';
        for (int top = 0; top + height <= n; ++top) {
            for (int left = 0; left + width <= n; ++left) {
                if (!has_room(top, left, height, width)) continue;
                bool ok = true;
                for (int i = 0; i < size; ++i) {
                    int r = top + i * down, c = left + i * !down;
                    board[r][c] = symbols[i];
                    ok &= (--rows[r] >= 0) & (--columns[c] >= 0);
                    ok &= hints[r][c] == ' ' || hints[r][c] == symbols[i];
                }
                for (int r = 0; index + 1 == shapes.size() && r < n; ++r) {
                    for (int c = 0; ok && c < n; ++c) {
                        ok = hints[r][c] == ' ' || hints[r][c] == '#' || board[r][c] != ' ';
                    }
                }
                if (ok && place(index + 1)) return true;
                for (int i = 0; i < size; ++i) {
                    int r = top + i * down, c = left + i * !down;
                    board[r][c] = ' ';
                    ++rows[r], ++columns[c];
                }
            }
        }
    }
    return false;
}

istringstream next_line() {
    string line;
    getline(cin, line);
    return istringstream(line);
}

int main() {
    auto line = next_line();
    for (int size, count; (line >> size).ignore() >> count;) {
        shapes.insert(shapes.end(), count, size);
    }
    sort(shapes.rbegin(), shapes.rend());
    for (auto* totals : {&columns, &rows}) {
        line = next_line();
        for (int total; line >> total;) totals->push_back(total);
    }
    next_line() >> n;
    for (int r = 0; r < n; ++r) hints.push_back(next_line().str());
    board.assign(n, string(n, ' '));
    place(0);
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) cout << (hints[r][c] == '#' ? '#' : board[r][c]);
        cout << '\n';
    }
}
