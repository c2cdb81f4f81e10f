#include "game/session/play_session.hpp"

#include "ai/analysis/swap2.hpp"
#include "game/files/library.hpp"

namespace caro {

PlaySession::PlaySession(Desk& desk, std::uint64_t seed, std::chrono::milliseconds shortest_thought)
    : desk_{desk}, random_{seed}, shortest_thought_{shortest_thought}, keeper_{desk}, job_{desk.mailbox} {
    desk_.load(stored_path(), [this](std::string_view text) { saved_ = parse_saved_game(text); });
    clock_ = GameClock{setup().clock, saved_.spent_ms};
    marks_ = BoardMarks{game()};
    keeper_.pick_up(saved_.file, named_game());
    saved_.file = keeper_.keep(named_game());
}

PlaySession::~PlaySession() {
    pause();
}

void PlaySession::start(const GameSetup& setup) {
    begin(setup, {});
}

void PlaySession::rematch() {
    GameSetup next = setup();
    next.own_side = opponent(next.own_side);
    begin(next, score());
}

void PlaySession::begin(const GameSetup& setup, RunningScore score) {
    constexpr std::array first_stages{Stage::playing, Stage::dealing, Stage::first_offer};  // by Opening
    replace_game(
        {setup, Game{setup.rules, setup.size}, score, first_stages[static_cast<int>(setup.opening)]});
}

void PlaySession::start_from(const Game& position) {
    GameSetup next = desk_.settings().setup;
    next.rules = position.rules();
    next.size = position.size();
    next.players = Players::against_computer;
    next.own_side = position.to_move();
    Game line = position.line_to_cursor();
    line.withdraw_declaration();
    line.player_names = {};
    replace_game({.setup = next, .game = line, .fixed_plies = line.ply(), .counts = false});
}

void PlaySession::resume() {
    const bool timed =
        stage() == Stage::playing && game().ply() > saved_.fixed_plies && !game().over() && !held_;
    clock_.run(timed ? std::optional{game().to_move()} : std::nullopt, now());
    if (!held_) {
        start_computer();
    }
}

void PlaySession::pause() {
    job_.cancel();
    if (clock_.running()) {
        clock_.run(std::nullopt, now());
        store();
    }
}

void PlaySession::check_clock() {
    if (const std::optional<Side> side = clock_.running(); side && clock_.left(*side, now()).count() == 0) {
        declare_loss(Ending::time, *side);
    }
}

void PlaySession::play(Cell cell) {
    check_clock();
    if (!may_play(desk_, game(), cell)) {
        return;
    }
    if (!awaits_person()) {
        desk_.remark(Message("It is the computer's turn."));
    } else if (awaits_choice()) {
        desk_.remark(Message("Choose a side first."));
    } else {
        apply_move(cell);
    }
}

// Against the computer, back to the person's last turn.
void PlaySession::undo() {
    if (game().ended_by_declaration()) {
        saved_.game.withdraw_declaration();
        clock_.grant_grace(now());
        held_ = setup().players == Players::two_computers;
        changed();
    } else if (can_undo()) {
        const bool with_reply = stage() == Stage::playing && setup().players == Players::against_computer &&
                                !is_computer(game().to_move());
        go_to(game().ply() - (with_reply ? 2 : 1));
    }
}

void PlaySession::go_to(int ply) {
    if (stage() != Stage::playing && (!awaits_person() || ply > game().ply())) {
        return;
    }
    const Game::NodeId before = game().cursor();
    saved_.game.go_to_ply(std::max(ply, saved_.fixed_plies));
    if (setup().players == Players::against_computer && stage() == Stage::playing &&
        is_computer(game().to_move())) {
        saved_.game.redo();  // its reply, if it has made one
    }
    if (game().cursor() != before) {
        saved_.counts = saved_.counts && stage() != Stage::playing;
        held_ = setup().players == Players::two_computers;
        engine_failed_ = false;
        clock_.grant_grace(now());
        changed();
    }
}

void PlaySession::ask_for_hint() {
    if (awaits_person() && stage() == Stage::playing && !thinking()) {
        constexpr Limits limits{.time = std::chrono::milliseconds{700}};
        saved_.counts = false;
        think(make_player({}, {.threads = desk_.settings().threads}), limits,
              [this](const Thought& thought) { hint_ = thought.move(); });
    }
}

void PlaySession::resign() {
    if (!game().over() && stage() == Stage::playing && setup().players != Players::two_computers) {
        declare_loss(Ending::resignation,
                     setup().players == Players::two_people ? game().to_move() : own_side());
    }
}

void PlaySession::choose_side(std::optional<Side> side) {
    if (awaits_person() && awaits_choice() && (side || stage() == Stage::first_choice)) {
        apply_choice(side);
    }
}

void PlaySession::hold(bool held) {
    if (setup().players == Players::two_computers || engine_failed_) {
        held_ = held;
        engine_failed_ = engine_failed_ && held;
        job_.cancel();
        resume();
    }
}

void PlaySession::step() {
    if (setup().players == Players::two_computers) {
        hold(true);
        start_computer();
    }
}

void PlaySession::replace_failed_engine() {
    if (engine_failed_) {
        (acting_side() == own_side() ? saved_.setup.first_computer : saved_.setup.computer) = {};
        computers_ = {};
        hold(false);
    }
}

Side PlaySession::acting_side() const {
    if (stage() == Stage::playing) {
        return game().to_move();
    }
    return stage() == Stage::first_choice || stage() == Stage::second_offer ? Side::o : Side::x;
}

// The game on the board counts only while it stands finished, so undoing its end takes the point back.
RunningScore PlaySession::score() const {
    RunningScore score = saved_.earlier_games;
    if (const std::optional<Result>& result = game().result()) {
        score.draws += result->winner ? 0 : 1;
        score.wins += result->winner == own_side() ? 1 : 0;
        score.losses += result->winner == opponent(own_side()) ? 1 : 0;
    }
    return score;
}

Message PlaySession::name_of(Side side) const {
    const int number = side == own_side() ? 1 : 2;
    if (setup().players == Players::against_computer) {
        return is_computer(side) ? Message("Computer") : Message("You");
    }
    return is_computer(side) ? Message("Computer {}", number) : Message("Player {}", number);
}

bool PlaySession::is_computer(Side side) const {
    return setup().players == Players::two_computers ||
           (setup().players == Players::against_computer && side != own_side());
}

bool PlaySession::can_undo() const {
    if (stage() != Stage::playing) {
        return awaits_person() && game().ply() > saved_.fixed_plies;
    }
    const Side first_free =
        saved_.fixed_plies % 2 == 0 ? game().first_to_move() : opponent(game().first_to_move());
    const bool computer_opens = setup().players == Players::against_computer && is_computer(first_free);
    return game().ended_by_declaration() || game().ply() > saved_.fixed_plies + (computer_opens ? 1 : 0);
}

Game PlaySession::named_game() const {
    Game named = game();
    for (const Side side : sides) {
        if (is_computer(side)) {
            const PlayerChoice& computer = computer_of(side);
            named.player_names[side] = (computer.program.empty() ? "Caro " : "") + computer.name();
        }
    }
    return named;
}

void PlaySession::replace_game(SavedGame next) {
    job_.cancel();
    saved_ = std::move(next);
    saved_.game.details["DT"] = today();
    keeper_.start_new();
    clock_ = GameClock{setup().clock};
    computers_ = {};
    held_ = engine_failed_ = false;
    thought_.reset();
    changed();
}

void PlaySession::apply_move(Cell cell) {
    clock_.finish_move(game().to_move(), now());
    saved_.game.play(cell);
    saved_.game.promote_current_line();
    if (stage() == Stage::first_offer && game().ply() == swap2::first_offer) {
        enter_stage(Stage::first_choice);
    } else if (stage() == Stage::second_offer && game().ply() == swap2::second_offer) {
        enter_stage(Stage::second_choice);
    }
    played();
    for (const LongRun& run : marks_.discounted_runs) {
        if (!game().over() && std::ranges::count(run.cells, cell) > 0) {
            desk_.remark(why_it_does_not_count(run));
        }
    }
}

void PlaySession::apply_choice(std::optional<Side> side) {
    if (side) {
        if (is_computer(acting_side())) {
            desk_.remark(Message("{} takes {}.", name_of(acting_side()), letter(*side)));
        }
        saved_.swapped = *side != acting_side();
    }
    enter_stage(side ? Stage::playing : Stage::second_offer);
    changed();
}

void PlaySession::enter_stage(Stage stage) {
    saved_.stage = stage;
    saved_.fixed_plies = game().ply();
}

void PlaySession::declare_loss(Ending ending, Side loser) {
    saved_.game.declare(ending, opponent(loser));
    played();
}

void PlaySession::played() {
    const PlayerChoice& computer = setup().computer;
    const bool against_a_level =
        setup().players == Players::against_computer && computer.ai == Ai::engine && computer.program.empty();
    if (game().over() && std::exchange(saved_.counts, false) && against_a_level) {
        const std::optional<Side> winner = game().result()->winner;
        desk_.record({computer.level, winner ? 2 * static_cast<int>(winner == own_side()) : 1});
    }
    changed();
    on_played();
}

void PlaySession::changed() {
    job_.cancel();
    hint_.reset();
    marks_ = BoardMarks{game()};
    resume();
    store();
}

void PlaySession::store() {
    saved_.spent_ms = clock_.spent_ms();
    saved_.file = keeper_.keep(named_game());
    desk_.store(stored_path(), to_json_text(saved_));
}

}  // namespace caro
