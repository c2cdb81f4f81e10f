#include "game/ui/window.hpp"

#include <SFML/Graphics.hpp>
#include <SFML/OpenGL.hpp>
#include <imgui_impl_opengl3.h>

#include "common/message.hpp"
#include "game/files/text_file.hpp"

#ifdef CARO_X11
// Declared here because Xlib.h defines None, Status and Window for everyone.
extern "C" void* XOpenDisplay(const char* name);  // NOLINT(readability-identifier-naming)
#endif

namespace caro::assets {
extern const std::string_view window_icon;
}

namespace caro::ui {
namespace {

// Without a display SFML aborts, and that cannot be caught. The connection is kept, since a server that
// loses its last client resets itself and turns the next one away.
void require_display() {
#ifdef CARO_X11
    static void* const display = XOpenDisplay(nullptr);
    if (display == nullptr) {
        throw InputError(
            "there is no display to open a window on. Run it from a desktop or over ssh -X, or name a "
            "subcommand (see --help).");
    }
#endif
}

std::optional<Key> key_of(sf::Keyboard::Key code) {
    using Keys = sf::Keyboard;
    if (code >= Keys::A && code <= Keys::Z) {
        return letter_key(static_cast<char>('a' + (code - Keys::A)));
    }
    constexpr std::array<std::pair<Keys::Key, Key>, 17> named{{{Keys::Tab, Key::tab},
                                                               {Keys::Left, Key::left},
                                                               {Keys::Right, Key::right},
                                                               {Keys::Up, Key::up},
                                                               {Keys::Down, Key::down},
                                                               {Keys::PageUp, Key::page_up},
                                                               {Keys::PageDown, Key::page_down},
                                                               {Keys::Home, Key::home},
                                                               {Keys::End, Key::end},
                                                               {Keys::Delete, Key::erase},
                                                               {Keys::Backspace, Key::backspace},
                                                               {Keys::Space, Key::space},
                                                               {Keys::Enter, Key::enter},
                                                               {Keys::Escape, Key::escape},
                                                               {Keys::F11, Key::f11},
                                                               {Keys::Add, Key::plus},
                                                               {Keys::Subtract, Key::minus}}};
    const auto* const found = std::ranges::find(named, code, &std::pair<Keys::Key, Key>::first);
    if (code == Keys::Equal || code == Keys::Hyphen) {
        return code == Keys::Equal ? Key::plus : Key::minus;
    }
    return found == named.end() ? std::nullopt : std::optional{found->second};
}

ImVec2 point(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

void forward(const sf::Event& event, Input& input) {
    switch (event.type) {
        case sf::Event::MouseMoved:
            input.push(MouseMove{point(event.mouseMove.x, event.mouseMove.y)});
            break;
        case sf::Event::MouseLeft:
            input.push(MouseLeave{});
            break;
        case sf::Event::MouseButtonPressed:
        case sf::Event::MouseButtonReleased:
            input.push(MouseMove{point(event.mouseButton.x, event.mouseButton.y)});
            input.push(MouseButton{event.mouseButton.button, event.type == sf::Event::MouseButtonPressed});
            break;
        case sf::Event::MouseWheelScrolled:
            input.push(Wheel{event.mouseWheelScroll.delta,
                             event.mouseWheelScroll.wheel == sf::Mouse::HorizontalWheel});
            break;
        case sf::Event::KeyPressed:
            if (const std::optional<Key> key = key_of(event.key.code)) {
                input.push(KeyPress{*key, event.key.control || event.key.system, event.key.shift});
            }
            break;
        case sf::Event::TextEntered:
            input.push(Character{event.text.unicode});
            break;
        default:
            input.push(Redraw{});
    }
}

}  // namespace

struct Window::Parts {
    sf::RenderWindow window;
    bool full_screen = false;
    bool focused = true;
    sf::Clock frame_clock;
    std::string clipboard;
    sf::IntRect capture_area;
    std::function<void(std::string)> captured;
    int frames_until_capture = 0;

