#pragma once

#include <functional>
#include <optional>
#include <vector>

namespace caro {

// Places a tree in rows: each leaf has a slot of width 1, and a parent stands over the middle of its
// children. A row is sorted from left to right, so a view finds its part by binary search.
class TreeLayout {
public:
    struct Placed {
        int node;
        int parent;  // its place in the row above
        float x;
        float left;  // the x of its first and last leaves
        float right;
    };
    using Row = std::vector<Placed>;

    // Appends the children of a node that are to be shown.
    using Children = std::function<void(int node, std::vector<int>& children)>;

    TreeLayout() = default;
    TreeLayout(int root, const Children& children);

    const std::vector<Row>& rows() const { return rows_; }
    float width() const { return width_; }

    std::optional<float> x_of(int node, int row) const;

private:
    std::vector<Row> rows_;
    float width_ = 0;
};

}  // namespace caro
