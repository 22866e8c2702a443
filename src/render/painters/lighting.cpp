#include "render/painters/lighting.h"

namespace ropewalk {
namespace {

/// Calls `use` with the shadow map bound to its own texture unit. Pictures have unit 0.
void withShadowUnit(GLuint map, const std::function<void()>& use) {
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, map);
    use();
    glActiveTexture(GL_TEXTURE0);
}

/// The stencil lets a prism's top be filled without triangulating it.
void allocateDepth(int side) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH24_STENCIL8, side, side, 0, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8,
                 nullptr);
}

bool castsShadow(const EvaluatedObject& item) {
    const std::optional<Area> area = item.area();
    return area ? area->isPrism() : item.sweep() != nullptr || item.model();
}

}  // namespace

Lighting::Lighting() {
    withShadowUnit(map_.name(), [] {
        allocateDepth(1);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    });
}

void Lighting::prepare(const Frame& frame) {
    const Camera& camera = frame.camera;
    target_ = camera.target();
    const double pixel = camera.metresPerPixel(target_);
    showsGround_ =
        camera.view() == View::Perspective && frame.scene.scene.settings.ground && camera.eye().y > 0;
    groundMargin_ = 0.1 * pixel;
    texel_ = 0;
    drawn_ = true;
    if (camera.view() != View::Perspective) return;

    const Vec3 across = glm::normalize(glm::cross(unitZ, towardsSun));
    const Affine toSun{glm::transpose(glm::dmat3(across, glm::cross(towardsSun, across), -towardsSun))};
    Bounds casters;
    for (const ObjectPtr& object : frame.objects) {
        if (castsShadow(frame.scene[object])) casters.add(toSun(frame.scene[object].bounds()));
    }
    const Vec3 target = toSun(target_);
    const Rect wanted = Rect{target, target}.grown(1.1 * pixel * std::max(camera.size().x, camera.size().y));
    const Rect covered{glm::max(wanted.min, Vec2(casters.min)), glm::min(wanted.max, Vec2(casters.max))};
    if (covered.min.x > covered.max.x || covered.min.y > covered.max.y) return;
    // The size goes in steps and the centre by whole texels, so that shadows do not shimmer as things move.
    const double needed =
        std::max({0.57 * covered.size().x, 0.57 * covered.size().y, 0.25 * mapSide * pixel});
    const double radius = std::pow(1.25, std::ceil(std::log(needed) / std::log(1.25)));
    texel_ = 2 * radius / mapSide;
    const Vec3 centre(glm::round(covered.centre() / texel_) * texel_, casters.centre().z);
    const Vec3 reach(radius, radius, casters.size().z / 2 + radius / 10);
    sunClip_ = glm::dmat4(1);
    for (int column = 0; column < 3; ++column) sunClip_[column] = {toSun.linear[column] / reach, 0};
    sunClip_[3] = {(target - centre) / reach, 1};
    drawn_ = false;
}

glm::dmat4 Lighting::sunClipFrom(Vec3 origin) const {
    glm::dmat4 clip = sunClip_;
    clip[3] = sunClip_ * glm::dvec4(origin - target_, 1);
    return clip;
}

void Lighting::drawShadowMap(const std::function<void()>& drawCasters) {
    if (!std::exchange(drawn_, true)) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
        if (!std::exchange(allocated_, true)) {
            withShadowUnit(map_.name(), [] { allocateDepth(mapSide); });
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, map_.name(),
                                   0);
            glDrawBuffer(GL_NONE);
            glReadBuffer(GL_NONE);
        }
        withShadowUnit(0, [] {});
        glViewport(0, 0, mapSide, mapSide);
        glDisable(GL_SCISSOR_TEST);
        glDepthMask(GL_TRUE);
        glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1.5F, 4);
        drawCasters();
        glDisable(GL_POLYGON_OFFSET_FILL);
    }
    withShadowUnit(map_.name(), [] {});
}

const Program& Lighting::apply(const Program& program) const {
    return program.setUnit("shadowMap", 1)
        .set("shadowFromNear", sunClip_)
        .set("shadowTexel", texel_)
        .set("sun", towardsSun)
        .set("ground", palette::ground.faded(showsGround_ ? 0.72 : 0))
        .set("groundHeight", -groundMargin_ - target_.y);
}

}  // namespace ropewalk
