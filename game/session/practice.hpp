#pragma once

#include <map>
#include <set>

#include "ai/classic/trace.hpp"

namespace caro {

// A student's own run of a search: a value for each inner node that it enters, and the branches it cuts.
struct Practice {
    using NodeId = classic::Trace::NodeId;

    struct Mistake {
        NodeId node;
        Message reason;
    };

    std::map<NodeId, classic::Score> values;
    std::set<NodeId> cuts;

    // Text that is not a number clears the value.
    void set_value(NodeId id, std::string_view text);
    void toggle_cut(NodeId id);

    // In the order in which the search would meet it; none if all is right.
    std::optional<Mistake> first_mistake(const classic::Trace& trace) const;

    bool is_cut_off(const classic::Trace& trace, NodeId id) const;
};

}  // namespace caro
