#include <csignal>
#include <numeric>

#include <sys/wait.h>

#include "board/sgf.hpp"
#include "game/export/diagram.hpp"
#include "tests/benchmarks/benchmark.hpp"
#include "tests/support/app_driver.hpp"
#include "tests/support/games.hpp"
#include "tests/support/large_inputs.hpp"

namespace caro::benchmark {
namespace {

using namespace testing;
using namespace ui;

double seconds_to_first_frame() {
    const UserFiles files;
    files.write("output", "");
    std::vector<double> seconds;
    while (seconds.size() < 7) {
        const Stopwatch stopwatch;
        const pid_t process = launch(files, {}, {"CARO_LANDMARKS=" + to_utf8(files.path("landmarks"))});
        while (!std::filesystem::remove(files.path("landmarks")) && stopwatch.seconds() < 10) {
            std::this_thread::sleep_for(std::chrono::microseconds{500});
        }
        seconds.push_back(stopwatch.seconds());
        kill(process, SIGKILL);
        waitpid(process, nullptr, 0);
        std::filesystem::remove(files.path("landmarks"));
    }
    return median(seconds);
}

// Each screen in a 4K window, with the most that it can be given.
class Tour {
public:
    Tour() {
        driver_.size = {3840, 2160};
        context_.change_settings([](Settings& settings) {
            settings.theme = ThemeName::wood;  // its stones take the most drawing
            settings.move_numbers = true;
        });
    }

    void run() {
        for (const auto& [page, name] : {std::pair{Page::home, "Home"},
                                         {Page::new_game, "New game"},
                                         {Page::settings, "Settings"},
                                         {Page::puzzles, "Puzzles"}}) {
            context_.page = page;
            time_frames(name);
        }
        visit_boards();
        visit_library();
        visit_compare();
        visit_lab();
        print(waits);
        print(frames_);
    }

    Table waits{{"Wait", "ms"}, {}};

private:
    void time_wait(const std::string& name, const std::function<void()>& work) {
        const Stopwatch stopwatch;
        work();
        waits.rows.push_back({name, milliseconds(stopwatch.seconds())});
    }

    // While the mouse moves and, if there is a key, with a press of it in every other frame.
    void time_frames(const std::string& name, std::optional<KeyPress> key = {}) {
        driver_.frame();
        note_landmarks(false);
        std::vector<double> seconds;
        for (int frame = 0; frame < 100; ++frame) {
            context_.input.push(MouseMove{driver_.size * (0.3F + static_cast<float>(frame) / 250)});
            if (key && frame % 2 == 0) {
                context_.input.push(*key);
            }
            const Stopwatch stopwatch;
            driver_.frame();
            seconds.push_back(stopwatch.seconds());
        }
        note_landmarks(true);
        frames_.rows.push_back({name, milliseconds(std::reduce(seconds.begin(), seconds.end()) / 100),
                                milliseconds(std::ranges::max(seconds))});
    }

    void open(const std::string& name, const std::string& text) {
        const std::string file = files_.write("large.txt", text);
        time_wait("Opening " + name, [&] {
            driver_.app().open(file);
            driver_.frame();
        });
    }

