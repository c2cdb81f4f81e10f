#include "puzzle/problems/pattern_database.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <istream>
#include <map>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "common/parallel.hpp"

namespace caro::puzzle {
namespace {

constexpr std::uint64_t format_version = 1;

// The group of each cell of the goal, in reading order, for a blank at the top left. Compact groups near a
// corner do best.
std::string groups_of(PatternKey key) {
    if (key.frame == Frame{4, 4}) {
        return key.large ? "_aaaaaaabbbbbbbb" : "_abbaabbccbbcccc";
    }
    if (key.frame == Frame{5, 5}) {
        return key.large ? "_aabbaaabbcadbbccdddcccdd" : "_aabbaaabbcceebcdeedccddd";
    }
    // Elsewhere, runs of cells across the shorter side. Up to nine cells, that is the whole puzzle.
    const auto [width, height] = key.frame;
    const int size = key.frame.cells() <= 9 ? 8 : 5 + static_cast<int>(key.large || key.frame.cells() <= 16);
    std::string groups(key.frame.cells(), '_');
    for (int place = 1; place < key.frame.cells(); ++place) {
        const int cell = width <= height ? place : place % height * width + place / height;
        groups[cell] = static_cast<char>('a' + (key.frame.cells() - 1 - place) / size);
    }
    return groups;
}

// One breadth-first level for one layout: all its orders at once, a bit each.
class LevelBuilder {
public:
    LevelBuilder(const PatternAutomaton& automaton, std::size_t words)
        : automaton_{automaton},
          words_{words},
          seen_{automaton.layout_count() * words},
          newest_{automaton.layout_count() * words},
          level_of_(automaton.layout_count(), -2) {}

    void seed(PatternAutomaton::Placement home) {
        const std::size_t word = home.layout * words_ + home.order / 64;
        seen_[word] = newest_[word] = std::uint64_t{1} << home.order % 64;
        level_of_[home.layout] = 0;
    }

    // Returns how many placements it reached. A slide changes the parity of a layout, so this level's layouts
    // are none of the last one's: threads only read what no thread is writing.
    std::size_t advance(std::uint32_t layout, int level, std::span<std::uint64_t> table) {
        const std::span newest = newest_.span().subspan(layout * words_, words_);
        bool touched = false;
        for (int joint = 0; joint < automaton_.joint_count(); ++joint) {
            const PatternAutomaton::Slide slide = automaton_.slide(layout, joint);
            if (slide.exists() &&
                std::atomic_ref{level_of_[slide.layout()]}.load(std::memory_order_relaxed) == level - 1) {
                if (!std::exchange(touched, true)) {
                    std::ranges::fill(newest, 0);
                }
                pull(slide, newest);
            }
        }
        std::size_t reached = 0;
        for (std::size_t word = 0, place = layout * words_; touched && word < words_; ++word, ++place) {
            newest[word] &= ~seen_[place];
            seen_[place] |= newest[word];
            table[place] |= (level & 2) != 0 ? newest[word] : 0;
            reached += newest[word] != 0 ? std::popcount(newest[word]) : 0;
        }
        if (reached > 0) {
            std::atomic_ref{level_of_[layout]}.store(level, std::memory_order_relaxed);
        }
        return reached;
    }

private:
    void pull(PatternAutomaton::Slide slide, std::span<std::uint64_t> into) const {
        const std::uint64_t* const from = &newest_[slide.layout() * words_];
        if (slide.keeps_order()) {
            std::ranges::transform(into, std::span{from, words_}, into.begin(), std::bit_or{});
            return;
        }
        const std::uint16_t* const reordered = automaton_.reordered(slide.reverse_reordering());
        for (std::size_t word = 0; word < words_; ++word) {
            for (std::uint64_t bits = from[word]; bits != 0; bits &= bits - 1) {
                const unsigned order = reordered[64 * word + std::countr_zero(bits)];
                into[order / 64] |= std::uint64_t{1} << order % 64;
            }
        }
    }

