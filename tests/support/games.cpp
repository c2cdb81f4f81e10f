#include "tests/support/games.hpp"

#include "board/sgf.hpp"

namespace caro::testing {

Cell cell(std::string_view name) {
    return parse_cells(name).at(0);
}

Game game_after(std::string_view moves, Rules rules, Size size) {
    Game game{rules, size};
    for (const Cell move : parse_cells(moves)) {
        game.play(move);
    }
    return game;
}

Game game_with(std::string_view x, std::string_view o, Side to_move, Rules rules, Size size) {
    Board board{size};
    for (const Side side : sides) {
        for (const Cell stone : parse_cells(side == Side::x ? x : o)) {
            board.place(stone, side);
        }
    }
    return {rules, board, to_move};
}

Game game_with_row(std::string_view row, Side to_move, Rules rules) {
    Board board;
    for (int x = 0; x < std::ssize(row); ++x) {
        if (row[x] != '.') {
            board.place({x, 7}, row[x] == 'X' ? Side::x : Side::o);
        }
    }
    return {rules, board, to_move};
}

std::vector<Rules> all_rules() {
    std::vector<Rules> all;
    for (const Variant variant : variant_names.values()) {
        all.push_back({variant});
        if (all.back().has_blocking()) {
            all.push_back({variant, true});
        }
    }
    return all;
}

Game random_game(Random& random, Rules rules, Size size, int moves) {
    Game game{rules, size};
    for (int attempt = 0; attempt < 20 * moves && game.ply() < moves; ++attempt) {
        const std::vector<Cell> played = game.moves();
        const Cell move = played.empty() || random.percent(5)
                              ? Cell{random.below(size.width), random.below(size.height)}
                              : random.pick(played) + random.pick(directions) * random.between(-2, 2);
        if (game.is_legal(move)) {
            game.play(move);
            if (game.over()) {
                game.undo();
            }
        }
    }
    game.promote_current_line();
    return game;
}

std::string describe(const Game& game) {
    return fmt::format("{} after {}", write_sgf(Game{game.rules(), game.start(), game.first_to_move()}),
                       to_string(game.moves()));
}

std::string error_of(const std::function<void()>& action) {
    try {
        action();
        return "no error";
    } catch (const InputError& error) {
        return error.what();
    }
}

}  // namespace caro::testing
