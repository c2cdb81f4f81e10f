#include "ai/engine/threats.hpp"

#include <algorithm>

namespace caro::engine {

std::vector<Shapes> all_combinations() {
    std::vector<Shapes> all;
    for (int fourth = 0; fourth < shape_count; ++fourth) {
        for (int third = 0; third <= fourth; ++third) {
            for (int second = 0; second <= third; ++second) {
                for (int first = 0; first <= second; ++first) {
                    all.push_back({static_cast<Shape>(first), static_cast<Shape>(second),
                                   static_cast<Shape>(third), static_cast<Shape>(fourth)});
                }
            }
        }
    }
    return all;
}

Reading read_shapes(const Shapes& shapes, bool has_forbidden_moves) {
    const auto count = [&](Shape low, Shape high) {
        return std::ranges::count_if(shapes, [=](Shape shape) { return shape >= low && shape <= high; });
    };
    const auto sure_fours = count(Shape::four, Shape::open_four);
    const auto threes = count(Shape::open_three, Shape::wide_three);

    if (count(Shape::five, Shape::five) > 0) {
        return {Threat::five, false};
    }
    if (has_forbidden_moves && (count(Shape::foul, Shape::foul) > 0 || sure_fours >= 2)) {
        return {Threat::none, true};
    }
    if (has_forbidden_moves && threes >= 2) {
        return {sure_fours > 0 ? Threat::four_plus : Threat::three, true};
    }
    if (count(Shape::open_four, Shape::open_four) > 0 || sure_fours >= 2) {
        return {Threat::winning_four, false};
    }
    if (sure_fours > 0 && threes > 0) {
        return {Threat::four_three, false};
    }
    if (count(Shape::doubtful_four, Shape::four) > 0) {
        return {count(Shape::closed_three, Shape::four) >= 2 ? Threat::four_plus : Threat::four, false};
    }
    return {std::array{Threat::none, Threat::three, Threat::double_three}[std::min<std::size_t>(threes, 2)],
            false};
}

}  // namespace caro::engine
