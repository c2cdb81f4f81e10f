#include "ai/classic/any_game.hpp"

#include "ai/classic/ladder.hpp"
#include "board/notation.hpp"

namespace caro::classic {

Measurement measure(AnyGame& game, Algorithm algorithm, int depth, const Budget& budget) {
    require_ongoing(game);
    return std::visit([&](auto& chosen) { return run(chosen, algorithm, depth, budget); }, game);
}

std::vector<Score> evaluated_leaves(ExplicitTree tree, Algorithm algorithm) {
    struct LeafLister : NullObserver {
        void leaf(Score value) { values.push_back(value); }
        std::vector<Score> values;
    } lister;
    run(tree, algorithm, tree.height(), {}, lister);
    return lister.values;
}

void require_ongoing(const AnyGame& game) {
    if (std::visit([](const auto& chosen) { return chosen.outcome(); }, game) != Outcome::ongoing) {
        throw InputError("the game is already finished");
    }
}

int count_root_moves(AnyGame& game) {
    return std::visit([](auto& chosen) { return static_cast<int>(chosen.moves().size()); }, game);
}

std::string move_name(const AnyGame& game, Move move) {
    if (move == no_move) {
        return {};
    }
    if (std::holds_alternative<ExplicitTree>(game)) {
        return std::to_string(move + 1);
    }
    return to_string(std::holds_alternative<CaroGame>(game) ? CaroGame::cell_of(move)
                                                            : TicTacToe::cell_of(move));
}

}  // namespace caro::classic
