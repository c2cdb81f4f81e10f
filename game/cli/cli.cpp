#include "game/cli/cli.hpp"

#include "game/cli/commands.hpp"
#include "game/files/folders.hpp"

namespace caro::cli {

int run(int argc, const char* const* argv, const OpenWindow& open_window) {
    use_utf8_console();
    set_language(system_language());
    Console console;
    std::optional<Language> language;
    std::optional<std::filesystem::path> file;

    Options program{"caro", "Caro, the Vietnamese five in a row. With no subcommand, opens the window."};
    program.text(
        "file", "FILE", [&](const std::string& name) { file = path_from_utf8(name); }, "A file to open");
    program.text(
        "--lang", "vi|en",
        [&](const std::string& name) {
            language = language_names.parse(name);
            set_language(*language);
        },
        "The language; by default the system's");
    program.flag("--json", console.json, "Answer with one JSON object a line");
    add_judge(program, console);
    add_move(program, console);
    add_solve(program, console);
    add_review(program, console);
    add_convert(program, console);
    add_match(program, console);
    add_rate(program, console);
    add_openings(program, console);
    add_compare(program, console);
    add_search(program, console);
    add_bench(program, console);
    add_train(program);
    add_puzzles(program);

    console.attempt([&] {
        if (!program.parse(argc, argv) || program.chose_a_command()) {
            return;
        }
        if (std::error_code ignored; file && !std::filesystem::exists(*file, ignored)) {
            throw InputError("there is no such file or subcommand (see --help)").at(to_utf8(*file));
        }
        if (!open_window) {
            throw InputError("this build has no window; name a subcommand (see --help)");
        }
        close_unshared_console();
        open_window(file, language);
    });
    return console.exit_status();
}

}  // namespace caro::cli
