#include "ai/engine/engine.hpp"

#include <deque>
#include <thread>

#include "ai/engine/search.hpp"
#include "ai/engine/tuning.hpp"
#include "common/stopwatch.hpp"

namespace caro::engine {
namespace {

// The network learns from quick games with stray moves, and careful play draws far more often. The constants
// are fitted to such play: see docs/strength.md.
double with_careful_play(double draw_chance) {
    const double odds_against = 1 / draw_chance - 1;
    return 1 / (1 + std::pow(odds_against, 1.7) / 10);
}

Variation variation_of(Searcher& searcher, const RootMove& move) {
    Variation variation{{}, move.score, win_chance(move.score)};
    variation.draw_chance = std::min(with_careful_play(searcher.draw_chance_after(move.line.front())),
                                     2 * std::min(variation.win_chance, 1 - variation.win_chance));
    std::ranges::transform(move.line, std::back_inserter(variation.moves), cell_of);
    if (is_proved(move.score)) {
        variation.plies_to_end = move.score > 0 ? win - move.score : -win - move.score;
    }
    return variation;
}

std::vector<Variation> best_variations(Searcher& searcher, int lines) {
    std::vector<Variation> variations;
    for (const RootMove& move : searcher.root_moves()) {
        if (std::ssize(variations) < lines && move.score != -infinity) {
            variations.push_back(variation_of(searcher, move));
        }
    }
    return variations;
}

// A search can end just after one thread has found a better move, which the others had left to it.
std::tuple<Score, Depth, Score> authority(const Searcher& searcher) {
    const RootMove& best = searcher.root_moves().front();
    return {is_win(best.score) ? best.score : 0, best.depth, best.score};
}

// Under a game clock, a move that has stood for several iterations is played early, and one that is in doubt
// gets longer.
class Pace {
public:
    void note(const RootMove& best) {
        steady_ = best.line.front() == move_ ? steady_ + 1 : 0;
        move_ = best.line.front();
        falling_ = best.score < std::exchange(score_, best.score) - tuning::worrying_fall;
    }

    // Of a fair share of the clock: past it, no new iteration starts.
    int percent() const { return tuning::clock_percent(steady_, falling_); }

private:
    Square move_ = no_square;
    Score score_ = 0;
    int steady_ = 0;
    bool falling_ = false;
};

std::uint64_t key_before_last_move(const Game& game) {
    Board before = game.board();
    before.remove(*game.last_move());
    return Position{before, game.rules(), opponent(game.to_move()), 0}.key();
}

// Deepens until it is stopped or there is no more to learn. Returns the last depth that it finished.
int deepen(Searcher& searcher, int last_depth, int lines, const std::function<void(int)>& finished) {
    int proofs = 0;
    for (int depth = 1; depth <= last_depth; ++depth) {
        if (!searcher.iterate(depth, lines)) {
            return depth - 1;
        }
        finished(depth);
        const Score score = searcher.root_moves().front().score;
        proofs = is_proved(score) ? proofs + 1 : 0;
        if (lines == 1 && (proofs > tuning::iterations_after_proof || win - std::abs(score) <= depth)) {
            return depth;
        }
    }
    return last_depth;
}

}  // namespace

Engine::Engine(const Options& options) {
    configure(options);
}

Engine::~Engine() = default;

void Engine::configure(const Options& options) {
    if (const Options old = std::exchange(options_, options);
        old.table_bytes != options.table_bytes || old.network != options.network) {
        table_.reset();
    }
}

void Engine::clear() {
    promise_.reset();
    if (table_) {
        table_->clear();
    }
}

void Engine::make_tables_for(const Game& game) {
    if (!table_ || table_rules_ != game.rules() || table_size_ != game.size()) {
        table_.reset();
        table_ = std::make_unique<TranspositionTable>(options_.table_bytes);
        promise_.reset();
        table_rules_ = game.rules();
        table_size_ = game.size();
        own_network_ =
            options_.network ? std::make_unique<BakedNetwork>(options_.network, game.rules()) : nullptr;
    }
}

const BakedNetwork& Engine::network() const {
    return own_network_ ? *own_network_ : shipped_network_for(table_rules_);
}

// Clearing the table touches its pages, which can take the system longer than a fast move does.
void Engine::prepare(const Game& game, const std::stop_token& /*stop*/) {
    make_tables_for(game);
    clear();
    network();
}

Thought Engine::think(const Game& game, const Limits& limits, std::stop_token stop,
                      const Progress& progress) {
    const Stopwatch stopwatch;
    game.require_ongoing();
    make_tables_for(game);
    table_->start_search();

    // One ply always finishes, so that even an answer given at once has looked at every move.
    std::atomic<bool> may_stop = false;
    const std::optional<std::chrono::milliseconds> longest = limits.longest();
    // A proof can take several moves' worth of nodes, and part of it may have left the table since.
    std::atomic<bool> owes_a_win = promise_ && game.last_move() && promise_ == key_before_last_move(game);
    const auto out_of_budget = [&](std::uint64_t nodes) {
        return may_stop &&
               (stop.stop_requested() ||
                (limits.nodes && nodes >= *limits.nodes &&
                 (!owes_a_win || nodes - *limits.nodes >= tuning::overdraft_for_a_win(*limits.nodes))) ||
                (longest && stopwatch.elapsed() >= *longest));
    };
    SharedSearch shared{*table_,
                        network(),
                        kernels()[options_.kernel],
                        out_of_budget,
                        mix_bits(options_.seed),
                        options_.noise,
                        options_.longest_four_chain};
    const Position position{game.board(), game.rules(), game.to_move()};
    std::deque<Searcher> searchers;
    Searcher& main = searchers.emplace_back(position, shared);

    const bool forced = main.root_moves().size() == 1 && !owes_a_win;
    const int last_depth =
        std::min(limits.depth.value_or(forced ? tuning::depth_of_forced_move : deepest), deepest);

    shared.claims = options_.threads > 1 ? std::make_unique<Claims>() : nullptr;
    std::vector<std::jthread> helpers;
    for (int helper = 1; helper < options_.threads && !forced; ++helper) {
        helpers.emplace_back([&, &searcher = searchers.emplace_back(position, shared)] {
            deepen(searcher, last_depth, options_.lines, [](int /*depth*/) {});
        });
    }
    Pace pace;
    const int depth = deepen(main, last_depth, options_.lines, [&](int finished) {
        may_stop = true;
        owes_a_win = owes_a_win && !is_win(main.root_moves().front().score);
        pace.note(main.root_moves().front());
        if (limits.clock && !owes_a_win &&
            stopwatch.elapsed() * 100 >= limits.clock->fair_share() * pace.percent()) {
            shared.stopped = true;
        }
        if (progress) {
            progress({best_variations(main, options_.lines), finished,
                      std::max(shared.nodes.load(), main.nodes()), stopwatch.seconds()});
        }
    });
    shared.stopped = true;
    helpers.clear();

    Searcher& chosen = options_.lines == 1 ? *std::ranges::max_element(searchers, {}, authority) : main;
    Thought thought{best_variations(chosen, options_.lines), depth, 0, stopwatch.seconds()};
    if (const RootMove& best = chosen.root_moves().front(); is_win(best.score)) {
        promise_ = position.key_after(best.line.front());
    }
    for (const Searcher& searcher : searchers) {
        thought.nodes += searcher.nodes();
    }
    return thought;
}

}  // namespace caro::engine
