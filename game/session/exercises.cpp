#include "game/session/exercises.hpp"

#include "game/text/search_words.hpp"

namespace caro {

using namespace puzzle;

namespace {

constexpr int most_nodes = 2'000;

std::vector<int> visiting_order(const Recording& recording, std::size_t count) {
    std::vector<int> order;
    for (const int beat : std::span{recording.takings()}.first(std::min(count, recording.takings().size()))) {
        order.push_back(recording.state(recording.beats()[beat].node)[0]);
    }
    return order;
}

}  // namespace

NextNodeExercise::NextNodeExercise(const Graph& graph, const Options& options)
    : graph_{graph}, algorithm_{options.algorithm}, recording_{most_nodes} {
    solve(graph, options, {}, &recording_);
}

void NextNodeExercise::answer(int graph_node) {
    if (finished()) {
        return;
    }
    const int beat = recording_.takings()[progress_];
    const int right = recording_.beats()[beat].node;
    const std::string name = state_name(graph_, std::array{graph_node});
    was_right_ = graph_node_of(right) == graph_node;
    if (was_right_) {
        ++progress_;
        feedback_ = Message("Right: {}.", figures(right));
        return;
    }
    ++mistakes_;
    const std::vector<int> open = recording_.open_at(beat - 1);
    const auto chosen = std::ranges::find(open, graph_node, [this](int node) { return graph_node_of(node); });
    feedback_ =
        chosen == open.end()
            ? Message("{} is not waiting in OPEN now. {}", name, explanation(algorithm_))
            : Message("{}, but another node comes first. {}", figures(*chosen), explanation(algorithm_));
}

std::vector<int> NextNodeExercise::taken() const {
    return visiting_order(recording_, progress_);
}

Message NextNodeExercise::figures(int node) const {
    const Recording::Node& fields = recording_.nodes()[node];
    return Message("{} has g = {}, h = {} and f = {}", state_name(graph_, recording_.state(node)),
                   figure_text(graph_, fields.g), figure_text(graph_, fields.h),
                   figure_text(graph_, fields.g + fields.h));
}

// The hybrids and the jumps depend on settings or on chance, which an order does not show.
NamingExercise::NamingExercise(const Graph& graph, Random& random) {
    for (const Algorithm algorithm : algorithm_names.values()) {
        if (algorithm <= Algorithm::idastar && algorithm != Algorithm::hill_jump) {
            Recording recording{most_nodes};
            solve(graph, {.algorithm = algorithm}, {}, &recording);
            candidates_.push_back({algorithm, visiting_order(recording, longest_order)});
        }
    }
    secret_ = random.below(candidates_.size());
}

}  // namespace caro
