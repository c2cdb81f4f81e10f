// What the computer does in a game, on the session's one job.

#include "ai/analysis/openings.hpp"
#include "ai/analysis/swap2.hpp"
#include "ai/arena/entrant.hpp"
#include "game/files/log.hpp"
#include "game/session/play_session.hpp"

namespace caro {

using namespace std::chrono_literals;

void PlaySession::start_computer() {
    if (game().over() || awaits_person() || thinking()) {
        return;
    }
    if (stage() != Stage::playing) {
        stage() == Stage::dealing ? deal_opening() : decide_swap2();
        return;
    }
    const Side side = game().to_move();
    Computer& computer = computers_[side];
    if (const int threads = desk_.settings().threads; !computer.player || computer.threads != threads) {
        computer = {arena::make_any_player(computer_of(side), {.threads = threads, .seed = random_.next()}),
                    threads};
    }
    think(computer.player, limits_of(side), [this, side](const Thought& thought) {
        log_move(computer_of(side), thought);
        check_clock();
        if (!game().over()) {
            apply_move(thought.move());
        }
    });
}

void PlaySession::apply_opening(std::span<const Cell> stones, Stage next) {
    std::ranges::for_each(stones, [this](Cell stone) { saved_.game.play(stone); });
    saved_.game.promote_current_line();
    enter_stage(next);
    played();
}

void PlaySession::deal_opening() {
    job_.start([this, setup = setup(), seed = random_.next()](const std::stop_token& /*stop*/,
                                                              const Job::Post& /*post*/) {
        constexpr OpeningRecipe recipe{.fewest_stones = 3, .most_stones = 6, .nodes = 20'000};
        return [this, moves = balanced_opening(setup.rules, setup.size, seed, recipe).moves()] {
            apply_opening(moves, Stage::playing);
        };
    });
}

// Our engine decides for an outside one too, and a low level looks only briefly.
void PlaySession::decide_swap2() {
    saved_.game.go_to_ply(saved_.fixed_plies);  // an offer is made whole, or not at all
    const PlayerChoice& choice = computer_of(acting_side());
    const Limits limits{.time = 1s,
                        .nodes = std::uint64_t{1000} << (choice.ai == Ai::engine ? choice.level : 1)};
    job_.start([this, position = game(), limits, seed = random_.next(),
                earliest = Stopwatch::Clock::now() + 2 * shortest_thought_](const std::stop_token& stop,
                                                                            const Job::Post& /*post*/) {
        engine::Engine engine;
        Random random{seed};
        const swap2::Decision decision = swap2::decide(position, engine, limits, random, stop);
        sleep_until(earliest, stop);
        return [this, decision] {
            if (decision.side) {
                apply_choice(decision.side);
            } else {
                apply_opening(decision.stones,
                              stage() == Stage::first_offer ? Stage::first_choice : Stage::second_choice);
            }
        };
    });
}

Limits PlaySession::limits_of(Side side) const {
    Limits limits;
    if (computer_of(side).needs_a_limit()) {
        limits.time = std::chrono::seconds{setup().thinking_seconds};
    }
    // The window needs a moment to show the move.
    const std::chrono::milliseconds left = std::max(clock_.left(side, now()) * 9 / 10 - 100ms, 0ms);
    if (setup().clock.timing == Timing::per_move) {
        limits.time = std::min(limits.time.value_or(left), left);
    } else if (clock_.exists()) {
        limits.clock = {left, std::chrono::seconds{setup().clock.increment}};
    }
    return limits;
}

void PlaySession::think(std::shared_ptr<Player> player, const Limits& limits,
                        std::function<void(const Thought&)> use) {
    const bool pressed = clock_.exists() && clock_.left(game().to_move(), now()) < 15s;
    const auto earliest = Stopwatch::Clock::now() + (pressed ? 0ms : shortest_thought_);
    job_.start([this, player = std::move(player), position = game(), limits, earliest, use = std::move(use)](
                   const std::stop_token& stop, const Job::Post& post) -> Mailbox::Letter {
        try {
            const Thought result = player->think(position, limits, stop, [&](const Thought& so_far) {
                post([this, so_far] { thought_ = so_far; });
            });
            sleep_until(earliest, stop);
            return [this, result, use] {
                thought_ = result;
                use(result);
            };
        } catch (const InputError& error) {
            return [this, error] {
                desk_.warn(Message("{} made no move: {}. The game is safe.",
                                   title(computer_of(acting_side())), error.message()));
                engine_failed_ = true;
                hold(true);
            };
        }
    });
}

}  // namespace caro
