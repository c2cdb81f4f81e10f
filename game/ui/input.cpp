#include "game/ui/input.hpp"

#include <array>
#include <cfloat>
#include <utility>

namespace caro::ui {
namespace {

std::optional<ImGuiKey> imgui_key(Key key) {
    constexpr std::array<ImGuiKey, 14> named{
        ImGuiKey_Tab,       ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow, ImGuiKey_DownArrow,
        ImGuiKey_PageUp,    ImGuiKey_PageDown,  ImGuiKey_Home,       ImGuiKey_End,     ImGuiKey_Delete,
        ImGuiKey_Backspace, ImGuiKey_Space,     ImGuiKey_Enter,      ImGuiKey_Escape};
    constexpr std::array<std::pair<char, ImGuiKey>, 6> editing{{{'a', ImGuiKey_A},
                                                                {'c', ImGuiKey_C},
                                                                {'v', ImGuiKey_V},
                                                                {'x', ImGuiKey_X},
                                                                {'y', ImGuiKey_Y},
                                                                {'z', ImGuiKey_Z}}};
    for (const auto& [letter, code] : editing) {
        if (key == letter_key(letter)) {
            return code;
        }
    }
    return key <= Key::escape ? std::optional{named[static_cast<int>(key)]} : std::nullopt;
}

void send(KeyPress press, bool down) {
    ImGuiIO& io = ImGui::GetIO();
    const std::optional<ImGuiKey> key = imgui_key(press.key);
#if IMGUI_VERSION_NUM >= 18900
    io.AddKeyEvent(ImGuiMod_Ctrl, down && press.control);
    io.AddKeyEvent(ImGuiMod_Shift, down && press.shift);
    if (key) {
        io.AddKeyEvent(*key, down);
    }
#else
    io.KeyCtrl = down && press.control;
    io.KeyShift = down && press.shift;
    if (key) {
        io.KeyMap[*key] = *key;
        io.KeysDown[*key] = down;
    }
#endif
}

}  // namespace

Input::Input() {
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    send({Key::space}, false);  // older ImGui insists on knowing this key from the start
}

void Input::feed() {
    ImGuiIO& io = ImGui::GetIO();
    const bool in_dialog =
        ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
    shortcuts_on_ = !io.WantTextInput && !in_dialog;
    arrows_claimed_ = arrows_claimed_ && shortcuts_on_;

    bool changed = held_.has_value();
    held_.reset();
    if (const std::optional<KeyPress> press = std::exchange(sent_, std::nullopt)) {
        send(*press, false);
    }
    const ImVec2 before = io.MousePos;
    for (; !changed && !events_.empty(); events_.pop_front()) {
        // The end of a quick drag must be seen while the button is still down.
        const auto* const click = std::get_if<MouseButton>(&events_.front());
        if (click != nullptr && !click->down && (io.MousePos.x != before.x || io.MousePos.y != before.y)) {
            break;
        }
        // So must a typed letter, before a click or a key takes the focus from its field.
        if (!io.InputQueueCharacters.empty() && !std::holds_alternative<Character>(events_.front())) {
            break;
        }
        changed = apply(events_.front());
    }
    arrows_claimed_ = false;
}

bool Input::claim_arrows() {
    arrows_claimed_ = true;
    return !among_controls_;
}

// True if the event needs a frame to itself.
bool Input::apply(const Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    if (const auto* const move = std::get_if<MouseMove>(&event)) {
        io.MousePos = move->position;
    } else if (std::holds_alternative<MouseLeave>(event) && !ImGui::IsAnyMouseDown()) {
        io.MousePos = {-FLT_MAX, -FLT_MAX};
    } else if (const auto* const wheel = std::get_if<Wheel>(&event)) {
        (wheel->sideways ? io.MouseWheelH : io.MouseWheel) += wheel->turns;
    } else if (const auto* const character = std::get_if<Character>(&event)) {
        io.AddInputCharacter(character->code);
    } else if (const auto* const click = std::get_if<MouseButton>(&event)) {
        io.MouseDown[click->button] = click->down;
        among_controls_ = false;
        return true;
    } else if (const auto* const press = std::get_if<KeyPress>(&event)) {
        hold(*press);
        return true;
    }
    return false;
}

void Input::hold(KeyPress press) {
    held_ = press;
    if (arrows_claimed_) {
        among_controls_ = among_controls_ != (press.key == Key::tab);
        if (!among_controls_) {
            return;
        }
    }
    // Outside text fields, Tab and Enter do for buttons what they do in other programs.
    if (!ImGui::GetIO().WantTextInput && press.key == Key::tab) {
        press = {press.shift ? Key::up : Key::down};
    } else if (!ImGui::GetIO().WantTextInput && press.key == Key::enter) {
        press = {Key::space};
    }
    sent_ = press;
    send(press, true);
}

}  // namespace caro::ui
