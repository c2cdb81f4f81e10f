#include "board/rules.hpp"

namespace caro {
namespace {

enum class Overline : std::uint8_t { wins, wins_unless_blocked, never_wins };

struct Definition {
    bool blocked_five_wins;
    PerSide<Overline> overline;
    std::optional<int> gomocup_number;
};

// One row for each Variant, in its order.
constexpr std::array<Definition, variant_names.names.size()> definitions{{
    {false, {Overline::wins_unless_blocked, Overline::wins_unless_blocked}, std::nullopt},
    {false, {Overline::never_wins, Overline::never_wins}, 9},
    {false, {Overline::wins, Overline::wins}, 8},
    {true, {Overline::wins, Overline::wins}, 0},
    {true, {Overline::never_wins, Overline::never_wins}, 1},
    {true, {Overline::never_wins, Overline::wins}, 4},
}};

const Definition& definition(Variant variant) {
    return definitions[static_cast<int>(variant)];
}

}  // namespace

Verdict Rules::judge(Side side, Run run) const {
    if (run.length < five) {
        return Verdict::too_short;
    }
    if (run.length > five) {
        const Overline overline = definition(variant).overline[side];
        if (overline != Overline::wins_unless_blocked) {
            return overline == Overline::wins ? Verdict::wins : Verdict::overline;
        }
    }
    const auto blocks = [this](Mark end) { return end == Mark::enemy || (end == Mark::edge && edge_blocks); };
    return has_blocking() && blocks(run.before) && blocks(run.after) ? Verdict::blocked : Verdict::wins;
}

bool Rules::has_blocking() const {
    return !definition(variant).blocked_five_wins;
}

std::optional<int> gomocup_number(Rules rules) {
    return rules.edge_blocks ? std::nullopt : definition(rules.variant).gomocup_number;
}

std::optional<Variant> variant_from_gomocup(int number) {
    for (const Variant variant : variant_names.values()) {
        if (definition(variant).gomocup_number == number) {
            return variant;
        }
    }
    return std::nullopt;
}

}  // namespace caro
