#include <csignal>

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/files/library.hpp"
#include "game/session/play_session.hpp"
#include "tests/support/games.hpp"
#include "tests/support/user_files.hpp"

namespace caro::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

// What the doomed process knows to have reached the disk. It lies in memory that both processes share.
struct Saved {
    std::atomic<int> moves;
    std::atomic<int> results;
    std::atomic<int> rounds;
};

[[noreturn]] void save_until_killed(const Folders& folders, Saved& saved) {
    Desk desk{folders};
    PlaySession play{desk, 1};
    for (int round = 0;; ++round) {
        const std::vector<Cell> cells = play.game().board().cells();
        const auto quiet = std::ranges::find_if(cells, [trial = play.game()](Cell cell) mutable {
            if (!trial.is_legal(cell)) {
                return false;
            }
            trial.play(cell);
            const bool over = trial.over();
            trial.undo();
            return !over;
        });
        if (round < 3 && quiet != cells.end()) {
            play.play(*quiet);
        }
        desk.change_settings({.theme = ThemeName::wood, .sound = !desk.settings().sound});
        desk.record({3, 2});
        desk.writer.flush();
        saved.moves = play.game().ply();
        saved.results = static_cast<int>(desk.achievements().games.size());
        ++saved.rounds;
    }
}

TEST(Faults, NothingIsLostInTwoHundredKillsDuringSaves) {
    const UserFiles files;
    {
        Desk desk{files.folders()};
        PlaySession{desk, 1}.start({.size = {26, 26}, .players = Players::two_people});
    }
    void* const shared =
        mmap(nullptr, sizeof(Saved), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    Saved& saved = *new (shared) Saved{};
    Random random{1};
    for (int kill_count = 0; kill_count < 200; ++kill_count) {
        const int before = saved.rounds;
        const pid_t child = fork();
        if (child == 0) {
            save_until_killed(files.folders(), saved);
        }
        // The first round shows how long one takes, so the kill can fall anywhere in the second.
        const Stopwatch first_round;
        while (saved.rounds == before) {
            ASSERT_EQ(waitpid(child, nullptr, WNOHANG), 0);
            std::this_thread::sleep_for(std::chrono::microseconds{50});
        }
        std::this_thread::sleep_for(first_round.elapsed() * random.below(60) / 100);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        Desk desk{files.folders()};
        const PlaySession play{desk, 1};
        ASSERT_THAT(desk.notices, IsEmpty()) << desk.notices.front().text.english();
        ASSERT_GE(play.game().ply(), saved.moves);
        ASSERT_GE(std::ssize(desk.achievements().games), saved.results);
        ASSERT_EQ(desk.settings().theme, ThemeName::wood);
        const std::vector<LibraryEntry> library = list_library(files.folders(), {});
        ASSERT_TRUE(std::ranges::all_of(library, &Message::empty, &LibraryEntry::problem));
        ASSERT_GE(std::ranges::max(library, {}, &LibraryEntry::moves).moves, saved.moves);
    }
    const auto is_unfinished = [](const fs::directory_entry& entry) {
        return entry.path().extension() == ".tmp";
    };
    fmt::print("{} kills left a file half written\n",
               std::ranges::count_if(fs::recursive_directory_iterator{files.path("")}, is_unfinished));
    munmap(shared, sizeof(Saved));
}

TEST(Faults, ADiskThatFillsUpLeavesTheOldFileWhole) {
    const UserFiles files;
    files.write("game.sgf", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const std::string error = error_of([&] { files.write("game.sgf", std::string(1000, 'x')); });
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(error, HasSubstr("game.sgf: it cannot be written"));
    EXPECT_EQ(files.read("game.sgf"), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator{files.path("")}, {}), 1);
}

}  // namespace
}  // namespace caro::testing
