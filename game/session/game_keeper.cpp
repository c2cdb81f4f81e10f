#include "game/session/game_keeper.hpp"

#include "board/sgf.hpp"
#include "game/files/library.hpp"
#include "game/files/text_file.hpp"

namespace caro {

void GameKeeper::pick_up(const std::string& file, const Game& game) {
    start_new();
    inherited_file_ = file;
    kept_text_ = file.empty() ? "" : write_sgf(game);  // so a game that the user has removed stays removed
}

void GameKeeper::start_new() {
    own_file_.clear();
    kept_text_.clear();
    inherited_file_.clear();
}

std::string GameKeeper::keep(const Game& game) {
    const std::string text = write_sgf(game);
    if (text != kept_text_ && !game.node(Game::root).children.empty()) {
        own_file_ = own_file_.empty() ? new_game_path(desk_.folders) : own_file_;
        desk_.writer.write(
            [path = own_file_, text, old_name = std::exchange(inherited_file_, {}), old_text = kept_text_] {
                write_atomically(path, text);
                const std::filesystem::path old = path.parent_path() / path_from_utf8(old_name);
                if (std::error_code ignored;
                    std::filesystem::is_regular_file(old, ignored) && read_bytes(old) == old_text) {
                    std::filesystem::remove(old, ignored);
                }
            });
        kept_text_ = text;
    }
    return own_file_.empty() ? inherited_file_ : to_utf8(own_file_.filename());
}

}  // namespace caro
