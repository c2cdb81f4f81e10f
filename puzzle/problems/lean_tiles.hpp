#pragma once

#include "puzzle/problems/tiles.hpp"

// The same puzzle as Tiles, in the same order, in forms that only a depth-first search can use and that make
// it many times faster. Their states keep just the blank's cell for the way back.
namespace caro::puzzle {

// What the two forms have in common.
class LeanTiles {
public:
    static constexpr bool has_rare_cycles = true;

    struct State {
        int blank;
        int h;

        bool operator==(const State&) const = default;

        template <class Hash>
        friend Hash AbslHashValue(Hash hash, State state) {  // NOLINT(readability-identifier-naming)
            return Hash::combine(std::move(hash), state.blank);
        }
    };

    explicit LeanTiles(const Tiles& tiles) : tiles_{tiles}, start_{tiles.start()} {}

    State start() const { return {start_.blank, static_cast<int>(Tiles::h(start_))}; }
    static bool is_goal(const auto& state) { return state.h == 0; }
    static Cost h(const auto& state) { return state.h; }
    bool is_plainly_unsolvable() const { return tiles_.is_plainly_unsolvable(); }

protected:
    const Tiles& tiles_;
    Tiles::State start_;
};

// The 15-puzzle with a cost for each tile. The blank's cell and its last one are part of a state's type, so
// the moves, their shifts and their table rows are all known when the search is compiled.
class TypedFifteen : public LeanTiles {
public:
    static constexpr Frame frame{4, 4};

    template <int Blank, int Previous>
    struct At {
        std::uint64_t tiles;  // four bits to a cell
        Cost h;

        operator State() const { return {Blank, static_cast<int>(h)}; }
    };

    explicit TypedFifteen(const Tiles& tiles) : LeanTiles{tiles} {
        for (int cell = 0; cell < frame.cells(); ++cell) {
            packed_ |= std::uint64_t{start_.tiles[cell]} << 4 * cell;
            for (int way = 0; way < 4; ++way) {
                const int from = frame.neighbours(cell)[way];
                for (int tile = 1; from >= 0 && tile < frame.cells(); ++tile) {
                    changes_[cell][way][tile] =
                        static_cast<std::int8_t>(tiles.tile_cost(tile, cell) - tiles.tile_cost(tile, from));
                }
            }
        }
    }

    // The start is the one state whose blank is not known until run time.
    bool any_successor(State start, auto&& visit) const {
        return [&]<int... Cells>(std::integer_sequence<int, Cells...>) {
            return ((start.blank == Cells && any_successor(At<Cells, -1>{packed_, start.h}, visit)) || ...);
        }(std::make_integer_sequence<int, frame.cells()>{});
    }

    template <int Blank, int Previous>
    [[gnu::always_inline]] bool any_successor(At<Blank, Previous> state, auto&& visit) const {
        return slide<0>(state, visit) || slide<1>(state, visit) || slide<2>(state, visit) ||
               slide<3>(state, visit);
    }

private:
    template <int Way, int Blank, int Previous>
    [[gnu::always_inline]] bool slide(At<Blank, Previous> state, auto& visit) const {
        constexpr int from = frame.neighbours(Blank)[Way];
        if constexpr (from < 0 || from == Previous) {
            return false;
        } else {
            const std::uint64_t tile = state.tiles >> 4 * from & 15;
            return visit(At<from, Blank>{state.tiles - (tile << 4 * from) + (tile << 4 * Blank),
                                         state.h + changes_[Blank][Way][tile]},
                         1);
        }
    }

    std::uint64_t packed_ = 0;
    std::array<std::array<std::array<std::int8_t, 16>, 4>, 16> changes_{};
};

// Any puzzle with pattern databases. There is one board, changed in place, and each table's placement moves
// along with it, so nothing is ever ranked.
class InPlacePatterns : public LeanTiles {
public:
    struct At {
        std::int16_t blank;
        std::int16_t previous;
        int h;
        std::array<int, Tiles::most_views> sums;

        operator State() const { return {blank, h}; }
    };

