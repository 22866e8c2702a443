#pragma once

#include <memory>

#include "assets/image.h"

namespace ropewalk {

class Texture;

/// A small image on the GPU, for a panel to show. The OpenGL context must be current for all its life.
class PanelTexture {
public:
    explicit PanelTexture(const Image& image);
    PanelTexture(const PanelTexture&) = delete;
    PanelTexture& operator=(const PanelTexture&) = delete;
    ~PanelTexture();

    /// OpenGL's name for it.
    unsigned name() const;

private:
    std::unique_ptr<Texture> texture_;
};

}  // namespace ropewalk
