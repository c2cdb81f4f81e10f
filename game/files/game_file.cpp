#include "game/files/game_file.hpp"

#include <ctime>

#include <fmt/chrono.h>

#include "board/move_text.hpp"
#include "board/psq.hpp"
#include "board/sgf.hpp"
#include "game/files/text_file.hpp"

namespace caro {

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
    const auto write = extension == ".psq" ? write_psq : (extension == ".txt" ? write_move_text : write_sgf);
    write_atomically(path, within(to_utf8(path), [&] { return write(game); }));
}

std::filesystem::path unused_game_path(const Folders& folders) {
    const std::string stem = fmt::format("{:%Y-%m-%d_%H%M%S}", fmt::localtime(std::time(nullptr)));
    std::filesystem::path path = folders.games() / (stem + ".sgf");
    std::error_code ignored;
    for (int copy = 2; std::filesystem::exists(path, ignored); ++copy) {
        path.replace_filename(fmt::format("{}_{}.sgf", stem, copy));
    }
    return path;
}

}  // namespace caro
