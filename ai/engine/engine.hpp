#pragma once

#include <cstddef>
#include <memory>

#include "ai/player.hpp"

namespace caro::engine {

class BakedNetwork;
class TranspositionTable;
struct Network;

struct Options {
    static constexpr int most_threads = 256;

    int threads = 1;
    std::size_t table_bytes = std::size_t{32} << 20;
    int lines = 1;                           // how many of the best moves get a score and a line
    int noise = 0;                           // the evaluation is off by up to this much, so that games vary
    std::uint64_t seed = 0;                  // chooses the noise
    int longest_four_chain = 12;             // the most fours in a row that the leaves look through
    std::shared_ptr<const Network> network;  // none: the shipped one
    int kernel = 0;                          // its place in kernels(), the fastest first

    bool operator==(const Options&) const = default;
};

// The strong player. It remembers what it has searched from one move to the next. With one thread and a limit
// on nodes or depth, it gives the same answer on every machine.
class Engine final : public Player {
public:
    static constexpr int deepest = 60;

    explicit Engine(const Options& options = {});
    ~Engine() override;

    void prepare(const Game& game, const std::stop_token& stop) override;
    Thought think(const Game& game, const Limits& limits, std::stop_token stop,
                  const Progress& progress) override;

    const Options& options() const { return options_; }
    void configure(const Options& options);

    // Forgets what it has searched.
    void clear();

private:
    void make_tables_for(const Game& game);
    const BakedNetwork& network() const;

    Options options_;
    std::unique_ptr<TranspositionTable> table_;
    std::unique_ptr<BakedNetwork> own_network_;
    Rules table_rules_;
    Size table_size_;
    std::optional<std::uint64_t> promise_;  // the key after the last move with which it announced a win
};

}  // namespace caro::engine
