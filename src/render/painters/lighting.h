#pragma once

#include <functional>

#include "render/gl/gl_objects.h"

namespace ropewalk {

/// The sun's shadow map, and the other values that `light.frag` needs. Flat views have no shadows.
class Lighting {
public:
    Lighting();

    /// Fits the map to the part of the frame's objects that is near the view.
    void prepare(const Frame& frame);
    /// Calls `drawCasters` with the map bound, unless the frame has no shadows or they are drawn already.
    void drawShadowMap(const std::function<void()>& drawCasters);
    /// Like `Camera::clipFrom`, for drawing into the map.
    glm::dmat4 sunClipFrom(Vec3 origin) const;
    /// Sets the uniforms of a program that is in use.
    const Program& apply(const Program& program) const;
    /// Whether the scene's ground is drawn: in perspective, from above.
    bool showsGround() const { return showsGround_; }

private:
    static constexpr int mapSide = 2048;

    GlObject<GlKind::Texture> map_;
    GlObject<GlKind::Framebuffer> framebuffer_;
    /// The map has one texel until a frame has shadows.
    bool allocated_ = false;
    bool drawn_ = true;
    Vec3 target_{0};
    /// From coordinates relative to the camera's target.
    glm::dmat4 sunClip_{1};
    /// In metres, or 0 without shadows.
    double texel_ = 0;
    bool showsGround_ = false;
    /// How far under the ground a point must be to be veiled, in metres.
    double groundMargin_ = 0;
};

}  // namespace ropewalk
