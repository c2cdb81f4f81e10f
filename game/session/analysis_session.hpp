#pragma once

#include "ai/analysis/threat_map.hpp"
#include "game/session/analyst.hpp"
#include "game/session/board_marks.hpp"

namespace caro {

// A position being set up.
struct Draft {
    // Puts a stone on a cell; the same stone again, or none, clears it.
    void paint(Cell cell, std::optional<Side> stone);

    // Keeps the stones that still fit.
    void resize(Size size);

    Rules rules;
    Board board;
    Side to_move = Side::x;
};

// A free board with a tree of variations. Every command is safe at any moment.
class AnalysisSession {
public:
    explicit AnalysisSession(Desk& desk);

    // These four replace the game, saved or not. A damaged record is opened as far as it is legal.
    void load(Game game);
    bool open(const std::filesystem::path& path);
    bool paste(std::string_view text);
    bool set_up(const Draft& draft);

    bool save_as(const std::filesystem::path& path);
    void forget_changes() { unsaved_ = false; }

    // The moves to here, or SGF where moves alone cannot say it.
    std::string position_text() const;

    void play(Cell cell);
    void go_to(Game::NodeId node);
    void step(int plies);
    void switch_variation(int step);
    void promote();
    void remove();
    void set_comment(std::string text);
    void transform(Symmetry symmetry);

    // Looks for a win by threats for the side to move. While it stands, the computer answers each defence.
    void prove();
    void stop_proving();

    const Game& game() const { return game_; }
    const BoardMarks& marks() const { return marks_; }
    const std::vector<ThreatMark>& threats() const { return threats_; }
    bool unsaved() const { return unsaved_; }

    // Changes whenever the tree does.
    int revision() const { return revision_; }

    bool proving() const { return job_.running(); }
    std::optional<Side> attacker() const { return attacker_; }
    const Message& proof_status() const { return proof_status_; }

    Analyst analyst;

private:
    void take(const Replay& read, const std::string& name);
    void add_move(Cell cell);
    void edited();
    void moved();

    Desk& desk_;
    Game game_;
    BoardMarks marks_;
    std::vector<ThreatMark> threats_;
    bool unsaved_ = false;
    int revision_ = 0;
    std::optional<Side> attacker_;
    Message proof_status_;
    Job job_;
};

}  // namespace caro
