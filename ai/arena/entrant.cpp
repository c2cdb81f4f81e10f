#include "ai/arena/entrant.hpp"

#include "ai/arena/outside_engine.hpp"
#include "ai/engine/network/network.hpp"
#include "common/paths.hpp"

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

std::unique_ptr<Player> make_any_player(const PlayerChoice& choice, const engine::Options& options) {
    if (choice.program.empty()) {
        return make_player(choice, options);
    }
    return std::make_unique<OutsideEngine>(path_from_utf8(choice.program), options);
}

Entrant Entrant::named(const std::string& name) {
    Entrant entrant{name};
    const std::string kind = to_lower(name.substr(0, name.find(':')));
    if (kind == "level") {
        entrant.choice.level = number_in(name, strongest_level);
        entrant.usual_time = usual_thinking_time;  // with less, the top level would lose to the one below
    } else if (kind == ai_names[Ai::minimax] || kind == ai_names[Ai::alphabeta]) {
        entrant.choice.ai = ai_names.parse(kind);
        entrant.choice.depth = number_in(name, classic::Settings::deepest);
    } else if (to_lower(name) != ai_names[Ai::engine]) {
        entrant.choice.program = name;
        if (std::error_code ignored; !std::filesystem::is_regular_file(path_from_utf8(name), ignored)) {
            throw InputError(
                "\"{}\" is neither a program nor one of engine, level:N, minimax:N and alphabeta:N",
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
    if (options.network) {
        text += fmt::format("network {:08x}, ", fingerprint(*options.network));
    }
    return text + fmt::format("{} thread{})", options.threads, options.threads == 1 ? "" : "s");
}

}  // namespace caro::arena
