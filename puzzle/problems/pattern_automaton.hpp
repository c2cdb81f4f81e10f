#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <absl/container/flat_hash_map.h>

#include "puzzle/problems/tile_board.hpp"

namespace caro::puzzle {

// How k chosen tiles can move in a frame when the other tiles are ignored. A placement has two parts: its
// layout (which cells the k tiles fill, and which pocket of the rest holds the blank) and their order in
// reading order. A slide is two table look-ups, with no ranking.
class PatternAutomaton {
public:
    static constexpr int most_tiles = 8;

    struct Placement {
        std::uint32_t layout;
        std::uint32_t order;
    };

    // A slide across a joint: the layout that it leads to, and how it reorders the tiles.
    class Slide {
    public:
        Slide() = default;
        Slide(std::uint32_t layout, int from_rank, int to_rank)
            : bits_{layout << 6 | static_cast<unsigned>(from_rank * most_tiles + to_rank)} {}

        bool exists() const { return bits_ != ~0U; }
        std::uint32_t layout() const { return bits_ >> 6; }
        unsigned reordering() const { return bits_ & 63; }
        unsigned reverse_reordering() const {
            return reordering() % most_tiles * most_tiles + reordering() / most_tiles;
        }
        bool keeps_order() const { return reordering() == reverse_reordering(); }

    private:
        std::uint32_t bits_ = ~0U;
    };

    PatternAutomaton(Frame frame, int tiles);

    std::size_t layout_count() const { return pockets_.size(); }
    std::size_t order_count() const { return order_count_; }

    // The joints between neighbouring cells are numbered from 0.
    int joint_count() const { return joint_count_; }
    static int joint(Frame frame, int cell, int neighbour);

    Slide slide(std::uint32_t layout, int joint) const { return slides_[layout * joint_count_ + joint]; }
    const std::uint16_t* reordered(unsigned reordering) const {
        return &reorderings_[reordering * order_count_];
    }

    Placement after(Placement placement, int joint) const {
        const Slide move = slide(placement.layout, joint);
        return {move.layout(), reordered(move.reordering())[placement.order]};
    }

    // `cells` holds the cell of each of the k tiles.
    Placement locate(std::span<const int> cells, int blank) const;

private:
    std::uint32_t layout_of(std::uint32_t filled, int blank) const;
    void list_layouts(int tiles);
    void list_slides();
    void list_reorderings(int tiles);

    Frame frame_;
    int joint_count_;
    std::size_t order_count_ = 1;
    std::vector<std::uint32_t> filled_;   // by layout, a bit to a cell
    std::vector<std::uint32_t> pockets_;  // by layout
    absl::flat_hash_map<std::uint32_t, std::uint32_t> first_layout_;
    std::vector<Slide> slides_;
    std::vector<std::uint16_t> reorderings_;
};

}  // namespace caro::puzzle
