#pragma once

#include "ai/classic/evaluation.hpp"
#include "ai/engine/engine.hpp"
#include "board/record.hpp"
#include "game/cli/console.hpp"
#include "game/cli/options.hpp"

namespace caro::cli {

// The options that give a subcommand its positions: moves, stones, files or a batch.
class PositionOptions {
public:
    // `source` is the file or the line of the batch; it is empty for a position on the command line.
    using Answer = std::function<void(const Game& game, const std::string& source)>;

    void add_to(Options options);

    // Answers each position in turn, until Ctrl-C. A bad one gets its message, and the rest are still
    // answered.
    void for_each(Console& console, const Answer& answer) const;

    const std::string& moves() const { return moves_; }

private:
    void add_position_to(Options options);
    Game game() const;
    void answer_batch(Console& console, const Answer& answer) const;

    RecordOptions record_;
    std::string moves_;
    PerSide<std::string> stones_{};
    std::optional<Side> to_move_;
    std::vector<std::string> files_;
    std::string batch_;
};

// --rule, --size and --edge-blocks.
void add_rule_options(Options options, RecordOptions& given);

// An option that names a network's file.
void add_network_option(Options options, const std::string& name,
                        std::shared_ptr<const engine::Network>& network);

// --eval, --radius and --weights.
void add_classic_options(Options options, classic::Settings& settings);

}  // namespace caro::cli
