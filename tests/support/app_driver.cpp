#include "tests/support/app_driver.hpp"

namespace caro::testing {

using namespace ui;

AppDriver::AppDriver(const Folders& folders) : app_{window_, folders, Language::english, {}} {
    note_landmarks(true);
    context().change_settings([](Settings& settings) { settings.sound = false; });
}

void AppDriver::frame() {
    app_.compose_frame(size);
    landmarks_ = take_landmarks();
    if (window_.capturing()) {
        window_.present(0);
    }
}

void AppDriver::send(const Input::Event& event) {
    context().input.push(event);
    while (context().input.pending()) {
        frame();
    }
}

void AppDriver::click(ImVec2 point, int button) {
    context().input.push(MouseMove{point});
    context().input.push(MouseButton{button, true});
    send(MouseButton{button, false});
}

void AppDriver::drag(ImVec2 from, ImVec2 to) {
    context().input.push(MouseMove{from});
    context().input.push(MouseButton{0, true});
    context().input.push(MouseMove{to});
    send(MouseButton{0, false});
}

void AppDriver::click(std::string_view label) {
    constexpr int frames_to_settle = 3;
    const Stopwatch waited;
    for (int seen = 0; seen < frames_to_settle; seen += find(label) != nullptr ? 1 : 0) {
        if (waited.seconds() > 60) {
            throw std::runtime_error{fmt::format("the screen has no \"{}\"", label)};
        }
        frame();
    }
    click(find(label)->box.centre());
    frame();
}

void AppDriver::wait_while(const std::function<bool()>& busy) {
    for (frame(); busy(); frame()) {
        context().desk.mailbox.deliver(std::chrono::milliseconds{10});
    }
}

const Landmark* AppDriver::find(std::string_view label) const {
    const auto last = std::ranges::find(landmarks_.rbegin(), landmarks_.rend(), label, &Landmark::label);
    return last == landmarks_.rend() ? nullptr : &*last;
}

}  // namespace caro::testing
