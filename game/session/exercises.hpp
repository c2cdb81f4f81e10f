#pragma once

#include <vector>

#include "common/message.hpp"
#include "common/random.hpp"
#include "puzzle/problems/any_problem.hpp"

// Two checked exercises on a graph.
namespace caro {

// The student names each node in turn as an algorithm would take it.
class NextNodeExercise {
public:
    NextNodeExercise(const puzzle::Graph& graph, const puzzle::Options& options);

    void answer(int graph_node);

    // The graph's nodes taken so far, the start included.
    std::vector<int> taken() const;
    bool finished() const { return progress_ == recording_.takings().size(); }
    int mistakes() const { return mistakes_; }
    const Message& feedback() const { return feedback_; }
    bool was_right() const { return was_right_; }

private:
    int graph_node_of(int node) const { return recording_.state(node)[0]; }
    Message figures(int node) const;

    puzzle::AnyProblem graph_;
    puzzle::Algorithm algorithm_;
    puzzle::Recording recording_;
    std::size_t progress_ = 1;
    int mistakes_ = 0;
    Message feedback_;
    bool was_right_ = true;
};

// The student is shown a visiting order, and names an algorithm that gives it.
class NamingExercise {
public:
    static constexpr std::size_t longest_order = 16;

    struct Candidate {
        puzzle::Algorithm algorithm;
        std::vector<int> order;
    };

    NamingExercise(const puzzle::Graph& graph, Random& random);

    const std::vector<int>& order() const { return candidates_[secret_].order; }
    const std::vector<Candidate>& candidates() const { return candidates_; }
    bool fits(const Candidate& candidate) const { return candidate.order == order(); }

    std::optional<std::size_t> guess;  // among the candidates

private:
    std::vector<Candidate> candidates_;
    std::size_t secret_ = 0;
};

}  // namespace caro
