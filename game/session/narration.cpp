#include "game/session/narration.hpp"

#include "game/export/race_report.hpp"
#include "game/text/figures.hpp"

namespace caro {

using namespace classic;

namespace {

Message narrate_entry(const Trace& trace, Trace::NodeId id) {
    const Trace::Node& node = trace.node(id);
    if (node.kind == Trace::Kind::leaf) {
        return is_decisive(node.value) ? Message("The game ends here: {}.", score_text(node.value))
                                       : Message("This leaf is worth {}.", score_text(node.value));
    }
    if (node.kind == Trace::Kind::recalled) {
        return Message("This position was reached before by other moves; the table gives {}.",
                       score_text(node.value));
    }
    if (!trace.has_windows()) {
        return Message("{} is to move here, and will try every move.", role_text(trace.role(id)));
    }
    return Message("{} is to move here, with α = {} and β = {}.", role_text(trace.role(id)),
                   score_text(node.given.alpha), score_text(node.given.beta));
}

Message narrate_return(const Trace& trace, Trace::NodeId child, int step) {
    const Trace::NodeId parent = trace.node(child).parent;
    const Role role = trace.role(parent);
    const std::string value = score_text(trace.node(child).value);
    const Trace::State before = trace.state(parent, step - 1);
    const Trace::State after = trace.state(parent, step);
    if (before.value == after.value) {
        return Message("{} comes up, but {} keeps {}.", value, role_text(role), score_text(*after.value));
    }
    if (before.window.alpha == after.window.alpha && before.window.beta == after.window.beta) {
        return Message("{} comes up, the best so far for {} here.", value, role_text(role));
    }
    return Message("{} comes up, the best so far for {}, and becomes {}.", value, role_text(role),
                   role == Role::max ? "α" : "β");
}

}  // namespace

const char* role_text(Role role) {
    return role == Role::max ? "MAX" : "MIN";
}

Message reason_for_cutoff(Role role, Window window) {
    if (role == Role::min) {
        return Message("MIN can already hold this to {}; MAX has {} elsewhere", score_text(window.beta),
                       score_text(window.alpha));
    }
    return Message("MAX can already get {} here; MIN can hold it to {} elsewhere", score_text(window.alpha),
                   score_text(window.beta));
}

Message narrate(const Trace& trace, int step) {
    const auto [id, event] = trace.steps()[step];
    if (event == Trace::Event::enter) {
        return narrate_entry(trace, id);
    }
    if (event == Trace::Event::back_up) {
        return narrate_return(trace, id, step);
    }
    if (event == Trace::Event::cutoff) {
        const Message reason = reason_for_cutoff(trace.role(id), trace.state(id, step).window);
        return trace.node(trace.children(id).back()).kind == Trace::Kind::pruned
                   ? Message("Cut-off: {}.", reason)
                   : Message("Cut-off, though no move is left to skip: {}.", reason);
    }
    const Measurement& measured = trace.measured();
    if (!measured.choice) {
        return Message("The recording ends here, at {} nodes; the search had not finished.",
                       grouped(trace.node_count()));
    }
    return Message("Done: move {} is worth {}. Nodes: {}, leaves: {}, cut-offs: {}.",
                   move_name(trace.game(), measured.choice->move), score_text(measured.choice->score),
                   grouped(measured.counts.nodes), grouped(measured.counts.leaves),
                   grouped(measured.counts.cutoffs));
}

}  // namespace caro
