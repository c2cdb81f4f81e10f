#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "common/random.hpp"
#include "puzzle/search/problem.hpp"

namespace caro::puzzle {

// One queen to a column: its row, from 0 at the top.
using Rows = std::vector<int>;

// How many queens stand on each row and diagonal.
class Attacks {
public:
    explicit Attacks(int n) : n_{n}, rows_(n), rising_(2 * n), falling_(2 * n) {}
    explicit Attacks(Code rows);

    // The queens of other columns that attack a square with no queen on it.
    int on(int column, int row) const {
        return rows_[row] + rising_[row + column] + falling_[row - column + n_];
    }
    bool attack_queen(int column, int row) const { return on(column, row) > 3; }

    // h, if the queen of `column` moved from one row to another.
    Cost pairs_after(int column, int from, int to) const {
        return pairs_ - (on(column, from) - 3) + on(column, to);
    }
    Cost pairs() const { return pairs_; }

    void add(int column, int row) {
        pairs_ += on(column, row);
        change(column, row, 1);
    }
    void remove(int column, int row) {
        change(column, row, -1);
        pairs_ -= on(column, row);
    }

private:
    void change(int column, int row, int by) {
        rows_[row] += by;
        rising_[row + column] += by;
        falling_[row - column + n_] += by;
    }

    int n_;
    std::vector<int> rows_;
    std::vector<int> rising_;
    std::vector<int> falling_;
    Cost pairs_ = 0;
};

// A move takes one queen to another row of its column, and h is the number of attacking pairs. Successors
// come column by column, each from the top.
class Queens {
public:
    static constexpr int largest = 20'000'000;
    static constexpr int largest_with_successors = 200;  // beyond it, only min-conflicts

    struct State {
        Rows rows;
        Cost pairs;

        bool operator==(const State&) const = default;

        template <class Hash>
        friend Hash AbslHashValue(Hash hash, const State& state) {  // NOLINT(readability-identifier-naming)
            return Hash::combine(std::move(hash), state.rows);
        }
    };

    explicit Queens(Rows rows) : rows_{std::move(rows)} {}

    static Rows random_rows(int n, Random& random);

    // Each queen in turn goes to a free row, and where a few tries find one, to free diagonals too. That
    // leaves a handful of conflicts whatever n is, which makes min-conflicts linear.
    static Rows greedy_rows(int n, Random& random);

    // "5 6 7 4", from 1 at the top. Throws InputError.
    static Rows parse(std::string_view text);

    const Rows& rows() const { return rows_; }
    int size() const { return static_cast<int>(rows_.size()); }

    State start() const { return {rows_, Attacks{rows_}.pairs()}; }
    static bool is_goal(const State& state) { return state.pairs == 0; }
    static Cost h(const State& state) { return state.pairs; }
    static Cost unit() { return 1; }
    bool is_plainly_unsolvable() const { return size() == 2 || size() == 3; }

    bool any_successor(const State& state, auto&& visit) const {
        const Attacks attacks{state.rows};
        State next = state;
        for (int column = 0; column < size(); ++column) {
            const int from = next.rows[column];
            for (int row = 0; row < size(); ++row) {
                next.rows[column] = row;
                next.pairs = attacks.pairs_after(column, from, row);
                if (row != from && visit(std::as_const(next), 1)) {
                    return true;
                }
            }
            next.rows[column] = from;
        }
        return false;
    }

    // The rows and, for a node that is being expanded, its Attacks and the successor.
    std::size_t heap_bytes_per_state() const { return 16 + 7 * sizeof(int) * rows_.size(); }

    static void encode(const State& state, std::vector<int>& numbers) {
        numbers.insert(numbers.end(), state.rows.begin(), state.rows.end());
    }
    static std::string name(Code rows);

private:
    Rows rows_;
};

static_assert(Problem<Queens>);

}  // namespace caro::puzzle