    void visit_boards() {
        const Game crowded = random_game(random_, {Variant::renju}, {26, 26}, 600);
        context_.play.start({crowded.rules(), crowded.size(), Players::two_people});
        std::ranges::for_each(crowded.moves(), [this](Cell cell) { context_.play.play(cell); });
        context_.desk.writer.flush();
        context_.page = Page::play;
        time_frames(fmt::format("Play: undoing {} moves of renju on 26×26", crowded.ply()),
                    KeyPress{letter_key('z'), true});
        context_.analyse(crowded);
        time_frames("Analysis: stepping back through that game, the engine running", KeyPress{Key::left});
        time_wait("Review of that game", [&] {
            context_.start_review(crowded, std::nullopt);
            driver_.wait_while([this] { return context_.review.working(); });
        });
        time_frames("Review: the same", KeyPress{Key::left});
        time_wait("Exporting it as SVG", [&] { files_.write("out.svg", to_svg(crowded, true)); });
        open("300,000 moves in variations", write_sgf(branching_game(300'000, random_)));
        time_frames("Analysis: 300,000 moves in variations", KeyPress{Key::left});
    }

    void visit_library() {
        std::filesystem::remove_all(files_.folders().games());
        std::filesystem::create_directories(files_.folders().games());
        for (int written = 0; const int games : {1000, 10'000}) {
            for (; written < games; ++written) {
                append_to_file(files_.folders().games() / fmt::format("{:04}.sgf", written),
                               write_sgf(random_game(random_, {}, {}, 60)));
            }
            context_.page = Page::home;
            driver_.frame();
            time_wait(fmt::format("Opening My games with {}", fmt::group_digits(games)), [&] {
                context_.page = Page::library;
                driver_.wait_while([&] { return driver_.find(fmt::format("{:04}", games - 1)) == nullptr; });
            });
        }
        time_frames("My games: going down 10,000", KeyPress{Key::down});
    }

    void visit_compare() {
        open("a tree of 1,100,000 nodes", classic::ExplicitTree::random_text(10, 6, random_));
        CompareSetup setup = context_.compare.setup();
        setup.tree_algorithm = classic::Algorithm::minimax;
        context_.compare.change(setup);
        time_wait("Recording minimax on it",
                  [&] { driver_.wait_while([this] { return context_.compare.walk() == nullptr; }); });
        context_.compare.walk()->playback.go_to(context_.compare.walk()->playback.last_step());
        time_frames("Compare: stepping through that tree", KeyPress{Key::left});
        driver_.click("Unfold all");
        time_frames("Compare: the same, all unfolded", KeyPress{Key::left});
        context_.compare.set_position(random_game(random_, {}, {26, 26}, 600));
        driver_.click("Evaluation");
        time_frames("Compare: the evaluation of a crowded 26×26");
        driver_.click("Race");
        context_.compare.start_race();
        time_frames("Compare: a race");
    }

    void time_search(const std::string& name, puzzle::Algorithm algorithm) {
        context_.lab.edit([&](LabSetup& setup) { setup.options.algorithm = algorithm; });
        driver_.click("Step by step");
        time_wait("Recording " + name,
                  [&] { driver_.wait_while([this] { return context_.lab.run() == nullptr; }); });
        context_.lab.run()->playback.go_to(context_.lab.run()->playback.last_step());
        time_frames("Lab: stepping at the end of " + name, KeyPress{Key::left});
    }

    void visit_lab() {
        using puzzle::Algorithm;
        open("a map of 4096×4096", map_text(4096, random_));
        time_frames("Lab: that map");
        time_search("A* on the map", Algorithm::astar);
        time_search("depth-first on the map", Algorithm::depth_first);
        open("a graph of 400,000 nodes", graph_text(400'000, random_));
        driver_.click("Problem");
        time_frames("Lab: that graph");
        time_search("A* on the graph", Algorithm::astar);
        open("a graph of 1,600 nodes, the largest that is drawn", graph_text(1600, random_));
        driver_.click("Exercises");
        time_frames("Lab: exercises on the largest graph that is drawn");
        context_.lab.edit([this](LabSetup& setup) {
            setup.problem = LabProblem::queens;
            setup.queens = puzzle::Queens::random_rows(LabSetup::most_queens_drawn, random_);
        });
        time_search("hill-jump on 32 queens", Algorithm::hill_jump);
        context_.lab.edit([this](LabSetup& setup) {
            setup.problem = LabProblem::tiles;
            setup.tiles_goal = puzzle::TileBoard::ordered({5, 5});
            setup.tiles = setup.tiles_goal.shuffled(random_);
        });
        time_search("staged on the 24-puzzle", Algorithm::staged);
        time_search("breadth-first on the 24-puzzle", Algorithm::breadth_first);
        const LabRun& search = *context_.lab.run();
        const int beat = search.recording().nodes()[SearchTree::most_exported_nodes - 1].made - 1;
        time_wait("Exporting its trace as CSV", [&] {
            files_.write("out.csv", to_csv(trace_table(search.problem(), search.recording())));
        });
        time_wait("Exporting its tree as SVG",
                  [&] { files_.write("out.svg", search.tree().to_svg(search.problem(), beat)); });
        time_wait("Exporting its tree as DOT",
                  [&] { files_.write("out.dot", search.tree().to_dot(search.problem(), beat)); });
    }

    UserFiles files_;
    Random random_{8};
    AppDriver driver_{files_.folders()};
    Context& context_ = driver_.context();
    Table frames_{{"Screen", "Mean frame, ms", "Worst"}, {}};
};

}  // namespace

void time_window() {
    Tour tour;
    tour.waits.rows.push_back(
        {"From launch to the first frame, drawn in software", milliseconds(seconds_to_first_frame())});
    tour.run();
}

}  // namespace caro::benchmark
