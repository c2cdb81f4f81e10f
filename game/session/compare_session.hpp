#pragma once

#include "game/export/race_report.hpp"
#include "game/session/desk.hpp"
#include "game/session/job.hpp"
#include "game/session/tree_walk.hpp"

namespace caro {

enum class ComparedGame : std::uint8_t { caro, tic_tac_toe, tree };

struct CompareSetup {
    static constexpr int deepest = 8;

    ComparedGame game = ComparedGame::caro;
    classic::Settings caro;
    std::vector<Cell> tic_tac_toe_moves;
    std::string tree_text = "(((2 3)(5 9))\n ((0 1)(7 4))\n ((2 1)(5 6)))";
    classic::Role tree_root = classic::Role::max;

    int race_depth = 4;
    int seconds_per_lap = 10;
    bool whole_game = false;
    bool to_the_end = true;  // of tic-tac-toe

    classic::Algorithm tree_algorithm = classic::Algorithm::alphabeta;
    int tree_depth = 2;

    bool has_depth() const {
        return game == ComparedGame::caro || (game == ComparedGame::tic_tac_toe && !to_the_end);
    }
};

struct CompareExample {
    const char* name;
    std::string_view moves;
};

std::span<const CompareExample> compare_examples();

// The Compare screen: one position, raced by the four algorithms or walked through by one of them.
class CompareSession {
public:
    CompareSession(Desk& desk, std::uint64_t seed);

    // Any change drops the results that it outdates.
    const CompareSetup& setup() const { return setup_; }
    void change(const CompareSetup& setup);

    const Game& position() const { return position_; }
    void set_position(const Game& game);
    void load_example(const CompareExample& example);

    // These act on Caro or on tic-tac-toe, whichever is chosen.
    void place(Cell cell);
    void take_back();
    void clear();

    bool open_tree(const std::filesystem::path& path);
    void make_random_tree(int branching, int depth);
    void reorder_tree(bool best_first);

    // Why nothing can be searched, if so.
    const Message& problem() const { return problem_; }

    void start_race();
    void stop_race() { race_job_.hurry(); }
    bool racing() const { return race_job_.running(); }
    const std::optional<RaceReport>& report() const { return report_; }

    // Records the search if that has not been done, and is null until it has. Not during a race, to keep it
    // fair.
    TreeWalk* walk();

private:
    int depth_to_search(int chosen) const;
    void position_changed();
    bool change_tree(const std::function<std::string()>& make_text);

    Desk& desk_;
    Random random_;
    CompareSetup setup_;
    Game position_;
    std::optional<Subject> subject_;
    Message problem_;
    std::optional<RaceReport> report_;
    std::optional<TreeWalk> walk_;
    Job race_job_;
    Job trace_job_;
};

}  // namespace caro
