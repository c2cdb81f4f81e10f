#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "common/message.hpp"
#include "common/names.hpp"

namespace caro {

enum class Language : std::uint8_t { english, vietnamese };

inline constexpr Names<Language, 2> language_names{{"en", "vi"}};

Language system_language();
Language current_language();
void set_language(Language language);

// In the current language.
std::string tr(const Message& message);

template <class... Arguments>
std::string tr(const char* pattern, const Arguments&... arguments) {
    return tr(Message{pattern, arguments...});
}

// English to Vietnamese, from assets/translations/vi.po.
const std::map<std::string, std::string, std::less<>>& vietnamese_texts();

}  // namespace caro
