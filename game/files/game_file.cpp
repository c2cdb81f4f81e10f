#include "game/files/game_file.hpp"

#include "board/move_text.hpp"
#include "board/psq.hpp"
#include "board/sgf.hpp"
#include "game/files/text_file.hpp"

namespace caro {
namespace {

// The formats that hold one line of moves and no comments.
bool is_plain(const std::filesystem::path& path) {
    return extension_of(path) == ".psq" || extension_of(path) == ".txt";
}

}  // namespace

const std::vector<std::string>& game_extensions() {
    static const std::vector<std::string> extensions{".sgf", ".psq", ".txt"};
    return extensions;
}

Replay load_game(const std::filesystem::path& path, const RecordOptions& options) {
    const std::string extension = extension_of(path);
    const Size size = options.size.value_or(Size{});
    return parse_file(path, [&](std::string_view text) {
        // A damaged file is better explained by the reader that its name asks for.
        if (extension == ".sgf") {
            return replay(read_sgf(text, size), options);
        }
        return replay(extension == ".psq" ? read_psq(text) : read_record(text, size), options);
    });
}

void save_game(const std::filesystem::path& path, const Game& game) {
    const std::string extension = extension_of(path);
    const auto write_plain = extension == ".psq" ? write_psq : write_move_text;
    const auto write = is_plain(path) ? write_plain : write_sgf;
    write_atomically(path, within(to_utf8(path), [&] { return write(game); }));
}

bool holds_all_of(const std::filesystem::path& path, const Game& game) {
    if (!is_plain(path)) {
        return true;
    }
    const Game::Node* node = &game.node(Game::root);
    while (node->comment.empty() && node->children.size() == 1) {
        node = &game.node(node->children.front());
    }
    return node->comment.empty() && node->children.empty();
}

}  // namespace caro
