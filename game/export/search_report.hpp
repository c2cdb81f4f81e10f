#pragma once

#include "game/export/bar_chart.hpp"
#include "game/export/chart.hpp"
#include "game/export/table.hpp"
#include "puzzle/problems/any_problem.hpp"

namespace caro {

// A trace repeats OPEN and CLOSED at every step, so its size is the square of the search's.
inline constexpr int most_traced_nodes = 4'000;

// A row of the course's table: the node taken, and both lists once it has been expanded.
struct TraceStep {
    int taken;
    std::vector<int> open;
    std::vector<int> closed;
};

// Up to the step that makes node number most_traced_nodes.
std::vector<TraceStep> trace_steps(const puzzle::Recording& recording);

// Node, g, h, f and parent.
Table::Row node_fields(const puzzle::AnyProblem& problem, const puzzle::Recording& recording, int node);

// A node is listed at step after step, so its text is written only once.
class NodeTexts {
public:
    explicit NodeTexts(std::function<std::string(int node)> write) : write_{std::move(write)} {}

    std::string joined(const std::vector<int>& nodes, std::string_view separator);

private:
    std::function<std::string(int)> write_;
    std::vector<std::string> texts_;
};

// Up to 16 MiB of it.
Table trace_table(const puzzle::AnyProblem& problem, const puzzle::Recording& recording);

// Empty if the table has every step.
Message trace_cut_short(const Table& table, const puzzle::Recording& recording);

struct Entrant {
    puzzle::Algorithm algorithm;
    puzzle::Outcome outcome;
};

Table outcome_table(std::span<const Entrant> entrants);
BarChart race_chart(std::span<const Entrant> entrants);

// Up to a beat: h of each node taken for a local search, and the size of OPEN against M0 for a hybrid.
LineChart progress_chart(const puzzle::AnyProblem& problem, const puzzle::Recording& recording,
                         const puzzle::Options& options, int beat);

}  // namespace caro
