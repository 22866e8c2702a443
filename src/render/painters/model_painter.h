#pragma once

#include <map>

#include "render/gl/gpu_model.h"
#include "render/painters/surface_painter.h"

namespace ropewalk {

/// Draws a frame's models and props as instances, from buffers that last until they change.
class ModelPainter {
public:
    ModelPainter(SurfacePainter& surfaces, const Lighting& lighting, DrawStats& stats)
        : surfaces_(surfaces), lighting_(lighting), stats_(stats) {}

    void prepare(const Frame& frame);
    /// Whether a model hides what is behind it. Props do not count.
    bool hasOpaque() const { return hasOpaque_; }
    void drawCasters();
    /// Draws the meshes that hide what is behind them, or else those that can be seen through.
    void draw(const Frame& frame, bool opaque);

private:
    struct Upload {
        std::weak_ptr<const ModelAsset> asset;
        std::vector<GpuModelMesh> meshes;
        /// For each mesh, its instances in the model itself, and the box around those. Only a level needs
        /// them.
        std::vector<std::pair<GpuInstances, Bounds>> own;
    };

    /// The copies of one of a rope's props that have one of its colours.
    struct Copies {
        std::shared_ptr<const PlacedProps> props;
        const PropCopies* set;
        std::size_t color;

        bool operator==(const Copies&) const = default;
    };
    /// All ropes' copies of a mesh in one colour are one draw call. Those that were not in the last frame are
    /// kept apart, so that dragging or playing uploads only what moves.
    struct BatchKey {
        bool moving;
        const ModelAsset* asset;
        std::size_t mesh;
        Color color;

        auto operator<=>(const BatchKey&) const = default;
    };
    struct PropBatch {
        std::vector<Copies> members;
        /// Where the instances are measured from.
        Vec3 origin{0};
        std::optional<GpuInstances> instances;
    };
    struct Part {
        const GpuModelMesh* mesh;
        const GpuInstances* instances;
        Color color;
        /// Null if it has none, or that is not ready.
        const CachedImage* texture;
        bool inView;
    };
    struct Item {
        /// It turns and scales the instances.
        glm::dmat3 linear;
        /// Where those are measured from, in the world.
        Vec3 origin;
        std::vector<Part> parts;
    };

    Upload& uploadOf(const std::shared_ptr<const ModelAsset>& asset);
    const CachedImage* textureOf(const Frame& frame, const ModelMesh& mesh);
    void addModel(const Frame& frame, const PlacedModel& model);
    void addProps(const Frame& frame);
    static GpuInstances instancesOf(const PropBatch& batch, std::size_t mesh);

    SurfacePainter& surfaces_;
    const Lighting& lighting_;
    DrawStats& stats_;
    SurfaceProgram lit_{"model.vert", "light.frag", "model.frag"};
    SurfaceProgram caster_{"model.vert", "caster.frag"};
    std::map<const ModelAsset*, Upload> uploads_;
    std::map<BatchKey, PropBatch> props_;
    std::unordered_set<std::shared_ptr<const PlacedProps>> lastProps_;
    std::vector<Item> items_;
    bool hasOpaque_ = false;
};

}  // namespace ropewalk
