#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include <fmt/ranges.h>

#include "common/message.hpp"
#include "common/text.hpp"

namespace caro {

// The names by which users and files know an enumeration's values, in the enumeration's order.
template <class Enum, std::size_t Count>
struct Names {
    std::array<std::string_view, Count> names;

    constexpr std::string_view operator[](Enum value) const { return names[static_cast<std::size_t>(value)]; }

    constexpr std::array<Enum, Count> values() const {
        std::array<Enum, Count> all{};
        for (std::size_t index = 0; index < Count; ++index) {
            all[index] = static_cast<Enum>(index);
        }
        return all;
    }

    std::optional<Enum> find(std::string_view text) const {
        const std::string wanted = to_lower(trim(text));
        for (const Enum value : values()) {
            if ((*this)[value] == wanted) {
                return value;
            }
        }
        return std::nullopt;
    }

    Enum parse(std::string_view text) const {
        if (const std::optional<Enum> value = find(text)) {
            return *value;
        }
        throw InputError("unknown name \"{}\"; choose from {}", excerpt(text), listed());
    }

    std::string listed() const { return fmt::format("{}", fmt::join(names, ", ")); }
};

}  // namespace caro
