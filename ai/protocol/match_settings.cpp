#include "ai/protocol/match_settings.hpp"

#include <algorithm>
#include <bit>

#include "board/notation.hpp"

namespace caro::protocol {
namespace {

constexpr std::int64_t mebibyte = 1 << 20;
constexpr std::int64_t unlimited_ms = 2'147'483'647;
constexpr std::int64_t default_turn_ms = 5'000;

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
    if (const std::optional<Rules> rules = find_rules(value)) {
        return *rules;
    }
    throw InputError("caro_rule takes a rule's name and, after it, may take edge-blocks");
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
    } else if (key == "time_increment") {
        increment_ms_ = milliseconds();
    } else if (key == "hash_size") {
        hash_bytes_ = std::clamp<std::int64_t>(number(), 0, largest_table >> 10) << 10;
    } else if (key == "show_detail") {
        show_detail_ = number() > 0;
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

// No larger than a few moves can fill, since a small table stays in the cache and is quick to set up.
std::int64_t MatchSettings::table_bytes() const {
    constexpr std::int64_t bytes_per_ms = 64 << 10;
    const std::int64_t move_ms =
        std::min(turn_ms_.value_or(default_turn_ms), match_ms_ > 0 ? match_ms_ / 10 : unlimited_ms);
    const std::int64_t useful =
        max_nodes_ > 0 ? std::min(max_nodes_, largest_table) * 32 : move_ms * threads_ * bytes_per_ms;
    const auto rounded = static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(useful)));
    const std::int64_t wanted =
        hash_bytes_ > 0 ? hash_bytes_ : std::clamp(rounded, 2 * mebibyte, 256 * mebibyte);
    const std::int64_t spare = max_memory_ > 0 ? max_memory_ - (12 + 2 * threads_) * mebibyte : largest_table;
    return std::max(std::min(wanted, spare), mebibyte / 4);
}

engine::Options MatchSettings::engine_options(std::uint64_t seed) const {
    constexpr int harmless_noise = 3;
    return {.threads = static_cast<int>(threads_),
            .table_bytes = static_cast<std::size_t>(table_bytes()),
            .noise = repeatable() ? 0 : harmless_noise,
            .seed = seed};
}

Limits MatchSettings::limits() const {
    const auto less_a_margin = [](std::int64_t allowed) {
        return std::chrono::milliseconds{
            std::max<std::int64_t>(allowed - std::min<std::int64_t>(allowed / 50 + 2, 100), 0)};
    };
    Limits limits;
    if (max_depth_ > 0) {
        limits.depth = static_cast<int>(std::min<std::int64_t>(max_depth_, engine::Engine::deepest));
    }
    if (max_nodes_ > 0) {
        limits.nodes = max_nodes_;
    }
    if (const std::int64_t left = left_ms_.value_or(match_ms_ > 0 ? match_ms_ : unlimited_ms);
        left < unlimited_ms) {
        limits.clock = {less_a_margin(left), std::chrono::milliseconds{increment_ms_}};
    }
    if (turn_ms_ || !limits.any()) {
        limits.time = less_a_margin(turn_ms_.value_or(default_turn_ms));
    }
    return limits;
}

void MatchSettings::spend(std::chrono::milliseconds time) {
    if (match_ms_ > 0) {
        left_ms_ = std::max<std::int64_t>(left_ms_.value_or(match_ms_) - time.count(), 0) + increment_ms_;
    }
}

void MatchSettings::restart_clock() {
    left_ms_.reset();
}

}  // namespace caro::protocol
