#include "ai/solver/four_search.hpp"

namespace caro::solver {

int FourSearch::find(int moves, int jumps) {
    zone_ = {};
    return attack(moves, jumps, no_square);
}

int FourSearch::find_exactly(int moves) {
    const bool before = probe_.took_shortcut;
    int length = 0;
    for (int jumps = 0; length == 0 && !probe_.spent(); jumps += 1 + jumps / 4) {
        probe_.took_shortcut = false;
        length = find(moves, std::min(jumps, unlimited));
        if (!probe_.took_shortcut) {
            break;
        }
    }
    probe_.took_shortcut = before;
    return length;
}

int FourSearch::attack(int moves, int jumps, Square previous) {
    const engine::Tally& own = position_.tally(position_.to_move());
    if (own.has(Threat::five)) {
        line_.assign(1, position_.threats(position_.to_move(), Threat::five)[0]);
        return 1;
    }
    if (moves < 2 || !own.has_at_least(Threat::four) || probe_.spent()) {
        return 0;
    }
    const std::uint64_t check = position_.key() >> 20;
    Failure& known = failures_[position_.key() & (failures_.size() - 1)];
    moves = moves > unlimited / 2 ? unlimited : moves;
    if (known.key == check && static_cast<int>(known.moves) >= moves &&
        static_cast<int>(known.jumps) >= jumps) {
        probe_.took_shortcut = probe_.took_shortcut || known.jumps != unlimited;
        return 0;
    }
    const bool before = std::exchange(probe_.took_shortcut, false);
    const int length = try_fours(moves, jumps, previous);
    if (length == 0 && !probe_.spent()) {
        known = {check & ((std::uint64_t{1} << 44) - 1), static_cast<unsigned>(moves) & 1023,
                 static_cast<unsigned>(probe_.took_shortcut ? jumps : unlimited) & 1023};
    }
    probe_.took_shortcut = probe_.took_shortcut || before;
    return length;
}

int FourSearch::try_fours(int moves, int jumps, Square previous) {
    const Side attacker = position_.to_move();
    const bool must_block = engine::danger(position_) == Danger::five;
    const SquareList fours =
        must_block ? engine::defences(position_, Danger::five) : position_.threats(attacker, Threat::four);
    // The strongest first, which tends to give the shortest line.
    for (const Threat kind : {Threat::winning_four, Threat::four_three, Threat::four_plus, Threat::four}) {
        for (const Square four : fours) {
            if (position_.state(attacker, four).threat() != kind || position_.is_forbidden(four)) {
                continue;
            }
            const bool free = must_block || previous == no_square || kind == Threat::winning_four ||
                              engine::share_a_five(previous, four);
            if (!free && jumps == 0) {
                probe_.took_shortcut = true;
                continue;
            }
            probe_.play(four);
            const int length = defend(moves - 1, free || jumps == unlimited ? jumps : jumps - 1, four);
            position_.undo();
            if (length > 0) {
                mark_attack(four);
                line_.push_back(four);
                return length + 1;
            }
        }
    }
    return 0;
}

int FourSearch::defend(int moves, int jumps, Square four) {
    if (engine::danger(position_) != Danger::five) {
        return 0;  // a doubtful four that was none
    }
    const SquareList answers = probe_.answers_to_five();
    std::vector<Square> longest_line;
    int longest = 0;
    for (const Square answer : answers) {
        probe_.play(answer);
        const int length = attack(moves, jumps, four);
        position_.undo();
        if (length == 0) {
            return 0;
        }
        line_.push_back(answer);
        if (length > std::exchange(longest, std::max(longest, length))) {
            std::swap(longest_line, line_);
        }
    }
    if (longest > 0) {
        std::swap(longest_line, line_);
        mark_fives();
    }
    return longest;
}

// The defender could take the four's cell, or be one move from five when it is played.
void FourSearch::mark_attack(Square four) {
    const Side defender = opponent(position_.to_move());
    mark(four);
    for (const Square square : position_.threats(defender, Threat::four)) {
        mark(square);
    }
    if (position_.rules().has_forbidden_moves(defender)) {  // a foul now may have been legal earlier
        engine::for_each_square(position_.empty_rows(), [&](Square square) {
            if (position_.state(defender, square).suspect()) {
                mark(square);
            }
        });
    }
    // Whether a move is forbidden can hang on a stone anywhere.
    if (position_.state(position_.to_move(), four).suspect()) {
        zone_.fill(~0U);
    }
}

// The defender could take a five's cell or, where blocking counts, close in on its line.
void FourSearch::mark_fives() {
    const Side attacker = opponent(position_.to_move());
    const Size size = position_.board().size();
    for (const Square target : position_.threats(attacker, Threat::five)) {
        mark(target);
        if (position_.state(position_.to_move(), target).suspect()) {
            zone_.fill(~0U);
        }
        for (int direction = 0; direction < 4 && position_.rules().has_blocking(); ++direction) {
            const bool five_here = position_.state(attacker, target).shape(direction) == engine::Shape::five;
            for (int offset = -five; five_here && offset <= five; ++offset) {
                if (const Cell cell = engine::cell_of(target) + directions[direction] * offset;
                    size.contains(cell)) {
                    mark(engine::square_at(cell));
                }
            }
        }
    }
}

}  // namespace caro::solver
