#include "game/export/tree_layout.hpp"

#include <algorithm>
#include <span>

namespace caro {

// A depth-first search can be thousands of levels deep, so there is no recursion.
TreeLayout::TreeLayout(int root, const Children& children) {
    struct Visit {
        int node;
        std::size_t first;  // of its children in `pending`
        std::size_t next;
    };
    std::vector<int> pending;
    std::vector<Visit> path;
    const auto enter = [&](int node) {
        path.push_back({node, pending.size(), pending.size()});
        children(node, pending);
        rows_.resize(std::max(rows_.size(), path.size()));
    };
    for (enter(root); !path.empty();) {
        Visit& visit = path.back();
        if (visit.next < pending.size()) {
            enter(pending[visit.next++]);
            continue;
        }
        const std::size_t row = path.size() - 1;
        const float slot = width_ + 0.5F;
        // A parent is placed after its children, at the end of its row.
        Placed here{visit.node, row == 0 ? 0 : static_cast<int>(rows_[row - 1].size()), slot, slot, slot};
        if (const std::size_t count = pending.size() - visit.first; count > 0) {
            const std::span below = std::span{rows_[row + 1]}.last(count);
            here.x = (below.front().x + below.back().x) / 2;
            here.left = below.front().left;
            here.right = below.back().right;
        } else {
            width_ += 1;
        }
        rows_[row].push_back(here);
        pending.resize(visit.first);
        path.pop_back();
    }
}

std::optional<float> TreeLayout::x_of(int node, int row) const {
    if (row >= std::ssize(rows_)) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(rows_[row], node, &Placed::node);
    return found == rows_[row].end() ? std::nullopt : std::optional{found->x};
}

}  // namespace caro
