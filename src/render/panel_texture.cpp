#include "render/panel_texture.h"

#include "render/gl/texture.h"

namespace ropewalk {

PanelTexture::PanelTexture(const Image& image) : texture_(std::make_unique<Texture>(image)) {}

PanelTexture::~PanelTexture() = default;

unsigned PanelTexture::name() const {
    return texture_->name();
}

}  // namespace ropewalk
