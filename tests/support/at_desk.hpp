#pragma once

#include "game/session/desk.hpp"
#include "tests/support/games.hpp"
#include "tests/support/user_files.hpp"

namespace caro::testing {

// For tests of a session: a user with empty folders.
class AtDesk : public ::testing::Test {
protected:
    void wait_while(const std::function<bool()>& busy) {
        while (busy()) {
            desk.mailbox.deliver(std::chrono::milliseconds{10});
        }
    }

    std::string last_notice() const { return desk.notices.empty() ? "" : desk.notices.back().text.english(); }

    UserFiles files;
    Desk desk{files.folders()};
};

}  // namespace caro::testing
