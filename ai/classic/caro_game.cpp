#include "ai/classic/caro_game.hpp"

#include <bit>

#include "common/random.hpp"

namespace caro::classic {
namespace {

int stones_after(std::uint32_t stones, int bit) {
    return std::countr_one(stones >> (bit + 1));
}

int stones_before(std::uint32_t stones, int bit) {
    return std::countl_one(stones << (32 - bit));
}

int has(std::uint32_t bits, int bit) {
    return static_cast<int>(bits >> bit & 1);
}

}  // namespace

CaroGame::CaroGame(const Game& game, const Settings& settings)
    : rules_{game.rules()},
      settings_{settings},
      board_{game.size()},
      max_{game.to_move()},
      to_move_{game.to_move()},
      states_(game.size().cells() + 1) {
    std::ranges::copy(settings.weights, run_weights_.begin() + 1);
    const std::vector<Cell> cells = board_.cells();
    for (const Cell cell : cells) {
        for_each_line(
            cell, [&](int direction, int line, int place) { lines_[direction][line].empty |= 2U << place; });
    }
    states_[0].near.fill(settings.radius == 0 ? ~0U : 0);
    for (const Cell cell : cells) {
        if (const std::optional<Side> stone = game.board().at(cell)) {
            place(cell, *stone);
        }
    }
    to_move_ = max_;
    states_[board_.stones()].outcome = Outcome::ongoing;
    game.require_ongoing();
}

MoveList CaroGame::moves() {
    MoveList moves;
    if (board_.stones() == 0 && settings_.radius > 0) {
        moves.push_back(move_at(board_.size().centre()));
        return moves;
    }
    for (int y = 0; y < board_.size().height; ++y) {
        for (std::uint32_t row = state().near[y] & (lines_[0][y].empty >> 1); row != 0; row &= row - 1) {
            moves.push_back(move_at({std::countr_zero(row), y}));
        }
    }
    if (rules_.has_forbidden_moves(to_move_)) {
        moves.erase_if([this](Move move) {
            return might_be_forbidden(cell_of(move)) &&
                   renju::foul_at(board_, cell_of(move)) != renju::Foul::none;
        });
    }
    return moves;
}

void CaroGame::undo(Move move) {
    to_move_ = opponent(to_move_);
    toggle(cell_of(move), to_move_);
    board_.remove(cell_of(move));
}

// A win first, then the block of a win, then by how much h would rise. With a reply to come, a cell is also
// worth what the opponent would have gained there.
std::int64_t CaroGame::promise(Move move, bool looking_ahead) const {
    constexpr std::int64_t decisive = std::int64_t{1} << 45;
    const Effect own = effect(cell_of(move), to_move_);
    std::int64_t promise = own.own_gain + own.enemy_loss + (own.wins ? 2 * decisive : 0);
    if (settings_.evaluation == Evaluation::longest_run) {
        const Score gain = longest_weight(std::max(own.longest, state().longest[to_move_])) - value(to_move_);
        promise += std::int64_t{gain} << 24;
    }
    if (looking_ahead) {
        const Effect theirs = effect(cell_of(move), opponent(to_move_));
        promise += theirs.own_gain + (theirs.wins ? decisive : 0);
    }
    return promise;
}

// A stone joins the own runs on its two sides into one, and closes an end of any enemy run that it touches.
CaroGame::Effect CaroGame::effect(Cell cell, Side side) const {
    Effect effect;
    for_each_line(cell, [&](int direction, int line, int place) {
        const LineBits& bits = lines_[direction][line];
        const std::uint32_t enemy = bits.stones[opponent(side)];
        const int bit = place + 1;
        const int before = stones_before(bits.stones[side], bit);
        const int after = stones_after(bits.stones[side], bit);
        const int open_before = has(bits.empty, bit - before - 1);
        const int open_after = has(bits.empty, bit + after + 1);
        const int length = before + 1 + after;

        effect.own_gain += run_weights_[length] * (open_before + open_after) -
                           run_weights_[before] * (open_before + 1) - run_weights_[after] * (1 + open_after);
        effect.enemy_loss += run_weights_[stones_before(enemy, bit)] + run_weights_[stones_after(enemy, bit)];
        effect.longest = std::max(effect.longest, length);
        if (length >= five) [[unlikely]] {
            const Cell step = directions[direction];
            effect.wins =
                effect.wins || rules_.wins(side, {length, board_.mark(cell + step * (-before - 1), side),
                                                  board_.mark(cell + step * (after + 1), side)});
        }
    });
    return effect;
}

// A foul needs two lines with two X stones within four cells, or one line with four.
bool CaroGame::might_be_forbidden(Cell cell) const {
    int pairs = 0;
    for_each_line(cell, [&](int direction, int line, int place) {
        const std::uint64_t stones = lines_[direction][line].stones[Side::x];
        pairs += std::popcount((stones << 3 >> place) & 0b1'1111'1111) / 2;
    });
    return pairs >= 2;
}

void CaroGame::place(Cell cell, Side side) {
    const Effect change = effect(cell, side);
    State& next = states_[board_.stones() + 1];
    next = state();
    toggle(cell, side);
    board_.place(cell, side);
    to_move_ = opponent(side);

    next.runs[side] += change.own_gain;
    next.runs[opponent(side)] -= change.enemy_loss;
    next.longest[side] = std::max(next.longest[side], change.longest);
    next.key ^= mix_bits(2 * move_at(cell) + static_cast<int>(side) + 1);
    next.outcome = board_.full() ? Outcome::draw : Outcome::ongoing;
    if (change.wins) {
        next.outcome = Outcome::last_mover_won;
    }
    const int radius = settings_.radius;
    const std::uint64_t span = (std::uint64_t{2} << (cell.x + radius)) - (1U << std::max(cell.x - radius, 0));
    for (int y = std::max(cell.y - radius, 0); y <= std::min(cell.y + radius, Size::largest - 1); ++y) {
        next.near[y] |= static_cast<std::uint32_t>(span);
    }
}

void CaroGame::toggle(Cell cell, Side side) {
    for_each_line(cell, [&](int direction, int line, int place) {
        lines_[direction][line].stones[side] ^= 2U << place;
        lines_[direction][line].empty ^= 2U << place;
    });
}

}  // namespace caro::classic
