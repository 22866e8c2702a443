#include "render/painters/model_painter.h"

#include "render/gl/gl_state.h"

namespace ropewalk {

void ModelPainter::prepare(const Frame& frame) {
    items_.clear();
    std::erase_if(uploads_, [](const auto& entry) { return entry.second.asset.expired(); });
    const Projector project(frame.camera);
    const Rect view{Vec2(0), frame.camera.size()};
    for (const ObjectPtr& object : frame.objects) {
        const std::optional<PlacedModel> model = frame.scene[object].model();
        if (!model || !model->asset || model->opacity == 0) continue;
        if (!programs_) programs_ = std::make_unique<Programs>();
        const ModelAsset& asset = *model->asset;
        const Vec3 centre = asset.soup.bounds().centre();
        Upload& upload = uploads_.try_emplace(&asset, Upload{model->asset}).first->second;
        while (upload.meshes.size() < asset.meshes.size())
            upload.meshes.emplace_back(asset.meshes[upload.meshes.size()], centre);
        Item& item = items_.emplace_back(Item{*model, model->placement(centre)});
        for (std::size_t i = 0; i < asset.meshes.size(); ++i) {
            const ModelMesh& mesh = asset.meshes[i];
            const Bounds box = model->placement(upload.meshes[i].bounds());
            if (!project(withShadow(box)).overlaps(view)) continue;
            item.parts.push_back({&upload.meshes[i], mesh.color.faded(model->opacity),
                                  mesh.texture.image ? surfaces_.uploaded(frame, &mesh.texture) : nullptr,
                                  project(box).overlaps(view)});
        }
    }
}

bool ModelPainter::hasOpaque() const {
    return std::ranges::any_of(items_, [](const Item& item) { return item.model.opacity == 1; });
}

void ModelPainter::drawCasters() {
    for (const Item& item : items_) {
        programs_->caster.use()
            .set("clipFromLocal", lighting_.sunClipFrom(item.origin))
            .set("placement", item.model.placement.linear);
        for (const Part& part : item.parts) {
            if (part.color.alpha < 255) continue;
            surfaces_.bind(part.texture);
            part.mesh->draw(stats_);
        }
    }
}

void ModelPainter::draw(const Frame& frame, bool opaque) {
    const Camera& camera = frame.camera;
    // A polygon or a ribbon that lies exactly on a face covers it.
    biasDepth(-4);
    glDepthMask(opaque ? GL_TRUE : GL_FALSE);
    for (const Item& item : items_) {
        const Program& program = lighting_.apply(programs_->lit.use())
                                     .set("clipFromLocal", camera.clipFrom(item.origin))
                                     .set("placement", item.model.placement.linear)
                                     .set("origin", item.origin - camera.target())
                                     .set("towardsEye", -camera.forward());
        for (const Part& part : item.parts) {
            if (!part.inView || (part.color.alpha == 255) != opaque) continue;
            surfaces_.bind(part.texture);
            program.set("tint", part.color);
            part.mesh->draw(stats_);
        }
    }
    glDepthMask(GL_FALSE);
    biasDepth(0);
}

}  // namespace ropewalk
