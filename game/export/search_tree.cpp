#include "game/export/search_tree.hpp"

#include <iomanip>
#include <sstream>

#include "game/export/svg.hpp"
#include "game/text/search_words.hpp"
#include "game/text/translation.hpp"

namespace caro {

using namespace puzzle;

SearchTree::SearchTree(const Recording& recording)
    : recording_{recording},
      first_child_(recording.nodes().size(), Recording::none),
      next_sibling_{first_child_} {
    for (auto node = static_cast<int>(recording.nodes().size()); node-- > 0;) {
        if (const int parent = recording.nodes()[node].parent; parent == Recording::none) {
            roots_.push_back(node);
        } else {
            next_sibling_[node] = std::exchange(first_child_[parent], node);
        }
    }
}

int SearchTree::root_at(int beat) const {
    return *std::ranges::partition_point(roots_,
                                         [&](int root) { return recording_.nodes()[root].made > beat; });
}

TreeLayout SearchTree::layout(int root, int beat) const {
    return {root, [&](int node, std::vector<int>& children) {
                for (int child = first_child_[node];
                     child != Recording::none && recording_.nodes()[child].made <= beat;
                     child = next_sibling_[child]) {
                    children.push_back(child);
                }
            }};
}

std::string SearchTree::to_svg(const AnyProblem& problem, int beat) const {
    constexpr float label_height = 16;
    const TreeLayout placed = exported_layout(beat);
    SvgCanvas canvas;
    Point box{0, 0};
    for (const TreeLayout::Row& row : placed.rows()) {
        for (const TreeLayout::Placed& each : row) {
            const std::vector<std::string> lines = label(problem, each.node, beat);
            for (const std::string& line : lines) {
                box = {std::max(box.x, canvas.text_width(line) + 8),
                       label_height * static_cast<float>(lines.size()) + 8};
            }
        }
    }
    const Point pitch{box.x + 10, box.y + 44};
    float top = 0;
    for (std::size_t depth = 0; depth < placed.rows().size(); ++depth, top += pitch.y) {
        for (const TreeLayout::Placed& each : placed.rows()[depth]) {
            const Recording::Node& node = recording_.nodes()[each.node];
            const float x = each.x * pitch.x;
            if (depth > 0) {
                canvas.line({placed.rows()[depth - 1][each.parent].x * pitch.x, top - pitch.y + box.y},
                            {x, top}, Ink::muted, 1);
            }
            canvas.box({x - box.x / 2, top}, {x + box.x / 2, top + box.y},
                       node.is_repeat() ? Ink::grid : Ink::paper,
                       node.taken <= beat ? series_ink(1) : Ink::muted);
            for (float y = top + 4 + label_height / 2;
                 const std::string& line : label(problem, each.node, beat)) {
                canvas.text({x, std::exchange(y, y + label_height)}, Align::centre, line,
                            node.is_repeat() ? Ink::muted : Ink::text);
            }
        }
    }
    return canvas.document({placed.width() * pitch.x, top - pitch.y + box.y});
}

std::string SearchTree::to_dot(const AnyProblem& problem, int beat) const {
    std::ostringstream dot;
    dot << "digraph search {\n    ordering=out;\n    node [shape=box];\n";
    const TreeLayout placed = exported_layout(beat);
    for (const TreeLayout::Row& row : placed.rows()) {
        for (const TreeLayout::Placed& each : row) {
            const Recording::Node& node = recording_.nodes()[each.node];
            std::string text = fmt::format("{}", fmt::join(label(problem, each.node, beat), "\n"));
            // Graphviz reads entities such as &lt; even between quotes.
            for (std::size_t at = text.find('&'); at != std::string::npos; at = text.find('&', at + 1)) {
                text.insert(at + 1, "amp;");
            }
            dot << "    n" << each.node << " [label=" << std::quoted(trim(text))
                << (node.is_repeat() ? ", style=dashed" : "") << "];\n";
            if (node.parent != Recording::none) {
                dot << "    n" << node.parent << " -> n" << each.node << ";\n";
            }
        }
    }
    return dot.str() + "}\n";
}

TreeLayout SearchTree::exported_layout(int beat) const {
    const int beyond = root_at(beat) + most_exported_nodes;
    if (beyond < std::ssize(recording_.nodes()) && recording_.nodes()[beyond].made <= beat) {
        throw InputError(
            "a tree of more than {} nodes is too large to export; step back, or expand to a level",
            most_exported_nodes);
    }
    return layout(root_at(beat), beat);
}

std::vector<std::string> SearchTree::label(const AnyProblem& problem, int node, int beat) const {
    const Recording::Node& fields = recording_.nodes()[node];
    std::vector<std::string> lines{fields.taken <= beat && fields.visit > 0 ? fmt::format("#{}", fields.visit)
                                                                            : ""};
    if (fields.is_repeat()) {
        lines[0] = tr("repeat");
    }
    const std::string name = state_name(problem, recording_.state(node));
    for (const std::string_view part : split(name, std::holds_alternative<Tiles>(problem) ? "/" : "")) {
        lines.emplace_back(part);
    }
    lines.push_back(fmt::format("g={} h={}", figure_text(problem, fields.g), figure_text(problem, fields.h)));
    lines.push_back(fmt::format("f={}", figure_text(problem, fields.g + fields.h)));
    return lines;
}

}  // namespace caro
