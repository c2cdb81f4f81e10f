// Seeded random clicks, keys and text on each screen. CARO_COMMANDS says how many; CARO_SEED varies them.

#include "board/sgf.hpp"
#include "game/files/library.hpp"
#include "tests/support/app_driver.hpp"
#include "tests/support/fake_engine.hpp"
#include "tests/support/games.hpp"

namespace caro::testing {
namespace {

using namespace ui;

constexpr Names<Page, 10> page_names{
    {"home", "new_game", "play", "analysis", "review", "puzzles", "library", "compare", "lab", "settings"}};

int from_environment(const char* name, int usual) {
    const char* const text = std::getenv(name);
    return text == nullptr ? usual : parse_number<int>(text).value();
}

class Monkey {
public:
    Monkey(const UserFiles& files, std::uint64_t seed)
        : files_{files}, random_{seed}, driver_{files.folders()} {}

    Context& context() { return driver_.context(); }

    // Whatever led away from the page has been shown for a frame by now.
    void return_to(Page page) {
        while (context().page != page) {
            context().analysis.forget_changes();
            furnish(page);
            context().page = page;
            driver_.frame();
        }
    }

    void act() {
        const int dice = random_.below(1000);
        if (driver_.find(tr("File name")) != nullptr) {
            act_in_file_dialog();
        } else if (dice < 450) {
            driver_.click(somewhere(), random_.percent(10) ? 1 : 0);
        } else if (dice < 650) {
            driver_.click(within(work_area()), random_.percent(10) ? 1 : 0);
        } else if (dice < 870) {
            const auto key = static_cast<Key>(random_.below(static_cast<int>(letter_key('z')) + 1));
            driver_.send(KeyPress{key, random_.percent(20), random_.percent(10)});
        } else if (dice < 920) {
            constexpr std::u32string_view typed = U"0123456789 ()/-_.,e%s#\"\\]<&=ệ𝔵";
            driver_.send(Character{random_.pick(typed)});
        } else if (dice < 950) {
            driver_.drag(somewhere(), within({{}, driver_.size}));
        } else if (dice < 980) {
            driver_.send(Wheel{static_cast<float>(random_.between(-5, 5)), random_.percent(20)});
        } else if (dice < 999) {
            context().desk.mailbox.deliver(std::chrono::milliseconds{2});
            driver_.frame();
        } else {
            const std::array<ImVec2, 6> sizes{
                {{1024, 640}, {1280, 800}, {1440, 900}, {1280, 800}, {2560, 1440}, {200, 120}}};
            driver_.size = random_.pick(sizes);
            driver_.frame();
        }
    }

private:
    Size any_size() {
        return {random_.between(Size::smallest, Size::largest),
                random_.between(Size::smallest, Size::largest)};
    }
    Game any_game(int moves) { return random_game(random_, random_.pick(all_rules()), any_size(), moves); }

    // Gives the page something new to show, now and then.
    void furnish(Page page) {
        if (page == Page::review && (context().review.game().ply() == 0 ||
                                     (context().review.moves().empty() && random_.percent(25)))) {
            context().review.start(any_game(random_.between(2, 14)), std::nullopt);
            context().page = page;
            driver_.wait_while([this] { return context().review.working(); });
        } else if (!random_.percent(25)) {
            return;
        } else if (page == Page::play) {
            const auto any = [this](auto last) {
                return static_cast<decltype(last)>(random_.between(0, static_cast<int>(last)));
            };
            const auto any_computer = [&] {
                return PlayerChoice{any(Ai::alphabeta), random_.between(1, 10), random_.between(1, 4)};
            };
            context().play.start({random_.pick(all_rules()),
                                  any_size(),
                                  any(Players::two_computers),
                                  any(Side::o),
                                  any_computer(),
                                  any_computer(),
                                  1,
                                  any(Opening::swap2),
                                  {any(Timing::per_game), 1, 2, 0}});
        } else if (page == Page::analysis) {
            context().analysis.load(any_game(random_.below(80)));
        } else if (page == Page::library) {
            const std::string text = write_sgf(any_game(random_.below(20)));
            files_.write(fmt::format("data/games/{}.sgf", random_.below(30)), text);
        }
    }

    ImVec2 within(Box box) {
        const auto share = [this] { return static_cast<float>(random_.below(1000)) / 1000; };
        return box.min + ImVec2{box.width() * share(), box.height() * share()};
    }

