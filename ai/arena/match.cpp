#include "ai/arena/match.hpp"

#include <mutex>

#include "ai/analysis/openings.hpp"
#include "board/notation.hpp"
#include "common/parallel.hpp"
#include "common/paths.hpp"

namespace caro::arena {
namespace {

// A list that runs out starts again, turned or mirrored.
Game opening_of(const Match& match, std::uint64_t pair) {
    if (match.openings.empty()) {
        return balanced_opening(match.rules, match.size, pair);
    }
    Game game{match.rules, match.size};
    std::ranges::for_each(match.openings[pair % match.openings.size()], [&](Cell move) { game.play(move); });
    const std::uint64_t lap = pair / match.openings.size();
    return game.transformed(Symmetry::numbered(static_cast<int>(lap % Symmetry::count_keeping(match.size))));
}

// An entrant at one board. An outside engine stays for game after game; a built-in player is new for each.
class Seat {
public:
    Seat(const Match& match, const Entrant& entrant) : match_{match}, entrant_{entrant} {
        if (!entrant.choice.program.empty()) {
            outside_.emplace(path_from_utf8(entrant.choice.program), entrant.options, match.tolerance);
        }
    }

    void sit_down(const Game& game, std::uint64_t seed, const std::stop_token& stop) {
        limits_ = entrant_.limits;
        if (!outside_) {
            engine::Options options = entrant_.options;
            options.seed = entrant_.choice.level == strongest_level ? 0 : seed;
            built_in_ = make_player(entrant_.choice, options);
        }
        player().prepare(game, stop);
    }

    Thought think(const Game& game, TimeSpent& spent, const std::stop_token& stop) {
        if (outside_) {
            outside_->settle();
        }
        const Stopwatch stopwatch;
        Thought thought = player().think(game, limits_, stop, {});
        const auto taken = std::chrono::round<std::chrono::milliseconds>(stopwatch.elapsed());
        spent.add({1, stopwatch.seconds(), stopwatch.seconds()});
        if ((limits_.time && taken > *limits_.time + match_.tolerance) ||
            (limits_.clock && taken > limits_.clock->left + match_.tolerance)) {
            throw Forfeit{Fault::timeout, Message("it did not answer in time")};
        }
        if (limits_.clock) {
            limits_.clock->left += limits_.clock->increment - std::min(taken, limits_.clock->left);
        }
        return thought;
    }

    const std::string& name() const { return entrant_.name; }

private:
    Player& player() { return outside_ ? *outside_ : *built_in_; }

    const Match& match_;
    const Entrant& entrant_;
    Limits limits_;
    std::optional<OutsideEngine> outside_;
    std::unique_ptr<Player> built_in_;
};

void play_game(const Match& match, PerSide<Seat*> seats, MatchGame& played, const std::stop_token& stop) {
    Game& game = played.game;
    PerSide<bool> promised{};
    Side acting = Side::x;
    try {
        for (const Side side : sides) {
            acting = side;
            game.player_names[side] = seats[side]->name();
            seats[side]->sit_down(game, mix_bits(2 * played.pair + static_cast<int>(side) + 1), stop);
        }
        while (!game.over() && !stop.stop_requested()) {
            acting = game.to_move();
            const Thought thought = seats[acting]->think(game, played.time[acting], stop);
            promised[acting] = promised[acting] || thought.best().plies_to_end > 0;
            game.play(thought.move());
            // A win that has been announced is played out.
            if (!game.over() && match.draw_after && game.ply() >= *match.draw_after &&
                promised == PerSide<bool>{}) {
                game.declare(Ending::agreed_draw, std::nullopt);
            }
        }
    } catch (const Forfeit& forfeit) {
        played.fault = forfeit.fault;
        game.add_comment(fmt::format("{}: {}", seats[acting]->name(), forfeit.what()));
        game.declare(forfeit.fault == Fault::timeout ? Ending::time : Ending::forfeit, opponent(acting));
    } catch (const InputError& error) {
        throw error.at(seats[acting]->name());
    }
    for (const Side side : sides) {
        played.broke_promise[side] = promised[side] && game.over() && game.result()->winner != side;
    }
}

// Hands out the pairs to the boards, and gathers their games.
class Director {
public:
    Director(const Match& match, Scoreboard& scores, std::stop_token stop,
             std::function<void(const MatchGame&)> finished)
        : match_{match}, scores_{scores}, stop_{std::move(stop)}, finished_{std::move(finished)} {}

    void run_board() {
        try {
            Seat a{match_, match_.entrants[0]};
            Seat b{match_, match_.entrants[1]};
            for (int index = next_pair_++; 2 * index < match_.games && going_on(); index = next_pair_++) {
                play_pair(index, a, b);
            }
        } catch (const InputError& error) {
            const std::scoped_lock lock{mutex_};
            failure = error;
        }
    }

    std::optional<InputError> failure;

private:
    bool going_on() {
        const std::scoped_lock lock{mutex_};
        return !failure && !decided() && !stop_.stop_requested();
    }

    bool decided() const {
        return match_.test && std::abs(match_.test->evidence(scores_.pairs())) >= SequentialTest::bound;
    }

    void play_pair(int index, Seat& a, Seat& b) {
        const std::uint64_t pair = match_.first_pair + index;
        std::optional<Game> opening;
        for (const Side side_of_a : sides) {
            std::unique_lock lock{mutex_};
            if (2 * index + static_cast<int>(side_of_a) >= match_.games || scores_.has(pair, side_of_a)) {
                continue;
            }
            lock.unlock();
            if (!opening) {
                opening = opening_of(match_, pair);
            }
            MatchGame played{conditions_, pair, side_of_a, *opening};
            play_game(match_, side_of_a == Side::x ? PerSide<Seat*>{&a, &b} : PerSide<Seat*>{&b, &a}, played,
                      stop_);
            lock.lock();
            if (stop_.stop_requested() || decided()) {
                return;
            }
            scores_.add(played);
            finished_(played);
        }
    }

    const Match& match_;
    std::string conditions_ = match_.conditions();
    Scoreboard& scores_;
    std::stop_token stop_;
    std::function<void(const MatchGame&)> finished_;
    std::mutex mutex_;
    std::atomic<int> next_pair_ = 0;
};

}  // namespace

std::string Match::conditions() const {
    std::uint64_t fingerprint = 0;
    for (const std::vector<Cell>& opening : openings) {
        for (const Cell move : opening) {
            fingerprint = mix_bits(fingerprint + 1 + move.x + std::uint64_t{Size::largest} * move.y);
        }
    }
    return fmt::format("{} against {}; {} {}x{}; {}{}", entrants[0].description(), entrants[1].description(),
                       to_string(rules), size.width, size.height,
                       openings.empty()
                           ? "generated openings"
                           : fmt::format("{} listed openings ({:06x})", openings.size(), fingerprint >> 40),
                       draw_after ? fmt::format("; drawn at {} stones", *draw_after) : "");
}

void play(const Match& match, Scoreboard& scores, const std::stop_token& stop,
          const std::function<void(const MatchGame&)>& finished) {
    Director director{match, scores, stop, finished};
    parallel_for(match.parallel, match.parallel, [&](std::size_t /*board*/) { director.run_board(); });
    if (director.failure) {
        throw InputError{director.failure->message()};
    }
}

}  // namespace caro::arena