    explicit InPlacePatterns(const Tiles& tiles) : LeanTiles{tiles}, board_{start_.tiles} {
        const Frame frame = tiles.frame();
        for (int index = 0; index < Tiles::most_views; ++index) {
            // With only one view, it serves as both.
            const PatternView& view = tiles.views()[index % tiles.views().size()];
            for (int table = 0; table < std::ssize(tiles.patterns().tables()); ++table) {
                const auto [placement, modulo_4] = tiles.locate(start_, view, table);
                cursors_[index][table] = {placement,
                                          tiles.patterns().tables()[table].distance(placement, modulo_4)};
                start_sums_[index] += cursors_[index][table].distance;
            }
            for (int cell = 0; cell < frame.cells(); ++cell) {
                owners_[cell][index] = {&tiles.patterns().tables()[view.table[cell]],
                                        &cursors_[index][view.table[cell]]};
            }
        }
        for (int blank = 0; blank < frame.cells(); ++blank) {
            for (int previous = 0; previous < frame.cells(); ++previous) {
                list_moves(blank, previous);
            }
        }
    }
    InPlacePatterns(const InPlacePatterns&) = delete;
    InPlacePatterns& operator=(const InPlacePatterns&) = delete;

    bool any_successor(State start, auto&& visit) const {
        const auto blank = static_cast<std::int16_t>(start.blank);
        return any_successor(At{blank, blank, start.h, start_sums_}, visit);
    }

    // Every look-up is begun before the first successor is searched, so that their cache misses overlap.
    bool any_successor(const At& state, auto&& visit) const {
        const Moves& moves = moves_[state.blank][state.previous];
        std::array<std::array<Cursor, Tiles::most_views>, 4> moved;
        for (int index = 0; index < moves.count; ++index) {
            const Move move = moves.list[index];
            for (int view = 0; view < Tiles::most_views; ++view) {
                const auto [table, cursor] = owners_[board_[move.from]][view];
                const PatternTable::Placement placement =
                    table->automaton().after(cursor->placement, move.joints[view]);
                moved[index][view] = {placement, table->distance_beside(placement, cursor->distance)};
            }
        }
        for (int index = 0; index < moves.count; ++index) {
            const std::int16_t from = moves.list[index].from;
            const std::uint8_t tile = board_[from];
            At next{from, state.blank, 0, state.sums};
            board_[state.blank] = tile;
            for (int view = 0; view < Tiles::most_views; ++view) {
                Cursor& cursor = *owners_[tile][view].cursor;
                next.sums[view] += moved[index][view].distance - cursor.distance;
                next.h = std::max(next.h, next.sums[view]);
                std::swap(cursor, moved[index][view]);
            }
            if (visit(next, 1)) {
                return true;
            }
            board_[from] = tile;
            for (int view = 0; view < Tiles::most_views; ++view) {
                *owners_[tile][view].cursor = moved[index][view];
            }
        }
        return false;
    }

private:
    struct Cursor {
        PatternTable::Placement placement;
        int distance;
    };
    struct Owner {
        const PatternTable* table;
        Cursor* cursor;
    };
    struct Move {
        std::uint8_t from;
        std::array<std::uint8_t, Tiles::most_views> joints;
    };
    struct Moves {
        int count;
        std::array<Move, 4> list;
    };

    void list_moves(int blank, int previous) {
        Moves& moves = moves_[blank][previous];
        for (const int from : tiles_.frame().neighbours(blank)) {
            if (from < 0 || from == previous) {
                continue;
            }
            Move& move = moves.list[moves.count++];
            move.from = static_cast<std::uint8_t>(from);
            for (int index = 0; index < Tiles::most_views; ++index) {
                const PatternView& view = tiles_.views()[index % tiles_.views().size()];
                move.joints[index] = static_cast<std::uint8_t>(
                    PatternAutomaton::joint(tiles_.frame(), view.cell[blank], view.cell[from]));
            }
        }
    }

    mutable std::array<std::uint8_t, Frame::most_cells>
        board_;  // the blank's cell holds whatever was last there
    mutable std::array<std::array<Cursor, PatternDatabase::most_tables>, Tiles::most_views> cursors_{};
    std::array<int, Tiles::most_views> start_sums_{};
    std::array<std::array<Owner, Tiles::most_views>, Frame::most_cells> owners_{};  // by tile
    std::array<std::array<Moves, Frame::most_cells>, Frame::most_cells> moves_{};
};

}  // namespace caro::puzzle
