#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "ai/engine/engine.hpp"

namespace caro::protocol {

// What the manager has said through INFO. Any key may be missing, or change at any time.
class MatchSettings {
public:
    static constexpr std::int64_t largest_table = std::int64_t{1} << 31;

    // Unknown keys are ignored. Throws InputError for a bad value, and changes nothing.
    void set(std::string_view key, std::string_view value);

    Rules rules() const { return rules_; }
    bool shows_detail() const { return show_detail_; }

    // Under a limit on nodes or depth the same commands give the same moves. Otherwise `seed` varies the
    // play.
    bool repeatable() const { return max_depth_ > 0 || max_nodes_ > 0; }
    engine::Options engine_options(std::uint64_t seed) const;

    // The limits for the next move, leaving a margin for the manager's clock.
    Limits limits() const;

    // Runs the game clock down, for managers that do not send time_left.
    void spend(std::chrono::milliseconds time);
    void restart_clock();

private:
    std::int64_t table_bytes() const;

    Rules rules_{Variant::freestyle};
    std::optional<std::int64_t> turn_ms_;
    std::int64_t match_ms_ = 0;
    std::optional<std::int64_t> left_ms_;
    std::int64_t increment_ms_ = 0;
    std::int64_t max_memory_ = 0;
    std::int64_t hash_bytes_ = 0;
    std::int64_t max_depth_ = 0;
    std::int64_t max_nodes_ = 0;
    std::int64_t threads_ = 1;
    bool show_detail_ = false;
};

}  // namespace caro::protocol
