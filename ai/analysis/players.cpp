#include "ai/analysis/players.hpp"

#include "ai/classic/classic_player.hpp"

namespace caro {

std::string PlayerChoice::name() const {
    if (!program.empty()) {
        return program.substr(program.find_last_of("/\\") + 1);
    }
    return ai == Ai::engine ? fmt::format("level:{}", level) : fmt::format("{}:{}", ai_names[ai], depth);
}

std::unique_ptr<Player> make_player(const PlayerChoice& choice, const engine::Options& options) {
    if (choice.ai == Ai::engine) {
        return std::make_unique<LevelPlayer>(choice.level, options);
    }
    return std::make_unique<classic::ClassicPlayer>(choice.algorithm(), choice.depth, choice.classic);
}

}  // namespace caro
