#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "ai/protocol/match_settings.hpp"

namespace caro::protocol {

// The engine's side of the Gomocup protocol, a line at a time. A command that fails changes nothing.
class Brain {
public:
    // The reply, if the line calls for one. `stop` cuts short any thinking that it starts.
    std::optional<std::string> answer(std::string_view line, const std::stop_token& stop = {});

private:
    // The protocol speaks of own and opposing stones, never of colours.
    struct Stone {
        Cell cell;
        bool own;
    };
    using Stones = std::vector<Stone>;

    std::optional<std::string> run(const std::string& command, std::string_view rest,
                                   const std::stop_token& stop);
    std::optional<std::string> continue_board(std::string_view line, const std::stop_token& stop);
    std::string start(Size size);
    std::string take_back(std::string_view point);
    std::string move_after(Stones stones, const std::stop_token& stop);

    Size size() const;
    Cell parse_point(std::string_view text) const;
    Game game_of(const Stones& stones) const;

    MatchSettings settings_;
    engine::Engine engine_;
    std::optional<Size> size_;
    Stones stones_;
    std::optional<std::vector<std::string>> board_lines_;  // between BOARD and DONE
    std::optional<InputError> complaint_;                  // about an INFO, which must not be answered
};

}  // namespace caro::protocol
