#include "game/ui/notices.hpp"

#include "game/ui/widgets.hpp"

namespace caro::ui {
namespace {

constexpr double remark_seconds = 4;

// Draws one above `bottom`, which it moves up. True if the user closed it.
bool draw_notice(const Notice& notice, std::size_t index, float middle, float& bottom) {
    const std::string text = tr(notice.text);
    const float padding = px(gap::medium);
    const float button_room = notice.lasting ? px(control_height + gap::small) : 0;
    const ImVec2 extent = measure(text, Font::body, px(500));
    const ImVec2 size{extent.x + 2 * padding + button_room + 2, extent.y + 2 * padding};
    ImGui::SetNextWindowPos({middle, bottom}, ImGuiCond_Always, {0.5F, 1});
    ImGui::SetNextWindowSize(size);
    bottom -= size.y + px(gap::small);

    ImGui::PushStyleColor(ImGuiCol_WindowBg, notice.lasting ? theme().surface : theme().text);
    ImGui::PushStyleColor(ImGuiCol_Border, notice.lasting ? theme().bad : theme().text);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 2);
    ImGui::Begin(fmt::format("notice {}", index).c_str(), nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoScrollWithMouse |
                     (notice.lasting ? 0 : ImGuiWindowFlags_NoInputs));
    Box box = remaining_box();
    const Box corner = box.cut_right(button_room, 0);
    region("text", box, [&] { label(text, Font::body, notice.lasting ? theme().text : theme().surface); });
    ImGui::SetCursorScreenPos(
        {corner.max.x - px(control_height - gap::small), corner.centre().y - px(control_height) / 2});
    const bool closed =
        notice.lasting &&
        button(tr("Close"),
               {.icon = icon::close, .emphasis = Emphasis::quiet, .icon_only = true, .shortcut = "Esc"});
    ImGui::Dummy({});
    ImGui::End();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    return closed;
}

}  // namespace

void draw_notices(std::vector<Notice>& notices, float middle) {
    float bottom = ImGui::GetIO().DisplaySize.y - px(40);
    std::size_t index = 0;
    std::erase_if(notices, [&](const Notice& notice) {
        const double seconds_left = remark_seconds - notice.age.seconds();
        if (!notice.lasting) {
            request_frame(static_cast<float>(std::max(seconds_left, 0.0)));
        }
        return (!notice.lasting && seconds_left <= 0) || draw_notice(notice, index++, middle, bottom);
    });
}

}  // namespace caro::ui
