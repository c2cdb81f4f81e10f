#pragma once

#include <string>
#include <string_view>

#include "puzzle/problems/graph.hpp"

// Lines of `node NAME H [X Y]`, `edge A B [COST]`, `arc A B [COST]`, `start NAME`, `goal NAME…` and #
// comments.
namespace caro::puzzle {

bool looks_like_graph(std::string_view text);

// Throws InputError, naming the line.
GraphDescription read_graph(std::string_view text);

std::string write_graph(const GraphDescription& graph);

}  // namespace caro::puzzle
