#include "ai/engine/shapes.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "board/renju.hpp"

namespace caro::engine {
namespace {

constexpr int half_count = ShapeTable::half_count;
constexpr int pattern_reach = 4;

// The cells on one side of the middle, up to the first enemy stone or edge.
struct Half {
    int length;
    unsigned own;  // bit i: an own stone at distance i + 1
    Mark stop;     // what lies past `length`, if that is within the window

    constexpr int id(int reach = window_reach) const {
        const int stopped_halves = (1 << reach) - 1;
        if (length == reach) {
            return 2 * stopped_halves + static_cast<int>(own);
        }
        return (stop == Mark::edge ? stopped_halves : 0) + (1 << length) - 1 + static_cast<int>(own);
    }
    constexpr bool is_empty(int distance) const {
        return distance <= length && (own >> (distance - 1) & 1) == 0;
    }
    constexpr Half with(int distance, Mark mark) const {
        const unsigned bit = 1U << (distance - 1);
        return mark == Mark::own ? Half{length, own | bit, stop} : Half{distance - 1, own & (bit - 1), mark};
    }
};

constexpr std::array<Half, half_count> halves = [] {
    std::array<Half, half_count> all{};
    for (int length = 0; length <= window_reach; ++length) {
        for (unsigned own = 0; own < 1U << length; ++own) {
            for (const Mark stop : {Mark::enemy, Mark::edge}) {
                all[Half{length, own, stop}.id()] = {length, own, stop};
            }
        }
    }
    return all;
}();

// Calls visit(offset, key) for each way to add one `mark` to the window `key`.
void for_each_addition(int key, Mark mark, auto&& visit) {
    const Half before = halves[key / half_count];
    const Half after = halves[key % half_count];
    for (int distance = 1; distance <= window_reach; ++distance) {
        if (before.is_empty(distance)) {
            visit(-distance, before.with(distance, mark).id() * half_count + after.id());
        }
        if (after.is_empty(distance)) {
            visit(distance, before.id() * half_count + after.with(distance, mark).id());
        }
    }
}

bool is_four(Shape shape) {
    return shape == Shape::four || shape == Shape::open_four;
}

// Classifies windows on the assumption that `beyond` lies past both their ends.
class Classifier {
public:
    Classifier(Rules rules, Side side, Mark beyond) : rules_{rules}, side_{side}, beyond_{beyond} {}

    Shape shape(int key) {
        if (!known_[key]) {
            known_[key] = classify(key);
        }
        return *known_[key];
    }

private:
    Line line_of(int key) const {
        Line line{beyond_};
        for (const auto& [half, step] :
             {std::pair{halves[key / half_count], -1}, {halves[key % half_count], 1}}) {
            for (int distance = 1; distance <= half.length; ++distance) {
                line[distance * step] = half.is_empty(distance) ? Mark::empty : Mark::own;
            }
            if (half.length < window_reach) {
                line[(half.length + 1) * step] = half.stop;
            }
        }
        return line;
    }

    Shape classify(int key) {
        const Line line = line_of(key);
        const Verdict verdict = rules_.judge(side_, line.run());
        if (verdict == Verdict::wins) {
            return Shape::five;
        }
        if (rules_.has_forbidden_moves(side_) &&
            (verdict == Verdict::overline || renju::count_fours(line) >= 2)) {
            return Shape::foul;
        }
        std::array<int, shape_count> reachable{};
        for_each_addition(key, Mark::own,
                          [&](int /*offset*/, int next) { ++reachable[static_cast<int>(shape(next))]; });
        const auto ways_to = [&](auto... shapes) { return (reachable[static_cast<int>(shapes)] + ...); };

        using enum Shape;
        if (ways_to(five) > 0) {
            return can_be_stopped(key) ? four : open_four;
        }
        if (const int ways = ways_to(open_four); ways > 0) {
            return ways == 1 ? open_three : wide_three;
        }
        if (const int ways = ways_to(four); ways > 0) {
            return ways < 3 ? closed_three : wide_closed_three;
        }
        if (const int ways = ways_to(open_three, wide_three); ways > 0) {
            return std::array{open_two, open_two, wide_two, wide_two, wider_two}[std::min(ways, 5) - 1];
        }
        if (ways_to(closed_three, wide_closed_three) > 0) {
            return closed_two;
        }
        if (ways_to(open_two, wide_two, wider_two) > 0) {
            return open_one;
        }
        return ways_to(closed_two) > 0 ? closed_one : dead;
    }

