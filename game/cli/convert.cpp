#include "game/cli/commands.hpp"
#include "game/cli/position_options.hpp"
#include "game/export/diagram.hpp"
#include "game/files/game_file.hpp"
#include "game/files/text_file.hpp"
#include "game/text/caro_words.hpp"

namespace caro::cli {
namespace {

struct ConvertOptions {
    std::vector<std::string> files;
    RecordOptions record;
};

void run(const ConvertOptions& options, const Console& console) {
    if (options.files.size() != 2) {
        throw InputError("name the file to read and the file to write");
    }
    const std::filesystem::path out = path_from_utf8(options.files[1]);
    const std::string extension = extension_of(out);
    if (extension != ".svg" && std::ranges::count(game_extensions(), extension) == 0) {
        throw InputError("its name must end in .sgf, .psq, .txt or .svg").at(options.files[1]);
    }
    const Replay read = load_game(path_from_utf8(options.files[0]), options.record);
    const Game game = within(options.files[0], [&] { return read.whole(); });
    const bool loses_notes = extension != ".svg" && !holds_all_of(out, game);
    if (std::error_code ignored;
        loses_notes && std::filesystem::equivalent(path_from_utf8(options.files[0]), out, ignored)) {
        throw InputError("writing over it would lose its variations and comments").at(options.files[1]);
    }
    if (extension == ".svg") {
        write_atomically(out, to_svg(game, true));
    } else {
        save_game(out, game);
    }
    if (!read.forfeit.empty()) {
        print_note(tr("{}: {}", options.files[0], read.forfeit));
    }
    if (loses_notes) {
        print_note(tr("Only the main line was saved: variations and comments need .sgf."));
    }
    if (console.json) {
        print_json({{"file", options.files[1]},
                    {"rule", variant_names[game.rules().variant]},
                    {"moves", game.ply()}});
    } else {
        print_fields({{tr("File"), options.files[1]},
                      {tr("Rule"), tr(rule_of(read))},
                      {tr("Moves"), std::to_string(game.ply())}});
    }
}

}  // namespace

void add_convert(Options program, Console& console) {
    const auto given = std::make_shared<ConvertOptions>();
    Options options = program.command("convert", "Write a game in another format, or as a diagram",
                                      [given, &console] { run(*given, console); });
    options.list(
        "files", "IN OUT", [given](const std::string& name) { given->files.push_back(name); },
        "OUT ends in .sgf, .psq, .txt or .svg");
    add_rule_options(options, given->record);
}

}  // namespace caro::cli
