#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "ai/analysis/swap2.hpp"
#include "ai/protocol/match_settings.hpp"

namespace caro::protocol {

// The engine's side of the Gomocup protocol, with Yixin-Board's additions, a line at a time. A command that
// fails changes nothing.
class Brain {
public:
    // Lines, if the command calls for any.
    using Reply = std::optional<std::string>;

    // `seed` makes one game differ from the next. `say` prints the progress of a search, if that was asked
    // for.
    Brain(std::uint64_t seed, std::function<void(const std::string&)> say)
        : random_{seed}, say_{std::move(say)} {}

    // `stop` cuts short any thinking that the line starts.
    Reply answer(std::string_view line, std::stop_token stop);

private:
    // The protocol speaks of own and opposing stones, never of colours.
    struct Stone {
        Cell cell;
        bool own;
    };
    using Stones = std::vector<Stone>;

    // A command whose lines run to DONE.
    struct List {
        std::string command;
        std::vector<std::string> lines;
    };

    Reply run(const std::string& command, std::string_view rest);
    Reply run_yixin(const std::string& command, std::string_view rest);
    Reply finish(const List& list);
    void note_info(std::string_view text);
    std::string start(Size size);
    std::string take_back(std::string_view point);
    std::string play_as_told(std::string_view point);
    std::string move_after(Stones stones, int lines = 1);
    swap2::Decision decide_swap2(Stones stones);
    std::string yixin_swap2();
    std::string forbidden_points() const;
    Game ready_to_think(const Stones& stones, int lines);

    Size size() const;
    Cell parse_point(std::string_view text) const;
    std::string point(Cell cell, char separator = ',') const;
    Game game_of(const Stones& stones) const;

    Random random_;
    std::function<void(const std::string&)> say_;
    MatchSettings settings_;
    engine::Engine engine_;
    std::uint64_t game_seed_ = 0;
    std::stop_token stop_;
    std::optional<Size> size_;
    Stones stones_;
    bool moved_last_ = false;
    std::optional<List> list_;
    bool skipping_list_ = false;           // of a command of Yixin's that we do not have
    std::optional<InputError> complaint_;  // about an INFO, which must not be answered
};

}  // namespace caro::protocol