    void create() {
        const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
        const float scale = std::max(1.0F, static_cast<float>(desktop.height) / 1200);
        const sf::VideoMode windowed{std::min(desktop.width, static_cast<unsigned>(1280 * scale)),
                                     std::min(desktop.height * 9 / 10, static_cast<unsigned>(800 * scale))};
        window.create(full_screen ? desktop : windowed, "Caro",
                      full_screen ? sf::Style::Fullscreen : sf::Style::Default);
        if (!full_screen) {  // SFML 2.5 centres by the screen's width both ways, which can hide the bottom
            window.setPosition(
                sf::Vector2i{(sf::Vector2u{desktop.width, desktop.height} - window.getSize()) / 2U});
        }
        window.setVerticalSyncEnabled(true);
        sf::Image image;
        image.loadFromMemory(assets::window_icon.data(), assets::window_icon.size());
        window.setIcon(image.getSize().x, image.getSize().y, image.getPixelsPtr());
    }

    // SFML 2.5 can encode an image only into a file.
    std::string png_of_capture_area() const {
        sf::Texture frame;
        frame.create(window.getSize().x, window.getSize().y);
        frame.update(window);
        // The area may reach past a small window, or one that has shrunk since, and SFML would read there.
        const sf::IntRect whole{{}, sf::Vector2i{window.getSize()}};
        sf::IntRect area;
        area = whole.intersects(capture_area, area) ? area : whole;
        sf::Image part;
        part.create(area.width, area.height);
        part.copy(frame.copyToImage(), 0, 0, area, true);
        const ScratchFile file{".png"};
        return part.saveToFile(file.path().string()) ? read_bytes(file.path()) : std::string{};
    }
};

Window::Window() {
    require_display();
    sf::err().rdbuf(nullptr);  // it remarks on every missing extension
    parts_ = std::make_unique<Parts>();
    parts_->create();
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // blinking would keep an idle window drawing
    io.ClipboardUserData = parts_.get();
    io.GetClipboardTextFn = [](void* parts) {
        const auto utf8 = sf::Clipboard::getString().toUtf8();
        return static_cast<Parts*>(parts)->clipboard.assign(utf8.begin(), utf8.end()).c_str();
    };
    io.SetClipboardTextFn = [](void* /*parts*/, const char* text) {
        const std::string_view utf8{text};
        sf::Clipboard::setString(sf::String::fromUtf8(utf8.begin(), utf8.end()));
    };
    ImGui_ImplOpenGL3_Init("#version 120");
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

bool Window::poll(Input& input) {
    for (sf::Event event{}; parts_->window.pollEvent(event);) {
        if (event.type == sf::Event::Closed) {
            return false;
        }
        if (event.type == sf::Event::LostFocus || event.type == sf::Event::GainedFocus) {
            parts_->focused = event.type == sf::Event::GainedFocus;
        }
        forward(event, input);
    }
    return true;
}

ImVec2 Window::size() const {
    return {static_cast<float>(parts_->window.getSize().x), static_cast<float>(parts_->window.getSize().y)};
}

bool Window::focused() const {
    return parts_->focused;
}

bool Window::capturing() const {
    return parts_->captured != nullptr;
}

// SFML's contexts share their objects, so ImGui's shaders and font survive the new window.
void Window::toggle_full_screen() {
    parts_->full_screen = !parts_->full_screen;
    parts_->create();
}

void Window::reload_fonts() {
    ImGui_ImplOpenGL3_NewFrame();  // the first call makes the shaders
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

void Window::begin_frame(ImVec2 size) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = size;
    io.DeltaTime = std::max(parts_->frame_clock.restart().asSeconds(), 1e-4F);
    ImGui::NewFrame();
}

void Window::present(ImU32 background) {
    const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(background);
    glClearColor(colour.x, colour.y, colour.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    if (parts_->captured && --parts_->frames_until_capture == 0) {
        std::exchange(parts_->captured, {})(parts_->png_of_capture_area());
    }
    parts_->window.display();
}

void Window::capture(ImVec2 top_left, ImVec2 bottom_right, std::function<void(std::string png)> captured) {
    parts_->capture_area = sf::IntRect{
        sf::FloatRect{top_left.x, top_left.y, bottom_right.x - top_left.x, bottom_right.y - top_left.y}};
    parts_->captured = std::move(captured);
    parts_->frames_until_capture = 2;  // this frame still shows the menu that asked
}

}  // namespace caro::ui
