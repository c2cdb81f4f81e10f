#include "game/session/compare_session.hpp"

#include "board/notation.hpp"
#include "game/files/text_file.hpp"

namespace caro {

using namespace classic;

std::span<const CompareExample> compare_examples() {
    static constexpr std::array<CompareExample, 5> examples{{
        {translatable("An opening"), "h8 i9 h10 h9 g9 i7"},
        {translatable("A single stone"), "h8"},
        {translatable("A three to stop"), "h8 h7 i9 i7 j10"},
        {translatable("A win three moves away"), "h8 h6 i8 f10 j9 l6 j10 e6"},
        {translatable("A crowded middle game"),
         "h8 i9 h10 h9 g9 i7 i11 f8 j12 k13 i8 j9 k9 j8 j7 k10 h6 g7 h7 f10"},
    }};
    return examples;
}

CompareSession::CompareSession(Desk& desk, std::uint64_t seed)
    : desk_{desk}, random_{seed}, race_job_{desk.mailbox}, trace_job_{desk.mailbox} {
    load_example(compare_examples().front());
}

void CompareSession::change(const CompareSetup& setup) {
    const auto position_of = [](const CompareSetup& s) {
        return std::tie(s.game, s.caro, s.tic_tac_toe_moves, s.tree_text, s.tree_root);
    };
    const auto walk_of = [](const CompareSetup& s) {
        return std::tie(s.tree_algorithm, s.tree_depth, s.to_the_end);
    };
    const CompareSetup before = std::exchange(setup_, setup);
    if (position_of(before) != position_of(setup_)) {
        position_changed();
    } else if (walk_of(before) != walk_of(setup_)) {
        trace_job_.cancel();
        walk_.reset();
    }
}

void CompareSession::set_position(const Game& game) {
    position_ = game;
    setup_.game = ComparedGame::caro;
    position_changed();
}

void CompareSession::load_example(const CompareExample& example) {
    Game game{position_.rules()};
    for (const Cell cell : parse_cells(example.moves)) {
        game.play(cell);
    }
    set_position(game);
}

void CompareSession::place(Cell cell) {
    try {
        if (setup_.game == ComparedGame::tic_tac_toe) {
            std::vector<Cell> moves = setup_.tic_tac_toe_moves;
            moves.push_back(cell);
            [[maybe_unused]] const TicTacToe legal{moves};
            setup_.tic_tac_toe_moves = moves;
        } else {
            position_.play(cell);
        }
        position_changed();
    } catch (const InputError& error) {
        desk_.remark(error.message());
    }
}

void CompareSession::take_back() {
    if (setup_.game != ComparedGame::tic_tac_toe) {
        position_.undo();
    } else if (!setup_.tic_tac_toe_moves.empty()) {
        setup_.tic_tac_toe_moves.pop_back();
    }
    position_changed();
}

void CompareSession::clear() {
    if (setup_.game == ComparedGame::tic_tac_toe) {
        setup_.tic_tac_toe_moves.clear();
    } else {
        position_ = Game{position_.rules(), position_.size()};
    }
    position_changed();
}

bool CompareSession::open_tree(const std::filesystem::path& path) {
    return change_tree([&] {
        return parse_file(path, [](std::string_view text) {
            [[maybe_unused]] const ExplicitTree legal{text};
            return std::string{trim(text)};
        });
    });
}

void CompareSession::make_random_tree(int branching, int depth) {
    change_tree([&] { return ExplicitTree::random_text(branching, depth, random_); });
}

void CompareSession::reorder_tree(bool best_first) {
    change_tree([&] { return ExplicitTree{setup_.tree_text, setup_.tree_root}.reordered(best_first); });
}

void CompareSession::start_race() {
    const bool whole_game = setup_.game == ComparedGame::caro && setup_.whole_game && position_.ply() > 1;
    if (!subject_ && !whole_game) {
        return;
    }
    const Subject subject = whole_game ? Subject::of_caro(position_, setup_.caro, true) : *subject_;
    const int depth = depth_to_search(setup_.race_depth);
    const auto ladder = algorithm_names.values();
    const RacePlan plan{subject.positions,
                        {ladder.begin(), ladder.end()},
                        setup_.game == ComparedGame::tree ? depth : 1,
                        depth,
                        std::chrono::seconds{setup_.seconds_per_lap}};
    trace_job_.cancel();
    report_.emplace(subject);
    race_job_.start([this, plan](const std::stop_token& stop, const Job::Post& post) {
        race(plan, stop, [&](const Lap& lap) { post([this, lap] { report_->record(lap); }); });
        return [] {};
    });
}

TreeWalk* CompareSession::walk() {
    if (!walk_ && subject_ && !trace_job_.running() && !racing()) {
        trace_job_.start([this, game = subject_->positions.front(), algorithm = setup_.tree_algorithm,
                          depth = depth_to_search(setup_.tree_depth)](const std::stop_token& stop,
                                                                      const Job::Post& /*post*/) {
            return [this, trace = std::make_shared<const Trace>(game, algorithm, depth, stop)] {
                walk_.emplace(trace);
            };
        });
    }
    return walk_ ? &*walk_ : nullptr;
}

int CompareSession::depth_to_search(int chosen) const {
    if (setup_.has_depth()) {
        return chosen;
    }
    if (const auto* const tree = std::get_if<ExplicitTree>(&subject_->positions.front())) {
        return tree->height();
    }
    return std::get<TicTacToe>(subject_->positions.front()).empty_cells();
}

void CompareSession::position_changed() {
    race_job_.cancel();
    trace_job_.cancel();
    report_.reset();
    walk_.reset();
    subject_.reset();
    problem_ = {};
    try {
        if (setup_.game == ComparedGame::caro) {
            subject_ = Subject::of_caro(position_, setup_.caro, false);
        } else if (setup_.game == ComparedGame::tic_tac_toe) {
            subject_ = Subject::of_tic_tac_toe(setup_.tic_tac_toe_moves);
        } else {
            subject_ = Subject::of_tree(setup_.tree_text, setup_.tree_root);
        }
    } catch (const InputError& error) {
        problem_ = error.message();
    }
}

bool CompareSession::change_tree(const std::function<std::string()>& make_text) {
    return desk_.attempt([&] {
        setup_.tree_text = make_text();
        setup_.game = ComparedGame::tree;
        position_changed();
    });
}

}  // namespace caro
