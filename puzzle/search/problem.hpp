#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <vector>

namespace caro::puzzle {

// In the problem's own units, unit() to a cost of 1. Whole numbers make every tie exact.
using Cost = std::int64_t;
inline constexpr Cost unreachable = std::numeric_limits<Cost>::max();

// A state as it leaves the search: the tiles, the queens' rows, a node's number, or x and y.
using Code = std::span<const int>;

// States of one problem, side by side.
class StateList {
public:
    void push_back(const auto& problem, const auto& state) {
        problem.encode(state, numbers_);
        ++size_;
    }
    void push_back(Code code) {
        numbers_.insert(numbers_.end(), code.begin(), code.end());
        ++size_;
    }

    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    std::size_t numbers() const { return numbers_.size(); }
    Code operator[](int index) const {
        const std::size_t width = numbers_.size() / size_;
        return Code{numbers_}.subspan(index * width, width);
    }
    Code back() const { return (*this)[size_ - 1]; }

private:
    std::vector<int> numbers_;
    int size_ = 0;
};

// All that the searches ask of a problem. any_successor calls visit(next, cost) in the problem's stated
// order until one call returns true, and says whether one did. States are hashed with Abseil.
template <class P>
concept Problem = requires(const P problem, const typename P::State state, Code code,
                           std::vector<int>& numbers, bool (*visit)(const typename P::State&, Cost)) {
    { problem.start() } -> std::convertible_to<typename P::State>;
    { problem.is_goal(state) } -> std::same_as<bool>;
    { problem.h(state) } -> std::same_as<Cost>;
    { problem.any_successor(state, visit) } -> std::same_as<bool>;
    { problem.unit() } -> std::same_as<Cost>;
    { problem.is_plainly_unsolvable() } -> std::same_as<bool>;
    problem.encode(state, numbers);
    { problem.name(code) } -> std::same_as<std::string>;
    { state == state } -> std::same_as<bool>;
};

// What a problem may offer besides, to be searched faster by the same algorithms.

// Its states are numbered from 0, so an array can stand in for a hash table.
template <class P>
concept Numbered = requires(const P problem, const typename P::State state) {
    { problem.state_count() } -> std::same_as<std::size_t>;
    { problem.number(state) } -> std::same_as<std::size_t>;
};

// Its h is consistent and f grows by a bounded step, so buckets can stand in for a heap.
template <class P>
concept BoundedSteps = requires { P::largest_f_step; };

// It can leave out the successors that a state's parent has already reached as cheaply, and counts them all.
template <class P>
concept SkipsDominated =
    requires(const P problem, const typename P::State state, void (*visit)(const typename P::State&, Cost)) {
        { problem.for_each_undominated(state, state, visit) } -> std::same_as<int>;
    };

// It never undoes its last move and its other cycles are long, so IDA* loses more by looking for them.
template <class P>
concept RareCycles = P::has_rare_cycles;

}  // namespace caro::puzzle
