#pragma once

#include <functional>
#include <iosfwd>
#include <memory>
#include <stop_token>

#include "common/large_array.hpp"
#include "puzzle/problems/pattern_automaton.hpp"

namespace caro::puzzle {

// Which tables a puzzle needs. Goals that differ by a renaming of the tiles or a mirroring of the frame share
// them.
struct PatternKey {
    Frame frame;
    int blank;  // its cell in the goal, mirrored towards the top left
    bool large;

    static PatternKey for_goal(const TileBoard& goal, bool large);

    bool operator==(const PatternKey&) const = default;
    std::string file_name() const;
};

// For one group of tiles, the fewest moves of those tiles that bring them home from each placement.
//
// Placements know the blank's pocket, so a slide changes that number by exactly one. Its lowest bit then
// simply alternates, and the next bit is enough to tell up from down: a table takes one bit an entry.
class PatternTable {
public:
    using Placement = PatternAutomaton::Placement;

    PatternTable(std::shared_ptr<const PatternAutomaton> automaton, std::vector<int> home_cells,
                 int home_blank);

    const PatternAutomaton& automaton() const { return *automaton_; }
    const std::vector<int>& home_cells() const { return home_cells_; }

    // The distance of `placement`, given that of a neighbour.
    int distance_beside(Placement placement, int neighbours_distance) const {
        const std::uint64_t word = bits_[placement.layout * words_per_layout_ + placement.order / 64];
        const int higher = neighbours_distance + 1;
        return higher -
               2 * static_cast<int>((word >> placement.order % 64 ^ static_cast<unsigned>(higher) >> 1) & 1);
    }

    // The distance modulo 4, which is all that the table can say of a placement alone.
    int distance_modulo_4(Placement placement, std::span<const int> cells, Frame frame) const;

    // In full, by walking home. The placement must be one that can get there.
    int distance(Placement placement, int modulo_4) const;

    // False if it was stopped. `progress` hears the share that is done.
    bool build(int threads, const std::stop_token& stop, const std::function<void(double)>& progress);

    std::span<std::uint64_t> words() const { return bits_.span(); }

private:
    bool bit(Placement placement) const { return distance_beside(placement, 1) == 2; }

    std::shared_ptr<const PatternAutomaton> automaton_;
    std::vector<int> home_cells_;
    Placement home_;
    std::size_t words_per_layout_;
    LargeArray<std::uint64_t> bits_;
};

// Additive tables: the groups share no tile, and each counts only its own moves.
class PatternDatabase {
public:
    static constexpr int most_tables = 5;

    // With its tables still empty.
    explicit PatternDatabase(PatternKey key);

    PatternKey key() const { return key_; }
    const std::vector<PatternTable>& tables() const { return tables_; }

    bool build(int threads, const std::stop_token& stop = {},
               const std::function<void(double)>& progress = {});

    // The bytes end with a checksum. Loading is false for bytes that are damaged or of another version.
    std::string to_bytes() const;
    bool load(std::istream& bytes);

private:
    std::uint64_t checksum() const;

    PatternKey key_;
    std::vector<PatternTable> tables_;
};

}  // namespace caro::puzzle
