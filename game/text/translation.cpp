#include "game/text/translation.hpp"

#include <atomic>
#include <cstdlib>
#include <iomanip>
#include <sstream>

#ifdef _WIN32
#include <windows.h>
#endif

namespace caro {

namespace assets {
extern const std::string_view vietnamese_catalogue;
}

namespace {

std::atomic<Language> language_in_use = Language::english;

// The catalogue is ours and is checked by msgfmt. Its only escapes are \" and \\.
std::map<std::string, std::string, std::less<>> parse_po(std::string_view po) {
    std::vector<std::string> fields;  // msgid, msgstr, msgid, …
    for (const auto& [number, line] : filled_lines(po)) {
        if (line.starts_with('#')) {
            continue;
        }
        if (line.starts_with("msg")) {
            fields.emplace_back();
        }
        std::string piece;
        std::istringstream{std::string{line.substr(line.find('"'))}} >> std::quoted(piece);
        fields.back() += piece;
    }
    std::map<std::string, std::string, std::less<>> texts;
    for (std::size_t field = 2; field + 1 < fields.size(); field += 2) {  // the first entry is the header
        texts.emplace(fields[field], fields[field + 1]);
    }
    return texts;
}

}  // namespace

Language system_language() {
    for (const char* const variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const char* const value = std::getenv(variable); value != nullptr && *value != '\0') {
            return std::string_view{value}.starts_with("vi") ? Language::vietnamese : Language::english;
        }
    }
#ifdef _WIN32
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_VIETNAMESE ? Language::vietnamese
                                                                        : Language::english;
#else
    return Language::english;
#endif
}

Language current_language() {
    return language_in_use;
}

void set_language(Language language) {
    language_in_use = language;
}

std::string tr(const Message& message) {
    if (current_language() == Language::english) {
        return message.english();
    }
    return message.translated([](std::string_view english) -> std::string_view {
        const auto entry = vietnamese_texts().find(english);
        return entry == vietnamese_texts().end() ? english : entry->second;
    });
}

const std::map<std::string, std::string, std::less<>>& vietnamese_texts() {
    static const auto texts = parse_po(assets::vietnamese_catalogue);
    return texts;
}

}  // namespace caro
