#include "ai/analysis/threat_map.hpp"

#include "ai/engine/position.hpp"

namespace caro {
namespace {

using engine::Threat;

std::optional<ThreatKind> threat_at(engine::Position& position, engine::Square square) {
    const Side side = position.to_move();
    const engine::CellState state = position.state(side, square);
    if (state.threat() == Threat::none || position.is_forbidden(square)) {
        return std::nullopt;
    }
    if (state.threat() == Threat::five) {
        return ThreatKind::makes_five;
    }
    if (state.best_shape() != engine::Shape::doubtful_four) {
        return state.threat() >= Threat::four ? ThreatKind::makes_four : ThreatKind::makes_three;
    }
    const std::size_t fives = position.threats(side, Threat::five).size();
    position.play(square);
    const bool real = position.threats(side, Threat::five).size() > fives;
    position.undo();
    return real ? std::optional{ThreatKind::makes_four} : std::nullopt;
}

}  // namespace

std::vector<ThreatMark> threat_map(const Game& game) {
    std::vector<ThreatMark> marks;
    for (const Side side : sides) {
        engine::Position position{game.board(), game.rules(), side, 1};
        for (const Cell cell : game.over() ? std::vector<Cell>{} : game.board().cells()) {
            if (const std::optional<ThreatKind> kind = threat_at(position, engine::square_at(cell))) {
                marks.push_back({cell, side, *kind});
            }
        }
    }
    return marks;
}

}  // namespace caro
