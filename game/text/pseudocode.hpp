#pragma once

#include <vector>

#include "common/message.hpp"
#include "puzzle/search/observer.hpp"
#include "puzzle/search/options.hpp"

namespace caro {

struct PseudocodeLine {
    int indent;
    Message text;
    std::vector<puzzle::Event> events;  // that happen on this line
};

std::vector<PseudocodeLine> pseudocode(puzzle::Algorithm algorithm);

}  // namespace caro
