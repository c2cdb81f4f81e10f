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

void read_number(const Json& object, const char* key, int& value, int least, int most) {
    const double number = object.value(key, static_cast<double>(value));
    if (number < least || number > most) {
        throw InputError("{} must be from {} to {}", key, least, most);
    }
    value = static_cast<int>(number);
}

Json to_json(const GameSetup& setup) {
    return {{"rule", variant_names[setup.rules.variant]},
            {"edge_blocks", setup.rules.edge_blocks},
            {"width", setup.size.width},
            {"height", setup.size.height},
            {"against_computer", setup.against_computer},
            {"own_side", side_names[setup.own_side]},
            {"ai", ai_names[setup.computer.ai]},
            {"level", setup.computer.level},
            {"depth", setup.computer.depth},
            {"evaluation", classic::evaluation_names[setup.computer.classic.evaluation]}};
}

GameSetup read_setup(const Json& object) {
    GameSetup setup;
    read_name(object, "rule", setup.rules.variant, variant_names);
    setup.rules.edge_blocks = object.value("edge_blocks", setup.rules.edge_blocks);
    read_number(object, "width", setup.size.width, Size::smallest, Size::largest);
    read_number(object, "height", setup.size.height, Size::smallest, Size::largest);
    setup.against_computer = object.value("against_computer", setup.against_computer);
    read_name(object, "own_side", setup.own_side, side_names);
    read_name(object, "ai", setup.computer.ai, ai_names);
    read_number(object, "level", setup.computer.level, weakest_level, strongest_level);
    read_number(object, "depth", setup.computer.depth, 1, GameSetup::deepest);
    read_name(object, "evaluation", setup.computer.classic.evaluation, classic::evaluation_names);
    return setup;
}

}  // namespace caro
