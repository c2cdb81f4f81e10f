#include "game/ui/app.hpp"

#include <cmath>
#include <random>

#include "game/files/text_file.hpp"
#include "game/ui/notices.hpp"

namespace caro::ui {
namespace {

// The design grows with the window and the text size, but never past what the window has room for.
float scale_for(ImVec2 window, int text_percent) {
    const auto fitting = [window](float width, float height) {
        return std::min(window.x / width, window.y / height);
    };
    const float wanted = std::max(1.0F, fitting(1440, 900)) * static_cast<float>(text_percent) / 100;
    constexpr float steps = 20;  // so that dragging the window's edge seldom rebuilds the fonts
    return std::max(0.5F, std::floor(std::min(wanted, fitting(930, 580)) * steps + 0.01F) / steps);
}

}  // namespace

App::App(Window& window, Folders folders, std::optional<Language> language,
         std::chrono::milliseconds shortest_thought)
    : desk_{std::move(folders)},
      play_{desk_, std::random_device{}(), shortest_thought},
      compare_{desk_, std::random_device{}()},
      lab_{desk_, std::random_device{}()},
      context_{.desk = desk_,
               .play = play_,
               .analysis = analysis_,
               .review = review_,
               .compare = compare_,
               .lab = lab_,
               .window = window,
               .shortest_thought = shortest_thought,
               .files = FileDialog{desk_.folders.home}} {
    set_language(language.value_or(desk_.settings().language.value_or(system_language())));
}

void App::open(const std::filesystem::path& file) {
    desk_.attempt([&] {
        const std::string text = read_text(file);
        if (LabSession::can_open(text)) {
            context_.page = lab_.open(file) ? Page::lab : Page::home;
        } else if (classic::ExplicitTree::looks_like_one(text)) {
            context_.page = compare_.open_tree(file) ? Page::compare : Page::home;
        } else {
            context_.open_game(file);
        }
    });
}

void App::ask_to_quit() {
    context_.unless_unsaved([this] { quit_ = true; });
}

// The menu and a new game are ways out of the analysis; its other pages lead back to it.
void App::guard_analysis() {
    const Page wanted = context_.page;
    if (shown_page_ == Page::analysis && (wanted == Page::home || wanted == Page::new_game)) {
        context_.page = Page::analysis;
        context_.unless_unsaved([this, wanted] { context_.page = wanted; });
    }
    if (std::exchange(shown_page_, context_.page) != Page::home && context_.page == Page::home) {
        std::erase_if(desk_.notices, [](const Notice& notice) { return !notice.lasting; });
    }
}

void App::compose_frame(ImVec2 size) {
    desk_.mailbox.deliver();
    apply_look(size);
    context_.input.feed();
    context_.window.begin_frame(size);
    handle_global_keys();
    guard_analysis();
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(size);
    // A window for each page, so that the keyboard starts at its first control.
    ImGui::Begin(fmt::format("page {}", static_cast<int>(context_.page)).c_str(), nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
    current_screen().draw(Box{{}, size}.inset(px(20)));
    context_.draw_unsaved_dialog();
    context_.files.draw();
    ImGui::End();
    const bool over_a_board = context_.page >= Page::play && context_.page <= Page::puzzles;
    draw_notices(desk_.notices, (size.x - (over_a_board ? px(370) : 0)) / 2);
    ImGui::Render();
}

void App::apply_look(ImVec2 size) {
    const std::pair look{desk_.settings().theme, scale_for(size, desk_.settings().text_percent)};
    if (look != look_) {
        use_theme(look.first, look.second);
    }
    if (std::exchange(look_, look).second != look.second) {
        build_fonts();
        Window::reload_fonts();
    }
}

void App::handle_global_keys() {
    const Input& input = context_.input;
    if (input.pressed(Key::escape) && std::erase_if(desk_.notices, std::mem_fn(&Notice::lasting)) == 0) {
        context_.page = Page::home;
    } else if (input.pressed_with_control('l')) {
        context_.choose_language(current_language() == Language::english ? Language::vietnamese
                                                                         : Language::english);
    } else if (input.pressed_with_control('n')) {
        context_.page = Page::new_game;
    } else if (input.pressed_with_control('o') && context_.page != Page::compare &&
               context_.page != Page::lab) {
        context_.ask_to_open_game();
    } else if (input.pressed_with_control('v') && context_.page == Page::home) {
        context_.paste_game();
    } else if (input.pressed(Key::f11)) {
        context_.wants_full_screen_toggled = true;
    } else if (input.pressed_anywhere({letter_key('q'), true})) {
        ask_to_quit();
    }
}

Screen& App::current_screen() {
    // One for each Page, in its order.
    constexpr std::array makers{make_home_screen,     make_new_game_screen, make_play_screen,
                                make_analysis_screen, make_review_screen,   make_puzzle_screen,
                                make_library_screen,  make_compare_screen,  make_lab_screen,
                                make_settings_screen};
    std::unique_ptr<Screen>& screen = screens_[context_.page];
    if (!screen) {
        screen = makers[static_cast<int>(context_.page)](context_);
    }
    if (Screen* const previous = std::exchange(shown_, screen.get()); previous != shown_) {
        if (previous != nullptr) {
            previous->leave();
        }
        shown_->enter();
    }
    return *shown_;
}

}  // namespace caro::ui
