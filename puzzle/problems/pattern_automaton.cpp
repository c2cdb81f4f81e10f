#include "puzzle/problems/pattern_automaton.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace caro::puzzle {
namespace {

// The place of a sequence of different numbers among all their orders, sorted.
std::uint32_t order_rank(std::span<const int> sequence) {
    std::uint32_t rank = 0;
    for (std::size_t place = 0; place < sequence.size(); ++place) {
        const std::span rest = sequence.subspan(place);
        rank = rank * static_cast<std::uint32_t>(rest.size()) +
               static_cast<std::uint32_t>(
                   std::ranges::count_if(rest, [&](int later) { return later < rest[0]; }));
    }
    return rank;
}

int filled_before(std::uint32_t filled, int cell) {
    return std::popcount(filled & ((1U << cell) - 1));
}

// The next larger number with as many bits set.
std::uint32_t next_combination(std::uint32_t bits) {
    const std::uint32_t carried = bits + (bits & -bits);
    return carried | (bits ^ carried) >> 2 >> std::countr_zero(bits);
}

}  // namespace

PatternAutomaton::PatternAutomaton(Frame frame, int tiles)
    : frame_{frame}, joint_count_{2 * frame.cells() - frame.width - frame.height} {
    list_layouts(tiles);
    list_slides();
    list_reorderings(tiles);
}

// Those between rows first, then those within them.
int PatternAutomaton::joint(Frame frame, int cell, int neighbour) {
    const int first = std::min(cell, neighbour);
    return std::abs(cell - neighbour) == frame.width
               ? first
               : frame.cells() - frame.width + first - first / frame.width;
}

PatternAutomaton::Placement PatternAutomaton::locate(std::span<const int> cells, int blank) const {
    std::uint32_t filled = 0;
    for (const int cell : cells) {
        filled |= 1U << cell;
    }
    std::array<int, most_tiles> order{};
    for (std::size_t tile = 0; tile < cells.size(); ++tile) {
        order[filled_before(filled, cells[tile])] = static_cast<int>(tile);
    }
    return {layout_of(filled, blank), order_rank(std::span{order}.first(cells.size()))};
}

std::uint32_t PatternAutomaton::layout_of(std::uint32_t filled, int blank) const {
    std::uint32_t layout = first_layout_.find(filled)->second;
    while ((pockets_[layout] >> blank & 1) == 0) {
        ++layout;
    }
    return layout;
}

void PatternAutomaton::list_layouts(int tiles) {
    const std::uint32_t all = (1U << frame_.cells()) - 1;
    const std::uint32_t first_column = all / ((1U << frame_.width) - 1);
    for (std::uint32_t filled = (1U << tiles) - 1; filled <= all; filled = next_combination(filled)) {
        first_layout_[filled] = static_cast<std::uint32_t>(pockets_.size());
        for (std::uint32_t free = all & ~filled; free != 0; free &= ~pockets_.back()) {
            std::uint32_t pocket = free & -free;
            for (std::uint32_t before = 0; pocket != before;) {
                before = pocket;
                pocket |= free & (pocket << frame_.width | pocket >> frame_.width |
                                  (pocket << 1 & ~first_column) | (pocket & ~first_column) >> 1);
            }
            filled_.push_back(filled);
            pockets_.push_back(pocket);
        }
    }
}

void PatternAutomaton::list_slides() {
    slides_.resize(layout_count() * joint_count_);
    for (int from = 0; from < frame_.cells(); ++from) {
        for (const int to : frame_.neighbours(from)) {
            const int crossed = joint(frame_, from, to);
            for (std::size_t layout = 0; to >= 0 && layout < layout_count(); ++layout) {
                if ((filled_[layout] >> from & pockets_[layout] >> to & 1) != 0) {
                    const std::uint32_t moved = filled_[layout] ^ 1U << from ^ 1U << to;
                    slides_[layout * joint_count_ + crossed] = {layout_of(moved, from),
                                                                filled_before(filled_[layout], from),
                                                                filled_before(moved, to)};
                }
            }
        }
    }
}

// A tile that slides to another row passes at most a row's width of others in reading order.
void PatternAutomaton::list_reorderings(int tiles) {
    for (int factor = 2; factor <= tiles; ++factor) {
        order_count_ *= factor;
    }
    reorderings_.resize(order_count_ * most_tiles * most_tiles);
    std::vector<int> order(tiles);
    std::iota(order.begin(), order.end(), 0);
    std::vector<int> moved;
    for (std::size_t rank = 0; rank < order_count_; ++rank, std::ranges::next_permutation(order)) {
        for (int from = 0; from < tiles; ++from) {
            moved = order;
            for (int to = from; to < std::min(tiles, from + frame_.width); ++to) {
                std::swap(moved[std::max(from, to - 1)], moved[to]);
                const std::uint32_t new_rank = order_rank(moved);
                reorderings_[(from * most_tiles + to) * order_count_ + rank] =
                    static_cast<std::uint16_t>(new_rank);
                reorderings_[(to * most_tiles + from) * order_count_ + new_rank] =
                    static_cast<std::uint16_t>(rank);
            }
        }
    }
}

}  // namespace caro::puzzle