    const PatternAutomaton& automaton_;
    std::size_t words_;
    LargeArray<std::uint64_t> seen_;
    LargeArray<std::uint64_t> newest_;
    std::vector<int> level_of_;  // the last level at which a layout reached anything
};

}  // namespace

PatternKey PatternKey::for_goal(const TileBoard& goal, bool large) {
    const auto [width, height] = goal.frame;
    const int x = goal.blank() % width;
    const int y = goal.blank() / width;
    constexpr int most_cells_with_one_size = 15;
    return {goal.frame, std::min(y, height - 1 - y) * width + std::min(x, width - 1 - x),
            large && goal.frame.cells() > most_cells_with_one_size};
}

// With the version in it, so that no version writes over another's file.
std::string PatternKey::file_name() const {
    return fmt::format("tiles-{}x{}-{}-{}-v{}.bin", frame.width, frame.height, blank,
                       large ? "large" : "small", format_version);
}

PatternTable::PatternTable(std::shared_ptr<const PatternAutomaton> automaton, std::vector<int> home_cells,
                           int home_blank)
    : automaton_{std::move(automaton)},
      home_cells_{std::move(home_cells)},
      home_{automaton_->locate(home_cells_, home_blank)},
      words_per_layout_{(automaton_->order_count() + 63) / 64},
      bits_{automaton_->layout_count() * words_per_layout_} {}

int PatternTable::distance_modulo_4(Placement placement, std::span<const int> cells, Frame frame) const {
    int moves = 0;
    for (std::size_t tile = 0; tile < cells.size(); ++tile) {
        moves += frame.distance(cells[tile], home_cells_[tile]);
    }
    return (bit(placement) ? 2 : 0) + moves % 2;
}

int PatternTable::distance(Placement placement, int modulo_4) const {
    int steps = 0;
    for (int joint = 0; joint < automaton_->joint_count();) {
        const int here = modulo_4 + 256 - steps;  // right modulo 4, and never negative
        if (automaton_->slide(placement.layout, joint).exists() &&
            distance_beside(automaton_->after(placement, joint), here) < here) {
            placement = automaton_->after(placement, std::exchange(joint, 0));
            ++steps;
        } else {
            ++joint;
        }
    }
    return steps;
}

bool PatternTable::build(int threads, const std::stop_token& stop,
                         const std::function<void(double)>& progress) {
    const std::size_t layouts = automaton_->layout_count();
    const std::size_t layouts_per_task = 1 + 8192 / words_per_layout_;
    LevelBuilder builder{*automaton_, words_per_layout_};
    builder.seed(home_);
    std::atomic<std::size_t> reached = 1;
    std::size_t before = 0;
    for (int level = 1; reached > before && !stop.stop_requested(); ++level) {
        before = reached;
        parallel_for((layouts + layouts_per_task - 1) / layouts_per_task, threads, [&](std::size_t task) {
            std::size_t count = 0;
            for (std::size_t layout = task * layouts_per_task;
                 layout < std::min(layouts, (task + 1) * layouts_per_task) && !stop.stop_requested();
                 ++layout) {
                count += builder.advance(static_cast<std::uint32_t>(layout), level, bits_.span());
            }
            reached += count;
        });
        progress(static_cast<double>(reached) / static_cast<double>(layouts * automaton_->order_count()));
    }
    return !stop.stop_requested();
}

PatternDatabase::PatternDatabase(PatternKey key) : key_{key} {
    std::string groups = groups_of(key);
    std::swap(groups[0], groups[key.blank]);
    std::map<char, std::vector<int>> homes;
    for (int cell = 0; cell < key.frame.cells(); ++cell) {
        if (cell != key.blank) {
            homes[groups[cell]].push_back(cell);
        }
    }
    std::map<std::size_t, std::shared_ptr<const PatternAutomaton>> automata;
    for (const auto& [group, cells] : homes) {
        auto& automaton = automata[cells.size()];
        automaton = automaton
                        ? automaton
                        : std::make_shared<const PatternAutomaton>(key.frame, static_cast<int>(cells.size()));
        tables_.emplace_back(automaton, cells, key.blank);
    }
}

bool PatternDatabase::build(int threads, const std::stop_token& stop,
                            const std::function<void(double)>& progress) {
    const auto size_of = [](const PatternTable& table) { return static_cast<double>(table.words().size()); };
    const double total = std::transform_reduce(tables_.begin(), tables_.end(), 0.0, std::plus{}, size_of);
    double done = 0;
    for (PatternTable& table : tables_) {
        const auto report = [&](double share) {
            if (progress) {
                progress((done + share * size_of(table)) / total);
            }
        };
        if (!table.build(threads, stop, report)) {
            return false;
        }
        done += size_of(table);
    }
    return true;
}

std::string PatternDatabase::to_bytes() const {
    std::string bytes;
    const auto append = [&](std::span<const std::uint64_t> words) {
        bytes.append(reinterpret_cast<const char*>(words.data()), words.size_bytes());
    };
    for (const PatternTable& table : tables_) {
        append(table.words());
    }
    append(std::array{checksum()});
    return bytes;
}

bool PatternDatabase::load(std::istream& bytes) {
    const auto read = [&](std::span<std::uint64_t> words) {
        bytes.read(reinterpret_cast<char*>(words.data()), static_cast<std::streamsize>(words.size_bytes()));
    };
    for (const PatternTable& table : tables_) {
        read(table.words());
    }
    std::array<std::uint64_t, 1> stored{};
    read(stored);
    if (bytes && stored[0] == checksum()) {
        return true;
    }
    for (const PatternTable& table : tables_) {
        std::ranges::fill(table.words(), 0);
    }
    return false;
}

// It covers the version and the groups too, so a file of another kind fails as a damaged one does.
std::uint64_t PatternDatabase::checksum() const {
    std::uint64_t sum = format_version;
    for (const PatternTable& table : tables_) {
        for (const int cell : table.home_cells()) {
            sum = mix_bits(sum + cell);
        }
        for (std::uint64_t place = 0; const std::uint64_t word : table.words()) {
            sum += mix_bits(word + 0x9e3779b97f4a7c15 * ++place);
        }
    }
    return sum;
}

}  // namespace caro::puzzle
