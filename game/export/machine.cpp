#include "game/export/machine.hpp"

#include <cstdlib>
#include <fstream>

#include "game/text/translation.hpp"

namespace caro {

std::string processor_name() {
    static const std::string name = [] {
        std::ifstream linux_facts{"/proc/cpuinfo"};
        for (std::string line; std::getline(linux_facts, line);) {
            if (line.starts_with("model name")) {
                return std::string{trim(line.substr(line.find(':') + 1))};
            }
        }
        const char* const windows_name = std::getenv("PROCESSOR_IDENTIFIER");
        return std::string{windows_name != nullptr ? windows_name : ""};
    }();
    return name.empty() ? tr("an unknown processor") : name;
}

}  // namespace caro
