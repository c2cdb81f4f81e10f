#include "game/text/review_words.hpp"

#include "board/notation.hpp"
#include "game/text/figures.hpp"

namespace caro {

Message title(Grade grade) {
    constexpr std::array titles{translatable("Best"),    translatable("Good"),    translatable("Inaccuracy"),
                                translatable("Mistake"), translatable("Blunder"), translatable("Missed win")};
    return Message{titles[static_cast<int>(grade)]};
}

Message title(Difficulty difficulty) {
    constexpr std::array titles{translatable("Easy"), translatable("Medium"), translatable("Hard")};
    return Message{titles[static_cast<int>(difficulty)]};
}

const char* sign(Grade grade) {
    return std::array{"", "", "?!", "?", "??", "×"}[static_cast<int>(grade)];
}

Message reason(const ReviewedMove& move) {
    if (!is_bad(move.grade)) {
        return {};
    }
    const std::string better = to_string(move.best.moves.front());
    const int had = move.best.plies_to_end.value_or(0);
    const int has = move.played.plies_to_end.value_or(0);
    if (move.forbidden) {
        return Message("It is a forbidden move, and loses at once.");
    }
    const Message missed =
        had == 1 ? Message("It misses five in a row at {}.", better)
                 : Message("It misses a forced win in {}, starting at {}.", (had + 1) / 2, better);
    if (move.grade == Grade::missed_win || move.played.moves.size() < 2) {
        return had > 0 ? missed : Message("{} was better.", better);
    }
    const std::string answer = to_string(move.played.moves[1]);
    if (has < 0) {
        return Message("{} {}",
                       has == -2 ? Message("It allows five in a row at {}.", answer)
                                 : Message("It allows a forced win in {}, starting at {}.", -has / 2, answer),
                       had > 0 ? missed : Message("{} was better.", better));
    }
    return Message("After {} answers at {}, the chance to win is {}%; {} would have kept it at {}%.",
                   letter(opponent(move.side)), answer, decimal(100 * move.played.win_chance, 0), better,
                   decimal(100 * move.best.win_chance, 0));
}

}  // namespace caro
