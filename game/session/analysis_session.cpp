#include "game/session/analysis_session.hpp"

#include "ai/solver/solver.hpp"
#include "board/move_text.hpp"
#include "board/sgf.hpp"
#include "game/files/game_file.hpp"
#include "game/files/text_file.hpp"

namespace caro {

void Draft::paint(Cell cell, std::optional<Side> stone) {
    if (!board.size().contains(cell)) {
        return;
    }
    const std::optional<Side> before = board.at(cell);
    if (before) {
        board.remove(cell);
    }
    if (stone && stone != before) {
        board.place(cell, *stone);
    }
}

void Draft::resize(Size size) {
    const Board before = std::exchange(board, Board{size});
    for (const Cell cell : before.cells()) {
        paint(cell, before.at(cell));
    }
}

AnalysisSession::AnalysisSession(Desk& desk) : analyst{desk}, desk_{desk}, job_{desk.mailbox} {
    game_ = Game{desk.settings().setup.rules, desk.settings().setup.size};
    analyst.look_at(game_);
}

void AnalysisSession::load(Game game) {
    stop_proving();
    game_ = std::move(game);
    unsaved_ = false;
    ++revision_;
    moved();
}

void AnalysisSession::take(const Replay& read, const std::string& name) {
    if (read.fault && read.game.board().stones() == 0) {
        throw read.fault->at(name);
    }
    load(read.game);
    desk_.remark(Message("Opened {} as {}.", name, rule_of(read)));
    if (read.fault) {
        desk_.warn(Message("{}. The game is shown up to there.", read.fault->at(name).message()));
    } else if (!read.forfeit.empty()) {
        desk_.warn(read.forfeit);
    }
}

bool AnalysisSession::open(const std::filesystem::path& path) {
    return desk_.attempt([&] { take(load_game(path), to_utf8(path.filename())); });
}

// Bare moves are taken to be under the rule and size in use, if they are legal there.
bool AnalysisSession::paste(std::string_view text) {
    const std::string name = tr("the pasted text");
    return desk_.attempt([&] {
        if (text.size() > largest_file_mib << 20) {
            throw InputError("it is larger than {} MiB", largest_file_mib).at(name);
        }
        const Record record = within(name, [&] { return read_record(text, game_.size()); });
        const Replay read = replay(record);
        const Replay in_use = replay(record, {game_.rules().variant, {}, game_.rules().edge_blocks});
        take(read.rule_source == RuleSource::assumed && !in_use.fault ? in_use : read, name);
    });
}

bool AnalysisSession::set_up(const Draft& draft) {
    return desk_.attempt([&] {
        load(Game{draft.rules, draft.board, draft.to_move});
        unsaved_ = draft.board.stones() > 0;
    });
}

bool AnalysisSession::save_as(const std::filesystem::path& path) {
    const bool saved = desk_.save_as(path, game_);
    unsaved_ = unsaved_ && !(saved && holds_all_of(path, game_));
    return saved;
}

std::string AnalysisSession::position_text() const {
    const Game line = game_.line_to_cursor();
    const bool plain = line.start().stones() == 0 && line.first_to_move() == Side::x;
    return std::string{trim(plain ? write_move_text(line) : write_sgf(line))};
}

void AnalysisSession::play(Cell cell) {
    if (proving()) {
        return;
    }
    if (game_.ended_by_declaration()) {
        game_.withdraw_declaration();
        edited();
    }
    if (may_play(desk_, game_, cell)) {
        add_move(cell);
        if (attacker_ == game_.to_move()) {
            prove();
        }
    }
}

void AnalysisSession::go_to(Game::NodeId node) {
    job_.cancel();
    game_.go_to(node);
    proof_status_ = attacker_ ? Message("Try any defence for {}.", letter(opponent(*attacker_))) : Message{};
    moved();
}

// In a proof, a step goes from one of the defender's turns to another.
void AnalysisSession::step(int plies) {
    const Game::NodeId before = game_.cursor();
    game_.go_to_ply(game_.ply() + plies);
    if (attacker_ == game_.to_move()) {
        game_.go_to_ply(game_.ply() + (plies < 0 ? -1 : 1));
    }
    if (game_.cursor() != before) {
        go_to(game_.cursor());
    }
}

void AnalysisSession::switch_variation(int step) {
    const std::vector<Game::NodeId>& siblings = game_.node(game_.node(game_.cursor()).parent).children;
    const auto place = std::ranges::find(siblings, game_.cursor()) - siblings.begin() + step;
    if (game_.can_undo() && place >= 0 && place < std::ssize(siblings)) {
        go_to(siblings[place]);
    }
}

void AnalysisSession::promote() {
    game_.promote_current_line();
    edited();
}

void AnalysisSession::remove() {
    if (game_.can_undo()) {
        game_.remove_last_move();
        edited();
        go_to(game_.cursor());
    }
}

void AnalysisSession::set_comment(std::string text) {
    game_.set_comment(std::move(text));
    edited();
}

void AnalysisSession::transform(Symmetry symmetry) {
    game_ = game_.transformed(symmetry);
    ++revision_;
    go_to(game_.cursor());
}

void AnalysisSession::prove() {
    if (game_.over()) {
        return;
    }
    const Side side = game_.to_move();
    proof_status_ = Message("Looking for a forced win for {}…", letter(side));
    job_.start([this, side, game = game_.line_to_cursor()](const std::stop_token& stop,
                                                           const Job::Post& /*post*/) {
        return [this, side, answer = solver::solve(game, {.time = std::chrono::seconds{30}}, stop)] {
            attacker_ = answer.line.empty() ? std::nullopt : std::optional{side};
            if (answer.outcome == solver::Outcome::none) {
                proof_status_ = Message("{} has no win by threats here. That is proved.", letter(side));
            } else if (answer.line.empty()) {
                proof_status_ =
                    Message("No win for {} was found in time, though there may be one.", letter(side));
            } else {
                add_move(answer.line.front());
                proof_status_ = game_.over()
                                    ? Message("Go back, and try another defence.")
                                    : Message("{} wins in {}, starting at {}. Try any defence.", letter(side),
                                              answer.moves_to_win(), to_string(answer.line.front()));
            }
        };
    });
}

void AnalysisSession::stop_proving() {
    job_.cancel();
    attacker_.reset();
    proof_status_ = {};
}

void AnalysisSession::add_move(Cell cell) {
    const Game::NodeId parent = game_.cursor();
    const std::size_t known = game_.node(parent).children.size();
    game_.play(cell);
    if (game_.node(parent).children.size() != known) {
        edited();
    }
    proof_status_ = {};
    moved();
}

void AnalysisSession::edited() {
    unsaved_ = true;
    ++revision_;
}

void AnalysisSession::moved() {
    marks_ = BoardMarks{game_};
    threats_ = threat_map(game_);
    analyst.look_at(game_);
}

}  // namespace caro
