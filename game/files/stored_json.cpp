#include "game/files/stored_json.hpp"

#include <algorithm>

#include "game/files/stored_file.hpp"

namespace caro {

void read_stored_json(std::string_view text, int newest_version,
                      const std::function<void(const Json&)>& read) {
    try {
        const Json json = Json::parse(text);
        if (json.at("version").get<double>() > newest_version) {
            throw NewerFormat{};
        }
        read(json);
    } catch (const Json::parse_error& error) {
        const auto line = std::ranges::count(text.substr(0, error.byte - 1), '\n') + 1;
        throw InputError("it is not valid JSON").at_line(static_cast<int>(line));
    } catch (const Json::exception&) {
        throw InputError("a value is missing or of the wrong kind");
    }
}

std::string to_text(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

void read_number(const Json& object, const char* key, int& value, int least, int most) {
    const double number = object.value(key, static_cast<double>(value));
    if (number < least || number > most) {
        throw InputError("{} must be from {} to {}", key, least, most);
    }
    value = static_cast<int>(number);
}

namespace {

Json to_json(const PlayerChoice& computer) {
    return {{"ai", ai_names[computer.ai]},
            {"level", computer.level},
            {"depth", computer.depth},
            {"evaluation", classic::evaluation_names[computer.classic.evaluation]},
            {"program", computer.program}};
}

void read_computer(const Json& object, PlayerChoice& computer) {
    read_name(object, "ai", computer.ai, ai_names);
    read_number(object, "level", computer.level, weakest_level, strongest_level);
    read_number(object, "depth", computer.depth, 1, GameSetup::deepest);
    read_name(object, "evaluation", computer.classic.evaluation, classic::evaluation_names);
    computer.program = object.value("program", computer.program);
}

}  // namespace

Json to_json(const GameSetup& setup) {
    Json json{{"rule", variant_names[setup.rules.variant]},
              {"edge_blocks", setup.rules.edge_blocks},
              {"width", setup.size.width},
              {"height", setup.size.height},
              {"against_computer", setup.players != Players::two_people},
              {"watching", setup.players == Players::two_computers},
              {"own_side", side_names[setup.own_side]},
              {"first_computer", to_json(setup.first_computer)},
              {"thinking_seconds", setup.thinking_seconds},
              {"opening", opening_names[setup.opening]},
              {"clock", timing_names[setup.clock.timing]},
              {"move_seconds", setup.clock.move},
              {"game_seconds", setup.clock.game},
              {"increment_seconds", setup.clock.increment}};
    json.update(to_json(setup.computer));
    return json;
}

GameSetup read_setup(const Json& object) {
    GameSetup setup;
    read_name(object, "rule", setup.rules.variant, variant_names);
    setup.rules.edge_blocks = object.value("edge_blocks", setup.rules.edge_blocks);
    read_number(object, "width", setup.size.width, Size::smallest, Size::largest);
    read_number(object, "height", setup.size.height, Size::smallest, Size::largest);
    if (!object.value("against_computer", true)) {
        setup.players = Players::two_people;
    } else if (object.value("watching", false)) {
        setup.players = Players::two_computers;
    }
    read_name(object, "own_side", setup.own_side, side_names);
    read_computer(object, setup.computer);
    read_computer(object.value("first_computer", Json::object()), setup.first_computer);
    read_number(object, "thinking_seconds", setup.thinking_seconds, 1, GameSetup::longest_thought);
    read_name(object, "opening", setup.opening, opening_names);
    read_name(object, "clock", setup.clock.timing, timing_names);
    read_number(object, "move_seconds", setup.clock.move, 1, TimeControl::longest_move);
    read_number(object, "game_seconds", setup.clock.game, 1, TimeControl::longest_game);
    read_number(object, "increment_seconds", setup.clock.increment, 0, TimeControl::largest_increment);
    return setup;
}

}  // namespace caro
