#include "game/ui/picture.hpp"

#include <bit>

#include <SFML/Graphics/Texture.hpp>

namespace caro::ui {

Picture::Picture() : texture_{std::make_unique<sf::Texture>()} {}

Picture::~Picture() = default;

void Picture::update(int width, int height, std::span<const ImU32> pixels) {
    if (texture_->getSize() != sf::Vector2u(width, height)) {
        texture_->create(width, height);
    }
    texture_->update(reinterpret_cast<const sf::Uint8*>(pixels.data()));
    has_mipmap_ = false;
}

void Picture::draw(Box box) {
    const bool reduced = box.width() < static_cast<float>(texture_->getSize().x);
    texture_->setSmooth(reduced);
    has_mipmap_ = has_mipmap_ || (reduced && texture_->generateMipmap());
    ImGui::GetWindowDrawList()->AddImage(
        std::bit_cast<ImTextureID>(std::uintptr_t{texture_->getNativeHandle()}), box.min, box.max);
}

}  // namespace caro::ui
