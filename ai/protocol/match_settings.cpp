#include "ai/protocol/match_settings.hpp"

#include <algorithm>

namespace caro::protocol {
namespace {

constexpr std::int64_t mebibyte = 1 << 20;
constexpr std::int64_t unlimited_ms = 2'147'483'647;

Variant variant_numbered(std::int64_t number) {
    constexpr int yixin_renju = 2;
    if (number == yixin_renju) {
        return Variant::renju;
    }
    if (const auto variant =
            variant_from_gomocup(static_cast<int>(std::clamp<std::int64_t>(number, -1, 99)))) {
        return *variant;
    }
    throw InputError("rule {} is not supported; use 0, 1, 4, 8 or 9", number);
}

// Our own key carries the rules that have no number: "caro", or "caro5 edge-blocks".
Rules rules_named(std::string_view value) {
    const std::vector<std::string_view> words = split(value);
    if (words.empty() || words.size() > 2 || (words.size() == 2 && to_lower(words[1]) != "edge-blocks")) {
        throw InputError("caro_rule takes a rule's name and, after it, may take edge-blocks");
    }
    return {variant_names.parse(words[0]), words.size() == 2};
}

}  // namespace

void MatchSettings::set(std::string_view key, std::string_view value) {
    const auto number = [&] {
        if (const std::optional<std::int64_t> parsed = parse_number<std::int64_t>(value)) {
            return *parsed;
        }
        throw InputError("\"{}\" is not a number", excerpt(value)).at(key);
    };
    const auto milliseconds = [&] { return std::clamp<std::int64_t>(number(), 0, unlimited_ms); };
    if (key == "rule") {
        rules_ = {variant_numbered(number())};
    } else if (key == "caro_rule") {
        rules_ = rules_named(value);
    } else if (key == "timeout_turn") {
        turn_ms_ = milliseconds();
    } else if (key == "timeout_match") {
        match_ms_ = milliseconds();
        left_ms_.reset();
    } else if (key == "time_left") {
        left_ms_ = milliseconds();
    } else if (key == "max_memory") {
        max_memory_ = number();
    } else if (key == "max_depth") {
        max_depth_ = number();
    } else if (key == "max_node") {
        max_nodes_ = number();
    } else if (key == "thread_num") {
        threads_ = std::clamp<std::int64_t>(number(), 1, engine::Options::most_threads);
    }
}

engine::Options MatchSettings::engine_options() const {
    engine::Options options{.threads = static_cast<int>(threads_)};
    if (max_memory_ > 0) {
        const std::int64_t spare = max_memory_ - (8 + threads_) * mebibyte;
        options.table_bytes = std::clamp(spare, mebibyte, 256 * mebibyte);
    }
    return options;
}

Limits MatchSettings::limits(const Board& board) const {
    constexpr std::int64_t default_turn_ms = 5'000;
    constexpr int most_moves_planned = 18;

    Limits limits;
    if (max_depth_ > 0) {
        limits.depth = static_cast<int>(std::min<std::int64_t>(max_depth_, engine::Engine::deepest));
    }
    if (max_nodes_ > 0) {
        limits.nodes = max_nodes_;
    }
    const std::int64_t left = left_ms_.value_or(match_ms_ > 0 ? match_ms_ : unlimited_ms);
    std::optional<std::int64_t> time = turn_ms_;
    if (left < unlimited_ms) {
        const int own_moves_left = (board.size().cells() - board.stones()) / 2 + 1;
        time = std::min(time.value_or(left), left / std::min(own_moves_left + 1, most_moves_planned));
    }
    if (time || (!limits.depth && !limits.nodes)) {
        const std::int64_t allowed = time.value_or(default_turn_ms);
        limits.time = std::chrono::milliseconds{allowed - std::min<std::int64_t>(allowed / 50 + 2, 100)};
    }
    return limits;
}

void MatchSettings::spend(std::chrono::milliseconds time) {
    if (match_ms_ > 0) {
        left_ms_ = std::max<std::int64_t>(left_ms_.value_or(match_ms_) - time.count(), 0);
    }
}

void MatchSettings::restart_clock() {
    left_ms_.reset();
}

}  // namespace caro::protocol
