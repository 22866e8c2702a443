#include "render/painters/model_painter.h"

#include "render/gl/gl_state.h"

namespace ropewalk {

ModelPainter::Upload& ModelPainter::uploadOf(const std::shared_ptr<const ModelAsset>& asset) {
    Upload& upload = uploads_.try_emplace(asset.get(), Upload{asset}).first->second;
    while (upload.meshes.size() < asset->meshes.size())
        upload.meshes.emplace_back(asset->meshes[upload.meshes.size()]);
    return upload;
}

const CachedImage* ModelPainter::textureOf(const Frame& frame, const ModelMesh& mesh) {
    return mesh.texture.image ? surfaces_.uploaded(frame, &mesh.texture) : nullptr;
}

void ModelPainter::addModel(const Frame& frame, const PlacedModel& model) {
    const Projector project(frame.camera);
    const Rect view{Vec2(0), frame.camera.size()};
    const std::vector<ModelMesh>& meshes = model.asset->meshes;
    const Vec3 centre = model.asset->soup.bounds().centre();
    Upload& upload = uploadOf(model.asset);
    for (const ModelMesh& mesh : std::span(meshes).subspan(upload.own.size())) {
        Bounds box;
        for (const Affine& placement : mesh.placements) box.add(placement(mesh.tree->bounds()));
        upload.own.emplace_back(GpuInstances(mesh.placements, centre), box);
    }
    hasOpaque_ = hasOpaque_ || model.opacity == 1;
    Item& item = items_.emplace_back(Item{model.placement.linear, model.placement(centre)});
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        const Bounds box = model.placement(upload.own[i].second);
        if (!project(withShadow(box)).overlaps(view)) continue;
        item.parts.push_back({&upload.meshes[i], &upload.own[i].first, meshes[i].color.faded(model.opacity),
                              textureOf(frame, meshes[i]), project(box).overlaps(view)});
    }
}

GpuInstances ModelPainter::instancesOf(const PropBatch& batch, std::size_t mesh) {
    std::vector<Affine> placements;
    for (const auto& [props, set, color] : batch.members) {
        for (std::size_t copy = color; copy < set->placements.size(); copy += set->colorCount()) {
            for (const Affine& inner : set->asset->meshes[mesh].placements)
                placements.push_back(set->placements[copy] * inner);
        }
    }
    return {placements, batch.origin};
}

void ModelPainter::addProps(const Frame& frame) {
    std::map<BatchKey, PropBatch> batches;
    // In the order of the scene, so that the picture does not depend on addresses.
    std::vector<BatchKey> order;
    const auto drawnBefore = std::exchange(lastProps_, {});
    for (const ObjectPtr& rope : frame.objects) {
        const std::shared_ptr<const PlacedProps> props = frame.scene[rope].props();
        if (!props) continue;
        lastProps_.insert(props);
        // A selected rope stays apart while it is still, too, since a drag does not move it in every frame.
        const bool moving = frame.selected.contains(rope->id) || !drawnBefore.contains(props);
        for (const PropCopies& set : props->sets) {
            for (std::size_t color = 0; color < set.colorCount(); ++color) {
                for (std::size_t mesh = 0; mesh < set.asset->meshes.size(); ++mesh) {
                    const BatchKey key{moving, set.asset.get(), mesh,
                                       set.colorOf(set.asset->meshes[mesh], color)};
                    if (!batches.contains(key)) order.push_back(key);
                    batches[key].members.push_back({props, &set, color});
                }
            }
        }
    }
    for (const BatchKey& key : order) {
        PropBatch& batch = batches[key];
        if (PropBatch& last = props_[key];
            last.members == batch.members && isNearView(last.origin, frame.camera)) {
            batch = std::move(last);
        } else {
            batch.origin = frame.camera.target();
            batch.instances = instancesOf(batch, key.mesh);
        }
        const Part part{&uploadOf(batch.members[0].set->asset).meshes[key.mesh], &*batch.instances, key.color,
                        textureOf(frame, key.asset->meshes[key.mesh]), true};
        items_.push_back({glm::dmat3(1), batch.origin, {part}});
    }
    props_ = std::move(batches);
}

void ModelPainter::prepare(const Frame& frame) {
    items_.clear();
    hasOpaque_ = false;
    std::erase_if(uploads_, [](const auto& entry) { return entry.second.asset.expired(); });
    for (const ObjectPtr& object : frame.objects) {
        const std::optional<PlacedModel> model = frame.scene[object].model();
        if (model && model->asset && model->opacity > 0) addModel(frame, *model);
    }
    addProps(frame);
}

void ModelPainter::drawCasters() {
    for (const Item& item : items_) {
        for (const Part& part : item.parts) {
            if (part.color.alpha < 255) continue;
            surfaces_.useWith(caster_, part.texture)
                .set("clipFromLocal", lighting_.sunClipFrom(item.origin))
                .set("placement", item.linear);
            part.mesh->draw(*part.instances, stats_);
        }
    }
}

void ModelPainter::draw(const Frame& frame, bool opaque) {
    const Camera& camera = frame.camera;
    // A polygon or a ribbon that lies exactly on a face covers it.
    biasDepth(-4);
    glDepthMask(opaque ? GL_TRUE : GL_FALSE);
    if (opaque) glDisable(GL_BLEND);
    for (const Item& item : items_) {
        const Program* current = nullptr;
        for (const Part& part : item.parts) {
            if (!part.inView || (part.color.alpha == 255) != opaque) continue;
            const Program& program = surfaces_.useWith(lit_, part.texture);
            if (std::exchange(current, &program) != &program)
                lighting_.apply(program)
                    .set("clipFromLocal", camera.clipFrom(item.origin))
                    .set("placement", item.linear)
                    .set("origin", item.origin - camera.target())
                    .set("towardsEye", -camera.forward());
            program.set("tint", part.color);
            part.mesh->draw(*part.instances, stats_);
        }
    }
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    biasDepth(0);
}

}  // namespace ropewalk
