#include "game/ui/layout.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <utility>

#include "game/ui/widgets.hpp"

namespace caro::ui {
namespace {

std::optional<float> frame_requested;

void child(const char* id, Box box, bool padded, const Content& content) {
    ImGui::SetCursorScreenPos(box.min);
    const ImVec2 size{std::max(box.width(), 1.0F), std::max(box.height(), 1.0F)};
    ImGui::PushStyleColor(ImGuiCol_ChildBg, padded ? theme().surface : 0);
    const bool visible = ImGui::BeginChild(id, size, padded, ImGuiWindowFlags_NavFlattened);
    ImGui::PopStyleColor();
    if (visible) {
        content();
    }
    ImGui::EndChild();
}

}  // namespace

Box Box::inset(float margin) const {
    const ImVec2 margins{std::min(margin, width() / 2), std::min(margin, height() / 2)};
    return {min + margins, max - margins};
}

Box Box::centred(ImVec2 most) const {
    const ImVec2 fitted{std::min(most.x, width()), std::min(most.y, height())};
    const ImVec2 corner{std::floor(centre().x - fitted.x / 2), std::floor(centre().y - fitted.y / 2)};
    return {corner, corner + fitted};
}

Box Box::cut_left(float length, float space) {
    const Box strip{min, {min.x + std::floor(length), max.y}};
    min.x = std::min(strip.max.x + space, max.x);
    return strip;
}

Box Box::cut_right(float length, float space) {
    const Box strip{{max.x - std::floor(length), min.y}, max};
    max.x = std::max(strip.min.x - space, min.x);
    return strip;
}

Box Box::cut_top(float length, float space) {
    const Box strip{min, {max.x, min.y + std::floor(length)}};
    min.y = std::min(strip.max.y + space, max.y);
    return strip;
}

Box Box::cut_bottom(float length, float space) {
    const Box strip{{min.x, max.y - std::floor(length)}, max};
    max.y = std::max(strip.min.y - space, min.y);
    return strip;
}

Box last_item() {
    return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
}

Box remaining_box() {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    return {ImGui::GetCursorScreenPos(),
            ImGui::GetCursorScreenPos() + ImVec2{std::max(room.x, 0.0F), std::max(room.y, 0.0F)}};
}

void region(const char* id, Box box, const Content& content) {
    child(id, box, false, content);
}

void card(const char* id, Box box, const Content& content) {
    child(id, box, true, content);
}

void dialog(const std::string& title, bool& open, float width, const Content& content) {
    if (open && !ImGui::IsPopupOpen(title.c_str())) {
        ImGui::OpenPopup(title.c_str());
    }
    ImGui::SetNextWindowPos(ImGui::GetIO().DisplaySize * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({px(width), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(gap::large), px(gap::large)});
    const bool shown = ImGui::BeginPopupModal(
        title.c_str(), nullptr,
        ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar();
    if (!shown) {
        return;
    }
    static double appeared = 0;
    appeared = ImGui::IsWindowAppearing() ? ImGui::GetTime() : appeared;
    animation(appeared, 0.2F);  // frames for ImGui to dim the background in
    label(title, Font::heading);
    space(gap::tiny);
    content();
    open = open && !ImGui::IsKeyPressed(ImGuiKey_Escape);
    if (!open) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

float shared_width(int count) {
    const auto shares = static_cast<float>(count);
    return std::floor((ImGui::GetContentRegionAvail().x - px(gap::small) * (shares - 1)) / shares);
}

float width_or_rest(float width) {
    return std::max(1.0F, width > 0 ? width : ImGui::GetContentRegionAvail().x);
}

void space(float height) {
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(height));
}

ImVec2 measure(std::string_view text, Font which, float wrap_width) {
    return font(which)->CalcTextSizeA(font(which)->FontSize, FLT_MAX, wrap_width, text.data(),
                                      text.data() + text.size());
}

void draw_text(ImVec2 at, ImVec2 anchor, std::string_view text, ImU32 colour, Font which, float size) {
    if (text.empty()) {
        return;
    }
    size = size > 0 ? size : font(which)->FontSize;
    const ImVec2 extent = measure(text, which) * (size / font(which)->FontSize);
    const ImVec2 corner{std::round(at.x - extent.x * anchor.x), std::round(at.y - extent.y * anchor.y)};
    ImGui::GetWindowDrawList()->AddText(font(which), size, corner, ImGui::GetColorU32(colour), text.data(),
                                        text.data() + text.size());
}

void draw_tag(ImVec2 at, const std::string& text, ImU32 fill, ImU32 ink, float size) {
    const ImVec2 half =
        measure(text, Font::small) * (0.5F * size / font(Font::small)->FontSize) + ImVec2{px(3), 0};
    ImGui::GetWindowDrawList()->AddRectFilled(at - half, at + half, fill, px(4));
    draw_text(at, {0.5F, 0.5F}, text, ink, Font::small, size);
}

void draw_paragraph(ImVec2 corner, float width, const std::string& text, ImU32 colour, Font which) {
    ImGui::GetWindowDrawList()->AddText(font(which), font(which)->FontSize, corner, colour, text.c_str(),
                                        nullptr, width);
}

void request_frame(float seconds) {
    frame_requested = std::min(seconds, frame_requested.value_or(seconds));
}

std::optional<float> take_frame_request() {
    return std::exchange(frame_requested, std::nullopt);
}

float animation(double start, float seconds) {
    const float share = std::clamp(static_cast<float>(ImGui::GetTime() - start) / seconds, 0.0F, 1.0F);
    if (share < 1) {
        request_frame();
    }
    return 1 - (1 - share) * (1 - share);
}

}  // namespace caro::ui
