#include "ai/engine/position.hpp"

#include <utility>

#include "board/renju.hpp"

namespace caro::engine {
namespace {

// From a move to the cell that a bit stands for, where each direction has 16 bits of an OffsetMask.
constexpr std::array<int, 64> square_offsets = [] {
    std::array<int, 64> offsets{};
    for (int bit = 0; bit < 64; ++bit) {
        offsets[bit] = square_at(directions[bit / 16] * (bit % 16 - window_reach));
    }
    return offsets;
}();

constexpr std::uint64_t ring_bits(Mark mark, int place) {
    return static_cast<std::uint64_t>(mark) << 2 * place;
}

}  // namespace

Position::Position(const Board& board, Rules rules, Side to_move, int most_plies)
    : rules_{rules},
      board_{board},
      to_move_{to_move},
      tables_{{&tables_for(rules, Side::x), &tables_for(rules, Side::o)}},
      frames_(most_plies + 1) {
    const std::vector<Cell> cells = board.cells();
    Frame& start = frames_[0];
    start.key = to_move == Side::x ? 0 : turn_key;
    for (const Side side : sides) {
        changes_[side].resize(most_plies * most_changes_per_move);
        listed_[side].resize(Size::most_cells + most_plies * most_changes_per_move);
        for (auto& lines : lines_[side]) {
            lines.fill(~LineRing{0});
        }
        for (const Cell cell : cells) {
            for_each_line(cell, [&](int direction, int line, int place) {
                lines_[side][direction][line] ^=
                    ring_bits(Mark::edge, place) ^ ring_bits(board.mark(cell, side), place);
            });
        }
    }
    for (const Cell cell : cells) {
        const Square square = square_at(cell);
        if (const std::optional<Side> stone = board.at(cell)) {
            start.key ^= stone_key(square, *stone);
            continue;
        }
        empty_rows_[cell.y] |= 1U << cell.x;
        for (const Side side : sides) {
            CellState& state = states_[side][square];
            for (int direction = 0; direction < 4; ++direction) {
                const LineCode code = tables(side).shapes().code(window(side, square, direction));
                codes_[side][square][direction] = code;
                state = tables(side).with_shape(state, direction, shape_of(code));
            }
            start.tallies[side].replace(Threat::none, state.threat());
            if (state.threat() >= Threat::four) {
                listed_[side][start.listed_count[side]++] = square;
            }
        }
    }
}

void Position::play(Square square) {
    Frame& next = frames_[ply_ + 1];
    next = frame();
    next.key = key_after(square);
    next.move = square;
    ++ply_;
    toggle_stone(square, to_move_);
    board_.place(cell_of(square), to_move_);
    refresh(Side::x, square);
    refresh(Side::o, square);
    to_move_ = opponent(to_move_);
}

void Position::undo() {
    const Frame& undone = frames_[ply_--];
    to_move_ = opponent(to_move_);
    toggle_stone(undone.move, to_move_);
    board_.remove(cell_of(undone.move));
    for (const Side side : sides) {
        for (const Change& change : std::span{&changes_[side][frame().change_count[side]],
                                              changes_[side].data() + undone.change_count[side]}) {
            states_[side][change.line / 4] = change.before;
            codes_[side][change.line / 4][change.line % 4] = change.code_before;
        }
    }
}

void Position::toggle_stone(Square square, Side side) {
    const Cell cell = cell_of(square);
    empty_rows_[cell.y] ^= 1U << cell.x;
    for_each_line(cell, [&](int direction, int line, int place) {
        lines_[side][direction][line] ^= ring_bits(Mark::own, place);
        lines_[opponent(side)][direction][line] ^= ring_bits(Mark::enemy, place);
    });
}

// The hot loop. All four lines go through one loop with no branch inside, since a mispredicted branch costs
// more than refreshing a cell that has not changed.
void Position::refresh(Side side, Square move) {
    const SideTables& table = tables(side);
    std::array<LineRing, directions.size()> around{};  // each starts two windows' reach before the move
    std::uint64_t pending = 0;
    for_each_line(cell_of(move), [&](int direction, int line, int place) {
        around[direction] = std::rotr(lines_[side][direction][line], 2 * (place - 2 * window_reach));
        pending |= std::uint64_t{table.shapes().in_sight(around[direction] >> 2 * window_reach)}
                   << 16 * direction;
    });

    Frame& next = frames_[ply_];
    CellState* const states = states_[side].data();
    LineCodes* const codes = codes_[side].data();
    Change* change = &changes_[side][next.change_count[side]];
    Square* listed = &listed_[side][next.listed_count[side]];
    Tally tally = next.tallies[side];

    *change++ = {states[move], codes[move][0], static_cast<std::uint16_t>(4 * move)};
    tally.replace(states[move].threat(), Threat::none);
    states[move] = CellState{0};

    for (; pending != 0; pending &= pending - 1) {
        const int bit = std::countr_zero(pending);
        const int direction = bit / 16;
        const auto square = static_cast<Square>(move + square_offsets[bit]);
        const CellState before = states[square];
        const LineCode code = table.shapes().code(around[direction] >> 2 * (bit % 16));
        const CellState after = table.with_shape(before, direction, shape_of(code));
        states[square] = after;
        *change++ = {before, std::exchange(codes[square][direction], code),
                     static_cast<std::uint16_t>(4 * square + direction)};
        tally.replace(before.threat(), after.threat());
        *listed = square;
        listed += static_cast<int>(after.threat() >= Threat::four) &
                  static_cast<int>(before.threat() < Threat::four);
    }
    next.tallies[side] = tally;
    next.change_count[side] = static_cast<int>(change - changes_[side].data());
    next.listed_count[side] = static_cast<int>(listed - listed_[side].data());
}

LineWindow Position::window(Side side, Square square, int direction) const {
    LineWindow window = 0;
    for_each_line(cell_of(square), [&](int each, int line, int place) {
        if (each == direction) {
            window = std::rotr(lines_[side][direction][line], 2 * (place - window_reach));
        }
    });
    return window;
}

SquareList Position::threats(Side side, Threat least) const {
    SquareList squares;
    for (int index = frame().listed_count[side]; index-- > 0;) {
        const Square square = listed_[side][index];
        if (state(side, square).threat() >= least && !squares.contains(square)) {
            squares.push_back(square);
        }
    }
    return squares;
}

// Within two cells of a stone, or three along a line.
Rows Position::candidate_rows() const {
    constexpr int margin = 3;
    const auto [width, height] = board_.size();
    std::array<std::uint32_t, Size::largest + 2 * margin> stones{};
    for (int y = 0; y < height; ++y) {
        stones[y + margin] = ~empty_rows_[y] & ((1U << width) - 1);
    }
    Rows rows{};
    for (int y = 0; y < height; ++y) {
        const std::uint32_t* const row = &stones[y + margin];
        const std::uint32_t close = row[-2] | row[-1] | row[0] | row[1] | row[2];
        const std::uint32_t far = row[-3] | row[3];
        rows[y] = (close | close << 1 | close >> 1 | close << 2 | close >> 2 | far | (far | row[0]) << 3 |
                   (far | row[0]) >> 3) &
                  empty_rows_[y];
    }
    return rows;
}

bool Position::referee_forbids(Square square) {
    return renju::foul_at(board_, cell_of(square)) != renju::Foul::none;
}

}  // namespace caro::engine
