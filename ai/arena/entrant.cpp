#include "ai/arena/entrant.hpp"

namespace caro::arena {
namespace {

int number_in(const std::string& name, int most) {
    const std::optional<int> number = parse_number<int>(std::string_view{name}.substr(name.find(':') + 1));
    if (!number || *number < 1 || *number > most) {
        throw InputError("\"{}\" needs a number from 1 to {} after a colon", excerpt(name), most);
    }
    return *number;
}

}  // namespace

Entrant Entrant::named(const std::string& name) {
    Entrant entrant{name};
    const std::string kind = to_lower(name.substr(0, name.find(':')));
    if (kind == "level") {
        entrant.built_in.level = number_in(name, strongest_level);
    } else if (kind == ai_names[Ai::minimax] || kind == ai_names[Ai::alphabeta]) {
        entrant.built_in.ai = ai_names.parse(kind);
        entrant.built_in.depth = number_in(name, classic::Settings::deepest);
    } else if (to_lower(name) != ai_names[Ai::engine]) {
        entrant.program = std::u8string{name.begin(), name.end()};
        if (std::error_code ignored; !std::filesystem::is_regular_file(entrant.program, ignored)) {
            throw InputError("\"{}\" is neither a program nor one of engine, level:N, minimax:N and alphabeta:N",
                             excerpt(name, 200));
        }
    }
    return entrant;
}

std::string Entrant::description() const {
    std::string text = name + " (";
    if (limits.time) {
        text += fmt::format("{} ms a move, ", limits.time->count());
    }
    if (limits.clock) {
        text += fmt::format("{}+{} ms a game, ", limits.clock->left.count(), limits.clock->increment.count());
    }
    if (limits.nodes) {
        text += fmt::format("{} nodes, ", *limits.nodes);
    }
    if (limits.depth) {
        text += fmt::format("depth {}, ", *limits.depth);
    }
    if (options.table_bytes != engine::Options{}.table_bytes) {
        text += fmt::format("{} MiB, ", options.table_bytes >> 20);
    }
    return text + fmt::format("{} thread{})", options.threads, options.threads == 1 ? "" : "s");
}

}  // namespace caro::arena