    // A menu or a dialog is drawn last, and takes the clicks.
    ImVec2 somewhere() {
        const std::vector<Landmark>& all = driver_.landmarks();
        const bool in_popup =
            ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
        const std::size_t count =
            in_popup && random_.percent(70) ? std::min<std::size_t>(all.size(), 12) : all.size();
        return within(all.empty() || random_.percent(5) ? Box{{}, driver_.size}
                                                        : all[all.size() - 1 - random_.below(count)].box);
    }

    // The board, the tree or the map; mostly its middle, where lines of stones form.
    Box work_area() {
        Box largest{{}, {1, 1}};
        for (const Landmark& each : driver_.landmarks()) {
            largest = each.box.height() > largest.height() ? each.box : largest;
        }
        return random_.percent(60) ? largest.centred(largest.size() * 0.4F) : largest;
    }

    // It could write over any file, or run it as an engine, so it is kept from leaving the user's folder.
    void act_in_file_dialog() {
        driver_.size = {1280, 800};
        for (int frame = 0; frame < 3; ++frame) {
            driver_.frame();
        }
        const std::vector<Landmark>& all = driver_.landmarks();
        const auto home = std::ranges::find(all, tr("Home folder"), &Landmark::label);
        if (all.end() - home < 3 || !home[1].label.starts_with(to_utf8(files_.folders().home)) ||
            random_.percent(5)) {
            driver_.send(KeyPress{Key::escape});
        } else {
            const auto first = random_.percent(50) ? all.end() - 2 : home;
            const Box box = first[random_.below(all.end() - first)].box;
            driver_.click(box.min.y >= home->box.min.y ? box.centre() : ImVec2{});
        }
    }

    const UserFiles& files_;
    Random random_;
    AppDriver driver_;
};

TEST(Screens, APictureOfMoreThanTheWindowHoldsIsCutToIt) {
    const UserFiles files;
    AppDriver driver{files.folders()};
    driver.size = {3840, 2160};
    driver.click("Analysis");
    driver.send(KeyPress{letter_key('i')});
    driver.click("Save");
    EXPECT_THAT(files.read("diagram.png"), ::testing::StartsWith("\x89PNG"));
}

TEST(Screens, AGraphFitsAWindowOfAnySize) {
    const UserFiles files;
    AppDriver driver{files.folders()};
    driver.app().open(files.write("graph.txt", "node a 9\nedge a b\nstart a\ngoal b"));
    for (int height = 1; height < 300; height += 7) {
        driver.size = {400, static_cast<float>(height)};
        driver.frame();
        const Landmark* const node = driver.find("node a");
        EXPECT_TRUE(node == nullptr || node->box.width() > 0) << height;
    }
    EXPECT_NE(driver.find("node a"), nullptr);
}

class RandomCommands : public ::testing::TestWithParam<Page> {};

TEST_P(RandomCommands, LeaveEveryStoredFileWhole) {
    const UserFiles files;
    fake_engine(files, "pbrain-stubborn", "echo 2,2");
    files.write("tree.txt", "((3 5)(2 9))");
    files.write("graph.txt", "edge \"##%s\" =b\nstart =b");
    files.write("cut.sgf", "(;B[hh]C[%n##];W[");
    std::string last_game;
    Settings last_settings;
    {
        Monkey monkey{files, static_cast<std::uint64_t>(from_environment("CARO_SEED", 1))};
        for (int left = from_environment("CARO_COMMANDS", 300); left > 0; --left) {
            monkey.return_to(GetParam());
            monkey.act();
        }
        last_game = write_sgf(monkey.context().play.game());
        last_settings = monkey.context().desk.settings();
    }
    Desk desk{files.folders()};
    const PlaySession play{desk, 1};
    EXPECT_THAT(desk.notices, ::testing::IsEmpty()) << desk.notices.front().text.english();
    EXPECT_EQ(write_sgf(play.game()), last_game);
    EXPECT_EQ(desk.settings(), last_settings);
    for (const LibraryEntry& entry : list_library(files.folders(), {})) {
        EXPECT_EQ(entry.problem.english(), "");
    }
}

INSTANTIATE_TEST_SUITE_P(Screens, RandomCommands, ::testing::ValuesIn(page_names.values()),
                         [](const auto& each) { return std::string{page_names[each.param]}; });

}  // namespace
}  // namespace caro::testing
