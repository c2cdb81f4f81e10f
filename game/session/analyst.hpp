#pragma once

#include "game/session/desk.hpp"
#include "game/session/job.hpp"

namespace caro {

// An engine that thinks about one position until it is given another, or has nothing more to learn.
class Analyst {
public:
    static constexpr int most_lines = 5;

    struct Choice {
        bool on = true;
        int lines = 3;
        std::string program;  // empty for our own engine

        bool operator==(const Choice&) const = default;
    };

    explicit Analyst(Desk& desk) : desk_{desk}, job_{desk.mailbox} {}

    void look_at(const Game& game);
    void choose(const Choice& choice);

    // It rests while nobody is looking, and keeps what it has found.
    void set_watched(bool watched);

    const Choice& choice() const { return choice_; }
    const std::optional<Thought>& thought() const { return thought_; }
    bool thinking() const { return job_.running(); }

private:
    void restart();
    void take(const Thought& thought);

    Desk& desk_;
    Choice choice_;
    bool watched_ = false;
    Game game_;
    std::shared_ptr<Player> player_;
    std::optional<Thought> thought_;
    Job job_;
};

}  // namespace caro
