#pragma once

#include "ai/classic/race.hpp"
#include "game/export/chart.hpp"
#include "game/export/table.hpp"

namespace caro {

// What is being compared, with all that a reader needs to repeat it.
struct Subject {
    std::vector<classic::AnyGame> positions;
    Message position;
    Message settings;

    // With `whole_game`, every position on the way to the game's cursor.
    // Each throws InputError if there is nothing to search.
    static Subject of_caro(Game game, const classic::Settings& settings, bool whole_game);
    static Subject of_tic_tac_toe(std::span<const Cell> moves);
    static Subject of_tree(std::string_view text, classic::Role root);
};

// "win in 3" for a decided game, or else the number.
std::string score_text(classic::Score score);

// The laps of a race, in each form in which they leave the program.
class RaceReport {
public:
    explicit RaceReport(Subject subject);

    // Replaces what was known of the same lap.
    void record(const classic::Lap& lap);

    const std::vector<classic::Lap>& laps() const { return laps_; }
    std::string move_name(const classic::Lap& lap) const;

    // How many times faster than the first algorithm at that depth, if both finished.
    std::optional<double> speed_up(const classic::Lap& lap) const;

    std::vector<std::string> captions() const;
    Table readable_table() const;
    // Plain numbers, and the position, the settings and the processor in every row.
    Table data_table() const;
    LineChart chart(bool of_time) const;

private:
    Subject subject_;
    double root_moves_ = 0;
    std::vector<classic::Lap> laps_;
};

}  // namespace caro
