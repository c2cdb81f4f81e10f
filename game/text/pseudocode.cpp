#include "game/text/pseudocode.hpp"

namespace caro {

using puzzle::Algorithm;
using enum puzzle::Event;

namespace {

using Lines = std::vector<PseudocodeLine>;

Lines operator+(Lines first, const Lines& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

// `key` is null for the oldest.
Lines frontier(const char* key, const Lines& on_successor) {
    return Lines{{0, Message("OPEN ← the start"), {start}},
                 {0, Message("while OPEN is not empty:"), {exhausted}},
                 {1,
                  key != nullptr ? Message("n ← take the least {} from OPEN", key)
                                 : Message("n ← take the oldest from OPEN"),
                  {take, depth_limit}},
                 {1, Message("if n is a goal, return its path"), {goal}},
                 {1, Message("for each successor m of n:"), {on_path}}} +
           on_successor;
}

Lines with_closed(const Message& if_closed) {
    return {{2, Message("if m is new, add it to OPEN"), {add}},
            {2, Message("else if g is no better, leave it"), {repeat}},
            {2, Message("else update its g and parent"), {improve, reparent}},
            {3, if_closed, {reopen, push_down}}};
}

Lines backtracking(const PseudocodeLine& head, const Lines& skips) {
    return Lines{head,
                 {0, Message("visit(n):"), {take}},
                 {1, Message("if n is a goal, return its path"), {goal}},
                 {1, Message("if n is at the depth limit, go back"), {depth_limit}},
                 {1, Message("for each successor m of n:"), {add}},
                 {2, Message("skip m if it is on the path"), {on_path}}} +
           skips + Lines{{2, Message("visit(m)"), {}}};
}

Lines climbing(const Message& choice, const Message& if_stuck) {
    return {{0, Message("n ← the start"), {start}},
            {0, Message("until n is a goal:"), {goal, depth_limit}},
            {1, choice, {add, not_better}},
            {1, Message("if there is one, n ← m"), {take, sideways}},
            {1, if_stuck, {local_optimum, plateau, go_back, jump, exhausted}}};
}

Lines hybrid(const Lines& plan) {
    return plan +
           Lines{{0, Message("each of these searches repeats:"), {}},
                 {1, Message("n ← the next node"), {take, depth_limit}},
                 {1, Message("if n is a goal, return its path"), {goal}},
                 {1, Message("generate the successors of n"), {add, improve, reopen, repeat, on_path}}};
}

}  // namespace

std::vector<PseudocodeLine> pseudocode(Algorithm algorithm) {
    const Lines always_add{{2, Message("add m to OPEN"), {add}}};
    const Message reopens = Message("if it was closed, reopen it");
    const Message first_better = Message("m ← the first successor with a better h");
    const PseudocodeLine until_full{0, Message("best-first until OPEN holds M0 nodes"), {start, open_full}};
    switch (algorithm) {
        case Algorithm::breadth_first:
            return frontier(nullptr, {{2, Message("if m is new, add it to OPEN"), {add, repeat}}});
        case Algorithm::best_first:
            return frontier("h", with_closed(Message("if it was closed, it stays so")));
        case Algorithm::at:
            return frontier("g", always_add);
        case Algorithm::akt:
            return frontier("f", always_add);
        case Algorithm::ucs:
            return frontier("g", with_closed(reopens));
        case Algorithm::astar:
            return frontier("f", with_closed(reopens));
        case Algorithm::astar_propagate:
            return frontier("f", with_closed(Message("if it was closed, push g down")));
        case Algorithm::depth_first:
            return backtracking({0, Message("visit(the start)"), {start, exhausted}}, {});
        case Algorithm::iddfs:
            return backtracking(
                {0, Message("for limit = 0, 1, 2, …: visit(the start)"), {start, new_bound, exhausted}}, {});
        case Algorithm::idastar:
            return backtracking(
                {0, Message("visit(the start), raising the bound each time"), {start, new_bound, exhausted}},
                {{2, Message("skip m if its f is past the bound"), {over_bound}}});
        case Algorithm::hill:
            return climbing(first_better, Message("else stop"));
        case Algorithm::steepest:
            return climbing(Message("m ← the best successor, if it is better"), Message("else stop"));
        case Algorithm::hill_backtrack:
            return climbing(first_better, Message("else go back to the state before"));
        case Algorithm::hill_jump:
            return climbing(first_better, Message("else make a few random moves"));
        case Algorithm::best_then_backtrack:
            return hybrid({until_full, {0, Message("backtrack below each, best first"), {exhausted}}});
        case Algorithm::backtrack_then_best:
            return hybrid({{0, Message("backtrack down to depth d0"), {start, exhausted}},
                           {1, Message("best-first below each node there"), {best_first_below}},
                           {1, Message("if OPEN fills, drop it and go back"), {open_full, drop}}});
        case Algorithm::local_best:
            return hybrid(
                {until_full,
                 {0, Message("do the same below each, best first"), {best_first_below, exhausted}}});
        case Algorithm::staged:
            return hybrid({until_full, {0, Message("keep the best quarter, and go on"), {drop, exhausted}}});
        case Algorithm::min_conflicts:
            break;
    }
    return {{0, Message("until no queen is attacked:"), {start, goal, depth_limit}},
            {1, Message("pick an attacked queen at random"), {add}},
            {1, Message("move it to its least attacked row"), {take, sideways}},
            {1, Message("if that long fails, move it at random"), {jump}}};
}

}  // namespace caro
