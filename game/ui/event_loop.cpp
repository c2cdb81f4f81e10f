#include "game/ui/event_loop.hpp"

#include <cstdlib>

#include "game/files/log.hpp"
#include "game/ui/app.hpp"
#include "game/ui/landmarks.hpp"

namespace caro::ui {
namespace {

using namespace std::chrono_literals;

// Draws only when something has changed, and otherwise sleeps between looks at the event queue.
void loop(Window& window, App& app) {
    constexpr int frames_to_settle = 3;  // ImGui sizes dialogs and scroll bars over a few frames
    constexpr auto poll_interval = 8ms;
    constexpr double shortest_frame = 1.0 / 60;
    const char* const landmarks_file = std::getenv("CARO_LANDMARKS");
    note_landmarks(landmarks_file != nullptr);
    Context& context = app.context();
    context.input.push(Redraw{});
    int frames_due = 0;
    Stopwatch since_frame;
    std::optional<float> next_frame;
    while (!app.has_quit()) {
        if (!window.poll(context.input)) {
            app.ask_to_quit();
            frames_due = frames_to_settle;
        }
        if (context.input.pending()) {
            frames_due = frames_to_settle;
        } else if (const double waited = since_frame.seconds();
                   waited < shortest_frame || (frames_due == 0 && (!next_frame || waited < *next_frame))) {
            frames_due = context.desk.mailbox.deliver(poll_interval) ? std::max(frames_due, 2) : frames_due;
            continue;
        }
        since_frame = {};
        app.compose_frame(window.size());
        window.present(theme().background);
        if (landmarks_file != nullptr) {
            write_landmarks(landmarks_file);
        }
        if (std::exchange(context.wants_full_screen_toggled, false)) {
            window.toggle_full_screen();
        }
        frames_due = std::max(0, frames_due - 1);
        next_frame = take_frame_request();
    }
}

}  // namespace

void run(const std::optional<std::filesystem::path>& file, std::optional<Language> language) {
    open_log(Folders::of_user());
    Window window;
    App app{window, Folders::of_user(), language, 350ms};
    if (file) {
        app.open(*file);
    }
    loop(window, app);
}

}  // namespace caro::ui
