#include "game/session/analyst.hpp"

#include "ai/arena/entrant.hpp"

namespace caro {

void Analyst::look_at(const Game& game) {
    game_ = game.line_to_cursor();
    game_.withdraw_declaration();
    thought_.reset();
    restart();
}

void Analyst::choose(const Choice& choice) {
    if (std::exchange(choice_, choice) != choice) {
        job_.cancel();
        player_.reset();
        thought_.reset();
        restart();
    }
}

void Analyst::set_watched(bool watched) {
    if (std::exchange(watched_, watched) != watched) {
        restart();
    }
}

void Analyst::restart() {
    job_.cancel();
    if (!choice_.on || !watched_ || game_.over()) {
        return;
    }
    if (!player_) {
        player_ = arena::make_any_player(
            {.program = choice_.program},
            {.threads = desk_.settings().threads, .table_bytes = 128 << 20, .lines = choice_.lines});
    }
    job_.start([this, player = player_, game = game_, outside = !choice_.program.empty()](
                   const std::stop_token& stop, const Job::Post& post) -> Mailbox::Letter {
        const auto report = [&](const Thought& thought) { post([this, thought] { take(thought); }); };
        try {
            // The protocol has no open-ended search, so an outside engine is asked again with twice the time.
            for (std::chrono::milliseconds time{250};
                 outside && time < std::chrono::minutes{10} && !stop.stop_requested(); time *= 2) {
                report(player->think(game, {.time = time}, stop, {}));
            }
            if (!outside) {
                report(player->think(game, {.depth = engine::Engine::deepest}, stop, report));
            }
            return [] {};
        } catch (const InputError& error) {
            return [this, error] {
                desk_.warn(Message("{} made no move: {}. The game is safe.",
                                   excerpt(PlayerChoice{.program = choice_.program}.name()),
                                   error.message()));
                choose({.on = false, .lines = choice_.lines});
            };
        }
    });
}

// After a rest the search starts from the top, which should not replace a deeper result.
void Analyst::take(const Thought& thought) {
    if (!thought_ || thought.depth >= thought_->depth) {
        thought_ = thought;
    }
}

}  // namespace caro
