#include "game/ui/transport.hpp"

#include "game/text/figures.hpp"
#include "game/ui/landmarks.hpp"
#include "game/ui/widgets.hpp"

namespace caro::ui {

void draw_transport(Playback& playback, Input& input) {
    const bool has_arrows = input.claim_arrows();
    const auto control = [&](const std::string& name, const char* glyph, const char* shortcut, Key key,
                             Emphasis emphasis = Emphasis::normal) {
        const bool clicked =
            button(name, {.icon = glyph, .emphasis = emphasis, .icon_only = true, .shortcut = shortcut});
        ImGui::SameLine(0, px(gap::tiny));
        return clicked || (has_arrows && input.pressed(key));
    };
    if (control(tr("To the start"), icon::first, "Home", Key::home)) {
        playback.go_to(0);
    }
    if (control(tr("Step back"), icon::previous, "←, PageUp", Key::left) || input.pressed(Key::page_up)) {
        playback.go_to(playback.step() - 1);
    }
    if (control(tr("Play or pause"), playback.playing() ? icon::pause : icon::play, "Space", Key::space,
                Emphasis::primary)) {
        playback.play_or_pause();
    }
    if (control(tr("Step forward"), icon::next, "→, PageDown", Key::right) || input.pressed(Key::page_down)) {
        playback.go_to(playback.step() + 1);
    }
    if (control(tr("To the end"), icon::last, "End", Key::end)) {
        playback.go_to(playback.last_step());
    }

    const std::string total = grouped(playback.last_step());
    const float count_width = measure(fmt::format("{0} / {0}", total), Font::small).x + px(gap::medium);
    const float speed_width = px(150);
    ImGui::SameLine(0, px(gap::medium));
    if (int step = playback.step();
        slider(tr("Step"), step, 0, playback.last_step(), shared_width(1) - count_width - speed_width)) {
        playback.go_to(step);
    }
    const Box count{{last_item().max.x, last_item().min.y}, last_item().max + ImVec2{count_width, 0}};
    const std::string place = fmt::format("{} / {}", grouped(playback.step()), total);
    draw_text(count.centre(), {0.5F, 0.5F}, place, theme().muted, Font::small);
    landmark(place, count);

    std::vector<MenuEntry> speeds;
    speeds.reserve(Playback::steps_per_second.size());
    for (const int speed : Playback::steps_per_second) {
        speeds.push_back({tr("{} a second", grouped(speed)), {}});
    }
    ImGui::SameLine(0, count_width);
    if (const int chosen = menu(speeds[playback.speed].title, speeds, {.width = speed_width}, playback.speed);
        chosen >= 0) {
        playback.speed = chosen;
    }
    if (playback.playing()) {
        // After an idle spell the frame's time is long, but the playing has only just begun.
        playback.pass_time(std::min(ImGui::GetIO().DeltaTime, 0.1F));
        request_frame();
    }
}

}  // namespace caro::ui
