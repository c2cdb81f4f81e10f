#pragma once

#include "ai/arena/child_process.hpp"
#include "ai/engine/engine.hpp"
#include "common/stopwatch.hpp"

namespace caro::arena {

enum class Fault : std::uint8_t { crash, timeout, illegal_move };

inline constexpr Names<Fault, 3> fault_names{{"crash", "timeout", "illegal move"}};

// A player has failed to make a legal move.
class Forfeit : public InputError {
public:
    Forfeit(Fault its_fault, Message message) : InputError{std::move(message)}, fault{its_fault} {}

    Fault fault;
};

inline constexpr std::chrono::milliseconds usual_tolerance{1000};

// Another program, spoken to in the Gomocup protocol. Both calls throw Forfeit when it misbehaves, or is
// asked to stop and does not; the next call starts it afresh. They throw InputError if it cannot play the
// game at all.
class OutsideEngine final : public Player {
public:
    // Of `options`, it is told the threads and the memory.
    OutsideEngine(std::filesystem::path program, engine::Options options,
                  std::chrono::milliseconds tolerance = usual_tolerance);
    ~OutsideEngine() override;

    void prepare(const Game& game, const std::stop_token& stop) override;
    Thought think(const Game& game, const Limits& limits, std::stop_token stop,
                  const Progress& progress) override;

    // Waits until it may be spoken to. Some engines lose a command that comes right after their move.
    void settle() const;

private:
    using Deadline = Stopwatch::Clock::time_point;

    std::string describe(const Game& game) const;
    Cell await_move(const Game& game, Deadline deadline, const std::stop_token& stop);
    std::string await_line(Deadline& deadline, const std::stop_token& stop);
    [[noreturn]] void fail(Fault fault, Message why);

    std::filesystem::path program_;
    engine::Options options_;
    std::chrono::milliseconds tolerance_;
    std::unique_ptr<ChildProcess> process_;
    bool is_ours_ = false;
    bool told_to_stop_ = false;
    std::optional<Game> known_;  // the game as the program has it
    std::string last_remark_;
    Deadline ready_at_;
};

}  // namespace caro::arena
