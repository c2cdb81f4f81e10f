#include "game/files/folders.hpp"

#include <cstdlib>
#include <optional>

namespace caro {
namespace {

// The specification has a relative path ignored.
std::optional<std::filesystem::path> folder_in(const char* variable) {
    const char* const value = std::getenv(variable);
    if (value == nullptr || !std::filesystem::path{value}.is_absolute()) {
        return std::nullopt;
    }
    return value;
}

}  // namespace

Folders Folders::of_user() {
    const std::filesystem::path home = folder_in("HOME").value_or(folder_in("USERPROFILE").value_or("."));
    const auto folder = [&](const char* variable, const char* usual) {
        return folder_in(variable).value_or(folder_in("APPDATA").value_or(home / usual)) / "caro";
    };
    return {folder("XDG_CONFIG_HOME", ".config"), folder("XDG_DATA_HOME", ".local/share"),
            folder("XDG_STATE_HOME", ".local/state"), folder("XDG_CACHE_HOME", ".cache"), home};
}

}  // namespace caro
