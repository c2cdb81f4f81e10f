#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "board/geometry.hpp"

namespace caro {

enum class Variant : std::uint8_t { caro, caro5, caro6, freestyle, standard, renju };

inline constexpr Names<Variant, 6> variant_names{
    {"caro", "caro5", "caro6", "freestyle", "standard", "renju"}};

// What one side sees on a cell.
enum class Mark : std::uint8_t { empty, own, enemy, edge };

// An unbroken line of one side's stones, and what lies just past each end.
struct Run {
    int length;
    Mark before;
    Mark after;
};

enum class Verdict : std::uint8_t { too_short, wins, blocked, overline };

inline constexpr int five = 5;

struct Rules {
    Variant variant = Variant::caro;
    bool edge_blocks = false;

    bool operator==(const Rules&) const = default;

    // The one win predicate. The referee, the classic search and the engine's tables all come from it.
    Verdict judge(Side side, Run run) const;
    bool wins(Side side, Run run) const { return run.length >= five && judge(side, run) == Verdict::wins; }

    bool has_blocking() const;
    bool has_forbidden_moves(Side side) const { return variant == Variant::renju && side == Side::x; }
};

// None for `caro`, and none when the edge blocks.
std::optional<int> gomocup_number(Rules rules);
std::optional<Variant> variant_from_gomocup(int number);

// One line of the board as one side sees it, indexed by the distance from a chosen cell.
class Line {
public:
    static constexpr int reach = Size::largest;

    explicit Line(Mark everywhere) { marks_.fill(everywhere); }

    Mark& operator[](int offset) { return marks_[offset + reach]; }
    Mark operator[](int offset) const { return marks_[offset + reach]; }

    // The offset of the first cell from the centre, stepping by +1 or −1, that is not an own stone.
    int end_of_run(int step) const {
        int offset = step;
        while ((*this)[offset] == Mark::own) {
            offset += step;
        }
        return offset;
    }

    // The run through the centre, which counts as an own stone whatever it holds.
    Run run() const {
        const int before = end_of_run(-1);
        const int after = end_of_run(1);
        return {after - before - 1, (*this)[before], (*this)[after]};
    }

    Line with(int offset, Mark mark) const {
        Line changed = *this;
        changed[offset] = mark;
        return changed;
    }

private:
    std::array<Mark, 2 * reach + 1> marks_;
};

}  // namespace caro
