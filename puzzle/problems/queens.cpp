#include "puzzle/problems/queens.hpp"

#include <numeric>

#include "puzzle/problems/any_problem.hpp"
#include "puzzle/problems/min_conflicts.hpp"
#include "puzzle/search/solver.hpp"

namespace caro::puzzle {

Attacks::Attacks(Code rows) : Attacks{static_cast<int>(rows.size())} {
    for (int column = 0; column < n_; ++column) {
        add(column, rows[column]);
    }
}

Rows Queens::random_rows(int n, Random& random) {
    Rows rows(n);
    std::ranges::generate(rows, [&] { return random.below(n); });
    return rows;
}

Rows Queens::greedy_rows(int n, Random& random) {
    constexpr int tries = 200;
    Rows rows(n);
    std::iota(rows.begin(), rows.end(), 0);
    // Bits rather than Attacks: they fit in the cache, and the rows are free by construction.
    std::vector<bool> rising(2 * rows.size());
    std::vector<bool> falling(2 * rows.size());
    for (int column = 0; column < n; ++column) {
        int other = random.between(column, n - 1);
        for (int attempt = 1;
             attempt < tries && (rising[rows[other] + column] || falling[rows[other] - column + n]);
             ++attempt) {
            other = random.between(column, n - 1);
        }
        std::swap(rows[column], rows[other]);
        rising[rows[column] + column] = true;
        falling[rows[column] - column + n] = true;
    }
    return rows;
}

Rows Queens::parse(std::string_view text) {
    const std::vector<std::string_view> words = split(text, " \t\r\n,;[]()");
    Rows rows;
    for (const std::string_view word : words) {
        const std::optional<int> row = parse_number<int>(word);
        if (row < 1 || row > std::ssize(words)) {
            throw InputError("\"{}\" is not a row from 1 to {}", excerpt(word), words.size());
        }
        rows.push_back(*row - 1);
    }
    if (rows.empty()) {
        throw InputError("give a row for each queen, such as 2 4 1 3");
    }
    return rows;
}

std::string Queens::name(Code rows) {
    return fmt::format("{}", fmt::join(rows | std::views::transform([](int row) { return row + 1; }), " "));
}

Outcome solve(const Queens& queens, const Options& options, const Control& control, Recording* recording) {
    if (options.algorithm == Algorithm::min_conflicts) {
        return min_conflicts(queens, options, control, recording);
    }
    if (queens.size() > Queens::largest_with_successors) {
        throw InputError("only min-conflicts takes more than {} queens", Queens::largest_with_successors);
    }
    return solve_once(queens, options, control, recording);
}

}  // namespace caro::puzzle