    bool can_be_stopped(int key) {
        bool stopped = false;
        for_each_addition(key, Mark::enemy,
                          [&](int /*offset*/, int next) { stopped = stopped || !is_four(shape(next)); });
        return stopped;
    }

    Rules rules_;
    Side side_;
    Mark beyond_;
    std::vector<std::optional<Shape>> known_{ShapeTable::key_count};
};

}  // namespace

ShapeTable::ShapeTable(Rules rules, Side side) {
    // Under `caro` a run that fills half the window is decided by a cell outside it. A shape is what holds
    // in the worst case, so a win read from the table is certain; a four that holds only in the best case
    // is kept as doubtful, so the search still tries it.
    Classifier worst{rules, side, Mark::enemy};
    Classifier best{rules, side, Mark::empty};
    std::vector<Shape> shapes(key_count);
    for (int key = 0; key < key_count; ++key) {
        const bool doubtful =
            worst.shape(key) < Shape::four && rules.has_blocking() && is_four(best.shape(key));
        shapes[key] = doubtful ? Shape::doubtful_four : worst.shape(key);
    }

    int sight = pattern_reach;
    for (int key = 0; key < key_count; ++key) {
        for (const Mark mark : {Mark::own, Mark::enemy}) {
            for_each_addition(key, mark, [&](int offset, int next) {
                if (shapes[next] != shapes[key]) {
                    sight = std::max(sight, offset);
                }
                if (mark == Mark::enemy && shapes[next] < shapes[key]) {
                    spoilers_[key] |= static_cast<OffsetMask>(1U << (offset + window_reach));
                }
            });
        }
    }
    number_appearances(shapes, rules.edge_blocks);
    index_halves(sight);
}

void ShapeTable::number_appearances(const std::vector<Shape>& shapes, bool edge_blocks) {
    const auto near_half = [edge_blocks](int id) {
        const Half half = halves[id];
        return Half{std::min(half.length, pattern_reach), half.own % (1 << pattern_reach),
                    edge_blocks ? Mark::enemy : half.stop}
            .id(pattern_reach);
    };
    std::vector<std::optional<LineCode>> known(std::size_t{pattern_count} * shape_count);
    for (int key = 0; key < key_count; ++key) {
        const auto [low, high] = std::minmax({near_half(key / half_count), near_half(key % half_count)});
        const int pattern = high * (high + 1) / 2 + low;
        std::optional<LineCode>& code = known[pattern * shape_count + static_cast<int>(shapes[key])];
        if (!code) {
            code = static_cast<LineCode>(appearances_.size() * shape_count + static_cast<int>(shapes[key]));
            appearances_.push_back({static_cast<std::uint16_t>(pattern), shapes[key]});
        }
        codes_[key] = *code;
    }
}

void ShapeTable::index_halves(int sight) {
    const auto entry = [sight](unsigned bits, int step) {
        Half half{window_reach, 0, Mark::edge};
        std::uint32_t visible = 0;
        for (int distance = 1; distance <= half.length; ++distance) {
            const auto mark =
                static_cast<Mark>(bits >> 2 * (step > 0 ? distance - 1 : window_reach - distance) & 3);
            if (mark != Mark::empty) {
                half = half.with(distance, mark);
            } else if (distance <= sight) {
                visible |= 1U << (distance * step + window_reach);
            }
        }
        return visible << 16 | static_cast<std::uint32_t>(half.id() * (step > 0 ? 1 : half_count));
    };
    for (unsigned bits = 0; bits <= half_mask; ++bits) {
        before_[bits] = entry(bits, -1);
        after_[bits] = entry(bits, 1);
    }
}

}  // namespace caro::engine
