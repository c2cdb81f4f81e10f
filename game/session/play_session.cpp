#include "game/session/play_session.hpp"

#include "board/notation.hpp"
#include "game/files/game_file.hpp"
#include "game/files/log.hpp"
#include "game/text/caro_words.hpp"

namespace caro {
namespace {

void sleep_until(Stopwatch::Clock::time_point time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock{mutex};
    std::condition_variable_any{}.wait_until(lock, stop, time, [] { return false; });
}

}  // namespace

PlaySession::PlaySession(Desk& desk, std::uint64_t seed, std::chrono::milliseconds shortest_thought)
    : desk_{desk}, random_{seed}, shortest_thought_{shortest_thought}, job_{desk.mailbox} {
    desk_.load(stored_path(), [this](std::string_view text) { saved_ = parse_saved_game(text); });
    modified_ = game().can_undo() || game().can_redo();
    refresh_marks();
}

void PlaySession::start(const GameSetup& setup) {
    replace_game({setup, Game{setup.rules, setup.size}, {}});
}

void PlaySession::rematch() {
    GameSetup next = setup();
    next.own_side = opponent(next.own_side);
    replace_game({next, Game{game().rules(), game().size()}, score()});
}

bool PlaySession::open(const std::filesystem::path& path) {
    return desk_.attempt([&] {
        Game opened = within(to_utf8(path), [read = load_game(path)] { return read.whole(); });
        desk_.remark(
            Message("Opened {} as {}.", to_utf8(path.filename()), title(opened.rules(), opened.size())));
        const GameSetup two_people{opened.rules(), opened.size(), false};
        replace_game({two_people, std::move(opened), {}});
    });
}

void PlaySession::save_as(const std::filesystem::path& path) {
    if (desk_.attempt([&] { save_game(path, named_game()); })) {
        modified_ = false;
        desk_.remark(Message("Saved {}.", to_utf8(path)));
    }
}

void PlaySession::resume() {
    if (game().over() || awaits_person() || thinking()) {
        return;
    }
    if (const int threads = desk_.settings().threads; !computer_ || computer_threads_ != threads) {
        computer_ = make_player(setup().computer, {.threads = threads, .seed = random_.next()});
        computer_threads_ = threads;
    }
    think(computer_, {}, [this](const Thought& thought) {
        log_move(setup().computer, thought);
        apply_move(thought.move());
    });
}

void PlaySession::play(Cell cell) {
    try {
        game().require_ongoing();
        game().board().require_empty(cell);
    } catch (const InputError& error) {
        desk_.remark(error.message());
        return;
    }
    if (!awaits_person()) {
        desk_.remark(Message("It is the computer's turn."));
    } else if (const renju::Foul foul = game().foul_at(cell); foul != renju::Foul::none) {
        desk_.remark(Message("{} is forbidden for X: it makes {}.", to_string(cell), title(foul)));
    } else {
        apply_move(cell);
    }
}

// Against the computer, back to the person's last turn.
void PlaySession::undo() {
    if (game().ended_by_declaration()) {
        saved_.game.withdraw_declaration();
        changed();
    } else if (can_undo()) {
        go_to(game().ply() - (is_computer(opponent(game().to_move())) ? 2 : 1));
    }
}

void PlaySession::go_to(int ply) {
    const Game::NodeId before = game().cursor();
    saved_.game.go_to_ply(ply);
    if (is_computer(game().to_move())) {
        saved_.game.redo();  // its reply, if it has made one
    }
    if (game().cursor() != before) {
        changed();
    }
}

void PlaySession::ask_for_hint() {
    if (awaits_person() && !thinking()) {
        constexpr Limits limits{.time = std::chrono::milliseconds{700}};
        think(make_player({}, {.threads = desk_.settings().threads}), limits,
              [this](const Thought& thought) { hint_ = thought.move(); });
    }
}

void PlaySession::resign() {
    if (!game().over()) {
        saved_.game.declare(Ending::resignation, opponent(setup().against_computer ? setup().own_side : game().to_move()));
        changed();
        on_played();
    }
}

// The game on the board counts only while it stands finished, so undoing its end takes the point back.
RunningScore PlaySession::score() const {
    RunningScore score = saved_.earlier_games;
    if (const std::optional<Result>& result = game().result()) {
        score.draws += result->winner ? 0 : 1;
        score.wins += result->winner == setup().own_side ? 1 : 0;
        score.losses += result->winner == opponent(setup().own_side) ? 1 : 0;
    }
    return score;
}

Message PlaySession::name_of(Side side) const {
    if (!game().player_names[side].empty()) {
        return Message("{}", excerpt(game().player_names[side]));
    }
    if (setup().against_computer) {
        return is_computer(side) ? Message("Computer") : Message("You");
    }
    return Message("Player {}", side == setup().own_side ? 1 : 2);
}

bool PlaySession::can_undo() const {
    return game().ended_by_declaration() ||
           game().ply() > (is_computer(game().first_to_move()) ? 1 : 0);
}

Game PlaySession::named_game() const {
    Game named = game();
    if (setup().against_computer) {
        named.player_names[opponent(setup().own_side)] = "Caro " + setup().computer.name();
    }
    return named;
}

void PlaySession::replace_game(SavedGame next) {
    job_.cancel();
    if (std::exchange(modified_, false)) {
        desk_.writer.write(
            [folders = desk_.folders, old = named_game()] { save_game(unused_game_path(folders), old); });
    }
    saved_ = std::move(next);
    computer_.reset();
    thought_.reset();
    changed();
}

void PlaySession::apply_move(Cell cell) {
    saved_.game.play(cell);
    saved_.game.promote_current_line();
    modified_ = true;
    changed();
    for (const LongRun& run : discounted_runs_) {
        if (!game().over() && std::ranges::count(run.cells, cell) > 0) {
            desk_.remark(why_it_does_not_count(run));
        }
    }
    on_played();
}

void PlaySession::changed() {
    job_.cancel();
    hint_.reset();
    refresh_marks();
    desk_.store(stored_path(), to_json_text(saved_));
    resume();
}

void PlaySession::refresh_marks() {
    forbidden_cells_ = game().forbidden_cells();
    discounted_runs_ = game().board().long_runs(game().rules());
    std::erase_if(discounted_runs_, [](const LongRun& run) { return run.verdict == Verdict::wins; });
}

void PlaySession::think(std::shared_ptr<Player> player, const Limits& limits,
                        std::function<void(const Thought&)> use) {
    job_.start([this, player = std::move(player), position = game(), limits, use = std::move(use)](
                   const std::stop_token& stop, const Job::Post& post) {
        const auto earliest = Stopwatch::Clock::now() + shortest_thought_;
        const Thought result = player->think(position, limits, stop, [&](const Thought& so_far) {
            post([this, so_far] { thought_ = so_far; });
        });
        sleep_until(earliest, stop);
        return [this, result, use] {
            thought_ = result;
            use(result);
        };
    });
}

}  // namespace caro
