#include "ai/analysis/swap2.hpp"

#include "ai/analysis/openings.hpp"

namespace caro::swap2 {
namespace {

Limits part_of(const Limits& limits, int parts) {
    Limits part{.depth = limits.depth};
    if (const std::optional<std::chrono::milliseconds> time = limits.longest()) {
        part.time = *time / parts;
    }
    if (limits.nodes) {
        part.nodes = *limits.nodes / parts;
    }
    return part;
}

// The most level of many random offers. Each round keeps the better half, and looks twice as long at each.
std::vector<Cell> level_offer(const Game& game, int count, engine::Engine& engine, const Limits& limits,
                              Random& random, const std::stop_token& stop) {
    struct Offer {
        Game game;
        int tilt = 0;
    };
    const bool hurried = limits.longest() && *limits.longest() < std::chrono::milliseconds{300};
    const int rounds = hurried ? 4 : 6;
    std::vector<Offer> offers;
    while (std::ssize(offers) < 1 << rounds) {
        if (Game offered = game; scatter_stones(offered, count, random)) {
            offers.push_back({std::move(offered)});
        }
    }
    for (; offers.size() > 1; offers.resize(offers.size() / 2)) {
        const Limits each = part_of(limits, (rounds + 1) * static_cast<int>(offers.size()));
        for (Offer& offer : offers) {
            offer.tilt = std::abs(engine.think(offer.game, each, stop, {}).best().score);
        }
        std::ranges::stable_sort(offers, {}, &Offer::tilt);
    }
    const std::vector<Cell> moves = offers.front().game.moves();
    return {moves.end() - count, moves.end()};
}

}  // namespace

Decision decide(const Game& game, engine::Engine& engine, const Limits& limits, Random& random,
                const std::stop_token& stop) {
    const int stones = game.board().stones();
    if (stones == 0) {
        return {std::nullopt, level_offer(game, first_offer, engine, limits, random, stop)};
    }
    if (stones != first_offer && stones != second_offer) {
        throw InputError("Swap2 is decided on 0, 3 or 5 stones, not {}", stones);
    }
    const Limits half = part_of(limits, 2);
    const Thought as_o = engine.think(game, stones == first_offer ? half : limits, stop, {});
    // An offer this level has probably been studied, so it is better to make one's own.
    constexpr int suspiciously_level = 15;
    if (stones == first_offer && std::abs(as_o.best().score) < suspiciously_level) {
        return {std::nullopt, level_offer(game, second_offer - first_offer, engine, half, random, stop)};
    }
    return as_o.best().score >= 0 ? Decision{Side::o, {as_o.move()}} : Decision{Side::x, {}};
}

}  // namespace caro::swap2
