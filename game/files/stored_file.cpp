#include "game/files/stored_file.hpp"

#include "game/files/text_file.hpp"

namespace caro {

LoadReport load_stored(const std::filesystem::path& path,
                       const std::function<void(std::string_view)>& parse) {
    namespace fs = std::filesystem;
    std::error_code failure;
    if (!fs::exists(path, failure)) {
        return {};
    }
    const auto left_alone = [&](const InputError& error) {
        return LoadReport{Message("{} was not opened: {}. It is left as it is, so changes will not be saved.",
                                  to_utf8(path), error.message()),
                          false};
    };
    try {
        parse(read_text(path));
        return {};
    } catch (const NewerFormat& error) {
        return left_alone(error);
    } catch (const InputError& error) {
        fs::path kept = fs::path{path}.concat(".damaged");
        for (int copy = 2; fs::exists(kept, failure); ++copy) {
            kept = fs::path{path}.concat(fmt::format(".damaged-{}", copy));
        }
        fs::rename(path, kept, failure);
        if (failure) {
            return left_alone(error);
        }
        return {Message("{} is damaged: {}. It is kept as {}.", to_utf8(path.filename()), error.message(),
                        to_utf8(kept))};
    }
}

}  // namespace caro
