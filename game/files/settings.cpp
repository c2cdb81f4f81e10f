#include "game/files/settings.hpp"

#include "game/files/stored_json.hpp"

namespace caro {
namespace {

constexpr int settings_version = 1;

Json json_of(const Settings& settings) {
    return {{"version", settings_version},
            {"language", settings.language ? language_names[*settings.language] : "system"},
            {"theme", theme_names[settings.theme]},
            {"text_percent", settings.text_percent},
            {"sound", settings.sound},
            {"move_numbers", settings.move_numbers},
            {"threads", settings.threads},
            {"setup", to_json(settings.setup)},
            {"programs", settings.programs}};
}

}  // namespace

std::string to_json_text(const Settings& settings) {
    return to_text(json_of(settings));
}

std::string with_changes(std::string_view stored, const Settings& before, const Settings& after) {
    const Settings current = parse_settings(stored);
    Json merged = json_of(current);
    const Json old_values = json_of(before);
    const Json new_values = json_of(after);
    for (const auto& [key, value] : new_values.items()) {
        if (value != old_values[key]) {
            merged[key] = value;
        }
    }
    for (const std::string& program :
         before.programs == after.programs ? before.programs : current.programs) {
        if (std::ranges::count(before.programs, program) + std::ranges::count(after.programs, program) == 0) {
            merged["programs"].push_back(program);
        }
    }
    return to_text(merged);
}

Settings parse_settings(std::string_view text) {
    Settings settings;
    read_stored_json(text, settings_version, [&](const Json& json) {
        if (const std::string language = to_lower(json.value("language", "system")); language != "system") {
            settings.language = language_names.parse(language);
        }
        read_name(json, "theme", settings.theme, theme_names);
        read_number(json, "text_percent", settings.text_percent, Settings::smallest_text,
                    Settings::largest_text);
        settings.sound = json.value("sound", settings.sound);
        settings.move_numbers = json.value("move_numbers", settings.move_numbers);
        read_number(json, "threads", settings.threads, 1, engine::Options::most_threads);
        settings.programs = json.value("programs", settings.programs);
        if (json.contains("setup")) {
            settings.setup = read_setup(json["setup"]);
        }
    });
    return settings;
}

}  // namespace caro
