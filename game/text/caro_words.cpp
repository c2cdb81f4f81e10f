#include "game/text/caro_words.hpp"

#include "board/notation.hpp"
#include "game/text/figures.hpp"

namespace caro {
namespace {

template <class Enum>
Message select(Enum value, std::initializer_list<const char*> texts) {
    return Message{texts.begin()[static_cast<int>(value)]};
}

}  // namespace

Message title(Variant variant) {
    return select(variant, {"Caro", translatable("Caro, exactly five"), translatable("Caro, six always wins"),
                            translatable("Freestyle"), translatable("Standard"), "Renju"});
}

Message explanation(Variant variant) {
    return select(variant, {translatable("Five or more wins, unless blocked at both ends."),
                            translatable("Exactly five wins, unless blocked at both ends."),
                            translatable("Six wins; so does five, unless blocked at both ends."),
                            translatable("Five or more wins, blocked or not."),
                            translatable("Exactly five wins; six or more does not."),
                            translatable("X may not make two threes, two fours or six.")});
}

Message title(Rules rules, Size size) {
    if (rules.edge_blocks) {
        return Message("{} · {} · the edge blocks", title(rules.variant), to_string(size));
    }
    return Message("{} · {}", title(rules.variant), to_string(size));
}

Message title(renju::Foul foul) {
    return select(foul, {"", translatable("six or more in a row"), translatable("two fours"),
                         translatable("two open threes")});
}

Message title(classic::Algorithm algorithm) {
    return select(algorithm, {"Minimax", "Alpha-beta", translatable("Ordered"), translatable("Cached")});
}

Message title(classic::Evaluation evaluation) {
    return select(evaluation, {translatable("All runs"), translatable("Longest run")});
}

Message explanation(classic::Evaluation evaluation) {
    return select(evaluation,
                  {translatable("h = h1 − h2. Every run counts: its weight times its open ends."),
                   translatable("h = h1 − h2. The course's own: only each side's longest run counts.")});
}

Message title(const PlayerChoice& choice) {
    if (!choice.program.empty()) {
        return Message("{}", excerpt(choice.name()));
    }
    if (choice.ai == Ai::engine) {
        return Message("Level {} · {}", choice.level, level_name(choice.level));
    }
    return Message("{} · depth {}", title(choice.algorithm()), choice.depth);
}

Message level_name(int level) {
    return select(
        level - weakest_level,
        {translatable("Beginner"), translatable("Novice"), translatable("Casual"), translatable("Keen"),
         translatable("Club player"), translatable("Strong"), translatable("Expert"), translatable("Master"),
         translatable("Grandmaster"), translatable("Full strength")});
}

Message cause(const Result& result) {
    switch (result.ending) {
        case Ending::five_in_a_row:
            return Message("{} in a row, {} to {}", result.line.size(), to_string(result.line.front()),
                           to_string(result.line.back()));
        case Ending::forbidden_move:
            return Message("X played a forbidden move");
        case Ending::resignation:
            return Message("{} resigned", letter(opponent(*result.winner)));
        case Ending::time:
            return Message("{} ran out of time", letter(opponent(*result.winner)));
        case Ending::forfeit:
            return Message("{} forfeited", letter(opponent(*result.winner)));
        case Ending::agreed_draw:
            return Message("A draw was declared");
        case Ending::no_moves_left:
            break;
    }
    return Message("No moves are left");
}

Message standing(const Game& game) {
    if (!game.over()) {
        return Message("{} to move", letter(game.to_move()));
    }
    const Result& result = *game.result();
    return result.winner ? Message("{} wins: {}", letter(*result.winner), cause(result))
                         : Message("Draw: {}", cause(result));
}

Message rule_of(const Replay& replayed) {
    return Message(
        "{}, {}", title(replayed.game.rules(), replayed.game.size()),
        select(replayed.rule_source, {translatable("as you asked"), translatable("as the file says"),
                                      translatable("since the last move wins under it"),
                                      translatable("since the file names no rule")}));
}

Message outlook(const Variation& variation) {
    if (const std::optional<int> plies = variation.plies_to_end) {
        return *plies > 0 ? Message("wins in {}", (*plies + 1) / 2) : Message("loses in {}", -*plies / 2);
    }
    return Message("{}%", decimal(100 * variation.win_chance, 0));
}

Message why_it_does_not_count(const LongRun& run) {
    const std::string first = to_string(run.cells.front());
    const std::string last = to_string(run.cells.back());
    if (run.verdict == Verdict::blocked) {
        return Message("The line from {} to {} does not count: it is blocked at both ends.", first, last);
    }
    return Message("The line from {} to {} does not count: this rule needs exactly five.", first, last);
}

Message effort(const Thought& thought) {
    if (!thought.best().scored) {
        return Message("{}", thought.remark.empty() ? duration_text(thought.seconds) : thought.remark);
    }
    return Message("depth {} · {} nodes · {}", thought.depth, rounded(static_cast<double>(thought.nodes)),
                   duration_text(thought.seconds));
}

}  // namespace caro
