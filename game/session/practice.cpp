#include "game/session/practice.hpp"

#include "game/export/race_report.hpp"
#include "game/session/narration.hpp"

namespace caro {

using namespace classic;

namespace {

Message why_not_cut(const Trace& trace, Trace::NodeId id) {
    if (!trace.has_windows()) {
        return Message("Minimax cuts nothing: it searches every branch.");
    }
    const Window window = trace.node(id).given;
    return Message("This branch is not cut: α = {} is still less than β = {}, so it could change the result.",
                   score_text(window.alpha), score_text(window.beta));
}

Message why_the_value(const Trace& trace, Trace::NodeId id) {
    std::vector<std::string> seen;
    for (const Trace::NodeId child : trace.children(id)) {
        if (trace.node(child).kind != Trace::Kind::pruned) {
            seen.push_back(score_text(trace.node(child).value));
        }
    }
    const std::string listed = fmt::format("{}", fmt::join(seen, ", "));
    const std::string value = score_text(trace.node(id).value);
    return trace.role(id) == Role::max
               ? Message("MAX takes the largest value that it has searched: of {}, that is {}.", listed,
                         value)
               : Message("MIN takes the smallest value that it has searched: of {}, that is {}.", listed,
                         value);
}

}  // namespace

void Practice::set_value(NodeId id, std::string_view text) {
    values.erase(id);
    if (const std::optional<Score> value = parse_number<Score>(trim(text));
        value && *value > -win / 2 && *value < win / 2) {
        values[id] = *value;
    }
}

void Practice::toggle_cut(NodeId id) {
    if (cuts.erase(id) == 0 && id != Trace::root) {
        cuts.insert(id);
    }
}

std::optional<Practice::Mistake> Practice::first_mistake(const Trace& trace) const {
    for (int step = 0; step < std::ssize(trace.steps()); ++step) {
        const auto [id, event] = trace.steps()[step];
        if (event == Trace::Event::enter) {
            if (cuts.contains(id)) {
                return Mistake{id, why_not_cut(trace, id)};
            }
        } else if (event == Trace::Event::cutoff) {
            for (const NodeId child : trace.children(id)) {
                if (trace.node(child).kind == Trace::Kind::pruned && !cuts.contains(child)) {
                    return Mistake{child,
                                   Message("This branch is cut: {}.",
                                           reason_for_cutoff(trace.role(id), trace.state(id, step).window))};
                }
            }
        } else if (trace.node(id).kind == Trace::Kind::inner) {
            if (!values.contains(id)) {
                return Mistake{id, Message("Right so far. This node's value comes next.")};
            }
            if (values.at(id) != trace.node(id).value) {
                return Mistake{id, why_the_value(trace, id)};
            }
        }
    }
    return std::nullopt;
}

bool Practice::is_cut_off(const Trace& trace, NodeId id) const {
    return std::ranges::any_of(cuts, [&](NodeId cut) { return trace.is_within(id, cut); });
}

}  // namespace caro
