#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "common/message.hpp"

namespace caro {

// A stored file was written by a later version of the program.
class NewerFormat : public InputError {
public:
    NewerFormat() : InputError("it was written by a newer version of Caro") {}
};

struct LoadReport {
    Message problem;  // empty if all went well, or if there is no file yet
    bool may_overwrite = true;
};

// Hands one of the program's own files to `parse`. Nothing is ever lost: a damaged file is moved aside under
// a new name, and one from a newer version is left where it is, not to be overwritten.
LoadReport load_stored(const std::filesystem::path& path, const std::function<void(std::string_view)>& parse);

}  // namespace caro
