#pragma once

#include <memory>
#include <span>

#include "game/ui/layout.hpp"

namespace sf {
class Texture;
}

namespace caro::ui {

// Pixels on the graphics card, for what has too many cells to draw one by one.
class Picture {
public:
    Picture();
    ~Picture();
    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;

    void update(int width, int height, std::span<const ImU32> pixels);

    // Enlarged, its pixels are crisp squares; reduced, they blend.
    void draw(Box box);

private:
    std::unique_ptr<sf::Texture> texture_;
    bool has_mipmap_ = false;
};

}  // namespace caro::ui
