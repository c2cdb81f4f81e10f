#pragma once

#include <functional>

#include <nlohmann/json.hpp>

#include "game/files/settings.hpp"

// What the stored JSON files have in common. Private to this folder.
namespace caro {

using Json = nlohmann::ordered_json;

// Parses `text`, checks its "version" and hands it to `read`. Any fault becomes an InputError.
void read_stored_json(std::string_view text, int newest_version,
                      const std::function<void(const Json&)>& read);

std::string to_text(const Json& json);

// Each leaves `value` as it is where the key is missing.
void read_number(const Json& object, const char* key, int& value, int least, int most);

template <class Enum, std::size_t Count>
void read_name(const Json& object, const char* key, Enum& value, const Names<Enum, Count>& names) {
    value = names.parse(object.value(key, std::string{names[value]}));
}

Json to_json(const GameSetup& setup);
GameSetup read_setup(const Json& object);

}  // namespace caro
